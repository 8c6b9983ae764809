name: 老门东鸭香记
assistant: 小鸭
language: zh
currency: CNY
timezone: Asia/Shanghai
stores:
  - id: mendong
    name: 老门东店
    address: 秦淮区箍桶巷 66 号
    phone: "025-55550166"
    hours: ["06:30-21:30"]
    sold_out: [蟹黄汤包]
    tables:
      - {name: A1, seats: 2}
      - {name: B1, seats: 4}
      - {name: B2, seats: 4}
      - {name: C1, seats: 8}
option_groups:
  - {name: 碗型, pick: one, default: 小碗, options: [{name: 小碗}, {name: 大碗, price: 4}]}
  - {name: 辣度, pick: one, default: 不辣, options: [{name: 不辣}, {name: 微辣, aliases: [少辣]}, {name: 中辣}, {name: 重辣, aliases: [特辣]}]}
  - {name: 加料, pick: any, options: [{name: 鸭肠, price: 4}, {name: 鸭肝, price: 3}, {name: 鸭胗, price: 5}, {name: 锅巴, price: 3}, {name: 粉丝, price: 2}]}
  - {name: 面型, pick: one, default: 细面, options: [{name: 细面}, {name: 宽面}]}
  - {name: 浇头, pick: any, options: [{name: 煎蛋, price: 3, aliases: [荷包蛋]}, {name: 油渣, price: 3}, {name: 香肠, price: 5}]}
  - {name: 部位, pick: one, default: 前脯, options: [{name: 前脯}, {name: 后腿, price: 3}]}
  - {name: 口味, pick: one, options: [{name: 甜, aliases: [甜口]}, {name: 咸, aliases: [咸口]}]}
  - {name: 温度, pick: one, options: [{name: 冰}, {name: 常温}, {name: 热}]}
  - {name: 糖度, pick: one, default: 正常糖, options: [{name: 正常糖}, {name: 少糖}, {name: 无糖}]}
coupons:
  - {id: jiefang, name: 街坊券, kind: amount, value: 8, min_spend: 50}
policies:
  booking: {minutes: 60, days_ahead: 7, min_notice_minutes: 30}
  refund: {auto_limit: 40, within_hours: 24}
faq:
  - {ask: [WiFi 密码是多少, 有无线网吗], answer: WiFi 名称 Yaxiang，密码 yaya2580。}
  - {ask: [可以停车吗, 停车场在哪], answer: 可停老门东地下停车场，每小时 12 元。}
  - {ask: [可以开发票吗], answer: 扫小票上的二维码可开电子发票。}
