# Model-written and model-labelled.
restaurant: diner
now: 2027-03-05T17:30:00-06:00
cases:
  - id: e-booking-01
    turns:
      - {say: reservation, intent: booking}
      - {say: tomorrow, slots: {date: "2027-03-06"}}
      - {say: "7pm", slots: {time: "19:00"}}
      - {say: "4", pending: book_table}
      - {say: 'yes', pending: null, changes: [{booking: booked, date: "2027-03-06", time: "19:00", party_size: 4}]}
  - id: e-booking-02
    turns:
      - {say: book table, pending: null}
      - {say: "2 people", slots: {party_size: 2}}
      - {say: tonight, pending: null}
      - {say: "8", pending: book_table}
      - {say: confirm, pending: null, changes: [{booking: booked, date: "2027-03-05", time: "20:00", party_size: 2}]}
  - id: e-booking-03
    turns:
      - {say: reserve, pending: null}
      - {say: sunday, slots: {date: "2027-03-07"}}
      - {say: noon, slots: {time: "12:00"}}
      - {say: six, pending: book_table}
      - {say: yep, pending: null, changes: [{booking: booked, date: "2027-03-07", time: "12:00", party_size: 6}]}
  - id: e-booking-04
    turns:
      - {say: table for 3, pending: null}
      - {say: tmrw, slots: {date: "2027-03-06"}}
      - {say: "9am", pending: book_table}
      - {say: ok, pending: null, changes: [{booking: booked, date: "2027-03-06", time: "09:00", party_size: 3}]}
  - id: e-booking-05
    turns:
      - {say: booking, pending: null}
      - {say: "8 ppl", slots: {party_size: 8}}
      - {say: sat, slots: {date: "2027-03-06"}}
      - {say: "6:30pm", pending: book_table}
      - {say: y, pending: null, changes: [{booking: booked, date: "2027-03-06", time: "18:30", party_size: 8}]}
  - id: e-booking-06
    given: {guest: true}
    turns:
      - {say: table tomorrow 7pm, pending: null}
      - {say: "2", pending: null}
      - {say: Dana Whitlock, pending: null}
      - {say: "316-555-0178", pending: book_table}
      - {say: 'yes', pending: null, changes: [{booking: booked, date: "2027-03-06", time: "19:00", party_size: 2}]}
  - id: e-booking-07
    given: {guest: true}
    turns:
      - {say: reserve for 4, pending: null}
      - {say: sunday 10am, pending: null}
      - {say: "3165550119", pending: null}
      - {say: Marcus, pending: book_table}
      - {say: correct, pending: null, changes: [{booking: booked, date: "2027-03-07", time: "10:00", party_size: 4}]}
  - id: e-booking-08
    turns:
      - {say: book tomorrow 6pm, pending: null}
      - {say: "4", pending: book_table}
      - {say: "5 people", pending: book_table, slots: {party_size: 5}}
      - {say: 'yes', pending: null, changes: [{booking: booked, date: "2027-03-06", time: "18:00", party_size: 5}]}
  - id: e-booking-09
    turns:
      - {say: table for 2, pending: null}
      - {say: sunday 7pm, pending: book_table}
      - {say: "7:30", pending: book_table, slots: {time: "19:30"}}
      - {say: sure, pending: null, changes: [{booking: booked, date: "2027-03-07", time: "19:30", party_size: 2}]}
  - id: e-booking-10
    turns:
      - {say: reserve for 3, pending: null}
      - {say: tomorrow 11pm, pending: null, reply_has: [["22:00", "10 PM", "10:00 PM", "10pm", "10 pm", "10:00 pm"]]}
      - {say: "8pm", pending: book_table, slots: {time: "20:00", date: "2027-03-06"}}
  - id: e-booking-11
    turns:
      - {say: reservations, pending: null}
      - {say: tuesday, slots: {date: "2027-03-09"}}
      - {say: "11:30am", slots: {time: "11:30"}}
      - {say: two, pending: book_table}
      - {say: nevermind, pending: null}
  - id: e-booking-12
    turns:
      - {say: table for 4, pending: null}
      - {say: april 20, pending: null}
      - {say: "6pm", pending: null}
      - {say: march 10, pending: book_table, slots: {date: "2027-03-10", time: "18:00"}}
  - id: e-booking-13
    turns:
      - {say: book, pending: null}
      - {say: party of 5, pending: null}
      - {say: saturday 6pm, pending: book_table}
      - {say: parking, reply_has: [behind], pending: book_table}
      - {say: confirm, pending: null, changes: [{booking: booked, date: "2027-03-06", time: "18:00", party_size: 5}]}
  - id: e-booking-14
    given: {bookings: [{at: "2027-03-06 18:30", party_size: 4}]}
    turns:
      - {say: my reservation, reply_has: [["18:30", "6:30"]]}
      - {say: cancel, pending: cancel_booking}
      - {say: 'yes', pending: null, changes: [{booking: cancelled}]}
  - id: e-booking-15
    given: {bookings: [{at: "2027-03-06 18:30", party_size: 4}]}
    turns:
      - {say: cancel booking, pending: cancel_booking}
      - {say: 'no', pending: null}
  - id: e-booking-16
    given: {bookings: [{at: "2027-03-06 18:30", party_size: 4}]}
    turns:
      - {say: change reservation, pending: null}
      - {say: "6 people", pending: change_booking}
      - {say: ok, pending: null, changes: [{booking: booked, date: "2027-03-06", time: "18:30", party_size: 6}]}
  - id: e-booking-17
    given: {bookings: [{at: "2027-03-06 18:30", party_size: 4}]}
    turns:
      - {say: reschedule, pending: null}
      - {say: "7pm", pending: change_booking}
      - {say: 'yes', pending: null, changes: [{booking: booked, date: "2027-03-06", time: "19:00", party_size: 4}]}
  - id: e-booking-18
    given: {bookings: [{at: "2027-03-06 18:30", party_size: 4}]}
    turns:
      - {say: move booking, pending: null}
      - {say: sunday, pending: change_booking}
      - {say: confirm, pending: null, changes: [{booking: booked, date: "2027-03-07", time: "18:30", party_size: 4}]}
  - id: e-booking-19
    given: {taken: [{at: "2027-03-06 19:00", party_size: 8}]}
    turns:
      - {say: table for 8, pending: null}
      - {say: tomorrow 7pm, pending: null}
      - {say: "1pm", pending: book_table, slots: {time: "13:00", party_size: 8}}
  - id: e-booking-20
    turns:
      - {say: reserve table, pending: null}
      - {say: "3/12", slots: {date: "2027-03-12"}}
      - {say: "5pm", slots: {time: "17:00"}}
      - {say: "4 guests", pending: book_table}
      - {say: "no, thursday", pending: book_table, slots: {date: "2027-03-11"}}
