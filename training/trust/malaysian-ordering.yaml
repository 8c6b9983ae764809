# Model-written and model-labelled.
restaurant: ../../fufan/evals/restaurants/malaysian
now: 2027-05-20T17:30:00+12:00
cases:
- id: e-nasi-lemak
  turns:
  - say: nasi lemak with a fried egg please
    cart:
    - Nasi Lemak x1 +Fried Egg
- id: e-iced-teas
  turns:
  - say: 2 iced teh tarik
    cart:
    - Teh Tarik x2 +Iced
- id: e-chicken-style
  turns:
  - say: Can I get the chicken rice
  - say: roasted thanks
    cart:
    - Hainanese Chicken Rice x1 +Roasted
- id: e-rendang-meal
  turns:
  - say: beef rendang, coconut rice and a lime juice
    cart:
    - Beef Rendang x1
    - Coconut Rice x1
    - Lime Juice x1
  - say: that's everything
    pending: place_order
  - say: yep
    pending: null
    changes:
    - order: placed
- id: e-ckt-sprouts
  turns:
  - say: One char kway teow no bean sprouts
    cart:
    - Char Kway Teow x1 -bean sprouts
- id: e-which-laksa
  turns:
  - say: I'd like a laksa
  - say: the curry one
    cart:
    - Curry Laksa x1
- id: e-mild-edit
  turns:
  - say: mee goreng for me
    cart:
    - Mee Goreng x1
  - say: make it mild
    cart:
    - Mee Goreng x1 +Mild
- id: e-remove-popiah
  turns:
  - say: add popiah and lor bak
    cart:
    - Popiah x1
    - Lor Bak x1
  - say: take the popiah off
    cart:
    - Lor Bak x1
- id: e-puffs
  turns:
  - say: curry puff x4
    cart:
    - Curry Puff x4
  - say: 2 more pls
    cart:
    - Curry Puff x6
- id: e-soup-mee
  turns:
  - say: Large wonton mee, soup
    cart:
    - Wonton Mee x1 +Large +Soup
- id: e-dessert
  turns:
  - say: could we have a cendol with ice cream on top
    cart:
    - Cendol x1 +Ice Cream
- id: e-typo
  turns:
  - say: i want nasi gorng extra spicy
    cart:
    - Nasi Goreng x1 +Extra Spicy
- id: e-set
  turns:
  - say: We'll take the Makan Set for Two
    cart:
    - Makan Set for Two x1
- id: e-swap-drink
  turns:
  - say: just a kopi o
    cart:
    - Kopi O x1
  - say: swap that for a white coffee
    cart:
    - Ipoh White Coffee x1
- id: e-roti-dip
  turns:
  - say: three roti canai w curry gravy
    cart:
    - Roti Canai x3 +Curry Gravy
- id: e-vermicelli
  turns:
  - say: Hi, prawn mee with vermicelli
    cart:
    - Prawn Mee x1 +Vermicelli
  - say: and an L&P
    cart:
    - Prawn Mee x1 +Vermicelli
    - L&P x1
- id: e-less-sweet
  turns:
  - say: hot milo less sweet + kaya toast
    cart:
    - Milo x1 +Less Sweet
    - Kaya Toast x1
  - say: checkout
    pending: place_order
- id: e-gone
  given:
    sold_out:
    - Hokkien Mee
  turns:
  - say: hokkien mee to start
    reply_has:
    - Hokkien Mee
  - say: ok pan mee instead
    cart:
    - Pan Mee x1
- id: e-what-is
  turns:
  - say: what's rojak?
- id: e-peanuts
  turns:
  - say: does the ais kacang have nuts in it
    reply_has:
    - peanut
- id: e-cost
  turns:
  - say: how much for bak kut teh
    reply_has:
    - '24'
- id: e-not-spicy
  turns:
  - say: recommend something that isn't spicy
    dishes:
      spicy: none
- id: e-byo
  turns:
  - say: are you guys BYO?
    intent: faq
    reply_has:
    - '6'
- id: e-table
  turns:
  - say: table for 2 this Saturday 7pm
    pending: book_table
    slots:
      date: '2027-05-22'
      time: '19:00'
      party_size: 2
- id: e-greeting
  turns:
  - say: kia ora!
    intent: chitchat
- id: d-manglish
  turns:
  - say: Boss, tapau CKT two packet, extra spicy ah
    cart:
    - Char Kway Teow x2 +Extra Spicy
- id: d-rain
  turns:
  - say: Got absolutely drenched walking from the bus so a big bowl of bak kut teh is the only thing that'll fix me, large please
    cart:
    - Bak Kut Teh x1 +Large
- id: d-yeah-nah
  turns:
  - say: was eyeing up the murtabak but yeah nah, chuck us a roti telur
    cart:
    - Roti Telur x1
