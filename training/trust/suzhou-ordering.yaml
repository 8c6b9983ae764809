# Model-written and model-labelled.
restaurant: ../../fufan/evals/restaurants/suzhou
now: 2027-03-18T11:50:00+08:00
cases:
- id: e-pork-bowl
  turns:
  - say: 焖肉面一碗 三两
    cart: [焖肉面 x1 +三两]
- id: e-white-broth
  turns:
  - say: 要个白汤的卤鸭面
    cart: [卤鸭面 x1 +白汤]
  - {say: 可以结账了, pending: place_order}
  - say: 嗯好
    pending: null
    changes:
    - {order: placed}
- id: e-three-plates
  turns:
  - say: 松鼠桂鱼，酒香草头，两碗米饭
    cart: [松鼠鳜鱼 x1, 酒香草头 x1, 米饭 x2]
- id: e-egg-on-top
  turns:
  - say: 阳春面加个荷包蛋谢谢
    cart: [阳春面 x1 +荷包蛋]
- id: e-fish-method
  turns:
  - {say: 我想点太湖白鱼}
  - say: 清蒸吧
    cart: [太湖白鱼 x1 +清蒸]
- id: e-which-bun
  turns:
  - {say: 汤包来两笼}
  - say: 鲜肉的
    cart: [鲜肉汤包 x2]
- id: e-lamb-plain
  turns:
  - say: 藏书羊肉面不放香菜
    cart: [藏书羊肉面 x1 -香菜]
- id: e-big-soup
  turns:
  - say: 大份腌笃鲜1份
    cart: [腌笃鲜 x1 +大份]
  - say: 还要个糖藕
    cart: [腌笃鲜 x1 +大份, 桂花糖藕 x1]
- id: e-drop-beans
  turns:
  - say: 糟毛豆和四喜烤麸
    cart: [糟毛豆 x1, 四喜烤麸 x1]
  - say: 毛豆去掉
    cart: [四喜烤麸 x1]
- id: e-more-fried
  turns:
  - say: 生煎x2
    cart: [生煎 x2]
  - say: 改3份
    cart: [生煎 x3]
- id: e-set
  turns:
  - say: 帮我点姑苏双人餐
    cart: [姑苏双人餐 x1]
- id: e-typo-eel
  turns:
  - say: 来份响油善糊
    cart: [响油鳝糊 x1]
- id: e-heat
  turns:
  - say: 辣肉面中辣硬面
    cart: [辣肉面 x1 +中辣 +硬面]
- id: e-swap
  turns:
  - say: 点一碗猪肝面
    cart: [猪肝面 x1]
  - say: 换成腰花面好了
    cart: [腰花面 x1]
- id: e-soy
  turns:
  - say: 小馄饨配热豆浆
    cart: [泡泡馄饨 x1, 豆浆 x1 +热]
- id: e-soldout
  turns:
  - {say: 给我上碗三虾面}
  - say: 那虾仁面吧
    cart: [虾仁面 x1]
- id: e-clear
  turns:
  - say: 樱桃肉 莼菜羹 各一
    cart: [樱桃肉 x1, 莼菜羹 x1]
  - say: 全部清空
    cart: []
- id: e-wide
  turns:
  - say: 两碗爆鱼面，都要宽汤
    cart: [爆鱼面 x2 +宽汤]
- id: e-later-size
  turns:
  - say: 葱油拌面
    cart: [葱油拌面 x1]
  - say: 面要四两的
    cart: [葱油拌面 x1 +四两]
- id: d-old-regular
  turns:
  - say: 老规矩，焖肉面，硬面紧汤重青，肉过桥
    cart: [焖肉面 x1 +硬面 +紧汤 +重青 +过桥]
- id: d-denture
  turns:
  - say: 外公刚装的假牙咬不动，给他下碗虾仁面，煮烂一点
    cart: [虾仁面 x1 +烂面]
