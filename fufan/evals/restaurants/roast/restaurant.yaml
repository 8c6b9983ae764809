name: 荣记烧腊茶餐厅
assistant: 荣仔
language: zh
currency: CNY
timezone: Asia/Shanghai
stores:
  - id: xiguan
    name: 西关店
    address: 荔湾区宝荣路 128 号
    phone: "020-55501288"
    hours: ["10:00-21:30"]
    sold_out: [红烧乳鸽]
    tables: [{name: A1, seats: 2}, {name: A2, seats: 2}, {name: B1, seats: 4}, {name: B2, seats: 4}, {name: C1, seats: 6}, {name: C2, seats: 8}, {name: 荔枝厅, seats: 14, kind: room, min_party: 6, min_spend: 600}]
    faq:
      - {ask: [WiFi 密码, 有没有无线网], answer: WiFi 是 WingKee，密码 wk668899。}
      - {ask: [哪里停车, 有车位吗], answer: 可停对面宝荣大厦，每小时 12 元。}
option_groups:
  - {name: 规格, pick: one, default: 例牌, options: [{name: 例牌}, {name: 半只, price: 35}, {name: 整只, price: 100, aliases: [全只]}]}
  - {name: 加配, pick: any, options: [{name: 咸蛋, price: 4}, {name: 煎蛋, price: 3}, {name: 加饭, price: 2, aliases: [加底]}]}
  - {name: 冷热, pick: one, options: [{name: 热}, {name: 冻, price: 2, aliases: [冰]}]}
  - {name: 甜度, pick: one, default: 正常甜, options: [{name: 正常甜}, {name: 少甜}, {name: 走甜, aliases: [无糖]}]}
  - {name: 粉面, pick: one, default: 竹升面, options: [{name: 竹升面}, {name: 河粉}, {name: 米粉}]}
coupons:
  - {id: kaifong, name: 街坊券, kind: amount, value: 12, min_spend: 80}
  - {id: vip, name: 会员九折券, kind: percent, value: 10, max_discount: 30}
  - {id: tart, name: 蛋挞券, kind: item, items: [酥皮蛋挞], min_spend: 30, stacks_with: [kaifong]}
  - {id: weekend, name: 周末烧味券, kind: amount, value: 15, categories: [烧味], weekdays: [6, 7]}
policies:
  booking: {minutes: 90, days_ahead: 14, min_notice_minutes: 30}
  refund: {auto_limit: 40, within_hours: 24}
faq:
  - {ask: [可以开发票吗], answer: 可以，扫小票上的二维码开电子发票。}
  - {ask: [有茶位费吗], answer: 茶位费每位 3 元，到店另付。}
  - {ask: [打包盒收费吗], answer: 打包盒每个 1 元。}
  - {ask: [烧鹅几点出炉], answer: 烧鹅每天 10:30 和 16:30 出炉。}
  - {ask: [能带宠物吗], answer: 宠物只能留在门外的等位区。}
