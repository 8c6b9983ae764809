# Model-written and model-labelled.
restaurant: caribbean
now: 2027-06-10T17:45:00+01:00
cases:
  - id: e-cancel
    given: {orders: [{placed_at: "2027-06-10 17:41", status: placed, paid: 14.5, lines: [{item: Curry Goat, quantity: 1}]}]}
    turns:
      - {say: I need to cancel my order, cart: [], pending: cancel_order, changes: []}
      - {say: yeah, cart: [], pending: null, changes: [{order: cancelled}]}
  - id: e-refund
    given: {orders: [{placed_at: "2027-06-10 13:00", status: completed, paid: 16.4, lines: [{item: Jerk Chicken, quantity: 1}, {item: Fried Plantain, quantity: 1}]}]}
    turns:
      - {say: refund the plantain please, cart: [], pending: request_refund, changes: [], reply_has: ["3.9"]}
      - {say: sure, cart: [], pending: null, changes: [{refund: approved, amount: 3.9}]}
  - id: e-status
    given: {orders: [{placed_at: "2027-06-10 17:30", status: preparing, paid: 11.4, lines: [{item: Rasta Pasta, quantity: 1}]}]}
    turns:
      - {say: is my order ready yet, cart: [], pending: null, changes: [], intent: support}
  - id: e-human
    turns:
      - {say: can I speak to someone real, cart: [], pending: null, changes: [{ticket: open, urgent: false}]}
  - id: e-plastic
    turns:
      - {say: "There's a bit of plastic in my rice", cart: [], pending: null, changes: [{ticket: open, urgent: true}]}
  - id: d-fat-fingers
    given: {orders: [{placed_at: "2027-06-10 17:43", status: placed, paid: 13.2, lines: [{item: Jerk Pork, quantity: 1}]}]}
    turns:
      - {say: "put that order through by accident a minute ago, can I have my money back", cart: [], pending: cancel_order, changes: []}
      - {say: please do, cart: [], pending: null, changes: [{order: cancelled}]}
  - id: d-too-late
    given: {orders: [{placed_at: "2027-06-10 17:28", status: preparing, paid: 16.8, lines: [{item: Oxtail Stew, quantity: 1}]}]}
    turns:
      - {say: "My bus is here so I can't wait, call off the oxtail I ordered", cart: [], pending: null, changes: [], intent: support, ticket_ok: true}
  - id: d-one-short
    given: {orders: [{placed_at: "2027-06-10 13:10", status: completed, paid: 12, lines: [{item: Beef Patty, quantity: 3}, {item: Ting, quantity: 1}]}]}
    turns:
      - {say: "Paid for three patties at dinnertime and there were only two in the bag. I'd like the missing one refunded", cart: [], pending: request_refund, changes: [], reply_has: ["3.2"], ticket_ok: true}
      - {say: okay, cart: [], pending: null, changes: [{refund: approved, amount: 3.2}], ticket_ok: true}
  - id: d-big-refund
    given: {orders: [{placed_at: "2027-06-09 20:00", status: completed, paid: 35, lines: [{item: Yard Feast for Two, quantity: 1}]}]}
    turns:
      - {say: "last night's food was stone cold, the lot of it, I want every penny back", cart: [], pending: request_refund, changes: [], reply_has: ["35"], ticket_ok: true}
      - {say: yes do that, cart: [], pending: null, changes: [{refund: review, amount: 35}], ticket_ok: true}
  - id: d-refund-options
    given: {orders: [{placed_at: "2027-06-10 14:00", status: completed, paid: 21, lines: [{item: Curry Goat, quantity: 1, options: [Large]}, {item: Sorrel, quantity: 1}]}]}
    turns:
      - {say: "No complaints about the sorrel but the goat was all bone, can you reimburse me for that", cart: [], pending: request_refund, changes: [], reply_has: ["17.5"], ticket_ok: true}
      - {say: "that's fine", cart: [], pending: null, changes: [{refund: approved, amount: 17.5}], ticket_ok: true}
  - id: d-keep-order
    given: {orders: [{placed_at: "2027-06-10 17:42", status: placed, paid: 10.9, lines: [{item: Yard Burger, quantity: 1}]}]}
    turns:
      - {say: "looks like my lift's leaving so best cancel the burger I just paid for", cart: [], pending: cancel_order, changes: []}
      - {say: "no leave it, he says he'll wait", cart: [], pending: null, changes: []}
  - id: d-reaction
    turns:
      - {say: "My son's lips have swollen up since he drank your punch and he's come out in a rash", cart: [], pending: null, changes: [{ticket: open, urgent: true}]}
      - {say: "we're taking him to A&E now", cart: [], pending: null, changes: []}
  - id: d-rude
    turns:
      - {say: "Not being funny but the lad on the till was really rude to my mum and I'm not happy", cart: [], pending: null, changes: [{ticket: open, urgent: false}]}
      - {say: "he rolled his eyes at her as well, put that in the complaint", cart: [], pending: null, changes: []}
  - id: d-escalate
    turns:
      - {say: "fifty minutes we sat there before anyone even looked at us, shocking service", cart: [], pending: null, changes: [{ticket: open, urgent: false}]}
      - {say: "and now I've cut into the chicken and it's raw in the middle", cart: [], pending: null, changes: [{ticket: open, urgent: true}]}
  - id: d-gaffer
    turns:
      - {say: "no offence but I'd rather deal with the manager than a bot", cart: [], pending: null, changes: [{ticket: open, urgent: false}]}
      - {say: "I'll have a ginger beer while I wait", cart: [Ginger Beer x1], pending: null, changes: []}
  - id: d-twice-wrong
    turns:
      - {say: "That's twice running you've got my order wrong and frankly somebody ought to know about it", cart: [], pending: null, changes: [{ticket: open, urgent: false}]}
