# Model-written and model-labelled.
restaurant: cajun
now: 2027-03-05T18:10:00-06:00
cases:
  - id: e-other-03
    turns:
      - {say: I want to speak to a manager, changes: [{ticket: open}]}
  - id: d-other-02
    turns:
      - {say: "ate your oysters at lunch and I've been throwing up ever since", changes: [{ticket: open, urgent: true}]}
  - id: d-other-03
    given: {orders: [{placed_at: "2027-03-05 18:05", status: placed, paid: 15, lines: [{item: Jambalaya, quantity: 1}]}]}
    turns:
      - {say: "sitter just called and we have to run, please kill the order I placed a few minutes ago", pending: cancel_order}
      - {say: yeah, changes: [{order: cancelled}]}
  - id: d-other-04
    given: {orders: [{placed_at: "2027-03-05 12:05", status: completed, paid: 20, lines: [{item: Muffuletta, quantity: 1}, {item: Beignets, quantity: 1}]}]}
    turns:
      - {say: "the beignets never made it into my bag at noon, I'd like my money back for those", pending: request_refund, ticket_ok: true}
      - {say: ok, changes: [{refund: approved, amount: 6}], ticket_ok: true}
