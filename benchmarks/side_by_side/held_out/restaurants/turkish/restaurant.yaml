# An invented restaurant. Model-written.
name: Kozde Ocakbasi
assistant: Deniz
language: en
currency: GBP
country: GB
timezone: Europe/London

stores:
  - id: withington
    name: Withington
    address: 418 Wilmslow Road, Withington, Manchester M20 3BW
    phone: "0161 496 0732"
    hours: ["12:00-23:00"]
    services: [dine_in, takeaway]
    sold_out: [Grilled Sea Bass]
    tables:
      - {name: T1, seats: 2}
      - {name: T2, seats: 2}
      - {name: T3, seats: 4}
      - {name: T4, seats: 4}
      - {name: T5, seats: 6}
      - {name: T6, seats: 8}
      - {name: Bosphorus Room, seats: 14, kind: room, min_party: 6, min_spend: 220}
      - {name: Cappadocia Room, seats: 26, kind: room, min_party: 15, min_spend: 480}
    faq:
      - ask: [Is there parking, Where can I park]
        answer: There is a free car park behind us on Copson Street, for up to three hours.
      - ask: [Do you have wifi, What is the wifi password]
        answer: Join Kozde-Guest. The password is mangal418.
      - ask: [Are you wheelchair accessible, Is there step-free access]
        answer: Yes. There is a ramp at the front door and an accessible toilet on the ground floor.

option_groups:
  - name: Served With
    pick: one
    default: Rice
    options:
      - {name: Rice}
      - {name: Bulgur, aliases: [bulgur wheat]}
      - {name: Chips, price: 0.5, aliases: [fries]}
  - name: Doner Size
    pick: one
    options:
      - {name: Regular, aliases: [small]}
      - {name: Large, price: 3}
  - name: Sauces
    pick: any
    options:
      - {name: Garlic Sauce, aliases: [garlic mayo]}
      - {name: Chilli Sauce, aliases: [hot sauce]}
      - {name: Mint Yoghurt}
  - name: Pide Toppings
    pick: any
    options:
      - {name: Egg, price: 1}
      - {name: Extra Cheese, price: 1.5}
      - {name: Jalapenos, price: 0.75}
  - name: Chops Cooked
    pick: one
    default: Medium
    options:
      - {name: Pink}
      - {name: Medium}
      - {name: Well Done}
  - name: Coffee Sugar
    pick: one
    options:
      - {name: No Sugar, aliases: [sade, plain]}
      - {name: Medium Sweet, aliases: [orta, medium]}
      - {name: Very Sweet, aliases: [sekerli]}
  - name: Wine Measure
    pick: one
    options:
      - {name: Glass}
      - {name: Bottle, price: 16}
  - name: Water Type
    pick: one
    options:
      - {name: Still}
      - {name: Sparkling, aliases: [fizzy]}

coupons:
  - {id: welcome, name: Welcome Fiver, kind: amount, value: 5, min_spend: 30, stacks_with: [birthday]}
  - {id: grillclub, name: Grill Club, kind: percent, value: 15, max_discount: 8, categories: [Charcoal Grill]}
  - {id: midweek, name: Midweek Meze, kind: percent, value: 25, categories: [Cold Meze, Hot Meze], weekdays: [1, 2, 3], stacks_with: [welcome]}
  - {id: birthday, name: Birthday Treat, kind: item, items: [Baklava, Kunefe, Sutlac], min_spend: 20}

policies:
  booking: {minutes: 105, days_ahead: 42, min_notice_minutes: 45}
  refund: {auto_limit: 15, within_hours: 24}

faq:
  - ask: [Is the meat halal, Are you halal]
    answer: All our lamb, chicken and beef is certified halal and comes from a butcher in Longsight.
  - ask: [Can I bring my own wine, Do you charge corkage]
    answer: You can bring your own wine for £7.50 corkage a bottle. No beer or spirits, please.
  - ask: [Can I bring my dog, Are dogs allowed]
    answer: Dogs are welcome on the heated terrace. Only assistance dogs may come inside.
  - ask: [Do you have high chairs, Are children welcome]
    answer: Children are very welcome. We have five high chairs and a baby changing table.
  - ask: [Is there a service charge, Is the tip included]
    answer: We add an optional 10% for parties of eight or more. All of it goes to the staff.
  - ask: [Which cards do you take, Can I pay in cash]
    answer: We take cash, Visa, Mastercard and Apple Pay, but not American Express.
  - ask: [Can I bring a birthday cake]
    answer: Yes, at no charge. Hand it in when you arrive and we will keep it in the fridge.
  - ask: [Do you sell gift cards]
    answer: Gift cards are sold at the till, from £20, and last twelve months.
