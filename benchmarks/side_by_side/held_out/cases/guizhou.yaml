# Model-written and model-labelled.
restaurant: guizhou
now: 2027-04-14T17:40:00+08:00
cases:
- id: e-basic
  turns:
  - say: 辣子鸡一份 米饭两碗
    cart:
    - 贵阳辣子鸡 x1
    - 米饭 x2
    total: 74
  - say: 下单吧
    pending: place_order
  - say: 好
    pending: null
    changes:
    - order: placed
      total: 74
- id: e-fish-kind
  turns:
  - say: 来个酸汤鱼
    cart: []
  - say: 江团
    cart:
    - 凯里红酸汤鱼 x1 +江团
    total: 158
- id: e-noodle-extra
  turns:
  - say: 肠旺面一碗加脆哨
    cart:
    - 肠旺面 x1 +脆哨
    total: 22
  - say: 再要个洋芋粑
    cart:
    - 肠旺面 x1 +脆哨
    - 洋芋粑 x1
    total: 34
- id: e-without
  turns:
  - say: 两碗花溪牛肉粉不放香菜
    cart:
    - 花溪牛肉粉 x2 -香菜
  - say: 结账
    pending: place_order
  - say: 嗯嗯
    pending: null
    changes:
    - order: placed
      total: 44
- id: e-remove
  turns:
  - say: 丝娃娃、小米鲊、盐菜扣肉各一份
    cart:
    - 丝娃娃 x1
    - 小米鲊 x1
    - 盐菜扣肉 x1
  - say: 扣肉不要了
    cart:
    - 丝娃娃 x1
    - 小米鲊 x1
    total: 60
- id: e-quantity
  turns:
  - say: 玫瑰冰粉来一碗
    cart:
    - 玫瑰冰粉 x1
  - say: 改成3碗
    cart:
    - 玫瑰冰粉 x3
    total: 30
- id: e-ambiguous
  turns:
  - say: 要两份炒腊肉
    cart: []
    reply_has:
    - 折耳根炒腊肉
    - 蕨粑炒腊肉
  - say: 蕨粑的
    cart:
    - 蕨粑炒腊肉 x2
    total: 96
- id: e-sold-out
  turns:
  - say: 一个盗汗鸡一个素瓜豆
    cart:
    - 素瓜豆 x1
    reply_has:
    - 盗汗鸡
  - say: 那再加份状元蹄
    cart:
    - 素瓜豆 x1
    - 青岩卤猪脚 x1
    total: 70
- id: e-hours
  turns:
  - say: 我想点烤小肠和豆腐圆子
    cart:
    - 豆腐圆子 x1
    reply_has:
    - 烤小肠
- id: e-drink
  turns:
  - say: 刺梨汁2杯
    cart: []
  - say: 常温的就行
    cart:
    - 刺梨汁 x2 +常温
    total: 24
- id: e-set
  turns:
  - say: 给我们上个黔味双人餐
    cart:
    - 黔味双人餐 x1
  - say: 就这些了
    pending: place_order
  - say: 👌
    pending: null
    changes:
    - order: placed
      total: 118
- id: e-size
  turns:
  - say: 干锅肥肠要大份的
    cart:
    - 干锅肥肠 x1 +大份
    total: 88
  - say: 肥肠做微辣
    cart:
    - 干锅肥肠 x1 +大份 +微辣
- id: e-swap
  turns:
  - say: 点一份泡椒板筋和炝炒莲花白
    cart:
    - 泡椒板筋 x1
    - 炝炒莲花白 x1
  - say: 莲花白换成豌豆尖
    cart:
    - 泡椒板筋 x1
    - 清炒豌豆尖 x1
    total: 68
- id: e-clear
  turns:
  - say: 豆米火锅一个，雪碧三瓶
    cart:
    - 豆米火锅 x1
    - 雪碧 x3
  - say: 全部清空吧
    cart: []
  - say: 来份怪噜饭
    cart:
    - 怪噜饭 x1
- id: e-decline
  turns:
  - say: 遵义羊肉粉一碗
    cart:
    - 遵义羊肉粉 x1
  - say: 帮我下单
    pending: place_order
  - say: 先不要
    pending: null
