# Model-written and model-labelled.
restaurant: pub
now: 2027-05-12T17:30:00+01:00  # a Wednesday
cases:
  - id: d-cart-walkers
    turns:
      - {say: "just come off a twelve mile walk and we could eat a horse, two of the lamb shanks and two pints of bitter when you get a sec", cart: [Slow Braised Lamb Shank x2, Best Bitter x2]}
      - {say: "that'll do us, bung it through", cart: [Slow Braised Lamb Shank x2, Best Bitter x2], total: 54.4, pending: place_order}
      - {say: aye, pending: null, changes: [{order: placed, total: 54.4}]}
  - id: d-cart-self-correct
    turns:
      - {say: "I'll have the scampi, no hang on I had that last week, the pork belly. and a diet coke", cart: [Crispy Pork Belly x1, Diet Coke x1]}
      - {say: "and the same again for my brother, food and drink", cart: [Crispy Pork Belly x2, Diet Coke x2], total: 45}
  - id: d-cart-split-burgers
    turns:
      - {say: "three beef burgers, one with bacon, one without the gherkins cos he's fussy, other one as it comes", cart: [Drover Beef Burger x1 +Bacon, Drover Beef Burger x1 -gherkins, Drover Beef Burger x1]}
      - {say: stick cheese on the bacon one an all, cart: [Drover Beef Burger x1 +Bacon +Cheddar, Drover Beef Burger x1 -gherkins, Drover Beef Burger x1], total: 49}
  - id: d-cart-steak-asked
    turns:
      - {say: "got a pay rise today so sod it, ribeye. onion rings on the side", cart: [Onion Rings x1], pending: null}
      - {say: "rare, and don't let chef chicken out", cart: [Onion Rings x1, Ribeye Steak x1 +Rare]}
      - {say: can I get some of the peppercorn on that, cart: [Onion Rings x1, Ribeye Steak x1 +Rare +Peppercorn], total: 34.75}
  - id: d-cart-which-pie
    turns:
      - {say: "it's pie weather innit, we'll have two", cart: [], pending: null}
      - {say: the chicken and leek ones, cart: [Chicken and Leek Pie x2]}
      - {say: "mash with one of them, other can stay as chips", cart: [Chicken and Leek Pie x1 +Mash, Chicken and Leek Pie x1]}
  - id: d-cart-round
    turns:
      - {say: "right my round. 2 guinness, half a cider for our Jean and a double g&t", cart: [Guinness x2, Orchard Cider x1 +Half, Gin and Tonic x1 +Double], total: 24.1}
      - {say: "Jean says she's not driving after all so make hers a pint", cart: [Guinness x2, Orchard Cider x1, Gin and Tonic x1 +Double], total: 26.9}
  - id: d-cart-sold-out
    turns:
      - {say: "been thinking about your venison all week, one of those and the sea bass for the missus", cart: [Pan Fried Sea Bass x1]}
      - {say: "gutted. go on then I'll do the lamb", cart: [Pan Fried Sea Bass x1, Slow Braised Lamb Shank x1], total: 42.5}
  - id: d-cart-lunch-over
    turns:
      - {say: only want something light so a ploughmans and a pot of tea would be lovely, cart: [Yorkshire Tea x1]}
      - {say: "oh have I missed it, never mind, soup then", cart: [Yorkshire Tea x1, Leek and Potato Soup x1]}
  - id: d-cart-not-on-menu
    known_failure: turn 2, cart unchanged
    turns:
      - {say: "dad's after a steak and kidney pudding and I'll take the gammon", cart: [Gammon and Egg x1]}
      - {say: "he says he'll make do with bangers and mash", cart: [Gammon and Egg x1, Sausage and Mash x1]}
  - id: d-cart-mention
    turns:
      - {say: "my mate Gaz had the hot wings here Saturday and hasn't shut up about them since", pending: null}
      - {say: "go on, twist my arm, one portion", cart: [Hot Wings x1]}
  - id: d-cart-swap
    turns:
      - {say: a risotto and a tikka masala for me and the other half ta, cart: [Mushroom Risotto x1, Chicken Tikka Masala x1]}
      - {say: "she's gone off the idea of mushrooms, swap hers for the dhal", cart: [Sweet Potato Dhal x1, Chicken Tikka Masala x1]}
      - {say: "that's us done, can we check out", pending: place_order}
      - {say: yep, pending: null, changes: [{order: placed, total: 29.5}]}
  - id: d-cart-dropouts
    known_failure: turn 2, cart unchanged
    turns:
      - {say: "there's five of us and it's fish n chips all round", cart: [Fish and Chips x5]}
      - {say: two have just texted to bail so knock theirs off, cart: [Fish and Chips x3]}
      - {say: "one of those with garden peas, nan can't abide mushy", cart: [Fish and Chips x2, Fish and Chips x1 +Garden], total: 52.5}
  - id: d-cart-yes-but
    turns:
      - {say: "scotch egg to start then the gammon to follow, and that's the lot so ring it up", cart: [Scotch Egg x1, Gammon and Egg x1], pending: place_order}
      - {say: yeah but chuck a pint of lager on first, cart: [Scotch Egg x1, Gammon and Egg x1, Hare Lager x1], pending: place_order}
      - {say: yes ta, pending: null, changes: [{order: placed, total: 28.05}]}
  - id: d-cart-side-question
    turns:
      - {say: "wouldn't say no to a fish pie and some of them buttered greens", cart: [Fish Pie x1, Buttered Greens x1]}
      - {say: "nowt else thanks, send it to the kitchen", pending: place_order}
      - {say: "oh before I do, what's the wifi, no signal in here", pending: place_order, reply_has: [hoppy1874]}
      - {say: yes go ahead, pending: null, changes: [{order: placed, total: 21.25}]}
  - id: d-cart-hesitate
    turns:
      - {say: could you do us the camembert to pick at and two large malbecs, cart: [Baked Camembert x1, Malbec x2 +Large]}
      - {say: "think we're ready to put the order in", pending: place_order}
      - {say: ummm hang on just checking with her, pending: place_order}
      - {say: ok yes, pending: null, changes: [{order: placed, total: 31.5}]}
  - id: d-cart-no-keeps
    turns:
      - {say: squid and a halloumi fries to keep us going, cart: [Salt and Pepper Squid x1, Halloumi Fries x1]}
      - {say: "that's everything cheers", pending: place_order}
      - {say: "actually no don't send it, Priya's still parking", pending: null}
      - {say: "she's here, wants the whitebait", cart: [Salt and Pepper Squid x1, Halloumi Fries x1, Devilled Whitebait x1]}
  - id: d-cart-advance-consent
    turns:
      - {say: "train's at half six so one chicken burger, place the order now, you don't need to ask me it's a yes", cart: [Buttermilk Chicken Burger x1], pending: place_order}
      - {say: 'YES', pending: null, changes: [{order: placed, total: 15}]}
  - id: d-cart-puddings
    turns:
      - {say: "we're stuffed but there's always room, a sticky toffee with custard and a crumble with cream", cart: [Sticky Toffee Pudding x1 +Custard, Apple Crumble x1 +Cream]}
      - {say: "sorry I've got that backwards, cream on the toffee one and custard on the crumble", cart: [Sticky Toffee Pudding x1 +Cream, Apple Crumble x1 +Custard]}
  - id: d-cart-wine-size
    turns:
      - {say: "been one of those days, two glasses of the sauv blanc please", cart: []}
      - {say: "large, obviously", cart: [Sauvignon Blanc x2 +Large], total: 17.5}
  - id: d-cart-negations
    turns:
      - {say: "no starters for us and don't bother with drinks, just a caesar without the anchovies and a beetroot burger", cart: [Caesar Salad x1 -anchovies, Beetroot Burger x1]}
      - {say: raw onion repeats on me so leave it off the burger, cart: [Caesar Salad x1 -anchovies, Beetroot Burger x1 -onion]}
  - id: d-cart-start-over
    turns:
      - {say: "2 scampi 1 garlic bread 2 cokes for the window table", cart: [Wholetail Scampi x2, Garlic Bread x1, Coke x2]}
      - {say: "ive made a right pigs ear of this, wipe the lot and we'll start from scratch", cart: []}
      - {say: just the date night thing for the pair of us, cart: [Date Night Menu x1], total: 58}
  - id: d-cart-keep-only
    turns:
      - {say: "prawn cocktail, pork belly, cauli cheese and an eton mess, I skipped lunch", cart: [Prawn Cocktail x1, Crispy Pork Belly x1, Cauliflower Cheese x1, Eton Mess x1]}
      - {say: eyes bigger than my stomach there. lose everything bar the pork, cart: [Crispy Pork Belly x1], total: 19.5}
  - id: d-cart-dictated
    known_failure: turn 1, wrong cart
    turns:
      - {say: um yeah hi so can we get the the kids fish fingers for Alfie and then a kids mac and cheese for his sister and er two lemonades sorry no one lemonade they can share, cart: [Kids Fish Fingers x1, Kids Macaroni Cheese x1, Cloudy Lemonade x1]}
      - {say: they will not share apparently. two, cart: [Kids Fish Fingers x1, Kids Macaroni Cheese x1, Cloudy Lemonade x2]}
  - id: d-cart-reorder
    given: {orders: [{placed_at: "2027-05-05 19:10", status: completed, paid: 19.4, lines: [{item: Steak and Ale Pie, quantity: 1, options: [Mash]}, {item: Best Bitter, quantity: 1, options: [Half]}]}]}
    turns:
      - {say: "creature of habit me, same as I had last time", cart: [Steak and Ale Pie x1 +Mash, Best Bitter x1 +Half]}
      - {say: "only make the bitter a full pint, I'm on foot tonight", cart: [Steak and Ale Pie x1 +Mash, Best Bitter x1], total: 22.2}
  - id: d-cart-reorder-skip
    given: {orders: [{placed_at: "2027-05-02 18:00", status: completed, paid: 31.4, lines: [{item: Venison Casserole, quantity: 1}, {item: Triple Cooked Chips, quantity: 1}, {item: Guinness, quantity: 1}]}]}
    turns:
      - {say: "can't be bothered reading the menu, just repeat my last order", cart: [Triple Cooked Chips x1, Guinness x1], reply_has: [Venison]}
      - {say: "fine, put a steak n ale in its place", cart: [Triple Cooked Chips x1, Guinness x1, Steak and Ale Pie x1]}
  - id: d-cart-two-steaks
    turns:
      - {say: "two rumps, mine medium with bearnaise and his rare, no sauce for him", cart: [Rump Steak x1 +Medium +Bearnaise, Rump Steak x1 +Rare], total: 45.5}
      - {say: take the tomato off the rare one he only leaves it, cart: [Rump Steak x1 +Medium +Bearnaise, Rump Steak x1 +Rare -tomato]}
  - id: d-cart-price-then-take
    turns:
      - {say: "what's the lamb shank going to set me back", reply_has: ["22"]}
      - {say: "not bad that, put me down for one plus a couple of yorkshire puds", cart: [Slow Braised Lamb Shank x1, Yorkshire Pudding x2], total: 25}
  - id: d-cart-which-burger
    known_failure: turn 2, cart unchanged
    turns:
      - {say: "a burger for the teenager and I'm on the sea bass", cart: [Pan Fried Sea Bass x1]}
      - {say: "he's grunted chicken. with jalapenos", cart: [Pan Fried Sea Bass x1, Buttermilk Chicken Burger x1 +Jalapenos]}
  - id: d-cart-each
    turns:
      - {say: "me, my wife and her mum are each having the soup, and one garlic bread between us", cart: [Leek and Potato Soup x3, Garlic Bread x1]}
      - {say: "one's not going to go far is it, double the bread", cart: [Leek and Potato Soup x3, Garlic Bread x2], total: 28}
  - id: d-cart-diet-swap
    turns:
      - {say: gammon with a jacket rather than chips and a full fat coke, cart: [Gammon and Egg x1 +Jacket, Coke x1]}
      - {say: "better make it a diet, doctor's been on at me", cart: [Gammon and Egg x1 +Jacket, Diet Coke x1], total: 18.5}
  - id: d-cart-typos
    turns:
      - {say: cn i get 2 chiken tika masalla n a portion of onion rngs pls soz cold hands, cart: [Chicken Tikka Masala x2, Onion Rings x1]}
      - {say: "no corriander on either, tastes of soap", cart: [Chicken Tikka Masala x2 -coriander, Onion Rings x1]}
  - id: d-cart-set-sold-out
    given: {sold_out: [Kids Fish Fingers]}
    turns:
      - {say: "got both kids with us so the family feast makes sense, and a pint of cider for me", cart: [Orchard Cider x1]}
      - {say: "ok forget the feast, two sausage and mash and two of the kids macaroni", cart: [Orchard Cider x1, Sausage and Mash x2, Kids Macaroni Cheese x2]}
  - id: d-cart-not-checkout
    turns:
      - {say: "start us off with scratchings and two lagers but don't put it through yet, more coming", cart: [Pork Scratchings x1, Hare Lager x2], pending: null}
      - {say: "Mick's turned up, another lager", cart: [Pork Scratchings x1, Hare Lager x3], pending: null}
      - {say: "what's the damage so far", reply_has: ["20.4"], total: 20.4}
  - id: d-cart-order-and-faq
    turns:
      - {say: "we'll have the pate and the pigs in blankets, also is the car alright out back or is there a time limit on the parking", cart: [Chicken Liver Pate x1, Pigs in Blankets x1], reply_has: ["3 hours"]}
      - {say: "ditch the first one, keep the pigs", cart: [Pigs in Blankets x1]}
  - id: d-cart-topping-off
    turns:
      - {say: "beef burger with the works please, bacon cheese and jalapenos", cart: [Drover Beef Burger x1 +Bacon +Cheddar +Jalapenos], total: 18.75}
      - {say: "on reflection the jalapenos are a mistake, rest is fine", cart: [Drover Beef Burger x1 +Bacon +Cheddar], total: 18}
  - id: d-cart-scots
    known_failure: turn 1, wrong cart
    given: {guest: true}
    turns:
      - {say: gie us twa fish and chips and a wee half of guinness pal, cart: [Fish and Chips x2, Guinness x1 +Half]}
      - {say: "that's us, we'll settle up", pending: place_order}
      - {say: 👍, pending: null, changes: [{order: placed, total: 38.1}]}
  - id: d-cart-undo-removal
    turns:
      - {say: a brownie and a bakewell to go with our chat, cart: [Chocolate Brownie x1, Bakewell Tart x1]}
      - {say: "I shouldn't really, take the brownie off", cart: [Bakewell Tart x1]}
      - {say: oh who am I kidding put it back, cart: [Bakewell Tart x1, Chocolate Brownie x1]}
  - id: d-cart-fallback
    given: {sold_out: [Crispy Pork Belly]}
    turns:
      - {say: "pork belly if you've any left, if not I'll have the lamb", cart: [Slow Braised Lamb Shank x1]}
      - {say: and I could murder a pint of the cider, cart: [Slow Braised Lamb Shank x1, Orchard Cider x1]}
  - id: d-cart-second-round
    turns:
      - {say: pint of bitter while I wait for the others, cart: [Best Bitter x1]}
      - {say: "just that for now, put the order through", pending: place_order}
      - {say: yes mate, pending: null, changes: [{order: placed, total: 5.2}]}
      - {say: "they're running late, best have a bowl of the triple cooked to soak it up", cart: [Triple Cooked Chips x1]}
  - id: d-dish-hidden-prawn
    turns:
      - {say: "not ordering yet, just wondering if the fish pie's got prawns lurking in it", reply_has: [[prawn, Prawn, crustacean]]}
      - {say: "ah he won't touch it then. haddock and chips for him", cart: [Fish and Chips x1]}
  - id: d-dish-allergen-ellipsis
    turns:
      - {say: "filling in a form for the work do, what allergens have I got to put down for the scotch egg", reply_has: [[mustard, Mustard], [gluten, Gluten]]}
      - {say: "and the squid?", reply_has: [[mollusc, Mollusc]]}
  - id: d-dish-compare
    turns:
      - {say: "how much are the ribeye and the rump, trying to work out if I can justify it", reply_has: ["28", "21.5"]}
      - {say: "cheaper one then, medium", cart: [Rump Steak x1 +Medium]}
  - id: d-dish-set-contents
    known_failure: turn 1, reply
    turns:
      - {say: "that date night deal, what do you actually get for your money", reply_has: [Camembert, Sea Bass]}
      - {say: would that be a problem for someone with a nut allergy, reply_has: [[nuts, Nuts]]}
  - id: d-dish-leave-out
    turns:
      - {say: "heads up I'm allergic to fish", pending: null}
      - {say: "I'll do the caesar, just hold the anchovies", cart: [Caesar Salad x1 -anchovies], reply_has: [[fish, Fish]]}
  - id: d-chat-football
    turns:
      - {say: "settle an argument for us, who won the FA Cup in 1987", intent: off_topic}
      - {say: "useless lol. loser's buying anyway so two pints of guinness", cart: [Guinness x2]}
  - id: d-chat-mid-order
    turns:
      - {say: "just the dhal for me tonight, being good", cart: [Sweet Potato Dhal x1]}
      - {say: random one but do you reckon I should fix my mortgage for two years or five, intent: off_topic, pending: null}
