# Model-written and model-labelled.
restaurant: jiangxi
now: 2027-04-14T18:10:00+08:00
cases:
  - id: e-other-02
    turns:
      - {say: 订明晚六点半的位子，5个人, pending: book_table, slots: {date: "2027-04-15", time: "18:30", party_size: 5}}
      - {say: 可以, changes: [{booking: booked, party_size: 5}]}
