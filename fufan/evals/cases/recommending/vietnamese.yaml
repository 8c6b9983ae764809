# Model-written and model-labelled.
restaurant: vietnamese
now: 2027-04-14T17:15:00-05:00
cases:
  - id: e-vegetarian
    turns:
      - {say: what vegetarian dishes do you have, dishes: {tag: vegetarian}}
  - id: e-allergy-warning
    turns:
      - {say: "I'm allergic to peanuts. What do you recommend?", dishes: {avoid: [peanuts]}}
      - {say: add a grilled pork vermicelli, cart: [Grilled Pork Vermicelli x1], reply_has: [[peanut, Peanut]]}
  - id: e-budget
    turns:
      - {say: suggest a meal for 3 people under $65, dishes: {max_total: 65}, slots: {party_size: 3, budget: 65}}
  - id: e-no-spice
    turns:
      - {say: recommend something thats not spicy at all, dishes: {spicy: none}}
  - id: d-companion-allergy
    turns:
      - {say: "my son swells up if he has any shrimp or shellfish, what would be ok for us to share", dishes: {avoid: [shrimp, shellfish]}}
      - {say: what soups would you suggest, no_dishes: [Bun Bo Hue, Bun Rieu, Wonton Noodle Soup]}
  - id: d-family-budget
    turns:
      - {say: "it's me, my husband and our two kids, we've got 80 bucks tops and nobody does spicy. what should we get", slots: {party_size: 4, budget: 80}, dishes: {max_total: 80, spicy: none}}
  - id: d-went-vegetarian
    turns:
      - {say: "my sister went vegetarian in January and she's tagging along tonight, anything good for her?", dishes: {tag: vegetarian}}
      - {say: "she says the veggie pho, hold the shrooms", cart: [Vegetable Pho x1 -mushrooms]}
