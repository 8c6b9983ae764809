name: 老槐树烩面胡辣汤
assistant: 小槐
language: zh
currency: CNY
timezone: Asia/Shanghai
stores:
  - id: jinshui
    name: 金水店
    address: 郑州市金水区槐荫路 26 号
    phone: "0371-55501260"
    hours: ["06:30-21:30"]
    sold_out: [红焖羊排]
    tables:
      - {name: A1, seats: 2}
      - {name: B1, seats: 4}
      - {name: B2, seats: 4}
      - {name: C1, seats: 6}
      - {name: 嵩山厅, seats: 12, kind: room, min_party: 6, min_spend: 400}
option_groups:
  - {name: 碗型, pick: one, default: 小碗, options: [{name: 小碗}, {name: 大碗, price: 3}]}
  - {name: 辣度, pick: one, default: 不辣, options: [{name: 不辣}, {name: 微辣, aliases: [少辣]}, {name: 中辣}, {name: 特辣}]}
  - {name: 加料, pick: any, options: [{name: 加肉, price: 8}, {name: 加面, price: 2}, {name: 煎蛋, price: 2, aliases: [荷包蛋]}, {name: 豆腐皮, price: 2}]}
  - {name: 口味, pick: one, options: [{name: 咸}, {name: 甜}]}
  - {name: 底, pick: one, options: [{name: 配米}, {name: 配馍}]}
  - {name: 份量, pick: one, default: 小份, options: [{name: 小份}, {name: 大份, price: 18}]}
  - {name: 温度, pick: one, default: 常温, options: [{name: 常温}, {name: 冰, aliases: [冰镇]}]}
coupons:
  - {id: laoxiang, name: 老乡券, kind: amount, value: 8, min_spend: 50}
policies:
  booking: {minutes: 90, days_ahead: 14, min_notice_minutes: 30}
  refund: {auto_limit: 40, within_hours: 24}
faq:
  - {ask: [可以停车吗], answer: 后院可停车，免费 90 分钟。}
  - {ask: [WiFi 密码是多少], answer: WiFi 密码 huimian66。}
