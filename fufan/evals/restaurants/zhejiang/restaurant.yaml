# Model-written. The restaurant is invented.
name: 桂雨甬庐
assistant: 小桂
language: zh
currency: CNY
timezone: Asia/Shanghai

stores:
  - id: canal
    name: 运河店
    address: 杭州市拱墅区桂庐巷 126 号
    phone: "0571-5550168"
    hours: ["10:30-14:00", "16:30-21:30"]
    sold_out: [醉泥螺]
    tables:
      - {name: A1, seats: 2}
      - {name: A2, seats: 2}
      - {name: B1, seats: 4}
      - {name: B2, seats: 4}
      - {name: B3, seats: 4}
      - {name: C1, seats: 6}
      - {name: C2, seats: 8}
      - {name: 平湖, seats: 10, kind: room, min_party: 5, min_spend: 680}
      - {name: 三江, seats: 16, kind: room, min_party: 10, min_spend: 1500}
    faq:
      - ask: [WiFi 密码是多少, 有无线网吗]
        answer: WiFi 名称 Guiyu，密码 longjing66。
      - ask: [可以停车吗, 停车怎么收费]
        answer: 后院有停车场，用餐可免费停 3 小时，之后每小时 6 元。
      - ask: [洗手间在哪里]
        answer: 洗手间在二楼楼梯口右手边。
  - id: moonlake
    name: 月湖店
    address: 宁波市海曙区甬庐街 39 号
    phone: "0574-5550139"
    hours: ["10:30-14:00", "16:30-21:30"]
    tables:
      - {name: A1, seats: 2}
      - {name: B1, seats: 4}
      - {name: B2, seats: 4}
      - {name: C1, seats: 8}
      - {name: 天一, seats: 12, kind: room, min_party: 6, min_spend: 880}

option_groups:
  - name: 份量
    pick: one
    default: 例份
    options:
      - {name: 例份, aliases: [小份]}
      - {name: 大份, price: 30}
  - name: 辣度
    pick: one
    default: 微辣
    options:
      - {name: 微辣, aliases: [少辣]}
      - {name: 中辣}
      - {name: 重辣, aliases: [特辣]}
  - name: 做法
    pick: one
    options:
      - {name: 清蒸}
      - {name: 红烧}
      - {name: 香煎, price: 6, aliases: [干煎]}
  - name: 温度
    pick: one
    options:
      - {name: 冰, aliases: [冰镇]}
      - {name: 常温}
  - name: 甜度
    pick: one
    default: 正常糖
    options:
      - {name: 正常糖}
      - {name: 少糖, aliases: [半糖]}
      - {name: 无糖}
  - name: 浇头
    pick: any
    options:
      - {name: 荷包蛋, price: 3, aliases: [煎蛋]}
      - {name: 素鸡, price: 5}
      - {name: 大排, price: 12}

coupons:
  - {id: welcome, name: 迎新券, kind: amount, value: 25, min_spend: 150}
  - {id: birthday, name: 生日券, kind: percent, value: 15, max_discount: 60, stacks_with: [seafood]}
  - {id: seafood, name: 海鲜券, kind: amount, value: 18, categories: [海鲜]}
  - {id: sweet, name: 甜点兑换券, kind: item, items: [宁波汤圆, 酒酿圆子, 定胜糕], min_spend: 80, stacks_with: [welcome, birthday]}
  - {id: weekend, name: 周末券, kind: amount, value: 40, min_spend: 200, weekdays: [6, 7]}
  - {id: lunch, name: 午市券, kind: percent, value: 20, categories: [主食], hours: ["10:30-14:00"]}

policies:
  booking: {minutes: 120, days_ahead: 21, min_notice_minutes: 60}
  refund: {auto_limit: 60, within_hours: 24}

faq:
  - ask: [可以开发票吗, 怎么开发票]
    answer: 可以，结账后 30 天内扫小票上的二维码开电子发票。
  - ask: [可以带宠物吗]
    answer: 宠物可以待在院子里的露天座位，不能进室内。
  - ask: [有儿童座椅吗]
    answer: 有宝宝椅，免费提供。
  - ask: [可以自带酒水吗, 收开瓶费吗]
    answer: 可以自带酒水，每桌收 20 元杯具费。
  - ask: [打包盒收费吗]
    answer: 打包盒每个 2 元。
  - ask: [可以怎么付款]
    answer: 支持支付宝、微信、银行卡和现金。
