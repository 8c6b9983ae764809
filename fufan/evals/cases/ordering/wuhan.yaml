# Model-written and model-labelled.
restaurant: wuhan
now: 2027-04-14T11:40:00+08:00
cases:
  - id: e-01
    turns:
      - {say: 一碗热干面, cart: [热干面 x1]}
  - id: e-02
    turns:
      - {say: 三鲜豆皮两份 谢谢, cart: [三鲜豆皮 x2]}
  - id: e-03
    turns:
      - {say: 要个大碗糊汤粉和两根油条, cart: [鲜鱼糊汤粉 x1 +大碗, 油条 x2]}
  - id: e-04
    turns:
      - {say: 红油牛肉粉}
      - {say: 细粉, cart: [红油牛肉粉 x1 +细粉]}
  - id: e-05
    turns:
      - {say: 热干面不要葱 加虎皮蛋, cart: [热干面 x1 +虎皮蛋 -葱]}
      - {say: 再来杯蛋酒, cart: [热干面 x1 +虎皮蛋 -葱, 蛋酒 x1]}
  - id: e-06
    turns:
      - {say: 我想点排骨藕汤，大罐的, cart: [排骨藕汤 x1 +大罐]}
  - id: e-07
    turns:
      - {say: 面窝3个 豆浆1杯, cart: [面窝 x3, 豆浆 x1]}
      - {say: 面窝改成2个, cart: [面窝 x2, 豆浆 x1]}
  - id: e-08
    turns:
      - {say: 来份武昌鱼}
      - {say: 清蒸的, cart: [清蒸武昌鱼 x1]}
  - id: e-09
    turns:
      - {say: 给我上一个楚味双人餐, cart: [楚味双人餐 x1]}
      - {say: 下单吧, pending: place_order}
      - {say: 好, pending: null, changes: [{order: placed}]}
  - id: e-10
    turns:
      - {say: 油焖大虾大份中辣, cart: [潜江油焖大虾 x1 +大份 +中辣]}
  - id: e-11
    turns:
      - {say: 糍粑鱼、清炒苋菜、两碗米饭, cart: [糍粑鱼 x1, 清炒苋菜 x1, 米饭 x2]}
      - {say: 苋菜不要了, cart: [糍粑鱼 x1, 米饭 x2]}
  - id: e-12
    turns:
      - {say: 绿豆汤有冰的就来一杯冰的, cart: [绿豆汤 x1 +冰]}
  - id: e-13
    turns:
      - {say: 帮我加一碗财鱼面, cart: [财鱼面 x1]}
      - {say: 换大碗, cart: [财鱼面 x1 +大碗]}
  - id: e-14
    turns:
      - {say: 鸡冠饺两个，糯米鸡一个, cart: [糯米鸡 x1]}
  - id: e-15
    turns:
      - {say: 过早套餐x2, cart: [老武汉过早套餐 x2]}
  - id: e-16
    turns:
      - {say: 你好，襄阳牛肉面特辣，不放香菜, cart: [襄阳牛肉面 x1 +特辣 -香菜]}
  - id: e-17
    turns:
      - {say: 鲜肉汤包来一笼, cart: [鲜肉汤包 x1]}
      - {say: 把它换成虾仁汤包, cart: [虾仁汤包 x1]}
  - id: e-18
    turns:
      - {say: 卤鸭脖跟凉拌毛豆各一份, cart: [卤鸭脖 x1, 凉拌毛豆 x1]}
      - {say: 清空购物车, cart: []}
  - id: e-19
    turns:
      - {say: 少糖豆腐脑一碗加一个欢喜坨, cart: [豆腐脑 x1 +少糖, 欢喜坨 x1]}
  - id: d-01
    turns:
      - {say: 老板，下碗热干面，莫把葱, cart: [热干面 x1 -葱]}
  - id: d-02
    turns:
      - {say: 刚下夜班饿得不行，财鱼面搞个大碗的，上头卧个荷包蛋, cart: [财鱼面 x1 +大碗 +煎蛋]}
  - id: d-03
    turns:
      - {say: 三碗热干面，其中一碗是伢吃的不要酸豆角, cart: [热干面 x2, 热干面 x1 -酸豆角]}
  - id: d-04
    turns:
      - {say: 面窝来四个，呃不对，我们才三个人，三个就行, cart: [面窝 x3]}
  - id: d-05
    turns:
      - {say: 牛杂粉要宽的，中辣，干子海带都加上, cart: [红油牛杂粉 x1 +宽粉 +中辣 +卤干子 +海带]}
  - id: d-06
    turns:
      - {say: 我吃糊汤粉，我老婆吃馄饨，油条我俩一人一根, cart: [鲜鱼糊汤粉 x1, 清汤馄饨 x1, 油条 x2]}
  - id: d-07
    turns:
      - {say: 豆皮整两份}
      - {say: 不带牛肉的那种, cart: [三鲜豆皮 x2]}
  - id: d-08
    turns:
      - {say: 藕汤藕带藕丝一样来一个，今天就吃全藕宴, cart: [排骨藕汤 x1, 酸辣藕带 x1, 干煸藕丝 x1]}
      - {say: 藕也太多了哈哈，干煸的那个撤了吧, cart: [排骨藕汤 x1, 酸辣藕带 x1]}
  - id: d-09
    turns:
      - {say: 先记两碗热干粉, cart: [热干粉 x2]}
      - {say: 有一碗给我弄成大碗，另一碗不动, cart: [热干粉 x1 +大碗, 热干粉 x1]}
  - id: d-10
    turns:
      - {say: 油饼包烧麦是几多钱一个啊, reply_has: ["10"]}
      - {say: 那还蛮划算，搞两个, cart: [油饼包烧麦 x2]}
  - id: d-11
    turns:
      - {say: 昨天吃的糍粑鱼有点咸，今天试试鱼糕好了，来一盘, cart: [荆州鱼糕 x1]}
  - id: d-12
    turns:
      - {say: 蛋酒冲一杯，我血糖高糖就别搁了, cart: [蛋酒 x1 +无糖]}
  - id: d-13
    known_failure: turn 2, cart unchanged
    turns:
      - {say: 红烧武昌鱼一条 珍珠圆子一份 饭三碗, cart: [红烧武昌鱼 x1, 珍珠圆子 x1, 米饭 x3]}
      - {say: 老人家吃不了辣，鱼还是做清蒸的吧, cart: [清蒸武昌鱼 x1, 珍珠圆子 x1, 米饭 x3]}
  - id: d-14
    turns:
      - {say: 来碗热干面再配个苕面窝, cart: [热干面 x1, 苕面窝 x1]}
      - {say: 同事说他也要，照这样再来一套, cart: [热干面 x2, 苕面窝 x2]}
  - id: d-15
    turns:
      - {say: 热甘面大碗的一份加个煎蛋, cart: [热干面 x1 +大碗 +煎蛋]}
  - id: d-16
    turns:
      - {say: 嗯那个我要一个炒豆丝然后一个锅盔然后再要一瓶汽水就先这样别急着下单, cart: [炒豆丝 x1, 公安锅盔 x1, 橙味汽水 x1], pending: null}
  - id: d-17
    turns:
      - {say: 两碗红油牛肉粉，一碗宽粉特辣，一碗细粉微辣, cart: [红油牛肉粉 x1 +宽粉 +特辣, 红油牛肉粉 x1 +细粉]}
      - {say: 细的那碗香菜去掉, cart: [红油牛肉粉 x1 +宽粉 +特辣, 红油牛肉粉 x1 +细粉 -香菜]}
  - id: d-18
    turns:
      - {say: 给办公室带的，六个糯米鸡，六杯豆浆, cart: [糯米鸡 x6, 豆浆 x6]}
      - {say: 有个人请假了，每样都减一个, cart: [糯米鸡 x5, 豆浆 x5]}
  - id: d-19
    turns:
      - {say: 能不能给我煨一罐鸡汤，人多，要大的, cart: [瓦罐鸡汤 x1 +大罐]}
  - id: d-20
    turns:
      - {say: 鸡丝凉面一份，虾仁汤包一笼，糊米酒一碗, cart: [鸡丝凉面 x1, 虾仁汤包 x1, 桂花糊米酒 x1]}
      - {say: 吃不完，只留汤包，别的都不要, cart: [虾仁汤包 x1]}
  - id: d-21
    turns:
      - {say: 襄阳牛肉面加牛筋加虎皮蛋走一碗, cart: [襄阳牛肉面 x1 +牛筋 +虎皮蛋]}
      - {say: 蛋就免了，牛筋留着, cart: [襄阳牛肉面 x1 +牛筋]}
  - id: d-22
    turns:
      - {say: 想吃糯米包油条，给我包一个}
      - {say: 过点了啊，那就拿俩麻团吧, cart: [欢喜坨 x2]}
  - id: d-23
    turns:
      - {say: 外地朋友来了，油焖大虾肯定得安排一份，三蒸也来一个，甲鱼太贵就算了, cart: [潜江油焖大虾 x1, 沔阳三蒸 x1]}
  - id: d-24
    turns:
      - {say: 烧梅一份，顺便问下能开发票不, cart: [重油烧麦 x1], reply_has: [电子发票]}
  - id: d-25
    turns:
      - {say: 绿豆汤要三杯，两冰一热, cart: [绿豆汤 x2 +冰, 绿豆汤 x1 +热]}
  - id: d-26
    turns:
      - {say: 菜薹炒腊肉搞一盘，再添碗饭, cart: [腊肉炒菜薹 x1, 米饭 x1]}
      - {say: 一碗怕是不够，还添两碗, cart: [腊肉炒菜薹 x1, 米饭 x3]}
  - id: d-27
    turns:
      - {say: 就要个黄陂三合，结账, cart: [黄陂三合 x1], pending: place_order}
      - {say: 行，不过再捎一份毛豆, cart: [黄陂三合 x1, 凉拌毛豆 x1], pending: place_order}
      - {say: 嗯嗯, changes: [{order: placed}]}
  - id: d-28
    turns:
      - {say: 热干面里头萝卜丁和蒜我都不吃，其他照常，来一碗, cart: [热干面 x1 -萝卜丁 -蒜]}
  - id: d-29
    turns:
      - {say: 我对虾过敏，不过还是想要碗清汤馄饨，虾皮别放, cart: [清汤馄饨 x1 -虾皮], reply_has: [虾]}
  - id: d-30
    turns:
      - {say: 牛肉豆皮1，豆腐脑2, cart: [牛肉豆皮 x1, 豆腐脑 x2]}
      - {say: 数打反了，豆皮是两份，豆腐脑是一份, cart: [牛肉豆皮 x2, 豆腐脑 x1]}
  - id: d-31
    turns:
      - {say: 来个锅包肉，还有干煸藕丝, cart: [干煸藕丝 x1]}
  - id: d-32
    turns:
      - {say: 鸭脖子称一份，要你们最辣的那档, cart: [卤鸭脖 x1 +特辣]}
  - id: d-33
    turns:
      - {say: 本来想吃热干面的，天太热了还是凉面吧，黄瓜不要, cart: [鸡丝凉面 x1 -黄瓜]}
  - id: d-34
    turns:
      - {say: 糊汤粉跟财鱼面一样一碗, cart: [鲜鱼糊汤粉 x1, 财鱼面 x1]}
      - {say: 都给我升成大碗，葱也都别撒, cart: [鲜鱼糊汤粉 x1 +大碗 -葱, 财鱼面 x1 +大碗 -葱]}
  - id: d-35
    turns:
      - {say: 拿两笼汤包给伢们吃}
      - {say: 一笼鲜肉一笼虾仁, cart: [鲜肉汤包 x1, 虾仁汤包 x1]}
  - id: d-36
    turns:
      - {say: 荆沙甲鱼小份的，外加一个苋菜, cart: [荆沙甲鱼 x1, 清炒苋菜 x1]}
      - {say: 又来了两个人，甲鱼小的怕不够，上大份, cart: [荆沙甲鱼 x1 +大份, 清炒苋菜 x1]}
  - id: d-37
    known_failure: turn 1, wrong cart
    turns:
      - {say: 面窝不要红薯的那种，就普通面窝，炸五个, cart: [面窝 x5]}
      - {say: 多了多了，退掉俩, cart: [面窝 x3]}
  - id: d-38
    turns:
      - {say: 点一份糍粑鱼和一份酸辣藕带，两个都做中辣, cart: [糍粑鱼 x1 +中辣, 酸辣藕带 x1 +中辣]}
  - id: d-39
    turns:
      - {say: 赶火车，三鲜豆皮冰豆浆各来一个快点哈, cart: [三鲜豆皮 x1, 豆浆 x1 +冰]}
      - {say: 喝的换成蛋酒，还是要冰的, cart: [三鲜豆皮 x1, 蛋酒 x1 +冰]}
  - id: d-40
    turns:
      - {say: 牛肉粉给我烫一碗，加份海带}
      - {say: 宽的撒, cart: [红油牛肉粉 x1 +宽粉 +海带]}
  - id: d-41
    known_failure: turn 2, wrong cart
    turns:
      - {say: 我们四个人每人一份过早套餐, cart: [老武汉过早套餐 x4]}
      - {say: 有个人不吃套餐了，改单点一碗糊汤粉, cart: [老武汉过早套餐 x3, 鲜鱼糊汤粉 x1]}
  - id: d-42
    turns:
      - {say: 珍珠丸子我姑娘点名要吃，上一份, cart: [珍珠圆子 x1]}
      - {say: 她又说不吃了，删了吧, cart: []}
      - {say: 哎小孩一会一个主意，还是给她加回来, cart: [珍珠圆子 x1]}
  - id: d-43
    turns:
      - {say: 热干粉，是粉不是面哈，一碗，加干子, cart: [热干粉 x1 +卤干子]}
  - id: d-44
    turns:
      - {say: 要炒豆丝、油条、桂花糊米酒, cart: [炒豆丝 x1, 油条 x1, 桂花糊米酒 x1]}
      - {say: 前面全作废，我就吃一碗大碗包面, cart: [清汤馄饨 x1 +大碗]}
  - id: d-45
    turns:
      - {say: 鸡冠饺还有的话来两个，没有就换两个苕面窝, cart: [苕面窝 x2]}
  - id: d-46
    turns:
      - {say: 麻烦下一碗襄阳牛肉面，豆芽挑掉, cart: [襄阳牛肉面 x1 -豆芽]}
      - {say: 算了豆芽还是放吧，辣度往上调到中辣, cart: [襄阳牛肉面 x1 +中辣]}
  - id: d-47
    turns:
      - {say: 热干面加煎蛋，打一碗, cart: [热干面 x1 +煎蛋]}
      - {say: 另外再要一碗啥都不加的, cart: [热干面 x1 +煎蛋, 热干面 x1]}
  - id: d-48
    given: {orders: [{placed_at: "2027-04-13 08:10", status: completed, paid: 20, lines: [{item: 热干面, quantity: 2, options: [大碗]}, {item: 蛋酒, quantity: 1}]}]}
    turns:
      - {say: 跟昨天那单一模一样再整一遍, cart: [热干面 x2 +大碗, 蛋酒 x1]}
  - id: d-51
    turns:
      - {say: 一份沔阳三蒸先点上, cart: [沔阳三蒸 x1]}
      - {say: 我爸就是沔阳人，他年轻时候一顿能吃三碗米饭}
  - id: d-54
    turns:
      - {say: 给我留一份油焖大虾，现在就点, cart: [潜江油焖大虾 x1]}
      - {say: 这个小份两个人够不够吃，大份要贵几多}
  - id: d-56
    known_failure: turn 2, wrong cart
    turns:
      - {say: 豆浆跟锅盔我都要，各一, cart: [豆浆 x1, 公安锅盔 x1]}
      - {say: 上回在户部巷买的锅盔硬得咬不动，再也不要去那家了}
  - id: d-65
    turns:
      - {say: 晚上看球下酒用，毛豆拌两盘，蒜一点都莫放, cart: [凉拌毛豆 x2 -蒜]}
