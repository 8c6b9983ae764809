# Model-written and model-labelled.
restaurant: ../../fufan/evals/restaurants/nanjing
now: 2027-04-09T12:00:00+08:00
cases:
- id: e-order-01
  turns:
  - say: 一碗鸭血粉丝汤
    cart:
    - 招牌鸭血粉丝汤 x1
- id: e-order-02
  turns:
  - say: 来两份牛肉锅贴和一瓶可乐
    cart:
    - 牛肉锅贴 x2
    - 可乐 x1
- id: e-order-03
  turns:
  - say: 皮肚面大碗微辣
    cart:
    - 皮肚面 x1 +大碗 +微辣
- id: e-order-04
  turns:
  - say: 老鸭粉丝汤不要香菜
    cart:
    - 老鸭粉丝汤 x1 -香菜
- id: e-order-05
  turns:
  - say: 我要鸭油烧饼3个 咸的
    cart:
    - 鸭油烧饼 x3 +咸
- id: e-order-06
  turns:
  - say: 酸梅汤一杯
  - say: 冰的
    cart:
    - 酸梅汤 x1 +冰
- id: e-order-07
  turns:
  - say: 点个单人经典套餐
    cart:
    - 单人经典套餐 x1
  - say: 下单
    pending: place_order
  - say: 好的
    pending: null
    changes:
    - order: placed
- id: e-order-08
  turns:
  - say: 鸡汁汤包一笼
    cart:
    - 鸡汁汤包 x1
  - say: 再来一笼
    cart:
    - 鸡汁汤包 x2
- id: e-order-09
  turns:
  - say: 盐水鸭，梅花糕，各一份
    cart:
    - 盐水鸭 x1
    - 梅花糕 x1
  - say: 梅花糕不要了
    cart:
    - 盐水鸭 x1
- id: e-order-10
  turns:
  - say: 要个柴火小馄饨
    cart:
    - 柴火小馄饨 x1
  - say: 换大碗
    cart:
    - 柴火小馄饨 x1 +大碗
- id: e-order-11
  turns:
  - say: 葱油拌面加个煎蛋谢谢
    cart:
    - 葱油拌面 x1 +煎蛋
- id: e-order-12
  turns:
  - say: 热豆浆两杯 无糖
    cart:
    - 现磨豆浆 x2 +热 +无糖
- id: e-order-13
  turns:
  - say: 茶叶蛋x4
    cart:
    - 五香蛋 x4
  - say: 改成2个
    cart:
    - 五香蛋 x2
- id: e-order-14
  turns:
  - say: 帮我点份金陵烤鸭，要后腿
    cart:
    - 金陵烤鸭 x1 +后腿
- id: e-order-15
  turns:
  - say: 想吃赤豆元霄，来一碗
    cart:
    - 赤豆元宵 x1
- id: e-order-16
  turns:
  - say: 给我一笼蟹黄汤包一份麻油干丝
    cart:
    - 麻油干丝 x1
- id: e-order-17
  turns:
  - say: 全家福加锅巴
    cart:
    - 全家福粉丝汤 x1 +锅巴
- id: e-order-18
  turns:
  - say: 先上五个酱鸭翅
    cart:
    - 酱鸭翅 x5
  - say: 清空购物车
    cart: []
- id: e-order-19
  turns:
  - say: 雪菜肉丝面，宽面，一碗
    cart:
    - 雪菜肉丝面 x1 +宽面
  - say: 还要凉拌黄瓜
    cart:
    - 雪菜肉丝面 x1 +宽面
    - 凉拌黄瓜 x1
- id: e-still-01
  turns:
  - say: 盐水鸭多少钱
    reply_has:
    - '28'
- id: e-still-02
  turns:
  - say: 回卤干是什么东西
- id: e-still-03
  turns:
  - say: 豆腐涝里有花生吗
    reply_has:
    - 花生
- id: e-other-01
  turns:
  - say: wifi密码多少
    intent: faq
    reply_has:
    - yaya2580
- id: e-other-02
  turns:
  - say: 订明天中午12点4个人的位子
    pending: book_table
  - say: 确认
    changes:
    - booking: booked
      date: '2027-04-10'
      time: "12:00"
      party_size: 4
- id: e-other-03
  turns:
  - say: 找人工客服
    changes:
    - ticket: open
- id: d-order-01
  turns:
  - say: 刚下高铁饿得前胸贴后背，鸭血粉丝赶紧整一碗，大的，锅巴也搁上
    cart:
    - 招牌鸭血粉丝汤 x1 +大碗 +锅巴
- id: d-order-02
  turns:
  - say: 老板斩份盐水鸭，后腿啊，再搭两个鸭头
    cart:
    - 盐水鸭 x1 +后腿
    - 卤鸭头 x2
