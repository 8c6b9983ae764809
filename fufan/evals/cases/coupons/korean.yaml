# Model-written and model-labelled.
restaurant: korean
now: 2027-10-21T18:10:00+08:00
cases:
  - id: best-of-two
    given: {coupons: [{coupon: full, expires: 2027-12-31}, {coupon: birthday, expires: 2027-12-31}]}
    turns:
      - {say: 雪花牛肉两份, cart: [雪花牛肉 x2]}
      - {say: 用哪张券划算, coupons: [birthday], total: 172.8, reply_has: [生日券]}
  - id: free-soup
    given: {coupons: [{coupon: soup, expires: 2027-12-31}]}
    turns:
      - {say: 调味牛排骨一份，大酱汤一份, cart: [调味牛排骨 x1, 大酱汤 x1], coupons: [soup], total: 98}
      - {say: 下单, pending: place_order}
      - {say: 好的, pending: null, changes: [{order: placed, total: 98}]}
  - id: meat-coupon-scope
    given: {coupons: [{coupon: meat, expires: 2027-12-31}]}
    turns:
      - {say: 一个泡菜汤, cart: [泡菜汤 x1]}
      - {say: 烤肉券能用不, intent: coupon, coupons: [], total: 32}
      - {say: 那加份秘制鸡腿肉, cart: [泡菜汤 x1, 秘制鸡腿肉 x1], coupons: [meat], total: 53}
  - id: check-wallet
    given: {coupons: [{coupon: full, expires: 2027-12-31}, {coupon: lunch, expires: 2027-12-31}]}
    turns:
      - {say: 帮我看下账户里的优惠券, intent: coupon, reply_has: [满减券]}
  - id: hard-expiring-first
    given: {coupons: [{coupon: meat, expires: 2027-10-21}, {coupon: birthday, expires: 2027-12-31}]}
    turns:
      - {say: 牛肋条两份, cart: [牛肋条 x2], coupons: [birthday], total: 108.8}
      - {say: 烤肉券过了今天就作废了，少省点就少省点，这回用它, coupons: [meat], total: 121}
      - {say: 再来个生菜, cart: [牛肋条 x2, 生菜 x1], coupons: [meat], total: 129}
  - id: hard-company-pays
    given: {coupons: [{coupon: birthday, expires: 2027-12-31}]}
    turns:
      - {say: 双人烤肉套餐来一个, cart: [双人烤肉套餐 x1], total: 134.4}
      - {say: 这顿公司报销我干嘛搭自己的券啊一张都别用, coupons: [], total: 168}
      - {say: 下单, pending: place_order, total: 168}
      - {say: 对, pending: null, changes: [{order: placed, total: 168}]}
