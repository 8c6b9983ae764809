# Model-written and model-labelled.
restaurant: shaanxi
now: 2027-04-14T17:10:00+08:00
cases:
  - id: e-allergen-question
    turns:
      - {say: 麻酱凉皮有哪些过敏原, reply_has: [芝麻, 花生]}
  - id: e-parking
    turns:
      - {say: 你们那好停车不, intent: faq, reply_has: [B3]}
      - {say: 晚上开到几点, reply_has: [["22:00", "22点", "22 点", "10点"]]}
  - id: e-invoice
    turns:
      - {say: 发票在哪开呀, intent: faq, reply_has: [公众号]}
  - id: e-halal
    turns:
      - {say: 请问你家是清真的吗, reply_has: [不是清真]}
      - {say: 店在哪儿, reply_has: [长安中路]}
  - id: d-metro-baby
    turns:
      - {say: 我们住钟楼这边没开车，想坐地铁过去，哪站下哪个口出, intent: faq, reply_has: [小寨站, D]}
      - {say: 还抱着个一岁的，店里有他能坐的那种椅子没, reply_has: [宝宝椅]}
  - id: d-dog
    turns:
      - {say: 遛弯正好路过，牵着我家柯基呢，它很乖不叫唤，能跟我一块进去不, intent: faq, reply_has: [导盲犬]}
  - id: e-greeting
    turns:
      - {say: 哈喽 在不, intent: chitchat}
      - {say: 没事啦谢谢你, intent: chitchat}
  - id: e-weather
    turns:
      - {say: 明天西安会下雨吗, intent: off_topic}
  - id: d-homework
    turns:
      - {say: 等人等得无聊，娃有篇写城墙的作文还没动笔，你顺手给编个四百字呗, intent: off_topic, pending: null}
      - {say: 哈哈逗你玩呢，辛苦啦, intent: chitchat}
