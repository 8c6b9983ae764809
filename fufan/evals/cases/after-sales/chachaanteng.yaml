# Model-written and model-labelled.
restaurant: chachaanteng
now: 2027-04-14T17:30:00+08:00
cases:
  - id: e-person
    turns:
      - {say: 转人工, changes: [{ticket: open}]}
  - id: d-hair
    turns:
      - {say: 刚才打包的炒饭里吃出一小块玻璃，嘴都划破了, changes: [{ticket: open, urgent: true}]}
  - id: d-cancel
    given: {orders: [{placed_at: "2027-04-14 17:27", status: placed, paid: 39, lines: [{item: 干炒牛河, quantity: 1}]}]}
    turns:
      - {say: 老板突然叫我回去加班，刚下的那单帮我取消掉, pending: cancel_order}
      - {say: 对, changes: [{order: cancelled}]}
