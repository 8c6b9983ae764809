# Model-written and model-labelled.
restaurant: breakfast
now: 2027-05-11T07:30:00+08:00
cases:
  - id: e-faq-37
    turns:
      - {say: 早上几点开门, reply_has: [["6:00", "6点", "6 点"]]}
  - id: e-faq-38
    turns:
      - {say: 打包要钱吗, reply_has: [免费]}
  - id: e-chat-39
    turns:
      - {say: 早上好, intent: chitchat}
  - id: e-chat-40
    turns:
      - {say: 今天限号多少, intent: off_topic}
  - id: d-book-51
    turns:
      - {say: "6月7号高考那天早上七点想订三个位", pending: null}
  - id: d-faq-72
    turns:
      - {say: 送完孩子顺路，车在门口搁一会儿行不, reply_has: ["15"]}
  - id: d-faq-73
    turns:
      - {say: 几块钱的早饭也能给开票吗, reply_has: [二维码]}
  - id: d-faq-74
    turns:
      - {say: 睡过头的话，你们最晚卖到啥时候, reply_has: ["14:00"]}
  - id: d-faq-75
    known_failure: turn 1, reply
    turns:
      - {say: 流量用完了，蹭下你家网, reply_has: [baozi123]}
  - id: d-faq-76
    turns:
      - {say: 你家包子该不会是预制的吧, reply_has: [现包]}
  - id: d-chat-77
    turns:
      - {say: 困死了，又是不想上班的一天, intent: [chitchat, off_topic]}
  - id: d-chat-78
    turns:
      - {say: 顺便帮我把这句翻成英文：会议推迟了, intent: off_topic}
  - id: d-chat-79
    turns:
      - {say: 小晨你起得比鸡还早啊，辛苦啦, intent: chitchat}
