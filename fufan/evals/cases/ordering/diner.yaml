# Model-written and model-labelled.
restaurant: diner
now: 2027-04-14T12:30:00-05:00
cases:
  - id: e-order-burger
    turns:
      - {say: cheeseburger and a coke please, cart: [Classic Cheeseburger x1, Coke x1]}
  - id: e-order-eggs
    turns:
      - {say: "Can I get the two egg breakfast, scrambled, wheat toast", cart: [Two Egg Breakfast x1 +Scrambled +Wheat]}
  - id: e-order-pancakes
    turns:
      - {say: pancakes with blueberries, cart: [Buttermilk Pancakes x1 +Blueberries]}
  - id: e-order-shake
    turns:
      - {say: "I'd like a milkshake"}
      - {say: chocolate, cart: [Milkshake x1 +Chocolate]}
  - id: e-order-coffee
    turns:
      - {say: "2 large coffees", cart: [Coffee x2 +Large]}
      - {say: thats all, pending: place_order}
  - id: e-order-blt
    turns:
      - {say: BLT on sourdough no mayo, cart: [BLT x1 +Sourdough -mayo]}
  - id: e-order-add
    turns:
      - {say: "I'll have the meatloaf", cart: [Meatloaf x1]}
      - {say: add an iced tea, cart: [Meatloaf x1, Iced Tea x1]}
  - id: e-order-remove
    turns:
      - {say: "one reuben, one order of onion rings", cart: [Reuben x1, Onion Rings x1]}
      - {say: remove the onion rings, cart: [Reuben x1]}
  - id: e-order-qty
    turns:
      - {say: hash browns pls, cart: [Hash Browns x1]}
      - {say: make that 2, cart: [Hash Browns x2]}
  - id: e-order-salad
    turns:
      - {say: Cobb salad w/ ranch, cart: [Cobb Salad x1 +Ranch]}
  - id: e-order-checkout
    turns:
      - {say: "Hi, could we order the fish and chips", cart: [Fish and Chips x1]}
      - {say: checkout, pending: place_order}
      - {say: 'yes', pending: null, changes: [{order: placed}]}
  - id: e-order-soup
    turns:
      - {say: a bowl of tomato soup and a grilled cheese, cart: [Tomato Soup x1 +Bowl, Grilled Cheese x1]}
  - id: e-order-swap
    turns:
      - {say: give me a patty melt, cart: [Patty Melt x1]}
      - {say: change it to a tuna melt, cart: [Tuna Melt x1]}
  - id: e-order-soldout
    known_failure: turn 1, cart unchanged
    turns:
      - {say: "Slice of pecan pie and a decaf, thanks", cart: [Coffee x1 +Decaf]}
  - id: e-order-wings
    turns:
      - {say: "wings, extra hot", cart: [Buffalo Wings x1 +Extra Hot]}
  - id: e-order-omelet
    turns:
      - {say: I want an omelet}
      - {say: the denver, cart: [Denver Omelet x1]}
  - id: e-order-typo
    turns:
      - {say: chiken tenders with tots, cart: [Chicken Tenders x1 +Tots]}
  - id: e-order-special
    turns:
      - {say: Blue plate special for me, cart: [Blue Plate Special x1]}
  - id: e-order-done
    turns:
      - {say: let me get a cowboy burger, cart: [Cowboy Burger x1]}
      - {say: well done please, cart: [Cowboy Burger x1 +Well Done]}
  - id: d-order-trucker
    turns:
      - {say: "Been on the road since four this morning so I'm doing the steak and eggs, medium rare, over easy, rye toast", cart: [Steak and Eggs x1 +Medium Rare +Over Easy +Rye]}
  - id: d-order-split
    turns:
      - {say: "Three cheeseburgers, two the normal way and one with no pickles or onions", cart: [Classic Cheeseburger x2, Classic Cheeseburger x1 -pickles -onions]}
  - id: d-order-correct
    turns:
      - {say: "uh the waffle, no wait sorry, french toast, with bananas on top", cart: [French Toast x1 +Bananas]}
  - id: d-order-same
    turns:
      - {say: turkey club on wheat for me, cart: [Turkey Club x1 +Wheat]}
      - {say: "and my sister's having the exact same thing", cart: [Turkey Club x2 +Wheat]}
  - id: d-order-round
    turns:
      - {say: "There's four of us and it's coffee all around, one of those decaf", cart: [Coffee x3, Coffee x1 +Decaf]}
  - id: d-order-sub
    turns:
      - {say: "Patty melt, hold the onions, and sub slaw for the fries", cart: [Patty Melt x1 +Coleslaw -onions]}
  - id: d-order-family
    turns:
      - {say: "wife wants the shrimp basket, kiddo's getting mac n cheese, and I guess I'm the meatloaf", cart: [Shrimp Basket x1, Mac and Cheese x1, Meatloaf x1]}
  - id: d-order-one-less
    known_failure: turn 2, cart unchanged
    turns:
      - {say: we need 3 lemonades, cart: [Lemonade x3]}
      - {say: "Jake says he's fine with water so knock one off", cart: [Lemonade x2]}
  - id: d-order-keep-only
    turns:
      - {say: "mozz sticks, wings, onion rings and a reuben", cart: [Mozzarella Sticks x1, Buffalo Wings x1, Onion Rings x1, Reuben x1]}
      - {say: "ok my eyes are bigger than my stomach, lose everything but the sandwich", cart: [Reuben x1]}
  - id: d-order-ask-take
    known_failure: turn 2, cart unchanged
    turns:
      - {say: "Is the chili very spicy?"}
      - {say: I can live with that. Do a bowl, cart: [Texas Chili x1 +Bowl]}
  - id: d-order-addon-off
    known_failure: turn 2, cart unchanged
    turns:
      - {say: "cowboy burger, throw bacon and a fried egg on it", cart: [Cowboy Burger x1 +Bacon +Fried Egg]}
      - {say: "on second thought the egg's overkill", cart: [Cowboy Burger x1 +Bacon]}
  - id: d-order-mode
    turns:
      - {say: "That apple pie in the case is calling my name. One slice, with a scoop of ice cream", cart: [Apple Pie x1 +A La Mode]}
  - id: d-order-not-that
    turns:
      - {say: "Not feeling a burger today, gonna go with the garden salad, italian, skip the croutons", cart: [Garden Salad x1 +Italian -croutons]}
  - id: d-order-each-flavor
    known_failure: turn 1, cart unchanged
    turns:
      - {say: "shakes for the boys, one of each flavor", cart: [Milkshake x1 +Vanilla, Milkshake x1 +Chocolate, Milkshake x1 +Strawberry]}
  - id: d-order-both-large
    turns:
      - {say: an OJ plus a diet coke, cart: [Orange Juice x1, Diet Coke x1]}
      - {say: bump both of those up to large, cart: [Orange Juice x1 +Large, Diet Coke x1 +Large]}
  - id: d-order-restart
    turns:
      - {say: Put down biscuits and gravy and some grits, cart: [Biscuits and Gravy x1, Grits x1]}
      - {say: "Scrap all that, I'm in a lunch mood after all. Tuna melt on rye", cart: [Tuna Melt x1 +Rye]}
  - id: d-order-one-of-two
    turns:
      - {say: a couple of BLTs, cart: [BLT x2]}
      - {say: "only mine gets avocado, leave hers alone", cart: [BLT x1 +Avocado, BLT x1]}
  - id: d-order-pie-alt
    turns:
      - {say: "Save me a piece of the pecan pie, I'll take it now actually"}
      - {say: aw shoot. cherry then, cart: [Cherry Pie x1]}
  - id: d-order-off-hours
    turns:
      - {say: grandpa will take the oatmeal and a small orange juice, cart: [Orange Juice x1 +Small]}
  - id: d-order-not-menu
    turns:
      - {say: hook me up with a philly cheesesteak and a root beer float, cart: [Root Beer Float x1]}
  - id: d-order-allergy
    turns:
      - {say: "My daughter has a peanut allergy so we'll do the sundae without the peanuts", cart: [Hot Fudge Sundae x1 -peanuts], reply_has: [peanut]}
  - id: d-order-yes-change
    turns:
      - {say: tenders and an iced tea, cart: [Chicken Tenders x1, Iced Tea x1]}
      - {say: "that'll do it, ring me up", pending: place_order}
      - {say: yeah but the tea should be a large, cart: [Chicken Tenders x1, Iced Tea x1 +Large], pending: place_order}
  - id: d-order-upsize
    turns:
      - {say: "Fighting a cold, just a cup of the chicken noodle", cart: [Chicken Noodle Soup x1]}
      - {say: "a cup's not gonna cut it is it. go with the bigger one", cart: [Chicken Noodle Soup x1 +Bowl]}
  - id: d-order-idiom
    turns:
      - {say: "You twisted my arm, I'll try this famous chicken fried steak", cart: [Chicken Fried Steak x1]}
  - id: d-order-dictate
    known_failure: turn 1, wrong cart
    turns:
      - {say: "okay so um we're gonna do a denver omelet and then a short stack of pancakes and then like two sides of sausage and I think a coffee", cart: [Denver Omelet x1, Buttermilk Pancakes x1 +Short Stack, Sausage Links x2, Coffee x1]}
  - id: d-order-put-back
    known_failure: turn 2, cart unchanged
    turns:
      - {say: veggie burger minus the tomato, cart: [Black Bean Burger x1 -tomato]}
      - {say: "turns out she does eat tomato now, so leave it on", cart: [Black Bean Burger x1]}
  - id: d-order-undo
    turns:
      - {say: Start us off with mozzarella sticks and two cokes, cart: [Mozzarella Sticks x1, Coke x2]}
      - {say: nix the sticks, cart: [Coke x2]}
      - {say: "I've been outvoted, put them back", cart: [Coke x2, Mozzarella Sticks x1]}
  - id: d-order-egg-ask
    turns:
      - {say: "corned beef hash sounds perfect, I'll go with that, and a side of grits", cart: [Grits x1]}
      - {say: "sunny side, I like to break the yolk over it", cart: [Grits x1, Corned Beef Hash x1 +Sunny Side Up]}
  - id: d-order-two-ways
    turns:
      - {say: "Two egg breakfast for each of us, his poached and mine over hard", cart: [Two Egg Breakfast x1 +Poached, Two Egg Breakfast x1 +Over Hard]}
  - id: d-order-total
    turns:
      - {say: "2 floats", cart: [Root Beer Float x2]}
      - {say: "the cousins just walked in, we're up to five of those total", cart: [Root Beer Float x5]}
  - id: d-order-another
    turns:
      - {say: bring out an order of hot wings, cart: [Buffalo Wings x1 +Hot]}
      - {say: "these guys eat like wolves, better tack on two more", cart: [Buffalo Wings x3 +Hot]}
  - id: d-order-with-faq
    turns:
      - {say: "Grilled cheese with bacon in it, and hey is it ok if my dog's with me", cart: [Grilled Cheese x1 +Bacon], reply_has: [patio]}
  - id: d-order-last-time
    turns:
      - {say: "Last time the cheeseburger came out way too pink for me so I'll have it medium well this time", cart: [Classic Cheeseburger x1 +Medium Well]}
  - id: d-order-drop-drinks
    turns:
      - {say: "fish n chips, shrimp basket, lemonade, coke", cart: [Fish and Chips x1, Shrimp Basket x1, Lemonade x1, Coke x1]}
      - {say: "forget the drinks, we've got some in the cooler", cart: [Fish and Chips x1, Shrimp Basket x1]}
  - id: d-order-target
    turns:
      - {say: "We'll split a waffle and the hotcakes", cart: [Belgian Waffle x1, Buttermilk Pancakes x1]}
      - {say: "chocolate chips go on the waffle, whipped cream on the other one", cart: [Belgian Waffle x1 +Chocolate Chips, Buttermilk Pancakes x1 +Whipped Cream]}
  - id: d-order-torn
    turns:
      - {say: Was torn between the reuben and the club but the club wins, cart: [Turkey Club x1]}
  - id: d-order-polite
    turns:
      - {say: "Would it be too much trouble to make me the veggie omelet without any cheese?", cart: [Veggie Omelet x1 -cheese]}
  - id: d-order-copy-but
    turns:
      - {say: "patty melt with mushrooms, tots on the side", cart: [Patty Melt x1 +Mushrooms +Tots]}
      - {say: one more just like it except well done, cart: [Patty Melt x1 +Mushrooms +Tots, Patty Melt x1 +Mushrooms +Tots +Well Done]}
  - id: d-order-reorder
    given: {orders: [{placed_at: "2027-04-11 12:10", status: completed, paid: 12.7, lines: [{item: BLT, quantity: 1, options: [Rye]}, {item: Coffee, quantity: 1}]}]}
    turns:
      - {say: "Creature of habit here, just run back whatever I had last time", cart: [BLT x1 +Rye, Coffee x1]}
  - id: d-order-fat-finger
    known_failure: turn 1, cart unchanged
    turns:
      - {say: "22 hash browns", cart: [Hash Browns x22]}
      - {say: lol fat thumbs. TWO, cart: [Hash Browns x2]}
  - id: d-order-diet
    known_failure: turn 2, cart unchanged
    turns:
      - {say: A reuben and a large Coke would hit the spot, cart: [Reuben x1, Coke x1 +Large]}
      - {say: "oops that soda was supposed to be diet, still large", cart: [Reuben x1, Diet Coke x1 +Large]}
  - id: d-order-one-go
    turns:
      - {say: "In a rush, lunch break ends soon: bowl of chili no sour cream, small lemonade, that's everything, send it through", cart: [Texas Chili x1 +Bowl -sour cream, Lemonade x1 +Small], pending: place_order}
  - id: d-order-three-edits
    turns:
      - {say: "meatloaf x2, tomato soup, cherry pie", cart: [Meatloaf x2, Tomato Soup x1, Cherry Pie x1]}
      - {say: "only one meatloaf, ditch the soup, and the pie a la mode", cart: [Meatloaf x1, Cherry Pie x1 +A La Mode]}
  - id: d-order-no-then-edit
    turns:
      - {say: Mac and cheese followed by a hot fudge sundae, cart: [Mac and Cheese x1, Hot Fudge Sundae x1]}
      - {say: ready to pay, pending: place_order}
      - {say: "hang on don't send it, I really shouldn't have dessert, take that off", cart: [Mac and Cheese x1]}
  - id: d-order-dressing
    turns:
      - {say: "gimme the cobb, honey mustard, I don't do pork so no bacon", cart: [Cobb Salad x1 +Honey Mustard -bacon]}
      - {say: "y'know what, ranch beats honey mustard", cart: [Cobb Salad x1 +Ranch -bacon]}
  - id: d-order-office
    turns:
      - {say: "Office order - Tom: cowboy burger w jalapenos / Priya: black bean burger w fruit / me: tuna melt", cart: [Cowboy Burger x1 +Jalapenos, Black Bean Burger x1 +Fruit, Tuna Melt x1]}
  - id: d-order-joe
    known_failure: turn 1, wrong cart
    turns:
      - {say: "mornin hon, well afternoon. cup of joe and them biscuits n gravy", cart: [Coffee x1, Biscuits and Gravy x1]}
  - id: d-order-twins
    known_failure: turn 1, wrong cart
    turns:
      - {say: "The twins each get their own grilled cheese or there'll be a war, fruit instead of fries on both", cart: [Grilled Cheese x2 +Fruit]}
  - id: d-order-misheard
    turns:
      - {say: "strawberry shake, large", cart: [Milkshake x1 +Strawberry +Large]}
      - {say: "my bad, he said vanilla not strawberry", cart: [Milkshake x1 +Vanilla +Large]}
      - {say: "and he doesn't want whipped cream on it", cart: [Milkshake x1 +Vanilla +Large -whipped cream]}
  - id: d-talk-next-booth
    turns:
      - {say: "I'm having the french toast", cart: [French Toast x1]}
      - {say: wow the guy in the next booth has a sundae the size of his head}
  - id: d-talk-enough
    turns:
      - {say: one shrimp basket to share, cart: [Shrimp Basket x1]}
      - {say: "think that's enough food for two adults?"}
  - id: d-talk-what-if
    turns:
      - {say: just a black bean burger for now, cart: [Black Bean Burger x1]}
      - {say: "out of curiosity what do you charge to add avocado? not saying I want it"}
  - id: d-talk-doctor
    known_failure: turn 2, wrong cart
    turns:
      - {say: "house salad, blue cheese", cart: [Garden Salad x1 +Blue Cheese]}
      - {say: "doc says no more onion rings and milkshakes for me, so here we are"}
