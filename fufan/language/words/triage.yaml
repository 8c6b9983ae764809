# Words for reading feedback. In English entries, a final * stands for any ending.

# Where entries overlap the longest wins, so an `idiom` hides a misleading word inside it.
marks:
  good: [好吃, 好喝, 美味, 不错, 很好, 挺好, 蛮好, 超好, 真好, 特别好, 非常好, 比较好, 态度好, 服务好, 环境好, 味道好,
    棒, 赞, 喜欢, 满意, 新鲜, 正宗, 地道, 可口, 入味, 鲜美, 很鲜, 鲜嫩, 很嫩, 嫩滑, 很香, 浓郁, 酥脆, 香脆, 爽口,
    清爽, 软糯, 细腻, q弹, 弹牙, 劲道, 筋道, 多汁, 香甜, 香浓, 醇厚, 开胃, 下饭, 过瘾, 惊艳, 惊喜, 精致, 漂亮, 好看,
    丰富, 很足, 十足, 量足, 量大, 实在的, 饱满, 恰到好处, 刚刚好, 入口即化, 实惠, 划算, 便宜, 超值, 公道, 亲民, 值得,
    性价比高, 性价比很高, 热情, 周到, 贴心, 耐心, 细心, 用心, 礼貌, 亲切, 友好, 主动, 及时, 到位, 很快, 挺快, 准时,
    干净, 整洁, 舒服, 舒适, 温馨, 优雅, 雅致, 安静, 宽敞, 明亮, 惬意, 情调, 特色, 开心, 愉快, 满足, 享受, 完美, 给力,
    放心, 方便, 良心, 必点, 最爱, 大爱, 爱吃, 好评, 回味, 巴适, yyds, 绝了, 没得说, 没话说, 👍, 😋, 😍, ❤, 🥰, 😊,
    good, great, nice, love*, delicious, tasty, yummy, amazing, awesome, excellent, fantastic, wonderful, superb,
    brilliant, perfect*, best, fresh, tender, juicy, crispy, flavorful, flavourful, generous, friendly, helpful,
    attentive, polite, welcoming, kind, courteous, prompt, quick*, fast, efficient, clean, spotless, cosy, cozy,
    comfortable, beautiful*, gorgeous, charming, pleasant, enjoy*, happy, pleased, impress*, satisf*, affordable,
    reasonabl*, bargain, worth, outstanding, incredible, delight*, heavenly, divine, phenomenal, stellar, exceptional,
    terrific, fabulous, favourite, favorite, authentic, top notch, spot on, 推荐, 很爽, 够味, 很浓, 很脆, 很酥, 很滑,
    很糯, 挺香, 超香, 真香, 好香, 香香, 嫩嫩, 脆脆, 糯糯, 滑嫩, 酥软, 松软, 绵密, 丝滑, 顺滑, 鲜甜, 鲜香, 清香, 清甜,
    肥美, 肥而不腻, 外酥里嫩, 外焦里嫩, 嚼劲, 弹性, 扎实, 厚实, 满满, 足量, 很大份, 份量足, 分量足, 料足, 料多, 丰盛,
    齐全, 可爱, 诱人, 亮点, 出彩, 绝配, 一流, 极好, 好极, 最好, 也好, 都好, 真不赖, 还可以, 可以的, 挺可以, 也可以,
    靠谱, 讲究, 爱上, 超爱, 很爱, 幸福, 尽兴, 赞不绝口, 光盘, 一扫而光, 意犹未尽, 百吃不厌, 麻利, 和蔼, 和气, 客气,
    热心, 体贴, 专业, 勤快, 迅速, 速度快, 上菜快, 大气, 高大上, 清新, 温暖, 合理, 合适, 很值, 物有所值, 火爆, 感谢,
    没得挑, 无可挑剔]
  bad: [a joke, mushy, deafening, 难吃, 难喝, 差, 糟, 一般, 太咸, 很咸, 偏咸, 齁, 太淡, 寡淡, 太甜, 太油, 油腻, 腻,
    腥, 膻, 柴, 太老, 很老, 太硬, 很硬, 发苦, 糊了, 焦了, 凉了, 冷了, 没味, 没味道, 没什么味, 无味, 怪味, 怪怪,
    咬不动, 嚼不动, 夹生, 太少, 可怜, 缩水, 贵, 坑, 骗, 忽悠, 涨价, 离谱, 慢, 冷淡, 冷漠, 敷衍, 恶劣, 傲慢, 嚣张,
    不耐烦, 爱理不理, 爱答不理, 不理, 没人理, 没人管, 白眼, 臭脸, 黑着脸, 板着脸, 凶, 催, 半天, 上错, 送错, 算错,
    少送, 超时, 脏, 乱, 吵, 嘈杂, 拥挤, 太挤, 闷热, 简陋, 呛, 臭, 失望, 无语, 生气, 气死, 气愤, 郁闷, 恶心, 后悔,
    过分, 可恶, 讨厌, 不爽, 扫兴, 倒胃口, 吐槽, 投诉, 垃圾, 醉了, 奇葩, 浪费, 遗憾, 不行, 不好, 不怎么样, 不咋地,
    不值, 不敢恭维, 难以下咽, 没法吃, 不能吃, 受不了, 有待, 下降, 勉强, 👎, 😡, 🤮, 😤, 😞, 💔, bad, poor*, awful,
    terrible, horrible, horrendous, dreadful, disgust*, gross, nasty, worst, worse, bland, tasteless, soggy, stale,
    greasy, oily, salty, dry, tough, rubbery, burnt, overcooked, cold, lukewarm, watery, inedible, mediocre, tiny,
    stingy, rude*, unfriendly, unhelpful, unprofessional, dismissive, arrogant, careless, ignor*, slow*, late,
    forgot*, wrong, missing, dirty, filthy, sticky, smelly, noisy, loud, cramped, shabby, uncomfortable, overpriced,
    expensive, pricey, overcharg*, rip off, ripoff, scam, disappoint*, underwhelm*, annoy*, angry, furious, upset,
    frustrat*, unhappy, unacceptable, ridiculous, appalling, pathetic, ruin*, waste*, mess, shame, useless, leak*,
    spill*, crushed, letdown, sucks, sucked, meh, 太辣, 太酸, 很油, 很腻, 发干, 干巴, 硬邦邦, 软趴趴, 味精, 香精, 蔫,
    剩菜, 糊弄, 噱头, 鸡肋, 失败, 败笔, 踩雷, 踩过雷, 尴尬, 难受, 难闻, 难看, 难找, 烦, 火大, 恼火, 不满, 不悦, 怠慢,
    无视, 生硬, 很冲, 甩脸, 磨蹭, 忘了上, 昏暗, 陈旧, 油乎乎, 黏糊糊, 堪忧, 虚高, 不划算, 可笑, 搞笑, 莫名其妙,
    不负责, 没素质, 什么态度, 名不副实, 大不如, 不过如此, 想吐, 不舒服, 不对劲, 破旧, 破了, 漏了, 漏单, 漏上, 不推荐,
    不建议, 不想再, 坨了, 洒了, 被宰, 宰客, 欺骗, 欺客, 太烂, 真烂, 烂透, 是凉的, 是冷的, 还不如, 还没上, 没人来,
    没人招呼]
  middling: [还可以吧, 凑合, 还行, 还好, 中规中矩, 普通, 正常, 适中, 一般般, 马马虎虎, 不好不坏, 不功不过, 说得过去,
    过得去, ok, okay, average, alright, ordinary, standard, so-so, typical, fine]
  # Conclusions about the whole visit.
  commend: [还会再来, 还会来, 还会去, 还会光顾, 会再来, 下次还, 下次再来, 下次继续, 会常来, 回购, 推荐大家, 强烈推荐,
    值得推荐, 值得一试, 五星好评, 满分, 很满意, 非常满意, 名不虚传, 一如既往, 生意兴隆, highly recommend,
    would recommend, be back, come back, come again, coming back, five stars, 5 stars, 10/10, gem, 下次再去, 还要来,
    还想来, 还想再, 下次带, 有机会再, 极力推荐, 很推荐, 非常推荐, 总体不错, 总体很好, 整体不错, 很不错, 非常不错,
    真心不错, 非常好吃, 超级好吃, 超好吃, 太好吃, 很喜欢, 超喜欢, 非常喜欢, 很赞, 超赞, 很棒, 非常棒]
  condemn: [差评, 再也不, 不会再, 不会来, 不会去, 不再来, 不来了, 不去了, 没有下次, 不会有下次, 不会有第二次,
    最后一次, 拉黑, 避雷, 别来, 别去, 不要来, 不要去, 慎重, 上当, 太失望, 很失望, 非常失望, 大失所望, 失望透顶, 极差,
    太差, 很差, 超差, 最差, 差劲, 最难吃, 太难吃, 很难吃, 超级难吃, 一星, 一颗星, 1星, 零分, 负分, 两星, 两颗星, 黑店,
    倒闭, 坑爹, never again, one star, 1 star, zero stars, avoid, stay away, lost a customer, 不会有第二, 不会光顾,
    不想来, 不想去, 不会在来, 不会在去, 非常差, 特别差, 超级差, 真差, 巨难吃, 真难吃, 超难吃, 真心难吃, 难吃死,
    难吃到, 糟糕, 换地方, 态度差, 服务差, 一颗心, 给一分]
  foreign: [创口贴, 纽扣, 电线, 弹簧, 口香糖, 蜈蚣, 蚂蟥, 木刺, 铁锈, 烟灰, 棉球, 睫毛, 胶带, 活物, 耳环, bristle*,
    bolt, gum wrapper, chewing gum, earring, glove, grit, lizard, centipede, wasp, grub*, gnat*, mosquito*,
    cling film, thumbtack, 头发, 毛发, 根毛, 虫, 苍蝇, 乌蝇, 蝇子, 果蝇, 偷油婆, 蛐蛐, 蟋蟀, 小咬,
    earwig*, woodlouse, silverfish, fruit fly, 蟑螂, 小强, 曱甴, 蚊子, 蛆, 蛾, 老鼠, 耗子, 异物, 不明物, 钢丝,
    铁丝, 铁片, 铁屑, 烟头, 创可贴, 橡皮筋, 纸屑, 线头, 棉签, 木屑, 扎带, 蚯蚓, 蛞蝓, 壁虎, 图钉, 别针, hair, hairs,
    bug, bugs, insect*, flies, cockroach*, roach*, worm*, maggot*, larva*, caterpillar*, slug*, snail*, spider*,
    beetle*, ant, ants, moth, weevil*, rat, rats, mouse, mice, rodent*, droppings, wire, staple*, screw, fingernail*,
    shard*, splinter*, pebble*, band aid, band-aid, bandaid, plaster, cigarette, rubber band, foreign object*, blade,
    toothpick, needle, 胶皮, 塑胶, 硬片, 硬物, 硬东西, 铁环, 瓶盖, 包装纸, 标签纸, 纸巾屑, 烟蒂, 猫毛, 寄生虫, 脏东西,
    鱼线, parasite*, eyelash*, something hard, something sharp, crawling, wriggling]
  spoilt: [氨水, 氨味, 胀气, 鼓包, 没烤透, 没煮透, 漂白, 清洁剂, 洗涤剂, curdl*, bulging, ammonia, disinfectant,
    tastes off, tasted off, smells off, smelled off, best before, 馊, 变质, 发霉, 霉, 长毛, 绿毛, 过期, 腐烂, 腐败,
    发臭, 臭了, 酸臭, 坏掉, 没煮熟, 没烤熟, 没炸熟, 地沟油, 哈喇, 洗洁精, 农药, 过了保质期, mold*, mould*, rotten,
    rotting, rancid, spoiled, spoilt, expired, out of date, gone off, gone bad, curdled, slimy, undercooked, uncooked,
    bleach, detergent, chemical*, contaminat*, use-by, use by, 腐臭, 死鱼味, 白毛, 酸掉, past its, putrid, fuzz*]
  unwell: [在吐, 跑洗手间, 跑卫生间, 虚脱, 病倒, 诺如, 沙门, 冷汗, 扎到, 胃难受, queasy, chills, d&v, listeria,
    campylobacter, paramedic*, benadryl, numb, puffing, puffy, symptoms, the loo, emergency room, urgent care, 拉肚,
    拉稀, 腹泻, 窜稀, 闹肚子, 吃坏, 肚子疼, 肚子痛, 肚子不舒服, 腹痛, 胃疼, 胃痛, 绞痛, 呕吐, 吐了, 就吐, 一直吐,
    又吐又拉, 上吐下泻, 中毒, 肠胃炎, 肠炎, 晕倒, 昏迷, 休克, 抽搐, 跑厕所, 急诊, 住院, 输液, 挂水, 打点滴, 吊水,
    救护车, 疹, 红点, 风团, 发痒, 喘不, 呼吸困难, 胸闷, 过敏了, 过敏反应, 过敏发作, 烫伤, 划伤, 割伤, 划破, 割破,
    扎破, 摔伤, 流血, 卡喉, 硌掉, sick, ill, unwell, vomit*, puk*, threw up, throwing up, thrown up, diarrh*, nause*,
    cramps, poison*, stomach*, tummy, fever, dizzy, faint*, collapsed, ambulance, a&e, salmonella, e. coli, norovirus,
    gastro*, hives, rash, swell*, swollen, itch*, wheez*, anaphyla*, epipen, reacted, chok*, bleeding, scald*,
    blister*, 趟厕所, 次厕所, 又吐, 疙瘩, 起包, 抢救, 送医, 诊所, 打针, 就医, welts, blotch*, the runs,
    antihistamine*, seizure, 肿起, 红肿, 进医院, 送医院, 去了医院, 进了医院]
  # Hazards only in some sentences: a glass, a hospital next door.
  suspect: [生的, 烂了, 酸味, 酸了, 臭的, 发黑, 发绿, 鼓了, 粉红, 血水, 血丝, 带血, 生肉, 半生, 不熟, 结块, 到期,
    坏了, 坏的, 异味, 变味, 发酸, 油漆, 汽油, 玻璃, 塑料, 石头, 沙子, 金属, 碎片, 牙签, 碴, 碎渣, 钉, 鼠, 戒指, 硬币,
    医院, 痒, 发麻, 硌, 在拉, 拉了, 又拉, 中招, 肿, 烫到, 噎住, 反胃, 头晕, 崩了, 麻木, 发作, 马桶, 心慌, 点滴, 生病,
    出血, 臭味, 发黏, 发粘, 抹布, 指甲, 瓷片, glass, plastic, metal*, stone, pin, ceramic, foil, feather, raw, pink,
    sour, soap, stank, foul, funky, reek*, blood, lumpy, bloated, doctor, hospital*, breathe, breathing, reaction,
    chipped, fly, nail, 一坨一坨, 絮状, 保质期, 屙, 呕, 的毛, tissue, spots, 螺丝, 蜗牛, 蜘蛛, 蚂蚁, 石子, 脱水, 没熟,
    是生的, 未熟, 发烧, 去医院, 肿了, 刀片, 纸片, 消毒水]
  body: [嘴巴, 嘴边, 眼皮, 眼睛, 脖子, 牙龈, mouth, eyes, 肚子, 肚皮, 肠胃, 胃, 嗓子, 喉咙, 舌头, 嘴唇, 脸上, 身上,
    全身, 浑身, 皮肤, 牙, throat, tongue, lips, face, skin, tooth, teeth, gum, gums, belly, gut]
  allergy: [过敏, 不耐受, allerg*, intoleran*, coeliac, celiac]
  happened: [吃完, 喝完, 吃了, 喝了, 吃出, 喝出, 吃到, 喝到, 咬到, 发现, 里有, 里面有, 之后, 以后, 回家, 回去, 当晚,
    半夜, 第二天, 结果, 害, 导致, after, afterwards, since, found, spotted, there's, there was, bit into, ate, in my,
    in the, in our, 嚼到, 捞出, 夹出, 挑出, 翻出, 吸出, inside]
  supposing: [怕, 担心, 容易, 以免, 避免, 防止, 会, 能不能, 请问, 千万, worried, afraid, could, would, will, might,
    gives, makes]
  condition: [如果, 万一, 要是, 假如, 会不会, if, in case, whether]
  likeness: [像, 似的, 一样, 仿佛, like, as a]
  # Things that expire harmlessly.
  paper: [券, 会员, 积分, 红包, 兑换码, coupon*, voucher*, code, points, membership, app, 团购]
  negation: [不, 没, 没有, 无, 毫无, 未, 别, 不是, 不太, 不够, 不算, 不会, 谈不上, 算不上, 说不上, 并不, 从来没, not,
    "no", never, hardly, barely, nothing, nobody, without, wasn't, weren't, isn't, aren't, didn't, don't, doesn't,
    won't, wouldn't, can't, cannot, wasnt, isnt, didnt, dont, wont]
  denial_after: [都没有, 都没, 也没有, 全无]
  turn: [但是, 可是, 但, 可惜, but, however, unfortunately, sadly]
  softener: [有点, 有一点, 有些, 稍, 略, 一点点, 一丢丢, 美中不足, 唯一, 小小的, a bit, a little, a touch, a tad,
    slightly, somewhat, only downside]
  # Opinions of another time, place or person.
  hearsay: [以前, 之前, 原来, 从前, 上次, 听说, 据说, 都说, 看评, 看点评, 看到有, 评价说, 本来, 本以为, 以为, 期待,
    朋友推荐, 朋友说, 小时候, 别家, 别处, used to, heard, expected, hoping, supposed to, wanted to, years ago]
  idiom: [eyes bigger than my stomach, eyes are bigger than my stomach, eyes were bigger than my stomach, 眼大肚子小,
    差不多, 差点, 出差, 差别, 差异, 温差, 不得了, 不得不, 不少, 不过, 不管, 不仅, 不但, 不愧, 不知, 不用, 不禁,
    不停, 不同, 不久, 不时, 忍不住, 停不下, 要不, 无论, 无限, 无敌, 无意, 特别, 分别, 别的, 别人, 别致, 区别, 未来,
    没想到, 没事, 贵州, 贵宾, 贵妃, 贵店, 宝贵, 慢慢, 慢炖, 慢火, 软烂, 酥烂, 炖烂, 灿烂, 乱炖, 酒糟, 糟卤, 醪糟,
    棒骨, 棒棒, 火柴, 柴火, 柴鱼, 突破, 打破, 漏勺, 潇洒, 洒上, 洒了芝麻, 脏脏包, 内脏, 解腻, 去腥, 臭豆腐, 臭鳜鱼,
    一般都, 一般来说, 一般是, 一般人, 一般不, 虫草, 馋虫, 苍蝇馆, 苍蝇小馆, 无头苍蝇, 蚂蚁上树, 老鼠粉, 松鼠, 霉干菜,
    霉豆腐, 倒霉, 玻璃窗, 玻璃杯, 玻璃房, 落地玻璃, 塑料袋, 塑料杯, 塑料盒, 石头锅, 石头鱼, 饿坏了, 乐坏了, 累坏了,
    疙瘩汤, 面疙瘩, 成疙瘩, 成一疙瘩, 鸡皮疙瘩, 咸菜疙瘩,
    气坏了, 门钉, angel hair, stone baked, stone cold, glass of wine, glass of water, plastic bag, sick of, sick and tired,
    kind of, cold brew, no wonder, not only, fine dining, 架不住, 不亦乐乎, 不要太, 不愧是, 不一会, 不远, 不大, 不多,
    不小, 不到, 无糖, 不辣, 推荐菜, 服务员推荐, 好不好, 是不是, 有没有, 要不要, 花生的, 学生的, 卫生的, 先生的,
    女生的, 男生的, 陌生的, 野生的, 养生的, 发生的, 产生的, 天生的, 指甲盖, 虫草花, 冬虫, 昆虫宴, 一星期, 两星期,
    1星期, 再也不用, 特别来, 特别去, 不好意思, 麻烦, 哈喇子, 霉菜, 螺丝粉, 焗蜗牛, 蜘蛛蟹, 得不行, 到不行, 的不行,
    比一般, 一般的店, 一般都是, 不一般, 不一样, 不一定, 不只, 不止, 不光, 不然, 不论, 不断, 不由, 不住, 无骨, 无比,
    无论如何, 没多久, 没一会, 没几分钟, 别有, 差一点, 坑位, 半天假, 催眠, 臭干, 臭桂鱼, 慢用, 快慢]

# The characters that a Chinese negation reaches across. In 不油很好吃 it stops at 油.
between_negation: 是很太够算会怎么那这特别觉得感到有点什啥多任何一吃喝出过再也能敢想要大咋甚见发现显于像人让

# One of these words shows that a text touches on the category.
categories:
  idiom: [贵州, 贵阳, 贵妃, 贵宾, 贵店, 宝贵, 难能可贵, 内脏, 脏脏包, 处理得干净, 处理得很干净, 处理的很干净,
    处理干净, 洗得很干净, 洗的很干净, 吃干净, 吃得干干净净, 吃的干干净净, 吵着, 没座位, 没有座位, 有座位, 进步空间,
    提升空间, 提升的空间, 上菜场]
  food: [味道, 口味, 口感, 好吃, 难吃, 好喝, 难喝, 菜品, 菜量, 菜色, 食材, 分量, 份量, 新鲜, 入味, 美味, 咸, 甜, 辣,
    腻, 嫩, 脆, 腥, 锅底, 摆盘, 卖相, 招牌菜, 出品, tast*, flavo*, delicious, portion*, bland, salty, greasy, soggy,
    overcooked, undercooked, burnt, fresh, stale, juicy, tender, crispy, spicy, inedible, yummy, food was, food is,
    food, meal, dish*, 菜很, 菜都]
  service: [服务, 态度, 店员, 员工, 工作人员, 老板娘, 老板人, 老板很, 店长, 经理, 前台, 收银, 领班, 小妹, 小姐姐,
    阿姨, 热情, 招呼, 招待, 接待, 周到, 上菜, 出餐, 上得快, 上的快, 上得很, 上的很, 催, 排队, 等位, 等座, 排号, 叫号,
    取号, 拿号, 排了, 等了, 等很久, 停车, 车位, 没人理, service, staff, waiter*, waitress*, server*, cashier*,
    manager, host, hostess, bartender, barista, rude*, attentive, waited, waiting, queue*, parking, ignored, 服务员,
    小哥, 小伙, 大姐, 老板, 排个队, 排长队, 要等, 等待, 上齐]
  price: [合算, 划得来, 经济, 小贵, 菜价, 高价, 低价, 均价, 总价, 降价, 很值, 挺值, 值了, 这点钱, 省钱, 花钱, 多少钱,
    不要钱, 收钱, 消费, 餐位费, 茶位费, 服务费, 团了, 满减, 立减, 有活动, 做活动, 搞活动, 一折, 三折, 六折, 七折,
    价格, 价钱, 价位, 价廉, 性价比, 实惠, 划算, 便宜, 贵, 人均, 超值, 不值, 物有所值, 物超所值, 涨价, 定价, 标价,
    原价, 特价, 半价, 平价, 单价, 这个价, 团购, 团的, 优惠, 折扣, 打折, 折后, 五折, 八折, 九折, 代金券, 收费, 多收,
    账单, 消费不, 块钱, 免单, price*, pricing, pricey, overpriced, expensive, cheap*, affordable, value, cost*, bill,
    overcharg*, charged, discount*, bargain, rip off, money, voucher*, coupon*, fee, fees, 花了, 套餐价, 会员卡,
    活动价, 用券, 抵用券]
  environment: [环境, 装修, 装潢, 装饰, 布置, 氛围, 气氛, 格调, 情调, 灯光, 音乐, 店面不, 店面很, 店面小, 店面挺,
    店面比, 店不大, 店很小, 地方不大, 地方小, 地方很, 空间, 宽敞, 拥挤, 很挤, 太挤, 有点挤, 嘈杂, 吵, 安静, 干净,
    整洁, 卫生, 脏, 座位, 桌椅, 空调, 油烟, 厕所, 洗手间, 风景, 温馨, 古色古香, atmosphere, ambien*, decor*, interior,
    vibe*, music, noisy, noise, loud, quiet, cramped, spacious, clean, dirty, filthy, sticky, spotless, toilet*,
    restroom*, bathroom*, seating, lighting, cosy, cozy, view, air con*, 店面, 店内, 门面, 风格, 店里很, 店里挺,
    地方挺, 地方比较, 包间, 包厢, 卡座, 大厅, 明亮, 舒适, room]
  delivery: [外卖, 配送, 送餐, 骑手, 快递, 送达, 送到, 漏送, 少送, 包装, deliver*, driver*, rider*, courier*,
    packaging, takeaway, takeout]

# Headers of the column that holds a review's text, the likeliest first.
text_headers: [评价内容, 评论内容, 点评内容, 反馈内容, 评价, 评论, 点评, 反馈, 内容, 留言, 正文, 意见, review,
  review text, reviews, comment, comments, feedback, text, content, message, body]
