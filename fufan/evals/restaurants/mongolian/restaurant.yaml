name: 敕勒川烧麦馆
assistant: 小敕
language: zh
currency: CNY
timezone: Asia/Shanghai
stores:
- id: main
  name: 大召店
  address: 呼和浩特市玉泉区大南街 39 号
  phone: 0471-5550139
  hours: ['06:30-22:00']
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
    answer: WiFi 名称 Chilechuan，密码 caoyuan369。
  - ask: [可以停车吗]
    answer: 后院有免费停车位。
option_groups:
- name: 做法
  pick: one
  default: 清蒸
  options:
  - name: 清蒸
    aliases: [蒸]
  - name: 油煎
    price: 2
    aliases: [煎]
- name: 份量
  pick: one
  default: 小份
  options:
  - {name: 小份}
  - {name: 大份, price: 30}
- name: 辣度
  pick: one
  default: 微辣
  options:
  - {name: 不辣}
  - {name: 微辣}
  - {name: 中辣}
  - {name: 特辣}
- name: 锅型
  pick: one
  options:
  - {name: 小锅}
  - {name: 中锅, price: 50}
  - {name: 大锅, price: 100}
- name: 涮菜
  pick: any
  options:
  - {name: 粉条, price: 8}
  - {name: 冻豆腐, price: 8}
  - {name: 白菜, price: 6}
- name: 碗型
  pick: one
  default: 小碗
  options:
  - {name: 小碗}
  - {name: 大碗, price: 5}
- name: 加料
  pick: any
  options:
  - {name: 粉条, price: 2}
  - {name: 鸡蛋, price: 2}
  - {name: 羊肚, price: 8}
- name: 焖面加料
  pick: any
  options:
  - {name: 排骨, price: 18}
  - {name: 鸡蛋, price: 2}
  - {name: 土豆, price: 3}
- name: 蘸汤
  pick: one
  options:
  - {name: 羊肉汤, price: 4}
  - {name: 酸汤}
  - {name: 土豆汤}
- name: 酸奶配料
  pick: any
  options:
  - {name: 葡萄干, price: 2}
  - {name: 蜂蜜, price: 2}
  - {name: 炒米, price: 2}
- name: 口味
  pick: one
  options:
  - name: 咸口
    aliases: [咸]
  - name: 甜口
    aliases: [甜]
- name: 锅茶加料
  pick: any
  options:
  - {name: 炒米, price: 4}
  - {name: 奶皮子, price: 10}
  - {name: 奶豆腐, price: 8}
- name: 温度
  pick: one
  default: 常温
  options:
  - {name: 常温}
  - name: 冰镇
    aliases: [冰]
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
