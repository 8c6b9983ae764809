# Model-written and model-labelled.
restaurant: fujian
now: 2027-05-12T17:40:00+08:00
cases:
  - id: e-signature
    turns:
      - {say: 第一次来 有啥招牌菜, dishes: {tag: 招牌}}
  - id: e-budget
    turns:
      - {say: 三个人吃，300以内帮忙配一桌, dishes: {max_total: 300}, slots: {party_size: 3, budget: 300}}
  - id: e-vegetarian
    turns:
      - {say: 我吃素，有哪些能点的, dishes: {tag: 素}}
      - {say: 要一份半月沉江, cart: [半月沉江 x1], total: 32}
  - id: e-allergy-warning
    turns:
      - {say: 我花生过敏，推荐点主食, dishes: {avoid: [花生]}}
      - {say: 还是来一碗沙茶面吧, cart: [沙茶面 x1], reply_has: [花生]}
  - id: d-spicy-craving
    turns:
      - {say: 湖南来出差的，吃了三天甜的嘴里都淡出鸟了，你家有啥够劲的辣菜给我指两个, dishes: {spicy: some}}
  - id: d-companion-seafood
    known_failure: turn 2, dishes
    turns:
      - {say: 陪客户来的，结果人家一沾海鲜就浑身起疹子，你看还有啥菜拿得出手, dishes: {avoid: [虾, 蟹, 贝类, 海鲜]}, ticket_ok: true}
      - {say: 汤呢，也给挑一个, dishes: {avoid: [虾, 蟹, 贝类, 海鲜]}}
  - id: d-family-budget
    turns:
      - {say: 我们两口子带俩娃，娃一丁点辣都碰不得，月底了最多花两百五，你看着搭, dishes: {max_total: 250, spicy: none}, slots: {party_size: 4, budget: 250}}
