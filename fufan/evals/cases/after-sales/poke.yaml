# Model-written and model-labelled.
restaurant: poke
now: 2027-04-14T16:30:00-07:00
cases:
  - id: e-person
    turns:
      - {say: I need to talk to a real person, changes: [{ticket: open}]}
  - id: d-sick
    turns:
      - {say: "ate one of your bowls at lunch and I've been throwing up for two hours", changes: [{ticket: open, urgent: true}]}
  - id: d-cancel
    given: {orders: [{placed_at: "2027-04-14 16:27", status: placed, paid: 15.5, lines: [{item: Classic Ahi Bowl, quantity: 1}]}]}
    turns:
      - {say: "my ride fell through so I can't make it, please kill the order I just put in", pending: cancel_order}
      - {say: yes do it, changes: [{order: cancelled}]}
