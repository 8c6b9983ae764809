name: Feldman's Bagels
assistant: Ruthie
language: en
currency: USD
timezone: America/New_York
stores:
  - id: amsterdam
    name: Amsterdam Avenue
    address: 512 Amsterdam Ave, New York
    phone: "212-555-0148"
    hours: ["06:00-17:00"]
    sold_out: [Cheese Blintzes]
    tables:
      - {name: T1, seats: 2}
      - {name: T2, seats: 4}
      - {name: T3, seats: 4}
      - {name: T4, seats: 6}
option_groups:
  - {name: Bagel, pick: one, default: Plain, options: [{name: Plain}, {name: Everything}, {name: Sesame}, {name: Poppy, aliases: [poppy seed]}, {name: Pumpernickel}, {name: Cinnamon Raisin}, {name: Whole Wheat}, {name: Gluten Free, price: 2, aliases: [GF]}]}
  - {name: Toasting, pick: one, default: Untoasted, options: [{name: Untoasted}, {name: Toasted}]}
  - {name: Schmear, pick: one, default: Original, options: [{name: Original}, {name: Scallion, price: 0.5}, {name: Veggie, price: 0.5}, {name: Honey Walnut, price: 0.75}]}
  - {name: Extras, pick: any, options: [{name: Avocado, price: 2}, {name: Tomato, price: 0.5}, {name: Bacon, price: 2.5}, {name: Jalapenos, price: 0.5}, {name: Swiss, price: 1.5}, {name: Hot Sauce}]}
  - {name: Bread, pick: one, default: Rye, options: [{name: Rye}, {name: Challah}, {name: Kaiser Roll, aliases: [roll]}, {name: Hero, price: 1.5}]}
  - {name: Soup Size, pick: one, options: [{name: Cup}, {name: Bowl, price: 3}]}
  - {name: Size, pick: one, default: Small, options: [{name: Small}, {name: Medium, price: 0.5}, {name: Large, price: 1}]}
  - {name: Milk, pick: any, options: [{name: Whole Milk}, {name: Skim Milk, aliases: [skim]}, {name: Oat Milk, price: 0.75, aliases: [oat]}, {name: Almond Milk, price: 0.75}]}
  - {name: Topping, pick: one, options: [{name: Applesauce}, {name: Sour Cream}]}
coupons:
  - {id: neighbor, name: Neighbor Coupon, kind: amount, value: 5, min_spend: 25}
policies:
  booking: {minutes: 60, days_ahead: 14, min_notice_minutes: 30}
  refund: {auto_limit: 20, within_hours: 24}
faq:
  - {ask: ["Do you have wifi?", "What is the wifi password?"], answer: "Network Feldmans, password schmear52."}
  - {ask: ["Are you kosher?"], answer: "We are kosher-style, not certified."}
  - {ask: ["Can I bring my dog?"], answer: "Dogs are welcome on the sidewalk benches only."}
