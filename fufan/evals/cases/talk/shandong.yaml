# Model-written and model-labelled.
restaurant: shandong
now: 2027-03-05T18:10:00+08:00
cases:
  - id: e-keep-01
    turns:
      - {say: 葱烧海参多少钱, reply_has: ["168"]}
  - id: e-keep-02
    turns:
      - {say: 博山酥锅里面有什么, reply_has: [藕]}
  - id: e-other-01
    turns:
      - {say: 你们那好停车吗, intent: faq, reply_has: ["3"]}
  - id: d-keep-01
    turns:
      - {say: 我姥姥是烟台的，小时候过年她包的鲅鱼水饺一个有巴掌大}
  - id: d-keep-02
    turns:
      - {say: 头一回请山东的老丈人吃饭，糖醋鲤鱼和九转大肠哪个更拿得出手}
  - id: d-keep-05
    turns:
      - {say: 下礼拜要去德州和临沂出差，又得好几天吃不上你家饭了}
  - id: d-keep-07
    turns:
      - {say: 昨天在别家点了三份黄焖鸡，咸得我喝了一宿水}
  - id: d-keep-08
    turns:
      - {say: 海参先别给我加，等领导到了看他意思再说}
  - id: d-keep-10
    turns:
      - {say: 墨鱼水饺那个皮黑乎乎的，是拿啥染的}
  - id: d-other-05
    turns:
      - {say: 这顿回去得找财务报销，票能给开不, intent: faq, reply_has: [发票]}
  - id: d-other-06
    turns:
      - {say: 等菜怪无聊的，帮我写一段年终述职的开头, intent: off_topic}
