# Model-written and model-labelled.
restaurant: ../../fufan/evals/restaurants/dessert
now: 2027-05-14T19:40:00+08:00
cases:
- id: e-cold-milk
  turns:
  - say: 冻双皮奶一个
    cart: [双皮奶 x1 +冷]
- id: e-sago-sweet
  turns:
  - say: 杨枝甘露少糖
    cart: [杨枝甘露 x1 +少糖]
  - say: 再加份芋圆进去
    cart: [杨枝甘露 x1 +少糖 +芋圆]
- id: e-tarts
  turns:
  - say: 蛋挞拿4个
    cart: [葡式蛋挞 x4]
  - {say: 好了 提交订单, pending: place_order}
  - say: 可以
    pending: null
    changes:
    - {order: placed}
- id: e-waffle
  turns:
  - {say: 想吃鸡蛋仔}
  - say: 抹茶味
    cart: [鸡蛋仔 x1 +抹茶]
- id: e-lemon
  turns:
  - say: 大杯手打柠檬茶去冰
    cart: [手打柠檬茶 x1 +大杯 +去冰]
- id: e-pancake
  turns:
  - {say: 班戟要一件}
  - say: 榴莲的哦
    cart: [榴莲班戟 x1]
- id: e-paste
  turns:
  - say: 你好，麻烦大碗芝麻糊
    cart: [芝麻糊 x1 +大碗]
- id: e-savoury
  turns:
  - say: 咖喱鱼蛋+盐焗鸡翅
    cart: [咖喱鱼蛋 x1, 盐焗鸡翅 x1]
  - say: 鸡翅不要了
    cart: [咖喱鱼蛋 x1]
- id: e-no-raisin
  turns:
  - say: 清补凉别放葡萄干
    cart: [清补凉 x1 -葡萄干]
- id: e-oat
  turns:
  - say: 香芋西米露用燕麦奶做
    cart: [香芋西米露 x1 +燕麦奶]
- id: e-ginger
  turns:
  - say: 姜撞奶两位
    cart: [姜撞奶 x2]
  - say: 多要一碗
    cart: [姜撞奶 x3]
- id: e-typo
  turns:
  - say: 杨支甘露来2碗
    cart: [杨枝甘露 x2]
- id: e-share
  turns:
  - say: 就选闺蜜分享餐啦
    cart: [闺蜜分享餐 x1]
- id: e-roll
  turns:
  - say: 猪肠粉淋麻酱
    cart: [猪肠粉 x1 +麻酱]
- id: e-temp-change
  turns:
  - say: 豆花 热的
    cart: [山水豆腐花 x1 +热]
  - say: 还是冷的吧
    cart: [山水豆腐花 x1 +冷]
- id: e-gone
  turns:
  - say: 榴莲千层一块，马蹄糕一块
    cart: [马蹄糕 x1]
- id: e-pear
  turns:
  - say: 买份川贝炖雪梨，无糖
    cart: [川贝炖雪梨 x1 +无糖]
- id: e-replace
  turns:
  - say: 核桃糊来一下
    cart: [核桃糊 x1]
  - say: 不要这个了，要杏仁茶
    cart: [杏仁茶 x1]
- id: e-snow
  turns:
  - say: 草莓绵绵冰上面加雪糕球🍓
    cart: [草莓绵绵冰 x1 +雪糕球]
- id: d-hotpot
  turns:
  - say: 刚涮完九宫格嘴巴在喷火，绿豆沙，冰的，大碗，速速
    cart: [海带绿豆沙 x1 +冷 +大碗]
- id: d-canto
  turns:
  - say: 唔该，两碗红豆沙少甜，加多份糖不甩
    cart: [陈皮红豆沙 x2 +少糖, 糖不甩 x1]
- id: d-cafe-slang
  turns:
  - say: 柠茶走冰走糖，西多一件
    cart: [手打柠檬茶 x1 +去冰 +无糖, 西多士 x1]
