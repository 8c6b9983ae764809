# Model-written and model-labelled.
restaurant: shandong
now: 2027-03-05T18:10:00+08:00
cases:
  - id: e-keep-03
    turns:
      - {say: 有啥不辣的推荐, dishes: {spicy: none}}
  - id: d-keep-04
    turns:
      - {say: 同行有个朋友一碰虾就起疹子，看看有什么他能吃的, dishes: {avoid: [虾]}}
