# Model-written and model-labelled.
restaurant: chaoshan
now: 2027-04-14T18:00:00+08:00
cases:
  - id: e-23
    turns:
      - {say: 订明晚7点4个人的位, pending: book_table}
      - {say: 可以, changes: [{booking: booked, date: "2027-04-15", time: "19:00", party_size: 4}]}
  - id: d-61
    turns:
      - {say: 周六中午十二点家里六口人过来吃饭，留张桌, pending: book_table, slots: {date: "2027-04-17", time: "12:00", party_size: 6}}
