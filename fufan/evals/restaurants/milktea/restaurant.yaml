# Model-written.
name: 云朵茶铺
assistant: 朵朵
language: zh
currency: CNY
timezone: Asia/Shanghai

stores:
  - id: campus
    name: 大学城店
    address: 学林街 217 号一层
    phone: "028-55502170"
    hours: ["10:00-22:00"]
    sold_out: [多肉杨梅]
    tables:
      - {name: 窗1, seats: 2}
      - {name: 窗2, seats: 2}
      - {name: 卡1, seats: 4}
      - {name: 长桌, seats: 6}
      - {name: 云朵屋, seats: 12, kind: room, min_party: 5, min_spend: 188}
    faq:
      - ask: [WiFi 密码是多少, 有无线网吗]
        answer: WiFi 名称 Cloud，密码 duoduo217。
      - ask: [有插座吗, 可以充电吗]
        answer: 靠窗座位都有插座，吧台可借充电线。

option_groups:
  - name: 杯型
    pick: one
    default: 中杯
    options:
      - {name: 中杯}
      - {name: 大杯, price: 3}
      - {name: 超大杯, price: 6}
  - name: 甜度
    pick: one
    default: 全糖
    options:
      - {name: 全糖, aliases: [正常糖]}
      - {name: 七分糖, aliases: [少糖]}
      - {name: 五分糖, aliases: [半糖]}
      - {name: 三分糖, aliases: [微糖]}
      - {name: 无糖, aliases: [不加糖]}
  - name: 冰量
    pick: one
    default: 正常冰
    options:
      - {name: 正常冰}
      - {name: 少冰}
      - {name: 去冰}
      - {name: 热, aliases: [热饮]}
  - name: 小料
    pick: any
    options:
      - {name: 波霸, price: 2}
      - {name: 椰果, price: 2}
      - {name: 布丁, price: 3}
      - {name: 芋圆, price: 3}
      - {name: 奶盖, price: 4.5}
  - name: 咖啡温度
    pick: one
    options:
      - {name: 冰}
      - {name: 热}
  - name: 撒粉
    pick: one
    options:
      - {name: 椒盐}
      - {name: 甘梅, aliases: [梅子粉]}
      - {name: 孜然}

coupons:
  - {id: student, name: 学生券, kind: percent, value: 15, max_discount: 10}
  - {id: welcome, name: 见面礼券, kind: amount, value: 8, min_spend: 40}
  - {id: freecup, name: 免单券, kind: item, items: [珍珠奶茶, 芋泥鲜奶, 手打柠檬茶]}
  - {id: snack, name: 小食券, kind: amount, value: 5, categories: [小食], stacks_with: [welcome]}
  - {id: night, name: 夜猫券, kind: percent, value: 30, hours: ["20:00-22:00"]}

policies:
  booking: {minutes: 120, days_ahead: 7, min_notice_minutes: 30}
  refund: {auto_limit: 30, within_hours: 6}

faq:
  - ask: [自带杯有优惠吗, 可以用自己的杯子吗]
    answer: 可以用自带杯，每杯送 20 积分。
  - ask: [用的是鲜奶还是奶精, 有植脂末吗]
    answer: 全部使用冷藏鲜牛乳，不用植脂末。
  - ask: [大杯多少毫升, 杯子有多大]
    answer: 中杯 480 毫升，大杯 650 毫升，超大杯 900 毫升。
  - ask: [可以带宠物吗]
    answer: 宠物可以待在门外露台，请牵好绳。
  - ask: [可以开发票吗]
    answer: 可以，在小程序订单页申请电子发票。
