# Model-written and model-labelled.
restaurant: curry
now: 2027-06-15T18:00:00+01:00
cases:
  - id: best-of-two
    given: {coupons: [{coupon: welcome, expires: 2027-12-31}, {coupon: student, expires: 2027-12-31}]}
    turns:
      - {say: three chicken tikka masalas, cart: [Chicken Tikka Masala x3], total: 30.47, coupons: [student]}
      - {say: use whichever saves me most and check out, pending: place_order, total: 30.47}
      - {say: yes ta, pending: null, changes: [{order: placed, total: 30.47}]}
  - id: stack-naan
    given: {coupons: [{coupon: welcome, expires: 2027-12-31}, {coupon: naan, expires: 2027-12-31}]}
    turns:
      - {say: two rogan josh and a garlic naan, cart: [Lamb Rogan Josh x2, Garlic Naan x1], total: 22.0, coupons: [welcome, naan]}
      - {say: 'hang on to the welcome voucher for me, I want it for another night', total: 27.0, coupons: [naan]}
      - {say: add a coke, cart: [Lamb Rogan Josh x2, Garlic Naan x1, Coke x1], total: 29.5, coupons: [naan]}
  - id: exact-minimum
    given: {coupons: [{coupon: welcome, expires: 2027-12-31}]}
    turns:
      - {say: rogan josh x2, cart: [Lamb Rogan Josh x2], total: 27.0}
      - {say: how come my fiver off voucher isn't showing, reply_has: [['30', '3']], intent: coupon}
      - {say: chuck some chips in then, cart: [Lamb Rogan Josh x2, Chips x1], total: 25.0, coupons: [welcome]}
  - id: wrong-day
    given: {coupons: [{coupon: sunday, expires: 2027-12-31}]}
    turns:
      - {say: a chicken biryani and put my sunday saver on it, cart: [Chicken Biryani x1], total: 13.25, coupons: []}
      - {say: worth a try 😂 that's all then, pending: place_order, total: 13.25}
  - id: starter-only
    given: {coupons: [{coupon: starters, expires: 2027-12-31}]}
    turns:
      - {say: 'got any vouchers knocking about on my account?', reply_has: [Starter Deal]}
      - {say: two bhajis and a saag paneer, cart: [Onion Bhaji x2, Saag Paneer x1], total: 14.0}
      - {say: drop the bhajis, cart: [Saag Paneer x1], total: 9.5, coupons: []}
  - id: expired
    given: {coupons: [{coupon: student, expires: 2027-06-14}]}
    turns:
      - {say: one mixed grill, cart: [Tandoori Mixed Grill x1], total: 17.95}
      - {say: shouldn't my student discount be coming off that, total: 17.95, intent: coupon, ticket_ok: true}
  - id: off-then-on
    given: {coupons: [{coupon: student, expires: 2027-12-31}]}
    turns:
      - {say: four mixed grills, cart: [Tandoori Mixed Grill x4], total: 63.8}
      - {say: work's paying so no discounts on this one, total: 71.8, coupons: []}
      - {say: 'scratch that, boss said no. put the discount back', total: 63.8, coupons: [student]}
