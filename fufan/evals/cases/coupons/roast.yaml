# Model-written and model-labelled.
restaurant: roast
now: 2027-05-13T12:10:00+08:00
cases:
  - id: e-coupon-01
    given: {coupons: [{coupon: kaifong, expires: 2027-12-31}, {coupon: vip, expires: 2027-12-31}]}
    turns:
      - {say: 看下我的券, intent: coupon, reply_has: [街坊券, 九折]}
  - id: e-coupon-02
    given: {coupons: [{coupon: vip, expires: 2027-12-31}]}
    turns:
      - {say: 烧鹅饭两份, cart: [烧鹅饭 x2], total: 68.4, coupons: [vip]}
      - {say: 用九折券下单, pending: place_order, total: 68.4, coupons: [vip]}
      - {say: 好, pending: null, changes: [{order: placed, total: 68.4}], cart: []}
  - id: e-coupon-03
    given: {coupons: [{coupon: tart, expires: 2027-12-31}]}
    turns:
      - {say: 一份干炒牛河一个蛋挞, cart: [干炒牛河 x1, 酥皮蛋挞 x1], total: 35, coupons: [tart]}
      - {say: 蛋挞券用上了吗, intent: coupon}
  - id: d-coupon-01
    given: {coupons: [{coupon: kaifong, expires: 2027-12-31}, {coupon: vip, expires: 2027-12-31}]}
    turns:
      - {say: 烧鹅半只加一份叉烧, cart: [深井烧鹅 x1 +半只, 蜜汁叉烧 x1], total: 134.1, coupons: [vip]}
      - {say: 边张券抵啲就用边张，埋单, pending: place_order, total: 134.1, coupons: [vip]}
      - {say: 好, pending: null, changes: [{order: placed, total: 134.1}], cart: []}
  - id: d-coupon-02
    given: {coupons: [{coupon: kaifong, expires: 2027-12-31}]}
    turns:
      - {say: 叉烧和白切鸡各一份, cart: [蜜汁叉烧 x1, 白切鸡 x1], total: 76, coupons: [kaifong]}
      - {say: 今天公司报销，街坊券省着我自己下回用, total: 88, coupons: []}
      - {say: 再来两碗白饭, cart: [蜜汁叉烧 x1, 白切鸡 x1, 白饭 x2], total: 94, coupons: []}
  - id: d-coupon-03
    given: {coupons: [{coupon: weekend, expires: 2027-12-31}]}
    turns:
      - {say: 烧肉一份, cart: [脆皮烧肉 x1], total: 48, coupons: []}
      - {say: 明明有张烧味券怎么一分钱没少啊, intent: coupon, reply_has: [[周末, 周六]]}
  - id: d-coupon-04
    given: {coupons: [{coupon: kaifong, expires: 2027-12-31}]}
    turns:
      - {say: 烧鹅例牌一份，例汤一碗, cart: [深井烧鹅 x1, 老火例汤 x1], total: 68, coupons: [kaifong]}
      - {say: 汤不喝了，撤掉, cart: [深井烧鹅 x1], total: 68, coupons: []}
      - {say: 啊券没了？那例汤还是加回来, cart: [深井烧鹅 x1, 老火例汤 x1], total: 68, coupons: [kaifong]}
