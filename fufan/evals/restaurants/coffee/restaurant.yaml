name: 屿见咖啡
assistant: 小屿
language: zh
currency: CNY
timezone: Asia/Shanghai
stores:
  - id: zhangjiang
    name: 张江店
    address: 上海市浦东新区科苑路 166 号 1 层
    phone: "021-55501700"
    hours: ["07:30-21:00"]
    sold_out: [开心果拿铁]
    tables:
      - {name: A1, seats: 2}
      - {name: A2, seats: 2}
      - {name: B1, seats: 4}
      - {name: L1, seats: 8}
option_groups:
  - {name: 杯型, pick: one, default: 中杯, options: [{name: 中杯}, {name: 大杯, price: 3}, {name: 超大杯, price: 6}]}
  - {name: 温度, pick: one, options: [{name: 热}, {name: 冰}]}
  - {name: 冰量, pick: one, default: 正常冰, options: [{name: 正常冰}, {name: 少冰}, {name: 去冰}]}
  - {name: 甜度, pick: one, default: 标准糖, options: [{name: 标准糖, aliases: [全糖]}, {name: 半糖, aliases: [五分糖]}, {name: 三分糖}, {name: 无糖, aliases: [不另外加糖]}]}
  - {name: 奶基底, pick: one, default: 鲜奶, options: [{name: 鲜奶}, {name: 燕麦奶, price: 4}, {name: 脱脂奶}, {name: 豆奶, price: 2}]}
  - name: 加料
    pick: any
    options:
      - {name: 浓缩, price: 4, aliases: [shot]}
      - {name: 奶油顶, price: 4}
      - {name: 榛果糖浆, price: 3}
  - {name: 小料, pick: any, options: [{name: 椰果, price: 2}, {name: 脆波波, price: 3}]}
  - {name: 面包, pick: one, default: 白吐司, options: [{name: 白吐司}, {name: 全麦}, {name: 恰巴塔, price: 3}]}
  - {name: 酱汁, pick: one, default: 油醋汁, options: [{name: 油醋汁}, {name: 芝麻酱}, {name: 千岛酱}]}
  - {name: 配菜, pick: any, options: [{name: 溏心蛋, price: 4}, {name: 芝士片, price: 3}, {name: 玉米粒, price: 2}]}
coupons:
  - {id: weekly, name: 每周咖啡券, kind: amount, value: 8, min_spend: 30}
policies:
  booking: {minutes: 120, days_ahead: 7, min_notice_minutes: 30}
  refund: {auto_limit: 40, within_hours: 24}
faq:
  - {ask: [自带杯有优惠吗], answer: 自带杯到柜台出示，每杯返 5 元。}
  - {ask: [WiFi 密码是多少], answer: WiFi 名称 Yujian，密码 yujian2027。}
  - {ask: [可以带宠物吗], answer: 宠物可以待在门外露台，请牵绳。}
