# Model-written and model-labelled.
restaurant: hainan
now: 2027-04-14T16:40:00+08:00
cases:
  - id: e-order-01
    turns:
      - {say: 一份原味椰子鸡，一个腊味煲仔饭, cart: [原味椰子鸡 x1, 腊味煲仔饭 x1], pending: null}
      - {say: 下单吧, cart: [原味椰子鸡 x1, 腊味煲仔饭 x1], pending: place_order}
      - {say: 好, cart: [], pending: null, changes: [{order: placed}]}
  - id: e-order-02
    turns:
      - {say: 竹荪椰子鸡要整只的, cart: [竹荪椰子鸡 x1 +整只], pending: null}
      - {say: 加个娃娃菜和玉米, cart: [竹荪椰子鸡 x1 +整只, 娃娃菜 x1, 甜玉米 x1], pending: null}
  - id: e-order-03
    turns:
      - {say: 来个椰子鸡, cart: [], pending: null}
      - {say: 百香果的, cart: [百香果椰子鸡 x1], pending: null}
  - id: e-order-04
    turns:
      - {say: 两杯兴隆咖啡, cart: [], pending: null}
      - {say: 热的, cart: [兴隆咖啡 x2 +热], pending: null}
  - id: e-order-05
    turns:
      - {say: 抱罗粉加卤蛋不要葱, cart: [抱罗粉 x1 +卤蛋 -葱], pending: null}
      - {say: 结账, cart: [抱罗粉 x1 +卤蛋 -葱], pending: place_order}
      - {say: 等一下先不要, cart: [抱罗粉 x1 +卤蛋 -葱], pending: null}
  - id: e-order-06
    turns:
      - {say: 清补凉3碗, cart: [椰奶清补凉 x3], pending: null}
      - {say: 改成2碗, cart: [椰奶清补凉 x2], pending: null}
  - id: e-order-07
    turns:
      - {say: 我要和乐蟹, cart: [], pending: null, reply_has: [和乐蟹]}
      - {say: 那就加积鸭吧, cart: [加积鸭 x1], pending: null}
  - id: e-order-08
    turns:
      - {say: 虾滑 肥牛 西洋菜, cart: [鲜虾滑 x1, 雪花肥牛 x1, 西洋菜 x1], pending: null}
      - {say: 肥牛不要了, cart: [鲜虾滑 x1, 西洋菜 x1], pending: null}
  - id: e-order-09
    turns:
      - {say: 点个双人套餐, cart: [椰林双人餐 x1], pending: null}
      - {say: 就这些, cart: [椰林双人餐 x1], pending: place_order}
      - {say: 👌, cart: [], pending: null, changes: [{order: placed}]}
  - id: e-order-10
    turns:
      - {say: 老盐柠檬水少冰谢谢, cart: [老盐柠檬水 x1 +少冰], pending: null}
      - {say: 再来一杯一样的, cart: [老盐柠檬水 x2 +少冰], pending: null}
  - id: e-order-11
    turns:
      - {say: 给我上份白切鸡配两碗鸡油饭, cart: [白切文昌鸡 x1, 鸡油饭 x2], pending: null}
      - {say: 现在一共多少钱, cart: [白切文昌鸡 x1, 鸡油饭 x2], pending: null, reply_has: ["78"]}
  - id: e-order-12
    turns:
      - {say: 粽子两个打包, cart: [定安黑猪粽 x2], pending: null}
      - {say: 换成炸虾饼吧，也是两个, cart: [炸虾饼 x2], pending: null}
  - id: d-order-01
    known_failure: turn 1, wrong cart
    turns:
      - {say: 刚下飞机饿得不行，先整一锅原味的椰子鸡，鸡要一整只，煲仔饭要腊味那个, cart: [原味椰子鸡 x1 +整只, 腊味煲仔饭 x1], pending: null}
      - {say: 好像吃不完，鸡还是半只算了, cart: [原味椰子鸡 x1 +半只, 腊味煲仔饭 x1], pending: null}
      - {say: 行了让厨房做吧，下单, cart: [原味椰子鸡 x1 +半只, 腊味煲仔饭 x1], pending: place_order}
      - {say: 嗯嗯, cart: [], pending: null, changes: [{order: placed}]}
  - id: d-order-02
    known_failure: turn 2, wrong cart
    turns:
      - {say: 腌粉三碗，其中一碗别搁香菜，我闺女不吃, cart: [海南腌粉 x2, 海南腌粉 x1 -香菜], pending: null}
      - {say: 她那碗再加个卤蛋, cart: [海南腌粉 x2, 海南腌粉 x1 +卤蛋 -香菜], pending: null}
  - id: d-order-03
    turns:
      - {say: 椰青来四个，哦不对有个人不喝，三个, cart: [鲜椰青 x3], pending: null}
      - {say: 他又说要喝了，补一个, cart: [鲜椰青 x4], pending: null}
  - id: d-order-04
    known_failure: turn 2, cart unchanged
    turns:
      - {say: 涮的就山药马蹄腐皮各一份, cart: [铁棍山药 x1, 珍珠马蹄 x1, 炸腐皮 x1], pending: null}
      - {say: 除了山药其他两样都来双份, cart: [铁棍山药 x1, 珍珠马蹄 x2, 炸腐皮 x2], pending: null}
  - id: d-order-05
    turns:
      - {say: 唔该，要两份煲仔饭同一碟四角豆, cart: [蒜蓉四角豆 x1], pending: null}
      - {say: 黄鳝嘅, cart: [蒜蓉四角豆 x1, 黄鳝煲仔饭 x2], pending: null}
      - {say: 埋单, cart: [蒜蓉四角豆 x1, 黄鳝煲仔饭 x2], pending: place_order}
  - id: d-order-06
    turns:
      - {say: 隔壁桌那个糟粕醋闻着好香，我们也搞一个，微辣就行, cart: [糟粕醋海鲜锅 x1 +微辣], pending: null}
      - {say: 里头的香菜帮忙去掉哈, cart: [糟粕醋海鲜锅 x1 +微辣 -香菜], pending: null}
  - id: d-order-07
    turns:
      - {say: 东山羊咋卖的, cart: [], pending: null, reply_has: ["88"]}
      - {say: 还行，那来一份尝尝，顺便两瓶力加, cart: [红焖东山羊 x1, 力加啤酒 x2], pending: null}
      - {say: 忘了要开车，酒撤了换两杯鹧鸪茶, cart: [红焖东山羊 x1, 鹧鸪茶 x2], pending: null}
  - id: d-order-08
    turns:
      - {say: 惦记你家辣汤饭好久了，来一碗，外加一份五脚猪, cart: [香煎五脚猪 x1], pending: null}
      - {say: 没有饭那就嗦碗抱罗粉好了, cart: [香煎五脚猪 x1, 抱罗粉 x1], pending: null}
  - id: d-order-09
    known_failure: turn 1, wrong cart
    turns:
      - {say: 百香果那个锅底一份，牛肉丸一份，可以下单了, cart: [百香果椰子鸡 x1, 手打牛肉丸 x1], pending: place_order}
      - {say: 可以，不过丸子给我换成墨鱼的, cart: [百香果椰子鸡 x1, 墨鱼丸 x1], pending: place_order}
      - {say: 对, cart: [], pending: null, changes: [{order: placed}]}
  - id: d-order-10
    turns:
      - {say: 我们五个人，鸡油饭一人一碗，菜要个斋菜煲, cart: [鸡油饭 x5, 斋菜煲 x1], pending: null}
      - {say: 有俩在减肥，饭减两碗, cart: [鸡油饭 x3, 斋菜煲 x1], pending: null}
  - id: d-order-11
    turns:
      - {say: 黄皮水两杯，一杯去冰一杯照常, cart: [老盐黄皮水 x1 +去冰, 老盐黄皮水 x1 +正常冰], pending: null}
      - {say: 有冰的那杯不用做了, cart: [老盐黄皮水 x1 +去冰], pending: null}
  - id: d-order-12
    turns:
      - {say: 朋友说你们椰子冻绝了，上回来没吃着, cart: [], pending: null}
      - {say: 今天必须安排上，俩, cart: [椰子冻 x2], pending: null}
  - id: d-order-13
    known_failure: turn 2, wrong cart
    turns:
      - {say: 想吃个猪肚鸡火锅，有的话来一锅, cart: [], pending: null}
      - {say: 好吧，那带竹荪的那锅吧, cart: [竹荪椰子鸡 x1], pending: null}
  - id: d-order-14
    turns:
      - {say: 酸粉一碗辣椒往重辣放，海螺牛肉干都加上, cart: [陵水酸粉 x1 +重辣 +海螺 +牛肉干], pending: null}
      - {say: 牛肉干就免了，塞牙, cart: [陵水酸粉 x1 +重辣 +海螺], pending: null}
  - id: d-order-15
    turns:
      - {say: 四人套餐给安排一个，另外单点一份蒸鱼, cart: [海岛四人餐 x1, 黄灯笼蒸鱼 x1], pending: null}
      - {say: 齐活，结账吧, cart: [海岛四人餐 x1, 黄灯笼蒸鱼 x1], pending: place_order}
      - {say: 对了你们这车能免费停几个钟, cart: [海岛四人餐 x1, 黄灯笼蒸鱼 x1], pending: place_order, reply_has: ["3"]}
      - {say: 那没问题，确认, cart: [], pending: null, changes: [{order: placed}]}
  - id: d-order-16
    turns:
      - {say: 斑斓糕跟芒果肠粉都想吃，都给我加上, cart: [斑斓糕 x1, 芒果肠粉 x1], pending: null}
      - {say: 呃刚才点的全清掉，我重新来, cart: [], pending: null}
      - {say: 只要一碗鸡屎藤, cart: [鸡屎藤糖水 x1], pending: null}
  - id: d-order-17
    turns:
      - {say: 困死了，咖啡来杯冰的，再搭个虾饼垫垫肚子, cart: [兴隆咖啡 x1 +冰, 炸虾饼 x1], pending: null}
      - {say: 胃有点凉，喝的还是做成热的吧, cart: [兴隆咖啡 x1 +热, 炸虾饼 x1], pending: null}
  - id: d-order-18
    turns:
      - {say: 嗯那个就是地瓜叶来一盘然后那个鸭子也来一盘然后没了, cart: [虾酱地瓜叶 x1, 加积鸭 x1]}
      - {say: 帮我提交订单, cart: [虾酱地瓜叶 x1, 加积鸭 x1], pending: place_order}
      - {say: 我再问下我老婆哈, cart: [虾酱地瓜叶 x1, 加积鸭 x1], pending: place_order}
      - {say: 她说可以，确认, cart: [], pending: null, changes: [{order: placed}]}
  - id: d-order-19
    given: {orders: [{placed_at: "2027-04-14 12:10", status: completed, paid: 172, lines: [{item: 原味椰子鸡, quantity: 1, options: [半只]}, {item: 腊味煲仔饭, quantity: 1}, {item: 椰奶清补凉, quantity: 2}]}]}
    turns:
      - {say: 照我上回吃的原样来一遍, cart: [原味椰子鸡 x1, 腊味煲仔饭 x1, 椰奶清补凉 x2], pending: null}
      - {say: 今天不想吃甜的，清补凉拿掉, cart: [原味椰子鸡 x1, 腊味煲仔饭 x1], pending: null}
  - id: d-order-20
    given: {sold_out: [鲜虾滑]}
    turns:
      - {say: 锅里想再下点东西，虾滑两份娃娃菜一份, cart: [娃娃菜 x1], pending: null, reply_has: [虾滑]}
      - {say: 卖完了啊，那用肥牛顶上，一份就够, cart: [娃娃菜 x1, 雪花肥牛 x1], pending: null}
  - id: d-order-21
    turns:
      - {say: 原味椰子机一锅，西洋菜一份，直接下单不用问我, cart: [原味椰子鸡 x1, 西洋菜 x1], pending: place_order}
      - {say: 哎别别别，还有人没到, cart: [原味椰子鸡 x1, 西洋菜 x1], pending: null}
  - id: d-order-22
    turns:
      - {say: 小孩吵着要啃玉米，给他来两份，大人要个文昌鸡白切的, cart: [甜玉米 x2, 白切文昌鸡 x1], pending: null}
      - {say: 鸡上面不撒香菜啊，玉米留一份就好, cart: [甜玉米 x1, 白切文昌鸡 x1 -香菜], pending: null}
  - id: d-order-23
    turns:
      - {say: 那个老盐的饮料给我们拿三杯, cart: [], pending: null}
      - {say: 柠檬那款, cart: [老盐柠檬水 x3], pending: null}
      - {say: 三杯都别放冰，嗓子疼, cart: [老盐柠檬水 x3 +去冰], pending: null}
  - id: e-dish-02
    turns:
      - {say: 清补凉里有花生吗, cart: [], pending: null, reply_has: [花生]}
  - id: e-dish-05
    turns:
      - {say: 椰子冻多少钱, cart: [], pending: null, reply_has: ["28"]}
      - {say: 来一个, cart: [椰子冻 x1], pending: null}
  - id: d-dish-03
    turns:
      - {say: 那个148的双人餐都包含些啥呀，不知道划不划算, cart: [], pending: null, reply_has: [原味椰子鸡, 腊味煲仔饭]}
      - {say: 看着挺好，就它了, cart: [椰林双人餐 x1], pending: null}
  - id: d-dish-06
    known_failure: turn 1, reply
    turns:
      - {say: 竹荪的跟百香果的分别什么价，先问问, cart: [], pending: null, reply_has: ["118", "108"]}
      - {say: 便宜的那个来一锅, cart: [百香果椰子鸡 x1], pending: null}
  - id: d-dish-08
    turns:
      - {say: 先说一声我花生过敏挺严重的, cart: [], pending: null}
      - {say: 抱罗粉把花生去掉给我来一碗, cart: [抱罗粉 x1 -花生], pending: null, reply_has: [花生]}
