name: Miss Verna's Jamaican Kitchen
assistant: Vee
language: en
currency: GBP
timezone: Europe/London
stores:
  - id: digbeth
    name: Digbeth
    address: 74 Floodgate Street, Birmingham B5 5SL
    phone: "0121 496 0174"
    hours: ["12:00-22:30"]
    sold_out: [Mannish Water]
    tables:
      - {name: T1, seats: 2}
      - {name: T2, seats: 2}
      - {name: T3, seats: 4}
      - {name: T4, seats: 4}
      - {name: T5, seats: 6}
      - {name: T6, seats: 8}
      - {name: Portland Room, seats: 18, kind: room, min_party: 8, min_spend: 260}
    faq:
      - {ask: ["What is the wifi password?"], answer: "Join Vernas, password doctorbird62."}
      - {ask: ["Is there parking?", "Where can I park?"], answer: "Use the Trinity Street car park, £3 all evening."}
      - {ask: ["Is there wheelchair access?"], answer: "Yes, there is a ramp at the side door and an accessible toilet."}
option_groups:
  - {name: Heat, pick: one, default: Medium, options: [{name: Mild}, {name: Medium}, {name: Hot, aliases: [fiery]}]}
  - {name: Size, pick: one, default: Regular, options: [{name: Regular}, {name: Large, price: 3}]}
  - {name: Extras, pick: any, options: [{name: Gravy, price: 0.8}, {name: Avocado, price: 1.5}, {name: Cheese, price: 1}]}
  - {name: Flavour, pick: one, options: [{name: Mango}, {name: Guava}, {name: Pineapple}]}
coupons:
  - {id: welcome, name: Welcome Voucher, kind: amount, value: 5, min_spend: 25}
  - {id: student, name: Student Discount, kind: percent, value: 15, max_discount: 8, weekdays: [1, 2, 3, 4]}
  - {id: pud, name: Free Pudding Voucher, kind: item, items: [Rum Cake, Sweet Potato Pudding], min_spend: 15, stacks_with: [welcome]}
policies:
  booking: {minutes: 105, days_ahead: 30, min_notice_minutes: 60}
  refund: {auto_limit: 20, within_hours: 48}
faq:
  - {ask: ["Is your meat halal?"], answer: "Our chicken and goat are HMC certified halal. Pork is cooked on a separate grill."}
  - {ask: ["Are dogs allowed?"], answer: "Dogs are welcome in the courtyard only."}
  - {ask: ["Can I bring my own wine?", "Is there corkage?"], answer: "Yes, corkage is £6 a bottle."}
  - {ask: ["Do you have live music?"], answer: "A reggae band plays every Sunday from 6pm."}
  - {ask: ["Is there a service charge?"], answer: "We add an optional 10% for tables of eight or more."}
  - {ask: ["Do you have high chairs?"], answer: "Yes, we have four high chairs."}
