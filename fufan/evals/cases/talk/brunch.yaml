# Model-written and model-labelled.
restaurant: brunch
now: 2027-03-16T09:20:00+11:00
cases:
  - id: e-faq-01
    turns:
      - {say: what time do you close, reply_has: [["15:30", "3:30"]]}
  - id: e-faq-02
    turns:
      - {say: are you dog friendly, reply_has: [courtyard]}
  - id: d-faq-01
    turns:
      - {say: do you slug people extra on public holidays like everywhere else, reply_has: ["15"]}
  - id: d-faq-02
    turns:
      - {say: "Nan's baked a sponge for my birthday, would you charge us to bring it along", reply_has: ["2.5"]}
  - id: d-faq-04
    turns:
      - {say: "driving over from Geelong, is there anywhere to leave the car near you", reply_has: [Clarke]}
  - id: e-chat-01
    turns:
      - {say: morning!, intent: chitchat}
      - {say: cheers, intent: chitchat}
  - id: e-chat-02
    turns:
      - {say: who won the cricket last night, intent: off_topic}
  - id: d-chat-01
    turns:
      - {say: "g'day Tilly how's it going, keeping out of trouble?", intent: chitchat}
  - id: d-chat-03
    turns:
      - {say: "you're a deadset legend, thanks heaps, catch ya", intent: chitchat}
