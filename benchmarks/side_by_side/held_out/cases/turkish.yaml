# Model-written and model-labelled.
restaurant: turkish
now: 2027-05-12T18:10:00+01:00  # a Wednesday
cases:
  # Everyday: ordering
  - id: e-order-shish-and-coke
    turns:
      - {say: "hi can i get a chicken shish and a coke please", cart: [Chicken Shish x1, Coke x1], total: 18.90, pending: null}
      - {say: "thats all thanks", pending: place_order}
      - {say: "yes", changes: [{order: placed, total: 18.90}]}
  - id: e-order-short-list
    turns:
      - {say: "2 lahmacun, 1 hummus, 2 ayran", cart: [Lahmacun x2, Hummus x1, Ayran x2], total: 22.90, pending: null}
  - id: e-order-adana-with-bulgur
    turns:
      - {say: "Adana with bulgur please", cart: [Adana Kebab x1 +Bulgur], total: 16.50}
      - {say: "And an Efes", cart: [Adana Kebab x1 +Bulgur, Efes x1], total: 21.45}
  - id: e-order-doner-size-is-asked
    turns:
      - {say: "can I have a lamb doner", cart: [], reply_has: [[Regular, regular], [Large, large]]}
      - {say: "large pls", cart: [Lamb Doner x1 +Large], total: 12.50}
  - id: e-order-doner-two-sauces
    turns:
      - {say: "Regular chicken doner with garlic sauce and chilli sauce", cart: [Chicken Doner x1 +Regular +Garlic Sauce +Chilli Sauce], total: 8.95}
      - {say: "checkout", pending: place_order}
      - {say: "👍", changes: [{order: placed, total: 8.95}]}
  - id: e-order-wrap-no-onion
    turns:
      - {say: "kofte wrap no onions please", cart: [Kofte Wrap x1 -onion], total: 9.25}
  - id: e-order-which-shish
    turns:
      - {say: "2 shish please", cart: [], reply_has: [Chicken Shish, Lamb Shish]}
      - {say: "lamb", cart: [Lamb Shish x2], total: 37.00}
  - id: e-order-sold-out-fish
    turns:
      - {say: "I'd like the sea bass and a shepherd's salad", cart: ["Shepherd's Salad x1"], reply_has: [[Sea Bass, sea bass]]}
      - {say: "ok I'll have the salmon then", cart: ["Shepherd's Salad x1", Salmon Skewer x1], total: 23.70}
  - id: e-order-lunch-in-the-evening
    turns:
      - {say: "one express lunch please", cart: [], pending: null}
  - id: e-order-lunch-at-lunchtime
    now: 2027-05-13T12:40:00+01:00
    turns:
      - {say: "Can we get 2 of the lunch deal", cart: [Express Lunch x2], total: 23.90}
      - {say: "place the order please", pending: place_order}
      - {say: "yep", changes: [{order: placed, total: 23.90}]}
  - id: e-order-remove-a-dish
    turns:
      - {say: "mixed grill, calamari and a turkish bread", cart: [Mixed Grill x1, Calamari x1, Turkish Bread x1], total: 35.40}
      - {say: "actually take the calamari off", cart: [Mixed Grill x1, Turkish Bread x1], total: 27.45}
  - id: e-order-raise-quantity
    turns:
      - {say: "Could I get a lahmacun", cart: [Lahmacun x1]}
      - {say: "make that 3", cart: [Lahmacun x3], total: 17.85}
  - id: e-order-swap-main
    turns:
      - {say: "an iskender and an ayran", cart: [Iskender x1, Ayran x1]}
      - {say: "can you change the iskender to ali nazik", cart: [Ali Nazik x1, Ayran x1], total: 21.00}
  - id: e-order-chops-well-done
    turns:
      - {say: "Lamb chops well done, with chips instead of rice", cart: [Lamb Chops x1 +Well Done +Chips], total: 22.45}
  - id: e-order-pide-toppings
    turns:
      - {say: "2 sucuk pide both with egg and extra cheese", cart: [Sucuk Pide x2 +Egg +Extra Cheese], total: 30.90}
  - id: e-order-coffee-sugar-is-asked
    turns:
      - {say: "a baklava and two turkish coffees please", cart: [Baklava x1]}
      - {say: "medium sweet", cart: [Baklava x1, Turkish Coffee x2 +Medium Sweet], total: 11.90}
  - id: e-order-feast-and-wine
    turns:
      - {say: "We'll have the Sultan's Feast and a bottle of house red", cart: ["Sultan's Feast x1", House Red x1 +Bottle], total: 71.95}
      - {say: "That's everything", pending: place_order}
      - {say: "Yes please", changes: [{order: placed, total: 71.95}]}
  - id: e-order-other-names
    turns:
      - {say: "houmous, tzatziki and the dolma to start", cart: [Hummus x1, Cacik x1, Stuffed Vine Leaves x1], total: 16.20}
  - id: e-order-not-on-the-menu
    turns:
      - {say: "a chicken tikka masala and a coke please", cart: [Coke x1], total: 2.95}
  - id: e-order-no-keeps-the-cart
    turns:
      - {say: "chicken wings and an efes", cart: [Chicken Wings x1, Efes x1]}
      - {say: "ready to order now, thats all", pending: place_order}
      - {say: "no not yet", pending: null, total: 18.90}
  - id: e-order-yes-with-an-addition
    turns:
      - {say: "1 veg moussaka please", cart: [Vegetable Moussaka x1]}
      - {say: "that's it, checkout please", pending: place_order}
      - {say: "yes but add a turkish tea", cart: [Vegetable Moussaka x1, Turkish Tea x1], pending: place_order, total: 16.30}
      - {say: "yes", changes: [{order: placed, total: 16.30}]}
  - id: e-order-question-before-yes
    turns:
      - {say: "Two lamb shish please", cart: [Lamb Shish x2]}
      - {say: "I'd like to check out", pending: place_order}
      - {say: "is the meat halal btw?", pending: place_order, reply_has: [Longsight]}
      - {say: "great, go ahead", changes: [{order: placed, total: 37.00}]}
  - id: e-order-same-as-last-time
    given:
      orders:
        - {placed_at: 2027-04-20 19:00, status: completed, paid: 17.50, lines: [{item: Iskender}]}
        - {placed_at: 2027-05-05 19:30, status: completed, paid: 22.00, lines: [{item: Adana Kebab, options: [Bulgur]}, {item: Ayran, quantity: 2}]}
    turns:
      - {say: "same as last time please", cart: [Adana Kebab x1 +Bulgur, Ayran x2], total: 22.00}
  - id: e-order-start-again
    turns:
      - {say: "falafel, halloumi and 2 cokes", cart: [Falafel x1, Grilled Halloumi x1, Coke x2], total: 19.10}
      - {say: "clear my basket please", cart: []}
      - {say: "just the garden table", cart: [Garden Table x1], total: 36.00}
  - id: e-order-running-total
    turns:
      - {say: "sigara borek x2 and a lentil soup", cart: [Sigara Borek x2, Lentil Soup x1]}
      - {say: "how much is that so far?", pending: null, reply_has: ["18.25"]}
  - id: e-order-allergy-warning
    turns:
      - {say: "just so you know I have a sesame allergy", cart: []}
      - {say: "can i get the falafel and a lamb shish", cart: [Falafel x1, Lamb Shish x1], reply_has: [[sesame, Sesame]]}
  - id: e-order-one-of-each-side
    turns:
      - {say: "2 chicken shish, one with rice and one with bulgur", cart: [Chicken Shish x1 +Rice, Chicken Shish x1 +Bulgur], total: 31.90}
  - id: e-order-takeaway-without-account
    given: {guest: true}
    turns:
      - {say: "Hiya, 2 kofte wraps to take away please", cart: [Kofte Wrap x2], total: 18.50}
      - {say: "nothing else, place my order", pending: place_order}
      - {say: "ok", changes: [{order: placed, total: 18.50}]}
  - id: e-order-add-sauce-later
    turns:
      - {say: "large lamb doner and a sparkling water", cart: [Lamb Doner x1 +Large, Mineral Water x1 +Sparkling], total: 14.75}
      - {say: "oh and can I have chilli sauce on the doner", cart: [Lamb Doner x1 +Large +Chilli Sauce, Mineral Water x1 +Sparkling], total: 14.75}

  # Everyday: the menu
  - id: e-menu-price-then-order
    turns:
      - {say: "how much is the mixed grill?", cart: [], reply_has: ["24.95"]}
      - {say: "ok I'll have one", cart: [Mixed Grill x1]}
  - id: e-menu-whats-in-it
    turns:
      - {say: "What's in the ali nazik?", cart: [], reply_has: [[aubergine, Aubergine], [lamb, Lamb]]}
  - id: e-menu-vegetarian
    turns:
      - {say: "what veggie options have you got", cart: [], dishes: {tag: vegetarian}}
  - id: e-menu-popular
    turns:
      - {say: "First time here, what do you recommend?", cart: [], dishes: {exclude: [Grilled Sea Bass, Aegean Platter, Express Lunch]}}
  - id: e-menu-budget-for-two
    turns:
      - {say: "can you suggest a meal for 2 people, £45 max", cart: [], slots: {party_size: 2}, dishes: {max_total: 45}}
  - id: e-menu-nut-allergy
    turns:
      - {say: "I'm allergic to nuts, which desserts can I have?", cart: [], dishes: {include: [Sutlac], avoid: [nuts]}}
  - id: e-menu-nothing-spicy
    turns:
      - {say: "I don't eat spicy food, what would you suggest", cart: [], dishes: {spicy: none}}
  - id: e-menu-allergens-of-a-dish
    turns:
      - {say: "any allergens in the muhammara?", cart: [], reply_has: [[nuts, Nuts], [gluten, Gluten]]}
  - id: e-menu-inside-the-set
    turns:
      - {say: "what do you get with the sultans feast", cart: [], reply_has: [Hummus, Sigara Borek, Mixed Grill, Chicken Shish, Baklava]}

  # Everyday: coupons
  - id: e-coupon-which-do-i-have
    given:
      coupons: [{coupon: welcome, expires: 2027-08-31}, {coupon: grillclub, expires: 2027-08-31}]
    turns:
      - {say: "have I got any vouchers?", intent: coupon, reply_has: [Welcome Fiver, Grill Club]}
  - id: e-coupon-applied-unasked
    given:
      coupons: [{coupon: welcome}]
    turns:
      - {say: "a lamb shish and an adana please", cart: [Lamb Shish x1, Adana Kebab x1], coupons: [welcome], total: 30.00}
      - {say: "that's all", pending: place_order, reply_has: [Welcome Fiver]}
      - {say: "confirm", changes: [{order: placed, total: 30.00}]}
  - id: e-coupon-below-minimum
    given:
      coupons: [{coupon: welcome}]
    turns:
      - {say: "one mixed grill", cart: [Mixed Grill x1], coupons: [], total: 24.95}
      - {say: "can I use my welcome fiver on this?", coupons: [], total: 24.95, reply_has: [["30", "5.05"]]}
      - {say: "ok add a hummus", cart: [Mixed Grill x1, Hummus x1], coupons: [welcome], total: 25.45}
  - id: e-coupon-best-of-two
    given:
      coupons: [{coupon: welcome}, {coupon: grillclub}]
    turns:
      - {say: "2 mixed grills please", cart: [Mixed Grill x2], coupons: [grillclub], total: 42.41}
      - {say: "which voucher saves me the most?", coupons: [grillclub], total: 42.41, reply_has: [Grill Club]}
  - id: e-coupon-save-for-later
    given:
      coupons: [{coupon: grillclub}]
    turns:
      - {say: "lamb chops please", cart: [Lamb Chops x1], coupons: [grillclub], total: 18.66}
      - {say: "don't use my voucher, I want to save it for next time", coupons: [], total: 21.95}
      - {say: "add chicken wings too", cart: [Lamb Chops x1, Chicken Wings x1], coupons: [], total: 35.90}
  - id: e-coupon-free-dessert
    given:
      coupons: [{coupon: birthday, expires: 2027-05-12}]
    turns:
      - {say: "iskender, a kunefe and a baklava", cart: [Iskender x1, Kunefe x1, Baklava x1], coupons: [birthday], total: 23.00}
      - {say: "has my birthday treat been applied?", coupons: [birthday], total: 23.00, reply_has: [Birthday Treat]}

  # Everyday: bookings
  - id: e-book-all-at-once
    turns:
      - {say: "Can I book a table for 4 tomorrow at 7pm", pending: book_table, slots: {party_size: 4, date: 2027-05-13, time: "19:00"}}
      - {say: "yes please", changes: [{booking: booked, date: 2027-05-13, time: "19:00", party_size: 4, kind: table}]}
  - id: e-book-step-by-step
    turns:
      - {say: "hi id like to book a table", pending: null, intent: booking}
      - {say: "saturday", pending: null, slots: {date: 2027-05-15}}
      - {say: "7.30pm", pending: null, slots: {date: 2027-05-15, time: "19:30"}}
      - {say: "3 of us", pending: book_table}
      - {say: "yes", changes: [{booking: booked, date: 2027-05-15, time: "19:30", party_size: 3}]}
  - id: e-book-name-and-phone
    given: {guest: true}
    turns:
      - {say: "table for 2 on friday at 8 please", pending: null, slots: {party_size: 2, date: 2027-05-14, time: "20:00"}}
      - {say: "Hannah Whitworth 07700 900418", pending: book_table}
      - {say: "yes thats right", changes: [{booking: booked, date: 2027-05-14, time: "20:00", party_size: 2}]}
  - id: e-book-tonight
    turns:
      - {say: "could you fit 2 in tonight at 8:30? would like to reserve", pending: book_table, slots: {party_size: 2, date: 2027-05-12, time: "20:30"}}
      - {say: "perfect", changes: [{booking: booked, date: 2027-05-12, time: "20:30", party_size: 2}]}
  - id: e-book-before-opening
    turns:
      - {say: "Book a table for 5 on Sunday at 11am", pending: null, slots: {party_size: 5, date: 2027-05-16}, reply_has: [["12:00", "12pm", "12 pm", "12 PM", noon, midday]]}
      - {say: "1pm then", pending: book_table}
      - {say: "yes", changes: [{booking: booked, date: 2027-05-16, time: "13:00", party_size: 5}]}
  - id: e-book-too-soon
    turns:
      - {say: "table for two at 6.30 tonight please", pending: null, slots: {party_size: 2}}
      - {say: "ok what about 7.30", pending: book_table, slots: {party_size: 2, date: 2027-05-12, time: "19:30"}}
  - id: e-book-private-room
    turns:
      - {say: "I'd like to book a private room for 10 people on 22nd May at 7pm", pending: book_table, reply_has: ["220"]}
      - {say: "Yes that's fine", changes: [{booking: booked, date: 2027-05-22, time: "19:00", party_size: 10, kind: room}]}
  - id: e-book-yes-but-more-people
    turns:
      - {say: "reserve a table next friday 6pm for 4", pending: book_table, slots: {party_size: 4, date: 2027-05-21, time: "18:00"}}
      - {say: "yes but make it 6 people", pending: book_table, slots: {party_size: 6, date: 2027-05-21, time: "18:00"}}
      - {say: "yes", changes: [{booking: booked, date: 2027-05-21, time: "18:00", party_size: 6}]}
  - id: e-book-move-the-time
    given:
      bookings: [{at: 2027-05-15 19:00, party_size: 4}]
    turns:
      - {say: "can I move my booking on saturday to 8pm", pending: change_booking}
      - {say: "yes thanks", changes: [{booking: booked, date: 2027-05-15, time: "20:00", party_size: 4}]}
  - id: e-book-cancel
    given:
      bookings: [{at: 2027-05-14 19:30, party_size: 2}]
    turns:
      - {say: "Sorry I need to cancel my table for Friday", pending: cancel_booking}
      - {say: "Yes", changes: [{booking: cancelled}]}
  - id: e-book-what-time-was-it
    given:
      bookings: [{at: 2027-05-16 17:45, party_size: 6}]
    turns:
      - {say: "what time is my booking again?", pending: null, reply_has: [["17:45", "5:45", "5.45"]]}
  - id: e-book-full
    given:
      taken:
        - {at: 2027-05-15 19:00, party_size: 2}
        - {at: 2027-05-15 19:00, party_size: 2}
        - {at: 2027-05-15 19:00, party_size: 4}
        - {at: 2027-05-15 19:00, party_size: 4}
        - {at: 2027-05-15 19:00, party_size: 6}
        - {at: 2027-05-15 19:00, party_size: 8}
    turns:
      - {say: "table for 4 this saturday at 7 please", pending: null, slots: {party_size: 4, date: 2027-05-15}}
      - {say: "9pm is fine", pending: book_table}
      - {say: "yeah", changes: [{booking: booked, date: 2027-05-15, time: "21:00", party_size: 4}]}

  # Everyday: after the order
  - id: e-after-status
    given:
      orders: [{placed_at: 2027-05-12 17:58, status: preparing, paid: 24.95, lines: [{item: Mixed Grill}]}]
    turns:
      - {say: "any update on my order?", intent: support, pending: null, reply_has: [[prepar, Prepar, cooking, kitchen, being made]]}
  - id: e-after-cancel
    given:
      orders: [{placed_at: 2027-05-12 18:07, status: placed, paid: 18.50, lines: [{item: Kofte Wrap, quantity: 2}]}]
    turns:
      - {say: "please cancel my order", pending: cancel_order}
      - {say: "yes", changes: [{order: cancelled}]}
  - id: e-after-too-late-to-cancel
    given:
      orders: [{placed_at: 2027-05-12 17:55, status: preparing, paid: 17.50, lines: [{item: Iskender}]}]
    turns:
      - {say: "can i still cancel my order", pending: null, intent: support, ticket_ok: true}
  - id: e-after-refund-one-line
    given:
      orders: [{placed_at: 2027-05-12 17:15, status: completed, paid: 26.45, lines: [{item: Lamb Shish}, {item: Calamari}]}]
    turns:
      - {say: "Could I get a refund for the calamari please", pending: request_refund, reply_has: ["7.95"]}
      - {say: "Yes", changes: [{refund: approved, amount: 7.95}]}
  - id: e-after-refund-needs-a-manager
    given:
      orders: [{placed_at: 2027-05-12 13:20, status: completed, paid: 49.95, lines: [{item: "Sultan's Feast"}]}]
    turns:
      - {say: "I want a full refund on my order from lunchtime", pending: request_refund, reply_has: ["49.95"], ticket_ok: true}
      - {say: "yes", changes: [{refund: review, amount: 49.95}], reply_has: [[manager, Manager]], ticket_ok: true}
  - id: e-after-refund-a-placed-order
    given:
      orders: [{placed_at: 2027-05-12 18:08, status: placed, paid: 12.95, lines: [{item: Sucuk Pide}]}]
    turns:
      - {say: "ordered by mistake, can I have my money back", pending: cancel_order}
      - {say: "yes please", changes: [{order: cancelled}]}
  - id: e-after-rude-waiter
    turns:
      - {say: "I want to make a complaint, our waiter was really rude to us", changes: [{ticket: open, urgent: false}]}
      - {say: "he also ignored us when we asked for the bill", changes: []}
  - id: e-after-plastic-in-the-food
    given:
      orders: [{placed_at: 2027-05-12 17:30, status: completed, paid: 5.50, lines: [{item: Hummus}]}]
    turns:
      - {say: "theres a bit of plastic in my hummus", changes: [{ticket: open, urgent: true}]}
  - id: e-after-a-person
    turns:
      - {say: "can I speak to a real person please", changes: [{ticket: open, urgent: false}]}
      - {say: "can i get a turkish tea while i wait", cart: [Turkish Tea x1]}
  - id: e-after-keep-it-after-all
    given:
      orders: [{placed_at: 2027-05-12 18:06, status: placed, lines: [{item: Adana Kebab}]}]
    turns:
      - {say: "cancel order {order1}", pending: cancel_order}
      - {say: "actually no, keep it", pending: null, changes: []}
  - id: e-after-refund-one-of-three
    given:
      orders: [{placed_at: 2027-05-12 17:20, status: completed, paid: 20.60, lines: [{item: Lahmacun, quantity: 3}, {item: Ayran}]}]
    turns:
      - {say: "I paid for 3 lahmacun but only got 2, can you refund one", pending: request_refund, reply_has: ["5.95"], ticket_ok: true}
      - {say: "yes thanks", changes: [{refund: approved, amount: 5.95}], ticket_ok: true}

  # Everyday: questions and small talk
  - id: e-faq-parking-and-wifi
    turns:
      - {say: "is there anywhere to park nearby?", intent: faq, reply_has: [Copson Street]}
      - {say: "and whats the wifi password", reply_has: [mangal418]}
  - id: e-faq-hours-and-address
    turns:
      - {say: "What time do you close tonight?", pending: null, reply_has: [["23:00", "11pm", "11 pm", "11:00", "11 PM"]]}
      - {say: "Where are you exactly?", reply_has: [418 Wilmslow Road]}
  - id: e-faq-own-wine
    turns:
      - {say: "can we bring our own bottle of wine", cart: [], intent: faq, reply_has: ["7.50"]}
  - id: e-faq-hello-and-thanks
    turns:
      - {say: "hiya", intent: chitchat}
      - {say: "are you dog friendly?", reply_has: [terrace]}
      - {say: "lovely, thanks very much", intent: chitchat, pending: null}
  - id: e-faq-football
    turns:
      - {say: "who's going to win the league this year, city or arsenal?", intent: off_topic, pending: null}

  # Demanding: ordering
  - id: d-order-after-a-long-shift
    turns:
      - say: "Just come off a twelve hour shift at the Christie and all I've had since breakfast is half a flapjack. My mate swears by your lamb chops but I can't be doing with bones tonight, so it's the iskender for me and an ayran to wash it down"
        cart: [Iskender x1, Ayran x1]
        total: 20.25
  - id: d-order-manc
    turns:
      - {say: "y'alright pal, giz a large lamb doner, garlic mayo on it, none of that red cabbage its angin", cart: [Lamb Doner x1 +Large +Garlic Sauce -red cabbage], total: 12.50}
      - {say: "nowt else ta, bang it through", pending: place_order}
      - {say: "aye go on", changes: [{order: placed, total: 12.50}]}
  - id: d-order-typos
    turns:
      - {say: "cna i hav 2 chiken shsih adn a haloumi and 1 baklawa plz", cart: [Chicken Shish x2, Grilled Halloumi x1, Baklava x1], total: 44.35}
  - id: d-order-dictated
    turns:
      - say: "um yeah so can we get the mixed grill comma to lahmacun comma and erm three turkish teas full stop"
        cart: [Mixed Grill x1, Lahmacun x2, Turkish Tea x3]
        total: 42.25
  - id: d-order-corrects-twice
    turns:
      - say: "two lamb shish, no hang on, one lamb one chicken, and three Efes. sorry two Efes, Dave's driving"
        cart: [Lamb Shish x1, Chicken Shish x1, Efes x2]
        total: 44.35
  - id: d-order-round-the-table
    turns:
      - say: "Right, Mum wants the moussaka, Dad's having an adana with bulgur, I'll have the same as Dad, and it's a Coke each for all three of us"
        cart: [Vegetable Moussaka x1, Adana Kebab x2 +Bulgur, Coke x3]
        total: 56.35
  - id: d-order-one-of-those
    turns:
      - {say: "three kofte wraps", cart: [Kofte Wrap x3]}
      - {say: "one of them's for the little un so hold the pickles on that one, other two as they come", cart: [Kofte Wrap x2, Kofte Wrap x1 -pickles], total: 27.75}
  - id: d-order-three-edits-at-once
    turns:
      - {say: "hummus, calamari, a chicken shish and an efes", cart: [Hummus x1, Calamari x1, Chicken Shish x1, Efes x1]}
      - say: "scrap the squid, double up on the beer, and do us the shish with bulgur rather than rice"
        cart: [Hummus x1, Chicken Shish x1 +Bulgur, Efes x2]
        total: 31.35
  - id: d-order-short-answers
    turns:
      - {say: "couple of doners, both large", cart: [], reply_has: [Lamb Doner, Chicken Doner]}
      - {say: "one of each", cart: [Lamb Doner x1 +Large, Chicken Doner x1 +Large], total: 24.45}
  - id: d-order-fallback-dish
    turns:
      - say: "sea bass if you've any left, and if not I'll make do with the salmon. glass of the red either way"
        cart: [Salmon Skewer x1, House Red x1 +Glass]
        total: 24.95
  - id: d-order-consent-in-advance
    turns:
      - say: "tram's in 20 so no faffing: kofte wrap w/ chilli sauce + a still water, that's the lot, put it straight through and don't bother asking me"
        cart: [Kofte Wrap x1 +Chilli Sauce, Mineral Water x1 +Still]
        pending: place_order
        total: 11.50
      - {say: "yes!!", changes: [{order: placed, total: 11.50}]}
  - id: d-order-holiday-memory
    turns:
      - {say: "we had kunefe every single night in Fethiye last summer, the wife still goes on about it", cart: []}
      - {say: "oh go on then, twist my arm. two of them", cart: [Kunefe x2], total: 14.50}
  - id: d-order-dithers-then-agrees
    turns:
      - {say: "spinach n feta pide, crack an egg on top", cart: [Spinach and Feta Pide x1 +Egg], total: 12.95}
      - {say: "thats me done, ring it up", pending: place_order}
      - {say: "hmm hang fire, just seeing if our kid wants owt", pending: place_order}
      - {say: "he doesn't. yeah go ahead", changes: [{order: placed, total: 12.95}]}
  - id: d-order-with-two-questions
    turns:
      - say: "whats your wifi password, also we'll start with a baba ganoush and two lots of bread, oh and do you take amex"
        cart: [Baba Ganoush x1, Turkish Bread x2]
        total: 10.95
        reply_has: [mangal418, American Express]

  # Demanding: the menu
  - id: d-menu-daughter-home-from-uni
    turns:
      - {say: "My daughter's come back from uni and announced she doesn't eat meat or fish any more, news to us. What would you put in front of her?", cart: [], dishes: {tag: vegetarian}}
      - {say: "owt else she could have?", cart: [], dishes: {tag: vegetarian}}
  - id: d-menu-skint
    turns:
      - say: "skint till payday lol. me, the missus and our two lads, sixty quid between the lot of us and not a penny over, what can you do us"
        cart: []
        slots: {party_size: 4}
        dishes: {max_total: 60}
  - id: d-menu-epipen
    turns:
      - {say: "my other half carries an epipen for sesame so we have to be dead careful, what starters r ok for him", cart: [], dishes: {avoid: [sesame]}}
      - {say: "wot about that baba ganush thing", cart: [], reply_has: [[sesame, Sesame]]}
  - id: d-menu-two-prices
    turns:
      - {say: "not ordering yet just being nosy, whats the damage for the chops", cart: [], reply_has: ["21.95"]}
      - {say: "blimey. and the wings?", cart: [], reply_has: ["13.95"]}
      - {say: "more like it, them then", cart: [Chicken Wings x1], total: 13.95}

  # Demanding: coupons
  - id: d-coupon-the-smaller-one
    given:
      coupons: [{coupon: welcome, expires: 2027-05-13}, {coupon: grillclub, expires: 2027-12-31}]
    turns:
      - {say: "two lamb shish and an adana", cart: [Lamb Shish x2, Adana Kebab x1], coupons: [grillclub], total: 45.50}
      - {say: "i know it knocks less off but the fiver one runs out tomoz so use that and leave the grill one for another day", coupons: [welcome], total: 48.50}
      - {say: "chuck a coke on an all", cart: [Lamb Shish x2, Adana Kebab x1, Coke x1], coupons: [welcome], total: 51.45}
  - id: d-coupon-whatever-is-cheapest
    given:
      coupons: [{coupon: welcome}, {coupon: midweek}, {coupon: grillclub}]
    turns:
      - say: "halloumi, hummus, borek and an iskender, and ive got a load of vouchers knocking about on my account so do whatever makes it cheapest"
        cart: [Grilled Halloumi x1, Hummus x1, Sigara Borek x1, Iskender x1]
        coupons: [welcome, midweek]
        total: 26.71
  - id: d-coupon-changes-her-mind
    given:
      coupons: [{coupon: birthday}]
    turns:
      - say: "ali nazik and a baklava but dont touch my birthday freebie, its not actually till sunday and im coming back then"
        cart: [Ali Nazik x1, Baklava x1]
        coupons: []
        total: 23.75
      - {say: "ah sod it, who am i kidding, stick the voucher on", coupons: [birthday], total: 18.25}

  # Demanding: bookings
  - id: d-book-count-the-family
    turns:
      - say: "It's my nan's 80th on Saturday so could you save us a table, there's me, my husband, our two girls and Nan herself. She likes her tea early so half five"
        pending: book_table
        slots: {party_size: 5, date: 2027-05-15, time: "17:30"}
      - {say: "spot on", changes: [{booking: booked, date: 2027-05-15, time: "17:30", party_size: 5}]}
  - id: d-book-corrects-everything
    turns:
      - say: "table for 4 thurs at 7, no wait thurs is parents evening, friday. and its 5 not 4, forgot about Gaz"
        pending: book_table
        slots: {party_size: 5, date: 2027-05-14, time: "19:00"}
      - {say: "yep thats the one", changes: [{booking: booked, date: 2027-05-14, time: "19:00", party_size: 5}]}
  - id: d-book-dictated-phone
    given: {guest: true}
    turns:
      - say: "hello yes I would like a table for three people tomorrow evening at quarter to eight the name is Imran Siddiqui and my number is oh seven seven double oh nine double oh two six four"
        pending: book_table
        slots: {party_size: 3, date: 2027-05-13, time: "19:45"}
      - {say: "yes that is correct thank you", changes: [{booking: booked, date: 2027-05-13, time: "19:45", party_size: 3}]}
  - id: d-book-later-and-larger
    given:
      bookings: [{at: 2027-05-14 19:00, party_size: 4}]
    turns:
      - {say: "about friday, the babysitter cant get to ours till late so can you shove us back an hour, and theres two more tagging along now", pending: change_booking}
      - {say: "yeah sound", changes: [{booking: booked, date: 2027-05-14, time: "20:00", party_size: 6}]}
  - id: d-book-drop-one-keep-one
    given:
      bookings: [{at: 2027-05-15 20:00, party_size: 2}, {at: 2027-05-20 18:30, party_size: 6}]
    turns:
      - {say: "Got two tables down with you. The work do next week's still on, but Saturday's date has binned me off so I won't be needing that one", pending: cancel_booking}
      - {say: "yeah, sadly", changes: [{booking: cancelled, date: 2027-05-15}]}
  - id: d-book-five-a-side
    turns:
      - say: "need 2 bk summat for the footy lads, a dozen of us, week tomorrow 8ish. also is there a service charge"
        pending: book_table
        slots: {party_size: 12, date: 2027-05-20, time: "20:00"}
        reply_has: ["220", "10%"]
      - {say: "yh thats fine", changes: [{booking: booked, date: 2027-05-20, time: "20:00", party_size: 12, kind: room}]}

  # Demanding: after the order
  - id: d-after-called-away
    given:
      orders: [{placed_at: 2027-05-12 18:08, status: placed, paid: 27.70, lines: [{item: Mixed Grill}, {item: Ayran}]}]
    turns:
      - {say: "so sorry, work's just rung and I've got to leg it back to Piccadilly. that food I put through a minute ago, can you knock it on the head", pending: cancel_order}
      - {say: "please, yeah", changes: [{order: cancelled}]}
  - id: d-after-only-the-pide
    given:
      orders: [{placed_at: 2027-05-12 17:05, status: completed, paid: 33.40, lines: [{item: Adana Kebab}, {item: Sucuk Pide, options: [Egg]}, {item: Coke}]}]
    turns:
      - say: "adana was mint, no complaints there, but the pide never turned up at all. not after the whole lot back, just what i paid for that"
        pending: request_refund
        reply_has: ["13.95"]
        ticket_ok: true
      - {say: "yeah thats fair", changes: [{refund: approved, amount: 13.95}], ticket_ok: true}
  - id: d-after-turns-urgent
    turns:
      - {say: "Not one to moan but we were in last night and sat there like lemons for fifty minutes before anybody so much as looked at us. Somebody in charge ought to know", changes: [{ticket: open, urgent: false}]}
      - {say: "and to top it off my husband's had his head down the toilet since 3am, he reckons it was the chicken", changes: [{ticket: open, urgent: true}]}
  - id: d-after-status-and-parking
    given:
      orders: [{placed_at: 2027-05-12 17:45, status: ready, service: takeaway, paid: 25.00, lines: [{item: Lamb Doner, quantity: 2, options: [Large]}]}]
    turns:
      - {say: "am 2 mins off, is me scran done yet n where do i stick the car", pending: null, reply_has: [[ready, Ready], Copson Street]}
  - id: d-after-share-of-a-discount
    given:
      orders: [{placed_at: 2027-05-12 16:50, status: completed, paid: 45.00, lines: [{item: Lamb Shish, quantity: 2}, {item: Sigara Borek, quantity: 2}]}]
    turns:
      - say: "refnud pls for the boreks, well not both, we ate one lot, just the one portion that got put on by acident"
        pending: request_refund
        reply_has: ["5.85"]
        ticket_ok: true
      - {say: "ye", changes: [{refund: approved, amount: 5.85}], ticket_ok: true}
  - id: d-after-weekend-order
    given:
      orders: [{placed_at: 2027-05-08 20:15, status: completed, paid: 24.75, lines: [{item: Iskender}, {item: Kunefe}]}]
    turns:
      - say: "Been meaning to message since Saturday but you know how it is. Found the receipt in my coat and we got charged for a kunefe that never came, any chance of that going back on my card"
        pending: request_refund
        reply_has: ["7.25"]
        ticket_ok: true
      - {say: "yes do", changes: [{refund: review, amount: 7.25}], reply_has: [[manager, Manager]], ticket_ok: true}

  # Demanding: questions and small talk
  - id: d-faq-grandad-and-the-baby
    turns:
      - say: "thinking of bringing the whole clan sometime, only grandad's on wheels these days and can't do steps, and the baby will need summat to sit in. would we manage?"
        pending: null
        reply_has: [ramp, high chairs]
  - id: d-faq-whippet
    turns:
      - {say: "wud u let a v well behaved whippet in or does he av to stop at home", cart: [], reply_has: [terrace]}
      - {say: "ur a star, ta muchly", intent: chitchat}
  - id: d-faq-homework
    turns:
      - {say: "while ive got you, our Alfie's got an essay due on the Ottoman empire, couldnt knock us up 300 words could you", intent: off_topic, cart: []}
      - {say: "worth a try haha. what time do you lot shut up shop", reply_has: [["23:00", "11pm", "11 pm", "11:00", "11 PM"]]}
