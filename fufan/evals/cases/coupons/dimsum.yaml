# Model-written and model-labelled.
restaurant: dimsum
now: 2027-09-09T10:00:00+08:00   # a Thursday
cases:
  - id: coupon-threshold-inclusive
    given: {coupons: [{coupon: kaifong, expires: 2027-12-31}]}
    turns:
      - {say: "两笼虾饺一笼烧卖", cart: [水晶虾饺皇 x2, 干蒸烧卖 x1], total: 75, coupons: [kaifong]}
      - {say: "虾饺改成一笼", cart: [水晶虾饺皇 x1, 干蒸烧卖 x1], total: 58, coupons: []}
  - id: coupon-stack-beats-percent
    given: {coupons: [{coupon: kaifong, expires: 2027-12-31}, {coupon: roast, expires: 2027-12-31}, {coupon: senior, expires: 2027-12-31}]}
    turns:
      - {say: "烧鹅一份，干炒牛河一份", cart: [深井烧鹅 x1, 干炒牛河 x1], total: 79, coupons: [kaifong, roast]}
      - {say: "买单", pending: place_order, reply_has: [街坊券, 烧味券]}
      - {say: "确认", changes: [{order: placed, total: 79}]}
  - id: coupon-percent-cap
    given: {coupons: [{coupon: senior, expires: 2027-12-31}]}
    turns:
      - {say: "烧鹅要整只的，再来份烧肉", cart: [深井烧鹅 x1 +整只, 脆皮烧肉 x1], total: 204, coupons: [senior]}
  - id: coupon-keep-back
    given: {coupons: [{coupon: senior, expires: 2027-12-31}]}
    turns:
      - {say: "白切鸡一份", cart: [白切鸡 x1], total: 40.8}
      - {say: "敬老券我想留到中秋再用，今天先不用", total: 48, coupons: []}
      - {say: "加个菜心", cart: [白切鸡 x1, 白灼菜心 x1], total: 68, coupons: []}
  - id: coupon-wrong-weekday
    given: {coupons: [{coupon: weekend, expires: 2027-12-31}]}
    turns:
      - {say: "来两份排骨", cart: [蒜香蒸排骨 x2]}
      - {say: "帮我把周末券用上", total: 56, coupons: [], intent: coupon}
  - id: coupon-item-dearest
    given: {coupons: [{coupon: sweet, expires: 2027-12-31}]}
    turns:
      - {say: "蛋挞一份杨枝甘露一份叉烧包一份", cart: [酥皮蛋挞 x1, 杨枝甘露 x1, 蜜汁叉烧包 x1], total: 32, coupons: [sweet]}
  - id: coupon-list
    given: {coupons: [{coupon: kaifong, expires: 2027-12-31}, {coupon: roast, expires: 2027-12-31}]}
    turns:
      - {say: "我個戶口有咩優惠券可以用？", intent: coupon, reply_has: [街坊券, 烧味券]}
