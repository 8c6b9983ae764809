name: 椰风里
assistant: 椰宝
language: zh
currency: CNY
timezone: Asia/Shanghai
stores:
- id: nanshan
  name: 南山店
  address: 海德三道 66 号海岸荟 4 层
  phone: 0755-55501688
  hours:
  - 11:00-22:00
  sold_out:
  - 清蒸和乐蟹
  tables:
  - name: T1
    seats: 2
  - name: T2
    seats: 2
  - name: T3
    seats: 4
  - name: T4
    seats: 4
  - name: T5
    seats: 4
  - name: T6
    seats: 6
  - name: T7
    seats: 6
  - name: T8
    seats: 8
  - name: 三亚湾
    seats: 10
    kind: room
    min_party: 6
    min_spend: 600
  - name: 五指山
    seats: 16
    kind: room
    min_party: 10
    min_spend: 1200
option_groups:
- name: 鸡量
  pick: one
  default: 半只
  options:
  - name: 半只
  - name: 整只
    price: 60
- name: 辣度
  pick: one
  default: 中辣
  options:
  - name: 微辣
  - name: 中辣
  - name: 重辣
- name: 加料
  pick: any
  options:
  - name: 卤蛋
    price: 3
  - name: 牛肉干
    price: 6
  - name: 海螺
    price: 8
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
  - name: 冰
  - name: 热
coupons:
- id: new
  name: 新客券
  kind: amount
  value: 25
  min_spend: 120
- id: member
  name: 会员九折券
  kind: percent
  value: 10
  max_discount: 40
- id: sweet
  name: 甜品免费券
  kind: item
  items:
  - 椰奶清补凉
  - 斑斓糕
  min_spend: 80
  stacks_with:
  - new
  - member
- id: weekend
  name: 周末券
  kind: amount
  value: 30
  min_spend: 150
  weekdays:
  - 6
  - 7
policies:
  booking:
    minutes: 120
    days_ahead: 21
    min_notice_minutes: 60
  refund:
    auto_limit: 60
    within_hours: 24
faq:
- ask:
  - 可以停车吗
  - 停车收费吗
  answer: 海岸荟 B3 停车场，消费后免费停 3 小时。
- ask:
  - WiFi 密码
  answer: WiFi 名称 YeFengLi，密码 coco2018。
- ask:
  - 怎么开发票
  answer: 在公众号点“电子发票”，30 天内可开。
- ask:
  - 椰子鸡要煮多久
  answer: 汤开后下鸡，盖上盖煮 6 分钟即可。
- ask:
  - 蘸料怎么调
  answer: 沙姜、小青桔、小米椒加酱油。
- ask:
  - 有宝宝椅吗
  answer: 有，共 8 张宝宝椅，免费使用。
- ask:
  - 有茶位费吗
  answer: 茶位每人 5 元，含自助蘸料。
- ask:
  - 可以带宠物吗
  answer: 宠物可以坐露台区，不能进室内。
