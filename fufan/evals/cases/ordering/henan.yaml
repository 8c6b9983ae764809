# Model-written and model-labelled.
restaurant: henan
now: 2027-04-14T12:10:00+08:00
cases:
  - id: e-order-01
    turns:
      - {say: 羊肉烩面一碗 大碗的, cart: [羊肉烩面 x1 +大碗]}
  - id: e-order-02
    turns:
      - {say: 要个两掺，再要一份油馍头, cart: [两掺 x1, 油馍头 x1]}
  - id: e-order-03
    turns:
      - {say: 牛肉水煎包来6个, cart: [牛肉水煎包 x6]}
      - {say: 再来杯豆浆, cart: [牛肉水煎包 x6, 豆浆 x1]}
  - id: e-order-04
    turns:
      - {say: 牛肉烩面不放香菜, cart: [牛肉烩面 x1 -香菜]}
  - id: e-order-05
    turns:
      - {say: 来碗豆腐脑}
      - {say: 咸的, cart: [豆腐脑 x1 +咸]}
  - id: e-order-06
    turns:
      - {say: 两碗胡辣汤}
      - {say: 逍遥镇的, cart: [逍遥镇胡辣汤 x2]}
  - id: e-order-07
    turns:
      - {say: 我要炝锅面加煎蛋, cart: [炝锅面 x1 +煎蛋]}
      - {say: 下单吧, pending: place_order}
      - {say: 好, pending: null, changes: [{order: placed}]}
  - id: e-order-08
    turns:
      - {say: 冰啤酒三瓶 花生米一盘, cart: [金星啤酒 x3 +冰, 油炸花生米 x1]}
  - id: e-order-09
    turns:
      - {say: 黄焖鸡配米，中辣, cart: [黄焖鸡 x1 +配米 +中辣]}
  - id: e-order-10
    turns:
      - {say: 点个双人餐, cart: [双人烩面套餐 x1]}
  - id: e-order-11
    turns:
      - {say: 给我来俩糖糕一个菜角, cart: [糖糕 x2, 菜角 x1]}
      - {say: 菜角不要了, cart: [糖糕 x2]}
  - id: e-order-12
    turns:
      - {say: 一笼灌汤包谢谢, cart: [开封灌汤包 x1]}
      - {say: 改成两笼, cart: [开封灌汤包 x2]}
  - id: e-order-13
    turns:
      - {say: 浆面条有的话来一碗, cart: [浆面条 x1]}
      - {say: 换大碗, cart: [浆面条 x1 +大碗]}
  - id: e-order-14
    turns:
      - {say: 羊杂汤微辣+烧饼2个, cart: [羊杂汤 x1 +微辣, 高炉烧饼 x2]}
  - id: e-order-15
    turns:
      - {say: 想吃三鲜会面，来一份, cart: [三鲜烩面 x1]}
  - id: e-order-16
    turns:
      - {say: 帮我点份红焖羊排}
      - {say: 那就孜然羊肉吧, cart: [孜然羊肉 x1]}
  - id: e-order-17
    turns:
      - {say: 卤面和酸梅汤各一份, cart: [蒸卤面 x1, 酸梅汤 x1]}
      - {say: 酸梅汤要冰的, cart: [蒸卤面 x1, 酸梅汤 x1 +冰]}
  - id: e-order-18
    turns:
      - {say: 八宝粥x2 茶叶蛋x3, cart: [八宝粥 x2, 茶叶蛋 x3]}
      - {say: 清空购物车, cart: []}
  - id: e-order-19
    turns:
      - {say: 上一只道口烧鸡, cart: [道口烧鸡 x1]}
      - {say: 炒凉粉也要, cart: [道口烧鸡 x1, 炒凉粉 x1]}
  - id: e-talk-03
    turns:
      - {say: 饸饹面一份, cart: [郏县饸饹面 x1]}
      - {say: 你家小酥肉好吃不}
  - id: d-order-01
    turns:
      - {say: 刚下夜班饿得前心贴后背，赶紧给弄碗羊肉烩面，大碗，肉也给我加一份, cart: [羊肉烩面 x1 +大碗 +加肉]}
  - id: d-order-02
    turns:
      - {say: 老板，俺仨一人一碗两掺，油馍头要两份就中, cart: [两掺 x3, 油馍头 x2]}
  - id: d-order-03
    turns:
      - {say: 牛肉烩面三碗，其中一碗是给小孩的别搁葱，另外两碗中辣, cart: [牛肉烩面 x1 -葱, 牛肉烩面 x2 +中辣]}
  - id: d-order-04
    turns:
      - {say: 嗯那个韭菜的水煎包拿四个，不对不对，五个吧, cart: [韭菜水煎包 x5]}
  - id: d-order-05
    turns:
      - {say: 先记上两碗羊肉烩面, cart: [羊肉烩面 x2]}
      - {say: 我对象说他那碗得要大的，我的不动, cart: [羊肉烩面 x1, 羊肉烩面 x1 +大碗]}
  - id: d-order-06
    turns:
      - {say: 逍遥镇跟北舞渡的我都想尝尝，一样来一小碗, cart: [逍遥镇胡辣汤 x1, 北舞渡胡辣汤 x1]}
  - id: d-order-07
    turns:
      - {say: 炝锅面一碗，汽水一瓶, cart: [炝锅面 x1, 橘子汽水 x1]}
      - {say: 面给我换成饸饹吧，突然想吃那一口了, cart: [郏县饸饹面 x1, 橘子汽水 x1]}
  - id: d-order-08
    turns:
      - {say: 豆腐脑盛三碗，我妈喝甜的，我跟我爸喝咸的, cart: [豆腐脑 x1 +甜, 豆腐脑 x2 +咸]}
  - id: d-order-09
    turns:
      - {say: 切盘酱牛肉，开四瓶金星, cart: [五香酱牛肉 x1, 金星啤酒 x4]}
      - {say: 老张开车来的喝不成，酒减一瓶, cart: [五香酱牛肉 x1, 金星啤酒 x3]}
  - id: d-order-10
    turns:
      - {say: 蒸菜拼盘咋卖的, reply_has: ["16"]}
      - {say: 不贵，整一个, cart: [蒸菜拼盘 x1]}
  - id: d-order-11
    turns:
      - {say: 芫荽我是一点都吃不了，羊杂汤里千万别放，给我来个大碗的, cart: [羊杂汤 x1 +大碗 -香菜]}
  - id: d-order-12
    known_failure: turn 1, wrong cart
    turns:
      - {say: 本来想吃卤面的，天有点凉还是喝丸子汤吧，配个烧饼, cart: [丸子汤 x1, 高炉烧饼 x1]}
  - id: d-order-13
    turns:
      - {say: 烩面来两碗，外带一个拌黄瓜, cart: [荆芥拌黄瓜 x1]}
      - {say: 都要牛肉的, cart: [荆芥拌黄瓜 x1, 牛肉烩面 x2]}
  - id: d-order-14
    turns:
      - {say: 记一下哈：灌汤包1 豆沫2 葱油饼1 糖糕4, cart: [开封灌汤包 x1, 豆沫 x2, 葱油饼 x1, 糖糕 x4]}
      - {say: 除了灌汤包，别的全撤了, cart: [开封灌汤包 x1]}
  - id: d-order-15
    turns:
      - {say: 来份特辣的炒凉粉, cart: [炒凉粉 x1 +特辣]}
      - {say: 想了想胃受不了，降到微辣吧, cart: [炒凉粉 x1 +微辣]}
  - id: d-order-16
    turns:
      - {say: 羊肉烩面加肉加煎蛋, cart: [羊肉烩面 x1 +加肉 +煎蛋]}
      - {say: 蛋就免了，肉留着, cart: [羊肉烩面 x1 +加肉]}
  - id: d-order-17
    turns:
      - {say: 大烩菜给我打一份}
      - {say: 就着馍吃吧，配馍, cart: [河南大烩菜 x1 +配馍]}
  - id: d-order-18
    turns:
      - {say: 能不能麻烦给我下碗素烩面，香菇挑出去别放, cart: [菌菇素烩面 x1 -香菇]}
  - id: d-order-19
    turns:
      - {say: 我来个大碗牛肉烩面，中辣, cart: [牛肉烩面 x1 +大碗 +中辣]}
      - {say: 同事到了，照这个给他也来一碗, cart: [牛肉烩面 x2 +大碗 +中辣]}
  - id: d-order-20
    turns:
      - {say: 水煎包肉的八个韭菜的四个，带回去给宿舍分, cart: [牛肉水煎包 x8, 韭菜水煎包 x4]}
  - id: d-order-21
    turns:
      - {say: 要个老乡早餐，另外单加一个鸡蛋灌饼, cart: [鸡蛋灌饼 x1]}
  - id: d-order-22
    turns:
      - {say: 孩子闹着非吃红薯泥不可，给他点上吧，我自己喝碗浆面条, cart: [炒红薯泥 x1, 浆面条 x1]}
  - id: d-order-23
    turns:
      - {say: 变蛋、面筋、花生米，这仨凉菜先上着, cart: [姜汁变蛋 x1, 麻酱面筋 x1, 油炸花生米 x1]}
      - {say: 中间那个划掉, cart: [姜汁变蛋 x1, 油炸花生米 x1]}
  - id: d-order-24
    turns:
      - {say: 汽水拿五瓶，三瓶冰的，剩下的常温, cart: [橘子汽水 x3 +冰, 橘子汽水 x2]}
  - id: d-order-25
    turns:
      - {say: 小酥肉来一个, cart: [扣碗小酥肉 x1]}
      - {say: 六个人怕不够叨，给升成大份, cart: [扣碗小酥肉 x1 +大份]}
      - {say: 妥了，结账, pending: place_order}
  - id: d-order-26
    turns:
      - {say: 有热干面没，有就来一碗}
      - {say: 没有啊，那捞面吧，蒜别放，下午还得见客户, cart: [番茄鸡蛋捞面 x1 -蒜]}
  - id: d-order-27
    turns:
      - {say: 茶叶蛋两个豆浆两杯, cart: [茶叶蛋 x2, 豆浆 x2]}
      - {say: 每样再添一个, cart: [茶叶蛋 x3, 豆浆 x3]}
  - id: d-order-28
    turns:
      - {say: 烧鸡就不要了上回没吃完，这回只要孜然羊肉，小份微辣, cart: [孜然羊肉 x1 +微辣]}
  - id: d-order-29
    turns:
      - {say: 我们一共四个人，两个吃羊肉烩面，一个吃炝锅面，还有一个不饿光喝杯酸梅汤, cart: [羊肉烩面 x2, 炝锅面 x1, 酸梅汤 x1]}
  - id: d-order-30
    turns:
      - {say: 菜角拿仨, cart: [菜角 x3]}
      - {say: 就这些, pending: place_order}
      - {say: 中，不过再捎上一碗八宝粥, cart: [菜角 x3, 八宝粥 x1], pending: place_order}
  - id: d-order-31
    turns:
      - {say: 三鲜的烩面要一碗，海参鱿鱼啥的都照常，就是香菜不要, cart: [三鲜烩面 x1 -香菜]}
  - id: d-order-32
    turns:
      - {say: 外地朋友头一回来河南，鲤鱼焙面必须安排上，杏仁茶也给俺俩一人一碗, cart: [鲤鱼焙面 x1, 杏仁茶 x2]}
  - id: d-order-33
    turns:
      - {say: 来十个牛肉煎包, cart: [牛肉水煎包 x10]}
      - {say: 点多了吃不完，留一半就行, cart: [牛肉水煎包 x5]}
  - id: d-order-34
    turns:
      - {say: 北舞渡大碗一个，葱油饼一张，对了恁这儿车停哪, cart: [北舞渡胡辣汤 x1 +大碗, 葱油饼 x1], reply_has: [后院]}
  - id: d-order-35
    turns:
      - {say: 一碗牛肉烩面一碗炝锅面, cart: [牛肉烩面 x1, 炝锅面 x1]}
      - {say: 两碗都卧个荷包蛋, cart: [牛肉烩面 x1 +煎蛋, 炝锅面 x1 +煎蛋]}
  - id: d-order-36
    turns:
      - {say: 我花生过敏，不过浆面条是给我姐点的，来一碗, cart: [浆面条 x1], reply_has: [花生]}
  - id: d-order-37
    turns:
      - {say: 羊排跟烧鸡都给我上，今天发工资了, cart: [道口烧鸡 x1]}
  - id: d-order-38
    known_failure: turn 1, cart unchanged
    turns:
      - {say: 饸饹面要大碗 辣椒少来点微辣就行 再加份豆腐皮, cart: [郏县饸饹面 x1 +大碗 +微辣 +豆腐皮]}
  - id: d-order-39
    turns:
      - {say: 给我盛碗豆沫, cart: [豆沫 x1]}
      - {say: 哎呀打错字了，我想说的是豆浆, cart: [豆浆 x1]}
  - id: d-order-40
    turns:
      - {say: 两份黄焖鸡，一份配米不要青椒，一份配馍要特辣, cart: [黄焖鸡 x1 +配米 -青椒, 黄焖鸡 x1 +配馍 +特辣]}
  - id: d-order-41
    turns:
      - {say: 糖糕俩，两掺一碗, cart: [糖糕 x2, 两掺 x1]}
      - {say: 糖糕去了吧医生不让吃甜的, cart: [两掺 x1]}
      - {say: 算了管他呢，还给我加回来，还是俩, cart: [两掺 x1, 糖糕 x2]}
  - id: d-order-42
    turns:
      - {say: 丸子汤不要香菜哈，一碗, cart: [丸子汤 x1 -香菜]}
      - {say: 香菜还是放上吧，不放没味儿, cart: [丸子汤 x1]}
  - id: d-order-43
    turns:
      - {say: 看邻桌吃的灌汤包怪香嘞，俺也要两笼, cart: [开封灌汤包 x2]}
  - id: d-order-44
    turns:
      - {say: 双人餐整一套, cart: [双人烩面套餐 x1]}
      - {say: 朋友放我鸽子了，套餐退掉，单点个小碗羊肉烩面得了, cart: [羊肉烩面 x1]}
  - id: d-order-45
    turns:
      - {say: 啤酒先提半打，要冰镇的，下酒就油炸花生吧, cart: [金星啤酒 x6 +冰, 油炸花生米 x1]}
  - id: d-order-46
    turns:
      - {say: 卤面大碗俩小碗仨，工地上等着吃, cart: [蒸卤面 x2 +大碗, 蒸卤面 x3]}
  - id: d-order-47
    turns:
      - {say: 烧饼两个，羊杂汤一碗, cart: [高炉烧饼 x2, 羊杂汤 x1]}
      - {say: 烧饼不是再加啊，是总共要三个, cart: [高炉烧饼 x3, 羊杂汤 x1]}
  - id: d-order-48
    turns:
      - {say: 鸡蛋灌饼给摊一个呗，生菜跟葱花都不要, cart: [鸡蛋灌饼 x1 -生菜 -葱]}
  - id: d-order-49
    turns:
      - {say: 要荆芥黄瓜和大份酱牛肉, cart: [荆芥拌黄瓜 x1, 五香酱牛肉 x1 +大份]}
      - {say: 前头点的都不算，重来，就要一碗逍遥镇一份油馍头, cart: [逍遥镇胡辣汤 x1, 油馍头 x1]}
  - id: d-talk-03
    turns:
      - {say: 炝锅面给做一碗, cart: [炝锅面 x1]}
      - {say: 我同事昨天在你们这一口气吃了三碗羊肉烩面，真能吃}
  - id: d-talk-07
    turns:
      - {say: 小碗牛肉烩面走一个, cart: [牛肉烩面 x1]}
      - {say: 先别改啊，我就打听下换大碗得多掏几块}
  - id: d-talk-09
    turns:
      - {say: 豆浆打一杯, cart: [豆浆 x1]}
      - {say: 烧鸡等我媳妇来了问问她再说，现在先不点}
