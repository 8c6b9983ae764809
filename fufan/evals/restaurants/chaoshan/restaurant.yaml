name: 韩江阿嬷潮汕粿条
assistant: 小潮
language: zh
currency: CNY
timezone: Asia/Shanghai
stores:
  - id: futian
    name: 福田店
    address: 福田区榕荫路 36 号
    phone: "0755-5550136"
    hours: ["10:30-23:00"]
    sold_out: [卤鹅肝]
    tables:
      - {name: A1, seats: 2}
      - {name: B1, seats: 4}
      - {name: B2, seats: 4}
      - {name: C1, seats: 6}
      - {name: 湘子桥, seats: 12, kind: room, min_party: 6, min_spend: 600}
option_groups:
  - name: 粉面
    pick: one
    default: 粿条
    options:
      - {name: 粿条, aliases: [河粉]}
      - {name: 米粉}
      - {name: 咸面}
      - {name: 尖米丸, price: 2}
  - name: 碗
    pick: one
    default: 小碗
    options:
      - {name: 小碗}
      - {name: 大碗, price: 5}
  - name: 加料
    pick: any
    options:
      - {name: 卤蛋, price: 3}
      - {name: 腐竹, price: 3}
      - {name: 炸蒜, price: 1, aliases: [蒜头朥]}
      - {name: 猪油渣, price: 4, aliases: [朥粕]}
  - name: 辣度
    pick: one
    default: 不辣
    options:
      - {name: 不辣}
      - {name: 微辣}
      - {name: 中辣}
  - name: 份量
    pick: one
    default: 例牌
    options:
      - {name: 例牌, aliases: [小份]}
      - {name: 大份, price: 25}
  - name: 锅
    pick: one
    default: 小锅
    options:
      - {name: 小锅}
      - {name: 中锅, price: 25}
      - {name: 大锅, price: 50}
  - name: 酱汁
    pick: one
    default: 酱油
    options:
      - {name: 酱油}
      - {name: 花生酱}
      - {name: 卤汁}
  - name: 冷热
    pick: one
    options:
      - {name: 冰, aliases: [冻]}
      - {name: 常温}
      - {name: 热}
  - name: 甜度
    pick: one
    default: 正常糖
    options:
      - {name: 正常糖}
      - {name: 少糖}
      - {name: 无糖}
coupons:
  - {id: jiaji, name: 胶己人券, kind: amount, value: 15, min_spend: 100}
policies:
  booking: {minutes: 90, days_ahead: 14, min_notice_minutes: 30}
  refund: {auto_limit: 50, within_hours: 24}
faq:
  - ask: [可以停车吗, 停车收费吗]
    answer: 隔壁榕荫大厦可停车，每小时 8 元。
  - ask: [WiFi 密码是多少]
    answer: WiFi 密码 hanjiang36。
