name: 湘灶人家
assistant: 灶灶
language: zh
currency: CNY
timezone: Asia/Shanghai
stores:
  - id: yuelu
    name: 岳麓店
    address: 桐梓坡路 216 号
    phone: "0731-85550177"
    hours: ["11:00-22:00"]
    sold_out: [紫苏黄鸭叫]
    tables:
      - {name: A1, seats: 2}
      - {name: A2, seats: 2}
      - {name: B1, seats: 4}
      - {name: B2, seats: 4}
      - {name: C1, seats: 6}
      - {name: C2, seats: 8}
      - {name: 橘洲, seats: 10, kind: room, min_party: 5, min_spend: 500}
      - {name: 洞庭, seats: 16, kind: room, min_party: 11, min_spend: 1200}
option_groups:
  - {name: 辣度, pick: one, default: 中辣, options: [{name: 微辣}, {name: 中辣}, {name: 特辣}]}
  - {name: 份量, pick: one, default: 小份, options: [{name: 小份}, {name: 大份, price: 30}]}
  - {name: 温度, pick: one, options: [{name: 冰}, {name: 热}]}
  - {name: 加料, pick: any, options: [{name: 煎蛋, price: 3}, {name: 火腿肠, price: 4}]}
coupons:
  - {id: welcome, name: 迎新券, kind: amount, value: 15, min_spend: 100}
  - {id: member, name: 会员九折券, kind: percent, value: 10, max_discount: 30}
  - {id: fish, name: 鱼头券, kind: amount, value: 20, items: [剁椒鱼头], stacks_with: [member]}
  - {id: snack, name: 小吃兑换券, kind: item, items: [长沙臭豆腐, 糖油粑粑], min_spend: 50, stacks_with: [welcome]}
  - {id: weekend, name: 周末券, kind: amount, value: 25, min_spend: 80, weekdays: [6, 7]}
policies:
  booking: {minutes: 120, days_ahead: 21, min_notice_minutes: 45}
  refund: {auto_limit: 60, within_hours: 24}
faq:
  - {ask: [可以停车吗, 停车怎么收费], answer: 后院有 18 个车位，用餐免费停 3 小时。}
  - {ask: [WiFi 密码是多少], answer: WiFi 名称 Xiangzao，密码 lajiao520。}
  - {ask: [可以开发票吗], answer: 可以，30 天内扫小票二维码开电子发票。}
  - {ask: [可以自带酒水吗], answer: 可以自带，每桌收 20 元服务费。}
  - {ask: [有儿童座椅吗], answer: 有 5 把宝宝椅，免费使用。}
  - {ask: [可以带宠物吗], answer: 宠物只能待在露台，请牵好绳。}
  - {ask: [打包盒收费吗], answer: 打包盒每个 1.5 元。}
