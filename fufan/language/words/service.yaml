# Small words that settle what a booking or after-sales clause is about. The act model decides what it does.
# English entries match whole words.

# What is spoken of
booking: [预订, 预定, 预约, 订位, 定位, 订座, 订台, 位子, 位置, 座位, 的位, 的座, 个位, 个座, 留位, 桌, 包间, 包厢, 包房, 雅间,
          booking, bookings, reservation, reservations, table, tables, booked, reserved, private room]
order: [订单, 那单, 这单, 的单, 一单, 整单, 撤单, 退单, 张单, 单子, 那笔, 这笔, 外卖, 那顿, 这顿, 那餐, 点的, 点了, order, orders, ordered, delivery, food, meal]
cart: [购物车, cart, basket]
money: [款, 钱, 费, refund, refunded, money, reimburse]
restaurant: [你们, 你家, 贵店, 店里, 门店, 本店, 这家店, 你这, your, you guys, you open, you close, you located, are you]
dining: [吃, 喝, 点菜, 菜单, 上菜, 下单, 结账, 退款, 订单, 服务员, 人工, 券, eat, ate, food, menu, order, refund, waiter, staff, bill, coupon]
reserving: [订, 定, 约, 留, 位, 座, 吃, 空, book, reserve, seat, seating, fit, space, room, available, availability, free, come, eat, dinner, lunch]
booking_rules: [低消, 最低消费, 包间, 包厢, 包房, minimum spend, min spend, private room, private rooms, private dining]
ordering: [来, 要, 点一, 点个, 点份, 点两, 再点, 先点, 加, 给我, 上一, 上个, 上份, 上两, 整, 改, 换, get, have, like, want, add, bring, give, take, please, another, make, change]
grievances: [说了不要, 只来了, 只上了, i asked for, we asked for, 投诉, 反映, 态度, 服务, 菜, 难吃, 脏, 等了, 慢, 凉, 错, 账单, 多收, complain, complaint, staff, waiter, waitress, service, rude, food, dirty, filthy, wait, waiting, waited, slow,
             cold, wrong, bill, charged]
room: [包间, 包厢, 包房, 雅间, 单间, 雅座, 房间, 小包, 大包, private, private room, private dining room, room, rooms]
hall: [大厅, 大堂, 散座, 散台, 散桌, 普通桌, 普通的桌, 普通位, 普通座, 外面, 外头, 外边, the dining room, main dining room, main room, main area, main floor, regular table, normal table,
       ordinary table, standard table]
wanting: [订个, 定个, 要个, 来个, 留个, 安排个, 最好, want, would like, prefer, ideally]
noting: [备注, 记一下, 记上, 注明, note, mention, put down]
booking_verbs: [订, 定, 约, 留, 位, 包间, 包厢, book, reserve, reservation, table, room]
not_a_room: [room for, have room, any room, enough room, make room, got room, there room]
wishes: [靠窗, 窗边, 临窗, 安静, 角落, 卡座, 室外, 户外, 露台, 宝宝椅, 儿童椅, 婴儿车, 轮椅, 生日, 寿, 纪念日, 求婚, 备注,
         window, quiet, corner, booth, outside, outdoor, patio, terrace, high chair, highchair, wheelchair, stroller, pram, birthday, anniversary]

facts:
  hours: [营业时间, 几点开, 几点关, 打烊, hours, opening times]
  address: [地址, address]
  phone: [电话, phone, number]
not_here: [长头发的, 短头发的, 卷头发的, 黄头发的, 白头发的, 红头发的, 扎头发, 染头发, hair band, hair net, her hair in, his hair in, 会拉肚子, 容易拉肚子,
           听说是, 据说是, 馋虫, 虫草, 剪了头发, 剪头发, 头发都, 属老鼠, 气得吐血, 也是肉, 人都要, 人都快, won't burn, won't kill, won't make, 小时候, 以前, 曾经, 会不会, 不会吃, 怕吃, 怕拉, 怕会, 担心会, 担心吃, worried about, scared of, don't want to get, 万一, hospital once, years ago, as a kid, as a child, in case,
           i've gone off, she's gone off, he's gone off, we've gone off, gone off the idea]
