# Model-written and model-labelled.
restaurant: tapas
now: 2027-05-12T18:10:00+01:00      # a Wednesday
cases:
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
    known_failure: turn 1, reply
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
