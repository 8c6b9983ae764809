# Model-written and model-labelled.
restaurant: burgers
now: 2027-11-17T18:00:00-06:00   # a Wednesday
cases:
  - id: coupon-threshold-inclusive
    given: {coupons: [{coupon: welcome, expires: 2027-12-31}]}
    turns:
      - {say: "two cobb salads with ranch", cart: [Cobb Salad x2 +Ranch], total: 20, coupons: [welcome]}
      - {say: "just one salad actually", cart: [Cobb Salad x1 +Ranch], total: 12.5, coupons: []}
  - id: coupon-round-half-up
    given: {coupons: [{coupon: veteran, expires: 2027-12-31}]}
    turns:
      - {say: "one cheeseburger", cart: [Classic Cheeseburger x1], total: 9.77, coupons: [veteran]}
  - id: coupon-stack-dearest-pie
    given: {coupons: [{coupon: welcome, expires: 2027-12-31}, {coupon: pie, expires: 2027-12-31}, {coupon: veteran, expires: 2027-12-31}]}
    turns:
      - {say: "trucker combo, an apple pie and a pecan pie", cart: [Trucker Combo x1, Apple Pie x1, Pecan Pie x1], total: 16.25, coupons: [welcome, pie]}
      - {say: "place my order", pending: place_order, reply_has: [Welcome, Free Pie]}
      - {say: "yes please", changes: [{order: placed, total: 16.25}]}
  - id: coupon-weekday-category
    given: {coupons: [{coupon: humpday, expires: 2027-12-31}]}
    turns:
      - {say: "2 patty melts and fries", cart: [Patty Melt x2, French Fries x1], total: 22.95, coupons: [humpday]}
  - id: coupon-outside-hours
    given: {coupons: [{coupon: happyhour, expires: 2027-12-31}]}
    turns:
      - {say: "chocolate shake", cart: [Chocolate Shake x1]}
      - {say: "can u put my happy hour coupon on that", total: 5.5, coupons: [], intent: coupon}
  - id: coupon-keep-back-then-use
    given: {coupons: [{coupon: welcome, expires: 2027-12-31}]}
    turns:
      - {say: "two trucker combos", cart: [Trucker Combo x2], total: 27}
      - {say: "save my welcome coupon for next time", total: 32, coupons: []}
      - {say: "add a coffee", cart: [Trucker Combo x2, Coffee x1], total: 34.25, coupons: []}
      - {say: "eh go ahead and use the welcome coupon after all", total: 29.25, coupons: [welcome]}
  - id: coupon-list
    given: {coupons: [{coupon: veteran, expires: 2027-12-31}, {coupon: pie, expires: 2027-12-31}]}
    turns:
      - {say: "got any deals on my account?", intent: coupon, reply_has: [Veterans, Free Pie]}
