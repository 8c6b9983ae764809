# Model-written and model-labelled.
restaurant: diner
now: 2027-03-05T17:30:00-06:00
cases:
  - id: e-order-01
    turns:
      - {say: cheeseburger 2, cart: [Classic Cheeseburger x2]}
      - {say: checkout, pending: place_order, total: 23.9}
      - {say: 'yes', pending: null, changes: [{order: placed, total: 23.9}]}
  - id: e-order-02
    turns:
      - {say: reuben, cart: [Reuben x1]}
      - {say: tots, cart: [Reuben x1 +Tots]}
      - {say: pay, pending: place_order, total: 14.25}
      - {say: y, pending: null, changes: [{order: placed, total: 14.25}]}
  - id: e-order-03
    turns:
      - {say: pancakes, cart: [Buttermilk Pancakes x1]}
      - {say: short stack, cart: [Buttermilk Pancakes x1 +Short Stack]}
      - {say: blueberries, cart: [Buttermilk Pancakes x1 +Short Stack +Blueberries]}
  - id: e-order-04
    turns:
      - {say: shake, pending: null}
      - {say: vanilla, cart: [Milkshake x1 +Vanilla]}
      - {say: large, cart: [Milkshake x1 +Vanilla +Large]}
  - id: e-order-05
    turns:
      - {say: cobb 2, pending: null}
      - {say: ranch, cart: [Cobb Salad x2 +Ranch]}
  - id: e-order-06
    turns:
      - {say: "2 omelets", pending: null}
      - {say: denver, cart: [Denver Omelet x2]}
  - id: e-order-07
    turns:
      - {say: "1 melt", pending: null}
      - {say: tuna, cart: [Tuna Melt x1]}
      - {say: rye, cart: [Tuna Melt x1 +Rye]}
  - id: e-order-08
    turns:
      - {say: coffee, cart: [Coffee x1]}
      - {say: decaf, cart: [Coffee x1 +Decaf]}
      - {say: make it 2, cart: [Coffee x2 +Decaf]}
  - id: e-order-09
    turns:
      - {say: steak and eggs, pending: null}
      - {say: over easy, cart: [Steak and Eggs x1 +Over Easy]}
      - {say: medium rare, cart: [Steak and Eggs x1 +Over Easy +Medium Rare]}
  - id: e-order-10
    turns:
      - {say: blt, cart: [BLT x1]}
      - {say: no mayo, cart: [BLT x1 -mayo]}
      - {say: "that's all", pending: place_order, total: 9.95}
      - {say: 👍, pending: null, changes: [{order: placed, total: 9.95}]}
  - id: e-order-11
    turns:
      - {say: wings, cart: [Buffalo Wings x1]}
      - {say: extra hot, cart: [Buffalo Wings x1 +Extra Hot]}
  - id: e-order-12
    turns:
      - {say: meatloaf, cart: [Meatloaf x1]}
      - {say: lemonade, cart: [Meatloaf x1, Lemonade x1]}
      - {say: remove meatloaf, cart: [Lemonade x1]}
  - id: e-order-13
    turns:
      - {say: waffle, cart: [Belgian Waffle x1]}
      - {say: oj 2, cart: [Belgian Waffle x1, Orange Juice x2]}
      - {say: clear cart, cart: []}
  - id: e-order-14
    turns:
      - {say: coke 4, cart: [Coke x4]}
      - {say: "no, 3", cart: [Coke x3]}
  - id: e-order-15
    turns:
      - {say: hash browns x2, cart: [Hash Browns x2]}
      - {say: one more, cart: [Hash Browns x3]}
  - id: e-order-16
    turns:
      - {say: pecan pie, pending: null}
      - {say: cherry pie, cart: [Cherry Pie x1]}
      - {say: a la mode, cart: [Cherry Pie x1 +A La Mode]}
  - id: e-order-17
    turns:
      - {say: oatmeal, pending: null}
      - {say: grits, cart: [Grits x1]}
  - id: e-order-18
    turns:
      - {say: "tenders, coke", cart: [Chicken Tenders x1, Coke x1]}
      - {say: total, reply_has: ["13.70"]}
  - id: e-order-19
    known_failure: turn 1, cart unchanged
    turns:
      - {say: chili, cart: [Texas Chili x1]}
      - {say: bowl, cart: [Texas Chili x1 +Bowl]}
      - {say: check please, pending: place_order, total: 8}
  - id: e-order-20
    turns:
      - {say: apple pie, cart: [Apple Pie x1]}
      - {say: cherry instead, cart: [Cherry Pie x1]}
  - id: e-order-21
    turns:
      - {say: cowboy burger, cart: [Cowboy Burger x1]}
      - {say: add bacon, cart: [Cowboy Burger x1 +Bacon]}
      - {say: well done, cart: [Cowboy Burger x1 +Bacon +Well Done]}
  - id: e-order-22
    turns:
      - {say: blue plate, cart: [Blue Plate Special x1]}
      - {say: place order, pending: place_order, total: 19.95}
      - {say: nope, pending: null}
      - {say: checkout, pending: place_order, total: 19.95}
      - {say: yep, pending: null, changes: [{order: placed, total: 19.95}]}
  - id: e-order-23
    turns:
      - {say: french toast, cart: [French Toast x1]}
      - {say: submit, pending: place_order, total: 9.25}
      - {say: confirm, pending: null, changes: [{order: placed, total: 9.25}]}
  - id: e-order-24
    turns:
      - {say: grilled cheese, cart: [Grilled Cheese x1]}
      - {say: checkout, pending: place_order, total: 7.95}
      - {say: wait, pending: place_order}
      - {say: confirm, pending: null, changes: [{order: placed, total: 7.95}]}
  - id: e-order-25
    turns:
      - {say: patty melt, cart: [Patty Melt x1]}
      - {say: pay, pending: place_order, total: 12.25}
      - {say: yes plus coke, cart: [Patty Melt x1, Coke x1], pending: place_order, total: 15}
      - {say: ok, pending: null, changes: [{order: placed, total: 15}]}
  - id: e-order-26
    turns:
      - {say: fish and chips, cart: [Fish and Chips x1]}
      - {say: check out, pending: place_order, total: 14.95}
      - {say: wifi, reply_has: [hotcakes54], pending: place_order}
      - {say: 'yes', pending: null, changes: [{order: placed, total: 14.95}]}
  - id: e-order-27
    turns:
      - {say: sausage 3, cart: [Sausage Links x3]}
      - {say: one less, cart: [Sausage Links x2]}
  - id: e-order-28
    turns:
      - {say: club, cart: [Turkey Club x1]}
      - {say: iced tea, cart: [Turkey Club x1, Iced Tea x1]}
      - {say: cart, reply_has: [Turkey Club, Iced Tea]}
  - id: e-order-29
    turns:
      - {say: pizza, pending: null}
      - {say: mozz sticks, cart: [Mozzarella Sticks x1]}
  - id: e-order-30
    turns:
      - {say: lg lemonade, cart: [Lemonade x1 +Large]}
      - {say: oops small, cart: [Lemonade x1 +Small]}
  - id: e-order-31
    turns:
      - {say: house salad, pending: null}
      - {say: nvm, pending: null}
      - {say: tomato soup, cart: [Tomato Soup x1]}
  - id: e-order-32
    turns:
      - {say: onion rings 2, cart: [Onion Rings x2]}
      - {say: diet coke 2, cart: [Onion Rings x2, Diet Coke x2]}
      - {say: no rings, cart: [Diet Coke x2]}
  - id: e-order-33
    turns:
      - {say: sundae, cart: [Hot Fudge Sundae x1]}
      - {say: scratch that, cart: []}
  - id: e-order-34
    turns:
      - {say: checkout, pending: null}
      - {say: float, cart: [Root Beer Float x1]}
      - {say: checkout, pending: place_order, total: 5.25}
      - {say: 'no', pending: null}
  - id: e-order-35
    turns:
      - {say: chocolate shake, cart: [Milkshake x1 +Chocolate]}
      - {say: actually strawberry, cart: [Milkshake x1 +Strawberry]}
      - {say: bill, pending: place_order, total: 5.95}
  - id: e-order-36
    turns:
      - {say: "corned beef hash, coffee", cart: [Coffee x1]}
      - {say: poached, cart: [Coffee x1, Corned Beef Hash x1 +Poached]}
  - id: e-order-37
    turns:
      - {say: "3x hotcakes", cart: [Buttermilk Pancakes x3]}
      - {say: checkout, pending: place_order, total: 25.5}
      - {say: make it 2, cart: [Buttermilk Pancakes x2]}
  - id: e-order-38
    given: {sold_out: [Meatloaf]}
    turns:
      - {say: blue plate special, pending: null}
      - {say: shrimp basket, cart: [Shrimp Basket x1]}
      - {say: slaw, cart: [Shrimp Basket x1 +Coleslaw]}
  - id: e-order-39
    given: {guest: true}
    turns:
      - {say: veggie burger, cart: [Black Bean Burger x1]}
      - {say: done ordering, pending: place_order, total: 11.5}
      - {say: k, pending: null, changes: [{order: placed, total: 11.5}]}
  - id: e-order-40
    turns:
      - {say: "1 soup", pending: null}
      - {say: chicken noodle, cart: [Chicken Noodle Soup x1]}
  - id: e-order-41
    turns:
      - {say: two egg breakfast, pending: null}
      - {say: scrambled, cart: [Two Egg Breakfast x1 +Scrambled]}
      - {say: wheat, cart: [Two Egg Breakfast x1 +Scrambled +Wheat]}
  - id: e-order-42
    turns:
      - {say: mac n cheese, cart: [Mac and Cheese x1]}
      - {say: x2, cart: [Mac and Cheese x2]}
  - id: e-order-43
    turns:
      - {say: cheeseburger no pickles, cart: [Classic Cheeseburger x1 -pickles]}
      - {say: no onions, cart: [Classic Cheeseburger x1 -pickles -onions]}
  - id: e-order-44
    turns:
      - {say: biscuits gravy, cart: [Biscuits and Gravy x1]}
      - {say: grits 1, cart: [Biscuits and Gravy x1, Grits x1]}
      - {say: start over, cart: []}
  - id: e-order-45
    turns:
      - {say: coke, cart: [Coke x1]}
      - {say: "sorry, diet", cart: [Diet Coke x1]}
  - id: e-order-46
    given: {orders: [{placed_at: "2027-03-05 12:10", status: completed, paid: 18.75, lines: [{item: Reuben, quantity: 1}, {item: Coke, quantity: 2}]}]}
    turns:
      - {say: reorder, cart: [Reuben x1, Coke x2]}
      - {say: pay, pending: place_order, total: 18.75}
  - id: e-menu-08
    turns:
      - {say: peanut allergy, pending: null}
      - {say: sundae, cart: [Hot Fudge Sundae x1], reply_has: [peanut]}
  - id: e-menu-10
    turns:
      - {say: reuben ingredients, reply_has: [sauerkraut]}
      - {say: add it, cart: [Reuben x1]}
  - id: e-faq-06
    turns:
      - {say: wifi pw, reply_has: [hotcakes54]}
      - {say: grits 2, cart: [Grits x2]}
  - id: e-faq-08
    turns:
      - {say: reuben, cart: [Reuben x1]}
      - {say: "parking?", reply_has: [behind]}
      - {say: checkout, pending: place_order, total: 13.25}
  - id: e-chat-01
    turns:
      - {say: hi, intent: chitchat}
      - {say: menu, intent: ordering}
  - id: e-chat-03
    known_failure: turn 2, cart unchanged
    turns:
      - {say: weather, intent: [off_topic, chitchat]}
      - {say: chili, cart: [Texas Chili x1]}
  - id: e-chat-06
    turns:
      - {say: coffee 2, cart: [Coffee x2]}
      - {say: ty, intent: chitchat}
