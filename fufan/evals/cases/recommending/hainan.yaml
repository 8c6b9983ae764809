# Model-written and model-labelled.
restaurant: hainan
now: 2027-04-14T16:40:00+08:00
cases:
  - id: e-dish-01
    turns:
      - {say: 有什么招牌菜, cart: [], pending: null, dishes: {tag: 招牌}}
  - id: e-dish-03
    turns:
      - {say: 两个人200以内推荐一下, cart: [], pending: null, slots: {party_size: 2, budget: 200}, dishes: {max_total: 200}}
  - id: e-dish-04
    turns:
      - {say: 有素菜吗, cart: [], pending: null, dishes: {tag: 素}}
      - {say: 要一份斋菜煲, cart: [斋菜煲 x1], pending: null}
  - id: d-dish-01
    turns:
      - {say: 我对象一碰虾就起疹子，你看着推荐几样他能吃的, cart: [], pending: null, dishes: {avoid: [虾]}}
      - {say: 地瓜叶还是点一份，我自己吃, cart: [虾酱地瓜叶 x1], pending: null, reply_has: [[过敏, 含虾, 含有虾]]}
  - id: d-dish-02
    turns:
      - {say: 俩大人带俩娃，娃沾不了一点辣，三百五封顶帮忙配一桌, cart: [], pending: null, slots: {party_size: 4, budget: 350}, dishes: {max_total: 350, spicy: none}}
  - id: d-dish-04
    turns:
      - {say: 吃完想来口甜的，但我喝牛奶过敏，有啥合适, cart: [], pending: null, dishes: {avoid: [奶]}}
  - id: d-dish-05
    known_failure: turn 1, dishes
    turns:
      - {say: 椰子鸡太清淡了，湖南人表示想看看有没有辣一点的菜, cart: [], pending: null, dishes: {spicy: some}}
  - id: d-dish-07
    turns:
      - {say: 奶奶常年吃斋，荤的一律不碰，给她挑几个菜呗, cart: [], pending: null, dishes: {tag: 素}}
      - {say: 还有别的推荐没, cart: [], pending: null, dishes: {tag: 素}}
