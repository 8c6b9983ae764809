# Model-written and model-labelled.
restaurant: tapas
now: 2027-05-12T18:10:00+01:00      # a Wednesday
cases:
  - id: e-menu-popular
    turns:
      - {say: "First time here, what's good?", dishes: {exclude: [Razor Clams]}, pending: null}
  - id: e-menu-vegetarian
    turns:
      - {say: "what do you have for vegetarians", dishes: {tag: vegetarian}}
  - id: e-menu-budget-two
    turns:
      - say: Can you suggest a meal for 2 people, under £50 in total
        dishes: {max_total: 50}
        slots: {party_size: 2, budget: 50}
  - id: e-menu-shellfish
    turns:
      - {say: "My husband is allergic to shellfish. What would you recommend for us?", dishes: {avoid: [shellfish]}}
      - {say: "any other ideas?", dishes: {avoid: [shellfish]}}
  - id: e-menu-no-spice
    turns:
      - {say: "I can't eat spicy food at all, what should I get", dishes: {spicy: none}}
  - id: e-menu-ingredients
    turns:
      - {say: "whats in the escalivada?", reply_has: [[aubergine, Aubergine]]}
      - {say: "sounds nice, add it", cart: [Escalivada x1]}
  - id: e-menu-desserts
    turns:
      - {say: "What desserts have you got?", dishes: {include: [Churros, Basque Cheesecake]}}
      - {say: crema catalana x2, cart: [Crema Catalana x2], total: 13}
  - id: e-menu-allergen-question
    turns:
      - {say: "Do the salt cod fritters have gluten in them?", cart: [], reply_has: [[gluten, Gluten]]}
      - {say: "I'm gluten free so what can I have", dishes: {avoid: [gluten]}}
  - id: e-menu-spicy
    turns:
      - {say: recommend me something spicy, dishes: {spicy: some}}
  - id: d-menu-family-budget
    turns:
      - say: it's me, my wife and our two boys, the little one swells up if he goes near nuts, and we've got eighty quid tops for the lot of us. sort us out some dinner?
        dishes: {max_total: 80, avoid: [nuts]}
        slots: {party_size: 4, budget: 80}
  - id: d-menu-lasting-need
    turns:
      - {say: "my sister's on her way, she went veggie in January and we're sharing everything so bear that in mind", cart: []}
      - {say: "btw whats the wifi", reply_has: [saffron27]}
      - {say: "so go on, what would you pick", dishes: {tag: vegetarian}}
  - id: d-menu-two-limits
    turns:
      - say: im alergic to dairy n cant do any heat whatsoever, wot wud u reccomend
        dishes: {avoid: [milk], spicy: none}
  - id: d-menu-compare
    turns:
      - {say: "iberico vs serrano, what's the damage on each? only asking for now", cart: [], reply_has: ["14", "8"]}
      - {say: "oof. the cheaper one then", cart: [Jamón Serrano x1], total: 8}
