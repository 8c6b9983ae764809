# Model-written and model-labelled.
restaurant: thai
now: 2027-04-14T17:15:00-05:00
cases:
  - id: d-book-parents
    turns:
      - {say: "my folks fly in Saturday, can you save a table for the two of them plus me and my wife, 7 that night", pending: book_table, slots: {date: "2027-04-17", time: "19:00", party_size: 4}}
      - {say: "yep that's the one", pending: null, changes: [{booking: booked, date: "2027-04-17", time: "19:00", party_size: 4}]}
  - id: d-book-self-correct
    turns:
      - {say: "need a table friday at 6 no scratch that 6:30, traffic, for three of us", pending: book_table, slots: {date: "2027-04-16", time: "18:30", party_size: 3}}
      - {say: "yes except it's five now, my sister invited herself and her boyfriend", pending: book_table, slots: {date: "2027-04-16", time: "18:30", party_size: 5}}
      - {say: "perfect, book it", pending: null, changes: [{booking: booked, date: "2027-04-16", time: "18:30", party_size: 5}]}
  - id: d-book-piecemeal
    turns:
      - {say: "finally found a sitter so we'd love to reserve something for tomorrow", pending: null, intent: booking, slots: {date: "2027-04-15"}}
      - {say: just the 2 of us thank god, pending: null, slots: {party_size: 2}}
      - {say: quarter to eight, pending: book_table, slots: {date: "2027-04-15", time: "19:45", party_size: 2}}
      - {say: yes please!!, pending: null, changes: [{booking: booked, date: "2027-04-15", time: "19:45", party_size: 2}]}
  - id: d-book-guest
    given: {guest: true}
    turns:
      - {say: "never been before, any chance y'all could hold a four top Sunday at noon", pending: null, slots: {date: "2027-04-18", time: "12:00", party_size: 4}}
      - {say: "put it under Denise Okafor, cell's (512) 472-0186", pending: book_table}
      - {say: "that's right", pending: null, changes: [{booking: booked, date: "2027-04-18", time: "12:00", party_size: 4}]}
  - id: d-book-too-soon
    turns:
      - {say: "we're literally around the corner, can you reserve us a table for 2 at 5:30", pending: null}
      - {say: "ugh fine we'll grab a drink first, 6:30 then", pending: book_table, slots: {date: "2027-04-14", time: "18:30", party_size: 2}}
      - {say: yup, pending: null, changes: [{booking: booked, date: "2027-04-14", time: "18:30", party_size: 2}]}
  - id: d-book-closed
    turns:
      - {say: "concert lets out late Friday, could I book 4 people for 10:45pm", pending: null, reply_has: [["22:00", "10 pm", "10pm", "10:00", "10 p.m"]]}
      - {say: "guess we'll eat before the show, half past five", pending: book_table, slots: {date: "2027-04-16", time: "17:30", party_size: 4}}
  - id: d-book-room
    turns:
      - {say: "throwing my boss a retirement dinner, 12 heads, Thursday of next week at 6, and we want the private room so we can be loud", pending: book_table, reply_has: ["350"], slots: {date: "2027-04-22", time: "18:00", party_size: 12}}
      - {say: oh do you tack the tip on automatically for a group that size, pending: book_table, reply_has: ["18"]}
      - {say: "that's fine, confirm it", pending: null, changes: [{booking: booked, date: "2027-04-22", time: "18:00", party_size: 12, kind: room}]}
  - id: d-book-too-far
    turns:
      - {say: "I'm a planner lol, graduation dinner June 12 at 6pm for six, can I lock that in now", pending: null}
      - {say: "ok then let's do a trial run on May 1st, same time same headcount", pending: book_table, slots: {date: "2027-05-01", time: "18:00", party_size: 6}}
  - id: d-book-full
    given: {taken: [{at: "2027-04-17 19:00", party_size: 2}, {at: "2027-04-17 19:00", party_size: 2}, {at: "2027-04-17 19:00", party_size: 4}, {at: "2027-04-17 19:00", party_size: 4}, {at: "2027-04-17 19:00", party_size: 6}, {at: "2027-04-17 19:00", party_size: 8}, {at: "2027-04-17 19:00", party_size: 12}]}
    turns:
      - {say: "me and a date, Saturday 7pm, please tell me you have a table", pending: null}
      - {say: "noooo. same time Sunday?", pending: book_table, slots: {date: "2027-04-18", time: "19:00", party_size: 2}}
      - {say: "phew, yes", pending: null, changes: [{booking: booked, date: "2027-04-18", time: "19:00", party_size: 2}]}
  - id: d-book-push-back
    given: {bookings: [{at: "2027-04-17 18:00", party_size: 4}]}
    turns:
      - {say: "soccer's gonna run long on Saturday, can you push our reservation back an hour, so later", pending: change_booking}
      - {say: yes thank you, pending: null, changes: [{booking: booked, date: "2027-04-17", time: "19:00", party_size: 4}]}
  - id: d-book-two-more
    given: {bookings: [{at: "2027-04-16 19:00", party_size: 4}]}
    turns:
      - {say: "about my table Friday, two more people are tagging along on top of what I booked", pending: change_booking}
      - {say: "hm lemme double check they're really coming", pending: change_booking}
      - {say: ok yes go ahead, pending: null, changes: [{booking: booked, date: "2027-04-16", time: "19:00", party_size: 6}]}
  - id: d-book-flu
    given: {bookings: [{at: "2027-04-15 18:30", party_size: 4}]}
    turns:
      - {say: "whole house came down with strep so we won't be making it tomorrow, give our table to somebody else", pending: cancel_booking}
      - {say: yeah unfortunately, pending: null, changes: [{booking: cancelled}]}
  - id: d-book-which
    given: {bookings: [{at: "2027-04-16 19:00", party_size: 2}, {at: "2027-04-18 13:00", party_size: 4}]}
    turns:
      - {say: I double booked myself like an idiot and gotta drop one of my reservations, pending: null}
      - {say: "the Sunday one goes, Friday stays", pending: cancel_booking}
      - {say: yes that one, pending: null, changes: [{booking: cancelled, date: "2027-04-18"}]}
  - id: d-book-keep
    given: {bookings: [{at: "2027-04-17 19:30", party_size: 2}]}
    turns:
      - {say: "cancel my Saturday res, looks like we'll be out of town", pending: cancel_booking}
      - {say: "wait no, trip's the weekend after. leave it alone", pending: null}
      - {say: what time did I have it for again, pending: null, reply_has: [["7:30", "19:30"]]}
  - id: d-book-next-friday
    turns:
      - {say: "next Friday, 8ish, call it 8, three adults and two kids, can you book that", pending: book_table, slots: {date: "2027-04-23", time: "20:00", party_size: 5}}
      - {say: "nah never mind, that's way past their bedtime. I'll figure it out later", pending: null}
  - id: d-book-and-order
    turns:
      - {say: "two things, a khao soi for right now, and a table for 3 the day after tomorrow at 1", cart: [Khao Soi x1], pending: book_table, slots: {date: "2027-04-16", time: "13:00", party_size: 3}}
      - {say: yep book the table, pending: null, changes: [{booking: booked, date: "2027-04-16", time: "13:00", party_size: 3}]}
  - id: d-book-move-day
    given: {bookings: [{at: "2027-04-16 19:00", party_size: 3}]}
    turns:
      - {say: "got called in to work Friday, can my reservation slide to Sunday, everything else the same", pending: change_booking}
      - {say: "yeah but let's say 6 instead of 7, school night", pending: change_booking}
      - {say: confirmed, pending: null, changes: [{booking: booked, date: "2027-04-18", time: "18:00", party_size: 3}]}
