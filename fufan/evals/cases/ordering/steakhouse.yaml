# Model-written and model-labelled.
restaurant: steakhouse
now: 2027-06-09T17:00:00-06:00
cases:
  - id: e-ribeye
    turns:
      - {say: "One ribeye, medium rare please", cart: [Alberta Ribeye x1 +Medium Rare], pending: null, changes: []}
      - {say: "that's all", cart: [Alberta Ribeye x1 +Medium Rare], pending: place_order, changes: []}
      - {say: 'yes', cart: [], pending: null, changes: [{order: placed}]}
  - id: e-doneness
    turns:
      - {say: can i get the filet, cart: [], pending: null, changes: []}
      - {say: medium, cart: [Filet Mignon x1 +Medium], pending: null, changes: []}
  - id: e-burger
    turns:
      - {say: stampede burger no pickles, cart: [Stampede Burger x1 -pickles], pending: null, changes: []}
      - {say: and a coke, cart: [Stampede Burger x1 -pickles, Coke x1], pending: null, changes: []}
  - id: e-remove
    turns:
      - {say: Calamari and crab cakes to start, cart: [Crispy Calamari x1, Crab Cakes x1], pending: null, changes: []}
      - {say: remove the crab cakes, cart: [Crispy Calamari x1], pending: null, changes: []}
  - id: e-qty
    turns:
      - {say: "2 lagers", cart: [Big Rock Lager x2], pending: null, changes: []}
      - {say: make it 3, cart: [Big Rock Lager x3], pending: null, changes: []}
  - id: e-prime
    turns:
      - {say: "I'll have the prime rib, cowboy cut", cart: [Prime Rib x1 +Cowboy Cut], pending: null, changes: []}
      - {say: checkout, cart: [Prime Rib x1 +Cowboy Cut], pending: place_order, changes: []}
      - {say: no not yet, cart: [Prime Rib x1 +Cowboy Cut], pending: null, changes: []}
  - id: e-soldout
    turns:
      - {say: "We'd like the tomahawk", cart: [], pending: null, changes: []}
      - {say: "ok a t-bone then, rare", cart: [T-Bone x1 +Rare], pending: null, changes: []}
  - id: e-set
    turns:
      - {say: ranchers dinner for two pls, cart: [Ranchers Dinner for Two x1], pending: null, changes: []}
      - {say: place my order, cart: [Ranchers Dinner for Two x1], pending: place_order, changes: []}
      - {say: yep, cart: [], pending: null, changes: [{order: placed}]}
  - id: e-salad
    turns:
      - {say: Add a wedge salad with avocado, cart: [Wedge Salad x1 +Avocado], pending: null, changes: []}
  - id: e-swap
    turns:
      - {say: salmon for me, cart: [Cedar Plank Salmon x1], pending: null, changes: []}
      - {say: switch that to the lamb, cart: [Rack of Lamb x1], pending: null, changes: []}
  - id: e-clear
    turns:
      - {say: "poutine, truffle fries, iced tea", cart: [Poutine x1, Truffle Fries x1, Iced Tea x1], pending: null, changes: []}
      - {say: clear my cart, cart: [], pending: null, changes: []}
  - id: e-wine
    turns:
      - {say: A bottle of malbec, cart: [Malbec x1 +Bottle], pending: null, changes: []}
      - {say: also garlic cheese toast, cart: [Malbec x1 +Bottle, Garlic Cheese Toast x1], pending: null, changes: []}
  - id: d-couple
    turns:
      - {say: "Two sirloins, mine's med rare and the wife likes hers well done, don't judge", cart: [Top Sirloin x1 +Medium Rare, Top Sirloin x1 +Well Done], pending: null, changes: []}
      - {say: throw peppercorn sauce on hers, cart: [Top Sirloin x1 +Medium Rare, Top Sirloin x1 +Well Done +Peppercorn Sauce], pending: null, changes: []}
  - id: d-game
    turns:
      - {say: "Puck drops at 7 so we're keeping it quick, couple of burgers and a poutine to split", cart: [Stampede Burger x2, Poutine x1], pending: null, changes: []}
      - {say: hold the onions on one of those burgers, cart: [Stampede Burger x1, Stampede Burger x1 -onions, Poutine x1], pending: null, changes: []}
      - {say: "good to go, send it through", cart: [Stampede Burger x1, Stampede Burger x1 -onions, Poutine x1], pending: place_order, changes: []}
      - {say: you bet, cart: [], pending: null, changes: [{order: placed}]}
  - id: d-correct
    turns:
      - {say: "gimme the striploin medium, actually no, medium well, and some asparagus", cart: [New York Striploin x1 +Medium Well, Grilled Asparagus x1], pending: null, changes: []}
  - id: d-price-it
    turns:
      - {say: "What's the bison going for these days?", cart: [], pending: null, changes: [], reply_has: ["44"]}
      - {say: "sold, I'll take it with the mash", cart: [Bison Short Ribs x1, Garlic Mashed Potatoes x1], pending: null, changes: []}
  - id: d-which-salad
    turns:
      - {say: "we'll start with two salads", cart: [], pending: null, changes: []}
      - {say: the beet one, cart: [Roasted Beet Salad x2], pending: null, changes: []}
  - id: d-negation
    turns:
      - {say: "Skipping steak tonight, doctor's orders. Just the half chicken and a side of corn", cart: [Roast Half Chicken x1, Taber Corn x1], pending: null, changes: []}
  - id: d-yes-but
    known_failure: turn 1, cart unchanged
    turns:
      - {say: Thinking onion soup followed by the risotto, cart: [French Onion Soup x1, Wild Mushroom Risotto x1], pending: null, changes: []}
      - {say: ring it up, cart: [French Onion Soup x1, Wild Mushroom Risotto x1], pending: place_order, changes: []}
      - {say: yeah but stick a coffee on there too, cart: [French Onion Soup x1, Wild Mushroom Risotto x1, Coffee x1], pending: place_order, changes: []}
      - {say: confirm, cart: [], pending: null, changes: [{order: placed}]}
  - id: d-side-q
    turns:
      - {say: "Been dreaming about your lobster mac all week so that's happening", cart: [Lobster Mac and Cheese x1], pending: null, changes: []}
      - {say: "I'm ready to check out", cart: [Lobster Mac and Cheese x1], pending: place_order, changes: []}
      - {say: oh wait how long can I leave the truck in your lot, cart: [Lobster Mac and Cheese x1], pending: place_order, changes: [], reply_has: ["3"]}
      - {say: ok go ahead, cart: [], pending: null, changes: [{order: placed}]}
  - id: d-kids
    known_failure: turn 1, wrong cart
    turns:
      - {say: The twins will each do the chicken fingers and the little one just wants buttered noodles, cart: [Kids Chicken Fingers x2, Kids Buttered Noodles x1], pending: null, changes: []}
  - id: d-mention
    known_failure: turn 1, cart unchanged
    turns:
      - {say: "My brother swears by the T-bone but I'm not that hungry, tartare's plenty", cart: [Beef Tartare x1], pending: null, changes: []}
  - id: d-lookalike
    turns:
      - {say: pork chop for my dad please, cart: [], pending: null, changes: []}
      - {say: "shoot, ok he'll do prime rib instead", cart: [Prime Rib x1], pending: null, changes: []}
  - id: d-lunch
    turns:
      - {say: "beef dip if it's still on, and a pint of Big Rock either way", cart: [Big Rock Lager x1], pending: null, changes: []}
      - {say: "fine, burger it is", cart: [Big Rock Lager x1, Stampede Burger x1], pending: null, changes: []}
  - id: d-keep-only
    turns:
      - {say: "For the table let's do brie, shrimp cocktail, steak bites and calamari", cart: [Baked Brie x1, Shrimp Cocktail x1, Firecracker Steak Bites x1, Crispy Calamari x1], pending: null, changes: []}
      - {say: "half our group just bailed, scrap everything except the brie", cart: [Baked Brie x1], pending: null, changes: []}
  - id: d-recook
    turns:
      - {say: "tenderloin, rare, w/ bearnaise", cart: [Filet Mignon x1 +Rare +Bearnaise], pending: null, changes: []}
      - {say: "hmm rare might be too bloody for her, go medium on that", cart: [Filet Mignon x1 +Medium +Bearnaise], pending: null, changes: []}
  - id: d-round
    turns:
      - {say: "There's four of us and everybody's having an old fashioned", cart: [Old Fashioned x4], pending: null, changes: []}
      - {say: "Dave's driving, so one less and give him an iced tea", cart: [Old Fashioned x3, Iced Tea x1], pending: null, changes: []}
  - id: d-voice
    turns:
      - {say: um yeah so I guess the salmon and then uh the creamed spinach and then maybe a glass of the malbec yeah, cart: [Cedar Plank Salmon x1, Creamed Spinach x1, Malbec x1], pending: null, changes: []}
      - {say: "you know what we'll finish it anyway make that the whole bottle", cart: [Cedar Plank Salmon x1, Creamed Spinach x1, Malbec x1 +Bottle], pending: null, changes: []}
  - id: d-typos
    turns:
      - {say: ceasar salad no anchovys and a sirlion medium, cart: [Caesar Salad x1 -anchovies, Top Sirloin x1 +Medium], pending: null, changes: []}
  - id: d-hesitate
    known_failure: turn 1, cart unchanged
    turns:
      - {say: Got just enough room left for that saskatoon pie, cart: [Saskatoon Berry Pie x1], pending: null, changes: []}
      - {say: "that'll do it, put the order in", cart: [Saskatoon Berry Pie x1], pending: place_order, changes: []}
      - {say: hang on let me ask my husband, cart: [Saskatoon Berry Pie x1], pending: place_order, changes: []}
      - {say: 👍, cart: [], pending: null, changes: [{order: placed}]}
  - id: d-reorder
    given: {orders: [{placed_at: "2027-06-09 12:15", status: completed, paid: 54, lines: [{item: Stampede Burger, quantity: 1}, {item: Truffle Fries, quantity: 1}, {item: Big Rock Lager, quantity: 2}]}]}
    turns:
      - {say: "Lunch hit the spot, run that same order back for me", cart: [Stampede Burger x1, Truffle Fries x1, Big Rock Lager x2], pending: null, changes: []}
      - {say: minus the beers this time, cart: [Stampede Burger x1, Truffle Fries x1], pending: null, changes: []}
  - id: d-partial
    given: {sold_out: [Crab Cakes]}
    turns:
      - {say: Could we grab crab cakes plus a loaded potato without the sour cream, cart: [Loaded Baked Potato x1 -sour cream], pending: null, changes: []}
      - {say: "bummer, shrimp cocktail in their place", cart: [Loaded Baked Potato x1 -sour cream, Shrimp Cocktail x1], pending: null, changes: []}
  - id: d-surf
    turns:
      - {say: "Just got promoted so I'm going big. Rib eye with a lobster tail on top", cart: [], pending: null, changes: []}
      - {say: "pink in the middle, medium", cart: [Alberta Ribeye x1 +Medium +Lobster Tail], pending: null, changes: []}
      - {say: "yikes that adds up, lose the tail", cart: [Alberta Ribeye x1 +Medium], pending: null, changes: []}
  - id: d-advance
    turns:
      - {say: "one creme brulee, go ahead and place it, no need to double check with me", cart: [Creme Brulee x1], pending: place_order, changes: []}
      - {say: sure, cart: [], pending: null, changes: [{order: placed}]}
  - id: d-same
    turns:
      - {say: "NY strip for me, cooked rare", cart: [New York Striploin x1 +Rare], pending: null, changes: []}
      - {say: "my buddy says he'll have the same, and what do the truffle fries cost", cart: [New York Striploin x2 +Rare], pending: null, changes: [], reply_has: ["12"]}
  - id: d-inside
    turns:
      - {say: "picky eater here, what all comes on the wedge", cart: [], pending: null, changes: [], reply_has: [blue cheese, bacon]}
      - {say: "I'll try it but leave off the blue cheese", cart: [Wedge Salad x1 -blue cheese], pending: null, changes: []}
  - id: d-compare
    turns:
      - {say: "price on the lamb vs the salmon?", cart: [], pending: null, changes: [], reply_has: ["54", "37"]}
      - {say: cheaper one please, cart: [Cedar Plank Salmon x1], pending: null, changes: []}
  - id: d-calories
    turns:
      - {say: "Trying to be good before a wedding, how bad is the cheesecake calorie wise", cart: [], pending: null, changes: [], reply_has: ["710"]}
      - {say: oof. black coffee then, cart: [Coffee x1], pending: null, changes: []}
  - id: d-email
    turns:
      - {say: "While I've got you, could you write an email to my landlord about a leaky tap", cart: [], pending: null, changes: [], intent: off_topic}
      - {say: worth a shot. poutine then, cart: [Poutine x1], pending: null, changes: []}
