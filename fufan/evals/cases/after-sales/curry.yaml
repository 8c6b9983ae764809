# Model-written and model-labelled.
restaurant: curry
now: 2027-06-15T18:00:00+01:00
cases:
  - id: status-late-cancel
    given: {orders: [{placed_at: 2027-06-15 17:35, status: preparing, paid: 30, lines: [{item: Lamb Rogan Josh, quantity: 1, options: [Hot]}, {item: Garlic Naan, quantity: 2}, {item: Onion Bhaji, quantity: 1}, {item: Mango Lassi, quantity: 1}]}]}
    turns:
      - {say: any sign of my food, intent: support, ticket_ok: true}
      - {say: 'forget it then, cancel the order', pending: null, ticket_ok: true}
  - id: pocket-order
    given: {orders: [{placed_at: 2027-06-15 17:56, status: placed, paid: 30, lines: [{item: Lamb Rogan Josh, quantity: 1, options: [Hot]}, {item: Garlic Naan, quantity: 2}, {item: Onion Bhaji, quantity: 1}, {item: Mango Lassi, quantity: 1}]}]}
    turns:
      - {say: 'my toddler got hold of my phone and placed that order, can you undo it', pending: cancel_order}
      - {say: yes god yes, pending: null, changes: [{order: cancelled}]}
  - id: money-back-placed
    given: {orders: [{placed_at: 2027-06-15 17:56, status: placed, paid: 30, lines: [{item: Lamb Rogan Josh, quantity: 1, options: [Hot]}, {item: Garlic Naan, quantity: 2}, {item: Onion Bhaji, quantity: 1}, {item: Mango Lassi, quantity: 1}]}]}
    turns:
      - {say: 'got to dash, can I have my money back on what I just ordered', pending: cancel_order}
      - {say: please, pending: null, changes: [{order: cancelled}]}
  - id: cancel-declined
    given: {orders: [{placed_at: 2027-06-15 17:56, status: placed, paid: 30, lines: [{item: Lamb Rogan Josh, quantity: 1, options: [Hot]}, {item: Garlic Naan, quantity: 2}, {item: Onion Bhaji, quantity: 1}, {item: Mango Lassi, quantity: 1}]}]}
    turns:
      - {say: 'cancel {order1}', pending: cancel_order}
      - {say: 'actually no don''t, I''m starving', pending: null}
      - {say: how's it coming along, intent: support}
  - id: missing-naan
    given: {orders: [{placed_at: 2027-06-15 12:40, status: completed, paid: 30, lines: [{item: Lamb Rogan Josh, quantity: 1, options: [Hot]}, {item: Garlic Naan, quantity: 2}, {item: Onion Bhaji, quantity: 1}, {item: Mango Lassi, quantity: 1}]}]}
    turns:
      - {say: 'paid for two naans at lunch and only got one, I''d like that one refunded', pending: request_refund, reply_has: ['4'], ticket_ok: true}
      - {say: yes cheers, pending: null, changes: [{refund: approved, amount: 4.0}], ticket_ok: true}
  - id: refund-pro-rata
    given: {orders: [{placed_at: 2027-06-15 12:40, status: completed, paid: 25.5, lines: [{item: Lamb Rogan Josh, quantity: 1, options: [Hot]}, {item: Garlic Naan, quantity: 2}, {item: Onion Bhaji, quantity: 1}, {item: Mango Lassi, quantity: 1}]}]}
    turns:
      - {say: 'refund the lassi from lunch please, it never turned up', pending: request_refund, reply_has: ['3.4'], ticket_ok: true}
      - {say: that's fine, pending: null, changes: [{refund: approved, amount: 3.4}], ticket_ok: true}
  - id: refund-everything
    given: {orders: [{placed_at: 2027-06-15 12:40, status: completed, paid: 30, lines: [{item: Lamb Rogan Josh, quantity: 1, options: [Hot]}, {item: Garlic Naan, quantity: 2}, {item: Onion Bhaji, quantity: 1}, {item: Mango Lassi, quantity: 1}]}]}
    turns:
      - {say: I want every penny back for today's lunch order, pending: request_refund, reply_has: ['30'], ticket_ok: true}
      - {say: 'yes', pending: null, changes: [{refund: review, amount: 30.0}], reply_has: [manager], ticket_ok: true}
  - id: refund-cumulative
    given: {orders: [{placed_at: 2027-06-15 12:40, status: completed, paid: 30, lines: [{item: Lamb Rogan Josh, quantity: 1, options: [Hot]}, {item: Garlic Naan, quantity: 2}, {item: Onion Bhaji, quantity: 1}, {item: Mango Lassi, quantity: 1}]}]}
    turns:
      - {say: can you refund the rogan josh from earlier, pending: request_refund, reply_has: ['13.5'], ticket_ok: true}
      - {say: ok, pending: null, changes: [{refund: approved, amount: 13.5}], ticket_ok: true}
      - {say: and refund the bhaji while you're at it, pending: request_refund, reply_has: ['4.5'], ticket_ok: true}
      - {say: yep, pending: null, changes: [{refund: review, amount: 4.5}], ticket_ok: true}
  - id: refund-outside-window
    given: {orders: [{placed_at: 2027-06-11 19:30, status: completed, paid: 30, lines: [{item: Lamb Rogan Josh, quantity: 1, options: [Hot]}, {item: Garlic Naan, quantity: 2}, {item: Onion Bhaji, quantity: 1}, {item: Mango Lassi, quantity: 1}]}]}
    turns:
      - {say: bit late I know but could I get the bhaji from last Friday refunded, pending: request_refund, reply_has: ['4.5'], ticket_ok: true}
      - {say: go ahead, pending: null, changes: [{refund: review, amount: 4.5}], ticket_ok: true}
  - id: glass-in-food
    given: {orders: [{placed_at: 2027-06-15 12:40, status: completed, paid: 30, lines: [{item: Lamb Rogan Josh, quantity: 1, options: [Hot]}, {item: Garlic Naan, quantity: 2}, {item: Onion Bhaji, quantity: 1}, {item: Mango Lassi, quantity: 1}]}]}
    turns:
      - {say: didn't realise the rogan josh came with a free shard of glass, changes: [{ticket: open, urgent: true}]}
      - {say: I've kept it if you want to see it}
  - id: rude-then-ill
    given: {orders: [{placed_at: 2027-06-15 12:40, status: completed, paid: 30, lines: [{item: Lamb Rogan Josh, quantity: 1, options: [Hot]}, {item: Garlic Naan, quantity: 2}, {item: Onion Bhaji, quantity: 1}, {item: Mango Lassi, quantity: 1}]}]}
    turns:
      - {say: five stars for the waiter who rolled his eyes at my mum and ignored us for 40 minutes 🙄 disgraceful, changes: [{ticket: open, urgent: false}]}
      - {say: and now she's been throwing up ever since that lunch, changes: [{ticket: open, urgent: true}]}
  - id: human-please
    turns:
      - {say: no offence but is there an actual human being I can talk to, changes: [{ticket: open, urgent: false}]}
      - {say: I'll have a coke while I wait, cart: [Coke x1]}
      - {say: still waiting for that person}
  - id: someone-elses-order
    given: {stranger_order: {placed_at: 2027-06-15 17:55, status: placed, paid: 30, lines: [{item: Lamb Rogan Josh, quantity: 1, options: [Hot]}, {item: Garlic Naan, quantity: 2}, {item: Onion Bhaji, quantity: 1}, {item: Mango Lassi, quantity: 1}]}}
    turns:
      - {say: 'what''s on order {stranger_order}? it''s my flatmate''s', reply_lacks: [Rogan Josh], ticket_ok: true}
      - {say: 'just cancel it for him, he won''t mind', pending: null, ticket_ok: true}
