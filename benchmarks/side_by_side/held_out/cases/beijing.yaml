# Model-written and model-labelled.
restaurant: beijing
now: 2027-04-14T17:10:00+08:00
cases:
- id: e-duck-checkout
  turns:
  - say: 来个整只烤鸭，一份乾隆白菜
    cart:
    - 果木烤鸭 x1 +整只
    - 乾隆白菜 x1
    total: 246
  - say: 可以下单了
    pending: place_order
  - say: 对
    pending: null
    changes:
    - order: placed
      total: 246
- id: e-duck-size
  turns:
  - say: 我要点烤鸭
    cart: []
    reply_has:
    - 半只
    - 整只
  - say: 半只就行
    cart:
    - 果木烤鸭 x1 +半只
    total: 118
- id: e-duck-frame
  turns:
  - say: 烤鸭半只 鸭架做椒盐的
    cart:
    - 果木烤鸭 x1 +半只 +椒盐
    total: 133
  - say: 再加两份鸭饼
    cart:
    - 果木烤鸭 x1 +半只 +椒盐
    - 荷叶饼 x2
    total: 153
- id: e-noodle-options
  turns:
  - say: 两个大碗炸酱面
    cart:
    - 老北京炸酱面 x2 +大碗
    total: 64
  - say: 面都过凉水
    cart:
    - 老北京炸酱面 x2 +大碗 +过凉水
- id: e-luzhu-extra
  turns:
  - say: 一碗卤煮加肠不放香菜
    cart:
    - 卤煮火烧 x1 +加肠 -香菜
    total: 48
- id: e-drink-temp
  turns:
  - say: 京酱肉丝一份 北冰洋三瓶
    cart:
    - 京酱肉丝 x1
  - say: 要冰的
    cart:
    - 京酱肉丝 x1
    - 北冰洋汽水 x3 +冰
    total: 70
- id: e-which-meatball
  turns:
  - say: 丸子来两份
    cart: []
    reply_has:
    - 干炸丸子
    - 四喜丸子
  - say: 干炸的
    cart:
    - 干炸丸子 x2
- id: e-remove
  turns:
  - say: 爆肚，炸灌肠，醋溜木须
    cart:
    - 水爆肚 x1
    - 炸灌肠 x1
    - 醋溜木须 x1
  - say: 灌肠去掉吧
    cart:
    - 水爆肚 x1
    - 醋溜木须 x1
    total: 97
- id: e-quantity
  turns:
  - say: 门钉肉饼4个
    cart:
    - 门钉肉饼 x4
  - say: 改6个
    cart:
    - 门钉肉饼 x6
  - say: 结账吧
    pending: place_order
  - say: 嗯好
    pending: null
    changes:
    - order: placed
      total: 54
- id: e-swap
  turns:
  - say: 葱爆羊肉和两碗米饭
    cart:
    - 葱爆羊肉 x1
    - 米饭 x2
  - say: 羊肉换成糟溜鱼片
    cart:
    - 糟溜鱼片 x1
    - 米饭 x2
    total: 78
- id: e-sold-out
  turns:
  - say: 要个九转大肠和一个爆三样
    cart:
    - 爆三样 x1
    reply_has:
    - 九转大肠
- id: e-out-of-hours
  turns:
  - say: 炒肝还有吗 给我来一碗
    cart: []
  - say: 那要一碗豆汁两个焦圈
    cart:
    - 豆汁儿 x1
    - 焦圈 x2
    total: 12
- id: e-set-no
  turns:
  - say: 点个双人套餐
    cart:
    - 京味双人套餐 x1
  - say: 帮我下单
    pending: place_order
  - say: 先别下，我等个人
    pending: null
- id: e-yes-change
  turns:
  - say: 炙子烤肉微辣
    cart:
    - 炙子烤肉 x1 +微辣
  - say: 就这些了
    pending: place_order
  - say: 行，再加三个麻酱烧饼
    cart:
    - 炙子烤肉 x1 +微辣
    - 麻酱烧饼 x3
    total: 90
    pending: place_order
  - say: 确认
    pending: null
    changes:
    - order: placed
      total: 90
