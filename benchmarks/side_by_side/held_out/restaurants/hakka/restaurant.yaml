name: 围龙人家客家菜
assistant: 阿妹
language: zh
currency: CNY
timezone: Asia/Shanghai

stores:
  - id: jiangnan
    name: 江南店
    address: 梅州市梅江区沿江东路 126 号
    phone: "0753-5550168"
    hours: ["10:30-14:30", "17:00-22:00"]
    sold_out: [五指毛桃蒸鸡]
    tables:
      - {name: 1号台, seats: 2}
      - {name: 2号台, seats: 4}
      - {name: 3号台, seats: 4}
      - {name: 5号台, seats: 6}
      - {name: 6号台, seats: 6}
      - {name: 8号台, seats: 10}
      - {name: 承德楼, seats: 10, kind: room, min_party: 6, min_spend: 500}
      - {name: 花萼楼, seats: 16, kind: room, min_party: 10, min_spend: 1000}
    faq:
      - ask: [WiFi 密码是多少, 有无线网吗]
        answer: WiFi 名称 WeilongRenjia，密码 kejia0753。
      - ask: [可以停车吗, 停车怎么收费]
        answer: 店后院有 20 个车位，用餐免费停 3 小时。
      - ask: [坐公交怎么去, 从高铁站怎么走]
        answer: 坐 6 路公交到东山桥南站下车，步行 200 米；从梅州西站打车约 25 分钟。

option_groups:
  - name: 鸡份量
    pick: one
    options:
      - {name: 半只, aliases: [半边]}
      - {name: 整只, price: 50, aliases: [一整只, 全只]}
  - name: 碗量
    pick: one
    default: 小碗
    options:
      - {name: 小碗, aliases: [细碗]}
      - {name: 大碗, price: 3}
  - name: 份量
    pick: one
    default: 例牌
    options:
      - {name: 例牌, aliases: [小份]}
      - {name: 大份, price: 18}
  - name: 辣度
    pick: one
    default: 微辣
    options:
      - {name: 微辣, aliases: [少辣]}
      - {name: 中辣}
      - {name: 特辣}
  - name: 做法
    pick: one
    options:
      - {name: 清蒸}
      - {name: 豉汁蒸, aliases: [豉汁]}
      - {name: 红焖, price: 5}
  - name: 温度
    pick: one
    options:
      - {name: 冰, aliases: [冻, 冰镇]}
      - {name: 常温}
      - {name: 热}
  - name: 加料
    pick: any
    options:
      - {name: 煎蛋, price: 2, aliases: [荷包蛋]}
      - {name: 肉碎, price: 4, aliases: [肉末]}
      - {name: 炸蒜, price: 1}

coupons:
  - {id: hometown, name: 乡亲券, kind: amount, value: 25, min_spend: 150, stacks_with: [sweet]}
  - {id: member, name: 会员九折券, kind: percent, value: 10, max_discount: 30}
  - {id: lunch, name: 午市主食券, kind: percent, value: 30, categories: [主食], hours: ["10:30-14:30"], weekdays: [1, 2, 3, 4, 5]}
  - {id: sweet, name: 甜品兑换券, kind: item, items: [仙人粄, 姜糖糍粑], min_spend: 50}

policies:
  booking: {minutes: 120, days_ahead: 21, min_notice_minutes: 60}
  refund: {auto_limit: 60, within_hours: 24}

faq:
  - ask: [可以开发票吗, 怎么开发票]
    answer: 可以，凭小票到收银台开电子发票，30 天内有效。
  - ask: [可以自带酒水吗, 收开瓶费吗]
    answer: 可以自带酒水，每桌收 20 元服务费。
  - ask: [有茶位费吗, 餐具收费吗]
    answer: 茶位每位 2 元，含单丛茶和餐具，1.2 米以下儿童免收。
  - ask: [有儿童座椅吗]
    answer: 有 4 张宝宝椅，到店跟服务员说一声就行。
  - ask: [可以带宠物吗]
    answer: 宠物不能进大厅和包间，可以在门口凉棚等候。
  - ask: [盐焗鸡可以寄外地吗, 有真空包装吗]
    answer: 盐焗鸡可以真空包装，顺丰寄全国，请到收银台办理。
  - ask: [怎么付款, 可以刷卡吗]
    answer: 微信、支付宝、银联卡和现金都可以。
  - ask: [打包盒收费吗]
    answer: 打包盒每个 1 元。
