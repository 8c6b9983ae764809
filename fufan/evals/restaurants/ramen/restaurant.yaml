name: Kemuri Lane Ramen
assistant: Kemi
language: en
currency: AUD
timezone: Australia/Melbourne
stores:
  - id: cbd
    name: Little Bourke Street
    address: 212 Little Bourke Street, Melbourne VIC 3000
    phone: "03 5550 0142"
    hours: ["11:30-22:30"]
    sold_out: [Crab Bisque Ramen]
    tables:
      - {name: T1, seats: 2}
      - {name: T2, seats: 4}
      - {name: T3, seats: 4}
      - {name: T4, seats: 8}
option_groups:
  - name: Size
    pick: one
    default: Regular
    options: [{name: Small, price: 0}, {name: Regular}, {name: Large, price: 4}]
  - name: Firmness
    pick: one
    default: Standard
    options: [{name: Soft}, {name: Standard}, {name: Firm, aliases: [hard]}]
  - name: Toppings
    pick: any
    options:
      - {name: Egg, price: 3, aliases: [ajitama]}
      - {name: Chashu, price: 5}
      - {name: Corn, price: 2}
      - {name: Butter, price: 1}
      - {name: Kaedama, price: 3, aliases: [extra noodles]}
  - name: Heat
    pick: one
    default: Medium
    options: [{name: Mild}, {name: Medium}, {name: Hot}, {name: Inferno, price: 1}]
  - name: Base
    pick: one
    default: White Rice
    options: [{name: White Rice}, {name: Brown Rice, price: 1}, {name: Udon, price: 2}]
  - name: Style
    pick: one
    default: Fried
    options: [{name: Fried, aliases: [pan fried]}, {name: Steamed}]
  - name: Dip
    pick: any
    options: [{name: Kewpie, price: 1}, {name: Ponzu, price: 1}, {name: Wasabi Aioli, price: 1.5}]
  - name: Flavour
    pick: one
    options: [{name: Vanilla}, {name: Hojicha}, {name: Black Sesame}]
  - name: Glass
    pick: one
    options: [{name: Schooner}, {name: Pint, price: 3}]
  - name: Serve
    pick: one
    options: [{name: Warm}, {name: Chilled}]
  - name: Temperature
    pick: one
    default: Hot
    options: [{name: Hot}, {name: Iced}]
  - name: Milk
    pick: one
    default: Full Cream
    options: [{name: Full Cream}, {name: Oat, price: 0.8}, {name: Soy, price: 0.8}]
coupons:
  - {id: welcome, name: Welcome Voucher, kind: amount, value: 10, min_spend: 40}
  - {id: sides, name: Sides Voucher, kind: percent, value: 20, categories: [Sides]}
policies:
  booking: {minutes: 75, days_ahead: 21, min_notice_minutes: 30}
  refund: {auto_limit: 30, within_hours: 24}
faq:
  - ask: [What is the wifi password, Do you have wifi]
    answer: The network is Kemuri and the password is slurp212.
  - ask: [Can I BYO, Is there corkage]
    answer: BYO wine only, with $12 corkage a bottle.
  - ask: [Is there a surcharge]
    answer: A 15% surcharge applies on public holidays.
