# Model-written and model-labelled.
restaurant: henan
now: 2027-04-14T12:10:00+08:00
cases:
  - id: e-other-02
    turns:
      - {say: 订明天晚上六点半，4个人, pending: book_table, slots: {date: "2027-04-15", time: "18:30", party_size: 4}}
      - {say: 可以, changes: [{booking: booked, party_size: 4}]}
  - id: d-other-03
    turns:
      - {say: 这周六老战友聚聚，五个人，中午十二点给留张桌, pending: book_table, slots: {date: "2027-04-17", time: "12:00", party_size: 5}}
      - {say: 先不订了，人还没凑齐, pending: null}
