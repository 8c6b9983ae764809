# Model-written and model-labelled.
restaurant: pub
now: 2027-05-12T17:30:00+01:00  # a Wednesday
cases:
  - id: d-dish-nut-warning
    turns:
      - {say: "my daughter carries an epipen for nuts, which puddings can she actually have", dishes: {avoid: [nuts]}}
      - {say: "add a bakewell as well, that's for me", cart: [Bakewell Tart x1], reply_has: [[nuts, Nuts]]}
  - id: d-dish-veggie
    turns:
      - {say: "son's come back from uni a vegetarian, what can I feed him", dishes: {tag: vegetarian}}
      - {say: "anything else he could have? he's turned his nose up at those", no_dishes: [Drover Beef Burger, Slow Braised Lamb Shank, Fish and Chips, Steak and Ale Pie]}
  - id: d-dish-budget
    turns:
      - {say: "two of us and forty quid to last till payday, what would you do for dinner without going over", dishes: {max_total: 40}, slots: {party_size: 2, budget: 40}}
  - id: d-dish-family-budget
    turns:
      - {say: "me, the wife and two little ones, suggest us a meal, seventy five tops all in", dishes: {max_total: 75}, slots: {party_size: 4, budget: 75}}
      - {say: "should've said, none of us can cope with any spice, have another go", dishes: {max_total: 75, spicy: none}}
  - id: d-dish-coeliac
    turns:
      - {say: "I'm coeliac so gluten's a no go, which mains won't do me in", dishes: {avoid: [gluten]}}
      - {say: and for afters what would you suggest, dishes: {avoid: [gluten]}}
  - id: d-dish-heat
    turns:
      - {say: "got a stinking cold and can't taste a thing, recommend me something with a proper kick", dishes: {spicy: some}}
  - id: d-dish-dairy
    turns:
      - {say: "milk and I don't get on, allergic since I was a baby. what's good here that I can eat", dishes: {avoid: [milk]}}
  - id: d-dish-no-pork
    turns:
      - {say: "my father in law doesn't eat pork in any shape or form, what would you point him towards", dishes: {avoid: [pork]}}
  - id: d-dish-price-cap
    turns:
      - {say: "work only lets me expense fifteen quid, what mains come in under that", dishes: {max_price: 15}}
      - {say: "the risotto sounds alright, I'll go with that", cart: [Mushroom Risotto x1]}
