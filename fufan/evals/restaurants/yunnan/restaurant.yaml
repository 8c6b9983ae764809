name: 云脚小灶
assistant: 阿朵
language: zh
currency: CNY
timezone: Asia/Shanghai
stores:
  - id: cuihu
    name: 翠湖店
    address: 青云街 126 号一层
    phone: "0871-5550142"
    hours: ["10:00-21:30"]
    sold_out: [干巴菌炒饭]
    tables:
      - {name: A1, seats: 2}
      - {name: A2, seats: 2}
      - {name: B1, seats: 4}
      - {name: B2, seats: 4}
      - {name: C1, seats: 6}
      - {name: 苍山, seats: 12, kind: room, min_party: 6, min_spend: 600}
option_groups:
  - {name: 辣度, pick: one, default: 微辣, options: [{name: 微辣}, {name: 中辣}, {name: 特辣}]}
  - {name: 碗型, pick: one, default: 小碗, options: [{name: 小碗}, {name: 大碗, price: 3}]}
  - {name: 加料, pick: any, options: [{name: 卤蛋, price: 2}, {name: 脆哨, price: 4}, {name: 豌豆尖, price: 3}]}
  - {name: 温度, pick: one, options: [{name: 冰}, {name: 常温}, {name: 热}]}
coupons:
  - {id: welcome, name: 迎新券, kind: amount, value: 15, min_spend: 80}
  - {id: noodle, name: 米线券, kind: amount, value: 4, categories: [米线], stacks_with: [cake]}
  - {id: vip, name: 会员九折券, kind: percent, value: 10, max_discount: 25}
  - {id: cake, name: 鲜花饼兑换券, kind: item, items: [鲜花饼], min_spend: 30}
  - {id: weekend, name: 周末券, kind: amount, value: 20, min_spend: 60, weekdays: [6, 7]}
policies:
  booking: {minutes: 90, days_ahead: 14, min_notice_minutes: 30}
  refund: {auto_limit: 40, within_hours: 24}
faq:
  - {ask: [WiFi 密码是多少, 有无线网吗], answer: WiFi 名称 Yunjiao，密码 mixian2027。}
  - {ask: [可以停车吗, 停车怎么收费], answer: 可停青云街停车场，凭小票免费 90 分钟。}
  - {ask: [可以开发票吗], answer: 扫小票上的二维码可开电子发票。}
  - {ask: [可以带宠物吗], answer: 宠物可以在露台就座，请牵好绳。}
  - {ask: [有宝宝椅吗], answer: 有 5 把宝宝椅，到店告诉服务员即可。}
  - {ask: [米线可以续吗], answer: 堂食可免费续米线 1 次。}
  - {ask: [可以自带酒水吗], answer: 可以，每桌收 30 元服务费。}
