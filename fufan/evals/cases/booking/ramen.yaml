# Model-written and model-labelled.
restaurant: ramen
now: 2027-03-12T18:10:00+11:00
cases:
  - id: e-other-02
    turns:
      - {say: table for 2 tomorrow at 7pm, pending: book_table, slots: {date: "2027-03-13", time: "19:00", party_size: 2}}
      - {say: yes please, changes: [{booking: booked, date: "2027-03-13", time: "19:00", party_size: 2}]}
