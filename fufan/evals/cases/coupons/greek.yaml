# Model-written and model-labelled.
restaurant: greek
now: 2027-05-13T17:15:00-04:00
cases:
  - id: e-coupon-list
    given: {coupons: [{coupon: welcome, expires: "2027-12-31"}]}
    turns:
      - {say: do i have any coupons, intent: coupon, reply_has: [Welcome]}
      - {say: "2 chicken souvlaki dinners please", cart: [Chicken Souvlaki Dinner x2], coupons: [welcome], total: 36}
  - id: e-coupon-minimum
    given: {coupons: [{coupon: welcome, expires: "2027-12-31"}]}
    turns:
      - {say: a moussaka and a greek salad, cart: [Moussaka x1, Greek Salad x1], coupons: [], total: 34.5}
      - {say: why isnt my welcome coupon working, intent: coupon, reply_has: [["40", "5.50"]]}
      - {say: ok add garlic bread, cart: [Moussaka x1, Greek Salad x1, Garlic Bread x1], coupons: [welcome], total: 30}
  - id: e-coupon-stack
    given: {coupons: [{coupon: birthday, expires: "2027-12-31"}, {coupon: dessert, expires: "2027-12-31"}]}
    turns:
      - {say: lamb kleftiko and a baklava, cart: [Lamb Kleftiko x1, Baklava x1], coupons: [birthday, dessert], total: 25.3}
      - {say: Check out please, pending: place_order, total: 25.3}
      - {say: confirm, pending: null, changes: [{order: placed, total: 25.3}]}
  - id: e-coupon-expired
    given: {coupons: [{coupon: lamb, expires: "2027-05-09"}]}
    turns:
      - {say: lamb souvlaki dinner please, cart: [Lamb Souvlaki Dinner x1], coupons: []}
      - {say: "can I use my lamb lovers coupon?", intent: coupon, coupons: [], total: 27, reply_has: [[expire, Expire, May 9, "05-09"]]}
  - id: d-coupon-keep-back
    given: {coupons: [{coupon: welcome, expires: "2027-12-31"}]}
    turns:
      - {say: shrimp santorini and a gyro plate, cart: [Shrimp Santorini x1, Gyro Dinner x1], coupons: [welcome], total: 40.5}
      - {say: "leave my welcome coupon alone this time eh, I'm saving it for when my folks visit", coupons: [], total: 50.5}
      - {say: "toss in a ginger ale and that's me done", cart: [Shrimp Santorini x1, Gyro Dinner x1, Ginger Ale x1], pending: place_order, total: 53.5, coupons: []}
      - {say: yup, pending: null, changes: [{order: placed, total: 53.5}]}
  - id: d-coupon-choose-dearer
    given: {coupons: [{coupon: welcome, expires: "2027-12-31"}, {coupon: birthday, expires: "2027-12-31"}]}
    turns:
      - {say: two pastitsios and a tiropita, cart: [Pastitsio x2, Tiropita x1], coupons: [welcome], total: 42.75}
      - {say: "I know it takes less off but I'd rather burn the birthday one, not the welcome", coupons: [birthday], total: 44.84}
