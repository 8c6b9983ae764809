name: 天山巴扎
assistant: 古丽
language: zh
currency: CNY
timezone: Asia/Shanghai
stores:
- id: main
  name: 文昌路店
  address: 文昌路 66 号
  phone: 025-5550166
  hours:
  - 11:00-22:30
  sold_out:
  - 馕坑肉
  tables:
  - name: A1
    seats: 2
  - name: B1
    seats: 4
  - name: B2
    seats: 4
  - name: C1
    seats: 6
  - name: C2
    seats: 8
  - name: 喀什
    seats: 14
    kind: room
    min_party: 6
    min_spend: 800
option_groups:
- name: 辣度
  pick: one
  default: 中辣
  options:
  - name: 微辣
  - name: 中辣
  - name: 爆辣
- name: 份量
  pick: one
  default: 中盘
  options:
  - name: 中盘
  - name: 大盘
    price: 30
- name: 口味
  pick: one
  options:
  - name: 咸
  - name: 甜
- name: 加料
  pick: any
  options:
  - name: 加面
    price: 3
  - name: 加肉
    price: 12
coupons:
- id: full
  name: 满减券
  kind: amount
  value: 20
  min_spend: 100
- id: vip
  name: 会员折扣券
  kind: percent
  value: 10
  max_discount: 40
- id: yogurt
  name: 酸奶兑换券
  kind: item
  items:
  - 手工酸奶
  stacks_with:
  - full
policies:
  booking:
    minutes: 120
    days_ahead: 14
    min_notice_minutes: 30
  refund:
    auto_limit: 60
    within_hours: 24
faq:
- ask:
  - 是清真的吗
  answer: 全店清真，持有清真认证。
- ask:
  - 有歌舞表演吗
  answer: 每晚 19:30 有歌舞表演。
- ask:
  - 可以停车吗
  answer: 后院可免费停车 3 小时。
- ask:
  - WiFi 密码
  answer: 密码 bazha666。
- ask:
  - 怎么开发票
  answer: 扫小票二维码开电子发票。
