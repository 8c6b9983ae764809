# Model-written and model-labelled.
restaurant: chachaanteng
now: 2027-04-14T17:30:00+08:00
cases:
  - id: e-recommend
    turns:
      - {say: 有什么招牌推荐, dishes: {max_price: 108}}
