placed: is in, and waiting for the kitchen
preparing: is being prepared in the kitchen
ready: is ready to collect
delivering: is out for delivery
completed: has been completed
cancelled: was cancelled
line: "{quantity} × {item}"
more: "{lines} and more, {count} dishes in all"
brief: order from {when} ({lines})
status: Your {order} {status}. The total is {total}.
progress: "Latest update: {progress}."
title: Order {number}
title_cancel: Cancel order {number}
title_refund: Refund on order {number}
row_when: Ordered
row_status: Status
row_total: Total
row_refund: Refund
none: I can't find an order for you here. If you ordered with a waiter or somewhere else, our staff can look it up.
unsent: "Still in your cart and not yet ordered: {lines}."
cannot_change: I can't change an order once it's sent, but our staff can help.
none_fits: I can't find an order like that.
unknown_number: That order number isn't one of yours, and I can only see and change your own orders.
several: "I found {count}: your {orders}."
between: "; your "
ask_which: Which order do you mean?
propose_cancel: The kitchen hasn't started your {order}, so I can still cancel it.
money_back: The {amount} you paid will come back to you, with no need to ask for a refund.
coupons_back: Any coupons you used go back to your account.
confirm_cancel: Shall I cancel the order?
cancelled_now: Order {number} is cancelled.
was_cancelled: Your {order} has already been cancelled.
too_late: Sorry, your {order} {status}, so it can't be cancelled.
may_refund: If something is wrong, you can ask for a refund.
unpaid: Your {order} hasn't been paid, so there is nothing to refund. Our staff can help with the bill.
not_on_order: That dish isn't on your {order}.
nothing_left: There is nothing left to refund on that.
ask_dishes: Which dishes would you like refunded?
dish_label: "{dish}"
dish_message: Refund the {dish}
propose_refund: The refund for {lines} comes to {amount}.
needs_review: A manager will review it and decide.
confirm_refund: Shall I request the refund?
approved: Your refund of {amount} is approved, and the restaurant will pay it to you. Its number is {number}.
review: Your request for {amount} has gone to a manager, who will review it and decide. Its number is {number}.
refund_approved: Your refund of {amount} is approved and waiting for the restaurant to pay it.
refund_paid_out: The restaurant has returned {amount} to you.
refund_review: Your request for {amount} is waiting for a manager's review.
refund_refused: Your request for {amount} was declined.
no_refunds: I can't find a refund request for you.
rules_cancel: An order can be cancelled until the kitchen starts it. After that you can ask for a refund, whole or by dish.
rules_auto: Up to {limit} an order is approved at once within {hours} hours of ordering; a manager decides the rest.
rules_review: A manager decides each refund.
mine_label: My orders
mine_message: Show my orders
cancel_label: Cancel order
cancel_message: Cancel order {number}
refund_label: Ask for a refund
refund_message: Refund order {number}
state_placed: Placed
state_preparing: Being prepared
state_ready: Ready
state_delivering: On its way
state_completed: Completed
state_cancelled: Cancelled
