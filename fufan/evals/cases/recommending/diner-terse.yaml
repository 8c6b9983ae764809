# Model-written and model-labelled.
restaurant: diner
now: 2027-03-05T17:30:00-06:00
cases:
  - id: e-menu-01
    turns:
      - {say: menu, intent: ordering}
      - {say: burgers, dishes: {include: [Cowboy Burger]}}
  - id: e-menu-02
    turns:
      - {say: desserts, dishes: {include: [Apple Pie]}}
      - {say: apple pie 1, cart: [Apple Pie x1]}
  - id: e-menu-03
    turns:
      - {say: drinks, intent: ordering, dishes: {max_price: 300}}
      - {say: lemonade 2, cart: [Lemonade x2]}
  - id: e-menu-04
    turns:
      - {say: sandwiches, dishes: {include: [Reuben]}}
      - {say: reuben price, reply_has: ["13.25"]}
  - id: e-menu-05
    turns:
      - {say: vegetarian, intent: ordering}
      - {say: suggestions, dishes: {tag: vegetarian}}
  - id: e-menu-06
    turns:
      - {say: recommendations, dishes: {max_price: 300}}
      - {say: nothing spicy, dishes: {spicy: none}}
  - id: e-menu-07
    turns:
      - {say: dairy allergy, pending: null}
      - {say: recommend, dishes: {avoid: [milk]}}
  - id: e-menu-12
    turns:
      - {say: gluten free options, dishes: {avoid: [gluten]}}
      - {say: grits, cart: [Grits x1]}
  - id: e-menu-13
    known_failure: turn 1, dishes
    turns:
      - {say: under $6, dishes: {max_price: 6}}
      - {say: hash browns, cart: [Hash Browns x1]}
  - id: e-menu-14
    turns:
      - {say: sides, dishes: {include: [Onion Rings]}}
      - {say: rings large, cart: [Onion Rings x1 +Large]}
  - id: e-menu-15
    turns:
      - {say: kids menu, dishes: {tag: kids}}
      - {say: tenders 2, cart: [Chicken Tenders x2]}
  - id: e-menu-17
    turns:
      - {say: "dinner for 2, $40", dishes: {max_total: 40}}
      - {say: thanks, pending: null}
