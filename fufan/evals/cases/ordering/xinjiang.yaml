# Model-written and model-labelled.
restaurant: xinjiang
now: 2027-04-14T17:00:00+08:00
cases:
  - id: e-order-01
    turns:
      - {say: 来个大盘鸡, cart: [大盘鸡 x1]}
      - {say: 下单吧, total: 78, pending: place_order}
      - {say: 好, pending: null, changes: [{order: placed, total: 78}], cart: []}
  - id: e-order-02
    turns:
      - {say: 羊肉串十串, cart: [羊肉串 x10]}
      - {say: 再要两瓶乌苏, cart: [羊肉串 x10, 乌苏啤酒 x2]}
  - id: e-order-03
    turns:
      - {say: 一碗奶茶}
      - {say: 咸的, cart: [奶茶 x1 +咸]}
  - id: e-order-04
    turns:
      - {say: 过油肉拌面加面, cart: [过油肉拌面 x1 +加面]}
      - {say: 结账, total: 33, pending: place_order}
      - {say: 嗯, pending: null, changes: [{order: placed, total: 33}], cart: []}
  - id: e-order-05
    turns:
      - {say: 烤包子4个 酸奶1个, cart: [烤包子 x4, 手工酸奶 x1]}
      - {say: 酸奶不要了, cart: [烤包子 x4]}
  - id: e-order-06
    turns:
      - {say: 要两份拌面}
      - {say: 韭菜肉的, cart: [韭菜肉拌面 x2]}
  - id: e-order-07
    turns:
      - {say: 炒米粉微辣不要芹菜, cart: [炒米粉 x1 +微辣 -芹菜]}
  - id: e-order-08
    turns:
      - {say: 来份馕坑肉}
      - {say: 那就烤羊排吧, cart: [烤羊排 x1]}
  - id: e-order-09
    turns:
      - {say: 我要丝路双人餐, cart: [丝路双人餐 x1]}
      - {say: 就这些, total: 118, pending: place_order}
      - {say: 先不了, pending: null}
  - id: e-order-10
    turns:
      - {say: 红柳烤肉3串, cart: [红柳烤肉 x3]}
      - {say: 改成5串, cart: [红柳烤肉 x5]}
  - id: e-order-11
    turns:
      - {say: 手抓饭一份，丸子汤一份, cart: [羊肉抓饭 x1, 丸子汤 x1]}
      - {say: 一共多少钱, reply_has: ["64"]}
  - id: e-order-12
    turns:
      - {say: 椒麻鸡和两碗米饭, cart: [椒麻鸡 x1, 米饭 x2]}
      - {say: 清空重新点, cart: []}
  - id: e-order-13
    turns:
      - {say: 丁丁炒面来一分, cart: [丁丁炒面 x1]}
      - {say: 帮我下单, total: 28, pending: place_order}
      - {say: 好的再加杯石榴汁, cart: [丁丁炒面 x1, 石榴汁 x1], total: 46, pending: place_order}
      - {say: 确认, pending: null, changes: [{order: placed, total: 46}], cart: []}
  - id: e-order-14
    turns:
      - {say: 点个孜然羊肉, cart: [孜然羊肉 x1]}
      - {say: 换成馕包肉, cart: [馕包肉 x1]}
  - id: e-dish-15
    turns:
      - {say: 烤羊排多少钱, reply_has: ["98"]}
      - {say: 来一份, cart: [烤羊排 x1]}
  - id: e-dish-18
    turns:
      - {say: 我对核桃过敏}
      - {say: 来份切糕, cart: [切糕 x1], reply_has: [核桃]}
  - id: e-past-32
    given: {orders: [{placed_at: "2027-04-14 12:20", status: completed, paid: 114, lines: [{item: 大盘鸡, quantity: 1, options: [微辣]}, {item: 烤包子, quantity: 4}, {item: 手工酸奶, quantity: 1}]}]}
    turns:
      - {say: 照上次的再来一单, cart: [大盘鸡 x1 +微辣, 烤包子 x4, 手工酸奶 x1]}
  - id: d-order-01
    turns:
      - {say: 刚从伊犁玩回来馋得不行，大盘鸡整个大盘的，再下两份皮带面, cart: [大盘鸡 x1 +大盘, 皮带面 x2]}
      - {say: 齐活，下单, total: 120, pending: place_order}
      - {say: 妥, pending: null, changes: [{order: placed, total: 120}], cart: []}
  - id: d-order-02
    turns:
      - {say: 羊肉串二十，哎算了吃不完，十五吧, cart: [羊肉串 x15]}
      - {say: 腰子也烤俩, cart: [羊肉串 x15, 烤羊腰 x2]}
  - id: d-order-03
    turns:
      - {say: 两份炒米粉，我的爆辣，闺蜜那份微辣别放芹菜, cart: [炒米粉 x1 +爆辣, 炒米粉 x1 +微辣 -芹菜]}
  - id: d-order-04
    turns:
      - {say: 老板，过油肉拌一个，皮芽子也就是洋葱不要放, cart: [过油肉拌面 x1 -洋葱]}
  - id: d-order-05
    turns:
      - {say: 我们仨一人一个缸子肉, cart: [缸子肉 x3]}
      - {say: 有个人不来了，减一份, cart: [缸子肉 x2]}
  - id: d-order-06
    turns:
      - {say: 馕坑肉有的话来一份，另外红柳的来六串, cart: [红柳烤肉 x6]}
  - id: d-order-07
    turns:
      - {say: 奶茶两碗，还要个芝麻馕泡着吃, cart: [芝麻馕 x1]}
      - {say: 一甜一咸, cart: [芝麻馕 x1, 奶茶 x1 +甜, 奶茶 x1 +咸]}
  - id: d-order-08
    turns:
      - {say: 上回朋友说你家羊蹄绝了}
      - {say: 那必须整一份尝尝, cart: [胡辣羊蹄 x1]}
  - id: d-order-09
    turns:
      - {say: 给我来个大盘鱼}
      - {say: 没有啊，那狗鱼烤一条, cart: [烤狗鱼 x1]}
  - id: d-order-10
    known_failure: turn 1, cart unchanged
    turns:
      - {say: 夺命大乌苏先上半打, cart: [乌苏啤酒 x6]}
      - {say: 忘了还得开车，全换卡瓦斯, cart: [卡瓦斯 x6]}
  - id: d-order-11
    turns:
      - {say: 椒麻鸡皮辣红拍黄瓜各一, cart: [椒麻鸡 x1, 皮辣红 x1, 拍黄瓜 x1]}
      - {say: 俩凉菜留黄瓜就行, cart: [椒麻鸡 x1, 拍黄瓜 x1]}
  - id: d-order-12
    turns:
      - {say: 包子给娃拿三个}
      - {say: 烤的那种, cart: [烤包子 x3]}
  - id: d-order-13
    turns:
      - {say: 大盘鸡一份, cart: [大盘鸡 x1]}
      - {say: 老人吃不了太辣，调成微辣, cart: [大盘鸡 x1 +微辣]}
      - {say: 没别的了结账, total: 78, pending: place_order}
      - {say: 要得, pending: null, changes: [{order: placed, total: 78}], cart: []}
  - id: d-order-14
    turns:
      - {say: 四人那个套餐来一套直接下单不用问我, cart: [巴扎四人餐 x1], total: 268, pending: place_order}
      - {say: 👌, pending: null, changes: [{order: placed, total: 268}], cart: []}
  - id: d-order-15
    turns:
      - {say: 手抓羊肉一份，下单, cart: [手抓羊肉 x1], total: 88, pending: place_order}
      - {say: 对了车停哪儿啊, pending: place_order, reply_has: [后院]}
      - {say: 行，下吧, pending: null, changes: [{order: placed, total: 88}], cart: []}
  - id: d-order-16
    turns:
      - {say: 来份馕包肉然后买单, cart: [馕包肉 x1], total: 62, pending: place_order}
      - {say: 呃我想想啊, pending: place_order}
      - {say: 还是先别下，人没齐, pending: null}
  - id: d-order-17
    turns:
      - {say: 不要羊肉抓饭，要素的那个抓饭，两份, cart: [素抓饭 x2]}
  - id: d-order-18
    turns:
      - {say: 鸡翅四串蘑菇四串, cart: [烤鸡翅 x4, 烤蘑菇 x4]}
      - {say: 每样都翻一倍, cart: [烤鸡翅 x8, 烤蘑菇 x8]}
  - id: d-order-19
    turns:
      - {say: 干了一天活饿瘪了，韭菜肉拌面，面也加肉也加, cart: [韭菜肉拌面 x1 +加面 +加肉]}
  - id: d-order-20
    turns:
      - {say: 丸子汤和揪片子各一碗，都别撒香菜, cart: [丸子汤 x1 -香菜, 揪片子 x1 -香菜]}
  - id: d-order-21
    turns:
      - {say: 羊肉串8串，就这样下单, cart: [羊肉串 x8], total: 48, pending: place_order}
      - {say: 可以，不过凑个整十串吧, cart: [羊肉串 x10], total: 60, pending: place_order}
      - {say: 中, pending: null, changes: [{order: placed, total: 60}], cart: []}
  - id: d-order-22
    turns:
      - {say: 石榴汁咋卖的, reply_has: ["18"]}
      - {say: 不贵，给俩孩子一人来一杯, cart: [石榴汁 x2]}
  - id: d-order-23
    turns:
      - {say: 烤羊排一份烧茄子一份, cart: [烤羊排 x1, 烧茄子 x1]}
      - {say: 茄子别动，羊排给我换手抓羊肉, cart: [烧茄子 x1, 手抓羊肉 x1]}
  - id: d-order-24
    turns:
      - {say: 大盘机一份微辣 卡瓦丝两杯, cart: [大盘鸡 x1 +微辣, 卡瓦斯 x2]}
  - id: d-order-25
    known_failure: turn 2, cart unchanged
    turns:
      - {say: 先来个黄面垫垫，别急着下单我还要看, cart: [黄面 x1], pending: null}
      - {say: 配五串羊肉串才对味, cart: [黄面 x1, 羊肉串 x5]}
  - id: d-order-26
    turns:
      - {say: 丁丁炒面一份, cart: [丁丁炒面 x1]}
      - {say: 我同事看了也想要，照样再来一份, cart: [丁丁炒面 x2]}
  - id: d-order-27
    turns:
      - {say: 哈密瓜切一盘，顺便问下无线密码, cart: [哈密瓜 x1], reply_has: [bazha666]}
  - id: d-order-28
    turns:
      - {say: 土豆烧牛肉，番茄炒蛋，三碗米饭, cart: [土豆烧牛肉 x1, 番茄炒蛋 x1, 米饭 x3]}
      - {say: 除了牛肉别的都划掉, cart: [土豆烧牛肉 x1]}
  - id: d-dish-33
    turns:
      - {say: 皮辣红这名字没见过，里头都是些啥, reply_has: [洋葱]}
  - id: d-dish-35
    turns:
      - {say: 我牛奶过敏哈}
      - {say: 酸奶还是来一个，给我老公的, cart: [手工酸奶 x1], reply_has: [奶]}
  - id: d-dish-38
    turns:
      - {say: 先不点，就问问双人餐里都有啥, reply_has: [大盘鸡, 皮辣红]}
  - id: d-dish-39
    turns:
      - {say: 切糕不会是天价吧，一份几个钱, reply_has: ["20"]}
      - {say: 里面放花生没, reply_has: [花生]}
  - id: d-past-62
    given: {orders: [{placed_at: "2027-04-14 12:20", status: completed, paid: 114, lines: [{item: 大盘鸡, quantity: 1, options: [微辣]}, {item: 烤包子, quantity: 4}, {item: 手工酸奶, quantity: 1}]}]}
    turns:
      - {say: 中午那顿没吃够，原样再来一遍, cart: [大盘鸡 x1 +微辣, 烤包子 x4, 手工酸奶 x1]}
      - {say: 这回包子不要了, cart: [大盘鸡 x1 +微辣, 手工酸奶 x1]}
  - id: d-chat-79
    turns:
      - {say: 你说现在买黄金还来得及不, intent: off_topic}
      - {say: 不扯了，来俩薄皮包子, cart: [薄皮包子 x2]}
