name: 槐荫楼烤鸭
assistant: 小槐
language: zh
currency: CNY
timezone: Asia/Shanghai
stores:
  - id: gulou
    name: 鼓楼店
    address: 东城区鼓楼东大街 216 号
    phone: "010-55500216"
    hours: ["10:30-21:30"]
    sold_out: [九转大肠]
    tables:
      - {name: A1, seats: 2}
      - {name: A2, seats: 2}
      - {name: B1, seats: 4}
      - {name: B2, seats: 4}
      - {name: C1, seats: 6}
      - {name: C2, seats: 8}
      - {name: 什刹海, seats: 10, kind: room, min_party: 5, min_spend: 800}
      - {name: 景山, seats: 16, kind: room, min_party: 10, min_spend: 1600}
    faq:
      - {ask: [WiFi 密码是多少, 有无线网吗], answer: WiFi 名称 Huaiyinlou，密码 kaoya1958。}
      - {ask: [可以停车吗, 停车怎么收费], answer: 后院有 12 个车位，用餐免费停 3 小时。}
      - {ask: [坐地铁怎么走], answer: 8 号线什刹海站 A2 口出，步行 400 米。}
option_groups:
  - name: 烤鸭份量
    pick: one
    options: [{name: 半只, aliases: [半套]}, {name: 整只, price: 100, aliases: [整套]}]
  - name: 鸭架做法
    pick: one
    default: 熬汤
    options: [{name: 熬汤, aliases: [做汤]}, {name: 椒盐, price: 15}, {name: 带走}]
  - name: 辣度
    pick: one
    default: 中辣
    options: [{name: 微辣, aliases: [少辣]}, {name: 中辣}, {name: 特辣}]
  - name: 碗型
    pick: one
    default: 小碗
    options: [{name: 小碗}, {name: 大碗, price: 6}]
  - name: 过水
    pick: one
    default: 锅挑
    options: [{name: 锅挑}, {name: 过凉水, aliases: [过水]}]
  - name: 卤煮加料
    pick: any
    options: [{name: 加肠, price: 12}, {name: 加肺头, price: 8}, {name: 加豆腐, price: 3}]
  - name: 温度
    pick: one
    options: [{name: 冰, aliases: [冰镇]}, {name: 常温}]
coupons:
  - {id: jiefang, name: 街坊券, kind: amount, value: 30, min_spend: 200}
  - {id: birthday, name: 生日券, kind: percent, value: 15, max_discount: 60}
  - {id: duck, name: 烤鸭券, kind: amount, value: 20, items: [果木烤鸭], stacks_with: [jiefang]}
  - {id: snack, name: 点心兑换券, kind: item, items: [驴打滚, 豌豆黄, 艾窝窝], min_spend: 50}
policies:
  booking: {minutes: 120, days_ahead: 21, min_notice_minutes: 60}
  refund: {auto_limit: 80, within_hours: 24}
faq:
  - {ask: [可以开发票吗, 怎么开发票], answer: 结账后 30 天内扫小票二维码可开电子发票。}
  - {ask: [可以带宠物吗], answer: 宠物不能进店，导盲犬除外。}
  - {ask: [有儿童座椅吗], answer: 有免费的宝宝椅和儿童餐具。}
  - {ask: [可以自带酒水吗], answer: 可以自带酒水，每桌收 50 元杯具费。}
  - {ask: [烤鸭要等多久], answer: 烤鸭现烤现片，约需 45 分钟。}
