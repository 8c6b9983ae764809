# Model-written and model-labelled.
restaurant: tern
now: 2027-04-14T12:30:00+01:00  # a Wednesday
cases:
  - id: lunch-for-two
    turns:
      - say: One large fish pie and two lemonades please
        calls: [add_dishes: {dishes: [{dish: Fish Pie, options: [Large]}, {dish: Lemonade, quantity: 2}]}]
        cart: [Fish Pie x1 +Large, Lemonade x2]
      - {say: Check out, calls: [place_order], pending: place_order, total: 24.40}
      - {say: yes, changes: [{order: placed, total: 24.40}]}
  - id: breakfast-is-over
    turns:
      - {say: Can I have the kipper roll, calls: [add_dishes], reply_has: ["11:00"]}
