# Model-written and model-labelled.
restaurant: friedchicken
now: 2027-04-14T18:10:00+08:00
cases:
  - id: e-order-01
    turns:
      - {say: 一个香辣鸡腿堡一杯可乐, cart: [香辣鸡腿堡 x1, 可乐 x1]}
  - id: e-order-02
    turns:
      - {say: 大鸡排撒孜然, cart: [霸王大鸡排 x1 +孜然]}
  - id: e-order-03
    turns:
      - {say: 蛋挞买四个, cart: [葡式蛋挞 x4]}
      - {say: 就这样 帮我下单, pending: place_order}
      - {say: ok, changes: [{order: placed}]}
  - id: e-order-04
    turns:
      - {say: 柠檬茶大杯少冰, cart: [手打柠檬茶 x1 +大杯 +少冰]}
  - id: e-order-05
    turns:
      - {say: 你好，我想点单人饱饱餐, cart: [单人饱饱餐 x1]}
      - {say: 加一份辣翅, cart: [单人饱饱餐 x1, 香辣鸡翅 x1]}
  - id: e-order-06
    turns:
      - {say: 黑椒牛肉堡去洋葱加芝士, cart: [黑椒牛肉堡 x1 -洋葱 +芝士]}
  - id: e-order-07
    turns:
      - {say: 来杯珍珠奶茶呗}
      - {say: 要热的, cart: [珍珠奶茶 x1 +热]}
  - id: e-order-08
    turns:
      - {say: 鸡米花和洋葱圈都要一份, cart: [盐酥鸡米花 x1, 洋葱圈 x1]}
      - {say: 删掉洋葱圈, cart: [盐酥鸡米花 x1]}
  - id: e-order-09
    turns:
      - {say: 要2个圣代}
      - {say: 草莓味, cart: [草莓圣代 x2]}
  - id: e-order-10
    turns:
      - {say: 薯条一份带番茄酱, cart: [粗薯条 x1 +番茄酱]}
      - {say: 换大份, cart: [粗薯条 x1 +大份 +番茄酱]}
  - id: e-order-11
    turns:
      - {say: 全家桶来一桶！, cart: [虎虎全家桶 x1]}
  - id: e-order-12
    turns:
      - {say: 老北京鸡肉卷 3, cart: [老北京鸡肉卷 x3]}
      - {say: 两个就够了, cart: [老北京鸡肉卷 x2]}
  - id: e-order-13
    turns:
      - {say: 请给我一个小龙虾堡，还有雪碧, cart: [雪碧 x1]}
  - id: e-order-14
    turns:
      - {say: 鳕鱼堡用全麦胚做, cart: [深海鳕鱼堡 x1 +全麦胚]}
  - id: e-order-15
    turns:
      - {say: 中辣炸鸡架，两份，谢啦, cart: [沈阳炸鸡架 x2 +中辣]}
  - id: e-order-16
    turns:
      - {say: 红豆派加购一个, cart: [红豆派 x1]}
      - {say: 不要红豆派了改香芋派, cart: [香芋派 x1]}
  - id: e-order-17
    turns:
      - {say: 今天吃手扒鸡 一只, cart: [蜜汁手扒鸡 x1]}
  - id: e-order-18
    turns:
      - {say: 烤鸭堡、地瓜条、酸梅汤, cart: [北京烤鸭堡 x1, 地瓜条 x1, 桂花酸梅汤 x1]}
  - id: d-order-19
    turns:
      - {say: 帮宿舍带的，辣堡四个，其中俩不要生菜，别搞混了, cart: [香辣鸡腿堡 x2, 香辣鸡腿堡 x2 -生菜]}
  - id: d-order-20
    known_failure: turn 1, cart unchanged
    turns:
      - {say: 肥宅快乐水来个大的，冰块一颗都别放, cart: [可乐 x1 +大杯 +去冰]}
  - id: d-order-21
    turns:
      - {say: 刚撸完铁得补蛋白质，双层牛堡，里面再塞个煎蛋，饼换全麦, cart: [双层牛肉堡 x1 +煎蛋 +全麦胚]}
  - id: d-order-22
    turns:
      - {say: 琵琶腿三个，啊不，五个吧，怕他们抢, cart: [黄金琵琶腿 x5]}
  - id: d-order-23
    turns:
      - {say: 鸡腿堡给我拿两个}
      - {say: 麻麻的那个，藤椒的, cart: [藤椒鸡腿堡 x2]}
  - id: d-order-24
    known_failure: turn 2, cart unchanged
    turns:
      - {say: 鸡柳要甘梅的，鸡排要辣椒粉的，各一, cart: [无骨鸡柳 x1 +甘梅, 霸王大鸡排 x1 +辣椒粉]}
      - {say: 俩口味说反了，对调一下, cart: [无骨鸡柳 x1 +辣椒粉, 霸王大鸡排 x1 +甘梅]}
  - id: d-order-25
    known_failure: turn 1, wrong cart
    turns:
      - {say: 闺女考了一百分奖励她个儿童餐，我自己啃个扣肉堡就得了, cart: [儿童欢乐餐 x1, 梅菜扣肉堡 x1]}
  - id: d-order-26
    turns:
      - {say: 可乐三杯, cart: [可乐 x3]}
      - {say: 匀一杯出来换雪碧, cart: [可乐 x2, 雪碧 x1]}
  - id: d-order-27
    turns:
      - {say: 凤梨堡一个，但是凤梨帮我拿掉，我就馋那块板烧, cart: [板烧凤梨堡 x1 -凤梨]}
  - id: d-order-28
    turns:
      - {say: 你家全鸡咋卖的, reply_has: ["36"]}
      - {say: 中，来一只，孜然味儿的, cart: [脆皮全鸡 x1 +孜然]}
  - id: d-order-29
    turns:
      - {say: 烤翅两份年糕一份土豆泥一份, cart: [奥尔良烤翅 x2, 炸年糕 x1, 鸡汁土豆泥 x1]}
      - {say: 碳水太多有罪恶感，除了翅别的都去了, cart: [奥尔良烤翅 x2]}
  - id: d-order-30
    turns:
      - {say: 老铁给整俩鸡架，往死里辣，爆辣那种，香菜别搁, cart: [沈阳炸鸡架 x2 +爆辣 -香菜]}
  - id: d-order-31
    turns:
      - {say: 唔该，一个鳕鱼堡，一杯柠檬茶走冰, cart: [深海鳕鱼堡 x1, 手打柠檬茶 x1 +去冰]}
  - id: d-order-32
    turns:
      - {say: 本来是冲着牛肉堡来的，看了图片变心了，给我烤鸭堡，不放葱丝, cart: [北京烤鸭堡 x1 -葱丝]}
  - id: d-order-33
    turns:
      - {say: 鸡块配甜辣酱, cart: [黑椒鸡块 x1 +甜辣酱]}
      - {say: 蜂蜜芥末的也给一盒，两种换着蘸, cart: [黑椒鸡块 x1 +甜辣酱 +蜂蜜芥末酱]}
  - id: d-order-34
    turns:
      - {say: 豆浆要三杯，两热一冷, cart: [现磨豆浆 x2 +热, 现磨豆浆 x1 +冷]}
  - id: d-order-35
    turns:
      - {say: 蛋挞直接上一打，办公室分, cart: [葡式蛋挞 x12]}
      - {say: 才想起来有两个人请假，扣掉两个, cart: [葡式蛋挞 x10]}
  - id: d-order-36
    known_failure: turn 1, wrong cart
    turns:
      - {say: 张姐：鱼香肉丝堡；小李：嫩牛卷不要香菜；我：跟张姐一样, cart: [鱼香肉丝堡 x2, 川香嫩牛卷 x1 -香菜]}
  - id: d-order-37
    known_failure: turn 1, wrong cart
    turns:
      - {say: 香辣鸡腿保一个 暑条大份, cart: [香辣鸡腿堡 x1, 粗薯条 x1 +大份]}
  - id: d-order-38
    known_failure: turn 2, cart unchanged
    turns:
      - {say: 辣子鸡大份的先占一个, cart: [川味辣子鸡 x1 +大份]}
      - {say: 微辣没灵魂，往上提一档, cart: [川味辣子鸡 x1 +大份 +中辣]}
  - id: d-order-39
    turns:
      - {say: 我想喝碗皮蛋瘦肉粥，再啃根玉米，一起给我加上, cart: [香甜玉米棒 x1]}
  - id: d-order-40
    turns:
      - {say: 给我来个墨西哥鸡肉卷，外加两根淀粉肠, cart: [脆皮淀粉肠 x2]}
  - id: d-order-41
    turns:
      - {say: 菌菇堡，芝士培根都往里夹, cart: [田园菌菇堡 x1 +芝士 +培根]}
      - {say: 忘了今天说好不吃肉，培根抽出来, cart: [田园菌菇堡 x1 +芝士]}
  - id: d-order-42
    turns:
      - {say: 雪碧跟酸梅汤一样一杯, cart: [雪碧 x1, 桂花酸梅汤 x1]}
      - {say: 喝的全给我升大杯，渴死了, cart: [雪碧 x1 +大杯, 桂花酸梅汤 x1 +大杯]}
  - id: d-order-43
    turns:
      - {say: 不要套餐啊，就单点一个藤椒堡，饮料我自己带了, cart: [藤椒鸡腿堡 x1]}
  - id: d-order-44
    turns:
      - {say: 跟对象两个人，分享餐走起, cart: [双人分享餐 x1]}
      - {say: 买单, pending: place_order}
      - {say: 等等她还想吃个巧克力圣代，加上, cart: [双人分享餐 x1, 巧克力圣代 x1]}
  - id: d-order-45
    turns:
      - {say: 呃就是那个锁骨嘛给我来个大份的中辣然后喝的话就酸梅汤吧少冰, cart: [麻辣鸡锁骨 x1 +大份 +中辣, 桂花酸梅汤 x1 +少冰]}
  - id: d-order-46
    turns:
      - {say: 两种派我都想尝，每种给装两个, cart: [红豆派 x2, 香芋派 x2]}
  - id: d-order-47
    turns:
      - {say: 牛肉堡不要酸黄瓜，来一个}
      - {say: 双层那款, cart: [双层牛肉堡 x1 -酸黄瓜]}
  - id: d-order-48
    turns:
      - {say: 热奶茶一杯，鸡米花一份, cart: [珍珠奶茶 x1 +热, 盐酥鸡米花 x1]}
      - {say: 奶茶里的珍珠别给我舀了，戴着牙套嚼不了, cart: [珍珠奶茶 x1 +热 -珍珠, 盐酥鸡米花 x1]}
  - id: d-order-49
    turns:
      - {say: 看球缺点嚼头，辣翅*3 鸡柳*2 大可乐*2, cart: [香辣鸡翅 x3, 无骨鸡柳 x2, 可乐 x2 +大杯]}
  - id: d-order-50
    known_failure: turn 3, wrong cart
    turns:
      - {say: 鸡肉卷我要一个的, cart: [老北京鸡肉卷 x1]}
      - {say: 再+1, cart: [老北京鸡肉卷 x2]}
      - {say: 后加的那个不要黄瓜, cart: [老北京鸡肉卷 x1, 老北京鸡肉卷 x1 -黄瓜]}
  - id: d-order-51
    turns:
      - {say: 巧克力圣代能不能不撒花生啊，能就给我做一个, cart: [巧克力圣代 x1 -花生]}
  - id: d-order-52
    known_failure: turn 2, cart unchanged
    turns:
      - {say: 五根淀粉肠，三根孜然两根辣椒粉, cart: [脆皮淀粉肠 x3 +孜然, 脆皮淀粉肠 x2 +辣椒粉]}
      - {say: 辣的那两根退掉，嗓子冒烟了, cart: [脆皮淀粉肠 x3 +孜然]}
  - id: d-order-53
    turns:
      - {say: 薯条就算了太容易软，拿地瓜条顶上，要大份, cart: [地瓜条 x1 +大份]}
  - id: d-order-54
    given: {orders: [{placed_at: "2027-04-12 19:00", status: completed, paid: 25, lines: [{item: 藤椒鸡腿堡, quantity: 1, options: [手擀胚, 芝士]}, {item: 手打柠檬茶, quantity: 1, options: [中杯, 少冰]}]}]}
    turns:
      - {say: 懒得想了，上次吃的啥这次还吃啥, cart: [藤椒鸡腿堡 x1 +芝士, 手打柠檬茶 x1 +少冰]}
      - {say: 茶今天不喝了, cart: [藤椒鸡腿堡 x1 +芝士]}
  - id: d-order-55
    turns:
      - {say: 扣肉堡和鱼香堡都换芝麻胚，一样要一个, cart: [梅菜扣肉堡 x1 +芝麻胚, 鱼香肉丝堡 x1 +芝麻胚]}
  - id: d-order-56
    turns:
      - {say: 全家桶整一个，再搭份洋葱圈, cart: [虎虎全家桶 x1, 洋葱圈 x1]}
      - {say: 室友说他们吃过了，唉，都别要了, cart: []}
  - id: d-order-57
    turns:
      - {say: 孩子对牛奶过敏，不过蛋挞是我自己吃的，给我拿俩, cart: [葡式蛋挞 x2], reply_has: [奶]}
  - id: d-order-58
    known_failure: turn 1, wrong cart
    turns:
      - {say: 鸡翅来两份，要烤的那种不要炸的, cart: [奥尔良烤翅 x2]}
  - id: d-order-59
    known_failure: turn 2, cart unchanged
    turns:
      - {say: 饱饱餐我们仨每人一份, cart: [单人饱饱餐 x3]}
      - {say: 又冒出来一个蹭饭的，给他也算上, cart: [单人饱饱餐 x4]}
  - id: d-order-60
    turns:
      - {say: 谁能拒绝刚出锅的大鸡排呢😭给我来一块，甘梅粉, cart: [霸王大鸡排 x1 +甘梅]}
  - id: d-order-61
    turns:
      - {say: 黑椒堡夹起司，配杯可乐, cart: [黑椒牛肉堡 x1 +芝士, 可乐 x1]}
      - {say: 堡留着别动，喝的改柠檬茶，少冰, cart: [黑椒牛肉堡 x1 +芝士, 手打柠檬茶 x1 +少冰]}
  - id: d-order-62
    turns:
      - {say: 手扒鸡、土豆泥、玉米棒，麻烦啦, cart: [蜜汁手扒鸡 x1, 鸡汁土豆泥 x1, 香甜玉米棒 x1]}
      - {say: 最后那样多来两根，老人小孩都爱啃, cart: [蜜汁手扒鸡 x1, 鸡汁土豆泥 x1, 香甜玉米棒 x3]}
  - id: d-order-63
    turns:
      - {say: 豆浆一杯，嫩牛卷一个，赶着上晚课, cart: [川香嫩牛卷 x1]}
      - {say: 烫嘴来不及喝，冷的吧, cart: [川香嫩牛卷 x1, 现磨豆浆 x1 +冷]}
  - id: d-order-64
    given: {sold_out: [黄金琵琶腿]}
    turns:
      - {say: 琵琶腿给我夹两只}
      - {say: 啊没了啊，那两份鸡块代替吧, cart: [黑椒鸡块 x2]}
  - id: d-order-65
    turns:
      - {say: 减肥明天再说！辣堡不挤沙拉酱就当低卡了，冲一个，年糕也冲一份蘸甜辣酱, cart: [香辣鸡腿堡 x1 -沙拉酱, 炸年糕 x1 +甜辣酱]}
  - id: d-order-66
    turns:
      - {say: 大杯雪碧去冰的来一下, cart: [雪碧 x1 +大杯 +去冰]}
      - {say: 想想没冰不得劲，还是正常放冰，杯子照旧, cart: [雪碧 x1 +大杯]}
  - id: d-order-67
    known_failure: turn 2, wrong cart
    turns:
      - {say: 全鸡要一只, cart: [脆皮全鸡 x1]}
      - {say: 我一个人好像干不掉一整只，改两个琵琶腿得了, cart: [黄金琵琶腿 x2]}
  - id: d-order-68
    turns:
      - {say: 草莓圣代帮我打一个，对了厕所在哪儿, cart: [草莓圣代 x1], reply_has: [二楼]}
  - id: d-mention-06
    turns:
      - {say: 鳕鱼堡整上, cart: [深海鳕鱼堡 x1]}
      - {say: 我室友非说你家双层牛肉堡比麦当劳的大，真的假的}
  - id: d-mention-08
    turns:
      - {say: 辣翅先放一份进去, cart: [香辣鸡翅 x1]}
      - {say: 医生让我少喝可乐奶茶，已经忍了半个月了}
  - id: d-mention-10
    turns:
      - {say: 给我装三个蛋挞, cart: [葡式蛋挞 x3]}
      - {say: 蛋挞要是吃不完，明早拿空气炸锅热还酥不酥}
  - id: d-mention-12
    known_failure: turn 1, cart unchanged
    turns:
      - {say: 拿份大薯条, cart: [粗薯条 x1 +大份]}
      - {say: 等下个月发了工资，我非得来个全家桶不可}
