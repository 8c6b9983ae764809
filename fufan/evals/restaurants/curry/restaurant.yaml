name: The Saffron Tiffin
assistant: Mina
language: en
currency: GBP
timezone: Europe/London
stores:
  - id: moseley
    name: Moseley
    address: 142 Alcester Road, Birmingham
    phone: "0121 496 0142"
    hours: ["12:00-14:30", "17:00-23:00"]
    sold_out: [Lamb Chops]
    tables:
      - {name: T1, seats: 2}
      - {name: T2, seats: 2}
      - {name: T3, seats: 4}
      - {name: T4, seats: 6}
      - {name: T5, seats: 8}
      - {name: Jaipur Room, seats: 16, kind: room, min_party: 6, min_spend: 250}
option_groups:
  - {name: Heat, pick: one, default: Medium, options: [{name: Mild}, {name: Medium}, {name: Hot}]}
  - {name: Size, pick: one, options: [{name: Half Pint}, {name: Pint, price: 2.5}]}
  - {name: Extras, pick: any, options: [{name: Cheese, price: 1}, {name: Chillies, price: 0.5}]}
coupons:
  - {id: welcome, name: Welcome Voucher, kind: amount, value: 5, min_spend: 30}
  - {id: student, name: Student Discount, kind: percent, value: 15, max_discount: 8}
  - {id: naan, name: Free Naan Voucher, kind: item, items: [Plain Naan, Garlic Naan, Peshwari Naan], min_spend: 15, stacks_with: [welcome]}
  - {id: sunday, name: Sunday Saver, kind: percent, value: 25, weekdays: [7]}
  - {id: starters, name: Starter Deal, kind: percent, value: 50, categories: [Starters]}
policies:
  booking: {minutes: 90, days_ahead: 28, min_notice_minutes: 45}
  refund: {auto_limit: 15, within_hours: 24}
faq:
  - {ask: ["Is there parking?"], answer: "There is a free car park behind us on Woodbridge Road."}
  - {ask: ["What is the wifi password?"], answer: "The network is Tiffin and the password is cumin2027."}
  - {ask: ["Is the meat halal?"], answer: "All our meat is HMC certified halal."}
  - {ask: ["Can I bring my own wine?", "Do you charge corkage?"], answer: "You may bring wine; corkage is £3.50 a bottle."}
  - {ask: ["Are dogs allowed?"], answer: "Dogs are welcome in the courtyard only."}
  - {ask: ["Is there wheelchair access?"], answer: "There is a ramp at the front door and an accessible toilet."}
  - {ask: ["Is there a service charge?"], answer: "An optional 10% is added for parties of eight or more."}
