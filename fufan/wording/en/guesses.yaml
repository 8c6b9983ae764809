# What an unclear message may have meant: an act's name, then "what the question calls it | what its button says".
browse: see the menu|Show me the menu
recommend: hear a suggestion|What do you recommend?
show_cart: see your cart|Show my cart
checkout: place your order|Place my order
clear: empty your cart|Empty my cart
reorder: repeat your last order|Same as my last order
take_suggestion: take my suggestion|I'll take your suggestion
coupon_list: see your coupons|What coupons do I have?
book: book a table|I'd like to book a table
booking_change: change a booking|Change my booking
booking_cancel: cancel a booking|Cancel my booking
booking_lookup: see your bookings|Show my bookings
order_status: check on an order|Show my orders
order_cancel: cancel an order|Cancel my order
refund: ask for a refund|I want a refund
complaint: make a complaint|I want to make a complaint
human: talk to staff|I want to talk to a person
