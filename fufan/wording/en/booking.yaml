table: a table
room: a private room
room_named: the private room {name}
min_spend: " (minimum spend {amount})"
summary: "{place} for {party}, {when}"
people: a party of {party}
ask_date_time_party: What day and time would you like, and for how many?
ask_date_time: What day and time would you like?
ask_time_party: What time, and for how many?
ask_date_party: What day, and for how many?
ask_date: What day would you like?
ask_time: What time would you like?
ask_party: How many of you will there be?
ask_name_phone: May I have your name and phone number?
ask_name: What name shall I put it under?
ask_phone: What phone number can we reach you on?
bad_phone: That phone number doesn't look right.
noted: "Got it: {facts}."
no_tables: Sorry, we don't take bookings here, but you're welcome to walk in.
no_rooms: Sorry, we have no private rooms.
too_large: Sorry, we can't seat {party} together; our largest table takes {seats}. Our staff can arrange several tables.
room_too_large: Sorry, our largest private room seats {seats}.
below_minimum: Sorry, the tables that would fit are for {least} or more.
room_below_minimum: Sorry, private rooms are for {least} or more.
ask_hall: Would a table in the dining room do?
ask_other_party: Would you like to book for a different number?
past: That time has already passed.
too_soon: Sorry, we need at least {minutes} minutes' notice.
too_far: Sorry, we take bookings up to {days} days ahead, so until {last}.
closed: Sorry, we're closed at {time}. We're open {hours}.
full: Sorry, we're fully booked for {party} on {when}.
named_room_full: Sorry, {name} is booked on {when}.
named_room_unsuitable: Sorry, {name} is for parties of {least} to {seats}.
room_full: Sorry, the private rooms that would suit you are booked on {when}.
alternatives: We still have space on {times}.
ask_other_time: What other time would suit you?
too_many: You already have {limit} bookings. Cancel one and I can make another.
already_holds: Just so you know, you already have a booking at {time} that day.
propose: I have {summary}.
confirm: Shall I book it?
booked: "You're booked: {summary}. Your booking number is {number}."
title: Booking
title_change: Change booking
title_cancel: Cancel booking
row_store: Restaurant
row_when: When
row_party: Guests
row_place: Seating
row_contact: Contact
row_note: Note
row_number: Number
row_before: Was
none: I can't find a booking for you.
none_fits: I can't find a booking like that.
unknown_number: That booking number isn't one of yours, and I can only see and change your own bookings.
was_cancelled: Your booking for {when} has already been cancelled.
is_over: Your booking for {when} is over and can't be changed.
found: You have {bookings}.
between: "; "
at_store: "{summary} ({store})"
ask_which: Which one do you mean?
ask_change: Would you like to change the time or the number of guests?
unchanged: You currently have {summary}.
stays: Your current booking still stands.
other_store: That booking is at {store}. To change it, please contact them {phone}; I can also cancel it for you.
propose_change: That would be {summary}.
confirm_change: Shall I change it?
changed: "All changed: {summary}."
propose_cancel: You have {summary}.
confirm_cancel: Shall I cancel it?
cancelled: Your booking for {when} is cancelled. We hope to see you another time.
rules: You can book up to {days} days ahead, with at least {minutes} minutes' notice, and the table is yours for {length} minutes.
largest_table: Our largest table seats {seats}.
rooms: "Private rooms: {rooms}."
room_rule: "{name}, for {least} to {seats}"
no_room: We have no private rooms.
book_label: Book a table
book_message: I'd like to book a table
mine_label: My bookings
mine_message: Show my bookings
change_label: Change it
change_message: Change my booking {number}
cancel_label: Cancel it
cancel_message: Cancel my booking {number}
hall_label: A table is fine
hall_message: Book a regular table
party_message: "{party} people"
between_facts: ", "
is_free: We have space for {party}, {when}.
too_many_here: A lot of bookings have come from this network, so please ask our staff to make this one.