- id: d-hundred-plus
  turns:
  - say: grab me two 100 plus and one ayam goreng
    cart:
    - 100 Plus x2
    - Ayam Goreng x1
- id: d-local-drinks
  turns:
  - say: teh tarik peng kurang manis, satu
    cart:
    - Teh Tarik x1 +Iced +Less Sweet
- id: d-satay-both
  turns:
  - say: Put us down for two plates of satay
  - say: one of each kind actually
    cart:
    - Chicken Satay x1
    - Beef Satay x1
- id: d-twins
  turns:
  - say: The twins are having a chicken rice each, steamed, and they'll riot if there's coriander on it
    cart:
    - Hainanese Chicken Rice x2 +Steamed -coriander
- id: d-move-egg
  turns:
  - say: Nasi goreng with fried egg. Also char siu rice.
    cart:
    - Nasi Goreng x1 +Fried Egg
    - Char Siu Rice x1
  - say: sorry the egg was meant to go on the char siu, not the nasi goreng
    cart:
    - Nasi Goreng x1
    - Char Siu Rice x1 +Fried Egg
- id: d-could-murder
  turns:
  - say: I could murder a curry laksa right now. Load it up with fish balls and tofu puffs
    cart:
    - Curry Laksa x1 +Fish Balls +Tofu Puffs
- id: d-half-dozen
  turns:
  - say: half a dozen karipap for the boys on site cheers
    cart:
    - Curry Puff x6
  - say: apprentice reckons he's not hungry, knock one off
    cart:
    - Curry Puff x5
- id: d-eggs-too-late
  turns:
  - say: 'Doing breakfast for dinner: kaya toast, half boiled eggs, black coffee'
    cart:
    - Kaya Toast x1
    - Kopi O x1
    reply_has:
    - Half-Boiled Eggs
- id: d-thai-dish
  turns:
  - say: my flatmate wants pad thai and I'm after the assam laksa
    cart:
    - Assam Laksa x1
- id: d-trust-review
  turns:
  - say: Everyone on reddit raves about your rendang so go on then, I'll try it
    cart:
    - Beef Rendang x1
  - say: need something to mop up the sauce, one canai should do it
    cart:
    - Beef Rendang x1
    - Roti Canai x1
- id: d-shared-modifier
  turns:
  - say: pan mee and wantan mee, both as soup, only the pan mee large
    cart:
    - Pan Mee x1 +Soup +Large
    - Wonton Mee x1 +Soup
- id: d-durian-banned
  turns:
  - say: ABC topped with durian
    cart:
    - Ais Kacang x1 +Durian
  - say: husband says that smell isn't coming in the car. ice cream rather than durian
    cart:
    - Ais Kacang x1 +Ice Cream
- id: d-sharing-now
  turns:
  - say: We need 3 mee goreng
    cart:
    - Mee Goreng x3
  - say: if the portions are that big we'll share, two is plenty
    cart:
    - Mee Goreng x2
- id: d-bed-time
  turns:
  - say: Ipoh white coffee to go with a sago pudding
    cart:
    - Ipoh White Coffee x1
    - Sago Pudding x1
  - say: hang on I'll never sleep if I have caffeine now, lose the coffee
    cart:
    - Sago Pudding x1
- id: d-hold-two
  turns:
  - say: Assam laksa but hold the pineapple and the mint, not a fan of either
    cart:
    - Assam Laksa x1 -pineapple -mint
- id: d-answer-plus
  turns:
  - say: starting with hainanese chicken rice
  - say: poached, and while you're at it a bandung
    cart:
    - Hainanese Chicken Rice x1 +Steamed
    - Bandung x1
- id: d-wimp
  turns:
  - say: four char kway teow for our table
    cart:
    - Char Kway Teow x4
  - say: Dave can't handle chilli so his needs to be mild, other three stay as is
    cart:
    - Char Kway Teow x3
    - Char Kway Teow x1 +Mild
- id: d-autocorrect
  turns:
  - say: nasty lemak with achar. *nasi lol
    cart:
    - Nasi Lemak x1 +Achar
- id: d-side-question
  turns:
  - say: kapitan chicken over plain rice and then I'm ready to pay
    cart:
    - Kapitan Chicken x1
    - Plain Rice x1
    pending: place_order
  - say: is there a surcharge on paywave?
    pending: place_order
    reply_has:
    - 2%
  - say: yes go ahead
    pending: null
    changes:
    - order: placed
- id: d-fallback
  turns:
  - say: Fish head curry if you've still got it, and we'll do the butter prawns either way
    cart:
    - Butter Prawns x1
