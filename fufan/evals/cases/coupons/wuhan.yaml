# Model-written and model-labelled.
restaurant: wuhan
now: 2027-04-14T11:40:00+08:00
cases:
  - id: d-63
    given: {coupons: [{coupon: jiefang, expires: 2027-05-01}]}
    turns:
      - {say: 我号里头是不是还有张券冇用啊, intent: coupon, reply_has: [街坊券]}
