name: 螺漓粉铺
assistant: 小螺
language: zh
currency: CNY
timezone: Asia/Shanghai
stores:
  - id: zhongshan
    name: 中山路店
    address: 南宁市中山路 126 号
    phone: "0771-5550126"
    hours: ["07:00-23:00"]
    sold_out: [马肉米粉]
    tables:
      - {name: A1, seats: 2}
      - {name: A2, seats: 4}
      - {name: A3, seats: 4}
      - {name: B1, seats: 8}
option_groups:
  - name: 辣度
    pick: one
    default: 微辣
    options: [{name: 不辣, aliases: [免辣]}, {name: 微辣}, {name: 中辣}, {name: 特辣}]
  - name: 份量
    pick: one
    default: 二两
    options: [{name: 二两}, {name: 三两, price: 2}, {name: 四两, price: 4}]
  - name: 粉型
    pick: one
    default: 圆粉
    options: [{name: 圆粉}, {name: 切粉, aliases: [扁粉]}]
  - name: 螺蛳粉加料
    pick: any
    options:
      - {name: 炸蛋, price: 4}
      - {name: 鸭脚, price: 5, aliases: [鸭掌]}
      - {name: 猪脚, price: 9}
      - {name: 豆腐泡, price: 2, aliases: [油果]}
      - {name: 鹌鹑蛋, price: 3}
      - {name: 空心菜, price: 2}
  - name: 米粉加料
    pick: any
    options: [{name: 卤蛋, price: 2}, {name: 锅烧, price: 5, aliases: [脆皮]}, {name: 腊肠, price: 4}, {name: 生菜, price: 2}]
  - name: 煲型
    pick: one
    options: [{name: 小煲}, {name: 大煲, price: 25}]
  - name: 温度
    pick: one
    options: [{name: 冰}, {name: 常温}, {name: 热}]
  - name: 甜度
    pick: one
    default: 正常糖
    options: [{name: 正常糖}, {name: 少糖}, {name: 无糖}]
  - name: 杯型
    pick: one
    default: 中杯
    options: [{name: 中杯}, {name: 大杯, price: 3}]
coupons:
  - {id: man40, name: 满40减5券, kind: amount, value: 5, min_spend: 40}
  - {id: tangshui, name: 糖水半价券, kind: percent, value: 50, categories: [糖水]}
policies:
  booking: {minutes: 60, days_ahead: 7, min_notice_minutes: 30}
  refund: {auto_limit: 40, within_hours: 24}
faq:
  - ask: [WiFi 密码是多少, 有无线网吗]
    answer: WiFi 名称 Luoli，密码 suofen666。
  - ask: [可以停车吗]
    answer: 门口只能停电动车，汽车请停南国街停车场。
  - ask: [可以开发票吗]
    answer: 扫小票上的二维码可开电子发票。
