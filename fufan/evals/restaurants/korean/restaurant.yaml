name: 炭石家韩式烤肉
assistant: 小炭
language: zh
currency: CNY
timezone: Asia/Shanghai
stores:
  - id: chengyang
    name: 城阳店
    address: 正阳路 217 号三层
    phone: "0532-5550177"
    hours: ["11:00-14:30", "17:00-23:00"]
    sold_out: [酱蟹]
    tables:
      - {name: T1, seats: 2}
      - {name: T2, seats: 4}
      - {name: T3, seats: 4}
      - {name: T4, seats: 6}
      - {name: T5, seats: 8}
      - {name: 济州, seats: 8, kind: room, min_party: 5, min_spend: 680}
      - {name: 汉江, seats: 16, kind: room, min_party: 9, min_spend: 1200}
option_groups:
  - {name: 份量, pick: one, default: 标准份, options: [{name: 标准份}, {name: 大份, price: 25}]}
  - {name: 辣度, pick: one, default: 中辣, options: [{name: 微辣}, {name: 中辣}, {name: 特辣}]}
  - {name: 加料, pick: any, options: [{name: 芝士, price: 6}, {name: 拉面, price: 5}, {name: 午餐肉, price: 8}]}
  - {name: 口味, pick: one, options: [{name: 甜辣}, {name: 蜂蜜芥末}, {name: 酱油蒜香}]}
coupons:
  - {id: full, name: 满减券, kind: amount, value: 30, min_spend: 200, stacks_with: [soup]}
  - {id: birthday, name: 生日券, kind: percent, value: 20, max_discount: 60}
  - {id: meat, name: 烤肉券, kind: amount, value: 15, categories: [烤肉]}
  - {id: soup, name: 大酱汤兑换券, kind: item, items: [大酱汤], min_spend: 100}
  - {id: lunch, name: 午市券, kind: percent, value: 15, hours: ["11:00-14:00"]}
policies:
  booking: {minutes: 120, days_ahead: 21, min_notice_minutes: 60}
  refund: {auto_limit: 80, within_hours: 48}
faq:
  - {ask: [WiFi 密码是多少], answer: WiFi 名称 Tanshi，密码 kaorou666。}
  - {ask: [有停车位吗, 停车收费吗], answer: 商场 B3 可停车，用餐免费 3 小时。}
  - {ask: [有人帮忙烤吗], answer: 服务员全程免费代烤。}
  - {ask: [小菜可以续吗], answer: 6 种小菜都可以免费续。}
  - {ask: [有炭火费吗, 有餐位费吗], answer: 每桌收炭火费 12 元，到店另付，不收餐位费。}
  - {ask: [可以开发票吗], answer: 可以，用餐后 30 天内扫小票二维码开电子发票。}
  - {ask: [过生日有什么活动], answer: 生日当天到店送海带汤一碗。}
