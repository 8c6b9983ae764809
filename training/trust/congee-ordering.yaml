# Model-written and model-labelled.
restaurant: ../../fufan/evals/restaurants/congee
now: 2027-03-12T11:00:00+08:00
cases:
- id: e-congee-01
  turns:
  - say: 一碗皮蛋瘦肉粥
    cart: [皮蛋瘦肉粥 x1]
- id: e-congee-02
  turns:
  - say: 腊味煲仔饭两份谢谢
    cart: [腊味煲仔饭 x2]
- id: e-congee-03
  turns:
  - say: 要大碗的艇仔粥
    cart: [艇仔粥 x1 +大碗]
  - say: 再加根油条
    cart: [艇仔粥 x1 +大碗, 油条 x1]
- id: e-congee-04
  turns:
  - say: 鲜虾肠粉和白粥各一份
    cart: [鲜虾肠粉 x1, 白粥 x1]
- id: e-congee-05
  turns:
  - say: 排骨煲仔饭加窝蛋
    cart: [豉汁排骨煲仔饭 x1 +窝蛋]
  - {say: 下单, pending: place_order}
- id: e-congee-06
  turns:
  - {say: 来杯柠檬茶}
  - say: 冻的
    cart: [柠檬茶 x1 +冻]
- id: e-congee-07
  turns:
  - say: 鱼片粥不要姜
    cart: [生滚鱼片粥 x1 -姜]
- id: e-congee-08
  turns:
  - say: 干炒牛河1 咸煎饼2
    cart: [干炒牛河 x1, 咸煎饼 x2]
- id: e-congee-09
  turns:
  - say: 我想吃虾饺
    cart: [虾饺 x1]
  - say: 改成三笼
    cart: [虾饺 x3]
- id: e-congee-10
  turns:
  - say: 白切鸡来半只
    cart: [白切鸡 x1 +半只]
- id: e-congee-11
  turns:
  - say: 帮我点个炸两和及第粥
    cart: [炸两 x1, 及第粥 x1]
  - say: 炸两不要了
    cart: [及第粥 x1]
- id: e-congee-12
  turns:
  - say: 热豆浆 少糖 两杯
    cart: [豆浆 x2 +热 +少糖]
- id: e-congee-13
  turns:
  - say: 虾蟹砂锅粥，中锅
    cart: [虾蟹砂锅粥 x1 +中锅]
- id: e-congee-14
  turns:
  - say: 给我牛肉肠粉，浇花生酱
    cart: [牛肉肠粉 x1 +花生酱]
- id: e-congee-15
  turns:
  - say: 点一份滑鸡煲仔饭
    cart: [冬菇滑鸡煲仔饭 x1]
  - say: 换成黄鳝煲仔饭吧
    cart: [黄鳝煲仔饭 x1]
- id: e-congee-16
  turns:
  - say: 三瓶王老吉
    cart: [王老吉 x3]
  - say: 少一瓶
    cart: [王老吉 x2]
- id: e-congee-17
  turns:
  - say: 南瓜小米粥来一个
    cart: [南瓜小米粥 x1]
  - say: 要大碗
    cart: [南瓜小米粥 x1 +大碗]
- id: e-congee-18
  turns:
  - say: 单人早茶套餐一套
    cart: [单人早茶套餐 x1]
  - {say: 就这些, pending: place_order}
  - say: 好
    pending: null
    changes:
    - {order: placed}
- id: e-congee-19
  turns:
  - say: 先上凤爪、萝卜糕、白灼菜心
    cart: [豉汁凤爪 x1, 萝卜糕 x1, 白灼菜心 x1]
- id: e-congee-20
  turns:
  - say: 艇仔粥里面有什么
    reply_has: [花生]
- id: e-congee-21
  turns:
  - say: 双皮奶多少钱
    reply_has: ['14']
- id: e-congee-22
  turns:
  - {say: 煲仔饭哪个好吃}
- id: e-congee-23
  turns:
  - {say: 虾饺辣不辣呀}
- id: e-congee-24
  turns:
  - say: 你们wifi密码
    reply_has: [zhou2468]
- id: e-congee-25
  turns:
  - {say: 明晚七点订个四人桌, pending: book_table}
  - say: 可以
    pending: null
    changes:
    - {booking: booked, date: '2027-03-13', time: '19:00', party_size: 4}
- id: d-congee-01
  turns:
  - say: 昨晚喝多了胃里空落落的，整碗白粥配点咸菜就行
    cart: [白粥 x1, 潮汕咸菜 x1]
- id: d-congee-02
  turns:
  - say: 唔该，两碗艇仔粥，一碗走葱
    cart: [艇仔粥 x1, 艇仔粥 x1 -葱]
