name: 西关阿婆粥铺
assistant: 粥仔
language: zh
currency: CNY
timezone: Asia/Shanghai
stores:
- id: main
  name: 宝华路店
  address: 广州市荔湾区宝华路 66 号
  phone: 020-55501234
  hours: ['07:00-23:00']
  tables:
  - {name: A1, seats: 2}
  - {name: A2, seats: 2}
  - {name: A3, seats: 4}
  - {name: A4, seats: 4}
  - {name: A5, seats: 6}
  - {name: A6, seats: 8}
  - {name: 雅间, seats: 12, kind: room, min_party: 6, min_spend: 400}
  faq:
  - ask: [WiFi 密码是多少, 有无线网吗]
    answer: WiFi 名称 Apo，密码 zhou2468。
  - ask: [可以停车吗]
    answer: 可在对面商场地下停车场停车，凭小票免 1 小时。
option_groups:
- name: 粥碗
  pick: one
  default: 小碗
  options:
  - {name: 小碗}
  - {name: 大碗, price: 6}
- name: 粥加料
  pick: any
  options:
  - {name: 窝蛋, price: 2}
  - {name: 薄脆, price: 2}
  - {name: 瑶柱, price: 8}
- name: 锅型
  pick: one
  options:
  - {name: 小锅}
  - {name: 中锅, price: 30}
  - {name: 大锅, price: 60}
- name: 锅巴
  pick: one
  default: 正常锅巴
  options:
  - {name: 正常锅巴}
  - {name: 多锅巴}
  - {name: 无锅巴}
- name: 煲仔加料
  pick: any
  options:
  - {name: 窝蛋, price: 2}
  - {name: 腊肠, price: 6}
  - {name: 青菜, price: 3}
  - {name: 加饭, price: 3}
- name: 酱汁
  pick: one
  default: 豉油
  options:
  - name: 豉油
    aliases: [酱油]
  - {name: 花生酱}
  - {name: 辣椒酱}
- name: 肠粉加料
  pick: any
  options:
  - {name: 鸡蛋, price: 2}
  - {name: 玉米, price: 2}
- name: 粉面底
  pick: one
  options:
  - {name: 竹升面}
  - {name: 河粉}
  - {name: 米粉}
- name: 斩件
  pick: one
  default: 例牌
  options:
  - {name: 例牌}
  - {name: 半只, price: 35}
  - {name: 整只, price: 100}
- name: 冷热
  pick: one
  options:
  - name: 冻
    aliases: [冰]
  - {name: 热}
- name: 甜度
  pick: one
  default: 正常糖
  options:
  - {name: 正常糖}
  - name: 少糖
    aliases: [少甜]
  - name: 无糖
    aliases: [走甜]
coupons:
- {id: welcome, name: 迎新券, kind: amount, value: 10, min_spend: 80}
policies:
  booking: {minutes: 90, days_ahead: 14, min_notice_minutes: 30}
  refund: {auto_limit: 50, within_hours: 24}
faq:
- ask: [可以开发票吗]
  answer: 扫小票上的二维码即可开电子发票。
- ask: [可以自带酒水吗]
  answer: 可以自带酒水，不收开瓶费。
