# Model-written and model-labelled.
restaurant: cajun
now: 2027-03-05T18:10:00-06:00
cases:
  - id: e-keep-01
    turns:
      - {say: how much are the chargrilled oysters, reply_has: ["17"]}
  - id: e-keep-02
    turns:
      - {say: whats in the dirty rice, reply_has: [pork]}
  - id: e-other-01
    turns:
      - {say: where do i park, intent: faq, reply_has: [Heron]}
  - id: d-keep-01
    turns:
      - {say: My grandpa in Breaux Bridge used to boil forty pounds of crawfish every Good Friday}
  - id: d-keep-02
    turns:
      - {say: "never had Cajun food, how is jambalaya different from etouffee?"}
  - id: d-keep-05
    turns:
      - {say: "we moved up to Baton Rouge after the hurricane and haven't been back on this street since"}
  - id: d-keep-07
    turns:
      - {say: "don't add the bread pudding yet, I have to see how full I get"}
  - id: d-keep-08
    turns:
      - {say: is a whole shrimp po boy big enough for two people to share}
  - id: d-keep-10
    turns:
      - {say: "The place across town charged me 20 bucks for two crab cakes last week, can you believe it"}
  - id: d-other-05
    turns:
      - {say: "got our beagle with us, is he gonna be a problem", intent: faq, reply_has: [patio]}
  - id: d-other-06
    turns:
      - {say: "while I wait, who do you think the Saints should draft this year", intent: [off_topic, chitchat]}
