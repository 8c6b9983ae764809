# Model-written and model-labelled.
restaurant: diner
now: 2027-04-14T12:30:00-05:00
cases:
  - id: e-talk-price
    turns:
      - {say: how much is the chicken fried steak, reply_has: ["15.95"]}
  - id: e-talk-inside
    turns:
      - {say: "What comes on the reuben?", reply_has: [sauerkraut]}
  - id: e-other-wifi
    turns:
      - {say: whats the wifi, intent: faq, reply_has: [hotcakes54]}
  - id: d-talk-story
    turns:
      - {say: My grandma made meatloaf every Sunday and an apple pie if we behaved}
  - id: d-talk-place
    turns:
      - {say: "We just drove in from Denver and we've got to be in Texas by tonight"}
  - id: d-talk-person
    turns:
      - {say: my buddy Reuben is the one who told me about this place}
  - id: d-talk-compare
    turns:
      - {say: "what's the difference between a patty melt and a regular cheeseburger anyway"}
  - id: d-talk-hold
    turns:
      - {say: "Don't put the wings in yet, I have to check with my husband when he's done parking"}
  - id: d-talk-brag
    turns:
      - {say: "my son once put away six pancakes and two waffles in one sitting, he was nine"}
  - id: d-other-parking
    turns:
      - {say: "circling the block in a pickup here, where do folks leave their cars", intent: faq, reply_has: [behind]}
