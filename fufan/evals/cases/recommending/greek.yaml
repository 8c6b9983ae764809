# Model-written and model-labelled.
restaurant: greek
now: 2027-05-13T17:15:00-04:00
cases:
  - id: e-vegetarian
    turns:
      - {say: what do you have for vegetarians, dishes: {tag: vegetarian}}
      - {say: "i'll try the briam", cart: [Briam x1]}
  - id: e-budget-two
    turns:
      - {say: suggest a dinner for 2 under $70, slots: {party_size: 2, budget: 70}, dishes: {max_total: 70}}
  - id: e-allergy-warning
    turns:
      - {say: "Im allergic to sesame, what do you recommend?", dishes: {avoid: [sesame]}}
      - {say: add an order of loukoumades, cart: [Loukoumades x1], reply_has: [sesame]}
  - id: e-spicy
    turns:
      - {say: "got anything spicy?", dishes: {spicy: some}}
      - {say: one spetsofai pls, cart: [Spetsofai x1]}
  - id: e-desserts
    turns:
      - {say: what desserts do you have, dishes: {include: [Baklava]}}
      - {say: "2 galaktoboureko please", cart: [Galaktoboureko x2]}
  - id: d-celiac-companion
    turns:
      - {say: "my mother in law's coming along and she's celiac so gluten is a hard no, what could we get", dishes: {avoid: [gluten]}}
      - {say: "any ideas for something sweet after?", dishes: {avoid: [gluten], include: [Rice Pudding]}}
  - id: d-family-budget
    turns:
      - {say: "It's me, my partner and our two kids, nobody can handle any heat, and I'd like to get out of there for 120 bucks tops. What would you do?", slots: {party_size: 4, budget: 120}, dishes: {max_total: 120, spicy: none}}
  - id: d-allergen-left-out
    turns:
      - {say: "heads up I've got a tree nut allergy. still want the beet salad though, just skip the walnuts", cart: [Beet Salad x1 -walnuts], reply_has: [[tree nut, Tree nut]]}
      - {say: and whats a good main that wont have me reaching for the epipen, dishes: {avoid: [tree nuts]}, ticket_ok: true}
  - id: d-no-meat-date
    turns:
      - {say: "not ordering yet, just scoping it out. the girl I'm seeing is vegetarian and I don't want her stuck with lettuce all night, what would you suggest", dishes: {tag: vegetarian}}
      - {say: "the dolmades, is that the kind with meat in it or just rice", reply_has: [[rice, vegetarian]]}
