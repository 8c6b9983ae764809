# Model-written and model-labelled.
restaurant: ramen
now: 2027-03-12T18:10:00+11:00
cases:
  - id: e-keep-01
    turns:
      - {say: how spicy is the volcano ramen}
  - id: e-keep-02
    turns:
      - {say: "whats in the mazesoba?"}
  - id: d-keep-01
    turns:
      - {say: We lived in Sapporo for two years and had miso ramen with butter every single Sunday}
  - id: d-keep-02
    turns:
      - {say: "Would a large tonkotsu be too much for a ten year old, do you think?"}
  - id: d-keep-04
    turns:
      - {say: "My partner's allergic to shellfish, is the prawn bao the only thing to steer clear of?"}
  - id: d-keep-05
    turns:
      - {say: "don't add anything yet, still waiting on Jess, she usually gets the paitan"}
  - id: d-keep-07
    turns:
      - {say: tried making gyoza at home once and set off the smoke alarm lol}
  - id: d-keep-09
    turns:
      - {say: "never know how to eat tsukemen, do you pour the broth over or dunk"}
  - id: e-other-01
    turns:
      - {say: what time do you close, reply_has: [["22:30", "10:30"]]}
  - id: d-other-02
    known_failure: turn 1, reply
    turns:
      - {say: "got a nice bottle of pinot in my bag, what do you sting us to open it", reply_has: ["12"]}
  - id: d-other-04
    turns:
      - {say: do you charge extra on public hols like everyone else, reply_has: ["15"]}
  - id: d-other-05
    known_failure: turn 1, intent
    turns:
      - {say: "who's your tip for the Collingwood game", intent: [off_topic, chitchat]}
