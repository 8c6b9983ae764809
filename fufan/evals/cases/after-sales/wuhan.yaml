# Model-written and model-labelled.
restaurant: wuhan
now: 2027-04-14T11:40:00+08:00
cases:
  - id: d-59
    turns:
      - {say: 刚才那碗牛杂粉里吃出一截钢丝，你们得给个说法, changes: [{ticket: open, urgent: true}]}
  - id: d-60
    given: {orders: [{placed_at: "2027-04-14 11:35", status: placed, paid: 19, lines: [{item: 财鱼面, quantity: 1}]}]}
    turns:
      - {say: 临时被叫去开会，刚下的那单帮我取消掉, pending: cancel_order}
      - {say: 对, changes: [{order: cancelled}]}
  - id: d-62
    turns:
      - {say: 跟机器说不清楚，喊你们店里真人来, changes: [{ticket: open}]}
  - id: d-64
    given: {orders: [{placed_at: "2027-04-13 19:00", status: completed, paid: 22, lines: [{item: 卤鸭脖, quantity: 1}]}]}
    turns:
      - {say: 昨天那份鸭脖我想退钱, pending: request_refund, reply_has: ["22"], ticket_ok: true}
      - {say: 唉算了不退了, pending: null, ticket_ok: true}
