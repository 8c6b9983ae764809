# Model-written and model-labelled.
restaurant: greek
now: 2027-05-13T17:15:00-04:00
cases:
  - id: e-order-status
    given: {orders: [{placed_at: "2027-05-13 17:00", status: preparing, paid: 23, lines: [{item: Chicken Souvlaki Dinner, quantity: 1}]}]}
    turns:
      - {say: is my order ready yet, intent: support, pending: null, reply_has: [[prepar, Prepar, kitchen]]}
  - id: e-cancel-order
    given: {orders: [{placed_at: "2027-05-13 17:11", status: placed, paid: 24, lines: [{item: Gyro Pita, quantity: 2}]}]}
    turns:
      - {say: please cancel my order, pending: cancel_order}
      - {say: 'yes', pending: null, changes: [{order: cancelled}]}
  - id: e-cancel-too-late
    given: {orders: [{placed_at: "2027-05-13 16:55", status: preparing, paid: 26.5, lines: [{item: Moussaka, quantity: 1}, {item: Coke, quantity: 1}]}]}
    turns:
      - {say: "Cancel order {order1}", intent: support, pending: null, ticket_ok: true}
  - id: e-refund-line
    given: {orders: [{placed_at: "2027-05-13 12:30", status: completed, paid: 31, lines: [{item: Chicken Souvlaki Pita, quantity: 2}, {item: Greek Fries, quantity: 1}]}]}
    turns:
      - {say: "the greek fries were missing from my order, can i get a refund for them", pending: request_refund, reply_has: ["8"], ticket_ok: true}
      - {say: yes please, pending: null, changes: [{refund: approved, amount: 8}], ticket_ok: true}
  - id: e-refund-review
    given: {orders: [{placed_at: "2027-05-12 18:40", status: completed, paid: 105, lines: [{item: Family Feast, quantity: 1}]}]}
    turns:
      - {say: "I want a full refund on yesterday's order", pending: request_refund, reply_has: ["105"], ticket_ok: true}
      - {say: 'Yes', pending: null, changes: [{refund: review, amount: 105}], ticket_ok: true, reply_has: [manager]}
  - id: e-refund-placed-no
    given: {orders: [{placed_at: "2027-05-13 17:12", status: placed, paid: 21.5, lines: [{item: Pastitsio, quantity: 1}]}]}
    turns:
      - {say: can i get my money back for the order i just placed, pending: cancel_order}
      - {say: no keep it, pending: null}
  - id: d-refund-one-unit
    given: {orders: [{placed_at: "2027-05-13 12:05", status: completed, paid: 46.5, lines: [{item: Pork Souvlaki Pita, quantity: 3, options: [Feta]}, {item: Lemonade, quantity: 2}]}]}
    turns:
      - {say: "paid for three pork pitas at lunch, got back to the office and there's only two in the bag. I just want the one I didn't get back on my card", pending: request_refund, reply_has: ["12.5"], ticket_ok: true}
      - {say: yeah that works, pending: null, changes: [{refund: approved, amount: 12.5}], ticket_ok: true}
  - id: d-cancel-double
    given: {orders: [{placed_at: "2027-05-13 17:10", status: placed, paid: 54.5, lines: [{item: Chicken Souvlaki Dinner, quantity: 2}, {item: Hummus, quantity: 1}]}]}
    turns:
      - {say: "oops turns out my wife already ordered dinner from her phone, can you kill the one I just put in before they start cooking", pending: cancel_order}
      - {say: hmm one sec, pending: cancel_order}
      - {say: ok yes do it, pending: null, changes: [{order: cancelled}]}
  - id: e-complaint-service
    turns:
      - {say: our server was really rude to us last night, intent: support, changes: [{ticket: open, urgent: false}]}
      - {say: she also forgot our drinks twice}
  - id: e-person
    turns:
      - {say: can i talk to a real person, intent: support, changes: [{ticket: open, urgent: false}]}
  - id: e-foreign-object
    given: {orders: [{placed_at: "2027-05-13 13:00", status: completed, paid: 11, lines: [{item: Greek Salad, quantity: 1}]}]}
    turns:
      - {say: There was a piece of plastic in my salad, changes: [{ticket: open, urgent: true}]}
  - id: e-complaint-then-order
    turns:
      - {say: "my food came cold last time, not happy", changes: [{ticket: open, urgent: false}]}
      - {say: anyway one lentil soup please, cart: [Lentil Soup x1]}
  - id: d-complaint-escalates
    known_failure: turn 1, missing change
    turns:
      - {say: Not usually one to make a fuss but we sat fifty minutes last night before anybody so much as brought water, changes: [{ticket: open, urgent: false}]}
      - {say: "and to top it off my husband's been throwing up since he ate the chicken there", changes: [{ticket: open, urgent: true}]}
  - id: d-person-indirect
    turns:
      - {say: "no offence but I'm kinda done typing at a bot, is there somebody in charge over there who could give me a shout", intent: support, changes: [{ticket: open, urgent: false}]}
      - {say: while I wait whats the wifi, reply_has: [santorini24]}
