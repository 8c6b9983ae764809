# Model-written and model-labelled.
restaurant: tapas
now: 2027-05-12T18:10:00+01:00      # a Wednesday
cases:
  - id: e-faq-wifi
    turns:
      - {say: hiya, intent: chitchat}
      - {say: "wifi password?", intent: faq, reply_has: [saffron27]}
  - id: e-faq-closing
    turns:
      - {say: What time do you close tonight, pending: null, reply_has: [["23:00", "11pm", "11 pm", "11:00"]]}
  - id: e-faq-dog
    turns:
      - {say: "are you dog friendly?", intent: faq, reply_has: [terrace]}
      - {say: "lovely, thank you!", intent: chitchat}
  - id: e-faq-pay-and-park
    turns:
      - {say: do you accept apple pay, reply_has: [Apple Pay], pending: null}
      - {say: "And is there parking nearby?", reply_has: [Ropewalk]}
  - id: e-talk-football
    turns:
      - {say: "who won the football last night?", intent: off_topic, pending: null}
  - id: d-faq-two-at-once
    turns:
      - say: "nan's in a wheelchair these days and we'd have the baby too, can she get in ok and have you got high chairs or shall we lug ours"
        reply_has: [ramp, high chairs]
        pending: null
  - id: d-faq-own-bottle
    known_failure: turn 1, reply
    turns:
      - say: "dad's been hoarding a 2009 rioja for his retirement, if we turned up with it would you open it for us and what would that set us back"
        cart: []
        reply_has: ["£12"]
  - id: d-talk-homework
    known_failure: turn 1, intent
    turns:
      - {say: "seeing as ur spanish can u do my essay on the armada, 500 words, due tmrw", intent: off_topic, pending: null}
      - {say: "worth a try lol. wens the flamenco on", reply_has: [Sunday]}
