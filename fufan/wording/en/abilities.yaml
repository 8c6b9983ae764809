search_menu: Browse and search the menu
describe_dishes: Answer questions about dishes
recommend: Recommend dishes
take_suggestion: Add a recommended meal
note_needs: Note party size, budget and allergies
add_dishes: Add dishes to the cart
change_line: Change quantities and options
remove_dishes: Remove dishes from the cart
replace_dish: Swap one dish for another
clear_cart: Empty the cart
show_cart: Show the cart
reorder: Repeat an earlier order
set_service: Choose dine in, takeaway or delivery
place_order: Place orders
list_coupons: List a guest's coupons
explain_coupon: Explain a coupon
choose_coupons: Let guests choose coupons
book_table: Book tables
change_booking: Change bookings
cancel_booking: Cancel bookings
find_bookings: Look up bookings
booking_rules: Explain booking rules
find_orders: Look up orders
cancel_order: Cancel orders
request_refund: Take refund requests
find_refunds: Look up refunds
refund_rules: Explain refund rules
answer_question: Answer from the FAQ
store_facts: Give hours, address and phone
remember: Remember a member's preferences
show_memory: Show what is remembered
forget_memory: Forget preferences on request