- id: d-congee-03
  turns:
  - say: 皮蛋瘦肉来俩，我的要大碗，我老婆小碗就够
    cart: [皮蛋瘦肉粥 x1 +大碗, 皮蛋瘦肉粥 x1]
- id: d-congee-04
  turns:
  - say: 猪肝粥，啊不对，牛肉粥，打个窝蛋进去
    cart: [生滚牛肉粥 x1 +窝蛋]
- id: d-congee-05
  turns:
  - say: 腊味饭一煲，锅巴要多，我就好那口焦的
    cart: [腊味煲仔饭 x1 +多锅巴]
  - say: 腊肠也给我加一份进去
    cart: [腊味煲仔饭 x1 +多锅巴 +腊肠]
- id: d-congee-06
  turns:
  - say: 冻柠茶少甜，再搭个牛河
    cart: [柠檬茶 x1 +冻 +少糖, 干炒牛河 x1]
  - say: 牛河里的豆芽帮我免了
    cart: [柠檬茶 x1 +冻 +少糖, 干炒牛河 x1 -豆芽]
- id: d-congee-07
  turns:
  - say: 我们仨一人一碗及第粥，油条两根分着吃
    cart: [及第粥 x3, 油条 x2]
- id: d-congee-08
  turns:
  - say: 斋肠几钱
    reply_has: ['7']
  - say: 这么便宜，那来两条
    cart: [斋肠粉 x2]
- id: d-congee-09
  turns:
  - {say: 搞两碟肠粉先}
  - say: 叉烧的
    cart: [叉烧肠粉 x2]
- id: d-congee-10
  turns:
  - say: 砂锅粥就选鳝鱼那个，人多上大锅，香菜千万别放
    cart: [鳝鱼砂锅粥 x1 +大锅 -香菜]
- id: d-congee-11
  turns:
  - say: 小朋友吃鸡蛋肠粉，大人两份排骨饭
    cart: [鸡蛋肠粉 x1, 豉汁排骨煲仔饭 x2]
  - say: 他又闹着不吃肠粉了，要流沙包
    cart: [流沙包 x1, 豉汁排骨煲仔饭 x2]
- id: d-congee-12
  turns:
  - say: 虾饺烧卖凤爪一样一笼
    cart: [虾饺 x1, 干蒸烧卖 x1, 豉汁凤爪 x1]
  - say: 鸡爪那个撤了吧没人啃
    cart: [虾饺 x1, 干蒸烧卖 x1]
- id: d-congee-13
  turns:
  - say: 本来想吃烧鹅的，看了眼钱包，还是来份蜜汁叉烧吧
    cart: [蜜汁叉烧 x1]
- id: d-congee-14
  turns:
  - say: 三碗鱼片粥都小碗
    cart: [生滚鱼片粥 x3]
  - say: 其中一碗升成大的
    cart: [生滚鱼片粥 x2, 生滚鱼片粥 x1 +大碗]
- id: d-congee-15
  turns:
  - say: 牛腩汤粉面来一碗，底要河粉
    cart: [牛腩汤粉面 x1 +河粉]
  - say: 想想还是竹升面筋道，改一下
    cart: [牛腩汤粉面 x1 +竹升面]
- id: d-congee-16
  turns:
  - say: 能不能麻烦后厨给做个咸骨粥，老人家等着吃
    cart: [菜干咸骨粥 x1]
- id: d-congee-17
  given:
    sold_out: [黄鳝煲仔饭]
  turns:
  - say: 黄鳝饭跟白灼生菜
    cart: [白灼生菜 x1]
  - say: 卖完了啊，那就腊味的顶上
    cart: [白灼生菜 x1, 腊味煲仔饭 x1]
- id: d-congee-18
  turns:
  - say: 皮旦瘦肉周一碗 油条一跟
    cart: [皮蛋瘦肉粥 x1, 油条 x1]
- id: d-congee-19
  turns:
  - say: 嗯那个就是我要一个滑鸡粥然后呢再要一个萝卜糕然后就先这样放着别下单
    cart: [香菇滑鸡粥 x1, 萝卜糕 x1]
    pending: null
- id: d-congee-20
  turns:
  - say: 豆浆两杯，一冻一热
    cart: [豆浆 x1 +冻, 豆浆 x1 +热]
  - say: 热的那杯不放糖
    cart: [豆浆 x1 +冻, 豆浆 x1 +热 +无糖]
- id: d-congee-21
  turns:
  - say: 牛肉煲仔饭走起，加饭，干了一天活饿惨了
    cart: [香滑牛肉煲仔饭 x1 +加饭]
