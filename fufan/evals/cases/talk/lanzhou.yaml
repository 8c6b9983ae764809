# Model-written and model-labelled.
restaurant: lanzhou
now: 2027-09-09T12:15:00+08:00  # a Thursday
cases:
  - id: halal-question
    turns:
      - {say: "同行有位回族朋友 你家他能吃吧 是清真不", reply_has: ["清真"]}
      - {say: "那我自己带两瓶啤的不碍事吧", reply_has: ["禁酒"]}
  - id: dying-phone
    turns:
      - {say: "手机就剩百分之二的电了 救命 哪能借个宝", reply_has: ["充电宝"]}
      - {say: "流量也没了 无线密码给一个", reply_has: ["lamian1915"]}
  - id: phone-and-closing
    turns:
      - {say: "你们店里座机多少", reply_has: ["8550166"]}
      - {say: "晚上九点半过去不会已经关门了吧", reply_has: [["22:00", "10点", "10 点"]]}
  - id: bot-or-human
    turns:
      - {say: "早啊尕马", intent: "chitchat"}
      - {say: "你说话还怪可爱的嘞", intent: "chitchat"}
      - {say: "拜拜 回头再聊", intent: "chitchat"}
  - id: off-topic-travel
    turns:
      - {say: "兰州到敦煌的火车几点有", intent: "off_topic"}
      - {say: "那帮我把这句翻成英语 我想去莫高窟", intent: "off_topic"}
      - {say: "好吧 那来个夹馍路上吃", cart: ["牛肉夹馍 x1"]}
  - id: order-with-invoice
    turns:
      - {say: "泡馍一碗 顺便问下出差能开票不", cart: ["羊肉泡馍 x1"], reply_has: ["15"]}
      - {say: "好 下单", pending: place_order, total: 32}
      - {say: "好", pending: null, changes: [{order: placed, total: 32}]}
  - id: coupon-and-order
    given: {coupons: [{coupon: drink, expires: 2027-12-31}]}
    turns:
      - {say: "抓饭和杏皮水各来一个 再看看我有没有券 车停哪儿也说下", cart: ["羊肉抓饭 x1", "杏皮水 x1"], coupons: ["drink"], reply_has: ["金河大厦"], total: 34}
      - {say: "谢了兄弟", intent: "chitchat"}
  - id: pocket-typing
    turns:
      - {say: "asdfjk；；", intent: "unclear"}
      - {say: "不好意思 兜里误触了 来瓶冰峰", cart: ["冰峰汽水 x1"]}
  - id: grumble-about-elsewhere
    turns:
      - {say: "昨天在别家吃的牛肉面难吃得要命 还是你们家好", pending: null}
      - {say: "明天中午十二点我带仨同事来 订个桌 wifi也告诉我下", pending: book_table, slots: {date: 2027-09-10, time: "12:00", party_size: 4}, reply_has: ["lamian1915"]}
      - {say: "妥", pending: null, changes: [{booking: booked, date: 2027-09-10, time: "12:00", party_size: 4}]}
