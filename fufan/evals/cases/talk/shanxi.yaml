# Model-written and model-labelled.
restaurant: shanxi
now: 2027-04-14T12:10:00+08:00
cases:
  - id: e-allergen
    turns:
      - {say: 麻酱苦菜有哪些过敏原, cart: [], pending: null, changes: [], reply_has: [芝麻, 花生]}
  - id: e-wifi
    turns:
      - {say: 无线密码多少, cart: [], pending: null, changes: [], reply_has: [mian2468]}
  - id: e-hours
    turns:
      - {say: 晚上几点关门, cart: [], pending: null, changes: [], reply_has: [["21:30", "9点半", 九点半]]}
  - id: e-box
    turns:
      - {say: 打包盒要钱吗, cart: [], pending: null, changes: [], reply_has: ["1.5"]}
  - id: e-hello
    turns:
      - {say: 你好呀, cart: [], pending: null, changes: [], intent: chitchat}
      - {say: 你们店在哪, cart: [], pending: null, changes: [], reply_has: ["126"]}
  - id: e-weather
    turns:
      - {say: 明天太原下雨吗, cart: [], pending: null, changes: [], intent: off_topic}
  - id: d-hidden-meat
    turns:
      - {say: 那个焖面看名字是豆角的，里头不会还有肉吧, cart: [], pending: null, changes: [], reply_has: [猪肉]}
  - id: d-invoice
    turns:
      - {say: 出差回去要报销，票咋弄, cart: [], pending: null, changes: [], reply_has: [二维码]}
  - id: d-baby-dog
    turns:
      - {say: 家里小的才一岁坐不稳，店里有他能坐的椅子不, cart: [], pending: null, changes: [], reply_has: [宝宝椅]}
      - {say: 还牵了条泰迪，能一块儿进去吧, cart: [], pending: null, changes: [], reply_has: [[导盲犬, 不能]]}
  - id: d-homework
    turns:
      - {say: 等面的时候闲着，你替我写个工作周报呗, cart: [], pending: null, changes: [], intent: off_topic}
      - {say: 哈哈逗你玩的，辛苦啦, cart: [], pending: null, changes: [], intent: chitchat}
  - id: d-homesick
    turns:
      - {say: 在外地待了三年，还是咱老家的面吃着舒坦，谢谢你们啊, cart: [], pending: null, changes: [], intent: chitchat}
