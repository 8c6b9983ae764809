# Model-written and model-labelled.
restaurant: demo
now: 2027-04-14T17:45:00+08:00  # a Wednesday
cases:
  - id: the-cheapest-set-is-applied
    given: {coupons: [{coupon: welcome}, {coupon: member}, {coupon: sweet}]}
    turns:
      - say: 龙井虾仁一份，桂花糕一份
        cart: [龙井虾仁 x1, 桂花糕 x1]
        coupons: [welcome, sweet]
        total: 63
  - id: a-kept-coupon-stays-kept
    given: {coupons: [{coupon: welcome}]}
    turns:
      - {say: 来条松鼠鳜鱼, cart: [松鼠鳜鱼 x1], coupons: [welcome]}
      - {say: 见面礼券留着下回用, calls: [choose_coupons], coupons: [], total: 128}
      - {say: 再加一碗米饭, cart: [松鼠鳜鱼 x1, 米饭 x1], coupons: [], total: 131}
  - id: list-them
    given: {coupons: [{coupon: feast}, {coupon: noodles}]}
    turns:
      - {say: 我账上还剩什么券, calls: [list_coupons], intent: coupon, reply_has: [聚餐券]}
  - id: why-it-does-not-apply
    given: {coupons: [{coupon: feast}]}
    turns:
      - {say: 一份板栗烧鸡, cart: [板栗烧鸡 x1]}
      - {say: 聚餐券为什么没给我减, calls: [explain_coupon], coupons: [], reply_has: [["300", "254"]]}