- id: d-doctor
  turns:
  - say: one lime juice, one bandung
    cart:
    - Lime Juice x1
    - Bandung x1
  - say: GP's been on at me about sugar so go less sweet on both of those
    cart:
    - Lime Juice x1 +Less Sweet
    - Bandung x1 +Less Sweet
- id: d-leftovers
  turns:
  - say: Claypot tofu sounds good, I'll go with that
    cart:
    - Claypot Tofu x1
  - say: upsize it would you, I want leftovers for work tomorrow
    cart:
    - Claypot Tofu x1 +Large
- id: d-describe
  turns:
  - say: gimme the banana fritter things, 2 lots
    cart:
    - Pisang Goreng x2
- id: d-emoji
  turns:
  - say: 🍜 har mee + extra prawns 🙏🙏
    cart:
    - Prawn Mee x1 +Extra Prawns
- id: d-noodle-rethink
  turns:
  - say: veggie noodle soup on bee hoon
    cart:
    - Vegetable Noodle Soup x1 +Vermicelli
  - say: hmm the flat rice noodles would be nicer, use those
    cart:
    - Vegetable Noodle Soup x1 +Flat Rice Noodles
- id: d-not-both
  turns:
  - say: beef satay
    cart:
    - Beef Satay x1
  - say: no no my bad, meant chicken. don't want both
    cart:
    - Chicken Satay x1
- id: d-shellfish-self
  turns:
  - say: Heads up, I've got a shellfish allergy
  - say: The sambal kangkung is for my wife, pop one in
    cart:
    - Sambal Kangkung x1
    reply_has:
    - - shellfish
      - Shellfish
- id: d-formal
  turns:
  - say: Good evening. My mother would like the Lamb Murtabak without onion, and I shall have the Hokkien Mee. Kind regards, Margaret
    cart:
    - Lamb Murtabak x1 -onion
    - Hokkien Mee x1
- id: d-dictation
  turns:
  - say: okay so um lor bak and uh what was it oh yeah the rojak and a milo no wait make that an iced milo
    cart:
    - Lor Bak x1
    - Rojak x1
    - Milo x1 +Iced
- id: d-rice-included
  turns:
  - say: Rendang with two coconut rice on the side
    cart:
    - Beef Rendang x1
    - Coconut Rice x2
  - say: just realised there's a full rice cooker at home, so we won't be needing the rice
    cart:
    - Beef Rendang x1
- id: d-to-set
  turns:
  - say: curry puff, kaya toast, kopi o
    cart:
    - Curry Puff x1
    - Kaya Toast x1
    - Kopi O x1
  - say: oh that's just the smoko set isn't it. replace all three with the set
    cart:
    - Smoko Set x1
- id: d-make-two
  turns:
  - say: I'm keen on the egg roti
    cart:
    - Roti Telur x1
  - say: so is Aroha apparently, make it two
    cart:
    - Roti Telur x2
- id: d-last-second
  turns:
  - say: Ring up a char siu rice and finish the order
    cart:
    - Char Siu Rice x1
    pending: place_order
  - say: yes but sneak a curry puff in there too
    cart:
    - Char Siu Rice x1
    - Curry Puff x1
    pending: place_order
- id: d-no-dessert
  turns:
  - say: 'shouting the team: 5 nasi lemak, 2 cendol, 3 sago pudding'
    cart:
    - Nasi Lemak x5
    - Cendol x2
    - Sago Pudding x3
  - say: someone's turned up with a pav so scrap the desserts
    cart:
    - Nasi Lemak x5
- id: d-wouldnt-say-no
  turns:
  - say: Wouldn't say no to a pulled tea, nice and hot
    cart:
    - Teh Tarik x1
- id: d-price-then
  turns:
  - say: What would the butter prawns set me back?
    reply_has:
    - '29'
  - say: sweet as, sold. one of those
    cart:
    - Butter Prawns x1
- id: d-repeat-plus
  given:
    orders:
    - placed_at: 2027-05-13 18:10
      status: completed
      paid: 24
      lines:
      - item: Curry Laksa
        quantity: 1
        options:
        - Large
  turns:
  - say: creature of habit here, repeat my last order
    cart:
    - Curry Laksa x1 +Large
  - say: thirsty today so tack on a limau
    cart:
    - Curry Laksa x1 +Large
    - Lime Juice x1
- id: d-pick-out
  turns:
  - say: fried rice, large
    cart:
    - Nasi Goreng x1 +Large
  - say: my son just picks the peas out so don't bother putting them in
    cart:
    - Nasi Goreng x1 +Large -peas
- id: d-hot-and-cold
  turns:
  - say: White coffees all round, there's five of us. Two iced and the rest hot
    cart:
    - Ipoh White Coffee x2 +Iced
    - Ipoh White Coffee x3
