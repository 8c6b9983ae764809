name: 山西刀削面馆
assistant: 小晋
language: zh
currency: CNY
timezone: Asia/Shanghai
stores:
  - id: liuxiang
    name: 柳巷店
    address: 太原市迎泽区柳巷南路 126 号
    phone: "0351-5550126"
    hours: ["10:30-21:30"]
    sold_out: [羊蝎子]
    tables:
      - {name: A1, seats: 2}
      - {name: A2, seats: 2}
      - {name: B1, seats: 4}
      - {name: B2, seats: 4}
      - {name: C1, seats: 6}
      - {name: C2, seats: 8}
      - {name: 平遥厅, seats: 12, kind: room, min_party: 6, min_spend: 480}
    faq:
      - {ask: [WiFi 密码是多少, 有无线网吗], answer: WiFi 名称 Daoxiao，密码 mian2468。}
      - {ask: [可以停车吗, 停车怎么收费], answer: 可停铜锣湾地下车库，凭小票免费 90 分钟。}
option_groups:
  - {name: 碗型, pick: one, default: 小碗, options: [{name: 小碗}, {name: 大碗, price: 3}]}
  - {name: 加料, pick: any, options: [{name: 卤蛋, price: 2, aliases: [鸡蛋]}, {name: 豆腐干, price: 2, aliases: [豆干]}, {name: 丸子, price: 3}, {name: 烧肉条, price: 5}]}
  - {name: 辣度, pick: one, default: 中辣, options: [{name: 微辣}, {name: 中辣}, {name: 特辣}]}
  - {name: 浇头, pick: one, options: [{name: 肉炸酱}, {name: 番茄卤}, {name: 茄子卤}]}
  - {name: 温度, pick: one, options: [{name: 冰镇, aliases: [冰]}, {name: 常温}]}
coupons:
  - {id: laoxiang, name: 老乡券, kind: amount, value: 10, min_spend: 60}
  - {id: noodle, name: 面食八折券, kind: percent, value: 20, max_discount: 15, categories: [面食]}
  - {id: cold, name: 凉菜兑换券, kind: item, items: [碗托, 浑源凉粉], min_spend: 30, stacks_with: [laoxiang]}
policies:
  booking: {minutes: 90, days_ahead: 14, min_notice_minutes: 45}
  refund: {auto_limit: 40, within_hours: 24}
faq:
  - {ask: [可以开发票吗, 怎么开发票], answer: 可以，30 天内扫小票二维码开电子发票。}
  - {ask: [打包收费吗, 打包盒多少钱], answer: 打包盒每个 1.5 元，在前台付。}
  - {ask: [有儿童座椅吗], answer: 有 3 把宝宝椅，找服务员拿即可。}
  - {ask: [面汤收费吗, 可以续面汤吗], answer: 面汤免费，在调料台自取。}
  - {ask: [可以带宠物吗], answer: 宠物不能进店，导盲犬除外。}
  - {ask: [可以自带酒水吗], answer: 可以自带，每桌收 20 元服务费。}
