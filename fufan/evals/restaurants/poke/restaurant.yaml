name: Low Tide Poke & Smoothies
assistant: Kai
language: en
currency: USD
timezone: America/Los_Angeles
stores:
  - id: pacific-beach
    name: Pacific Beach
    address: 940 Garnet Avenue, San Diego
    phone: "+1 858 555 0142"
    hours: ["08:00-21:00"]
    sold_out: [Unagi Bowl]
    tables:
      - {name: T1, seats: 2}
      - {name: T2, seats: 2}
      - {name: T3, seats: 4}
      - {name: T4, seats: 4}
      - {name: T5, seats: 8}
option_groups:
  - name: Bowl size
    pick: one
    default: Regular
    options:
      - {name: Regular}
      - {name: Large, price: 3.5}
  - name: Base
    pick: one
    default: White Rice
    options:
      - {name: White Rice, aliases: [sushi rice]}
      - {name: Brown Rice}
      - {name: Mixed Greens, aliases: [greens]}
      - {name: Quinoa, price: 1}
      - {name: Soba, price: 1.5}
  - name: Heat
    pick: one
    default: Medium
    options:
      - {name: Mild}
      - {name: Medium}
      - {name: Hot}
  - name: Toppings
    pick: any
    options:
      - {name: Avocado, price: 2, aliases: [avo]}
      - {name: Masago, price: 1}
      - {name: Crispy Shallots, price: 0.75}
      - {name: Macadamias, price: 1.5}
      - {name: Soft Egg, price: 1.5}
  - name: Sauce
    pick: one
    options:
      - {name: Ponzu}
      - {name: Sriracha Aioli}
      - {name: Wasabi Cream}
  - name: Cup size
    pick: one
    default: Small
    options:
      - {name: Small, aliases: [16 oz]}
      - {name: Large, price: 2, aliases: [24 oz]}
  - name: Boosts
    pick: any
    options:
      - {name: Whey Protein, price: 1.5, aliases: [whey]}
      - {name: Collagen, price: 2}
      - {name: Chia Seeds, price: 0.75}
      - {name: Spirulina, price: 1}
  - name: Milk
    pick: one
    default: Whole Milk
    options:
      - {name: Whole Milk}
      - {name: Oat Milk, price: 0.75}
      - {name: Almond Milk, price: 0.75}
  - name: Temperature
    pick: one
    options:
      - {name: Iced}
      - {name: Hot}
  - name: Sweet extras
    pick: any
    options:
      - {name: Nutella, price: 1.5}
      - {name: Cacao Nibs, price: 1}
      - {name: Bee Pollen, price: 1}
coupons:
  - {id: aloha, name: Aloha Five, kind: amount, value: 5, min_spend: 25}
  - {id: blend, name: Smoothie Saver, kind: percent, value: 20, categories: [Smoothies]}
policies:
  booking: {minutes: 60, days_ahead: 14, min_notice_minutes: 30}
  refund: {auto_limit: 20, within_hours: 24}
faq:
  - ask: [What is the wifi password]
    answer: The network is LowTide and the password is hangloose22.
  - ask: [Is there parking]
    answer: Our lot on Bayard Street is free for 90 minutes.
  - ask: [Are dogs allowed]
    answer: Leashed dogs are welcome on the patio.
