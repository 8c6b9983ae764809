# Model-written and model-labelled.
restaurant: trattoria
now: 2027-04-14T18:30:00+01:00
cases:
  - id: d-talk-08
    turns:
      - {say: "One of the girls is vegetarian, what could she have?", dishes: {tag: vegetarian}}