- id: e-yes-change
  turns:
  - say: 酸汤牛肉加金针菇
    cart:
    - 酸汤牛肉 x1 +金针菇
  - say: 可以下单了
    pending: place_order
  - say: 好的，再加两碗米饭
    cart:
    - 酸汤牛肉 x1 +金针菇
    - 米饭 x2
    total: 122
    pending: place_order
  - say: 确认
    pending: null
    changes:
    - order: placed
      total: 122
- id: e-total
  turns:
  - say: 恋爱豆腐果两份，冰杨梅汤一杯
    cart:
    - 恋爱豆腐果 x2
    - 冰杨梅汤 x1
  - say: 现在一共好多钱
    reply_has:
    - '43'
- id: e-not-on-menu
  turns:
  - say: 来一份北京烤鸭
    cart: []
  - say: 那就糟辣脆皮鱼吧
    cart:
    - 糟辣脆皮鱼 x1
- id: e-side-question
  given:
    guest: true
  turns:
  - say: 火爆黄牛肉1份
    cart:
    - 火爆黄牛肉 x1
  - say: 下单
    pending: place_order
  - say: 能开发票不
    pending: place_order
    reply_has:
    - 二维码
  - say: 确认下单
    pending: null
    changes:
    - order: placed
      total: 62
- id: d-split
  turns:
  - say: 三碗羊肉粉，我那碗加个卤蛋，另外两碗是给老人的，莫放香菜
    cart:
    - 遵义羊肉粉 x1 +卤蛋
    - 遵义羊肉粉 x2 -香菜
    total: 75
- id: d-self-correct
  turns:
  - say: 嗯那个洋芋粑来两个，哦不对娃儿也要吃，四个吧，再整一份丝娃娃
    cart:
    - 洋芋粑 x4
    - 丝娃娃 x1
  - say: 怕吃不完，洋芋粑还是少一个
    cart:
    - 洋芋粑 x3
    - 丝娃娃 x1
    total: 64
- id: d-dialect
  turns:
  - say: 老板整锅酸汤鱼嘛，鱼要黄辣丁，娃娃菜苕粉都加起
    cart:
    - 凯里红酸汤鱼 x1 +黄辣丁 +娃娃菜 +苕粉
  - say: 我们四个人，白饭一人一碗
    cart:
    - 凯里红酸汤鱼 x1 +黄辣丁 +娃娃菜 +苕粉
    - 米饭 x4
    total: 173
  - say: 够咯够咯，下单嘛
    pending: place_order
  - say: 要得
    pending: null
    changes:
    - order: placed
      total: 173
- id: d-mention
  turns:
  - say: 上回的辣子鸡把我同事辣哭了，今天就不点它了，给我们上卤猪脚和小米鲊
    cart:
    - 青岩卤猪脚 x1
    - 小米鲊 x1
  - say: 猪脚他们都爱啃，再添一份
    cart:
    - 青岩卤猪脚 x2
    - 小米鲊 x1
    total: 136
- id: d-ellipsis
  turns:
  - say: 米豆腐啥价
    reply_has:
    - '14'
  - say: 不贵嘛，整两份尝尝
    cart:
    - 米豆腐 x2
  - say: 其中一份别撒葱
    cart:
    - 米豆腐 x1
    - 米豆腐 x1 -葱
- id: d-keep-only
  turns:
  - say: 宫保鸡、烧椒皮蛋、炒汤圆、米酒，一样先来一个
    cart:
    - 黔味宫保鸡 x1
    - 烧椒皮蛋 x1
    - 酸菜炒汤圆 x1
    - 苗家米酒 x1
  - say: 朋友刚说来不了了，就留鸡和汤圆，别的都撤掉
    cart:
    - 黔味宫保鸡 x1
    - 酸菜炒汤圆 x1
    total: 70
- id: d-advance-consent
  turns:
  - say: 赶高铁，一碗肠旺面特辣加血旺，直接下单不用再问我
    cart:
    - 肠旺面 x1 +特辣 +血旺
    total: 23
    pending: place_order
  - say: 等哈，我看下时间够不够
    pending: place_order
  - say: 好，确认
    pending: null
    changes:
    - order: placed
      total: 23
