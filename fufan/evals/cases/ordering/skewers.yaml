# Model-written and model-labelled.
restaurant: skewers
now: 2027-09-09T18:10:00+08:00
cases:
  - id: d-cart-after-shift
    turns:
      - {say: 刚下班饿得前胸贴后背，先给我整二十个羊肉串十个板筋，茄子也烤一个, cart: [羊肉串 x20, 烤牛板筋 x10, 蒜蓉烤茄子 x1]}
      - {say: 够造的了，下单吧, cart: [羊肉串 x20, 烤牛板筋 x10, 蒜蓉烤茄子 x1], total: 144, pending: place_order}
      - {say: 妥了, pending: null, changes: [{order: placed, total: 144}]}
  - id: d-cart-self-correct
    turns:
      - {say: 牛肉串来十五串，哎不对他俩不来了，八串就行，再拿俩北冰洋, cart: [牛肉串 x8, 北冰洋 x2]}
      - {say: 汽水少拿一瓶吧我喝自己带的水, cart: [牛肉串 x8, 北冰洋 x1], total: 38}
  - id: d-cart-split-spice
    turns:
      - {say: 羊肉串一共十二串，其中四串给孩子吃的别放辣，剩下的中辣, cart: [羊肉串 x4 +不辣, 羊肉串 x8 +中辣]}
      - {say: 孩子那个再添两串, cart: [羊肉串 x6 +不辣, 羊肉串 x8 +中辣], total: 70}
  - id: d-cart-each
    turns:
      - {say: 鸡心鸡胗掌中宝各来五串，都要中辣的, cart: [烤鸡心 x5 +中辣, 烤鸡胗 x5 +中辣, 鸡脆骨 x5 +中辣]}
      - {say: 鸡胗我媳妇嫌嚼不动，划掉吧, cart: [烤鸡心 x5 +中辣, 鸡脆骨 x5 +中辣]}
  - id: d-cart-which-wings
    turns:
      - {say: 鸡翅给我烤四个，再拍个黄瓜先垫垫, cart: [拍黄瓜 x1], reply_has: [蜜汁, 香辣]}
      - {say: 甜口那种，小孩吃, cart: [拍黄瓜 x1, 蜜汁鸡翅 x4], total: 44}
  - id: d-cart-which-kidney
    turns:
      - {say: 最近老熬夜得补补，来俩腰子, cart: [], reply_has: [羊腰, 猪腰]}
      - {say: 那必须羊的啊, cart: [烤羊腰 x2]}
  - id: d-cart-crayfish-flavour
    turns:
      - {say: 看隔壁桌吃小龙虾给我馋坏了，我们也来一份大的, cart: []}
      - {say: 麻辣的怕受不了，蒜香吧, cart: [小龙虾 x1 +蒜香 +大份], total: 118}
  - id: d-cart-beer-temp
    turns:
      - {say: 老雪先提溜六瓶过来，毛豆也上一盘, cart: [盐水毛豆 x1]}
      - {say: 这么热的天肯定要冰的啊, cart: [盐水毛豆 x1, 雪花啤酒 x6 +冰]}
  - id: d-cart-beer-split
    known_failure: turn 2, cart unchanged
    turns:
      - {say: 乌苏来五瓶，三瓶冰的，另外两瓶常温，有个哥们胃不好, cart: [乌苏啤酒 x3 +冰, 乌苏啤酒 x2 +常温]}
      - {say: 他说他不喝了，常温那两瓶别拿了, cart: [乌苏啤酒 x3 +冰], total: 36}
  - id: d-cart-dozen
    turns:
      - {say: 生蚝来一打，扇贝半打，都是给我爸点的他就好这口, cart: [蒜蓉生蚝 x12, 粉丝扇贝 x6], total: 138}
      - {say: 扇贝也凑成一打得了, cart: [蒜蓉生蚝 x12, 粉丝扇贝 x12]}
  - id: d-cart-sold-out
    turns:
      - {say: 大老远冲你家羊排来的，来一份，红柳的也要四串, cart: [红柳大串 x4]}
      - {say: 白跑了，那换俩猪蹄啃吧, cart: [红柳大串 x4, 烤猪蹄 x2]}
  - id: d-cart-outside-hours
    turns:
      - {say: 胃有点不得劲，给我来碗小米粥，馒头片烤三串, cart: [烤馒头片 x3]}
      - {say: 等不到那么晚，就上个疙瘩汤吧, cart: [烤馒头片 x3, 疙瘩汤 x1]}
  - id: d-cart-lookalike
    turns:
      - {say: 来份烤鸭，再配上十串五花, cart: [烤五花肉 x10]}
      - {say: 那羊肉泡馍给我来一碗总行吧}
  - id: d-cart-mention
    turns:
      - {say: 上回我同事点的脑花把我吓够呛，今天我就老老实实来十串牛肉串, cart: [牛肉串 x10]}
      - {say: 旁边那桌的烤鱼闻着是真香，多少钱啊那个, reply_has: ["78"]}
  - id: d-cart-without
    turns:
      - {say: 烤冷面整一份，香菜洋葱我都不吃，给加个芝士, cart: [烤冷面 x1 +芝士 -香菜 -洋葱]}
      - {say: 我室友也要一份，她啥都吃，正常做啥也不用加, cart: [烤冷面 x1 +芝士 -香菜 -洋葱, 烤冷面 x1], total: 28}
  - id: d-cart-later-without
    turns:
      - {say: 一个大拉皮一个鸡架，麻溜的啊饿了, cart: [东北大拉皮 x1, 烤鸡架 x1]}
      - {say: 忘说了，一会儿还得见客户，拉皮里头别搁蒜, cart: [东北大拉皮 x1 -蒜, 烤鸡架 x1]}
  - id: d-cart-swap
    turns:
      - {say: 十串五花肉，一份韭菜，一罐王老吉, cart: [烤五花肉 x10, 烤韭菜 x1, 王老吉 x1]}
      - {say: 韭菜塞牙，给我换成金针菇，别的不动, cart: [烤五花肉 x10, 锡纸金针菇 x1, 王老吉 x1]}
  - id: d-cart-yes-with-change
    turns:
      - {say: 羊肉串十串酸梅汤两杯，没别的了直接下单, cart: [羊肉串 x10, 酸梅汤 x2], pending: place_order}
      - {say: 行，哎等下，羊肉串再加五串怕不够, cart: [羊肉串 x15, 酸梅汤 x2], total: 91, pending: place_order}
      - {say: 嗯呐, pending: null, changes: [{order: placed, total: 91}]}
  - id: d-cart-side-question
    turns:
      - {say: 俩人懒得挑了，就那个118的双人套餐来一份, cart: [双人撸串套餐 x1]}
      - {say: 就这些了，结账, pending: place_order}
      - {say: 对了我车停你们后院了，要钱不, pending: place_order, reply_has: [["3 小时", "3小时"]]}
      - {say: 好嘞，确认, pending: null, changes: [{order: placed, total: 118}]}
  - id: d-cart-no-keeps-cart
    turns:
      - {say: 鸡爪子六个面筋四串，帮我下单哈, cart: [烤鸡爪 x6, 烤面筋 x4], pending: place_order}
      - {say: 先别下，人还没到齐呢上来该凉了, pending: null}
      - {say: 人齐了，刚才那些下单吧, pending: place_order}
      - {say: 对对对, pending: null, changes: [{order: placed, total: 48}]}
  - id: d-cart-hesitate
    turns:
      - {say: 烤鱼要条大份的，我们人多, cart: [万州烤鱼 x1 +大份]}
      - {say: 买单吧就它了, cart: [万州烤鱼 x1 +大份], total: 108, pending: place_order}
      - {say: 嘶……让我再寻思寻思啊, pending: place_order}
      - {say: 可以，下吧, pending: null, changes: [{order: placed, total: 108}]}
  - id: d-cart-advance-consent
    turns:
      - {say: 单人餐一份直接下单，不用再问我了我肯定同意，手机快没电了, cart: [一人撸串套餐 x1], pending: place_order}
      - {say: 👌, pending: null, changes: [{order: placed, total: 49}]}
  - id: d-cart-start-over
    turns:
      - {say: 牛油二十串，淀粉肠五根，扎啤一扎, cart: [烤牛油 x20, 烤淀粉肠 x5, 原浆扎啤 x1]}
      - {say: 完了被我老婆看见了，刚点的全不要了，就给我来根烤玉米, cart: [烤玉米 x1], total: 7}
  - id: d-cart-keep-only
    turns:
      - {say: 大虾四串，秋刀鱼两条，花甲一份，香菇三串, cart: [盐烤大虾 x4, 烤秋刀鱼 x2, 锡纸花甲 x1, 烤香菇 x3]}
      - {say: 除了花甲留着，其他的都给我去了吧，点猛了, cart: [锡纸花甲 x1]}
  - id: d-cart-double
    turns:
      - {say: 鱿鱼须三串，土豆片四串, cart: [烤鱿鱼须 x3, 烤土豆片 x4]}
      - {say: 又来了俩蹭饭的，这两样都翻一倍, cart: [烤鱿鱼须 x6, 烤土豆片 x8], total: 52}
  - id: d-cart-per-person
    turns:
      - {say: 我们五个人，红柳大串一人两串，北冰洋一人一瓶, cart: [红柳大串 x10, 北冰洋 x5], total: 180}
  - id: d-cart-ask-then-take
    turns:
      - {say: 你家那个鸡架咋卖的, reply_has: ["16"]}
      - {say: 不贵啊，那给我撕俩，往特辣了整, cart: [烤鸡架 x2 +特辣]}
  - id: d-cart-addons
    turns:
      - {say: 炒方便面一份，煎蛋火腿都给我加上，今天奢侈一把, cart: [炒方便面 x1 +煎蛋 +火腿], total: 20}
      - {say: 火腿还是免了，蛋留着, cart: [炒方便面 x1 +煎蛋], total: 17}
  - id: d-cart-dictated
    turns:
      - {say: 呃那个喂能听见吧我要那个羊肉串啊十串然后那个菜卷三串然后嗯再来个冰可乐就先这样我再看看, cart: [羊肉串 x10, 干豆腐菜卷 x3, 可乐 x1 +冰]}
      - {say: 然后那个羊肉串不是十串是十六串刚才说错了, cart: [羊肉串 x16, 干豆腐菜卷 x3, 可乐 x1 +冰]}
  - id: d-cart-typos
    turns:
      - {say: 羊肉川8串，金真菇一份，在来个蛋炒反, cart: [羊肉串 x8, 锡纸金针菇 x1, 蛋炒饭 x1]}
      - {say: 饭里别撒葱花哈 挑着费劲, cart: [羊肉串 x8, 锡纸金针菇 x1, 蛋炒饭 x1 -葱]}
  - id: d-cart-sichuan
    turns:
      - {say: 老板儿，整两份脑花，莫放香菜哈，五花肉来十串要特辣才巴适, cart: [锡纸脑花 x2 -香菜, 烤五花肉 x10 +特辣]}
      - {say: 脑花一份就够咯，多了吃不完, cart: [锡纸脑花 x1 -香菜, 烤五花肉 x10 +特辣]}
  - id: d-cart-cantonese
    turns:
      - {say: 唔该，要六只生蚝同埋两只蜜汁鸡翅, cart: [蒜蓉生蚝 x6, 蜜汁鸡翅 x2]}
      - {say: 够啦，埋單, pending: place_order}
      - {say: 好呀, pending: null, changes: [{order: placed, total: 64}]}
  - id: d-cart-not-that
    known_failure: turn 1, cart unchanged
    turns:
      - {say: 不要羊肉串啊我嫌膻，要牛的，十二串, cart: [牛肉串 x12]}
      - {say: 刚想起来嗓子发炎了，这十二串一点辣椒都别放, cart: [牛肉串 x12 +不辣]}
  - id: d-cart-three-intents
    turns:
      - {say: 先来八串脆骨和一盘老醋花生，顺便把wifi密码发我下，屋里没信号, cart: [鸡脆骨 x8, 老醋花生 x1], reply_has: [luchuan666]}
      - {say: 脆骨减三串，面包片加两片，完了算算一共多少, cart: [鸡脆骨 x5, 老醋花生 x1, 黄油面包片 x2], total: 42, reply_has: ["42"]}
  - id: d-cart-undo
    turns:
      - {say: 尖椒四串，猪蹄一个, cart: [烤尖椒 x4, 烤猪蹄 x1]}
      - {say: 减肥呢，猪蹄拿掉, cart: [烤尖椒 x4]}
      - {say: 算了明天再减，刚拿掉那个给我加回来, cart: [烤尖椒 x4, 烤猪蹄 x1]}
  - id: d-cart-reorder
    given: {orders: [{placed_at: "2027-09-03 20:00", status: completed, paid: 152, lines: [{item: 羊肉串, quantity: 10, options: [中辣]}, {item: 烤羊排, quantity: 1}, {item: 雪花啤酒, quantity: 2, options: [冰]}]}]}
    turns:
      - {say: 懒得翻菜单了，照我上回吃的原样再来一遍, cart: [羊肉串 x10 +中辣, 雪花啤酒 x2 +冰], reply_has: [烤羊排]}
      - {say: 今天开车，酒去掉, cart: [羊肉串 x10 +中辣]}
  - id: d-cart-set-sold-out
    given: {sold_out: [蒜蓉生蚝]}
    turns:
      - {say: 我们四个，那个欢聚套餐来一套，另外加四瓶王老吉, cart: [王老吉 x4]}
      - {say: 那就双人的来两套呗，一样的, cart: [王老吉 x4, 双人撸串套餐 x2]}
  - id: d-cart-relay
    turns:
      - {say: 群里统计好了：老张板筋5串，小李板筋3串加一根玉米，我就要个糖拌西红柿, cart: [烤牛板筋 x8, 烤玉米 x1, 糖拌西红柿 x1], total: 41}
      - {say: 先别急着下单啊，还有一个没回消息, pending: null}
  - id: d-diet-soup-egg
    turns:
      - {say: 先不点啊就问问，疙瘩汤里头都有啥过敏的东西，家里老人忌口多, reply_has: [蛋, 麸质]}
      - {say: 那黄油面包片呢, reply_has: [奶]}
  - id: d-diet-compare
    turns:
      - {say: 红柳那个跟普通羊肉串分别啥价，我比比, reply_has: ["15", "5"]}
      - {say: 贵的那个来三串尝尝, cart: [红柳大串 x3]}
  - id: d-diet-set-contents
    turns:
      - {say: 双人餐里头都有些啥玩意儿，别到时候全是素的, reply_has: [羊肉串, 五花肉]}
      - {say: 还行，那就它了，来一套, cart: [双人撸串套餐 x1]}
  - id: d-diet-calories
    known_failure: turn 2, reply
    turns:
      - {say: 教练让我记热量，烤猪蹄一个得多少大卡啊, reply_has: ["560"]}
      - {say: 我的妈呀，那茄子呢, reply_has: ["180"]}
  - id: d-care-not-complaint
    turns:
      - {say: 不是来投诉的啊别紧张，上回那鸡架香得我惦记一礼拜，今天来两份, cart: [烤鸡架 x2]}
  - id: d-chat-greet
    turns:
      - {say: 哈喽啊老铁，忙着呢没，我又来啦, intent: chitchat, pending: null}
      - {say: 不唠了说正事，牛油给我烤五串, cart: [烤牛油 x5]}
