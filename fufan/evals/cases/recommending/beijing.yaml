# Model-written and model-labelled.
restaurant: beijing
now: 2027-04-14T17:10:00+08:00
cases:
  - id: e-vegetarian
    turns:
      - {say: 我吃素 有啥能点的, dishes: {tag: 素}}
  - id: e-budget
    turns:
      - {say: 三个人300以内帮忙配几个菜, dishes: {max_total: 300}, slots: {party_size: 3}}
  - id: e-no-spice
    turns:
      - {say: 推荐点不辣的热菜, dishes: {spicy: none}}
  - id: e-allergy
    turns:
      - {say: 我芝麻过敏，哪些凉菜能吃, dishes: {avoid: [芝麻]}}
      - {say: 加一份水爆肚, cart: [水爆肚 x1], reply_has: [芝麻]}
  - id: e-desserts
    turns:
      - {say: 你们有什么点心, dishes: {include: [驴打滚]}}
      - {say: 艾窝窝有坚果吗, reply_has: [[坚果, 核桃]]}
  - id: d-companion-allergy
    turns:
      - {say: 跟我一块儿来的那姐们儿一沾花生就起疹子，你看着给推荐几个, dishes: {avoid: [花生]}}
      - {say: 宫保鸡丁还是来一个，把花生挑出去别放, cart: [宫保鸡丁 x1 -花生], reply_has: [花生]}
  - id: d-family-budget
    turns:
      - {say: 我们两口子带俩孩子，孩子一点儿辣不能沾，拢共别超过三百五，给张罗一桌, dishes: {max_total: 350, spicy: none}, slots: {party_size: 4}}
  - id: d-no-lamb
    turns:
      - {say: 老爷子嫌膻不吃羊肉，海鲜也碰不得，除了这些还有什么拿手的, dishes: {avoid: [羊肉, 虾, 海参]}}
      - {say: 那醋溜木须里头是什么肉, reply_has: [羊肉]}
