# Model-written. The restaurant, its menu and its contact details are invented.
name: La Golondrina
assistant: Paloma
language: en
currency: GBP
timezone: Europe/London

stores:
  - id: harbourside
    name: Harbourside
    address: 27 Cooperage Quay, Bristol
    phone: "0117 496 0142"
    hours: ["12:00-23:00"]
    sold_out: [Razor Clams]
    tables:
      - {name: T1, seats: 2}
      - {name: T2, seats: 2}
      - {name: T3, seats: 4}
      - {name: T4, seats: 4}
      - {name: T5, seats: 6}
      - {name: T6, seats: 8}
      - {name: La Bodega, seats: 16, kind: room, min_party: 6, min_spend: 350}
    faq:
      - ask: [What is the wifi password, Do you have wifi]
        answer: Join Golondrina-Guest with the password saffron27.
      - ask: [Where can I park, Is there a car park]
        answer: The Ropewalk car park is two minutes away and free after 6pm.
      - ask: [Is there wheelchair access, Do you have an accessible toilet]
        answer: There is a ramp at the quay entrance and an accessible toilet on the ground floor.
  - id: clifton
    name: Clifton
    address: 4 Lantern Mews, Bristol
    phone: "0117 496 0187"
    hours: ["12:00-15:00", "17:30-22:30"]
    tables:
      - {name: C1, seats: 2}
      - {name: C2, seats: 4}
      - {name: C3, seats: 4}
      - {name: C4, seats: 6}

option_groups:
  - name: Portion
    pick: one
    default: Tapa
    options:
      - {name: Tapa, aliases: [small]}
      - {name: Racion, price: 5, aliases: [large]}
  - name: Heat
    pick: one
    default: Classic
    options:
      - {name: Mild}
      - {name: Classic}
      - {name: Extra Hot, aliases: [extra spicy]}
  - name: Toppings
    pick: any
    options:
      - {name: Fried Egg, price: 1.5}
      - {name: Crispy Shallots, price: 0.75}
      - {name: Blue Cheese, price: 2, aliases: [cabrales]}
  - name: Cooking
    pick: one
    options:
      - {name: Rare}
      - {name: Medium Rare}
      - {name: Medium}
      - {name: Well Done}
  - name: Dip
    pick: one
    default: Chocolate
    options:
      - {name: Chocolate}
      - {name: Dulce de Leche, price: 0.5, aliases: [caramel]}
  - name: Flavour
    pick: one
    options:
      - {name: Vanilla}
      - {name: Strawberry}
      - {name: Fig}
  - name: Serving
    pick: one
    options:
      - {name: Glass}
      - {name: Jug, price: 15.5, aliases: [pitcher]}
  - name: Wine Size
    pick: one
    default: Glass
    options:
      - {name: Glass}
      - {name: Bottle, price: 20}
  - name: Measure
    pick: one
    options:
      - {name: Half, aliases: [half pint]}
      - {name: Pint, price: 2.8}
  - name: Water
    pick: one
    options:
      - {name: Still}
      - {name: Sparkling, aliases: [fizzy]}
  - name: Milk
    pick: one
    default: Whole Milk
    options:
      - {name: Whole Milk}
      - {name: Oat Milk, price: 0.4}

coupons:
  - {id: welcome, name: Welcome Voucher, kind: amount, value: 5, min_spend: 30}
  - {id: birthday, name: Birthday Discount, kind: percent, value: 15, max_discount: 12, stacks_with: [paella]}
  - {id: paella, name: Paella Voucher, kind: amount, value: 6, items: [Seafood Paella, Chicken Paella, Vegetable Paella]}
  - {id: siesta, name: Siesta Hour, kind: percent, value: 50, categories: [Drinks], hours: ["15:00-17:00"], weekdays: [1, 2, 3, 4]}
  - {id: dessert, name: Free Dessert, kind: item, items: [Churros, Crema Catalana, Basque Cheesecake], min_spend: 25, stacks_with: [welcome]}

policies:
  booking: {minutes: 105, days_ahead: 30, min_notice_minutes: 45}
  refund: {auto_limit: 20, within_hours: 24}

faq:
  - ask: [Can I bring my dog, Are pets allowed]
    answer: Dogs are welcome on the terrace, and assistance dogs everywhere.
  - ask: [Is there a service charge, Is the tip included]
    answer: We add no service charge. Tips are optional and all go to the team.
  - ask: [Can I bring my own wine, Do you charge corkage]
    answer: You may bring wine. Corkage is £12 a bottle.
  - ask: [Do you have high chairs, Are children welcome]
    answer: Children are welcome, and we have high chairs and colouring sheets.
  - ask: [How can I pay, Which cards do you take]
    answer: We take cash, Visa, Mastercard, Amex and Apple Pay.
  - ask: [Do you have live music, When is flamenco night]
    answer: There is live flamenco every Sunday from 8pm.
