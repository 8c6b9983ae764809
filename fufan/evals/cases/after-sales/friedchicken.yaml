# Model-written and model-labelled.
restaurant: friedchicken
now: 2027-04-14T18:10:00+08:00
cases:
  - id: d-other-04
    turns:
      - {say: 中午吃完你家鸡腿，一下午上吐下泻，现在人在校医院挂水, changes: [{ticket: open, urgent: true}]}
  - id: d-other-05
    given: {orders: [{placed_at: "2027-04-14 17:20", status: completed, paid: 21, lines: [{item: 香辣鸡腿堡, quantity: 1}, {item: 粗薯条, quantity: 1}]}]}
    turns:
      - {say: 刚才那单袋子里压根没薯条，把薯条的钱退我, pending: request_refund, ticket_ok: true}
      - {say: 是的, changes: [{refund: approved, amount: 8}], ticket_ok: true}
  - id: d-other-08
    turns:
      - {say: 前台那个小哥问他两句就翻白眼，这态度我必须投诉, changes: [{ticket: open, urgent: false}]}
