# Model-written and model-labelled.
restaurant: grilledfish
now: 2027-06-03T18:10:00+08:00
cases:
  - id: e-dish-01
    turns:
      - {say: 推荐几个不辣的, cart: [], pending: null, dishes: {spicy: none}}
  - id: e-dish-03
    turns:
      - {say: "3人吃，预算250，怎么点", cart: [], pending: null, slots: {party_size: 3, budget: 250}, dishes: {max_total: 250}}
  - id: e-dish-05
    turns:
      - {say: 我芝麻过敏，能吃啥, cart: [], pending: null, dishes: {avoid: [芝麻]}}
  - id: d-dish-01
    turns:
      - {say: 宿舍四个穷学生，总共就凑了两百二，想吃饱你给搭配搭配, cart: [], pending: null, slots: {party_size: 4, budget: 220}, dishes: {max_total: 220}}
  - id: d-dish-02
    known_failure: turn 1, dishes
    turns:
      - {say: 同行有个妹子是素食主义，来烤鱼店她总不能干看着吧，有啥她能点的, cart: [], pending: null, dishes: {tag: 素}}
      - {say: 给她来盘毛豆先, cart: [盐水毛豆 x1], pending: null}
  - id: d-dish-03
    turns:
      - {say: 我儿子不能碰花生，过敏，那个唯怡他能喝不, cart: [], pending: null, reply_has: [花生]}
      - {say: 那别的饮料推荐下, cart: [], pending: null, dishes: {avoid: [花生]}}
  - id: d-dish-04
    turns:
      - {say: 刚拔完智齿医生不让吃辣，又被朋友拽来了，给指条活路，吃点啥好, cart: [], pending: null, dishes: {spicy: none}}
  - id: d-dish-05
    turns:
      - {say: 第一次来怕踩雷，你家镇店的招牌是哪几样, cart: [], pending: null, dishes: {tag: 招牌}}
      - {say: 酥肉听着不错，加进去, cart: [现炸小酥肉 x1], pending: null}
  - id: d-dish-08
    turns:
      - {say: 虾和贝壳类的我都过敏，避开这些给我推荐点下酒菜, cart: [], pending: null, dishes: {avoid: [虾, 贝类]}}
