# Model-written and model-labelled.
restaurant: taqueria
now: 2027-06-08T17:15:00-05:00
cases:
  - id: tacos-and-coke
    turns:
      - {say: "3 al pastor tacos and a mexican coke", cart: [Al Pastor Taco x3, Mexican Coke x1]}
      - {say: "that's it", pending: place_order, total: 14.5}
      - {say: yep, pending: null, changes: [{order: placed, total: 14.5}]}
  - id: burrito-options
    turns:
      - {say: "Hi! Could I get a chicken burrito with black beans, add avocado, no tomato?", cart: [Chicken Burrito x1 +black beans +avocado -tomato], total: 12.5}
      - {say: and a large horchata please, cart: [Chicken Burrito x1 +black beans +avocado -tomato, Horchata x1 +large], total: 17.5}
  - id: which-quesadilla
    turns:
      - {say: two quesadillas, cart: []}
      - {say: chicken, cart: [Chicken Quesadilla x2], total: 21}
  - id: soda-needs-flavor
    turns:
      - {say: loaded nachos and a jarritos, cart: [Loaded Nachos x1]}
      - {say: tamarind, cart: [Loaded Nachos x1, Jarritos x1 +tamarind], total: 15}
  - id: split-tortillas
    turns:
      - {say: "4 carnitas tacos, 2 on flour 2 on corn", cart: [Carnitas Taco x2 +flour, Carnitas Taco x2 +corn]}
      - {say: no onion on the flour ones, cart: [Carnitas Taco x2 +flour -onion, Carnitas Taco x2 +corn]}
  - id: pozole-sold-out
    turns:
      - {say: "I'll have the pozole and an elote", cart: [Elote x1], reply_has: [Pozole]}
      - {say: ok tortilla soup then, cart: [Elote x1, Tortilla Soup x1], total: 13}
  - id: typos
    turns:
      - {say: "2 biria tacos and a horchatta", cart: [Birria Taco x2, Horchata x1]}
      - {say: make it 3 tacos, cart: [Birria Taco x3, Horchata x1], total: 17}
  - id: price-then-order
    turns:
      - {say: how much are the steak fajitas, reply_has: ["21"]}
      - {say: "ok I'll take that with flour tortillas", cart: [Steak Fajitas x1 +flour]}
      - {say: checkout, pending: place_order, total: 21}
      - {say: 'yes', pending: null, changes: [{order: placed, total: 21}]}
  - id: swap-and-remove
    turns:
      - {say: "enchiladas rojas, chips and queso, and a flan", cart: [Enchiladas Rojas x1, Chips and Queso x1, Flan x1]}
      - {say: switch the rojas to verdes, cart: [Enchiladas Verdes x1, Chips and Queso x1, Flan x1]}
      - {say: take off the flan, cart: [Enchiladas Verdes x1, Chips and Queso x1], total: 21}
  - id: lookalike-burrito
    turns:
      - {say: can i get a shrimp burrito, cart: []}
      - {say: "2 shrimp tacos then", cart: [Shrimp Taco x2]}
  - id: peanut-allergy
    turns:
      - {say: fyi I have a peanut allergy, cart: []}
      - {say: one mole poblano, cart: [Mole Poblano x1], reply_has: [peanut]}
      - {say: oh yikes remove that, cart: []}
  - id: repeat-last-order
    given: {orders: [{placed_at: "2027-06-01 18:00", status: completed, paid: 17.5, lines: [{item: Carne Asada Burrito, quantity: 1, options: [black beans]}, {item: Horchata, quantity: 1, options: [large]}]}]}
    turns:
      - {say: same as last time please, cart: [Carne Asada Burrito x1 +black beans, Horchata x1 +large]}
      - {say: place the order, pending: place_order, total: 17.5}
      - {say: 👍, pending: null, changes: [{order: placed, total: 17.5}]}
  - id: no-then-add
    turns:
      - {say: fiesta for two, cart: [Fiesta for Two x1]}
      - {say: ready to check out, pending: place_order}
      - {say: no not yet, pending: null}
      - {say: add 2 house margaritas, cart: [Fiesta for Two x1, House Margarita x2], total: 50}
      - {say: "that's all", pending: place_order}
      - {say: confirm, pending: null, changes: [{order: placed, total: 50}]}
  - id: hard-soap-gene
    turns:
      - {say: "two carne asada tacos, and I'm one of those people cilantro tastes like soap to so please keep it far away from them", cart: [Carne Asada Taco x2 -cilantro]}
  - id: hard-corrects-midstream
    known_failure: turn 1, wrong cart
    turns:
      - {say: lemme get three fish tacos wait no two fish and one mushroom taco and uh chips and guac, cart: [Baja Fish Taco x2, Mushroom Taco x1, Chips and Guacamole x1]}
      - {say: aight we good ring me up, pending: place_order, total: 21}
      - {say: yessir, pending: null, changes: [{order: placed, total: 21}]}
  - id: hard-story-mentions
    turns:
      - {say: "My coworker won't shut up about your birria tacos and I had the nachos last week, but I just left the dentist so it's only a tortilla soup for me", cart: [Tortilla Soup x1]}
  - id: hard-wouldnt-say-no
    turns:
      - {say: a veggie burrito, cart: [Veggie Burrito x1]}
      - {say: "and I wouldn't say no to an order of churros, throw those in", cart: [Veggie Burrito x1, Churros x1], total: 16}
  - id: hard-husband-copies
    turns:
      - {say: chicken quesadilla with sour cream, cart: [Chicken Quesadilla x1 +sour cream]}
      - {say: "aaand now my husband who \"wasn't hungry\" wants the exact same thing", cart: [Chicken Quesadilla x2 +sour cream], total: 22.5}
  - id: hard-texan-half-dozen
    turns:
      - {say: howdy yall fix me up a half dozen of them pork tamales n a street corn, cart: [Pork Tamale x6, Elote x1]}
      - {say: reckon thats too many knock two off, cart: [Pork Tamale x4, Elote x1], total: 21}
  - id: hard-points-back-dessert
    turns:
      - {say: how much is the flan and how much is the tres leches, reply_has: ["5.5", "6.5"]}
      - {say: "eh it's payday, gimme the pricier one", cart: [Tres Leches Cake x1]}
  - id: order-and-wifi
    turns:
      - {say: "chips and salsa please, also whats the wifi password", cart: [Chips and Salsa x1], reply_has: [salsa512]}
      - {say: do you take apple pay, intent: faq, reply_has: [Apple Pay]}
