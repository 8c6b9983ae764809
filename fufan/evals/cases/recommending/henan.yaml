# Model-written and model-labelled.
restaurant: henan
now: 2027-04-14T12:10:00+08:00
cases:
  - id: d-talk-10
    turns:
      - {say: 闺女最近吃素，你们这有啥她能吃的, dishes: {tag: 素}}
