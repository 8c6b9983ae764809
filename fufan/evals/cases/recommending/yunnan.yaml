# Model-written and model-labelled.
restaurant: yunnan
now: 2027-04-14T12:30:00+08:00
cases:
  - id: budget-for-three
    turns:
      - {say: 我们三个人，150以内帮忙配几个菜, dishes: {max_total: 150}, slots: {party_size: 3, budget: 150}}
      - {say: 有个人不吃辣，重新配一下, dishes: {max_total: 150, spicy: none}}
  - id: peanut-warning
    turns:
      - {say: 我花生过敏，有啥推荐的, dishes: {avoid: [花生]}}
      - {say: 来个鸡丝凉米线, cart: [鸡丝凉米线 x1], reply_has: [花生]}
  - id: hard-indirect-vegetarian
    turns:
      - {say: 带我奶奶来的，她信佛几十年一口肉都不沾，你看她能吃点啥, dishes: {tag: 素}}
      - {say: 菠萝饭听着不错，就给她来这个, cart: [菠萝饭 x1]}
