# Model-written and model-labelled.
restaurant: chaoshan
now: 2027-04-14T18:00:00+08:00
cases:
  - id: e-24
    turns:
      - {say: 叫个人工客服, changes: [{ticket: open}]}
  - id: d-62
    turns:
      - {say: 刚才粥里吃出一小块玻璃，差点吞下去, changes: [{ticket: open, urgent: true}]}
