name: Saigon Lantern
assistant: Mai
language: en
currency: USD
timezone: America/Chicago
stores:
  - id: midtown
    name: Houston Midtown
    address: 2840 Milam Street, Houston, TX 77006
    phone: "713-555-0146"
    hours: ["10:30-21:30"]
    sold_out: [Tamarind Crab]
    tables:
      - {name: T1, seats: 2}
      - {name: T2, seats: 2}
      - {name: T3, seats: 4}
      - {name: T4, seats: 4}
      - {name: T5, seats: 6}
      - {name: T6, seats: 8}
      - {name: Lotus Room, seats: 16, kind: room, min_party: 8, min_spend: 350}
    faq:
      - ask: [What is the wifi password, Do you have wifi]
        answer: The network is LanternGuest and the password is basil2840.
      - ask: [Where can I park, Is there parking]
        answer: Park in the garage on Drew Street, free for 90 minutes with your receipt.
option_groups:
  - name: Bowl size
    pick: one
    default: Regular
    options: [{name: Regular}, {name: Large, price: 2.5}]
  - name: Pho add-ons
    pick: any
    options: [{name: Extra Noodles, price: 2}, {name: Tendon, price: 2.5}, {name: Bone Marrow, price: 4}]
  - name: Protein
    pick: one
    options: [{name: Chicken}, {name: Beef, price: 1.5}, {name: Pork}]
  - name: Heat
    pick: one
    default: Medium
    options: [{name: Mild}, {name: Medium}, {name: Extra Spicy}]
  - name: Extras
    pick: any
    options: [{name: Fried Egg, price: 1.5}, {name: Avocado, price: 2}]
  - name: Temperature
    pick: one
    options: [{name: Iced}, {name: Hot}]
  - name: Toppings
    pick: any
    options: [{name: Boba, price: 0.75, aliases: [tapioca pearls]}, {name: Lychee Jelly, price: 0.75}]
coupons:
  - {id: welcome, name: Welcome Coupon, kind: amount, value: 5, min_spend: 30}
  - {id: birthday, name: Birthday Coupon, kind: percent, value: 20, max_discount: 12, stacks_with: [sweet]}
  - {id: sweet, name: Free Dessert Coupon, kind: item, items: [Coffee Flan, Three Color Dessert], min_spend: 20}
  - {id: slurp, name: Slurp Club Coupon, kind: amount, value: 3, categories: [Pho]}
policies:
  booking: {minutes: 90, days_ahead: 21, min_notice_minutes: 45}
  refund: {auto_limit: 25, within_hours: 24}
faq:
  - ask: [Can I bring my dog, Are pets allowed]
    answer: Leashed dogs are welcome on the patio; only service animals may come inside.
  - ask: [Can I bring my own wine, Is there a corkage fee]
    answer: You may bring wine for a corkage fee of $12 a bottle.
  - ask: [Do you sell gift cards]
    answer: Gift cards are sold at the register, from $15 to $200.
  - ask: [Do you have high chairs]
    answer: Yes, we have high chairs and booster seats.
  - ask: [What payment methods do you accept, Do you take Apple Pay]
    answer: We take cash, Visa, Mastercard, Amex and Apple Pay.
