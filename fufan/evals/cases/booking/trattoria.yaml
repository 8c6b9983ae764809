# Model-written and model-labelled.
restaurant: trattoria
now: 2027-04-14T18:30:00+01:00
cases:
  - id: e-other-02
    turns:
      - {say: Table for 2 tomorrow at 7pm, pending: book_table, slots: {date: "2027-04-15", time: "19:00", party_size: 2}}
      - {say: yep, changes: [{booking: booked, party_size: 2}]}
  - id: d-other-03
    turns:
      - {say: "In-laws are up from Cork this Saturday, could you fit five of us in at half seven in the evening", pending: book_table, slots: {date: "2027-04-17", time: "19:30", party_size: 5}}