- id: d-congee-22
  turns:
  - say: 同事托我带份牛河，我自己喝艇仔粥
    cart: [干炒牛河 x1, 艇仔粥 x1]
  - say: 刚问了，另外两个同事也要牛河
    cart: [干炒牛河 x3, 艇仔粥 x1]
- id: d-congee-23
  turns:
  - say: 瘦肉粥把薄脆和瑶柱都加上，就是带皮蛋那款
    cart: [皮蛋瘦肉粥 x1 +薄脆 +瑶柱]
  - say: 瑶柱有点贵，去掉，薄脆留着
    cart: [皮蛋瘦肉粥 x1 +薄脆]
- id: d-congee-24
  turns:
  - say: 深井烧鹅例牌、菜心、三碗白粥
    cart: [深井烧鹅 x1, 白灼菜心 x1, 白粥 x3]
  - say: 除了烧鹅别的都删掉
    cart: [深井烧鹅 x1]
- id: d-congee-25
  turns:
  - say: 有冇姜撞奶？有就畀我两碗
    cart: [姜撞奶 x2]
- id: d-congee-26
  turns:
  - say: 双皮奶×2，萝卜糕×1
    cart: [双皮奶 x2, 萝卜糕 x1]
  - say: 数量写反了，对调一下
    cart: [双皮奶 x1, 萝卜糕 x2]
- id: d-congee-27
  turns:
  - say: 别的不用推荐，我就冲你家咸鱼肉饼饭来的，上一煲
    cart: [咸鱼肉饼煲仔饭 x1]
- id: d-congee-28
  turns:
  - say: 两份叉烧肠，一份配辣椒酱一份照常
    cart: [叉烧肠粉 x1 +辣椒酱, 叉烧肠粉 x1]
  - say: 辣的那份取消
    cart: [叉烧肠粉 x1]
- id: d-congee-29
  turns:
  - say: 给坐月子的姐姐点碗猪肝粥，葱姜都不要
    cart: [猪肝瘦肉粥 x1 -葱 -姜]
- id: d-congee-30
  turns:
  - say: 糯米鸡拿四个……等下四个吃不完，两个好了
    cart: [糯米鸡 x2]
- id: d-congee-31
  turns:
  - say: 来一份干贝排骨砂锅粥，外加蜜汁叉烧
    cart: [蜜汁叉烧 x1]
  - say: 就俩人，最小的锅
    cart: [蜜汁叉烧 x1, 干贝排骨砂锅粥 x1 +小锅]
- id: d-congee-32
  turns:
  - say: 我落单：牛肉肠加鸡蛋，仲要一杯热奶茶
    cart: [牛肉肠粉 x1 +鸡蛋, 港式奶茶 x1 +热]
- id: d-congee-33
  turns:
  - say: 先记上一份云吞，再记个糯米鸡
    cart: [净云吞 x1, 糯米鸡 x1]
  - say: 全清了吧，朋友说等他到了再点
    cart: []
- id: d-congee-34
  turns:
  - say: 滑鸡饭加青菜加窝蛋
    cart: [冬菇滑鸡煲仔饭 x1 +青菜 +窝蛋]
  - say: 一模一样的再来一煲
    cart: [冬菇滑鸡煲仔饭 x2 +青菜 +窝蛋]
- id: d-congee-35
  turns:
  - say: 双人煲仔套餐安排上，顺便问下能停车不
    cart: [双人煲仔套餐 x1]
    reply_has: [停车]
- id: d-congee-36
  turns:
  - say: 一个及第一个艇仔，都大碗
    cart: [及第粥 x1 +大碗, 艇仔粥 x1 +大碗]
  - {say: 埋单, pending: place_order}
  - say: 行，不过再添两根油炸鬼
    cart: [及第粥 x1 +大碗, 艇仔粥 x1 +大碗, 油条 x2]
    pending: place_order
- id: d-congee-37
  turns:
  - say: 生菜就免了，青菜我们点菜心，再斩半只白切鸡
    cart: [白灼菜心 x1, 白切鸡 x1 +半只]
- id: d-congee-38
  turns:
  - say: 我要虾肠，还有佛跳墙也来一盅
    cart: [鲜虾肠粉 x1]
- id: d-congee-39
  turns:
  - say: 啤酒先开半打
    cart: [珠江啤酒 x6]
  - say: 有两个人要开车，退两瓶，换成两罐王老吉
    cart: [珠江啤酒 x4, 王老吉 x2]
- id: d-congee-40
  turns:
  - say: 奶奶牙口不好，她那份排骨煲仔饭选无锅巴的
    cart: [豉汁排骨煲仔饭 x1 +无锅巴]
