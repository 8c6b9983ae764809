# Model-written and model-labelled.
restaurant: caribbean
now: 2027-06-10T17:45:00+01:00
cases:
  - id: e-allergen
    turns:
      - {say: "Any allergens in the rum cake?", cart: [], pending: null, changes: [], reply_has: [nuts, egg]}
  - id: e-halal
    turns:
      - {say: is the chicken halal, cart: [], pending: null, changes: [], reply_has: [HMC]}
  - id: e-close
    turns:
      - {say: what time do you shut, cart: [], pending: null, changes: [], reply_has: [["22:30", "10:30", "10.30"]]}
  - id: e-parking
    turns:
      - {say: "Where do I park?", cart: [], pending: null, changes: [], reply_has: [Trinity]}
  - id: e-hello
    turns:
      - {say: hiya, cart: [], pending: null, changes: [], intent: chitchat}
      - {say: whats your address, cart: [], pending: null, changes: [], reply_has: [Floodgate]}
  - id: e-football
    turns:
      - {say: who won the Villa game, cart: [], pending: null, changes: [], intent: off_topic}
  - id: d-what-is
    turns:
      - {say: Daft question but what actually goes into bammy, cart: [], pending: null, changes: [], reply_has: [cassava]}
  - id: d-wheelchair
    turns:
      - {say: "Grandad's in a wheelchair these days, will we be able to get him in?", cart: [], pending: null, changes: [], reply_has: [ramp]}
  - id: d-wine-band
    turns:
      - {say: "got a nice bottle of red at home, would you mind if we brought it along", cart: [], pending: null, changes: [], reply_has: [£6]}
      - {say: "and which night is it the band's on", cart: [], pending: null, changes: [], reply_has: [Sunday]}
  - id: d-cv
    known_failure: turn 1, intent
    turns:
      - {say: "while the food's cooking could you knock up a cover letter for me", cart: [], pending: null, changes: [], intent: off_topic}
      - {say: "haha worth a try, cheers anyway", cart: [], pending: null, changes: [], intent: chitchat}
  - id: d-bostin
    turns:
      - {say: "Just wanted to say that was bostin, best meal I've had in ages", cart: [], pending: null, changes: [], intent: chitchat}
