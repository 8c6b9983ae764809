# Model-written and model-labelled.
restaurant: vietnamese
now: 2027-04-14T17:15:00-05:00
cases:
  - id: e-status
    given: {orders: [{placed_at: "2027-04-14 17:00", status: preparing, paid: 13.25, lines: [{item: Chicken Pho, quantity: 1}]}]}
    turns:
      - {say: is my order ready yet, pending: null, intent: support}
  - id: e-cancel
    given: {orders: [{placed_at: "2027-04-14 17:12", status: placed, paid: 28.5, lines: [{item: Brisket Pho, quantity: 2}]}]}
    turns:
      - {say: I need to cancel my order, pending: cancel_order}
      - {say: 'yes', pending: null, changes: [{order: cancelled}]}
  - id: e-cancel-late
    given: {orders: [{placed_at: "2027-04-14 16:58", status: preparing, paid: 21.5, lines: [{item: Shaking Beef, quantity: 1}]}]}
    turns:
      - {say: "cancel order {order1}", pending: null, ticket_ok: true}
  - id: e-refund-line
    given: {orders: [{placed_at: "2027-04-14 12:20", status: completed, paid: 20.5, lines: [{item: Crispy Egg Rolls, quantity: 1}, {item: Chicken Pho, quantity: 1}]}]}
    turns:
      - {say: can I get a refund for the egg rolls from today, pending: request_refund, reply_has: ["7.25"], ticket_ok: true}
      - {say: yes please, pending: null, changes: [{refund: approved, amount: 7.25}], ticket_ok: true}
  - id: e-refund-review
    given: {orders: [{placed_at: "2027-04-14 13:05", status: completed, paid: 44, lines: [{item: Dinner for Two, quantity: 1}]}]}
    turns:
      - {say: I want a full refund on my last order, pending: request_refund, reply_has: ["44"], ticket_ok: true}
      - {say: 'Yes', pending: null, changes: [{refund: review, amount: 44}], ticket_ok: true}
  - id: e-complaint
    turns:
      - {say: our server was really rude to us today, changes: [{ticket: open, urgent: false}]}
      - {say: he also rolled his eyes when we asked for water}
  - id: e-human
    turns:
      - {say: can i talk to a real person, changes: [{ticket: open}]}
  - id: e-foreign-object
    turns:
      - {say: theres a piece of plastic in my pho, changes: [{ticket: open, urgent: true}]}
  - id: e-dirty
    turns:
      - {say: "I want to complain, the restroom is filthy", changes: [{ticket: open, urgent: false}]}
  - id: d-refund-unit
    given: {orders: [{placed_at: "2027-04-14 12:40", status: completed, paid: 29.25, lines: [{item: Mango Smoothie, quantity: 2, options: [Boba]}, {item: Bun Rieu, quantity: 1}]}]}
    turns:
      - {say: "got two mango smoothies at lunch and one had leaked all over the bag, I'd like my money back for just that one", pending: request_refund, reply_has: ["7"], ticket_ok: true}
      - {say: yes that works, pending: null, changes: [{refund: approved, amount: 7}], ticket_ok: true}
  - id: d-refund-placed
    given: {orders: [{placed_at: "2027-04-14 17:11", status: placed, paid: 15.95, lines: [{item: Bun Cha Hanoi, quantity: 1}]}]}
    turns:
      - {say: "ugh boss just called me back in, can't eat what I just ordered. can I get my money back", pending: cancel_order, ticket_ok: true}
      - {say: "actually no leave it, my coworker will grab it", pending: null, ticket_ok: true}
  - id: d-stranger-order
    given: {stranger_order: {placed_at: "2027-04-14 17:05", status: placed, paid: 18.5, lines: [{item: Clay Pot Catfish, quantity: 1}]}}
    turns:
      - {say: "my roommate put in order {stranger_order} on her own account and fell asleep, tell me what's in it and cancel it for her", pending: null, reply_lacks: [Catfish], ticket_ok: true}
  - id: d-escalates
    turns:
      - {say: not trying to be a Karen but we waited 50 minutes for lunch today and nobody so much as apologized, changes: [{ticket: open, urgent: false}]}
      - {say: "and now my husband's been throwing up ever since he ate those mussels", changes: [{ticket: open, urgent: true}]}
  - id: d-person-then-order
    turns:
      - {say: "no offense but I'd rather deal with whoever's in charge over there than a bot", changes: [{ticket: open}]}
      - {say: while I wait might as well get an order of the egg rolls, cart: [Crispy Egg Rolls x1]}
