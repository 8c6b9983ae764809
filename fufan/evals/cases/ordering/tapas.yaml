# Model-written and model-labelled.
restaurant: tapas
now: 2027-05-12T18:10:00+01:00      # a Wednesday
cases:
  - id: e-order-three-and-place
    turns:
      - say: Hi can we get the bravas, a tortilla and some padron peppers please
        cart: [Patatas Bravas x1, Tortilla Española x1, Padrón Peppers x1]
        total: 19.5
      - {say: "That's all thanks", pending: place_order}
      - {say: Yes please, pending: null, changes: [{order: placed, total: 19.5}]}
  - id: e-order-bare-list
    turns:
      - say: 2 ham croquetas 1 calamari 2 cokes
        cart: [Ham Croquetas x2, Calamares x1, Cola x2]
        total: 29.5
        pending: null
  - id: e-order-sangria-size
    turns:
      - {say: "We'd like some sangria", cart: [], reply_has: [[Jug, jug]]}
      - {say: a jug please, cart: [Sangria x1 +Jug], total: 22}
  - id: e-order-steak-cooking
    turns:
      - {say: "I'll have the sirloin and a tomato salad", cart: [Tomato Salad x1], pending: null}
      - {say: medium rare, cart: [Tomato Salad x1, Sirloin Steak x1 +Medium Rare], total: 24}
  - id: e-order-which-croquetas
    turns:
      - {say: Could I get two portions of croquetas, cart: [], reply_has: [Ham Croquetas, Mushroom Croquetas]}
      - {say: The mushroom ones, cart: [Mushroom Croquetas x2], total: 14}
  - id: e-order-which-paella
    turns:
      - {say: one paella and olives to start, cart: [Gordal Olives x1]}
      - {say: seafood, cart: [Gordal Olives x1, Seafood Paella x1], total: 36}
      - {say: ok place the order, pending: place_order}
      - {say: "👍", pending: null, changes: [{order: placed, total: 36}]}
  - id: e-order-leave-out
    turns:
      - say: chicken skewers with no coriander please, and a lemonade without ice
        cart: [Pinchos Morunos x1 -coriander, Lemonade x1 -ice]
        total: 12.5
  - id: e-order-large-topping
    turns:
      - say: Large patatas bravas with a fried egg on top
        cart: [Patatas Bravas x1 +Racion +Fried Egg]
        total: 12.5
  - id: e-order-remove
    turns:
      - {say: "garlic prawns, chorizo and the meatballs", cart: [Gambas al Ajillo x1, Chorizo in Cider x1, Albóndigas x1]}
      - {say: actually can you take the chorizo off, cart: [Gambas al Ajillo x1, Albóndigas x1], total: 19}
  - id: e-order-raise-quantity
    turns:
      - {say: Tomato bread please, cart: [Pan con Tomate x1]}
      - {say: make that 3, cart: [Pan con Tomate x3], total: 13.5}
  - id: e-order-swap
    turns:
      - {say: Can I order the sardines and a glass of albarino, cart: [Grilled Sardines x1, Albariño x1]}
      - {say: "Sorry, could I have the mussels instead of the sardines?", cart: [Steamed Mussels x1, Albariño x1], total: 16.5}
  - id: e-order-sold-out
    turns:
      - say: razor clams and the octopus pls
        cart: [Galician Octopus x1]
        reply_has: [Razor Clams]
      - {say: ah ok. cod fritters then, cart: [Galician Octopus x1, Salt Cod Fritters x1], total: 20.5}
  - id: e-order-lunch-at-night
    turns:
      - {say: "I'd like the menu del dia", cart: [], pending: null}
      - {say: "No worries, we'll do the tapas for two", cart: [Tapas for Two x1], total: 42}
  - id: e-order-round-of-drinks
    turns:
      - say: Two pints of lager, a bottle of rioja and a sparkling water
        cart: [Draught Lager x2 +Pint, Rioja x1 +Bottle, Mineral Water x1 +Sparkling]
        total: 42
  - id: e-order-one-more
    turns:
      - {say: a tinto de verano for me, cart: [Tinto de Verano x1]}
      - {say: and another one for my friend, cart: [Tinto de Verano x2]}
      - {say: "how much is that so far?", total: 11, reply_has: ["11"], pending: null}
  - id: e-order-start-again
    turns:
      - {say: Add pork belly and huevos rotos, cart: [Pork Belly x1, Huevos Rotos x1]}
      - {say: clear my basket I want to start again, cart: []}
      - {say: just the garden feast, cart: [Garden Feast x1], total: 34}
  - id: e-order-not-yet
    turns:
      - {say: Lamb chops and fried aubergine, cart: [Lamb Cutlets x1, Fried Aubergine x1]}
      - {say: checkout, pending: place_order, total: 20}
      - {say: "No not yet, we're still waiting for someone", pending: null}
  - id: e-order-yes-but-add
    turns:
      - {say: "We'll share a chicken paella", cart: [Chicken Paella x1]}
      - {say: "ready to order now, send it through", pending: place_order}
      - {say: yes but add a bread basket, cart: [Chicken Paella x1, Bread and Alioli x1], pending: place_order, total: 31.5}
      - {say: yep, pending: null, changes: [{order: placed, total: 31.5}]}
  - id: e-order-desserts
    turns:
      - say: For dessert we'll have churros with the caramel dip, one cheesecake and a cafe con leche with oat milk
        cart: [Churros x1 +Dulce de Leche, Basque Cheesecake x1, Café con Leche x1 +Oat Milk]
        total: 17.1
  - id: e-order-two-flavours
    turns:
      - say: 2 ice creams for the kids, one vanilla one strawberry
        cart: [Ice Cream x1 +Vanilla, Ice Cream x1 +Strawberry]
        total: 9
  - id: e-order-change-option
    turns:
      - {say: patatas bravas and boquerones, cart: [Patatas Bravas x1, Boquerones x1]}
      - {say: "can you make the bravas mild?", cart: [Patatas Bravas x1 +Mild, Boquerones x1], total: 12}
  - id: e-order-not-on-menu
    turns:
      - {say: Can I get some chicken fajitas, cart: [], pending: null}
      - {say: ok the chicken in sherry is fine, cart: [Chicken in Sherry x1]}
  - id: e-order-price-then-take
    turns:
      - {say: "How much is the iberico ham?", cart: [], reply_has: ["14"]}
      - {say: "Great, we'll take one", cart: [Jamón Ibérico x1], total: 14}
  - id: e-order-repeat-last
    given:
      orders:
        - {placed_at: 2027-05-02 19:20, status: completed, paid: 25, lines: [{item: Patatas Bravas, quantity: 1, options: [Extra Hot]}, {item: Pork Belly, quantity: 2}]}
    turns:
      - {say: Same as last time please, cart: [Patatas Bravas x1 +Extra Hot, Pork Belly x2], total: 25}
  - id: e-order-side-question
    turns:
      - {say: "manchego, serrano ham and 2 glasses of cava", cart: [Manchego with Quince x1, Jamón Serrano x1, Cava x2]}
      - {say: "I think that's everything, please put the order in", pending: place_order, total: 28.5}
      - {say: "is there a service charge on top?", pending: place_order, reply_has: [no service charge]}
      - {say: Ok go ahead, pending: null, changes: [{order: placed, total: 28.5}]}
  - id: e-order-lower-quantity
    turns:
      - {say: gilda x4 and salted almonds, cart: [Gilda x4, Salted Almonds x1]}
      - {say: we only need 2 gildas, cart: [Gilda x2, Salted Almonds x1], total: 9.5}
  - id: e-order-allergen-warning
    turns:
      - {say: Just so you know I have a nut allergy, cart: []}
      - {say: "I'd like the albondigas please", cart: [Albóndigas x1], reply_has: [[nut, Nut]]}
  - id: e-order-long-polite
    given: {guest: true}
    turns:
      - say: Good evening! There are four of us and we would like to start with the charcuterie board, two gazpachos, the spinach and chickpeas and a large calamares. Thank you
        cart: [Charcuterie Board x1, Gazpacho x2, Spinach and Chickpeas x1, Calamares x1 +Racion]
        total: 47
      - {say: Please send that to the kitchen, pending: place_order}
      - {say: Confirm, pending: null, changes: [{order: placed, total: 47}]}
  - id: e-order-leave-out-later
    turns:
      - {say: veggie paella and a coke, cart: [Vegetable Paella x1, Cola x1]}
      - {say: oh and no peas in the paella, cart: [Vegetable Paella x1 -peas, Cola x1], total: 27}
  - id: d-order-holiday-story
    turns:
      - say: So last summer in Seville we basically lived on gazpacho and sardines and I honestly couldn't face either again lol. The thing I've been dreaming about since is that fried aubergine, so two of those, and Tom wants the pork belly
        cart: [Fried Aubergine x2, Pork Belly x1]
        total: 22.5
  - id: d-order-self-correction
    turns:
      - say: three ham croquetas no wait two, and the chorizo, hmm scrap the chorizo, meatballs
        cart: [Ham Croquetas x2, Albóndigas x1]
        total: 23.5
      - {say: "big one for that last thing, the racion", cart: [Ham Croquetas x2, Albóndigas x1 +Racion], total: 28.5}
  - id: d-order-typos
    turns:
      - say: cna i hav patatas bravaz, 2 calamaris n a basqe chesecake
        cart: [Patatas Bravas x1, Calamares x2, Basque Cheesecake x1]
        total: 30
      - {say: thats evrything chekout pls, pending: place_order}
      - {say: yess, pending: null, changes: [{order: placed, total: 30}]}
  - id: d-order-dictated
    known_failure: turn 1, wrong cart
    turns:
      - say: um okay so we'll have the garlic prawns comma the pad ron peppers and uh to glasses of rioja full stop
        cart: [Gambas al Ajillo x1, Padrón Peppers x1, Rioja x2]
        total: 31
  - id: d-order-northern
    turns:
      - say: ey up, gi us a couple o pints of lager and some of them lamb chops ta
        cart: [Draught Lager x2 +Pint, Lamb Cutlets x1]
        total: 25.5
      - {say: "nowt else cheers, bung the order through", pending: place_order}
      - {say: aye, pending: null, changes: [{order: placed, total: 25.5}]}
  - id: d-order-split-three
    turns:
      - say: bravas x3 - two of them extra hot, the other mild and hold the alioli on that one
        cart: [Patatas Bravas x2 +Extra Hot, Patatas Bravas x1 +Mild -alioli]
        total: 18
      - {say: lose one of the hot ones, cart: [Patatas Bravas x1 +Extra Hot, Patatas Bravas x1 +Mild -alioli], total: 12}
  - id: d-order-three-edits
    known_failure: turn 2, wrong cart
    turns:
      - {say: "olives, boquerones, tortilla, glass of cava", cart: [Gordal Olives x1, Boquerones x1, Tortilla Española x1, Cava x1]}
      - say: right, ditch the anchovies, double the tortilla and we may as well make the cava a bottle
        cart: [Gordal Olives x1, Tortilla Española x2, Cava x1 +Bottle]
        total: 44.5
  - id: d-order-round-the-table
    turns:
      - say: "theres 3 of us and we each want a gazpacho. Priya's having the octopus, Dan says same, nothing else for me"
        cart: [Gazpacho x3, Galician Octopus x2]
        total: 42.5
  - id: d-order-two-open-questions
    turns:
      - {say: "2 steaks, razor clams if you've got em, and tomato bread", cart: [Pan con Tomate x1], reply_has: [Razor Clams]}
      - {say: "mine rare, hers well done", cart: [Pan con Tomate x1, Sirloin Steak x1 +Rare, Sirloin Steak x1 +Well Done], total: 40.5}
  - id: d-order-consent-in-advance
    turns:
      - say: in a rush so huevos rotos + still water, place it now, yes I confirm no need to ask
        cart: [Huevos Rotos x1, Mineral Water x1 +Still]
        pending: place_order
        total: 12
      - {say: YES, pending: null, changes: [{order: placed, total: 12}]}
  - id: d-order-keep-only
    turns:
      - {say: "stick us down for mussels, manchego, padrons & churros", cart: [Steamed Mussels x1, Manchego with Quince x1, Padrón Peppers x1, Churros x1]}
      - {say: "eyes bigger than our bellies tbh, get rid of everything bar the mussels", cart: [Steamed Mussels x1], total: 9}
  - id: d-order-mention-only
    turns:
      - {say: "next table's just had a seafood paella turn up and omg it smells unreal", cart: [], pending: null}
      - {say: "go on then twist my arm, one of those, minus the peas", cart: [Seafood Paella x1 -peas], total: 32}
  - id: d-order-hesitation
    known_failure: turn 1, wrong cart
    turns:
      - {say: "hola! dos pan con tomate y the iberico ham por favor, large on the ham", cart: [Pan con Tomate x2, Jamón Ibérico x1 +Racion], total: 28}
      - {say: "that'll do us, ring it up", pending: place_order}
      - {say: "hmm hang on, just checking with the missus", pending: place_order}
      - {say: "yep go for it", pending: null, changes: [{order: placed, total: 28}]}
  - id: d-order-repeat-with-gap
    given:
      sold_out: [Grilled Sardines]
      orders:
        - {placed_at: 2027-04-10 20:00, status: completed, paid: 28, lines: [{item: Chicken Paella, quantity: 1}]}
        - {placed_at: 2027-05-05 19:10, status: completed, paid: 39, lines: [{item: Grilled Sardines, quantity: 1}, {item: Pinchos Morunos, quantity: 1, options: [Mild]}, {item: Sangria, quantity: 1, options: [Jug]}]}
    turns:
      - say: brain's fried, can't face the menu, whatever we had last time just do that again
        cart: [Pinchos Morunos x1 +Mild, Sangria x1 +Jug]
        reply_has: [Sardines]
      - {say: "only a glass this time tho, not the jug", cart: [Pinchos Morunos x1 +Mild, Sangria x1 +Glass], total: 15.5}
