# Model-written and model-labelled.
restaurant: jiangxi
now: 2027-04-14T18:10:00+08:00
cases:
  - id: e-mention-04
    turns:
      - {say: 有啥不辣的菜推荐下, dishes: {spicy: none}}
