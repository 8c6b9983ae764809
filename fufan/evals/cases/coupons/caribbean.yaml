# Model-written and model-labelled.
restaurant: caribbean
now: 2027-06-10T17:45:00+01:00
cases:
  - id: e-vouchers
    given: {coupons: [{coupon: welcome, expires: 2027-12-31}, {coupon: pud, expires: 2027-12-31}]}
    turns:
      - {say: do I have any vouchers, cart: [], pending: null, changes: [], reply_has: [Welcome, Pudding]}
  - id: e-student
    given: {coupons: [{coupon: student, expires: 2027-12-31}]}
    turns:
      - {say: I want the escovitch snapper, cart: [Escovitch Snapper x1], pending: null, changes: [], coupons: [student]}
      - {say: apply my student discount, cart: [Escovitch Snapper x1], pending: null, changes: [], coupons: [student]}
  - id: d-save-voucher
    given: {coupons: [{coupon: welcome, expires: 2027-12-31}]}
    turns:
      - {say: An oxtail for him and a jerk pork for me, cart: [Oxtail Stew x1, Jerk Pork x1], pending: null, changes: [], coupons: [welcome]}
      - {say: "don't touch my welcome voucher, I'm saving it for my birthday", cart: [Oxtail Stew x1, Jerk Pork x1], pending: null, changes: [], coupons: []}
      - {say: "a red stripe wouldn't go amiss either", cart: [Oxtail Stew x1, Jerk Pork x1, Red Stripe x1], pending: null, changes: [], coupons: []}
  - id: d-threshold
    given: {coupons: [{coupon: welcome, expires: 2027-12-31}]}
    turns:
      - {say: fancy the rundown tonight with a mac pie, cart: [Prawn Rundown x1, Mac Pie x1], pending: null, changes: [], coupons: []}
      - {say: "how come the fiver off voucher hasn't come off?", cart: [Prawn Rundown x1, Mac Pie x1], pending: null, changes: [], reply_has: [["25", "4.50"]]}
      - {say: bump it up with a rum punch then, cart: [Prawn Rundown x1, Mac Pie x1, Rum Punch x1], pending: null, changes: [], coupons: [welcome]}
  - id: d-stack
    given: {coupons: [{coupon: welcome, expires: 2027-12-31}, {coupon: pud, expires: 2027-12-31}]}
    turns:
      - {say: "Snapper, callaloo and rum cake, and knock off whatever you can with my vouchers", cart: [Escovitch Snapper x1, Callaloo x1, Rum Cake x1], pending: null, changes: [], coupons: [welcome, pud]}
  - id: d-pick-voucher
    given: {coupons: [{coupon: welcome, expires: 2027-12-31}, {coupon: student, expires: 2027-12-31}]}
    turns:
      - {say: flatmate and I are getting a curry goat apiece, cart: [Curry Goat x2], pending: null, changes: [], coupons: [welcome]}
      - {say: "I'd sooner use the student one than the welcome one", cart: [Curry Goat x2], pending: null, changes: [], coupons: [student]}
  - id: d-voucher-back
    given: {coupons: [{coupon: student, expires: 2027-12-31}]}
    turns:
      - {say: "rasta pasta, full price is fine, no discounts", cart: [Rasta Pasta x1], pending: null, changes: [], coupons: []}
      - {say: "just seen my bank balance, put the student discount back on", cart: [Rasta Pasta x1], pending: null, changes: [], coupons: [student]}
