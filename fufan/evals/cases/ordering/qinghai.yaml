# Model-written and model-labelled.
restaurant: qinghai
now: 2027-09-08T17:40:00+08:00      # a Wednesday; Mid-Autumn is 15 September
cases:
  - id: e-order-01
    turns:
      - {say: 一份手抓，两碗羊肉面片, cart: [手抓羊肉 x1, 羊肉面片 x2], total: 134}
      - {say: 就这些, pending: place_order}
      - {say: 嗯, pending: null, changes: [{order: placed, total: 134}]}
  - id: e-order-02
    turns:
      - {say: 来碗牛肉面, cart: [], pending: null}
      - {say: 二细, cart: [牛肉拉面 x1 +二细], total: 12}
  - id: e-order-03
    turns:
      - {say: 羊肉串20串 板筋10串 烤饼2个, cart: [烤羊肉串 x20, 烤板筋 x10, 烤饼 x2], total: 120}
      - {say: 羊肉串改15吧, cart: [烤羊肉串 x15, 烤板筋 x10, 烤饼 x2], total: 100}
  - id: e-order-04
    turns:
      - {say: 你好，我们想要一个大份的炕锅羊排，微辣就可以, cart: [炕锅羊排 x1 +大份 +微辣], total: 148}
      - {say: 米饭也给上三碗, cart: [炕锅羊排 x1 +大份 +微辣, 米饭 x3], total: 154}
  - id: e-order-05
    turns:
      - {say: 酸奶要三个, cart: []}
      - {say: 牦牛的, cart: [牦牛酸奶 x3], total: 36}
  - id: e-order-06
    turns:
      - {say: 杂碎汤大碗的，别放香菜，配个焜锅馍, cart: [羊杂汤 x1 +大碗 -香菜, 焜锅馍 x1], total: 33}
  - id: e-order-07
    turns:
      - {say: 麻辣羊蹄和酿皮各一份, cart: [青海酿皮 x1], reply_has: [羊蹄]}
      - {say: 那换个肚丝吧, cart: [青海酿皮 x1, 红油肚丝 x1], total: 42}
  - id: e-order-08
    turns:
      - {say: 我要一碗羊肠面, cart: []}
      - {say: 好吧，那就干拌，加个卤蛋, cart: [干拌面 x1 +卤蛋], total: 21}
  - id: e-order-09
    turns:
      - {say: 黄焖羊肉、酸菜粉条、油麦菜, cart: [黄焖羊肉 x1, 酸菜粉条 x1, 蒜蓉油麦菜 x1]}
      - {say: 粉条不要了, cart: [黄焖羊肉 x1, 蒜蓉油麦菜 x1]}
      - {say: 现在一共多少钱了, total: 108, reply_has: ["108"], pending: null}
  - id: e-order-10
    turns:
      - {say: 炮仗两碗，一碗大碗一碗小碗, cart: [炮仗面 x1 +大碗, 炮仗面 x1], total: 43}
      - {say: 大碗那个加肉, cart: [炮仗面 x1 +大碗 +加肉, 炮仗面 x1], total: 51}
  - id: e-order-11
    given: {guest: true}
    turns:
      - {say: 点个双人套餐, cart: [河湟双人餐 x1]}
      - {say: 下单吧, pending: place_order, total: 148}
      - {say: 确认, pending: null, changes: [{order: placed, total: 148}]}
  - id: e-order-12
    turns:
      - {say: 两杯杏皮水，再要一张狗浇尿, cart: [狗浇尿饼 x1]}
      - {say: 都要冰的, cart: [狗浇尿饼 x1, 杏皮水 x2 +冰], total: 28}
  - id: e-order-13
    turns:
      - {say: 土火锅来一个, cart: [青海土火锅 x1]}
      - {say: 可以下单了, pending: place_order}
      - {say: 等下，再加一壶熬茶, cart: [青海土火锅 x1, 熬茶 x1], total: 150}
  - id: e-order-14
    turns:
      - {say: 要一个炕锅鸡和一个虎皮辣子, cart: [炕锅鸡 x1, 虎皮辣子 x1]}
      - {say: 炕锅鸡换成葱爆牦牛肉, cart: [葱爆牦牛肉 x1, 虎皮辣子 x1], total: 84}
  - id: e-order-15
    turns:
      - {say: 来一份大盘鸡, cart: []}
      - {say: 那要炕锅鸡，特辣, cart: [炕锅鸡 x1 +特辣], total: 68}
  - id: e-order-16
    given:
      orders:
        - {placed_at: 2027-08-20 12:30, status: completed, paid: 20, lines: [{item: 炮仗面, quantity: 1}]}
        - {placed_at: 2027-09-03 18:20, status: completed, paid: 39, lines: [{item: 牛肉炒面片, quantity: 1, options: [大碗]}, {item: 青稞甜醅, quantity: 2}]}
    turns:
      - {say: 照上回点的再来一份, cart: [牛肉炒面片 x1 +大碗, 青稞甜醅 x2], total: 39}
  - id: e-order-17
    turns:
      - {say: 包子6个，粉汤两碗, cart: [地皮菜包子 x6, 牛肉粉汤 x2]}
      - {say: 全部清掉我重新点, cart: []}
      - {say: 炒面片一碗就行, cart: [牛肉炒面片 x1], total: 20}
  - id: e-order-18
    turns:
      - {say: 我对花生过敏}
      - {say: 给我朋友点个老醋花生, cart: [老醋花生 x1], reply_has: [花生, 过敏]}
  - id: e-order-19
    turns:
      - {say: 老酸奶加蜂蜜葡萄干, cart: [老酸奶 x1 +蜂蜜 +葡萄干], total: 11}
      - {say: 一样的再来一个, cart: [老酸奶 x2 +蜂蜜 +葡萄干], total: 22}
  - id: e-order-20
    turns:
      - {say: 酸辣里脊一份，米饭两份，谢谢, cart: [酸辣里脊 x1, 米饭 x2]}
      - {say: 结账, pending: place_order, total: 52}
      - {say: 先别下，还有人没到, pending: null}
  - id: e-order-21
    turns:
      - {say: "Hi, can we get one 手抓羊肉 and two 三炮台 please", cart: [手抓羊肉 x1, 三炮台 x2]}
      - {say: "That's all, thanks", pending: place_order, total: 128}
      - {say: "yes", pending: null, changes: [{order: placed, total: 128}]}
  - id: e-order-22
    turns:
      - {say: 酱牦牛肉多少钱一盘, cart: [], reply_has: ["58"]}
      - {say: 来一盘, cart: [酱牦牛肉 x1]}
  - id: e-order-23
    turns:
      - {say: 拉面要韭叶的，大碗，不要蒜苗, cart: [牛肉拉面 x1 +韭叶 +大碗 -蒜苗], total: 15}
      - {say: 还是毛细吧, cart: [牛肉拉面 x1 +毛细 +大碗 -蒜苗]}
  - id: e-order-24
    turns:
      - {say: 沙棘汁x4, cart: [沙棘汁 x4]}
      - {say: 多了，减一瓶, cart: [沙棘汁 x3], total: 30}
  - id: e-order-25
    turns:
      - say: 我们五个人，要一份大份手抓，一个黄蘑菇炒肉，一个洋芋津津，凉菜要沙葱和鹿角菜，再来五个甜醅
        cart: [手抓羊肉 x1 +大份, 黄蘑菇炒肉 x1, 洋芋津津 x1, 凉拌沙葱 x1, 拌鹿角菜 x1, 青稞甜醅 x5]
        total: 292
      - {say: 点好了，帮我提交订单, pending: place_order}
      - {say: 👌, pending: null, changes: [{order: placed, total: 292}]}
  - id: e-order-26
    given: {sold_out: [酸辣里脊]}
    turns:
      - {say: 四人餐一套, cart: [], pending: null}
  - id: e-order-27
    turns:
      - {say: 来个炕锅, cart: []}
      - {say: 羊排的, cart: [炕锅羊排 x1]}
      - {say: 里面不要放洋葱, cart: [炕锅羊排 x1 -洋葱], total: 108}
  - id: e-order-28
    turns:
      - {say: 给孩子点个蒸蛋，不放葱, cart: [发菜蒸蛋 x1 -葱]}
      - {say: 下单, pending: place_order}
      - {say: 对了有宝宝椅吗, pending: place_order, reply_has: [宝宝椅]}
      - {say: 好的, pending: null, changes: [{order: placed, total: 24}]}
  - id: e-order-29
    turns:
      - {say: 烤两个腰子，少辣, cart: [烤羊腰 x2 +微辣]}
      - {say: 雪碧也拿两瓶, cart: [烤羊腰 x2 +微辣, 雪碧 x2]}
      - {say: 饮料不要了, cart: [烤羊腰 x2 +微辣], total: 30}
  - id: d-order-01
    turns:
      - say: 昨天在茶卡吃了一顿炕锅鸡，咸得要命，今天再不想碰了。司机师傅说你家手抓好，那就听他的来个大份，另外我媳妇念叨了一路的酿皮也来一碗
        cart: [手抓羊肉 x1 +大份, 青海酿皮 x1]
        total: 148
  - id: d-order-02
    turns:
      - {say: 老板，羊肉面片哈给我下上两个尕碗，芫荽嫑放, cart: [羊肉面片 x2 -香菜], total: 36}
      - {say: 再把熬茶提上一壶撒, cart: [羊肉面片 x2 -香菜, 熬茶 x1], total: 48}
  - id: d-order-03
    known_failure: turn 1, wrong cart
    turns:
      - {say: 羊肉串三十串，呃不对二十就够，板筋跟它一样多，烤饼嘛……算了烤饼不要, cart: [烤羊肉串 x20, 烤板筋 x20], total: 140}
  - id: d-order-04
    turns:
      - {say: 抗锅羊排一分，在来两碗米反和一个狗交尿, cart: [炕锅羊排 x1, 米饭 x2, 狗浇尿饼 x1], total: 124}
  - id: d-order-05
    turns:
      - say: 嗯那个我要三碗牛肉面啊两个二细一个大宽然后大宽那碗加肉然后就是再来三个甜醅
        cart: [牛肉拉面 x2 +二细, 牛肉拉面 x1 +大宽 +加肉, 青稞甜醅 x3]
        total: 68
      - {say: 二细的有一碗不放香菜, cart: [牛肉拉面 x1 +二细, 牛肉拉面 x1 +二细 -香菜, 牛肉拉面 x1 +大宽 +加肉, 青稞甜醅 x3], total: 68}
  - id: d-order-06
    turns:
      - {say: 三烧、爆炒羊肝、家常豆腐、八宝饭，先记上, cart: [青海三烧 x1, 爆炒羊肝 x1, 家常豆腐 x1, 蕨麻八宝饭 x1], pending: null}
      - {say: 我爸尿酸高，肝就免了；豆腐他倒是爱吃，来双份，别的不动, cart: [青海三烧 x1, 家常豆腐 x2, 蕨麻八宝饭 x1], total: 136}
  - id: d-order-07
    known_failure: turn 2, wrong cart
    turns:
      - {say: 炒面片大碗一个，直接下单不用问我了，赶火车, cart: [牛肉炒面片 x1 +大碗], pending: place_order}
      - {say: 好，哎等等，再带个茶叶蛋加面片里, cart: [牛肉炒面片 x1 +大碗 +卤蛋], pending: place_order, total: 25}
      - {say: 对对对, pending: null, changes: [{order: placed, total: 25}]}
  - id: d-order-08
    known_failure: turn 1, wrong cart
    turns:
      - {say: 我们四个人，一人一碗干拌，三炮台除了我其他人每人一个，顺便问下无线密码多少, cart: [干拌面 x4, 三炮台 x3], total: 121, reply_has: [xining0971]}
  - id: d-order-09
    turns:
      - {say: 隔壁桌那个土火锅看着真香，可惜我们俩肯定吃不完, cart: []}
      - {say: 还是老老实实一人一碗炮仗吧，我的大碗她的小碗, cart: [炮仗面 x1 +大碗, 炮仗面 x1], total: 43}
  - id: d-order-10
    turns:
      - {say: 羊蹄还有的话来俩，没有就拉倒；杏皮茶一冰一热；虎皮辣子一个, cart: [杏皮水 x1 +冰, 杏皮水 x1 +热, 虎皮辣子 x1], total: 38}
      - {say: 凉的那杯不要了, cart: [杏皮水 x1 +热, 虎皮辣子 x1], total: 30}
  - id: d-order-11
    given:
      orders:
        - {placed_at: 2027-09-06 12:15, status: completed, paid: 40, lines: [{item: 羊肠面, quantity: 1}, {item: 青海酿皮, quantity: 1, options: [特辣]}, {item: 焜锅馍, quantity: 1}, {item: 雪碧, quantity: 1}]}
    turns:
      - {say: 懒得翻菜单了，前天吃的那些原样给我来一遍, cart: [青海酿皮 x1 +特辣, 焜锅馍 x1, 雪碧 x1], reply_has: [羊肠面]}
      - {say: 面就用干拌顶上，雪碧去掉，嗓子疼, cart: [青海酿皮 x1 +特辣, 焜锅馍 x1, 干拌面 x1], total: 37}
  - id: d-order-12
    turns:
      - {say: "ok so 2 羊肉面片, wait no make that 3, and my friend wants a 酥油茶. skip the 糌粑, we had it yesterday", cart: [羊肉面片 x3, 酥油茶 x1], total: 72}
  - id: d-order-13
    known_failure: turn 2, wrong cart
    turns:
      - {say: 手抓 黄焖羊肉 沙棘汁两瓶, cart: [手抓羊肉 x1, 黄焖羊肉 x1, 沙棘汁 x2]}
      - {say: 俩羊肉重了，留黄焖的就成，给它升成大份, cart: [黄焖羊肉 x1 +大份, 沙棘汁 x2], total: 148}
      - {say: 再没了，就这么些，单子下给, pending: place_order}
      - {say: 成哩, pending: null, changes: [{order: placed, total: 148}]}
  - id: d-order-14
    turns:
      - {say: 我闺女一沾芝麻就起疹子，过敏得厉害，不过我自己想吃鹿角菜，来一份芝麻别撒, cart: [拌鹿角菜 x1 -芝麻], reply_has: [芝麻, 过敏]}
      - {say: 再给她挑俩能吃的, dishes: {avoid: [芝麻]}}
