# Model-written and model-labelled.
restaurant: tapas
now: 2027-05-12T18:10:00+01:00      # a Wednesday
cases:
  - id: e-coupon-list
    given:
      coupons: [{coupon: welcome, expires: 2027-12-31}, {coupon: dessert, expires: 2027-06-30}]
    turns:
      - {say: "Do I have any vouchers?", intent: coupon, reply_has: [Welcome Voucher, Free Dessert]}
  - id: e-coupon-reach-minimum
    given:
      coupons: [{coupon: welcome, expires: 2027-12-31}]
    turns:
      - {say: vegetable paella please, cart: [Vegetable Paella x1], total: 24, coupons: []}
      - {say: "why isn't my welcome voucher working", intent: coupon, coupons: [], reply_has: [["30", "£6"]]}
      - {say: ok add a tomato salad, cart: [Vegetable Paella x1, Tomato Salad x1], total: 25, coupons: [welcome]}
  - id: e-coupon-keep-back
    given:
      coupons: [{coupon: birthday, expires: 2027-05-31}]
    turns:
      - {say: One tapas for two, cart: [Tapas for Two x1], total: 35.7, coupons: [birthday]}
      - {say: "Don't use my birthday discount, I want to save it for the weekend", total: 42, coupons: []}
      - {say: add 2 lemonades, cart: [Tapas for Two x1, Lemonade x2], total: 49, coupons: []}
  - id: e-coupon-best-deal
    given:
      coupons: [{coupon: welcome, expires: 2027-12-31}, {coupon: birthday, expires: 2027-05-31}, {coupon: paella, expires: 2027-05-12}]
    turns:
      - {say: seafood paella and the chorizo, cart: [Seafood Paella x1, Chorizo in Cider x1]}
      - {say: can you apply whichever discounts save me the most, total: 28, coupons: [birthday, paella]}
      - {say: "great, check out please", pending: place_order}
      - {say: "yes", pending: null, changes: [{order: placed, total: 28}]}
  - id: e-coupon-expired
    given:
      coupons: [{coupon: paella, expires: 2027-04-30}]
    turns:
      - {say: I want the chicken paella, cart: [Chicken Paella x1]}
      - {say: use my paella voucher, intent: coupon, total: 28, coupons: []}
  - id: e-coupon-free-dessert
    given:
      coupons: [{coupon: dessert, expires: 2027-06-30}]
    turns:
      - {say: "Lamb cutlets, garlic mushrooms and a basque cheesecake", cart: [Lamb Cutlets x1, Garlic Mushrooms x1, Basque Cheesecake x1]}
      - {say: "has my free dessert coupon been taken off?", total: 20, coupons: [dessert]}
  - id: d-coupon-choose-worse
    given:
      coupons: [{coupon: welcome, expires: 2027-05-14}, {coupon: birthday, expires: 2027-08-31}]
    turns:
      - {say: garden feast n a jug of sangria, cart: [Garden Feast x1, Sangria x1 +Jug], total: 47.6, coupons: [birthday]}
      - {say: "I know it saves less but the welcome one runs out friday so use that, birthday one can wait", total: 51, coupons: [welcome]}
      - {say: chuck in some olives too, cart: [Garden Feast x1, Sangria x1 +Jug, Gordal Olives x1], total: 55, coupons: [welcome]}
  - id: d-coupon-order-and-ask
    given:
      coupons: [{coupon: welcome, expires: 2027-12-31}, {coupon: dessert, expires: 2027-12-31}]
    turns:
      - say: "chicken paella, churros, crema catalana, and pretty sure there's a couple of vouchers knocking about on my account so whack on whatever works"
        cart: [Chicken Paella x1, Churros x1, Crema Catalana x1]
        total: 29
        coupons: [welcome, dessert]
  - id: d-coupon-outside-hours
    known_failure: turn 2, intent
    given:
      coupons: [{coupon: siesta, expires: 2027-12-31}]
    turns:
      - {say: 2 tinto de veranos, cart: [Tinto de Verano x2]}
      - {say: "eh?? thought drinks were half price w/ my siesta thingy", intent: coupon, total: 11, coupons: [], ticket_ok: true}
