# Model-written and model-labelled.
restaurant: ramen
now: 2027-03-12T18:10:00+11:00
cases:
  - id: d-other-06
    given: {coupons: [{coupon: welcome, expires: 2027-12-31}]}
    turns:
      - {say: "pretty sure I've got a voucher kicking around on my account, have a look?", intent: coupon}
