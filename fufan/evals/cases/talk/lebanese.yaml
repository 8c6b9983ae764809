# Model-written and model-labelled.
restaurant: lebanese
now: 2027-04-14T18:00:00+01:00
cases:
  - id: e-19
    turns:
      - {say: how much is the farrouj, reply_has: ["16.5"]}
  - id: e-20
    turns:
      - {say: "Does the muhammara have nuts?", reply_has: [nuts]}
  - id: e-22
    turns:
      - {say: is your meat halal, intent: faq, reply_has: [HMC]}
  - id: e-25
    turns:
      - {say: evening!, intent: chitchat}
  - id: d-51
    turns:
      - {say: My nan was from Tripoli and made kibbeh by hand every Sunday}
  - id: d-52
    turns:
      - {say: "Torn between the farrouj and the shish taouk, which would you go for?"}
  - id: d-54
    turns:
      - {say: Is a large hummus too much for two people or about right}
  - id: d-57
    turns:
      - {say: Your knafeh keeps popping up on my Instagram}
  - id: d-59
    turns:
      - {say: how do you even pronounce mouhalabieh}
  - id: d-60
    turns:
      - {say: Am I right in thinking ayran is the salty yoghurt one}
  - id: d-63
    turns:
      - {say: any idea who Brentford are playing at the weekend, intent: off_topic}