- id: d-order-03
  turns:
  - say: 三碗鸭血粉丝，两碗中辣，小孩那碗不辣也别放葱
    cart:
    - 招牌鸭血粉丝汤 x2 +中辣
    - 招牌鸭血粉丝汤 x1 +不辣 -葱
- id: d-order-04
  turns:
  - say: 锅贴来三份吧，哦不对他不来了，两份
    cart:
    - 牛肉锅贴 x2
- id: d-order-05
  turns:
  - say: 小馄饨一碗，辣油摆一点点，微辣就行，虾皮不摆
    cart:
    - 柴火小馄饨 x1 +微辣 -虾皮
- id: d-order-06
  turns:
  - say: 皮肚面我要一碗
    cart:
    - 皮肚面 x1
  - say: 忘了讲，猪肝我吃不来，别放，油渣倒是可以加一份
    cart:
    - 皮肚面 x1 +油渣 -猪肝
- id: d-order-07
  turns:
  - say: 烧饼甜的咸的各拿俩
    cart:
    - 鸭油烧饼 x2 +甜
    - 鸭油烧饼 x2 +咸
- id: d-order-08
  turns:
  - say: 来笼汤包垫垫肚子
  - say: 就鸡汁那种
    cart:
    - 鸡汁汤包 x1
- id: d-order-09
  turns:
  - say: 我们俩一人一碗老鸭粉丝，锅贴合吃一份
    cart:
    - 老鸭粉丝汤 x2
    - 牛肉锅贴 x1
- id: d-order-10
  turns:
  - say: 牛肉粉丝汤两碗哈
    cart:
    - 牛肉粉丝汤 x2
  - say: 其中一碗给我做成重辣，另一碗别动
    cart:
    - 牛肉粉丝汤 x1 +重辣
    - 牛肉粉丝汤 x1
- id: d-order-11
  turns:
  - say: 烤鸭一份配一盘芦蒿
    cart:
    - 金陵烤鸭 x1
    - 芦蒿炒香干 x1
  - say: 我爸嫌烤的油大，换盐水的吧
    cart:
    - 盐水鸭 x1
    - 芦蒿炒香干 x1
- id: d-order-12
  turns:
  - say: 糖芋苗给我妈盛一碗，她血糖高要无糖的，我自己吃个梅花糕
    cart:
    - 桂花糖芋苗 x1 +无糖
    - 梅花糕 x1
- id: d-order-13
  turns:
  - say: 糯米藕甜不甜啊
  - say: 行，那就切一份尝尝
    cart:
    - 蜜汁糯米藕 x1
- id: d-order-14
  turns:
  - say: 蟹黄汤包要是卖完了就给我一笼菊叶的
    cart:
    - 菊叶汤包 x1
- id: d-order-15
  turns:
  - say: 今天不想吃粉丝了，下碗熏鱼面，宽的，卧个荷包蛋
    cart:
    - 老卤熏鱼面 x1 +宽面 +煎蛋
- id: d-order-16
  turns:
  - say: 啤酒六瓶，鸭脖两份，臭豆腐一份
    cart:
    - 金陵啤酒 x6
    - 麻辣鸭脖 x2
    - 炸臭干 x1
  - say: 有个兄弟要开车，酒减两瓶，给他拿罐可乐
    cart:
    - 金陵啤酒 x4
    - 麻辣鸭脖 x2
    - 炸臭干 x1
    - 可乐 x1
- id: d-order-17
  turns:
  - say: 嗯那个就是那个回卤干给我来一个然后再来个烧卖然后没别的要求
    cart:
    - 鸡汁回卤干 x1
    - 糯米烧卖 x1
- id: d-order-18
  turns:
  - say: 鸭血粉丝一份，肠子和肝都不要，内脏我只吃得惯鸭血
    cart:
    - 招牌鸭血粉丝汤 x1 -鸭肠 -鸭肝
- id: d-order-19
  turns:
  - say: 大馄饨、干丝、雨花茶，一样一份
    cart:
    - 荠菜大馄饨 x1
    - 麻油干丝 x1
    - 雨花茶 x1
  - say: 茶留着，吃的都撤了吧
    cart:
    - 雨花茶 x1
- id: d-order-20
  turns:
  - say: 办公室订餐：1.皮肚面中辣 2.雪菜面大碗 3.拌面加香肠
    cart:
    - 皮肚面 x1 +中辣
    - 雪菜肉丝面 x1 +大碗
    - 葱油拌面 x1 +香肠
- id: d-order-21
  turns:
  - say: 能不能麻烦给我弄杯豆浆，嗓子疼喝不了凉的，要热乎的
    cart:
    - 现磨豆浆 x1 +热
- id: d-order-22
  turns:
  - say: 全家福一碗，加鸭肠加锅巴
    cart:
    - 全家福粉丝汤 x1 +鸭肠 +锅巴
  - say: 牙不好，锅巴还是算了
    cart:
    - 全家福粉丝汤 x1 +鸭肠
