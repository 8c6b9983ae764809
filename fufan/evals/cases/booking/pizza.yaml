# Model-written and model-labelled.
restaurant: pizza
now: 2027-10-19T17:15:00-05:00  # a Tuesday
cases:
  - id: book-in-laws
    turns:
      - {say: "in-laws are in town friday, can you fit me, my wife and her parents in at 7", pending: book_table, slots: {date: 2027-10-22, time: "19:00", party_size: 4}}
      - {say: "works for me", pending: null, changes: [{booking: booked, date: 2027-10-22, time: "19:00", party_size: 4}]}
  - id: book-halloween-room
    turns:
      - {say: "need the private room on halloween, 12 of us, half past five", pending: book_table, slots: {date: 2027-10-31, time: "17:30", party_size: 12}, reply_has: ["250"]}
      - {say: "that's fine lock it in", pending: null, changes: [{booking: booked, date: 2027-10-31, time: "17:30", party_size: 12, kind: room}]}
  - id: book-walk-in
    given: {guest: true}
    turns:
      - {say: "any chance of a table for two tmrw", pending: null}
      - {say: "quarter to seven", pending: null, slots: {date: 2027-10-20, time: "18:45", party_size: 2}}
      - {say: "it's under Priya, 312 555 0187", pending: book_table}
      - {say: "you got it", pending: null, changes: [{booking: booked, date: 2027-10-20, time: "18:45", party_size: 2}]}
  - id: book-plus-one
    turns:
      - {say: "table next friday at 6 for four, sorry five", pending: book_table, slots: {date: 2027-10-29, time: "18:00", party_size: 5}}
      - {say: "yes, oh except my sister's bringing her bf so one more", pending: book_table, slots: {date: 2027-10-29, time: "18:00", party_size: 6}}
      - {say: "bingo", pending: null, changes: [{booking: booked, date: 2027-10-29, time: "18:00", party_size: 6}]}
  - id: book-after-the-show
    turns:
      - {say: "show lets out late saturday, could we book 3 people at 11pm", pending: null, reply_has: [["22:00", "10 pm", "10 PM", "10pm", "10:00"]]}
      - {say: "before the show then, 5", pending: book_table, slots: {date: 2027-10-23, time: "17:00", party_size: 3}}
      - {say: "sounds good", pending: null, changes: [{booking: booked, date: 2027-10-23, time: "17:00", party_size: 3}]}
  - id: book-too-soon
    turns:
      - {say: "we're around the corner, reserve a table for 2 at 5:30", pending: null}
      - {say: "7:30 then", pending: book_table, slots: {date: 2027-10-19, time: "19:30", party_size: 2}}
      - {say: "nah forget it we'll wing it", pending: null}
  - id: booking-push-back
    given: {bookings: [{at: 2027-10-21 18:00, party_size: 4}]}
    turns:
      - {say: "sitter's gonna be late thursday, can we push our table back an hour", pending: change_booking}
      - {say: "please do", pending: null, changes: [{booking: booked, date: 2027-10-21, time: "19:00", party_size: 4}]}
  - id: booking-which-one
    given: {bookings: [{at: 2027-10-21 18:00, party_size: 4}, {at: 2027-10-24 12:00, party_size: 2}]}
    turns:
      - {say: "gotta bail on one of my reservations", pending: null}
      - {say: "the sunday lunch", pending: cancel_booking}
      - {say: "correct", pending: null, changes: [{booking: cancelled, date: 2027-10-24}]}
  - id: booking-kept
    known_failure: turn 2, pending
    given: {bookings: [{at: 2027-10-20 19:00, party_size: 2}]}
    turns:
      - {say: "got dumped so I won't be needing that table tomorrow", pending: cancel_booking}
      - {say: "you know what no, keep it, I'll bring my mom", pending: null}
  - id: book-room-taken
    given: {taken: [{at: 2027-10-23 18:00, party_size: 12}]}
    turns:
      - {say: "little league party, 14 heads, saturday 6pm, can you book us", pending: null}
      - {say: "same time the day after?", pending: book_table, slots: {date: 2027-10-24, time: "18:00", party_size: 14}}
      - {say: "heck yes", pending: null, changes: [{booking: booked, date: 2027-10-24, time: "18:00", party_size: 14, kind: room}]}
