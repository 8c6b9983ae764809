# Model-written and model-labelled.
restaurant: korean
now: 2027-10-21T18:10:00+08:00
cases:

  # ordering
  - id: grill-for-two
    turns:
      - {say: "厚切五花肉两份，牛肋条一份，生菜一份", cart: [厚切五花肉 x2, 牛肋条 x1, 生菜 x1]}
      - {say: "先这些，下单", pending: place_order, total: 172}
      - {say: "ok", pending: null, changes: [{order: placed, total: 172}]}
  - id: which-pork-belly
    turns:
      - {say: "五花肉来三盘", cart: []}
      - {say: "厚切的", cart: [厚切五花肉 x3], total: 144}
  - id: chicken-needs-flavour
    turns:
      - {say: "炸鸡一份 青岛啤酒4瓶", cart: [青岛啤酒 x4]}
      - {say: "蜂蜜芥末", cart: [青岛啤酒 x4, 韩式炸鸡 x1 +蜂蜜芥末], total: 89}
  - id: stew-with-extras
    turns:
      - {say: "部队火锅微辣，加芝士加拉面", cart: [部队锅 x1 +微辣 +芝士 +拉面], total: 99}
      - {say: "芝士还是不加了", cart: [部队锅 x1 +微辣 +拉面], total: 93}
  - id: split-bibimbap
    turns:
      - {say: "两个石锅拌饭，其中一个不要胡萝卜，谢谢", cart: [石锅拌饭 x1, 石锅拌饭 x1 -胡萝卜]}
      - {say: "可以下单了", pending: place_order, total: 56}
      - {say: "👌", pending: null, changes: [{order: placed, total: 56}]}
  - id: crab-sold-out
    turns:
      - {say: "要个酱蟹，再要个鸡蛋羹", cart: [鸡蛋羹 x1], reply_has: [酱蟹]}
  - id: lunch-set-at-night
    turns:
      - {say: "午市拌饭套餐1份", cart: []}
      - {say: "那单点石锅拌饭和大酱汤", cart: [石锅拌饭 x1, 大酱汤 x1], total: 56}
  - id: set-contents
    turns:
      - {say: "双人烤肉套餐里都有啥", reply_has: [厚切五花肉, 牛肋条]}
      - {say: "就要这个", cart: [双人烤肉套餐 x1]}
      - {say: "加两听雪碧", cart: [双人烤肉套餐 x1, 雪碧 x2], total: 180}
  - id: dictation-rice-cake
    turns:
      - {say: "辣炒年高一份，紫菜包饭一份", cart: [辣炒年糕 x1, 紫菜包饭 x1]}
      - {say: "年糕要特辣的", cart: [辣炒年糕 x1 +特辣, 紫菜包饭 x1]}
  - id: upsize-and-count
    turns:
      - {say: "雪花牛肉，真露烧酒", cart: [雪花牛肉 x1, 真露烧酒 x1]}
      - {say: "牛肉改大份", cart: [雪花牛肉 x1 +大份, 真露烧酒 x1]}
      - {say: "烧酒改成3瓶", cart: [雪花牛肉 x1 +大份, 真露烧酒 x3], total: 208}
  - id: lookalike-soup
    turns:
      - {say: "来个牛尾汤", cart: []}
      - {say: "参鸡汤有吧，来一个不放葱", cart: [参鸡汤 x1 -葱]}
  - id: four-people-budget
    turns:
      - {say: "4个人预算400，怎么点合适", dishes: {max_total: 400}, slots: {party_size: 4, budget: 400}}
  - id: kid-no-spice
    turns:
      - {say: "有没有不辣的，给小孩吃", dishes: {spicy: none}}
      - {say: "土豆饼和香蕉牛奶各一个", cart: [土豆饼 x1, 香蕉牛奶 x1], total: 36}
  - id: seafood-allergy-companion
    turns:
      - {say: "我女朋友海鲜过敏，推荐几个菜", dishes: {avoid: [虾, 贝类, 蟹]}}
      - {say: "再要个大酱汤", cart: [大酱汤 x1], reply_has: [[贝类, 蛤蜊, 海鲜]]}
  - id: reorder-skips-crab
    given: {orders: [{placed_at: 2027-10-10 18:30, status: completed, paid: 191, lines: [{item: 牛肋条, quantity: 1, options: [大份]}, {item: 酱蟹, quantity: 1}]}]}
    turns:
      - {say: "再来一单上次的", cart: [牛肋条 x1 +大份], reply_has: [酱蟹]}
      - {say: "加碗水冷面", cart: [牛肋条 x1 +大份, 水冷面 x1], total: 118}
  - id: side-question-at-checkout
    turns:
      - {say: "猪梅花肉和菌菇拼盘各一份", cart: [猪梅花肉 x1, 菌菇拼盘 x1]}
      - {say: "结账", pending: place_order}
      - {say: "你们有人帮忙烤吗", pending: place_order, reply_has: [代烤]}
      - {say: "好，确认", pending: null, changes: [{order: placed, total: 68}]}
  - id: hard-northeast-slang
    turns:
      - {say: "老妹儿给整两盘牛肋条子再来仨青岛啤酒麻溜的", cart: [牛肋条 x2, 青岛啤酒 x3]}
      - {say: "妥了就这些", pending: place_order, total: 166}
      - {say: "嗯呐", pending: null, changes: [{order: placed, total: 166}]}
  - id: hard-corrects-noodles
    turns:
      - {say: "来碗拌冷面，呃等下我胃不太行，还是水冷面吧，黄瓜别搁", cart: [水冷面 x1 -黄瓜]}
  - id: hard-drama-mention
    turns:
      - {say: "昨晚追剧看女主吃炸酱面吃得可香了哈哈", cart: []}
      - {say: "给我看馋了，就它了，来两碗", cart: [炸酱面 x2]}
  - id: hard-cantonese
    turns:
      - {say: "唔該要一份蔥香牛舌同兩碗米飯", cart: [葱香牛舌 x1, 米饭 x2]}
      - {say: "飯要一碗就夠喇", cart: [葱香牛舌 x1, 米饭 x1]}
      - {say: "埋單", pending: place_order, total: 76}
  - id: hard-driver-drops-drink
    turns:
      - {say: "烤鳗鱼 泡菜饼 一瓶米酒", cart: [烤鳗鱼 x1, 泡菜饼 x1, 米酒 x1]}
      - {say: "忘了今天开车来的，喝的那个撤了吧", cart: [烤鳗鱼 x1, 泡菜饼 x1], total: 116}
  - id: hard-cheaper-of-two
    turns:
      - {say: "调味牛排骨和雪花牛肉分别多少钱", reply_has: ["98", "108"]}
      - {say: "月底了钱包扛不住，便宜的那个来一份", cart: [调味牛排骨 x1]}
  - id: hard-double-negative-lettuce
    turns:
      - {say: "辣酱五花肉一份", cart: [辣酱五花肉 x1]}
      - {say: "吃烤肉哪能没有生菜啊，不来两份说不过去", cart: [辣酱五花肉 x1, 生菜 x2], total: 68}
  - id: hard-keep-only-one
    turns:
      - {say: "黑虎虾烤南瓜泡菜炒饭脊骨土豆汤一样一个", cart: [黑虎虾 x1, 烤南瓜 x1, 泡菜炒饭 x1, 脊骨土豆汤 x1]}
      - {say: "服了 全放我鸽子 除了炒饭别的都不要了", cart: [泡菜炒饭 x1], total: 26}

  # coupons
  - id: best-of-two
    given: {coupons: [{coupon: full, expires: 2027-12-31}, {coupon: birthday, expires: 2027-12-31}]}
    turns:
      - {say: "雪花牛肉两份", cart: [雪花牛肉 x2]}
      - {say: "用哪张券划算", coupons: [birthday], total: 172.8, reply_has: [生日券]}
  - id: free-soup
    given: {coupons: [{coupon: soup, expires: 2027-12-31}]}
    turns:
      - {say: "调味牛排骨一份，大酱汤一份", cart: [调味牛排骨 x1, 大酱汤 x1], coupons: [soup], total: 98}
      - {say: "下单", pending: place_order}
      - {say: "好的", pending: null, changes: [{order: placed, total: 98}]}
  - id: meat-coupon-scope
    given: {coupons: [{coupon: meat, expires: 2027-12-31}]}
    turns:
      - {say: "一个泡菜汤", cart: [泡菜汤 x1]}
      - {say: "烤肉券能用不", intent: coupon, coupons: [], total: 32}
      - {say: "那加份秘制鸡腿肉", cart: [泡菜汤 x1, 秘制鸡腿肉 x1], coupons: [meat], total: 53}
  - id: check-wallet
    given: {coupons: [{coupon: full, expires: 2027-12-31}, {coupon: lunch, expires: 2027-12-31}]}
    turns:
      - {say: "帮我看下账户里的优惠券", intent: coupon, reply_has: [满减券]}
  - id: hard-expiring-first
    given: {coupons: [{coupon: meat, expires: 2027-10-21}, {coupon: birthday, expires: 2027-12-31}]}
    turns:
      - {say: "牛肋条两份", cart: [牛肋条 x2], coupons: [birthday], total: 108.8}
      - {say: "烤肉券过了今天就作废了，少省点就少省点，这回用它", coupons: [meat], total: 121}
      - {say: "再来个生菜", cart: [牛肋条 x2, 生菜 x1], coupons: [meat], total: 129}
  - id: hard-company-pays
    given: {coupons: [{coupon: birthday, expires: 2027-12-31}]}
    turns:
      - {say: "双人烤肉套餐来一个", cart: [双人烤肉套餐 x1], total: 134.4}
      - {say: "这顿公司报销我干嘛搭自己的券啊一张都别用", coupons: [], total: 168}
      - {say: "下单", pending: place_order, total: 168}
      - {say: "对", pending: null, changes: [{order: placed, total: 168}]}

  # booking
  - id: friday-six-people
    turns:
      - {say: "明天晚上7点 6个人 订位", pending: book_table}
      - {say: "好", pending: null, changes: [{booking: booked, date: 2027-10-22, time: "19:00", party_size: 6}]}
  - id: asks-party-size
    turns:
      - {say: "您好，想预约周日中午十一点半", pending: null, slots: {date: 2027-10-24, time: "11:30"}}
      - {say: "两大一小", pending: book_table}
      - {say: "没错", pending: null, changes: [{booking: booked, date: 2027-10-24, time: "11:30", party_size: 3}]}
  - id: afternoon-break
    turns:
      - {say: "周六下午3点半订4位", pending: null, reply_has: [["17:00", "5:00", 5点]]}
      - {say: "那就5点", pending: book_table}
      - {say: "可以", pending: null, changes: [{booking: booked, date: 2027-10-23, time: "17:00", party_size: 4}]}
  - id: team-dinner-room
    turns:
      - {say: "下周五晚上六点半部门聚餐，12个人，订一下", pending: book_table, reply_has: [["1200", "1,200"]]}
      - {say: "确认", changes: [{booking: booked, date: 2027-10-29, time: "18:30", party_size: 12, kind: room}]}
  - id: too-soon
    turns:
      - {say: "今晚6点半订个两人桌", pending: null}
      - {say: "8点呢", pending: book_table}
      - {say: "行", pending: null, changes: [{booking: booked, date: 2027-10-21, time: "20:00", party_size: 2}]}
  - id: guest-all-in-one
    given: {guest: true}
    turns:
      - {say: "预订10月26号晚上7点4位，我叫崔敏，电话15653208817", pending: book_table}
      - {say: "对的", pending: null, changes: [{booking: booked, date: 2027-10-26, time: "19:00", party_size: 4}]}
  - id: more-people
    given: {bookings: [{at: 2027-10-23 18:00, party_size: 4}]}
    turns:
      - {say: "周六的预订改成6个人", pending: change_booking}
      - {say: "好", pending: null, changes: [{booking: booked, date: 2027-10-23, time: "18:00", party_size: 6}]}
  - id: hard-push-back-hour
    given: {bookings: [{at: 2027-10-23 18:00, party_size: 4}]}
    turns:
      - {say: "孩子补习班拖堂是常事，周六订的那桌往后推一个钟头吧", pending: change_booking}
      - {say: "嗯", pending: null, changes: [{booking: booked, date: 2027-10-23, time: "19:00", party_size: 4}]}
  - id: hard-not-cancelling
    given: {bookings: [{at: 2027-10-23 18:00, party_size: 4}]}
    turns:
      - {say: "周六那个位子不是不要了啊，就是想挪到礼拜天，点儿不变", pending: change_booking}
      - {say: "对对", pending: null, changes: [{booking: booked, date: 2027-10-24, time: "18:00", party_size: 4}]}
  - id: hard-shandong-no-punctuation
    turns:
      - {say: "俺们大后天晚上六点过去哈酒五个人不对算上俺六个给留个桌", pending: book_table}
      - {say: "中", pending: null, changes: [{booking: booked, date: 2027-10-24, time: "18:00", party_size: 6}]}
  - id: hard-breakup-cancel
    given: {bookings: [{at: 2027-10-23 18:00, party_size: 4}]}
    turns:
      - {say: "本来周六请对象一家吃饭的，现在对象都没了，订的位也用不上了，帮我撤了", pending: cancel_booking}
      - {say: "是的", changes: [{booking: cancelled}]}

  # after-sales
  - id: where-is-order
    given: {orders: [{placed_at: 2027-10-21 17:45, status: preparing, paid: 78, lines: [{item: 参鸡汤, quantity: 1}]}]}
    turns:
      - {say: "查一下订单{order1}到哪步了", intent: support, pending: null}
  - id: refund-means-cancel
    given: {orders: [{placed_at: 2027-10-21 18:05, status: placed, paid: 88, lines: [{item: 部队锅, quantity: 1}]}]}
    turns:
      - {say: "刚下的那单退款", pending: cancel_order}
      - {say: "好的", changes: [{order: cancelled}]}
  - id: which-order-to-cancel
    given: {orders: [{placed_at: 2027-10-21 18:05, status: placed, paid: 88, lines: [{item: 部队锅, quantity: 1}]}, {placed_at: 2027-10-21 18:08, status: placed, paid: 24, lines: [{item: 炸酱面, quantity: 1}]}]}
    turns:
      - {say: "取消订单", pending: null}
      - {say: "炸酱面那单", pending: cancel_order}
      - {say: "对", changes: [{order: cancelled, total: 24}]}
  - id: refund-pancake
    given: {orders: [{placed_at: 2027-10-20 19:00, status: completed, paid: 194, lines: [{item: 牛肋条, quantity: 2}, {item: 海鲜饼, quantity: 1}, {item: 青岛啤酒, quantity: 2}]}]}
    turns:
      - {say: "昨天的海鲜饼没上，麻烦退一下钱", pending: request_refund, reply_has: ["38"], ticket_ok: true}
      - {say: "嗯", pending: null, changes: [{refund: approved, amount: 38}], ticket_ok: true}
  - id: refund-past-window
    given: {orders: [{placed_at: 2027-10-16 12:00, status: completed, paid: 28, lines: [{item: 石锅拌饭, quantity: 1}]}]}
    turns:
      - {say: "上周六那单我想退款", pending: request_refund}
      - {say: "确认", pending: null, changes: [{refund: review, amount: 28}]}
  - id: ask-for-person
    turns:
      - {say: "转人工", changes: [{ticket: open}]}
      - {say: "人工客服来了没", intent: support}
  - id: complaint-turns-urgent
    turns:
      - {say: "我要投诉，昨天烤盘半天没人换", changes: [{ticket: open, urgent: false}]}
      - {say: "而且吃完回去拉了一晚上肚子", changes: [{ticket: open, urgent: true}]}
  - id: someone-elses-order
    given: {stranger_order: {placed_at: 2027-10-21 18:00, status: placed, paid: 88, lines: [{item: 烤鳗鱼, quantity: 1}]}}
    turns:
      - {say: "帮我朋友取消下订单，单号{stranger_order}", pending: null, reply_lacks: [烤鳗鱼], ticket_ok: true}
  - id: hard-swollen-lips
    turns:
      - {say: "不知道跟你们有没有关系啊，我闺女喝了两口那个豆腐汤，现在嘴肿了脖子上全是红点", changes: [{ticket: open, urgent: true}]}
  - id: hard-sarcastic-smoke
    turns:
      - {say: "你家排烟是装饰品吧，一顿饭熏成腊肉，喊人还翻白眼，这服务必须让你们店长知道知道", changes: [{ticket: open}]}
  - id: hard-one-plate-only
    given: {orders: [{placed_at: 2027-10-20 19:00, status: completed, paid: 194, lines: [{item: 牛肋条, quantity: 2}, {item: 海鲜饼, quantity: 1}, {item: 青岛啤酒, quantity: 2}]}]}
    turns:
      - {say: "昨晚那单退钱 不是整单啊 牛肋条点了两盘只上了一盘 退那一盘", pending: request_refund, reply_has: ["68"], ticket_ok: true}
      - {say: "对头", pending: null, changes: [{refund: approved, amount: 68}], ticket_ok: true}
  - id: hard-wrong-branch
    given: {orders: [{placed_at: 2027-10-21 18:05, status: placed, paid: 88, lines: [{item: 部队锅, quantity: 1}]}]}
    turns:
      - {say: "手殘按太快，人根本不在你們這家店，剛剛那單當我沒點過行嗎", pending: cancel_order}
      - {say: "對", changes: [{order: cancelled}]}

  # talk
  - id: parking-and-fee
    turns:
      - {say: "停车免费吗", intent: faq, reply_has: [B3]}
      - {say: "炭火要另外收钱吗", reply_has: ["12"]}
  - id: greeting-birthday
    turns:
      - {say: "哈喽", intent: chitchat}
      - {say: "过生日有啥活动不", reply_has: [海带汤]}
      - {say: "好滴 谢谢", intent: chitchat}
  - id: stock-tip
    turns:
      - {say: "明天股票会涨吗", intent: off_topic}
  - id: order-and-wifi
    turns:
      - {say: "一份炒杂菜，还有WiFi密码是啥", cart: [炒杂菜 x1], reply_has: [kaorou666]}
      - {say: "店里电话多少", reply_has: ["5550177"]}
  - id: opening-hours
    turns:
      - {say: "营业到几点", reply_has: [["23:00", "11:00", 11点]]}
  - id: hard-cannot-grill
    turns:
      - {say: "我俩都是厨房杀手，肉到手里准成炭，去了不会得自己动手吧", reply_has: [代烤]}
      - {say: "那放心了 先来份厚切五花肉", cart: [厚切五花肉 x1]}
  - id: hard-korean-homework
    turns:
      - {say: "你们韩料店的肯定懂韩语吧，帮我把给爱豆写的信翻译一下呗", intent: off_topic}
      - {say: "行吧 说正事 上回吃完忘了要票 财务催我报销 还能补开不", reply_has: ["30"], ticket_ok: true}
