name: 晨笼记
assistant: 小晨
language: zh
currency: CNY
timezone: Asia/Shanghai
stores:
- id: main
  name: 学府街店
  address: 学府街 23 号
  phone: 027-5550123
  hours:
  - 06:00-14:00
  sold_out:
  - 蟹黄汤包
  tables:
  - name: A1
    seats: 2
  - name: A2
    seats: 2
  - name: B1
    seats: 4
  - name: B2
    seats: 4
  - name: C1
    seats: 6
  - name: C2
    seats: 8
option_groups:
- name: 糖
  pick: one
  default: 原味
  options:
  - name: 原味
  - name: 加糖
- name: 杯型
  pick: one
  default: 中杯
  options:
  - name: 中杯
  - name: 大杯
    price: 1
- name: 口味
  pick: one
  options:
  - name: 咸
  - name: 甜
- name: 加料
  pick: any
  options:
  - name: 加蛋
    price: 2
  - name: 加肠
    price: 3
coupons:
- id: full
  name: 早鸟券
  kind: amount
  value: 5
  min_spend: 25
- id: vip
  name: 九折券
  kind: percent
  value: 10
  max_discount: 8
- id: egg
  name: 茶叶蛋兑换券
  kind: item
  items:
  - 茶叶蛋
  stacks_with:
  - full
policies:
  booking:
    minutes: 60
    days_ahead: 10
    min_notice_minutes: 30
  refund:
    auto_limit: 20
    within_hours: 24
faq:
- ask:
  - 包子是现包的吗
  answer: 每天凌晨 4 点起店内现包现蒸。
- ask:
  - 打包收费吗
  answer: 打包袋和餐盒都免费。
- ask:
  - WiFi 密码
  answer: 密码 baozi123。
- ask:
  - 可以开发票吗
  answer: 扫小票二维码开票。
- ask:
  - 可以停车吗
  answer: 门口可临停 15 分钟。
