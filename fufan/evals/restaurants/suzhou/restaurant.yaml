name: 枕河楼苏式面馆
assistant: 小枕
language: zh
currency: CNY
timezone: Asia/Shanghai
stores:
  - id: pingjiang
    name: 平江店
    address: 姑苏区听橹巷 26 号
    phone: "0512-55501260"
    hours: ["06:30-21:00"]
    sold_out: [三虾面]
    tables:
      - {name: A1, seats: 2}
      - {name: B1, seats: 4}
      - {name: B2, seats: 4}
      - {name: C1, seats: 6}
      - {name: 沧浪, seats: 12, kind: room, min_party: 6, min_spend: 800}
option_groups:
  - {name: 汤底, pick: one, default: 红汤, options: [{name: 红汤}, {name: 白汤}]}
  - {name: 面量, pick: one, default: 二两, options: [{name: 二两}, {name: 三两, price: 2}, {name: 四两, price: 4}]}
  - {name: 软硬, pick: one, default: 适中, options: [{name: 适中}, {name: 硬面, aliases: [偏硬]}, {name: 烂面, aliases: [软面]}]}
  - {name: 吃法, pick: any, options: [{name: 宽汤}, {name: 紧汤}, {name: 过桥}, {name: 重青}]}
  - {name: 加浇, pick: any, options: [{name: 荷包蛋, price: 3, aliases: [煎蛋]}, {name: 素鸡, price: 4}, {name: 雪菜, price: 2}, {name: 青菜, price: 3}, {name: 大排, price: 12}]}
  - {name: 份量, pick: one, default: 例份, options: [{name: 例份}, {name: 大份, price: 30}]}
  - {name: 辣度, pick: one, default: 微辣, options: [{name: 微辣}, {name: 中辣}, {name: 重辣}]}
  - {name: 做法, pick: one, options: [{name: 清蒸}, {name: 红烧}]}
  - {name: 温度, pick: one, options: [{name: 热}, {name: 冰}, {name: 常温}]}
coupons:
  - {id: neighbour, name: 街坊券, kind: amount, value: 8, min_spend: 50}
  - {id: feast, name: 家宴券, kind: percent, value: 10, max_discount: 40, min_spend: 200}
policies:
  booking: {minutes: 90, days_ahead: 14, min_notice_minutes: 30}
  refund: {auto_limit: 50, within_hours: 24}
faq:
  - {ask: [可以停车吗, 车停哪里], answer: 巷内不能停车，请停仓街停车场，每小时 6 元。}
  - {ask: [有评弹吗, 评弹几点开始], answer: "每晚 18:30 二楼有评弹，免费听。"}
  - {ask: [可以开发票吗], answer: 扫小票上的二维码可开电子发票。}
