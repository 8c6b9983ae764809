# Model-written and model-labelled.
restaurant: coffee
now: 2027-04-14T14:10:00+08:00
cases:
  - id: d-60
    turns:
      - {say: 等了四十分钟才出杯，店员还甩脸子，我要投诉, changes: [{ticket: open}]}
  - id: d-62
    given: {orders: [{placed_at: "2027-04-14 14:05", status: placed, paid: 24, lines: [{item: 澳白, quantity: 1}]}]}
    turns:
      - {say: 手滑下错门店了，那一单撤销行不行, pending: cancel_order}
      - {say: 是的, changes: [{order: cancelled}]}
