lane_new: New
lane_cooking: Preparing
lane_out: Ready
none_new: New orders appear here, with a sound.
none_cooking: Nothing is being prepared.
none_out: Nothing is waiting to go out.
finished: Finished in the last 24 hours
placed: New
preparing: Preparing
ready: Ready
delivering: On its way
completed: Completed
cancelled: Cancelled
to_preparing: Accept
to_ready: Ready
to_delivering: Send out
to_completed: Complete
to_cancelled: Cancel the order
sure_cancel: Cancel this order? The guest is told and gets their coupons back.
dine_in: Dine in
takeaway: Takeaway
delivery: Delivery
without: No {food}
minutes: '{minutes} min'
order: Order
where: Where
total: Total
discount: Discount
charges: Other charges
payment: Payment
paid: Paid
unpaid: Unpaid
mark_paid: Mark paid
slip_of: Slip {number}
print: Print the slip
back: Back to the board
find: Order number
none_found: No order of this store ends in that number.
find_dish: Find a dish
stock_hint: Tap a dish to sell it out in this store. Tap it again to bring it back.
sold_out: Sold out
part_sold_out: '{dish} is sold out'
now_sold_out: '{dish} is sold out.'
now_on_sale: '{dish} is back on sale.'
sure_paid: Has the guest paid {amount}? This cannot be undone.
