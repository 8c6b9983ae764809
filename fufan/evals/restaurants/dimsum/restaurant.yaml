# Model-written.
name: 莲湾茶楼
assistant: 莲姐
language: zh
currency: CNY
timezone: Asia/Shanghai

stores:
  - id: xiguan
    name: 西关店
    address: 荔湾区榕荫路 126 号
    phone: "020-55501260"
    hours: ["07:00-14:30", "17:00-22:00"]
    sold_out: [榴莲酥]
    tables:
      - {name: T1, seats: 2}
      - {name: T2, seats: 4}
      - {name: T3, seats: 4}
      - {name: T4, seats: 6}
      - {name: T5, seats: 10}
      - {name: 荔枝厅, seats: 10, kind: room, min_party: 6, min_spend: 680}
      - {name: 红棉厅, seats: 16, kind: room, min_party: 10, min_spend: 1280}
    faq:
      - ask: [WiFi 密码是多少, 有无线网吗]
        answer: WiFi 名称 Lianwan，密码 yumcha126。
      - ask: [可以停车吗, 停车怎么收费]
        answer: 后巷榕荫停车场可停车，凭小票免费 90 分钟。

option_groups:
  - name: 酱汁
    pick: one
    default: 豉油
    options:
      - {name: 豉油, aliases: [酱油]}
      - {name: 甜酱}
      - {name: 混酱, price: 1}
  - name: 规格
    pick: one
    default: 例牌
    options:
      - {name: 例牌, aliases: [例份]}
      - {name: 半只, price: 40}
      - {name: 整只, price: 120, aliases: [全只]}
  - name: 冷热
    pick: one
    options:
      - {name: 热}
      - {name: 冻, price: 2, aliases: [冰, 冷]}
  - name: 粥料
    pick: any
    options:
      - {name: 薄脆, price: 2}
      - {name: 咸蛋, price: 4}
      - {name: 瑶柱, price: 8, aliases: [干贝]}

coupons:
  - {id: kaifong, name: 街坊券, kind: amount, value: 15, min_spend: 90}
  - {id: senior, name: 敬老券, kind: percent, value: 15, max_discount: 30}
  - {id: roast, name: 烧味券, kind: amount, value: 12, categories: [烧味], stacks_with: [kaifong]}
  - {id: sweet, name: 甜点兑换券, kind: item, items: [酥皮蛋挞, 杨枝甘露], min_spend: 50}
  - {id: weekend, name: 周末券, kind: percent, value: 20, weekdays: [6, 7]}

policies:
  booking: {minutes: 90, days_ahead: 21, min_notice_minutes: 60}
  refund: {auto_limit: 60, within_hours: 24}

faq:
  - ask: [收茶位费吗, 茶位费多少钱]
    answer: 本店免收茶位费，自带茶叶每桌收水费 5 元。
  - ask: [可以开发票吗, 怎么开发票]
    answer: 消费后 30 天内扫小票二维码可开电子发票。
  - ask: [轮椅方便进吗, 有电梯吗]
    answer: 东门有无障碍坡道和电梯。
  - ask: [可以自带酒水吗, 有开瓶费吗]
    answer: 可以自带，开瓶费每瓶 35 元。
  - ask: [打包盒收费吗]
    answer: 打包盒免费。
