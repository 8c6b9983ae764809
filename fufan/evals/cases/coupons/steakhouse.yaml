# Model-written and model-labelled.
restaurant: steakhouse
now: 2027-06-09T17:00:00-06:00
cases:
  - id: e-coupons
    given: {coupons: [{coupon: welcome, expires: "2027-12-31"}, {coupon: dessert, expires: "2027-12-31"}]}
    turns:
      - {say: do I have any coupons, cart: [], pending: null, changes: [], reply_has: [Welcome, Dessert]}
  - id: e-use-coupon
    given: {coupons: [{coupon: birthday, expires: "2027-12-31"}]}
    turns:
      - {say: Rack of lamb please, cart: [Rack of Lamb x1], pending: null, changes: []}
      - {say: apply my birthday coupon, cart: [Rack of Lamb x1], pending: null, changes: [], coupons: [birthday]}
  - id: d-save
    given: {coupons: [{coupon: welcome, expires: "2027-12-31"}]}
    turns:
      - {say: "Date night, so set us up with the Ranchers dinner", cart: [Ranchers Dinner for Two x1], pending: null, changes: [], coupons: [welcome]}
      - {say: "don't burn my coupon on this, I'm saving it for when the in-laws visit", cart: [Ranchers Dinner for Two x1], pending: null, changes: [], coupons: []}
      - {say: tack on asparagus, cart: [Ranchers Dinner for Two x1, Grilled Asparagus x1], pending: null, changes: [], coupons: []}
  - id: d-threshold
    given: {coupons: [{coupon: welcome, expires: "2027-12-31"}]}
    turns:
      - {say: prime rib times two, cart: [Prime Rib x2], pending: null, changes: [], coupons: []}
      - {say: "how come the welcome discount isn't coming off", cart: [Prime Rib x2], pending: null, changes: [], reply_has: ["100"]}
      - {say: "alright, corn should get us there", cart: [Prime Rib x2, Taber Corn x1], pending: null, changes: [], coupons: [welcome]}
  - id: d-stack
    given: {coupons: [{coupon: welcome, expires: "2027-12-31"}, {coupon: dessert, expires: "2027-12-31"}]}
    turns:
      - {say: "Both of us want the short ribs, then a cheesecake with two forks. Use whatever deals save me the most", cart: [Bison Short Ribs x2, Peanut Butter Cheesecake x1], pending: null, changes: [], coupons: [welcome, dessert]}
      - {say: "we're done, check us out", cart: [Bison Short Ribs x2, Peanut Butter Cheesecake x1], pending: place_order, changes: []}
      - {say: correct, cart: [], pending: null, changes: [{order: placed}]}
  - id: d-choose
    given: {coupons: [{coupon: welcome, expires: "2027-12-31"}, {coupon: birthday, expires: "2027-12-31"}]}
    turns:
      - {say: put down 2 racks of lamb, cart: [Rack of Lamb x2], pending: null, changes: [], coupons: [welcome]}
      - {say: "I'd rather use up the birthday one instead, even if it's less off", cart: [Rack of Lamb x2], pending: null, changes: [], coupons: [birthday]}
  - id: d-wrong-day
    given: {coupons: [{coupon: monday, expires: "2027-12-31"}]}
    turns:
      - {say: "Well done T-bone, and can that Monday coupon of mine go on it", cart: [T-Bone x1 +Well Done], pending: null, changes: [], coupons: []}
