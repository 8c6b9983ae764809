# Model-written and model-labelled.
restaurant: beijing
now: 2027-04-14T17:10:00+08:00
cases:
  - id: e-duck-checkout
    turns:
      - {say: 来个整只烤鸭，一份乾隆白菜, cart: [果木烤鸭 x1 +整只, 乾隆白菜 x1], total: 246}
      - {say: 可以下单了, pending: place_order}
      - {say: 对, pending: null, changes: [{order: placed, total: 246}]}
  - id: e-duck-size
    turns:
      - {say: 我要点烤鸭, cart: [], reply_has: [半只, 整只]}
      - {say: 半只就行, cart: [果木烤鸭 x1 +半只], total: 118}
  - id: e-duck-frame
    turns:
      - {say: 烤鸭半只 鸭架做椒盐的, cart: [果木烤鸭 x1 +半只 +椒盐], total: 133}
      - {say: 再加两份鸭饼, cart: [果木烤鸭 x1 +半只 +椒盐, 荷叶饼 x2], total: 153}
  - id: e-noodle-options
    turns:
      - {say: 两个大碗炸酱面, cart: [老北京炸酱面 x2 +大碗], total: 64}
      - {say: 面都过凉水, cart: [老北京炸酱面 x2 +大碗 +过凉水]}
  - id: e-luzhu-extra
    turns:
      - {say: 一碗卤煮加肠不放香菜, cart: [卤煮火烧 x1 +加肠 -香菜], total: 48}
  - id: e-drink-temp
    turns:
      - {say: 京酱肉丝一份 北冰洋三瓶, cart: [京酱肉丝 x1]}
      - {say: 要冰的, cart: [京酱肉丝 x1, 北冰洋汽水 x3 +冰], total: 70}
  - id: e-which-meatball
    turns:
      - {say: 丸子来两份, cart: [], reply_has: [干炸丸子, 四喜丸子]}
      - {say: 干炸的, cart: [干炸丸子 x2]}
  - id: e-remove
    turns:
      - {say: 爆肚，炸灌肠，醋溜木须, cart: [水爆肚 x1, 炸灌肠 x1, 醋溜木须 x1]}
      - {say: 灌肠去掉吧, cart: [水爆肚 x1, 醋溜木须 x1], total: 97}
  - id: e-quantity
    turns:
      - {say: 门钉肉饼4个, cart: [门钉肉饼 x4]}
      - {say: 改6个, cart: [门钉肉饼 x6]}
      - {say: 结账吧, pending: place_order}
      - {say: 嗯好, pending: null, changes: [{order: placed, total: 54}]}
  - id: e-swap
    turns:
      - {say: 葱爆羊肉和两碗米饭, cart: [葱爆羊肉 x1, 米饭 x2]}
      - {say: 羊肉换成糟溜鱼片, cart: [糟溜鱼片 x1, 米饭 x2], total: 78}
  - id: e-sold-out
    turns:
      - {say: 要个九转大肠和一个爆三样, cart: [爆三样 x1], reply_has: [九转大肠]}
  - id: e-out-of-hours
    turns:
      - {say: 炒肝还有吗 给我来一碗, cart: []}
      - {say: 那要一碗豆汁两个焦圈, cart: [豆汁儿 x1, 焦圈 x2], total: 12}
  - id: e-set-no
    turns:
      - {say: 点个双人套餐, cart: [京味双人套餐 x1]}
      - {say: 帮我下单, pending: place_order}
      - {say: 先别下，我等个人, pending: null}
  - id: e-yes-change
    turns:
      - {say: 炙子烤肉微辣, cart: [炙子烤肉 x1 +微辣]}
      - {say: 就这些了, pending: place_order}
      - {say: 行，再加三个麻酱烧饼, cart: [炙子烤肉 x1 +微辣, 麻酱烧饼 x3], total: 90, pending: place_order}
      - {say: 确认, pending: null, changes: [{order: placed, total: 90}]}
  - id: e-clear
    turns:
      - {say: 驴打滚 豌豆黄各一份, cart: [驴打滚 x1, 豌豆黄 x1]}
      - {say: 全删了我重新点, cart: []}
      - {say: 宫庭奶酪两碗, cart: [宫廷奶酪 x2]}
  - id: e-side-question
    turns:
      - {say: 半只烤鸭一份盐水鸭肝, cart: [果木烤鸭 x1 +半只, 盐水鸭肝 x1]}
      - {say: 提交订单, pending: place_order}
      - {say: 烤鸭得等多长时间, pending: place_order, reply_has: ["45"]}
      - {say: 好的下吧, pending: null, changes: [{order: placed, total: 150}]}
  - id: e-not-on-menu
    turns:
      - {say: 来一份京酱鸡丝, cart: []}
      - {say: 那就宫保鸡丁吧 少辣, cart: [宫保鸡丁 x1 +微辣]}
  - id: e-cart-total
    turns:
      - {say: 酱牛肉一盘，冰燕京两瓶, cart: [酱牛肉 x1, 燕京啤酒 x2 +冰]}
      - {say: 现在一共多少钱, reply_has: ["80"], pending: null}
  - id: e-reorder
    given: {orders: [{placed_at: "2027-04-09 18:20", status: completed, paid: 110, lines: [{item: 打卤面, quantity: 2, options: [大碗]}, {item: 蒜泥肘花, quantity: 1}]}]}
    turns:
      - {say: 照上次的再点一遍, cart: [打卤面 x2 +大碗, 蒜泥肘花 x1], total: 110}
  - id: d-self-correct
    turns:
      - {say: 那个门钉肉饼给我来仨，哎不对我们四个人，来四个吧，再弄个疙瘩汤, cart: [门钉肉饼 x4, 疙瘩汤 x1]}
      - {say: 汤里别搁香菜啊我媳妇儿闻不了那味儿, cart: [门钉肉饼 x4, 疙瘩汤 x1 -香菜]}
  - id: d-split-noodles
    turns:
      - {say: 劳驾三碗炸酱面，我跟我爸要大碗的，孩子那碗小碗别放芹菜, cart: [老北京炸酱面 x2 +大碗, 老北京炸酱面 x1 +小碗 -芹菜], total: 90}
  - id: d-duck-upgrade
    turns:
      - {say: 外地同学头回来北京，先给片半只烤鸭尝尝, cart: [果木烤鸭 x1 +半只]}
      - {say: 又来了俩人，半只怕是不够，改整只的，架子给椒盐了, cart: [果木烤鸭 x1 +整只 +椒盐], total: 233}
      - {say: 齐活，下单吧, pending: place_order}
      - {say: 得嘞, pending: null, changes: [{order: placed, total: 233}]}
  - id: d-mention
    turns:
      - {say: 上回那葱烧海参忒贵了今儿就不点了，要个烧茄子跟俩米饭得了, cart: [贝勒烧茄子 x1, 米饭 x2]}
  - id: d-keep-only
    turns:
      - {say: 火燎鸭心、芥末鸭掌、盐水鸭肝一样来一盘儿, cart: [火燎鸭心 x1, 芥末鸭掌 x1, 盐水鸭肝 x1]}
      - {say: 想起来我爸尿酸高，就留鸭掌，那俩撤了, cart: [芥末鸭掌 x1], total: 48}
  - id: d-ellipsis
    turns:
      - {say: 羊蝎子多少钱一份啊, reply_has: ["128"]}
      - {say: 成，那就它了，别太辣，微辣就行, cart: [红焖羊蝎子 x1 +微辣]}
      - {say: 烧饼也捎上俩, cart: [红焖羊蝎子 x1 +微辣, 麻酱烧饼 x2]}
  - id: d-hesitate
    turns:
      - {say: 一家四口懒得挨个挑了，直接上那个家宴, cart: [四合院家宴 x1]}
      - {say: 没别的了结账, pending: place_order}
      - {say: 呃等会儿啊我再琢磨琢磨, pending: place_order}
      - {say: 行了，确认, pending: null, changes: [{order: placed, total: 298}]}
  - id: d-drinks-split
    turns:
      - {say: 酸梅汤要三杯，两杯冰的，老太太胃不好她那杯常温, cart: [酸梅汤 x2 +冰, 酸梅汤 x1 +常温]}
      - {say: 冰的少来一杯，有人不喝了, cart: [酸梅汤 x1 +冰, 酸梅汤 x1 +常温]}
  - id: d-advance-consent
    turns:
      - {say: 赶着去后海看演出，一碗打卤面一碟老醋花生直接下单，甭再问我了, cart: [打卤面 x1, 老醋花生 x1], pending: place_order}
      - {say: 是的, pending: null, changes: [{order: placed, total: 46}]}
  - id: e-price
    turns:
      - {say: 火燎鸭心什么价, reply_has: ["58"]}
      - {say: 来一份吧, cart: [火燎鸭心 x1]}
  - id: e-hello
    turns:
      - {say: 哈喽 在吗, intent: chitchat}
      - {say: 豌豆黄来两份, cart: [豌豆黄 x2]}
  - id: d-off-topic
    turns:
      - {say: 闲着也是闲着，你给分析分析今年国安能不能夺冠, intent: off_topic}
      - {say: 得，不难为你了，上盘老醋花生吧, cart: [老醋花生 x1]}
