# Model-written and model-labelled.
restaurant: diner
now: 2027-04-14T12:30:00-05:00
cases:
  - id: e-other-human
    turns:
      - {say: I need to talk to a manager, changes: [{ticket: open}]}
  - id: d-other-glass
    turns:
      - {say: There was a sliver of glass in my coleslaw and I cut my lip on it, changes: [{ticket: open, urgent: true}]}
  - id: d-other-cancel
    given: {orders: [{placed_at: "2027-04-14 12:25", status: placed, paid: 14.5, lines: [{item: Meatloaf, quantity: 1}]}]}
    turns:
      - {say: "Just got paged back to the hospital, can you kill that order I put in a few minutes ago", pending: cancel_order}
      - {say: yes please, changes: [{order: cancelled}]}
