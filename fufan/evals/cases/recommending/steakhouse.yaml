# Model-written and model-labelled.
restaurant: steakhouse
now: 2027-06-09T17:00:00-06:00
cases:
  - id: e-popular
    turns:
      - {say: "What do you recommend?", cart: [], pending: null, changes: [], dishes: {exclude: [Tomahawk]}}
  - id: e-veg
    turns:
      - {say: any vegetarian options, cart: [], pending: null, changes: [], dishes: {tag: vegetarian}}
  - id: e-budget
    turns:
      - {say: Suggest dinner for 2 under $130, cart: [], pending: null, changes: [], dishes: {max_total: 130}, slots: {party_size: 2, budget: 130}}
  - id: d-nuts
    turns:
      - {say: "My son carries an EpiPen for tree nuts, what would be ok for him", cart: [], pending: null, changes: [], dishes: {avoid: [tree nuts]}}
      - {say: "the baked brie is just for me, add one", cart: [Baked Brie x1], pending: null, changes: [], reply_has: [nut]}
  - id: d-celiac
    turns:
      - {say: "Celiac here, so zero gluten. Point me at something good", cart: [], pending: null, changes: [], dishes: {avoid: [gluten]}}
      - {say: "and which sides would work?", cart: [], pending: null, changes: [], dishes: {avoid: [gluten]}}
  - id: d-family
    turns:
      - {say: "Me, my wife and two kids, and we can't go over 180 bucks all in. Put a meal together?", cart: [], pending: null, changes: [], dishes: {max_total: 180}, slots: {party_size: 4, budget: 180}}
  - id: d-dragged
    turns:
      - {say: "We dragged my sister to a steakhouse and she doesn't eat meat lol, is there anything for her", cart: [], pending: null, changes: [], dishes: {tag: vegetarian}}
  - id: d-heat
    turns:
      - {say: "In the mood for something with a real kick to it, whatcha got", cart: [], pending: null, changes: [], dishes: {spicy: some}}