- id: d-train
  turns:
  - say: 一点钟的高铁，来不及等炒菜了，就葱油拌面三两，快点哈
    cart: [葱油拌面 x1 +三两]
  - {say: 没别的了直接下单, pending: place_order}
  - say: 👌
    pending: null
    changes:
    - {order: placed}
- id: d-red-white
  turns:
  - say: 卤鸭面我们夫妻俩一人一碗，她吃白汤我吃红汤
    cart: [卤鸭面 x1 +白汤, 卤鸭面 x1 +红汤]
- id: d-dictated
  turns:
  - say: 呃那个爆鱼面啊不是不是是爆鳝面黄鳝的那个三两
    cart: [爆鳝面 x1 +三两]
- id: d-wu-dialect
  turns:
  - say: 阿姨，搭我下碗光面，摆块素鸡，谢谢倷
    cart: [阳春面 x1 +素鸡]
- id: d-client
  turns:
  - say: 请北京来的客户吃饭，松鼠鱼肯定得上，鳝糊要大份，再配个草头
    cart: [松鼠鳜鱼 x1, 响油鳝糊 x1 +大份, 酒香草头 x1]
  - say: 客户说不碰黄鳝，那道撤了，上船鸭
    cart: [松鼠鳜鱼 x1, 酒香草头 x1, 母油船鸭 x1]
- id: d-site-crew
  turns:
  - say: 工地上五个师傅，辣肉面五碗全部四两
    cart: [辣肉面 x5 +四两]
  - say: 里头有两碗做重辣，湖南师傅吃的
    cart: [辣肉面 x3 +四两, 辣肉面 x2 +四两 +重辣]
- id: d-garden-legs
  turns:
  - say: 拙政园走了一上午腿都断了，绿豆汤先救个命，两碗
    cart: [苏式绿豆汤 x2]
- id: d-driver
  turns:
  - say: 桂花米酒烫热了来一壶，再切盘糖藕
    cart: [桂花米酒 x1 +热, 桂花糖藕 x1]
  - say: 忘了等会还要开车，酒改碧螺春
    cart: [碧螺春 x1, 桂花糖藕 x1]
- id: d-bonus
  turns:
  - say: 年终奖到账了，今天必须秃黄油伺候，三两
    cart: [秃黄油拌面 x1 +三两]
- id: d-late-breakfast
  turns:
  - say: 粢饭糕两块加一碗泡泡馄饨，起晚了当早饭吃
    cart: [泡泡馄饨 x1]
- id: d-not-here
  turns:
  - say: 兰州牛肉面一碗，生煎一客
    cart: [生煎 x1]
- id: d-crab-which
  turns:
  - {say: 带蟹粉的那个给我来一份}
  - say: 拌面那种，不是豆腐
    cart: [蟹粉拌面 x1]
- id: d-same-again
  turns:
  - say: 枫镇面三两，卧个煎蛋
    cart: [枫镇大肉面 x1 +三两 +荷包蛋]
  - say: 同事看馋了，照我这样给他也弄一碗
    cart: [枫镇大肉面 x2 +三两 +荷包蛋]
- id: d-onion
  turns:
  - say: 腰花面里的洋葱青椒都别搁，下午要面试
    cart: [腰花面 x1 -洋葱 -青椒]
- id: d-keep-cold
  turns:
  - say: 冷盘先走马兰头、烤麸、糟毛豆、糖藕这四样
    cart: [马兰头香干 x1, 四喜烤麸 x1, 糟毛豆 x1, 桂花糖藕 x1]
  - say: 好像太多了，只留马兰头和藕
    cart: [马兰头香干 x1, 桂花糖藕 x1]
- id: d-rice-count
  turns:
  - say: 樱桃肉下饭，来一个，饭按人头上，我们四个人
    cart: [樱桃肉 x1, 米饭 x4]
  - say: 有个人不吃主食，饭减一碗
    cart: [樱桃肉 x1, 米饭 x3]
