# Model-written and model-labelled.
restaurant: vietnamese
now: 2027-04-14T17:15:00-05:00
cases:
  - id: e-book
    turns:
      - {say: table for 4 tomorrow at 7pm, pending: book_table, slots: {date: "2027-04-15", time: "19:00", party_size: 4}}
      - {say: yes thanks, pending: null, changes: [{booking: booked, date: "2027-04-15", time: "19:00", party_size: 4}]}
  - id: e-book-steps
    turns:
      - {say: Hi I need to make a reservation, pending: null, intent: booking}
      - {say: "Saturday at 6:30", pending: null}
      - {say: "5 of us", pending: book_table}
      - {say: Sounds good, pending: null, changes: [{booking: booked, date: "2027-04-17", time: "18:30", party_size: 5}]}
  - id: e-book-guest
    given: {guest: true}
    turns:
      - {say: can i reserve for 2 on friday at noon, pending: null}
      - {say: Kevin Tran 713-555-0182, pending: book_table}
      - {say: correct, pending: null, changes: [{booking: booked, date: "2027-04-16", time: "12:00", party_size: 2}]}
  - id: e-book-closed
    turns:
      - {say: book a table for 3 tonight at 11pm, pending: null, reply_has: [["21:30", "9:30"]]}
      - {say: "8pm then", pending: book_table}
      - {say: 'yes', pending: null, changes: [{booking: booked, date: "2027-04-14", time: "20:00", party_size: 3}]}
  - id: e-book-move
    given: {bookings: [{at: "2027-04-17 18:30", party_size: 4}]}
    turns:
      - {say: "can you move my reservation to 7:30pm", pending: change_booking}
      - {say: 'yes', pending: null, changes: [{booking: booked, date: "2027-04-17", time: "19:30", party_size: 4}]}
  - id: e-book-cancel
    given: {bookings: [{at: "2027-04-17 18:30", party_size: 4}]}
    turns:
      - {say: please cancel my saturday reservation, pending: cancel_booking}
      - {say: yeah, pending: null, changes: [{booking: cancelled}]}
  - id: e-book-no
    turns:
      - {say: Reservation for six on April 22 at 6pm, pending: book_table, slots: {date: "2027-04-22", time: "18:00", party_size: 6}}
      - {say: no never mind, pending: null}
  - id: e-book-room
    turns:
      - {say: Id like the private room for 12 people Sunday at 5pm, pending: book_table, reply_has: ["350"]}
      - {say: yes book it, pending: null, changes: [{booking: booked, date: "2027-04-18", time: "17:00", party_size: 12, kind: room}]}
  - id: d-book-story
    turns:
      - {say: "My in-laws fly in Friday so could you fit us in that night around 7, it'd be the two of them plus my wife and me", pending: book_table, slots: {date: "2027-04-16", time: "19:00", party_size: 4}}
      - {say: "yes, oh wait her brother's coming too so one more", pending: book_table, slots: {party_size: 5}}
      - {say: perfect, pending: null, changes: [{booking: booked, date: "2027-04-16", time: "19:00", party_size: 5}]}
  - id: d-book-correction
    turns:
      - {say: "need a rez for next tuesday sorry i mean next thursday, quarter past six, party of three", pending: book_table, slots: {date: "2027-04-22", time: "18:15", party_size: 3}}
      - {say: "we'll have the baby with us, got high chairs?", pending: book_table, reply_has: [[high chair, booster]]}
      - {say: "great, yes", pending: null, changes: [{booking: booked, date: "2027-04-22", time: "18:15", party_size: 3}]}
  - id: d-book-indirect-cancel
    given: {bookings: [{at: "2027-04-17 18:30", party_size: 4}]}
    turns:
      - {say: "kid's tournament got moved so we're not gonna make it Saturday after all, you can give our table away", pending: cancel_booking}
      - {say: yes go ahead, pending: null, changes: [{booking: cancelled}]}
  - id: d-book-too-soon
    turns:
      - {say: "we're right down the street, any chance of reserving a table for 2 at 5:30", pending: null}
      - {say: "fine we'll grab a drink first, call it 6:30", pending: book_table, slots: {date: "2027-04-14", time: "18:30", party_size: 2}}
      - {say: yup, pending: null, changes: [{booking: booked, date: "2027-04-14", time: "18:30", party_size: 2}]}
