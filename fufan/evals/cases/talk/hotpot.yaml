# Model-written and model-labelled.
restaurant: hotpot
now: 2027-04-14T17:20:00+08:00
cases:
  - id: own-bottle
    turns:
      - {say: 屋头有瓶好酒想提过来喝 得不得收钱, reply_has: ['20']}
      - {say: 吃完要回公司报账 票咋个整, reply_has: [二维码]}
      - {say: 晓得了 谢了哈, intent: chitchat}
  - id: old-oil
    turns:
      - {say: 说实话 你们锅底是不是回收的老油哦, reply_has: [一次性]}
      - {say: 那就放心了 来个牛油的 特辣, cart: [牛油锅底 x1 +特辣]}
  - id: baby-and-dog
    turns:
      - {say: 娃儿才一岁 坐不稳大板凳 有他坐的没, reply_has: [宝宝椅]}
      - {say: 我家狗子能一起来不🐶, reply_has: [坝坝]}
  - id: where-and-when
    turns:
      - {say: 你们店在哪个卡卡角角 导航搜啥地址, reply_has: ['66']}
      - {say: 晚上几点打烊, reply_has: [['23', '11']]}
  - id: homework-off-topic
    turns:
      - {say: 幺妹儿 在不在, intent: chitchat}
      - {say: 帮我写个年终总结 八百字, intent: off_topic}
      - {say: 那明天股票涨不涨, intent: off_topic}
  - id: order-and-wifi
    known_failure: turn 2, intent
    turns:
      - {say: 来两份苕粉 另外无线密码好多, cart: [手工苕粉 x2], reply_has: [popo6688]}
      - {say: 连上了 你还多能干的, intent: chitchat}
  - id: book-and-park
    turns:
      - {say: 明晚六点四个人订个位，开车来有地方停没, pending: book_table, reply_has: [北城]}
      - {say: 好 订起, pending: null, changes: [{booking: booked, date: '2027-04-15', time: "18:00", party_size: 4}]}
  - id: praise-not-complaint
    known_failure: turn 2, cart unchanged
    turns:
      - {say: 上次的毛肚好吃得我想投诉你们 害我胖了三斤哈哈哈}
      - {say: 今天还要它 鲜的那种 一份, cart: [鲜毛肚 x1]}
  - id: coupon-order-invoice
    given: {coupons: [{coupon: vip, expires: 2027-12-31}]}
    turns:
      - {say: 耗儿鱼来一份，看哈我有啥券，还有能不能开发票, cart: [耗儿鱼 x1], total: 32.4, reply_has: [会员折扣券, 二维码]}
      - {say: 那就结账, pending: place_order}
      - {say: 下嘛, pending: null, changes: [{order: placed, total: 32.4}]}
