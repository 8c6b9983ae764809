name: 榕屿渔家
assistant: 阿榕
language: zh
currency: CNY
timezone: Asia/Shanghai

stores:
  - id: minjiang
    name: 闽江店
    address: 台江区望潮路 126 号渔人码头 3 层
    phone: "0591-5550186"
    hours: ["11:00-14:30", "16:30-22:00"]
    sold_out: [鸡汤汆海蚌]
    tables:
      - {name: A1, seats: 2}
      - {name: A2, seats: 2}
      - {name: B1, seats: 4}
      - {name: B2, seats: 4}
      - {name: B3, seats: 4}
      - {name: C1, seats: 6}
      - {name: C2, seats: 6}
      - {name: D1, seats: 10}
      - {name: 鼓山, seats: 10, kind: room, min_party: 6, min_spend: 880}
      - {name: 武夷, seats: 16, kind: room, min_party: 10, min_spend: 1680}
    faq:
      - ask: [有停车位吗, 停车收费吗]
        answer: 渔人码头负一层可停车，到前台登记车牌免费 3 小时。
      - ask: [WiFi 密码是什么, 有没有无线网]
        answer: WiFi 名称 Rongyu，密码 haixian126。
      - ask: [坐地铁怎么到]
        answer: 地铁 1 号线达道站 C 口出，步行约 400 米。

option_groups:
  - name: 规格
    pick: one
    default: 例份
    options:
      - {name: 例份, aliases: [小份]}
      - {name: 大份, price: 25}
  - name: 鱼做法
    pick: one
    options:
      - {name: 清蒸}
      - {name: 红烧}
      - {name: 葱油, price: 6}
  - name: 虾做法
    pick: one
    default: 白灼
    options:
      - {name: 白灼}
      - {name: 椒盐, price: 8}
  - name: 辣度
    pick: one
    default: 微辣
    options:
      - {name: 微辣}
      - {name: 中辣}
      - {name: 重辣, aliases: [特辣]}
  - name: 加料
    pick: any
    options:
      - {name: 油条, price: 3}
      - {name: 卤蛋, price: 3}
      - {name: 大肠, price: 8}
      - {name: 鸭血, price: 4}
  - name: 冷热
    pick: one
    options:
      - {name: 冰, aliases: [冰镇]}
      - {name: 热}
  - name: 甜度
    pick: one
    default: 正常糖
    options:
      - {name: 正常糖}
      - {name: 少糖}
      - {name: 无糖}

coupons:
  - {id: welcome, name: 尝鲜券, kind: amount, value: 25, min_spend: 150}
  - {id: member, name: 会员九折券, kind: percent, value: 10, max_discount: 60}
  - {id: seafood, name: 海鲜券, kind: amount, value: 30, min_spend: 200, categories: [生猛海鲜]}
  - {id: sweet, name: 甜品兑换券, kind: item, items: [太极芋泥, 花生汤], min_spend: 80, stacks_with: [welcome, member]}
  - {id: weekend, name: 周末家宴券, kind: amount, value: 50, min_spend: 300, weekdays: [6, 7]}

policies:
  booking: {minutes: 120, days_ahead: 30, min_notice_minutes: 45}
  refund: {auto_limit: 80, within_hours: 48}

faq:
  - ask: [能开发票吗, 发票怎么开]
    answer: 可以，用餐后 30 天内扫小票上的二维码开电子发票。
  - ask: [可以自带酒水吗, 收开瓶费吗]
    answer: 可以自带酒水，每桌收 40 元酒水服务费。
  - ask: [可以自带海鲜加工吗, 加工费多少]
    answer: 可以代加工活海鲜，加工费每斤 18 元。
  - ask: [有宝宝椅吗]
    answer: 有宝宝椅和儿童餐具，免费使用。
  - ask: [能带宠物吗]
    answer: 宠物不能入内，导盲犬除外。
  - ask: [有茶位费吗]
    answer: 茶位费每位 4 元，1.2 米以下儿童免收。