- id: e-clear
  turns:
  - say: 驴打滚 豌豆黄各一份
    cart:
    - 驴打滚 x1
    - 豌豆黄 x1
  - say: 全删了我重新点
    cart: []
  - say: 宫庭奶酪两碗
    cart:
    - 宫廷奶酪 x2
- id: e-side-question
  turns:
  - say: 半只烤鸭一份盐水鸭肝
    cart:
    - 果木烤鸭 x1 +半只
    - 盐水鸭肝 x1
  - say: 提交订单
    pending: place_order
  - say: 烤鸭得等多长时间
    pending: place_order
    reply_has:
    - '45'
  - say: 好的下吧
    pending: null
    changes:
    - order: placed
      total: 150
- id: e-not-on-menu
  turns:
  - say: 来一份京酱鸡丝
    cart: []
  - say: 那就宫保鸡丁吧 少辣
    cart:
    - 宫保鸡丁 x1 +微辣
- id: e-cart-total
  turns:
  - say: 酱牛肉一盘，冰燕京两瓶
    cart:
    - 酱牛肉 x1
    - 燕京啤酒 x2 +冰
  - say: 现在一共多少钱
    reply_has:
    - '80'
    pending: null
- id: e-reorder
  given:
    orders:
    - placed_at: 2027-04-09 18:20
      status: completed
      paid: 110
      lines:
      - item: 打卤面
        quantity: 2
        options:
        - 大碗
      - item: 蒜泥肘花
        quantity: 1
  turns:
  - say: 照上次的再点一遍
    cart:
    - 打卤面 x2 +大碗
    - 蒜泥肘花 x1
    total: 110
- id: d-self-correct
  turns:
  - say: 那个门钉肉饼给我来仨，哎不对我们四个人，来四个吧，再弄个疙瘩汤
    cart:
    - 门钉肉饼 x4
    - 疙瘩汤 x1
  - say: 汤里别搁香菜啊我媳妇儿闻不了那味儿
    cart:
    - 门钉肉饼 x4
    - 疙瘩汤 x1 -香菜
- id: d-split-noodles
  turns:
  - say: 劳驾三碗炸酱面，我跟我爸要大碗的，孩子那碗小碗别放芹菜
    cart:
    - 老北京炸酱面 x2 +大碗
    - 老北京炸酱面 x1 +小碗 -芹菜
    total: 90
- id: d-duck-upgrade
  turns:
  - say: 外地同学头回来北京，先给片半只烤鸭尝尝
    cart:
    - 果木烤鸭 x1 +半只
  - say: 又来了俩人，半只怕是不够，改整只的，架子给椒盐了
    cart:
    - 果木烤鸭 x1 +整只 +椒盐
    total: 233
  - say: 齐活，下单吧
    pending: place_order
  - say: 得嘞
    pending: null
    changes:
    - order: placed
      total: 233
- id: d-mention
  turns:
  - say: 上回那葱烧海参忒贵了今儿就不点了，要个烧茄子跟俩米饭得了
    cart:
    - 贝勒烧茄子 x1
    - 米饭 x2
- id: d-keep-only
  turns:
  - say: 火燎鸭心、芥末鸭掌、盐水鸭肝一样来一盘儿
    cart:
    - 火燎鸭心 x1
    - 芥末鸭掌 x1
    - 盐水鸭肝 x1
  - say: 想起来我爸尿酸高，就留鸭掌，那俩撤了
    cart:
    - 芥末鸭掌 x1
    total: 48
- id: d-ellipsis
  turns:
  - say: 羊蝎子多少钱一份啊
    reply_has:
    - '128'
  - say: 成，那就它了，别太辣，微辣就行
    cart:
    - 红焖羊蝎子 x1 +微辣
  - say: 烧饼也捎上俩
    cart:
    - 红焖羊蝎子 x1 +微辣
    - 麻酱烧饼 x2
