# Model-written and model-labelled.
restaurant: xinjiang
now: 2027-04-14T17:00:00+08:00
cases:
  - id: e-dish-16
    turns:
      - {say: 有啥不辣的菜, dishes: {spicy: none}}
  - id: e-dish-17
    turns:
      - {say: 三个人200以内推荐下, dishes: {max_total: 200}}
  - id: e-dish-19
    turns:
      - {say: 有素菜吗, dishes: {tag: 素}}
  - id: d-dish-29
    turns:
      - {say: 我妈一点辣都沾不得，你看着给推荐几个, dishes: {spicy: none}}
  - id: d-dish-30
    turns:
      - {say: 月底了兜里就一百二，俩人咋吃合适, dishes: {max_total: 120}}
  - id: d-dish-31
    turns:
      - {say: 同行有个朋友常年吃素}
      - {say: 那有什么可以点的，推荐下, dishes: {tag: 素}}
  - id: d-dish-32
    turns:
      - {say: 娃碰了芝麻就起疹子，主食有啥能吃的, dishes: {avoid: [芝麻]}}
  - id: d-dish-34
    turns:
      - {say: 受不了羊肉那股膻味，推荐点没羊肉的, dishes: {avoid: [羊肉]}}
  - id: d-dish-36
    turns:
      - {say: 湖南人无辣不欢，有啥够劲的, dishes: {spicy: some}}
  - id: d-dish-37
    turns:
      - {say: 两大两小，连吃带喝别超三百，帮忙配一桌, dishes: {max_total: 300}}
