# Model-written and model-labelled.
restaurant: smokehouse
now: 2027-06-10T16:00:00-05:00
cases:
  - id: e-coupon-20
    given: {coupons: [{coupon: ten, expires: 2027-06-10}]}
    turns:
      - {say: do i have any coupons, reply_has: [Welcome]}
      - {say: one family feast, cart: [Family Feast x1], coupons: [ten], total: 69}
  - id: e-coupon-21
    given: {coupons: [{coupon: club, expires: 2027-12-31}]}
    turns:
      - {say: smoked turkey please, cart: [Smoked Turkey x1], coupons: [club], total: 15.3}
      - {say: "don't use my coupon", coupons: [], total: 17}
  - id: e-coupon-22
    given: {coupons: [{coupon: pud, expires: 2027-12-31}]}
    turns:
      - {say: a pit burger and a banana pudding, cart: [Pit Burger x1, Banana Pudding x1], coupons: [pud], total: 14}
      - {say: checkout, total: 14, pending: place_order}
      - {say: ok, pending: null, changes: [{order: placed, total: 14}], cart: []}
  - id: d-coupon-40
    given: {coupons: [{coupon: ten, expires: 2027-06-10}, {coupon: club, expires: 2027-12-31}]}
    turns:
      - {say: "family feast, and use whichever deal saves me more", cart: [Family Feast x1], coupons: [ten], total: 69}
  - id: d-coupon-41
    given: {coupons: [{coupon: club, expires: 2027-12-31}]}
    turns:
      - {say: wings please, cart: [Smoked Wings x1], coupons: [club], total: 11.7}
      - {say: hang on to that discount for a bigger order, coupons: [], total: 13}
      - {say: add fries too, cart: [Smoked Wings x1, Fries x1], coupons: [], total: 17}
  - id: d-coupon-42
    given: {coupons: [{coupon: ten, expires: 2027-06-10}]}
    turns:
      - {say: date night platter, cart: [Date Night Platter x1], coupons: [], total: 45}
      - {say: toss in an okra so my coupon kicks in, cart: [Date Night Platter x1, Fried Okra x1], coupons: [ten], total: 40}
  - id: d-coupon-43
    given: {coupons: [{coupon: ten, expires: 2027-06-10}, {coupon: pud, expires: 2027-12-31}]}
    turns:
      - {say: "feast and a banana pudding, stack every coupon you can", cart: [Family Feast x1, Banana Pudding x1], coupons: [ten, pud], total: 69}
      - {say: ready to pay, total: 69, pending: place_order}
      - {say: do it, pending: null, changes: [{order: placed, total: 69}], cart: []}
  - id: d-coupon-44
    given: {coupons: [{coupon: ten, expires: 2027-05-31}]}
    turns:
      - {say: one family feast, cart: [Family Feast x1]}
      - {say: "wasn't there a ten off coupon on my account", coupons: [], total: 79, intent: coupon}
