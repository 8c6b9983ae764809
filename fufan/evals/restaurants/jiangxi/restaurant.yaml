name: 赣水人家
assistant: 小罐
language: zh
currency: CNY
timezone: Asia/Shanghai
stores:
- id: ruzi
  name: 孺子路店
  address: 孺子路 126 号
  phone: 0791-5550126
  hours:
  - 07:00-22:00
  sold_out:
  - 粉蒸肉
  tables:
  - name: A1
    seats: 2
  - name: B1
    seats: 4
  - name: B2
    seats: 4
  - name: C1
    seats: 6
  - name: 庐山
    seats: 12
    kind: room
    min_party: 6
    min_spend: 400
option_groups:
- name: 辣度
  pick: one
  default: 中辣
  options:
  - name: 微辣
    aliases:
    - 少辣
  - name: 中辣
  - name: 特辣
    aliases:
    - 江西辣
- name: 份量
  pick: one
  default: 小份
  options:
  - name: 小份
  - name: 大份
    price: 12
- name: 罐型
  pick: one
  default: 小罐
  options:
  - name: 小罐
  - name: 大罐
    price: 18
- name: 粉型
  pick: one
  default: 细粉
  options:
  - name: 细粉
  - name: 粗粉
- name: 加料
  pick: any
  options:
  - name: 煎蛋
    price: 2
    aliases:
    - 荷包蛋
  - name: 肉沫
    price: 4
  - name: 豆干
    price: 2
  - name: 酸豆角
    price: 1
- name: 温度
  pick: one
  options:
  - name: 冰
    aliases:
    - 冰镇
  - name: 常温
coupons:
- id: full100
  name: 满百减十五券
  kind: amount
  value: 15
  min_spend: 100
- id: soup
  name: 瓦罐汤半价券
  kind: percent
  value: 50
  max_discount: 10
  categories:
  - 瓦罐汤
policies:
  booking:
    minutes: 90
    days_ahead: 7
    min_notice_minutes: 30
  refund:
    auto_limit: 50
    within_hours: 24
faq:
- ask:
  - 可以停车吗
  answer: 后院有车位，凭小票免费停 2 小时。
- ask:
  - WiFi 密码是多少
  answer: 密码是 ganshui126。
- ask:
  - 可以开发票吗
  answer: 可以，扫小票上的二维码开电子发票。
