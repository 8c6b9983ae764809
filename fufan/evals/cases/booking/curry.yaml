# Model-written and model-labelled.
restaurant: curry
now: 2027-06-15T18:00:00+01:00
cases:
  - id: half-seven
    turns:
      - {say: any chance you could squeeze four of us in tomorrow at half seven, pending: book_table}
      - {say: smashing, pending: null, changes: [{booking: booked, date: '2027-06-16', time: "19:30", party_size: 4}]}
  - id: slot-by-slot
    turns:
      - {say: 'it''s our anniversary and I''ve forgotten to book, help', pending: null}
      - {say: Friday, pending: null}
      - {say: quarter to eight, pending: null}
      - {say: just me and the missus, pending: book_table}
      - {say: 'that''s the one, yes', pending: null, changes: [{booking: booked, date: '2027-06-18', time: "19:45", party_size: 2}]}
  - id: guest-details
    given: {guest: true}
    turns:
      - {say: table for 3 thursday 8pm, pending: null}
      - {say: it's under Okafor, pending: null}
      - {say: 07700 900461, pending: book_table}
      - {say: correct, pending: null, changes: [{booking: booked, date: '2027-06-17', time: "20:00", party_size: 3}]}
  - id: private-room
    turns:
      - {say: 'leaving do next Friday, ten of us at 7, could we have the private room', pending: book_table, reply_has: ['250']}
      - {say: 'fine by me, book it', pending: null, changes: [{booking: booked, date: '2027-06-25', time: "19:00", party_size: 10, kind: room}]}
  - id: children-count
    turns:
      - {say: 'Sunday at 1 for lunch, two adults and three kids, can you book us in', pending: book_table, slots: {party_size: 5}}
      - {say: 'yes, oh wait grandad''s coming too so six', pending: book_table, slots: {party_size: 6}}
      - {say: perfect, pending: null, changes: [{booking: booked, date: '2027-06-20', time: "13:00", party_size: 6}]}
  - id: afternoon-closed
    turns:
      - {say: 'book us in for 4pm saturday, two people', pending: null, reply_has: [["17:00", '5']]}
      - {say: six then, pending: book_table}
      - {say: yeah go for it, pending: null, changes: [{booking: booked, date: '2027-06-19', time: "18:00", party_size: 2}]}
  - id: too-soon
    turns:
      - {say: 'we''re round the corner, can you reserve a table for two in fifteen minutes', pending: null}
      - {say: 'ok 7 then, we''ll have a pint first', pending: book_table}
      - {say: please do, pending: null, changes: [{booking: booked, date: '2027-06-15', time: "19:00", party_size: 2}]}
  - id: too-far
    turns:
      - {say: I'd like a table for 4 on 20 August at 7pm, pending: null}
      - {say: what about the 2nd of July, pending: book_table}
      - {say: yes please, pending: null, changes: [{booking: booked, date: '2027-07-02', time: "19:00", party_size: 4}]}
  - id: room-taken
    given: {taken: [{at: 2027-06-19 19:00, party_size: 12}]}
    turns:
      - {say: 'rugby lot, 12 of us, saturday at 7, got space to book?', pending: null}
      - {say: 'same time the night before?', pending: book_table}
      - {say: do it, pending: null, changes: [{booking: booked, date: '2027-06-18', time: "19:00", party_size: 12, kind: room}]}
  - id: bring-forward
    given: {bookings: [{at: 2027-06-19 19:30, party_size: 4}]}
    turns:
      - {say: 'babysitter has to leave early saturday, can we come an hour earlier than we booked', pending: change_booking}
      - {say: that's right, pending: null, changes: [{booking: booked, date: '2027-06-19', time: "18:30", party_size: 4}]}
  - id: cancel-which
    given: {bookings: [{at: 2027-06-19 19:30, party_size: 4}, {at: 2027-06-24 13:00, party_size: 2}]}
    turns:
      - {say: need to cancel one of my bookings sorry, pending: null}
      - {say: the lunchtime one, pending: cancel_booking}
      - {say: 'afraid so, yes', pending: null, changes: [{booking: cancelled, date: '2027-06-24'}]}
  - id: cancel-reversed
    given: {bookings: [{at: 2027-06-19 19:30, party_size: 4}]}
    turns:
      - {say: 'we''ve all got the lurgy so we won''t make it saturday, cancel the table', pending: cancel_booking}
      - {say: 'no leave it actually, might be better by then', pending: null}
      - {say: remind me what time it's for, reply_has: [["19:30", '7:30']]}
  - id: one-breath-fix
    turns:
      - {say: table for five no six on thursday sorry I mean wednesday at 8, pending: book_table, slots: {party_size: 6, date: 2027-06-16}}
      - {say: hmm let me just check with the others, pending: book_table}
      - {say: yep all good, pending: null, changes: [{booking: booked, date: '2027-06-16', time: "20:00", party_size: 6}]}
