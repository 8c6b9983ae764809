# Model-written and model-labelled.
restaurant: caribbean
now: 2027-06-10T17:45:00+01:00
cases:
  - id: e-veggie
    turns:
      - {say: "what's good for vegetarians", cart: [], pending: null, changes: [], dishes: {tag: vegetarian}}
  - id: e-budget
    turns:
      - {say: Suggest a meal for 2 under £45, cart: [], pending: null, changes: [], dishes: {max_total: 45}, slots: {party_size: 2}}
  - id: e-no-spice
    turns:
      - {say: recommend something not spicy, cart: [], pending: null, changes: [], dishes: {spicy: none}}
  - id: d-coeliac
    turns:
      - {say: "My daughter's coeliac so no gluten at all, which mains would be OK for her?", cart: [], pending: null, changes: [], dishes: {avoid: [gluten]}}
      - {say: "and for afters?", cart: [], pending: null, changes: [], dishes: {avoid: [gluten]}}
  - id: d-gone-veggie
    turns:
      - {say: "gave up meat and fish in January and never know what to get at Caribbean places, any ideas", cart: [], pending: null, changes: [], dishes: {tag: vegetarian}}
      - {say: "go on I'll try the ital stew", cart: [Ital Stew x1], pending: null, changes: []}
  - id: d-family
    turns:
      - {say: "Me, my partner and our two kids, sixty quid tops and none of us can hack any spice. Sort us out?", cart: [], pending: null, changes: [], dishes: {max_total: 60, spicy: none}, slots: {party_size: 4}}
  - id: d-skint
    turns:
      - {say: "only got fifteen quid on me and it's just me eating, what would fill me up", cart: [], pending: null, changes: [], dishes: {max_total: 15}}
  - id: d-dairy
    turns:
      - {say: "milk really doesn't agree with me, point me at some sides without it", cart: [], pending: null, changes: [], dishes: {avoid: [milk]}}
  - id: d-want-heat
    turns:
      - {say: "I'm bunged up and need something that'll blow my head off, what do you reckon", cart: [], pending: null, changes: [], dishes: {spicy: some}}
      - {say: "wings it is, make them fiery", cart: [Jerk Wings x1 +Hot], pending: null, changes: []}
