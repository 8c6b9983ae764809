# Model-written and model-labelled.
restaurant: trattoria
now: 2027-04-14T18:30:00+01:00
cases:
  - id: d-other-04
    given: {coupons: [{coupon: benvenuto, expires: 2027-12-31}]}
    turns:
      - {say: Have I any vouchers sitting on my account at all, intent: coupon, reply_has: [Welcome]}
