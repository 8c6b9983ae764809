# Model-written and model-labelled.
restaurant: taqueria
now: 2027-06-08T17:15:00-05:00
cases:
  - id: vegetarian-picks
    turns:
      - {say: "what do you recommend for a vegetarian?", dishes: {tag: vegetarian}}
      - {say: "I'll do the chile relleno", cart: [Chile Relleno x1]}
  - id: dinner-under-fifty
    turns:
      - {say: "dinner for 3 under $50, what should we get", dishes: {max_total: 50}, slots: {party_size: 3, budget: 50}}
      - {say: nothing spicy though, dishes: {max_total: 50, spicy: none}}
  - id: hard-indirect-allergy
    turns:
      - {say: "shellfish puts my son in the ER so with that in mind what's good here", dishes: {avoid: [shellfish, shrimp]}}
      - {say: camarones a la diabla for me and a cheese quesadilla for him, cart: [Camarones a la Diabla x1, Cheese Quesadilla x1], reply_has: [[shellfish, shrimp]]}
