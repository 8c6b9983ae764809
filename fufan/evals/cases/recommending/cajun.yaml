# Model-written and model-labelled.
restaurant: cajun
now: 2027-03-05T18:10:00-06:00
cases:
  - id: e-keep-03
    turns:
      - {say: "Any vegetarian options?", dishes: {tag: vegetarian}}
  - id: d-keep-04
    turns:
      - {say: "Shellfish puts my daughter in the hospital. What could she eat here?", dishes: {avoid: [shellfish]}}
