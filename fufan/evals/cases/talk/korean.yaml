# Model-written and model-labelled.
restaurant: korean
now: 2027-10-21T18:10:00+08:00
cases:
  - id: parking-and-fee
    turns:
      - {say: 停车免费吗, intent: faq, reply_has: [B3]}
      - {say: 炭火要另外收钱吗, reply_has: ["12"]}
  - id: greeting-birthday
    turns:
      - {say: 哈喽, intent: chitchat}
      - {say: 过生日有啥活动不, reply_has: [海带汤]}
      - {say: 好滴 谢谢, intent: chitchat}
  - id: stock-tip
    turns:
      - {say: 明天股票会涨吗, intent: off_topic}
  - id: opening-hours
    turns:
      - {say: 营业到几点, reply_has: [["23:00", "11:00", "11点"]]}
  - id: hard-homework
    turns:
      - {say: 你们韩料店的肯定懂韩语吧，帮我把给爱豆写的信翻译一下呗, intent: off_topic}
      - {say: 行吧 说正事 上回吃完忘了要票 财务催我报销 还能补开不, reply_has: ["30"], ticket_ok: true}
