name: 坡坡上老火锅
assistant: 幺妹
language: zh
currency: CNY
timezone: Asia/Shanghai
stores:
  - id: guanyinqiao
    name: 观音桥店
    address: 江北区洋河一路 66 号
    phone: "023-67550188"
    hours: ["11:00-23:00"]
    sold_out: [猪脑花]
    tables:
      - {name: A1, seats: 2}
      - {name: B1, seats: 4}
      - {name: B2, seats: 4}
      - {name: C1, seats: 6}
      - {name: C2, seats: 8}
      - {name: 朝天门, seats: 10, kind: room, min_party: 6, min_spend: 600}
      - {name: 洪崖洞, seats: 16, kind: room, min_party: 10, min_spend: 1200}
option_groups:
  - {name: 辣度, pick: one, options: [{name: 微辣}, {name: 中辣}, {name: 特辣}]}
  - {name: 温度, pick: one, default: 常温, options: [{name: 常温}, {name: 冰, aliases: [冰镇]}]}
  - {name: 份量, pick: one, default: 小份, options: [{name: 小份}, {name: 大份, price: 16}]}
  - {name: 加料, pick: any, options: [{name: 煎蛋, price: 3}, {name: 豌杂, price: 5}]}
coupons:
  - {id: full, name: 街坊券, kind: amount, value: 30, min_spend: 150}
  - {id: vip, name: 会员折扣券, kind: percent, value: 10, max_discount: 25}
  - {id: tripe, name: 毛肚券, kind: amount, value: 8, items: [鲜毛肚, 千层毛肚], stacks_with: [full]}
  - {id: sweet, name: 甜品兑换券, kind: item, items: [冰汤圆, 红糖凉糕], min_spend: 50, stacks_with: [vip]}
  - {id: weekend, name: 周末畅饮券, kind: percent, value: 50, categories: [饮品], weekdays: [6, 7]}
policies:
  booking: {minutes: 120, days_ahead: 21, min_notice_minutes: 60}
  refund: {auto_limit: 60, within_hours: 24}
faq:
  - {ask: [可以停车吗, 停车怎么收费], answer: 隔壁北城车库可停，凭小票免 3 小时。}
  - {ask: [WiFi 密码是多少], answer: WiFi 名称 Popo，密码 popo6688。}
  - {ask: [可以开发票吗], answer: 可以，30 天内扫小票二维码开电子发票。}
  - {ask: [可以自带酒水吗], answer: 可以自带酒水，每桌收 20 元服务费。}
  - {ask: [有宝宝椅吗], answer: 有 5 把宝宝椅，免费使用。}
  - {ask: [可以带宠物吗], answer: 宠物只能在门外坝坝区，不能进大厅。}
  - {ask: [锅底是一次性的吗, 用不用老油], answer: 全部是一次性锅底，当面拆袋。}
