name: 秦塬人家
assistant: 小秦
language: zh
currency: CNY
timezone: Asia/Shanghai

stores:
  - id: xiaozhai
    name: 小寨店
    address: 西安市雁塔区长安中路 126 号塬上广场 3 层
    phone: "029-85550126"
    hours: ["10:30-22:00"]
    sold_out: [带把肘子]
    tables:
      - {name: A1, seats: 2}
      - {name: A2, seats: 2}
      - {name: B1, seats: 4}
      - {name: B2, seats: 4}
      - {name: B3, seats: 4}
      - {name: C1, seats: 6}
      - {name: C2, seats: 8}
      - {name: 终南, seats: 10, kind: room, min_party: 5, min_spend: 500}
      - {name: 未央, seats: 16, kind: room, min_party: 10, min_spend: 1000}
    faq:
      - ask: [WiFi 密码是多少, 有无线网吗]
        answer: WiFi 名称 QinYuan，密码 qinyuan029。
      - ask: [可以停车吗, 停车怎么收费]
        answer: 塬上广场地下 B3 可停车，到前台登记车牌免费 3 小时。
      - ask: [坐地铁怎么去, 最近的地铁站]
        answer: 地铁 2 号线小寨站 D 口出，向南步行 200 米。

option_groups:
  - name: 辣子
    pick: one
    default: 正常辣
    options:
      - {name: 少辣, aliases: [微辣]}
      - {name: 正常辣}
      - {name: 多辣, aliases: [加辣]}
  - name: 碗
    pick: one
    default: 小碗
    options:
      - {name: 小碗}
      - {name: 大碗, price: 4, aliases: [大份]}
  - name: 肥瘦
    pick: one
    default: 肥瘦
    options:
      - {name: 肥瘦}
      - {name: 纯瘦, price: 3}
  - name: 掰馍
    pick: one
    options:
      - {name: 手掰, aliases: [自己掰]}
      - {name: 机切}
  - name: 加料
    pick: any
    options:
      - {name: 卤蛋, price: 2.5}
      - {name: 豆干, price: 3}
      - {name: 肉臊子, price: 6}
  - name: 温度
    pick: one
    options:
      - {name: 冰, aliases: [冰镇]}
      - {name: 常温}

coupons:
  - {id: xiangdang, name: 乡党券, kind: amount, value: 15, min_spend: 80}
  - {id: member, name: 会员九折券, kind: percent, value: 10, max_discount: 25}
  - {id: noodle, name: 面食券, kind: amount, value: 5, categories: [面食]}
  - {id: jiamo, name: 夹馍兑换券, kind: item, items: [腊汁肉夹馍, 腊牛肉夹馍], min_spend: 50, stacks_with: [xiangdang]}
  - {id: weekend, name: 周末家宴券, kind: amount, value: 30, min_spend: 150, weekdays: [6, 7]}

policies:
  booking: {minutes: 90, days_ahead: 30, min_notice_minutes: 60}
  refund: {auto_limit: 60, within_hours: 24}

faq:
  - ask: [可以开发票吗, 怎么开发票]
    answer: 可以，消费后 30 天内在公众号“秦塬人家”申请电子发票。
  - ask: [可以带宠物吗]
    answer: 宠物不能进店，导盲犬除外。
  - ask: [有儿童座椅吗]
    answer: 每家店都有宝宝椅，免费使用。
  - ask: [可以自带酒水吗]
    answer: 可以自带酒水，每桌收 20 元服务费。
  - ask: [是清真餐厅吗]
    answer: 本店不是清真餐厅，厨房会加工猪肉。
  - ask: [打包盒收费吗]
    answer: 打包盒免费。
