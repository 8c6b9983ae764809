name: 阿嫲巷糖水铺
assistant: 糖糖
language: zh
currency: CNY
timezone: Asia/Shanghai
stores:
  - id: xiguan
    name: 西关店
    address: 荔湾区榕荫街 17 号
    phone: "020-55501717"
    hours: ["12:00-23:30"]
    sold_out: [榴莲千层]
    tables:
      - {name: A1, seats: 2}
      - {name: A2, seats: 2}
      - {name: B1, seats: 4}
      - {name: C1, seats: 8}
option_groups:
  - {name: 冷热, pick: one, options: [{name: 冷, aliases: [冻, 冰]}, {name: 热}]}
  - {name: 碗型, pick: one, default: 小碗, options: [{name: 小碗}, {name: 大碗, price: 4}]}
  - {name: 甜度, pick: one, default: 正常糖, options: [{name: 正常糖}, {name: 少糖, aliases: [少甜]}, {name: 无糖, aliases: [走糖]}]}
  - {name: 小料, pick: any, options: [{name: 芋圆, price: 3}, {name: 脆波波, price: 2}, {name: 椰果, price: 2}, {name: 麻薯, price: 4}, {name: 莲子, price: 3}, {name: 雪糕球, price: 5}]}
  - {name: 奶底, pick: one, default: 椰奶, options: [{name: 椰奶}, {name: 鲜奶}, {name: 燕麦奶, price: 3}]}
  - {name: 杯型, pick: one, default: 中杯, options: [{name: 中杯}, {name: 大杯, price: 3}]}
  - {name: 冰量, pick: one, default: 正常冰, options: [{name: 正常冰}, {name: 少冰}, {name: 去冰, aliases: [走冰]}]}
  - {name: 口味, pick: one, options: [{name: 原味}, {name: 巧克力}, {name: 抹茶}]}
  - {name: 酱汁, pick: one, default: 甜酱, options: [{name: 甜酱}, {name: 辣酱}, {name: 麻酱}]}
coupons:
  - {id: sweet, name: 甜蜜券, kind: amount, value: 5, min_spend: 30}
  - {id: tart, name: 蛋挞兑换券, kind: item, items: [葡式蛋挞]}
policies:
  booking: {minutes: 60, days_ahead: 7, min_notice_minutes: 30}
  refund: {auto_limit: 30, within_hours: 24}
faq:
  - {ask: [WiFi 密码是多少], answer: WiFi 名称 Ama，密码 tongsui17。}
  - {ask: [可以带宠物吗], answer: 宠物可以坐门口骑楼的座位，请牵好绳。}
  - {ask: [打包的糖水能放多久], answer: 冷藏可放 24 小时，鲜果类请尽快吃。}
