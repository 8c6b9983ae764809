# Model-written and model-labelled.
restaurant: guizhou
now: 2027-04-14T17:40:00+08:00
cases:
  - id: e-allergen
    turns:
      - {say: 豆花面有哪些过敏原, reply_has: [花生, 大豆, 麸质]}
  - id: e-wifi
    turns:
      - {say: wifi密码多少呀, reply_has: [suantang66], intent: faq}
  - id: e-open
    turns:
      - {say: 你们几点关门, reply_has: [["22:00", "10点", "10 点"]]}
      - {say: 地址在哪, reply_has: [翠微巷]}
  - id: e-show
    turns:
      - {say: 晚上有表演吗, reply_has: ["19:30"], intent: faq}
      - {say: 有宝宝椅没, reply_has: [宝宝椅]}
  - id: d-byo
    turns:
      - {say: 老丈人存了瓶茅台非要拎过来喝，你们这边另外收钱不, reply_has: ["20"], intent: faq}
  - id: d-dog
    turns:
      - {say: 家里柯基没人看，牵起一路来吃饭得行不, reply_has: [院坝], intent: faq}
  - id: e-hello
    turns:
      - {say: 哈喽在吗, intent: chitchat}
      - {say: 谢谢你哈, intent: chitchat}
  - id: e-off-topic
    turns:
      - {say: 帮我写个请假条, intent: off_topic}
