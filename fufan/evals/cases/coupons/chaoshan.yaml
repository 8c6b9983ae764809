# Model-written and model-labelled.
restaurant: chaoshan
now: 2027-04-14T18:00:00+08:00
cases:
  - id: d-64
    turns:
      - {say: 胶己人券是要吃满多少才给用来着, intent: coupon}
