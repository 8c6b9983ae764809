# 修改本文件和 menu.csv，再对这个文件夹运行 `fufan check`。
# 文件夹只在数据库为空时导入一次，之后请在管理后台修改。
# 地址、桌位、优惠券等示例都以“# ”开头，不会生效。可以去掉“# ”改成自己的，也可以之后在后台填写。
# 金额以元为单位。冒号和括号请用英文的，冒号后面加一个空格。

name: 我的餐厅
assistant: 小范               # 助手的自称。
language: zh                  # zh 或 en。顾客用哪种语言，就用哪种语言回答。
timezone: Asia/Shanghai       # 同时决定哪些电话算本地号码，也可以另写 `country: CN`。
currency: CNY

stores:
  - id: main                  # 会出现在桌码链接里，桌码印好后不要再改。
    name: 总店
    # address: 幸福路 1 号
    # phone: 010-55550123
    # hours: [11:00-14:30, 17:00-22:00]     # 跨过午夜可写 17:00-02:00。
    services: [dine_in, takeaway]         # 堂食、打包。有外送就加上 delivery。
    # sold_out: [示例饮料]                  # 已售罄的菜。
    # not_served: [示例套餐]              # 本店不卖的菜。
    # prices: {示例炒菜: 26}                # 本店价格不同的菜。
    # tables:                               # 订座时会选坐得下的最小空桌。
    #   - {name: A1, seats: 2}
    #   - {name: A2, seats: 4}
    #   - {name: A3, seats: 6}
    #   - {name: 牡丹厅, seats: 12, kind: room, min_party: 6, min_spend: 600}   # 包间：最少人数、最低消费。
    # faq:                                  # 只属于本店的问答。
    #   - ask: [车停在哪里, 有停车位吗]
    #     answer: 店后有免费停车位。

# 在菜单的“选项”一栏写上组名，这道菜就有这组选项。
# option_groups:
#   - name: 辣度
#     pick: one                 # 必选一个。不写 default 就会先问顾客。
#     default: 微辣
#     options:
#       - {name: 微辣, aliases: [少辣]}
#       - {name: 中辣}
#   - name: 加料
#     pick: any                 # 可不选，可多选。
#     options:
#       - {name: 卤蛋, price: 2}            # 每份加价。
#       - {name: 豆干, price: 3}

# 优惠券由会员持有，见 customers.yaml。两张券要叠加，其中一张须在 stacks_with 里写上另一张。
# coupons:
#   - {id: welcome, name: 新客券, kind: amount, value: 10, min_spend: 60}       # 满 60 减 10。
#   - id: afternoon
#     name: 午后饮品券
#     kind: percent
#     value: 20                 # 减 20%，即八折。
#     max_discount: 10
#     categories: [饮品]
#     hours: [13:00-14:30]
#     weekdays: [1, 2, 3, 4, 5] # 周一是 1。
#   - {id: drink, name: 赠饮券, kind: item, items: [示例饮料], stacks_with: [welcome]}

policies:
  # 每桌保留多少分钟、最多提前几天、至少提前多少分钟。
  booking: {minutes: 120, days_ahead: 30, min_notice_minutes: 30}
  # 下单后这么多小时内、一单累计不超过这个金额的退款自动通过。写 0 则全部由店长审核。
  refund: {auto_limit: 0, within_hours: 24}

# 所有门店通用的问答。多写几种问法；回答会原样发给顾客。
# faq:
#   - ask: [怎么付款, 能刷卡吗]
#     answer: 请到前台付款，微信、支付宝、银行卡和现金都可以。
