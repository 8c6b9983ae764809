title: Confirm your order
summary: That's {lines}.
question: Shall I place the order?
left_out: "Not included, as a choice is still open: {dishes}."
either: "{dishes}"
empty: There's nothing to order yet. Pick something first.
choice_open: "{dish} now needs a choice of {group}."
fix_first: Remove or change it and I can place the order.
remove_label: Remove {dish}
remove_message: Remove the {dish}
placed: "Your order is in: number {number}."
all_sent: Everything you ordered has been sent.
pay_at_counter: Please pay {total} at the counter.
pay_on_delivery: It comes to {total}, which the restaurant will collect from you.
pay_by_link: It comes to {total}. You can pay with the link below.
pay: Pay {total}
nothing_to_pay: There's nothing to pay.
track_label: Check my order
track_message: Where is my order?
dine_in: dine-in
dine_in_label: Eat in
dine_in_message: I'll eat in
takeaway: takeaway
takeaway_label: To go
takeaway_message: Make it to go
delivery: delivery
delivery_label: Delivery
delivery_message: I'd like it delivered
set_dine_in: For here, then.
set_takeaway: I'll make it to go.
set_delivery: Delivery it is.
to_address: We'll bring it to {address}.
address_noted: I've noted the address.
phone_noted: I've noted your number.
by_takeaway: We'll pack it to go.
by_delivery: We'll deliver to the address below.
offered: We offer {service}, and you can order right here.
not_offered: Sorry, this store doesn't offer {service}, only {offered}.
offered_at: You can get {service} from {stores}.
ask_phone: What phone number can we reach you on?
ask_address: What address should we deliver to?
bad_phone: That phone number doesn't look right.
long_address: An address can be up to {length} characters. Please shorten it.
