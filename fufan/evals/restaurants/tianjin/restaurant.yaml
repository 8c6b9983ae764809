name: 海河沿儿煎饼家常菜
assistant: 小津
language: zh
currency: CNY
timezone: Asia/Shanghai
stores:
  - id: nankai
    name: 南开店
    address: 天津市南开区西湖道 126 号
    phone: "022-5550126"
    hours: ["06:30-21:30"]
    sold_out: [罾蹦鲤鱼, 熟梨糕]
    tables:
      - {name: A1, seats: 2}
      - {name: A2, seats: 4}
      - {name: A3, seats: 4}
      - {name: B1, seats: 6}
      - {name: 望海楼, seats: 12, kind: room, min_party: 6, min_spend: 500}
option_groups:
  - {name: 面糊, pick: one, default: 绿豆面, options: [{name: 绿豆面}, {name: 紫米面, price: 1}, {name: 玉米面, price: 1}]}
  - {name: 夹心, pick: one, default: 馃子, options: [{name: 馃子, aliases: [果子]}, {name: 馃篦儿, aliases: [果篦儿, 薄脆]}]}
  - {name: 加料, pick: any, options: [{name: 加蛋, price: 2, aliases: [鸡蛋]}, {name: 火腿肠, price: 3}, {name: 里脊, price: 4}, {name: 生菜, price: 1}]}
  - {name: 辣子, pick: one, default: 不辣, options: [{name: 不辣}, {name: 微辣, aliases: [少辣]}, {name: 重辣, aliases: [多辣]}]}
  - {name: 碗型, pick: one, default: 小碗, options: [{name: 小碗}, {name: 大碗, price: 3}]}
  - {name: 份量, pick: one, default: 小份, options: [{name: 小份}, {name: 大份, price: 15}]}
  - {name: 卤子, pick: one, options: [{name: 三鲜卤, price: 4}, {name: 西红柿卤}, {name: 炸酱}]}
  - {name: 甜度, pick: one, default: 无糖, options: [{name: 无糖}, {name: 加糖}]}
  - {name: 温度, pick: one, options: [{name: 冰镇, aliases: [冰]}, {name: 常温}]}
coupons:
  - {id: jiefang, name: 街坊券, kind: amount, value: 10, min_spend: 60}
  - {id: jianbing, name: 煎饼券, kind: item, items: [煎饼果子]}
policies:
  booking: {minutes: 90, days_ahead: 14, min_notice_minutes: 30}
  refund: {auto_limit: 50, within_hours: 24}
faq:
  - {ask: [可以自带鸡蛋吗], answer: 可以自带鸡蛋，交给 1 号窗口的师傅就行。}
  - {ask: [有地方停车吗], answer: 后院有 8 个免费车位。}
