# Model-written and model-labelled.
restaurant: sushi
now: 2027-04-14T17:40:00+08:00
cases:
  - id: e-coupon-01
    given: {coupons: [{coupon: man, expires: 2027-12-31}, {coupon: sweet, expires: 2027-12-31}]}
    turns:
      - {say: 我有哪些优惠券, intent: coupon, reply_has: [满减券, 甜品券]}
  - id: e-coupon-02
    given: {coupons: [{coupon: man, expires: 2027-12-31}]}
    turns:
      - {say: 寿喜锅和三文鱼刺身各一份, cart: [寿喜锅 x1, 三文鱼刺身 x1], total: 141, coupons: [man]}
      - {say: 下单, pending: place_order, total: 141, coupons: [man]}
      - {say: 好的, pending: null, changes: [{order: placed, total: 141}], cart: []}
  - id: e-coupon-03
    given: {coupons: [{coupon: bday, expires: 2027-12-31}]}
    turns:
      - {say: 一份鳗鱼饭, cart: [鳗鱼饭 x1], total: 57.8, coupons: [bday]}
      - {say: 这次不用券, total: 68, coupons: []}
  - id: d-coupon-01
    given: {coupons: [{coupon: man, expires: 2027-12-31}, {coupon: bday, expires: 2027-12-31}]}
    turns:
      - {say: 双人套餐来一个, cart: [汐见双人餐 x1], total: 159.8, coupons: [bday]}
      - {say: 生日券我想留到周末请客，今天别动它, total: 163, coupons: [man]}
      - {say: 再添个可乐然后结账, cart: [汐见双人餐 x1, 可乐 x1], total: 171, coupons: [man], pending: place_order}
  - id: d-coupon-02
    given: {coupons: [{coupon: man, expires: 2027-12-31}, {coupon: sweet, expires: 2027-12-31}]}
    turns:
      - {say: 寿喜锅、炸虾天妇罗、抹茶冰淇淋, cart: [寿喜锅 x1, 炸虾天妇罗 x1, 抹茶冰淇淋 x1], total: 125, coupons: [man, sweet]}
      - {say: 我那两张券能一块儿薅不, intent: coupon}
      - {say: 那下单, pending: place_order, total: 125, coupons: [man, sweet]}
  - id: d-coupon-03
    given: {coupons: [{coupon: sashimi, expires: 2027-02-20}]}
    turns:
      - {say: 甜虾刺身一份, cart: [甜虾刺身 x1], total: 52, coupons: []}
      - {say: 我记得卡包里躺着张刺身券，咋没给我减, intent: coupon, reply_has: [[过期, 到期, 失效]]}
  - id: d-coupon-04
    given: {coupons: [{coupon: man, expires: 2027-12-31}]}
    turns:
      - {say: 鳗鱼饭两份, cart: [鳗鱼饭 x2], total: 136, coupons: []}
      - {say: 满减券还差多少才够得着, reply_has: [["14", "150"]]}
      - {say: 那拿个波子汽水凑个数, cart: [鳗鱼饭 x2, 波子汽水 x1], total: 125, coupons: [man]}
