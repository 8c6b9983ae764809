# Model-written and model-labelled.
restaurant: guizhou
now: 2027-04-14T17:40:00+08:00
cases:
  - id: e-coupon-list
    given: {coupons: [{coupon: welcome, expires: "2027-12-31"}, {coupon: suantang, expires: "2027-12-31"}]}
    turns:
      - {say: 我有哪些优惠券, reply_has: [迎客券, 酸汤券], intent: coupon}
  - id: e-coupon-auto
    given: {coupons: [{coupon: welcome, expires: "2027-12-31"}]}
    turns:
      - {say: 苗寨四人餐一套, cart: [苗寨四人餐 x1], total: 213, coupons: [welcome]}
      - {say: 买单, pending: place_order, reply_has: [迎客券]}
      - {say: 可以, pending: null, changes: [{order: placed, total: 213}]}
  - id: e-coupon-min
    given: {coupons: [{coupon: welcome, expires: "2027-12-31"}]}
    turns:
      - {say: 一份酸汤牛肉, cart: [酸汤牛肉 x1], total: 108}
      - {say: 迎客券咋用不了, reply_has: [["120", "12"]], intent: coupon}
      - {say: 加个蒜泥黄瓜, cart: [酸汤牛肉 x1, 蒜泥黄瓜 x1], total: 95, coupons: [welcome]}
  - id: e-coupon-item
    given: {coupons: [{coupon: sweet, expires: "2027-12-31"}]}
    turns:
      - {say: 青岩卤猪脚和黄粑各一份, cart: [青岩卤猪脚 x1, 黄粑 x1], total: 52}
      - {say: 有券能用吗, coupons: [sweet], intent: coupon}
  - id: d-coupon-keep
    given: {coupons: [{coupon: welcome, expires: "2027-12-31"}]}
    turns:
      - {say: 大份辣子鸡，再配个盐菜扣肉, cart: [贵阳辣子鸡 x1 +大份, 盐菜扣肉 x1], total: 118}
      - {say: 迎客券我想留到周末请客，这顿先莫动它, total: 143, coupons: []}
      - {say: 饭也来两碗, cart: [贵阳辣子鸡 x1 +大份, 盐菜扣肉 x1, 米饭 x2], total: 149, coupons: []}
  - id: d-coupon-best
    given: {coupons: [{coupon: welcome, expires: "2027-12-31"}, {coupon: member, expires: "2027-12-31"}, {coupon: suantang, expires: "2027-12-31"}]}
    turns:
      - {say: 酸汤牛肉跟状元蹄都要，我那几张券搞不清楚，哪样省钱你就哪样用, cart: [酸汤牛肉 x1, 青岩卤猪脚 x1], total: 129, coupons: [member, suantang]}
      - {say: 行，那就结账, pending: place_order}
      - {say: 对, pending: null, changes: [{order: placed, total: 129}]}
