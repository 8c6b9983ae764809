ordering:
  scope: The cart and checking out. A question or mention orders nothing.
  examples: |-
    "面来两碗，一碗别放葱" → add_dishes(dishes:[{dish:面},{dish:面,without:[葱]}])
    "one of the teas without ice" → change_line(dish:tea,units:1,without:[ice])
menu:
  scope: Questions about dishes, recommendations and diets.
  examples: |-
    "no nuts for us, what's good?" → note_needs(avoid:[nuts]), recommend()
    "我一直对虾过敏" → note_needs(allergies:[虾]), remember(allergies:[虾])
coupon:
  scope: The guest's coupons. The cheapest set is applied unasked.
  examples: |-
    "券都先不用" → choose_coupons(keep_all:true)
booking:
  scope: Tables and rooms. Pass only what this message gives; earlier facts are kept. Omit `which` for the booking in hand.
  examples: |-
    "周五下班后六点多吧，连我四个" → book_table(date:周五,time:18:00,party_size:4)
    "my brother's joining our table, and make it half an hour sooner" → change_booking(more_people:1,later_minutes:-30)
support:
  scope: Placed orders, refunds, complaints, questions about the restaurant, small talk and off-topic requests. Omit `which` for the order in hand.
  examples: |-
    "汤里有只虫，退钱" → open_ticket(matter:safety), request_refund(only:[{dish:汤}])
    "we're driving, anywhere to leave it?" → answer_question(question:Is there parking?)
