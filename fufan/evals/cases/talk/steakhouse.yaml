# Model-written and model-labelled.
restaurant: steakhouse
now: 2027-06-09T17:00:00-06:00
cases:
  - id: e-price
    turns:
      - {say: how much is the filet mignon, cart: [], pending: null, changes: [], reply_has: ["58"]}
  - id: e-allergen
    turns:
      - {say: "What allergens are in the crab cakes?", cart: [], pending: null, changes: [], reply_has: [shellfish, gluten, egg]}
  - id: e-wifi
    turns:
      - {say: whats the wifi, cart: [], pending: null, changes: [], reply_has: [longhorn88]}
  - id: e-hours
    turns:
      - {say: "What time do you close?", cart: [], pending: null, changes: [], reply_has: [["22:30", "10:30"]]}
  - id: e-gift
    turns:
      - {say: do you have gift cards, cart: [], pending: null, changes: [], reply_has: ["25"]}
  - id: d-cork
    turns:
      - {say: "Been sitting on a nice Okanagan red for years, what would you charge to open it if I brought it along", cart: [], pending: null, changes: [], reply_has: ["28"]}
  - id: d-dog
    turns:
      - {say: "We'll be coming straight from the off-leash park with our lab, can he hang out with us", cart: [], pending: null, changes: [], reply_has: [patio]}
      - {say: and whereabouts are you exactly, cart: [], pending: null, changes: [], reply_has: ["1418"]}
  - id: d-tip
    turns:
      - {say: With a big group does the tip get tacked on automatically or do we sort that out ourselves, cart: [], pending: null, changes: [], reply_has: ["18"]}
  - id: e-hello
    turns:
      - {say: hey there, cart: [], pending: null, changes: [], intent: chitchat}
      - {say: "thanks, bye", cart: [], pending: null, changes: [], intent: chitchat}
  - id: e-score
    turns:
      - {say: who won the Flames game, cart: [], pending: null, changes: [], intent: off_topic}
  - id: d-traffic
    turns:
      - {say: random q but any idea if Deerfoot is backed up right now, cart: [], pending: null, changes: [], intent: off_topic}
  - id: d-chat
    turns:
      - {say: "Man what a week, and it's only Wednesday. How's your day going", cart: [], pending: null, changes: [], intent: chitchat}
