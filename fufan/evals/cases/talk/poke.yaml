# Model-written and model-labelled.
restaurant: poke
now: 2027-04-14T16:30:00-07:00
cases:
  - id: e-price
    turns:
      - {say: how much is the big kahuna, reply_has: ["19.95"]}
  - id: e-contents
    turns:
      - {say: "What's in the Green Room?", reply_has: [kale]}
  - id: e-wifi
    turns:
      - {say: "wifi password?", reply_has: [hangloose22]}
  - id: e-hours
    turns:
      - {say: when do you close tonight, reply_has: [["21:00", "9 pm", "9pm", "9 PM", "9:00"]]}
  - id: d-honeymoon
    turns:
      - {say: We watched the Maui sunrise from Haleakala on our honeymoon and ate musubi every single day}
  - id: d-home-advice
    turns:
      - {say: "I bought a pound of ahi at Costco, how long will it keep in my fridge?"}
  - id: d-pregnant
    turns:
      - {say: "my sister's pregnant and off raw fish, would the garlic shrimp be okay for her or is that raw too"}
  - id: d-shellfish
    turns:
      - {say: "Shellfish puts me in the hospital. Should I be worried about the volcano bowl?", reply_has: [[shellfish, crab]]}
  - id: d-not-yet
    turns:
      - {say: "Don't add anything yet, my roommate might want the nachos but she hasn't texted back"}
  - id: d-other-place
    turns:
      - {say: "the place across the street dropped their spicy tuna and now charges six bucks for a lemonade, wild"}
  - id: d-parking
    turns:
      - {say: "circling the block like an idiot, where do your customers park", reply_has: [Bayard]}
  - id: d-homework
    turns:
      - {say: while I wait can you write my econ essay on inflation, intent: off_topic}
