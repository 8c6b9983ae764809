# Model-written and model-labelled.
restaurant: chachaanteng
now: 2027-04-14T17:30:00+08:00
cases:
  - id: e-book
    turns:
      - {say: 订明天晚上7点，4个人, pending: book_table, slots: {date: "2027-04-15", time: "19:00", party_size: 4}}
      - {say: 可以, changes: [{booking: booked, date: "2027-04-15", time: "19:00", party_size: 4}]}
  - id: d-book-family
    turns:
      - {say: 这周六中午十二点带爸妈过来，连我一共六位，留张台, pending: book_table, slots: {date: "2027-04-17", time: "12:00", party_size: 6}}
