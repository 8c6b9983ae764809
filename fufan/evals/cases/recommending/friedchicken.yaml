# Model-written and model-labelled.
restaurant: friedchicken
now: 2027-04-14T18:10:00+08:00
cases:
  - id: e-mention-04
    turns:
      - {say: 吃素的能吃点什么, dishes: {tag: 素}}
  - id: d-mention-09
    turns:
      - {say: 同行的朋友不吃猪肉，扣肉堡那种就别给我们推了, no_dishes: [梅菜扣肉堡]}
