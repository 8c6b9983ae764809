# Model-written and model-labelled.
restaurant: guangxi
now: 2027-03-12T18:10:00+08:00
cases:
  - id: e-keep-01
    turns:
      - {say: 螺蛳粉臭不臭啊}
  - id: e-keep-02
    turns:
      - {say: 北海海鲜粉多少钱, reply_has: ["24"]}
  - id: d-keep-01
    turns:
      - {say: 我外婆以前在柳州摆摊，一天能卖三百碗原味螺蛳粉}
  - id: d-keep-02
    turns:
      - {say: 干捞跟带汤的到底差在哪，先别给我点，我就问问}
  - id: d-keep-04
    turns:
      - {say: 我老公吃虾会起疹子，芋头糕他碰得不, reply_has: [虾]}
  - id: d-keep-05
    turns:
      - {say: 下个月打算去阳朔和北海玩，想想就开心}
  - id: d-keep-07
    turns:
      - {say: 昨晚在家自己煮老友粉，酸笋放多了被室友骂惨}
  - id: d-keep-09
    turns:
      - {say: 一个人吃大煲的鸭脚煲会不会太夸张}
  - id: d-keep-10
    turns:
      - {say: 槐花粉这名字听着像主食，它其实是甜的对吧}
  - id: e-other-01
    turns:
      - {say: 几点关门, reply_has: [["23:00", "11点", "11 点"]]}
  - id: d-other-02
    turns:
      - {say: 开四个轮子过来的，车往哪放, reply_has: [南国街]}
  - id: d-other-04
    turns:
      - {say: 这顿公司报销，票咋弄, reply_has: [二维码]}
  - id: d-other-05
    turns:
      - {say: 顺手帮我把明天的英语作文写了呗, intent: off_topic}
