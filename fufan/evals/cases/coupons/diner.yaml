# Model-written and model-labelled.
restaurant: diner
now: 2027-04-14T12:30:00-05:00
cases:
  - id: d-other-coupon
    given: {coupons: [{coupon: five, expires: 2027-05-31}]}
    turns:
      - {say: "Pretty sure there's a coupon sitting on my account, how much do I gotta spend to use it", intent: coupon, reply_has: ["25"]}
