# Model-written and model-labelled.
restaurant: fujian
now: 2027-05-12T17:40:00+08:00
cases:
  - id: e-coupon-list
    given: {coupons: [{coupon: welcome, expires: 2027-08-31}, {coupon: sweet, expires: 2027-08-31}]}
    turns:
      - {say: 看下我有啥优惠券, intent: coupon, reply_has: [尝鲜券, 甜品兑换券]}
  - id: e-coupon-auto
    given: {coupons: [{coupon: welcome, expires: 2027-08-31}, {coupon: member, expires: 2027-08-31}]}
    turns:
      - {say: 一位佛跳墙, cart: [佛跳墙 x1], total: 143, coupons: [welcome]}
      - {say: 买单, pending: place_order, reply_has: [尝鲜券]}
      - {say: 是的, pending: null, changes: [{order: placed, total: 143}]}
  - id: e-coupon-threshold
    given: {coupons: [{coupon: welcome, expires: 2027-08-31}]}
    turns:
      - {say: 姜母鸭和醉排骨各来一份, cart: [姜母鸭 x1, 醉排骨 x1], total: 126, coupons: []}
      - {say: 尝鲜券怎么用不了, intent: coupon, reply_has: [["150", "24"]]}
      - {say: 那加个肉燕汤, cart: [姜母鸭 x1, 醉排骨 x1, 肉燕汤 x1], total: 125, coupons: [welcome]}
  - id: e-coupon-item
    given: {coupons: [{coupon: sweet, expires: 2027-08-31}]}
    turns:
      - {say: 要一份九节虾一份太极芋泥, cart: [九节虾 x1, 太极芋泥 x1], total: 88, coupons: [sweet]}
      - {say: 甜品券这次不用, coupons: [], total: 116}
  - id: d-coupon-keep
    given: {coupons: [{coupon: seafood, expires: 2027-08-31}, {coupon: member, expires: 2027-08-31}]}
    turns:
      - {say: 红蟳饭一份，蒸鲍鱼一份, cart: [红蟳米糕 x1, 蒜蓉蒸鲍鱼 x1], total: 200, coupons: [seafood]}
      - {say: 海鲜那张券先别给我动，下礼拜请丈母娘还指望它呢，这顿用九折的, coupons: [member], total: 207}
      - {say: 地瓜叶也炒一盘, cart: [红蟳米糕 x1, 蒜蓉蒸鲍鱼 x1, 蒜蓉地瓜叶 x1], total: 225, coupons: [member]}
  - id: d-coupon-weekday
    given: {coupons: [{coupon: welcome, expires: 2027-08-31}, {coupon: weekend, expires: 2027-08-31}]}
    turns:
      - {say: 佛跳墙我跟我爸一人一盅，账户里的券哪个省钱你就给我上哪个, cart: [佛跳墙 x2], total: 311, coupons: [welcome]}
      - {say: 咦我不是还有张减五十的家宴券嘛，咋没给我减, intent: coupon, coupons: [welcome], total: 311}