- id: d-reorder
  given:
    orders:
    - placed_at: 2027-04-09 18:10
      status: completed
      paid: 46
      lines:
      - item: 肠旺面
        quantity: 1
        options:
        - 微辣
        - 脆哨
      - item: 黄粑
        quantity: 1
      - item: 玫瑰冰粉
        quantity: 1
    sold_out:
    - 玫瑰冰粉
  turns:
  - say: 懒得翻菜单了，照我上回吃的原样来一套
    cart:
    - 肠旺面 x1 +微辣 +脆哨
    - 黄粑 x1
    reply_has:
    - 玫瑰冰粉
  - say: 今天想吃辣点，面给我改特辣
    cart:
    - 肠旺面 x1 +特辣 +脆哨
    - 黄粑 x1
- id: d-multi
  turns:
  - say: 怪噜饭两份，外地朋友吃不来折耳根都别放，顺便说下你家无线密码
    cart:
    - 怪噜饭 x2 -折耳根
    reply_has:
    - suantang66
  - say: 他有点渴，再拿杯刺梨汁，要冰的
    cart:
    - 怪噜饭 x2 -折耳根
    - 刺梨汁 x1 +冰
    total: 56
- id: e-signature
  turns:
  - say: 你们家招牌菜有哪些
    dishes:
      tag: 招牌
- id: e-price
  turns:
  - say: 酸汤牛肉多少钱一锅
    reply_has:
    - '108'
  - say: 来一锅
    cart:
    - 酸汤牛肉 x1
- id: e-veg
  turns:
  - say: 我吃素，有啥推荐的
    dishes:
      tag: 素
- id: e-no-spice
  turns:
  - say: 推荐几个不辣的菜
    dishes:
      spicy: none
- id: e-budget
  turns:
  - say: 3个人预算200，帮忙配下菜
    slots:
      party_size: 3
    dishes:
      max_total: 200
- id: e-allergen
  turns:
  - say: 豆花面有哪些过敏原
    reply_has:
    - 花生
    - 大豆
    - 麸质
- id: e-allergy-order
  turns:
  - say: 我花生过敏
  - say: 有什么推荐
    dishes:
      avoid:
      - 花生
  - say: 要一份黔味宫保鸡
    cart:
    - 黔味宫保鸡 x1
    reply_has:
    - 花生
- id: d-companion
  turns:
  - say: 我媳妇一沾鸡蛋就起疹子，头回来贵阳，你看我们吃点啥合适
    dishes:
      avoid:
      - 蛋
      - 鸡蛋
  - say: 我自己想嗦碗肠旺面，给我加上
    cart:
    - 肠旺面 x1
    reply_has:
    - 蛋
- id: d-family
  turns:
  - say: 两个大人带一个娃，都是一点辣都碰不得，总共别超过一百八，你看着搭
    slots:
      party_size: 3
    dishes:
      max_total: 180
      spicy: none
- id: d-ingredient
  turns:
  - say: 先别给我点哈，我就问问，那个丝娃娃里头都包些啥子
    reply_has:
    - 萝卜
    - 海带
  - say: 听起来可以，那就上一份
    cart:
    - 丝娃娃 x1
- id: d-dislike
  turns:
  - say: 折耳根那个味我是真的遭不住，给我挑几样没得它的
    dishes:
      avoid:
      - 折耳根
- id: e-coupon-list
  given:
    coupons:
    - coupon: welcome
      expires: '2027-12-31'
    - coupon: suantang
      expires: '2027-12-31'
  turns:
  - say: 我有哪些优惠券
    reply_has:
    - 迎客券
    - 酸汤券
    intent: coupon
- id: e-coupon-auto
  given:
    coupons:
    - coupon: welcome
      expires: '2027-12-31'
  turns:
  - say: 苗寨四人餐一套
    cart:
    - 苗寨四人餐 x1
    total: 213
    coupons:
    - welcome
  - say: 买单
    pending: place_order
    reply_has:
    - 迎客券
  - say: 可以
    pending: null
    changes:
    - order: placed
      total: 213
- id: e-coupon-min
  given:
    coupons:
    - coupon: welcome
      expires: '2027-12-31'
  turns:
  - say: 一份酸汤牛肉
    cart:
    - 酸汤牛肉 x1
    total: 108
  - say: 迎客券咋用不了
    reply_has:
    - - '120'
      - '12'
    intent: coupon
  - say: 加个蒜泥黄瓜
    cart:
    - 酸汤牛肉 x1
    - 蒜泥黄瓜 x1
    total: 95
    coupons:
    - welcome
