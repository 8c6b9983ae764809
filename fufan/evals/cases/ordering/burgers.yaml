# Model-written and model-labelled.
restaurant: burgers
now: 2027-11-17T18:00:00-06:00   # a Wednesday
cases:
  - id: order-casual
    turns:
      - {say: "lemme get 2 cheeseburgers a large fries and a coke", cart: [Classic Cheeseburger x2, French Fries x1 +Large, Cola x1], total: 30.75}
  - id: order-elderly-chatty
    turns:
      - {say: "Good evening dear. My late husband and I came here for thirty years. I would like the turkey club, hold the mayo, and a cup of coffee please. Thank you, Marjorie", cart: [Turkey Club x1 -mayo, Coffee x1], total: 13.2}
  - id: order-and-inside-names
    turns:
      - {say: "fish and chips and two mac n cheese", cart: [Fish and Chips x1, Mac and Cheese x2], total: 32.85}
  - id: order-options-and-omissions
    turns:
      - {say: "Cheeseburger well done w/ bacon and avo, no pickles or onions", cart: [Classic Cheeseburger x1 +Well Done +Bacon +Avocado -pickles -onion], total: 15.25}
  - id: order-split-lines
    turns:
      - {say: "three firehouse burgers, one rare and the other two with a fried egg", cart: [Firehouse Burger x1 +Rare, Firehouse Burger x2 +Fried Egg], total: 44.25}
  - id: order-southern-half-dozen
    turns:
      - {say: "howdy, reckon we'll take half a dozen chili dogs 🌭", cart: [Chili Dog x6], total: 49.5}
  - id: order-required-sauce
    turns:
      - {say: "an order of wings and some tots", cart: [Tater Tots x1]}
      - {say: "barbecue", cart: [Tater Tots x1, Chicken Wings x1 +BBQ], total: 14.75}
  - id: order-shared-option-name
    turns:
      - {say: "cobb salad with italian and wings with ranch", cart: [Cobb Salad x1 +Italian, Chicken Wings x1 +Ranch]}
  - id: order-ambiguous-sandwich
    turns:
      - {say: "2 chicken sandwiches pls", cart: []}
      - {say: "the crispy one", cart: [Crispy Chicken Sandwich x2]}
  - id: order-typos-dictation
    turns:
      - {say: "um can i get a mushroom swiss buger and uh mozarella stix and a lemonaid", cart: [Mushroom Swiss Burger x1, Mozzarella Sticks x1, Lemonade x1]}
  - id: edit-swap-resize-remove
    turns:
      - {say: "patty melt, fries, iced tea", cart: [Patty Melt x1, French Fries x1, Iced Tea x1]}
      - {say: "actually onion rings instead of the fries", cart: [Patty Melt x1, Onion Rings x1, Iced Tea x1]}
      - {say: "make the tea a large", cart: [Patty Melt x1, Onion Rings x1, Iced Tea x1 +Large]}
      - {say: "scratch the melt", cart: [Onion Rings x1, Iced Tea x1 +Large], total: 9}
  - id: edit-make-that-three
    turns:
      - {say: "one vanilla shake", cart: [Vanilla Shake x1]}
      - {say: "oops make that three", cart: [Vanilla Shake x3], total: 16.5}
  - id: reference-after-price
    turns:
      - {say: "how much is the shrimp basket?", reply_has: ["15.75"]}
      - {say: "ok I'll take two of those", cart: [Shrimp Basket x2]}
  - id: unavailable-sold-out-and-breakfast
    turns:
      - {say: "I'll have the meatloaf, the pancakes and a side of slaw", cart: [Coleslaw x1], reply_has: [[Meatloaf, meatloaf], [Pancakes, pancakes]]}
  - id: unavailable-combo-component
    given: {sold_out: [French Fries]}
    turns:
      - {say: "trucker combo please", cart: []}
  - id: lookalike-pie-and-melt
    turns:
      - {say: "a slice of pumpkin pie please", cart: []}
      - {say: "ok gimme a tuna melt then", cart: []}
  - id: mention-and-question
    turns:
      - {say: "my brother swears by your patty melt lol", cart: []}
      - {say: "is the firehouse burger really that hot", cart: []}
  - id: reorder-skips-breakfast
    given: {orders: [{placed_at: 2027-11-13 09:00, status: completed, paid: 15.5, lines: [{item: Buttermilk Pancakes, quantity: 1}, {item: Coffee, quantity: 1}, {item: Lemonade, quantity: 1, options: [Large]}]}]}
    turns:
      - {say: "same as last time", cart: [Coffee x1, Lemonade x1 +Large], reply_has: [[Pancakes, pancakes]]}
  - id: recommend-family-budget
    turns:
      - {say: "2 adults 2 kids, got 70 bucks total. what should we get", dishes: {max_total: 70}, slots: {party_size: 4}}
  - id: recommend-companion-vegetarian
    turns:
      - {say: "heads up my girlfriend's a vegetarian", pending: null}
      - {say: "what's good here?", dishes: {tag: vegetarian}}
  - id: allergy-dessert-warning
    turns:
      - {say: "My son is allergic to peanuts. Any dessert you'd recommend?", dishes: {avoid: [peanuts]}}
      - {say: "add a hot fudge sundae", cart: [Hot Fudge Sundae x1], reply_has: [[peanut, Peanut]]}
  - id: checkout-yes-with-change
    turns:
      - {say: "a veggie burger", cart: [Black Bean Burger x1], pending: null}
      - {say: "that'll do it, ring me up", pending: place_order}
      - {say: "yeah but add a coke", cart: [Black Bean Burger x1, Cola x1], pending: place_order}
      - {say: "yep", changes: [{order: placed, total: 13.5}]}
  - id: checkout-side-question
    known_failure: turn 2, reply
    given: {guest: true}
    turns:
      - {say: "grilled cheese, that's all", cart: [Grilled Cheese x1], pending: place_order}
      - {say: "wait do yall take apple pay", pending: place_order, reply_has: [Apple Pay]}
      - {say: "👍", changes: [{order: placed, total: 7.5}]}
  - id: checkout-no-keeps-cart
    turns:
      - {say: "DATE NIGHT COMBO PLEASE", cart: [Date Night Combo x1]}
      - {say: "CHECK OUT", pending: place_order}
      - {say: "NO NOT YET", pending: null}
