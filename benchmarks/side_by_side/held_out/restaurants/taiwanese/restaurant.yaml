name: 阿满姨台菜
assistant: 小满
language: zh
currency: CNY
timezone: Asia/Shanghai

stores:
  - id: huanghe
    name: 昆山黄河路店
    address: 昆山市黄河北路 268 号榕树里 1 层
    phone: "0512-55501680"
    hours: ["11:00-14:30", "17:00-22:00"]
    services: [dine_in, takeaway]
    sold_out: [红蟳米糕]
    tables:
      - {name: A1, seats: 2}
      - {name: A2, seats: 2}
      - {name: B1, seats: 4}
      - {name: B2, seats: 4}
      - {name: B3, seats: 4}
      - {name: C1, seats: 6}
      - {name: C2, seats: 8}
      - {name: 日月潭, seats: 10, kind: room, min_party: 6, min_spend: 600}
      - {name: 阿里山, seats: 16, kind: room, min_party: 10, min_spend: 1200}
    faq:
      - ask: [WiFi 密码是多少, 有无线网吗]
        answer: WiFi 名称 AmanYi，密码 aman1688。
      - ask: [可以停车吗, 停车怎么收费]
        answer: 榕树里后院有停车场，到柜台登记车牌可免费停 3 小时。
      - ask: [坐地铁怎么去, 附近有地铁站吗]
        answer: 坐 11 号线到黄河路，从 2 号口出来向北走约 400 米。

option_groups:
  - name: 辣度
    pick: one
    default: 小辣
    options:
      - {name: 小辣, aliases: [微辣]}
      - {name: 中辣}
      - {name: 大辣, aliases: [特辣]}
  - name: 份量
    pick: one
    default: 小碗
    options:
      - {name: 小碗, aliases: [小份]}
      - {name: 大碗, price: 6, aliases: [大份]}
  - name: 面条
    pick: one
    options:
      - {name: 细面}
      - {name: 宽面}
      - {name: 刀削面, price: 2}
  - name: 加料
    pick: any
    options:
      - {name: 卤蛋, price: 3}
      - {name: 油豆腐, price: 4}
      - {name: 笋干, price: 5}
  - name: 撒粉
    pick: one
    default: 椒盐
    options:
      - {name: 椒盐}
      - {name: 梅粉, aliases: [甘梅]}
      - {name: 海苔}
  - name: 冷热
    pick: one
    options:
      - {name: 冰}
      - {name: 热}
  - name: 甜度
    pick: one
    default: 全糖
    options:
      - {name: 全糖}
      - {name: 半糖, aliases: [五分糖]}
      - {name: 微糖, aliases: [三分糖]}
      - {name: 无糖}
  - name: 冰量
    pick: one
    default: 正常冰
    options:
      - {name: 正常冰}
      - {name: 少冰}
      - {name: 去冰}
      - {name: 温热}

coupons:
  - {id: welcome, name: 新客券, kind: amount, value: 15, min_spend: 80}
  - {id: member, name: 会员九折券, kind: percent, value: 10, max_discount: 30}
  - {id: snack, name: 小吃八折券, kind: percent, value: 20, categories: [夜市小吃], weekdays: [1, 2, 3, 4]}
  - {id: milktea, name: 奶茶兑换券, kind: item, items: [珍珠奶茶], min_spend: 50, stacks_with: [welcome, member]}

policies:
  booking: {minutes: 120, days_ahead: 21, min_notice_minutes: 60}
  refund: {auto_limit: 60, within_hours: 24}

faq:
  - ask: [可以开发票吗, 怎么开发票]
    answer: 可以，扫小票上的二维码开电子发票，30 天内有效。
  - ask: [可以带宠物吗]
    answer: 宠物装在推车或航空箱里可以进店，请不要让它上座。
  - ask: [有儿童座椅吗]
    answer: 有 5 张宝宝椅，也有儿童餐具，都不收费。
  - ask: [可以自带酒水吗, 有开瓶费吗]
    answer: 可以自带酒水，每桌收 30 元杯具费。
  - ask: [怎么付款, 可以刷卡吗]
    answer: 支持微信、支付宝、银联卡和人民币现金，不收新台币。
  - ask: [打包盒收费吗]
    answer: 打包盒和袋子都免费。
  - ask: [老板是台湾人吗, 厨师是哪里人]
    answer: 阿满姨是台南人，2009 年来昆山开店，卤汁至今由她亲手调。
  - ask: [店里可以抽烟吗]
    answer: 室内全面禁烟，后院设有吸烟区。
