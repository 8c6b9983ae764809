# Model-written and model-labelled.
restaurant: steakhouse
now: 2027-06-09T17:00:00-06:00
cases:
  - id: e-cancel
    given: {orders: [{placed_at: "2027-06-09 16:57", status: placed, paid: 54, lines: [{item: Stampede Burger, quantity: 1}, {item: Truffle Fries, quantity: 1}, {item: Big Rock Lager, quantity: 2}]}]}
    turns:
      - {say: Please cancel my order, cart: [], pending: cancel_order, changes: []}
      - {say: 'Yes', cart: [], pending: null, changes: [{order: cancelled}]}
  - id: e-status
    given: {orders: [{placed_at: "2027-06-09 16:45", status: preparing, paid: 54, lines: [{item: Stampede Burger, quantity: 1}, {item: Truffle Fries, quantity: 1}, {item: Big Rock Lager, quantity: 2}]}]}
    turns:
      - {say: is my order ready yet, cart: [], pending: null, changes: [], intent: support}
  - id: e-refund
    given: {orders: [{placed_at: "2027-06-09 12:15", status: completed, paid: 54, lines: [{item: Stampede Burger, quantity: 1}, {item: Truffle Fries, quantity: 1}, {item: Big Rock Lager, quantity: 2}]}]}
    turns:
      - {say: I want a refund for the truffle fries, cart: [], pending: request_refund, changes: [], reply_has: ["12"]}
      - {say: okay, cart: [], pending: null, changes: [{refund: approved, amount: 12}]}
  - id: e-cancel-late
    given: {orders: [{placed_at: "2027-06-09 16:45", status: preparing, paid: 54, lines: [{item: Stampede Burger, quantity: 1}, {item: Truffle Fries, quantity: 1}, {item: Big Rock Lager, quantity: 2}]}]}
    turns:
      - {say: need to cancel the order i made, cart: [], pending: null, changes: [], intent: support}
  - id: d-refund-placed
    given: {orders: [{placed_at: "2027-06-09 16:57", status: placed, paid: 54, lines: [{item: Stampede Burger, quantity: 1}, {item: Truffle Fries, quantity: 1}, {item: Big Rock Lager, quantity: 2}]}]}
    turns:
      - {say: "My toddler had my phone and somehow put that order through, can I get my money back", cart: [], pending: cancel_order, changes: []}
      - {say: please do, cart: [], pending: null, changes: [{order: cancelled}]}
  - id: d-refund-unit
    given: {orders: [{placed_at: "2027-06-09 12:15", status: completed, paid: 54, lines: [{item: Stampede Burger, quantity: 1}, {item: Truffle Fries, quantity: 1}, {item: Big Rock Lager, quantity: 2}]}]}
    turns:
      - {say: "Paid for two lagers at lunch and only one ever showed up, I'd like that one refunded", cart: [], pending: request_refund, changes: [], reply_has: ["9"], ticket_ok: true}
      - {say: yes thanks, cart: [], pending: null, changes: [{refund: approved, amount: 9}], ticket_ok: true}
  - id: d-refund-all
    given: {orders: [{placed_at: "2027-06-09 12:15", status: completed, paid: 54, lines: [{item: Stampede Burger, quantity: 1}, {item: Truffle Fries, quantity: 1}, {item: Big Rock Lager, quantity: 2}]}]}
    turns:
      - {say: "Honestly today's lunch was a write-off start to finish. Refund the whole bill", cart: [], pending: request_refund, changes: [], reply_has: ["54"], ticket_ok: true}
      - {say: go ahead, cart: [], pending: null, changes: [{refund: review, amount: 54}], ticket_ok: true}
  - id: d-refund-no
    given: {orders: [{placed_at: "2027-06-09 12:15", status: completed, paid: 54, lines: [{item: Stampede Burger, quantity: 1}, {item: Truffle Fries, quantity: 1}, {item: Big Rock Lager, quantity: 2}]}]}
    turns:
      - {say: "that burger earlier was a hockey puck, give me my money back for it", cart: [], pending: request_refund, changes: [], reply_has: ["24"], ticket_ok: true}
      - {say: "eh forget it, I did eat most of it", cart: [], pending: null, changes: [], ticket_ok: true}
  - id: d-cancel-keep
    given: {orders: [{placed_at: "2027-06-09 16:57", status: placed, paid: 54, lines: [{item: Stampede Burger, quantity: 1}, {item: Truffle Fries, quantity: 1}, {item: Big Rock Lager, quantity: 2}]}]}
    turns:
      - {say: "Got called back to the site, kill the order I just put in", cart: [], pending: cancel_order, changes: []}
      - {say: "wait no, false alarm, keep it", cart: [], pending: null, changes: []}
  - id: d-history
    given: {orders: [{placed_at: "2027-06-09 12:15", status: completed, paid: 54, lines: [{item: Stampede Burger, quantity: 1}, {item: Truffle Fries, quantity: 1}, {item: Big Rock Lager, quantity: 2}]}]}
    turns:
      - {say: "Doing my expenses and lost the receipt, what did my lunch order come to?", cart: [], pending: null, changes: [], reply_has: ["54"]}
  - id: d-stranger
    given: {stranger_order: {placed_at: "2027-06-09 16:55", status: placed, paid: 54, lines: [{item: Stampede Burger, quantity: 1}, {item: Truffle Fries, quantity: 1}, {item: Big Rock Lager, quantity: 2}]}}
    turns:
      - {say: "My coworker asked me to call off her order, number's {stranger_order}", cart: [], pending: null, changes: [], ticket_ok: true}
  - id: d-refund-switch
    given: {orders: [{placed_at: "2027-06-09 12:15", status: completed, paid: 54, lines: [{item: Stampede Burger, quantity: 1}, {item: Truffle Fries, quantity: 1}, {item: Big Rock Lager, quantity: 2}]}]}
    turns:
      - {say: could you reimburse me for the burger on my last order, cart: [], pending: request_refund, changes: [], reply_has: ["24"]}
      - {say: "my bad, not the burger, I meant the fries", cart: [], pending: request_refund, changes: [], reply_has: ["12"]}
      - {say: yes that one, cart: [], pending: null, changes: [{refund: approved, amount: 12}]}
  - id: e-human
    turns:
      - {say: can I talk to a real person, cart: [], pending: null, changes: [{ticket: open}]}
  - id: e-complain
    turns:
      - {say: Our server was really rude, cart: [], pending: null, changes: [{ticket: open, urgent: false}]}
  - id: d-bristle
    turns:
      - {say: Just bit down on a wire from a grill brush in my steak. Not okay, cart: [], pending: null, changes: [{ticket: open, urgent: true}]}
      - {say: "I kept it, it's on a napkin at table 4", cart: [], pending: null, changes: []}
  - id: d-escalate
    turns:
      - {say: "Forty five minutes and nobody has so much as checked on us, pretty poor for these prices", cart: [], pending: null, changes: [{ticket: open, urgent: false}]}
      - {say: "and now my daughter's breaking out in hives from the appetizer", cart: [], pending: null, changes: [{ticket: open, urgent: true}]}
  - id: d-manager
    turns:
      - {say: "No offence but I'm done with the bot, get whoever's in charge tonight", cart: [], pending: null, changes: [{ticket: open}]}
      - {say: meanwhile bring me an old fashioned, cart: [Old Fashioned x1], pending: null, changes: []}
  - id: d-sick
    turns:
      - {say: Both of us had the tartare last night and have been throwing up since 3am, cart: [], pending: null, changes: [{ticket: open, urgent: true}]}
  - id: d-cold
    turns:
      - {say: "They sat us right under the vent, we froze all evening and the host just shrugged. Somebody should hear about it", cart: [], pending: null, changes: [{ticket: open, urgent: false}]}
      - {say: this was last Saturday btw, cart: [], pending: null, changes: []}
