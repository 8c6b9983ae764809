# Model-written and model-labelled.
restaurant: dimsum
now: 2027-09-09T10:00:00+08:00   # a Thursday
cases:
  - id: faq-wheelchair
    turns:
      - {say: "我爸坐轮椅的，进得去吗", intent: faq, reply_has: [东门]}
  - id: faq-corkage
    turns:
      - {say: "自己带支红酒过来要不要另外收钱", reply_has: ["35"]}
  - id: chitchat-morning
    turns:
      - {say: "早晨！", intent: chitchat}
      - {say: "多谢晒🙏", intent: chitchat}
  - id: off-topic-stocks
    turns:
      - {say: "今天恒生指数是涨还是跌", intent: off_topic}
  - id: multi-order-and-parking
    turns:
      - {say: "来一笼虾饺，顺便问下车停哪里", cart: [水晶虾饺皇 x1], reply_has: [榕荫停车场]}
  - id: multi-order-and-booking
    turns:
      - {say: "现在先要一份糯米鸡，另外帮我订明晚七点四个人的位", cart: [荷叶糯米鸡 x1], pending: book_table, slots: {date: 2027-09-10, time: "19:00", party_size: 4}}
