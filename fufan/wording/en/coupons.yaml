title: Your coupons
held: 'Your coupons ({count}): {coupons}.'
automatic: I'll apply whatever saves you the most.
none: You have no coupons to use at the moment.
not_member: I can only apply coupons from a member's account, and you aren't signed in. For a paper coupon or a code, please ask our staff.
unknown: I can't find that coupon. I can only use the ones in your account.
terms: "{coupon}: {terms}."
between_terms: ", "
amount: "{amount} off"
percent: "{percent}% off"
item: one item free
cap: up to {amount}
min_spend: on orders of {amount} or more
only: for {scope}
and_others: "{named} and others"
when: valid {times}
until: good through {day}
weekdays: Monday Tuesday Wednesday Thursday Friday Saturday Sunday
day_range: "{first} to {last}"
applied: "{coupon} is applied, saving {amount}."
not_held: You don't have {coupon} in your account.
used: "{coupon} has already been used."
expired: "{coupon} expired on {day}."
expires_first: "{coupon} expires on {day}."
hours: "{coupon} is only valid {times}."
needs_items: "{coupon} is only for {scope}, and your cart has none."
needs_more: "{coupon} needs an order of {amount}, so you're {short} short."
within_reach: Add {short} more and {coupon} applies.
clashes: "{coupon} can't be combined with {others}, and this way saves the most."
clashes_with_choice: "{coupon} can't be combined with {others}, which you chose."
not_needed: "{coupon} would save nothing here, so it stays in your account."
being_kept: "{coupon} is being kept back, as you asked."
works_then: Yes, {coupon} is valid then.
not_then: Not at that time, I'm afraid.
stack: "These can be combined: {pairs}."
no_stack: Your coupons can't be combined in that way.
kept: All right, I'll keep {coupon} for another time.
kept_all: All right, no coupons this time.
will_use: All right, I'll use {coupon} once your order qualifies.
cheapest: I'll go with whatever saves you the most.
none_apply: No coupon applies to this order yet.
list_label: My coupons
list_message: What coupons do I have?
works_partly: "{coupon} is valid for part of that time: {hours}."
