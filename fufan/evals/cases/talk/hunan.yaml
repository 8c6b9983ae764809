# Model-written and model-labelled.
restaurant: hunan
now: 2027-04-14T17:40:00+08:00  # a Wednesday
cases:
  - id: faq-indirect-wifi
    turns:
      - {say: "你们店里信号一格都没有 有网能蹭不", reply_has: ["lajiao520"]}
      - {say: "这顿要回公司报销 票能开吧", reply_has: ["30"]}
  - id: faq-own-liquor
    turns:
      - {say: "家里存了瓶茅台想拎过来喝 不会不让吧", reply_has: ["20"]}
      - {say: "我家毛孩子金毛能跟着来不", reply_has: ["露台"]}
  - id: faq-hours-address
    turns:
      - {say: "你们晚上搞到几点收工", reply_has: [["22:00", "10点", "10 点"]]}
      - {say: "导航输哪里", reply_has: ["桐梓坡路"]}
  - id: small-talk-then-order
    turns:
      - {say: "哈喽 在不在呀", intent: "chitchat"}
      - {say: "今天这雨下得人都要发霉了", intent: ["chitchat", "off_topic"]}
      - {say: "来碗甜酒冲蛋暖暖", cart: ["甜酒冲蛋 x1"]}
  - id: off-topic-homework
    turns:
      - {say: "等菜无聊 帮我写个周报呗", intent: "off_topic"}
      - {say: "那你说明天A股是涨是跌", intent: "off_topic"}
  - id: order-and-faq
    turns:
      - {say: "蒸蛋来一份 另外我娃才一岁 有他坐的椅子没", cart: ["肉末蒸蛋 x1"], reply_has: ["宝宝椅"]}
      - {say: "吃不完带走的话盒子要钱吗", reply_has: ["1.5"]}
  - id: order-and-book
    turns:
      - {say: "现在先来份臭豆腐 顺便把明晚七点四个人的位子订了", cart: ["长沙臭豆腐 x1"], pending: book_table, slots: {date: 2027-04-15, time: "19:00", party_size: 4}}
      - {say: "订位没问题 确认", pending: null, changes: [{booking: booked, date: 2027-04-15, time: "19:00", party_size: 4}]}
  - id: praise-is-no-complaint
    given: {orders: [{placed_at: 2027-04-14 12:10, status: completed, paid: 89, lines: [{item: 小炒黄牛肉, quantity: 1}, {item: 手撕包菜, quantity: 1}, {item: 米饭, quantity: 3}]}]}
    turns:
      - {say: "中午那个黄牛肉好吃到犯规 想挑毛病都挑不出来", pending: null}
      - {say: "没别的事 就是来夸一句 谢啦", intent: "chitchat"}
  - id: three-things
    turns:
      - {say: "wifi密码多少 车能停几个小时 再给我拿两瓶啤酒", cart: ["雪花啤酒 x2"], reply_has: ["lajiao520", "3"]}
      - {say: "多谢哒 辛苦辛苦", intent: "chitchat"}
