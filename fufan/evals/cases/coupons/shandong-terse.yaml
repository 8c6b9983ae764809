# Model-written and model-labelled.
restaurant: shandong
now: 2027-03-05T17:30:00+08:00
cases:
  - id: e-coupon-01
    given: {coupons: [{coupon: laoxiang, expires: 2027-12-31}]}
    turns:
      - {say: 优惠券, intent: coupon, reply_has: [老乡券]}
      - {say: 海参1, cart: [葱烧海参 x1], total: 153, coupons: [laoxiang]}
  - id: e-coupon-02
    given: {coupons: [{coupon: laoxiang, expires: 2027-12-31}]}
    turns:
      - {say: 鲤鱼, cart: [糖醋鲤鱼 x1], total: 78, coupons: []}
      - {say: 木须肉, cart: [糖醋鲤鱼 x1, 木须肉 x1], total: 91, coupons: [laoxiang]}
      - {say: 结账, pending: place_order, total: 91}
      - {say: 好, pending: null, changes: [{order: placed, total: 91}]}
  - id: e-coupon-03
    given: {coupons: [{coupon: laoxiang, expires: 2027-12-31}]}
    turns:
      - {say: 四人套餐, cart: [泉城四人套餐 x1], total: 213}
      - {say: 不用券, total: 228, coupons: []}
      - {say: 米饭2, cart: [泉城四人套餐 x1, 米饭 x2], total: 232, coupons: []}
  - id: e-coupon-04
    given: {coupons: [{coupon: laoxiang, expires: 2027-12-31}]}
    turns:
      - {say: 扒鸡3, cart: [德州扒鸡 x3], total: 129}
      - {say: 券留着, total: 144, coupons: []}
      - {say: 用券, total: 129, coupons: [laoxiang]}
  - id: e-coupon-05
    given: {coupons: [{coupon: laoxiang, expires: 2027-12-31}]}
    turns:
      - {say: 黄焖鸡, cart: [黄焖鸡 x1]}
      - {say: 用券, total: 32, coupons: [], intent: coupon}
  - id: e-coupon-06
    given: {coupons: [{coupon: laoxiang, expires: 2027-12-31}]}
    turns:
      - {say: 查券, reply_has: [老乡券]}
      - {say: 老乡券门槛, reply_has: ["100"]}
  - id: e-coupon-07
    turns:
      - {say: 优惠, intent: coupon}
      - {say: 带鱼, cart: [干炸带鱼 x1], total: 42, coupons: []}
  - id: e-coupon-08
    given: {coupons: [{coupon: laoxiang, expires: 2027-12-31}]}
    turns:
      - {say: 大虾, cart: [油焖大虾 x1]}
      - {say: 拍黄瓜, cart: [油焖大虾 x1, 蒜泥拍黄瓜 x1], total: 85, coupons: [laoxiang]}
      - {say: 删黄瓜, cart: [油焖大虾 x1], total: 88, coupons: []}
  - id: e-coupon-09
    given: {coupons: [{coupon: laoxiang, expires: 2027-02-28}]}
    turns:
      - {say: 海参, cart: [葱烧海参 x1]}
      - {say: 老乡券, total: 168, coupons: [], intent: coupon}
