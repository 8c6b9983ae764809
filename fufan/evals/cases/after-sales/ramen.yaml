# Model-written and model-labelled.
restaurant: ramen
now: 2027-03-12T18:10:00+11:00
cases:
  - id: e-other-03
    turns:
      - {say: can i talk to a real person, changes: [{ticket: open}]}
  - id: d-other-01
    turns:
      - {say: Just bit into a shard of plastic in my broth and cut my gum, changes: [{ticket: open, urgent: true}]}
  - id: d-other-03
    given: {orders: [{placed_at: "2027-03-12 18:05", status: placed, paid: 19, lines: [{item: Gyudon, quantity: 1}]}]}
    turns:
      - {say: "boss has called me back in, can you kill the order I just put through", pending: cancel_order}
      - {say: yeah, changes: [{order: cancelled}]}
