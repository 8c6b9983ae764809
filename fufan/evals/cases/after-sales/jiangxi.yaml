# Model-written and model-labelled.
restaurant: jiangxi
now: 2027-04-14T18:10:00+08:00
cases:
  - id: d-other-04
    turns:
      - {say: 瓦罐里喝出来一小块碎瓷片，差点吞下去，你们怎么搞的, changes: [{ticket: open, urgent: true}]}
  - id: d-other-05
    given: {orders: [{placed_at: "2027-04-14 18:06", status: placed, paid: 54, lines: [{item: 啤酒鸭, quantity: 1}]}]}
    turns:
      - {say: 单位喊我回去加班，刚下的那单帮我撤了吧, pending: cancel_order}
      - {say: 对, changes: [{order: cancelled}]}
  - id: d-other-07
    turns:
      - {say: 跟你讲不明白，喊你们店长本人来跟我说, changes: [{ticket: open}]}
