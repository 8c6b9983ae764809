# Model-written and model-labelled.
restaurant: trattoria
now: 2027-04-14T18:30:00+01:00
cases:
  - id: e-other-03
    turns:
      - {say: I need to speak to a manager, changes: [{ticket: open}]}
  - id: d-other-01
    turns:
      - {say: "There was a shard of glass in my dinner and I've cut my gum on it", changes: [{ticket: open, urgent: true}]}
  - id: d-other-02
    given: {orders: [{placed_at: "2027-04-14 18:25", status: placed, paid: 18, lines: [{item: Beef Lasagne, quantity: 1}]}]}
    turns:
      - {say: "Babysitter's let us down, can you pull the order I put in a few minutes ago", pending: cancel_order}
      - {say: please do, changes: [{order: cancelled}]}
