# Model-written and model-labelled.
restaurant: poke
now: 2027-04-14T16:30:00-07:00
cases:
  - id: e-book
    turns:
      - {say: table for 3 tomorrow at 6pm, pending: book_table, slots: {date: "2027-04-15", time: "18:00", party_size: 3}}
      - {say: yep, changes: [{booking: booked, date: "2027-04-15", time: "18:00", party_size: 3}]}
  - id: d-book-team
    turns:
      - {say: "volleyball team's coming by this Saturday at noon, seven of us, could you hold a table", pending: book_table, slots: {date: "2027-04-17", time: "12:00", party_size: 7}}
