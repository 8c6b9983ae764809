# Model-written and model-labelled.
restaurant: shanghai
now: 2027-04-14T17:10:00+08:00
cases:
  - id: d-faq-parking
    turns:
      - {say: 从松江开车过来，车子有地方摆伐，要钞票伐, intent: faq, reply_has: [B2]}
      - {say: 要是聊得久停过头了，多出来的怎么算, reply_has: ["12"]}
  - id: d-faq-own-wine
    turns:
      - {say: 我爸藏了瓶茅台非要那天拿来开，你们这儿让不让，另外收钱不, intent: faq, reply_has: ["50"]}
  - id: d-faq-dog-and-baby
    turns:
      - {say: 家里的小泰迪没人看，装包里不放出来能跟着进店吗, intent: faq, reply_has: [导盲犬]}
      - {say: 好吧，那一岁多的娃有没有他能坐的椅子, reply_has: [宝宝椅]}
  - id: d-faq-closing
    turns:
      - {say: 今天加班不知道要到啥辰光，你们夜里几点钟打烊, reply_has: [["21:30", "9:30", 九点半]], pending: null}
  - id: d-faq-metro
    turns:
      - {say: 两个老人自己坐地铁过来不会看导航，我该跟他们说哪站下几号口出, intent: faq, reply_has: [上海体育场]}
  - id: d-faq-invoice
    turns:
      - {say: 我们财务死板得很普票不认，你们这边专票开得出来吗, intent: faq, reply_has: [收银台]}
  - id: d-chat-hello
    turns:
      - {say: 侬好呀阿桐，今朝忙伐, intent: chitchat}
      - {say: 没啥事体，就是打声招呼，谢谢侬哦, intent: chitchat}
  - id: d-off-stocks
    turns:
      - {say: 等位无聊问你个事，你说明天大盘是涨是跌，我手里的票要不要割, intent: off_topic}
  - id: d-off-train
    turns:
      - {say: 帮我查查今晚虹桥到杭州东最晚一班高铁是几点，还有没有票, intent: off_topic, pending: null}
  - id: d-chat-bye
    known_failure: turn 1, intent
    turns:
      - {say: 今天就是随便翻翻菜单，改天带家里人来，辛苦你啦小桐, intent: chitchat, pending: null}
