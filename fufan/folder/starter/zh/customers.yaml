# 可选：会员，以及他们的优惠券、历史订单和订座。去掉下面示例每行开头的“# ”即可使用。
#
# - id: m1
#   name: 王女士
#   phone: 13800138000
#   coupons:
#     - {coupon: welcome, expires: 2030-12-31}
#   orders:
#     - number: 1001
#       store: main
#       placed_at: 2026-11-20 12:30
#       status: completed
#       paid: 52
#       lines:
#         - {item: 示例炒菜, quantity: 2}
#   bookings:
#     - {number: B1001, store: main, at: 2026-11-27 18:30, party_size: 4}
