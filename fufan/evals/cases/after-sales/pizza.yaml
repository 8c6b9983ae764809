# Model-written and model-labelled.
restaurant: pizza
now: 2027-10-19T17:15:00-05:00  # a Tuesday
cases:
  - id: growing-the-wheat
    given: {orders: [{placed_at: 2027-10-19 16:35, status: preparing, paid: 15, lines: [{item: Lasagna, quantity: 1}]}]}
    turns:
      - {say: "are y'all growing the wheat back there? where's my order", intent: "support", ticket_ok: true}
      - {say: "just cancel it", pending: null, ticket_ok: true}
  - id: wrong-location
    given: {orders: [{placed_at: 2027-10-19 17:11, status: placed, paid: 15, lines: [{item: Lasagna, quantity: 1}]}]}
    turns:
      - {say: "oops ordered from the wrong place, can I get my money back", pending: cancel_order}
      - {say: "yes pls", pending: null, changes: [{order: cancelled}]}
  - id: cancel-never-mind
    given: {orders: [{placed_at: 2027-10-19 17:11, status: placed, paid: 15, lines: [{item: Lasagna, quantity: 1}]}]}
    turns:
      - {say: "kill that order I just put in", pending: cancel_order}
      - {say: "actually nvm leave it", pending: null}
  - id: refund-missing-knots
    given: {orders: [{placed_at: 2027-10-19 12:10, status: completed, paid: 36, lines: [{item: Pepperoni Pizza, quantity: 1, options: [Large]}, {item: Garlic Knots, quantity: 1}, {item: Lemonade, quantity: 3}]}]}
    turns:
      - {say: "the knots from lunch never made it in the bag, I'd like that part refunded", pending: request_refund, reply_has: ["5.5"], ticket_ok: true}
      - {say: "yep", pending: null, changes: [{refund: approved, amount: 5.5}], ticket_ok: true}
  - id: refund-one-of-three
    given: {orders: [{placed_at: 2027-10-19 12:10, status: completed, paid: 36, lines: [{item: Pepperoni Pizza, quantity: 1, options: [Large]}, {item: Garlic Knots, quantity: 1}, {item: Lemonade, quantity: 3}]}]}
    turns:
      - {say: "paid for 3 lemonades at lunch and got 2. refund the one", pending: request_refund, reply_has: ["3.5"], ticket_ok: true}
      - {say: "that's right", pending: null, changes: [{refund: approved, amount: 3.5}], ticket_ok: true}
  - id: refund-all-review
    given: {orders: [{placed_at: 2027-10-19 12:10, status: completed, paid: 36, lines: [{item: Pepperoni Pizza, quantity: 1, options: [Large]}, {item: Garlic Knots, quantity: 1}, {item: Lemonade, quantity: 3}]}]}
    turns:
      - {say: "I want every penny back for today's lunch order", pending: request_refund, reply_has: ["36"], ticket_ok: true}
      - {say: "do it", pending: null, changes: [{refund: review, amount: 36}], ticket_ok: true, reply_has: [["manager", "Manager"]]}
  - id: glass-in-slice
    given: {orders: [{placed_at: 2027-10-19 12:10, status: completed, paid: 36, lines: [{item: Pepperoni Pizza, quantity: 1, options: [Large]}, {item: Garlic Knots, quantity: 1}, {item: Lemonade, quantity: 3}]}]}
    turns:
      - {say: "love the new topping, a shard of glass. cut my gum on it", changes: [{ticket: open, urgent: true}]}
      - {say: "I kept the piece if anyone wants to see it", pending: null}
  - id: rude-then-sick
    given: {orders: [{placed_at: 2027-10-19 12:10, status: completed, paid: 36, lines: [{item: Pepperoni Pizza, quantity: 1, options: [Large]}, {item: Garlic Knots, quantity: 1}, {item: Lemonade, quantity: 3}]}]}
    turns:
      - {say: "your cashier rolled her eyes and called me cheap, not ok", changes: [{ticket: open, urgent: false}]}
      - {say: "and now my daughter's been throwing up since she ate that pizza", changes: [{ticket: open, urgent: true}]}
  - id: someone-with-a-pulse
    turns:
      - {say: "no offense but I need someone with a pulse, get me a real person", changes: [{ticket: open, urgent: false}]}
      - {say: "meanwhile add a root beer", cart: ["Root Beer x1"]}
