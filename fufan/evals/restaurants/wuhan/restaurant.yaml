name: 江城里过早馆
assistant: 小江
language: zh
currency: CNY
timezone: Asia/Shanghai
stores:
  - id: liangdao
    name: 粮道街店
    address: 武汉市武昌区粮道街 216 号
    phone: "027-55501600"
    hours: ["06:30-21:30"]
    sold_out: [鸡冠饺]
    tables:
      - {name: A1, seats: 2}
      - {name: B1, seats: 4}
      - {name: B2, seats: 4}
      - {name: C1, seats: 6}
      - {name: 晴川, seats: 12, kind: room, min_party: 6, min_spend: 500}
option_groups:
  - {name: 碗型, pick: one, default: 小碗, options: [{name: 小碗}, {name: 大碗, price: 2}]}
  - {name: 辣度, pick: one, default: 微辣, options: [{name: 微辣}, {name: 中辣}, {name: 特辣, aliases: [重辣]}]}
  - {name: 粉面, pick: one, options: [{name: 宽粉}, {name: 细粉}, {name: 碱面}]}
  - name: 加料
    pick: any
    options:
      - {name: 虎皮蛋, price: 2.5}
      - {name: 煎蛋, price: 2.5, aliases: [荷包蛋]}
      - {name: 卤干子, price: 2, aliases: [干子]}
      - {name: 海带, price: 2}
      - {name: 牛筋, price: 8}
  - {name: 冷热, pick: one, default: 热, options: [{name: 热}, {name: 冰}]}
  - {name: 甜度, pick: one, default: 正常糖, options: [{name: 正常糖}, {name: 少糖}, {name: 无糖}]}
  - {name: 汤量, pick: one, default: 小罐, options: [{name: 小罐}, {name: 大罐, price: 25}]}
  - {name: 份量, pick: one, default: 小份, options: [{name: 小份}, {name: 大份, price: 30}]}
coupons:
  - {id: jiefang, name: 街坊券, kind: amount, value: 10, min_spend: 60}
policies:
  booking: {minutes: 90, days_ahead: 14, min_notice_minutes: 30}
  refund: {auto_limit: 40, within_hours: 24}
faq:
  - {ask: [可以停车吗, 停车怎么收费], answer: 门口不能停车，可停胭脂路停车场，每小时 6 元。}
  - {ask: [WiFi 密码是多少], answer: WiFi 名称 Jiangcheng，密码 guozao027。}
  - {ask: [可以开发票吗], answer: 可以，扫小票二维码开电子发票。}
