# Model-written and model-labelled.
restaurant: jiangxi
now: 2027-04-14T18:10:00+08:00
cases:
  - id: d-other-06
    given: {coupons: [{coupon: full100, expires: 2027-06-30}]}
    turns:
      - {say: 我记得卡里还躺着张券，得吃到多少钱才用得上, intent: coupon, reply_has: ["100"]}
