# Model-written.
name: Rusty Spoke Diner
assistant: Dottie
language: en
currency: USD
timezone: America/Chicago

stores:
  - id: mainstreet
    name: Main Street
    address: 412 Main Street, Springfield, IL
    phone: "217-555-0142"
    hours: ["07:00-23:00"]
    sold_out: [Meatloaf Plate]
    tables:
      - {name: T1, seats: 2}
      - {name: T2, seats: 2}
      - {name: T3, seats: 4}
      - {name: T4, seats: 4}
      - {name: T5, seats: 8}
      - {name: Jukebox Room, seats: 18, kind: room, min_party: 6, min_spend: 250}
    faq:
      - ask: ["What is the WiFi password?", "Do you have wifi?"]
        answer: The network is RustySpoke and the password is milkshake57.
      - ask: ["Where can I park?", "Is there parking?"]
        answer: Park free in the lot on Walnut Street.

option_groups:
  - name: Doneness
    pick: one
    default: Medium
    options:
      - {name: Rare}
      - {name: Medium}
      - {name: Well Done}
  - name: Add-ons
    pick: any
    options:
      - {name: Bacon, price: 2}
      - {name: Avocado, price: 1.75, aliases: [avo]}
      - {name: Fried Egg, price: 1.5}
      - {name: Jalapenos, price: 0.75}
  - name: Size
    pick: one
    default: Regular
    options:
      - {name: Regular}
      - {name: Large, price: 1.5, aliases: [lg]}
  - name: Dressing
    pick: one
    options:
      - {name: Ranch}
      - {name: Italian}
      - {name: Blue Cheese}
  - name: Sauce
    pick: one
    options:
      - {name: Buffalo}
      - {name: BBQ, aliases: [barbecue]}
      - {name: Ranch}

coupons:
  - {id: welcome, name: Welcome Coupon, kind: amount, value: 5, min_spend: 25}
  - {id: veteran, name: Veterans Discount, kind: percent, value: 15, max_discount: 8}
  - {id: pie, name: Free Pie Coupon, kind: item, items: [Apple Pie, Pecan Pie], min_spend: 15, stacks_with: [welcome]}
  - {id: happyhour, name: Happy Hour Coupon, kind: percent, value: 50, categories: [Shakes], hours: ["14:00-17:00"]}
  - {id: humpday, name: Hump Day Coupon, kind: percent, value: 20, categories: [Burgers], weekdays: [3]}

policies:
  booking: {minutes: 90, days_ahead: 30, min_notice_minutes: 45}
  refund: {auto_limit: 20, within_hours: 48}

faq:
  - ask: ["Are dogs allowed?", "Can I bring my pet?"]
    answer: Leashed dogs are welcome on the patio.
  - ask: ["What payment methods do you take?", "Do you take credit cards?"]
    answer: We take cash, Visa, Mastercard and Apple Pay.
  - ask: ["Do you have high chairs?"]
    answer: Yes, we have high chairs and booster seats.
  - ask: ["Do you sell gift cards?"]
    answer: Gift cards are sold at the register, from $10 to $200.
  - ask: ["What oil do you fry in?"]
    answer: We fry everything in canola oil.