- id: d-period
  turns:
  - say: 女朋友这两天碰不得凉的，烧仙草做热的给她，我自己吃榴莲忘返
    cart: [烧仙草 x1 +热, 榴莲忘返 x1]
- id: d-twins
  turns:
  - say: 双胞胎什么都要一样不然打架，巧克力鸡蛋仔各人一份
    cart: [鸡蛋仔 x2 +巧克力]
  - say: 得，妹妹变卦了，她那份要原味
    cart: [鸡蛋仔 x1 +巧克力, 鸡蛋仔 x1 +原味]
- id: d-chain
  turns:
  - say: 群里接龙抄给你 1.芒果西米露 2.龟苓膏加椰果 3.芒果西米露 4.咸柠七少冰
    cart: [芒果西米露 x2, 龟苓膏 x1 +椰果, 咸柠七 x1 +少冰]
- id: d-teacher
  turns:
  - say: 连上四节课嗓子冒烟，那个炖梨给我端一盅，枸杞挑掉
    cart: [川贝炖雪梨 x1 -枸杞]
- id: d-lantern
  turns:
  - {say: 元宵那天加班没吃上汤圆，今天补一碗}
  - say: 黑芝麻馅，姜不用放
    cart: [芝麻汤圆 x1 -姜]
- id: d-toppings
  turns:
  - say: 白雪黑糯米我要豪华版，麻薯芋圆脆波波通通堆上去
    cart: [白雪黑糯米 x1 +麻薯 +芋圆 +脆波波]
  - say: 罪恶感上来了，三样料里把麻薯拿走
    cart: [白雪黑糯米 x1 +芋圆 +脆波波]
- id: d-bet
  turns:
  - say: 打赌输了请全组喝丝袜奶茶，六杯，四冻两热
    cart: [丝袜奶茶 x4 +冷, 丝袜奶茶 x2 +热]
- id: d-cinema
  turns:
  - say: 电影还有二十分钟开场，鱼蛋两份柠七两杯，就这么多，结算
    cart: [咖喱鱼蛋 x2, 咸柠七 x2]
    pending: place_order
  - say: 行
    pending: null
    changes:
    - {order: placed}
- id: d-taxi
  turns:
  - say: 榴莲班戟装三个
    cart: [榴莲班戟 x3]
  - say: 突然想到要坐网约车，味道太冲，全换芒果馅的
    cart: [芒果班戟 x3]
- id: d-bitter
  turns:
  - say: 杨枝甘露那个西柚粒我嫌苦，做一碗没有西柚的
    cart: [杨枝甘露 x1 -西柚]
- id: d-base
  turns:
  - say: 清补凉在海南吃都是椰奶的，这回想试试鲜奶底，来个大碗
    cart: [清补凉 x1 +鲜奶 +大碗]
- id: d-mum-sugar
  turns:
  - say: 木瓜银耳是带给我妈的，她控糖，一点糖都别下
    cart: [木瓜炖雪耳 x1 +无糖]
- id: d-afternoon-only
  turns:
  - say: 有菠萝油就来一个，奶茶反正是要的，热饮中杯
    cart: [丝袜奶茶 x1 +热]
- id: d-too-early
  turns:
  - {say: 宵夜餐整一套}
  - say: 还没到点啊，那单点牛杂跟番薯糖水
    cart: [萝卜牛杂 x1, 番薯糖水 x1]
- id: d-lookalike
  turns:
  - say: 我要提拉米苏，我对象要凤凰奶糊
    cart: [凤凰奶糊 x1]
- id: d-sago-which
  turns:
  - {say: 西米露仨，都少甜}
  - say: 芋头那款
    cart: [香芋西米露 x3 +少糖]
- id: d-mid-count
  turns:
  - say: 马蹄糕切五块，嗯五块好像吃不完，三块吧三块
    cart: [马蹄糕 x3]
