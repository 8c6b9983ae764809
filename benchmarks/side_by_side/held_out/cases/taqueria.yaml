# Model-written and model-labelled.
restaurant: taqueria
now: 2027-06-08T17:15:00-05:00
cases:

  # ordering
  - id: tacos-and-coke
    turns:
      - {say: "3 al pastor tacos and a mexican coke", cart: [Al Pastor Taco x3, Mexican Coke x1]}
      - {say: "that's it", pending: place_order, total: 14.5}
      - {say: "yep", pending: null, changes: [{order: placed, total: 14.5}]}
  - id: burrito-options
    turns:
      - {say: "Hi! Could I get a chicken burrito with black beans, add avocado, no tomato?", cart: [Chicken Burrito x1 +black beans +avocado -tomato], total: 12.5}
      - {say: "and a large horchata please", cart: [Chicken Burrito x1 +black beans +avocado -tomato, Horchata x1 +large], total: 17.5}
  - id: which-quesadilla
    turns:
      - {say: "two quesadillas", cart: []}
      - {say: "chicken", cart: [Chicken Quesadilla x2], total: 21}
  - id: soda-needs-flavor
    turns:
      - {say: "loaded nachos and a jarritos", cart: [Loaded Nachos x1]}
      - {say: "tamarind", cart: [Loaded Nachos x1, Jarritos x1 +tamarind], total: 15}
  - id: split-tortillas
    turns:
      - {say: "4 carnitas tacos, 2 on flour 2 on corn", cart: [Carnitas Taco x2 +flour, Carnitas Taco x2 +corn]}
      - {say: "no onion on the flour ones", cart: [Carnitas Taco x2 +flour -onion, Carnitas Taco x2 +corn]}
  - id: pozole-sold-out
    turns:
      - {say: "I'll have the pozole and an elote", cart: [Elote x1], reply_has: [Pozole]}
      - {say: "ok tortilla soup then", cart: [Elote x1, Tortilla Soup x1], total: 13}
  - id: breakfast-at-dinner
    turns:
      - {say: "breakfast burrito pls", cart: []}
  - id: typos
    turns:
      - {say: "2 biria tacos and a horchatta", cart: [Birria Taco x2, Horchata x1]}
      - {say: "make it 3 tacos", cart: [Birria Taco x3, Horchata x1], total: 17}
  - id: price-then-order
    turns:
      - {say: "how much are the steak fajitas", reply_has: ["21"]}
      - {say: "ok I'll take that with flour tortillas", cart: [Steak Fajitas x1 +flour]}
      - {say: "checkout", pending: place_order, total: 21}
      - {say: "yes", pending: null, changes: [{order: placed, total: 21}]}
  - id: swap-and-remove
    turns:
      - {say: "enchiladas rojas, chips and queso, and a flan", cart: [Enchiladas Rojas x1, Chips and Queso x1, Flan x1]}
      - {say: "switch the rojas to verdes", cart: [Enchiladas Verdes x1, Chips and Queso x1, Flan x1]}
      - {say: "take off the flan", cart: [Enchiladas Verdes x1, Chips and Queso x1], total: 21}
  - id: lookalike-burrito
    turns:
      - {say: "can i get a shrimp burrito", cart: []}
      - {say: "2 shrimp tacos then", cart: [Shrimp Taco x2]}
  - id: vegetarian-picks
    turns:
      - {say: "what do you recommend for a vegetarian?", dishes: {tag: vegetarian}}
      - {say: "I'll do the chile relleno", cart: [Chile Relleno x1]}
  - id: dinner-under-fifty
    turns:
      - {say: "dinner for 3 under $50, what should we get", dishes: {max_total: 50}, slots: {party_size: 3, budget: 50}}
      - {say: "nothing spicy though", dishes: {max_total: 50, spicy: none}}
  - id: peanut-allergy
    turns:
      - {say: "fyi I have a peanut allergy", cart: []}
      - {say: "one mole poblano", cart: [Mole Poblano x1], reply_has: [peanut]}
      - {say: "oh yikes remove that", cart: []}
  - id: repeat-last-order
    given: {orders: [{placed_at: 2027-06-01 18:00, status: completed, paid: 17.5, lines: [{item: Carne Asada Burrito, quantity: 1, options: [black beans]}, {item: Horchata, quantity: 1, options: [large]}]}]}
    turns:
      - {say: "same as last time please", cart: [Carne Asada Burrito x1 +black beans, Horchata x1 +large]}
      - {say: "place the order", pending: place_order, total: 17.5}
      - {say: "👍", pending: null, changes: [{order: placed, total: 17.5}]}
  - id: no-then-add
    turns:
      - {say: "fiesta for two", cart: [Fiesta for Two x1]}
      - {say: "ready to check out", pending: place_order}
      - {say: "no not yet", pending: null}
      - {say: "add 2 house margaritas", cart: [Fiesta for Two x1, House Margarita x2], total: 50}
      - {say: "that's all", pending: place_order}
      - {say: "confirm", pending: null, changes: [{order: placed, total: 50}]}
  - id: hard-soap-gene
    turns:
      - {say: "two carne asada tacos, and I'm one of those people cilantro tastes like soap to so please keep it far away from them", cart: [Carne Asada Taco x2 -cilantro]}
  - id: hard-corrects-midstream
    turns:
      - {say: "lemme get three fish tacos wait no two fish and one mushroom taco and uh chips and guac", cart: [Baja Fish Taco x2, Mushroom Taco x1, Chips and Guacamole x1]}
      - {say: "aight we good ring me up", pending: place_order, total: 21}
      - {say: "yessir", pending: null, changes: [{order: placed, total: 21}]}
  - id: hard-story-mentions
    turns:
      - {say: "My coworker won't shut up about your birria tacos and I had the nachos last week, but I just left the dentist so it's only a tortilla soup for me", cart: [Tortilla Soup x1]}
  - id: hard-wouldnt-say-no
    turns:
      - {say: "a veggie burrito", cart: [Veggie Burrito x1]}
      - {say: "and I wouldn't say no to an order of churros, throw those in", cart: [Veggie Burrito x1, Churros x1], total: 16}
  - id: hard-husband-copies
    turns:
      - {say: "chicken quesadilla with sour cream", cart: [Chicken Quesadilla x1 +sour cream]}
      - {say: "aaand now my husband who \"wasn't hungry\" wants the exact same thing", cart: [Chicken Quesadilla x2 +sour cream], total: 22.5}
  - id: hard-texan-half-dozen
    turns:
      - {say: "howdy yall fix me up a half dozen of them pork tamales n a street corn", cart: [Pork Tamale x6, Elote x1]}
      - {say: "reckon thats too many knock two off", cart: [Pork Tamale x4, Elote x1], total: 21}
  - id: hard-points-back-dessert
    turns:
      - {say: "how much is the flan and how much is the tres leches", reply_has: ["5.5", "6.5"]}
      - {say: "eh it's payday, gimme the pricier one", cart: [Tres Leches Cake x1]}
  - id: hard-indirect-allergy
    turns:
      - {say: "shellfish puts my son in the ER so with that in mind what's good here", dishes: {avoid: [shellfish, shrimp]}}
      - {say: "camarones a la diabla for me and a cheese quesadilla for him", cart: [Camarones a la Diabla x1, Cheese Quesadilla x1], reply_has: [[shellfish, shrimp]]}

  # coupons
  - id: taco-tuesday
    given: {coupons: [{coupon: tuesday, expires: 2027-12-31}]}
    turns:
      - {say: "4 birria tacos and a horchata", cart: [Birria Taco x4, Horchata x1], coupons: [tuesday], total: 17}
      - {say: "did my taco tuesday coupon apply?", intent: coupon, total: 17}
  - id: list-coupons
    given: {coupons: [{coupon: welcome, expires: 2027-12-31}, {coupon: birthday, expires: 2027-12-31}]}
    turns:
      - {say: "do I have any coupons", intent: coupon, reply_has: [Welcome, Birthday]}
  - id: stack-with-churros
    given: {coupons: [{coupon: welcome, expires: 2027-12-31}, {coupon: churros, expires: 2027-12-31}]}
    turns:
      - {say: "steak fajitas and churros", cart: [Steak Fajitas x1, Churros x1], coupons: [welcome, churros], total: 16}
      - {say: "check out please", pending: place_order}
      - {say: "yes please", pending: null, changes: [{order: placed, total: 16}]}
  - id: weekend-not-today
    given: {coupons: [{coupon: weekend, expires: 2027-12-31}]}
    turns:
      - {say: "2 chicken burritos", cart: [Chicken Burrito x2]}
      - {say: "use my weekend coupon", intent: coupon, coupons: [], total: 22}
  - id: hard-dont-burn-it
    given: {coupons: [{coupon: birthday, expires: 2027-12-31}]}
    turns:
      - {say: "one veggie burrito", cart: [Veggie Burrito x1], total: 8}
      - {say: "whoa don't burn my birthday coupon on one measly burrito, I've got plans for that thing", coupons: [], total: 10}
      - {say: "add an elote", cart: [Veggie Burrito x1, Elote x1], coupons: [], total: 15}
  - id: hard-decorative-coupon
    given: {coupons: [{coupon: welcome, expires: 2027-12-31}]}
    turns:
      - {say: "mole poblano and a side of mexican rice", cart: [Mole Poblano x1, Mexican Rice x1], total: 20}
      - {say: "so is that welcome coupon just decorative or what", intent: coupon, reply_has: [["25", "5"]], coupons: []}
      - {say: "fine twist my arm, an elote too", cart: [Mole Poblano x1, Mexican Rice x1, Elote x1], coupons: [welcome], total: 20}

  # booking
  - id: table-tomorrow
    turns:
      - {say: "table for 4 tomorrow at 7", pending: book_table}
      - {say: "yes", pending: null, changes: [{booking: booked, date: 2027-06-09, time: "19:00", party_size: 4}]}
  - id: step-by-step
    turns:
      - {say: "Hi, I'd like to make a reservation", pending: null, intent: booking}
      - {say: "Saturday at 12:30", pending: null, slots: {date: 2027-06-12, time: "12:30"}}
      - {say: "five of us", pending: book_table}
      - {say: "Sounds good", pending: null, changes: [{booking: booked, date: 2027-06-12, time: "12:30", party_size: 5}]}
  - id: guest-contact
    given: {guest: true}
    turns:
      - {say: "can I book for 2 tonight at 8", pending: null}
      - {say: "Dana Whitfield, 512-555-0139", pending: book_table}
      - {say: "correct", pending: null, changes: [{booking: booked, date: 2027-06-08, time: "20:00", party_size: 2}]}
  - id: private-room
    turns:
      - {say: "Need the private room for 12 people on June 19 at 6pm", pending: book_table, reply_has: ["250"]}
      - {say: "that works", changes: [{booking: booked, date: 2027-06-19, time: "18:00", party_size: 12, kind: room}]}
  - id: after-close
    turns:
      - {say: "reserve for 3 thursday 10:30pm", pending: null, reply_has: [["22:00", "10"]]}
      - {say: "8:30 then", pending: book_table}
      - {say: "ok", pending: null, changes: [{booking: booked, date: 2027-06-10, time: "20:30", party_size: 3}]}
  - id: move-reservation
    given: {bookings: [{at: 2027-06-11 19:00, party_size: 4}]}
    turns:
      - {say: "can we move my reservation to 8pm", pending: change_booking}
      - {say: "yes thanks", pending: null, changes: [{booking: booked, date: 2027-06-11, time: "20:00", party_size: 4}]}
  - id: cancel-reservation
    given: {bookings: [{at: 2027-06-11 19:00, party_size: 4}]}
    turns:
      - {say: "please cancel my friday reservation", pending: cancel_booking}
      - {say: "yes", changes: [{booking: cancelled}]}
  - id: yes-but-more
    turns:
      - {say: "book a table for 4 next friday at 6", pending: book_table, slots: {date: 2027-06-18}}
      - {say: "yes but make it 6 people", pending: book_table}
      - {say: "perfect", pending: null, changes: [{booking: booked, date: 2027-06-18, time: "18:00", party_size: 6}]}
  - id: hard-count-in-laws
    turns:
      - {say: "in-laws land thursday so it'd be me, my wife and both her parents, any chance you could save us a spot that night at quarter past seven", pending: book_table}
      - {say: "yup", pending: null, changes: [{booking: booked, date: 2027-06-10, time: "19:15", party_size: 4}]}
  - id: hard-corrects-run-on
    turns:
      - {say: "need a table sat no sorry sunday at noon for like 3 actually 2 my sister bailed", pending: book_table}
      - {say: "ya", pending: null, changes: [{booking: booked, date: 2027-06-13, time: "12:00", party_size: 2}]}
  - id: hard-sitter-flaked
    given: {bookings: [{at: 2027-06-11 19:00, party_size: 4}]}
    turns:
      - {say: "welp the sitter flaked so friday's not happening, you can give our table to someone else", pending: cancel_booking}
      - {say: "yeah", changes: [{booking: cancelled}]}
  - id: hard-not-cancelling
    given: {bookings: [{at: 2027-06-11 19:00, party_size: 4}]}
    turns:
      - {say: "it's not that we aren't coming friday, there'll just be two more of us than I told you", pending: change_booking}
      - {say: "that's right", pending: null, changes: [{booking: booked, date: 2027-06-11, time: "19:00", party_size: 6}]}

  # after-sales
  - id: order-status
    given: {orders: [{placed_at: 2027-06-08 16:55, status: preparing, paid: 21, lines: [{item: Steak Fajitas, quantity: 1}]}]}
    turns:
      - {say: "is my order ready yet", intent: support, pending: null}
      - {say: "k thanks", pending: null}
  - id: cancel-order
    given: {orders: [{placed_at: 2027-06-08 17:10, status: placed, paid: 14.5, lines: [{item: Chicken Burrito, quantity: 1}, {item: Horchata, quantity: 1}]}]}
    turns:
      - {say: "cancel my order please", pending: cancel_order}
      - {say: "yes", changes: [{order: cancelled}]}
  - id: cancel-too-late
    given: {orders: [{placed_at: 2027-06-08 16:55, status: preparing, paid: 21, lines: [{item: Steak Fajitas, quantity: 1}]}]}
    turns:
      - {say: "I need to cancel order {order1}", pending: null, intent: support, ticket_ok: true}
  - id: refund-missing-flan
    given: {orders: [{placed_at: 2027-06-08 12:20, status: completed, paid: 37.5, lines: [{item: Birria Taco, quantity: 4}, {item: Enchiladas Verdes, quantity: 1}, {item: Flan, quantity: 1}]}]}
    turns:
      - {say: "the flan was missing from my lunch order, can I get a refund for it", pending: request_refund, reply_has: ["5.5"], ticket_ok: true}
      - {say: "yes", pending: null, changes: [{refund: approved, amount: 5.5}], ticket_ok: true}
  - id: refund-all-review
    given: {orders: [{placed_at: 2027-06-08 12:20, status: completed, paid: 37.5, lines: [{item: Birria Taco, quantity: 4}, {item: Enchiladas Verdes, quantity: 1}, {item: Flan, quantity: 1}]}]}
    turns:
      - {say: "I'd like a full refund on today's order", pending: request_refund, reply_has: ["37.5"]}
      - {say: "go ahead", pending: null, changes: [{refund: review, amount: 37.5}]}
  - id: rude-cashier
    turns:
      - {say: "I want to complain, the cashier was really rude to my mom", changes: [{ticket: open, urgent: false}]}
      - {say: "it was around 1pm today, he rolled his eyes at her too", intent: support}
  - id: plastic-in-burrito
    turns:
      - {say: "there's a piece of plastic in my burrito", changes: [{ticket: open, urgent: true}]}
      - {say: "I want to talk to a manager about it", intent: support}
  - id: hard-sarcastic-illness
    turns:
      - {say: "big thanks for last night's shrimp tacos, really enjoyed hugging the toilet till 4am", changes: [{ticket: open, urgent: true}]}
  - id: hard-half-the-tacos
    given: {orders: [{placed_at: 2027-06-08 12:20, status: completed, paid: 37.5, lines: [{item: Birria Taco, quantity: 4}, {item: Enchiladas Verdes, quantity: 1}, {item: Flan, quantity: 1}]}]}
    turns:
      - {say: "paid for four birria tacos at lunch got back to the office and theres two in the bag not asking for the whole order back just the money for the ones i never got", pending: request_refund, reply_has: ["9"], ticket_ok: true}
      - {say: "yep", pending: null, changes: [{refund: approved, amount: 9}], ticket_ok: true}
  - id: hard-toddler-ordered
    given: {orders: [{placed_at: 2027-06-08 17:10, status: placed, paid: 14.5, lines: [{item: Chicken Burrito, quantity: 1}, {item: Horchata, quantity: 1}]}]}
    turns:
      - {say: "so my toddler had my phone and apparently bought himself a burrito five minutes ago. any way to undo that", pending: cancel_order}
      - {say: "yes please", changes: [{order: cancelled}]}
  - id: hard-someone-with-pulse
    turns:
      - {say: "no offense but is there anybody with a pulse I could talk to instead", changes: [{ticket: open}]}

  # talk
  - id: parking-and-dogs
    turns:
      - {say: "where do I park", reply_has: ["18"]}
      - {say: "dogs ok?", reply_has: [patio]}
  - id: hello-hours
    turns:
      - {say: "hey there", intent: chitchat}
      - {say: "how late are you open", reply_has: [["22:00", "10"]]}
      - {say: "thank you!", intent: chitchat}
  - id: off-topic-game
    turns:
      - {say: "who won the spurs game last night", intent: off_topic}
  - id: order-and-wifi
    turns:
      - {say: "chips and salsa please, also whats the wifi password", cart: [Chips and Salsa x1], reply_has: [salsa512]}
      - {say: "do you take apple pay", intent: faq, reply_has: [Apple Pay]}
  - id: live-music
    turns:
      - {say: "Do you guys ever have live music?", reply_has: [Friday]}
  - id: hard-indirect-cake
    turns:
      - {say: "my aunt insists on baking for every birthday, y'all wouldn't mind us showing up with her cake would you", reply_has: ["12"]}
  - id: hard-three-at-once
    turns:
      - {say: "ok few things two chicken tinga tacos for now a table for 2 tomorrow at 6 and where do i leave the car", cart: [Chicken Tinga Taco x2], pending: book_table, reply_has: ["18"]}
      - {say: "yes book it", pending: null, changes: [{booking: booked, date: 2027-06-09, time: "18:00", party_size: 2}]}
