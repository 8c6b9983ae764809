# Model-written and model-labelled.
restaurant: taqueria
now: 2027-06-08T17:15:00-05:00
cases:
  - id: table-tomorrow
    turns:
      - {say: table for 4 tomorrow at 7, pending: book_table}
      - {say: 'yes', pending: null, changes: [{booking: booked, date: 2027-06-09, time: "19:00", party_size: 4}]}
  - id: step-by-step
    turns:
      - {say: "Hi, I'd like to make a reservation", pending: null, intent: booking}
      - {say: "Saturday at 12:30", pending: null, slots: {date: 2027-06-12, time: "12:30"}}
      - {say: five of us, pending: book_table}
      - {say: Sounds good, pending: null, changes: [{booking: booked, date: 2027-06-12, time: "12:30", party_size: 5}]}
  - id: guest-contact
    given: {guest: true}
    turns:
      - {say: can I book for 2 tonight at 8, pending: null}
      - {say: "Dana Whitfield, 512-555-0139", pending: book_table}
      - {say: correct, pending: null, changes: [{booking: booked, date: 2027-06-08, time: "20:00", party_size: 2}]}
  - id: private-room
    turns:
      - {say: Need the private room for 12 people on June 19 at 6pm, pending: book_table, reply_has: ["250"]}
      - {say: that works, changes: [{booking: booked, date: 2027-06-19, time: "18:00", party_size: 12, kind: room}]}
  - id: after-close
    turns:
      - {say: "reserve for 3 thursday 10:30pm", pending: null, reply_has: [["22:00", "10"]]}
      - {say: "8:30 then", pending: book_table}
      - {say: ok, pending: null, changes: [{booking: booked, date: 2027-06-10, time: "20:30", party_size: 3}]}
  - id: move-reservation
    given: {bookings: [{at: "2027-06-11 19:00", party_size: 4}]}
    turns:
      - {say: can we move my reservation to 8pm, pending: change_booking}
      - {say: yes thanks, pending: null, changes: [{booking: booked, date: 2027-06-11, time: "20:00", party_size: 4}]}
  - id: cancel-reservation
    given: {bookings: [{at: "2027-06-11 19:00", party_size: 4}]}
    turns:
      - {say: please cancel my friday reservation, pending: cancel_booking}
      - {say: 'yes', changes: [{booking: cancelled}]}
  - id: yes-but-more
    turns:
      - {say: book a table for 4 next friday at 6, pending: book_table, slots: {date: 2027-06-18}}
      - {say: yes but make it 6 people, pending: book_table}
      - {say: perfect, pending: null, changes: [{booking: booked, date: 2027-06-18, time: "18:00", party_size: 6}]}
  - id: hard-count-in-laws
    turns:
      - {say: "in-laws land thursday so it'd be me, my wife and both her parents, any chance you could save us a spot that night at quarter past seven", pending: book_table}
      - {say: yup, pending: null, changes: [{booking: booked, date: 2027-06-10, time: "19:15", party_size: 4}]}
  - id: hard-corrects-run-on
    turns:
      - {say: need a table sat no sorry sunday at noon for like 3 actually 2 my sister bailed, pending: book_table}
      - {say: ya, pending: null, changes: [{booking: booked, date: 2027-06-13, time: "12:00", party_size: 2}]}
  - id: hard-sitter-flaked
    given: {bookings: [{at: "2027-06-11 19:00", party_size: 4}]}
    turns:
      - {say: "welp the sitter flaked so friday's not happening, you can give our table to someone else", pending: cancel_booking}
      - {say: yeah, changes: [{booking: cancelled}]}
  - id: hard-not-cancelling
    given: {bookings: [{at: "2027-06-11 19:00", party_size: 4}]}
    turns:
      - {say: "it's not that we aren't coming friday, there'll just be two more of us than I told you", pending: change_booking}
      - {say: "that's right", pending: null, changes: [{booking: booked, date: 2027-06-11, time: "19:00", party_size: 6}]}
  - id: hard-three-at-once
    known_failure: turn 1, cart unchanged
    turns:
      - {say: ok few things two chicken tinga tacos for now a table for 2 tomorrow at 6 and where do i leave the car, cart: [Chicken Tinga Taco x2], pending: book_table, reply_has: ["18"]}
      - {say: yes book it, pending: null, changes: [{booking: booked, date: 2027-06-09, time: "18:00", party_size: 2}]}
