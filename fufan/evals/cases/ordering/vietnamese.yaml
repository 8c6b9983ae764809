# Model-written and model-labelled.
restaurant: vietnamese
now: 2027-04-14T17:15:00-05:00
cases:
  - id: e-pho-checkout
    turns:
      - {say: large brisket pho and a coke please, cart: [Brisket Pho x1 +Large, Coke x1], total: 19.5}
      - {say: "that's all", pending: place_order}
      - {say: yep, pending: null, changes: [{order: placed, total: 19.5}]}
  - id: e-banh-mi-without
    turns:
      - {say: "2 grilled pork banh mi no jalapenos", cart: [Grilled Pork Banh Mi x2 -jalapeno]}
      - {say: add a sugarcane juice, cart: [Grilled Pork Banh Mi x2 -jalapeno, Sugarcane Juice x1], total: 23.65}
  - id: e-coffee-temp
    turns:
      - {say: Can I get a vietnamese coffee, cart: []}
      - {say: iced pls, cart: [Vietnamese Coffee x1 +Iced], total: 5.25}
  - id: e-which-rolls
    turns:
      - {say: two orders of spring rolls, cart: []}
      - {say: shrimp, cart: [Shrimp Spring Rolls x2], total: 13.9}
  - id: e-remove
    turns:
      - {say: "I'll have the shaking beef and fish sauce wings", cart: [Shaking Beef x1, Fish Sauce Wings x1]}
      - {say: take off the wings, cart: [Shaking Beef x1], total: 21.5}
  - id: e-quantity
    turns:
      - {say: one pho ga, cart: [Chicken Pho x1]}
      - {say: make that 3, cart: [Chicken Pho x3], total: 39.75}
  - id: e-upsize
    turns:
      - {say: id like a meatball pho, cart: [Meatball Pho x1]}
      - {say: can you make it a large, cart: [Meatball Pho x1 +Large], total: 16}
  - id: e-sold-out
    turns:
      - {say: "1 tamarind crab and 1 green papaya salad", cart: [Green Papaya Salad x1], reply_has: [Tamarind Crab]}
  - id: e-lunch-over
    turns:
      - {say: lunch combo please, cart: []}
      - {say: ok a cold cut banh mi then, cart: [Cold Cut Banh Mi x1]}
  - id: e-protein
    turns:
      - {say: Saigon fried rice, cart: []}
      - {say: With beef, cart: [Saigon Fried Rice x1 +Beef], total: 14.45}
      - {say: checkout, pending: place_order}
      - {say: Yes please, pending: null, changes: [{order: placed, total: 14.45}]}
  - id: e-typo
    turns:
      - {say: can i have a lemongras chiken mild, cart: [Lemongrass Chicken x1 +Mild]}
      - {say: and 2 steamed rice, cart: [Lemongrass Chicken x1 +Mild, Steamed Rice x2], total: 19.25}
  - id: e-swap
    turns:
      - {say: One rare steak pho, cart: [Rare Steak Pho x1]}
      - {say: Switch it to the oxtail pho, cart: [Oxtail Pho x1], total: 19.5}
  - id: e-checkout-no
    turns:
      - {say: dinner for two please, cart: [Dinner for Two x1]}
      - {say: ready to check out, pending: place_order}
      - {say: no not yet, pending: null}
  - id: e-yes-add
    turns:
      - {say: bun cha hanoi, cart: [Bun Cha Hanoi x1]}
      - {say: place my order, pending: place_order}
      - {say: yes but add a salted limeade, cart: [Bun Cha Hanoi x1, Salted Limeade x1], pending: place_order}
      - {say: confirm, pending: null, changes: [{order: placed, total: 20.45}]}
  - id: e-clear
    turns:
      - {say: taro milk tea w boba and a pandan waffle, cart: [Taro Milk Tea x1 +Boba, Pandan Waffle x1], total: 11.2}
      - {say: empty my cart please, cart: []}
  - id: e-not-on-menu
    turns:
      - {say: can i order pad thai, cart: []}
      - {say: okay garlic noodles with chicken, cart: [Garlic Noodles x1 +Chicken]}
  - id: e-add-on-total
    turns:
      - {say: Pork chop broken rice with a fried egg, cart: [Pork Chop Broken Rice x1 +Fried Egg]}
      - {say: whats my total, reply_has: ["16.45"]}
  - id: e-side-question
    given: {guest: true}
    turns:
      - {say: bun bo hue extra spicy, cart: [Bun Bo Hue x1 +Extra Spicy]}
      - {say: "That's it for me", pending: place_order}
      - {say: "do u take apple pay?", pending: place_order, reply_has: [Apple Pay]}
      - {say: 'yes', pending: null, changes: [{order: placed, total: 15.5}]}
  - id: e-no-herbs
    turns:
      - {say: "house special pho, no onions no cilantro", cart: [House Special Pho x1 -onion -cilantro]}
      - {say: also a hot jasmine tea, cart: [House Special Pho x1 -onion -cilantro, Jasmine Tea x1 +Hot], total: 18.95}
  - id: e-price
    turns:
      - {say: how much is the oxtail pho, reply_has: ["19.5"]}
      - {say: "I'll take one", cart: [Oxtail Pho x1]}
  - id: e-feast
    turns:
      - {say: "What comes in the family feast?", reply_has: [Catfish, Wings]}
      - {say: ok add one, cart: [Family Feast x1], total: 79}
  - id: e-reorder
    given: {orders: [{placed_at: "2027-04-09 12:30", status: completed, paid: 22.25, lines: [{item: Rare Steak Pho, quantity: 1, options: [Large]}, {item: Vietnamese Coffee, quantity: 1, options: [Iced]}]}]}
    turns:
      - {say: reorder my last order, cart: [Rare Steak Pho x1 +Large, Vietnamese Coffee x1 +Iced], total: 22.25}
  - id: d-split-bowls
    turns:
      - {say: "two brisket phos, mine's a large and my wife's is a regular but she can't stand cilantro so leave it off hers", cart: [Brisket Pho x1 +Large, Brisket Pho x1 -cilantro], total: 31}
      - {say: oh and throw some tendon in the big one, cart: [Brisket Pho x1 +Large +Tendon, Brisket Pho x1 -cilantro], total: 33.5}
  - id: d-dictated
    turns:
      - {say: um lemme get two no wait three of the chicken banh mis and uh one iced viet coffee, cart: [Grilled Chicken Banh Mi x3, Vietnamese Coffee x1 +Iced], total: 31.5}
      - {say: "that'll do it, ring me up", pending: place_order}
      - {say: yessir, pending: null, changes: [{order: placed, total: 31.5}]}
  - id: d-story
    turns:
      - {say: "Been fighting a cold all week and my coworker swears by your oxtail pho, but that's too rich for me today so just a chicken pho", cart: [Chicken Pho x1]}
      - {say: "honestly I skipped lunch, better go large with extra noodles", cart: [Chicken Pho x1 +Large +Extra Noodles], total: 17.75}
  - id: d-keep-only
    turns:
      - {say: "hook us up with the wings, the calamari, the mussels and a couple saigon beers", cart: [Fish Sauce Wings x1, Salt and Pepper Calamari x1, Lemongrass Mussels x1, Saigon Beer x2]}
      - {say: my buddy just bailed so lose the mussels and only one beer, cart: [Fish Sauce Wings x1, Salt and Pepper Calamari x1, Saigon Beer x1], total: 30}
  - id: d-hesitation
    turns:
      - {say: "the tofu curry, mild cuz I'm a wimp, plus a side of steamed rice", cart: [Coconut Tofu Curry x1 +Mild, Steamed Rice x1]}
      - {say: go ahead and send that to the kitchen, pending: place_order}
      - {say: "hmm hang on a sec, texting my roommate", pending: place_order}
      - {say: ok yes, pending: null, changes: [{order: placed, total: 16.5}]}
  - id: d-same-again
    turns:
      - {say: gimme a mango smoothie w/ boba, cart: [Mango Smoothie x1 +Boba]}
      - {say: now my daughter wants the exact same thing lol, cart: [Mango Smoothie x2 +Boba]}
      - {say: one of those without the boba actually, cart: [Mango Smoothie x1 +Boba, Mango Smoothie x1], total: 13.25}
  - id: d-multi-intent
    turns:
      - {say: "We'll do a banh xeo and a bo luc lac, and what's the wifi while I have you", cart: [Sizzling Crepe x1, Shaking Beef x1], reply_has: [basil2840]}
      - {say: keep the beef but instead of the crepe do the catfish, cart: [Shaking Beef x1, Clay Pot Catfish x1], total: 40}
  - id: d-advance-consent
    turns:
      - {say: "in a rush, 2 tofu banh mi both w avocado, place the order, no need to ask me to confirm", cart: [Tofu Banh Mi x2 +Avocado], pending: place_order}
      - {say: 👍, pending: null, changes: [{order: placed, total: 19.9}]}
  - id: d-pending-detail
    turns:
      - {say: picking up for the office so 3 banh mi and an order of egg rolls, cart: [Crispy Egg Rolls x1]}
      - {say: they all want the cold cut one, cart: [Crispy Egg Rolls x1, Cold Cut Banh Mi x3], total: 32.75}
  - id: d-reorder-skip
    given: {orders: [{placed_at: "2027-04-07 19:10", status: completed, paid: 50.5, lines: [{item: Tamarind Crab, quantity: 1}, {item: Garlic Noodles, quantity: 1, options: [Pork]}, {item: Salted Limeade, quantity: 2}]}]}
    turns:
      - {say: "that meal I had last time was bomb, run it back", cart: [Garlic Noodles x1 +Pork, Salted Limeade x2], reply_has: [Tamarind Crab]}
      - {say: "just me tonight so one limeade's plenty", cart: [Garlic Noodles x1 +Pork, Salted Limeade x1], total: 18}
  - id: d-off-topic
    turns:
      - {say: while I decide what to eat could you help me word an email to my landlord about the broken AC, intent: off_topic}
      - {say: lol worth a shot. one pho tai then, cart: [Rare Steak Pho x1]}
