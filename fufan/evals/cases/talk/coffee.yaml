# Model-written and model-labelled.
restaurant: coffee
now: 2027-04-14T14:10:00+08:00
cases:
  - id: e-20
    turns:
      - {say: 巴斯克怎么卖, reply_has: ["26"]}
  - id: e-21
    turns:
      - {say: 藜麦南瓜碗热量高吗, reply_has: ["330"]}
  - id: e-22
    turns:
      - {say: 推荐几款甜品看看}
  - id: e-23
    turns:
      - {say: 自己带杯子能便宜吗, intent: faq, reply_has: ["5"]}
  - id: e-24
    turns:
      - {say: 今天几点关门, reply_has: [["21:00", "9点", "9 点"]]}
  - id: e-25
    turns:
      - {say: 谢谢啦 辛苦了, intent: chitchat}
  - id: d-50
    turns:
      - {say: 我家猫叫摩卡，狗叫布朗尼，每次看你们菜单都像在点名}
  - id: d-51
    turns:
      - {say: 澳白跟卡布奇诺比哪个奶味更重一点}
  - id: d-53
    turns:
      - {say: 医生让我少喝咖啡，以前一天三杯冰美式，现在想想都后怕}
  - id: d-54
    turns:
      - {say: 怀孕五个月了，提拉米苏里面是不是含咖啡, reply_has: [咖啡]}
  - id: d-56
    turns:
      - {say: 去年在云南庄园里喝过一次日晒手冲，那风景绝了}
  - id: d-57
    turns:
      - {say: 我一吃芒果就起疹子，点单时哪些得避开}
  - id: d-59
    turns:
      - {say: 想给领导带杯喝的，送拿铁还是送手冲显得比较得体}
  - id: d-63
    turns:
      - {say: 遛狗正好路过，柯基能跟我一块进去不, reply_has: [露台]}
  - id: d-64
    turns:
      - {say: 顺手帮我写个本周工作周报呗, intent: off_topic}
