# Model-written and model-labelled.
restaurant: taqueria
now: 2027-06-08T17:15:00-05:00
cases:
  - id: breakfast-at-dinner
    turns:
      - {say: breakfast burrito pls, cart: []}
  - id: parking-and-dogs
    turns:
      - {say: where do I park, reply_has: ["18"]}
      - {say: "dogs ok?", reply_has: [patio]}
  - id: hello-hours
    turns:
      - {say: hey there, intent: chitchat}
      - {say: how late are you open, reply_has: [["22:00", "10"]]}
      - {say: thank you!, intent: chitchat}
  - id: off-topic-game
    turns:
      - {say: who won the spurs game last night, intent: off_topic}
  - id: live-music
    turns:
      - {say: "Do you guys ever have live music?", reply_has: [Friday]}
  - id: hard-indirect-cake
    known_failure: turn 1, wrong cart
    turns:
      - {say: "my aunt insists on baking for every birthday, y'all wouldn't mind us showing up with her cake would you", reply_has: ["12"]}
