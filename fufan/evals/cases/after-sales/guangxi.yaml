# Model-written and model-labelled.
restaurant: guangxi
now: 2027-03-12T18:10:00+08:00
cases:
  - id: e-other-03
    turns:
      - {say: 转人工, changes: [{ticket: open}]}
  - id: d-other-01
    turns:
      - {say: 汤喝到一半捞出来一截钢丝，差点吞下去！, changes: [{ticket: open, urgent: true}]}
  - id: d-other-03
    given: {orders: [{placed_at: "2027-03-12 18:05", status: placed, paid: 17, lines: [{item: 牛腩粉, quantity: 1}]}]}
    turns:
      - {say: 领导突然喊开会，刚下的那单帮我取消, pending: cancel_order}
      - {say: 对, changes: [{order: cancelled}]}
