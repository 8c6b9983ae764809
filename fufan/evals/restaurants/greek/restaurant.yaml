name: Meltemi Greek Grill
assistant: Eleni
language: en
currency: CAD
timezone: America/Toronto

stores:
  - id: danforth
    name: Meltemi Danforth
    address: 612 Danforth Avenue, Toronto, ON
    phone: "416-555-0148"
    hours: ["11:00-22:00"]
    sold_out: [Grilled Octopus]
    tables:
      - {name: T1, seats: 2}
      - {name: T2, seats: 2}
      - {name: T3, seats: 4}
      - {name: T4, seats: 4}
      - {name: T5, seats: 6}
      - {name: T6, seats: 8}
      - {name: Aegean Room, seats: 18, kind: room, min_party: 8, min_spend: 550}
    faq:
      - ask: [What is the wifi password, Do you have wifi]
        answer: The network is MeltemiGuest and the password is santorini24.
      - ask: [Where can I park, Is there parking]
        answer: There is a Green P lot behind the restaurant, off Pape Avenue. Street parking is free after 9 pm.
      - ask: [Do you have a patio, Can we sit outside]
        answer: Our back patio is open from May to October, first come, first served.
      - ask: [Are you wheelchair accessible]
        answer: Yes. There is a ramp at the front door and an accessible washroom on the main floor.

option_groups:
  - name: Dinner side
    pick: one
    default: Rice and potatoes
    options:
      - {name: Rice and potatoes}
      - {name: All rice}
      - {name: All potatoes}
      - {name: Fries, price: 1}
  - name: Salad size
    pick: one
    default: Small
    options:
      - {name: Small}
      - {name: Large, price: 5}
  - name: Salad protein
    pick: any
    options:
      - {name: Chicken, price: 6}
      - {name: Gyro meat, price: 6.5}
  - name: Pita bread
    pick: one
    default: White
    options:
      - {name: White}
      - {name: Whole wheat, aliases: [brown]}
  - name: Pita extras
    pick: any
    options:
      - {name: Feta, price: 1.5}
      - {name: Hot peppers, price: 0.75}
      - {name: Double meat, price: 4.5}
  - name: Doneness
    pick: one
    options:
      - {name: Medium rare}
      - {name: Medium}
      - {name: Well done}
  - name: Sweetness
    pick: one
    options:
      - {name: Unsweetened, aliases: [sketo, no sugar]}
      - {name: Semi-sweet, aliases: [metrio]}
      - {name: Sweet, aliases: [glyko]}
  - name: Pour
    pick: one
    default: Glass
    options:
      - {name: Glass}
      - {name: Half litre, price: 16, aliases: [carafe]}

coupons:
  - {id: welcome, name: Welcome Coupon, kind: amount, value: 10, min_spend: 40}
  - {id: birthday, name: Birthday Coupon, kind: percent, value: 15, max_discount: 20, stacks_with: [dessert]}
  - {id: dessert, name: Free Dessert Coupon, kind: item, items: [Baklava, Loukoumades], min_spend: 25}
  - {id: lunch, name: Weekday Pita Coupon, kind: percent, value: 20, categories: [Pitas], hours: ["11:00-15:00"], weekdays: [1, 2, 3, 4, 5]}
  - {id: lamb, name: Lamb Lovers Coupon, kind: amount, value: 6, items: [Lamb Chops, Lamb Kleftiko, Lamb Souvlaki Dinner]}

policies:
  booking: {minutes: 90, days_ahead: 30, min_notice_minutes: 60}
  refund: {auto_limit: 30, within_hours: 48}

faq:
  - ask: [Is your meat halal]
    answer: Our chicken and lamb are certified halal, but they share a grill with pork.
  - ask: [Can I bring my own wine, Is there a corkage fee]
    answer: You may bring your own wine. Corkage is $22 a bottle.
  - ask: [Do you sell gift cards]
    answer: Gift cards are sold at the till in amounts from $25, and never expire.
  - ask: [What payment methods do you take, Do you take debit]
    answer: We take cash, Interac debit, Visa and Mastercard. We do not take American Express.
  - ask: [Do you have high chairs]
    answer: Yes, we have high chairs and booster seats.
  - ask: [Do you do catering]
    answer: We cater for 15 people or more with 72 hours of notice.
  - ask: [Is there live music]
    answer: We have live bouzouki every Saturday from 7 pm, with no cover.
