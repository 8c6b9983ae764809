# Model-written and model-labelled.
restaurant: demo
now: 2027-04-14T17:45:00+08:00  # a Wednesday
cases:
  - id: a-meal-within-a-budget
    turns:
      - say: 我们三个人，一共两百块，你给配一桌
        calls: [note_needs, recommend]
        slots: {party_size: 3, budget: 200}
        dishes: {max_total: 200, min_total: 100}
      - {say: 就按这个来, calls: [take_suggestion], cart: any}
  - id: an-allergy-binds-later-advice
    turns:
      - {say: 先说一下，我朋友对虾过敏, calls: [note_needs: {allergies: [虾]}]}
      - {say: 有哪些招牌菜值得点, dishes: {avoid: [虾]}}
  - id: vegetarian-in-english
    turns:
      - say: My wife is vegetarian. What would you suggest?
        calls: [note_needs: {vegetarian: true}, recommend]
        dishes: {tag: 素}
  - id: an-allergen-is-named
    turns:
      - {say: 孩子花生过敏}
      - {say: 来一份四喜烤麸, calls: [add_dishes], cart: [四喜烤麸 x1], reply_has: [花生]}
