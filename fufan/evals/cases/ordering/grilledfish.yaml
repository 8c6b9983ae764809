# Model-written and model-labelled.
restaurant: grilledfish
now: 2027-06-03T18:10:00+08:00
cases:
  - id: e-order-01
    turns:
      - {say: 香辣清江鱼一条, cart: [烤清江鱼 x1 +香辣], pending: null}
      - {say: 配菜要宽粉和藕片, cart: [烤清江鱼 x1 +香辣, 宽粉 x1, 藕片 x1], pending: null}
      - {say: 可以下单了, cart: [烤清江鱼 x1 +香辣, 宽粉 x1, 藕片 x1], pending: place_order}
      - {say: 嗯, cart: [], pending: null, changes: [{order: placed}]}
  - id: e-order-02
    turns:
      - {say: 烤黑鱼, cart: [], pending: null}
      - {say: 蒜香味, cart: [烤黑鱼 x1 +蒜香], pending: null}
  - id: e-order-03
    turns:
      - {say: 万州烤鱼微辣，不放香菜, cart: [万州麻辣烤草鱼 x1 +微辣 -香菜], pending: null}
      - {say: 米饭x3, cart: [万州麻辣烤草鱼 x1 +微辣 -香菜, 五常米饭 x3], pending: null}
  - id: e-order-04
    turns:
      - {say: 拿4瓶啤酒, cart: [], pending: null}
      - {say: 乌苏, cart: [乌苏啤酒 x4], pending: null}
  - id: e-order-05
    turns:
      - {say: 羊肉串十串牛肉串五串, cart: [烤羊肉串 x10, 烤牛肉串 x5], pending: null}
      - {say: 羊肉的再加5串, cart: [烤羊肉串 x15, 烤牛肉串 x5], pending: null}
  - id: e-order-06
    turns:
      - {say: 酸梅汤来一大扎, cart: [桂花酸梅汤 x1 +大扎], pending: null}
      - {say: 买单, cart: [桂花酸梅汤 x1 +大扎], pending: place_order}
      - {say: 不了, cart: [桂花酸梅汤 x1 +大扎], pending: null}
  - id: e-order-07
    turns:
      - {say: 加一份脑花, cart: [], pending: null, reply_has: [脑花]}
      - {say: 那要鸭血, cart: [鸭血 x1], pending: null}
  - id: e-order-08
    turns:
      - {say: 合家欢套餐1份, cart: [合家欢套餐 x1], pending: null}
      - {say: 点好了，提交, cart: [合家欢套餐 x1], pending: place_order}
      - {say: 好滴, cart: [], pending: null, changes: [{order: placed}]}
  - id: e-order-09
    turns:
      - {say: 想吃小酥肉还有冰粉, cart: [现炸小酥肉 x1, 手搓冰粉 x1], pending: null}
      - {say: 删掉冰粉, cart: [现炸小酥肉 x1], pending: null}
  - id: e-order-10
    turns:
      - {say: 炒饭加个煎蛋, cart: [酱油炒饭 x1 +煎蛋], pending: null}
      - {say: 要两份, cart: [酱油炒饭 x2 +煎蛋], pending: null}
  - id: e-order-11
    turns:
      - {say: 麻烦来份干锅牛娃, cart: [干锅牛蛙 x1], pending: null}
      - {say: 做特辣, cart: [干锅牛蛙 x1 +特辣], pending: null}
  - id: e-order-12
    turns:
      - {say: 两罐雪碧一盘毛豆, cart: [雪碧 x2, 盐水毛豆 x1], pending: null}
      - {say: 把雪碧换王老吉, cart: [王老吉 x2, 盐水毛豆 x1], pending: null}
  - id: d-order-01
    turns:
      - {say: 老板儿，整条凌波鱼，青花椒的，底下垫苕粉跟青笋, cart: [烤凌波鱼 x1 +青花椒, 宽粉 x1, 莴笋 x1], pending: null}
      - {say: 莫放洋葱哈那个鱼, cart: [烤凌波鱼 x1 +青花椒 -洋葱, 宽粉 x1, 莴笋 x1], pending: null}
      - {say: 就这些咯, cart: [烤凌波鱼 x1 +青花椒 -洋葱, 宽粉 x1, 莴笋 x1], pending: place_order}
      - {say: 要得, cart: [], pending: null, changes: [{order: placed}]}
  - id: d-order-02
    turns:
      - {say: 今天部门聚餐人多，清江鱼上两条，一条豆豉一条泡椒, cart: [烤清江鱼 x1 +豆豉, 烤清江鱼 x1 +泡椒], pending: null}
      - {say: 泡椒那条有人嫌酸，改蒜香, cart: [烤清江鱼 x1 +豆豉, 烤清江鱼 x1 +蒜香], pending: null}
  - id: d-order-03
    turns:
      - {say: 鱼要黑鱼，味道等我想想，金针菇午餐肉先给我记上, cart: [金针菇 x1, 午餐肉 x1], pending: null}
      - {say: 想好了，黑鱼做香辣的, cart: [金针菇 x1, 午餐肉 x1, 烤黑鱼 x1 +香辣], pending: null}
  - id: d-order-04
    turns:
      - {say: 山城先搬半打过来，下酒的要个凤爪, cart: [山城啤酒 x6, 柠檬凤爪 x1], pending: null}
      - {say: 有个哥们吃了头孢，少拿两瓶, cart: [山城啤酒 x4, 柠檬凤爪 x1], pending: null}
  - id: d-order-05
    known_failure: turn 2, cart unchanged
    turns:
      - {say: 土豆，额还是不要土豆了，要年糕吧，再就是鹌鹑蛋两份, cart: [年糕 x1, 鹌鹑蛋 x2], pending: null}
      - {say: 年糕跟蛋一样多, cart: [年糕 x2, 鹌鹑蛋 x2], pending: null}
  - id: d-order-06
    turns:
      - {say: 娃吃不了麻的，就点番茄那个鱼，再给他弄份鸡翅, cart: [番茄烤鲈鱼 x1, 蜜汁鸡翅 x1], pending: null}
      - {say: 没别的了，去结算, cart: [番茄烤鲈鱼 x1, 蜜汁鸡翅 x1], pending: place_order}
      - {say: 行，哦再带一份小馒头, cart: [番茄烤鲈鱼 x1, 蜜汁鸡翅 x1, 黄金小馒头 x1], pending: place_order}
      - {say: 行, cart: [], pending: null, changes: [{order: placed}]}
  - id: d-order-07
    known_failure: turn 2, cart unchanged
    turns:
      - {say: 串儿来二十个, cart: [], pending: null}
      - {say: 要牛的，羊的太膻, cart: [烤牛肉串 x20], pending: null}
      - {say: 二十太夸张了，砍一半, cart: [烤牛肉串 x10], pending: null}
  - id: d-order-08
    turns:
      - {say: 馋田螺了给炒一盘，生蚝也烤一份, cart: [蒜蓉烤生蚝 x1], pending: null}
      - {say: 田螺还没到点啊，那改吃香辣虾, cart: [蒜蓉烤生蚝 x1, 香辣虾 x1], pending: null}
  - id: d-order-09
    turns:
      - {say: 唯怡要三瓶，两瓶冰镇，剩下那瓶给热一下, cart: [唯怡豆奶 x2 +冰镇, 唯怡豆奶 x1 +加热], pending: null}
      - {say: 冰的退掉一瓶, cart: [唯怡豆奶 x1 +冰镇, 唯怡豆奶 x1 +加热], pending: null}
  - id: d-order-10
    turns:
      - {say: 上回在别家吃的肥肠一股味儿，这次就不点了，来个千叶豆腐和油豆皮, cart: [千叶豆腐 x1, 油豆皮 x1], pending: null}
      - {say: 后面那个多来一份, cart: [千叶豆腐 x1, 油豆皮 x2], pending: null}
  - id: d-order-11
    turns:
      - {say: 天热就想剥小龙虾，蒜蓉小龙虾给我称三斤, cart: [], pending: null}
      - {say: 没得就算了，牛蛙走一个，别太辣，微辣, cart: [干锅牛蛙 x1 +微辣], pending: null}
  - id: d-order-12
    turns:
      - {say: 就我跟室友俩人懒得挑，139那个小聚套餐吧, cart: [江湖小聚套餐 x1], pending: null}
      - {say: 直接给我下单，不用再确认了, cart: [江湖小聚套餐 x1], pending: place_order}
      - {say: 是的是的, cart: [], pending: null, changes: [{order: placed}]}
  - id: d-order-13
    turns:
      - {say: 凉面凉粉一样一碗，都不放葱, cart: [鸡丝凉面 x1 -葱, 川北凉粉 x1 -葱], pending: null}
      - {say: 面里头切根火腿肠进去, cart: [鸡丝凉面 x1 +火腿肠 -葱, 川北凉粉 x1 -葱], pending: null}
  - id: d-order-14
    turns:
      - {say: 先来条蒜香的清江, cart: [烤清江鱼 x1 +蒜香], pending: null}
      - {say: 我妈怕刺，鱼换成凌波，还是蒜香, cart: [烤凌波鱼 x1 +蒜香], pending: null}
  - id: d-order-15
    turns:
      - {say: 魔芋、藕片、鸭血、宽粉，这四样往锅里加, cart: [魔芋丝 x1, 藕片 x1, 鸭血 x1, 宽粉 x1], pending: null}
      - {say: 点多了，光留鸭血和藕，别的划掉, cart: [藕片 x1, 鸭血 x1], pending: null}
  - id: d-order-16
    known_failure: turn 1, reply
    turns:
      - {say: 万州烤鱼能多辣就多辣，特辣那档，顺便问下烤出来要好久, cart: [万州麻辣烤草鱼 x1 +特辣], pending: null, reply_has: ["25"]}
      - {say: 那先拍个黄瓜吃着等, cart: [万州麻辣烤草鱼 x1 +特辣, 刀拍黄瓜 x1], pending: null}
  - id: d-order-17
    turns:
      - {say: 包菜炒一个，白饭打两碗，完了就结账, cart: [手撕包菜 x1, 五常米饭 x2], pending: place_order}
      - {say: 唔…让我琢磨一下, cart: [手撕包菜 x1, 五常米饭 x2], pending: place_order}
      - {say: 还是先不下了，菜给我留着, cart: [手撕包菜 x1, 五常米饭 x2], pending: null}
  - id: d-order-18
    given: {orders: [{placed_at: "2027-06-02 19:30", status: completed, paid: 224, lines: [{item: 烤清江鱼, quantity: 1, options: [香辣]}, {item: 现炸小酥肉, quantity: 1}, {item: 乌苏啤酒, quantity: 4}]}]}
    turns:
      - {say: 还是老样子，跟上一单一模一样就行, cart: [烤清江鱼 x1 +香辣, 现炸小酥肉 x1, 乌苏啤酒 x4], pending: null}
      - {say: 这回乌苏两瓶就够了, cart: [烤清江鱼 x1 +香辣, 现炸小酥肉 x1, 乌苏啤酒 x2], pending: null}
  - id: d-order-19
    given: {sold_out: [烤黑鱼]}
    turns:
      - {say: 冲着豆豉黑鱼来的，搞一条，汤圆也要一碗, cart: [醪糟汤圆 x1], pending: null, reply_has: [黑鱼]}
      - {say: 这么早就没了，那豆豉清江鱼总有吧，要一条, cart: [醪糟汤圆 x1, 烤清江鱼 x1 +豆豉], pending: null}
  - id: d-order-20
    known_failure: turn 1, cart unchanged
    turns:
      - {say: 辣得遭不住了，赶紧冰粉救命，我们四个每人一份, cart: [手搓冰粉 x4], pending: null}
      - {say: 有一份不加山楂, cart: [手搓冰粉 x3, 手搓冰粉 x1 -山楂], pending: null}
  - id: d-order-21
    turns:
      - {say: 酥肉是啥价位, cart: [], pending: null, reply_has: ["26"]}
      - {say: 不贵，整两盘, cart: [现炸小酥肉 x2], pending: null}
      - {say: 妥了，下单走起, cart: [现炸小酥肉 x2], pending: place_order}
      - {say: 好哒, cart: [], pending: null, changes: [{order: placed}]}
  - id: d-order-22
    turns:
      - {say: 酸梅汤三杯，另外鸡翅也别落下, cart: [桂花酸梅汤 x3, 蜜汁鸡翅 x1], pending: null}
      - {say: 三杯不如直接一扎，改成一个大扎吧, cart: [桂花酸梅汤 x1 +大扎, 蜜汁鸡翅 x1], pending: null}
  - id: d-order-23
    turns:
      - {say: 喂你好我要一个泡椒凌波鱼不要香菜然后肥肠一份土豆两份, cart: [烤凌波鱼 x1 +泡椒 -香菜, 卤肥肠 x1, 土豆片 x2], pending: null}
      - {say: 好了给我出单吧，结账, cart: [烤凌波鱼 x1 +泡椒 -香菜, 卤肥肠 x1, 土豆片 x2], pending: place_order}
      - {say: 吃不完的话盒子要钱不, cart: [烤凌波鱼 x1 +泡椒 -香菜, 卤肥肠 x1, 土豆片 x2], pending: place_order, reply_has: ["2"]}
      - {say: 好，下吧, cart: [], pending: null, changes: [{order: placed}]}
  - id: e-dish-02
    turns:
      - {say: 黑鱼什么价格, cart: [], pending: null, reply_has: ["148"]}
  - id: e-dish-04
    turns:
      - {say: 合家欢套餐有哪些菜, cart: [], pending: null, reply_has: [番茄烤鲈鱼, 蜜汁鸡翅]}
  - id: d-dish-06
    turns:
      - {say: 鸡蛋我吃了会过敏，点菜的时候提醒着点, cart: [], pending: null}
      - {say: 朋友要吃酱油炒饭，点一份, cart: [酱油炒饭 x1], pending: null, reply_has: [蛋]}
  - id: d-dish-07
    turns:
      - {say: 万州那个鱼里面都搁了些什么，有没有花椒, cart: [], pending: null, reply_has: [花椒]}
      - {say: 它卖多少, cart: [], pending: null, reply_has: ["108"]}
