# Model-written and model-labelled.
restaurant: smokehouse
now: 2027-06-10T16:00:00-05:00
cases:
  - id: e-book-23
    turns:
      - {say: table for 4 tomorrow at 7, slots: {date: "2027-06-11", time: "19:00", party_size: 4}, pending: book_table}
      - {say: yes please, pending: null, changes: [{booking: booked, date: "2027-06-11", time: "19:00", party_size: 4}]}
  - id: e-book-24
    turns:
      - {say: "I'd like a reservation", pending: null}
      - {say: saturday 6pm, pending: null}
      - {say: "5 people", slots: {date: "2027-06-12", time: "18:00", party_size: 5}, pending: book_table}
      - {say: 'yes', pending: null, changes: [{booking: booked, date: "2027-06-12", time: "18:00", party_size: 5}]}
  - id: e-book-25
    given: {bookings: [{at: "2027-06-12 18:00", party_size: 4}]}
    turns:
      - {say: cancel my reservation, pending: cancel_booking}
      - {say: 'yes', pending: null, changes: [{booking: cancelled}]}
  - id: e-book-26
    given: {bookings: [{at: "2027-06-12 18:00", party_size: 4}]}
    turns:
      - {say: change my booking to 6 people, pending: change_booking}
      - {say: sure, pending: null, changes: [{booking: booked, date: "2027-06-12", time: "18:00", party_size: 6}]}
  - id: e-book-27
    given: {guest: true}
    turns:
      - {say: book for 2 tonight at 8, pending: null}
      - {say: Dana Ruiz 512-555-0188, slots: {date: "2027-06-10", time: "20:00", party_size: 2}, pending: book_table}
      - {say: correct, pending: null, changes: [{booking: booked, date: "2027-06-10", time: "20:00", party_size: 2}]}
  - id: e-book-28
    turns:
      - {say: private room for 12 on sunday at 1pm, slots: {date: "2027-06-13", time: "13:00", party_size: 12}, pending: book_table, reply_has: ["300"]}
      - {say: sounds good, pending: null, changes: [{booking: booked, date: "2027-06-13", time: "13:00", party_size: 12, kind: room}]}
  - id: d-book-45
    turns:
      - {say: "Dad turns 70 Saturday, need the private room for fourteen at 6:30", slots: {date: "2027-06-12", time: "18:30", party_size: 14}, pending: book_table}
      - {say: perfect, pending: null, changes: [{booking: booked, date: "2027-06-12", time: "18:30", party_size: 14, kind: room}]}
  - id: d-book-46
    turns:
      - {say: "save us a table tomorrow at noon, me, the wife and two kids", slots: {date: "2027-06-11", time: "12:00", party_size: 4}, pending: book_table}
      - {say: you bet, pending: null, changes: [{booking: booked, date: "2027-06-11", time: "12:00", party_size: 4}]}
  - id: d-book-47
    turns:
      - {say: "table for five, sorry six, sunday half past five", slots: {date: "2027-06-13", time: "17:30", party_size: 6}, pending: book_table}
      - {say: yes but push it to 6pm, slots: {date: "2027-06-13", time: "18:00", party_size: 6}, pending: book_table}
      - {say: great, pending: null, changes: [{booking: booked, date: "2027-06-13", time: "18:00", party_size: 6}]}
  - id: d-book-48
    turns:
      - {say: "can y'all seat 3 of us tomorrow at 9am", pending: null, reply_has: ["11"]}
      - {say: alright noon then, slots: {date: "2027-06-11", time: "12:00", party_size: 3}, pending: book_table}
  - id: d-book-49
    turns:
      - {say: "table for two at 4:10 today, we're down the road", pending: null}
      - {say: "5 o'clock then", slots: {date: "2027-06-10", time: "17:00", party_size: 2}, pending: book_table}
      - {say: works for me, pending: null, changes: [{booking: booked, date: "2027-06-10", time: "17:00", party_size: 2}]}
  - id: d-book-51
    turns:
      - {say: "next tuesday after softball, 8pm, eight of us need a table", slots: {date: "2027-06-15", time: "20:00", party_size: 8}, pending: book_table}
      - {say: can my beagle come, pending: book_table, reply_has: [patio]}
      - {say: ok book it, pending: null, changes: [{booking: booked, date: "2027-06-15", time: "20:00", party_size: 8}]}
  - id: d-book-52
    given: {bookings: [{at: "2027-06-12 18:00", party_size: 4}]}
    turns:
      - {say: "kid's got a fever, we won't make our table Saturday", pending: cancel_booking}
      - {say: yes cancel it, pending: null, changes: [{booking: cancelled}]}
  - id: d-book-53
    given: {bookings: [{at: "2027-06-12 18:00", party_size: 4}]}
    turns:
      - {say: "game's running late, slide our Saturday reservation back to 7:30", pending: change_booking}
      - {say: yep, pending: null, changes: [{booking: booked, date: "2027-06-12", time: "19:30", party_size: 4}]}
  - id: d-book-54
    given: {bookings: [{at: "2027-06-12 18:00", party_size: 4}]}
    turns:
      - {say: drop my reservation, pending: cancel_booking}
      - {say: "wait no, keep it", pending: null}
  - id: d-book-55
    given: {guest: true}
    turns:
      - {say: "this is Tom Beck, 737-555-0119, table for three tomorrow 6pm", slots: {date: "2027-06-11", time: "18:00", party_size: 3}, pending: book_table}
      - {say: let me ask my wife, pending: book_table}
      - {say: 'yes', pending: null, changes: [{booking: booked, date: "2027-06-11", time: "18:00", party_size: 3}]}
  - id: d-book-56
    given: {bookings: [{at: "2027-06-12 18:00", party_size: 4}]}
    turns:
      - {say: same time and headcount but move my booking to Sunday, pending: change_booking}
      - {say: "that's right", pending: null, changes: [{booking: booked, date: "2027-06-13", time: "18:00", party_size: 4}]}
