# Model-written and model-labelled.
restaurant: shandong
now: 2027-03-05T18:10:00+08:00
cases:
  - id: e-other-02
    turns:
      - {say: 订明天晚上六点四个人的桌, pending: book_table}
      - {say: 可以, changes: [{booking: booked, date: "2027-03-06", time: "18:00", party_size: 4}]}
  - id: d-other-01
    turns:
      - {say: 下周二中午十二点我们科室聚餐，七个人，给留张桌呗, pending: book_table}
      - {say: 中，不过少来一个，六个人, pending: book_table}
      - {say: 好的, changes: [{booking: booked, date: "2027-03-09", time: "12:00", party_size: 6}]}
