name: 虎堡堡中国炸鸡汉堡
assistant: 虎子
language: zh
currency: CNY
timezone: Asia/Shanghai
stores:
- id: campus
  name: 大学城店
  address: 学府街 19 号
  phone: 027-5550119
  hours:
  - 08:00-23:00
  sold_out:
  - 小龙虾堡
  tables:
  - name: A1
    seats: 2
  - name: A2
    seats: 2
  - name: B1
    seats: 4
  - name: C1
    seats: 8
option_groups:
- name: 饼胚
  pick: one
  default: 手擀胚
  options:
  - name: 手擀胚
  - name: 全麦胚
    price: 1
    aliases:
    - 全麦
  - name: 芝麻胚
    price: 1
- name: 加料
  pick: any
  options:
  - name: 芝士
    price: 2
    aliases:
    - 起司
  - name: 煎蛋
    price: 2
  - name: 培根
    price: 3
- name: 撒粉
  pick: one
  default: 椒盐
  options:
  - name: 椒盐
  - name: 孜然
  - name: 甘梅
  - name: 辣椒粉
- name: 辣度
  pick: one
  default: 微辣
  options:
  - name: 微辣
  - name: 中辣
  - name: 爆辣
    aliases:
    - 特辣
- name: 份量
  pick: one
  default: 中份
  options:
  - name: 中份
  - name: 大份
    price: 4
- name: 杯型
  pick: one
  default: 中杯
  options:
  - name: 中杯
  - name: 大杯
    price: 2
- name: 冰量
  pick: one
  default: 正常冰
  options:
  - name: 正常冰
  - name: 少冰
  - name: 去冰
- name: 冷热
  pick: one
  options:
  - name: 冷
  - name: 热
- name: 蘸酱
  pick: any
  options:
  - name: 番茄酱
  - name: 甜辣酱
    price: 1
  - name: 蜂蜜芥末酱
    price: 1
coupons:
- id: student
  name: 学生券
  kind: amount
  value: 6
  min_spend: 35
- id: tart
  name: 蛋挞兑换券
  kind: item
  items:
  - 葡式蛋挞
  min_spend: 20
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
  - 可以外送吗
  answer: 门店 3 公里内可送，满 20 元起送。
- ask:
  - 有洗手间吗
  answer: 洗手间在二楼楼梯口。
- ask:
  - 有充电宝吗
  answer: 收银台左侧有共享充电宝。
