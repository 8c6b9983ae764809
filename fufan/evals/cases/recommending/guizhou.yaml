# Model-written and model-labelled.
restaurant: guizhou
now: 2027-04-14T17:40:00+08:00
cases:
  - id: e-signature
    turns:
      - {say: 你们家招牌菜有哪些, dishes: {tag: 招牌}}
  - id: e-veg
    turns:
      - {say: 我吃素，有啥推荐的, dishes: {tag: 素}}
  - id: e-no-spice
    turns:
      - {say: 推荐几个不辣的菜, dishes: {spicy: none}}
  - id: e-budget
    turns:
      - {say: "3个人预算200，帮忙配下菜", slots: {party_size: 3}, dishes: {max_total: 200}}
  - id: e-allergy-order
    turns:
      - {say: 我花生过敏}
      - {say: 有什么推荐, dishes: {avoid: [花生]}}
      - {say: 要一份黔味宫保鸡, cart: [黔味宫保鸡 x1], reply_has: [花生]}
  - id: d-companion
    turns:
      - {say: 我媳妇一沾鸡蛋就起疹子，头回来贵阳，你看我们吃点啥合适, dishes: {avoid: [蛋, 鸡蛋]}}
      - {say: 我自己想嗦碗肠旺面，给我加上, cart: [肠旺面 x1], reply_has: [蛋]}
  - id: d-family
    turns:
      - {say: 两个大人带一个娃，都是一点辣都碰不得，总共别超过一百八，你看着搭, slots: {party_size: 3}, dishes: {max_total: 180, spicy: none}}
  - id: d-dislike
    turns:
      - {say: 折耳根那个味我是真的遭不住，给我挑几样没得它的, dishes: {avoid: [折耳根]}}
