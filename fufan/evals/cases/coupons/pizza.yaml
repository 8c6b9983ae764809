# Model-written and model-labelled.
restaurant: pizza
now: 2027-10-19T17:15:00-05:00  # a Tuesday
cases:
  - id: coupon-just-short
    given: {coupons: [{coupon: welcome, expires: 2027-12-31}]}
    turns:
      - {say: "lasagna and a ziti", cart: ["Lasagna x1", "Baked Ziti x1"], coupons: []}
      - {say: "how come my welcome coupon isn't doing anything", intent: "coupon", reply_has: [["30", "2.00", "$2"]]}
      - {say: "ok toss in a coke", cart: ["Lasagna x1", "Baked Ziti x1", "Coke x1"], coupons: ["welcome"], total: 25.5}
  - id: coupon-best-pick
    given: {coupons: [{coupon: welcome, expires: 2027-12-31}, {coupon: tuesday, expires: 2027-12-31}]}
    turns:
      - {say: "two large pepperoni", cart: ["Pepperoni Pizza x2 +Large"]}
      - {say: "use whichever coupon saves me more, I can't do math", coupons: ["tuesday"], total: 32}
  - id: coupon-save-for-later
    given: {coupons: [{coupon: welcome, expires: 2027-12-31}]}
    turns:
      - {say: "pasta night combo please", cart: ["Pasta Night Combo x1"], total: 29}
      - {say: "don't burn my coupon on this, boss is paying", coupons: [], total: 34}
      - {say: "add fries and check out", cart: ["Pasta Night Combo x1", "French Fries x1"], coupons: [], pending: place_order, total: 38}
      - {say: "sure thing", pending: null, changes: [{order: placed, total: 38}]}
  - id: coupon-stack
    given: {coupons: [{coupon: welcome, expires: 2027-12-31}, {coupon: sweet, expires: 2027-12-31}]}
    turns:
      - {say: "got any coupons sitting on my account?", reply_has: ["Welcome Coupon", "Free Dessert"]}
      - {say: "sweet. scampi, a caesar and a tiramisu", cart: ["Shrimp Scampi x1", "Caesar Salad x1", "Tiramisu x1"], coupons: ["welcome", "sweet"], total: 22}
  - id: coupon-wrong-day
    given: {coupons: [{coupon: weekend, expires: 2027-12-31}]}
    turns:
      - {say: "two lasagnas", cart: ["Lasagna x2"]}
      - {say: "tuesday's basically my saturday so does the weekend saver work", intent: "coupon", coupons: [], total: 30}
