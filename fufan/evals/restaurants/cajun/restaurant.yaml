name: Miss Odile's Seafood & Po'Boys
assistant: Remy
language: en
currency: USD
timezone: America/Chicago
stores:
  - id: midcity
    name: Mid-City
    address: 418 Egret Street, New Orleans, LA
    phone: "504-555-0142"
    hours: ["11:00-22:00"]
    sold_out: [Soft Shell Crab Po'Boy]
    tables:
      - {name: T1, seats: 2}
      - {name: T2, seats: 4}
      - {name: T3, seats: 4}
      - {name: T4, seats: 6}
      - {name: T5, seats: 8}
      - {name: Bayou Room, seats: 16, kind: room, min_party: 8, min_spend: 300}
option_groups:
  - {name: Length, pick: one, default: Half, options: [{name: Half, aliases: [6 inch]}, {name: Whole, price: 6, aliases: [12 inch, footlong]}]}
  - {name: Extras, pick: any, options: [{name: Swiss, price: 1}, {name: Bacon, price: 2}, {name: Jalapenos, price: 0.75}, {name: Remoulade, price: 0.75}]}
  - {name: Portion, pick: one, options: [{name: Cup}, {name: Bowl, price: 5}]}
  - {name: Heat, pick: one, default: Medium, options: [{name: Mild}, {name: Medium}, {name: Hot, aliases: [spicy]}]}
  - {name: Boil Add-ons, pick: any, options: [{name: Corn, price: 1.5}, {name: Potatoes, price: 1.5}, {name: Sausage, price: 3}, {name: Mushrooms, price: 2}]}
  - {name: Style, pick: one, default: Fried, options: [{name: Fried}, {name: Grilled}, {name: Blackened, price: 1}]}
  - {name: Base, pick: one, default: Rice, options: [{name: Rice}, {name: Pasta, price: 2}]}
  - {name: Size, pick: one, default: Small, options: [{name: Small, aliases: [regular]}, {name: Large, price: 2}]}
  - {name: Sweetness, pick: one, options: [{name: Sweet}, {name: Unsweet, aliases: [unsweetened]}]}
coupons:
  - {id: lagniappe, name: Lagniappe Coupon, kind: amount, value: 5, min_spend: 30}
policies:
  booking: {minutes: 90, days_ahead: 21, min_notice_minutes: 30}
  refund: {auto_limit: 30, within_hours: 24}
faq:
  - {ask: [Where can I park, Is there parking], answer: "There is a free lot behind the building on Heron Lane."}
  - {ask: [Are dogs allowed], answer: "Leashed dogs are welcome on the patio."}
  - {ask: [What is the wifi password], answer: "The wifi password is mudbug504."}
