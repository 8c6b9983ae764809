# Model-written and model-labelled.
restaurant: chongqing
now: 2027-04-14T18:10:00+08:00
cases:
  - id: e-talk-recommend
    turns:
      - {say: 有没有不辣的推荐, dishes: {spicy: none}}
  - id: d-talk-need
    turns:
      - {say: 我儿子对鸡蛋过敏，哪些菜他能吃, dishes: {avoid: [蛋]}}
