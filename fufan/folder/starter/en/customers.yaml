# Optional: members, with their coupons and past orders and bookings. Uncomment the example to use it.
#
# - id: m1
#   name: Alex Doe
#   phone: 212-555-0188
#   coupons:
#     - {coupon: welcome, expires: 2030-12-31}
#   orders:
#     - number: 1001
#       store: main
#       placed_at: 2026-11-20 12:30
#       status: completed
#       paid: 31
#       lines:
#         - {item: Sample Burger, quantity: 2}
#   bookings:
#     - {number: B1001, store: main, at: 2026-11-27 18:30, party_size: 4}
