# Model-written and model-labelled.
restaurant: burgers
now: 2027-11-17T18:00:00-06:00   # a Wednesday
cases:
  - id: book-terse
    turns:
      - {say: "table for 4 tmrw 7pm", pending: book_table}
      - {say: "sounds good", changes: [{booking: booked, date: 2027-11-18, time: "19:00", party_size: 4, kind: table}]}
  - id: book-thanksgiving-large-party
    turns:
      - {say: "We'd like to reserve for twelve people on Thanksgiving at 2 in the afternoon", pending: book_table, reply_has: ["250"]}
      - {say: "Yes, thank you", changes: [{booking: booked, date: 2027-11-25, time: "14:00", party_size: 12, kind: room}]}
  - id: book-next-friday-bare-hour
    turns:
      - {say: "can i book next friday at 8 for me and my wife", pending: book_table, slots: {date: 2027-11-26, time: "20:00", party_size: 2}}
  - id: book-guest-step-by-step
    given: {guest: true}
    turns:
      - {say: "do you take reservations? I'd like to make one", pending: null}
      - {say: "saturday at half past six", pending: null, slots: {date: 2027-11-20, time: "18:30"}}
      - {say: "five of us", pending: null}
      - {say: "Dale Hutchins, (217) 555-0188", pending: book_table}
      - {say: "correct", changes: [{booking: booked, date: 2027-11-20, time: "18:30", party_size: 5}]}
  - id: book-too-soon
    turns:
      - {say: "need a table for 3 in 20 minutes", pending: null}
      - {say: "fine, 7:15 then", pending: book_table, slots: {date: 2027-11-17, time: "19:15", party_size: 3}}
  - id: book-after-closing
    turns:
      - {say: "reserve for 2 on friday at 11:30pm", pending: null, reply_has: [["23:00", "11 PM", "11 pm", "11pm", "11PM", "11:00"]]}
  - id: book-christmas-too-far
    turns:
      - {say: "Book us Christmas Eve at 5pm, party of six", pending: null, slots: {party_size: 6}}
  - id: book-room-full
    given: {taken: [{at: 2027-11-20 18:00, party_size: 14}]}
    turns:
      - {say: "private room for 10 this saturday 6:30pm", pending: null}
      - {say: "how about noon", pending: book_table, slots: {date: 2027-11-20, time: "12:00", party_size: 10}}
  - id: book-yes-with-change
    turns:
      - {say: "reservation Dec 3rd 6pm 4 ppl", pending: book_table}
      - {say: "yes but make it 6 people", pending: book_table, slots: {party_size: 6, time: "18:00"}}
      - {say: "yup", changes: [{booking: booked, date: 2027-12-03, time: "18:00", party_size: 6}]}
  - id: book-change-time
    given: {bookings: [{at: 2027-11-20 18:30, party_size: 4}]}
    turns:
      - {say: "game's running late saturday, can we push our reservation to 8", pending: change_booking}
      - {say: "perfect", changes: [{booking: booked, date: 2027-11-20, time: "20:00", party_size: 4}]}
  - id: book-cancel
    given: {bookings: [{at: 2027-11-20 18:30, party_size: 4}]}
    turns:
      - {say: "we can't make it saturday after all, please cancel our table", pending: cancel_booking}
      - {say: "yes", changes: [{booking: cancelled}]}
