# Model-written and model-labelled.
restaurant: trattoria
now: 2027-04-14T18:30:00+01:00
cases:
  - id: e-order-01
    turns:
      - {say: One carbonara please, cart: [Spaghetti Carbonara x1]}
  - id: e-order-02
    turns:
      - {say: can i get a lasagne and a coke, cart: [Beef Lasagne x1, Coke x1]}
  - id: e-order-03
    turns:
      - {say: "2 large bolognese", cart: [Tagliatelle Bolognese x2 +large]}
      - {say: and garlic bread, cart: [Tagliatelle Bolognese x2 +large, Garlic Bread x1]}
  - id: e-order-04
    turns:
      - {say: "I'll have the arrabbiata, mild", cart: [Penne Arrabbiata x1 +mild]}
  - id: e-order-05
    turns:
      - {say: Alfredo with chicken, cart: [Fettuccine Alfredo x1 +chicken]}
      - {say: "that's all thanks", pending: place_order}
      - {say: 'yes', pending: null, changes: [{order: placed}]}
  - id: e-order-06
    turns:
      - {say: "I'd like some ravioli"}
      - {say: pumpkin, cart: [Pumpkin Ravioli x1]}
  - id: e-order-07
    turns:
      - {say: a bottle of chianti for the table, cart: [Chianti x1 +bottle]}
  - id: e-order-08
    turns:
      - {say: gelato pls}
      - {say: pistachio, cart: [Gelato x1 +pistachio]}
  - id: e-order-09
    turns:
      - {say: puttanesca no capers, cart: [Spaghetti Puttanesca x1 -capers]}
  - id: e-order-10
    turns:
      - {say: Add three Peronis, cart: [Peroni x3]}
      - {say: make it four, cart: [Peroni x4]}
  - id: e-order-11
    turns:
      - {say: "We'll take the calamari and the arancini", cart: [Calamari Fritti x1, Arancini x1]}
      - {say: remove the arancini, cart: [Calamari Fritti x1]}
  - id: e-order-12
    turns:
      - {say: gluten free cacio e pepe x1, cart: [Cacio e Pepe x1 +gluten-free]}
  - id: e-order-13
    turns:
      - {say: tiramasu and an espresso, cart: [Tiramisu x1, Espresso x1]}
  - id: e-order-14
    turns:
      - {say: "Could we order the date night set?", cart: [Date Night Set x1]}
  - id: e-order-15
    turns:
      - {say: oat cappuccino thanks, cart: [Cappuccino x1 +oat]}
  - id: e-order-16
    turns:
      - {say: I want the lobster ravioli}
      - {say: ok prawn linguine then, cart: [Prawn Linguine x1]}
  - id: e-order-17
    turns:
      - {say: Mushroom risotto for me, cart: [Mushroom Risotto x1]}
      - {say: change that to gnocchi, cart: [Gnocchi Sorrentina x1]}
  - id: e-order-18
    turns:
      - {say: "kids pasta with fusilli, plus a lemonade", cart: [Kids Pasta x1 +fusilli, Limonata x1]}
  - id: e-order-19
    turns:
      - {say: two sparkling waters, cart: [Mineral Water x2 +sparkling]}
      - {say: clear my order, cart: []}
  - id: e-talk-03
    turns:
      - {say: just the minestrone, cart: [Minestrone x1]}
      - {say: "is the amatriciana spicy?"}
  - id: d-order-01
    turns:
      - {say: "Just off the Luas and absolutely starving, throw us on a large carbonara there and a Peroni", cart: [Spaghetti Carbonara x1 +large, Peroni x1]}
  - id: d-order-02
    turns:
      - {say: "Herself is having the gnocchi and I'll go for the lamb", cart: [Gnocchi Sorrentina x1, Wicklow Lamb Pappardelle x1]}
  - id: d-order-03
    turns:
      - {say: "three bolognese, one of them on gluten free pasta for my sister", cart: [Tagliatelle Bolognese x2, Tagliatelle Bolognese x1 +gluten-free]}
  - id: d-order-04
    turns:
      - {say: "eh give me the vongole, no wait sorry, the prawn one, and make it hot", cart: [Prawn Linguine x1 +hot]}
  - id: d-order-05
    known_failure: turn 2, wrong cart
    turns:
      - {say: Put down two alfredos, cart: [Fettuccine Alfredo x2]}
      - {say: "Only one of us wants chicken in it, so add that to just the one", cart: [Fettuccine Alfredo x1, Fettuccine Alfredo x1 +chicken]}
  - id: d-order-06
    known_failure: turn 1, cart unchanged
    turns:
      - {say: "There's four of us and we're each having a spritz, with olives to pick at", cart: [Aperol Spritz x4, Marinated Olives x1]}
  - id: d-order-07
    turns:
      - {say: "What are you charging for the antipasto board?", reply_has: ["18"]}
      - {say: "Ah go on so, we'll have one", cart: [Antipasto Board x1]}
  - id: d-order-08
    known_failure: turn 1, wrong cart
    turns:
      - {say: "Love a puttanesca but can't abide anchovies, so one without them if you would", cart: [Spaghetti Puttanesca x1 -anchovies]}
  - id: d-order-09
    turns:
      - {say: "Was going to be good and get the caprese but feck it, lasagne and truffle fries", cart: [Beef Lasagne x1, Truffle Fries x1]}
  - id: d-order-10
    known_failure: turn 2, wrong cart
    turns:
      - {say: "Starting with bruschetta, calamari and focaccia", cart: [Tomato Bruschetta x1, Calamari Fritti x1, Rosemary Focaccia x1]}
      - {say: "That's a lot of bread actually, lose the last one", cart: [Tomato Bruschetta x1, Calamari Fritti x1]}
  - id: d-order-11
    turns:
      - {say: A glass of the house white to begin, cart: [Pinot Grigio x1]}
      - {say: "My friend's just arrived so we may as well make that a bottle", cart: [Pinot Grigio x1 +bottle]}
  - id: d-order-12
    turns:
      - {say: "The twins will have a kids pasta each, bow ties for one and macaroni for the other", cart: [Kids Pasta x1 +farfalle, Kids Pasta x1 +macaroni]}
  - id: d-order-13
    known_failure: turn 2, wrong cart
    turns:
      - {say: linguine for two of us and a rocket salad on the side, cart: [Rocket Salad x1]}
      - {say: the one with clams, cart: [Rocket Salad x1, Linguine Vongole x2]}
  - id: d-order-14
    turns:
      - {say: "nduja rigatoni, hot, burrata on top", cart: [Rigatoni Nduja x1 +hot +burrata]}
      - {say: "I'm after losing my nerve, bring it down to mild", cart: [Rigatoni Nduja x1 +mild +burrata]}
  - id: d-order-15
    turns:
      - {say: "Large pesto with chicken and spinach would be lovely, I'll take that", cart: [Trofie al Pesto x1 +large +chicken +spinach]}
      - {say: "scrap the spinach, chicken stays", cart: [Trofie al Pesto x1 +large +chicken]}
  - id: d-order-16
    turns:
      - {say: "Mine's a wholemeal arrabbiata", cart: [Penne Arrabbiata x1 +wholewheat]}
      - {say: Same again for Ciarán, cart: [Penne Arrabbiata x2 +wholewheat]}
  - id: d-order-17
    turns:
      - {say: "Any chance of a pepperoni pizza?"}
      - {say: "No bother, the milanese will do me", cart: [Pork Milanese x1]}
  - id: d-order-18
    turns:
      - {say: "Office order: 2x lasagne / 1x risotto / 3x coke / 1x garlic bread", cart: [Beef Lasagne x2, Mushroom Risotto x1, Coke x3, Garlic Bread x1]}
      - {say: "Niamh's gone home sick so knock off the risotto and one of the cokes", cart: [Beef Lasagne x2, Coke x2, Garlic Bread x1]}
  - id: d-order-19
    turns:
      - {say: "We're too full for a dessert each so one tiramisu between the three of us", cart: [Tiramisu x1]}
  - id: d-order-20
    turns:
      - {say: "one of each of the pumpkin and the ricotta ravioli, we're going to share", cart: [Pumpkin Ravioli x1, Ricotta Ravioli x1]}
  - id: d-order-21
    turns:
      - {say: "Mam would like the parmigiana and Dad says he'll have the same, and a carafe of red between them", cart: [Aubergine Parmigiana x2, Chianti x1 +carafe]}
  - id: d-order-22
    turns:
      - {say: "I'm allergic to nuts but the cannoli is for my husband so stick one on", cart: [Cannoli x1], reply_has: [nut]}
  - id: d-order-23
    turns:
      - {say: "Lobster ravioli and a glass of prosecco, it's my birthday and I'm treating myself", cart: [Prosecco x1]}
  - id: d-order-24
    turns:
      - {say: "Let's do arancini and a minestrone", cart: [Arancini x1, Minestrone x1]}
      - {say: "Grand, that's us, send it through", pending: place_order}
      - {say: yeah but put a limonata on it as well, cart: [Arancini x1, Minestrone x1, Limonata x1], pending: place_order}
  - id: d-order-25
    turns:
      - {say: "ice creams for the kids, two chocolate one vanilla", cart: [Gelato x2 +chocolate, Gelato x1 +vanilla]}
  - id: d-order-26
    turns:
      - {say: hiya im driving so no wine for me just a still water and the cacio e pepe thanks a mil, cart: [Mineral Water x1 +still, Cacio e Pepe x1]}
  - id: d-order-27
    turns:
      - {say: Would you mind doing me an amatriciana and holding the onion and the pecorino, cart: [Bucatini Amatriciana x1 -onion -pecorino]}
  - id: d-order-28
    turns:
      - {say: Get us a carbonara and a bolognese, cart: [Spaghetti Carbonara x1, Tagliatelle Bolognese x1]}
      - {say: go large on both, cart: [Spaghetti Carbonara x1 +large, Tagliatelle Bolognese x1 +large]}
  - id: d-order-29
    turns:
      - {say: Six Peroni for the lads, cart: [Peroni x6]}
      - {say: two of them have changed their minds and want cokes instead, cart: [Peroni x4, Coke x2]}
  - id: d-order-30
    turns:
      - {say: "Sort me out with the express lunch, and a panna cotta after", cart: [Panna Cotta x1]}
  - id: d-order-31
    turns:
      - {say: "we'll finish with a couple of cappuccinos, one soya one normal", cart: [Cappuccino x1 +soya, Cappuccino x1]}
  - id: d-order-32
    turns:
      - {say: "Fancy the gnocchi, broccoli and a Chianti, so put those in", cart: [Gnocchi Sorrentina x1, Tenderstem Broccoli x1, Chianti x1]}
      - {say: "Take everything off bar the wine, I'll eat later", cart: [Chianti x1]}
  - id: d-order-33
    turns:
      - {say: "The squid you did last time was unreal. Two portions this time, aioli left off both", cart: [Calamari Fritti x2 -aioli]}
  - id: d-order-34
    turns:
      - {say: "Lamb pappardelle, the bigger size, and what's the corkage if we bring our own?", cart: [Wicklow Lamb Pappardelle x1 +large], reply_has: ["9"]}
  - id: d-order-35
    turns:
      - {say: A caprese and a focaccia to share, cart: [Caprese Salad x1, Rosemary Focaccia x1]}
      - {say: "Double all that, another couple are joining us", cart: [Caprese Salad x2, Rosemary Focaccia x2]}
  - id: d-order-36
    turns:
      - {say: risotto minus the parmesan, cart: [Mushroom Risotto x1 -parmesan]}
      - {say: "Ah leave the parmesan in after all, life's too short", cart: [Mushroom Risotto x1]}
  - id: d-order-37
    turns:
      - {say: "Not the regular penne arrabbiata, the large, and fire in some pancetta", cart: [Penne Arrabbiata x1 +large +pancetta]}
  - id: d-order-38
    known_failure: turn 1, cart unchanged
    turns:
      - {say: "espresso when you're ready", cart: [Espresso x1]}
      - {say: "Sorry, meant cappuccino, long day", cart: [Cappuccino x1]}
  - id: d-order-39
    turns:
      - {say: "Book club here! Five glasses of prosecco, well four, Aoife's expecting, she'll have a lemonade", cart: [Prosecco x4, Limonata x1]}
  - id: d-order-40
    known_failure: turn 1, wrong cart
    turns:
      - {say: "Can't say no to truffle fries, give us two", cart: [Truffle Fries x2]}
      - {say: drop the fries, cart: []}
      - {say: "I'm being given out to now, put the two back on", cart: [Truffle Fries x2]}
  - id: d-order-41
    turns:
      - {say: "Whatever the aubergine dish is called, that's what I'm having", cart: [Aubergine Parmigiana x1]}
  - id: d-order-42
    turns:
      - {say: "Water for the table, three of them"}
      - {say: fizzy, cart: [Mineral Water x3 +sparkling]}
  - id: d-order-43
    turns:
      - {say: "2 tiramisu to take us home", cart: [Tiramisu x2]}
      - {say: "we need three altogether, not two", cart: [Tiramisu x3]}
  - id: d-order-44
    turns:
      - {say: Date night set for myself and the missus, cart: [Date Night Set x1]}
      - {say: "She's not keen on what's in it. Bin that and we'll do a vongole and a pumpkin ravioli", cart: [Linguine Vongole x1, Pumpkin Ravioli x1]}
  - id: d-order-45
    turns:
      - {say: my young lad will only eat the kids pasta if its fusilli with no parmesan so one of those, cart: [Kids Pasta x1 +fusilli -parmesan]}
  - id: d-order-46
    turns:
      - {say: "Skip starters, straight to mains: a GF carbonara, and a normal carbonara with chicken", cart: [Spaghetti Carbonara x1 +gluten-free, Spaghetti Carbonara x1 +chicken]}
  - id: d-order-47
    known_failure: turn 1, cart unchanged
    turns:
      - {say: "The table beside us has the arancini and I'm jealous, send some our way", cart: [Arancini x1]}
      - {say: plus a wee glass of pinot to wash it down, cart: [Arancini x1, Pinot Grigio x1]}
  - id: d-order-48
    turns:
      - {say: "Lasagne and rocket salad, cheers", cart: [Beef Lasagne x1, Rocket Salad x1]}
      - {say: Rather than the salad could I do the tenderstem, cart: [Beef Lasagne x1, Tenderstem Broccoli x1]}
      - {say: "perfect, ready to check out", pending: place_order}
  - id: d-order-49
    turns:
      - {say: "Running the half marathon Sunday so carb me up: big alfredo, wholewheat, and a garlic bread", cart: [Fettuccine Alfredo x1 +large +wholewheat, Garlic Bread x1]}
  - id: d-talk-03
    turns:
      - {say: Milanese for one, cart: [Pork Milanese x1]}
      - {say: "My granny used to make two trays of lasagne every Sunday, God rest her"}
  - id: d-talk-06
    turns:
      - {say: Pop a carbonara on there, cart: [Spaghetti Carbonara x1]}
      - {say: "You don't put cream in it like the place down the road, do you?"}
  - id: d-talk-09
    turns:
      - {say: An Aperol while I wait, cart: [Aperol Spritz x1]}
      - {say: "Might have room for a panna cotta later on, we'll see how we go"}
