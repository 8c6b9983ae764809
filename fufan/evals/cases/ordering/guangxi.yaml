# Model-written and model-labelled.
restaurant: guangxi
now: 2027-03-12T18:10:00+08:00
cases:
  - id: e-order-01
    turns:
      - {say: 一碗原味螺蛳粉加炸蛋, cart: [原味螺蛳粉 x1 +炸蛋]}
  - id: e-order-02
    turns:
      - {say: 三两卤粉, cart: [桂林卤菜粉 x1 +三两]}
  - id: e-order-03
    turns:
      - {say: 牛腩粉两碗，不要香菜, cart: [牛腩粉 x2 -香菜]}
  - id: e-order-04
    turns:
      - {say: 来杯豆浆}
      - {say: 热的, cart: [豆浆 x1 +热]}
  - id: e-order-05
    turns:
      - {say: 干捞螺蛳粉 中辣 三两, cart: [干捞螺蛳粉 x1 +中辣 +三两]}
      - {say: 下单, pending: place_order}
      - {say: 嗯, pending: null, changes: [{order: placed}]}
  - id: e-order-06
    turns:
      - {say: 我要叉烧粉和一根油条, cart: [叉烧粉 x1, 油条 x1]}
  - id: e-order-07
    turns:
      - {say: 老友粉一份}
      - {say: 牛肉的, cart: [牛肉老友粉 x1]}
  - id: e-order-08
    turns:
      - {say: 单人嗦粉套餐x2, cart: [单人嗦粉套餐 x2]}
  - id: e-order-09
    turns:
      - {say: 炒螺狮粉有的话来一份, cart: [炒螺蛳粉 x1]}
      - {say: 再加瓶可乐, cart: [炒螺蛳粉 x1, 可乐 x1]}
  - id: e-order-10
    turns:
      - {say: 点个炸云吞，一个龟苓膏, cart: [炸云吞 x1, 龟苓膏 x1]}
      - {say: 龟苓膏不要了, cart: [炸云吞 x1]}
  - id: e-order-11
    turns:
      - {say: 大杯百香果茶少糖谢谢, cart: [百香果茶 x1 +大杯 +少糖]}
  - id: e-order-12
    turns:
      - {say: 给我上三瓶漓泉, cart: [漓泉啤酒 x3]}
      - {say: 改成五瓶, cart: [漓泉啤酒 x5]}
  - id: e-order-13
    turns:
      - {say: 螺蛳鸭脚煲要大煲的, cart: [螺蛳鸭脚煲 x1 +大煲]}
  - id: e-order-14
    turns:
      - {say: 想吃番茄螺蛳粉，帮我点上, cart: [番茄螺蛳粉 x1]}
      - {say: 不要辣, cart: [番茄螺蛳粉 x1 +不辣]}
  - id: e-order-15
    turns:
      - {say: 来碗马肉米粉}
      - {say: 那就三鲜汤粉吧, cart: [三鲜汤粉 x1]}
  - id: e-order-16
    turns:
      - {say: 你好，切粉的牛腩粉，加个卤蛋, cart: [牛腩粉 x1 +切粉 +卤蛋]}
  - id: e-order-17
    turns:
      - {say: 槐花粉1 马蹄糕2, cart: [槐花粉 x1, 马蹄糕 x2]}
  - id: e-order-18
    turns:
      - {say: 要份宾阳酸粉哈, cart: [宾阳酸粉 x1]}
      - {say: 换成生榨粉, cart: [蒲庙生榨粉 x1]}
  - id: e-order-19
    turns:
      - {say: 啤酒鱼、芋扣肉各一份, cart: [阳朔啤酒鱼 x1, 荔浦芋扣肉 x1]}
      - {say: 清空购物车, cart: []}
  - id: d-order-01
    turns:
      - {say: 刚下夜班饿得前胸贴后背，原味的螺蛳粉直接上四两，猪脚炸蛋都安排, cart: [原味螺蛳粉 x1 +四两 +猪脚 +炸蛋]}
  - id: d-order-02
    turns:
      - {say: 老板二两卤粉加脆皮，葱花香菜都莫放, cart: [桂林卤菜粉 x1 +锅烧 -葱 -香菜]}
  - id: d-order-03
    turns:
      - {say: 两碗干捞，我那碗特辣，我对象那碗一点辣都别放, cart: [干捞螺蛳粉 x1 +特辣, 干捞螺蛳粉 x1 +不辣]}
  - id: d-order-04
    turns:
      - {say: 叉烧粉来一碗，哦不对，牛腩的，三两, cart: [牛腩粉 x1 +三两]}
  - id: d-order-05
    turns:
      - {say: 三碗原味螺蛳粉, cart: [原味螺蛳粉 x3]}
      - {say: 其中有个人闻不得酸笋，他那碗别搁, cart: [原味螺蛳粉 x2, 原味螺蛳粉 x1 -酸笋]}
  - id: d-order-06
    turns:
      - {say: 肥肠螺蛳粉加鸭脚加油果, cart: [肥肠螺蛳粉 x1 +鸭脚 +豆腐泡]}
      - {say: 鸭脚啃起来太费事，换鹌鹑蛋得了, cart: [肥肠螺蛳粉 x1 +豆腐泡 +鹌鹑蛋]}
  - id: d-order-07
    turns:
      - {say: 柠檬鸭怎么卖, reply_has: ["46"]}
      - {say: 行，整一份, cart: [武鸣柠檬鸭 x1]}
  - id: d-order-08
    turns:
      - {say: 猪肉老友，中辣，蒜不要, cart: [猪肉老友粉 x1 +中辣 -蒜]}
      - {say: 同事看了也馋，照这样再煮一碗, cart: [猪肉老友粉 x2 +中辣 -蒜]}
  - id: d-order-09
    turns:
      - {say: 我们四个人每人一碗卤菜粉，油条就两根分着吃, cart: [桂林卤菜粉 x4, 油条 x2]}
  - id: d-order-10
    turns:
      - {say: 先记上炒田螺、凤爪、酸嘢, cart: [紫苏炒田螺 x1, 虎皮凤爪 x1, 水果酸嘢 x1]}
      - {say: 只留田螺，别的撤了, cart: [紫苏炒田螺 x1]}
  - id: d-order-11
    turns:
      - {say: 天冷不敢喝凉的，罗汉果茶给我弄杯热乎的，要大的, cart: [罗汉果茶 x1 +热 +大杯]}
  - id: d-order-12
    turns:
      - {say: 甘蔗汁要两杯, cart: [甘蔗汁 x2]}
      - {say: 一杯升大杯，另一杯不动, cart: [甘蔗汁 x1 +大杯, 甘蔗汁 x1]}
  - id: d-order-13
    turns:
      - {say: 鸭脚煲搞一个，再拿半打漓泉, cart: [漓泉啤酒 x6]}
      - {say: 就俩人，小的够了, cart: [漓泉啤酒 x6, 螺蛳鸭脚煲 x1 +小煲]}
  - id: d-order-14
    known_failure: turn 1, cart unchanged
    turns:
      - {say: 上回那个炒的螺蛳粉太香了，今天还要它，花生米去掉, cart: [炒螺蛳粉 x1 -花生]}
  - id: d-order-15
    turns:
      - {say: 娃吃三鲜粉不放猪肝，我吃全州红油的加根腊肠, cart: [三鲜汤粉 x1 -猪肝, 全州红油米粉 x1 +腊肠]}
  - id: d-order-16
    turns:
      - {say: 番茄螺蛳粉特辣一碗, cart: [番茄螺蛳粉 x1 +特辣]}
      - {say: 怂了怂了，降到中辣, cart: [番茄螺蛳粉 x1 +中辣]}
  - id: d-order-17
    turns:
      - {say: 卷筒粉五条, cart: [鲜肉卷筒粉 x5]}
      - {say: 好像点多了，减两条, cart: [鲜肉卷筒粉 x3]}
  - id: d-order-18
    turns:
      - {say: 有马肉粉就给我马肉粉，另外豆腐花肯定是要一碗的, cart: [豆腐花 x1]}
  - id: d-order-19
    turns:
      - {say: 嗯那个就是海鲜粉吧然后粉要扁的那种然后姜不要放, cart: [北海海鲜粉 x1 +切粉 -姜]}
  - id: d-order-20
    turns:
      - {say: 螺蛳粉今天就不吃了等下要见客户，素粉一碗就好, cart: [菌菇素粉 x1]}
  - id: d-order-21
    turns:
      - {say: 来仨芋头糕俩马蹄糕，路上垫肚子, cart: [芋头糕 x3, 马蹄糕 x2]}
  - id: d-order-22
    turns:
      - {say: 清补凉跟牛腩粉都来一碗, cart: [清补凉 x1, 牛腩粉 x1]}
      - {say: 粉里头卧个卤蛋，糖水里的葡萄干不要, cart: [清补凉 x1 -葡萄干, 牛腩粉 x1 +卤蛋]}
  - id: d-order-23
    known_failure: turn 1, wrong cart
    turns:
      - {say: 两碗老友粉，一碗猪一碗牛，都三两, cart: [猪肉老友粉 x1 +三两, 牛肉老友粉 x1 +三两]}
  - id: d-order-24
    turns:
      - {say: 双人套餐来一套, cart: [双人双城套餐 x1]}
      - {say: 朋友放我鸽子了，改单人那个, cart: [单人嗦粉套餐 x1]}
  - id: d-order-25
    turns:
      - {say: 能不能麻烦给老人家煮碗叉烧粉，黄豆她咬不动就别放了, cart: [叉烧粉 x1 -黄豆]}
  - id: d-order-26
    turns:
      - {say: 原味螺蛳粉，加空心菜, cart: [原味螺蛳粉 x1 +空心菜]}
      - {say: 就这些, pending: place_order}
      - {say: 可以，不过粉加到三两, cart: [原味螺蛳粉 x1 +空心菜 +三两], pending: place_order}
  - id: d-order-27
    turns:
      - {say: 豆浆三杯，两冰一热，热的那杯不加糖, cart: [豆浆 x2 +冰, 豆浆 x1 +热 +无糖]}
  - id: d-order-28
    turns:
      - {say: 唔该，一碗牛腩粉走葱，加支可乐, cart: [牛腩粉 x1 -葱, 可乐 x1]}
  - id: d-order-29
    turns:
      - {say: 田螺酿一份，油茶两碗，对了你们wifi密码多少, cart: [田螺酿 x1, 恭城油茶 x2], reply_has: [suofen666]}
  - id: d-order-30
    turns:
      - {say: 干捞的来一碗，炸蛋猪脚都加, cart: [干捞螺蛳粉 x1 +炸蛋 +猪脚]}
      - {say: 想起来在减肥，猪脚拿掉，蛋留着, cart: [干捞螺蛳粉 x1 +炸蛋]}
  - id: d-order-31
    turns:
      - {say: 可乐两罐，凉拌黄瓜一碟, cart: [可乐 x2, 凉拌黄瓜 x1]}
      - {say: 喝的全换成甘蔗汁, cart: [甘蔗汁 x2, 凉拌黄瓜 x1]}
  - id: d-order-32
    turns:
      - {say: 帮宿舍带的：1.原味螺蛳粉中辣 2.卤粉加卤蛋 3.炒螺蛳粉不要木耳, cart: [原味螺蛳粉 x1 +中辣, 桂林卤菜粉 x1 +卤蛋, 炒螺蛳粉 x1 -木耳]}
  - id: d-order-33
    known_failure: turn 1, wrong cart
    turns:
      - {say: 生榨粉来三两，紫苏那个味我受不了, cart: [蒲庙生榨粉 x1 +三两 -紫苏]}
  - id: d-order-34
    turns:
      - {say: 五色糯米饭来一份尝尝鲜, cart: [五色糯米饭 x1]}
      - {say: 凑够三份吧，给爸妈也带上, cart: [五色糯米饭 x3]}
  - id: d-order-35
    turns:
      - {say: 一碗叉烧粉一碗三鲜汤粉, cart: [叉烧粉 x1, 三鲜汤粉 x1]}
      - {say: 两碗都用切粉哦，刚忘讲了, cart: [叉烧粉 x1 +切粉, 三鲜汤粉 x1 +切粉]}
  - id: d-order-36
    turns:
      - {say: 我对花生过敏，不过还是想吃酸粉，花生不放给我做一碗, cart: [宾阳酸粉 x1 -花生], reply_has: [花生]}
  - id: d-order-37
    turns:
      - {say: 无辣不欢！肥肠粉按你们最辣的档来, cart: [肥肠螺蛳粉 x1 +特辣]}
  - id: d-order-38
    turns:
      - {say: 卤粉不要酸豆角不要蒜, cart: [桂林卤菜粉 x1 -酸豆角 -蒜]}
      - {say: 酸豆角还是放吧，没它不得劲, cart: [桂林卤菜粉 x1 -蒜]}
  - id: d-order-39
    turns:
      - {say: 绿豆沙4碗}
      - {say: 热死了当然冰的, cart: [绿豆沙 x4 +冰]}
  - id: d-order-40
    turns:
      - {say: 扣肉加柠檬鸭，再配个黄瓜, cart: [荔浦芋扣肉 x1, 武鸣柠檬鸭 x1, 凉拌黄瓜 x1]}
      - {say: 鸭子昨天才吃过，划掉，上啤酒鱼, cart: [荔浦芋扣肉 x1, 阳朔啤酒鱼 x1, 凉拌黄瓜 x1]}
  - id: d-order-41
    turns:
      - {say: 来碗云南过桥米线，外加一份炸云吞, cart: [炸云吞 x1]}
  - id: d-order-42
    turns:
      - {say: 百香果来两杯，算了三杯，糖都少放点, cart: [百香果茶 x3 +少糖]}
  - id: d-order-43
    known_failure: turn 2, wrong cart
    turns:
      - {say: 牛肉老友粉走起, cart: [牛肉老友粉 x1]}
      - {say: 二两怕是不顶饱，多来一两, cart: [牛肉老友粉 x1 +三两]}
  - id: d-order-44
    known_failure: turn 1, wrong cart
    turns:
      - {say: 龟苓膏和槐花粉纠结半天，还是后面这个吧，要两碗, cart: [槐花粉 x2]}
  - id: d-order-45
    turns:
      - {say: 番茄味的螺蛳粉两份都加炸蛋, cart: [番茄螺蛳粉 x2 +炸蛋]}
      - {say: 有一份的蛋取消, cart: [番茄螺蛳粉 x1 +炸蛋, 番茄螺蛳粉 x1]}
  - id: d-order-46
    turns:
      - {say: 凤爪两份、油条一根、豆腐花一碗, cart: [虎皮凤爪 x2, 油条 x1, 豆腐花 x1]}
      - {say: 鸡爪少一份，油条多一根, cart: [虎皮凤爪 x1, 油条 x2, 豆腐花 x1]}
  - id: d-order-47
    turns:
      - {say: 海鲜粉和芋头糕先各下一个到购物车, cart: [北海海鲜粉 x1, 芋头糕 x1]}
      - {say: 前面的都不算，重来，就一碗红油米粉加生菜, cart: [全州红油米粉 x1 +生菜]}
  - id: d-order-48
    turns:
      - {say: 友仔推荐我来的，他讲必点炒田螺，那我就要一碟中辣的，点完直接结账, cart: [紫苏炒田螺 x1 +中辣], pending: place_order}
  - id: d-order-49
    turns:
      - {say: 早餐套餐还能点的话来一个，甘蔗汁不管怎样先给我榨杯大的, cart: [甘蔗汁 x1 +大杯]}
  - id: e-keep-03
    turns:
      - {say: 一份桂林卤菜粉，谢啦, cart: [桂林卤菜粉 x1]}
      - {say: 里面都有啥}
  - id: d-keep-03
    turns:
      - {say: 来个三两的牛腩粉, cart: [牛腩粉 x1 +三两]}
      - {say: 隔壁桌那份啤酒鱼看着好大一盘}
  - id: d-keep-06
    turns:
      - {say: 原味螺蛳粉加鸭脚，中辣哈, cart: [原味螺蛳粉 x1 +鸭脚 +中辣]}
      - {say: 要是再加个猪脚得多花几块钱？}
  - id: d-keep-08
    turns:
      - {say: 弄两碗清补凉, cart: [清补凉 x2]}
      - {say: 我妹每次都说不要西瓜，结果吃得比谁都快，笑死}
