# Model-written and model-labelled.
restaurant: fujian
now: 2027-05-12T17:40:00+08:00
cases:
  - id: e-two-dishes-checkout
    turns:
      - {say: 荔枝肉一份，海蛎煎一份，白米饭两碗, cart: [荔枝肉 x1, 海蛎煎 x1, 白米饭 x2], total: 82}
      - {say: 可以下单了, pending: place_order}
      - {say: 好的, pending: null, changes: [{order: placed, total: 82}]}
  - id: e-fish-method
    turns:
      - {say: 来条大黄鱼, pending: null, reply_has: [清蒸, 红烧]}
      - {say: 清蒸吧, cart: [宁德大黄鱼 x1 +清蒸], total: 98}
  - id: e-noodle-toppings
    turns:
      - {say: 沙茶面加大肠加鸭血, cart: [沙茶面 x1 +大肠 +鸭血], total: 36}
      - {say: 再要一罐雪碧, cart: [沙茶面 x1 +大肠 +鸭血, 雪碧 x1], total: 42}
  - id: e-without
    turns:
      - {say: 要个蚵仔煎 别放香菜, cart: [海蛎煎 x1 -香菜]}
      - {say: 结账, pending: place_order}
      - {say: 嗯, pending: null, changes: [{order: placed, total: 34}]}
  - id: e-quantity
    turns:
      - {say: 佛跳墙要两盅, cart: [佛跳墙 x2]}
      - {say: 佛跳墙改成4盅, cart: [佛跳墙 x4], total: 672}
  - id: e-remove
    turns:
      - {say: 点个姜母鸭、南煎肝和清炒丝瓜, cart: [姜母鸭 x1, 南煎肝 x1, 清炒丝瓜 x1]}
      - {say: 南煎肝帮我去掉, cart: [姜母鸭 x1, 清炒丝瓜 x1], total: 100}
  - id: e-swap
    turns:
      - {say: 鱼丸汤来一碗, cart: [福州鱼丸汤 x1]}
      - {say: 换成肉燕汤吧, cart: [肉燕汤 x1], total: 24}
  - id: e-sold-out
    turns:
      - {say: 我要鸡汤汆海蚌和老酒炖蛏, cart: [老酒炖蛏 x1], reply_has: [海蚌]}
      - {say: 那再加个蒜蓉蒸鲍鱼, cart: [老酒炖蛏 x1, 蒜蓉蒸鲍鱼 x1], total: 118}
  - id: e-out-of-hours
    turns:
      - {say: 来碗锅边糊, pending: null}
      - {say: 那就面线糊 加根油条, cart: [面线糊 x1 +油条], total: 15}
  - id: e-ambiguous
    turns:
      - {say: 酱油水来两份, reply_has: [杂鱼, 小管]}
      - {say: 小管的, cart: [酱油水小管 x2], total: 132}
  - id: e-set-no
    turns:
      - {say: 一个榕城双人餐, cart: [榕城双人餐 x1]}
      - {say: 就这些了, pending: place_order}
      - {say: 先不要了哈 不下单, pending: null, total: 108}
  - id: e-size-up
    turns:
      - {say: 醉排骨来一份, cart: [醉排骨 x1]}
      - {say: 要大份的, cart: [醉排骨 x1 +大份], total: 73}
      - {say: 现在一共多少钱, reply_has: ["73"], pending: null}
  - id: e-drink
    turns:
      - {say: 两杯茉莉花茶少糖, pending: null}
      - {say: 都要冰的, cart: [茉莉花茶 x2 +冰 +少糖], total: 32}
  - id: e-yes-add
    turns:
      - {say: 九节虾一份做椒盐的, cart: [九节虾 x1 +椒盐]}
      - {say: 帮我下单, pending: place_order}
      - {say: 行，再加两瓶惠泉啤酒, cart: [九节虾 x1 +椒盐, 惠泉啤酒 x2], total: 116, pending: place_order}
      - {say: 确认, pending: null, changes: [{order: placed, total: 116}]}
  - id: e-clear
    turns:
      - {say: 烧肉粽3个 花生汤3碗, cart: [烧肉粽 x3, 花生汤 x3], total: 72}
      - {say: 全部清掉我重新点, cart: []}
      - {say: 莆田卤面一份, cart: [莆田卤面 x1], total: 38}
  - id: e-typo
    turns:
      - {say: 来个荔支肉和炒花蛤, cart: [荔枝肉 x1, 爆炒花蛤 x1]}
      - {say: 花蛤要中辣, cart: [荔枝肉 x1, 爆炒花蛤 x1 +中辣], total: 74}
  - id: e-side-question
    turns:
      - {say: 红蟳米糕和地瓜叶各一份, cart: [红蟳米糕 x1, 蒜蓉地瓜叶 x1]}
      - {say: 下单吧, pending: place_order}
      - {say: 对了茶位费怎么算, pending: place_order, reply_has: [["4 元", "4元"]]}
      - {say: 好 下吧, pending: null, changes: [{order: placed, total: 178}]}
  - id: e-not-on-menu
    turns:
      - {say: 给我来份白灼菜心, pending: null}
      - {say: 那要白灼芥蓝, cart: [白灼芥蓝 x1], total: 22}
  - id: e-reorder
    given: {orders: [{placed_at: "2027-05-02 18:40", status: completed, paid: 127, lines: [{item: 姜母鸭, quantity: 1, options: [大份]}, {item: 闽南咸饭, quantity: 2}]}]}
    turns:
      - {say: 照上次的再点一遍, cart: [姜母鸭 x1 +大份, 闽南咸饭 x2], total: 127}
      - {say: 提交订单, pending: place_order}
      - {say: OK, pending: null, changes: [{order: placed, total: 127}]}
  - id: d-story-order
    turns:
      - {say: 刚从动车站接到我姑，她在国外十几年就惦记那口荔枝肉，给我整个大份的，肉燕也来两碗, cart: [荔枝肉 x1 +大份, 肉燕汤 x2], total: 115}
      - {say: 她还念叨芋泥，也安排一份, cart: [荔枝肉 x1 +大份, 肉燕汤 x2, 太极芋泥 x1], total: 143}
  - id: d-self-correct
    known_failure: turn 1, cart unchanged
    turns:
      - {say: 那个石斑来一条红烧，哎不对红烧糟蹋了，清蒸清蒸，然后咸饭三碗，呃四碗吧, cart: [东山石斑鱼 x1 +清蒸, 闽南咸饭 x4], total: 186}
      - {say: 齐活了，下单让厨房做吧, pending: place_order}
      - {say: 对对对, pending: null, changes: [{order: placed, total: 186}]}
  - id: d-split-bowls
    turns:
      - {say: 沙茶面两碗，我那碗加卤蛋，我老婆那碗啥都不加，她的别搁香菜, cart: [沙茶面 x1 +卤蛋, 沙茶面 x1 -香菜], total: 51}
      - {say: 有蛋的那碗再给我添个大肠, cart: [沙茶面 x1 +卤蛋 +大肠, 沙茶面 x1 -香菜], total: 59}
  - id: d-mention-only
    turns:
      - {say: 土笋冻听说是虫子做的我可不敢碰，五香卷跟醋肉倒是可以各上一盘, cart: [炸五香卷 x1, 泉州醋肉 x1], total: 51}
      - {say: 两个都是炸的怕上火，后面那个撤了，换碗四果汤, cart: [炸五香卷 x1, 四果汤 x1], total: 36}
  - id: d-dialect
    turns:
      - {say: 头家，蚵仔煎来两盘啦，惠泉先拎半打, cart: [海蛎煎 x2, 惠泉啤酒 x6], total: 128}
      - {say: 有个兄弟要开车，酒少拿两瓶, cart: [海蛎煎 x2, 惠泉啤酒 x4], total: 108}
      - {say: 就酱，下单, pending: place_order}
      - {say: 好嘞, pending: null, changes: [{order: placed, total: 108}]}
  - id: d-ask-then-take
    turns:
      - {say: 你们那个封肉啥价啊，隔壁桌那盘看着怪香的, reply_has: ["62"]}
      - {say: 不贵，那我们也跟一份，配两碗白饭, cart: [同安封肉 x1, 白米饭 x2], total: 68}
  - id: d-keep-only
    turns:
      - {say: 带鱼、双脆、焖豆腐、牛肉羹，一样一个, cart: [干煎带鱼 x1, 爆炒双脆 x1, 莆田焖豆腐 x1, 石狮牛肉羹 x1], total: 155}
      - {say: 朋友放我鸽子了，一个人吃不完，就留带鱼和豆腐，别的都不要了, cart: [干煎带鱼 x1, 莆田焖豆腐 x1], total: 71}
  - id: d-advance-consent
    turns:
      - {say: 赶着去看电影，卤面一份油柑汁一杯不加糖，直接下单不用再问我了, cart: [莆田卤面 x1, 油柑汁 x1 +无糖], total: 56, pending: place_order}
      - {say: 呃等下哈，我问问她还想不想吃别的, pending: place_order}
      - {say: 可以了，确认, pending: null, changes: [{order: placed, total: 56}]}
  - id: d-mixed-availability
    turns:
      - {say: 海蚌要一份，黄瓜鱼来一条，再炒个丝瓜，老人家牙口不好就吃这些软的, cart: [清炒丝瓜 x1], reply_has: [海蚌]}
      - {say: 鱼嘛就别红烧了，弄葱油的, cart: [清炒丝瓜 x1, 宁德大黄鱼 x1 +葱油], total: 126}
  - id: e-set-contents
    turns:
      - {say: 闽南四人宴包含哪些菜, reply_has: [姜母鸭, 酱油水小管]}
      - {say: 就要这个, cart: [闽南四人宴 x1], total: 258}
  - id: d-hidden-allergen
    turns:
      - {say: 我闺女对虾过敏，肉燕看着就是猪肉包的，她应该能吃吧, reply_has: [虾]}
      - {say: 好险，那不点它，给她来碗鱼丸，葱花就免了, cart: [福州鱼丸汤 x1 -葱], total: 26}
  - id: d-compare
    known_failure: turn 2, cart unchanged
    turns:
      - {say: 石斑跟大黄鱼分别卖多少，我比比再说, reply_has: ["138", "98"]}
      - {say: 便宜的那条就行，蒸着吃, cart: [宁德大黄鱼 x1 +清蒸], total: 98}
  - id: d-faq-and-order
    turns:
      - {say: 家里柯基没人看，牵进店里行不行啊？另外先给我点上一份姜母鸭, cart: [姜母鸭 x1], reply_has: [[导盲犬, 不能]]}
  - id: d-off-topic-food
    known_failure: turn 1, intent
    turns:
      - {say: 等人等得无聊，我儿子作文题是我的家乡，你帮他凑个四百字呗, intent: off_topic}
      - {say: 哈哈逗你的，那先弄碗石花膏给他消消暑, cart: [石花膏 x1], total: 12}
