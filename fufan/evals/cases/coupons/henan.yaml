# Model-written and model-labelled.
restaurant: henan
now: 2027-04-14T12:10:00+08:00
cases:
  - id: d-other-04
    given: {coupons: [{coupon: laoxiang, expires: 2027-12-31}]}
    turns:
      - {say: 我记得账号里好像还躺着张券，你给瞅瞅, intent: coupon, reply_has: [老乡券]}
