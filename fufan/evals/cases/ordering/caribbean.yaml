# Model-written and model-labelled.
restaurant: caribbean
now: 2027-06-10T17:45:00+01:00
cases:
  - id: e-goat
    turns:
      - {say: Curry goat and rice and peas please, cart: [Curry Goat x1, Rice and Peas x1], pending: null, changes: []}
      - {say: "that's all", cart: [Curry Goat x1, Rice and Peas x1], pending: place_order, changes: []}
      - {say: 'yes', cart: [], pending: null, changes: [{order: placed}]}
  - id: e-jerk-hot
    turns:
      - {say: "can i get a large jerk chicken, hot", cart: [Jerk Chicken x1 +Large +Hot], pending: null, changes: []}
      - {say: add a ting, cart: [Jerk Chicken x1 +Large +Hot, Ting x1], pending: null, changes: []}
  - id: e-which-patty
    turns:
      - {say: "3 patties", cart: [], pending: null, changes: [], reply_has: [Beef, Chicken]}
      - {say: beef, cart: [Beef Patty x3], pending: null, changes: []}
  - id: e-flavour
    turns:
      - {say: "I'd like a tropical juice", cart: [], pending: null, changes: [], reply_has: [Guava]}
      - {say: guava thanks, cart: [Tropical Juice x1 +Guava], pending: null, changes: []}
  - id: e-remove
    turns:
      - {say: "oxtail, white rice, coleslaw", cart: [Oxtail Stew x1, White Rice x1, Coleslaw x1], pending: null, changes: []}
      - {say: remove the coleslaw, cart: [Oxtail Stew x1, White Rice x1], pending: null, changes: []}
  - id: e-no-tomato
    turns:
      - {say: Yard burger with cheese no tomato, cart: [Yard Burger x1 +Cheese -tomato], pending: null, changes: []}
      - {say: make it two, cart: [Yard Burger x2 +Cheese -tomato], pending: null, changes: []}
  - id: e-sold-out
    turns:
      - {say: one mannish water, cart: [], pending: null, changes: []}
      - {say: pumpkin soup then, cart: [Pumpkin Soup x1], pending: null, changes: []}
  - id: e-feast-no
    turns:
      - {say: "We'll have the yard feast for two", cart: [Yard Feast for Two x1], pending: null, changes: []}
      - {say: checkout, cart: [Yard Feast for Two x1], pending: place_order, changes: []}
      - {say: "not yet, no", cart: [Yard Feast for Two x1], pending: null, changes: []}
  - id: e-swap
    turns:
      - {say: Could I order the jerk pork, cart: [Jerk Pork x1], pending: null, changes: []}
      - {say: change that to brown stew chicken, cart: [Brown Stew Chicken x1], pending: null, changes: []}
  - id: e-beers
    turns:
      - {say: red stripe x2 and jerk wings, cart: [Red Stripe x2, Jerk Wings x1], pending: null, changes: []}
      - {say: place my order, cart: [Red Stripe x2, Jerk Wings x1], pending: place_order, changes: []}
      - {say: 👍, cart: [], pending: null, changes: [{order: placed}]}
  - id: e-clear
    turns:
      - {say: rasta pasta and a sorrel for me, cart: [Rasta Pasta x1, Sorrel x1], pending: null, changes: []}
      - {say: empty the basket, cart: [], pending: null, changes: []}
  - id: e-gravy
    turns:
      - {say: chips with gravy pls, cart: [Chips x1 +Gravy], pending: null, changes: []}
      - {say: and a mac pie, cart: [Chips x1 +Gravy, Mac Pie x1], pending: null, changes: []}
  - id: e-price
    turns:
      - {say: "How much is the oxtail?", cart: [], pending: null, changes: [], reply_has: ["16.8"]}
      - {say: "ok I'll take one", cart: [Oxtail Stew x1], pending: null, changes: []}
  - id: e-reorder
    given: {orders: [{placed_at: "2027-06-03 19:00", status: completed, paid: 15.3, lines: [{item: Jerk Chicken, quantity: 1, options: [Mild]}, {item: Festival, quantity: 1}]}]}
    turns:
      - {say: Repeat my last order, cart: [Jerk Chicken x1 +Mild, Festival x1], pending: null, changes: []}
  - id: d-starving
    turns:
      - {say: "Been on site since six and I'm starving bab, do us a large curry goat with gravy and a roti to mop it up", cart: [Curry Goat x1 +Large +Gravy, Roti x1], pending: null, changes: []}
      - {say: "that'll do me, send it through", cart: [Curry Goat x1 +Large +Gravy, Roti x1], pending: place_order, changes: []}
      - {say: go ahead, cart: [], pending: null, changes: [{order: placed}]}
  - id: d-split-heat
    turns:
      - {say: "two jerk chickens, mine hot and the wife's mild", cart: [Jerk Chicken x1 +Hot, Jerk Chicken x1 +Mild], pending: null, changes: []}
      - {say: she fancies avocado on hers, cart: [Jerk Chicken x1 +Hot, Jerk Chicken x1 +Mild +Avocado], pending: null, changes: []}
  - id: d-correction
    turns:
      - {say: "four beef patties, no hang on, five, and a ginger beer", cart: [Beef Patty x5, Ginger Beer x1], pending: null, changes: []}
  - id: d-nan
    known_failure: turn 1, wrong cart
    turns:
      - {say: "My nan used to make ackee every Sunday so it has to be that, with some johnny cakes on the side", cart: [Ackee and Saltfish x1, Fried Dumplings x1], pending: null, changes: []}
      - {say: "leave the peppers out if you would, they repeat on me", cart: [Ackee and Saltfish x1 -peppers, Fried Dumplings x1], pending: null, changes: []}
  - id: d-driver
    turns:
      - {say: Round of three rum punches to get us going, cart: [Rum Punch x3], pending: null, changes: []}
      - {say: "Dan's just remembered he's driving so one of those wants to be a Ting", cart: [Rum Punch x2, Ting x1], pending: null, changes: []}
  - id: d-same-again
    turns:
      - {say: "brown stew for me, the big size", cart: [Brown Stew Chicken x1 +Large], pending: null, changes: []}
      - {say: "my brother's turned up and he's having the same", cart: [Brown Stew Chicken x2 +Large], pending: null, changes: []}
  - id: d-lunch-over
    turns:
      - {say: stick a lunch box and a sorrel on for us, cart: [Sorrel x1], pending: null, changes: []}
      - {say: "ah missed it. wings instead of the box then, mild ones", cart: [Sorrel x1, Jerk Wings x1 +Mild], pending: null, changes: []}
  - id: d-not-here
    turns:
      - {say: "I could murder a chicken balti, one of them please", cart: [], pending: null, changes: []}
      - {say: "fair enough, give the chickpea one a go", cart: [Chickpea Curry x1], pending: null, changes: []}
  - id: d-yes-plus
    turns:
      - {say: The little one will only eat chicken strips so just a portion of those, cart: [Kids Chicken Strips x1], pending: null, changes: []}
      - {say: ready to pay, cart: [Kids Chicken Strips x1], pending: place_order, changes: []}
      - {say: yeah but chuck some fries in too, cart: [Kids Chicken Strips x1, Chips x1], pending: place_order, changes: []}
      - {say: "perfect, yes", cart: [], pending: null, changes: [{order: placed}]}
  - id: d-side-question
    turns:
      - {say: "Ital plate, nothing else, and put the order in", cart: [Ital Plate x1], pending: place_order, changes: []}
      - {say: "oh while I think of it what's the wifi", cart: [Ital Plate x1], pending: place_order, changes: [], reply_has: [doctorbird62]}
      - {say: yes go on, cart: [], pending: null, changes: [{order: placed}]}
  - id: d-bottled-it
    turns:
      - {say: jerk pork as hot as you do it, cart: [Jerk Pork x1 +Hot], pending: null, changes: []}
      - {say: "just seen the bloke next to me sweating lol, bring mine down to medium", cart: [Jerk Pork x1 +Medium], pending: null, changes: []}
  - id: d-keep-only
    turns:
      - {say: "Put down pepper prawns, saltfish fritters, callaloo and a bammy", cart: [Pepper Prawns x1, Saltfish Fritters x1, Callaloo x1, Bammy x1], pending: null, changes: []}
      - {say: "that's far too much isn't it, scrap everything bar the prawns", cart: [Pepper Prawns x1], pending: null, changes: []}
  - id: d-mention
    turns:
      - {say: "my mate keeps raving about your snapper, what does that set you back", cart: [], pending: null, changes: [], reply_has: ["17.5"]}
      - {say: "bit steep before payday, I'll stick with a chicken patty", cart: [Chicken Patty x1], pending: null, changes: []}
  - id: d-dictated
    turns:
      - {say: erm yeah so can we do one rundown without the okra and then two rice n peas and then a mango juice, cart: [Prawn Rundown x1 -okra, Rice and Peas x2, Tropical Juice x1 +Mango], pending: null, changes: []}
  - id: d-sorbets
    turns:
      - {say: "Kids are after a sorbet each, there's two of them", cart: [], pending: null, changes: [], reply_has: [Mango]}
      - {say: "one pineapple one mango or there'll be a fight", cart: [Sorbet x1 +Pineapple, Sorbet x1 +Mango], pending: null, changes: []}
  - id: d-drop-extra
    turns:
      - {say: load a yard burger up with avocado and cheese for me, cart: [Yard Burger x1 +Avocado +Cheese], pending: null, changes: []}
      - {say: "meant to be being good, lose the cheese", cart: [Yard Burger x1 +Avocado], pending: null, changes: []}
  - id: d-hesitate
    turns:
      - {say: "Wah gwaan, mi want a oxtail an two festival", cart: [Oxtail Stew x1, Festival x2], pending: null, changes: []}
      - {say: "dat's it, check me out", cart: [Oxtail Stew x1, Festival x2], pending: place_order, changes: []}
      - {say: "hold on a sec, let me ask the missus", cart: [Oxtail Stew x1, Festival x2], pending: place_order, changes: []}
      - {say: yeah man, cart: [], pending: null, changes: [{order: placed}]}
  - id: d-typos
    turns:
      - {say: jerk chiken n a plantin plz, cart: [Jerk Chicken x1, Fried Plantain x1], pending: null, changes: []}
      - {say: "double up on the plantain, everyone nicks mine", cart: [Jerk Chicken x1, Fried Plantain x2], pending: null, changes: []}
  - id: d-each
    known_failure: turn 1, cart unchanged
    turns:
      - {say: "There's four of us at the table and we're all on the curry goat", cart: [Curry Goat x4], pending: null, changes: []}
      - {say: only one of them needs to be large, cart: [Curry Goat x3, Curry Goat x1 +Large], pending: null, changes: []}
  - id: d-order-and-dog
    turns:
      - {say: "Get a mac and cheese and a slaw going, also is my spaniel alright to come in?", cart: [Mac Pie x1, Coleslaw x1], pending: null, changes: [], reply_has: [courtyard]}
  - id: d-which-punch
    known_failure: turn 2, cart unchanged
    turns:
      - {say: "wouldn't say no to a couple of glasses of punch", cart: [], pending: null, changes: [], reply_has: [Peanut, Rum]}
      - {say: the boozy one obviously, cart: [Rum Punch x2], pending: null, changes: []}
  - id: d-no-then-swap
    turns:
      - {say: "We've saved room for banana fritters and a slice of the rum cake", cart: [Banana Fritters x1, Rum Cake x1], pending: null, changes: []}
      - {say: "nothing more, ring it up", cart: [Banana Fritters x1, Rum Cake x1], pending: place_order, changes: []}
      - {say: "no wait don't send it", cart: [Banana Fritters x1, Rum Cake x1], pending: null, changes: []}
      - {say: "he'd rather have the sweet potato pud than the cake", cart: [Banana Fritters x1, Sweet Potato Pudding x1], pending: null, changes: []}
  - id: d-shellfish-warning
    turns:
      - {say: Just so you know my husband is allergic to shellfish, cart: [], pending: null, changes: []}
      - {say: the pepper prawns are for me though so pop one on, cart: [Pepper Prawns x1], pending: null, changes: [], reply_has: [shellfish]}
  - id: d-feast
    known_failure: turn 1, reply
    turns:
      - {say: what do you get for your money with that sharing feast, cart: [], pending: null, changes: [], reply_has: [Curry Goat, Plantain]}
      - {say: "sold, we'll go for that", cart: [Yard Feast for Two x1], pending: null, changes: []}
  - id: d-usual
    given: {orders: [{placed_at: "2027-06-04 19:00", status: completed, paid: 22.2, lines: [{item: Mannish Water, quantity: 1}, {item: Jerk Pork, quantity: 1, options: [Hot]}, {item: White Rice, quantity: 1}]}]}
    turns:
      - {say: "creature of habit me, whatever I had last time", cart: [Jerk Pork x1 +Hot, White Rice x1], pending: null, changes: [], reply_has: [Mannish]}
      - {say: skip the rice today, cart: [Jerk Pork x1 +Hot], pending: null, changes: []}
  - id: d-add-and-drop
    turns:
      - {say: start us off with the pumpkin soup and a veg patty, cart: [Pumpkin Soup x1, Veg Patty x1], pending: null, changes: []}
      - {say: "too warm for soup really, bin that and give me a callaloo and two rotis", cart: [Veg Patty x1, Callaloo x1, Roti x2], pending: null, changes: []}