- id: d-congee-41
  turns:
  - say: 流沙包一笼是几个
    reply_has: ['3']
  - say: 那得两笼才够分，加上吧
    cart: [流沙包 x2]
- id: d-congee-42
  turns:
  - say: 大碗牛肉粥 咸煎饼 绿豆沙
    cart: [生滚牛肉粥 x1 +大碗, 咸煎饼 x1, 陈皮绿豆沙 x1]
  - say: 最后那个糖水换双皮奶，其他不动
    cart: [生滚牛肉粥 x1 +大碗, 咸煎饼 x1, 双皮奶 x1]
- id: d-congee-43
  turns:
  - say: 我对虾过敏，不过男朋友要吃，虾饺给他点一笼
    cart: [虾饺 x1]
    reply_has: [虾]
- id: d-congee-44
  turns:
  - say: 天冷想喝口热乎的，山药粥给我盛一大碗
    cart: [淮山红枣粥 x1 +大碗]
  - say: 好像吃不了那么多，小的就成
    cart: [淮山红枣粥 x1]
- id: d-congee-45
  turns:
  - say: 炸两要一碟
    cart: [炸两 x1]
  - say: 等等我没说清楚，总共是要三碟
    cart: [炸两 x3]
- id: d-congee-46
  turns:
  - say: 鸳鸯就不试了，奶茶冻的走甜，来两杯
    cart: [港式奶茶 x2 +冻 +无糖]
- id: d-congee-47
  turns:
  - say: 粥要柴鱼花生的，肠粉要鸡蛋的，各两份
    cart: [柴鱼花生粥 x2, 鸡蛋肠粉 x2]
- id: d-congee-48
  turns:
  - say: 隔壁桌那个豉油皇炒面好香啊，我们也整一盘
    cart: [豉油皇炒面 x1]
  - say: 韭黄不吃哈
    cart: [豉油皇炒面 x1 -韭黄]
- id: d-congee-49
  turns:
  - say: 烧鹅要例牌的先
    cart: [深井烧鹅 x1]
  - say: 又来了几个亲戚，直接改整只，再加一大锅虾蟹粥
    cart: [深井烧鹅 x1 +整只, 虾蟹砂锅粥 x1 +大锅]
- id: d-congee-50
  turns:
  - {say: 小时候外公每个礼拜都带我去荔湾喝艇仔粥，好怀念}
- id: d-congee-51
  turns:
  - {say: 及第粥为啥叫及第啊，跟考状元有关系吗}
- id: d-congee-52
  turns:
  - say: 一份腊味煲仔饭先
    cart: [腊味煲仔饭 x1]
  - {say: 里头的腊肠是你们自己晒的还是外面进的}
- id: d-congee-53
  turns:
  - {say: 我妈痛风，医生叫她少碰猪肝和海鲜}
- id: d-congee-54
  turns:
  - {say: 鱼片粥跟牛肉粥比，哪样更适合刚退烧的人}
- id: d-congee-55
  turns:
  - say: 放两个咸煎饼进购物车
    cart: [咸煎饼 x2]
  - {say: 上回在顺德吃的双皮奶真是绝了，一口气干了三碗}
- id: d-congee-56
  turns:
  - {say: 要是把白切鸡点成整只得多少钱，我先问问价}
- id: d-congee-57
  turns:
  - say: 斋肠粉来一碟嘛
    cart: [斋肠粉 x1]
  - {say: 对了我女儿花生过敏，你记一下}
- id: d-congee-58
  turns:
  - {say: 虾饺先别加，我等老公回消息再说}
- id: d-congee-59
  turns:
  - {say: 我在家用电饭锅做排骨煲仔饭老是不起锅巴，郁闷}
- id: d-congee-60
  turns:
  - say: 猪肝粥吃出来一根头发，你们怎么搞的
    changes:
    - {ticket: open, urgent: true}
- id: d-congee-61
  turns:
  - say: 发票在哪儿开啊，公司要报销
    reply_has: [小票]
- id: d-congee-62
  turns:
  - {say: 这周日中午十二点家里六口人过来喝粥，留张台, pending: book_table}
  - say: 冇问题，确认
    pending: null
    changes:
    - {booking: booked, date: '2027-03-14', time: '12:00', party_size: 6}
- id: d-congee-63
  turns:
  - say: 不想跟机器人聊，喊你们店长出来
    changes:
    - {ticket: open}
- id: d-congee-64
  turns:
  - say: 夜班下得晚，你家最迟开到几点
    reply_has:
    - ['23:00', 11点, 11 点, 23点]
- id: d-congee-65
  turns:
  - {say: 帮我看看明天广州到北京的机票, intent: off_topic}
