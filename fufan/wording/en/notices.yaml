staff: '{text}'
taken_over: '{author} from the restaurant has joined the chat.'
handed_back: '{author} has left the chat. The assistant is back.'
order_preparing: The kitchen has started on order {number}.
order_ready: Order {number} is ready.
order_delivering: Order {number} is on its way.
order_completed: Order {number} is complete. Enjoy!
order_cancelled: The restaurant has cancelled order {number}. Any coupons are yours again, and anything paid is owed to you.
order_paid: We have your payment of {amount} for order {number}. Thank you.
order_progress: 'Order {number}: {text}'
refund_approved: Your refund of {amount} is approved. We'll tell you once it has been paid out.
refund_refused: Sorry, your refund of {amount} was not approved. Ask for a member of staff if you'd like to talk about it.
refund_paid_out: Your refund of {amount} has been paid out.
booking_cancelled: The restaurant has cancelled booking {number}.