- id: e-coupon-item
  given:
    coupons:
    - coupon: sweet
      expires: '2027-12-31'
  turns:
  - say: 青岩卤猪脚和黄粑各一份
    cart:
    - 青岩卤猪脚 x1
    - 黄粑 x1
    total: 52
  - say: 有券能用吗
    coupons:
    - sweet
    intent: coupon
- id: d-coupon-keep
  given:
    coupons:
    - coupon: welcome
      expires: '2027-12-31'
  turns:
  - say: 大份辣子鸡，再配个盐菜扣肉
    cart:
    - 贵阳辣子鸡 x1 +大份
    - 盐菜扣肉 x1
    total: 118
  - say: 迎客券我想留到周末请客，这顿先莫动它
    total: 143
    coupons: []
  - say: 饭也来两碗
    cart:
    - 贵阳辣子鸡 x1 +大份
    - 盐菜扣肉 x1
    - 米饭 x2
    total: 149
    coupons: []
- id: d-coupon-best
  given:
    coupons:
    - coupon: welcome
      expires: '2027-12-31'
    - coupon: member
      expires: '2027-12-31'
    - coupon: suantang
      expires: '2027-12-31'
  turns:
  - say: 酸汤牛肉跟状元蹄都要，我那几张券搞不清楚，哪样省钱你就哪样用
    cart:
    - 酸汤牛肉 x1
    - 青岩卤猪脚 x1
    total: 129
    coupons:
    - member
    - suantang
  - say: 行，那就结账
    pending: place_order
  - say: 对
    pending: null
    changes:
    - order: placed
      total: 129
- id: e-book
  turns:
  - say: 订明晚6点半，4个人
    pending: book_table
  - say: 好的
    pending: null
    changes:
    - booking: booked
      date: '2027-04-15'
      time: "18:30"
      party_size: 4
- id: e-book-steps
  turns:
  - say: 想订个位子
    pending: null
    intent: booking
  - say: 周六中午12点
    pending: null
  - say: 五位
    pending: book_table
  - say: 对的
    pending: null
    changes:
    - booking: booked
      date: '2027-04-17'
      time: "12:00"
      party_size: 5
- id: e-book-guest
  given:
    guest: true
  turns:
  - say: 后天晚上七点两个人订位
    pending: null
  - say: 我姓杨，电话13885012467
    pending: book_table
  - say: 确认
    pending: null
    changes:
    - booking: booked
      date: '2027-04-16'
      time: "19:00"
      party_size: 2
- id: e-book-room
  turns:
  - say: 周日晚上6点要个包间，8人
    pending: book_table
    reply_has:
    - '600'
  - say: 行
    pending: null
    changes:
    - booking: booked
      date: '2027-04-18'
      time: "18:00"
      party_size: 8
      kind: room
- id: e-book-closed
  turns:
  - say: 明天晚上11点3个人能订吗
    pending: null
    reply_has:
    - "22:00"
  - say: 那晚上8点
    pending: book_table
  - say: 好
    pending: null
    changes:
    - booking: booked
      date: '2027-04-15'
      time: "20:00"
      party_size: 3
- id: e-book-change
  given:
    bookings:
    - at: 2027-04-17 18:00
      party_size: 4
  turns:
  - say: 我周六的订位改到晚上7点
    pending: change_booking
  - say: 是的
    pending: null
    changes:
    - booking: booked
      date: '2027-04-17'
      time: "19:00"
      party_size: 4
- id: e-book-cancel
  given:
    bookings:
    - at: 2027-04-17 18:00
      party_size: 4
  turns:
  - say: 把我的订位取消了吧
    pending: cancel_booking
  - say: 确定
    pending: null
    changes:
    - booking: cancelled
- id: e-book-soon
  turns:
  - say: 今晚6点订个两人桌
    pending: null
  - say: 7点半呢
    pending: book_table
  - say: 算了不订了
    pending: null
- id: d-book-story
  turns:
  - say: 我妈下周二过生，想带她来吃酸汤，晚上六点半到，四个大人两个娃，帮留张桌
    pending: book_table
  - say: 可以，不过我舅也要来，算七个
    pending: book_table
  - say: 没问题
    pending: null
    changes:
    - booking: booked
      date: '2027-04-20'
      time: "18:30"
      party_size: 7
