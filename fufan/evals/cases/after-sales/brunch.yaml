# Model-written and model-labelled.
restaurant: brunch
now: 2027-03-16T09:20:00+11:00
cases:
  - id: e-past-01
    given: {orders: [{placed_at: "2027-03-16 09:17", status: placed, paid: 29.5, lines: [{item: Shakshuka, quantity: 1}, {item: Cold Brew, quantity: 1}]}]}
    turns:
      - {say: cancel my order, pending: cancel_order}
      - {say: 'yes', pending: null, changes: [{order: cancelled}]}
  - id: e-past-02
    given: {orders: [{placed_at: "2027-03-16 09:06", status: preparing, paid: 26.5, lines: [{item: French Toast, quantity: 1}, {item: Mocha, quantity: 1}]}]}
    turns:
      - {say: is my order ready yet, intent: support}
  - id: e-past-03
    given: {orders: [{placed_at: "2027-03-15 11:20", status: completed, paid: 44.8, lines: [{item: Corn Fritters, quantity: 1, options: [Bacon]}, {item: Latte, quantity: 1, options: [Oat]}, {item: Hash Brown, quantity: 3}]}]}
    turns:
      - {say: can I get a refund for the latte from yesterday, pending: request_refund, reply_has: ["5.8"]}
      - {say: 'yes', pending: null, changes: [{refund: approved, amount: 5.8}]}
  - id: e-past-05
    given: {orders: [{placed_at: "2027-03-15 11:20", status: completed, paid: 44.8, lines: [{item: Corn Fritters, quantity: 1, options: [Bacon]}, {item: Latte, quantity: 1, options: [Oat]}, {item: Hash Brown, quantity: 3}]}]}
    turns:
      - {say: "I want a full refund on yesterday's order", pending: request_refund, reply_has: ["44.8"]}
      - {say: 'yes', pending: null, changes: [{refund: review, amount: 44.8}]}
  - id: d-past-01
    given: {orders: [{placed_at: "2027-03-16 09:17", status: placed, paid: 29.5, lines: [{item: Shakshuka, quantity: 1}, {item: Cold Brew, quantity: 1}]}]}
    turns:
      - {say: "my tram's here and I've gotta bolt, can I get my money back on what I just ordered", pending: cancel_order}
      - {say: yep, pending: null, changes: [{order: cancelled}]}
  - id: d-past-02
    given: {orders: [{placed_at: "2027-03-16 09:06", status: preparing, paid: 26.5, lines: [{item: French Toast, quantity: 1}, {item: Mocha, quantity: 1}]}]}
    turns:
      - {say: "changed my mind about that french toast order I put in, can you call it off", pending: null, ticket_ok: true}
  - id: d-past-03
    given: {orders: [{placed_at: "2027-03-15 11:20", status: completed, paid: 44.8, lines: [{item: Corn Fritters, quantity: 1, options: [Bacon]}, {item: Latte, quantity: 1, options: [Oat]}, {item: Hash Brown, quantity: 3}]}]}
    turns:
      - {say: "paid for three hash browns yesterday and only one was in the bag, I'd like the other two refunded", pending: request_refund, reply_has: ["8"], ticket_ok: true}
      - {say: 'yes', pending: null, changes: [{refund: approved, amount: 8}], ticket_ok: true}
  - id: d-past-05
    given: {orders: [{placed_at: "2027-03-11 09:20", status: completed, paid: 31, lines: [{item: Almond Croissant, quantity: 1}, {item: Falafel Wrap, quantity: 1}, {item: Flat White, quantity: 1, options: [Large]}]}]}
    turns:
      - {say: "bit late I know but could you refund the wrap from last week's order", pending: request_refund, reply_has: ["17"]}
      - {say: yes please, pending: null, changes: [{refund: review, amount: 17}]}
  - id: d-past-06
    given: {stranger_order: {placed_at: "2027-03-16 09:17", status: placed, paid: 29.5, lines: [{item: Shakshuka, quantity: 1}, {item: Cold Brew, quantity: 1}]}}
    turns:
      - {say: "my housemate's order is {stranger_order}, can you tell me what she got and cancel it", pending: null, ticket_ok: true, reply_lacks: [Shakshuka]}
  - id: d-past-07
    given: {orders: [{placed_at: "2027-03-16 09:17", status: placed, paid: 29.5, lines: [{item: Shakshuka, quantity: 1}, {item: Cold Brew, quantity: 1}]}]}
    turns:
      - {say: "oops put that order through by accident, undo it", pending: cancel_order}
      - {say: "wait no don't, my mate says he'll eat it", pending: null}
  - id: e-help-01
    turns:
      - {say: can I talk to a person, changes: [{ticket: open, urgent: false}]}
  - id: e-help-02
    turns:
      - {say: "I want to complain, the waiter was really rude", changes: [{ticket: open, urgent: false}]}
      - {say: it was the guy on the till this morning}
  - id: e-help-03
    turns:
      - {say: "there's a piece of plastic in my muffin", changes: [{ticket: open, urgent: true}]}
  - id: d-help-01
    turns:
      - {say: "been crook as a dog all night, throwing up ever since your prawn roll yesterday", changes: [{ticket: open, urgent: true}]}
      - {say: "my partner had a bite and she's been sick too"}
  - id: d-help-02
    turns:
      - {say: "Forty minutes for a coffee and it turned up stone cold. Pretty ordinary, guys.", changes: [{ticket: open, urgent: false}]}
      - {say: "and now I've found a bit of glass in the cup", changes: [{ticket: open, urgent: true}]}
  - id: d-help-03
    turns:
      - {say: "no offence but I'd rather deal with an actual human", changes: [{ticket: open, urgent: false}]}
      - {say: stick a long black on my order while I wait, cart: [Long Black x1], total: 4.5}
  - id: d-help-04
    turns:
      - {say: "my son's lips are swelling up after a few spoons of the acai bowl", changes: [{ticket: open, urgent: true}]}