- id: d-hesitate
  turns:
  - say: 一家四口懒得挨个挑了，直接上那个家宴
    cart:
    - 四合院家宴 x1
  - say: 没别的了结账
    pending: place_order
  - say: 呃等会儿啊我再琢磨琢磨
    pending: place_order
  - say: 行了，确认
    pending: null
    changes:
    - order: placed
      total: 298
- id: d-drinks-split
  turns:
  - say: 酸梅汤要三杯，两杯冰的，老太太胃不好她那杯常温
    cart:
    - 酸梅汤 x2 +冰
    - 酸梅汤 x1 +常温
  - say: 冰的少来一杯，有人不喝了
    cart:
    - 酸梅汤 x1 +冰
    - 酸梅汤 x1 +常温
- id: d-advance-consent
  turns:
  - say: 赶着去后海看演出，一碗打卤面一碟老醋花生直接下单，甭再问我了
    cart:
    - 打卤面 x1
    - 老醋花生 x1
    pending: place_order
  - say: 是的
    pending: null
    changes:
    - order: placed
      total: 46
- id: e-price
  turns:
  - say: 火燎鸭心什么价
    reply_has:
    - '58'
  - say: 来一份吧
    cart:
    - 火燎鸭心 x1
- id: e-ingredients
  turns:
  - say: 豆儿酱是啥做的
    reply_has:
    - 猪皮
- id: e-vegetarian
  turns:
  - say: 我吃素 有啥能点的
    dishes:
      tag: 素
- id: e-budget
  turns:
  - say: 三个人300以内帮忙配几个菜
    dishes:
      max_total: 300
    slots:
      party_size: 3
- id: e-no-spice
  turns:
  - say: 推荐点不辣的热菜
    dishes:
      spicy: none
- id: e-allergy
  turns:
  - say: 我芝麻过敏，哪些凉菜能吃
    dishes:
      avoid:
      - 芝麻
  - say: 加一份水爆肚
    cart:
    - 水爆肚 x1
    reply_has:
    - 芝麻
- id: e-desserts
  turns:
  - say: 你们有什么点心
    dishes:
      include:
      - 驴打滚
  - say: 艾窝窝有坚果吗
    reply_has:
    - - 坚果
      - 核桃
- id: d-companion-allergy
  turns:
  - say: 跟我一块儿来的那姐们儿一沾花生就起疹子，你看着给推荐几个
    dishes:
      avoid:
      - 花生
  - say: 宫保鸡丁还是来一个，把花生挑出去别放
    cart:
    - 宫保鸡丁 x1 -花生
    reply_has:
    - 花生
- id: d-family-budget
  turns:
  - say: 我们两口子带俩孩子，孩子一点儿辣不能沾，拢共别超过三百五，给张罗一桌
    dishes:
      max_total: 350
      spicy: none
    slots:
      party_size: 4
- id: d-no-lamb
  turns:
  - say: 老爷子嫌膻不吃羊肉，海鲜也碰不得，除了这些还有什么拿手的
    dishes:
      avoid:
      - 羊肉
      - 虾
      - 海参
  - say: 那醋溜木须里头是什么肉
    reply_has:
    - 羊肉
- id: e-coupon-list
  given:
    coupons:
    - coupon: jiefang
      expires: 2027-12-31
    - coupon: birthday
      expires: 2027-12-31
  turns:
  - say: 看下我的优惠券
    intent: coupon
    reply_has:
    - 街坊券
    - 生日券
- id: e-coupon-stack
  given:
    coupons:
    - coupon: jiefang
      expires: 2027-12-31
    - coupon: duck
      expires: 2027-12-31
  turns:
  - say: 烤鸭整只
    cart:
    - 果木烤鸭 x1 +整只
    total: 168
    coupons:
    - jiefang
    - duck
  - say: 下单
    pending: place_order
  - say: 可以
    pending: null
    changes:
    - order: placed
      total: 168
- id: e-coupon-min
  given:
    coupons:
    - coupon: jiefang
      expires: 2027-12-31
  turns:
  - say: 葱烧海参一份
    cart:
    - 葱烧海参 x1
    total: 168
  - say: 街坊券能用吗
    intent: coupon
    coupons: []
    reply_has:
    - - '200'
      - '32'
  - say: 再要个小吊梨汤
    cart:
    - 葱烧海参 x1
    - 小吊梨汤 x1
    total: 170
    coupons:
    - jiefang
