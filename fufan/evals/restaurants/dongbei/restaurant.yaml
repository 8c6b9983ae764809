name: 二舅家东北菜烧烤
assistant: 翠花
language: zh
currency: CNY
timezone: Asia/Shanghai
stores:
  - id: tiexi
    name: 铁西店
    address: 沈阳市铁西区兴华南街 117 号
    phone: "024-25550166"
    hours: ["10:30-23:30"]
    sold_out: [烤蚕蛹]
    tables:
      - {name: T1, seats: 2}
      - {name: T2, seats: 4}
      - {name: T3, seats: 4}
      - {name: T4, seats: 6}
      - {name: T5, seats: 8}
      - {name: 靠山屯, seats: 10, kind: room, min_party: 5, min_spend: 500}
      - {name: 长白山, seats: 18, kind: room, min_party: 10, min_spend: 1000}
option_groups:
  - {name: 辣度, pick: one, default: 微辣, options: [{name: 不辣}, {name: 微辣}, {name: 重辣}]}
  - {name: 做法, pick: one, options: [{name: 水煮}, {name: 油煎}]}
  - {name: 份量, pick: one, default: 小份, options: [{name: 小份}, {name: 大份, price: 18}]}
  - {name: 温度, pick: one, default: 常温, options: [{name: 常温}, {name: 冰, aliases: [冰镇]}]}
  - {name: 加料, pick: any, options: [{name: 鸡蛋, price: 2}, {name: 火腿肠, price: 3}]}
coupons:
  - {id: laotie, name: 老铁券, kind: amount, value: 15, min_spend: 100}
  - {id: bbq, name: 撸串券, kind: percent, value: 20, categories: [烧烤], max_discount: 20, stacks_with: [laotie]}
  - {id: cold, name: 凉菜兑换券, kind: item, items: [东北大拉皮, 老虎菜], min_spend: 60}
  - {id: birthday, name: 生日券, kind: percent, value: 15, max_discount: 40}
  - {id: lunch, name: 午市券, kind: amount, value: 10, hours: ["11:00-14:00"]}
policies:
  booking: {minutes: 150, days_ahead: 30, min_notice_minutes: 30}
  refund: {auto_limit: 50, within_hours: 48}
faq:
  - {ask: [可以停车吗], answer: 后院有 12 个免费车位。}
  - {ask: [WiFi 密码是多少], answer: WiFi 名称 Erjiu，密码 erjiu2345。}
  - {ask: [可以开发票吗], answer: 能开，到吧台报税号即可。}
  - {ask: [剩菜可以打包吗, 打包盒收费吗], answer: 可以打包，餐盒每个 1.5 元。}
  - {ask: [可以自带酒水吗], answer: 白酒可以自带，啤酒谢绝自带。}
  - {ask: [可以看球赛吗, 有电视吗], answer: 大厅有 100 寸投影，有比赛就放。}
  - {ask: [可以抽烟吗], answer: 室内禁烟，门口西侧有吸烟区。}
