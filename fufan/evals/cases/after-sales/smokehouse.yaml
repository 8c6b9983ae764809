# Model-written and model-labelled.
restaurant: smokehouse
now: 2027-06-10T16:00:00-05:00
cases:
  - id: e-past-29
    given: {orders: [{placed_at: "2027-06-10 15:57", status: placed, paid: 13, lines: [{item: Smoked Wings, quantity: 1}]}]}
    turns:
      - {say: cancel my order, pending: cancel_order}
      - {say: 'yes', pending: null, changes: [{order: cancelled}]}
  - id: e-past-30
    given: {orders: [{placed_at: "2027-06-10 15:40", status: preparing, paid: 15, lines: [{item: Half Chicken, quantity: 1}]}]}
    turns:
      - {say: is my order ready, intent: support}
  - id: e-past-31
    given: {orders: [{placed_at: "2027-06-10 12:15", status: completed, paid: 47, lines: [{item: Baby Back Ribs, quantity: 1, options: [Full Rack]}, {item: Cornbread, quantity: 3}, {item: Fries, quantity: 1, options: [Large]}]}]}
    turns:
      - {say: refund the fries please, reply_has: ["6"], pending: request_refund}
      - {say: 'yes', pending: null, changes: [{refund: approved, amount: 6}]}
  - id: e-past-33
    given: {orders: [{placed_at: "2027-06-10 15:40", status: preparing, paid: 15, lines: [{item: Half Chicken, quantity: 1}]}]}
    turns:
      - {say: i need to cancel my order, pending: null, ticket_ok: true}
  - id: e-help-34
    turns:
      - {say: can I talk to a person, changes: [{ticket: open, urgent: false}]}
  - id: e-help-35
    turns:
      - {say: there was a hair in my beans, changes: [{ticket: open, urgent: true}]}
  - id: e-help-36
    turns:
      - {say: "I have a complaint, our server was rude", changes: [{ticket: open, urgent: false}]}
  - id: d-past-57
    given: {orders: [{placed_at: "2027-06-10 15:57", status: placed, paid: 13, lines: [{item: Smoked Wings, quantity: 1}]}]}
    turns:
      - {say: "fat fingered that wing order, want my money back", pending: cancel_order}
      - {say: yeah, pending: null, changes: [{order: cancelled}]}
  - id: d-past-58
    given: {orders: [{placed_at: "2027-06-10 12:15", status: completed, paid: 47, lines: [{item: Baby Back Ribs, quantity: 1, options: [Full Rack]}, {item: Cornbread, quantity: 3}, {item: Fries, quantity: 1, options: [Large]}]}]}
    turns:
      - {say: "paid for three cornbreads and got one, refund the other two", reply_has: ["6"], pending: request_refund}
      - {say: ok, pending: null, changes: [{refund: approved, amount: 6}], ticket_ok: true}
  - id: d-past-59
    given: {orders: [{placed_at: "2027-06-10 12:15", status: completed, paid: 47, lines: [{item: Baby Back Ribs, quantity: 1, options: [Full Rack]}, {item: Cornbread, quantity: 3}, {item: Fries, quantity: 1, options: [Large]}]}]}
    turns:
      - {say: "I'd like every penny of today's lunch order back", reply_has: ["47"], pending: request_refund}
      - {say: 'yes', pending: null, changes: [{refund: review, amount: 47}], ticket_ok: true}
  - id: d-past-60
    given: {orders: [{placed_at: "2027-06-10 15:40", status: preparing, paid: 15, lines: [{item: Half Chicken, quantity: 1}]}]}
    turns:
      - {say: "something came up, kill that chicken order", pending: null, ticket_ok: true}
  - id: d-past-61
    given: {stranger_order: {placed_at: "2027-06-10 15:55", status: placed, paid: 14, lines: [{item: Pit Burger, quantity: 1}]}}
    turns:
      - {say: "cancel {stranger_order} for my neighbor, it's on his account", pending: null, ticket_ok: true}
  - id: d-past-63
    given: {orders: [{placed_at: "2027-06-10 15:57", status: placed, paid: 13, lines: [{item: Smoked Wings, quantity: 1}]}]}
    turns:
      - {say: call off the order I just put in, pending: cancel_order}
      - {say: "eh never mind, I'll eat it", pending: null}
  - id: d-past-64
    given: {orders: [{placed_at: "2027-06-10 12:15", status: completed, paid: 47, lines: [{item: Baby Back Ribs, quantity: 1, options: [Full Rack]}, {item: Cornbread, quantity: 3}, {item: Fries, quantity: 1, options: [Large]}]}]}
    turns:
      - {say: "doing expenses, what'd my lunch order come to", reply_has: ["47"]}
  - id: d-past-65
    given: {orders: [{placed_at: "2027-06-10 12:15", status: completed, paid: 47, lines: [{item: Baby Back Ribs, quantity: 1, options: [Full Rack]}, {item: Cornbread, quantity: 3}, {item: Fries, quantity: 1, options: [Large]}]}]}
    turns:
      - {say: "refund just the ribs on {order1}", reply_has: ["32"], pending: request_refund}
      - {say: "no, leave it", pending: null}
  - id: d-help-66
    turns:
      - {say: ate your chicken last night and been hugging the toilet ever since, changes: [{ticket: open, urgent: true}]}
  - id: d-help-67
    turns:
      - {say: no offense bot but get me somebody with a pulse, changes: [{ticket: open, urgent: false}]}
      - {say: meanwhile add a lemonade, cart: [Lemonade x1], ticket_ok: true}
  - id: d-help-68
    turns:
      - {say: "fifty minutes and nobody's even looked at our table, ridiculous", changes: [{ticket: open, urgent: false}]}
      - {say: "and now there's a piece of wire in the food", changes: [{ticket: open, urgent: true}]}
  - id: d-help-69
    turns:
      - {say: "my boy's breaking out in hives after the pie", changes: [{ticket: open, urgent: true}]}
  - id: d-help-70
    turns:
      - {say: "who's running the place tonight, I want a word with the manager", changes: [{ticket: open, urgent: false}]}
  - id: d-help-71
    turns:
      - {say: your restroom was filthy and somebody needs to hear about it, changes: [{ticket: open, urgent: false}]}
      - {say: "the men's one by the bar", ticket_ok: true}
