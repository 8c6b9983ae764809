# Model-written and model-labelled.
restaurant: qinghai
now: 2027-09-08T17:40:00+08:00      # a Wednesday; Mid-Autumn is 15 September
cases:
  - id: e-faq-01
    turns:
      - {say: wifi密码, intent: faq, reply_has: [xining0971]}
      - {say: 谢啦, intent: chitchat}
  - id: e-faq-02
    turns:
      - {say: 你们晚上开到几点, intent: faq, reply_has: [["22:00", 10点, 十点]], pending: null}
      - {say: 开车过去有地方停没, reply_has: [后院]}
  - id: e-faq-03
    turns:
      - {say: 在吗, intent: chitchat}
      - {say: 行李箱能先放你们店里吗, intent: faq, reply_has: [前台]}
  - id: e-faq-04
    turns:
      - {say: 明天青海湖天气怎么样, intent: off_topic, pending: null}
  - id: e-faq-05
    turns:
      - {say: 请问是清真餐厅不, intent: faq, reply_has: [清真]}
      - {say: 厕所在哪, reply_has: [二楼]}
  - id: d-faq-01
    turns:
      - {say: 出差来的，回去财务那关不好过，票能开不？还有我车停外头了，你们这儿停车收不收钱, intent: faq, reply_has: [电子发票, 后院]}
  - id: d-faq-02
    turns:
      - {say: 朋友从互助捎了两瓶青稞酒，寻思晚上拎过来就着手抓喝点，你们让带不, intent: faq, cart: [], reply_has: [[谢绝, 不能, 不可以, 不允许]]}
  - id: d-faq-03
    turns:
      - {say: 哎呀今天这顿吃得攒劲得很，把你们麻烦了啊, intent: chitchat}
      - {say: 顺手帮我瞅瞅后天去敦煌的火车票还剩几张, intent: off_topic, pending: null}
