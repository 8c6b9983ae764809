retention: A conversation is deleted {days} days after it began, once it has gone quiet. Orders, bookings, refunds and tickets stay.
find: Find a guest's data
by: Find by
phone: Phone
member: Member ID
session: Chat ID
value: Number or ID
look_up: Look up
not_a_phone: That is not a possible phone number.
nothing_held: Nothing is held for that guest.
held: What is held
sessions: Conversations
members: Memberships
held_coupons: Coupons
orders: Orders
refunds: Refunds
bookings: Bookings
tickets: Tickets
contacts: Other members' records with this phone
saved_cases: Saved regression cases
unreadable_case: The saved case file {file} holds this guest's data but cannot be read. Mend or delete it, then try again.
warning: Erasing deletes the conversations, the cases saved from them, membership and coupons. The other records stay with no name, phone, address or notes, so settle any refund, delivery or booking first.
export: Export
erase: Erase this guest
confirm_erase: Erase this guest? It cannot be undone.
erased: The guest's data is erased.
busy: The guest is in the middle of a conversation, and nothing was erased. Try again shortly.
