name: 梯坎幺妹小面江湖菜
assistant: 幺妹
language: zh
currency: CNY
timezone: Asia/Shanghai
stores:
  - id: guanyinqiao
    name: 观音桥店
    address: 江北区建新北路 56 号
    phone: "023-55550166"
    hours: ["07:00-23:00"]
    sold_out: [泡椒牛蛙]
    tables:
      - {name: A1, seats: 2}
      - {name: A2, seats: 4}
      - {name: A3, seats: 4}
      - {name: B1, seats: 6}
      - {name: B2, seats: 8}
      - {name: 朝天门, seats: 12, kind: room, min_party: 6, min_spend: 500}
    faq:
      - ask: [WiFi 密码是多少, 有无线网吗]
        answer: WiFi 名称 Tikan，密码 yaomei023。
      - ask: [可以停车吗, 停车怎么收费]
        answer: 隔壁嘉年大厦车库可停车，每小时 5 元。
option_groups:
  - name: 分量
    pick: one
    default: 二两
    options: [{name: 一两}, {name: 二两}, {name: 三两, price: 2}]
  - name: 面辣度
    pick: one
    default: 中辣
    options: [{name: 清汤, aliases: [不辣]}, {name: 微辣, aliases: [少辣]}, {name: 中辣}, {name: 特辣, aliases: [重辣]}]
  - name: 面型
    pick: one
    default: 细面
    options: [{name: 细面}, {name: 宽面, aliases: [韭菜叶]}, {name: 米线}]
  - name: 吃法
    pick: one
    default: 带汤
    options: [{name: 带汤}, {name: 干溜, aliases: [干拌]}]
  - name: 加料
    pick: any
    options:
      - {name: 煎蛋, price: 2, aliases: [荷包蛋]}
      - {name: 卤蛋, price: 2}
      - {name: 豌豆, price: 3}
      - {name: 杂酱, price: 4}
      - {name: 肥肠, price: 8}
      - {name: 青菜, price: 1}
  - name: 辣度
    pick: one
    default: 中辣
    options: [{name: 微辣, aliases: [少辣]}, {name: 中辣}, {name: 特辣, aliases: [重辣]}]
  - name: 规格
    pick: one
    default: 小份
    options: [{name: 小份}, {name: 大份, price: 25}]
  - name: 烤鱼口味
    pick: one
    options: [{name: 香辣}, {name: 泡椒}, {name: 豆豉}]
  - name: 配菜
    pick: any
    options:
      - {name: 藕片, price: 6}
      - {name: 苕粉, price: 6}
      - {name: 豆皮, price: 5}
      - {name: 金针菇, price: 7}
      - {name: 魔芋, price: 5}
  - name: 温度
    pick: one
    options: [{name: 冰, aliases: [冰镇]}, {name: 常温}]
  - name: 冷热
    pick: one
    default: 热
    options: [{name: 热}, {name: 冰}]
coupons:
  - {id: full100, name: 满百减十五券, kind: amount, value: 15, min_spend: 100}
  - {id: noodle, name: 面食券, kind: amount, value: 3, categories: [小面]}
policies:
  booking: {minutes: 120, days_ahead: 14, min_notice_minutes: 30}
  refund: {auto_limit: 50, within_hours: 24}
faq:
  - ask: [可以开发票吗]
    answer: 可以，扫小票上的二维码开电子发票。
  - ask: [可以自带酒水吗]
    answer: 可以自带酒水，不收开瓶费。
