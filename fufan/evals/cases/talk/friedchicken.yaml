# Model-written and model-labelled.
restaurant: friedchicken
now: 2027-04-14T18:10:00+08:00
cases:
  - id: e-mention-01
    turns:
      - {say: 全家桶里都有啥, reply_has: [脆皮全鸡]}
  - id: e-mention-02
    turns:
      - {say: 藤椒鸡腿堡很辣么}
  - id: e-mention-03
    turns:
      - {say: 烤鸭堡一个几块, reply_has: ["19"]}
  - id: d-mention-05
    turns:
      - {say: 在沈阳上学那四年，我基本天天晚上一个鸡架一瓶汽水}
  - id: d-mention-07
    turns:
      - {say: 五岁小孩的话，鸡米花跟鸡块哪样好嚼一些，我先了解下}
  - id: d-mention-11
    turns:
      - {say: 你们老板是北京人吗，又是烤鸭堡又是老北京鸡肉卷的}
  - id: d-mention-13
    turns:
      - {say: 鸡排和薯条是一锅油炸出来的吗}
  - id: e-other-01
    turns:
      - {say: 能送外卖不, reply_has: ["3"]}
  - id: e-other-03
    turns:
      - {say: 谢谢虎子 拜拜, intent: chitchat}
  - id: d-other-07
    turns:
      - {say: 手机就剩百分之二的电了，店里有充电宝借没, reply_has: [收银台]}
  - id: d-other-09
    turns:
      - {say: 边等边问一句，你会做高数题不，帮我求个极限, intent: [off_topic, chitchat]}
