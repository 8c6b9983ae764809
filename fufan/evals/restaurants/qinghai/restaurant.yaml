# Model-written. The restaurant is invented.
name: 湟水人家
assistant: 尕穗
language: zh
currency: CNY
timezone: Asia/Shanghai

stores:
  - id: nanguan
    name: 南关店
    address: 西宁市城东区南关街 126 号
    phone: "0971-5550126"
    hours: ["10:30-22:00"]
    sold_out: [麻辣羊蹄]
    tables:
      - {name: A1, seats: 2}
      - {name: A2, seats: 2}
      - {name: B1, seats: 4}
      - {name: B2, seats: 4}
      - {name: B3, seats: 4}
      - {name: C1, seats: 6}
      - {name: C2, seats: 8}
      - {name: 丁香厅, seats: 10, kind: room, min_party: 6, min_spend: 600}
      - {name: 昆仑厅, seats: 16, kind: room, min_party: 10, min_spend: 1200}
    faq:
      - ask: [WiFi 密码是多少, 有无线网吗]
        answer: WiFi 名称 Huangshui，密码 xining0971。
      - ask: [可以停车吗, 停车怎么收费]
        answer: 后院有停车场，用餐免费停 3 小时。
      - ask: [洗手间在哪里]
        answer: 洗手间在二楼楼梯口右手边。

option_groups:
  - name: 辣度
    pick: one
    default: 中辣
    options:
      - {name: 微辣, aliases: [少辣]}
      - {name: 中辣}
      - {name: 特辣, aliases: [重辣]}
  - name: 份量
    pick: one
    default: 小份
    options:
      - {name: 小份}
      - {name: 大份, price: 40}
  - name: 碗型
    pick: one
    default: 小碗
    options:
      - {name: 小碗, aliases: [尕碗]}
      - {name: 大碗, price: 3}
  - name: 面型
    pick: one
    options:
      - {name: 毛细}
      - {name: 二细}
      - {name: 韭叶}
      - {name: 大宽}
  - name: 冷热
    pick: one
    options:
      - {name: 冰, aliases: [冰镇]}
      - {name: 常温}
      - {name: 热}
  - name: 加料
    pick: any
    options:
      - {name: 加肉, price: 8}
      - {name: 卤蛋, price: 2, aliases: [茶叶蛋]}
      - {name: 加面, price: 3}
  - name: 浇头
    pick: any
    options:
      - {name: 蜂蜜, price: 2}
      - {name: 葡萄干, price: 2}

coupons:
  - {id: welcome, name: 新客券, kind: amount, value: 15, min_spend: 80}
  - {id: lamb, name: 手抓券, kind: amount, value: 20, items: [手抓羊肉]}
  - {id: member, name: 会员九折券, kind: percent, value: 10, max_discount: 30}
  - {id: yogurt, name: 酸奶兑换券, kind: item, items: [老酸奶, 牦牛酸奶], min_spend: 50, stacks_with: [welcome, lamb]}
  - {id: noodle, name: 午市面食券, kind: percent, value: 20, categories: [面食], hours: ["11:00-14:00"], weekdays: [1, 2, 3, 4, 5]}
  - {id: weekend, name: 周末券, kind: amount, value: 40, min_spend: 200, weekdays: [6, 7]}

policies:
  booking: {minutes: 120, days_ahead: 20, min_notice_minutes: 45}
  refund: {auto_limit: 60, within_hours: 24}

faq:
  - ask: [可以开发票吗, 怎么开发票]
    answer: 可以，凭小票到前台开电子发票。
  - ask: [是清真的吗]
    answer: 本店是清真餐厅，请勿带入非清真食品。
  - ask: [有酒吗, 可以自带酒水吗]
    answer: 本店不售酒，也谢绝自带酒类。
  - ask: [有儿童座椅吗]
    answer: 有宝宝椅，告诉服务员即可。
  - ask: [可以寄存行李吗]
    answer: 行李可以免费寄存在前台，打烊前取走即可。
  - ask: [高原反应怎么办, 有氧气吗]
    answer: 前台备有便携氧气瓶，可以免费借用。
  - ask: [可以带宠物吗]
    answer: 抱歉，宠物不能进店，导盲犬除外。
