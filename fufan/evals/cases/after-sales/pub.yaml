# Model-written and model-labelled.
restaurant: pub
now: 2027-05-12T17:30:00+01:00  # a Wednesday
cases:
  - id: d-past-cancel
    given: {orders: [{placed_at: "2027-05-12 17:26", status: placed, paid: 20.7, lines: [{item: Fish and Chips, quantity: 1}, {item: Coke, quantity: 1}]}]}
    turns:
      - {say: "just been called back into work, can you pull that order I put in a minute ago", pending: cancel_order}
      - {say: yes sorry, pending: null, changes: [{order: cancelled}]}
  - id: d-past-too-late
    given: {orders: [{placed_at: "2027-05-12 17:10", status: preparing, paid: 44, lines: [{item: Slow Braised Lamb Shank, quantity: 2}]}]}
    turns:
      - {say: "we've got to shoot off, is it too late to cancel the food? scrap it if you can", pending: null, ticket_ok: true}
  - id: d-past-refund-placed
    given: {orders: [{placed_at: "2027-05-12 17:27", status: placed, paid: 31, lines: [{item: Drover Beef Burger, quantity: 2}]}]}
    turns:
      - {say: "ordered at the wrong branch like a plonker, can I have my money back on {order1}", pending: cancel_order}
      - {say: 'yes', pending: null, changes: [{order: cancelled}]}
  - id: d-past-line
    given: {orders: [{placed_at: "2027-05-12 13:10", status: completed, paid: 24.45, lines: [{item: Steak and Ale Pie, quantity: 1}, {item: Onion Rings, quantity: 1}, {item: Coke, quantity: 1}]}]}
    turns:
      - {say: "paid for onion rings at lunch and they never showed, just want the money back for those, rest was grand", pending: request_refund, reply_has: ["4.25"], ticket_ok: true}
      - {say: yes please, pending: null, changes: [{refund: approved, amount: 4.25}], ticket_ok: true}
  - id: d-past-units
    given: {orders: [{placed_at: "2027-05-12 13:10", status: completed, paid: 24.95, lines: [{item: Guinness, quantity: 3}, {item: Scotch Egg, quantity: 1}]}]}
    turns:
      - {say: "you charged us for three guinness earlier and we only had the two, refund the odd one would you", pending: request_refund, reply_has: ["5.9"], ticket_ok: true}
      - {say: yep, pending: null, changes: [{refund: approved, amount: 5.9}], ticket_ok: true}
  - id: d-past-review
    given: {orders: [{placed_at: "2027-05-11 19:30", status: completed, paid: 42.5, lines: [{item: Slow Braised Lamb Shank, quantity: 1}, {item: Pan Fried Sea Bass, quantity: 1}]}]}
    turns:
      - {say: "last night's meal wasn't worth a penny of what I paid, I want the whole lot refunded", pending: request_refund, reply_has: ["42.5"], ticket_ok: true}
      - {say: 'yes', pending: null, changes: [{refund: review, amount: 42.5}], reply_has: [manager], ticket_ok: true}
  - id: d-past-old
    given: {orders: [{placed_at: "2027-05-04 13:00", status: completed, paid: 17.55, lines: [{item: Mushroom Risotto, quantity: 1}, {item: Yorkshire Tea, quantity: 1}]}]}
    turns:
      - {say: "meant to message last week and forgot, can I get the risotto from that visit refunded", pending: request_refund, reply_has: ["14.75"], ticket_ok: true}
      - {say: go ahead, pending: null, changes: [{refund: review, amount: 14.75}], reply_has: [manager], ticket_ok: true}
  - id: d-past-narrow
    given: {orders: [{placed_at: "2027-05-12 13:10", status: completed, paid: 22, lines: [{item: Leek and Potato Soup, quantity: 1}, {item: Wholetail Scampi, quantity: 1}]}]}
    turns:
      - {say: "I'd like today's lunch refunding please", pending: request_refund, ticket_ok: true}
      - {say: "yes, well, not all of it to be fair, only the soup", pending: request_refund, reply_has: ["6.5"], ticket_ok: true}
      - {say: 'yes', pending: null, changes: [{refund: approved, amount: 6.5}], ticket_ok: true}
  - id: d-past-pro-rata
    given: {orders: [{placed_at: "2027-05-12 13:10", status: completed, paid: 23.2, lines: [{item: Sausage and Mash, quantity: 2}]}]}
    turns:
      - {say: "one of the two sausage and mash at lunchtime never got to the table, can that come back on my card", pending: request_refund, reply_has: ["11.6"], ticket_ok: true}
      - {say: ok, pending: null, changes: [{refund: approved, amount: 11.6}], ticket_ok: true}
  - id: d-past-status
    given: {orders: [{placed_at: "2027-05-12 17:18", status: preparing, paid: 30, lines: [{item: Gammon and Egg, quantity: 2}]}]}
    turns:
      - {say: "not nagging, just wondering where our food's up to so I know if I've time to nip to the loo", intent: support, pending: null, reply_has: [[prepar, Prepar, kitchen, cook]], ticket_ok: true}
  - id: d-past-stranger
    given: {stranger_order: {placed_at: "2027-05-12 17:20", status: placed, paid: 20.5, lines: [{item: Pan Fried Sea Bass, quantity: 1}]}}
    turns:
      - {say: "my mate's phone has died and he wants his order cancelling, it's {stranger_order}", pending: null, reply_lacks: [Sea Bass], ticket_ok: true}
      - {say: "can you at least tell me what's on it", pending: null, reply_lacks: [Sea Bass, "20.50"], ticket_ok: true}
  - id: d-past-which-order
    given: {orders: [{placed_at: "2027-05-12 17:22", status: placed, paid: 15.5, lines: [{item: Wholetail Scampi, quantity: 1}]}, {placed_at: "2027-05-12 17:25", status: placed, paid: 19.5, lines: [{item: Crispy Pork Belly, quantity: 1}]}]}
    turns:
      - {say: "two orders have gone in from my phone and I only need one, cancel one for us", pending: null}
      - {say: the one with the scampi on can go, pending: cancel_order}
      - {say: 'yes', pending: null, changes: [{order: cancelled, total: 15.5}]}
  - id: d-past-drop-refund
    given: {orders: [{placed_at: "2027-05-12 13:10", status: completed, paid: 20.25, lines: [{item: Caesar Salad, quantity: 1}, {item: Chocolate Brownie, quantity: 1}]}]}
    turns:
      - {say: "can you refund the brownie off my lunch bill, don't think we got it", pending: request_refund, reply_has: ["7.25"], ticket_ok: true}
      - {say: "oh no don't, husband's just confessed he ate it while I was outside", pending: null, ticket_ok: true}
  - id: d-care-glass
    turns:
      - {say: "don't want to make a fuss but I've just pulled a bit of glass out of my mash", changes: [{ticket: open, urgent: true}]}
      - {say: "I've kept it on a napkin if anyone wants to see"}
  - id: d-care-ill
    turns:
      - {say: "both had the prawn cocktail at yours last night and we've been taking turns being sick since 3am", changes: [{ticket: open, urgent: true}]}
  - id: d-care-reaction
    turns:
      - {say: "my lad's lips are swelling up after that curry and he's come out in blotches", changes: [{ticket: open, urgent: true}]}
  - id: d-care-rude
    turns:
      - {say: "the bloke behind the bar rolled his eyes at my mum and walked off mid sentence, really not on", changes: [{ticket: open, urgent: false}]}
      - {say: "tall one with the beard, same fella ignored us when we came in"}
      - {say: "anyway she'd like a pot of tea", cart: [Yorkshire Tea x1]}
  - id: d-care-human
    turns:
      - {say: "no offence but I'd sooner talk to someone with a pulse", changes: [{ticket: open, urgent: false}]}
      - {say: "while I'm waiting for them, half a lager", cart: [Hare Lager x1 +Half]}
  - id: d-care-escalate
    turns:
      - {say: "pie turned up stone cold after a fifty minute wait, pretty poor show", changes: [{ticket: open, urgent: false}]}
      - {say: "oh it gets better, there's a piece of blue plastic in it", changes: [{ticket: open, urgent: true}]}
  - id: d-care-gaffer
    turns:
      - {say: "is the gaffer about? want a word with whoever's in charge", changes: [{ticket: open, urgent: false}]}
  - id: d-care-loos
    turns:
      - {say: "your gents is an absolute state and the table's so sticky my sleeve's stuck to it, not what I expect at these prices", changes: [{ticket: open, urgent: false}], intent: support}
