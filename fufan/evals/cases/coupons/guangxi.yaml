# Model-written and model-labelled.
restaurant: guangxi
now: 2027-03-12T18:10:00+08:00
cases:
  - id: d-other-06
    given: {coupons: [{coupon: man40, expires: 2027-12-31}]}
    turns:
      - {say: 翻翻我账上还躺着什么券没用, intent: coupon}
