# Model-written and model-labelled.
restaurant: chongqing
now: 2027-04-14T18:10:00+08:00
cases:
  - id: d-other-coupon
    given: {coupons: [{coupon: full100, expires: 2027-05-31}]}
    turns:
      - {say: 我记得账上还躺着张券，要吃到多少钱才用得脱, intent: coupon, reply_has: ["100"]}
