# Model-written and model-labelled.
restaurant: tapas
now: 2027-05-12T18:10:00+01:00      # a Wednesday
cases:
  - id: e-book-complete
    turns:
      - {say: "Can I book a table for 4 tomorrow at 7pm?", pending: book_table, slots: {date: 2027-05-13, time: "19:00", party_size: 4}}
      - {say: yes thanks, pending: null, changes: [{booking: booked, date: 2027-05-13, time: "19:00", party_size: 4, kind: table}]}
  - id: e-book-step-by-step
    turns:
      - {say: "I'd like to make a reservation", intent: booking, pending: null}
      - {say: Saturday, slots: {date: 2027-05-15}, pending: null}
      - {say: "8.30pm", slots: {time: "20:30"}, pending: null}
      - {say: just the two of us, pending: book_table}
      - {say: Perfect, pending: null, changes: [{booking: booked, date: 2027-05-15, time: "20:30", party_size: 2}]}
  - id: e-book-walk-in-guest
    given: {guest: true}
    turns:
      - {say: table for 3 on friday at 6:30 please, pending: null, slots: {date: 2027-05-14, time: "18:30", party_size: 3}}
      - {say: "Hannah Pryce, 07700 900314", pending: book_table}
      - {say: "Yes that's right", pending: null, changes: [{booking: booked, date: 2027-05-14, time: "18:30", party_size: 3}]}
  - id: e-book-tonight
    turns:
      - {say: "hi can you reserve us a table tonight at 9, 5 people", pending: book_table, slots: {date: 2027-05-12, time: "21:00", party_size: 5}}
      - {say: ok, pending: null, changes: [{booking: booked, date: 2027-05-12, time: "21:00", party_size: 5}]}
  - id: e-book-before-opening
    turns:
      - {say: Book for 6 people on Sunday at 11am, pending: null, reply_has: [["12:00", "12pm", "12 pm", noon]]}
      - {say: "12:30 then", pending: book_table, slots: {date: 2027-05-16, time: "12:30", party_size: 6}}
      - {say: yes book it, pending: null, changes: [{booking: booked, date: 2027-05-16, time: "12:30", party_size: 6}]}
  - id: e-book-private-room
    turns:
      - say: I'd like to book your private room for 10 people on 28th May at 7.30pm, it's for my mum's birthday
        pending: book_table
        reply_has: ["350"]
      - {say: "Yes, go ahead", pending: null, changes: [{booking: booked, date: 2027-05-28, time: "19:30", party_size: 10, kind: room}]}
  - id: e-book-move-time
    given:
      bookings: [{at: 2027-05-14 19:00, party_size: 4}]
    turns:
      - {say: "Could I move my Friday booking to 8pm?", pending: change_booking}
      - {say: yes pls, pending: null, changes: [{booking: booked, date: 2027-05-14, time: "20:00", party_size: 4}]}
  - id: e-book-cancel
    given:
      bookings: [{at: 2027-05-15 13:00, party_size: 2}]
    turns:
      - {say: "Sorry, I need to cancel my reservation", pending: cancel_booking}
      - {say: "Yes", pending: null, changes: [{booking: cancelled}]}
  - id: e-book-more-people
    given:
      bookings: [{at: 2027-05-16 18:00, party_size: 4}]
    turns:
      - {say: we have a table booked on sunday but there will be 6 of us now, pending: change_booking}
      - {say: correct, pending: null, changes: [{booking: booked, date: 2027-05-16, time: "18:00", party_size: 6}]}
  - id: e-book-too-far
    turns:
      - {say: Reservation for two on July 17 at 8pm please, pending: null, intent: booking}
      - {say: "what about June 5th?", pending: book_table, slots: {date: 2027-06-05, time: "20:00", party_size: 2}}
  - id: e-book-look-up
    given:
      bookings: [{at: 2027-05-20 19:45, party_size: 3}]
    turns:
      - {say: "what time is my booking again?", pending: null, reply_has: [["19:45", "7:45", "7.45"]]}
  - id: e-book-yes-with-change
    turns:
      - {say: Need a table next Friday 1pm for four, pending: book_table, slots: {date: 2027-05-21, time: "13:00", party_size: 4}}
      - {say: yes but make it 5 people, pending: book_table, slots: {party_size: 5}}
      - {say: sounds good, pending: null, changes: [{booking: booked, date: 2027-05-21, time: "13:00", party_size: 5}]}
  - id: d-book-count-the-party
    turns:
      - say: in-laws are down this saturday so that's the two of them, me, my husband and our daughter. could you fit us in at half seven in the evening
        pending: book_table
        slots: {date: 2027-05-15, time: "19:30", party_size: 5}
      - {say: "smashing, yes", pending: null, changes: [{booking: booked, date: 2027-05-15, time: "19:30", party_size: 5}]}
  - id: d-book-corrections
    known_failure: turn 1, slot
    turns:
      - say: table tmrw, no sorry day after, at 7, actually quarter to 8, for 4
        pending: book_table
        slots: {date: 2027-05-14, time: "19:45", party_size: 4}
      - {say: "yeah fine oh hang on Jo's dropped out, 3", pending: book_table, slots: {date: 2027-05-14, time: "19:45", party_size: 3}}
      - {say: yup, pending: null, changes: [{booking: booked, date: 2027-05-14, time: "19:45", party_size: 3}]}
  - id: d-book-dictated-guest
    given: {guest: true}
    turns:
      - say: hi yeah I wanna book a table for two people next Tuesday at eight fifteen name is Marcus Bell and my number is 07700 900 682 thanks
        pending: book_table
        slots: {date: 2027-05-18, time: "20:15", party_size: 2}
      - {say: yeah that's correct, pending: null, changes: [{booking: booked, date: 2027-05-18, time: "20:15", party_size: 2}]}
  - id: d-book-one-of-two
    given:
      bookings: [{at: 2027-05-14 20:00, party_size: 2}, {at: 2027-05-23 13:30, party_size: 6}]
    turns:
      - {say: "bit of a nightmare week, gonna have to bin off one of my reservations", pending: null}
      - {say: "not the big lunch, the other one", pending: cancel_booking}
      - {say: "yes", pending: null, changes: [{booking: cancelled, date: 2027-05-14}]}
  - id: d-book-full-then-earlier
    given:
      taken: [{at: 2027-05-15 20:00, party_size: 14}, {at: 2027-05-15 20:00, party_size: 8}]
    turns:
      - {say: "hen do sat nite, 8 of us, 8pm, can u book us in", pending: null, slots: {party_size: 8}}
      - {say: "ugh. 5ish? call it 5", pending: book_table, slots: {date: 2027-05-15, time: "17:00", party_size: 8}}
      - {say: "👌", pending: null, changes: [{booking: booked, date: 2027-05-15, time: "17:00", party_size: 8, kind: table}]}
  - id: d-book-shift-and-ask
    given:
      bookings: [{at: 2027-05-13 19:00, party_size: 2}]
    turns:
      - say: "babysitter can't get to ours on time tomorrow so push our table back an hour would you, oh and where do we leave the car"
        pending: change_booking
        reply_has: [Ropewalk]
      - {say: please do, pending: null, changes: [{booking: booked, date: 2027-05-13, time: "20:00", party_size: 2}]}
