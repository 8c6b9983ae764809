# Model-written and model-labelled.
restaurant: trattoria
now: 2027-04-14T18:30:00+01:00
cases:
  - id: e-talk-01
    turns:
      - {say: how much is the vongole, reply_has: ["21"]}
  - id: e-talk-02
    turns:
      - {say: "Are there nuts in the cannoli?", reply_has: [nut]}
  - id: e-other-01
    turns:
      - {say: whats the wifi, reply_has: [nonna1962]}
  - id: d-talk-01
    turns:
      - {say: We had cacio e pepe every single night on our honeymoon in Rome}
  - id: d-talk-02
    turns:
      - {say: "Torn between the lamb and the bolognese, which would you go for yourself?"}
  - id: d-talk-04
    turns:
      - {say: "My partner has a crustacean allergy, would the prawn linguine be a problem for her?", reply_has: [[crustacean, Crustacean, prawn, shellfish]]}
  - id: d-talk-05
    turns:
      - {say: "Don't add anything yet, I'm only wondering what a bottle of the Chianti would set me back"}
  - id: d-talk-07
    turns:
      - {say: "My brother's just back from cycling around Chianti and won't shut up about it"}
  - id: d-talk-10
    turns:
      - {say: "Settle an argument for us, is gnocchi technically pasta or not"}
  - id: d-other-05
    turns:
      - {say: "The show doesn't finish till late, what time do ye shut", reply_has: [["22:30", "10:30"]]}
  - id: d-other-06
    turns:
      - {say: Random one but who won the hurling at the weekend, intent: off_topic}
