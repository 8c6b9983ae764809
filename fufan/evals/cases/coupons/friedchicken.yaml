# Model-written and model-labelled.
restaurant: friedchicken
now: 2027-04-14T18:10:00+08:00
cases:
  - id: e-other-02
    given: {coupons: [{coupon: student, expires: 2027-07-01}]}
    turns:
      - {say: 看下我的优惠券, reply_has: [学生券]}
