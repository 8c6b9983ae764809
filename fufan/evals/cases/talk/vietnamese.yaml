# Model-written and model-labelled.
restaurant: vietnamese
now: 2027-04-14T17:15:00-05:00
cases:
  - id: e-allergen
    turns:
      - {say: "Are there peanuts in the papaya salad?", reply_has: [[peanut, Peanut]]}
  - id: e-wifi
    turns:
      - {say: "wifi password?", reply_has: [basil2840], intent: faq}
  - id: e-hours-parking
    turns:
      - {say: what time do yall close, reply_has: [["21:30", "9:30"]]}
      - {say: and where do i park, reply_has: [Drew]}
  - id: e-dog
    turns:
      - {say: are dogs allowed, reply_has: [patio]}
  - id: e-hello
    turns:
      - {say: hey good evening, intent: chitchat}
      - {say: whats your address, reply_has: ["2840 Milam"]}
  - id: e-thanks
    turns:
      - {say: thanks so much have a good night, intent: chitchat}
  - id: e-off-topic
    turns:
      - {say: who won the astros game last night, intent: off_topic}
  - id: d-question-only
    turns:
      - {say: "not ordering yet, just wondering what the shaking beef runs these days", reply_has: ["21.5"]}
      - {say: "any dairy in that? it doesn't agree with me", reply_has: [[milk, Milk, butter, dairy]]}
  - id: d-corkage
    turns:
      - {say: "we've been saving a bottle of riesling for our anniversary, would y'all charge us to open it there", pending: null, reply_has: ["12"]}