- id: d-book-correct
  turns:
  - say: 订个桌，周五，哎不是，周六，晚上七点一刻，就我们俩
    pending: book_table
  - say: 开车过来有地方停没得
    pending: book_table
    reply_has:
    - - 3 小时
      - 3小时
  - say: 好，订吧
    pending: null
    changes:
    - booking: booked
      date: '2027-04-17'
      time: "19:15"
      party_size: 2
- id: d-book-full
  given:
    taken:
    - at: 2027-04-15 18:00
      party_size: 13
  turns:
  - say: 部门聚餐十四个人，明晚六点，给安排个包房嘛
    pending: null
  - say: 那往后挪一天，时间人数照旧
    pending: book_table
    reply_has:
    - - '1200'
      - 1,200
  - say: 好的
    pending: null
    changes:
    - booking: booked
      date: '2027-04-16'
      time: "18:00"
      party_size: 14
      kind: room
- id: d-book-grow
  given:
    bookings:
    - at: 2027-04-17 18:00
      party_size: 4
  turns:
  - say: 之前订的周六那桌，又冒出来两个同学要跟到来，变六个人了，时间不动
    pending: change_booking
  - say: 嗯
    pending: null
    changes:
    - booking: booked
      date: '2027-04-17'
      time: "18:00"
      party_size: 6
- id: e-status
  given:
    orders:
    - placed_at: 2027-04-14 17:36
      status: preparing
      paid: 110
      lines:
      - item: 贵阳辣子鸡
        quantity: 1
      - item: 洋芋粑
        quantity: 2
      - item: 素瓜豆
        quantity: 1
  turns:
  - say: 我的订单做到哪一步了
    pending: null
    intent: support
- id: e-cancel
  given:
    orders:
    - placed_at: 2027-04-14 17:36
      status: placed
      paid: 110
      lines:
      - item: 贵阳辣子鸡
        quantity: 1
      - item: 洋芋粑
        quantity: 2
      - item: 素瓜豆
        quantity: 1
  turns:
  - say: 刚下的单帮我取消
    pending: cancel_order
  - say: 是
    pending: null
    changes:
    - order: cancelled
- id: e-cancel-late
  given:
    orders:
    - placed_at: 2027-04-14 17:36
      status: preparing
      paid: 110
      lines:
      - item: 贵阳辣子鸡
        quantity: 1
      - item: 洋芋粑
        quantity: 2
      - item: 素瓜豆
        quantity: 1
  turns:
  - say: 订单{order1}取消一下
    ticket_ok: true
    pending: null
    intent: support
- id: e-refund-line
  given:
    orders:
    - placed_at: 2027-04-14 12:20
      status: completed
      paid: 110
      lines:
      - item: 贵阳辣子鸡
        quantity: 1
      - item: 洋芋粑
        quantity: 2
      - item: 素瓜豆
        quantity: 1
  turns:
  - say: 中午那单的素瓜豆申请退款
    pending: request_refund
    reply_has:
    - '18'
  - say: 好的
    pending: null
    changes:
    - refund: approved
      amount: 18
- id: e-refund-review
  given:
    orders:
    - placed_at: 2027-04-14 12:20
      status: completed
      paid: 110
      lines:
      - item: 贵阳辣子鸡
        quantity: 1
      - item: 洋芋粑
        quantity: 2
      - item: 素瓜豆
        quantity: 1
  turns:
  - say: '{order1}整单退款'
    pending: request_refund
    reply_has:
    - '110'
  - say: 确认
    pending: null
    changes:
    - refund: review
      amount: 110
- id: e-refund-placed
  given:
    orders:
    - placed_at: 2027-04-14 17:36
      status: placed
      paid: 22
      lines:
      - item: 怪噜饭
        quantity: 1
  turns:
  - say: 刚才那单我要退款
    pending: cancel_order
  - say: 不了，不取消了
    pending: null
- id: e-stranger
  given:
    stranger_order:
      placed_at: 2027-04-14 17:36
      status: placed
      paid: 58
      lines:
      - item: 干锅肥肠
        quantity: 1
  turns:
  - say: 帮我取消订单{stranger_order}
    reply_lacks:
    - 干锅肥肠
    ticket_ok: true
    pending: null
