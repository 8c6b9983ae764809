# Model-written and model-labelled.
restaurant: steakhouse
now: 2027-06-09T17:00:00-06:00
cases:
  - id: e-book
    turns:
      - {say: Table for 4 tomorrow at 7pm, cart: [], pending: book_table, changes: [], slots: {date: "2027-06-10", time: "19:00", party_size: 4}}
      - {say: yes please, cart: [], pending: null, changes: [{booking: booked, date: "2027-06-10", time: "19:00", party_size: 4}]}
  - id: e-book-steps
    turns:
      - {say: "I'd like to make a reservation", cart: [], pending: null, changes: [], intent: booking}
      - {say: "Saturday 6:30", cart: [], pending: null, changes: [], slots: {date: "2027-06-12", time: "18:30"}}
      - {say: "5 people", cart: [], pending: book_table, changes: [], slots: {date: "2027-06-12", time: "18:30", party_size: 5}}
      - {say: sounds good, cart: [], pending: null, changes: [{booking: booked, date: "2027-06-12", time: "18:30", party_size: 5}]}
  - id: e-book-cancel
    given: {bookings: [{at: "2027-06-12 18:00", party_size: 4}]}
    turns:
      - {say: cancel my reservation, cart: [], pending: cancel_booking, changes: []}
      - {say: yes cancel it, cart: [], pending: null, changes: [{booking: cancelled}]}
  - id: e-book-change
    given: {bookings: [{at: "2027-06-12 18:00", party_size: 4}]}
    turns:
      - {say: "Can I move my booking to 8pm?", cart: [], pending: change_booking, changes: []}
      - {say: ok, cart: [], pending: null, changes: [{booking: booked, date: "2027-06-12", time: "20:00", party_size: 4}]}
  - id: e-book-guest
    given: {guest: true}
    turns:
      - {say: book 2 for tonight at 8, cart: [], pending: null, changes: [], slots: {date: "2027-06-09", time: "20:00", party_size: 2}}
      - {say: Carla Friesen 403-266-0187, cart: [], pending: book_table, changes: [], slots: {date: "2027-06-09", time: "20:00", party_size: 2}}
      - {say: yup, cart: [], pending: null, changes: [{booking: booked, date: "2027-06-09", time: "20:00", party_size: 2}]}
  - id: d-room
    turns:
      - {say: "Our office is doing a retirement send-off June 17th at 6, twelve of us, ideally somewhere with a door that closes", cart: [], pending: book_table, changes: [], slots: {date: "2027-06-17", time: "18:00", party_size: 12}, reply_has: ["950"]}
      - {say: that works, cart: [], pending: null, changes: [{booking: booked, date: "2027-06-17", time: "18:00", party_size: 12, kind: room}]}
  - id: d-book-plus
    turns:
      - {say: "Hoping to get in Friday around 7, it's me plus three clients", cart: [], pending: book_table, changes: [], slots: {date: "2027-06-11", time: "19:00", party_size: 4}}
      - {say: "yes, oh except my boss is tagging along so five", cart: [], pending: book_table, changes: [], slots: {date: "2027-06-11", time: "19:00", party_size: 5}}
      - {say: perfect, cart: [], pending: null, changes: [{booking: booked, date: "2027-06-11", time: "19:00", party_size: 5}]}
  - id: d-book-late
    turns:
      - {say: "Our flight lands late tomorrow, could you seat three at 11pm", cart: [], pending: null, changes: [], reply_has: [["22:30", "10:30"]], slots: {party_size: 3}}
      - {say: "we'll hustle, try 9:30", cart: [], pending: book_table, changes: [], slots: {date: "2027-06-10", time: "21:30", party_size: 3}}
  - id: d-book-soon
    turns:
      - {say: "we're just around the corner, save us a table for two at 5:15?", cart: [], pending: null, changes: [], slots: {party_size: 2}}
      - {say: "no worries, we'll walk the river and come at half past six", cart: [], pending: book_table, changes: [], slots: {date: "2027-06-09", time: "18:30", party_size: 2}}
      - {say: do it, cart: [], pending: null, changes: [{booking: booked, date: "2027-06-09", time: "18:30", party_size: 2}]}
  - id: d-fathers
    turns:
      - {say: "Taking Dad out on Father's Day, 5pm, four adults and two kids, need a table", cart: [], pending: book_table, changes: [], slots: {date: "2027-06-20", time: "17:00", party_size: 6}}
      - {say: "he lives in jeans, is that a problem dress code wise", cart: [], pending: book_table, changes: [], reply_has: [casual]}
      - {say: "great, book it", cart: [], pending: null, changes: [{booking: booked, date: "2027-06-20", time: "17:00", party_size: 6}]}
  - id: d-book-fix
    turns:
      - {say: "reso for 3 next Tuesday, sorry I mean next Thursday, at noon", cart: [], pending: book_table, changes: [], slots: {date: "2027-06-17", time: "12:00", party_size: 3}}
      - {say: "nah leave it, I need to check with everyone first", cart: [], pending: null, changes: []}
  - id: d-book-more
    given: {bookings: [{at: "2027-06-12 18:00", party_size: 4}]}
    turns:
      - {say: The neighbours are joining us Saturday so our four is now six, cart: [], pending: change_booking, changes: []}
      - {say: "that's right", cart: [], pending: null, changes: [{booking: booked, date: "2027-06-12", time: "18:00", party_size: 6}]}
  - id: d-book-off
    given: {bookings: [{at: "2027-06-12 18:00", party_size: 4}]}
    turns:
      - {say: "Sitter fell through and we won't make it this weekend, you can give our table away", cart: [], pending: cancel_booking, changes: []}
      - {say: yeah, cart: [], pending: null, changes: [{booking: cancelled}]}
  - id: d-book-all
    given: {guest: true}
    turns:
      - {say: "Hi it's Raj Gill, 587-432-0199, after a table on the 15th at quarter to eight for seven people", cart: [], pending: book_table, changes: [], slots: {date: "2027-06-15", time: "19:45", party_size: 7}}
      - {say: all correct, cart: [], pending: null, changes: [{booking: booked, date: "2027-06-15", time: "19:45", party_size: 7}]}
  - id: d-book-far
    turns:
      - {say: "Planning way ahead, our anniversary is August 21, can you pencil in two at 7pm", cart: [], pending: null, changes: [], slots: {party_size: 2}}
      - {say: "ok we'll celebrate early, June 26 same time", cart: [], pending: book_table, changes: [], slots: {date: "2027-06-26", time: "19:00", party_size: 2}}
