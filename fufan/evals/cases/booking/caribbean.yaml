# Model-written and model-labelled.
restaurant: caribbean
now: 2027-06-10T17:45:00+01:00
cases:
  - id: e-book
    turns:
      - {say: Table for 4 tomorrow at 7pm, cart: [], pending: book_table, changes: [], slots: {date: "2027-06-11", time: "19:00", party_size: 4}}
      - {say: yes please, cart: [], pending: null, changes: [{booking: booked, date: "2027-06-11", time: "19:00", party_size: 4}]}
  - id: e-book-steps
    turns:
      - {say: can I make a reservation, cart: [], pending: null, changes: []}
      - {say: Saturday 6.30pm, cart: [], pending: null, changes: [], slots: {date: "2027-06-12", time: "18:30"}}
      - {say: two of us, cart: [], pending: book_table, changes: [], slots: {date: "2027-06-12", time: "18:30", party_size: 2}}
  - id: e-room
    turns:
      - {say: Book the private room for 12 people on 19 June at 8pm, cart: [], pending: book_table, changes: [], slots: {date: "2027-06-19", time: "20:00", party_size: 12}, reply_has: ["260"]}
      - {say: confirm, cart: [], pending: null, changes: [{booking: booked, date: "2027-06-19", time: "20:00", party_size: 12, kind: room}]}
  - id: e-book-cancel
    given: {bookings: [{at: "2027-06-12 19:00", party_size: 4}]}
    turns:
      - {say: Please cancel my booking, cart: [], pending: cancel_booking, changes: []}
      - {say: yep, cart: [], pending: null, changes: [{booking: cancelled}]}
  - id: e-book-move
    given: {bookings: [{at: "2027-06-13 14:00", party_size: 3}]}
    turns:
      - {say: move my reservation to 4pm, cart: [], pending: change_booking, changes: []}
      - {say: ok, cart: [], pending: null, changes: [{booking: booked, date: "2027-06-13", time: "16:00", party_size: 3}]}
  - id: d-book-count
    turns:
      - {say: "It's Mum's 70th on Sunday, so it'd be her, Dad, me and my two sisters. Could you fit us in at half one?", cart: [], pending: book_table, changes: [], slots: {date: "2027-06-13", time: "13:30", party_size: 5}}
      - {say: "lovely, yes", cart: [], pending: null, changes: [{booking: booked, date: "2027-06-13", time: "13:30", party_size: 5}]}
  - id: d-book-yes-change
    turns:
      - {say: "after a table Saturday night, 8 o'clock, three of us", cart: [], pending: book_table, changes: [], slots: {date: "2027-06-12", time: "20:00", party_size: 3}}
      - {say: "yes although Kev's bringing his girlfriend now so four", cart: [], pending: book_table, changes: [], slots: {date: "2027-06-12", time: "20:00", party_size: 4}}
      - {say: "that's right", cart: [], pending: null, changes: [{booking: booked, date: "2027-06-12", time: "20:00", party_size: 4}]}
  - id: d-book-guest
    given: {guest: true}
    turns:
      - {say: any chance you could squeeze two in tonight at quarter past eight, cart: [], pending: null, changes: [], slots: {date: "2027-06-10", time: "20:15", party_size: 2}}
      - {say: "It's under Marcia Bennett, 07911 123456", cart: [], pending: book_table, changes: [], slots: {date: "2027-06-10", time: "20:15", party_size: 2}}
      - {say: correct, cart: [], pending: null, changes: [{booking: booked, date: "2027-06-10", time: "20:15", party_size: 2}]}
  - id: d-book-closed
    turns:
      - {say: "We're out of a gig at 11pm tomorrow, can you hold a table for six for then", cart: [], pending: null, changes: [], reply_has: [["22:30", "10:30", "10.30"]]}
      - {say: "we'll eat beforehand in that case, 5.30", cart: [], pending: book_table, changes: [], slots: {date: "2027-06-11", time: "17:30", party_size: 6}}
  - id: d-book-soon
    turns:
      - {say: "just getting off the train at Moor Street, reserve us a table for 2 at 6 tonight", cart: [], pending: null, changes: []}
      - {say: "alright we'll get a pint first, say half seven", cart: [], pending: book_table, changes: [], slots: {date: "2027-06-10", time: "19:30", party_size: 2}}
  - id: d-leaving-do
    turns:
      - {say: "Organising a leaving do next Friday, fourteen of us from 7, ideally a room to ourselves", cart: [], pending: book_table, changes: [], slots: {date: "2027-06-18", time: "19:00", party_size: 14}, reply_has: ["260"]}
      - {say: "do you whack a service charge on top for groups?", cart: [], pending: book_table, changes: [], reply_has: ["10%"]}
      - {say: "fine, book it", cart: [], pending: null, changes: [{booking: booked, date: "2027-06-18", time: "19:00", party_size: 14, kind: room}]}
  - id: d-book-far
    turns:
      - {say: "Getting in early for our anniversary, 14th August, 7pm, table for the two of us", cart: [], pending: null, changes: [], reply_has: [["30", July, Jul, "07-10"]]}
      - {say: "never mind, we'll celebrate early, 26th June same time", cart: [], pending: book_table, changes: [], slots: {date: "2027-06-26", time: "19:00", party_size: 2}}
  - id: d-book-push
    given: {bookings: [{at: "2027-06-11 18:30", party_size: 2}]}
    turns:
      - {say: "Babysitter can't get to us till later tomorrow, can our table go back an hour", cart: [], pending: change_booking, changes: []}
      - {say: yes ta, cart: [], pending: null, changes: [{booking: booked, date: "2027-06-11", time: "19:30", party_size: 2}]}
  - id: d-book-off
    given: {bookings: [{at: "2027-06-12 13:00", party_size: 6}]}
    turns:
      - {say: "Half the family's come down with a cold so we won't be needing Saturday's table after all", cart: [], pending: cancel_booking, changes: []}
      - {say: "yes, cancel it", cart: [], pending: null, changes: [{booking: cancelled}]}
  - id: d-book-which
    given: {bookings: [{at: "2027-06-11 19:00", party_size: 2}, {at: "2027-06-15 19:00", party_size: 4}]}
    turns:
      - {say: "got two tables booked with you and one has to go I'm afraid", cart: [], pending: null, changes: []}
      - {say: the Tuesday, cart: [], pending: cancel_booking, changes: []}
      - {say: yup, cart: [], pending: null, changes: [{booking: cancelled, date: "2027-06-15"}]}
  - id: d-book-grow
    given: {bookings: [{at: "2027-06-11 20:00", party_size: 3}]}
    turns:
      - {say: "Two more from work want to tag along tomorrow night, can you add them to our booking", cart: [], pending: change_booking, changes: []}
      - {say: spot on, cart: [], pending: null, changes: [{booking: booked, date: "2027-06-11", time: "20:00", party_size: 5}]}
  - id: d-book-decline
    turns:
      - {say: "Bringing a couple of clients for lunch Monday at one, three including me, save us a table", cart: [], pending: book_table, changes: [], slots: {date: "2027-06-14", time: "13:00", party_size: 3}}
      - {say: "forget it, they've just cried off", cart: [], pending: null, changes: []}
