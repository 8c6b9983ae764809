name: 炭老三烧烤
assistant: 小炭
language: zh
currency: CNY
timezone: Asia/Shanghai

stores:
  - id: tiexi
    name: 铁西店
    address: 兴炉街 126 号 1 门
    phone: "024-55501260"
    hours: ["16:00-02:00"]
    sold_out: [烤羊排]
    tables:
      - {name: A1, seats: 2}
      - {name: A2, seats: 2}
      - {name: B1, seats: 4}
      - {name: B2, seats: 4}
      - {name: B3, seats: 4}
      - {name: C1, seats: 6}
      - {name: C2, seats: 8}
      - {name: 红炉, seats: 10, kind: room, min_party: 6, min_spend: 500}
      - {name: 聚义, seats: 16, kind: room, min_party: 10, min_spend: 1000}
    faq:
      - ask: [WiFi 密码是多少, 有无线网吗]
        answer: WiFi 名称 TanLaoSan，密码 luchuan666。
      - ask: [可以停车吗, 停车怎么收费]
        answer: 后院有停车场，凭小票免费 3 小时，之后每小时 4 元。
      - ask: [坐地铁怎么到, 最近的地铁站]
        answer: 地铁 1 号线铁西广场站 C 口出，向北步行 300 米。

option_groups:
  - name: 辣度
    pick: one
    default: 微辣
    options:
      - {name: 不辣, aliases: [免辣]}
      - {name: 微辣, aliases: [少辣]}
      - {name: 中辣}
      - {name: 特辣, aliases: [重辣]}
  - name: 龙虾口味
    pick: one
    options:
      - {name: 麻辣}
      - {name: 蒜香}
      - {name: 十三香}
  - name: 份量
    pick: one
    default: 小份
    options:
      - {name: 小份}
      - {name: 大份, price: 30}
  - name: 温度
    pick: one
    options:
      - {name: 冰, aliases: [冰镇]}
      - {name: 常温}
  - name: 加料
    pick: any
    options:
      - {name: 煎蛋, price: 2}
      - {name: 火腿, price: 3}
      - {name: 芝士, price: 4}

coupons:
  - {id: newcomer, name: 新客券, kind: amount, value: 20, min_spend: 100}
  - {id: birthday, name: 生日券, kind: percent, value: 15, max_discount: 40, stacks_with: [mutton]}
  - {id: mutton, name: 羊肉券, kind: amount, value: 8, items: [羊肉串, 红柳大串, 烤羊排]}
  - {id: night, name: 夜宵券, kind: percent, value: 30, categories: [酒水], hours: ["22:00-23:59"], weekdays: [1, 2, 3, 4]}
  - {id: cold, name: 凉菜兑换券, kind: item, items: [盐水毛豆, 拍黄瓜], min_spend: 50, stacks_with: [newcomer]}

policies:
  booking: {minutes: 120, days_ahead: 14, min_notice_minutes: 30}
  refund: {auto_limit: 60, within_hours: 24}

faq:
  - ask: [可以开发票吗, 怎么开发票]
    answer: 可以，30 天内扫小票上的二维码开电子发票。
  - ask: [可以带宠物吗]
    answer: 宠物可以坐外摆区，需要牵绳，不能进室内。
  - ask: [可以自带酒水吗]
    answer: 可以自带白酒和红酒，每桌收 20 元服务费，啤酒谢绝自带。
  - ask: [有儿童座椅吗]
    answer: 有宝宝椅和儿童餐具，免费使用。
  - ask: [可以看球吗, 有电视吗]
    answer: 大厅有 120 寸投影，有比赛时会直播。
  - ask: [可以抽烟吗]
    answer: 室内和包间禁烟，吸烟区在后院。
