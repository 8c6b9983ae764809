name: 马头墙徽菜馆
assistant: 小徽
language: zh
currency: CNY
timezone: Asia/Shanghai
stores:
  - id: tunxi
    name: 屯溪店
    address: 屯溪区延安路 126 号
    phone: "0559-5550126"
    hours: ["11:00-21:30"]
    sold_out: [黄山双石]
    tables:
      - {name: A1, seats: 2}
      - {name: A2, seats: 2}
      - {name: B1, seats: 4}
      - {name: B2, seats: 4}
      - {name: C1, seats: 6}
      - {name: C2, seats: 8}
      - {name: 西递, seats: 10, kind: room, min_party: 5, min_spend: 600}
      - {name: 宏村, seats: 16, kind: room, min_party: 10, min_spend: 1200}
    faq:
      - ask: [WiFi 密码是多少, 有无线网吗]
        answer: WiFi 名称 Matouqiang，密码 huicai126。
      - ask: [可以停车吗, 停车怎么收费]
        answer: 店后院有停车场，用餐免费停 3 小时。
option_groups:
  - {name: 辣度, pick: one, default: 微辣, options: [{name: 微辣}, {name: 中辣}, {name: 重辣, aliases: [特辣]}]}
  - {name: 份量, pick: one, default: 小份, options: [{name: 小份}, {name: 大份, price: 30}]}
  - {name: 温度, pick: one, options: [{name: 冰}, {name: 常温}, {name: 热}]}
  - {name: 馅料, pick: one, options: [{name: 香椿}, {name: 南瓜}, {name: 萝卜丝}]}
  - {name: 加料, pick: any, options: [{name: 卤蛋, price: 2}, {name: 豆饼, price: 3}, {name: 牛杂, price: 8}]}
coupons:
  - {id: welcome, name: 迎客券, kind: amount, value: 25, min_spend: 150}
  - {id: member, name: 会员九折券, kind: percent, value: 10, max_discount: 40}
  - {id: fish, name: 鳜鱼券, kind: amount, value: 18, items: [红烧臭鳜鱼], stacks_with: [member]}
  - {id: sweet, name: 甜品券, kind: item, items: [赤豆酒酿, 徽墨酥], min_spend: 80, stacks_with: [welcome]}
policies:
  booking: {minutes: 120, days_ahead: 21, min_notice_minutes: 45}
  refund: {auto_limit: 60, within_hours: 24}
faq:
  - {ask: [可以开发票吗], answer: 可以，扫小票上的二维码开电子发票，30 天内有效。}
  - {ask: [可以自带酒水吗], answer: 可以自带，每桌收 20 元服务费。}
  - {ask: [有宝宝椅吗], answer: 有 6 把宝宝椅，免费使用。}
  - {ask: [可以带宠物吗], answer: 宠物只能在天井外摆区，不能进大厅。}
  - {ask: [打包盒收费吗], answer: 打包盒每个 2 元。}
