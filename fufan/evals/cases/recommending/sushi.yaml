# Model-written and model-labelled.
restaurant: sushi
now: 2027-04-14T17:40:00+08:00
cases:
  - id: e-diet-03
    turns:
      - {say: 我对虾过敏，推荐几个菜, dishes: {avoid: [虾]}}
      - {say: 要一份茶碗蒸, cart: [茶碗蒸 x1], total: 15, reply_has: [虾]}
  - id: e-diet-04
    turns:
      - {say: 两个人200以内怎么点, dishes: {max_total: 200}}
  - id: e-diet-05
    turns:
      - {say: 有素食吗, dishes: {tag: 素}}
  - id: d-diet-01
    turns:
      - {say: 我老婆一碰虾蟹就浑身起疹子，你看着给配点她能吃的, dishes: {avoid: [虾, 蟹]}}
      - {say: 还有别的吗, dishes: {avoid: [虾, 蟹]}}
  - id: d-diet-02
    turns:
      - {say: 俩大人带一个七岁娃，兜里就二百五，一点辣都不能沾，安排一下, dishes: {max_total: 250, spicy: none}}
  - id: d-diet-03
    turns:
      - {say: 地狱拉面里头不会有花生吧，我吃了要进医院的, reply_has: [花生]}
      - {say: 那我能吃点啥, dishes: {avoid: [花生]}}
  - id: d-diet-04
    turns:
      - {say: 今天初一不沾荤腥，日料店有我能吃的不, dishes: {tag: 素}}
      - {say: 豆皮寿司来两份吧, cart: [稻荷寿司 x2], total: 20}
  - id: d-diet-05
    turns:
      - {say: 嘴里没味儿，想来点辣的刺激一下, dishes: {spicy: some}}
