# Model-written and model-labelled.
restaurant: wuhan
now: 2027-04-14T11:40:00+08:00
cases:
  - id: e-24
    turns:
      - {say: 订明天晚上6点4个人的位子, pending: book_table}
      - {say: 可以, changes: [{booking: booked, date: "2027-04-15", time: "18:00", party_size: 4}]}
  - id: d-61
    turns:
      - {say: 这个礼拜六中午十二点屋里八个人给老头过生日，想要个包间, pending: book_table, slots: {date: "2027-04-17", time: "12:00", party_size: 8}}
