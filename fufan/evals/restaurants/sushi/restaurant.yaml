name: 汐见寿司
assistant: 小汐
language: zh
currency: CNY
timezone: Asia/Shanghai
stores:
  - id: hudong
    name: 湖东店
    address: 星澜街 66 号月湾广场 4 层
    phone: "0512-5550166"
    hours: ["11:00-22:00"]
    sold_out: [海胆军舰]
    tables: [{name: A1, seats: 2}, {name: A2, seats: 2}, {name: B1, seats: 4}, {name: B2, seats: 4}, {name: C1, seats: 6}, {name: C2, seats: 8}, {name: 松间, seats: 12, kind: room, min_party: 5, min_spend: 800}]
    faq:
      - {ask: [WiFi 密码是什么, 有无线网吗], answer: WiFi 名称 Shiomi，密码 sushi2580。}
      - {ask: [有停车场吗, 停车收费吗], answer: 商场 B3 可停车，凭小票免费 3 小时。}
option_groups:
  - {name: 芥末, pick: one, default: 正常芥末, options: [{name: 正常芥末}, {name: 少芥末}, {name: 去芥末, aliases: [不要芥末]}]}
  - {name: 切法, pick: one, default: 薄切, options: [{name: 薄切}, {name: 厚切, price: 10}]}
  - {name: 饭量, pick: one, default: 普通, options: [{name: 普通}, {name: 大碗, price: 5, aliases: [大盛]}]}
  - {name: 加料, pick: any, options: [{name: 溏心蛋, price: 5}, {name: 叉烧, price: 9}, {name: 芝士, price: 4}]}
  - {name: 冷热, pick: one, options: [{name: 冰}, {name: 热}]}
coupons:
  - {id: man, name: 满减券, kind: amount, value: 25, min_spend: 150}
  - {id: bday, name: 生日券, kind: percent, value: 15, max_discount: 60}
  - {id: sashimi, name: 刺身券, kind: percent, value: 20, categories: [刺身]}
  - {id: sweet, name: 甜品券, kind: item, items: [抹茶冰淇淋, 焦糖布丁], min_spend: 50, stacks_with: [man]}
policies:
  booking: {minutes: 90, days_ahead: 21, min_notice_minutes: 60}
  refund: {auto_limit: 60, within_hours: 24}
faq:
  - {ask: [能开发票吗], answer: 可以，在公众号输入订单号即可开电子发票。}
  - {ask: [能带宠物吗], answer: 宠物不能入店，导盲犬除外。}
  - {ask: [可以自带酒吗], answer: 可以自带，每瓶收 50 元开瓶费。}
  - {ask: [三文鱼是哪里的, 三文鱼产地], answer: 三文鱼来自挪威，每日冰鲜到店。}
  - {ask: [有宝宝椅吗], answer: 有宝宝椅和儿童餐具，免费使用。}