- id: d-coin
  turns:
  - say: 芝麻糊核桃糊纠结半天，抛硬币是核桃赢了，就它
    cart: [核桃糊 x1]
- id: d-adult
  turns:
  - say: 桃胶炖奶还是椰皇燕窝？成年人不做选择，两个都要
    cart: [桃胶炖奶 x1, 椰皇炖燕窝 x1]
- id: d-photo
  turns:
  - say: 为了拍照好看点个草莓冰，饼干碎别撒，挡镜头
    cart: [草莓绵绵冰 x1 -饼干碎]
- id: d-mango-allergy
  turns:
  - {say: 本人芒果过敏，先说一声}
  - say: 芒果班戟点一个，是给室友捎的
    cart: [芒果班戟 x1]
    reply_has: [芒果]
- id: d-salty-only
  turns:
  - say: 甜的咸的都来点：炖蛋热的、糖不甩、牛杂、鸡翅
    cart: [冰花炖蛋 x1 +热, 糖不甩 x1, 萝卜牛杂 x1, 盐焗鸡翅 x1]
  - say: 牙突然疼起来了，炖蛋和糖不甩都删了吧
    cart: [萝卜牛杂 x1, 盐焗鸡翅 x1]
- id: d-bare-follow
  turns:
  - {say: 双皮奶加莲子，外婆点名的}
  - say: 老人家当然吃热的呀
    cart: [双皮奶 x1 +热 +莲子]
- id: d-rain
  turns:
  - say: 淋了一身雨，番薯糖水暖暖身，碗拣大的拿
    cart: [番薯糖水 x1 +大碗]
  - say: 姜撞奶也驱寒是吧，顺带一碗
    cart: [番薯糖水 x1 +大碗, 姜撞奶 x1]
- id: d-pigeon
  turns:
  - say: 我跟两个姐妹一人一盅桃胶
    cart: [桃胶炖奶 x3]
  - say: 被放鸽子了，就剩我自己，留一盅
    cart: [桃胶炖奶 x1]
- id: d-plus-one
  turns:
  - say: 龟苓膏安排
    cart: [龟苓膏 x1]
  - say: 龟苓膏+1
    cart: [龟苓膏 x2]
  - say: 又来一位，也是这个
    cart: [龟苓膏 x3]
- id: d-move-topping
  turns:
  - say: 红豆沙里放麻薯，另外一碗芝麻糊
    cart: [陈皮红豆沙 x1 +麻薯, 芝麻糊 x1]
  - say: 说反了，麻薯是放芝麻糊里的，红豆沙啥也不加
    cart: [陈皮红豆沙 x1, 芝麻糊 x1 +麻薯]
- id: d-dozen
  turns:
  - say: 明早带去幼儿园分，葡挞要一打
    cart: [葡式蛋挞 x12]
  - say: 半打就行，老师说好几个请假
    cart: [葡式蛋挞 x6]
- id: d-insomnia
  turns:
  - say: 冻奶茶大杯走起
    cart: [丝袜奶茶 x1 +冷 +大杯]
  - say: 这个点喝茶今晚别想睡了，改茅根水，一样大杯冻的
    cart: [竹蔗茅根水 x1 +冷 +大杯]
- id: d-wifi
  turns:
  - say: 坐下了，上个杏仁茶，对了无线网密码发我下
    cart: [杏仁茶 x1]
    reply_has: [tongsui17]
- id: d-mixed-english
  turns:
  - say: mango西米露 one份，加脆波波，thx
    cart: [芒果西米露 x1 +脆波波]
- id: d-picky
  turns:
  - say: 腐竹糖水走白果，鹌鹑蛋留着，我就冲那个蛋来的
    cart: [腐竹白果糖水 x1 -白果]
- id: d-soy-ask
  turns:
  - say: 糖不甩是拿什么做的
    reply_has: [糯米]
  - say: 糯叽叽的我最爱，冲两份
    cart: [糖不甩 x2]
