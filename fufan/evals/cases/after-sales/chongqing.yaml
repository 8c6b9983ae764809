# Model-written and model-labelled.
restaurant: chongqing
now: 2027-04-14T18:10:00+08:00
cases:
  - id: e-other-human
    turns:
      - {say: 找人工客服, changes: [{ticket: open}]}
  - id: d-other-hair
    turns:
      - {say: 刚才吃的肥肠面里头有根钢丝，差点吞下去了, changes: [{ticket: open, urgent: true}]}
  - id: d-other-cancel
    given: {orders: [{placed_at: "2027-04-14 18:05", status: placed, paid: 34, lines: [{item: 回锅肉, quantity: 1}]}]}
    turns:
      - {say: 临时被喊回去开会，刚下的那单帮我取消了, pending: cancel_order}
      - {say: 对, changes: [{order: cancelled}]}
