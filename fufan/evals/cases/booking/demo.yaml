# Model-written and model-labelled.
restaurant: demo
now: 2027-04-14T17:45:00+08:00  # a Wednesday
cases:
  - id: a-member-books-in-one-message
    turns:
      - say: 帮我留个位子，后天晚上六点半，五个人
        calls: [book_table: {party_size: {any_of: [5, 五, 五个人]}}]
        slots: {date: 2027-04-16, time: "18:30", party_size: 5}
        pending: book_table
      - {say: 对, changes: [{booking: booked, date: 2027-04-16, time: "18:30", party_size: 5, kind: table}]}
  - id: a-guest-is-asked-for-what-is-missing
    given: {guest: true}
    turns:
      - {say: I'd like to reserve a table for Saturday, calls: [book_table], pending: null}
      - {say: "Four of us, at 7 pm", calls: [book_table], pending: null, slots: {party_size: 4, time: "19:00"}}
      - {say: "My name is Ada Brook, phone 13700001234", pending: book_table}
      - {say: Yes please, changes: [{booking: booked, date: 2027-04-17, time: "19:00", party_size: 4}]}
  - id: a-full-time-is-not-proposed
    given: {taken: [{at: 2027-04-15 19:00, party_size: 8}]}
    turns:
      - {say: 明晚七点八个人，订个大厅的桌子, calls: [book_table], pending: null, slots: {party_size: 8}}
  - id: move-a-booking
    given: {bookings: [{at: 2027-04-17 12:00, party_size: 2}]}
    turns:
      - {say: 周六中午的预订改到一点钟, calls: [change_booking], pending: change_booking}
      - {say: 可以, changes: [{booking: booked, date: 2027-04-17, time: "13:00", party_size: 2}]}
  - id: cancel-by-number
    given: {bookings: [{at: 2027-04-17 12:00, party_size: 2}, {at: 2027-04-20 18:00, party_size: 6}]}
    turns:
      - say: 请取消预订 {booking2}
        calls: [cancel_booking: {which: "{booking2}"}]
        pending: cancel_booking
      - {say: 是的, changes: [{booking: cancelled, date: 2027-04-20}]}
