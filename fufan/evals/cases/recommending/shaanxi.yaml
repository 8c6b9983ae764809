# Model-written and model-labelled.
restaurant: shaanxi
now: 2027-04-14T17:10:00+08:00
cases:
  - id: e-vegetarian
    turns:
      - {say: 我吃素，有啥能点的, dishes: {tag: 素}}
      - {say: 面食推荐一下, dishes: {tag: 素}}
  - id: e-budget
    turns:
      - {say: 三个人 预算180 帮忙配几个菜, slots: {party_size: 3, budget: 180}, dishes: {max_total: 180}}
  - id: e-not-spicy
    turns:
      - {say: 推荐点不辣的呗, dishes: {spicy: none}}
      - {say: 糖醋小酥肉来一个, cart: [糖醋小酥肉 x1]}
  - id: e-allergy-warning
    turns:
      - {say: 我花生过敏，有什么推荐, dishes: {avoid: [花生]}}
      - {say: 要一份辣子炒鸡, cart: [辣子炒鸡 x1], reply_has: [花生]}
  - id: d-companion-allergy
    turns:
      - {say: 我媳妇一碰海鲜就浑身起疹子，你看着给推荐几个她能吃的, dishes: {avoid: [虾, 虾仁, 虾皮, 海参]}}
      - {say: 酸汤水饺还是想来一份，把虾皮去了, cart: [酸汤水饺 x1 -虾皮], reply_has: [[虾, 海鲜]]}
  - id: d-family-budget
    turns:
      - {say: 头回来西安，我们两口子带俩娃，都一点辣沾不了，两百五以内给安排一桌, slots: {party_size: 4, budget: 250}, dishes: {max_total: 250, spicy: none}}
  - id: d-no-mutton
    turns:
      - {say: 都说来陕西得吃羊肉，可我实在受不了那个膻味，不带羊肉的有啥好吃的, dishes: {avoid: [羊肉]}}
      - {say: 那个商芝肉听都没听过，是拿啥做的, reply_has: [猪肉]}
