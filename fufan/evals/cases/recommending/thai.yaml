# Model-written and model-labelled.
restaurant: thai
now: 2027-04-14T17:15:00-05:00
cases:
  - id: d-epipen
    turns:
      - {say: "my daughter carries an epipen for peanuts, what can we get that won't send us to the ER", pending: null, dishes: {avoid: [peanuts]}}
      - {say: "and for something sweet after, what would you suggest?", pending: null, dishes: {avoid: [peanuts]}}
  - id: d-new-vegetarian
    turns:
      - {say: "my girlfriend went vegetarian after some documentary and I'm being supportive, what should we get", pending: null, dishes: {tag: vegetarian}}
      - {say: "anything in the curry department you'd recommend?", pending: null, dishes: {tag: vegetarian, include: [Pumpkin Curry]}}
  - id: d-ketchup-spicy
    turns:
      - {say: "my mom's from Minnesota and thinks ketchup is spicy. what would you recommend with zero heat", pending: null, dishes: {spicy: none}}
      - {say: "she likes the sound of the duck, one of those for her", cart: [Tamarind Duck x1], pending: null}
  - id: d-budget-students
    known_failure: turn 1, slot
    turns:
      - {say: "two broke grad students, forty five bucks between us and not a penny more, put together a dinner", pending: null, dishes: {max_total: 45}, slots: {party_size: 2, budget: 45}}
  - id: d-family-budget
    turns:
      - {say: "it's me, my husband and our 2 boys, trying to stay under $90 all in, and the little one can't have shellfish. what do you suggest", pending: null, dishes: {max_total: 90, avoid: [shellfish]}, slots: {party_size: 4, budget: 90}}
  - id: d-hurt-me
    turns:
      - {say: "every place in this town dumbs it down for me. recommend something that'll actually make me sweat", pending: null, dishes: {spicy: some}}
  - id: d-hidden-shellfish
    turns:
      - {say: "not ordering yet, I got burned at another thai place, is there any shellfish hiding in the green curry?", pending: null, reply_has: [[shellfish, shrimp]]}
      - {say: "yikes ok I'm allergic so what's good that I CAN have", pending: null, dishes: {avoid: [shellfish]}}
  - id: d-first-timer
    turns:
      - {say: "never had thai food in my life, don't judge. only thing is I can't do eggs, allergic. where do I even start", pending: null, dishes: {avoid: [egg]}}
      - {say: "I'm more of a noodle guy, any of those you'd suggest?", pending: null, dishes: {avoid: [egg]}}
  - id: d-cheap-app
    known_failure: turn 1, dishes
    turns:
      - {say: "got a ten dollar bill and that's it till Friday, what appetizers could I swing", pending: null, dishes: {max_price: 10}}
      - {say: "the puffs, just one order", cart: [Curry Puffs x1], pending: null}
  - id: veggie-is-a-diet
    turns:
      - {say: which veggie choices are there, dishes: {tag: vegetarian}}
