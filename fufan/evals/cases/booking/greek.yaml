# Model-written and model-labelled.
restaurant: greek
now: 2027-05-13T17:15:00-04:00
cases:
  - id: e-book-simple
    turns:
      - {say: table for 4 tomorrow at 7, pending: book_table, slots: {date: "2027-05-14", time: "19:00", party_size: 4}}
      - {say: yes thanks, pending: null, changes: [{booking: booked, date: "2027-05-14", time: "19:00", party_size: 4}]}
  - id: e-book-stepwise
    turns:
      - {say: "I'd like to make a reservation", intent: booking, pending: null}
      - {say: "saturday 6:30", slots: {date: "2027-05-15", time: "18:30"}, pending: null}
      - {say: "3 of us", pending: book_table, slots: {date: "2027-05-15", time: "18:30", party_size: 3}}
      - {say: sounds good, pending: null, changes: [{booking: booked, date: "2027-05-15", time: "18:30", party_size: 3}]}
  - id: e-book-guest
    given: {guest: true}
    turns:
      - {say: "Can I book for two tonight at 8?", slots: {date: "2027-05-13", time: "20:00", party_size: 2}, pending: null}
      - {say: Priya Nair 647-555-0173, pending: book_table}
      - {say: Correct, pending: null, changes: [{booking: booked, date: "2027-05-13", time: "20:00", party_size: 2}]}
  - id: e-book-yes-change
    turns:
      - {say: reserve sunday at noon for 5 people, pending: book_table, slots: {date: "2027-05-16", time: "12:00", party_size: 5}}
      - {say: yes but make it 6 people, pending: book_table, slots: {date: "2027-05-16", time: "12:00", party_size: 6}}
      - {say: ok, pending: null, changes: [{booking: booked, date: "2027-05-16", time: "12:00", party_size: 6}]}
  - id: e-book-closed
    turns:
      - {say: "table for 2 friday at 10:30pm", pending: null, reply_has: [["22:00", "10 pm", "10pm", "10:00", "10 PM", "10 p.m"]]}
      - {say: "8:30 then", pending: book_table, slots: {date: "2027-05-14", time: "20:30", party_size: 2}}
  - id: e-book-move
    given: {bookings: [{at: "2027-05-15 18:00", party_size: 4}]}
    turns:
      - {say: "can i move my reservation to 7:30", pending: change_booking}
      - {say: 'yes', pending: null, changes: [{booking: booked, date: "2027-05-15", time: "19:30", party_size: 4}]}
  - id: e-book-cancel
    given: {bookings: [{at: "2027-05-16 13:00", party_size: 2}]}
    turns:
      - {say: need to cancel my table for sunday, pending: cancel_booking}
      - {say: yes cancel it, pending: null, changes: [{booking: cancelled}]}
  - id: e-book-room
    turns:
      - {say: "Is the private room free May 22 at 6pm? Want to book it for 12 people", pending: book_table, slots: {date: "2027-05-22", time: "18:00", party_size: 12}, reply_has: ["550"]}
      - {say: no thanks, pending: null}
  - id: d-book-story
    known_failure: turn 1, pending
    turns:
      - {say: "My yiayia turns 90 next Wednesday and we want to bring her in that day, it'd be her plus six of us, say quarter to six?", pending: book_table, slots: {date: "2027-05-19", time: "17:45", party_size: 7}}
      - {say: "she uses a wheelchair, will she be able to get in ok", pending: book_table, reply_has: [ramp]}
      - {say: "perfect, book it", pending: null, changes: [{booking: booked, date: "2027-05-19", time: "17:45", party_size: 7}]}
  - id: d-book-too-soon
    turns:
      - {say: "we're around the corner, any shot you could hold a table for 3 at 5:30", pending: null, slots: {party_size: 3}}
      - {say: "no worries we'll grab a pint first, call it 7", pending: book_table, slots: {date: "2027-05-13", time: "19:00", party_size: 3}}
      - {say: ya, pending: null, changes: [{booking: booked, date: "2027-05-13", time: "19:00", party_size: 3}]}
  - id: d-book-which-one
    given: {bookings: [{at: "2027-05-15 19:00", party_size: 2}, {at: "2027-05-18 18:00", party_size: 4}]}
    turns:
      - {say: somethings come up and i gotta scrap one of my resos, pending: null}
      - {say: "the tuesday one, don't touch saturday", pending: cancel_booking}
      - {say: yep, pending: null, changes: [{booking: cancelled, date: "2027-05-18"}]}
  - id: d-book-grew
    given: {bookings: [{at: "2027-05-14 18:30", party_size: 4}]}
    turns:
      - {say: "So my brother and his wife invited themselves along tomorrow, can you put two more on our booking? Same time's fine", pending: change_booking}
      - {say: "yeah and actually push it back half an hour, they're driving in from Barrie", pending: change_booking}
      - {say: "that's right", pending: null, changes: [{booking: booked, date: "2027-05-14", time: "19:00", party_size: 6}]}
