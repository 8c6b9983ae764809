# Model-written and model-labelled.
restaurant: smokehouse
now: 2027-06-10T16:00:00-05:00
cases:
  - id: e-order-01
    turns:
      - {say: brisket plate please}
      - {say: moist, cart: [Brisket Plate x1 +Moist]}
      - {say: checkout, total: 22, pending: place_order}
      - {say: 'yes', pending: null, changes: [{order: placed, total: 22}], cart: []}
  - id: e-order-02
    turns:
      - {say: "2 pulled pork sandwiches", cart: [Pulled Pork Sandwich x2]}
      - {say: and a large fries, cart: [Pulled Pork Sandwich x2, Fries x1 +Large]}
  - id: e-order-03
    turns:
      - {say: full rack of baby back ribs, cart: [Baby Back Ribs x1 +Full Rack]}
      - {say: "that's all", total: 32, pending: place_order}
      - {say: yep, pending: null, changes: [{order: placed, total: 32}], cart: []}
  - id: e-order-04
    turns:
      - {say: can i get some ribs}
      - {say: st louis, cart: [St Louis Ribs x1]}
  - id: e-order-05
    turns:
      - {say: pit burger no onions add bacon, cart: [Pit Burger x1 +Bacon -onions]}
  - id: e-order-06
    turns:
      - {say: "I'll have the burnt ends"}
      - {say: ok smoked turkey then, cart: [Smoked Turkey x1]}
  - id: e-order-07
    turns:
      - {say: wings and a root beer, cart: [Smoked Wings x1, Root Beer x1]}
      - {say: remove the root beer, cart: [Smoked Wings x1]}
  - id: e-order-08
    turns:
      - {say: one cornbread, cart: [Cornbread x1]}
      - {say: make it 3, cart: [Cornbread x3]}
  - id: e-order-09
    turns:
      - {say: family feast pls, cart: [Family Feast x1]}
      - {say: place my order, total: 79, pending: place_order}
      - {say: no not yet, pending: null}
  - id: e-order-10
    turns:
      - {say: lunch special please}
      - {say: half chicken then, cart: [Half Chicken x1]}
  - id: e-order-11
    turns:
      - {say: catfish and colslaw, cart: [Fried Catfish x1, Coleslaw x1]}
      - {say: whats my total, reply_has: ["21"]}
  - id: e-order-12
    turns:
      - {say: peach cobbler, cart: [Peach Cobbler x1]}
      - {say: check out, total: 7, pending: place_order}
      - {say: yes and add a lemonade, cart: [Peach Cobbler x1, Lemonade x1], total: 11, pending: place_order}
      - {say: confirm, pending: null, changes: [{order: placed, total: 11}], cart: []}
  - id: e-order-13
    turns:
      - {say: add mac n cheese, cart: [Mac and Cheese x1]}
      - {say: swap it for baked beans, cart: [Baked Beans x1]}
  - id: e-order-14
    turns:
      - {say: nachos and 2 shiners, cart: [Loaded Nachos x1, Shiner Bock x2]}
      - {say: clear my cart, cart: []}
  - id: e-dish-15
    turns:
      - {say: how much is the family feast, reply_has: ["79"]}
  - id: e-dish-18
    turns:
      - {say: "I'm allergic to dairy"}
      - {say: one creamed corn, cart: [Creamed Corn x1], reply_has: [dairy]}
  - id: e-past-32
    given: {orders: [{placed_at: "2027-06-10 12:15", status: completed, paid: 47, lines: [{item: Baby Back Ribs, quantity: 1, options: [Full Rack]}, {item: Cornbread, quantity: 3}, {item: Fries, quantity: 1, options: [Large]}]}]}
    turns:
      - {say: reorder my last order, cart: [Baby Back Ribs x1 +Full Rack, Cornbread x3, Fries x1 +Large]}
  - id: d-order-01
    turns:
      - {say: "Been hauling hay all day, gimme the brisket, fatty, and a big ol' large sweet tea", cart: [Brisket Plate x1 +Moist, Sweet Tea x1 +Large]}
      - {say: "that'll do it, ring me up", total: 27, pending: place_order}
      - {say: yessir, pending: null, changes: [{order: placed, total: 27}], cart: []}
  - id: d-order-02
    turns:
      - {say: "two briskets, lean for her and moist for me, no onions on mine", cart: [Brisket Plate x1 +Lean, Brisket Plate x1 +Moist -onions]}
  - id: d-order-03
    turns:
      - {say: "three hot links, no wait, Dale's coming, four", cart: [Jalapeno Sausage x4]}
  - id: d-order-04
    known_failure: turn 1, cart unchanged
    turns:
      - {say: lemme get a chopped beef sammich hold the pickles, cart: [Chopped Beef Sandwich x1 -pickles]}
      - {say: throw some cheddar on that, cart: [Chopped Beef Sandwich x1 +Cheddar -pickles]}
  - id: d-order-05
    turns:
      - {say: "burnt ends if y'all still got em, and an okra either way", cart: [Fried Okra x1]}
  - id: d-order-06
    turns:
      - {say: two slices of pie and a dr pepper, cart: [Dr Pepper x1]}
      - {say: the lime one, cart: [Dr Pepper x1, Key Lime Pie x2]}
  - id: d-order-07
    known_failure: turn 2, cart unchanged
    turns:
      - {say: "my brother won't shut up about your wings"}
      - {say: "fine, put me down for an order", cart: [Smoked Wings x1]}
  - id: d-order-08
    known_failure: turn 2, cart unchanged
    turns:
      - {say: "I'll take a rack of lamb"}
      - {say: "no? baby backs then, half rack", cart: [Baby Back Ribs x1]}
  - id: d-order-09
    turns:
      - {say: corn dog for each of my three kids, cart: [Corn Dog x3]}
      - {say: "youngest changed her mind, one of those is tenders now", cart: [Corn Dog x2, Kids Tenders x1]}
  - id: d-order-10
    turns:
      - {say: "mac, collards and tater salad, one of each", cart: [Mac and Cheese x1, Collard Greens x1, Potato Salad x1]}
      - {say: bump the mac to a large and lose the greens, cart: [Mac and Cheese x1 +Large, Potato Salad x1]}
  - id: d-order-11
    turns:
      - {say: "family feast, just send it through, no need to ask me", cart: [Family Feast x1], total: 79, pending: place_order}
      - {say: 👍, pending: null, changes: [{order: placed, total: 79}], cart: []}
  - id: d-order-12
    turns:
      - {say: "half chicken and that's it for me", cart: [Half Chicken x1], total: 15, pending: place_order}
      - {say: oh is there somewhere to park the truck, pending: place_order, reply_has: [gravel]}
      - {say: cool go ahead, pending: null, changes: [{order: placed, total: 15}], cart: []}
  - id: d-order-13
    turns:
      - {say: "nachos, then check me out", cart: [Loaded Nachos x1], total: 12, pending: place_order}
      - {say: hmm hang on a sec, pending: place_order}
      - {say: "nah hold off, still waiting on folks", pending: null}
  - id: d-order-14
    turns:
      - {say: "2 shiners and close me out", cart: [Shiner Bock x2], total: 12, pending: place_order}
      - {say: yeah but better make it three, cart: [Shiner Bock x3], total: 18, pending: place_order}
      - {say: yup, pending: null, changes: [{order: placed, total: 18}], cart: []}
  - id: d-order-15
    known_failure: turn 1, cart unchanged
    turns:
      - {say: "pulled pork, the plate not the sandwich", cart: [Pulled Pork Plate x1]}
      - {say: same again for my buddy, cart: [Pulled Pork Plate x2]}
  - id: d-order-16
    turns:
      - {say: "doc says no sugar so tea, unsweet, large", cart: [Unsweet Tea x1 +Large]}
  - id: d-order-17
    turns:
      - {say: "what's the cobbler run", reply_has: ["7"]}
      - {say: "twist my arm, two of em", cart: [Peach Cobbler x2]}
  - id: d-order-18
    turns:
      - {say: st louis ribs, cart: [St Louis Ribs x1]}
      - {say: "who am I kidding, go full rack", cart: [St Louis Ribs x1 +Full Rack]}
  - id: d-order-19
    known_failure: turn 2, cart unchanged
    turns:
      - {say: um yeah so like the turkey and uh hush puppies and I guess a lemonade, cart: [Smoked Turkey x1, Hush Puppies x1, Lemonade x1]}
      - {say: scratch that last one, cart: [Smoked Turkey x1, Hush Puppies x1]}
  - id: d-order-20
    turns:
      - {say: "three pit burgers, just one of them with bacon", cart: [Pit Burger x2, Pit Burger x1 +Bacon]}
  - id: d-order-21
    turns:
      - {say: half a dozen cornbreads for the office, cart: [Cornbread x6]}
      - {say: knock two off, cart: [Cornbread x4]}
  - id: d-order-22
    turns:
      - {say: "chili, fries, texas toast", cart: [Texas Chili x1, Fries x1, Texas Toast x1]}
      - {say: ditch everything but the chili, cart: [Texas Chili x1]}
  - id: d-order-23
    turns:
      - {say: brisket plate and a side of slaw, cart: [Coleslaw x1]}
      - {say: "whichever isn't the fatty one", cart: [Coleslaw x1, Brisket Plate x1 +Lean]}
  - id: d-order-24
    turns:
      - {say: puled pork sandwhich w/o slaw n a rootbeer, cart: [Pulled Pork Sandwich x1 -slaw, Root Beer x1]}
  - id: d-order-25
    known_failure: turn 1, cart unchanged
    turns:
      - {say: "nanner pudding please, and what's the wifi", cart: [Banana Pudding x1], reply_has: [lowandslow]}
  - id: d-order-26
    known_failure: turn 1, cart unchanged
    turns:
      - {say: "start me with fried pickles but don't send it yet", cart: [Fried Pickles x1], pending: null}
      - {say: "wouldn't say no to some catfish either", cart: [Fried Pickles x1, Fried Catfish x1]}
  - id: d-order-27
    turns:
      - {say: shrimp skewers and a garden salad, cart: [Shrimp Skewers x1, Garden Salad x1]}
      - {say: "double the shrimp, and no tomato on the salad", cart: [Shrimp Skewers x2, Garden Salad x1 -tomato]}
  - id: d-order-28
    turns:
      - {say: "it's our anniversary so we'll do the date night thing", cart: [Date Night Platter x1]}
      - {say: "forget that, in-laws are coming, family feast instead", cart: [Family Feast x1]}
  - id: d-dish-32
    turns:
      - {say: "heads up, my son has a tree nut allergy"}
      - {say: pecan pie for me though, cart: [Pecan Pie x1], reply_has: [nut]}
  - id: d-dish-34
    turns:
      - {say: "not ordering yet, just wondering what all comes in the feast", reply_has: [Half Chicken, Cornbread]}
  - id: d-dish-36
    turns:
      - {say: "do y'all sneak meat into the collards", reply_has: [pork]}
  - id: d-past-62
    given: {orders: [{placed_at: "2027-06-10 12:15", status: completed, paid: 47, lines: [{item: Baby Back Ribs, quantity: 1, options: [Full Rack]}, {item: Cornbread, quantity: 3}, {item: Fries, quantity: 1, options: [Large]}]}]}
    turns:
      - {say: "lunch was so good, run it back, same exact order", cart: [Baby Back Ribs x1 +Full Rack, Cornbread x3, Fries x1 +Large]}
      - {say: minus the fries this time, cart: [Baby Back Ribs x1 +Full Rack, Cornbread x3]}
  - id: d-chat-79
    turns:
      - {say: know how to fix a leaky radiator, intent: off_topic}
      - {say: worth a shot. one chili, cart: [Texas Chili x1]}
