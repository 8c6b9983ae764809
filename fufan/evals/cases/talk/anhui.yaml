# Model-written and model-labelled.
restaurant: anhui
now: 2027-04-14T17:00:00+08:00
cases:
  - id: e-price
    turns:
      - {say: 刀板香多少钱, cart: [], pending: null, changes: [], reply_has: ["62"]}
  - id: e-allergen
    turns:
      - {say: 徽墨酥有什么过敏原, cart: [], pending: null, changes: [], reply_has: [花生, 芝麻]}
  - id: d-crab
    turns:
      - {say: 蟹壳黄是不是真有螃蟹啊，什么馅儿的, cart: [], pending: null, changes: [], reply_has: [梅干菜]}
  - id: e-wifi
    turns:
      - {say: wifi密码, cart: [], pending: null, changes: [], reply_has: [huicai126]}
  - id: e-hours
    turns:
      - {say: 你们几点关门, cart: [], pending: null, changes: [], reply_has: ["21:30"]}
  - id: e-address
    turns:
      - {say: 店在哪里呀, cart: [], pending: null, changes: [], reply_has: [延安路]}
  - id: d-byo
    turns:
      - {say: 家里存了两瓶好酒想拎过去喝，你们不会另外收钱吧, cart: [], pending: null, changes: [], reply_has: ["20"]}
  - id: d-dog
    turns:
      - {say: 自驾带着一只柯基，总不能把它锁车里，能一块儿进去不, cart: [], pending: null, changes: [], reply_has: [天井]}
      - {say: 吃不完带走的话盒子算钱么, cart: [], pending: null, changes: [], reply_has: ["2"]}
  - id: d-invoice
    turns:
      - {say: 出公差来的，回去财务要票，你们这儿咋弄, cart: [], pending: null, changes: [], reply_has: [二维码]}
  - id: e-hello
    turns:
      - {say: 你好呀, cart: [], pending: null, changes: [], intent: chitchat}
      - {say: 谢谢, cart: [], pending: null, changes: [], intent: chitchat}
  - id: e-weather
    turns:
      - {say: 明天天气怎么样, cart: [], pending: null, changes: [], intent: off_topic}
  - id: d-cable
    known_failure: turn 1, intent
    turns:
      - {say: 问个题外话，黄山云谷索道早上几点开始排队人少, cart: [], pending: null, changes: [], intent: off_topic}
