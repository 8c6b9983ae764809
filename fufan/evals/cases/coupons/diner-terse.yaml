# Model-written and model-labelled.
restaurant: diner
now: 2027-03-05T17:30:00-06:00
cases:
  - id: e-coupon-01
    given: {coupons: [{coupon: five, expires: 2027-12-31}]}
    turns:
      - {say: coupons, intent: coupon, reply_has: [Five Off]}
      - {say: meatloaf 2, cart: [Meatloaf x2], total: 24, coupons: [five]}
  - id: e-coupon-02
    given: {coupons: [{coupon: five, expires: 2027-12-31}]}
    turns:
      - {say: reuben, cart: [Reuben x1], coupons: []}
      - {say: club, cart: [Reuben x1, Turkey Club x1], total: 20.75, coupons: [five]}
      - {say: pay, pending: place_order, total: 20.75}
      - {say: 'yes', pending: null, changes: [{order: placed, total: 20.75}]}
  - id: e-coupon-03
    given: {coupons: [{coupon: five, expires: 2027-12-31}]}
    turns:
      - {say: reuben 2, cart: [Reuben x2], total: 21.5}
      - {say: no coupon, total: 26.5, coupons: []}
      - {say: coke, cart: [Reuben x2, Coke x1], total: 29.25, coupons: []}
  - id: e-coupon-04
    given: {coupons: [{coupon: five, expires: 2027-12-31}]}
    turns:
      - {say: wings 3, cart: [Buffalo Wings x3], total: 30.85}
      - {say: save coupon, total: 35.85, coupons: []}
      - {say: apply coupon, total: 30.85, coupons: [five]}
  - id: e-coupon-05
    given: {coupons: [{coupon: five, expires: 2027-12-31}]}
    turns:
      - {say: blt, cart: [BLT x1]}
      - {say: use coupon, total: 9.95, coupons: [], intent: coupon}
  - id: e-coupon-06
    given: {coupons: [{coupon: pie, expires: 2027-12-31}]}
    turns:
      - {say: meatloaf, cart: [Meatloaf x1]}
      - {say: apple pie, cart: [Meatloaf x1, Apple Pie x1], total: 14.5, coupons: [pie]}
      - {say: checkout, pending: place_order, total: 14.5}
  - id: e-coupon-07
    turns:
      - {say: discounts, intent: coupon}
      - {say: waffle, cart: [Belgian Waffle x1], coupons: []}
  - id: e-coupon-08
    given: {coupons: [{coupon: five, expires: 2027-12-31}, {coupon: pie, expires: 2027-12-31}]}
    turns:
      - {say: meatloaf 2, cart: [Meatloaf x2], total: 24, coupons: [five]}
      - {say: cherry pie, cart: [Meatloaf x2, Cherry Pie x1], total: 29, coupons: [pie]}
      - {say: use five off, total: 29.25, coupons: [five]}
  - id: e-coupon-09
    given: {coupons: [{coupon: five, expires: 2027-02-28}]}
    turns:
      - {say: reuben 2, cart: [Reuben x2]}
      - {say: five off, total: 26.5, coupons: [], intent: coupon}
