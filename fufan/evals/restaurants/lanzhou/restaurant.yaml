name: 金城渡面馆
assistant: 尕马
language: zh
currency: CNY
timezone: Asia/Shanghai
stores:
  - id: xiguan
    name: 西关店
    address: 临夏路 137 号
    phone: "0931-8550166"
    hours: ["10:00-22:00"]
    sold_out: [甜醅子]
    tables:
      - {name: T1, seats: 2}
      - {name: T2, seats: 2}
      - {name: T3, seats: 4}
      - {name: T4, seats: 4}
      - {name: T5, seats: 6}
      - {name: 白塔, seats: 12, kind: room, min_party: 6, min_spend: 600}
option_groups:
  - {name: 碗型, pick: one, default: 小碗, options: [{name: 小碗}, {name: 大碗, price: 3}]}
  - {name: 面型, pick: one, options: [{name: 毛细}, {name: 二细}, {name: 三细}, {name: 韭叶}, {name: 大宽}, {name: 荞麦棱}]}
  - {name: 加料, pick: any, options: [{name: 卤蛋, price: 2}, {name: 牛肉片, price: 9, aliases: [加肉]}, {name: 泡菜, price: 3}]}
  - {name: 份量, pick: one, default: 半斤, options: [{name: 半斤}, {name: 一斤, price: 70}]}
  - {name: 温度, pick: one, default: 常温, options: [{name: 常温}, {name: 冰}, {name: 热}]}
coupons:
  - {id: street, name: 街坊券, kind: amount, value: 8, min_spend: 50}
  - {id: grill, name: 烧烤八折券, kind: percent, value: 20, categories: [烧烤], max_discount: 25, stacks_with: [drink]}
  - {id: drink, name: 饮品兑换券, kind: item, items: [杏皮水, 三炮台], min_spend: 30}
  - {id: lamb, name: 手抓券, kind: amount, value: 18, items: [手抓羊肉]}
  - {id: night, name: 夜宵券, kind: amount, value: 12, min_spend: 40, hours: ["20:00-22:00"]}
policies:
  booking: {minutes: 90, days_ahead: 14, min_notice_minutes: 30}
  refund: {auto_limit: 40, within_hours: 12}
faq:
  - {ask: [是清真的吗], answer: 本店是清真餐厅，牛羊肉来自甘南。}
  - {ask: [可以喝酒吗, 可以自带酒水吗], answer: 本店禁酒，也请勿自带。}
  - {ask: [有无线网吗, WiFi 密码], answer: WiFi 名称 Jincheng，密码 lamian1915。}
  - {ask: [可以停车吗], answer: 请停对面金河大厦，每小时 4 元。}
  - {ask: [可以开发票吗], answer: 可以，15 天内凭小票到收银台开具。}
  - {ask: [有充电宝吗], answer: 收银台旁有共享充电宝，前 20 分钟免费。}
  - {ask: [洗手间在哪], answer: 洗手间在二楼楼梯口。}
