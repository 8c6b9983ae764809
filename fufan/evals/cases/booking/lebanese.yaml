# Model-written and model-labelled.
restaurant: lebanese
now: 2027-04-14T18:00:00+01:00
cases:
  - id: e-23
    turns:
      - {say: table for 2 tomorrow at 8pm, pending: book_table}
      - {say: yep, changes: [{booking: booked, date: "2027-04-15", time: "20:00", party_size: 2}]}
  - id: d-61
    turns:
      - {say: "It's Mum's 70th on Saturday, could you fit six of us in at 7.30pm", pending: book_table, slots: {date: "2027-04-17", time: "19:30", party_size: 6}}
