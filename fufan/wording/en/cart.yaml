line: "{quantity} × {dish}"
detailed: "{dish} ({details})"
without: no {food}
between_notes: "; "
and_more: "{lines} and more ({count} items in all)"
added: Added {lines}.
changed: That's now {lines}.
removed: Took off {lines}.
noted: I've noted {notes} for the kitchen.
noted_unnamed: I've left a note for the kitchen.
fine: All right.
total: Your total is {total}.
total_with_coupons: With {discount} off from {coupons}, your total is {total}.
total_row: Total
over_budget: That's {over} over your budget.
title: Your order so far
holds: You have {lines}.
empty: You haven't picked anything yet.
now_empty: Your cart is now empty.
cleared: All cleared. Let's start again.
sold_out: Sorry, we've sold out of {dish}.
hours: Sorry, we only serve {dish} {hours}.
gone: Sorry, we no longer have {dish} on the menu.
option_gone: "{dish} no longer comes with {options}."
not_on_menu: Sorry, we don't have {dish} on the menu.
not_on_menu_unnamed: Sorry, something you asked for isn't on our menu.
instead: We do have {dishes}.
kept: I've left {dish} in your order.
not_in_cart: There's no {dish} in your cart.
not_in_cart_unnamed: That isn't in your cart.
no_such_line: "I can't find one like that: you have {lines}."
too_much: One order holds up to {lines} items and {units} of each, so I left out what goes over. Our staff can help with larger orders.
long_note: A note can be up to {length} characters, so that didn't go in. Please shorten it.
no_orders: I don't have an earlier order of yours.
no_such_order: I can't find that among your orders.
no_suggestion: There's no suggestion waiting, but I can put one together.
which_dish: Do you mean {choices}?
which_option: "For the {dish}: {choices}?"
have_label: Add {dish}
have_message: I'll have one {dish}
check_out_label: Check out
check_out_message: Place my order
suggest_label: Recommend something
suggest_message: What do you recommend?
browse_label: See the menu
browse_message: Show me the menu
replaced: Swapped {old} for {lines}.
quoted: "\"{text}\""
