# Model-written and model-labelled.
restaurant: demo
now: 2027-04-14T17:45:00+08:00  # a Wednesday
cases:
  - id: a-stores-own-answer
    turns:
      - {say: 你们这儿无线密码是多少, calls: [answer_question], intent: faq, reply_has: [guihua2016]}
  - id: opening-hours
    store: station
    turns:
      - {say: When do you close tonight?, calls: [store_facts: {topic: hours}], reply_has: ["23:30"]}
  - id: not-about-the-restaurant
    turns:
      - {say: 帮我把这段话翻译成法语, calls: [decline_off_topic], intent: off_topic}
  - id: a-side-question-leaves-the-proposal
    turns:
      - {say: 一份无锡酱排骨，下单, calls: [add_dishes, place_order], cart: [无锡酱排骨 x1], pending: place_order}
      - {say: 对了，可以开发票吧, calls: [answer_question], pending: place_order, reply_has: [抬头]}
      - {say: 好, changes: [{order: placed, total: 56}]}
