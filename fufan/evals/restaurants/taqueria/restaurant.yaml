name: Taqueria La Cigarra
assistant: Lupita
language: en
currency: USD
timezone: America/Chicago
stores:
  - id: eastside
    name: Eastside
    address: 2418 Manor Road, Austin, TX
    phone: "512-555-0164"
    hours: ["10:00-22:00"]
    sold_out: [Pozole Rojo]
    tables:
      - {name: T1, seats: 2}
      - {name: T2, seats: 2}
      - {name: T3, seats: 4}
      - {name: T4, seats: 4}
      - {name: T5, seats: 6}
      - {name: Salon Frida, seats: 16, kind: room, min_party: 7, min_spend: 250}
option_groups:
  - {name: Tortilla, pick: one, default: corn, options: [{name: corn}, {name: flour}]}
  - {name: Beans, pick: one, default: pinto beans, options: [{name: pinto beans, aliases: [pinto]}, {name: black beans}]}
  - {name: Add-ons, pick: any, options: [{name: avocado, price: 1.5}, {name: sour cream, price: 0.75}, {name: jalapenos, price: 0.5}]}
  - {name: Size, pick: one, default: regular, options: [{name: regular}, {name: large, price: 1.5}]}
  - {name: Flavor, pick: one, options: [{name: mandarin}, {name: tamarind}, {name: lime}]}
coupons:
  - {id: welcome, name: Welcome coupon, kind: amount, value: 5, min_spend: 25, stacks_with: [churros]}
  - {id: tuesday, name: Taco Tuesday coupon, kind: percent, value: 25, categories: [Tacos], weekdays: [2]}
  - {id: birthday, name: Birthday coupon, kind: percent, value: 20, max_discount: 10}
  - {id: churros, name: Free churros coupon, kind: item, items: [Churros], min_spend: 15}
  - {id: weekend, name: Weekend coupon, kind: amount, value: 8, min_spend: 20, weekdays: [6, 7]}
policies:
  booking: {minutes: 90, days_ahead: 30, min_notice_minutes: 45}
  refund: {auto_limit: 20, within_hours: 24}
faq:
  - {ask: ["What is the wifi password?"], answer: "The network is Cigarra and the password is salsa512."}
  - {ask: ["Is there parking?", "Where do I park?"], answer: "We have 18 free spaces behind the building."}
  - {ask: ["Are dogs allowed?"], answer: "Leashed dogs are welcome on the patio."}
  - {ask: ["Do you have high chairs?"], answer: "Yes, we have 6 high chairs."}
  - {ask: ["What payments do you take?"], answer: "We take cash, all major cards and Apple Pay."}
  - {ask: ["Do you have live music?"], answer: "A mariachi trio plays every Friday from 7 pm."}
  - {ask: ["Can I bring my own cake?"], answer: "Yes, there is a $12 plating fee."}
