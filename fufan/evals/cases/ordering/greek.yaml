# Model-written and model-labelled.
restaurant: greek
now: 2027-05-13T17:15:00-04:00
cases:
  - id: e-order-and-place
    turns:
      - {say: hi can i get 2 gyro pitas and a coke, cart: [Gyro Pita x2, Coke x1]}
      - {say: "that'll be it thanks", pending: place_order, total: 27}
      - {say: yep, pending: null, changes: [{order: placed, total: 27}]}
  - id: e-leave-out
    turns:
      - {say: "Chicken souvlaki pita, no onions please", cart: [Chicken Souvlaki Pita x1 -onion]}
      - {say: and greek fries, cart: [Chicken Souvlaki Pita x1 -onion, Greek Fries x1], total: 19.5}
  - id: e-salad-options
    turns:
      - {say: large greek salad with chicken, cart: [Greek Salad x1 +Large +Chicken], total: 22}
      - {say: checkout, pending: place_order, total: 22}
      - {say: 👍, pending: null, changes: [{order: placed, total: 22}]}
  - id: e-doneness-asked
    turns:
      - {say: "I'll have the lamb chops", pending: null}
      - {say: medium rare pls, cart: [Lamb Chops x1 +Medium rare], total: 38}
  - id: e-which-calamari
    turns:
      - {say: "2 orders of calamari", reply_has: [Fried Calamari, Grilled Calamari]}
      - {say: fried, cart: [Fried Calamari x2]}
  - id: e-change-quantity
    turns:
      - {say: one spanakopita and a lemonade, cart: [Spanakopita x1, Lemonade x1]}
      - {say: make it 3 spanakopitas, cart: [Spanakopita x3, Lemonade x1]}
      - {say: whats my total, total: 36, reply_has: ["36"]}
  - id: e-remove-line
    turns:
      - {say: "Moussaka, dolmades and a ginger ale please", cart: [Moussaka x1, Dolmades x1, Ginger Ale x1]}
      - {say: take off the dolmades, cart: [Moussaka x1, Ginger Ale x1]}
  - id: e-swap-dish
    turns:
      - {say: "1 pork souvlaki dinner", cart: [Pork Souvlaki Dinner x1]}
      - {say: can i switch that to the chicken souvlaki dinner, cart: [Chicken Souvlaki Dinner x1]}
      - {say: Ready to order, pending: place_order, total: 23}
  - id: e-sold-out
    turns:
      - {say: grilled octopus and a saganaki please, cart: [Saganaki x1], reply_has: [Octopus]}
      - {say: ok grilled calamari then, cart: [Saganaki x1, Grilled Calamari x1]}
  - id: e-lunch-over
    turns:
      - {say: can i still get the lunch special, pending: null}
      - {say: alright just a falafel pita, cart: [Falafel Pita x1]}
  - id: e-typos
    turns:
      - {say: one mousaka and 2 baklawa, cart: [Moussaka x1, Baklava x2]}
      - {say: place my order, pending: place_order, total: 37.5}
      - {say: no not yet, pending: null}
  - id: e-yes-with-addition
    turns:
      - {say: Family feast for takeout, cart: [Family Feast x1]}
      - {say: "That's everything", pending: place_order, total: 105}
      - {say: yes but add a hummus, cart: [Family Feast x1, Hummus x1], pending: place_order, total: 113.5}
      - {say: 'Yes', pending: null, changes: [{order: placed, total: 113.5}]}
  - id: e-side-question
    turns:
      - {say: pastitsio and a mythos, cart: [Pastitsio x1, Mythos Beer x1]}
      - {say: id like to check out, pending: place_order, total: 29.5}
      - {say: "do you guys take debit?", pending: place_order, reply_has: [Interac]}
      - {say: ok confirm, pending: null, changes: [{order: placed, total: 29.5}]}
  - id: e-start-over
    turns:
      - {say: "3 pork pitas and garlic bread", cart: [Pork Souvlaki Pita x3, Garlic Bread x1]}
      - {say: clear my cart please, cart: []}
      - {say: just an avgolemono, cart: [Avgolemono x1]}
  - id: e-add-option-later
    turns:
      - {say: gyro pita on whole wheat, cart: [Gyro Pita x1 +Whole wheat]}
      - {say: can you add feta to that, cart: [Gyro Pita x1 +Whole wheat +Feta], total: 13.5}
  - id: e-coffee-sweetness
    turns:
      - {say: A rice pudding and two greek coffees, cart: [Rice Pudding x1]}
      - {say: both unsweetened, cart: [Rice Pudding x1, Greek Coffee x2 +Unsweetened], total: 14.5}
  - id: e-not-on-menu
    turns:
      - {say: can I get a chicken shawarma, pending: null}
      - {say: ok ill take a chicken pita with hot peppers, cart: [Chicken Souvlaki Pita x1 +Hot peppers]}
  - id: e-split-line
    given: {guest: true}
    turns:
      - {say: "2 village salads, one without olives", cart: [Village Salad x1, Village Salad x1 -olives]}
      - {say: thats all for me, pending: place_order, total: 26}
      - {say: sure, pending: null, changes: [{order: placed, total: 26}]}
  - id: e-one-more
    turns:
      - {say: Platter for two and a glass of house red, cart: [Taverna Platter for Two x1, House Red Wine x1]}
      - {say: another glass of the red please, cart: [Taverna Platter for Two x1, House Red Wine x2], total: 82}
  - id: d-after-hockey
    turns:
      - {say: "just got off the ice and we're starving, gimme three gyro pitas, double meat on one of em, and a couple cokes", cart: [Gyro Pita x2, Gyro Pita x1 +Double meat, Coke x2]}
      - {say: "k that should do us, ring it up", pending: place_order, total: 46.5}
      - {say: yeah go for it, pending: null, changes: [{order: placed, total: 46.5}]}
  - id: d-dictated-correction
    turns:
      - {say: um so two of the chicken dinners no sorry one chicken dinner and one pork dinner and fries as the side on the pork, cart: [Chicken Souvlaki Dinner x1, Pork Souvlaki Dinner x1 +Fries]}
      - {say: do all potatoes on the other one, cart: [Chicken Souvlaki Dinner x1 +All potatoes, Pork Souvlaki Dinner x1 +Fries], total: 46}
  - id: d-friend-bailed
    known_failure: turn 2, cart unchanged
    turns:
      - {say: "2 moussakas, 2 lentil soups and a tzatziki dip", cart: [Moussaka x2, Lentil Soup x2, Tzatziki Dip x1]}
      - {say: "ugh my roommate just bailed so only one of each, dip stays", cart: [Moussaka x1, Lentil Soup x1, Tzatziki Dip x1]}
      - {say: "nothing else, send it through", pending: place_order, total: 39}
  - id: d-mention-not-order
    turns:
      - {say: "Had your pastitsio last week and it was great but way too heavy for tonight, so I'll go with the stuffed peppers", cart: [Gemista x1]}
      - {say: "wouldn't say no to a side of those lemon potatoes either", cart: [Gemista x1, Lemon Potatoes x1]}
  - id: d-price-then-take
    known_failure: turn 2, wrong cart
    turns:
      - {say: whats the kleftiko going for these days, reply_has: ["31"]}
      - {say: "not bad, put me down for one, and my wife's having the same", cart: [Lamb Kleftiko x2]}
      - {say: plus a half litre of retsina to split between us, cart: [Lamb Kleftiko x2, Retsina x1 +Half litre], total: 87.5}
  - id: d-picky-kid
    known_failure: turn 2, wrong cart
    turns:
      - {say: "Two chicken pitas. My son picks out every bit of tomato so leave it off his, mine can come the normal way", cart: [Chicken Souvlaki Pita x1, Chicken Souvlaki Pita x1 -tomato]}
      - {say: "oh and the one with no tomato, he wants it on brown", cart: [Chicken Souvlaki Pita x1, Chicken Souvlaki Pita x1 +Whole wheat -tomato]}
  - id: d-hesitate-then-swap
    turns:
      - {say: "sea bass, a beet salad and sparkling water", cart: [Grilled Sea Bass x1, Beet Salad x1, Sparkling Water x1]}
      - {say: "I'm good to check out", pending: place_order, total: 50.75}
      - {say: hang on lemme text my husband real quick, pending: place_order}
      - {say: "ok yes except he's not a beet guy, sub in a large horiatiki for that", cart: [Grilled Sea Bass x1, Village Salad x1 +Large, Sparkling Water x1], pending: place_order, total: 56.25}
      - {say: yes please, pending: null, changes: [{order: placed, total: 56.25}]}
  - id: d-keep-only
    turns:
      - {say: "lemme get a spanakopita, keftedes, honey balls and a halloumi pita", cart: [Spanakopita x1, Keftedes x1, Loukoumades x1, Halloumi Pita x1]}
      - {say: eyes bigger than my stomach lol. lose everything but the halloumi and the dessert, cart: [Loukoumades x1, Halloumi Pita x1], total: 21.5}
  - id: d-advance-consent
    turns:
      - {say: "streetcar's almost here so no need to double check with me, one lamb souvlaki w all rice and a lemonade, place the order", cart: [Lamb Souvlaki Dinner x1 +All rice, Lemonade x1], pending: place_order, total: 31.5}
      - {say: yes yes, pending: null, changes: [{order: placed, total: 31.5}]}
  - id: e-nuts-in-dip
    turns:
      - {say: "any nuts in the eggplant dip?", reply_has: [[walnut, tree nut, Tree nut]]}
      - {say: ok hummus instead please, cart: [Hummus x1]}
  - id: e-reorder
    given: {orders: [{placed_at: "2027-05-06 12:20", status: completed, paid: 19, lines: [{item: Gyro Pita, quantity: 1, options: [Feta]}, {item: Frappe, quantity: 1, options: [Sweet]}]}]}
    turns:
      - {say: same as my last order please, cart: [Gyro Pita x1 +Feta, Frappe x1 +Sweet]}
      - {say: thats it, pending: place_order, total: 19}
      - {say: 'yes', pending: null, changes: [{order: placed, total: 19}]}
  - id: d-reorder-skip
    given: {sold_out: [Moussaka], orders: [{placed_at: "2027-05-07 19:10", status: completed, paid: 57.5, lines: [{item: Moussaka, quantity: 1}, {item: Village Salad, quantity: 1, options: [Large]}, {item: Mythos Beer, quantity: 2}]}]}
    turns:
      - {say: "too wiped to read a menu, just run back whatever I had last time", cart: [Village Salad x1 +Large, Mythos Beer x2], reply_has: [Moussaka]}
      - {say: "only one beer though, I'm up early", cart: [Village Salad x1 +Large, Mythos Beer x1], total: 26}
  - id: d-faq-with-order
    turns:
      - {say: "only got my amex on me, is that gonna be a problem? also start me off with a saganaki", cart: [Saganaki x1], reply_has: [American Express]}
