# Model-written and model-labelled.
restaurant: chaoshan
now: 2027-04-14T18:00:00+08:00
cases:
  - id: e-19
    turns:
      - {say: 蚝烙多少钱, reply_has: ["38"]}
  - id: e-20
    turns:
      - {say: 红桃粿里面有花生吗, reply_has: [花生]}
  - id: e-22
    turns:
      - {say: wifi密码多少, intent: faq, reply_has: [hanjiang36]}
  - id: e-25
    turns:
      - {say: 谢谢啦, intent: chitchat}
  - id: d-51
    turns:
      - {say: 小时候在汕头，我阿嬷过年都要做几十个红桃粿}
  - id: d-52
    turns:
      - {say: 第一次吃潮汕菜，粿汁跟粿条汤到底有啥区别}
  - id: d-54
    turns:
      - {say: 孕妇是不是最好别碰生腌虾啊}
  - id: d-56
    turns:
      - {say: 隔壁桌那盘卤水拼盘看着好大一份}
  - id: d-59
    turns:
      - {say: 啤酒先不点，等我哥到了问过他再说}
  - id: d-60
    turns:
      - {say: 你们的牛肉丸是店里自己打的还是外面进的货}
  - id: d-63
    turns:
      - {say: 帮我查查明天去潮州的高铁还有没有票, intent: off_topic}
