# Model-written and model-labelled.
restaurant: burgers
now: 2027-11-17T18:00:00-06:00   # a Wednesday
cases:
  - id: faq-dog
    turns:
      - {say: "ok if i bring my beagle along? 🐶", intent: faq, reply_has: [patio]}
  - id: faq-fryer-oil
    turns:
      - {say: "what kinda oil goes in your fryer", reply_has: [canola]}
  - id: chitchat-greeting
    known_failure: turn 2, intent
    turns:
      - {say: "hey there hows it going", intent: chitchat}
      - {say: "thanks hon, you're a peach", intent: chitchat}
  - id: off-topic-football
    turns:
      - {say: "who's gonna win the bears game sunday", intent: off_topic}
  - id: multi-order-and-wifi
    turns:
      - {say: "large tots and whats the wifi password", cart: [Tater Tots x1 +Large], reply_has: [milkshake57]}
  - id: multi-booking-and-parking
    turns:
      - {say: "Book a table for two tomorrow at noon, and where do we park?", pending: book_table, slots: {date: 2027-11-18, time: "12:00", party_size: 2}, reply_has: [Walnut]}