- id: d-price-then
  turns:
  - say: 母油船鸭什么价
    reply_has: ['118']
  - say: 不算贵，尝尝它
    cart: [母油船鸭 x1]
- id: d-topping-swap
  turns:
  - say: 阳春面上头盖块大排再撒点雪菜
    cart: [阳春面 x1 +大排 +雪菜]
  - say: 大排太油，拿素鸡顶它
    cart: [阳春面 x1 +素鸡 +雪菜]
- id: d-yes-but
  turns:
  - say: 银鱼炒蛋跟油焖茭白，一荤一素够了
    cart: [银鱼炒蛋 x1, 油焖茭白 x1]
  - {say: 买单吧, pending: place_order}
  - say: 对的，哎等下饭忘了，补两碗
    cart: [银鱼炒蛋 x1, 油焖茭白 x1, 米饭 x2]
    pending: place_order
- id: d-checkup
  turns:
  - say: 刚抽完血饿得发慌，鲜肉汤包一笼，豆浆别冰的，常温就行
    cart: [鲜肉汤包 x1, 豆浆 x1 +常温]
- id: d-regret
  turns:
  - say: 蟹粉豆腐、荷塘小炒先记上
    cart: [蟹粉豆腐 x1, 荷塘小炒 x1]
  - say: 豆腐先划掉
    cart: [荷塘小炒 x1]
  - say: 想想还是舍不得，刚划掉的给我添回去
    cart: [荷塘小炒 x1, 蟹粉豆腐 x1]
- id: d-roster
  turns:
  - say: 302宿舍：老大焖肉面，老二猪肝面加青菜，老三跟老大一样
    cart: [焖肉面 x2, 猪肝面 x1 +青菜]
- id: d-not-noodle
  turns:
  - say: 我要的是炒菜那个虾仁，不是面，盘子要大份
    cart: [清炒虾仁 x1 +大份]
- id: d-guests-arrive
  turns:
  - say: 腌笃鲜正当季吧，炖一锅
    cart: [腌笃鲜 x1]
  - say: 舅舅一家也要过来，例份怕不够，升成大的
    cart: [腌笃鲜 x1 +大份]
- id: d-peanut
  turns:
  - say: 我花生过敏的，不过烤麸还是要一份，给我爸下酒
    cart: [四喜烤麸 x1]
    reply_has: [花生]
- id: d-xhs
  turns:
  - say: 小红书上刷到的海棠糕，种草好久了，整仨
    cart: [海棠糕 x3]
- id: d-no-sweet
  turns:
  - say: 樱桃肉太甜吃不来，就不点了，白鱼红烧一条吧
    cart: [太湖白鱼 x1 +红烧]
- id: d-soup-words
  turns:
  - say: 爆鳝面汤给我多舀点，要宽汤哦，姜我是一丝都不吃的
    cart: [爆鳝面 x1 +宽汤 -姜]
- id: d-ask-park
  turns:
  - say: 羊肉面两碗先煮起来，另外你们这巷子车往哪停
    cart: [藏书羊肉面 x2]
    reply_has: [仓街]
- id: d-fallback
  turns:
  - say: 三虾面要是卖完了就给我蟹粉拌面
    cart: [蟹粉拌面 x1]
- id: d-two-sizes
  turns:
  - say: 素浇面一碗二两一碗四两，四两那碗添荷包蛋
    cart: [素什锦面 x1, 素什锦面 x1 +四两 +荷包蛋]
- id: d-wrong-key
  turns:
  - say: 蟹粉汤包11笼
    cart: [蟹粉汤包 x11]
  - say: 手抖多按了个1，一笼就够
    cart: [蟹粉汤包 x1]
- id: d-restart
  turns:
  - say: 爆鱼面、生煎、赤豆圆子，打个底
    cart: [爆鱼面 x1, 生煎 x1, 赤豆小圆子 x1]
  - say: 老婆说想正经吃顿饭，前面的统统不算，上那个双人餐
    cart: [姑苏双人餐 x1]
