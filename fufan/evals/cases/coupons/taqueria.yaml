# Model-written and model-labelled.
restaurant: taqueria
now: 2027-06-08T17:15:00-05:00
cases:
  - id: taco-tuesday
    given: {coupons: [{coupon: tuesday, expires: 2027-12-31}]}
    turns:
      - {say: "4 birria tacos and a horchata", cart: [Birria Taco x4, Horchata x1], coupons: [tuesday], total: 17}
      - {say: "did my taco tuesday coupon apply?", intent: coupon, total: 17}
  - id: list-coupons
    given: {coupons: [{coupon: welcome, expires: 2027-12-31}, {coupon: birthday, expires: 2027-12-31}]}
    turns:
      - {say: do I have any coupons, intent: coupon, reply_has: [Welcome, Birthday]}
  - id: stack-with-churros
    given: {coupons: [{coupon: welcome, expires: 2027-12-31}, {coupon: churros, expires: 2027-12-31}]}
    turns:
      - {say: steak fajitas and churros, cart: [Steak Fajitas x1, Churros x1], coupons: [welcome, churros], total: 16}
      - {say: check out please, pending: place_order}
      - {say: yes please, pending: null, changes: [{order: placed, total: 16}]}
  - id: weekend-not-today
    given: {coupons: [{coupon: weekend, expires: 2027-12-31}]}
    turns:
      - {say: "2 chicken burritos", cart: [Chicken Burrito x2]}
      - {say: use my weekend coupon, intent: coupon, coupons: [], total: 22}
  - id: hard-dont-burn-it
    given: {coupons: [{coupon: birthday, expires: 2027-12-31}]}
    turns:
      - {say: one veggie burrito, cart: [Veggie Burrito x1], total: 8}
      - {say: "whoa don't burn my birthday coupon on one measly burrito, I've got plans for that thing", coupons: [], total: 10}
      - {say: add an elote, cart: [Veggie Burrito x1, Elote x1], coupons: [], total: 15}
  - id: hard-decorative-coupon
    given: {coupons: [{coupon: welcome, expires: 2027-12-31}]}
    turns:
      - {say: mole poblano and a side of mexican rice, cart: [Mole Poblano x1, Mexican Rice x1], total: 20}
      - {say: so is that welcome coupon just decorative or what, intent: coupon, reply_has: [["25", "5"]], coupons: []}
      - {say: "fine twist my arm, an elote too", cart: [Mole Poblano x1, Mexican Rice x1, Elote x1], coupons: [welcome], total: 20}
