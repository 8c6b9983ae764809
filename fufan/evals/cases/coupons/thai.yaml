# Model-written and model-labelled.
restaurant: thai
now: 2027-04-14T17:15:00-05:00
cases:
  - id: d-coupon-threshold
    known_failure: turn 2, cart unchanged
    given: {coupons: [{coupon: welcome, expires: 2027-12-31}]}
    turns:
      - {say: "one duck and one satay, and I think I have some welcome thing from signing up?", cart: [Tamarind Duck x1, Chicken Satay x1], pending: null, coupons: [], total: 36}
      - {say: if I need to hit forty then throw on a roti, cart: [Tamarind Duck x1, Chicken Satay x1, Roti x1], pending: null, coupons: [welcome], total: 32}
  - id: d-coupon-keep-back
    given: {coupons: [{coupon: birthday, expires: 2027-12-31}]}
    turns:
      - {say: crying tiger and the salmon for us tonight, cart: [Crying Tiger Steak x1, Lemongrass Salmon x1], pending: null, coupons: [birthday], total: 37.6}
      - {say: "whoa don't burn my birthday one on this, I'm saving it for the party", pending: null, coupons: [], total: 47}
      - {say: tack on a limeade and check us out, cart: [Crying Tiger Steak x1, Lemongrass Salmon x1, Limeade x1], pending: place_order, coupons: [], total: 51.5}
      - {say: "yes ma'am", pending: null, changes: [{order: placed, total: 51.5}]}
  - id: d-coupon-cheapest
    given: {coupons: [{coupon: welcome, expires: 2027-12-31}, {coupon: birthday, expires: 2027-12-31}, {coupon: curry, expires: 2027-12-31}]}
    turns:
      - {say: "two massamans and a crab fried rice, and work whatever coupon magic gets it cheapest", cart: [Massaman Curry x2, Crab Fried Rice x1], pending: null, coupons: [birthday, curry], total: 41.6}
      - {say: "can't pile the welcome one on top of those too huh? just asking", pending: null, intent: coupon, total: 41.6}
  - id: d-coupon-expired
    given: {coupons: [{coupon: curry, expires: 2027-03-31}]}
    turns:
      - {say: "pumpkin curry for me, and I dug up a curry club coupon from like last month if that's still any good", cart: [Pumpkin Curry x1], pending: null, coupons: [], total: 15.5}
      - {say: "oh well, full price it is, place the order", pending: place_order, total: 15.5}
  - id: d-coupon-happy-hour
    given: {coupons: [{coupon: happyhour, expires: 2027-12-31}]}
    turns:
      - {say: "snuck out of work early to use my happy hour coupon, wings + calamari + 2 singhas", cart: [Bangkok Wings x1, Fried Calamari x1, Singha Beer x2], pending: null, coupons: [happyhour], total: 24.75}
      - {say: "how come the beers didn't get knocked down too", pending: null, intent: coupon, total: 24.75}
  - id: d-coupon-wallet
    given: {coupons: [{coupon: dessert, expires: 2027-12-31}]}
    turns:
      - {say: "I never read your emails, am I sitting on any discounts I don't know about", pending: null, reply_has: [Dessert], intent: coupon}
      - {say: "ooh ok the duck, and mango sticky rice as my freebie", cart: [Tamarind Duck x1, Mango Sticky Rice x1], pending: null, coupons: [dessert], total: 26}
      - {say: "hmm duck's too heavy, sub in the cucumber salad for it", cart: [Cucumber Salad x1, Mango Sticky Rice x1], pending: null, coupons: [], total: 15}
  - id: d-coupon-choose-worse
    given: {coupons: [{coupon: welcome, expires: 2027-12-31}, {coupon: birthday, expires: 2027-12-31}]}
    turns:
      - {say: "one family feast, nobody's cooking in this house tonight", cart: [Family Feast x1], pending: null, coupons: [birthday], total: 63}
      - {say: "use the welcome coupon rather than the bday one, yes I know it saves less", pending: null, coupons: [welcome], total: 70}
      - {say: plus 2 cokes, cart: [Family Feast x1, Coke x2], pending: null, coupons: [welcome], total: 76}
  - id: d-coupon-last-day
    known_failure: turn 1, total
    given: {coupons: [{coupon: curry, expires: 2027-04-14}]}
    turns:
      - {say: "pretty sure today's the last day on my curry coupon so let's not waste it, beef panang, and that's my whole order, check out", cart: [Panang Curry x1 +Beef], pending: place_order, coupons: [curry], total: 14.5}
      - {say: do it, pending: null, changes: [{order: placed, total: 14.5}]}
