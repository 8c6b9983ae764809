name: Chinook Brand Steakhouse
assistant: Dusty
language: en
currency: CAD
timezone: America/Edmonton
stores:
  - id: inglewood
    name: Inglewood
    address: 1418 9 Avenue SE, Calgary
    phone: "403-555-0142"
    hours: ["11:30-22:30"]
    sold_out: [Tomahawk]
    tables:
      - {name: T1, seats: 2}
      - {name: T2, seats: 2}
      - {name: T3, seats: 4}
      - {name: T4, seats: 4}
      - {name: T5, seats: 6}
      - {name: T6, seats: 8}
      - {name: Tack Room, seats: 16, kind: room, min_party: 6, min_spend: 950}
    faq:
      - {ask: ["Is there parking?", "Where do I park?"], answer: "Our lot behind the building is free for 3 hours."}
      - {ask: ["What is the wifi password?"], answer: "Network Chinook, password longhorn88."}
option_groups:
  - {name: Doneness, pick: one, options: [{name: Rare}, {name: Medium Rare, aliases: [med rare]}, {name: Medium}, {name: Medium Well}, {name: Well Done}]}
  - {name: Toppers, pick: any, options: [{name: Peppercorn Sauce, price: 4}, {name: Bearnaise, price: 4}, {name: Fried Egg, price: 3}, {name: Lobster Tail, price: 26}]}
  - {name: Add-ons, pick: any, options: [{name: Avocado, price: 3}, {name: Grilled Prawns, price: 10}]}
  - {name: Cut, pick: one, default: Regular Cut, options: [{name: Regular Cut}, {name: Cowboy Cut, price: 14}]}
  - {name: Pour, pick: one, default: Glass, options: [{name: Glass}, {name: Bottle, price: 42}]}
coupons:
  - {id: welcome, name: Welcome Coupon, kind: amount, value: 20, min_spend: 100}
  - {id: birthday, name: Birthday Coupon, kind: percent, value: 15, max_discount: 40}
  - {id: dessert, name: Free Dessert Coupon, kind: item, items: [Saskatoon Berry Pie, Creme Brulee, Peanut Butter Cheesecake], min_spend: 50, stacks_with: [welcome]}
  - {id: monday, name: Monday Coupon, kind: percent, value: 25, categories: [Steaks], weekdays: [1]}
policies:
  booking: {minutes: 120, days_ahead: 30, min_notice_minutes: 60}
  refund: {auto_limit: 45, within_hours: 24}
faq:
  - {ask: ["Can I bring my own wine?", "Is there a corkage fee?"], answer: "Yes, corkage is $28 a bottle."}
  - {ask: ["Is there a dress code?"], answer: "Smart casual. Jeans and boots are welcome."}
  - {ask: ["Do you sell gift cards?"], answer: "Yes, at the host stand, from $25 up."}
  - {ask: ["Are dogs allowed?"], answer: "Dogs are welcome on the patio only."}
  - {ask: ["Is gratuity included?"], answer: "An 18% gratuity is added for parties of 8 or more."}
