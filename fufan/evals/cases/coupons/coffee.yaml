# Model-written and model-labelled.
restaurant: coffee
now: 2027-04-14T14:10:00+08:00
cases:
  - id: d-65
    given: {coupons: [{coupon: weekly, expires: 2027-04-18}]}
    turns:
      - {say: 卡包里躺着的优惠券都有啥，别放过期了, intent: coupon, reply_has: [每周咖啡券]}
