# Model-written and model-labelled.
restaurant: wuhan
now: 2027-04-14T11:40:00+08:00
cases:
  - id: e-22
    turns:
      - {say: 有什么不辣的推荐, dishes: {spicy: none}}
  - id: d-58
    turns:
      - {say: 同行有个吃素的，你先帮我参谋下她能吃点啥，莫急着加, dishes: {tag: 素}}
