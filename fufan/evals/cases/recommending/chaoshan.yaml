# Model-written and model-labelled.
restaurant: chaoshan
now: 2027-04-14T18:00:00+08:00
cases:
  - id: e-21
    turns:
      - {say: 有什么素菜推荐, dishes: {tag: 素}}
  - id: d-57
    turns:
      - {say: 同行的朋友花生过敏，有哪些是他能吃的, dishes: {avoid: [花生]}}
