# Model-written and model-labelled.
restaurant: roast
now: 2027-05-13T12:10:00+08:00
cases:
  - id: e-order-01
    turns:
      - {say: 叉烧饭一份加咸蛋, cart: [叉烧饭 x1 +咸蛋], total: 32}
      - {say: 埋单, pending: place_order, total: 32}
      - {say: 好, pending: null, changes: [{order: placed, total: 32}], cart: []}
  - id: e-order-02
    turns:
      - {say: 一杯奶茶, pending: null}
      - {say: 冻的, cart: [丝袜奶茶 x1 +冻], total: 16}
  - id: e-order-03
    turns:
      - {say: 半只白切鸡，两碗米饭, cart: [白切鸡 x1 +半只, 白饭 x2], total: 83}
      - {say: 加个菜心, cart: [白切鸡 x1 +半只, 白饭 x2, 白灼菜心 x1], total: 103}
  - id: e-order-04
    turns:
      - {say: 来份牛河, pending: null}
      - {say: 干炒, cart: [干炒牛河 x1], total: 35}
  - id: e-order-05
    turns:
      - {say: 冻柠茶少甜 菠萝油一个, cart: [柠檬茶 x1 +冻 +少甜, 菠萝油 x1], total: 27}
      - {say: 就这些了, pending: place_order, total: 27}
      - {say: 嗯, pending: null, changes: [{order: placed, total: 27}], cart: []}
  - id: e-order-06
    turns:
      - {say: 蛋挞4个, cart: [酥皮蛋挞 x4], total: 24}
      - {say: 改6个, cart: [酥皮蛋挞 x6], total: 36}
  - id: e-order-07
    turns:
      - {say: 我要一只乳鸽, pending: null}
      - {say: 那要份烧肉, cart: [脆皮烧肉 x1], total: 48}
  - id: e-order-08
    turns:
      - {say: 云吞面和咖喱鱼蛋, cart: [鲜虾云吞面 x1, 咖喱鱼蛋 x1], total: 41}
      - {say: 鱼蛋删掉, cart: [鲜虾云吞面 x1], total: 26}
  - id: e-order-09
    turns:
      - {say: 皮蛋瘦肉粥不要葱, cart: [皮蛋瘦肉粥 x1 -葱], total: 16}
      - {say: 下单, pending: place_order, total: 16}
      - {say: 不要了先, pending: null}
  - id: e-order-10
    given: {guest: true}
    turns:
      - {say: 两份烧鸭饭打包, cart: [烧鸭饭 x2], total: 52}
      - {say: 提交订单, pending: place_order, total: 52}
      - {say: 确定, pending: null, changes: [{order: placed, total: 52}], cart: []}
  - id: e-order-11
    turns:
      - {say: 要个下午茶餐, pending: null}
      - {say: 那单点一份西多士, cart: [西多士 x1], total: 18}
  - id: e-order-12
    turns:
      - {say: 烧味双人餐来一套, cart: [烧味双人餐 x1], total: 128}
      - {say: 一共几多钱, reply_has: ["128"]}
  - id: e-order-13
    turns:
      - {say: 烧鹅饭, cart: [烧鹅饭 x1], total: 38}
      - {say: 换成烧鹅赖粉, cart: [烧鹅濑粉 x1], total: 36}
  - id: e-order-14
    turns:
      - {say: 杨枝甘露双皮奶各一份, cart: [杨枝甘露 x1, 双皮奶 x1], total: 34}
      - {say: 结账, pending: place_order, total: 34}
      - {say: ok, pending: null, changes: [{order: placed, total: 34}], cart: []}
  - id: d-order-01
    turns:
      - {say: 唔该，要个叉鸡饭走葱，加多杯冻鸳鸯, cart: [叉鸡双拼饭 x1 -葱, 鸳鸯 x1 +冻], total: 50}
      - {say: 系咁多，埋单, pending: place_order, total: 50}
      - {say: 好啊, pending: null, changes: [{order: placed, total: 50}], cart: []}
  - id: d-order-02
    known_failure: turn 2, cart unchanged
    turns:
      - {say: 今晚屋企有客，斩半只烧鹅，再要份叉烧, cart: [深井烧鹅 x1 +半只, 蜜汁叉烧 x1], total: 149}
      - {say: 惊唔够食，烧鹅要成只啦, cart: [深井烧鹅 x1 +整只, 蜜汁叉烧 x1], total: 214}
  - id: d-order-03
    turns:
      - {say: 帮办公室带的，烧鸭饭四份，里面有一份要加底, cart: [烧鸭饭 x3, 烧鸭饭 x1 +加饭], total: 106}
      - {say: 不加底的少一份，有人出去吃了, cart: [烧鸭饭 x2, 烧鸭饭 x1 +加饭], total: 80}
  - id: d-order-04
    turns:
      - {say: 三杯柠茶两冻一热, cart: [柠檬茶 x2 +冻, 柠檬茶 x1 +热], total: 43}
      - {say: 热那杯是我妈的，她血糖高，走甜, cart: [柠檬茶 x2 +冻, 柠檬茶 x1 +热 +走甜], total: 43}
  - id: d-order-05
    known_failure: turn 1, wrong cart
    turns:
      - {say: 来个菠萝包，等等，要夹黄油那种，菠萝油, cart: [菠萝油 x1], total: 12}
      - {say: 好事成双，再来一个, cart: [菠萝油 x2], total: 24}
  - id: d-order-06
    turns:
      - {say: 干炒牛河一碟，芽菜唔要, cart: [干炒牛河 x1 -豆芽], total: 35}
      - {say: 洋葱也挑掉吧，下午要见客户, cart: [干炒牛河 x1 -豆芽 -洋葱], total: 35}
  - id: d-order-07
    turns:
      - {say: 乳鸽两只 豉油鸡例牌 生菜一碟 快手啲, cart: [豉油鸡 x1, 蒜蓉生菜 x1], total: 60, reply_has: [乳鸽]}
      - {say: 冇就算，落单, pending: place_order, total: 60}
  - id: d-order-08
    turns:
      - {say: 胃不太舒服，给我们来两碗粥吧, pending: null}
      - {say: 有皮蛋的那款, cart: [皮蛋瘦肉粥 x2], total: 32}
  - id: d-order-09
    turns:
      - {say: 牛腩汤面把面换成河粉，例汤就不用了, cart: [牛腩汤面 x1 +河粉], total: 32}
      - {say: 下单啦, pending: place_order, total: 32}
      - {say: 可以，不过顺手加个咸柠七, cart: [牛腩汤面 x1 +河粉, 咸柠七 x1], total: 47, pending: place_order}
      - {say: 得, pending: null, changes: [{order: placed, total: 47}], cart: []}
  - id: d-order-10
    turns:
      - {say: 蛋挞给我装一打带回去给小朋友, cart: [酥皮蛋挞 x12], total: 72}
      - {say: 好像太多了，减一半, cart: [酥皮蛋挞 x6], total: 36}
  - id: d-order-11
    turns:
      - {say: 来一份北京烤鸭, pending: null}
      - {say: 哦那就烧鸭饭吧，上面卧个煎蛋, cart: [烧鸭饭 x1 +煎蛋], total: 29}
  - id: d-order-12
    turns:
      - {say: 我食焗猪扒饭，我老公要咖喱牛腩饭, cart: [焗猪扒饭 x1, 咖喱牛腩饭 x1], total: 76}
      - {say: 他那份加个煎蛋，我的不变, cart: [焗猪扒饭 x1, 咖喱牛腩饭 x1 +煎蛋], total: 79}
  - id: d-order-13
    turns:
      - {say: 星洲炒米一份, cart: [星洲炒米 x1], total: 32}
      - {say: 买单, pending: place_order, total: 32}
      - {say: 等阵，你哋收唔收茶位费㗎, pending: place_order, total: 32, reply_has: ["3"]}
      - {say: 好，确认, pending: null, changes: [{order: placed, total: 32}], cart: []}
  - id: d-order-14
    turns:
      - {say: 昨天吃了叉烧饭今天不想再吃了，换换口味来个滑蛋虾仁的, cart: [滑蛋虾仁饭 x1], total: 36}
      - {say: 赶时间，下单吧, pending: place_order, total: 36}
      - {say: 对, pending: null, changes: [{order: placed, total: 36}], cart: []}
  - id: d-order-15
    turns:
      - {say: 鸡翼薯条红豆冰, cart: [瑞士鸡翼 x1, 炸薯条 x1, 红豆冰 x1], total: 57}
      - {say: 喉咙痛，炸的那个不要了，其他照旧, cart: [瑞士鸡翼 x1, 红豆冰 x1], total: 43}
  - id: d-order-16
    turns:
      - {say: 沙嗲牛面一碗再加杯鸳鸯, cart: [沙嗲牛肉公仔面 x1], total: 27}
      - {say: 热嘅，少甜, cart: [沙嗲牛肉公仔面 x1, 鸳鸯 x1 +热 +少甜], total: 42}
  - id: d-order-17
    turns:
      - {say: 你们那个公司三文治卖几钱啊, reply_has: ["26"]}
      - {say: 咁要两份啦, cart: [公司三文治 x2], total: 52}
  - id: d-order-18
    turns:
      - {say: 切鸡饭一个，不用问我了直接出单, cart: [切鸡饭 x1], total: 27, pending: place_order}
      - {say: 唔……等我谂下先, pending: place_order, total: 27}
      - {say: 好, pending: null, changes: [{order: placed, total: 27}], cart: []}
  - id: d-order-19
    turns:
      - {say: 扬州炒饭、艇仔粥, cart: [扬州炒饭 x1, 艇仔粥 x1], total: 50}
      - {say: 刚才点的全不算，重来，就一个合家欢, cart: [合家欢套餐 x1], total: 238}
  - id: d-order-20
    turns:
      - {say: 我们五个人每人一碗白饭 烧腩仔两碟 卤水拼盘一个 对了wifi是啥, cart: [白饭 x5, 脆皮烧肉 x2, 卤水拼盘 x1], total: 163, reply_has: [wk668899]}
      - {say: 饭再添两碗, cart: [白饭 x7, 脆皮烧肉 x2, 卤水拼盘 x1], total: 169}
  - id: d-order-21
    known_failure: turn 4, pending
    turns:
      - {say: 冻奶茶一杯, cart: [丝袜奶茶 x1 +冻], total: 16}
      - {say: 空调吹得有点冷，还是转热的吧, cart: [丝袜奶茶 x1 +热], total: 14}
      - {say: 好了就这些, pending: place_order, total: 14}
      - {say: 唔好，唔落单住, pending: null}
  - id: e-diet-01
    turns:
      - {say: 第一次来，什么好吃, dishes: {}}
  - id: e-diet-02
    turns:
      - {say: 咖喱牛腩饭辣吗, reply_has: [辣]}
      - {say: 那来个叉烧饭, cart: [叉烧饭 x1], total: 28}
  - id: e-diet-05
    turns:
      - {say: 合家欢套餐有什么菜, reply_has: [烧鹅, 白切鸡]}
  - id: d-diet-05
    turns:
      - {say: 先说一声啊我吃虾会过敏, pending: null}
      - {say: 云吞面来一碗, cart: [鲜虾云吞面 x1], total: 26, reply_has: [虾]}
      - {say: 哎呀那不要了, cart: []}
  - id: d-diet-08
    turns:
      - {say: 鸳鸯到底是个啥，里面掺咖啡了吗，我怕晚上睡不着, reply_has: [咖啡]}
      - {say: 那算了，热柠茶吧, cart: [柠檬茶 x1 +热], total: 13}
  - id: e-past-05
    given: {orders: [{placed_at: "2027-05-12 18:30", status: completed, paid: 82, lines: [{item: 叉烧饭, quantity: 1, options: [咸蛋]}, {item: 酥皮蛋挞, quantity: 4}, {item: 瑞士鸡翼, quantity: 1}]}]}
    turns:
      - {say: 跟上次点一样的, cart: [叉烧饭 x1 +咸蛋, 酥皮蛋挞 x4, 瑞士鸡翼 x1], total: 82}
      - {say: 埋单, pending: place_order, total: 82}
      - {say: 好, pending: null, changes: [{order: placed, total: 82}], cart: []}
  - id: d-past-04
    known_failure: turn 2, wrong cart
    given: {orders: [{placed_at: "2027-05-09 13:10", status: completed, paid: 111, lines: [{item: 红烧乳鸽, quantity: 1}, {item: 切鸡饭, quantity: 2}, {item: 老火例汤, quantity: 1}]}]}
    turns:
      - {say: 老规矩，照我上一单再来, cart: [切鸡饭 x2, 老火例汤 x1], total: 66, reply_has: [乳鸽]}
      - {say: 今天一个人，饭一份就够, cart: [切鸡饭 x1, 老火例汤 x1], total: 39}
  - id: d-chat-03
    turns:
      - {say: 有没有靠谱的修空调师傅介绍下，家里热死了, intent: off_topic}
      - {say: 好吧，来杯红豆冰降降温, cart: [红豆冰 x1], total: 17}
