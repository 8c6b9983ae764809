# Model-written and model-labelled.
restaurant: pub
now: 2027-05-12T17:30:00+01:00  # a Wednesday
cases:
  - id: d-book-half-seven
    turns:
      - {say: "in-laws are descending on Friday, any chance of a table for four about half seven", pending: book_table, slots: {date: "2027-05-14", time: "19:30", party_size: 4}}
      - {say: "perfect, yes", pending: null, changes: [{booking: booked, date: "2027-05-14", time: "19:30", party_size: 4}]}
  - id: d-book-count-heads
    turns:
      - {say: "can you squeeze us in tomorrow, it's me, my husband and our three boys", pending: null, slots: {date: "2027-05-13", party_size: 5}}
      - {say: swimming finishes half five so say quarter past six, pending: book_table}
      - {say: yep, pending: null, changes: [{booking: booked, date: "2027-05-13", time: "18:15", party_size: 5}]}
  - id: d-book-yes-change
    turns:
      - {say: "after a table sat night, 8 o'clock, four of us", pending: book_table}
      - {say: "yeah go on, oh wait Dev's bringing his new fella so five", pending: book_table, slots: {party_size: 5}}
      - {say: 'yes', pending: null, changes: [{booking: booked, date: "2027-05-15", time: "20:00", party_size: 5}]}
  - id: d-book-guest
    given: {guest: true}
    turns:
      - {say: "never been before but we'd like to book Sunday lunch at one, just the two of us", pending: null, slots: {date: "2027-05-16", time: "13:00", party_size: 2}}
      - {say: "stick it under Okafor, mobile's 07700 900412", pending: book_table}
      - {say: "that's right", pending: null, changes: [{booking: booked, date: "2027-05-16", time: "13:00", party_size: 2}]}
  - id: d-book-too-soon
    turns:
      - {say: "we're just round the corner, could you hold a table for three at quarter to six tonight", pending: null}
      - {say: "fair enough we'll have a wander, seven then", pending: book_table, slots: {time: "19:00", party_size: 3}}
      - {say: yes please, pending: null, changes: [{booking: booked, date: "2027-05-12", time: "19:00", party_size: 3}]}
  - id: d-book-closed
    turns:
      - {say: "coming off nights tomorrow, could four of us book in for 9 in the morning", pending: null, reply_has: [["12:00", "12pm", "12 pm", noon]]}
      - {say: "half twelve then, we'll get some kip first", pending: book_table, slots: {date: "2027-05-13", time: "12:30", party_size: 4}}
  - id: d-book-room
    turns:
      - {say: "mum's turning 70 and we'd want the private room, twelve of us, Saturday the 22nd at 6pm", pending: book_table, reply_has: ["350"]}
      - {say: "she'll be in her wheelchair, can she get in alright", pending: book_table, reply_has: [ramp]}
      - {say: yes book it, pending: null, changes: [{booking: booked, date: "2027-05-22", time: "18:00", party_size: 12, kind: room}]}
  - id: d-book-next-week
    turns:
      - {say: "table for 2 next Thursday, sorry no I mean next Friday, at seven", pending: book_table, slots: {date: "2027-05-21", time: "19:00", party_size: 2}}
      - {say: yeah, pending: null, changes: [{booking: booked, date: "2027-05-21", time: "19:00", party_size: 2}]}
  - id: d-book-too-far
    turns:
      - {say: "getting organised for once, can I reserve for six people on 14th August at 7pm", pending: null}
      - {say: "ok we'll do the 5th of June instead, everything else the same", pending: book_table, slots: {date: "2027-06-05", time: "19:00", party_size: 6}}
  - id: d-book-push-back
    given: {bookings: [{at: "2027-05-15 19:00", party_size: 2}]}
    turns:
      - {say: "babysitter can't get to us till later on Saturday, can you shove our table back an hour", pending: change_booking}
      - {say: yes thanks, pending: null, changes: [{booking: booked, date: "2027-05-15", time: "20:00", party_size: 2}]}
  - id: d-book-two-more
    given: {bookings: [{at: "2027-05-14 18:30", party_size: 4}]}
    turns:
      - {say: "about Friday's booking, my sister and her bloke have invited themselves so that's two extra", pending: change_booking}
      - {say: yes do it, pending: null, changes: [{booking: booked, date: "2027-05-14", time: "18:30", party_size: 6}]}
  - id: d-book-cancel
    given: {bookings: [{at: "2027-05-13 19:00", party_size: 4}]}
    turns:
      - {say: "whole house has got the lurgy so we won't make it tomorrow, give our table to someone else", pending: cancel_booking}
      - {say: yes please, pending: null, changes: [{booking: cancelled}]}
  - id: d-book-which-one
    given: {bookings: [{at: "2027-05-14 19:00", party_size: 2}, {at: "2027-05-16 13:00", party_size: 4}]}
    turns:
      - {say: "I've double booked myself, need to bin one of my reservations", pending: null}
      - {say: "the Sunday one, leave Friday be", pending: cancel_booking}
      - {say: correct, pending: null, changes: [{booking: cancelled, date: "2027-05-16"}]}
  - id: d-book-cancel-no
    given: {bookings: [{at: "2027-05-15 19:30", party_size: 4}]}
    turns:
      - {say: "looks like I'm working Saturday so you'd better cancel our table", pending: cancel_booking}
      - {say: "no wait leave it, someone's just swapped shifts with me", pending: null}
      - {say: "remind me what time we're down for", reply_has: [["19:30", "7:30", "7.30"]]}
  - id: d-book-full
    given: {taken: [{at: "2027-05-14 19:00", party_size: 6}, {at: "2027-05-14 19:00", party_size: 8}, {at: "2027-05-14 19:00", party_size: 14}]}
    turns:
      - {say: "five-a-side lot want feeding after the match, six of us Friday 7pm, got a table?", pending: null}
      - {say: "what about nine, we can have a pint elsewhere first", pending: book_table, slots: {date: "2027-05-14", time: "21:00", party_size: 6}}
      - {say: "sound, yes", pending: null, changes: [{booking: booked, date: "2027-05-14", time: "21:00", party_size: 6}]}
  - id: d-book-dither
    turns:
      - {say: "day after tomorrow, ten to eight, three heads, can you book that", pending: book_table, slots: {date: "2027-05-14", time: "19:50", party_size: 3}}
      - {say: hmm let me just look at the train times, pending: book_table}
      - {say: "nah they're on strike, forget it", pending: null}
