# Model-written and model-labelled.
restaurant: anhui
now: 2027-04-14T17:00:00+08:00
cases:
  - id: e-signature
    turns:
      - {say: 有啥招牌菜推荐, cart: [], pending: null, changes: [], dishes: {exclude: [黄山双石]}}
  - id: e-veg
    turns:
      - {say: 我吃素，能点什么, cart: [], pending: null, changes: [], dishes: {tag: 素}}
  - id: e-budget
    turns:
      - {say: "3个人预算200，帮忙配一下", cart: [], pending: null, changes: [], dishes: {max_total: 200}, slots: {party_size: 3, budget: 200}}
  - id: d-shrimp
    turns:
      - {say: 我闺女一碰虾就起疹子，你看着给推荐几个, cart: [], pending: null, changes: [], dishes: {avoid: [虾]}}
      - {say: 中和汤我自己喝，来一份, cart: [中和汤 x1], pending: null, changes: [], reply_has: [虾]}
  - id: d-elder
    turns:
      - {say: 老太太八十多了，一丁点辣都沾不得，哪些菜合适, cart: [], pending: null, changes: [], dishes: {spicy: none}}
      - {say: 汤呢，有合适的吗, cart: [], pending: null, changes: [], dishes: {spicy: none}}
  - id: d-family
    turns:
      - {say: 两大两小，兜里就三百块，别超了，你给安排一桌, cart: [], pending: null, changes: [], dishes: {max_total: 300}, slots: {party_size: 4, budget: 300}}
  - id: d-spicy
    turns:
      - {say: 嘴里没味，想吃点辣的过过瘾，有啥, cart: [], pending: null, changes: [], dishes: {spicy: some}}
  - id: d-egg-later
    turns:
      - {say: 先说一声，同事鸡蛋过敏, cart: [], pending: null, changes: []}
      - {say: 我们四个人吃点啥好，四百以内, cart: [], pending: null, changes: [], dishes: {avoid: [蛋], max_total: 400}, slots: {party_size: 4, budget: 400}}
