# Model-written and model-labelled.
restaurant: korean
now: 2027-10-21T18:10:00+08:00
cases:
  - id: four-people-budget
    turns:
      - {say: "4个人预算400，怎么点合适", dishes: {max_total: 400}, slots: {party_size: 4, budget: 400}}
  - id: kid-no-spice
    turns:
      - {say: 有没有不辣的，给小孩吃, dishes: {spicy: none}}
      - {say: 土豆饼和香蕉牛奶各一个, cart: [土豆饼 x1, 香蕉牛奶 x1], total: 36}
  - id: seafood-allergy-companion
    turns:
      - {say: 我女朋友海鲜过敏，推荐几个菜, dishes: {avoid: [虾, 贝类, 蟹]}}
      - {say: 再要个大酱汤, cart: [大酱汤 x1], reply_has: [[贝类, 蛤蜊, 海鲜]]}