- id: d-skip-starters
  turns:
  - say: 'No satay or roti for us tonight, straight to mains: large kapitan, mild'
    cart:
    - Kapitan Chicken x1 +Large +Mild
- id: d-toddler
  turns:
  - say: 7 popiah
    cart:
    - Popiah x7
  - say: ignore that, toddler had my phone. wipe the lot
    cart: []
  - say: what I really want is a dry pan mee minus mushrooms
    cart:
    - Pan Mee x1 -mushrooms
- id: d-two-edits
  turns:
  - say: lemme get ayam goreng, rojak n an L&P
    cart:
    - Ayam Goreng x1
    - Rojak x1
    - L&P x1
  - say: ditch the rojak and double the chicken
    cart:
    - Ayam Goreng x2
    - L&P x1
- id: d-birthday
  turns:
  - say: It's Nan's 80th and she's set her heart on apam balik and a cendol, so one of each
    cart:
    - Cendol x1
    reply_has:
    - Apam Balik
- id: d-sambal-fiend
  turns:
  - say: The sambal's the whole point for me so extra of that on a large nasi lemak, and leave off the anchovies
    cart:
    - Nasi Lemak x1 +Large +Extra Sambal -anchovies
- id: d-same-but
  turns:
  - say: mine's a curry laksa with vermicelli
    cart:
    - Curry Laksa x1 +Vermicelli
  - say: partner will have the same except extra spicy
    cart:
    - Curry Laksa x1 +Vermicelli
    - Curry Laksa x1 +Vermicelli +Extra Spicy
- id: d-dip-back
  turns:
  - say: Murtabak, curry gravy as the dip
    cart:
    - Lamb Murtabak x1 +Curry Gravy
  - say: didn't know that cost more, the dhal's fine
    cart:
    - Lamb Murtabak x1
- id: d-penang-trip
  turns:
  - say: We ate char kway teow every single night in Penang on our honeymoon, best trip ever
- id: d-milo-dog
  turns:
  - say: is there somewhere outside I can tie up Milo? he's a very chill labrador
- id: d-difference
  turns:
  - say: never had either, how's assam laksa different from curry laksa
- id: d-pork-check
  turns:
  - say: a roti canai while I decide
    cart:
    - Roti Canai x1
  - say: My colleague doesn't eat pork, would the wonton mee be a problem for him?
    reply_has:
    - - pork
      - Pork
- id: d-rival
  turns:
  - say: The place in Northcote charges 28 bucks for prawn mee now, daylight robbery
- id: d-hypothetical
  turns:
  - say: sort me out with a hokkien mee
    cart:
    - Hokkien Mee x1
  - say: not changing anything yet, just curious what a large would cost
- id: d-grandmother
  turns:
  - say: my grandma's from Ipoh and she always said white coffee beans are roasted in margarine, is that true
- id: d-vego-date
  turns:
  - say: First date and she's vegetarian. What should I be looking at?
    dishes:
      tag: vegetarian
- id: d-sister-skip
  turns:
  - say: lock in one pisang goreng
    cart:
    - Pisang Goreng x1
  - say: funny, my sister told me to skip the pisang goreng and get cendol. she's wrong about everything
- id: d-coeliac
  turns:
  - say: I'm coeliac so I have to be careful with roti and noodles and that sort of thing
- id: d-refund
  given:
    orders:
    - placed_at: 2027-05-20 12:15
      status: completed
      paid: 23
      lines:
      - item: Mee Goreng
        quantity: 1
      - item: Curry Puff
        quantity: 1
  turns:
  - say: The curry puff never made it into my bag at lunch, can I have the money back for it
    pending: request_refund
    ticket_ok: true
  - say: yes please
    pending: null
    changes:
    - refund: approved
      amount: 4
    ticket_ok: true
- id: d-human
  turns:
  - say: no offence but I'd rather sort this out with an actual human
    changes:
    - ticket: open
- id: d-move-booking
  given:
    bookings:
    - at: 2027-05-21 18:00
      party_size: 4
  turns:
  - say: Netball's running late tomorrow, could you push our booking to 7.30pm
    pending: change_booking
  - say: perfect
    pending: null
    changes:
    - booking: booked
      time: '19:30'
- id: d-voucher
  given:
    coupons:
    - coupon: makan
      expires: 2027-12-31
  turns:
  - say: that Makan Five voucher you sent me, what do I have to spend before it kicks in
    intent: coupon
    reply_has:
    - '40'
- id: d-rugby
  turns:
  - say: random one but who do you reckon wins the Blues game this weekend
    intent:
    - off_topic
    - chitchat
- id: d-closing
  turns:
  - say: stuck on the motorway, what time do you shut up shop tonight
    reply_has:
    - - '21:00'
      - 9pm
      - 9 pm
      - '9:00'
