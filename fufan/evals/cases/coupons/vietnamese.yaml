# Model-written and model-labelled.
restaurant: vietnamese
now: 2027-04-14T17:15:00-05:00
cases:
  - id: e-coupon-list
    given: {coupons: [{coupon: welcome, expires: 2027-12-31}]}
    turns:
      - {say: "any coupons on my account?", reply_has: [[Welcome, welcome]], intent: coupon}
  - id: e-coupon-min
    given: {coupons: [{coupon: welcome, expires: 2027-12-31}]}
    turns:
      - {say: a shaking beef please, cart: [Shaking Beef x1], total: 21.5, coupons: []}
      - {say: and a sizzling crepe, cart: [Shaking Beef x1, Sizzling Crepe x1], total: 30, coupons: [welcome]}
  - id: e-coupon-birthday
    given: {coupons: [{coupon: birthday, expires: 2027-12-31}]}
    turns:
      - {say: "2 meatball pho", cart: [Meatball Pho x2]}
      - {say: use my birthday coupon, cart: [Meatball Pho x2], total: 21.6, coupons: [birthday]}
      - {say: check out please, pending: place_order}
      - {say: ok, pending: null, changes: [{order: placed, total: 21.6}]}
  - id: e-coupon-expired
    given: {coupons: [{coupon: welcome, expires: 2027-04-01}]}
    turns:
      - {say: One family feast, cart: [Family Feast x1]}
      - {say: can i use the welcome coupon, total: 79, coupons: [], intent: coupon}
  - id: d-save-coupon
    given: {coupons: [{coupon: birthday, expires: 2027-12-31}]}
    turns:
      - {say: the dinner for two please, cart: [Dinner for Two x1], total: 35.2, coupons: [birthday]}
      - {say: "don't burn my birthday coupon on this, I'm saving it for when my folks visit", total: 44, coupons: []}
      - {say: tack on a flan too, cart: [Dinner for Two x1, Coffee Flan x1], total: 49.5, coupons: []}
  - id: d-best-coupon
    given: {coupons: [{coupon: welcome, expires: 2027-12-31}, {coupon: birthday, expires: 2027-12-31}, {coupon: sweet, expires: 2027-12-31}]}
    turns:
      - {say: "a lemongrass chicken, a meatball pho and a flan to finish", cart: [Lemongrass Chicken x1, Meatball Pho x1, Coffee Flan x1]}
      - {say: "I got a bunch of coupons sitting there, just do whatever knocks the most off", total: 21.9, coupons: [birthday, sweet]}
