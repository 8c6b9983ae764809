name: 炭江湖烤鱼
assistant: 小炭
language: zh
currency: CNY
timezone: Asia/Shanghai
stores:
- id: guanggu
  name: 光谷店
  address: 珞喻路 519 号星汇广场 3 楼
  phone: 027-55502777
  hours:
  - 11:00-23:30
  sold_out:
  - 锡纸脑花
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
  - name: 聚义厅
    seats: 12
    kind: room
    min_party: 6
    min_spend: 500
option_groups:
- name: 口味
  pick: one
  options:
  - name: 香辣
  - name: 蒜香
  - name: 豆豉
  - name: 青花椒
    price: 10
  - name: 泡椒
- name: 辣度
  pick: one
  default: 中辣
  options:
  - name: 微辣
  - name: 中辣
  - name: 特辣
- name: 加料
  pick: any
  options:
  - name: 煎蛋
    price: 3
  - name: 火腿肠
    price: 4
- name: 杯型
  pick: one
  default: 单杯
  options:
  - name: 单杯
  - name: 大扎
    price: 18
- name: 温度
  pick: one
  default: 常温
  options:
  - name: 冰镇
  - name: 常温
  - name: 加热
coupons:
- id: full
  name: 满减券
  kind: amount
  value: 30
  min_spend: 180
- id: fish
  name: 烤鱼立减券
  kind: amount
  value: 15
  categories:
  - 烤鱼
- id: student
  name: 学生券
  kind: percent
  value: 15
  max_discount: 35
- id: pork
  name: 酥肉兑换券
  kind: item
  items:
  - 现炸小酥肉
  min_spend: 100
  stacks_with:
  - full
  - fish
policies:
  booking:
    minutes: 90
    days_ahead: 10
    min_notice_minutes: 30
  refund:
    auto_limit: 40
    within_hours: 48
faq:
- ask:
  - 有停车位吗
  answer: 星汇广场负二层可停车，每小时 4 元。
- ask:
  - 无线网密码是多少
  answer: 账号 TJH，密码 kaoyu777。
- ask:
  - 烤鱼要等多久
  answer: 活鱼现烤，大约 25 分钟上桌。
- ask:
  - 一条鱼多重
  answer: 每条约 2.5 斤，按条计价。
- ask:
  - 能自带酒水吗
  answer: 可以自带，每桌收 20 元服务费。
- ask:
  - 地铁怎么走
  answer: 地铁 2 号线光谷广场站 F 口，步行 300 米。
- ask:
  - 打包盒收费吗
  answer: 打包盒每个 2 元。
- ask:
  - 过生日有什么活动
  answer: 生日当天凭身份证送长寿面一碗。
- ask:
  - 有充电宝吗
  answer: 前台旁有共享充电宝。
