# Model-written and model-labelled.
restaurant: poke
now: 2027-04-14T16:30:00-07:00
cases:
  - id: e-vegetarian
    turns:
      - {say: "any vegetarian options?", dishes: {tag: vegetarian}}
