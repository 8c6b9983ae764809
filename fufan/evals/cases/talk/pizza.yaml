# Model-written and model-labelled.
restaurant: pizza
now: 2027-10-19T17:15:00-05:00  # a Tuesday
cases:
  - id: furry-plus-one
    turns:
      - {say: "would my beagle be welcome or does he stay home", reply_has: ["patio"]}
      - {say: "and if we show up with our own bottle of red?", reply_has: ["12"]}
  - id: hours-and-address
    turns:
      - {say: "how late y'all open", reply_has: [["22:00", "10 pm", "10 PM", "10pm", "10:00"]]}
      - {say: "what do I punch into the gps", reply_has: ["418 Maple"]}
  - id: essay-help
    turns:
      - {say: "heyyy how's it going", intent: "chitchat"}
      - {say: "can u write my history essay on the new deal", intent: "off_topic"}
      - {say: "worth a shot lol. garlic bread pls", cart: ["Garlic Bread x1"]}
  - id: order-and-wifi
    turns:
      - {say: "a ziti for me and what's the wifi, I've got zero bars", cart: ["Baked Ziti x1"], reply_has: ["crust418"]}
      - {say: "you're a lifesaver", intent: "chitchat"}
  - id: order-and-table
    turns:
      - {say: "knots for now, and also book me thursday at noon for 3", cart: ["Garlic Knots x1"], pending: book_table, slots: {date: 2027-10-21, time: "12:00", party_size: 3}}
      - {say: "yes to the table", pending: null, changes: [{booking: booked, date: 2027-10-21, time: "12:00", party_size: 3}]}
  - id: praise-sounds-bad
    given: {orders: [{placed_at: 2027-10-19 12:10, status: completed, paid: 36, lines: [{item: Pepperoni Pizza, quantity: 1, options: [Large]}, {item: Garlic Knots, quantity: 1}, {item: Lemonade, quantity: 3}]}]}
    turns:
      - {say: "that pepperoni at lunch was stupid good, zero complaints", pending: null}
      - {say: "wanna treat my brother, can I buy him a gift card", reply_has: ["25"]}
