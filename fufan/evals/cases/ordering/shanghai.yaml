# Model-written and model-labelled.
restaurant: shanghai
now: 2027-04-14T17:10:00+08:00
cases:
  - id: d-order-mother-out-of-hospital
    turns:
      - {say: 我妈刚出院嘴里没味道，就念叨你们家那口腌笃鲜，给她来一个，再配两碗白饭, cart: [腌笃鲜 x1, 米饭 x2]}
      - {say: 她胃口小吃不了多少，饭留一碗就够, cart: [腌笃鲜 x1, 米饭 x1], total: 81}
  - id: d-ordernese
    turns:
      - {say: 帮阿拉来两客生煎，一只烤麸，再来只熏鱼好伐, cart: [生煎馒头 x2, 四喜烤麸 x1, 老上海熏鱼 x1]}
      - {say: 烤麸覅了，调只糖藕, cart: [生煎馒头 x2, 桂花糖藕 x1, 老上海熏鱼 x1]}
      - {say: 就格点，帮我下单, pending: place_order, total: 106}
      - {say: 好额, pending: null, changes: [{order: placed, total: 106}]}
  - id: d-order-dictated-correction
    turns:
      - {say: 呃那个鲜肉小笼来三笼 不对不对两笼就行 然后那个马兰头来一个, cart: [鲜肉小笼 x2, 马兰头拌香干 x1]}
      - {say: 哦我老公说他也要吃 小笼还是按我一开始说的三笼, cart: [鲜肉小笼 x3, 马兰头拌香干 x1]}
  - id: d-order-two-bowls-differ
    turns:
      - {say: 葱油拌面两碗，我那碗要宽面加块大排，小孩那碗细面卧个荷包蛋, cart: [葱油拌面 x1 +宽面 +大排, 葱油拌面 x1 +细面 +荷包蛋], total: 47}
      - {say: 有大排的那碗再添块素鸡, cart: [葱油拌面 x1 +宽面 +大排 +素鸡, 葱油拌面 x1 +细面 +荷包蛋], total: 52}
  - id: d-order-which-xiaolong
    turns:
      - {say: 外地同学头一回来上海，小笼总归要的，先上三笼, pending: null, reply_has: [鲜肉小笼, 蟹粉小笼]}
      - {say: 难得来一趟，就带蟹的那种吧, cart: [蟹粉小笼 x3], total: 126}
  - id: d-order-fish-method
    turns:
      - {say: 白水鱼给我们弄一条，蚕豆正当季也炒一盘, cart: [葱油蚕豆 x1], reply_has: [清蒸, 红烧]}
      - {say: 别红烧，老人吃得淡，清蒸吧, cart: [葱油蚕豆 x1, 太湖白水鱼 x1 +清蒸]}
  - id: d-order-sold-out-then-other
    turns:
      - {say: 我爸点名要鲥鱼，来一条，另外酱鸭斩一盆, cart: [本帮酱鸭 x1], reply_has: [鲥鱼]}
      - {say: 格么没办法了，鱼就吃松鼠桂鱼好了, cart: [本帮酱鸭 x1, 松鼠鳜鱼 x1]}
  - id: d-order-lunch-set-evening
    turns:
      - {say: 中午开会没吃上饭，那个45块的白领套餐现在给我补一份, cart: []}
      - {say: 那单点，东坡肉一块菜饭一碗，直接下单吧饿死了, cart: [东坡肉 x1, 咸肉菜饭 x1], pending: place_order, total: 46}
      - {say: 嗯嗯, pending: null, changes: [{order: placed, total: 46}]}
  - id: d-order-lookalike
    turns:
      - {say: 儿子吵着要吃糖醋里脊，来一份，还要个扬州炒饭, cart: [扬州炒饭 x1]}
      - {say: 那就糖醋小排吧，反正酸酸甜甜他都吃, cart: [扬州炒饭 x1, 糖醋小排 x1]}
  - id: d-order-mention-not-order
    turns:
      - {say: 上个礼拜在别家吃的西湖醋鱼实在一言难尽，今天不碰了，来个鳝丝和酒香草头, cart: [响油鳝丝 x1, 酒香草头 x1]}
      - {say: 鳝丝上头那撮香菜别给我搁啊，闻不来, cart: [响油鳝丝 x1 -香菜, 酒香草头 x1]}
  - id: d-order-upsize
    turns:
      - {say: 红烧肉跟白斩鸡各来一个先, cart: [外婆红烧肉 x1, 白斩鸡 x1]}
      - {say: 小舅子一家也要过来，红烧肉怕不够分，给我升成大份，鸡不动, cart: [外婆红烧肉 x1 +大份, 白斩鸡 x1], total: 146}
  - id: d-order-per-head
    turns:
      - {say: 我们一桌五个人，狮子头一人一只，饭也一人一碗, cart: [蟹粉狮子头 x5, 米饭 x5]}
      - {say: 有两个在减肥说不碰主食，饭去掉两碗, cart: [蟹粉狮子头 x5, 米饭 x3], total: 169}
  - id: d-order-drinks-split
    turns:
      - {say: 酸梅汤要三杯，两杯冰的，还有一杯给外婆的要热的, cart: [桂花酸梅汤 x2 +冰, 桂花酸梅汤 x1 +热]}
      - {say: 外婆又说不想喝了，她那杯拿掉, cart: [桂花酸梅汤 x2 +冰]}
  - id: d-order-warm-wine
    turns:
      - {say: 陪老丈人咪两口，黄酒来一瓶烫一下，放点姜丝话梅，糟毛豆来一碟过过老酒, cart: [绍兴花雕 x1 +加热 +姜丝 +话梅, 糟毛豆 x1], total: 66}
  - id: d-order-yes-but-more
    turns:
      - {say: 七点的电影怕来不及，大馄饨两碗，别的不要了赶紧下单, cart: [荠菜大馄饨 x2], pending: place_order}
      - {say: 行，哎顺手再带两瓶盐汽水, cart: [荠菜大馄饨 x2, 盐汽水 x2], pending: place_order, total: 60}
      - {say: 对的, pending: null, changes: [{order: placed, total: 60}]}
  - id: d-order-side-question
    turns:
      - {say: 油爆虾、菜心、两碗饭，两个人差不多了吧，就这些, cart: [油爆虾 x1, 香菇菜心 x1, 米饭 x2], pending: place_order}
      - {say: 慢点哦，万一吃不光，你们打包盒要不要另外算钱, pending: place_order, reply_has: [["2 元", "2元"]]}
      - {say: 好的，确认, pending: null, changes: [{order: placed, total: 102}]}
  - id: d-order-no-keeps-cart
    turns:
      - {say: 老鸭煲一只春卷一份，帮我把单下了, cart: [笋干老鸭煲 x1, 黄芽菜春卷 x1], pending: place_order}
      - {say: 别别别先不下，人还堵在内环上呢, pending: null}
      - {say: 人到了，刚才那些原样下单, pending: place_order, total: 138}
      - {say: 👌, pending: null, changes: [{order: placed, total: 138}]}
  - id: d-order-hesitate
    turns:
      - {say: 懒得一个个挑了，两个人那个弄堂套餐来一套，结账, cart: [弄堂双人餐 x1], pending: place_order}
      - {say: 唔……容我再琢磨一下下, pending: place_order}
      - {say: 可以, pending: null, changes: [{order: placed, total: 148}]}
  - id: d-order-advance-consent
    turns:
      - {say: 黄鱼面一碗要阔面，直接下单不用再问我了，我肯定同意的, cart: [雪菜黄鱼面 x1 +宽面], pending: place_order}
      - {say: 是的呀, pending: null, changes: [{order: placed, total: 38}]}
  - id: d-order-start-over
    turns:
      - {say: 醉鸡海蜇头再加个草头圈子, cart: [花雕醉鸡 x1, 葱油海蜇头 x1, 草头圈子 x1]}
      - {say: 被我老婆骂了说净点自己爱吃的，前面全不算，改来一套阖家四人餐, cart: [阖家四人餐 x1], total: 298}
  - id: d-order-keep-only
    turns:
      - {say: 扣肉，牛柳，鱼羹，八宝饭，一样一份, cart: [梅干菜扣肉 x1, 杭椒牛柳 x1, 宋嫂鱼羹 x1, 豆沙八宝饭 x1]}
      - {say: 朋友放我鸽子了就剩我一个，除了牛柳其他都撤掉, cart: [杭椒牛柳 x1]}
      - {say: 光吃菜也不行，添碗饭, cart: [杭椒牛柳 x1, 米饭 x1]}
  - id: d-order-price-then-take
    turns:
      - {say: 你们那个毛蟹年糕现在卖到啥价钱了, reply_has: ["78"]}
      - {say: 倒还好嘛，那来一盘尝尝, cart: [毛蟹炒年糕 x1]}
  - id: d-order-compare-cheaper
    known_failure: turn 1, reply
    turns:
      - {say: 龙井虾仁跟水晶虾仁分别几钿啊，我比比看, reply_has: ["98", "92"]}
      - {say: 便宜点的那个来一份好了, cart: [水晶虾仁 x1]}
  - id: d-order-which-shrimp
    turns:
      - {say: 囡囡不会剥壳，给她点个虾仁，我自己要碗阳春面, cart: [阳春面 x1], reply_has: [龙井虾仁, 水晶虾仁]}
      - {say: 不要带茶叶的，另外那个, cart: [阳春面 x1, 水晶虾仁 x1]}
  - id: d-order-one-without-scallion
    turns:
      - {say: 三碗荠菜馄饨，其中一碗葱不要放，我女儿看到绿的就挑半天, cart: [荠菜大馄饨 x2, 荠菜大馄饨 x1 -葱]}
      - {say: 放葱的少一碗吧，爷爷吃过了, cart: [荠菜大馄饨 x1, 荠菜大馄饨 x1 -葱]}
  - id: d-order-typos
    turns:
      - {say: 来个淹笃鲜 再来个四喜烤夫 米饭俩, cart: [腌笃鲜 x1, 四喜烤麸 x1, 米饭 x2]}
      - {say: 这样拢共多少米, total: 110, reply_has: ["110"]}
  - id: d-order-double-negative
    turns:
      - {say: 到了本帮馆子红烧肉哪能不点，来一份，鳝糊么今天就算了, cart: [外婆红烧肉 x1]}
      - {say: 全是肉也不像话，油焖笋也给安排上, cart: [外婆红烧肉 x1, 油焖春笋 x1]}
  - id: d-order-swap-keep-count
    turns:
      - {say: 吃完想来点甜的，酒酿圆子三碗, cart: [酒酿圆子 x3]}
      - {say: 想起来等下都要开车，三碗统统换成宁波汤圆, cart: [宁波汤圆 x3], total: 48}
  - id: d-order-soymilk-followup
    turns:
      - {say: 接完孩子顺路垫垫肚子，生煎一客，豆浆两杯, cart: [生煎馒头 x1]}
      - {say: 他这两天有点咳，都要热的, cart: [生煎馒头 x1, 现磨豆浆 x2 +热]}
      - {say: 齐活儿，买单, pending: place_order, total: 34}
  - id: d-order-reorder
    given: {orders: [{placed_at: "2027-04-03 18:10", status: completed, paid: 118, lines: [{item: 笋干老鸭煲, quantity: 1}]}, {placed_at: "2027-04-11 12:10", status: completed, paid: 70, lines: [{item: 葱油拌面, quantity: 1, options: [宽面, 大排]}, {item: 老上海熏鱼, quantity: 1}]}]}
    turns:
      - {say: 不想动脑子了，上回吃的啥今天照抄一遍, cart: [葱油拌面 x1 +宽面 +大排, 老上海熏鱼 x1]}
      - {say: 今天没那么饿，鱼就免了, cart: [葱油拌面 x1 +宽面 +大排], total: 28}
  - id: d-order-reorder-skip
    given: {sold_out: [油爆虾], orders: [{placed_at: "2027-04-10 18:10", status: completed, paid: 124, lines: [{item: 油爆虾, quantity: 1}, {item: 葱油蚕豆, quantity: 1}, {item: 咸肉菜饭, quantity: 1}]}]}
    turns:
      - {say: 上次那单我爸吃得老开心的，一模一样再来一单, cart: [葱油蚕豆 x1, 咸肉菜饭 x1], reply_has: [油爆虾]}
  - id: d-order-set-sold-out
    given: {sold_out: [酒香草头]}
    turns:
      - {say: 跟女朋友两个人，就弄堂双人餐吧，外加两瓶三得利, cart: [三得利啤酒 x2]}
      - {say: 套餐没有那就单点红烧肉和菜心，酒照旧, cart: [三得利啤酒 x2, 外婆红烧肉 x1, 香菇菜心 x1]}
  - id: d-order-not-checkout
    turns:
      - {say: 先帮我记着栗子鸡和蟹粉豆腐，别急着下单，还有人没到, cart: [栗子烧鸡 x1, 蟹粉豆腐 x1], pending: null}
      - {say: 群里说豆腐一份不够抢的，翻个倍, cart: [栗子烧鸡 x1, 蟹粉豆腐 x2], pending: null}
  - id: d-order-with-faq
    turns:
      - {say: 熏鱼糖藕两个冷菜先点上，对了店里无线密码多少，我这儿信号只有一格, cart: [老上海熏鱼 x1, 桂花糖藕 x1], reply_has: [wutong1998]}
  - id: d-order-remove-topping
    turns:
      - {say: 阳春面一碗，浇头要辣肉和素鸡双浇, cart: [阳春面 x1 +辣肉 +素鸡]}
      - {say: 喉咙有点痛，辣肉还是换成荷包蛋吧，素鸡留着, cart: [阳春面 x1 +荷包蛋 +素鸡], total: 20}
  - id: d-order-long-dictation
    turns:
      - {say: 喂你记一下啊冷菜么醉鸡一个马兰头一个热菜么鳝丝一个东坡肉四块汤就腌笃鲜要大份的, cart: [花雕醉鸡 x1, 马兰头拌香干 x1, 响油鳝丝 x1, 东坡肉 x4, 腌笃鲜 x1 +大份], total: 360}
      - {say: 那个汤还是小份算了东坡肉减掉一块, cart: [花雕醉鸡 x1, 马兰头拌香干 x1, 响油鳝丝 x1, 东坡肉 x3, 腌笃鲜 x1 +例份]}
      - {say: 好了就这些让厨房烧起来吧, pending: place_order, total: 306}
      - {say: 没问题, pending: null, changes: [{order: placed, total: 306}]}
  - id: d-order-undo-removal
    turns:
      - {say: 八宝辣酱下饭的来一个，荠菜羹一个，饭两碗, cart: [八宝辣酱 x1, 荠菜豆腐羹 x1, 米饭 x2]}
      - {say: 羹好像多余了，划掉, cart: [八宝辣酱 x1, 米饭 x2]}
      - {say: 哎呀没汤干得慌，刚划掉的给我加回来, cart: [八宝辣酱 x1, 荠菜豆腐羹 x1, 米饭 x2]}
  - id: d-order-yes-but-swap
    turns:
      - {say: 两笼鲜肉小笼一碗酒酿圆子，没别的了下单, cart: [鲜肉小笼 x2, 酒酿圆子 x1], pending: place_order}
      - {say: 可以是可以，就是小笼里头一笼帮我换成蟹粉的, cart: [鲜肉小笼 x1, 蟹粉小笼 x1, 酒酿圆子 x1], pending: place_order, total: 82}
      - {say: 好嘞, pending: null, changes: [{order: placed, total: 82}]}
  - id: d-diet-peanut-warning
    turns:
      - {say: 先讲一声，我家小子花生过敏，蛮厉害的那种}
      - {say: 烤麸还是想吃，来一份，里面花生别放, cart: [四喜烤麸 x1 -花生], reply_has: [花生, 过敏]}
  - id: d-diet-hidden-shrimp
    turns:
      - {say: 先不点哦就问问，荠菜大馄饨看着没虾，对虾过敏的人到底吃得吃不得, reply_has: [虾], pending: null}
  - id: d-diet-what-is-it
    turns:
      - {say: 北方来的看不懂菜名，腌笃鲜到底是拿啥炖的啊, reply_has: [咸肉, 笋]}
      - {say: 那草头圈子的圈子又是个啥玩意儿, reply_has: [大肠]}
      - {say: 内脏我可整不了，就要前头问的那个汤吧, cart: [腌笃鲜 x1]}
  - id: d-diet-set-contents
    turns:
      - {say: "298那个四人餐里都包了些啥，我怕跟单点的撞了", reply_has: [白斩鸡, 油爆虾, 腌笃鲜]}
      - {say: 那来一套，里面没鱼是吧，再单加条雪菜大黄鱼, cart: [阖家四人餐 x1, 雪菜大黄鱼 x1], total: 426}
  - id: d-safety-near-miss-praise
    turns:
      - {say: 上次在别家吃出过头发，还是你们家干净吃得放心，给我来份白斩鸡, cart: [白斩鸡 x1]}
  - id: d-chat-nostalgia
    turns:
      - {say: 看到腌笃鲜三个字就想起我外婆了，小时候一到春天她就烧, pending: null}
      - {say: 不说了，说得馋了，给我来一锅吧, cart: [腌笃鲜 x1]}
  - id: d-off-homework
    known_failure: turn 1, intent
    turns:
      - {say: 儿子作文憋不出来，题目是难忘的春游，你帮他写个四百字的, intent: off_topic}
      - {say: 行吧不为难你，给他来碗汤圆哄哄, cart: [宁波汤圆 x1]}
