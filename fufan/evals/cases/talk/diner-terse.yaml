# Model-written and model-labelled.
restaurant: diner
now: 2027-03-05T17:30:00-06:00
cases:
  - id: e-menu-09
    turns:
      - {say: meatloaf price, reply_has: ["14.5"]}
      - {say: "wings?", reply_has: ["11.95"]}
  - id: e-menu-11
    turns:
      - {say: waffle allergens, reply_has: [gluten, egg]}
      - {say: price, reply_has: ["8.95"]}
  - id: e-menu-16
    turns:
      - {say: "blue plate includes?", reply_has: [Meatloaf, Apple Pie]}
      - {say: how much, reply_has: ["19.95"]}
  - id: e-faq-01
    turns:
      - {say: wifi, reply_has: [hotcakes54]}
      - {say: parking, reply_has: [behind]}
  - id: e-faq-02
    turns:
      - {say: dogs, reply_has: [patio]}
      - {say: thx, intent: chitchat}
  - id: e-faq-03
    turns:
      - {say: address, reply_has: [Kellogg]}
      - {say: phone, reply_has: ["555-0142"]}
  - id: e-faq-04
    turns:
      - {say: hours, reply_has: [["22:00", "10 PM", "10:00 PM", "10pm", "10 pm", "10:00 pm"]]}
      - {say: location, reply_has: [Kellogg]}
  - id: e-faq-05
    turns:
      - {say: high chair, reply_has: [booster]}
      - {say: pets, reply_has: [patio]}
  - id: e-faq-07
    turns:
      - {say: closing time, reply_has: [["22:00", "10 PM", "10:00 PM", "10pm", "10 pm", "10:00 pm"]]}
      - {say: phone number, reply_has: ["555-0142"]}
  - id: e-chat-02
    turns:
      - {say: hey, intent: chitchat}
      - {say: bye, intent: chitchat}
  - id: e-chat-04
    turns:
      - {say: bitcoin price, intent: off_topic}
      - {say: nba scores, intent: off_topic}
  - id: e-chat-05
    turns:
      - {say: lol, intent: chitchat}
      - {say: 'yes', pending: null}
