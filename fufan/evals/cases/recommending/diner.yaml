# Model-written and model-labelled.
restaurant: diner
now: 2027-04-14T12:30:00-05:00
cases:
  - id: e-talk-veg
    turns:
      - {say: "any vegetarian options?", dishes: {tag: vegetarian}}
  - id: d-talk-need
    turns:
      - {say: "Dairy really does a number on me, what can I eat that has no milk in it", dishes: {avoid: [milk]}}
