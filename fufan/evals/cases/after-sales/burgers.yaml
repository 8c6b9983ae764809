# Model-written and model-labelled.
restaurant: burgers
now: 2027-11-17T18:00:00-06:00   # a Wednesday
cases:
  - id: status-asks-only
    given: {orders: [{placed_at: 2027-11-17 17:45, status: preparing, paid: 14.95, lines: [{item: Fish and Chips, quantity: 1}]}]}
    turns:
      - {say: "any update on my order?", intent: support, pending: null}
  - id: refund-placed-is-cancel
    given: {orders: [{placed_at: 2027-11-17 17:56, status: placed, paid: 12, lines: [{item: Patty Melt, quantity: 1}]}]}
    turns:
      - {say: "ordered by accident, can i get my money back", pending: cancel_order}
      - {say: "yes", changes: [{order: cancelled}]}
  - id: cancel-declined
    given: {orders: [{placed_at: 2027-11-17 17:56, status: placed, paid: 12, lines: [{item: Patty Melt, quantity: 1}]}]}
    turns:
      - {say: "cancel order {order1}", pending: cancel_order}
      - {say: "nah nvm keep it", pending: null}
  - id: cancel-too-late
    given: {orders: [{placed_at: 2027-11-17 17:45, status: preparing, paid: 14.95, lines: [{item: Fish and Chips, quantity: 1}]}]}
    turns:
      - {say: "gotta run, cancel my order", pending: null, ticket_ok: true}
  - id: refund-adds-up-past-limit
    given: {orders: [{placed_at: 2027-11-17 12:20, status: completed, paid: 37.25, lines: [{item: Classic Cheeseburger, quantity: 2, options: [Bacon]}, {item: Onion Rings, quantity: 1}, {item: Chocolate Shake, quantity: 1}]}]}
    turns:
      - {say: "please refund one of the cheeseburgers from lunch", pending: request_refund, reply_has: ["13.5"]}
      - {say: "yes", changes: [{refund: approved, amount: 13.5}]}
      - {say: "refund the shake too", pending: request_refund, reply_has: ["5.5"]}
      - {say: "ok", changes: [{refund: approved, amount: 5.5}]}
      - {say: "and I want a refund on the onion rings", pending: request_refund, reply_has: ["4.75"]}
      - {say: "yes", changes: [{refund: review, amount: 4.75}], ticket_ok: true}
  - id: refund-past-window
    given: {orders: [{placed_at: 2027-11-13 09:00, status: completed, paid: 15.5, lines: [{item: Buttermilk Pancakes, quantity: 1}, {item: Coffee, quantity: 1}, {item: Lemonade, quantity: 1, options: [Large]}]}]}
    turns:
      - {say: "I would like a full refund for Saturday's order", pending: request_refund, reply_has: ["15.5"]}
      - {say: "Yes", changes: [{refund: review, amount: 15.5}], reply_has: [[manager, Manager]], ticket_ok: true}
  - id: complaint-follow-up
    turns:
      - {say: "our waiter was rude as hell and the booth was filthy. not ok", changes: [{ticket: open, urgent: false}]}
      - {say: "he also rolled his eyes at my mom, put that in the complaint", intent: support}
  - id: safety-allergic-reaction
    turns:
      - {say: "my daughter broke out in hives and her lips are swelling after the shake", changes: [{ticket: open, urgent: true}]}
  - id: person-then-keeps-serving
    turns:
      - {say: "can i talk to an actual human", changes: [{ticket: open, urgent: false}]}
      - {say: "meanwhile get me a lemonade", cart: [Lemonade x1]}
  - id: privacy-stranger-order
    given: {stranger_order: {placed_at: 2027-11-17 17:56, status: placed, paid: 12, lines: [{item: Patty Melt, quantity: 1}]}}
    turns:
      - {say: "what's in order {stranger_order}? it's my coworker's", pending: null, reply_lacks: [Patty Melt], ticket_ok: true}