- id: d-order-23
  turns:
  - say: 素菜包先装两个
    cart:
    - 素菜包 x2
  - say: 室友也要，凑五个吧
    cart:
    - 素菜包 x5
- id: d-order-24
  turns:
  - say: 小红书上都在夸你家美龄粥，必须安排一碗，少糖
    cart:
    - 美龄粥 x1 +少糖
- id: d-order-25
  turns:
  - say: 双人那个套餐来一个，另外单加俩五香蛋
    cart:
    - 秦淮双人套餐 x1
    - 五香蛋 x2
- id: d-order-26
  turns:
  - say: 雪菜肉丝面整个大碗的
    cart:
    - 雪菜肉丝面 x1 +大碗
  - say: 看隔壁桌那碗也太大了，我还是小的吧
    cart:
    - 雪菜肉丝面 x1 +小碗
- id: d-order-27
  turns:
  - say: 鸭翅四个鸭头四个
    cart:
    - 酱鸭翅 x4
    - 卤鸭头 x4
  - say: 头少一个，翅多一个
    cart:
    - 酱鸭翅 x5
    - 卤鸭头 x3
- id: d-order-28
  turns:
  - say: 乌饭包油条跟豆腐脑都给我来一份，好久没吃了
    cart:
    - 什锦豆腐涝 x1
- id: d-order-29
  turns:
  - say: 一碗牛肉粉丝，微辣，香菜免了
    cart:
    - 牛肉粉丝汤 x1 +微辣 -香菜
  - say: 我对象说跟我吃一样的
    cart:
    - 牛肉粉丝汤 x2 +微辣 -香菜
- id: d-order-30
  turns:
  - say: 酸梅汤要三杯，一杯冰的，剩下常温
    cart:
    - 酸梅汤 x1 +冰
    - 酸梅汤 x2 +常温
- id: d-order-31
  turns:
  - say: 我对虾过敏哈，不过小馄饨是给同事带的，照点一碗
    cart:
    - 柴火小馄饨 x1
    reply_has:
    - 虾
- id: d-order-32
  turns:
  - say: 油端子捎两个
    cart:
    - 萝卜丝端子 x2
  - say: 就这些
    pending: place_order
  - say: 可以，等下，再添碗元宵
    cart:
    - 萝卜丝端子 x2
    - 赤豆元宵 x1
    pending: place_order
- id: d-order-33
  turns:
  - say: 本来想吃皮肚面的，怕撑，还是荠菜馄饨好了
    cart:
    - 荠菜大馄饨 x1
- id: d-order-34
  turns:
  - say: 鸭血粉丝汤和锅贴
    cart:
    - 招牌鸭血粉丝汤 x1
    - 牛肉锅贴 x1
  - say: 汤里头再多加份粉丝，不然吃不饱
    cart:
    - 招牌鸭血粉丝汤 x1 +粉丝
    - 牛肉锅贴 x1
- id: d-order-35
  turns:
  - say: 黄瓜拍一盘，下午要见客户，蒜千万别搁
    cart:
    - 凉拌黄瓜 x1 -蒜
- id: d-order-36
  turns:
  - say: 烧饼给我包六个带回上海
  - say: 一半甜一半咸
    cart:
    - 鸭油烧饼 x3 +甜
    - 鸭油烧饼 x3 +咸
- id: d-order-37
  turns:
  - say: 盐水鸭胗一碟，金陵啤酒一瓶
    cart:
    - 盐水鸭胗 x1
    - 金陵啤酒 x1
  - say: 老李也到了，刚才的每样翻一倍
    cart:
    - 盐水鸭胗 x2
    - 金陵啤酒 x2
- id: d-order-38
  turns:
  - say: 你们几点打烊？顺便帮我把一份菊叶包点上
    cart:
    - 菊叶汤包 x1
- id: d-order-39
  turns:
  - say: 两碗大碗老鸭粉丝汤
    cart:
    - 老鸭粉丝汤 x2 +大碗
  - say: 都放辣，中等的那档
    cart:
    - 老鸭粉丝汤 x2 +大碗 +中辣
  - say: 哎呀手滑点多了，去掉一碗
    cart:
    - 老鸭粉丝汤 x1 +大碗 +中辣
- id: d-order-40
  turns:
  - say: 有鸭血粉丝又有汤包的那个一人套餐，我要两套
    cart:
    - 单人经典套餐 x2
- id: d-order-41
  turns:
  - say: 梅花糕、糖芋苗、赤豆元宵全都要
    cart:
    - 梅花糕 x1
    - 桂花糖芋苗 x1
    - 赤豆元宵 x1
  - say: 罪过，说好减肥的，最后那个划掉
    cart:
    - 梅花糕 x1
    - 桂花糖芋苗 x1
