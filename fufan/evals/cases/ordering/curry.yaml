# Model-written and model-labelled.
restaurant: curry
now: 2027-06-15T18:00:00+01:00
cases:
  - id: long-day
    known_failure: turn 1, wrong cart
    turns:
      - {say: 'been on my feet since six and I could murder a rogan josh, stick a pilau on with it', cart: [Lamb Rogan Josh x1, Pilau Rice x1]}
      - {say: oh and a couple of poppadoms while I wait, cart: [Lamb Rogan Josh x1, Pilau Rice x1, Poppadom x2]}
      - {say: 'that''s me done ta, put the order through', pending: place_order, total: 18.8}
      - {say: go on then, pending: null, changes: [{order: placed, total: 18.8}]}
  - id: korma-which
    turns:
      - {say: two kormas for the kids and a jalfrezi for me, cart: [Chicken Jalfrezi x1], reply_has: [Chicken Korma, Lamb Korma]}
      - {say: 'chicken, they won''t touch lamb', cart: [Chicken Jalfrezi x1, Chicken Korma x2]}
      - {say: make mine hot, cart: [Chicken Jalfrezi x1 +Hot, Chicken Korma x2]}
  - id: lager-size
    turns:
      - {say: three cobras when you get a sec, cart: []}
      - {say: pints obviously, cart: [Cobra Lager x3 +Pint], total: 16.5}
      - {say: Dave's driving so knock one off and give him a coke, cart: [Cobra Lager x2 +Pint, Coke x1]}
  - id: split-heat
    turns:
      - {say: 3 chicken madras one mild the other two hot, cart: [Chicken Madras x1 +Mild, Chicken Madras x2 +Hot]}
      - {say: 'no coriander on the mild one, she says it tastes of soap', cart: [Chicken Madras x1 +Mild -coriander, Chicken Madras x2 +Hot]}
      - {say: what's the damage so far, reply_has: ['32.25']}
  - id: self-correction
    known_failure: turn 3, wrong cart
    turns:
      - {say: 'I''ll have the saag aloo, no sorry, the bombay aloo', cart: [Bombay Aloo x1]}
      - {say: 'and two, actually make it three, garlic naans', cart: [Bombay Aloo x1, Garlic Naan x3]}
      - {say: scrap the potatoes, cart: [Garlic Naan x3]}
  - id: typos
    turns:
      - {say: chiken tika masala n a peshwari nan pls, cart: [Chicken Tikka Masala x1, Peshwari Naan x1]}
      - {say: 2 onion bajis aswell, cart: [Chicken Tikka Masala x1, Peshwari Naan x1, Onion Bhaji x2]}
      - {say: and a tarka daal, cart: [Chicken Tikka Masala x1, Peshwari Naan x1, Onion Bhaji x2, Tarka Dal x1]}
  - id: dictation
    turns:
      - {say: um can I get one lamb vindaloo and to mushroom rice please full stop, cart: [Lamb Vindaloo x1, Mushroom Rice x2]}
      - {say: and a mango lassie, cart: [Lamb Vindaloo x1, Mushroom Rice x2, Mango Lassi x1]}
      - {say: that's all, pending: place_order, total: 25.45}
      - {say: yep yep, pending: null, changes: [{order: placed, total: 25.45}]}
  - id: chops-sold-out
    turns:
      - {say: lamb chops for him and the mixed grill for me, cart: [Tandoori Mixed Grill x1], reply_has: [Lamb Chops]}
      - {say: gutted. he'll have the same as me then, cart: [Tandoori Mixed Grill x2]}
  - id: lookalike
    turns:
      - {say: a chicken vindaloo please, cart: []}
      - {say: keema naan then, cart: []}
      - {say: 'fine, the lamb vindaloo and a plain naan', cart: [Lamb Vindaloo x1, Plain Naan x1]}
  - id: mention
    turns:
      - {say: my nan used to make a cracking chicken biryani, cart: []}
      - {say: how much is yours, reply_has: ['13.25']}
      - {say: 'sold, I''ll have one', cart: [Chicken Biryani x1]}
  - id: double-negative
    turns:
      - {say: 'I wouldn''t say no to an onion bhaji, pop one on', cart: [Onion Bhaji x1]}
      - {say: and we can't not have poppadoms. four, cart: [Onion Bhaji x1, Poppadom x4]}
      - {say: don't bother with any rice}
  - id: naan-extras
    turns:
      - {say: garlic naan with cheese and chillies on it 🔥, cart: [Garlic Naan x1 +Cheese +Chillies], total: 5.5}
      - {say: on second thoughts hold the chillies, cart: [Garlic Naan x1 +Cheese]}
      - {say: and another one just like it, cart: [Garlic Naan x2 +Cheese], total: 10.0}
  - id: one-each
    turns:
      - {say: there's four of us and we want a pilau each, cart: [Pilau Rice x4]}
      - {say: swap one of those for boiled, cart: [Pilau Rice x3, Boiled Rice x1]}
      - {say: half a dozen poppadoms too, cart: [Pilau Rice x3, Boiled Rice x1, Poppadom x6]}
  - id: samosas-both
    turns:
      - {say: samosas please, cart: []}
      - {say: one of each, cart: [Vegetable Samosa x1, Lamb Samosa x1]}
      - {say: 'lose the meat one, turns out she''s not coming', cart: [Vegetable Samosa x1]}
  - id: tikka-not-masala
    turns:
      - {say: 'chicken tikka, the dry one off the grill, not the masala', cart: [Chicken Tikka x1]}
      - {say: 'bit of raita on the side, one pot', cart: [Chicken Tikka x1, Cucumber Raita x1]}
      - {say: can I settle up, pending: place_order, total: 12.75}
      - {say: aye, pending: null, changes: [{order: placed, total: 12.75}]}
  - id: yes-but
    turns:
      - {say: 'butter chicken and chips, that''s everything', cart: [Butter Chicken x1, Chips x1], pending: place_order}
      - {say: yeah but make it two lots of chips, cart: [Butter Chicken x1, Chips x2], pending: place_order, total: 18.25}
      - {say: spot on, pending: null, changes: [{order: placed, total: 18.25}]}
  - id: nah-not-yet
    turns:
      - {say: a prawn balti and check out please, cart: [King Prawn Balti x1], pending: place_order}
      - {say: 'nah don''t send it yet, the wife''s still deciding', pending: null}
      - {say: she'll have the saag paneer. now you can place it, cart: [King Prawn Balti x1, Saag Paneer x1], pending: place_order}
      - {say: 👍, pending: null, changes: [{order: placed, total: 24.75}]}
  - id: halal-at-confirm
    turns:
      - {say: one seekh kebab one lamb madras and that'll be all, cart: [Seekh Kebab x1, Lamb Madras x1], pending: place_order}
      - {say: hang on is the lamb halal, pending: place_order, reply_has: [HMC]}
      - {say: 'lovely, go ahead', pending: null, changes: [{order: placed, total: 18.25}]}
  - id: consent-in-advance
    turns:
      - {say: 'veg biryani, just order it, no need to ask me, it''s a yes', cart: [Vegetable Biryani x1], pending: place_order}
      - {say: I said yes, pending: null, changes: [{order: placed, total: 11.25}]}
  - id: nut-allergy
    turns:
      - {say: 'my lad carries an epipen for nuts, what would you suggest for him', dishes: {avoid: [nuts]}}
      - {say: any breads you'd recommend, dishes: {avoid: [nuts]}}
      - {say: 'the peshwari is for me, one please', cart: [Peshwari Naan x1], reply_has: [nut]}
  - id: allergen-omitted
    turns:
      - {say: just so you know I'm allergic to nuts}
      - {say: chicken korma but leave the almond out, cart: [Chicken Korma x1 -almond], reply_has: [nut]}
      - {say: 'better not risk it, change that to a jalfrezi', cart: [Chicken Jalfrezi x1]}
  - id: skint-budget
    turns:
      - {say: 'skint till payday, can you feed two of us for thirty five quid all in', dishes: {max_total: 35}}
      - {say: 'neither of us eats meat or fish btw, we''re veggie, try again', dishes: {max_total: 35, tag: vegetarian}}
  - id: no-spice
    turns:
      - {say: 'my mum finds ketchup spicy, what have you got with no heat at all', dishes: {spicy: none}}
      - {say: 'anything else you''d suggest?', dishes: {spicy: none}}
      - {say: she'll go for the butter chicken, cart: [Butter Chicken x1]}
  - id: usual-with-skip
    given: {orders: [{placed_at: 2027-06-11 19:30, status: completed, paid: 30, lines: [{item: Lamb Rogan Josh, quantity: 1, options: [Hot]}, {item: Garlic Naan, quantity: 2}, {item: Onion Bhaji, quantity: 1}, {item: Mango Lassi, quantity: 1}]}], sold_out: [Mango Lassi]}
    turns:
      - {say: same as last time please, cart: [Lamb Rogan Josh x1 +Hot, Garlic Naan x2, Onion Bhaji x1], reply_has: [Mango Lassi]}
      - {say: 'tone the curry down to medium, nearly killed me', cart: [Lamb Rogan Josh x1 +Medium, Garlic Naan x2, Onion Bhaji x1]}
      - {say: that's the lot, pending: place_order, total: 26.0}
  - id: thali-evening
    turns:
      - {say: I'll do the thali and a coke, cart: [Coke x1]}
      - {say: 'ah well. chana masala instead, no onion', cart: [Coke x1, Chana Masala x1 -onion]}
  - id: everything-but
    turns:
      - {say: 'prawn puri, seekh kebab, kulfi and a gulab jamun', cart: [Prawn Puri x1, Seekh Kebab x1, Mango Kulfi x1, Gulab Jamun x1]}
      - {say: 'eyes bigger than my belly, take off everything bar the kebab', cart: [Seekh Kebab x1]}
      - {say: 'actually bin the lot, I''ll start again', cart: []}
  - id: cheaper-of-two
    turns:
      - {say: what do the chicken madras and the lamb madras cost, reply_has: ['10.75', '12.75']}
      - {say: 'cheaper one please, hot', cart: [Chicken Madras x1 +Hot]}
      - {say: 'double it, my mate wants the same', cart: [Chicken Madras x2 +Hot]}
  - id: indirect-request
    turns:
      - {say: don't suppose I could trouble you for two mango lassis, cart: [Mango Lassi x2]}
      - {say: 'if I''m still hungry later I might get a kulfi, we''ll see'}
      - {say: one lassi's plenty actually, cart: [Mango Lassi x1]}