- id: d-confirm-sweet
  turns:
  - say: 芝麻糊同花生汤圆，埋单
    cart: [芝麻糊 x1, 花生汤圆 x1]
    pending: place_order
  - say: 没问题，就是糊帮我调成少糖
    cart: [芝麻糊 x1 +少糖, 花生汤圆 x1]
    pending: place_order
  - say: 嗯嗯
    pending: null
    changes:
    - {order: placed}
- id: d-ice-cup
  turns:
  - say: 打完羽毛球渴疯了 柠檬茶两杯 我的少冰 搭子的大杯正常冰
    cart: [手打柠檬茶 x1 +少冰, 手打柠檬茶 x1 +大杯]
- id: d-toddler
  turns:
  - say: aa刚才是娃在乱按，正经点单：凤凰奶糊少糖的
    cart: [凤凰奶糊 x1 +少糖]
- id: d-no-dinner
  turns:
  - say: 晚饭没赶上，牛杂大碗走葱走香菜，肠粉挤辣酱
    cart: [萝卜牛杂 x1 +大碗 -葱 -香菜, 猪肠粉 x1 +辣酱]
- id: d-last-time
  given:
    orders:
    - placed_at: 2027-05-10 20:00
      status: completed
      paid: 30
      lines:
      - item: 清补凉
        quantity: 1
        options: [少糖]
      - {item: 葡式蛋挞, quantity: 2}
  turns:
  - say: 懒得翻菜单，我上一单点啥今天还点啥
    cart: [清补凉 x1 +少糖, 葡式蛋挞 x2]
  - say: 这次蛋挞就免了
    cart: [清补凉 x1 +少糖]
- id: d-sweet-back
  turns:
  - say: 黑糯米做无糖的试试
    cart: [白雪黑糯米 x1 +无糖]
  - say: 吃甜品不放糖图啥呢，恢复正常甜度
    cart: [白雪黑糯米 x1]
- id: d-breakup
  turns:
  - say: 失恋了，别问，榴莲忘返，顶上扣个雪糕球
    cart: [榴莲忘返 x1 +雪糕球]
- id: d-one-of-three
  turns:
  - say: 冰豆腐花给我们这桌上三碗
    cart: [山水豆腐花 x3 +冷]
  - say: 有一碗要搁芋圆，剩下两碗保持原样
    cart: [山水豆腐花 x2 +冷, 山水豆腐花 x1 +冷 +芋圆]
- id: d-only-drink
  turns:
  - say: 西多士、鱼蛋，喝的要咸柠七
    cart: [西多士 x1, 咖喱鱼蛋 x1, 咸柠七 x1]
  - say: 家里来电话说留了饭，除了喝的其他都取消
    cart: [咸柠七 x1]
- id: d-northern
  turns:
  - say: 俺东北来的头回喝糖水，听说姜撞奶老带劲了，给整一碗呗
    cart: [姜撞奶 x1]
- id: d-no-kelp
  turns:
  - say: 绿豆沙里放海带我是真接受不了，去掉海带给我来碗热的
    cart: [海带绿豆沙 x1 +热 -海带]
- id: d-bowl-down
  turns:
  - say: 两个人分着吃，芒果西米露直接上大碗
    cart: [芒果西米露 x1 +大碗]
  - say: 他又嫌我口水，那拆成两个小碗
    cart: [芒果西米露 x2]
- id: d-visit
  turns:
  - say: 待会去月子中心看表姐，燕窝带两盅，糖少放，她口淡
    cart: [椰皇炖燕窝 x2 +少糖]
- id: e-q-cost
  turns:
  - say: 问下桃胶炖奶的价格
    reply_has: ['24']
- id: e-q-spicy
  turns:
  - {say: 鱼蛋辣不辣呀}
- id: e-q-popular
  turns:
  - say: 你家啥最好吃
    dishes:
      exclude: [榴莲千层]
