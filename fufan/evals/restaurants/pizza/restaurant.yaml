name: Sal and Dot's Pizzeria
assistant: Dot
language: en
currency: USD
timezone: America/Chicago
stores:
  - id: maple
    name: Maple Avenue
    address: 418 Maple Avenue, Evanston, IL
    phone: "847-555-0142"
    hours: ["11:00-22:00"]
    sold_out: [Fried Calamari]
    tables:
      - {name: T1, seats: 2}
      - {name: T2, seats: 2}
      - {name: T3, seats: 4}
      - {name: T4, seats: 4}
      - {name: T5, seats: 6}
      - {name: T6, seats: 8}
      - {name: Brick Room, seats: 18, kind: room, min_party: 8, min_spend: 250}
option_groups:
  - {name: Size, pick: one, options: [{name: Small}, {name: Medium, price: 3}, {name: Large, price: 6}]}
  - {name: Crust, pick: one, default: Regular, options: [{name: Regular}, {name: Thin}, {name: Stuffed, price: 3}]}
  - {name: Toppings, pick: any, options: [{name: Mushrooms, price: 1.5}, {name: Bacon, price: 2}, {name: Jalapenos, price: 1}, {name: Extra Cheese, price: 2}]}
  - {name: Dip, pick: one, default: Ranch, options: [{name: Ranch}, {name: Blue Cheese}]}
coupons:
  - {id: welcome, name: Welcome Coupon, kind: amount, value: 5, min_spend: 30}
  - {id: tuesday, name: Tuesday Deal, kind: percent, value: 20, categories: [Pizza], weekdays: [2], max_discount: 10}
  - {id: sweet, name: Free Dessert, kind: item, items: [Cannoli, Tiramisu], min_spend: 20, stacks_with: [welcome]}
  - {id: weekend, name: Weekend Saver, kind: amount, value: 8, min_spend: 25, weekdays: [6, 7]}
policies:
  booking: {minutes: 90, days_ahead: 30, min_notice_minutes: 60}
  refund: {auto_limit: 20, within_hours: 24}
faq:
  - {ask: [Is there parking, Where can I park], answer: Park free for 90 minutes in the lot on Davis Street.}
  - {ask: [What is the wifi password], answer: "The network is SalAndDots, password crust418."}
  - {ask: [Are dogs allowed, Can I bring a pet], answer: Dogs are welcome on the patio only.}
  - {ask: [Can I bring my own wine, Is there a corkage fee], answer: "Yes, corkage is $12 a bottle."}
  - {ask: [Do you have high chairs], answer: We have 6 high chairs and booster seats.}
  - {ask: [Do you sell gift cards], answer: Gift cards start at $25 and are sold at the counter.}
