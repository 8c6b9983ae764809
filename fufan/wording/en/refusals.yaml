order_is_preparing: Order {number} is already being prepared.
order_is_placed: Order {number} has not been accepted yet.
order_is_ready: Order {number} is already ready.
order_is_delivering: Order {number} is already on its way.
order_is_completed: Order {number} is already completed.
order_is_cancelled: Order {number} has been cancelled.
paid_needs_manager: Order {number} has been paid, so only a manager can cancel it.
order_has_refund: Order {number} has a refund, so cancelling it would return that money twice.
refund_is_review: Refund {number} has not been approved yet.
refund_is_approved: Refund {number} has already been approved.
refund_is_refused: Refund {number} has been refused.
booking_is_seated: The party of booking {number} is already seated.
booking_is_no_show: Booking {number} is marked as a no-show.
booking_is_cancelled: Booking {number} has been cancelled.
table_taken: Table {table} is not free then.
no_table: No table for that party is free then.
password_length: A password needs {shortest} to {longest} characters.
username_shape: A username is up to {longest} letters, digits, dots or dashes, with no spaces.
username_taken: There is already an account named {username}.
needs_store: A manager or member of staff needs at least one store.
needs_owner: There must be at least one owner.
nothing_owed: Order {number} is not a cancelled order that was paid, so it owes nothing back.
chat_busy: The assistant is still answering. Try again in a moment.
chat_not_taken: This chat has been handed back. Take it over to reply.
bad_phone: That is not a possible phone number.
no_such_table: This store has no such table.
wrong_password: Your current password is wrong.
wrong_amount: Order {number} comes to {total}, and only that amount pays it.
number_taken: The number {number} belongs to another order.
order_is_settled: Order {number} is cancelled or has a refund, so its lines and total cannot change.
coupon_of_another: The held coupon {id} belongs to another member.
