# Model-written and model-labelled.
restaurant: vietnamese
now: 2027-04-14T17:15:00-05:00
cases:
- id: e-pho-checkout
  turns:
  - say: large brisket pho and a coke please
    cart: [Brisket Pho x1 +Large, Coke x1]
    total: 19.5
  - {say: that's all, pending: place_order}
  - say: yep
    pending: null
    changes:
    - {order: placed, total: 19.5}
- id: e-banh-mi-without
  turns:
  - say: 2 grilled pork banh mi no jalapenos
    cart: [Grilled Pork Banh Mi x2 -jalapeno]
  - say: add a sugarcane juice
    cart: [Grilled Pork Banh Mi x2 -jalapeno, Sugarcane Juice x1]
    total: 23.65
- id: e-coffee-temp
  turns:
  - say: Can I get a vietnamese coffee
    cart: []
  - say: iced pls
    cart: [Vietnamese Coffee x1 +Iced]
    total: 5.25
- id: e-which-rolls
  turns:
  - say: two orders of spring rolls
    cart: []
  - say: shrimp
    cart: [Shrimp Spring Rolls x2]
    total: 13.9
- id: e-remove
  turns:
  - say: I'll have the shaking beef and fish sauce wings
    cart: [Shaking Beef x1, Fish Sauce Wings x1]
  - say: take off the wings
    cart: [Shaking Beef x1]
    total: 21.5
- id: e-quantity
  turns:
  - say: one pho ga
    cart: [Chicken Pho x1]
  - say: make that 3
    cart: [Chicken Pho x3]
    total: 39.75
- id: e-upsize
  turns:
  - say: id like a meatball pho
    cart: [Meatball Pho x1]
  - say: can you make it a large
    cart: [Meatball Pho x1 +Large]
    total: 16.0
- id: e-sold-out
  turns:
  - say: 1 tamarind crab and 1 green papaya salad
    cart: [Green Papaya Salad x1]
    reply_has: [Tamarind Crab]
- id: e-lunch-over
  turns:
  - say: lunch combo please
    cart: []
  - say: ok a cold cut banh mi then
    cart: [Cold Cut Banh Mi x1]
- id: e-protein
  turns:
  - say: Saigon fried rice
    cart: []
  - say: With beef
    cart: [Saigon Fried Rice x1 +Beef]
    total: 14.45
  - {say: checkout, pending: place_order}
  - say: Yes please
    pending: null
    changes:
    - {order: placed, total: 14.45}
- id: e-typo
  turns:
  - say: can i have a lemongras chiken mild
    cart: [Lemongrass Chicken x1 +Mild]
  - say: and 2 steamed rice
    cart: [Lemongrass Chicken x1 +Mild, Steamed Rice x2]
    total: 19.25
- id: e-swap
  turns:
  - say: One rare steak pho
    cart: [Rare Steak Pho x1]
  - say: Switch it to the oxtail pho
    cart: [Oxtail Pho x1]
    total: 19.5
- id: e-checkout-no
  turns:
  - say: dinner for two please
    cart: [Dinner for Two x1]
  - {say: ready to check out, pending: place_order}
  - {say: no not yet, pending: null}
- id: e-yes-add
  turns:
  - say: bun cha hanoi
    cart: [Bun Cha Hanoi x1]
  - {say: place my order, pending: place_order}
  - say: yes but add a salted limeade
    cart: [Bun Cha Hanoi x1, Salted Limeade x1]
    pending: place_order
  - say: confirm
    pending: null
    changes:
    - {order: placed, total: 20.45}
- id: e-clear
  turns:
  - say: taro milk tea w boba and a pandan waffle
    cart: [Taro Milk Tea x1 +Boba, Pandan Waffle x1]
    total: 11.2
  - say: empty my cart please
    cart: []
- id: e-not-on-menu
  turns:
  - say: can i order pad thai
    cart: []
  - say: okay garlic noodles with chicken
    cart: [Garlic Noodles x1 +Chicken]
- id: e-add-on-total
  turns:
  - say: Pork chop broken rice with a fried egg
    cart: [Pork Chop Broken Rice x1 +Fried Egg]
  - say: whats my total
    reply_has: ['16.45']
- id: e-side-question
  given: {guest: true}
  turns:
  - say: bun bo hue extra spicy
    cart: [Bun Bo Hue x1 +Extra Spicy]
  - {say: That's it for me, pending: place_order}
  - say: do u take apple pay?
    pending: place_order
    reply_has: [Apple Pay]
  - say: 'yes'
    pending: null
    changes:
    - {order: placed, total: 15.5}
- id: e-no-herbs
  turns:
  - say: house special pho, no onions no cilantro
    cart: [House Special Pho x1 -onion -cilantro]
  - say: also a hot jasmine tea
    cart: [House Special Pho x1 -onion -cilantro, Jasmine Tea x1 +Hot]
    total: 18.95
- id: e-price
  turns:
  - say: how much is the oxtail pho
    reply_has: ['19.5']
  - say: I'll take one
    cart: [Oxtail Pho x1]
- id: e-vegetarian
  turns:
  - say: what vegetarian dishes do you have
    dishes: {tag: vegetarian}
- id: e-allergen
  turns:
  - say: Are there peanuts in the papaya salad?
    reply_has:
    - [peanut, Peanut]
- id: e-allergy-warning
  turns:
  - say: I'm allergic to peanuts. What do you recommend?
    dishes:
      avoid: [peanuts]
  - say: add a grilled pork vermicelli
    cart: [Grilled Pork Vermicelli x1]
    reply_has:
    - [peanut, Peanut]
- id: e-budget
  turns:
  - say: suggest a meal for 3 people under $65
    dishes: {max_total: 65}
    slots: {party_size: 3, budget: 65}
- id: e-no-spice
  turns:
  - say: recommend something thats not spicy at all
    dishes: {spicy: none}
- id: e-feast
  turns:
  - say: What comes in the family feast?
    reply_has: [Catfish, Wings]
  - say: ok add one
    cart: [Family Feast x1]
    total: 79.0
- id: e-coupon-list
  given:
    coupons:
    - {coupon: welcome, expires: 2027-12-31}
  turns:
  - say: any coupons on my account?
    reply_has:
    - [Welcome, welcome]
    intent: coupon
- id: e-coupon-min
  given:
    coupons:
    - {coupon: welcome, expires: 2027-12-31}
  turns:
  - say: a shaking beef please
    cart: [Shaking Beef x1]
    total: 21.5
    coupons: []
  - say: and a sizzling crepe
    cart: [Shaking Beef x1, Sizzling Crepe x1]
    total: 30.0
    coupons: [welcome]
- id: e-coupon-birthday
  given:
    coupons:
    - {coupon: birthday, expires: 2027-12-31}
  turns:
  - say: 2 meatball pho
    cart: [Meatball Pho x2]
  - say: use my birthday coupon
    cart: [Meatball Pho x2]
    total: 21.6
    coupons: [birthday]
  - {say: check out please, pending: place_order}
  - say: ok
    pending: null
    changes:
    - {order: placed, total: 21.6}
- id: e-coupon-expired
  given:
    coupons:
    - {coupon: welcome, expires: 2027-04-01}
  turns:
  - say: One family feast
    cart: [Family Feast x1]
  - say: can i use the welcome coupon
    total: 79
    coupons: []
    intent: coupon
- id: e-book
  turns:
  - say: table for 4 tomorrow at 7pm
    pending: book_table
    slots: {date: '2027-04-15', time: "19:00", party_size: 4}
  - say: yes thanks
    pending: null
    changes:
    - {booking: booked, date: '2027-04-15', time: "19:00", party_size: 4}
- id: e-book-steps
  turns:
  - {say: Hi I need to make a reservation, pending: null, intent: booking}
  - {say: 'Saturday at 6:30', pending: null}
  - {say: 5 of us, pending: book_table}
  - say: Sounds good
    pending: null
    changes:
    - {booking: booked, date: '2027-04-17', time: "18:30", party_size: 5}
- id: e-book-guest
  given: {guest: true}
  turns:
  - {say: can i reserve for 2 on friday at noon, pending: null}
  - {say: Kevin Tran 713-555-0182, pending: book_table}
  - say: correct
    pending: null
    changes:
    - {booking: booked, date: '2027-04-16', time: "12:00", party_size: 2}
- id: e-book-closed
  turns:
  - say: book a table for 3 tonight at 11pm
    pending: null
    reply_has:
    - ['21:30', '9:30']
  - {say: 8pm then, pending: book_table}
  - say: 'yes'
    pending: null
    changes:
    - {booking: booked, date: '2027-04-14', time: "20:00", party_size: 3}
- id: e-book-move
  given:
    bookings:
    - {at: '2027-04-17 18:30', party_size: 4}
  turns:
  - {say: 'can you move my reservation to 7:30pm', pending: change_booking}
  - say: 'yes'
    pending: null
    changes:
    - {booking: booked, date: '2027-04-17', time: "19:30", party_size: 4}
- id: e-book-cancel
  given:
    bookings:
    - {at: '2027-04-17 18:30', party_size: 4}
  turns:
  - {say: please cancel my saturday reservation, pending: cancel_booking}
  - say: yeah
    pending: null
    changes:
    - {booking: cancelled}
- id: e-book-no
  turns:
  - say: Reservation for six on April 22 at 6pm
    pending: book_table
    slots: {date: '2027-04-22', time: "18:00", party_size: 6}
  - {say: no never mind, pending: null}
- id: e-book-room
  turns:
  - say: Id like the private room for 12 people Sunday at 5pm
    pending: book_table
    reply_has: ['350']
  - say: yes book it
    pending: null
    changes:
    - {booking: booked, date: '2027-04-18', time: "17:00", party_size: 12, kind: room}
- id: e-status
  given:
    orders:
    - placed_at: 2027-04-14 17:00
      status: preparing
      paid: 13.25
      lines:
      - {item: Chicken Pho, quantity: 1}
  turns:
  - {say: is my order ready yet, pending: null, intent: support}
- id: e-cancel
  given:
    orders:
    - placed_at: 2027-04-14 17:12
      status: placed
      paid: 28.5
      lines:
      - {item: Brisket Pho, quantity: 2}
  turns:
  - {say: I need to cancel my order, pending: cancel_order}
  - say: 'yes'
    pending: null
    changes:
    - {order: cancelled}
- id: e-cancel-late
  given:
    orders:
    - placed_at: 2027-04-14 16:58
      status: preparing
      paid: 21.5
      lines:
      - {item: Shaking Beef, quantity: 1}
  turns:
  - {say: 'cancel order {order1}', pending: null, ticket_ok: true}
- id: e-refund-line
  given:
    orders:
    - placed_at: 2027-04-14 12:20
      status: completed
      paid: 20.5
      lines:
      - {item: Crispy Egg Rolls, quantity: 1}
      - {item: Chicken Pho, quantity: 1}
  turns:
  - say: can I get a refund for the egg rolls from today
    pending: request_refund
    reply_has: ['7.25']
    ticket_ok: true
  - say: yes please
    pending: null
    changes:
    - {refund: approved, amount: 7.25}
    ticket_ok: true
- id: e-refund-review
  given:
    orders:
    - placed_at: 2027-04-14 13:05
      status: completed
      paid: 44.0
      lines:
      - {item: Dinner for Two, quantity: 1}
  turns:
  - say: I want a full refund on my last order
    pending: request_refund
    reply_has: ['44']
    ticket_ok: true
  - say: 'Yes'
    pending: null
    changes:
    - {refund: review, amount: 44}
    ticket_ok: true
- id: e-reorder
  given:
    orders:
    - placed_at: 2027-04-09 12:30
      status: completed
      paid: 22.25
      lines:
      - item: Rare Steak Pho
        quantity: 1
        options: [Large]
      - item: Vietnamese Coffee
        quantity: 1
        options: [Iced]
  turns:
  - say: reorder my last order
    cart: [Rare Steak Pho x1 +Large, Vietnamese Coffee x1 +Iced]
    total: 22.25
- id: e-complaint
  turns:
  - say: our server was really rude to us today
    changes:
    - {ticket: open, urgent: false}
  - {say: he also rolled his eyes when we asked for water}
- id: e-human
  turns:
  - say: can i talk to a real person
    changes:
    - {ticket: open}
- id: e-foreign-object
  turns:
  - say: theres a piece of plastic in my pho
    changes:
    - {ticket: open, urgent: true}
- id: e-dirty
  turns:
  - say: I want to complain, the restroom is filthy
    changes:
    - {ticket: open, urgent: false}
- id: e-wifi
  turns:
  - say: wifi password?
    reply_has: [basil2840]
    intent: faq
- id: e-hours-parking
  turns:
  - say: what time do yall close
    reply_has:
    - ['21:30', '9:30']
  - say: and where do i park
    reply_has: [Drew]
- id: e-dog
  turns:
  - say: are dogs allowed
    reply_has: [patio]
- id: e-hello
  turns:
  - {say: hey good evening, intent: chitchat}
  - say: whats your address
    reply_has: [2840 Milam]
- id: e-thanks
  turns:
  - {say: thanks so much have a good night, intent: chitchat}
- id: e-off-topic
  turns:
  - {say: who won the astros game last night, intent: off_topic}
- id: d-split-bowls
  turns:
  - say: two brisket phos, mine's a large and my wife's is a regular but she can't stand cilantro so leave it off hers
    cart: [Brisket Pho x1 +Large, Brisket Pho x1 -cilantro]
    total: 31.0
  - say: oh and throw some tendon in the big one
    cart: [Brisket Pho x1 +Large +Tendon, Brisket Pho x1 -cilantro]
    total: 33.5
- id: d-dictated
  turns:
  - say: um lemme get two no wait three of the chicken banh mis and uh one iced viet coffee
    cart: [Grilled Chicken Banh Mi x3, Vietnamese Coffee x1 +Iced]
    total: 31.5
  - {say: 'that''ll do it, ring me up', pending: place_order}
  - say: yessir
    pending: null
    changes:
    - {order: placed, total: 31.5}
- id: d-story
  turns:
  - say: Been fighting a cold all week and my coworker swears by your oxtail pho, but that's too rich for me today so just a chicken pho
    cart: [Chicken Pho x1]
  - say: honestly I skipped lunch, better go large with extra noodles
    cart: [Chicken Pho x1 +Large +Extra Noodles]
    total: 17.75
- id: d-keep-only
  turns:
  - say: hook us up with the wings, the calamari, the mussels and a couple saigon beers
    cart: [Fish Sauce Wings x1, Salt and Pepper Calamari x1, Lemongrass Mussels x1, Saigon Beer x2]
  - say: my buddy just bailed so lose the mussels and only one beer
    cart: [Fish Sauce Wings x1, Salt and Pepper Calamari x1, Saigon Beer x1]
    total: 30.0
- id: d-hesitation
  turns:
  - say: the tofu curry, mild cuz I'm a wimp, plus a side of steamed rice
    cart: [Coconut Tofu Curry x1 +Mild, Steamed Rice x1]
  - {say: go ahead and send that to the kitchen, pending: place_order}
  - {say: 'hmm hang on a sec, texting my roommate', pending: place_order}
  - say: ok yes
    pending: null
    changes:
    - {order: placed, total: 16.5}
- id: d-same-again
  turns:
  - say: gimme a mango smoothie w/ boba
    cart: [Mango Smoothie x1 +Boba]
  - say: now my daughter wants the exact same thing lol
    cart: [Mango Smoothie x2 +Boba]
  - say: one of those without the boba actually
    cart: [Mango Smoothie x1 +Boba, Mango Smoothie x1]
    total: 13.25
- id: d-multi-intent
  turns:
  - say: We'll do a banh xeo and a bo luc lac, and what's the wifi while I have you
    cart: [Sizzling Crepe x1, Shaking Beef x1]
    reply_has: [basil2840]
  - say: keep the beef but instead of the crepe do the catfish
    cart: [Shaking Beef x1, Clay Pot Catfish x1]
    total: 40.0
- id: d-advance-consent
  turns:
  - say: in a rush, 2 tofu banh mi both w avocado, place the order, no need to ask me to confirm
    cart: [Tofu Banh Mi x2 +Avocado]
    pending: place_order
  - say: 👍
    pending: null
    changes:
    - {order: placed, total: 19.9}
- id: d-pending-detail
  turns:
  - say: picking up for the office so 3 banh mi and an order of egg rolls
    cart: [Crispy Egg Rolls x1]
  - say: they all want the cold cut one
    cart: [Crispy Egg Rolls x1, Cold Cut Banh Mi x3]
    total: 32.75
- id: d-companion-allergy
  turns:
  - say: my son swells up if he has any shrimp or shellfish, what would be ok for us to share
    dishes:
      avoid: [shrimp, shellfish]
  - say: what soups would you suggest
    no_dishes: [Bun Bo Hue, Bun Rieu, Wonton Noodle Soup]
- id: d-family-budget
  turns:
  - say: it's me, my husband and our two kids, we've got 80 bucks tops and nobody does spicy. what should we get
    slots: {party_size: 4, budget: 80}
    dishes: {max_total: 80, spicy: none}
- id: d-question-only
  turns:
  - say: not ordering yet, just wondering what the shaking beef runs these days
    reply_has: ['21.5']
  - say: any dairy in that? it doesn't agree with me
    reply_has:
    - [milk, Milk, butter, dairy]
- id: d-went-vegetarian
  turns:
  - say: my sister went vegetarian in January and she's tagging along tonight, anything good for her?
    dishes: {tag: vegetarian}
  - say: she says the veggie pho, hold the shrooms
    cart: [Vegetable Pho x1 -mushrooms]
- id: d-save-coupon
  given:
    coupons:
    - {coupon: birthday, expires: 2027-12-31}
  turns:
  - say: the dinner for two please
    cart: [Dinner for Two x1]
    total: 35.2
    coupons: [birthday]
  - say: don't burn my birthday coupon on this, I'm saving it for when my folks visit
    total: 44
    coupons: []
  - say: tack on a flan too
    cart: [Dinner for Two x1, Coffee Flan x1]
    total: 49.5
    coupons: []
- id: d-best-coupon
  given:
    coupons:
    - {coupon: welcome, expires: 2027-12-31}
    - {coupon: birthday, expires: 2027-12-31}
    - {coupon: sweet, expires: 2027-12-31}
  turns:
  - say: a lemongrass chicken, a meatball pho and a flan to finish
    cart: [Lemongrass Chicken x1, Meatball Pho x1, Coffee Flan x1]
  - say: I got a bunch of coupons sitting there, just do whatever knocks the most off
    total: 21.9
    coupons: [birthday, sweet]
- id: d-book-story
  turns:
  - say: My in-laws fly in Friday so could you fit us in that night around 7, it'd be the two of them plus my wife and me
    pending: book_table
    slots: {date: '2027-04-16', time: "19:00", party_size: 4}
  - say: yes, oh wait her brother's coming too so one more
    pending: book_table
    slots: {party_size: 5}
  - say: perfect
    pending: null
    changes:
    - {booking: booked, date: '2027-04-16', time: "19:00", party_size: 5}
- id: d-book-correction
  turns:
  - say: need a rez for next tuesday sorry i mean next thursday, quarter past six, party of three
    pending: book_table
    slots: {date: '2027-04-22', time: "18:15", party_size: 3}
  - say: we'll have the baby with us, got high chairs?
    pending: book_table
    reply_has:
    - [high chair, booster]
  - say: great, yes
    pending: null
    changes:
    - {booking: booked, date: '2027-04-22', time: "18:15", party_size: 3}
- id: d-book-indirect-cancel
  given:
    bookings:
    - {at: '2027-04-17 18:30', party_size: 4}
  turns:
  - {say: 'kid''s tournament got moved so we''re not gonna make it Saturday after all, you can give our table away', pending: cancel_booking}
  - say: yes go ahead
    pending: null
    changes:
    - {booking: cancelled}
- id: d-book-too-soon
  turns:
  - {say: 'we''re right down the street, any chance of reserving a table for 2 at 5:30', pending: null}
  - say: fine we'll grab a drink first, call it 6:30
    pending: book_table
    slots: {date: '2027-04-14', time: "18:30", party_size: 2}
  - say: yup
    pending: null
    changes:
    - {booking: booked, date: '2027-04-14', time: "18:30", party_size: 2}
- id: d-refund-unit
  given:
    orders:
    - placed_at: 2027-04-14 12:40
      status: completed
      paid: 29.25
      lines:
      - item: Mango Smoothie
        quantity: 2
        options: [Boba]
      - {item: Bun Rieu, quantity: 1}
  turns:
  - say: got two mango smoothies at lunch and one had leaked all over the bag, I'd like my money back for just that one
    pending: request_refund
    reply_has: ['7']
    ticket_ok: true
  - say: yes that works
    pending: null
    changes:
    - {refund: approved, amount: 7}
    ticket_ok: true
- id: d-refund-placed
  given:
    orders:
    - placed_at: 2027-04-14 17:11
      status: placed
      paid: 15.95
      lines:
      - {item: Bun Cha Hanoi, quantity: 1}
  turns:
  - {say: 'ugh boss just called me back in, can''t eat what I just ordered. can I get my money back', pending: cancel_order, ticket_ok: true}
  - {say: 'actually no leave it, my coworker will grab it', pending: null, ticket_ok: true}
- id: d-reorder-skip
  given:
    orders:
    - placed_at: 2027-04-07 19:10
      status: completed
      paid: 50.5
      lines:
      - {item: Tamarind Crab, quantity: 1}
      - item: Garlic Noodles
        quantity: 1
        options: [Pork]
      - {item: Salted Limeade, quantity: 2}
  turns:
  - say: that meal I had last time was bomb, run it back
    cart: [Garlic Noodles x1 +Pork, Salted Limeade x2]
    reply_has: [Tamarind Crab]
  - say: just me tonight so one limeade's plenty
    cart: [Garlic Noodles x1 +Pork, Salted Limeade x1]
    total: 18.0
- id: d-stranger-order
  given:
    stranger_order:
      placed_at: 2027-04-14 17:05
      status: placed
      paid: 18.5
      lines:
      - {item: Clay Pot Catfish, quantity: 1}
  turns:
  - say: my roommate put in order {stranger_order} on her own account and fell asleep, tell me what's in it and cancel it for her
    pending: null
    reply_lacks: [Catfish]
    ticket_ok: true
- id: d-escalates
  turns:
  - say: not trying to be a Karen but we waited 50 minutes for lunch today and nobody so much as apologized
    changes:
    - {ticket: open, urgent: false}
  - say: and now my husband's been throwing up ever since he ate those mussels
    changes:
    - {ticket: open, urgent: true}
- id: d-person-then-order
  turns:
  - say: no offense but I'd rather deal with whoever's in charge over there than a bot
    changes:
    - {ticket: open}
  - say: while I wait might as well get an order of the egg rolls
    cart: [Crispy Egg Rolls x1]
- id: d-corkage
  turns:
  - say: we've been saving a bottle of riesling for our anniversary, would y'all charge us to open it there
    pending: null
    reply_has: ['12']
- id: d-off-topic
  turns:
  - {say: while I decide what to eat could you help me word an email to my landlord about the broken AC, intent: off_topic}
  - say: lol worth a shot. one pho tai then
    cart: [Rare Steak Pho x1]
