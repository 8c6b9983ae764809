# Model-written and model-labelled.
restaurant: pub
now: 2027-05-12T17:30:00+01:00  # a Wednesday
cases:
  - id: d-coupon-threshold
    known_failure: turn 2, cart unchanged
    given: {coupons: [{coupon: welcome, expires: 2027-12-31}]}
    turns:
      - {say: "lamb shank for me, and I think I've a fiver off knocking about on my account", cart: [Slow Braised Lamb Shank x1], total: 22, coupons: []}
      - {say: "ah it's got to be thirty has it, add the wings then", cart: [Slow Braised Lamb Shank x1, Hot Wings x1], total: 25, coupons: [welcome]}
  - id: d-coupon-best
    given: {coupons: [{coupon: welcome, expires: 2027-12-31}, {coupon: birthday, expires: 2027-12-31}]}
    turns:
      - {say: "two pork belly and a sea bass, and use whichever voucher saves me most, I can't do the maths", cart: [Crispy Pork Belly x2, Pan Fried Sea Bass x1], total: 47.6, coupons: [birthday]}
      - {say: "lovely, order that", pending: place_order}
      - {say: yes please, pending: null, changes: [{order: placed, total: 47.6}]}
  - id: d-coupon-keep-back
    given: {coupons: [{coupon: welcome, expires: 2027-12-31}, {coupon: birthday, expires: 2027-12-31}]}
    turns:
      - {say: scampi twice please love, cart: [Wholetail Scampi x2], total: 24.8, coupons: [birthday]}
      - {say: "don't touch my birthday one, I'm saving it for the big do on Saturday", cart: [Wholetail Scampi x2], total: 26, coupons: [welcome]}
      - {say: oh and a lamb shank for grandad, cart: [Wholetail Scampi x2, Slow Braised Lamb Shank x1], total: 48, coupons: [welcome]}
  - id: d-coupon-stack
    given: {coupons: [{coupon: welcome, expires: 2027-12-31}, {coupon: pudding, expires: 2027-12-31}]}
    turns:
      - {say: a rare ribeye and then sticky toffee with custard after, cart: [Ribeye Steak x1 +Rare, Sticky Toffee Pudding x1 +Custard], total: 23}
      - {say: am I being cheeky or can I have the free pud and the welcome voucher both at once, total: 23, coupons: [welcome, pudding], intent: coupon}
  - id: d-coupon-expired
    given: {coupons: [{coupon: pie, expires: 2027-05-11}]}
    turns:
      - {say: "found a pie club voucher I'd forgotten about, steak and ale with mash and try that on it", cart: [Steak and Ale Pie x1 +Mash], total: 17, coupons: []}
  - id: d-coupon-wrong-day
    given: {coupons: [{coupon: monday, expires: 2027-12-31}]}
    turns:
      - {say: two bangers and mash for me and the lad, cart: [Sausage and Mash x2], total: 29}
      - {say: "I know it's Wednesday but how come my monday mains thing hasn't come off", total: 29, coupons: [], intent: coupon, reply_has: [Monday], ticket_ok: true}
  - id: d-coupon-wallet
    given: {coupons: [{coupon: pie, expires: 2027-12-31}]}
    turns:
      - {say: "I never read your emails, have I got any money off things sat there waiting", intent: coupon, reply_has: [Pie Club]}
      - {say: "may as well use it, one chicken and leek", cart: [Chicken and Leek Pie x1], total: 13, coupons: [pie]}
  - id: d-coupon-change-mind
    given: {coupons: [{coupon: birthday, expires: 2027-12-31}]}
    turns:
      - {say: "four lamb shanks, we're celebrating", cart: [Slow Braised Lamb Shank x4], total: 73, coupons: [birthday]}
      - {say: "boss is paying so no sense wasting my voucher, take it off", total: 88, coupons: []}
      - {say: turns out boss is not paying. voucher back on please, total: 73, coupons: [birthday]}
