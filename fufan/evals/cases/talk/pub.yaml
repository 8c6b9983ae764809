# Model-written and model-labelled.
restaurant: pub
now: 2027-05-12T17:30:00+01:00  # a Wednesday
cases:
  - id: d-faq-dog
    turns:
      - {say: "we've a very soggy spaniel with us, is he allowed in or are we stood outside", intent: faq, reply_has: [garden]}
  - id: d-faq-parking
    turns:
      - {say: "driving over from Leeds, anywhere to leave the motor that won't cost a bomb", intent: faq, reply_has: [Mill Yard]}
      - {say: "and can I get online there, got a bit of work to finish", reply_has: [hoppy1874]}
  - id: d-faq-corkage
    turns:
      - {say: "been saving a bottle of red since our wedding, would you mind if we brought it and what would you charge", reply_has: ["12"], intent: faq}
  - id: d-faq-baby
    turns:
      - {say: "bringing a ten month old, have you something for her to sit in and somewhere to do nappies", intent: faq, reply_has: [high chair]}
  - id: d-faq-quiz
    turns:
      - {say: "we fancy ourselves as a bit brainy, which night's your quiz", reply_has: [Tuesday]}
      - {say: what do you charge to enter it, reply_has: [£2]}
  - id: d-faq-closing
    known_failure: turn 1, reply
    turns:
      - {say: "what time's chucking out time, I don't finish till gone nine", reply_has: [["23:00", "11pm", "11 pm", "11:00"]], pending: null}
  - id: d-faq-service
    turns:
      - {say: "there'll be a gang of us at some point, do you whack a service charge on top for big groups", reply_has: ["10%"], pending: null}
  - id: d-chat-weather
    turns:
      - {say: "ey up, chucking it down out there, glad to be in the warm", intent: chitchat, pending: null}
  - id: d-chat-thanks
    turns:
      - {say: "you've been a star, ta very much, mind how you go", intent: chitchat, pending: null}
  - id: d-chat-landlord
    turns:
      - {say: "while I've got you could you knock up an email to my landlord about the boiler", intent: off_topic, pending: null}