- id: d-kid-wonton
  turns:
  - say: 小囡吃的泡泡馄饨，绿颜色的葱她看到就要哭，千万别撒
    cart: [泡泡馄饨 x1 -葱]
- id: d-all-white
  turns:
  - say: 一个焖肉一个爆鱼，两碗面
    cart: [焖肉面 x1, 爆鱼面 x1]
  - say: 听说白汤清爽，两碗都改掉吧，改白汤
    cart: [焖肉面 x1 +白汤, 爆鱼面 x1 +白汤]
- id: d-second-bowl
  turns:
  - say: 先写卤鸭面，再写腰花面
    cart: [卤鸭面 x1, 腰花面 x1]
  - say: 后头那碗是我儿子的，长身体，给到四两
    cart: [卤鸭面 x1, 腰花面 x1 +四两]
- id: d-pending-two
  turns:
  - say: 白鱼来一条，莼菜羹也要的
    cart: [莼菜羹 x1]
  - say: 太湖鱼嘛总归蒸着吃咯
    cart: [莼菜羹 x1, 太湖白鱼 x1 +清蒸]
- id: d-after-run
  turns:
  - say: 环古城河跑完十公里，碳水拉满：四两葱油面，大排荷包蛋全招呼上
    cart: [葱油拌面 x1 +四两 +大排 +荷包蛋]
- id: d-polite
  turns:
  - say: 不好意思打扰一下，方便的话可不可以帮我们添一份荷塘小炒，蒜就免了
    cart: [荷塘小炒 x1 -蒜]
- id: d-reorder
  given:
    orders:
    - placed_at: 2027-03-16 12:00
      status: completed
      paid: 50
      lines:
      - item: 爆鳝面
        quantity: 1
        options: [硬面]
      - {item: 糟毛豆, quantity: 1}
  turns:
  - say: 前天那顿吃得蛮落胃，原样再来一遍
    cart: [爆鳝面 x1 +硬面, 糟毛豆 x1]
- id: d-birthday
  turns:
  - say: 奶奶八十大寿讨个彩头，每人一碗阳春面，连她一共八位
    cart: [阳春面 x8]
  - say: 寿星那碗单独加个蛋
    cart: [阳春面 x7, 阳春面 x1 +荷包蛋]
- id: d-onion-back
  turns:
  - say: 焖肉面免葱
    cart: [焖肉面 x1 -葱]
  - say: 记岔了，不吃葱的那位今天没来，葱照放
    cart: [焖肉面 x1]
- id: d-cheaper
  turns:
  - say: 秃黄油拌面和碧螺春给我记一下
    cart: [秃黄油拌面 x1, 碧螺春 x1]
  - say: 一百多一碗啊，肉疼，面降级成葱油的，茶不动
    cart: [葱油拌面 x1, 碧螺春 x1]
- id: d-hold-order
  turns:
  - say: 鳝糊例份，茭白一盘，齐了，下单
    cart: [响油鳝糊 x1, 油焖茭白 x1]
    pending: place_order
  - {say: 先别下，还有人在路上, pending: null}
- id: d-neighbour
  turns:
  - say: 隔壁桌那盘松鼠鳜鱼看着真气派，我们桌也照着上一条，豌豆不用撒
    cart: [松鼠鳜鱼 x1 -豌豆]
- id: d-double
  turns:
  - say: 海棠糕两只带回上海
    cart: [海棠糕 x2]
  - say: 办公室人多，数量翻一倍
    cart: [海棠糕 x4]
- id: d-hangover
  turns:
  - say: 昨晚喝大了，猪肝面就算了，白汤阳春面烫几棵青菜进去，养养胃
    cart: [阳春面 x1 +白汤 +青菜]
- id: e-q-price
  turns:
  - say: 枫镇大肉面多少钱一碗
    reply_has: ['28']
