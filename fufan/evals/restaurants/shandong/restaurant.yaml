name: 老泉城饺子鲁菜馆
assistant: 小泉
language: zh
currency: CNY
timezone: Asia/Shanghai
stores:
  - id: lixia
    name: 历下店
    address: 济南市历下区泉柳街 26 号
    phone: "0531-5550126"
    hours: ["10:30-22:00"]
    sold_out: [海肠捞饭]
    tables:
      - {name: A1, seats: 2}
      - {name: B1, seats: 4}
      - {name: B2, seats: 4}
      - {name: C1, seats: 6}
      - {name: C2, seats: 8}
      - {name: 趵突厅, seats: 12, kind: room, min_party: 6, min_spend: 600}
option_groups:
  - {name: 份量, pick: one, default: 小份, options: [{name: 小份}, {name: 大份, price: 12}]}
  - {name: 做法, pick: one, default: 水煮, options: [{name: 水煮}, {name: 油煎, price: 3, aliases: [煎的]}, {name: 酸汤, price: 2}]}
  - {name: 辣度, pick: one, default: 中辣, options: [{name: 微辣}, {name: 中辣}, {name: 特辣, aliases: [重辣]}]}
  - {name: 面型, pick: one, options: [{name: 宽面}, {name: 细面}]}
  - {name: 加料, pick: any, options: [{name: 卤蛋, price: 2}, {name: 豆皮, price: 3}, {name: 海带, price: 2}, {name: 丸子, price: 4}]}
  - {name: 锅边, pick: any, options: [{name: 饼子, price: 6}, {name: 宽粉, price: 5}]}
  - {name: 温度, pick: one, default: 常温, options: [{name: 常温}, {name: 冰, aliases: [冰镇]}]}
  - {name: 杯型, pick: one, options: [{name: 小杯}, {name: 大杯, price: 6}]}
coupons:
  - {id: laoxiang, name: 老乡券, kind: amount, value: 15, min_spend: 100}
policies:
  booking: {minutes: 120, days_ahead: 14, min_notice_minutes: 30}
  refund: {auto_limit: 60, within_hours: 24}
faq:
  - {ask: [可以停车吗, 停车收费吗], answer: 后院可停车，用餐免费 3 小时。}
  - {ask: [WiFi 密码是多少], answer: WiFi 密码 jiaozi666。}
  - {ask: [可以开发票吗], answer: 可以，到前台扫码开电子发票。}
