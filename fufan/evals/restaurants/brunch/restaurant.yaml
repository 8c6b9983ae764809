name: Wattle & Crumb
assistant: Tilly
language: en
currency: AUD
timezone: Australia/Melbourne
stores:
  - id: northcote
    name: Northcote
    address: 214 Merri Parade, Northcote VIC 3070
    phone: "03 5550 1420"
    hours: ["07:00-15:30"]
    sold_out: [Almond Croissant]
    tables: [{name: T1, seats: 2}, {name: T2, seats: 2}, {name: T3, seats: 4}, {name: T4, seats: 4}, {name: T5, seats: 6}, {name: T6, seats: 8}, {name: Garden Room, seats: 16, kind: room, min_party: 8, min_spend: 450}]
    faq:
      - {ask: ["What is the wifi password?", "Do you have wifi?"], answer: "Join WattleGuest with the password crumbs214."}
      - {ask: ["Where can I park?", "Is there parking?"], answer: "There is free two-hour parking behind us on Clarke Street."}
option_groups:
  - {name: Size, pick: one, default: Regular, options: [{name: Regular}, {name: Large, price: 1}]}
  - {name: Milk, pick: one, default: Full Cream, options: [{name: Full Cream}, {name: Skim, aliases: [skinny]}, {name: Oat, price: 0.8}, {name: Soy, price: 0.8}]}
  - {name: Coffee extras, pick: any, options: [{name: Extra Shot, price: 0.7, aliases: [strong]}, {name: Decaf, price: 0.5}, {name: Vanilla, price: 0.6}]}
  - {name: Eggs, pick: one, options: [{name: Poached}, {name: Scrambled}, {name: Fried}]}
  - {name: Bread, pick: one, default: Sourdough, options: [{name: Sourdough}, {name: Multigrain}, {name: Rye}]}
  - {name: Add-ons, pick: any, options: [{name: Bacon, price: 5}, {name: Halloumi, price: 5.5}, {name: Mushrooms, price: 4.5}]}
coupons:
  - {id: welcome, name: Welcome Voucher, kind: amount, value: 10, min_spend: 45}
  - {id: birthday, name: Birthday Treat, kind: percent, value: 20, max_discount: 15}
  - {id: coffee, name: Free Coffee, kind: item, items: [Flat White, Latte, Cappuccino, Long Black], min_spend: 15, stacks_with: [welcome]}
  - {id: bakery, name: Weekend Bakery Deal, kind: percent, value: 25, categories: [Bakery], weekdays: [6, 7]}
policies:
  booking: {minutes: 90, days_ahead: 28, min_notice_minutes: 45}
  refund: {auto_limit: 25, within_hours: 48}
faq:
  - {ask: ["Are dogs allowed?"], answer: "Dogs on a lead are welcome in the courtyard."}
  - {ask: ["Is there a public holiday surcharge?"], answer: "A 15% surcharge applies on public holidays only."}
  - {ask: ["Do you have high chairs?"], answer: "Yes, we have four high chairs and room for prams."}
  - {ask: ["Can I bring my own cake?"], answer: "Yes. Cakeage is $2.50 a person."}
  - {ask: ["Where is your coffee from?"], answer: "Our beans are roasted by Little Magpie in Brunswick."}