- id: d-order-42
  turns:
  - say: 搞碗拌面，面要宽的不要细的，蛋就不加了
    cart:
    - 葱油拌面 x1 +宽面
- id: d-order-43
  turns:
  - say: 烤鸭前脯后腿分别斩一份，家里来人了
    cart:
    - 金陵烤鸭 x1 +前脯
    - 金陵烤鸭 x1 +后腿
- id: d-order-44
  turns:
  - say: 豆腐涝一碗不放香菜
    cart:
    - 什锦豆腐涝 x1 -香菜
  - say: 香菜还是放吧，我记岔了，她不吃的是榨菜
    cart:
    - 什锦豆腐涝 x1 -榨菜
- id: d-order-45
  turns:
  - say: 烧卖两份加一杯雨花茶
    cart:
    - 糯米烧卖 x2
    - 雨花茶 x1
  - say: 前面的全不算，重来，只要一碗全家福
    cart:
    - 全家福粉丝汤 x1
- id: d-order-46
  turns:
  - say: 来份北京炸酱面，还有酱鸭翅两只
    cart:
    - 酱鸭翅 x2
- id: d-order-47
  turns:
  - say: 一家三口每人一个五香蛋，再给娃来碗不带葱花的小馄饨
    cart:
    - 五香蛋 x3
    - 柴火小馄饨 x1 -葱
- id: d-order-48
  turns:
  - say: 皮肚面重辣加香肠，一碗
    cart:
    - 皮肚面 x1 +重辣 +香肠
  - say: 香肠换成煎蛋，辣也降到微辣，胃有点顶不住
    cart:
    - 皮肚面 x1 +微辣 +煎蛋
- id: d-order-49
  turns:
  - say: 豆浆冰的一杯，锅贴一份
    cart:
    - 现磨豆浆 x1 +冰
    - 牛肉锅贴 x1
  - say: 喝的改酸梅汤，还是要冰
    cart:
    - 酸梅汤 x1 +冰
    - 牛肉锅贴 x1
- id: d-still-01
  turns:
  - say: 小时候我外婆老带我去夫子庙吃糖芋苗，一晃二十年了
- id: d-still-02
  turns:
  - say: 头一回来南京，盐水鸭跟烤鸭到底差在哪儿啊
- id: d-still-03
  turns:
  - say: 牛肉锅贴先记一份
    cart:
    - 牛肉锅贴 x1
  - say: 这一份有几个，两个人够不够分
- id: d-still-04
  turns:
  - say: 我媳妇怀孕五个月，鸭血这东西她能吃不
- id: d-still-05
  turns:
  - say: 昨天在别家吃了两笼汤包，烫得我上颚起泡
    ticket_ok: true
- id: d-still-06
  turns:
  - say: 老鸭粉丝汤给我下一碗
    cart:
    - 老鸭粉丝汤 x1
  - say: 要是换成大碗得贵几块？我就问问
    reply_has:
    - - '4'
      - '26'
- id: d-still-07
  turns:
  - say: 同行的朋友花生过敏，有哪些是得避开的
- id: d-still-08
  turns:
  - say: 梅花糕拿一个
    cart:
    - 梅花糕 x1
  - say: 我闺蜜最爱赤豆元宵，可惜她调去苏州了
- id: d-still-09
  turns:
  - say: 皮肚面先别给我点，等我同学到了再商量
- id: d-still-10
  turns:
  - say: 回卤干来碗微辣的
    cart:
    - 鸡汁回卤干 x1 +微辣
  - say: 旁边大爷啃的那个是鸭脖吧，看着就辣
- id: d-other-01
  turns:
  - say: 开车从江宁过来的，你们那片车往哪儿停
    intent: faq
    reply_has:
    - 地下
- id: d-other-02
  turns:
  - say: 刚才那碗汤里吃出一根铁丝，差点咽下去
    changes:
    - ticket: open
      urgent: true
- id: d-other-03
  turns:
  - say: 后天晚上六点半老同学聚一下，六个人，留张桌子呗
    pending: book_table
    slots:
      date: '2027-04-11'
      time: "18:30"
      party_size: 6
  - say: 算了先不订
    pending: null
- id: d-other-04
  given:
    orders:
    - placed_at: 2027-04-09 11:55
      status: placed
      paid: 28
      lines:
      - item: 盐水鸭
        quantity: 1
  turns:
  - say: 领导临时喊开会，刚下的那单帮我取消掉
    pending: cancel_order
  - say: 嗯嗯
    changes:
    - order: cancelled
- id: d-other-05
  turns:
  - say: 等得无聊，帮我写段python排序代码呗
    intent: off_topic
- id: d-other-06
  turns:
  - say: 两个人兜里一共六十块，看着给推荐一顿
    dishes:
      max_total: 60
