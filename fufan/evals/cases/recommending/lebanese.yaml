# Model-written and model-labelled.
restaurant: lebanese
now: 2027-04-14T18:00:00+01:00
cases:
  - id: e-21
    turns:
      - {say: any veggie recommendations, dishes: {tag: vegetarian}}
  - id: d-56
    turns:
      - {say: "I'm coeliac so wraps are out, what can I have?", dishes: {avoid: [gluten]}}
