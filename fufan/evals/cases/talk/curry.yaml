# Model-written and model-labelled.
restaurant: curry
now: 2027-06-15T18:00:00+01:00
cases:
  - id: wheelchair-parking
    turns:
      - {say: 'dad''s in a wheelchair, will he manage getting in', reply_has: [ramp]}
      - {say: and where do we leave the car, reply_has: [Woodbridge]}
      - {say: you're a star, intent: chitchat}
  - id: byo
    turns:
      - {say: 'got a nice rioja at home, would you mind if we brought it', reply_has: ['3.50']}
      - {say: do you whack a service charge on top, reply_has: ['10']}
  - id: dog-and-hours
    turns:
      - {say: can the spaniel come 🐶, reply_has: [courtyard]}
      - {say: what time do you shut tonight, reply_has: [["23:00", '11']]}
      - {say: whereabouts are you, reply_has: ['142']}
  - id: small-talk
    turns:
      - {say: alright bab how's it going, intent: chitchat}
      - {say: chucking it down out here, intent: [chitchat, off_topic]}
      - {say: ta-ra for now, intent: chitchat}
  - id: off-topic
    turns:
      - {say: can you write me a cover letter for a job at Aldi, intent: off_topic}
      - {say: who won the FA cup in 1987, intent: off_topic}
      - {say: 'fair enough, one portion of chips then', cart: [Chips x1]}
  - id: order-and-wifi
    turns:
      - {say: two poppadoms and what's the wifi, cart: [Poppadom x2], reply_has: [cumin2027]}
      - {say: 'cheers, that''s all, order it', pending: place_order}
      - {say: sure, pending: null, changes: [{order: placed, total: 1.8}]}
  - id: book-and-dog
    turns:
      - {say: book a table for two tomorrow at 6 and are dogs ok, pending: book_table, reply_has: [courtyard]}
      - {say: 'grand, confirm it', pending: null, changes: [{booking: booked, date: '2027-06-16', time: "18:00", party_size: 2}]}
  - id: praise-not-complaint
    turns:
      - {say: 'can''t complain at all, your jalfrezi last week was criminally good'}
      - {say: 'so I''ll have that again, just the one jalfrezi', cart: [Chicken Jalfrezi x1]}
  - id: complaint-and-order
    turns:
      - {say: 'the gents is filthy and I want that reported, also can I get a lassi', changes: [{ticket: open}], cart: [Mango Lassi x1]}
      - {say: thanks for sorting it}