- id: e-q-inside
  turns:
  - say: 腌笃鲜里面有些啥
    reply_has: [笋]
- id: e-q-veg
  turns:
  - say: 推荐几个素菜
    dishes: {tag: 素}
- id: d-m-grandpa
  turns:
  - {say: 小时候我爷爷天不亮就牵着我去观前街吃头汤面，他一碗焖肉面，肉总归夹给我}
- id: d-m-term
  turns:
  - {say: 我外地来的，看别人喊过桥、重青，这些黑话都是啥意思}
- id: d-m-compare
  turns:
  - say: 来一碗爆鳝面垫垫
    cart: [爆鳝面 x1]
  - {say: 顺便请教下，鳝糊跟爆鳝在做法上差在哪儿}
- id: d-m-wuxi
  turns:
  - {say: 上礼拜在无锡吃了两笼汤包，甜得我到现在还没缓过来}
- id: d-m-crab-allergy
  turns:
  - say: 一起来的姑娘碰了蟹就起疹子，有哪些是她能放心吃的
    dishes:
      avoid: [蟹]
- id: d-m-enough
  turns:
  - say: 樱桃肉一盘草头一盘
    cart: [樱桃肉 x1, 酒香草头 x1]
  - {say: 你帮我参谋参谋，三个大男人吃这点够不够}
- id: d-m-home
  turns:
  - {say: 自己在家烧银鱼炒蛋老是腥，你们师傅有什么诀窍伐}
- id: d-m-friend
  turns:
  - say: 生煎要一份的
    cart: [生煎 x1]
  - {say: 我朋友还在山塘街，她念叨了一路蟹粉汤包，等她到了自己点}
- id: d-m-cherry
  turns:
  - {say: 樱桃肉里真有樱桃吗，还是就长得像}
- id: d-m-whatif
  turns:
  - say: 小馄饨给我盛一碗
    cart: [泡泡馄饨 x1]
  - say: 先别加啊我就问问，松鼠鳜鱼一条要多少
    reply_has: ['168']
- id: d-m-emperor
  turns:
  - {say: 导游讲乾隆下江南吃过松鼠鳜鱼，也不晓得是不是编的}
- id: e-o-pingtan
  turns:
  - say: 评弹几点开场
    intent: faq
    reply_has: ['18:30']
- id: e-o-book
  turns:
  - {say: 订明天中午12点4个人的位子, pending: book_table}
  - say: 确认
    changes:
    - {booking: booked, date: '2027-03-19', time: '12:00', party_size: 4}
- id: e-o-coupon
  given:
    coupons:
    - {coupon: neighbour, expires: 2027-12-31}
  turns:
  - say: 我账上有啥券
    intent: coupon
    reply_has: [街坊券]
- id: d-o-room
  turns:
  - say: 亲家头回上门，这周六晚上六点想要个包厢，九个人
    pending: book_table
    reply_has: ['800']
  - say: 就这么定
    changes:
    - {booking: booked, date: '2027-03-20', time: '18:00', party_size: 9, kind: room}
- id: d-o-wire
  turns:
  - say: 爆鱼面吃到一半嚼出一截钢丝球，舌头都划破了
    changes:
    - {ticket: open, urgent: true}
- id: d-o-cancel
  given:
    orders:
    - placed_at: 2027-03-18 11:47
      status: placed
      paid: 22
      lines:
      - {item: 焖肉面, quantity: 1}
  turns:
  - {say: 单位突然喊开会，刚才下的那单帮我取消掉, pending: cancel_order}
  - say: 是的
    changes:
    - {order: cancelled}
- id: d-o-invoice
  turns:
  - say: 出差回去财务要报销凭证，发票上哪儿弄
    reply_has: [二维码]
- id: d-o-off
  turns:
  - {say: 帮我查查下午去南京的火车还有没有票, intent: off_topic}
