# Model-written and model-labelled.
restaurant: fujian
now: 2027-05-12T17:40:00+08:00
cases:
  - id: e-price
    turns:
      - {say: 佛跳墙多少钱一位, reply_has: ["168"]}
      - {say: 里面都有什么料, reply_has: [鲍鱼, 海参]}
  - id: e-faq-wifi
    turns:
      - {say: wifi密码多少呀, intent: faq, reply_has: [haixian126]}
  - id: e-faq-hours
    turns:
      - {say: 晚上营业到几点, reply_has: [["22:00", "10点", 十点, "22点"]]}
      - {say: 店在什么位置, reply_has: [望潮路]}
  - id: e-faq-invoice
    turns:
      - {say: 吃完可以开发票不, intent: faq, reply_has: [二维码]}
      - {say: 有小孩坐的椅子吗, reply_has: [宝宝椅]}
  - id: d-faq-own-catch
    known_failure: turn 1, reply
    turns:
      - {say: 我爸今天在平潭钓了两条鲈鱼还活蹦乱跳的，拎过去你们给做不，咋收钱, intent: faq, reply_has: ["18"]}
      - {say: 他还想揣瓶自己藏的茅台过去喝，这个另外算钱吗, reply_has: ["40"]}
  - id: e-hello
    turns:
      - {say: 哈喽 在吗, intent: chitchat}
      - {say: 没事 就打个招呼 谢谢啦, intent: chitchat}
  - id: e-off-topic
    turns:
      - {say: 明天厦门会下雨吗, intent: off_topic}
  - id: e-bot
    turns:
      - {say: 你是真人还是机器人呀, intent: [chitchat, faq]}
      - {say: 好吧 拜拜, intent: chitchat}
