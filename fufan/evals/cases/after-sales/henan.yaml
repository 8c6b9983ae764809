# Model-written and model-labelled.
restaurant: henan
now: 2027-04-14T12:10:00+08:00
cases:
  - id: e-other-03
    turns:
      - {say: 帮我叫下人工客服, changes: [{ticket: open}]}
  - id: d-other-01
    turns:
      - {say: 刚才那碗汤里喝出来一截钢丝，差点咽下去，恁说咋弄吧, changes: [{ticket: open, urgent: true}]}
  - id: d-other-02
    given: {orders: [{placed_at: "2027-04-14 12:05", status: placed, paid: 20, lines: [{item: 羊肉烩面, quantity: 1}]}]}
    turns:
      - {say: 单位临时叫开会去不成了，刚下的那单给我撤了吧, pending: cancel_order}
      - {say: 对, changes: [{order: cancelled}]}
