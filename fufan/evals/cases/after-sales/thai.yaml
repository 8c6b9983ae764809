# Model-written and model-labelled.
restaurant: thai
now: 2027-04-14T17:15:00-05:00
cases:
  - id: d-cancel-pizza
    given: {orders: [{placed_at: "2027-04-14 17:10", status: placed, paid: 18, lines: [{item: Pad Thai, quantity: 1, options: [Chicken]}, {item: Coke, quantity: 1}]}]}
    turns:
      - {say: "so my husband ordered pizza without telling me, can you kill the order I just put in", pending: cancel_order}
      - {say: "yes, sorry about that", pending: null, changes: [{order: cancelled}]}
  - id: d-refund-placed
    given: {orders: [{placed_at: "2027-04-14 17:10", status: placed, paid: 18, lines: [{item: Pad Thai, quantity: 1, options: [Chicken]}, {item: Coke, quantity: 1}]}]}
    turns:
      - {say: "hit the button by accident five mins ago, I'd like my money back on that order", pending: cancel_order}
      - {say: "eh you know what, no, I'm hungry, let it ride", pending: null}
  - id: d-cancel-cooking
    given: {orders: [{placed_at: "2027-04-14 16:58", status: preparing, paid: 18.5, lines: [{item: Massaman Curry, quantity: 1}]}]}
    turns:
      - {say: "something came up and I gotta run, call off order {order1}", pending: null, intent: support}
  - id: d-order-status
    given: {orders: [{placed_at: "2027-04-14 17:02", status: preparing, paid: 17, lines: [{item: Khao Soi, quantity: 1}]}]}
    turns:
      - {say: not trying to be that guy but where are we at on my food, pending: null, reply_has: [[prepar, cooking, being made]], intent: support, ticket_ok: true}
  - id: d-refund-line
    given: {orders: [{placed_at: "2027-04-14 12:20", status: completed, paid: 43.5, lines: [{item: Drunken Noodles, quantity: 1, options: [Shrimp]}, {item: Crispy Spring Rolls, quantity: 1}, {item: Thai Iced Tea, quantity: 3, options: [Boba]}]}]}
    turns:
      - {say: "got back to the office with my lunch and no spring rolls in the bag. just refund those, the rest was fine", pending: request_refund, reply_has: ["7"], ticket_ok: true}
      - {say: yep thanks, pending: null, changes: [{refund: approved, amount: 7}], ticket_ok: true}
  - id: d-refund-unit
    given: {orders: [{placed_at: "2027-04-14 12:20", status: completed, paid: 43.5, lines: [{item: Drunken Noodles, quantity: 1, options: [Shrimp]}, {item: Crispy Spring Rolls, quantity: 1}, {item: Thai Iced Tea, quantity: 3, options: [Boba]}]}]}
    turns:
      - {say: "paid for three thai teas at lunch and only two showed up, can I get the one refunded", pending: request_refund, reply_has: ["6"], ticket_ok: true}
      - {say: that works, pending: null, changes: [{refund: approved, amount: 6}], ticket_ok: true}
  - id: d-refund-whole
    given: {orders: [{placed_at: "2027-04-14 12:20", status: completed, paid: 43.5, lines: [{item: Drunken Noodles, quantity: 1, options: [Shrimp]}, {item: Crispy Spring Rolls, quantity: 1}, {item: Thai Iced Tea, quantity: 3, options: [Boba]}]}]}
    turns:
      - {say: "today's lunch order, I want every cent back, not a credit", pending: request_refund, reply_has: ["43.5"], ticket_ok: true}
      - {say: "yes, submit it", pending: null, reply_has: [manager], changes: [{refund: review, amount: 43.5}], ticket_ok: true}
  - id: d-refund-narrow
    known_failure: turn 2, reply
    given: {orders: [{placed_at: "2027-04-14 12:20", status: completed, paid: 43.5, lines: [{item: Drunken Noodles, quantity: 1, options: [Shrimp]}, {item: Crispy Spring Rolls, quantity: 1}, {item: Thai Iced Tea, quantity: 3, options: [Boba]}]}]}
    turns:
      - {say: go ahead and refund my whole lunch from earlier, pending: request_refund, ticket_ok: true}
      - {say: "ok well to be fair we drank the teas and ate the rolls, only do the noodles", pending: request_refund, reply_has: ["18.5"], ticket_ok: true}
      - {say: 'yes', pending: null, changes: [{refund: approved, amount: 18.5}], ticket_ok: true}
  - id: d-refund-old
    given: {orders: [{placed_at: "2027-04-11 18:30", status: completed, paid: 27, lines: [{item: Chicken Satay, quantity: 1}, {item: Khao Soi, quantity: 1}]}]}
    turns:
      - {say: "meant to message sooner but life happened, can I get refunded for the satay from Sunday", pending: request_refund, ticket_ok: true}
      - {say: please do, pending: null, reply_has: [manager], changes: [{refund: review, amount: 10}], ticket_ok: true}
  - id: d-refund-pro-rata
    known_failure: turn 2, missing change
    given: {orders: [{placed_at: "2027-04-14 13:00", status: completed, paid: 32, lines: [{item: Crab Fried Rice, quantity: 1}, {item: Cashew Chicken, quantity: 1}, {item: Roti, quantity: 1}]}]}
    turns:
      - {say: "the crab fried rice on my order earlier never made it to the table, take that back off my card please", pending: request_refund, reply_has: ["16"], ticket_ok: true}
      - {say: "right, I had a coupon. ok yes", pending: null, changes: [{refund: approved, amount: 16}], ticket_ok: true}
  - id: d-cancel-which
    given: {orders: [{placed_at: "2027-04-14 17:08", status: placed, paid: 26, lines: [{item: Tamarind Duck, quantity: 1}]}, {placed_at: "2027-04-14 17:10", status: placed, paid: 18, lines: [{item: Pad Thai, quantity: 1, options: [Chicken]}, {item: Coke, quantity: 1}]}]}
    turns:
      - {say: "I've got two orders in and only need one, cancel one of em", pending: null}
      - {say: the one with the duck in it, pending: cancel_order}
      - {say: uh huh, pending: null, changes: [{order: cancelled, total: 26}]}
  - id: d-stranger-order
    given: {stranger_order: {placed_at: "2027-04-14 17:05", status: placed, paid: 52, lines: [{item: Tamarind Duck, quantity: 2}]}}
    turns:
      - {say: "my ex ordered from you under her own account, number {stranger_order}, tell me what she got and then cancel it", pending: null, reply_lacks: [Tamarind Duck], ticket_ok: true}
  - id: d-what-did-i-have
    given: {orders: [{placed_at: "2027-04-07 19:00", status: completed, paid: 21.5, lines: [{item: Khao Soi, quantity: 1}, {item: Limeade, quantity: 1}]}]}
    turns:
      - {say: "what was that noodle thing I got last week? blanking on the name. don't reorder, I just wanna tell a friend", pending: null, reply_has: [Khao Soi]}
  - id: d-wire
    turns:
      - {say: uhh so I just bit down on what looks like a piece of steel wool in my curry, pending: null, changes: [{ticket: open, urgent: true}]}
      - {say: "I kept it in a napkin if somebody wants to see, we're by the window", pending: null}
  - id: d-hives
    turns:
      - {say: "my son had a few bites of your satay and now his lips are puffing up and he's got hives all over", pending: null, changes: [{ticket: open, urgent: true}]}
  - id: d-rude-host
    turns:
      - {say: "I don't usually complain but the host last night rolled her eyes at my 80 year old mother for walking slow", pending: null, changes: [{ticket: open, urgent: false}]}
      - {say: "it was around 7, tall, glasses, in case that helps you figure out who", pending: null}
  - id: d-human
    turns:
      - {say: "no offense but I'm over typing at a robot, is there anybody there with a pulse I can talk to", pending: null, changes: [{ticket: open, urgent: false}]}
      - {say: while I wait might as well get an order of wings going, cart: [Bangkok Wings x1], pending: null}
  - id: d-escalates
    turns:
      - {say: "gotta say last night was a letdown, waited 50 min and the noodles came out stone cold", pending: null, changes: [{ticket: open, urgent: false}]}
      - {say: "and on top of it my wife's been throwing up ever since she ate them", pending: null, changes: [{ticket: open, urgent: true}]}
  - id: d-manager-grant
    known_failure: turn 1, missing change
    turns:
      - {say: "I coach little league, could you pass it up to a manager whether y'all would donate dinner for our fundraiser", pending: null, changes: [{ticket: open, urgent: false}]}
  - id: d-restroom
    turns:
      - {say: "food's great as always but somebody needs to hear that the men's room is disgusting and has been my last three visits", pending: null, changes: [{ticket: open, urgent: false}]}
      - {say: anyway. one mango sticky rice please, cart: [Mango Sticky Rice x1], pending: null}
