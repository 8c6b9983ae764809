name: Golden Mortar Thai Kitchen
assistant: Mali
language: en
currency: USD
timezone: America/Chicago
stores:
  - id: burnet
    name: Burnet Road
    address: 5820 Burnet Road, Austin, TX 78756
    phone: "512-555-0142"
    hours: ["11:00-22:00"]
    sold_out: [Crispy Whole Snapper]
    tables:
      - {name: T1, seats: 2}
      - {name: T2, seats: 2}
      - {name: T3, seats: 4}
      - {name: T4, seats: 4}
      - {name: T5, seats: 6}
      - {name: T6, seats: 8}
      - {name: Orchid Room, seats: 16, kind: room, min_party: 6, min_spend: 350}
    faq:
      - ask: ["Do you have WiFi?", "What is the WiFi password?"]
        answer: Join MortarGuest, password lemongrass22.
      - ask: ["Where can I park?", "Is parking free?"]
        answer: Park free for 90 minutes in the garage behind us on Koenig Lane.
option_groups:
  - name: Spice
    pick: one
    default: Medium
    options:
      - {name: Mild}
      - {name: Medium}
      - {name: Hot}
      - {name: Thai Hot}
  - name: Protein
    pick: one
    options:
      - {name: Chicken}
      - {name: Pork}
      - {name: Tofu}
      - {name: Beef, price: 2}
      - {name: Shrimp, price: 3, aliases: [prawns]}
  - name: Size
    pick: one
    default: Cup
    options:
      - {name: Cup}
      - {name: Bowl, price: 5}
  - name: Add-ons
    pick: any
    options:
      - {name: Fried Egg, price: 2}
      - {name: Extra Veggies, price: 2.5}
      - {name: Extra Noodles, price: 3}
  - name: Rice add-ons
    pick: any
    options:
      - {name: Fried Egg, price: 2}
      - {name: Extra Veggies, price: 2.5}
  - name: Drink extras
    pick: any
    options:
      - {name: Boba, price: 1, aliases: [tapioca pearls]}
      - {name: Oat Milk, price: 0.75}
coupons:
  - {id: welcome, name: Welcome Coupon, kind: amount, value: 8, min_spend: 40}
  - {id: birthday, name: Birthday Coupon, kind: percent, value: 20, max_discount: 15, stacks_with: [curry]}
  - {id: curry, name: Curry Club Coupon, kind: amount, value: 4, categories: [Curries]}
  - {id: happyhour, name: Happy Hour Coupon, kind: percent, value: 50, categories: [Appetizers], hours: ["15:00-18:00"], weekdays: [1, 2, 3, 4]}
  - {id: dessert, name: Free Dessert Coupon, kind: item, items: [Mango Sticky Rice, Fried Bananas], min_spend: 25, stacks_with: [welcome]}
policies:
  booking: {minutes: 90, days_ahead: 30, min_notice_minutes: 45}
  refund: {auto_limit: 25, within_hours: 24}
faq:
  - ask: ["Are dogs allowed?", "Can I bring my pet?"]
    answer: Leashed dogs are welcome on the patio. Only service animals may come inside.
  - ask: ["Can I bring my own wine?", "Is there a corkage fee?"]
    answer: Yes, corkage is $12 a bottle.
  - ask: ["Do you have high chairs?"]
    answer: Yes, we have high chairs and booster seats.
  - ask: ["What payment methods do you take?"]
    answer: We take cash, all major cards, Apple Pay and Google Pay. No checks.
  - ask: ["Do you cater?"]
    answer: We cater for 20 or more with 48 hours' notice. Email catering@goldenmortar.example.
  - ask: ["Do you sell gift cards?"]
    answer: Gift cards start at $15 and are sold at the host stand.
  - ask: ["Is gratuity included?", "Is there a service charge?"]
    answer: We add an 18% gratuity for parties of 7 or more only.
