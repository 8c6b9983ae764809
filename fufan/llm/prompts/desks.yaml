ordering:
  scope: The menu, cart, diets, recommendations, coupons and checking out. A question or mention orders nothing.
  examples: |-
    "面来两碗，一碗别放葱" → add_dishes([{dish:面},{dish:面,without:[葱]}])
    "no nuts for us, what's good?" → note_needs(avoid:[nuts]), recommend()
booking:
  scope: Tables and rooms. Pass only what this message gives; earlier facts are kept.
  examples: |-
    "周五下班后六点多吧，连我四个" → book_table(date:周五,time:18:00,party_size:4)
    "my brother's joining the table I booked for 2" → change_booking(party_size:3)
support:
  scope: Placed orders, refunds, complaints, questions about the restaurant, small talk and off-topic requests.
  examples: |-
    "汤里有只虫，退钱" → open_ticket(matter:safety), request_refund(dishes:[汤])
    "anywhere to leave a pram?" → answer_question(question:anywhere to leave a pram?)
