# Model-written and model-labelled.
restaurant: milktea
now: 2027-08-03T15:00:00+08:00   # a Tuesday
cases:
  - id: faq-cup-volume
    turns:
      - {say: "你们大杯是多少ml的", reply_has: ["650"]}
  - id: faq-creamer
    turns:
      - {say: "奶茶里放的不会是奶精吧", reply_has: [鲜牛乳]}
  - id: chitchat-hello
    turns:
      - {say: "哈喽哈喽在吗", intent: chitchat}
  - id: off-topic-homework
    turns:
      - {say: "帮我写一篇800字的暑期实践报告", intent: off_topic}
  - id: multi-order-and-wifi
    turns:
      - {say: "冰美式一杯 对了wifi密码多少", cart: [美式咖啡 x1 +冰], reply_has: [duoduo217]}
  - id: multi-order-coupons-socket
    given: {coupons: [{coupon: welcome, expires: 2027-12-31}]}
    turns:
      - {say: "来份甘梅薯条，我还有啥券，店里有插座没", cart: [薯条 x1 +甘梅], reply_has: [见面礼券, 靠窗]}
