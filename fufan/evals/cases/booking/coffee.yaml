# Model-written and model-labelled.
restaurant: coffee
now: 2027-04-14T14:10:00+08:00
cases:
  - id: d-61
    turns:
      - {say: 后天下午三点约了人面试，给我留张两人桌, pending: book_table}
      - {say: 好，不过人数变三个了, pending: book_table}
      - {say: 没问题, changes: [{booking: booked, date: "2027-04-16", time: "15:00", party_size: 3}]}
