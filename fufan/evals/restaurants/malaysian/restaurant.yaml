name: Kedai Kopi Ah Seng
assistant: Mei
language: en
currency: NZD
timezone: Pacific/Auckland
stores:
  - id: dominion
    name: Dominion Road
    address: 512 Dominion Road, Mount Eden, Auckland
    phone: "09 555 0142"
    hours: ["08:00-21:00"]
    sold_out: [Fish Head Curry, Apam Balik]
    tables:
      - {name: T1, seats: 2}
      - {name: T2, seats: 4}
      - {name: T3, seats: 4}
      - {name: T4, seats: 6}
      - {name: T5, seats: 10}
option_groups:
  - {name: Size, pick: one, default: Regular, options: [{name: Regular}, {name: Large, price: 3}]}
  - {name: Heat, pick: one, default: Medium, options: [{name: Mild}, {name: Medium}, {name: Extra Spicy, aliases: [extra hot]}]}
  - {name: Noodle, pick: one, default: Egg Noodles, options: [{name: Egg Noodles, aliases: [yellow noodles]}, {name: Vermicelli, aliases: [bee hoon]}, {name: Flat Rice Noodles, aliases: [hor fun]}]}
  - {name: Style, pick: one, default: Dry, options: [{name: Dry}, {name: Soup}]}
  - {name: Chicken style, pick: one, options: [{name: Steamed, aliases: [poached]}, {name: Roasted}]}
  - {name: Rice add-ons, pick: any, options: [{name: Fried Egg, price: 2.5}, {name: Extra Sambal, price: 1}, {name: Achar, price: 2}]}
  - {name: Noodle add-ons, pick: any, options: [{name: Fish Balls, price: 3}, {name: Tofu Puffs, price: 2}, {name: Extra Prawns, price: 5}]}
  - {name: Dip, pick: one, default: Dhal, options: [{name: Dhal, aliases: [dal]}, {name: Curry Gravy, price: 1}]}
  - {name: Temperature, pick: one, default: Hot, options: [{name: Hot}, {name: Iced, price: 1, aliases: [peng, ais]}]}
  - {name: Sweetness, pick: one, default: Normal Sweet, options: [{name: Normal Sweet}, {name: Less Sweet, aliases: [kurang manis, siew dai]}]}
  - {name: Toppings, pick: any, options: [{name: Ice Cream, price: 2}, {name: Durian, price: 4}]}
coupons:
  - {id: makan, name: Makan Five, kind: amount, value: 5, min_spend: 40}
  - {id: freetea, name: Free Tea Voucher, kind: item, items: [Teh Tarik]}
policies:
  booking: {minutes: 90, days_ahead: 21, min_notice_minutes: 30}
  refund: {auto_limit: 30, within_hours: 24}
faq:
  - {ask: [Is there a card surcharge, Do you take payWave], answer: "EFTPOS is free. Credit cards and payWave carry a 2% surcharge."}
  - {ask: [Can we bring our own wine, Are you BYO], answer: "Yes, wine only. Corkage is $6 a bottle."}
