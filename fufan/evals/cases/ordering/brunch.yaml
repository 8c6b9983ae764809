# Model-written and model-labelled.
restaurant: brunch
now: 2027-03-16T09:20:00+11:00
cases:
  - id: e-order-01
    turns:
      - {say: large oat flat white please, cart: [Flat White x1 +Large +Oat], total: 6.8}
      - {say: "that's all", pending: place_order, total: 6.8}
      - {say: yep, pending: null, changes: [{order: placed, total: 6.8}], cart: []}
  - id: e-order-02
    turns:
      - {say: Can I get eggs on toast, pending: null}
      - {say: poached, cart: [Eggs on Toast x1 +Poached], total: 14}
  - id: e-order-03
    turns:
      - {say: smashed avo with bacon, cart: [Smashed Avocado x1 +Bacon], total: 26}
      - {say: and an OJ, cart: [Smashed Avocado x1 +Bacon, Orange Juice x1], total: 34}
  - id: e-order-04
    turns:
      - {say: "2 lattes and a banana bread", cart: [Latte x2, Banana Bread x1], total: 17.5}
      - {say: make it 3 lattes, cart: [Latte x3, Banana Bread x1], total: 22.5}
  - id: e-order-05
    turns:
      - {say: a toastie thanks, pending: null}
      - {say: ham and cheese, cart: [Ham and Cheese Toastie x1], total: 13}
  - id: e-order-06
    turns:
      - {say: one almond croissant, pending: null}
      - {say: ok a blueberry muffin then, cart: [Blueberry Muffin x1], total: 6}
  - id: e-order-07
    turns:
      - {say: corn fritters no coriander, cart: [Corn Fritters x1 -coriander], total: 22}
      - {say: checkout, pending: place_order, total: 22}
      - {say: yes please, pending: null, changes: [{order: placed, total: 22}], cart: []}
  - id: e-order-08
    turns:
      - {say: "I'll have the wagyu burger", pending: null}
      - {say: prawn roll instead then, cart: [Prawn Roll x1], total: 24}
  - id: e-order-09
    given: {guest: true}
    turns:
      - {say: tradie combo to take away, cart: [Tradie Combo x1], total: 20}
      - {say: place the order, pending: place_order, total: 20}
      - {say: no not yet, pending: null}
  - id: e-order-10
    turns:
      - {say: skinny capuccino and a lamington, cart: [Cappuccino x1 +Skim, Lamington x1], total: 10.5}
      - {say: remove the lamington, cart: [Cappuccino x1 +Skim], total: 5}
  - id: e-order-11
    turns:
      - {say: "big brekkie, scrambled, on rye", cart: [Big Breakfast x1 +Scrambled +Rye], total: 29}
      - {say: whats my total, reply_has: ["29"]}
  - id: e-order-12
    turns:
      - {say: hotcakes and a babyccino pls, cart: [Ricotta Hotcakes x1, Babyccino x1], total: 24}
      - {say: ready to order now, pending: place_order, total: 24}
      - {say: add a long black too, cart: [Ricotta Hotcakes x1, Babyccino x1, Long Black x1], total: 28.5}
  - id: e-order-13
    turns:
      - {say: acai bowl x2, cart: [Acai Bowl x2], total: 36}
      - {say: clear my cart, cart: []}
  - id: e-order-14
    turns:
      - {say: Eggs benny and a cold brew, cart: [Eggs Benedict x1, Cold Brew x1], total: 29.5}
      - {say: "That's everything thanks", pending: place_order, total: 29.5}
      - {say: 👍, pending: null, changes: [{order: placed, total: 29.5}], cart: []}
  - id: d-order-01
    turns:
      - {say: "Baby had me up since four so I need the biggest flat white you do, and chuck an extra shot in it", cart: [Flat White x1 +Large +Extra Shot], total: 6.7}
      - {say: "that'll do me, put it through", pending: place_order, total: 6.7}
      - {say: yeah, pending: null, changes: [{order: placed, total: 6.7}], cart: []}
  - id: d-order-02
    turns:
      - {say: "could I grab three caps, one on soy, other two just normal", cart: [Cappuccino x1 +Soy, Cappuccino x2], total: 15.8}
      - {say: "soy one's a large sorry", cart: [Cappuccino x1 +Soy +Large, Cappuccino x2], total: 16.8}
  - id: d-order-03
    turns:
      - {say: "I'll go the shakshuka, actually nah scrap that, chilli scramble on multigrain", cart: [Chilli Scramble x1 +Multigrain], total: 22}
      - {say: whack some halloumi on that, cart: [Chilli Scramble x1 +Multigrain +Halloumi], total: 27.5}
  - id: d-order-04
    turns:
      - {say: "missus wants the salmon bagel minus the capers and I'm having the bacon n egg roll", cart: [Smoked Salmon Bagel x1 -capers, Bacon and Egg Roll x1], total: 33.5}
      - {say: no onion on hers either, cart: [Smoked Salmon Bagel x1 -capers -onion, Bacon and Egg Roll x1], total: 33.5}
  - id: d-order-05
    turns:
      - {say: couple of juices for the kids ta, pending: null}
      - {say: apple for both, cart: [Apple Juice x2], total: 15}
  - id: d-order-06
    known_failure: turn 2, cart unchanged
    turns:
      - {say: "almond croissant, a piccolo and an anzac bikkie", cart: [Piccolo x1, Anzac Biscuit x1], total: 8.5, reply_has: [Almond Croissant]}
      - {say: bugger. plain one will do, cart: [Piccolo x1, Anzac Biscuit x1, Butter Croissant x1], total: 14.5}
  - id: d-order-07
    turns:
      - {say: "Doing the smoko run for the boys, half a dozen sausage rolls and four long blacks", cart: [Sausage Roll x6, Long Black x4], total: 69}
      - {say: "Davo's gone home so knock one off each", cart: [Sausage Roll x5, Long Black x3], total: 56}
      - {say: "righto that's the lot", pending: place_order, total: 56}
      - {say: yep, pending: null, changes: [{order: placed, total: 56}], cart: []}
  - id: d-order-08
    turns:
      - {say: "had the hotcakes last time and couldn't finish them so just the bircher today", cart: [Bircher Muesli x1], total: 15}
      - {say: "wouldn't say no to an earl grey with it", cart: [Bircher Muesli x1, Earl Grey Tea x1], total: 20}
  - id: d-order-09
    turns:
      - {say: big brekky but hold the beans and tomato, pending: null}
      - {say: fried thanks, cart: [Big Breakfast x1 +Fried -beans -tomato], total: 29}
  - id: d-order-10
    turns:
      - {say: one mocha one latte, cart: [Mocha x1, Latte x1], total: 10.5}
      - {say: "can the latte be decaf, forgot she's off caffeine", cart: [Mocha x1, Latte x1 +Decaf], total: 11}
      - {say: "and swap mine, the mocha, for a hot choccy", cart: [Hot Chocolate x1, Latte x1 +Decaf], total: 11}
  - id: d-order-11
    turns:
      - {say: can i get a chicken caesar salad, pending: null}
      - {say: "no worries, the pumpkin one then", cart: [Pumpkin Salad x1], total: 19}
  - id: d-order-12
    turns:
      - {say: french toast and a chai, cart: [French Toast x1, Sticky Chai x1], total: 27}
      - {say: "all done, send it to the kitchen", pending: place_order, total: 27}
      - {say: yes but make the chai oat, cart: [French Toast x1, Sticky Chai x1 +Oat], total: 27.8, pending: place_order}
      - {say: perfect, pending: null, changes: [{order: placed, total: 27.8}], cart: []}
  - id: d-order-13
    turns:
      - {say: "falafel wrap, just order it straight away no need to ask me", cart: [Falafel Wrap x1], total: 17, pending: place_order}
      - {say: 'yes', pending: null, changes: [{order: placed, total: 17}], cart: []}
  - id: d-order-14
    known_failure: turn 1, wrong cart
    turns:
      - {say: green bowl with mushies added, cart: [Green Bowl x1 +Mushrooms], total: 25.5}
      - {say: "I'd like to check out", pending: place_order, total: 25.5}
      - {say: "oh hang on what's your wifi", pending: place_order, total: 25.5, reply_has: [crumbs214]}
      - {say: "great, confirm", pending: null, changes: [{order: placed, total: 25.5}], cart: []}
  - id: d-order-15
    turns:
      - {say: "what's the mango smoothie going for these days", reply_has: ["10"]}
      - {say: "go on then, twist my arm, I'll have one", cart: [Mango Smoothie x1], total: 10}
  - id: d-order-16
    turns:
      - {say: um so yeah can we get two smashed avos one without the feta and then like a hash brown each so two, cart: [Smashed Avocado x1, Smashed Avocado x1 -feta, Hash Brown x2], total: 50}
      - {say: actually forget the hashies, cart: [Smashed Avocado x1, Smashed Avocado x1 -feta], total: 42}
  - id: d-order-17
    turns:
      - {say: "a parma and a side of chips, skipped dinner and I'm starving", cart: [Chips x1], total: 9, reply_has: [Parma]}
      - {say: too early hey. chicken toastie to go with the chips then, cart: [Chips x1, Chicken Toastie x1], total: 25}
  - id: d-order-18
    known_failure: turn 2, wrong cart
    turns:
      - {say: "vegemite toast, fruit cup, muffin and a large latte", cart: [Vegemite Toast x1, Fruit Cup x1, Blueberry Muffin x1, Latte x1 +Large], total: 26}
      - {say: "kids have changed their minds, ditch everything bar the coffee", cart: [Latte x1 +Large], total: 6}
  - id: d-order-19
    turns:
      - {say: brunch for two thanks, cart: [Brunch for Two x1], total: 55}
      - {say: "that's it from us", pending: place_order, total: 55}
      - {say: hmm give me a sec, pending: place_order, total: 55}
      - {say: "yeah nah, don't place it", pending: null}
  - id: d-order-20
    turns:
      - {say: strong skinny latte, cart: [Latte x1 +Skim +Extra Shot], total: 5.7}
      - {say: "my sister just rocked up, same again for her", cart: [Latte x2 +Skim +Extra Shot], total: 11.4}
      - {say: "don't send it yet we're still looking at food", pending: null}
  - id: d-order-21
    known_failure: turn 1, wrong cart
    turns:
      - {say: "The little bloke will have the joey pack and I'll do poachies on toast with bacon. Also is the dog ok to come in?", cart: [Little Joey Pack x1, Eggs on Toast x1 +Poached +Bacon], total: 33, reply_has: [courtyard]}
      - {say: "lose the bacon, trying to be good", cart: [Little Joey Pack x1, Eggs on Toast x1 +Poached], total: 28}
  - id: e-diet-01
    turns:
      - {say: "what do you recommend?", dishes: {}}
  - id: e-diet-03
    turns:
      - {say: does the banana bread have nuts, reply_has: [nut]}
  - id: d-diet-05
    turns:
      - {say: "I've got a sesame allergy but I'll have the smashed avo if you leave the dukkah off", cart: [Smashed Avocado x1 -dukkah], total: 21, reply_has: [sesame]}
      - {say: "hmm not worth the risk, take it off my order", cart: []}
  - id: d-diet-06
    turns:
      - {say: what do you actually get in that tradie thing, reply_has: [Hash Brown, Long Black]}
      - {say: "sold, one of those", cart: [Tradie Combo x1], total: 20}
  - id: d-diet-08
    turns:
      - {say: "tossing up between the benny and the fritters, what do they each cost", reply_has: ["23", "22"]}
      - {say: cheaper one thanks, cart: [Corn Fritters x1], total: 22}
  - id: e-past-04
    given: {orders: [{placed_at: "2027-03-15 11:20", status: completed, paid: 44.8, lines: [{item: Corn Fritters, quantity: 1, options: [Bacon]}, {item: Latte, quantity: 1, options: [Oat]}, {item: Hash Brown, quantity: 3}]}]}
    turns:
      - {say: reorder my last order, cart: [Corn Fritters x1 +Bacon, Latte x1 +Oat, Hash Brown x3], total: 44.8}
      - {say: checkout, pending: place_order, total: 44.8}
  - id: d-past-04
    given: {orders: [{placed_at: "2027-03-11 09:20", status: completed, paid: 31, lines: [{item: Almond Croissant, quantity: 1}, {item: Falafel Wrap, quantity: 1}, {item: Flat White, quantity: 1, options: [Large]}]}]}
    turns:
      - {say: "can't think this early, just give me whatever I had last time", cart: [Falafel Wrap x1, Flat White x1 +Large], total: 23, reply_has: [Almond Croissant]}
  - id: d-faq-03
    turns:
      - {say: "that coffee the other day was unreal, whose beans are you using", reply_has: [Little Magpie]}
      - {say: "nice, I'll have a cold brew", cart: [Cold Brew x1], total: 6.5}
  - id: d-chat-02
    known_failure: turn 1, intent
    turns:
      - {say: "while I've got you, reckon you could knock up a cover letter for a job at Bunnings", intent: off_topic}
      - {say: worth a try. just a muffin then, cart: [Blueberry Muffin x1], total: 6}
