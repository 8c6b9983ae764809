# Model-written and model-labelled.
restaurant: brunch
now: 2027-03-16T09:20:00+11:00
cases:
  - id: e-coupon-01
    given: {coupons: [{coupon: welcome, expires: 2027-12-31}, {coupon: coffee, expires: 2027-12-31}]}
    turns:
      - {say: do I have any vouchers, intent: coupon, reply_has: [Welcome, Free Coffee]}
  - id: e-coupon-02
    given: {coupons: [{coupon: coffee, expires: 2027-12-31}]}
    turns:
      - {say: shakshuka and a flat white, cart: [Shakshuka x1, Flat White x1], total: 23, coupons: [coffee]}
      - {say: use my free coffee, total: 23, coupons: [coffee]}
      - {say: checkout, pending: place_order, total: 23, coupons: [coffee]}
      - {say: 'yes', pending: null, changes: [{order: placed, total: 23}], cart: []}
  - id: e-coupon-03
    given: {coupons: [{coupon: birthday, expires: 2027-12-31}]}
    turns:
      - {say: "2 eggs benedict", cart: [Eggs Benedict x2], total: 36.8, coupons: [birthday]}
      - {say: "don't use my coupon", total: 46, coupons: []}
  - id: d-coupon-01
    given: {coupons: [{coupon: welcome, expires: 2027-12-31}, {coupon: birthday, expires: 2027-12-31}]}
    turns:
      - {say: brunch for two and a lamington, cart: [Brunch for Two x1, Lamington x1], total: 48.4, coupons: [birthday]}
      - {say: "hang onto the birthday one for me, I want it for the weekend", total: 50.5, coupons: [welcome]}
      - {say: "add a piccolo and that's us done", cart: [Brunch for Two x1, Lamington x1, Piccolo x1], total: 55, coupons: [welcome], pending: place_order}
  - id: d-coupon-02
    given: {coupons: [{coupon: welcome, expires: 2027-12-31}, {coupon: coffee, expires: 2027-12-31}]}
    turns:
      - {say: "french toast, hotcakes and a latte", cart: [French Toast x1, Ricotta Hotcakes x1, Latte x1], total: 33, coupons: [welcome, coffee]}
      - {say: am I allowed to double up my vouchers or is that cheeky, intent: coupon}
  - id: d-coupon-03
    given: {coupons: [{coupon: bakery, expires: 2027-12-31}]}
    turns:
      - {say: four lamingtons for the office, cart: [Lamington x4], total: 22, coupons: []}
      - {say: "how come my bakery deal hasn't knocked anything off", intent: coupon, reply_has: [[weekend, Weekend, Sat]]}
  - id: d-coupon-04
    given: {coupons: [{coupon: welcome, expires: 2027-12-31}]}
    turns:
      - {say: two smashed avos, cart: [Smashed Avocado x2], total: 42, coupons: []}
      - {say: how far off am I from getting that welcome voucher to kick in, reply_has: [["3", "45"]]}
      - {say: fine chuck in a hash brown, cart: [Smashed Avocado x2, Hash Brown x1], total: 36, coupons: [welcome]}
