# Model-written and model-labelled.
restaurant: diner
now: 2027-04-14T12:30:00-05:00
cases:
  - id: e-other-book
    turns:
      - {say: table for 4 tomorrow at 6pm, pending: book_table}
      - {say: yep, changes: [{booking: booked, date: 2027-04-15, time: "18:00", party_size: 4}]}
  - id: d-other-book-change
    turns:
      - {say: "Our bowling team wants to come by this Saturday at 7pm, can you hold a table for six", pending: book_table}
      - {say: "sure, only it's seven people now", pending: book_table}
      - {say: ok, changes: [{booking: booked, date: 2027-04-17, time: "19:00", party_size: 7}]}
