name: 黔山灶
assistant: 小黔
language: zh
currency: CNY
timezone: Asia/Shanghai
stores:
  - id: jiaxiu
    name: 甲秀店
    address: 翠微巷 26 号 1 层
    phone: "0851-5550166"
    hours: ["10:30-22:00"]
    sold_out: [盗汗鸡]
    tables:
      - {name: A1, seats: 2}
      - {name: A2, seats: 2}
      - {name: B1, seats: 4}
      - {name: B2, seats: 4}
      - {name: C1, seats: 6}
      - {name: C2, seats: 8}
      - {name: 梵净, seats: 10, kind: room, min_party: 6, min_spend: 600}
      - {name: 苗岭, seats: 16, kind: room, min_party: 10, min_spend: 1200}
    faq:
      - {ask: [WiFi 密码是多少, 有无线网吗], answer: WiFi 名称 QSZ，密码 suantang66。}
      - {ask: [可以停车吗, 停车怎么收费], answer: 翠微巷停车场凭小票免费 3 小时。}
option_groups:
  - {name: 辣度, pick: one, default: 中辣, options: [{name: 微辣, aliases: [少辣]}, {name: 中辣}, {name: 特辣}]}
  - {name: 份量, pick: one, default: 小份, options: [{name: 小份}, {name: 大份, price: 30}]}
  - {name: 鱼种, pick: one, options: [{name: 稻花鱼}, {name: 江团, price: 30}, {name: 黄辣丁, price: 20}]}
  - {name: 温度, pick: one, options: [{name: 冰, aliases: [冰镇]}, {name: 常温}]}
  - {name: 涮菜, pick: any, options: [{name: 金针菇, price: 8}, {name: 娃娃菜, price: 6}, {name: 苕粉, price: 7}]}
  - {name: 加料, pick: any, options: [{name: 脆哨, price: 4}, {name: 卤蛋, price: 3}, {name: 血旺, price: 5}]}
coupons:
  - {id: welcome, name: 迎客券, kind: amount, value: 25, min_spend: 120}
  - {id: member, name: 会员九折券, kind: percent, value: 10, max_discount: 40}
  - {id: suantang, name: 酸汤券, kind: amount, value: 15, categories: [酸汤锅], stacks_with: [member]}
  - {id: sweet, name: 甜品兑换券, kind: item, items: [玫瑰冰粉, 黄粑], min_spend: 50, stacks_with: [welcome]}
policies:
  booking: {minutes: 120, days_ahead: 21, min_notice_minutes: 45}
  refund: {auto_limit: 60, within_hours: 24}
faq:
  - {ask: [可以开发票吗, 怎么开发票], answer: 可以，用餐后 30 天内扫小票二维码开电子发票。}
  - {ask: [可以带宠物吗], answer: 宠物只能在院坝区，请牵好绳。}
  - {ask: [有儿童座椅吗], answer: 有 6 把宝宝椅，免费使用。}
  - {ask: [可以自带酒水吗, 有开瓶费吗], answer: 可以自带酒水，每桌收 20 元服务费。}
  - {ask: [有歌舞表演吗, 表演几点开始], answer: "每晚 19:30 有芦笙歌舞表演。"}