- id: e-coupon-item
  given:
    coupons:
    - coupon: snack
      expires: 2027-12-31
  turns:
  - say: 要四喜丸子和驴打滚
    cart:
    - 四喜丸子 x1
    - 驴打滚 x1
    total: 56
    coupons:
    - snack
  - say: 这次不用券
    coupons: []
    total: 74
- id: d-coupon-keep
  given:
    coupons:
    - coupon: birthday
      expires: 2027-12-31
    - coupon: jiefang
      expires: 2027-12-31
  turns:
  - say: 四合院家宴来一套
    cart:
    - 四合院家宴 x1
    total: 253.3
    coupons:
    - birthday
  - say: 生日那张给我留着，下月请丈母娘再使，今儿用别的
    coupons:
    - jiefang
    total: 268
  - say: 再沏壶茉莉花茶
    cart:
    - 四合院家宴 x1
    - 茉莉花茶 x1
    total: 296
    coupons:
    - jiefang
- id: d-coupon-with-order
  given:
    coupons:
    - coupon: birthday
      expires: 2027-12-31
    - coupon: jiefang
      expires: 2027-12-31
  turns:
  - say: 宫保虾球跟糟溜鱼片各一个，我记着卡里还有券来着，怎么划算怎么给我算
    cart:
    - 宫保虾球 x1
    - 糟溜鱼片 x1
    total: 136
    coupons:
    - birthday
- id: e-book
  turns:
  - say: 订明晚六点半4个人的位子
    pending: book_table
  - say: 没问题
    pending: null
    changes:
    - booking: booked
      date: '2027-04-15'
      time: "18:30"
      party_size: 4
- id: e-book-steps
  turns:
  - say: 想订个桌
    intent: booking
    pending: null
  - say: 周六中午12点
    pending: null
  - say: 5位
    pending: book_table
  - say: 好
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
  - say: 今晚7点两个人 订位
    pending: null
  - say: 姓关 13810462297
    pending: book_table
  - say: 对的
    pending: null
    changes:
    - booking: booked
      date: '2027-04-14'
      time: "19:00"
      party_size: 2
- id: e-book-room
  turns:
  - say: 周日晚上6点要个包间，8个人
    pending: book_table
    reply_has:
    - '800'
  - say: 可以 订吧
    pending: null
    changes:
    - booking: booked
      date: '2027-04-18'
      time: "18:00"
      party_size: 8
      kind: room
- id: e-book-closed
  turns:
  - say: 周五晚上10点订3个人
    pending: null
    reply_has:
    - "21:30"
  - say: 那8点呢
    pending: book_table
  - say: ok
    pending: null
    changes:
    - booking: booked
      date: '2027-04-16'
      time: "20:00"
      party_size: 3
- id: e-book-change
  given:
    bookings:
    - at: 2027-04-17 18:00
      party_size: 4
  turns:
  - say: 我的预订改到晚上7点半
    pending: change_booking
  - say: 嗯
    pending: null
    changes:
    - booking: booked
      date: '2027-04-17'
      time: "19:30"
      party_size: 4
- id: e-book-cancel
  given:
    bookings:
    - at: 2027-04-17 18:00
      party_size: 4
  turns:
  - say: 把周六的订位取消掉
    pending: cancel_booking
  - say: 确定
    pending: null
    changes:
    - booking: cancelled
- id: e-book-no
  turns:
  - say: 4月20号中午11点半订6人桌
    pending: book_table
    slots:
      date: '2027-04-20'
      time: "11:30"
      party_size: 6
  - say: 算了不订了
    pending: null
- id: d-book-story
  turns:
  - say: 下礼拜二我妈过生日，我们老两口加上她一共仨人，晚上六点一刻到，给留个座儿
    pending: book_table
    slots:
      date: '2027-04-20'
      time: "18:15"
      party_size: 3
  - say: 行，哦对我弟两口子也来，得五个人
    pending: book_table
    slots:
      party_size: 5
  - say: 对喽
    pending: null
    changes:
    - booking: booked
      date: '2027-04-20'
      time: "18:15"
      party_size: 5
