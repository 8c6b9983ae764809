# Model-written and model-labelled.
restaurant: guangxi
now: 2027-03-12T18:10:00+08:00
cases:
  - id: e-other-02
    turns:
      - {say: 订明天晚上7点4个人的位, pending: book_table, slots: {date: "2027-03-13", time: "19:00", party_size: 4}}
      - {say: 好, changes: [{booking: booked, date: "2027-03-13", time: "19:00", party_size: 4}]}
