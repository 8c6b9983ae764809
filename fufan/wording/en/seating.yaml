day: Day
day_before: The day before
day_after: The day after
totals: 'Bookings: {bookings} · Guests: {guests}'
none: No bookings on this day.
no_tables: This store has no tables to book. A manager can add them in Settings.
by_table: Bookings by table
table: Table
seats: '{count} seats'
party: Party
party_of: party of {count}
name: Name
phone: Phone
note: Note
booking: Booking {number}
back: Back to the day
booked: Booked
seated: Seated
no_show: No-show
cancelled: Cancelled
seat: Seat
mark_no_show: No-show
sure_no_show: Mark this party as a no-show and free its table?
cancel: Cancel the booking
sure_cancel: Cancel this booking and free its table?
add: Add a phone booking
any_table: Smallest that fits
book: Book
added: Booked, at {table}.
block: Block a table or a day
all_tables: All tables
all_day: all day
since: From
until: Until
block_hint: Leave the times empty for the whole day. Bookings already made stand.
do_block: Block
block_label: Blocked
blocked: Blocked.
blocked_over: Blocked, but bookings already made for that time ({count}) still stand. Call those guests.
unblock: Unblock