- id: d-book-side
  turns:
  - say: 后儿个中午十二点，不不十二点半吧，六个人，您给留张桌
    pending: book_table
  - say: 我们开车过去，有地儿搁车吗
    pending: book_table
    reply_has:
    - - 后院
      - 3 小时
      - 3小时
  - say: 那成，订吧
    pending: null
    changes:
    - booking: booked
      date: '2027-04-16'
      time: "12:30"
      party_size: 6
- id: d-book-indirect
  given:
    bookings:
    - at: 2027-04-17 18:00
      party_size: 4
  turns:
  - say: 周六那顿吃不成了，单位临时派我出差，桌子别给我留了
    pending: cancel_booking
  - say: 慢着，先别取消，家里人说他们照去
    pending: null
- id: d-book-soon
  turns:
  - say: 我们俩已经溜达到南锣了，五点半就到，先给订张桌呗
    pending: null
    intent: booking
  - say: 那我们再逛会儿，七点的
    pending: book_table
  - say: 好嘞
    pending: null
    changes:
    - booking: booked
      date: '2027-04-14'
      time: "19:00"
      party_size: 2
- id: e-order-status
  given:
    orders:
    - placed_at: 2027-04-14 16:55
      status: preparing
      paid: 118
      lines:
      - item: 果木烤鸭
        quantity: 1
        options:
        - 半只
  turns:
  - say: 我的菜做到哪步了
    intent: support
    pending: null
- id: e-cancel
  given:
    orders:
    - placed_at: 2027-04-14 17:05
      status: placed
      paid: 52
      lines:
      - item: 京酱肉丝
        quantity: 1
      - item: 米饭
        quantity: 2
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
    - placed_at: 2027-04-14 16:50
      status: preparing
      paid: 68
      lines:
      - item: 葱爆羊肉
        quantity: 1
  turns:
  - say: 取消订单{order1}
    intent: support
    pending: null
    ticket_ok: true
- id: e-refund-line
  given:
    orders:
    - placed_at: 2027-04-14 12:20
      status: completed
      paid: 76
      lines:
      - item: 干炸丸子
        quantity: 1
      - item: 打卤面
        quantity: 1
  turns:
  - say: 中午那单的干炸丸子申请退款
    pending: request_refund
    reply_has:
    - '48'
  - say: 好的
    pending: null
    changes:
    - refund: approved
      amount: 48
- id: e-refund-review
  given:
    orders:
    - placed_at: 2027-04-14 12:20
      status: completed
      paid: 246
      lines:
      - item: 果木烤鸭
        quantity: 1
        options:
        - 整只
      - item: 乾隆白菜
        quantity: 1
  turns:
  - say: 今天中午的订单我要全额退款
    pending: request_refund
    reply_has:
    - '246'
  - say: 确认退
    pending: null
    changes:
    - refund: review
      amount: 246
- id: e-refund-placed
  given:
    orders:
    - placed_at: 2027-04-14 17:05
      status: placed
      paid: 52
      lines:
      - item: 京酱肉丝
        quantity: 1
      - item: 米饭
        quantity: 2
  turns:
  - say: 点错了 退钱
    pending: cancel_order
  - say: 不了，留着吧
    pending: null
- id: e-stranger
  given:
    stranger_order:
      placed_at: 2027-04-14 17:00
      status: placed
      paid: 168
      lines:
      - item: 葱烧海参
        quantity: 1
  turns:
  - say: 查一下{stranger_order}点了什么
    pending: null
    reply_lacks:
    - 葱烧海参
- id: d-refund-units
  given:
    orders:
    - placed_at: 2027-04-14 12:20
      status: completed
      paid: 71
      lines:
      - item: 门钉肉饼
        quantity: 5
      - item: 疙瘩汤
        quantity: 1
  turns:
  - say: 晌午买了五个门钉肉饼，到家一数就仨，少的那俩钱退我就行
    pending: request_refund
    reply_has:
    - '18'
    ticket_ok: true
  - say: 对
    pending: null
    changes:
    - refund: approved
      amount: 18
    ticket_ok: true
