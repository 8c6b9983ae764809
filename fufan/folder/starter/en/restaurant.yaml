# Edit this file and menu.csv, then run `fufan check` on the folder.
# The folder fills an empty database once. After that, make changes in the console.
# Examples start with "# ", so no guest is told them. Remove that and write your own, or fill them in in the console.
# Money is in whole currency units: 12.50 is twelve and a half.

name: My Restaurant
assistant: Robin              # What the agent calls itself.
language: en                  # en or zh. Guests are answered in the language that they write.
timezone: America/New_York    # Also decides which phone numbers are local, unless you add `country: US`.
currency: USD

stores:
  - id: main                  # Part of the table links, so keep it once the codes are printed.
    name: Main Store
    # address: 1 Main Street
    # phone: 212-555-0123
    # hours: [11:00-15:00, 17:00-22:00]     # 17:00-02:00 runs past midnight.
    services: [dine_in, takeaway]         # Add `delivery` if the store offers it.
    # sold_out: [Sample Drink]
    # not_served: [Sample Set]             # Dishes that this store never has.
    # prices: {Sample Burger: 14}          # Dishes that cost something else here.
    # tables:                               # A booking holds the smallest free table that fits.
    #   - {name: T1, seats: 2}
    #   - {name: T2, seats: 4}
    #   - {name: T3, seats: 6}
    #   - {name: Garden Room, seats: 12, kind: room, min_party: 6, min_spend: 200}
    # faq:                                  # Answers for this store alone.
    #   - ask: ["Where can I park?", "Is there parking?"]
    #     answer: There is free parking behind the building.

# A dish takes the groups named in its `options` cell in the menu.
# option_groups:
#   - name: Side
#     pick: one                 # Exactly one. Without a default, the guest is asked.
#     default: Fries
#     options:
#       - {name: Fries, aliases: [chips]}
#       - {name: Slaw}
#   - name: Extras
#     pick: any                 # None or more.
#     options:
#       - {name: Bacon, price: 2}           # Added to the price of each unit.
#       - {name: Avocado, price: 1.50}

# Members hold coupons: see customers.yaml. Two combine only if one lists the other in `stacks_with`.
# coupons:
#   - {id: welcome, name: Welcome coupon, kind: amount, value: 5, min_spend: 30}
#   - id: afternoon
#     name: Afternoon drinks
#     kind: percent
#     value: 20                 # 20% off.
#     max_discount: 10
#     categories: [Drinks]
#     hours: [13:00-15:00]
#     weekdays: [1, 2, 3, 4, 5] # Monday is 1.
#   - {id: drink, name: Free drink, kind: item, items: [Sample Drink], stacks_with: [welcome]}

policies:
  # How long a table is held, how far ahead and how soon it can be booked.
  booking: {minutes: 90, days_ahead: 30, min_notice_minutes: 30}
  # An order's refunds are approved without a manager up to this sum, for this long. 0 sends all to a manager.
  refund: {auto_limit: 0, within_hours: 24}

# Answers for every store. Give a few ways of asking; the answer is sent as written.
# faq:
#   - ask: ["Do you take cards?", "How can I pay?"]
#     answer: We take cards and cash at the counter.
