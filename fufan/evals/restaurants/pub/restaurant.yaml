name: The Drover & Hare
assistant: Tilly
language: en
currency: GBP
timezone: Europe/London
country: GB

stores:
  - id: harrogate
    name: Harrogate
    address: 27 Tanpit Lane, Harrogate HG1 4QZ
    phone: "0113 496 0421"
    hours: ["12:00-23:00"]
    sold_out: [Venison Casserole]
    tables:
      - {name: T1, seats: 2}
      - {name: T2, seats: 2}
      - {name: T3, seats: 4}
      - {name: T4, seats: 4}
      - {name: T5, seats: 6}
      - {name: T6, seats: 8}
      - {name: The Hayloft, seats: 18, kind: room, min_party: 8, min_spend: 350}
    faq:
      - ask: ["What is the wifi password?", "Do you have wifi?"]
        answer: Join DroverGuest with the password hoppy1874.
      - ask: ["Is there parking?", "Do you have a car park?"]
        answer: Our car park is behind the pub, off Mill Yard, and is free for 3 hours.
      - ask: ["When is the pub quiz?"]
        answer: The quiz is every Tuesday at 8pm, £2 a head, teams of up to six.

option_groups:
  - name: Cooking
    pick: one
    options:
      - {name: Rare}
      - {name: Medium Rare}
      - {name: Medium}
      - {name: Well Done}
  - name: Steak sauce
    pick: any
    options:
      - {name: Peppercorn, price: 2.5}
      - {name: Bearnaise, price: 2.5}
  - name: Potatoes
    pick: one
    default: Chips
    options:
      - {name: Chips}
      - {name: Mash, aliases: [mashed potato]}
      - {name: Jacket, price: 0.5}
  - name: Peas
    pick: one
    default: Mushy
    options:
      - {name: Mushy, aliases: [mushy peas]}
      - {name: Garden, aliases: [garden peas]}
  - name: Burger toppings
    pick: any
    options:
      - {name: Bacon, price: 1.5}
      - {name: Cheddar, price: 1, aliases: [cheese]}
      - {name: Jalapenos, price: 0.75}
  - name: Served with
    pick: one
    options:
      - {name: Custard}
      - {name: Cream}
  - name: Measure
    pick: one
    default: Pint
    options:
      - {name: Pint, price: 2.8}
      - {name: Half, aliases: [half pint]}
  - name: Glass
    pick: one
    options:
      - {name: Small, aliases: [125ml]}
      - {name: Large, price: 3.5, aliases: [250ml]}
  - name: Gin measure
    pick: one
    default: Single
    options:
      - {name: Single}
      - {name: Double, price: 3}

coupons:
  - {id: welcome, name: Welcome Voucher, kind: amount, value: 5, min_spend: 30}
  - {id: birthday, name: Birthday Treat, kind: percent, value: 20, max_discount: 15}
  - {id: pie, name: Pie Club Voucher, kind: amount, value: 3, items: [Steak and Ale Pie, Chicken and Leek Pie, Fish Pie]}
  - {id: monday, name: Monday Mains, kind: percent, value: 25, categories: [Mains], weekdays: [1]}
  - {id: pudding, name: Free Pudding, kind: item, items: [Sticky Toffee Pudding, Apple Crumble, Eton Mess], min_spend: 20, stacks_with: [welcome]}

policies:
  booking: {minutes: 120, days_ahead: 30, min_notice_minutes: 60}
  refund: {auto_limit: 25, within_hours: 48}

faq:
  - ask: ["Are dogs allowed?", "Can I bring my dog?"]
    answer: Dogs are welcome in the bar and the garden, but not in the dining room.
  - ask: ["Do you have high chairs?", "Is there baby changing?"]
    answer: We have high chairs, and baby changing on the ground floor.
  - ask: ["Can I bring my own wine?", "Do you charge corkage?"]
    answer: You can bring your own wine; corkage is £12 a bottle.
  - ask: ["Is there a service charge?"]
    answer: An optional 10% goes on for parties of eight or more, and all of it goes to the team.
  - ask: ["Is the pub wheelchair accessible?"]
    answer: Yes, there is a ramp at the side door and an accessible toilet.
  - ask: ["Do you sell gift cards?"]
    answer: Gift cards are sold at the bar and last 18 months.
