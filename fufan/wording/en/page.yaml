language_name: English
choose_store: Choose a restaurant
no_such_store: We couldn't find that restaurant. Please choose one below.
needs_script: This page needs JavaScript. Our staff will gladly help you instead.
table: Table {table}
close: Close
about: About this restaurant
address: Address
hours: Hours
phone: Phone
new_chat: Start a new chat
new_chat_hint: A new chat leaves behind your cart, and any orders or bookings made without signing in.
demo_sign_in: Try it as the demo member
demo_hint: Comes with coupons and past orders
demo_signed_in: Signed in as the demo member

welcome: Welcome
introduction: I'm {assistant}, your AI waiter. Order, book a table or ask about offers, all in your own words.
starter_meal: Plan a meal
starter_meal_message: Recommend a meal for two
starter_popular: Favourites
starter_popular_message: What's most popular?
starter_booking: Book a table
starter_booking_message: I'd like to book a table
starter_coupons: Offers
starter_coupons_message: What coupons do I have?

chat: Chat
you: You
message: Message
placeholder: What would you like?
send: Send
stage_received: One moment…
stage_thinking: Let me think…
stage_working: Checking…
suggestions: Suggestions
approve: Confirm
decline: Not now

menu: Menu
search: Search dishes or ingredients
categories: Categories
all_dishes: All
other_dishes: Other
more_dishes: Show more
found: "{count} found"
nothing_found: Nothing found. Try another word, or just ask me.
menu_failed: The menu didn't load.
sold_out: Sold out
served_at: Served {hours}
spice_1: Mild heat
spice_2: Spicy
spice_3: Very spicy
serves: Serves {count}
calories: "{count} kcal"
includes: Includes
ingredients: Ingredients
allergens: Allergens
allergens_none: None listed
allergens_unknown: Not known. Please ask our staff if you have an allergy.
add_dish: Add {dish}
pick_one: Choose one
pick_any: Choose any
leave_out: Leave out
without: no {ingredient}
note: Note
note_placeholder: Anything else the kitchen should know
add_to_cart: Add to cart
one_more: One more {dish}
one_fewer: One fewer {dish}
add_message: Add {count} × {dish}
with_details: "{text} ({details})"
comma: ", "

cart: Your cart
clear_cart: Empty the cart
subtotal: Subtotal
discount: Discount
saved: "{amount} saved"
total: Total
check_out: Check out
check_out_message: Check out

retry: Try again
offline: The connection dropped before the reply came. Trying again won't order anything twice.
too_fast: That's a lot of messages at once. Please wait a moment and try again.
busy: We're very busy right now. Please try again shortly, or ask our staff.
too_long: That message is too long. The limit is {limit} characters.
refused: We couldn't handle that message. Please put it another way, or ask our staff.
expired: This chat has ended.
staff_named: "{name}, restaurant staff"
rate: How was this chat?
stars: "{stars} of 5"
rated: Thank you for telling us.
not_rated: That didn't get through. Please try again.
