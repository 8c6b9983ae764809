# Model-written and model-labelled.
restaurant: brunch
now: 2027-03-16T09:20:00+11:00
cases:
  - id: e-book-01
    turns:
      - {say: table for 4 saturday at 10am, pending: book_table, slots: {date: "2027-03-20", time: "10:00", party_size: 4}}
      - {say: 'yes', pending: null, changes: [{booking: booked, date: "2027-03-20", time: "10:00", party_size: 4}]}
  - id: e-book-02
    turns:
      - {say: "I'd like to make a booking", pending: null}
      - {say: "tomorrow 8:30", pending: null, slots: {date: "2027-03-17", time: "08:30"}}
      - {say: "2 people", pending: book_table, slots: {date: "2027-03-17", time: "08:30", party_size: 2}}
      - {say: yes thanks, pending: null, changes: [{booking: booked, date: "2027-03-17", time: "08:30", party_size: 2}]}
  - id: e-book-03
    given: {guest: true}
    turns:
      - {say: book for 3 on Sunday at 11, pending: null, slots: {date: "2027-03-21", time: "11:00", party_size: 3}}
      - {say: "Priya, 0412 738 506", pending: book_table, slots: {date: "2027-03-21", time: "11:00", party_size: 3}}
      - {say: confirm, pending: null, changes: [{booking: booked, date: "2027-03-21", time: "11:00", party_size: 3}]}
  - id: e-book-04
    given: {bookings: [{at: "2027-03-20 10:00", party_size: 4}]}
    turns:
      - {say: cancel my booking please, pending: cancel_booking}
      - {say: 'yes', pending: null, changes: [{booking: cancelled}]}
  - id: e-book-05
    given: {bookings: [{at: "2027-03-20 10:00", party_size: 4}]}
    turns:
      - {say: can I change my reservation to 11am, pending: change_booking}
      - {say: yep, pending: null, changes: [{booking: booked, date: "2027-03-20", time: "11:00", party_size: 4}]}
  - id: e-book-06
    turns:
      - {say: Book a table for two today at 1pm, pending: book_table, slots: {date: "2027-03-16", time: "13:00", party_size: 2}}
      - {say: "no, never mind", pending: null}
  - id: d-book-01
    turns:
      - {say: "Mothers group is after a table Thursday, half past ten, there's five of us", pending: book_table, slots: {date: "2027-03-18", time: "10:30", party_size: 5}}
      - {say: "yep but make it six, Jess is coming now", pending: book_table, slots: {date: "2027-03-18", time: "10:30", party_size: 6}}
      - {say: 'yes', pending: null, changes: [{booking: booked, date: "2027-03-18", time: "10:30", party_size: 6}]}
  - id: d-book-02
    turns:
      - {say: any chance of squeezing me and the wife in tomorrow arvo about 2, pending: book_table, slots: {date: "2027-03-17", time: "14:00", party_size: 2}}
      - {say: where do we park btw, pending: book_table, slots: {date: "2027-03-17", time: "14:00", party_size: 2}, reply_has: [Clarke]}
      - {say: "beaut, lock it in", pending: null, changes: [{booking: booked, date: "2027-03-17", time: "14:00", party_size: 2}]}
  - id: d-book-03
    turns:
      - {say: "hoping to book Friday at 7pm for four, it's dad's birthday", pending: null, reply_has: [["15:30", "3:30"]]}
      - {say: "ah didn't realise, midday then", pending: book_table, slots: {date: "2027-03-19", time: "12:00", party_size: 4}}
  - id: d-book-04
    turns:
      - {say: "we're just round the corner, can you book a table for 2 at 9:30 this morning", pending: null}
      - {say: "10:30 then", pending: book_table, slots: {date: "2027-03-16", time: "10:30", party_size: 2}}
      - {say: yep, pending: null, changes: [{booking: booked, date: "2027-03-16", time: "10:30", party_size: 2}]}
  - id: d-book-05
    turns:
      - {say: "organising my sister's baby shower, twelve of us on the 3rd of April at 11, would love the private room", pending: book_table, slots: {date: "2027-04-03", time: "11:00", party_size: 12}, reply_has: ["450"]}
      - {say: yes go ahead, pending: null, changes: [{booking: booked, date: "2027-04-03", time: "11:00", party_size: 12, kind: room}]}
  - id: d-book-06
    given: {bookings: [{at: "2027-03-20 10:00", party_size: 4}]}
    turns:
      - {say: "footy's been moved so can we shift Saturday's table to the Sunday, same time same numbers", pending: change_booking}
      - {say: "yes that's right", pending: null, changes: [{booking: booked, date: "2027-03-21", time: "10:00", party_size: 4}]}
  - id: d-book-07
    known_failure: turn 2, pending
    given: {bookings: [{at: "2027-03-20 10:00", party_size: 4}, {at: "2027-03-25 12:30", party_size: 2}]}
    turns:
      - {say: "something's come up and I've got to can one of my bookings", pending: null}
      - {say: the Thursday one, pending: cancel_booking}
      - {say: 'yes', pending: null, changes: [{booking: cancelled}]}
  - id: d-book-08
    given: {guest: true}
    turns:
      - {say: hi its Lachie 0438 215 774 after a table next Wednesday at nine for three no sorry four people, pending: book_table, slots: {date: "2027-03-24", time: "09:00", party_size: 4}}
      - {say: let me just check with the others, pending: book_table, slots: {date: "2027-03-24", time: "09:00", party_size: 4}}
      - {say: ok yes, pending: null, changes: [{booking: booked, date: "2027-03-24", time: "09:00", party_size: 4}]}
  - id: d-book-09
    given: {bookings: [{at: "2027-03-20 10:00", party_size: 4}]}
    turns:
      - {say: "the in-laws have invited themselves on Saturday so we'll be two more than I booked for", pending: change_booking}
      - {say: "actually no, leave it as it was", pending: null}
