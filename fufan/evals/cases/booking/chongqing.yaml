# Model-written and model-labelled.
restaurant: chongqing
now: 2027-04-14T18:10:00+08:00
cases:
  - id: e-other-book
    turns:
      - {say: 订明晚六点半，4个人, pending: book_table}
      - {say: 可以, changes: [{booking: booked, date: 2027-04-15, time: "18:30", party_size: 4}]}
  - id: d-other-book-change
    turns:
      - {say: 这周六中午十二点几个老同学聚一下，六个人，帮忙留张桌子, pending: book_table}
      - {say: 好，不过人数改七个, pending: book_table}
      - {say: 确认, changes: [{booking: booked, date: 2027-04-17, time: "12:00", party_size: 7}]}
