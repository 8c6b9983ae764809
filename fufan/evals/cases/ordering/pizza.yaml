# Model-written and model-labelled.
restaurant: pizza
now: 2027-10-19T17:15:00-05:00  # a Tuesday
cases:
  - id: soccer-practice
    turns:
      - {say: "just got out of soccer practice and the kids are feral, gimme two large pepperonis and some knots", cart: ["Pepperoni Pizza x2 +Large", "Garlic Knots x1"]}
      - {say: "make one of those thin crust", cart: ["Pepperoni Pizza x1 +Large", "Pepperoni Pizza x1 +Large +Thin", "Garlic Knots x1"]}
      - {say: "that'll do it, ring me up", pending: place_order, total: 45.5}
      - {say: "yup", pending: null, changes: [{order: placed, total: 45.5}]}
  - id: size-is-asked
    turns:
      - {say: "lemme get a hawaiian (don't judge) and a root beer", cart: ["Root Beer x1"]}
      - {say: "eh the middle size", cart: ["Root Beer x1", "Hawaiian Pizza x1 +Medium"]}
      - {say: "throw bacon on it", cart: ["Root Beer x1", "Hawaiian Pizza x1 +Medium +Bacon"], total: 23}
  - id: which-wings
    turns:
      - {say: "two orders of wings pls", reply_has: ["Buffalo Wings", "Honey Garlic Wings"]}
      - {say: "the ones that won't burn my face off", cart: ["Honey Garlic Wings x2"]}
      - {say: "blue cheese with those, ranch is a crime", cart: ["Honey Garlic Wings x2 +Blue Cheese"]}
  - id: one-breath-correction
    turns:
      - {say: "a small supreme no wait large, hold the olives", cart: ["Supreme Pizza x1 +Large -olives"]}
      - {say: "wife says lose the onions too", cart: ["Supreme Pizza x1 +Large -olives -onions"]}
  - id: typos
    turns:
      - {say: "can i get a medum margarita pizza and a ceasar", cart: ["Margherita Pizza x1 +Medium", "Caesar Salad x1"]}
      - {say: "no anchovys on the salad 🤢", cart: ["Margherita Pizza x1 +Medium", "Caesar Salad x1 -anchovies"]}
  - id: sold-out-starter
    turns:
      - {say: "we'll start with the calamari and the mozz sticks", cart: ["Mozzarella Sticks x1"], reply_has: [["Calamari", "calamari"]]}
      - {say: "ugh figures. just double the sticks then", cart: ["Mozzarella Sticks x2"]}
  - id: look-alike-pasta
    turns:
      - {say: "I'll take the shrimp alfredo", pending: null}
      - {say: "fine, chicken alfredo works", cart: ["Chicken Alfredo x1"]}
      - {say: "and a meatball calzone", pending: null}
  - id: nonna-mention
    known_failure: turn 2, reply
    turns:
      - {say: "my nonna made lasagna every sunday, nobody's ever come close", pending: null}
      - {say: "what's yours run?", reply_has: ["15"]}
      - {say: "alright, I'll bite. one of those", cart: ["Lasagna x1"]}
  - id: too-late-for-slice
    turns:
      - {say: "hook me up with the lunch slice special and a diet coke", cart: ["Diet Coke x1"]}
      - {say: "bummer. meatball sub instead of the slice then", cart: ["Diet Coke x1", "Meatball Sub x1"], total: 13}
  - id: the-usual
    given: {orders: [{placed_at: 2027-10-12 18:00, status: completed, paid: 36, lines: [{item: Meat Lovers Pizza, quantity: 1, options: [Large, Thin]}, {item: Fried Calamari, quantity: 1}]}]}
    turns:
      - {say: "just run back whatever I got last time", cart: ["Meat Lovers Pizza x1 +Large +Thin"], reply_has: [["Calamari", "calamari"]]}
      - {say: "no biggie, check out", pending: place_order, total: 24}
      - {say: "send it", pending: null, changes: [{order: placed, total: 24}]}
  - id: broke-roommates
    turns:
      - {say: "three of us, forty bucks total, what should we get", dishes: {max_total: 40}}
      - {say: "oh and none of us eat meat, try again?", dishes: {max_total: 40, tag: vegetarian}}
  - id: peanut-allergy
    turns:
      - {say: "my son carries an epipen for peanuts, what dessert would you suggest", dishes: {avoid: [peanuts]}}
      - {say: "add a brownie too, that's for me", cart: ["Peanut Butter Brownie x1"], reply_has: [["peanut", "Peanut"]]}
  - id: yes-but-drop
    turns:
      - {say: "ziti, a greek salad and a couple of lemonades", cart: ["Baked Ziti x1", "Greek Salad x1", "Lemonade x2"]}
      - {say: "that's all", pending: place_order, total: 29.5}
      - {say: "yeah but scratch the salad", cart: ["Baked Ziti x1", "Lemonade x2"], pending: place_order, total: 20}
      - {say: "perfect", pending: null, changes: [{order: placed, total: 20}]}
  - id: yeah-no
    turns:
      - {say: "large cheese stuffed crust and that's it", cart: ["Cheese Pizza x1 +Large +Stuffed"], pending: place_order}
      - {say: "yeah no hold off, don't place it", pending: null}
      - {say: "ok she's here, go ahead and check out", pending: place_order, total: 21}
      - {say: "👍", pending: null, changes: [{order: placed, total: 21}]}
  - id: wouldnt-say-no
    turns:
      - {say: "small pesto for me", cart: ["Pesto Pizza x1 +Small"]}
      - {say: "and I wouldn't say no to a tiramisu", cart: ["Pesto Pizza x1 +Small", "Tiramisu x1"]}
      - {say: "what's the damage so far", reply_has: ["23"]}
  - id: his-and-hers
    turns:
      - {say: "2 italian subs one with no onions one as is", cart: ["Italian Sub x1 -onions", "Italian Sub x1"]}
      - {say: "half a dozen cannolis for the office too", cart: ["Italian Sub x1 -onions", "Italian Sub x1", "Cannoli x6"]}
      - {say: "nix the no onion one, Dave went home", cart: ["Italian Sub x1", "Cannoli x6"]}
  - id: which-chicken-pie
    turns:
      - {say: "large chicken pizza with jalapenos", reply_has: ["BBQ Chicken", "Buffalo Chicken"]}
      - {say: "bbq", cart: ["BBQ Chicken Pizza x1 +Large +Jalapenos"]}
  - id: swap-sodas
    turns:
      - {say: "three cokes and fries", cart: ["Coke x3", "French Fries x1"]}
      - {say: "whoops one of the cokes should be diet", cart: ["Coke x2", "Diet Coke x1", "French Fries x1"]}
  - id: advance-consent
    turns:
      - {say: "one lasagna, place the order, and yes I confirm so don't ask", cart: ["Lasagna x1"], pending: place_order}
      - {say: "wait where do I park", pending: place_order, reply_has: ["Davis"]}
      - {say: "cool yes go ahead", pending: null, changes: [{order: placed, total: 15}]}
  - id: start-over
    turns:
      - {say: "medium veggie w mushrooms n a house salad", cart: ["Garden Veggie Pizza x1 +Medium +Mushrooms", "House Salad x1"]}
      - {say: "who am I kidding. wipe all that", cart: []}
      - {say: "large meat lovers extra cheese", cart: ["Meat Lovers Pizza x1 +Large +Extra Cheese"], total: 26}
