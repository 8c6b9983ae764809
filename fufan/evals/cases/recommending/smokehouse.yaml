# Model-written and model-labelled.
restaurant: smokehouse
now: 2027-06-10T16:00:00-05:00
cases:
  - id: e-dish-16
    turns:
      - {say: "any vegetarian options?", dishes: {tag: vegetarian}}
  - id: e-dish-17
    turns:
      - {say: dinner for 2 under $50, dishes: {max_total: 50}}
  - id: e-dish-19
    turns:
      - {say: recommend something spicy, dishes: {spicy: some}}
  - id: d-dish-29
    turns:
      - {say: "my daughter went vegetarian at college, what on earth can she eat here", dishes: {tag: vegetarian}}
  - id: d-dish-30
    turns:
      - {say: "got sixty bucks and three mouths to feed, what do you suggest", dishes: {max_total: 60}}
  - id: d-dish-31
    turns:
      - {say: "grandma can't handle any heat at all, ideas?", dishes: {spicy: none}}
  - id: d-dish-33
    turns:
      - {say: "I'm celiac so zero gluten. what's good", dishes: {avoid: [gluten]}}
  - id: d-dish-35
    turns:
      - {say: "we don't do pork, what would you steer us toward", dishes: {avoid: [pork]}}
  - id: d-dish-37
    turns:
      - {say: "shellfish sends my wife to the ER, she's allergic"}
      - {say: so what should we get, dishes: {avoid: [shellfish, shrimp]}}
  - id: d-dish-38
    turns:
      - {say: "I want something that'll make me sweat, what's hot", dishes: {spicy: some}}
  - id: d-dish-39
    turns:
      - {say: "two adults two kids, put a meal together and keep it under a hundred", dishes: {max_total: 100}}
