# Model-written and model-labelled.
restaurant: shandong
now: 2027-03-05T18:10:00+08:00
cases:
  - id: e-other-03
    turns:
      - {say: 转人工, changes: [{ticket: open}]}
  - id: d-other-02
    turns:
      - {say: 饺子里咬出一小截钢丝，差点把嘴划破，你们怎么回事, changes: [{ticket: open, urgent: true}]}
  - id: d-other-03
    given: {orders: [{placed_at: "2027-03-05 18:05", status: placed, paid: 36, lines: [{item: 鲅鱼水饺, quantity: 1}]}]}
    turns:
      - {say: 单位突然喊我回去加班，刚才那单给撤销了吧, pending: cancel_order}
      - {say: 是的, changes: [{order: cancelled}]}
  - id: d-other-04
    given: {orders: [{placed_at: "2027-03-05 12:05", status: completed, paid: 56, lines: [{item: 干炸带鱼, quantity: 1}, {item: 醋溜土豆丝, quantity: 1}]}]}
    turns:
      - {say: 晌午那单的带鱼都炸糊了，这个菜的钱退给我, pending: request_refund, reply_has: ["42"], ticket_ok: true}
      - {say: 行, changes: [{refund: approved, amount: 42}], ticket_ok: true}