- id: d-m-cat
  turns:
  - {say: 哈哈我家两只猫一只叫汤圆一只叫蛋挞，看你们菜单像在点名}
- id: d-m-shunde
  turns:
  - {say: 五一去了趟顺德，三天干掉七碗双皮奶，回来胖了四斤}
- id: d-m-pregnant
  turns:
  - say: 要个马蹄糕边吃边看
    cart: [马蹄糕 x1]
  - {say: 怀孕五个月了，龟苓膏这种是不是太寒不能碰}
- id: d-m-dairy
  turns:
  - say: 我儿子对牛奶过敏，帮忙挑几款不含奶的看看
    dishes:
      avoid: [奶]
- id: d-m-science
  turns:
  - {say: 一直好奇姜撞奶为啥撞一下就凝固了，啥原理}
- id: d-m-ex
  turns:
  - say: 红豆沙，小碗即可
    cart: [陈皮红豆沙 x1]
  - {say: 以前前任每次来都要两份芒果班戟，现在想想都是三年前的事了}
- id: d-m-rival
  turns:
  - {say: 对面商场一碗杨枝甘露敢卖三十八，还是你们街坊店实在}
- id: d-m-nextweek
  turns:
  - say: 今天只吃一份木瓜炖雪耳
    cart: [木瓜炖雪耳 x1]
  - {say: 绵绵冰留着等考完试再来吃，今天忍住}
- id: d-m-heaty
  turns:
  - {say: 熬夜熬得满脸痘，广东人说的热气，喝绿豆沙管用还是茅根水管用}
- id: d-m-peanut-check
  turns:
  - say: 烧仙草我要冷的那种
    cart: [烧仙草 x1 +冷]
  - say: 替旁边人打听一句，西多士含不含花生
    reply_has: [花生]
- id: e-o-dog
  turns:
  - say: 狗狗能带进来吗
    intent: faq
    reply_has: [骑楼]
- id: e-o-human
  turns:
  - say: 转人工客服
    changes:
    - {ticket: open}
- id: e-o-hours
  turns:
  - say: 你们晚上开到几点
    reply_has: ['23:30']
- id: d-o-book
  turns:
  - {say: 读书会散场想过来坐坐，明晚八点半，六个人留张台, pending: book_table}
  - say: 好嘞
    changes:
    - {booking: booked, date: '2027-05-15', time: '20:30', party_size: 6}
- id: d-o-refund
  given:
    orders:
    - placed_at: 2027-05-14 15:10
      status: completed
      paid: 31
      lines:
      - {item: 芒果班戟, quantity: 1}
      - {item: 姜撞奶, quantity: 1}
  turns:
  - say: 下午那单的芒果班戟到手压成饼了，这个的钱退给我
    pending: request_refund
    ticket_ok: true
    reply_has: ['16']
  - say: 对
    changes:
    - {refund: approved, amount: 16}
    ticket_ok: true
- id: d-o-sick
  turns:
  - say: 昨晚在你们这吃完绵绵冰，半夜上吐下泻去挂了急诊
    changes:
    - {ticket: open, urgent: true}
- id: d-o-keep-coupon
  given:
    coupons:
    - {coupon: sweet, expires: 2027-12-31}
  turns:
  - say: 杨枝甘露搭一份鸡翅
    cart: [杨枝甘露 x1, 盐焗鸡翅 x1]
    coupons: [sweet]
  - say: 那张甜蜜券给我攒着，这单别动它
    coupons: []
- id: d-o-fridge
  turns:
  - say: 打包回去塞冰箱的话，糖水最多搁多长时间不坏
    reply_has: ['24']
- id: d-o-unbook
  given:
    bookings:
    - {at: '2027-05-16 19:00', party_size: 4}
  turns:
  - {say: 社团聚会黄了，后天留的那张桌不用留了, pending: cancel_booking}
  - say: 没错
    changes:
    - {booking: cancelled}
