# Model-written and model-labelled.
restaurant: beijing
now: 2027-04-14T17:10:00+08:00
cases:
  - id: e-ingredients
    turns:
      - {say: 豆儿酱是啥做的, reply_has: [猪皮]}
  - id: e-wifi
    turns:
      - {say: 店里无线密码多少, reply_has: [kaoya1958]}
  - id: e-hours
    turns:
      - {say: 晚上几点打烊, reply_has: [["21:30", "9:30", 九点半]]}
      - {say: 地铁哪站下, reply_has: [什刹海]}
  - id: e-invoice
    turns:
      - {say: 发票在哪开, intent: faq, reply_has: [二维码]}
  - id: d-own-wine
    turns:
      - {say: 家里存了瓶老酒想拎过去跟战友喝，你们不另收钱吧, reply_has: ["50"], pending: null}
  - id: d-dog
    turns:
      - {say: 遛弯儿正好路过，牵着条小柯基，能跟我一块儿进去不, reply_has: [导盲犬]}
  - id: e-thanks
    turns:
      - {say: 谢谢啦 辛苦了, intent: chitchat}
  - id: e-off-topic
    turns:
      - {say: 故宫门票怎么预约, intent: off_topic, pending: null}
