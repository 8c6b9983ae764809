# Model-written and model-labelled.
restaurant: beijing
now: 2027-04-14T17:10:00+08:00
cases:
  - id: e-coupon-list
    given: {coupons: [{coupon: jiefang, expires: 2027-12-31}, {coupon: birthday, expires: 2027-12-31}]}
    turns:
      - {say: 看下我的优惠券, intent: coupon, reply_has: [街坊券, 生日券]}
  - id: e-coupon-stack
    given: {coupons: [{coupon: jiefang, expires: 2027-12-31}, {coupon: duck, expires: 2027-12-31}]}
    turns:
      - {say: 烤鸭整只, cart: [果木烤鸭 x1 +整只], total: 168, coupons: [jiefang, duck]}
      - {say: 下单, pending: place_order}
      - {say: 可以, pending: null, changes: [{order: placed, total: 168}]}
  - id: e-coupon-min
    given: {coupons: [{coupon: jiefang, expires: 2027-12-31}]}
    turns:
      - {say: 葱烧海参一份, cart: [葱烧海参 x1], total: 168}
      - {say: 街坊券能用吗, intent: coupon, coupons: [], reply_has: [["200", "32"]]}
      - {say: 再要个小吊梨汤, cart: [葱烧海参 x1, 小吊梨汤 x1], total: 170, coupons: [jiefang]}
  - id: e-coupon-item
    given: {coupons: [{coupon: snack, expires: 2027-12-31}]}
    turns:
      - {say: 要四喜丸子和驴打滚, cart: [四喜丸子 x1, 驴打滚 x1], total: 56, coupons: [snack]}
      - {say: 这次不用券, coupons: [], total: 74}
  - id: d-coupon-keep
    given: {coupons: [{coupon: birthday, expires: 2027-12-31}, {coupon: jiefang, expires: 2027-12-31}]}
    turns:
      - {say: 四合院家宴来一套, cart: [四合院家宴 x1], total: 253.3, coupons: [birthday]}
      - {say: 生日那张给我留着，下月请丈母娘再使，今儿用别的, coupons: [jiefang], total: 268}
      - {say: 再沏壶茉莉花茶, cart: [四合院家宴 x1, 茉莉花茶 x1], total: 296, coupons: [jiefang]}
  - id: d-coupon-with-order
    given: {coupons: [{coupon: birthday, expires: 2027-12-31}, {coupon: jiefang, expires: 2027-12-31}]}
    turns:
      - {say: 宫保虾球跟糟溜鱼片各一个，我记着卡里还有券来着，怎么划算怎么给我算, cart: [宫保虾球 x1, 糟溜鱼片 x1], total: 136, coupons: [birthday]}
