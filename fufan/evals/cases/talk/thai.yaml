# Model-written and model-labelled.
restaurant: thai
now: 2027-04-14T17:15:00-05:00
cases:
  - id: d-set-contents
    turns:
      - {say: "got the in-laws coming and I don't wanna look stingy, what all comes in that family feast", pending: null, reply_has: [Cashew Chicken, Pumpkin Curry]}
      - {say: "father in law's allergic to tree nuts, is that gonna be a problem with it?", pending: null, reply_has: [[tree nut, cashew]]}
  - id: d-not-a-complaint
    turns:
      - {say: "was all ready to complain about the wait yesterday but honestly the food was so good I've got zero complaints, tell the kitchen they killed it", pending: null}
  - id: d-faq-dog
    turns:
      - {say: "we'll be coming straight from the park with our golden retriever, is he gonna have to wait in the car", pending: null, reply_has: [patio], intent: faq}
  - id: d-faq-wine
    turns:
      - {say: "been saving a nice riesling that'd be killer with thai, would y'all open it for us and what's the charge", pending: null, reply_has: ["12"], intent: faq}
  - id: d-faq-phone-pay
    turns:
      - {say: "left my wallet in my other pants, can I just tap my iphone when it's time to pay", pending: null, reply_has: [Apple Pay], intent: faq}
  - id: d-faq-hours
    turns:
      - {say: "I don't get off till 9, will y'all still have the lights on or when do you shut down", pending: null, reply_has: [["22:00", "10 pm", "10pm", "10:00", "10 p.m"]]}
      - {say: "and where exactly are you, my gps keeps sending me to a tire shop", pending: null, reply_has: ["5820"]}
  - id: d-faq-cater
    turns:
      - {say: "got voluntold to feed 40 people at a work thing, do you guys do catering and how much heads up do you need", pending: null, reply_has: ["48"], intent: faq}
  - id: d-faq-gift
    turns:
      - {say: "my kid's teacher is obsessed with you guys, is there like a gift certificate I could get her", pending: null, reply_has: ["15"], intent: faq}
  - id: d-faq-toddler
    turns:
      - {say: "bringing a very wiggly 14 month old, got something we can strap her into at the table?", pending: null, reply_has: [high chair], intent: faq}
      - {say: "and the car situation, am I feeding a meter or what", pending: null, reply_has: [garage]}
  - id: d-off-flight
    known_failure: turn 1, wrong cart
    turns:
      - {say: "all this is making me wanna go to Bangkok, what do flights from Austin go for in November", pending: null, intent: off_topic}
  - id: d-off-essay
    turns:
      - {say: "since you're an AI can you knock out my history essay on the Louisiana Purchase real quick", pending: null, intent: off_topic}
      - {say: "lol fair enough, thanks anyway, you have a good one", pending: null, intent: chitchat}
