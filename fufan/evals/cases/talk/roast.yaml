# Model-written and model-labelled.
restaurant: roast
now: 2027-05-13T12:10:00+08:00
cases:
  - id: e-faq-01
    turns:
      - {say: 几点关门, reply_has: [["21:30", "9点半"]]}
  - id: e-faq-02
    turns:
      - {say: 打包盒要钱吗, reply_has: ["1"]}
  - id: d-faq-01
    known_failure: turn 1, reply
    turns:
      - {say: 想食啱啱出炉嘅烧鹅，下昼几点嚟最好, reply_has: ["16:30"]}
  - id: d-faq-02
    turns:
      - {say: 这顿要拿回公司报销的，票怎么弄, reply_has: [二维码]}
  - id: d-faq-03
    turns:
      - {say: 遛狗路过，能牵着它一起进去吃不, reply_has: [等位区]}
  - id: d-faq-04
    turns:
      - {say: 老城区不好泊车吧，我开车过去放哪儿, reply_has: [宝荣大厦]}
      - {say: 贵不贵啊停车, reply_has: ["12"]}
  - id: e-chat-01
    turns:
      - {say: 早晨, intent: chitchat}
  - id: e-chat-02
    turns:
      - {say: 帮我写个请假条, intent: off_topic}
  - id: d-chat-01
    turns:
      - {say: 唔该晒荣仔，你真系醒目, intent: chitchat}
      - {say: 得闲再嚟，拜拜, intent: chitchat}
  - id: d-chat-02
    known_failure: turn 1, intent
    turns:
      - {say: 等饭等得无聊，你说恒指下午是涨还是跌, intent: off_topic}
