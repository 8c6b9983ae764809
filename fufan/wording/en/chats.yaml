guest: Guest
member: Member
search_hint: Something the guest said, a table, a member's id or a record's number
none: No guest has written yet.
none_found: No conversation matches.
none_since: No conversation since {time} matches.
older: Older conversations
with: With {name}
take_over: Take over
hand_back: Hand back
take_over_hint: Take over to reply. The assistant then stays silent, and anything it has asked the guest to confirm is void.
transcript: Transcript
tapped: (tapped a button)
reply: Reply to the guest
send: Send
summary: Summary
store: Store
topics: About
waiting: Unconfirmed
party: Party
budget: Budget
booking: Wants
avoids: Avoids
diet: Diet
vegetarian: vegetarian
no_spice: no spice
allergies: Allergic to {foods}
rating: Rating
cart: Cart
empty_cart: The cart is empty.
records: Orders and bookings
about_ordering: ordering
about_coupon: coupons
about_booking: booking
about_support: after-sales
about_faq: questions
about_chitchat: small talk
about_off_topic: other things
about_unclear: not understood
