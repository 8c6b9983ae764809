# Model-written and model-labelled.
restaurant: shaanxi
now: 2027-04-14T17:10:00+08:00
cases:
  - id: e-noodle-checkout
    turns:
      - {say: 一碗油泼面 一个腊汁肉夹馍, cart: [油泼面 x1, 腊汁肉夹馍 x1]}
      - {say: 下单吧, pending: place_order, total: 29}
      - {say: 嗯好, pending: null, changes: [{order: placed, total: 29}]}
  - id: e-big-bowl
    turns:
      - {say: 臊子面大碗的，少辣, cart: [岐山臊子面 x1 +大碗 +少辣], total: 22}
      - {say: 加个卤蛋, cart: [岐山臊子面 x1 +大碗 +少辣 +卤蛋], total: 24.5}
  - id: e-paomo-ask
    turns:
      - {say: 要两碗羊肉泡馍, cart: [], reply_has: [手掰, 机切]}
      - {say: 机切的吧, cart: [羊肉泡馍 x2 +机切], total: 78}
  - id: e-soda-temperature
    turns:
      - {say: 擀面皮一份，再拿瓶冰峰, cart: any}
      - {say: 常温就行, cart: [擀面皮 x1, 冰峰 x1 +常温], total: 16}
  - id: e-no-coriander
    turns:
      - {say: 水盆羊肉别放香菜，来一份, cart: [水盆羊肉 x1 -香菜]}
      - {say: 还要个炝莲菜, cart: [水盆羊肉 x1 -香菜, 炝莲菜 x1], total: 53}
  - id: e-remove-dish
    turns:
      - {say: 葫芦鸡 粉蒸肉 金边白菜 米饭三碗, cart: [葫芦鸡 x1, 粉蒸肉 x1, 金边白菜 x1, 米饭 x3]}
      - {say: 粉蒸肉去掉吧, cart: [葫芦鸡 x1, 金边白菜 x1, 米饭 x3], total: 107}
  - id: e-skewer-count
    turns:
      - {say: 红柳烤肉来5串, cart: [红柳烤肉 x5]}
      - {say: 改成8串, cart: [红柳烤肉 x8]}
      - {say: 现在一共多钱, total: 96, reply_has: ["96"]}
  - id: e-sold-out
    turns:
      - {say: 我要带把肘子和一份酱牛肉, cart: [酱牛肉 x1], reply_has: [肘子]}
      - {say: 那来个商芝肉, cart: [酱牛肉 x1, 商芝肉 x1], total: 104}
  - id: e-out-of-hours
    turns:
      - {say: 来碗肉丸胡辣汤, cart: []}
      - {say: 那就烩麻食吧, cart: [烩麻食 x1]}
  - id: e-set-guest
    given: {guest: true}
    turns:
      - {say: 长安双人餐一份, cart: [长安双人餐 x1]}
      - {say: 就这些了, pending: place_order, total: 128}
      - {say: 确认, pending: null, changes: [{order: placed, total: 128}]}
  - id: e-which-paomo
    turns:
      - {say: 三碗泡馍, cart: []}
      - {say: 牛肉的, cart: any}
      - {say: 自己掰, cart: [牛肉泡馍 x3 +手掰], total: 108}
  - id: e-swap-noodle
    turns:
      - {say: 点个菠菜面和酸梅汤, cart: [菠菜面 x1, 酸梅汤 x1]}
      - {say: 菠菜面换成裤带面, cart: [biangbiang面 x1, 酸梅汤 x1], total: 30}
  - id: e-checkout-no
    turns:
      - {say: 纯瘦的腊汁肉夹馍两个, cart: [腊汁肉夹馍 x2 +纯瘦]}
      - {say: 结账, pending: place_order, total: 32}
      - {say: 先不要下了, pending: null}
  - id: e-checkout-add
    turns:
      - {say: 酸汤水饺一份，帮我下单, cart: [酸汤水饺 x1], pending: place_order}
      - {say: 可以，再加一份甑糕, cart: [酸汤水饺 x1, 甑糕 x1], pending: place_order, total: 36}
      - {say: 好嘞, pending: null, changes: [{order: placed, total: 36}]}
  - id: e-clear-cart
    turns:
      - {say: 麻酱凉皮x2 锅盔x1, cart: [麻酱凉皮 x2, 锅盔 x1]}
      - {say: 全删了我重新点, cart: []}
      - {say: 两份三秦套餐, cart: [三秦套餐 x2], total: 52}
  - id: e-typo
    turns:
      - {say: 来份杆面皮多辣, cart: [擀面皮 x1 +多辣]}
      - {say: 再来两瓶冰的汉斯, cart: [擀面皮 x1 +多辣, 汉斯啤酒 x2 +冰], total: 29}
  - id: e-not-on-menu
    turns:
      - {say: 来一碗兰州牛肉面, cart: []}
      - {say: 那要蘸水面 大碗, cart: [杨凌蘸水面 x1 +大碗], total: 24}
  - id: e-reorder
    given: {orders: [{placed_at: "2027-04-10 12:20", status: completed, paid: 36, lines: [{item: 油泼面, quantity: 1, options: [大碗]}, {item: 腊汁肉夹馍, quantity: 1, options: [纯瘦]}]}]}
    turns:
      - {say: 照上回的再来一单, cart: [油泼面 x1 +大碗, 腊汁肉夹馍 x1 +纯瘦], total: 36}
  - id: e-checkout-side-question
    turns:
      - {say: 一份洋芋擦擦两碗小米粥, cart: [洋芋擦擦 x1, 陕北小米粥 x2]}
      - {say: 点好了，下单, pending: place_order, total: 34}
      - {say: 打包盒要钱吗, pending: place_order, reply_has: [免费]}
      - {say: 好, pending: null, changes: [{order: placed, total: 34}]}
  - id: d-dialect-order
    turns:
      - {say: 伙计，给额来碗油泼面，要大碗，辣子多放些，饿滴不行咧, cart: [油泼面 x1 +大碗 +多辣]}
      - {say: 再弄个腊汁的肉夹馍，一点肥的都不要, cart: [油泼面 x1 +大碗 +多辣, 腊汁肉夹馍 x1 +纯瘦]}
      - {say: 就这些，赶紧下单, pending: place_order, total: 36}
      - {say: 能成, pending: null, changes: [{order: placed, total: 36}]}
  - id: d-split-bowls
    turns:
      - {say: 臊子面要三碗，我跟我爸都是大碗，我妈那碗小的，她那碗别搁韭菜, cart: [岐山臊子面 x2 +大碗, 岐山臊子面 x1 +小碗 -韭菜]}
      - {say: 两个大碗的各加一个卤蛋, cart: [岐山臊子面 x2 +大碗 +卤蛋, 岐山臊子面 x1 +小碗 -韭菜], total: 67}
  - id: d-self-correct
    known_failure: turn 2, wrong cart
    turns:
      - {say: 嗯那个来两份秦镇米皮啊不对是热米皮汉中的那个两份然后一个土豆片夹馍, cart: [汉中热米皮 x2, 土豆片夹馍 x1]}
      - {say: 同事说她也想吃那个馍，给她也带一个, cart: [汉中热米皮 x2, 土豆片夹馍 x2], total: 40}
  - id: d-mention-only
    turns:
      - {say: 中午刚在别处吃过羊肉泡馍还顶着呢，这顿就喝个小米粥配个蒜泥黄瓜得了, cart: [陕北小米粥 x1, 蒜泥黄瓜 x1]}
      - {say: 黄瓜里的香菜给我免了，闻不了那味儿, cart: [陕北小米粥 x1, 蒜泥黄瓜 x1 -香菜], total: 19}
  - id: d-keep-only
    turns:
      - {say: 葫芦鸡、锅子鱼、烩三鲜、莲菜各一份, cart: [葫芦鸡 x1, 奶汤锅子鱼 x1, 长安烩三鲜 x1, 炝莲菜 x1]}
      - {say: 朋友放我鸽子了，鸡和凉菜留着，剩下俩都撤了, cart: [葫芦鸡 x1, 炝莲菜 x1], total: 96}
  - id: d-bread-by-hand
    known_failure: turn 1, wrong cart
    turns:
      - {say: 羊肉泡两碗，我那碗馍我自己掰，娃嫌麻烦他那碗用机器切, cart: [羊肉泡馍 x1 +手掰, 羊肉泡馍 x1 +机切]}
      - {say: 喝的就冰峰，我俩一人一瓶，别拿冰的哈, cart: [羊肉泡馍 x1 +手掰, 羊肉泡馍 x1 +机切, 冰峰 x2 +常温], total: 88}
  - id: d-advance-consent
    turns:
      - {say: 赶高铁，俩腊牛肉夹馍一杯酸梅汤，直接下单不用再问我, cart: [腊牛肉夹馍 x2, 酸梅汤 x1], pending: place_order, total: 44}
      - {say: 等下我看看时间来不来得及, pending: place_order}
      - {say: 行，下吧, pending: null, changes: [{order: placed, total: 44}]}
  - id: d-ask-then-take
    turns:
      - {say: 刷视频老看见那个甑糕，你家卖多少钱一份啊, reply_has: ["12"]}
      - {say: 那不贵，整两份尝尝，顺便问下你们无线密码, cart: [甑糕 x2], reply_has: [qinyuan029]}
      - {say: 想了想糯米的吃多了撑，减一份, cart: [甑糕 x1]}
  - id: d-reorder-skip
    given: {orders: [{placed_at: "2027-04-08 18:40", status: completed, paid: 146, lines: [{item: 带把肘子, quantity: 1}, {item: biangbiang面, quantity: 2, options: [少辣]}, {item: 老醋花生, quantity: 1}]}]}
    turns:
      - {say: 懒得翻菜单了，上次吃的那些嘹咋咧，原样再给我整一遍, cart: [biangbiang面 x2 +少辣, 老醋花生 x1], reply_has: [带把肘子]}
      - {say: 今天就我自己，面一碗就够了, cart: [biangbiang面 x1 +少辣, 老醋花生 x1], total: 36}
  - id: e-price
    turns:
      - {say: 葫芦鸡咋卖的, reply_has: ["78"]}
      - {say: 来一只, cart: [葫芦鸡 x1]}
  - id: e-set-content
    turns:
      - {say: 三秦套餐里都有啥, reply_has: [肉夹馍, 米皮, 冰峰]}
      - {say: 那给我来一套, cart: [三秦套餐 x1], total: 26}
  - id: e-off-topic-then-order
    turns:
      - {say: 兵马俑门票多少钱, intent: off_topic}
      - {say: 好吧 来份炒凉粉, cart: [炒凉粉 x1]}
