# Model-written and model-labelled.
restaurant: shandong
now: 2027-03-05T17:30:00+08:00
cases:
  - id: e-menu-09
    turns:
      - {say: 海参价格, reply_has: ["168"]}
      - {say: 大虾呢, reply_has: ["88"]}
  - id: e-menu-11
    turns:
      - {say: 酥锅过敏原, reply_has: [鱼]}
      - {say: 价钱, reply_has: ["32"]}
  - id: e-menu-16
    turns:
      - {say: 双人套餐内容, reply_has: [鲅鱼水饺, 辣炒蛤蜊]}
      - {say: 几块钱, reply_has: ["88"]}
  - id: e-faq-01
    turns:
      - {say: wifi, reply_has: [jiaozi666]}
      - {say: 停车, reply_has: [后院]}
  - id: e-faq-02
    turns:
      - {say: 发票, reply_has: [前台]}
      - {say: 谢了, intent: chitchat}
  - id: e-faq-03
    turns:
      - {say: 地址, reply_has: [泉柳街]}
      - {say: 电话, reply_has: ["5550126"]}
  - id: e-faq-04
    turns:
      - {say: 营业时间, reply_has: ["10:30"]}
      - {say: 几点关, reply_has: [["22:00", "10点"]]}
  - id: e-faq-05
    turns:
      - {say: 停车费, reply_has: [免费]}
      - {say: 开票, reply_has: [前台]}
  - id: e-faq-07
    turns:
      - {say: 位置在哪, reply_has: [泉柳街]}
      - {say: 几点开门, reply_has: [["10:30", "10点半"]]}
  - id: e-chat-02
    turns:
      - {say: 你好, intent: chitchat}
      - {say: 拜拜, intent: chitchat}
  - id: e-chat-04
    turns:
      - {say: 股票行情, intent: off_topic}
      - {say: 写首诗, intent: [off_topic, chitchat]}
  - id: e-chat-05
    turns:
      - {say: 哈哈, intent: chitchat}
      - {say: 好的, pending: null}
