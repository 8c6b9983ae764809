# Model-written and model-labelled.
restaurant: brunch
now: 2027-03-16T09:20:00+11:00
cases:
  - id: e-diet-02
    turns:
      - {say: any vegetarian options, dishes: {tag: vegetarian}}
  - id: e-diet-04
    known_failure: turn 1, dishes
    turns:
      - {say: breakfast for 2 under $50, dishes: {max_total: 50}}
  - id: e-diet-05
    turns:
      - {say: "I'm allergic to peanuts, what can I have", dishes: {avoid: [peanuts]}}
      - {say: acai bowl please, cart: [Acai Bowl x1], total: 18, reply_has: [peanut]}
  - id: d-diet-01
    turns:
      - {say: "Mum's coeliac so gluten is a hard no, what would you suggest for her", dishes: {avoid: [gluten]}}
      - {say: "anything else she could have?", dishes: {avoid: [gluten]}}
  - id: d-diet-02
    turns:
      - {say: "two of us plus a six year old and I've got seventy bucks till payday, sort us out a feed", dishes: {max_total: 70}}
  - id: d-diet-03
    turns:
      - {say: "bit dusty after last night, got anything with a decent kick of heat?", dishes: {spicy: some}}
  - id: d-diet-04
    turns:
      - {say: "eggs bring me out in hives which makes brunch tricky lol. ideas?", dishes: {avoid: [egg]}}
      - {say: "the green bowl sounds alright, I'll take it", cart: [Green Bowl x1], total: 21}
  - id: d-diet-07
    turns:
      - {say: "my daughter's gone vego this week and she can't hack chilli at all, what's good for her", dishes: {tag: vegetarian, spicy: none}}
