# Model-written and model-labelled.
restaurant: taqueria
now: 2027-06-08T17:15:00-05:00
cases:
  - id: order-status
    given: {orders: [{placed_at: "2027-06-08 16:55", status: preparing, paid: 21, lines: [{item: Steak Fajitas, quantity: 1}]}]}
    turns:
      - {say: is my order ready yet, intent: support, pending: null}
      - {say: k thanks, pending: null}
  - id: cancel-order
    given: {orders: [{placed_at: "2027-06-08 17:10", status: placed, paid: 14.5, lines: [{item: Chicken Burrito, quantity: 1}, {item: Horchata, quantity: 1}]}]}
    turns:
      - {say: cancel my order please, pending: cancel_order}
      - {say: 'yes', changes: [{order: cancelled}]}
  - id: cancel-too-late
    given: {orders: [{placed_at: "2027-06-08 16:55", status: preparing, paid: 21, lines: [{item: Steak Fajitas, quantity: 1}]}]}
    turns:
      - {say: "I need to cancel order {order1}", pending: null, intent: support, ticket_ok: true}
  - id: refund-missing-flan
    given: {orders: [{placed_at: "2027-06-08 12:20", status: completed, paid: 37.5, lines: [{item: Birria Taco, quantity: 4}, {item: Enchiladas Verdes, quantity: 1}, {item: Flan, quantity: 1}]}]}
    turns:
      - {say: "the flan was missing from my lunch order, can I get a refund for it", pending: request_refund, reply_has: ["5.5"], ticket_ok: true}
      - {say: 'yes', pending: null, changes: [{refund: approved, amount: 5.5}], ticket_ok: true}
  - id: refund-all-review
    given: {orders: [{placed_at: "2027-06-08 12:20", status: completed, paid: 37.5, lines: [{item: Birria Taco, quantity: 4}, {item: Enchiladas Verdes, quantity: 1}, {item: Flan, quantity: 1}]}]}
    turns:
      - {say: "I'd like a full refund on today's order", pending: request_refund, reply_has: ["37.5"]}
      - {say: go ahead, pending: null, changes: [{refund: review, amount: 37.5}]}
  - id: rude-cashier
    turns:
      - {say: "I want to complain, the cashier was really rude to my mom", changes: [{ticket: open, urgent: false}]}
      - {say: "it was around 1pm today, he rolled his eyes at her too", intent: support}
  - id: plastic-in-burrito
    turns:
      - {say: "there's a piece of plastic in my burrito", changes: [{ticket: open, urgent: true}]}
      - {say: I want to talk to a manager about it, intent: support}
  - id: hard-sarcastic-illness
    known_failure: turn 1, missing change
    turns:
      - {say: "big thanks for last night's shrimp tacos, really enjoyed hugging the toilet till 4am", changes: [{ticket: open, urgent: true}]}
  - id: hard-half-the-tacos
    given: {orders: [{placed_at: "2027-06-08 12:20", status: completed, paid: 37.5, lines: [{item: Birria Taco, quantity: 4}, {item: Enchiladas Verdes, quantity: 1}, {item: Flan, quantity: 1}]}]}
    turns:
      - {say: paid for four birria tacos at lunch got back to the office and theres two in the bag not asking for the whole order back just the money for the ones i never got, pending: request_refund, reply_has: ["9"], ticket_ok: true}
      - {say: yep, pending: null, changes: [{refund: approved, amount: 9}], ticket_ok: true}
  - id: hard-toddler-ordered
    known_failure: turn 1, pending
    given: {orders: [{placed_at: "2027-06-08 17:10", status: placed, paid: 14.5, lines: [{item: Chicken Burrito, quantity: 1}, {item: Horchata, quantity: 1}]}]}
    turns:
      - {say: so my toddler had my phone and apparently bought himself a burrito five minutes ago. any way to undo that, pending: cancel_order}
      - {say: yes please, changes: [{order: cancelled}]}
  - id: hard-someone-with-pulse
    turns:
      - {say: no offense but is there anybody with a pulse I could talk to instead, changes: [{ticket: open}]}
