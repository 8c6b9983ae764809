# Model-written and model-labelled.
restaurant: greek
now: 2027-05-13T17:15:00-04:00
cases:
  - id: e-ingredients
    turns:
      - {say: "What's in the pastitsio?", reply_has: [beef, pasta]}
      - {say: how much is it, reply_has: ["21.5"]}
  - id: e-faq-parking
    turns:
      - {say: is there parking nearby, intent: faq, reply_has: [Green P]}
      - {say: what time do you close, reply_has: [["22:00", "10 pm", "10pm", "10:00", "10 PM", "10 p.m"]]}
  - id: e-faq-halal
    turns:
      - {say: "Is the chicken halal?", reply_has: [halal, grill]}
  - id: e-faq-patio-music
    turns:
      - {say: "patio open yet?", intent: faq, reply_has: [October]}
      - {say: do u have live music, intent: faq, reply_has: [Saturday]}
  - id: d-faq-corkage
    turns:
      - {say: "we've got a bottle from our Niagara trip we've been saving, would you guys ding us for opening it at the table", intent: faq, reply_has: ["22"]}
  - id: e-greeting
    turns:
      - {say: hey there, intent: chitchat, pending: null}
      - {say: thanks have a good night, intent: chitchat, pending: null}
  - id: e-off-topic
    known_failure: turn 2, intent
    turns:
      - {say: who won the jays game last night, intent: [off_topic, chitchat], pending: null}
      - {say: can you help me with my resume, intent: off_topic}
  - id: d-small-talk-mention
    turns:
      - {say: "just got back from two weeks in Crete, basically lived on baklava and frappes, man I miss it already", intent: [chitchat, off_topic], pending: null}
      - {say: "random but you wouldn't know how I go about renewing a Canadian passport would you", intent: off_topic}
