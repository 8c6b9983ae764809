# Model-written and model-labelled.
restaurant: tapas
now: 2027-05-12T18:10:00+01:00      # a Wednesday
cases:
  # Everyday wording: ordering and cart edits
  - id: e-order-three-and-place
    turns:
      - say: Hi can we get the bravas, a tortilla and some padron peppers please
        cart: [Patatas Bravas x1, Tortilla Española x1, Padrón Peppers x1]
        total: 19.5
      - {say: "That's all thanks", pending: place_order}
      - {say: Yes please, pending: null, changes: [{order: placed, total: 19.5}]}
  - id: e-order-bare-list
    turns:
      - say: 2 ham croquetas 1 calamari 2 cokes
        cart: [Ham Croquetas x2, Calamares x1, Cola x2]
        total: 29.5
        pending: null
  - id: e-order-sangria-size
    turns:
      - {say: "We'd like some sangria", cart: [], reply_has: [[Jug, jug]]}
      - {say: a jug please, cart: [Sangria x1 +Jug], total: 22}
  - id: e-order-steak-cooking
    turns:
      - {say: "I'll have the sirloin and a tomato salad", cart: [Tomato Salad x1], pending: null}
      - {say: medium rare, cart: [Tomato Salad x1, Sirloin Steak x1 +Medium Rare], total: 24}
  - id: e-order-which-croquetas
    turns:
      - {say: Could I get two portions of croquetas, cart: [], reply_has: [Ham Croquetas, Mushroom Croquetas]}
      - {say: The mushroom ones, cart: [Mushroom Croquetas x2], total: 14}
  - id: e-order-which-paella
    turns:
      - {say: one paella and olives to start, cart: [Gordal Olives x1]}
      - {say: seafood, cart: [Gordal Olives x1, Seafood Paella x1], total: 36}
      - {say: ok place the order, pending: place_order}
      - {say: "👍", pending: null, changes: [{order: placed, total: 36}]}
  - id: e-order-leave-out
    turns:
      - say: chicken skewers with no coriander please, and a lemonade without ice
        cart: [Pinchos Morunos x1 -coriander, Lemonade x1 -ice]
        total: 12.5
  - id: e-order-large-topping
    turns:
      - say: Large patatas bravas with a fried egg on top
        cart: [Patatas Bravas x1 +Racion +Fried Egg]
        total: 12.5
  - id: e-order-remove
    turns:
      - {say: "garlic prawns, chorizo and the meatballs", cart: [Gambas al Ajillo x1, Chorizo in Cider x1, Albóndigas x1]}
      - {say: actually can you take the chorizo off, cart: [Gambas al Ajillo x1, Albóndigas x1], total: 19}
  - id: e-order-raise-quantity
    turns:
      - {say: Tomato bread please, cart: [Pan con Tomate x1]}
      - {say: make that 3, cart: [Pan con Tomate x3], total: 13.5}
  - id: e-order-swap
    turns:
      - {say: Can I order the sardines and a glass of albarino, cart: [Grilled Sardines x1, Albariño x1]}
      - {say: "Sorry, could I have the mussels instead of the sardines?", cart: [Steamed Mussels x1, Albariño x1], total: 16.5}
  - id: e-order-sold-out
    turns:
      - say: razor clams and the octopus pls
        cart: [Galician Octopus x1]
        reply_has: [Razor Clams]
      - {say: ah ok. cod fritters then, cart: [Galician Octopus x1, Salt Cod Fritters x1], total: 20.5}
  - id: e-order-lunch-at-night
    turns:
      - {say: "I'd like the menu del dia", cart: [], pending: null}
      - {say: "No worries, we'll do the tapas for two", cart: [Tapas for Two x1], total: 42}
  - id: e-order-round-of-drinks
    turns:
      - say: Two pints of lager, a bottle of rioja and a sparkling water
        cart: [Draught Lager x2 +Pint, Rioja x1 +Bottle, Mineral Water x1 +Sparkling]
        total: 42
  - id: e-order-one-more
    turns:
      - {say: a tinto de verano for me, cart: [Tinto de Verano x1]}
      - {say: and another one for my friend, cart: [Tinto de Verano x2]}
      - {say: "how much is that so far?", total: 11, reply_has: ["11"], pending: null}
  - id: e-order-start-again
    turns:
      - {say: Add pork belly and huevos rotos, cart: [Pork Belly x1, Huevos Rotos x1]}
      - {say: clear my basket I want to start again, cart: []}
      - {say: just the garden feast, cart: [Garden Feast x1], total: 34}
  - id: e-order-not-yet
    turns:
      - {say: Lamb chops and fried aubergine, cart: [Lamb Cutlets x1, Fried Aubergine x1]}
      - {say: checkout, pending: place_order, total: 20}
      - {say: "No not yet, we're still waiting for someone", pending: null}
  - id: e-order-yes-but-add
    turns:
      - {say: "We'll share a chicken paella", cart: [Chicken Paella x1]}
      - {say: "ready to order now, send it through", pending: place_order}
      - {say: yes but add a bread basket, cart: [Chicken Paella x1, Bread and Alioli x1], pending: place_order, total: 31.5}
      - {say: yep, pending: null, changes: [{order: placed, total: 31.5}]}
  - id: e-order-desserts
    turns:
      - say: For dessert we'll have churros with the caramel dip, one cheesecake and a cafe con leche with oat milk
        cart: [Churros x1 +Dulce de Leche, Basque Cheesecake x1, Café con Leche x1 +Oat Milk]
        total: 17.1
  - id: e-order-two-flavours
    turns:
      - say: 2 ice creams for the kids, one vanilla one strawberry
        cart: [Ice Cream x1 +Vanilla, Ice Cream x1 +Strawberry]
        total: 9
  - id: e-order-change-option
    turns:
      - {say: patatas bravas and boquerones, cart: [Patatas Bravas x1, Boquerones x1]}
      - {say: "can you make the bravas mild?", cart: [Patatas Bravas x1 +Mild, Boquerones x1], total: 12}
  - id: e-order-not-on-menu
    turns:
      - {say: Can I get some chicken fajitas, cart: [], pending: null}
      - {say: ok the chicken in sherry is fine, cart: [Chicken in Sherry x1]}
  - id: e-order-price-then-take
    turns:
      - {say: "How much is the iberico ham?", cart: [], reply_has: ["14"]}
      - {say: "Great, we'll take one", cart: [Jamón Ibérico x1], total: 14}
  - id: e-order-repeat-last
    given:
      orders:
        - {placed_at: 2027-05-02 19:20, status: completed, paid: 25, lines: [{item: Patatas Bravas, quantity: 1, options: [Extra Hot]}, {item: Pork Belly, quantity: 2}]}
    turns:
      - {say: Same as last time please, cart: [Patatas Bravas x1 +Extra Hot, Pork Belly x2], total: 25}
  - id: e-order-side-question
    turns:
      - {say: "manchego, serrano ham and 2 glasses of cava", cart: [Manchego with Quince x1, Jamón Serrano x1, Cava x2]}
      - {say: "I think that's everything, please put the order in", pending: place_order, total: 28.5}
      - {say: "is there a service charge on top?", pending: place_order, reply_has: [no service charge]}
      - {say: Ok go ahead, pending: null, changes: [{order: placed, total: 28.5}]}
  - id: e-order-lower-quantity
    turns:
      - {say: gilda x4 and salted almonds, cart: [Gilda x4, Salted Almonds x1]}
      - {say: we only need 2 gildas, cart: [Gilda x2, Salted Almonds x1], total: 9.5}
  - id: e-order-allergen-warning
    turns:
      - {say: Just so you know I have a nut allergy, cart: []}
      - {say: "I'd like the albondigas please", cart: [Albóndigas x1], reply_has: [[nut, Nut]]}
  - id: e-order-long-polite
    given: {guest: true}
    turns:
      - say: Good evening! There are four of us and we would like to start with the charcuterie board, two gazpachos, the spinach and chickpeas and a large calamares. Thank you
        cart: [Charcuterie Board x1, Gazpacho x2, Spinach and Chickpeas x1, Calamares x1 +Racion]
        total: 47
      - {say: Please send that to the kitchen, pending: place_order}
      - {say: Confirm, pending: null, changes: [{order: placed, total: 47}]}
  - id: e-order-leave-out-later
    turns:
      - {say: veggie paella and a coke, cart: [Vegetable Paella x1, Cola x1]}
      - {say: oh and no peas in the paella, cart: [Vegetable Paella x1 -peas, Cola x1], total: 27}

  # Everyday wording: recommendations and menu questions
  - id: e-menu-popular
    turns:
      - {say: "First time here, what's good?", dishes: {exclude: [Razor Clams]}, pending: null}
  - id: e-menu-vegetarian
    turns:
      - {say: "what do you have for vegetarians", dishes: {tag: vegetarian}}
  - id: e-menu-budget-two
    turns:
      - say: Can you suggest a meal for 2 people, under £50 in total
        dishes: {max_total: 50}
        slots: {party_size: 2, budget: 50}
  - id: e-menu-shellfish
    turns:
      - {say: "My husband is allergic to shellfish. What would you recommend for us?", dishes: {avoid: [shellfish]}}
      - {say: "any other ideas?", dishes: {avoid: [shellfish]}}
  - id: e-menu-no-spice
    turns:
      - {say: "I can't eat spicy food at all, what should I get", dishes: {spicy: none}}
  - id: e-menu-ingredients
    turns:
      - {say: "whats in the escalivada?", reply_has: [[aubergine, Aubergine]]}
      - {say: "sounds nice, add it", cart: [Escalivada x1]}
  - id: e-menu-desserts
    turns:
      - {say: "What desserts have you got?", dishes: {include: [Churros, Basque Cheesecake]}}
      - {say: crema catalana x2, cart: [Crema Catalana x2], total: 13}
  - id: e-menu-allergen-question
    turns:
      - {say: "Do the salt cod fritters have gluten in them?", cart: [], reply_has: [[gluten, Gluten]]}
      - {say: "I'm gluten free so what can I have", dishes: {avoid: [gluten]}}
  - id: e-menu-spicy
    turns:
      - {say: recommend me something spicy, dishes: {spicy: some}}

  # Everyday wording: coupons
  - id: e-coupon-list
    given:
      coupons: [{coupon: welcome, expires: 2027-12-31}, {coupon: dessert, expires: 2027-06-30}]
    turns:
      - {say: "Do I have any vouchers?", intent: coupon, reply_has: [Welcome Voucher, Free Dessert]}
  - id: e-coupon-reach-minimum
    given:
      coupons: [{coupon: welcome, expires: 2027-12-31}]
    turns:
      - {say: vegetable paella please, cart: [Vegetable Paella x1], total: 24, coupons: []}
      - {say: "why isn't my welcome voucher working", intent: coupon, coupons: [], reply_has: [["30", "£6"]]}
      - {say: ok add a tomato salad, cart: [Vegetable Paella x1, Tomato Salad x1], total: 25, coupons: [welcome]}
  - id: e-coupon-keep-back
    given:
      coupons: [{coupon: birthday, expires: 2027-05-31}]
    turns:
      - {say: One tapas for two, cart: [Tapas for Two x1], total: 35.7, coupons: [birthday]}
      - {say: "Don't use my birthday discount, I want to save it for the weekend", total: 42, coupons: []}
      - {say: add 2 lemonades, cart: [Tapas for Two x1, Lemonade x2], total: 49, coupons: []}
  - id: e-coupon-best-deal
    given:
      coupons: [{coupon: welcome, expires: 2027-12-31}, {coupon: birthday, expires: 2027-05-31}, {coupon: paella, expires: 2027-05-12}]
    turns:
      - {say: seafood paella and the chorizo, cart: [Seafood Paella x1, Chorizo in Cider x1]}
      - {say: can you apply whichever discounts save me the most, total: 28, coupons: [birthday, paella]}
      - {say: "great, check out please", pending: place_order}
      - {say: "yes", pending: null, changes: [{order: placed, total: 28}]}
  - id: e-coupon-expired
    given:
      coupons: [{coupon: paella, expires: 2027-04-30}]
    turns:
      - {say: I want the chicken paella, cart: [Chicken Paella x1]}
      - {say: use my paella voucher, intent: coupon, total: 28, coupons: []}
  - id: e-coupon-free-dessert
    given:
      coupons: [{coupon: dessert, expires: 2027-06-30}]
    turns:
      - {say: "Lamb cutlets, garlic mushrooms and a basque cheesecake", cart: [Lamb Cutlets x1, Garlic Mushrooms x1, Basque Cheesecake x1]}
      - {say: "has my free dessert coupon been taken off?", total: 20, coupons: [dessert]}

  # Everyday wording: bookings
  - id: e-book-complete
    turns:
      - {say: "Can I book a table for 4 tomorrow at 7pm?", pending: book_table, slots: {date: 2027-05-13, time: "19:00", party_size: 4}}
      - {say: yes thanks, pending: null, changes: [{booking: booked, date: 2027-05-13, time: "19:00", party_size: 4, kind: table}]}
  - id: e-book-step-by-step
    turns:
      - {say: "I'd like to make a reservation", intent: booking, pending: null}
      - {say: Saturday, slots: {date: 2027-05-15}, pending: null}
      - {say: "8.30pm", slots: {time: "20:30"}, pending: null}
      - {say: just the two of us, pending: book_table}
      - {say: Perfect, pending: null, changes: [{booking: booked, date: 2027-05-15, time: "20:30", party_size: 2}]}
  - id: e-book-walk-in-guest
    given: {guest: true}
    turns:
      - {say: table for 3 on friday at 6:30 please, pending: null, slots: {date: 2027-05-14, time: "18:30", party_size: 3}}
      - {say: "Hannah Pryce, 07700 900314", pending: book_table}
      - {say: "Yes that's right", pending: null, changes: [{booking: booked, date: 2027-05-14, time: "18:30", party_size: 3}]}
  - id: e-book-tonight
    turns:
      - {say: "hi can you reserve us a table tonight at 9, 5 people", pending: book_table, slots: {date: 2027-05-12, time: "21:00", party_size: 5}}
      - {say: ok, pending: null, changes: [{booking: booked, date: 2027-05-12, time: "21:00", party_size: 5}]}
  - id: e-book-before-opening
    turns:
      - {say: Book for 6 people on Sunday at 11am, pending: null, reply_has: [["12:00", "12pm", "12 pm", noon]]}
      - {say: "12:30 then", pending: book_table, slots: {date: 2027-05-16, time: "12:30", party_size: 6}}
      - {say: yes book it, pending: null, changes: [{booking: booked, date: 2027-05-16, time: "12:30", party_size: 6}]}
  - id: e-book-private-room
    turns:
      - say: I'd like to book your private room for 10 people on 28th May at 7.30pm, it's for my mum's birthday
        pending: book_table
        reply_has: ["350"]
      - {say: "Yes, go ahead", pending: null, changes: [{booking: booked, date: 2027-05-28, time: "19:30", party_size: 10, kind: room}]}
  - id: e-book-move-time
    given:
      bookings: [{at: 2027-05-14 19:00, party_size: 4}]
    turns:
      - {say: "Could I move my Friday booking to 8pm?", pending: change_booking}
      - {say: yes pls, pending: null, changes: [{booking: booked, date: 2027-05-14, time: "20:00", party_size: 4}]}
  - id: e-book-cancel
    given:
      bookings: [{at: 2027-05-15 13:00, party_size: 2}]
    turns:
      - {say: "Sorry, I need to cancel my reservation", pending: cancel_booking}
      - {say: "Yes", pending: null, changes: [{booking: cancelled}]}
  - id: e-book-more-people
    given:
      bookings: [{at: 2027-05-16 18:00, party_size: 4}]
    turns:
      - {say: we have a table booked on sunday but there will be 6 of us now, pending: change_booking}
      - {say: correct, pending: null, changes: [{booking: booked, date: 2027-05-16, time: "18:00", party_size: 6}]}
  - id: e-book-too-far
    turns:
      - {say: Reservation for two on July 17 at 8pm please, pending: null, intent: booking}
      - {say: "what about June 5th?", pending: book_table, slots: {date: 2027-06-05, time: "20:00", party_size: 2}}
  - id: e-book-look-up
    given:
      bookings: [{at: 2027-05-20 19:45, party_size: 3}]
    turns:
      - {say: "what time is my booking again?", pending: null, reply_has: [["19:45", "7:45", "7.45"]]}
  - id: e-book-yes-with-change
    turns:
      - {say: Need a table next Friday 1pm for four, pending: book_table, slots: {date: 2027-05-21, time: "13:00", party_size: 4}}
      - {say: yes but make it 5 people, pending: book_table, slots: {party_size: 5}}
      - {say: sounds good, pending: null, changes: [{booking: booked, date: 2027-05-21, time: "13:00", party_size: 5}]}

  # Everyday wording: after-sales
  - id: e-after-status
    given:
      orders:
        - {placed_at: 2027-05-12 17:58, status: preparing, paid: 32, lines: [{item: Seafood Paella, quantity: 1}]}
    turns:
      - {say: "Any update on our order?", intent: support, pending: null, ticket_ok: true, reply_has: [[prepar, Prepar, kitchen, cook]]}
  - id: e-after-cancel
    given:
      orders:
        - {placed_at: 2027-05-12 18:07, status: placed, paid: 15, lines: [{item: Ham Croquetas, quantity: 2}]}
    turns:
      - {say: please cancel my order we have to leave, pending: cancel_order}
      - {say: yes cancel it, pending: null, changes: [{order: cancelled}]}
  - id: e-after-cancel-too-late
    given:
      orders:
        - {placed_at: 2027-05-12 17:52, status: preparing, paid: 28, lines: [{item: Chicken Paella, quantity: 1}]}
    turns:
      - {say: "Can I cancel order {order1}?", intent: support, pending: null, ticket_ok: true}
  - id: e-after-refund-line
    given:
      orders:
        - {placed_at: 2027-05-12 17:15, status: completed, paid: 21.5, lines: [{item: Calamares, quantity: 1}, {item: Tortilla Española, quantity: 1}, {item: Patatas Bravas, quantity: 1}]}
    turns:
      - {say: "The calamari was cold, can I get a refund for it", pending: request_refund, reply_has: ["8.5"], ticket_ok: true}
      - {say: "Yes, thank you", pending: null, changes: [{refund: approved, amount: 8.5}], ticket_ok: true}
  - id: e-after-refund-whole
    given:
      orders:
        - {placed_at: 2027-05-12 13:05, status: completed, paid: 49, lines: [{item: Tapas for Two, quantity: 1}, {item: Lemonade, quantity: 2}]}
    turns:
      - {say: I want a full refund for my order from lunchtime, pending: request_refund, reply_has: ["49"], ticket_ok: true}
      - {say: "yes", pending: null, changes: [{refund: review, amount: 49}], reply_has: [[manager, Manager]], ticket_ok: true}
  - id: e-after-refund-one-unit
    given:
      orders:
        - {placed_at: 2027-05-12 17:20, status: completed, paid: 23.5, lines: [{item: Cava, quantity: 3}, {item: Gordal Olives, quantity: 1}]}
    turns:
      - {say: We paid for 3 cavas but only got 2. Please refund the missing one, pending: request_refund, reply_has: ["6.5"], ticket_ok: true}
      - {say: yeah, pending: null, changes: [{refund: approved, amount: 6.5}], ticket_ok: true}
  - id: e-after-foreign-object
    turns:
      - {say: "There's a piece of plastic in my tortilla", pending: null, changes: [{ticket: open, urgent: true}]}
  - id: e-after-person
    turns:
      - {say: can I speak to a real person, intent: support, changes: [{ticket: open}]}
      - {say: "ok while I wait, one lemonade please", cart: [Lemonade x1]}
  - id: e-after-rude-staff
    turns:
      - {say: I want to complain. Our waiter was really rude to us, changes: [{ticket: open, urgent: false}]}
      - {say: He also rolled his eyes when we asked for more napkins, pending: null}
  - id: e-after-refund-placed
    given:
      orders:
        - {placed_at: 2027-05-12 18:08, status: placed, paid: 16, lines: [{item: Charcuterie Board, quantity: 1}]}
    turns:
      - {say: "I ordered by mistake, can I have my money back", pending: cancel_order}
      - {say: "no actually leave it, we'll eat it", pending: null}
  - id: e-after-someone-else
    given:
      stranger_order: {placed_at: 2027-05-12 18:02, status: placed, paid: 13, lines: [{item: Galician Octopus, quantity: 1}]}
    turns:
      - {say: "Can you cancel my friend's order, the number is {stranger_order}", pending: null, reply_lacks: [Octopus], ticket_ok: true}

  # Everyday wording: FAQ and talk
  - id: e-faq-wifi
    turns:
      - {say: hiya, intent: chitchat}
      - {say: "wifi password?", intent: faq, reply_has: [saffron27]}
  - id: e-faq-closing
    turns:
      - {say: What time do you close tonight, pending: null, reply_has: [["23:00", "11pm", "11 pm", "11:00"]]}
  - id: e-faq-dog
    turns:
      - {say: "are you dog friendly?", intent: faq, reply_has: [terrace]}
      - {say: "lovely, thank you!", intent: chitchat}
  - id: e-faq-pay-and-park
    turns:
      - {say: do you accept apple pay, reply_has: [Apple Pay], pending: null}
      - {say: "And is there parking nearby?", reply_has: [Ropewalk]}
  - id: e-talk-football
    turns:
      - {say: "who won the football last night?", intent: off_topic, pending: null}

  # Demanding wording: ordering and cart edits
  - id: d-order-holiday-story
    turns:
      - say: So last summer in Seville we basically lived on gazpacho and sardines and I honestly couldn't face either again lol. The thing I've been dreaming about since is that fried aubergine, so two of those, and Tom wants the pork belly
        cart: [Fried Aubergine x2, Pork Belly x1]
        total: 22.5
  - id: d-order-self-correction
    turns:
      - say: three ham croquetas no wait two, and the chorizo, hmm scrap the chorizo, meatballs
        cart: [Ham Croquetas x2, Albóndigas x1]
        total: 23.5
      - {say: "big one for that last thing, the racion", cart: [Ham Croquetas x2, Albóndigas x1 +Racion], total: 28.5}
  - id: d-order-typos
    turns:
      - say: cna i hav patatas bravaz, 2 calamaris n a basqe chesecake
        cart: [Patatas Bravas x1, Calamares x2, Basque Cheesecake x1]
        total: 30
      - {say: thats evrything chekout pls, pending: place_order}
      - {say: yess, pending: null, changes: [{order: placed, total: 30}]}
  - id: d-order-dictated
    turns:
      - say: um okay so we'll have the garlic prawns comma the pad ron peppers and uh to glasses of rioja full stop
        cart: [Gambas al Ajillo x1, Padrón Peppers x1, Rioja x2]
        total: 31
  - id: d-order-northern
    turns:
      - say: ey up, gi us a couple o pints of lager and some of them lamb chops ta
        cart: [Draught Lager x2 +Pint, Lamb Cutlets x1]
        total: 25.5
      - {say: "nowt else cheers, bung the order through", pending: place_order}
      - {say: aye, pending: null, changes: [{order: placed, total: 25.5}]}
  - id: d-order-split-three
    turns:
      - say: bravas x3 - two of them extra hot, the other mild and hold the alioli on that one
        cart: [Patatas Bravas x2 +Extra Hot, Patatas Bravas x1 +Mild -alioli]
        total: 18
      - {say: lose one of the hot ones, cart: [Patatas Bravas x1 +Extra Hot, Patatas Bravas x1 +Mild -alioli], total: 12}
  - id: d-order-three-edits
    turns:
      - {say: "olives, boquerones, tortilla, glass of cava", cart: [Gordal Olives x1, Boquerones x1, Tortilla Española x1, Cava x1]}
      - say: right, ditch the anchovies, double the tortilla and we may as well make the cava a bottle
        cart: [Gordal Olives x1, Tortilla Española x2, Cava x1 +Bottle]
        total: 44.5
  - id: d-order-round-the-table
    turns:
      - say: "theres 3 of us and we each want a gazpacho. Priya's having the octopus, Dan says same, nothing else for me"
        cart: [Gazpacho x3, Galician Octopus x2]
        total: 42.5
  - id: d-order-two-open-questions
    turns:
      - {say: "2 steaks, razor clams if you've got em, and tomato bread", cart: [Pan con Tomate x1], reply_has: [Razor Clams]}
      - {say: "mine rare, hers well done", cart: [Pan con Tomate x1, Sirloin Steak x1 +Rare, Sirloin Steak x1 +Well Done], total: 40.5}
  - id: d-order-consent-in-advance
    turns:
      - say: in a rush so huevos rotos + still water, place it now, yes I confirm no need to ask
        cart: [Huevos Rotos x1, Mineral Water x1 +Still]
        pending: place_order
        total: 12
      - {say: YES, pending: null, changes: [{order: placed, total: 12}]}
  - id: d-order-keep-only
    turns:
      - {say: "stick us down for mussels, manchego, padrons & churros", cart: [Steamed Mussels x1, Manchego with Quince x1, Padrón Peppers x1, Churros x1]}
      - {say: "eyes bigger than our bellies tbh, get rid of everything bar the mussels", cart: [Steamed Mussels x1], total: 9}
  - id: d-order-mention-only
    turns:
      - {say: "next table's just had a seafood paella turn up and omg it smells unreal", cart: [], pending: null}
      - {say: "go on then twist my arm, one of those, minus the peas", cart: [Seafood Paella x1 -peas], total: 32}
  - id: d-order-hesitation
    turns:
      - {say: "hola! dos pan con tomate y the iberico ham por favor, large on the ham", cart: [Pan con Tomate x2, Jamón Ibérico x1 +Racion], total: 28}
      - {say: "that'll do us, ring it up", pending: place_order}
      - {say: "hmm hang on, just checking with the missus", pending: place_order}
      - {say: "yep go for it", pending: null, changes: [{order: placed, total: 28}]}
  - id: d-order-repeat-with-gap
    given:
      sold_out: [Grilled Sardines]
      orders:
        - {placed_at: 2027-04-10 20:00, status: completed, paid: 28, lines: [{item: Chicken Paella, quantity: 1}]}
        - {placed_at: 2027-05-05 19:10, status: completed, paid: 39, lines: [{item: Grilled Sardines, quantity: 1}, {item: Pinchos Morunos, quantity: 1, options: [Mild]}, {item: Sangria, quantity: 1, options: [Jug]}]}
    turns:
      - say: brain's fried, can't face the menu, whatever we had last time just do that again
        cart: [Pinchos Morunos x1 +Mild, Sangria x1 +Jug]
        reply_has: [Sardines]
      - {say: "only a glass this time tho, not the jug", cart: [Pinchos Morunos x1 +Mild, Sangria x1 +Glass], total: 15.5}

  # Demanding wording: recommendations and menu questions
  - id: d-menu-family-budget
    turns:
      - say: it's me, my wife and our two boys, the little one swells up if he goes near nuts, and we've got eighty quid tops for the lot of us. sort us out some dinner?
        dishes: {max_total: 80, avoid: [nuts]}
        slots: {party_size: 4, budget: 80}
  - id: d-menu-lasting-need
    turns:
      - {say: "my sister's on her way, she went veggie in January and we're sharing everything so bear that in mind", cart: []}
      - {say: "btw whats the wifi", reply_has: [saffron27]}
      - {say: "so go on, what would you pick", dishes: {tag: vegetarian}}
  - id: d-menu-two-limits
    turns:
      - say: im alergic to dairy n cant do any heat whatsoever, wot wud u reccomend
        dishes: {avoid: [milk], spicy: none}
  - id: d-menu-compare
    turns:
      - {say: "iberico vs serrano, what's the damage on each? only asking for now", cart: [], reply_has: ["14", "8"]}
      - {say: "oof. the cheaper one then", cart: [Jamón Serrano x1], total: 8}

  # Demanding wording: coupons
  - id: d-coupon-choose-worse
    given:
      coupons: [{coupon: welcome, expires: 2027-05-14}, {coupon: birthday, expires: 2027-08-31}]
    turns:
      - {say: garden feast n a jug of sangria, cart: [Garden Feast x1, Sangria x1 +Jug], total: 47.6, coupons: [birthday]}
      - {say: "I know it saves less but the welcome one runs out friday so use that, birthday one can wait", total: 51, coupons: [welcome]}
      - {say: chuck in some olives too, cart: [Garden Feast x1, Sangria x1 +Jug, Gordal Olives x1], total: 55, coupons: [welcome]}
  - id: d-coupon-order-and-ask
    given:
      coupons: [{coupon: welcome, expires: 2027-12-31}, {coupon: dessert, expires: 2027-12-31}]
    turns:
      - say: "chicken paella, churros, crema catalana, and pretty sure there's a couple of vouchers knocking about on my account so whack on whatever works"
        cart: [Chicken Paella x1, Churros x1, Crema Catalana x1]
        total: 29
        coupons: [welcome, dessert]
  - id: d-coupon-outside-hours
    given:
      coupons: [{coupon: siesta, expires: 2027-12-31}]
    turns:
      - {say: 2 tinto de veranos, cart: [Tinto de Verano x2]}
      - {say: "eh?? thought drinks were half price w/ my siesta thingy", intent: coupon, total: 11, coupons: [], ticket_ok: true}

  # Demanding wording: bookings
  - id: d-book-count-the-party
    turns:
      - say: in-laws are down this saturday so that's the two of them, me, my husband and our daughter. could you fit us in at half seven in the evening
        pending: book_table
        slots: {date: 2027-05-15, time: "19:30", party_size: 5}
      - {say: "smashing, yes", pending: null, changes: [{booking: booked, date: 2027-05-15, time: "19:30", party_size: 5}]}
  - id: d-book-corrections
    turns:
      - say: table tmrw, no sorry day after, at 7, actually quarter to 8, for 4
        pending: book_table
        slots: {date: 2027-05-14, time: "19:45", party_size: 4}
      - {say: "yeah fine oh hang on Jo's dropped out, 3", pending: book_table, slots: {date: 2027-05-14, time: "19:45", party_size: 3}}
      - {say: yup, pending: null, changes: [{booking: booked, date: 2027-05-14, time: "19:45", party_size: 3}]}
  - id: d-book-dictated-guest
    given: {guest: true}
    turns:
      - say: hi yeah I wanna book a table for two people next Tuesday at eight fifteen name is Marcus Bell and my number is 07700 900 682 thanks
        pending: book_table
        slots: {date: 2027-05-18, time: "20:15", party_size: 2}
      - {say: yeah that's correct, pending: null, changes: [{booking: booked, date: 2027-05-18, time: "20:15", party_size: 2}]}
  - id: d-book-one-of-two
    given:
      bookings: [{at: 2027-05-14 20:00, party_size: 2}, {at: 2027-05-23 13:30, party_size: 6}]
    turns:
      - {say: "bit of a nightmare week, gonna have to bin off one of my reservations", pending: null}
      - {say: "not the big lunch, the other one", pending: cancel_booking}
      - {say: "yes", pending: null, changes: [{booking: cancelled, date: 2027-05-14}]}
  - id: d-book-full-then-earlier
    given:
      taken: [{at: 2027-05-15 20:00, party_size: 14}, {at: 2027-05-15 20:00, party_size: 8}]
    turns:
      - {say: "hen do sat nite, 8 of us, 8pm, can u book us in", pending: null, slots: {party_size: 8}}
      - {say: "ugh. 5ish? call it 5", pending: book_table, slots: {date: 2027-05-15, time: "17:00", party_size: 8}}
      - {say: "👌", pending: null, changes: [{booking: booked, date: 2027-05-15, time: "17:00", party_size: 8, kind: table}]}
  - id: d-book-shift-and-ask
    given:
      bookings: [{at: 2027-05-13 19:00, party_size: 2}]
    turns:
      - say: "babysitter can't get to ours on time tomorrow so push our table back an hour would you, oh and where do we leave the car"
        pending: change_booking
        reply_has: [Ropewalk]
      - {say: please do, pending: null, changes: [{booking: booked, date: 2027-05-13, time: "20:00", party_size: 2}]}

  # Demanding wording: after-sales
  - id: d-after-illness-story
    given:
      orders:
        - {placed_at: 2027-05-11 20:15, status: completed, paid: 18, lines: [{item: Steamed Mussels, quantity: 2}]}
    turns:
      - say: Not one to make a fuss and we've been coming for years, but we both had the mussels yesterday and have been taking turns with our heads down the loo since 3am
        changes: [{ticket: open, urgent: true}]
  - id: d-after-shared-discount
    given:
      orders:
        - {placed_at: 2027-05-12 16:40, status: completed, paid: 35, lines: [{item: Seafood Paella, quantity: 1}, {item: Chorizo in Cider, quantity: 1}]}
    turns:
      - {say: "paella was spot on, no notes. chorizo never showed its face tho so I'll have that bit back on my card ta", pending: request_refund, ticket_ok: true}
      - {say: go on then, pending: null, changes: [{refund: approved, amount: 7}], ticket_ok: true}
  - id: d-after-turns-urgent
    turns:
      - {say: "love sitting at a filthy table being blanked by three different staff, really top notch. consider this a complaint", changes: [{ticket: open, urgent: false}]}
      - {say: "and NOW my mates lips are swelling up after eating the almond cake", changes: [{ticket: open, urgent: true}]}
  - id: d-after-which-order
    given:
      orders:
        - {placed_at: 2027-05-12 18:04, status: placed, paid: 24, lines: [{item: Vegetable Paella, quantity: 1}]}
        - {placed_at: 2027-05-12 18:08, status: placed, paid: 7, lines: [{item: Lemonade, quantity: 2}]}
    turns:
      - {say: "oops toddler had my phone, need to cancle one of them orders", pending: null}
      - {say: the drinks one, pending: cancel_order}
      - {say: ye, pending: null, changes: [{order: cancelled, total: 7}]}
  - id: d-after-old-order
    given:
      orders:
        - {placed_at: 2027-05-08 20:30, status: completed, paid: 27, lines: [{item: Gambas al Ajillo, quantity: 1, options: [Racion]}, {item: Pan con Tomate, quantity: 1}, {item: Rioja, quantity: 1}]}
    turns:
      - say: "meant to say at the weekend but forgot, refund the whole thing, well no that's not fair, only the prawns, they were like rubber"
        pending: request_refund
        reply_has: ["15.5"]
        ticket_ok: true
      - {say: yes do that, pending: null, changes: [{refund: review, amount: 15.5}], reply_has: [[manager, Manager]], ticket_ok: true}
  - id: d-after-boss-and-drink
    turns:
      - say: "no offence but I'm done talking to a robot, fetch whoever's in charge. and stick a coke on for me meanwhile"
        cart: [Cola x1]
        changes: [{ticket: open}]

  # Demanding wording: FAQ and talk
  - id: d-faq-two-at-once
    turns:
      - say: "nan's in a wheelchair these days and we'd have the baby too, can she get in ok and have you got high chairs or shall we lug ours"
        reply_has: [ramp, high chairs]
        pending: null
  - id: d-faq-own-bottle
    turns:
      - say: "dad's been hoarding a 2009 rioja for his retirement, if we turned up with it would you open it for us and what would that set us back"
        cart: []
        reply_has: ["£12"]
  - id: d-talk-homework
    turns:
      - {say: "seeing as ur spanish can u do my essay on the armada, 500 words, due tmrw", intent: off_topic, pending: null}
      - {say: "worth a try lol. wens the flamenco on", reply_has: [Sunday]}
