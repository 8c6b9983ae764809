name: 荣发茶餐厅
assistant: 阿发
language: zh
currency: CNY
timezone: Asia/Shanghai
stores:
  - id: futian
    name: 福田皇岗店
    address: 深圳市福田区皇岗六街 18 号
    phone: "0755-55501880"
    hours: ["07:00-23:00"]
    sold_out: [烧鹅饭]
    tables:
      - {name: A1, seats: 2}
      - {name: A2, seats: 2}
      - {name: B1, seats: 4}
      - {name: B2, seats: 4}
      - {name: C1, seats: 6}
      - {name: C2, seats: 10}
option_groups:
  - name: 冷热
    pick: one
    options:
      - {name: 热}
      - {name: 冻, price: 2, aliases: [冰]}
  - name: 甜度
    pick: one
    default: 正常甜
    options:
      - {name: 正常甜}
      - {name: 少甜, aliases: [少糖]}
      - {name: 走甜, aliases: [无糖]}
  - name: 冰量
    pick: one
    default: 正常冰
    options:
      - {name: 正常冰}
      - {name: 少冰}
      - {name: 走冰, aliases: [去冰]}
  - name: 份量
    pick: one
    default: 标准份
    options:
      - {name: 标准份}
      - {name: 大份, price: 6, aliases: [加大]}
  - name: 加料
    pick: any
    options:
      - {name: 煎蛋, price: 3, aliases: [太阳蛋]}
      - {name: 午餐肉, price: 5, aliases: [餐肉]}
      - {name: 芝士, price: 4}
      - {name: 香肠, price: 5}
  - name: 粉面
    pick: one
    default: 公仔面
    options:
      - {name: 公仔面}
      - {name: 出前一丁, price: 3, aliases: [丁面]}
      - {name: 米粉}
      - {name: 河粉}
      - {name: 通粉}
  - name: 酱汁
    pick: one
    options:
      - {name: 黑椒汁}
      - {name: 洋葱汁}
      - {name: 蒜蓉汁}
  - name: 辣度
    pick: one
    default: 微辣
    options:
      - {name: 微辣}
      - {name: 中辣}
      - {name: 大辣}
coupons:
  - {id: kaifong, name: 街坊券, kind: amount, value: 10, min_spend: 60}
  - {id: tart, name: 蛋挞兑换券, kind: item, items: [酥皮蛋挞], min_spend: 30}
policies:
  booking: {minutes: 90, days_ahead: 14, min_notice_minutes: 30}
  refund: {auto_limit: 50, within_hours: 24}
faq:
  - ask: [WiFi 密码是多少]
    answer: WiFi 名称 WingFat，密码 wingfat1988。
  - ask: [可以停车吗]
    answer: 皇岗文化广场地库可停车，凭小票免费 2 小时。
  - ask: [收港币吗]
    answer: 收港币现金，也支持八达通。
