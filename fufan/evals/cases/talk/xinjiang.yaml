# Model-written and model-labelled.
restaurant: xinjiang
now: 2027-04-14T17:00:00+08:00
cases:
  - id: e-faq-37
    turns:
      - {say: 你们是清真的吗, intent: faq, reply_has: [清真]}
  - id: e-faq-38
    turns:
      - {say: 表演几点开始, reply_has: ["19:30"]}
  - id: e-chat-39
    turns:
      - {say: 你好呀, intent: chitchat}
  - id: e-chat-40
    turns:
      - {say: 明天会下雨吗, intent: off_topic}
  - id: d-faq-72
    turns:
      - {say: 我带的客户是回族，你家他能吃不, reply_has: [清真]}
  - id: d-faq-73
    turns:
      - {say: 回去得报销，票咋弄, reply_has: [二维码]}
  - id: d-faq-74
    turns:
      - {say: 加完班过去挺晚了，你们几点打烊, reply_has: [["22:30", "10:30"]]}
  - id: d-faq-75
    turns:
      - {say: 导航给我绕晕了，你们门牌号到底多少, reply_has: ["66"]}
  - id: d-faq-76
    turns:
      - {say: 开车去的话停那儿要钱不, reply_has: [免费]}
  - id: d-chat-77
    turns:
      - {say: 亚克西，你这小助手还挺机灵, intent: chitchat}
  - id: d-chat-78
    turns:
      - {say: 等菜无聊，帮我写个请假条呗, intent: off_topic}
  - id: d-chat-80
    turns:
      - {say: 谢啦古丽，回头见, intent: chitchat}
