# Model-written and model-labelled.
restaurant: cajun
now: 2027-03-05T18:10:00-06:00
cases:
  - id: e-other-02
    turns:
      - {say: table for 4 tomorrow at 7pm, pending: book_table}
      - {say: yep, changes: [{booking: booked, date: "2027-03-06", time: "19:00", party_size: 4}]}
  - id: d-other-01
    turns:
      - {say: "Mama turns 70 next Tuesday and we'd love to bring her in at 6:30 that evening, five of us, can you hold a table", pending: book_table}
      - {say: "sure, except it's six now", pending: book_table}
      - {say: 'yes', changes: [{booking: booked, date: "2027-03-09", time: "18:30", party_size: 6}]}
