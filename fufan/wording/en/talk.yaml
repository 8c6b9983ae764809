greet: Hello! I'm {assistant} at {brand}. I can take your order, book a table or check on an order.
thanks: You're welcome! I'm here if you need anything.
bye: Goodbye, and see you again soon!
identity: I'm {assistant}, the AI assistant at {brand}. I can take orders, apply coupons, book tables, handle refunds and fetch a member of staff.
praise: Thank you, that's lovely to hear!
chat: I'm here. Tell me whenever you fancy something.
okay: All right. I'm here if you need anything.
check: So that I don't get it wrong, please say yes or tap the button.
wait: No rush, take your time.
off_topic: I can't help with that, I'm afraid. I only look after orders, bookings and questions about {brand}.
nothing_said: I haven't said anything yet. I can take your order or book a table.
dropped: All right, we'll leave that.
dropped_place_order: All right, I won't send it yet. Your dishes are still in the cart.
dropped_book_table: All right, I won't book it.
dropped_change_booking: All right, your booking stays as it was.
dropped_cancel_booking: All right, your booking still stands.
dropped_cancel_order: All right, your order still stands.
dropped_request_refund: All right, I won't request a refund.
booking_stands: All right. Your booking stands; just tell me if you'd like to change or cancel it.
order_stands: All right. Your order is going ahead; tell me soon if you'd like to cancel it.
unanswered: Sorry, I don't have that information, but I can fetch a member of staff for you.
pay_at_counter: You order here and pay at the counter. I don't know which ways to pay are accepted, but our staff do.
pay_by_link: Once you order, I'll give you a link to pay. I don't know which ways to pay are accepted, but our staff do.
ask_staff: Our staff can tell you the area, fee and timing.
hours: "{store} is open {hours}."
address: "{store} is at {address}."
phone: You can call {store} on {phone}.
unclear: Sorry, I didn't quite follow.
unclear_again: Sorry, I still didn't follow. A member of staff can help if you prefer.
ask_guess: Would you like to {guesses}?
ask_dish: Would you like to order the {dish}, or hear about it first?
which_dish: Which dish do you mean?
what_to_change: You have {lines}. Which would you like to change?
how_to_change: What shall I do with the {dish}? I can take it off, change how many, swap it or tell the kitchen something.
change_dish_label: Change {dish}
change_dish_message: I want to change the {dish}
swap: swap the {old} for {dish}
check_add: "Just to check: shall I add {new}?"
check_remove: "Just to check: shall I take off {old}?"
check_change: "Just to check: shall I change {old} to {new}?"
as_read_label: Yes, please
as_read_message: Yes, that's what I meant
misread_label: "No"
misread_message: No, that's not what I meant
unchanged: All right, I've changed nothing. If you'd like something else, tell me one dish at a time.
order_dish_label: Order {dish}
order_dish_message: Add one {dish}
about_dish_label: Tell me more
about_dish_message: What is in the {dish}?
quoted: "{text} (From “{source}”.)"
