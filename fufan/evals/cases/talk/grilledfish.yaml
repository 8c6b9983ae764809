# Model-written and model-labelled.
restaurant: grilledfish
now: 2027-06-03T18:10:00+08:00
cases:
  - id: e-faq-01
    turns:
      - {say: 停车怎么收费, cart: [], pending: null, reply_has: ["4"], intent: faq}
  - id: e-faq-02
    turns:
      - {say: 你们店地址在哪, cart: [], pending: null, reply_has: ["519"], intent: faq}
  - id: d-faq-01
    turns:
      - {say: 不开车，坐二号线过去从哪个口出来最近, cart: [], pending: null, reply_has: [F], intent: faq}
  - id: d-faq-02
    turns:
      - {say: 店里信号就一格，蹭下你们的网, cart: [], pending: null, reply_has: [kaoyu777], intent: faq}
      - {say: 手机也快没电了，哪儿能借个充电的, cart: [], pending: null, reply_has: [前台], intent: faq}
  - id: d-faq-03
    turns:
      - {say: 今天闺蜜是寿星，店里有没有啥表示, cart: [], pending: null, reply_has: [长寿面], intent: faq}
  - id: d-faq-04
    known_failure: turn 1, intent
    turns:
      - {say: 你们的鱼是论斤称还是论条，一条大概多大个, cart: [], pending: null, reply_has: ["2.5"], intent: faq}
  - id: e-chat-01
    turns:
      - {say: 谢谢啦, cart: [], pending: null, intent: chitchat}
  - id: e-chat-02
    turns:
      - {say: 帮我算道数学题, cart: [], pending: null, intent: off_topic}
  - id: d-chat-01
    turns:
      - {say: 哈喽小炭，这个点还在上班呢，辛苦辛苦, cart: [], pending: null, intent: chitchat}
  - id: d-chat-02
    turns:
      - {say: 我家鱼缸里的金鱼老翻肚皮是咋回事, cart: [], pending: null, intent: off_topic}
  - id: d-chat-03
    turns:
      - {say: 股票又绿了一天，你说明天我该不该割肉, cart: [], pending: null, intent: off_topic}
      - {say: 行吧不难为你了，回见, cart: [], pending: null, intent: chitchat}
