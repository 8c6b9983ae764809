# Model-written and model-labelled.
restaurant: friedchicken
now: 2027-04-14T18:10:00+08:00
cases:
  - id: d-other-06
    known_failure: turn 1, pending
    turns:
      - {say: 这周六下午三点带娃们来过生日，连大带小七个，给留张桌, pending: book_table, slots: {date: "2027-04-17", time: "15:00", party_size: 7}}
      - {say: 算了先不订了, pending: null}
