# Model-written and model-labelled.
restaurant: sushi
now: 2027-04-14T17:40:00+08:00
cases:
  - id: e-faq-01
    turns:
      - {say: wifi密码多少, reply_has: [sushi2580]}
  - id: e-faq-02
    turns:
      - {say: 怎么开发票, reply_has: [公众号]}
  - id: d-faq-01
    turns:
      - {say: 家里有瓶獭祭想拎过去喝，你们另外收钱不, reply_has: ["50"]}
  - id: d-faq-03
    turns:
      - {say: 今天得加班，你们晚上开到啥时候, reply_has: [["22", "10点"]]}
  - id: d-faq-04
    turns:
      - {say: 在商场里转晕了，你们到底在几楼, reply_has: [["4 层", "4层", "4楼", 四楼]]}
  - id: e-chat-01
    turns:
      - {say: 你好呀, intent: chitchat}
      - {say: 谢谢, intent: chitchat}
  - id: e-chat-02
    turns:
      - {say: 明天天气怎么样, intent: off_topic}
  - id: d-chat-01
    turns:
      - {say: 小汐你天天守着这么多寿司不馋吗哈哈, intent: chitchat}
  - id: d-chat-03
    turns:
      - {say: 今天吃得太满足了，鹅肝寿司绝绝子，替我谢谢师傅, intent: chitchat}
