name: Marlene's Silver Spur Diner
assistant: Dot
language: en
currency: USD
timezone: America/Chicago
stores:
  - id: main
    name: Route 54
    address: 1420 East Kellogg Drive, Wichita, KS
    phone: "316-555-0142"
    hours: ["06:00-22:00"]
    sold_out: [Pecan Pie]
    tables:
      - {name: T1, seats: 2}
      - {name: T2, seats: 2}
      - {name: B1, seats: 4}
      - {name: B2, seats: 4}
      - {name: B3, seats: 6}
      - {name: Corner, seats: 8}
    faq:
      - ask: [What is the wifi password, Do you have wifi]
        answer: The network is SilverSpur and the password is hotcakes54.
      - ask: [Is there parking, Where can I park]
        answer: Parking is free in the lot behind the diner.
option_groups:
  - name: Eggs
    pick: one
    options: [{name: Scrambled}, {name: Over Easy}, {name: Over Hard}, {name: Sunny Side Up}, {name: Poached}]
  - name: Bread
    pick: one
    default: White
    options: [{name: White}, {name: Wheat}, {name: Rye}, {name: Sourdough}]
  - name: Stack
    pick: one
    default: Full Stack
    options: [{name: Short Stack}, {name: Full Stack}]
  - name: Toppings
    pick: any
    options:
      - {name: Blueberries, price: 1.5}
      - {name: Chocolate Chips, price: 1}
      - {name: Bananas, price: 1}
      - {name: Whipped Cream, price: 0.75}
  - name: Doneness
    pick: one
    default: Medium
    options: [{name: Medium Rare}, {name: Medium}, {name: Medium Well}, {name: Well Done}]
  - name: Extras
    pick: any
    options:
      - {name: Bacon, price: 2}
      - {name: Avocado, price: 1.75}
      - {name: Fried Egg, price: 1.5}
      - {name: Jalapenos, price: 0.75}
      - {name: Mushrooms, price: 1}
  - name: Side
    pick: one
    default: Fries
    options: [{name: Fries}, {name: Tots, price: 1}, {name: Coleslaw, aliases: [slaw]}, {name: Fruit, price: 1.5}]
  - name: Dressing
    pick: one
    options: [{name: Ranch}, {name: Blue Cheese}, {name: Italian}, {name: Honey Mustard}]
  - name: Heat
    pick: one
    default: Mild
    options: [{name: Mild}, {name: Hot}, {name: Extra Hot}]
  - name: Bowl
    pick: one
    default: Cup
    options: [{name: Cup}, {name: Bowl, price: 2.5}]
  - name: Size
    pick: one
    default: Regular
    options: [{name: Small}, {name: Regular}, {name: Large, price: 1}]
  - name: Flavor
    pick: one
    options: [{name: Vanilla}, {name: Chocolate}, {name: Strawberry}]
  - name: Brew
    pick: one
    default: House Blend
    options: [{name: House Blend}, {name: Decaf}]
  - name: Pie Extras
    pick: any
    options: [{name: A La Mode, price: 2, aliases: [ice cream]}, {name: Whipped Cream, price: 0.75}]
coupons:
  - {id: five, name: Five Off, kind: amount, value: 5, min_spend: 25}
  - {id: pie, name: Free Slice, kind: item, items: [Apple Pie, Cherry Pie], min_spend: 15}
policies:
  booking: {minutes: 90, days_ahead: 14, min_notice_minutes: 30}
  refund: {auto_limit: 20, within_hours: 24}
faq:
  - ask: [Can I bring my dog, Are pets allowed]
    answer: Dogs are welcome on the patio.
  - ask: [Do you have high chairs]
    answer: Yes, we have high chairs and booster seats.