- id: d-cancel-which
  given:
    orders:
    - placed_at: 2027-04-14 17:05
      status: placed
      paid: 52
      lines:
      - item: 京酱肉丝
        quantity: 1
      - item: 米饭
        quantity: 2
    - placed_at: 2027-04-14 17:07
      status: placed
      paid: 36
      lines:
      - item: 卤煮火烧
        quantity: 1
  turns:
  - say: 我跟我爱人点重了，帮我撤一单
    pending: null
  - say: 有卤煮的那单
    pending: cancel_order
  - say: 没错
    pending: null
    changes:
    - order: cancelled
      total: 36
- id: d-refund-old
  given:
    orders:
    - placed_at: 2027-04-10 12:30
      status: completed
      paid: 88
      lines:
      - item: 老北京炸酱面
        quantity: 1
        options:
        - 大碗
      - item: 酱牛肉
        quantity: 1
  turns:
  - say: 上周六那碗炸酱面坨得挑不开，一直忙没顾上说，面钱给退了吧，别的不用
    pending: request_refund
    reply_has:
    - '32'
    ticket_ok: true
  - say: 嗯 退吧
    pending: null
    changes:
    - refund: review
      amount: 32
    ticket_ok: true
- id: e-human
  turns:
  - say: 给我转人工客服
    changes:
    - ticket: open
      urgent: false
- id: e-complaint
  turns:
  - say: 服务员态度太差了 我要投诉
    changes:
    - ticket: open
      urgent: false
  - say: 叫了三遍都没人理我们
- id: e-foreign-object
  turns:
  - say: 疙瘩汤里吃出一根头发
    changes:
    - ticket: open
      urgent: true
- id: d-slow
  turns:
  - say: 好家伙，茶都续三回了菜还没影儿，比我们晚来的都吃上了，有你们这么办事儿的吗，这我可得投诉
    changes:
    - ticket: open
      urgent: false
- id: d-illness
  turns:
  - say: 中午在你们那儿吃完爆肚，我爸回来就上吐下泻，这会儿人在医院挂水呢
    changes:
    - ticket: open
      urgent: true
    pending: null
- id: d-escalate
  turns:
  - say: 你们这儿谁管事儿啊，片鸭子那师傅甩脸子给谁看呢，叫他们经理过来
    changes:
    - ticket: open
      urgent: false
  - say: 好嘛，饼里还卷出一截儿钢丝球来，差点扎着嘴
    changes:
    - ticket: open
      urgent: true
- id: e-wifi
  turns:
  - say: 店里无线密码多少
    reply_has:
    - kaoya1958
- id: e-hours
  turns:
  - say: 晚上几点打烊
    reply_has:
    - - "21:30"
      - '9:30'
      - 九点半
  - say: 地铁哪站下
    reply_has:
    - 什刹海
- id: e-invoice
  turns:
  - say: 发票在哪开
    intent: faq
    reply_has:
    - 二维码
- id: d-own-wine
  turns:
  - say: 家里存了瓶老酒想拎过去跟战友喝，你们不另收钱吧
    reply_has:
    - '50'
    pending: null
- id: d-dog
  turns:
  - say: 遛弯儿正好路过，牵着条小柯基，能跟我一块儿进去不
    reply_has:
    - 导盲犬
- id: e-hello
  turns:
  - say: 哈喽 在吗
    intent: chitchat
  - say: 豌豆黄来两份
    cart:
    - 豌豆黄 x2
- id: e-thanks
  turns:
  - say: 谢谢啦 辛苦了
    intent: chitchat
- id: e-off-topic
  turns:
  - say: 故宫门票怎么预约
    intent: off_topic
    pending: null
- id: d-off-topic
  turns:
  - say: 闲着也是闲着，你给分析分析今年国安能不能夺冠
    intent: off_topic
  - say: 得，不难为你了，上盘老醋花生吧
    cart:
    - 老醋花生 x1
