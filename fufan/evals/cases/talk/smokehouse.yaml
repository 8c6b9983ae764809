# Model-written and model-labelled.
restaurant: smokehouse
now: 2027-06-10T16:00:00-05:00
cases:
  - id: e-faq-37
    turns:
      - {say: where do i park, reply_has: [gravel]}
  - id: e-faq-38
    turns:
      - {say: are dogs ok, reply_has: [patio]}
  - id: e-chat-39
    turns:
      - {say: hey there, intent: chitchat}
  - id: e-chat-40
    turns:
      - {say: who won the astros game, intent: off_topic}
  - id: d-book-50
    turns:
      - {say: "planning way ahead, table for 4 on August 14 at 7pm", pending: null}
  - id: d-faq-72
    turns:
      - {say: "would y'all bring the food for a company picnic, like catering", reply_has: ["72"]}
  - id: d-faq-73
    turns:
      - {say: "any nights you've got a band playing", reply_has: [Friday]}
  - id: d-faq-74
    turns:
      - {say: "I get off late, when do y'all lock up", reply_has: [["22:00", "10"]]}
  - id: d-faq-75
    turns:
      - {say: "gps is acting up, what's the street address", reply_has: ["410"]}
  - id: d-faq-76
    turns:
      - {say: "got my lab in the truck, can he come sit with us", reply_has: [patio]}
  - id: d-chat-77
    turns:
      - {say: "howdy Hank, how's life treating ya", intent: chitchat}
  - id: d-chat-78
    known_failure: turn 1, intent
    turns:
      - {say: "while I wait can you help with my kid's algebra", intent: off_topic}
  - id: d-chat-80
    turns:
      - {say: "much obliged, y'all have a good one", intent: chitchat}
