# The bundled demo: an invented chain that cooks the food of the lower Yangtze.
name: 桂雨江南
assistant: 小桂
language: zh
currency: CNY
timezone: Asia/Shanghai

stores:
  - id: lakeside
    name: 湖畔店
    address: 柳岸路 16 号听荷广场 1 层
    phone: "0512-55501600"
    hours: ["10:30-22:00"]
    sold_out: [蟹粉豆腐]
    tables:
      - {name: A1, seats: 2}
      - {name: A2, seats: 2}
      - {name: A3, seats: 2}
      - {name: B1, seats: 4}
      - {name: B2, seats: 4}
      - {name: B3, seats: 4}
      - {name: C1, seats: 6}
      - {name: C2, seats: 8}
      - {name: 荷风, seats: 10, kind: room, min_party: 5, min_spend: 600}
      - {name: 揽月, seats: 16, kind: room, min_party: 9, min_spend: 1200}
    faq:
      - ask: [店里的 WiFi 怎么连, 无线网密码]
        answer: 请连 Guiyu-Lake，密码 guihua2016。
      - ask: [What is the WiFi password, Is there wireless internet]
        answer: Join Guiyu-Lake; the password is guihua2016.
      - ask: [车停在哪里, 有停车场吗, 停车收费吗]
        answer: 听荷广场东门有停车场，在前台登记车牌可免 3 小时。
      - ask: [Where can I park, Is parking free]
        answer: Use the car park at the plaza's east gate. Give the front desk your plate for 3 free hours.
      - ask: [洗手间在哪里, 厕所怎么走]
        answer: 过了前台左转，走到底就是。
  - id: station
    name: 车站店
    address: 站前街 3 号南广场 2 层
    phone: "0512-55500300"
    hours: ["07:00-23:30"]
    services: [dine_in, takeaway, delivery]
    prices: {鲜肉小笼包: 20, 葱油拌面: 16}
    not_served: [松鼠鳜鱼, 阖家四人餐]
    tables:
      - {name: "1", seats: 2}
      - {name: "2", seats: 2}
      - {name: "3", seats: 4}
      - {name: "4", seats: 4}
      - {name: "5", seats: 6}
      - {name: 归帆, seats: 10, kind: room, min_party: 6, min_spend: 500}
    faq:
      - ask: [店里的 WiFi 怎么连, 无线网密码]
        answer: 请连 Guiyu-Station，不用密码。
      - ask: [车停在哪里, 有停车场吗]
        answer: 本店没有车位，可停南广场地下车库，每小时 6 元。
      - ask: [能寄存行李吗, 行李箱放哪里]
        answer: 用餐期间可以把行李免费寄存在前台。
      - ask: [外卖送多远, 配送范围]
        answer: 3 公里内免费配送，一般 40 分钟左右送到。
      - ask: [How far do you deliver, Is delivery free]
        answer: We deliver free within 3 km, usually in about 40 minutes.

option_groups:
  - name: 份量
    pick: one
    default: 例份
    options:
      - {name: 例份, aliases: [小份, regular, small]}
      - {name: 大份, price: 18, aliases: [large]}
  - name: 面型
    pick: one
    default: 细面
    options:
      - {name: 细面, aliases: [thin]}
      - {name: 宽面, aliases: [wide]}
  - name: 浇头
    pick: any
    options:
      - {name: 卤蛋, price: 3, aliases: [braised egg]}
      - {name: 素鸡, price: 5, aliases: [tofu roll]}
      - {name: 焖肉, price: 12, aliases: [pork slice]}
      - {name: 雪菜, price: 2, aliases: [pickled greens]}
  - name: 辣度
    pick: one
    default: 微辣
    options:
      - {name: 微辣, aliases: [mild]}
      - {name: 中辣, aliases: [medium]}
      - {name: 重辣, aliases: [特辣, extra spicy]}
  # No default, so the guest is asked.
  - name: 冷热
    pick: one
    options:
      - {name: 热, aliases: [热饮, hot]}
      - {name: 冰, aliases: [加冰, 冷, iced, cold]}
  - name: 甜度
    pick: one
    default: 正常糖
    options:
      - {name: 正常糖, aliases: [全糖, full sugar]}
      - {name: 半糖, aliases: [少糖, half sugar, less sugar]}
      - {name: 无糖, aliases: [no sugar, unsweetened]}

coupons:
  - {id: welcome, name: 见面礼券, kind: amount, value: 15, min_spend: 80, stacks_with: [sweet]}
  - {id: feast, name: 聚餐券, kind: amount, value: 50, min_spend: 300}
  - {id: member, name: 会员九折券, kind: percent, value: 10, max_discount: 30, stacks_with: [sweet]}
  - id: noodles
    name: 午间面点券
    kind: percent
    value: 30
    categories: [面饭, 点心]
    hours: ["11:00-14:00"]
    weekdays: [1, 2, 3, 4, 5]
  - {id: sweet, name: 甜品赠券, kind: item, items: [酒酿圆子, 桂花糕, 红豆沙], min_spend: 50}

policies:
  booking: {minutes: 120, days_ahead: 30, min_notice_minutes: 30}
  refund: {auto_limit: 60, within_hours: 72}

faq:
  - ask: [发票怎么开, 能开专票吗]
    answer: 结账后把抬头告诉前台，普票和专票都能开。
  - ask: [支持哪些付款方式, 能刷卡吗, 收现金吗]
    answer: 微信、支付宝、银行卡和现金都可以，在前台付款。
  - ask: [How can I pay, Do you take cards]
    answer: Pay at the counter by WeChat Pay, Alipay, card or cash.
  - ask: [有没有宝宝椅, 带小孩方便吗]
    answer: 每家店都备有宝宝椅和儿童碗勺，入座时说一声就好。
  - ask: [Do you have high chairs]
    answer: Yes, with children's bowls and spoons. Just ask when you sit down.
  - ask: [狗狗能进店吗, 能带宠物来吗]
    answer: 湖畔店的露台欢迎宠物，室内只允许导盲犬进入。
  - ask: [自己带酒行不行, 收开瓶费吗]
    answer: 欢迎自带酒水，包间每桌收 30 元杯具费，大厅不收。
  - ask: [过生日有什么安排, 能带蛋糕吗]
    answer: 蛋糕可以帮您冷藏，寿星还送一碗长寿面。
  - ask: [打包盒收费吗, 有茶位费吗, 收服务费吗]
    answer: 打包盒免费，也不收茶位费和服务费。
