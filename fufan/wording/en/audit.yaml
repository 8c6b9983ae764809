who: Who
what: What
subject: Subject
whole_chain: Whole chain
nothing: Nothing has been changed yet.
signed_in: Signed in
account_added: Added an account
account_changed: Changed an account
account_removed: Removed an account
password_changed: Set a password
order_preparing: Accepted an order
order_ready: Marked an order ready
order_delivering: Sent an order out
order_completed: Completed an order
order_cancelled: Cancelled an order
order_paid: Marked an order paid
order_progress: Reported on a delivery
refund_approved: Approved a refund
refund_refused: Refused a refund
refund_paid_out: Paid a refund out
booking_added: Added a booking
booking_seated: Seated a party
booking_no_show: Marked a no-show
booking_cancelled: Cancelled a booking
tables_blocked: Blocked tables
tables_unblocked: Unblocked tables
ticket_closed: Closed a ticket
sold_out: Marked a dish sold out
back_on: Put a dish back on sale
taken_over: Took a chat over
handed_back: Handed a chat back
order_reported: Reported an order placed elsewhere
event_discarded: Discarded an undelivered event
pay_link_changed: Changed the pay link
guest_exported: Exported a guest's data
guest_erased: Erased a guest's data
