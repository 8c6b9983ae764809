# Model-written and model-labelled.
restaurant: hainan
now: 2027-04-14T16:40:00+08:00
cases:
  - id: e-faq-01
    turns:
      - {say: wifi密码多少, cart: [], pending: null, reply_has: [coco2018], intent: faq}
  - id: e-faq-02
    turns:
      - {say: 几点关门, cart: [], pending: null, reply_has: ["22:00"], intent: faq}
  - id: d-faq-01
    known_failure: turn 1, reply
    turns:
      - {say: 头一回吃，鸡倒进去以后得等多长时间才能动筷子, cart: [], pending: null, reply_has: ["6"], intent: faq}
      - {say: 那桌上这堆料咋配着蘸, cart: [], pending: null, reply_has: [沙姜], intent: faq}
  - id: d-faq-02
    turns:
      - {say: 财务催我交票，上礼拜吃的还能补开不, cart: [], pending: null, reply_has: ["30"], intent: faq}
  - id: d-faq-03
    turns:
      - {say: 遛狗正好路过，牵着柯基能进去吃吗, cart: [], pending: null, reply_has: [露台], intent: faq}
  - id: d-faq-04
    turns:
      - {say: 你们是不是坐下就按人头收茶水钱啊, cart: [], pending: null, reply_has: ["5"], intent: faq}
      - {say: 进商场了找不着你们，在几层, cart: [], pending: null, reply_has: ["4"], intent: faq}
  - id: e-chat-01
    turns:
      - {say: 你好呀, cart: [], pending: null, intent: chitchat}
  - id: e-chat-02
    turns:
      - {say: 明天会下雨吗, cart: [], pending: null, intent: off_topic}
  - id: d-chat-01
    turns:
      - {say: 喝口汤感觉人又回到三亚了，谢谢你们哈, cart: [], pending: null, intent: chitchat}
  - id: d-chat-02
    turns:
      - {say: 等菜好无聊，你帮我把这周的周报写了呗, cart: [], pending: null, intent: off_topic}
      - {say: 哈哈逗你的，拜拜, cart: [], pending: null, intent: chitchat}
  - id: d-chat-03
    turns:
      - {say: 五一想去文昌看火箭，机票现在买贵不贵, cart: [], pending: null, intent: off_topic}
