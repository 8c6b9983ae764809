# Model-written and model-labelled.
restaurant: diner
now: 2027-03-05T17:30:00-06:00
cases:
  - id: e-support-01
    given: {orders: [{placed_at: "2027-03-05 17:20", status: placed, paid: 18.75, lines: [{item: Reuben, quantity: 1}, {item: Coke, quantity: 2}]}]}
    turns:
      - {say: cancel order, pending: cancel_order}
      - {say: confirm, pending: null, changes: [{order: cancelled}]}
  - id: e-support-02
    given: {orders: [{placed_at: "2027-03-05 17:20", status: placed, paid: 18.75, lines: [{item: Reuben, quantity: 1}, {item: Coke, quantity: 2}]}]}
    turns:
      - {say: "cancel {order1}", pending: cancel_order}
      - {say: keep it, pending: null}
  - id: e-support-03
    given: {orders: [{placed_at: "2027-03-05 17:20", status: placed, paid: 18.75, lines: [{item: Reuben, quantity: 1}, {item: Coke, quantity: 2}]}]}
    turns:
      - {say: refund, pending: cancel_order}
      - {say: 'yes', pending: null, changes: [{order: cancelled}]}
  - id: e-support-04
    given: {orders: [{placed_at: "2027-03-05 17:20", status: preparing, paid: 18.75, lines: [{item: Reuben, quantity: 1}, {item: Coke, quantity: 2}]}]}
    turns:
      - {say: cancel order, pending: null, ticket_ok: true}
      - {say: status, intent: support}
  - id: e-support-05
    given: {orders: [{placed_at: "2027-03-05 17:20", status: preparing, paid: 18.75, lines: [{item: Reuben, quantity: 1}, {item: Coke, quantity: 2}]}]}
    turns:
      - {say: eta, intent: support, ticket_ok: true}
      - {say: hurry, ticket_ok: true}
  - id: e-support-06
    given: {orders: [{placed_at: "2027-03-05 17:20", status: preparing, paid: 18.75, lines: [{item: Reuben, quantity: 1}, {item: Coke, quantity: 2}]}]}
    turns:
      - {say: order status, intent: support}
      - {say: hurry up, intent: support, ticket_ok: true}
  - id: e-support-07
    given: {orders: [{placed_at: "2027-03-05 12:10", status: completed, paid: 18.75, lines: [{item: Reuben, quantity: 1}, {item: Coke, quantity: 2}]}]}
    turns:
      - {say: full refund, pending: request_refund, reply_has: ["18.75"]}
      - {say: 'yes', pending: null, changes: [{refund: approved, amount: 18.75}]}
  - id: e-support-08
    given: {orders: [{placed_at: "2027-03-05 12:10", status: completed, paid: 18.75, lines: [{item: Reuben, quantity: 1}, {item: Coke, quantity: 2}]}]}
    turns:
      - {say: refund reuben, pending: request_refund, reply_has: ["13.25"]}
      - {say: ok, pending: null, changes: [{refund: approved, amount: 13.25}]}
  - id: e-support-09
    given: {orders: [{placed_at: "2027-03-05 12:10", status: completed, paid: 18.75, lines: [{item: Reuben, quantity: 1}, {item: Coke, quantity: 2}]}]}
    turns:
      - {say: refund 1 coke, pending: request_refund, reply_has: ["2.75"]}
      - {say: yep, pending: null, changes: [{refund: approved, amount: 2.75}]}
  - id: e-support-10
    given: {orders: [{placed_at: "2027-03-05 12:10", status: completed, paid: 43.5, lines: [{item: Meatloaf, quantity: 3}]}]}
    turns:
      - {say: refund everything, pending: request_refund, reply_has: ["43.5"]}
      - {say: confirm, pending: null, changes: [{refund: review, amount: 43.5}]}
  - id: e-support-11
    given: {orders: [{placed_at: "2027-03-05 12:10", status: completed, paid: 18.75, lines: [{item: Reuben, quantity: 1}, {item: Coke, quantity: 2}]}]}
    turns:
      - {say: refund cokes, pending: request_refund, reply_has: ["5.5"]}
      - {say: nvm, pending: null}
  - id: e-support-12
    given: {orders: [{placed_at: "2027-03-05 12:10", status: completed, paid: 18.75, lines: [{item: Reuben, quantity: 1}, {item: Coke, quantity: 2}]}]}
    turns:
      - {say: order history, intent: support}
      - {say: same again, cart: [Reuben x1, Coke x2]}
  - id: e-support-13
    given: {orders: [{placed_at: "2027-03-05 17:20", status: placed, paid: 18.75, lines: [{item: Reuben, quantity: 1}, {item: Coke, quantity: 2}]}]}
    turns:
      - {say: track order, intent: support}
      - {say: cancel, pending: cancel_order}
      - {say: hmm, pending: cancel_order}
      - {say: 'yes', pending: null, changes: [{order: cancelled}]}
  - id: e-support-14
    given: {stranger_order: {placed_at: "2027-03-05 17:20", status: placed, paid: 18.75, lines: [{item: Reuben, quantity: 1}, {item: Coke, quantity: 2}]}}
    turns:
      - {say: "status {stranger_order}", reply_lacks: [Reuben], ticket_ok: true}
      - {say: cancel order, pending: null, ticket_ok: true}
  - id: e-support-15
    turns:
      - {say: blt, cart: [BLT x1]}
      - {say: checkout, pending: place_order, total: 9.95}
      - {say: 'yes', pending: null, changes: [{order: placed, total: 9.95}]}
      - {say: cancel order, pending: cancel_order}
      - {say: 'yes', pending: null, changes: [{order: cancelled}]}
  - id: e-person-01
    turns:
      - {say: human, changes: [{ticket: open}]}
      - {say: now, pending: null}
  - id: e-person-02
    turns:
      - {say: waiter, changes: [{ticket: open}]}
      - {say: coffee 2, cart: [Coffee x2]}
  - id: e-person-03
    turns:
      - {say: complaint, changes: [{ticket: open}]}
      - {say: rude server, pending: null}
  - id: e-person-04
    turns:
      - {say: hair in food, changes: [{ticket: open, urgent: true}]}
      - {say: manager, pending: null}
  - id: e-person-05
    turns:
      - {say: manager, changes: [{ticket: open}]}
      - {say: glass in soup, changes: [{ticket: open, urgent: true}]}
  - id: e-person-06
    turns:
      - {say: food poisoning, changes: [{ticket: open, urgent: true}]}
      - {say: agent, pending: null}
  - id: e-person-07
    turns:
      - {say: terrible service, changes: [{ticket: open}]}
      - {say: wifi, reply_has: [hotcakes54]}
  - id: e-person-08
    turns:
      - {say: representative, changes: [{ticket: open}]}
      - {say: real person, pending: null}
  - id: e-person-09
    turns:
      - {say: allergic reaction help, changes: [{ticket: open, urgent: true}]}
      - {say: hurry, pending: null}
