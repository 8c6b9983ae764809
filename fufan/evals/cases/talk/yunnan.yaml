# Model-written and model-labelled.
restaurant: yunnan
now: 2027-04-14T12:30:00+08:00
cases:
  - id: wifi-thanks
    turns:
      - {say: wifi多少, reply_has: [mixian2027]}
      - {say: 谢啦, intent: chitchat}
  - id: hello-hours
    turns:
      - {say: 在吗, intent: chitchat}
      - {say: 你们晚上几点关门, reply_has: [["21:30", "9:30", 九点半]]}
      - {say: 地址发我下, reply_has: ["126"]}
  - id: off-topic-homework
    turns:
      - {say: 帮我写个请假条, intent: off_topic}
  - id: baby-chair
    turns:
      - {say: 请问有宝宝椅吗, intent: faq, reply_has: [宝宝椅]}
  - id: hard-indirect-dog
    turns:
      - {say: 我家柯基自己在家就拆沙发，牵着它过来不会被拦在门外吧, reply_has: [露台]}
