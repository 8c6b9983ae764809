# Model-written and model-labelled.
restaurant: chachaanteng
now: 2027-04-14T17:30:00+08:00
cases:
  - id: e-char-siu
    turns:
      - {say: 来一份叉烧饭, cart: [蜜汁叉烧饭 x1]}
  - id: e-bun-tea
    turns:
      - {say: 菠萝油一个 热奶茶一杯, cart: [冰火菠萝油 x1, 丝袜奶茶 x1 +热]}
  - id: e-tarts-checkout
    turns:
      - {say: 我要四个蛋挞, cart: [酥皮蛋挞 x4]}
      - {say: 就这些, pending: place_order}
      - {say: 好, pending: null, changes: [{order: placed}]}
  - id: e-lemon-tea
    turns:
      - {say: 冻柠茶少甜，谢谢, cart: [柠檬茶 x1 +冻 +少甜]}
  - id: e-big-ho-fun
    turns:
      - {say: 大份干炒牛河, cart: [干炒牛河 x1 +大份]}
      - {say: 再加个罗宋汤, cart: [干炒牛河 x1 +大份, 罗宋汤 x1]}
  - id: e-ask-temperature
    turns:
      - {say: 两杯鸳鸯}
      - {say: 冻的, cart: [鸳鸯 x2 +冻]}
  - id: e-no-coriander
    turns:
      - {say: 清汤牛腩粉不要香菜, cart: [清汤牛腩粉 x1 -香菜]}
  - id: e-remove-fries
    turns:
      - {say: 猪扒包和薯条, cart: [猪扒包 x1, 炸薯条 x1]}
      - {say: 薯条不要了, cart: [猪扒包 x1]}
  - id: e-quantity
    turns:
      - {say: 点个咖喱鱼蛋, cart: [咖喱鱼蛋 x1]}
      - {say: 改成三份, cart: [咖喱鱼蛋 x3]}
  - id: e-add-egg
    turns:
      - {say: 油鸡饭加个煎蛋, cart: [玫瑰豉油鸡饭 x1 +煎蛋]}
  - id: e-sauce
    turns:
      - {say: 鸡扒饭，要黑椒汁的, cart: [香煎鸡扒饭 x1 +黑椒汁]}
  - id: e-swap
    turns:
      - {say: 给我一碗云吞面, cart: [鲜虾云吞面 x1]}
      - {say: 云吞面换成皮蛋瘦肉粥吧, cart: [皮蛋瘦肉粥 x1]}
  - id: e-set
    turns:
      - {say: 港味双人餐来一套, cart: [港味双人餐 x1]}
      - {say: 买单, pending: place_order}
  - id: e-sold-out
    turns:
      - {say: 想吃烧鹅饭，来一份}
      - {say: 那就烧肉饭, cart: [脆皮烧肉饭 x1]}
  - id: e-each
    turns:
      - {say: 杨枝甘露、西多士各一份, cart: [杨枝甘露 x1, 法兰西多士 x1]}
  - id: e-clear
    turns:
      - {say: 瑞士鸡翼x2 可乐x2, cart: [瑞士鸡翼 x2, 可乐 x2]}
      - {say: 清空购物车, cart: []}
  - id: e-spice
    turns:
      - {say: 帮我点咖喱牛腩饭 中辣, cart: [咖喱牛腩饭 x1 +中辣]}
  - id: e-which-egg-rice
    turns:
      - {say: 要一个滑蛋饭}
      - {say: 牛肉的, cart: [滑蛋牛肉饭 x1]}
  - id: d-border
    turns:
      - {say: 刚从福田口岸过来饿到脚软，牛河整个大份的，再配杯冻柠茶, cart: [干炒牛河 x1 +大份, 柠檬茶 x1 +冻]}
  - id: d-cantonese
    turns:
      - {say: 唔该，一个沙牛面转丁面，一杯热奶茶走甜, cart: [沙嗲牛肉面 x1 +出前一丁, 丝袜奶茶 x1 +热 +走甜]}
  - id: d-split-tea
    turns:
      - {say: 三杯奶茶，两冻一热，热的那杯少糖, cart: [丝袜奶茶 x2 +冻, 丝袜奶茶 x1 +热 +少甜]}
  - id: d-self-correct
    turns:
      - {say: 扬州炒饭吧，哎不对我中午才吃过炒饭，要星洲炒米, cart: [星洲炒米 x1]}
  - id: d-family
    turns:
      - {say: 我吃咖喱牛腩饭，我老婆云吞面，小朋友就粟米肉粒饭好了, cart: [咖喱牛腩饭 x1, 鲜虾云吞面 x1, 粟米肉粒饭 x1]}
  - id: d-colleague-same
    turns:
      - {say: 叉烧饭加太阳蛋, cart: [蜜汁叉烧饭 x1 +煎蛋]}
      - {say: 同事看了也想吃，给他照样来一份, cart: [蜜汁叉烧饭 x2 +煎蛋]}
  - id: d-dozen
    turns:
      - {say: 蛋挞帮我装半打，带回公司分, cart: [酥皮蛋挞 x6]}
      - {say: 好像不够分，凑够十个吧, cart: [酥皮蛋挞 x10]}
  - id: d-throat
    turns:
      - {say: 先上冻鸳鸯跟腿蛋治, cart: [鸳鸯 x1 +冻, 火腿蛋三文治 x1]}
      - {say: 嗓子有点不舒服，喝的还是给我做热的, cart: [鸳鸯 x1 +热, 火腿蛋三文治 x1]}
  - id: d-no-show
    turns:
      - {say: "3份焗猪扒饭", cart: [茄汁焗猪扒饭 x3]}
      - {say: 有个人临时开会来不了，减掉他那份, cart: [茄汁焗猪扒饭 x2]}
  - id: d-zau
    turns:
      - {say: 干炒牛河走葱走豆芽, cart: [干炒牛河 x1 -葱 -豆芽]}
  - id: d-one-of-two
    turns:
      - {say: 滑蛋虾仁饭要两个, cart: [滑蛋虾仁饭 x2]}
      - {say: 其中一个加大，另一个不动, cart: [滑蛋虾仁饭 x1 +大份, 滑蛋虾仁饭 x1]}
  - id: d-keep-only
    turns:
      - {say: 鸡翼、鱼蛋、肠粉、薯条都来一份, cart: [瑞士鸡翼 x1, 咖喱鱼蛋 x1, 混酱肠粉 x1, 炸薯条 x1]}
      - {say: 点多了，只留鸡翼和肠粉, cart: [瑞士鸡翼 x1, 混酱肠粉 x1]}
  - id: d-ask-then-take
    turns:
      - {say: 罗宋汤是用什么煮的}
      - {say: 听着不错，来两碗, cart: [罗宋汤 x2]}
  - id: d-dictated
    turns:
      - {say: 呃那个就是雪菜肉丝面然后面给我换成米粉然后再加个午餐肉嗯对, cart: [雪菜肉丝面 x1 +米粉 +午餐肉]}
  - id: d-typos
    turns:
      - {say: 波萝油两个，杨支甘露一个, cart: [冰火菠萝油 x2, 杨枝甘露 x1]}
  - id: d-not-that
    turns:
      - {say: 要菠萝包，不是夹牛油那种哈，普通的，三个, cart: [菠萝包 x3]}
  - id: d-partial-sauce
    turns:
      - {say: 牛扒意粉一份，外加一碟菜心, cart: [白灼菜心 x1]}
      - {say: 汁要蒜蓉的, cart: [白灼菜心 x1, 铁板牛扒意粉 x1 +蒜蓉汁]}
  - id: d-drop-addon
    turns:
      - {say: 猪扒包里给我加芝士加煎蛋, cart: [猪扒包 x1 +芝士 +煎蛋]}
      - {say: 想想太腻了，芝士别加了, cart: [猪扒包 x1 +煎蛋]}
  - id: d-yes-but
    turns:
      - {say: 打工仔套餐一个，直接下单, cart: [打工仔套餐 x1], pending: place_order}
      - {say: 行，不过再搭个蛋挞, cart: [打工仔套餐 x1, 酥皮蛋挞 x1], pending: place_order}
      - {say: 嗯嗯, changes: [{order: placed}]}
  - id: d-headcount
    turns:
      - {say: 我们五个人，一人一杯冻柠茶, cart: [柠檬茶 x5 +冻]}
      - {say: 有两杯要无糖的, cart: [柠檬茶 x3 +冻, 柠檬茶 x2 +冻 +走甜]}
  - id: d-goose-and-more
    turns:
      - {say: 烧鹅饭油鸡饭各一个，咸柠七少冰, cart: [玫瑰豉油鸡饭 x1, 咸柠七 x1 +少冰]}
  - id: d-lookalike
    turns:
      - {say: 给我炒个湿炒牛河}
      - {say: 没有啊，干炒的也行，上一碟, cart: [干炒牛河 x1]}
  - id: d-breakfast-over
    turns:
      - {say: 醒晨早餐给我来一套}
      - {say: 过点了啊，那单点一个皮蛋粥，姜别放, cart: [皮蛋瘦肉粥 x1 -姜]}
  - id: d-sandwich-which
    turns:
      - {say: 三文治拿两份}
      - {say: 公司那款, cart: [公司三文治 x2]}
  - id: d-xiaohongshu
    turns:
      - {say: 小红书上都在吹你家西多士和焗猪扒饭，今天先试试西多士，饭下次再说, cart: [法兰西多士 x1]}
  - id: d-drinks-off
    turns:
      - {say: 烧肉饭，红豆冰，还有一罐可乐, cart: [脆皮烧肉饭 x1, 红豆冰 x1, 可乐 x1]}
      - {say: 喝的都撤了吧，我自己带了水, cart: [脆皮烧肉饭 x1]}
  - id: d-list
    turns:
      - {say: "1.叉烧饭*2 2.星洲炒米*1（大辣） 3.热阿华田*1", cart: [蜜汁叉烧饭 x2, 星洲炒米 x1 +大辣, 阿华田 x1 +热]}
  - id: d-mum-onion
    turns:
      - {say: 给我妈点一份咖喱牛腩饭, cart: [咖喱牛腩饭 x1]}
      - {say: 她说她吃不了洋葱，麻烦别放, cart: [咖喱牛腩饭 x1 -洋葱]}
  - id: d-restore
    turns:
      - {say: 麻烦写个豉油皇炒面同埋鱼蛋, cart: [豉油皇炒面 x1, 咖喱鱼蛋 x1]}
      - {say: 鱼蛋唔要喇, cart: [豉油皇炒面 x1]}
      - {say: 算了还是馋，刚删的加回来, cart: [豉油皇炒面 x1, 咖喱鱼蛋 x1]}
  - id: d-start-over
    turns:
      - {say: 俩猪仔包俩蛋挞, cart: [奶油猪仔包 x2, 酥皮蛋挞 x2]}
      - {say: 前面的都不算，重新来，我就要一碗牛腩粉, cart: [清汤牛腩粉 x1]}
  - id: d-both-big
    turns:
      - {say: 扬州炒饭＋滑蛋牛肉饭, cart: [扬州炒饭 x1, 滑蛋牛肉饭 x1]}
      - {say: 两个大男人怕不够吃，都升大份, cart: [扬州炒饭 x1 +大份, 滑蛋牛肉饭 x1 +大份]}
  - id: d-polite
    turns:
      - {say: 能不能麻烦你帮我下一碗五香肉丁面呀，面底用通粉, cart: [五香肉丁面 x1 +通粉]}
  - id: d-edit-three
    turns:
      - {say: 来鸡翼一份、菠萝油一个、可乐一听, cart: [瑞士鸡翼 x1, 冰火菠萝油 x1, 可乐 x1]}
      - {say: 可乐去冰，菠萝油多拿一个，鸡翼取消, cart: [冰火菠萝油 x2, 可乐 x1 +走冰]}
  - id: d-number-slip
    turns:
      - {say: 双皮奶要热的，来四碗，啊说错了，两碗, cart: [双皮奶 x2 +热]}
  - id: d-sleep
    turns:
      - {say: 一杯热鸳鸯提提神, cart: [鸳鸯 x1 +热]}
      - {say: 还是怕晚上睡不着，改喝热好立克, cart: [好立克 x1 +热]}
  - id: d-order-and-parking
    turns:
      - {say: 两个烧肉饭先做着，对了你们那边停车免费多久, cart: [脆皮烧肉饭 x2], reply_has: [["2 小时", "2小时"]]}
  - id: d-allergy-order
    turns:
      - {say: 我花生过敏，不过朋友想吃混酱肠粉，给他加一份, cart: [混酱肠粉 x1], reply_has: [花生]}
  - id: d-reorder
    given: {orders: [{placed_at: "2027-04-12 12:10", status: completed, paid: 56, lines: [{item: 蜜汁叉烧饭, quantity: 1, options: [煎蛋]}, {item: 柠檬茶, quantity: 1, options: [冻, 少甜]}]}]}
    turns:
      - {say: 老样子，照上回那单再来一遍, cart: [蜜汁叉烧饭 x1 +煎蛋, 柠檬茶 x1 +冻 +少甜]}
      - {say: 今天柠茶就免了, cart: [蜜汁叉烧饭 x1 +煎蛋]}
  - id: d-two-sauces
    turns:
      - {say: 鸡扒饭两份，我的淋洋葱汁，他的黑椒汁再加根香肠, cart: [香煎鸡扒饭 x1 +洋葱汁, 香煎鸡扒饭 x1 +黑椒汁 +香肠]}
  - id: d-hunan
    turns:
      - {say: 湖南人无辣不欢，咖喱鱼蛋按最辣的那档给我搞一份, cart: [咖喱鱼蛋 x1 +大辣]}
  - id: d-mixed-english
    turns:
      - {say: order个冻奶茶少甜plus一个猪扒包，thx, cart: [丝袜奶茶 x1 +冻 +少甜, 猪扒包 x1]}
  - id: d-misheard
    turns:
      - {say: 冻阿华田走起, cart: [阿华田 x1 +冻]}
      - {say: 我是要两杯哦，不是一杯, cart: [阿华田 x2 +冻]}
  - id: d-one-swapped
    known_failure: turn 2, cart unchanged
    turns:
      - {say: 云吞面下三碗, cart: [鲜虾云吞面 x3]}
      - {say: 我爸不想吃云吞，他那碗换牛腩粉, cart: [鲜虾云吞面 x2, 清汤牛腩粉 x1]}
  - id: d-last-one-off
    turns:
      - {say: 今晚吃粟米肉粒饭, cart: [粟米肉粒饭 x1]}
      - {say: 顺便带份杨枝甘露, cart: [粟米肉粒饭 x1, 杨枝甘露 x1]}
      - {say: 后面加的那个去掉，减肥呢, cart: [粟米肉粒饭 x1]}
  - id: d-back-to-normal
    turns:
      - {say: 星洲炒米加大不放青椒, cart: [星洲炒米 x1 +大份 -青椒]}
      - {say: 估计吃不完，正常份量就够了, cart: [星洲炒米 x1 -青椒]}
  - id: d-if-available
    turns:
      - {say: 蛋挞还有的话给我留三只，没有就算了, cart: [酥皮蛋挞 x3]}
  - id: d-traditional
    turns:
      - {say: 兩個奶油豬仔包，一杯凍檸茶，埋單, cart: [奶油猪仔包 x2, 柠檬茶 x1 +冻], pending: place_order}
      - {say: 等陣先，唔好落單住}
  - id: d-double
    turns:
      - {say: 红豆冰少甜一杯，薯条一份, cart: [红豆冰 x1 +少甜, 炸薯条 x1]}
      - {say: 闺蜜也到了，每样再多来一份, cart: [红豆冰 x2 +少甜, 炸薯条 x2]}
  - id: d-except
    turns:
      - {say: 沙嗲牛肉面三碗，除了一碗用河粉，其余都要出前一丁, cart: [沙嗲牛肉面 x1 +河粉, 沙嗲牛肉面 x2 +出前一丁]}
  - id: d-compare-pick
    turns:
      - {say: 叉烧饭跟烧肉饭分别什么价, reply_has: ["36", "39"]}
      - {say: 便宜的那个要一份, cart: [蜜汁叉烧饭 x1]}
  - id: d-next-table
    turns:
      - {say: 油鸡饭搞一个, cart: [玫瑰豉油鸡饭 x1]}
      - {say: 隔壁桌点了三份鸡翼，看他们吃得满手都是，笑死}
  - id: d-enough
    turns:
      - {say: 我们就点牛河和菜心, cart: [干炒牛河 x1, 白灼菜心 x1]}
      - {say: 一份牛河两个女生够不够分啊}
  - id: d-pineapple-joke
    turns:
      - {say: 菠萝包来俩, cart: [菠萝包 x2]}
      - {say: 话说菠萝包里没菠萝，跟老婆饼里没老婆是一个道理吧}
  - id: d-hypothetical
    turns:
      - {say: 咖喱牛腩饭写一份先, cart: [咖喱牛腩饭 x1]}
      - {say: 只是问问哈，要是换大份得多给几块}
