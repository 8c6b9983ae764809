name: 梧桐人家
assistant: 阿桐
language: zh
currency: CNY
timezone: Asia/Shanghai

stores:
  - id: xuhui
    name: 徐汇店
    address: 天钥桥路 468 号梧桐坊 3 楼
    phone: "021-55550168"
    hours: ["11:00-14:00", "16:30-21:30"]
    sold_out: [清蒸鲥鱼]
    tables:
      - {name: A1, seats: 2}
      - {name: A2, seats: 2}
      - {name: B1, seats: 4}
      - {name: B2, seats: 4}
      - {name: B3, seats: 4}
      - {name: C1, seats: 6}
      - {name: C2, seats: 8}
      - {name: 玉兰厅, seats: 10, kind: room, min_party: 6, min_spend: 800}
      - {name: 外滩厅, seats: 16, kind: room, min_party: 10, min_spend: 1600}
    faq:
      - ask: [可以停车吗, 停车怎么收费]
        answer: 梧桐坊 B2 有车库，消费后免费停 3 小时，超出部分每小时 12 元。
      - ask: [WiFi 密码是多少, 有无线网吗]
        answer: WiFi 名称 Wutong，密码 wutong1998。
      - ask: [地铁怎么走, 最近的地铁站]
        answer: 地铁 4 号线上海体育场站 2 号口出，步行 5 分钟。

option_groups:
  - name: 份量
    pick: one
    default: 例份
    options:
      - {name: 例份, aliases: [小份]}
      - {name: 大份, price: 30}
  - name: 做法
    pick: one
    options:
      - {name: 清蒸}
      - {name: 红烧}
      - {name: 葱油}
  - name: 面型
    pick: one
    default: 细面
    options:
      - {name: 细面}
      - {name: 宽面, aliases: [阔面]}
  - name: 浇头
    pick: any
    options:
      - {name: 荷包蛋, price: 3}
      - {name: 素鸡, price: 5}
      - {name: 大排, price: 12}
      - {name: 辣肉, price: 9}
  - name: 冷热
    pick: one
    options:
      - {name: 冰}
      - {name: 常温}
      - {name: 热}
  - name: 温酒
    pick: one
    default: 不加热
    options:
      - {name: 不加热}
      - {name: 加热, aliases: [烫一下]}
  - name: 配酒
    pick: any
    options:
      - {name: 话梅, price: 2}
      - {name: 姜丝}

coupons:
  - {id: welcome, name: 新客券, kind: amount, value: 25, min_spend: 120}
  - {id: family, name: 家宴券, kind: amount, value: 60, min_spend: 300}
  - {id: birthday, name: 寿星券, kind: percent, value: 15, max_discount: 45, stacks_with: [xiaolong]}
  - {id: xiaolong, name: 小笼兑换券, kind: item, items: [鲜肉小笼, 蟹粉小笼], min_spend: 80, stacks_with: [welcome]}
  - {id: cold, name: 冷菜券, kind: percent, value: 30, categories: [冷菜], weekdays: [1, 2, 3, 4]}
  - {id: weekend, name: 周末券, kind: amount, value: 30, min_spend: 100, weekdays: [6, 7]}

policies:
  booking: {minutes: 120, days_ahead: 30, min_notice_minutes: 60}
  refund: {auto_limit: 70, within_hours: 48}

faq:
  - ask: [可以开发票吗, 能开专票吗]
    answer: 扫小票二维码可开电子普票，60 天内有效；专票请到收银台办理。
  - ask: [可以自带酒水吗, 收开瓶费吗]
    answer: 可以自带酒水，每桌收 50 元服务费。
  - ask: [可以带宠物吗]
    answer: 宠物不能入店，导盲犬除外。
  - ask: [有宝宝椅吗]
    answer: 有免费宝宝椅和儿童餐具。
  - ask: [打包盒收费吗]
    answer: 打包盒每只 2 元。
  - ask: [轮椅方便吗, 有电梯吗]
    answer: 商场东门有无障碍电梯直达店门口，店内没有台阶。
  - ask: [订位保留多久, 迟到了怎么办]
    answer: 订位保留 15 分钟。