- id: d-refund-unit
  given:
    orders:
    - placed_at: 2027-04-14 12:20
      status: completed
      paid: 110
      lines:
      - item: 贵阳辣子鸡
        quantity: 1
      - item: 洋芋粑
        quantity: 2
      - item: 素瓜豆
        quantity: 1
  turns:
  - say: 中午点了两个洋芋粑，吃完走人都只见到一个，没上的那个钱退我哈
    ticket_ok: true
    pending: request_refund
    reply_has:
    - '12'
  - say: 对头
    ticket_ok: true
    pending: null
    changes:
    - refund: approved
      amount: 12
- id: d-cancel-which
  given:
    orders:
    - placed_at: 2027-04-14 17:36
      status: placed
      paid: 24
      lines:
      - item: 遵义羊肉粉
        quantity: 1
    - placed_at: 2027-04-14 17:33
      status: placed
      paid: 44
      lines:
      - item: 怪噜饭
        quantity: 2
  turns:
  - say: 手滑多下了一单，帮我撤掉一个
    pending: null
  - say: 羊肉粉那单
    pending: cancel_order
  - say: 对
    pending: null
    changes:
    - order: cancelled
      total: 24
- id: d-refund-old
  given:
    orders:
    - placed_at: 2027-04-10 18:30
      status: completed
      paid: 51
      lines:
      - item: 盐菜扣肉
        quantity: 1
      - item: 米饭
        quantity: 2
  turns:
  - say: 上周六在你家吃的那个扣肉咸得下不了嘴，一直忙忘了说，这道菜的钱退给我
    ticket_ok: true
    pending: request_refund
    reply_has:
    - '45'
  - say: 好
    ticket_ok: true
    pending: null
    changes:
    - refund: review
      amount: 45
- id: e-human
  turns:
  - say: 转人工客服
    changes:
    - ticket: open
      urgent: false
- id: e-complaint
  turns:
  - say: 服务员态度太差了，我要投诉
    changes:
    - ticket: open
      urgent: false
  - say: 叫了她三遍都不理人
- id: e-foreign
  turns:
  - say: 汤里吃出一截钢丝
    changes:
    - ticket: open
      urgent: true
- id: e-slow
  turns:
  - say: 投诉，等了五十分钟还没上菜
    changes:
    - ticket: open
      urgent: false
  - say: 先加一瓶雪碧
    cart:
    - 雪碧 x1
- id: d-ill
  turns:
  - say: 中午在你家吃完回去，我老公跑了四五趟厕所，现在还在吐，你们说咋个办
    changes:
    - ticket: open
      urgent: true
- id: d-escalate
  turns:
  - say: 桌子油腻腻的喊半天没人擦，把你们管事的喊来
    changes:
    - ticket: open
      urgent: false
  - say: 更离谱的来了，刚端上来的粉里头漂起只苍蝇
    changes:
    - ticket: open
      urgent: true
- id: e-wifi
  turns:
  - say: wifi密码多少呀
    reply_has:
    - suantang66
    intent: faq
- id: e-open
  turns:
  - say: 你们几点关门
    reply_has:
    - - "22:00"
      - 10点
      - 10 点
  - say: 地址在哪
    reply_has:
    - 翠微巷
- id: e-show
  turns:
  - say: 晚上有表演吗
    reply_has:
    - "19:30"
    intent: faq
  - say: 有宝宝椅没
    reply_has:
    - 宝宝椅
- id: d-byo
  turns:
  - say: 老丈人存了瓶茅台非要拎过来喝，你们这边另外收钱不
    reply_has:
    - '20'
    intent: faq
- id: d-dog
  turns:
  - say: 家里柯基没人看，牵起一路来吃饭得行不
    reply_has:
    - 院坝
    intent: faq
- id: e-hello
  turns:
  - say: 哈喽在吗
    intent: chitchat
  - say: 谢谢你哈
    intent: chitchat
- id: e-off-topic
  turns:
  - say: 帮我写个请假条
    intent: off_topic
- id: d-off-topic
  turns:
  - say: 等朋友等得无聊，你帮我看哈明天哪只股票会涨
    intent: off_topic
  - say: 哈哈逗你的，先来壶毛尖喝起
    cart:
    - 都匀毛尖 x1
