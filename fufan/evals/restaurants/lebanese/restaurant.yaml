name: Zahle Charcoal Grill
assistant: Rima
language: en
currency: GBP
timezone: Europe/London
stores:
  - id: acton
    name: Acton
    address: 41 Churchfield Road, London W3
    phone: "020 7946 0412"
    hours: ["11:30-23:00"]
    sold_out: [Grilled Sea Bass]
    tables:
      - {name: T1, seats: 2}
      - {name: T2, seats: 4}
      - {name: T3, seats: 4}
      - {name: T4, seats: 6}
      - {name: Cedar Room, seats: 14, kind: room, min_party: 8, min_spend: 300}
option_groups:
  - name: Size
    pick: one
    default: Regular
    options:
      - {name: Regular, aliases: [small]}
      - {name: Large, price: 2.5}
  - name: Served with
    pick: one
    default: Rice
    options:
      - {name: Rice}
      - {name: Chips, aliases: [fries]}
      - {name: Bulgur}
      - {name: Freekeh, price: 1}
  - name: Heat
    pick: one
    default: Mild
    options:
      - {name: Mild}
      - {name: Medium}
      - {name: Hot, aliases: [spicy]}
  - name: Bread
    pick: one
    default: Khobez
    options:
      - {name: Khobez}
      - {name: Saj, price: 0.5}
      - {name: Wholemeal}
  - name: Extras
    pick: any
    options:
      - {name: Toum, price: 0.7, aliases: [garlic sauce]}
      - {name: Chilli Sauce, price: 0.5}
      - {name: Jalapenos, price: 0.5}
      - {name: Feta, price: 1.5}
  - name: Topping
    pick: any
    options:
      - {name: Pine Nuts, price: 1.2}
      - {name: Pomegranate Seeds, price: 0.8}
  - name: Sweetness
    pick: one
    options:
      - {name: Unsweetened, aliases: [no sugar, sada]}
      - {name: Medium Sweet}
      - {name: Sweet}
  - name: Measure
    pick: one
    options:
      - {name: Glass}
      - {name: Carafe, price: 10}
      - {name: Bottle, price: 19}
coupons:
  - {id: ahlan, name: Ahlan voucher, kind: amount, value: 5, min_spend: 30}
policies:
  booking: {minutes: 90, days_ahead: 30, min_notice_minutes: 30}
  refund: {auto_limit: 20, within_hours: 24}
faq:
  - ask: [Is the meat halal, Are you halal]
    answer: Yes, all our meat is HMC certified halal.
  - ask: [Can I bring my own wine, Is there corkage]
    answer: You can bring wine; corkage is £9 a bottle.
