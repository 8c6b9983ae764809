# Model-written and model-labelled.
restaurant: dongbei
now: 2027-09-09T18:10:00+08:00
cases:
  - id: parking-indirect
    turns:
      - {say: 开车去的话车搁哪儿啊, reply_has: [后院]}
      - {say: 你家具体在哪旮沓, reply_has: ['117']}
  - id: leftovers
    turns:
      - {say: 菜码太大造不完 能兜着走不, reply_has: ['1.5']}
      - {say: 单位报销 发票能整不, reply_has: [吧台]}
      - {say: 讲究 谢了老妹儿, intent: chitchat}
  - id: football
    turns:
      - {say: 晚上有球 你家能看不, reply_has: [投影]}
      - {say: 那你说今晚国足能赢不, intent: [off_topic, chitchat]}
      - {say: 你们开到几点, reply_has: [["23:30", "11:30", 11点半]]}
  - id: smoke-and-liquor
    turns:
      - {say: 烟瘾犯了 屋里能来一根不, reply_has: [吸烟区]}
      - {say: 自己拎瓶白的过去行不, reply_has: [白酒]}
  - id: small-talk
    turns:
      - {say: 翠花 嘎哈呢, intent: chitchat}
      - {say: 你是真人还是机器人啊, pending: null}
      - {say: 哈哈哈你可真逗, intent: chitchat}
  - id: off-topic-then-order
    turns:
      - {say: 帮我查查明天去哈尔滨的高铁, intent: off_topic}
      - {say: 那给我来盘哈尔滨红肠总行吧, cart: [哈尔滨红肠 x1]}
  - id: order-and-book
    turns:
      - {say: 现在先来个地三鲜 另外订个明晚六点的桌 四个人, cart: [地三鲜 x1], pending: book_table}
      - {say: 对 订上, pending: null, changes: [{booking: booked, date: '2027-09-10', time: "18:00", party_size: 4}]}
      - {say: 地三鲜下单吧, pending: place_order}
      - {say: 好, pending: null, changes: [{order: placed, total: 24.0}]}
  - id: complain-and-order
    turns:
      - {say: 桌子油乎乎的也没人擦 我得投诉一下 再给我加五个牛肉串, changes: [{ticket: open, urgent: false}], cart: [牛肉串 x5]}
      - {say: 网密码多少, reply_has: [erjiu2345]}
  - id: wifi-and-skewers
    turns:
      - {say: 手机没流量了你家网咋连 顺道来四个生蚝, cart: [烤生蚝 x4], reply_has: [erjiu2345]}
      - {say: 没别的了 结账, pending: place_order}
      - {say: 行行行, pending: null, changes: [{order: placed, total: 32.0}]}