other_venues: [别家, 别处, 别的店, 别的餐厅, 别的饭店, 其他店, 隔壁那家, 隔壁店, 隔壁家, 对面那家, 另一家, another restaurant, another place, somewhere else, elsewhere,
               down the road, down the street, place next door, across the street, that other place]
this_time: [吃了你们, 你们也, 你家也, 这次, 这回, this time, here too, yours too]
after_eating: [吃, 喝, 菜, 店里, 外卖, ate, eat, eating, food, meal, dinner, lunch, visit, poisoning, here]
own_mistake: [点错, 下错, 填错, 选错, 按错, 订错, 点重, 下重, 手滑, 手残, 手抖, 怪我, 我的错, 我搞错, 我弄错, my fault, my bad, my mistake, by mistake, by accident, accidentally,
              fat finger, fat fingers, i messed up, i'm an idiot, wrong button, wrong branch, wrong location]
staff: [服务员, 店员, 员工, 态度, 没人, 收银, 骑手, 前台, staff, waiter, waitress, server, nobody, no one, driver, bartender, manager, host, hostess, bloke, guy, rude, he, she, they, his, her]
habitually: [就会, 一吃就, 一碰就, 一沾就, swells, breaks out, comes out in, closes up, ends up]
bringing_in: [能带, 可以带, 带进, 自带, 让带, 能开, bring, brought, open it, drink it, corkage]
served_here: [吃出, 捞出, 碗里, 菜里, 锅里, 汤里, in my, found]
hazards: [头发, 虫, 蟑螂, 曱甴, 偷油婆, 苍蝇, 乌蝇, 蝇子, 老鼠, 玻璃碴, 玻璃渣, 碎玻璃, 铁丝, 钢丝, 异物, 发霉, 馊, 变质, 过期, 没熟, 拉肚子, 跑厕所, 腹泻, 上吐下泻, 拉了一晚, 拉了一夜, 拉了一天, 拉了两天, 拉了三天, 呕吐, 中毒, 过敏了, 烫伤, 摔了, 摔倒, 滑倒, 划破, 流血, 受伤,
          a hair, hair in, cockroach, roach, insect, a bug, a fly, maggot, worm, a rat, a mouse, broken glass, bit of glass, piece of glass, shard, mould, mouldy, mold, moldy, rotten, expired, undercooked,
          food poisoning, vomiting, vomited, threw up, throwing up, diarrhea, diarrhoea, allergic reaction, scalded, bleeding, injured]
past_visit: [来过, 吃过, 去过, 上次, 上回, last time, we came, we ate, we were, ate there, ate here, visited]
some_dish: [个菜, 道菜, 样菜]
hailing: [服务员, 服务生, 老板娘, 老板, 店家, 客服, 小二, 你好, 喂, 哎, waiter, waitress, server, excuse me, hey]
sides: [我们这边, 我们这方, 我方, 他们那边, our side, their side]
this_visit: [这次, 这回, 这趟, this time]
revising: [现在, 只有, 只来, 只剩, now, only, down to, up to]
asking: ["?", 吗, 不, 么, 没, 呢, 伐, 啵]
question_words: [吗, 咋, 怎么, 怎样, 如何, 哪, 多少, 多久, 多大, 几点开, 几点关, 好多, 几多, 啥, 什么, 是不是, 能不能, 可不可以, 有没有, 有没得, 有冇, 得不得, 要不要, 用不用, 让不让, 行不行, 不会是, 能否, 请问,
                 what, what's, whats, which, where, where's, when's, when is, when do, how, is there, is it, is the, is your, are, do you, do u, does, can i, can we, could i, could we, any, would you,
                 will he, will she, will we, will i, will you, can he, can she, can you, is that, alright to, ok to, ok if]
complaining: [投诉, 凭什么, 凭啥, 怎么回事, 咋回事, 这么脏, 连不上, 坏了, 堵了, complain, complaint, disgusting, filthy, broken, why]
another_matter: [还有一件事, 还有件事, 还有个事, 还有一个事, 另外一个事, 另外一个问题, 另一个问题, on a different note, on another note, on a separate note, another matter,
                 另一件事, 另外一件事, 另一码事, 两码事, 另外再投诉, 另外还要投诉, 单独投诉, 单独再, 再投诉一, 另一个投诉, 跟刚才的没关系, 和刚才的无关,
                 separate complaint, separate issue, separate matter, separately, unrelated, another complaint, second complaint, different matter, different issue]
earliest: [最早, 开门, 尽早, 越早越好, earliest, soonest, when you open, as soon as]
settling_for: [算了, 得了, 拉倒]
next_time: [下次, 下回, 以后, next time, in future]
chasing: [怎么还, 咋还, 还没, 还不, 快点, 催, 到底, still, hurry, come on]
when_and_who: [几点, 哪天, 几号, 周几, 星期几, 几个人, 几位, 什么时候, 啥时候, what time, what day, which day, what date, when, how many]
opening: [开门, 关门, 打烊, 营业, 开到, 下班, 收档, open, close, closing, shut, last orders]
every: [都, 全部, 所有, 全取消, 全撤, 俩, both, all, every, the lot]
can_be_booked: [订上, 订到, 订得到, 订得上, 能订, 能约, can we book, can i book, can you book]
book_it: [订吧, 定吧, 订上, 订了吧, 还是订, 就订, book it, book that, reserve it, go on then]

# Values that are turned down
denied_before: [不是, 不要, 不用, 不需要, 不必, 不订, 不坐, 别, 别订, 无需, 不想要, 用不着, 没必要, 而非, not, not a, not the, not at, not on, not for, not in a, no need for a,
                instead of, instead of a, rather than, rather than a, don't need a, don't need the, don't want a, don't want the, not asking for the, not asking for a, don't want my, without a, can't do, can't make, skip the, forget the]
no_before: ["no"]
denied_after: [不行, 不成, 不方便, 不合适, 来不及, 赶不上, 太早, 太晚, 有点早, 有点晚, 没空, 有事, 不要, 不用, 就不, 就算了, 算了, 太贵, doesn't work, won't work,
               is too, is no good, is a bit, does not work]
# Questions, and the 不是 that takes back what came before it.
not_denials: [是不是, 要不要, 用不用, 啊不是, 哦不是, 噢不是, 呃不是, 哎不是, 诶不是]
after_a_bare_number: [个, 位, 吧, 啊, 呀, 哈, 了, 呢, 左右, 就行, please, instead, then, now, thanks, in total, actually,
  ok, okay, alright, possible]
not_heads: [is, works, sounds, would, 可以, 也行, 吧, 桌, 张, 间, 个包, 岁, 周, 大寿, 楼, 号, 天, 小时, 个小时, 分, 把, 块, 元, 点, table, tables, room, rooms, th, st, nd, rd, year, years, hour, hours, minutes, days, weeks, high]
more: {before: [加, 多, 多算, 再算, 多加, 多订, 添, 多了, 加了, 加上, plus, another, add, extra, up by, gained], after: [more, extra, extras]}
fewer: {before: [少, 少算, 少订, 少了, 减, 减掉, 去掉, 走了, minus, down by], after: [fewer, less, down, short]}
bounds: [最多, 顶多, 至多, 差不多, 最少, 至少, 多少]
chairs: [把椅子, 张椅子, 把凳子]
head_measures: [个, 位, 口, 俩, 仨]
# After these a number has no noun of its own.
after_a_value: [算, 订, 留, 不对, 不是, 不, 啊, 哦, 呃, 了, 我, 他, 她, 就行, 改, at, "on", for, to, not, "no", rather, instead, now, then, please, actually, sorry, so, if, but, because, cos,
                since, as, or, my, our, i, we, there's, we're, it's, is fine, is good, is better, works, would, also works, is also fine, should work]
heads_before: [按, 我们, 一共, 总共, 变, 变成, 剩, we're, we are, we're now, we're only, we'll be, there's, down to, up to, seat, seats, headcount, numbers are]
labels: [and, are, "(", 第, 满, 周, 有, turns, turning, turned, aged, age, is, "he's", "she's", number, "#", floor, level, row, gate, platform]
pointing: [the, that, this, which, other, same, right, good, nice, another, "no", 这, 那, 哪, 下, 上]
correcting: [不对, 不是, 不, 错了, 说错了, 啊, 哦, 噢, 呃, 哎, 嗯, 吧, 个, 位, 是, 应该是, 还是, 改, 改成, 等下, 等等,
             "no", nope, sorry, actually, wait, well, oops, hmm, um, er, erm, oh, i mean, i meant, make it, make that, scratch that, hang on, it's, it'll be, say]
retracting: [不对, 说错, 错了, 算上, 一共, 总共, sorry, actually, i mean, wait, make it, make that]
after_all: [所以, 还是, 这次, 这回, 这趟, this time we're, 那就, 那就是, 就是, 其实, 就, 剩, so, so that's, so it's, that's, that makes, making, just, actually]
failing_that: [或, 不行就, 不行的话, 没有就, 没有的话, 没位的话, 满了就, 满了的话, 实在不行, 要不就, 否则, or, otherwise, failing that, if not, "if that's full", "if it's full"]
# The day or hour beside these is that of something else.
reason_before: [因为, 由于, 毕竟, because, since, cos, which is, which is on, that's on, out by, leave by, done by, gone by, finished by, away by, leave at, starts at]
reason_after: [前得走, 前要走, 前走, 之前走, 前吃完, 就得走, 得走, 要走, 的电影, 的火车, 的高铁, 的飞机, 的车, 的生日, 要加班, 要上班]
# The hour beside these is when the guest gets free, and not when they come.
busy_until: [finish, finishes, finish work, finishes work, off work, out of work, get off, gets off, knock off, clock off, ends, lands, gets in]
free_from: [下班, 才下班, 下课, 才下课, 放学, 散场, 散会, 落地]
evening: [tonight, tonite, evening, night, dinner]
preferring: [不, 错, 啊, 哦, 噢, 呃, 哎, 还是, 改, 换, 挪, 那就, 所以, 就, 订, 定, 约, 算了, "no", sorry, actually, wait, i mean, i meant, make it, make that, rather, so, say,
             book, table, reserve, to, how about, what about, oops, well]
of_them: [of them, of whom, of which]
not_people: [来得及, 来不及, 狗, 猫, 宠物, 蛋糕, 车, 酒, dog, dogs, pup, puppy, cake, wine, bottle, pram, car]
not_a_name: [thanks, please, we, i, it, it's, can, that's]
counting: [算错, 数错, 算漏, miscounted, counted, headcount, numbers]
timing: [late, later, early, earlier, traffic, train, work, arrive, come at, get there, say, do]
adding: [他带, 她带, 一个带, 有个带, 再加, 加上, 再加上, 外加, 另加, 还带, 说要带, 还要带, 还得带, 再带, 另外带, plus, also bringing]
comings: [也来, 也要来, 也想来, 也去, 也要去, 也想去, 人多了, 人少了, 多了几, 少了几, 人数有变, 加人, 带家属, 翻倍, 翻番,
          joining, coming too, tagging along, dropped out, bailed, more of us, fewer of us, more people, fewer people, invited,
          pulled out, bringing, she's out, he's out]
# They follow a count that picks out some of a party, unless it goes on to say that they attend.
some_of_us: [不, 要, 是, 晚, 会, 先, 坐, 得, 吃素, 需要, 过敏, 开车, will, are, is, use, uses, need, needs, have, has, want, wants, might, may, can't, don't, who, in a]
attending: [要来, 会来, 要去, 会去, 要包, 要个包, 要大厅, coming, attending, dining, eating, be there, enough, fine, right]

# Changing a booking
changing: [改, 换, 挪, 推, 调, 延, 移, 提前, 变, change, changed, move, moved, push, reschedule, switch, shift, bump, make it for, make it to, make it at, just make it, can you make it, can we make it, please make it, actually make it, make that, instead, bit earlier, bit later, little earlier, little later, update, amend, modify, bring]
new_value: [改到, 改成, 改为, 改在, 改, 换到, 换成, 换, 挪到, 挪去, 挪, 推到, 推迟到, 调到, 调成, 调整到, 调整为, 延到, 延后到, 移到, 提前到, 提到, 变成, 变, 加到, 增加到, 减到, 现在, 现在是,
            to, to a, to the, to be, to a table, until, till, make it, make that, now, now it's]
old_value: [原来, 原本, 本来, 之前, 原先, 原定, 从, from, was, originally]
already_made: [我订了, 我们订了, i booked, we booked, i reserved, i have a booking, we have a booking, i have a reservation, we have a reservation,
       之前, 原来, 原先, 上次, 已经订, 订好的, 订过, existing, other booking, other reservation, already]
one_more: [再订, 再定, 再约, 再来一桌, 另外订, 还要订, 还想订, 也订, 新的, 另订, another, second booking, second table, new booking, new reservation, also book, as well]
my_booking: [我订, 我定, 我约, 我预, 我的, 我有, 我们订, 订的, 订了, 订上, 订好, my, our, i booked, i have, do i, did i, am i, we booked, we have]

made: [我订了, 我们订了, i booked, we booked, i reserved, i have a booking, we have a booking, i have a reservation, we have a reservation,
       那桌, 那个位, 订的, 定的, 约的, 的预订, 的预约, "'s booking", "'s reservation", "'s table", my booking, our booking, my reservation, our reservation]

# Saying no
refusals: [不退, 别退, 不用退, 不要退, 不想退, 不是要退, 不需要退, 退款我懒得, 退款就算, 退款就不, 退款就免, 不取消, 别取消, 莫取消, 甭取消, 唔好取消, 莫退, 甭退, 别给我取消, 别帮我取消, 别给取消, 不要给我取消, 不要帮我取消, 不用取消, 不要取消, 不是要取消, 不想取消, 别撤, 不撤,
           don't cancel, do not cancel, don't refund, do not refund, no refund, don't want a refund, don't need a refund, don't want to cancel, not cancelling, not canceling]
not_refusals: [退不退, 不退不, 要不要, 用不用, 还不退, 么不退, 啥不退, 不退就, 不退我, 不退的话, 再不, 敢不, 能不, 还不取消, 么不取消, still no refund, if you don't, why]
refusing: [不, 别, 莫, 甭, 勿, 唔好, 唔使, 唔要, 没, 免, 算了, 无需, 懒得, 留, "no", not, don't, never, without, keep, leave]
keeping: [留着, 保留, 不动, 别动, 算了, 不是, 不对, keep, leave, neither, all good, all right, "that's all"]
not_needing: [退掉, 撤, 用不上, 放给, won't need, don't need, no need, call off, release, give up]
staying: [留着, 保留, 不动, 别动, 照旧, 不变, 还去, 照常, keep, stays, stay, stands, still on, still good, is fine]
no_longer_wanted: [不吃了, changed my mind, 不要了, 不想要, 不去了, 去不了, 来不了, 不来了, 不过来, 吃不成, 去不成, 来不成, 聚不成, 不聚了, 泡汤, is off, "'s off", called off, won't make it, don't want it, no longer want, can't make it, can't come, not coming, won't be coming]
going_ahead: [能去了, 能来了, 可以去了, 可以来了, 还是去, 还是来, 还是吃, 照常去, 照常来, 照样去, 又有空了, back on, we'll come, i'll come, we'll still come, we'll be there, still coming, we can make it, i can make it,
              we can come, i can come, i'll have it, i'll eat it, still want, we'll have it]
ill_timed: [太早了, 太晚了, 有点早, 有点晚, is too early, is too late, that's too early, that's too late, bit early]
not_going: [cancel, refund, money, 去不, 来不, 吃不, 别家, instead, at home, 不能, 不可以, 没法, 别, 下次, 改天, 以后, another, other, next, later, sometime, some time, elsewhere, not, don't, if, unless]
no_matter: [没事, 没关系, 不要紧, 无所谓, no worries, no problem, no bother, no matter, not to worry]
withdrawing: [算了, 不订, 不定, 不约, 不改, 不退, 不去, 不来, 不吃, 不用了, 不要了, 不弄, 不办, 取消, 当我没说, 别订, 拉倒, 不折腾,
              never mind, nevermind, forget it, forget that, forget about, don't, do not, cancel, leave it, scrap, scratch that, 不算, no longer, keep]
# Said alone, these drop what is in hand. Only those under `leaving` drop a cancellation or a refund.
leaving: [返回, 退出, 👎, quit, exit, back, go back]
backing_out: [返回, 退出, 👎, quit, exit, back, go back, 取消, 撤销, 撤回, 撤, 不要, 不想要, 不点, cancel, undo, drop, scrap, scratch, "don't want", do not want]
around_backing_out: [那, 就, 先, 还是, 算了, 帮我, 给我, 我, 请, 麻烦, 掉, 了, 吧, 啦, 哦, 啊, 一下, 谢谢, i, it, that, this, just, please, pls, actually, oh, thanks]
# These withdraw the task in hand, whatever reason they come with.
giving_up: [当我没说, 当我没提, 当我没问, 懒得搞了, 懒得弄了, 懒得折腾了, 懒得退, 不折腾了, 不费那个事, 不费那劲,
            forget i said, forget i asked, forget i mentioned, pretend i never, not worth the hassle, not worth the bother, not worth the trouble]
conditions: [就算, 不行就, 不能就, 没有就, 的话, 如果, 要是, 否则, if, otherwise, unless]
spared:
  refund: [退, refund, refunds, money]
  order_cancel: [取消, 撤, cancel, cancelling, canceling]
  booking_cancel: [取消, 撤, cancel, cancelling, canceling]
  booking_change: [改, change, move]
  complaint: [投诉, 抱怨, complain, complaining, complaint]
  human: [人工, 叫, 经理, 店长, 服务员, manager, person, human, staff]

# Refunds
whole: [整单, 整个, 整笔, 整张, 全单, 全额, 全部, 全退, 全都, 都退, 所有, whole, entire, everything, full refund, in full, all of it, the lot, all my money]
names_an_order_after: [那单, 这单, 那一单, 那个单, 那个订单, 那张单, 那笔, 的那单, 的那一单, 的那个订单, 的那笔, 的订单, 的单子, 的单, 订单, 那顿, 那次, order]
names_an_order_before: [order with, order with the, order of, order of the, order for, order for the, one with, one with the, order that had, order that had the]
content: [没问题, 还行, 挺好, 不错, 很好吃, 吃完了, 好吃, 没毛病, 没得说, 没话说, 挺香,
          fine, good, great, lovely, okay, ok, nice, delicious, tasty, loved, enjoyed, no complaint, no complaints, no issue, no issues, no problem, nothing wrong, can't fault]
far_from: [不, 不太, 不是, 不怎么, 不咋, 不算, 没那么, 没以前, not, not very, not that, not so, not as, "no", wasn't, wasn't very, wasn't that, wasn't as, weren't, weren't very, isn't,
           aren't, didn't taste, far from]
part: [部分, 一个菜, 有个菜, 有道菜, 一道菜, 个别, 几个菜, 其中一个菜, part of, partial, some of, one item, one dish, a dish, an item, one of the dishes, one of the items]
this_dish: [光退它, 只退它, 单退它, 就退它, 光退这个, 只退这个, 单退这个, 光退那个, 只退那个, refund just that, refund only that, just refund that one,
            这个菜, 这道, 那道, 那个菜, 这菜, 那菜, 这份, 那份, 这杯, 那杯, 这碗, 那碗, 这盘, that dish, this dish, that drink, that item, this item]
excepting_before: [除了, 除开, 除, except, except the, except for, except for the, apart from, apart from the, other than, other than the, but the, but not the, not the, besides the, keep the,
                   forget the, forget about the, never mind the, leave the, worry about the]
apart_from: [除了, 除开, except, apart from, other than, besides]
off_the_bill: [账单, 账上, off the bill, off my bill, off our bill, off the check, off my check]
excepting_after: [不用退, 不退, 不要退, 别退, 就不退, 就不用, 就算了, 算了, 留着, 除外, 以外, 之外]
the_rest: [其他, 其它, 其余, 剩下, 别的, the rest, the others, everything else]
listing: [和, 跟, 与, 还有, 、, and, and the, and my, "&"]
also: [也, 还有, 再加, 加上, 一起, also, too, as well, plus, add]
denying: [不是, not, no not]
holding_back: [先不上, 先别上, 先不用上, 晚点上, 等会上]
only: [只, 就退, 就一, 就两, 光, just, only]
articles: [a, an, the last, the extra]
half: [一半, half the, half of, half my, half our]
contrast: [但是, 不过, 可是, 就是, 其他, 其它, 其余, 别的, the rest, everything else, but, though, whereas]
# A dish that is named with these was not served.
other_plans: [下次, 下回, 早知道, 本来想, 想换, 改吃, 重新点, next time, should have, should've, meant to, wish i]
# Something that is pointed at and not named.
described: [的那个, 那个甜, 那个辣, 那个凉, 那个炸, 了的, 没上的, 没送的, 没到的, 没给的, 少的, 漏的, 缺的, 坏的, 凉的, 错的, 多收的, 多算的, 差价, 差的钱, 最贵的, 那样菜,
            thing, the one that, the one which, the ones, cold one, wrong one, burnt one, missing, what was, what we didn't, what i didn't, what never,
            the difference, the bit, the item, the dish, drinks, the drink, my drink, dessert, desserts, starter, starters, the side, the sides, the main, 喝的, 饮料, 甜品]
recounting: [了, ordered, paid, had, got]
shortfall: [只, 才, 就给, 少的, 差的, 多收, 缺的, 没开, 没喝, 没动, 没吃, unopened, untouched, only, missing, difference, the others, never got]
received_before: [上了, 只上, 才上, 端来, 端上来, 给了, 只给, 送了, 只送, 送来, 来了, 只来, 到了, 到手, 收到, 拿到, 只有, 才, 就有, 只见, 喝了, 吃了, 开了, 用了,
                  got, got the, had the, got only, got just, received, had, ate, drank, brought, brought us, gave us, gave me, sent, delivered, there's, theres, there's only,
                  there were, there were only, there was only, there are only]
received_after: [came, arrived, turned up, showed up, came out, were delivered, was delivered, made it, in the bag, in the box]
gap: [少的, 差的, 缺的, 漏的, the difference, the missing, what's missing, the extra]
lacking: [没, 未, 少, 漏, 多, 缺, 差, missing, short, extra, too many, forgot, never, not, didn't, haven't, hasn't]
units: [份, 瓶, 碗, 杯, 盘, 串, 只, 笼, 个, 条, 碟, 盒, 罐, 听, 斤, 打, 扎, 壶, 张, 屉, 例, 支, 锅, 盅, 根, 块, 片, 枚, 颗, 卷, 袋, 包, 桶, 煲, 客, 盆, 球, 把, 两, 不对, 吧, 就行,
        portion, portions, serving, servings, pint, pints, bottle, bottles, plate, plates, bowl, bowls, cup, cups, glass, glasses, piece, pieces, slice, slices,
        orders, x, of, was, were, is, are, had, has, came, arrived, turned, showed, got, never, didn't, short, missing, more, extra, in, and, but, so, please,
        back, refunded, on the, instead, rather, not, "no", sorry, actually, only, that, we, i, too many, fewer, less]
not_units: [个小时, 个钟, 个多, 个款, 个退, 个半, 个人, 个菜, of us]
not_even: [都, 也]
numbered: [table, order, number, "#", flat, room, 第]
# They hold the last character or word of many a dish's name, and name none.
not_dishes: [饭菜, 吃饭, 顿饭, 午饭, 晚饭, 早饭, 中饭, 饭店, 饭钱, 里面, 上面, 下面, 前面, 后面, 外面, 方面, 页面, 打包, 包间, 包厢, 包装, 红包, 菜, 餐, 子, 单, 条, 头, 片, 块, 份, 点, 心, 花,
             with, meal, order, house, special, large, small, fresh, cold, half, full, whole, double]

# A question that only makes sense of the last answer, once these are taken out.
