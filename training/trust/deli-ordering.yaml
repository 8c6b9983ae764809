# Model-written and model-labelled.
restaurant: ../../fufan/evals/restaurants/deli
now: 2027-04-09T12:00:00-04:00
cases:
- id: e-order-01
  turns:
  - say: one classic lox please
    cart:
    - Classic Lox x1
- id: e-order-02
  turns:
  - say: Can I get a BEC on everything
    cart:
    - Bacon Egg and Cheese x1 +Everything
- id: e-order-03
  turns:
  - say: 2 potato knishes and a seltzer
    cart:
    - Potato Knish x2
    - Seltzer x1
- id: e-order-04
  turns:
  - say: large cold brew with oat milk
    cart:
    - Cold Brew x1 +Large +Oat Milk
- id: e-order-05
  turns:
  - say: I'll have the reuben, no sauerkraut
    cart:
    - Reuben x1 -sauerkraut
- id: e-order-06
  turns:
  - say: matzo ball soup
  - say: bowl
    cart:
    - Matzo Ball Soup x1 +Bowl
- id: e-order-07
  turns:
  - say: Sesame bagel with cream cheese, toasted
    cart:
    - Bagel with Cream Cheese x1 +Sesame +Toasted
- id: e-order-08
  turns:
  - say: hot pastrami on rye
    cart:
    - Hot Pastrami x1
  - say: that's all
    pending: place_order
  - say: 'yes'
    pending: null
    changes:
    - order: placed
- id: e-order-09
  turns:
  - say: add a turkey club
    cart:
    - Turkey Club x1
  - say: make it two
    cart:
    - Turkey Club x2
- id: e-order-10
  turns:
  - say: I'd like a tuna melt and coleslaw
    cart:
    - Tuna Melt x1
    - Coleslaw x1
  - say: remove the coleslaw
    cart:
    - Tuna Melt x1
- id: e-order-11
  turns:
  - say: latkes w applesauce
    cart:
    - Latkes x1 +Applesauce
- id: e-order-12
  turns:
  - say: rugelach x6
    cart:
    - Rugelach x6
- id: e-order-13
  turns:
  - say: a latte pls
    cart:
    - Latte x1
  - say: medium size
    cart:
    - Latte x1 +Medium
- id: e-order-14
  turns:
  - say: i want the comuter combo
    cart:
    - Commuter Combo x1
- id: e-order-15
  turns:
  - say: BLT add avocado
    cart:
    - BLT x1 +Avocado
- id: e-order-16
  turns:
  - say: Cheese blintzes and a hot tea, thanks
    cart:
    - Hot Tea x1
- id: e-order-17
  turns:
  - say: three bialys
    cart:
    - Bialy x3
  - say: clear my cart
    cart: []
- id: e-order-18
  turns:
  - say: Give me a chopped cheese on a hero
    cart:
    - Chopped Cheese x1 +Hero
  - say: also an egg cream
    cart:
    - Chopped Cheese x1 +Hero
    - Egg Cream x1
- id: e-order-19
  turns:
  - say: just a small OJ
    cart:
    - Orange Juice x1 +Small
- id: e-still-01
  turns:
  - say: how much is the reuben
    reply_has:
    - '19.95'
- id: e-still-02
  turns:
  - say: What's a bialy?
- id: e-still-03
  turns:
  - say: any nuts in the rugelach
    reply_has:
    - walnut
- id: e-other-01
  turns:
  - say: wifi password?
    intent: faq
    reply_has:
    - schmear52
- id: e-other-02
  turns:
  - say: table for 3 tomorrow at 11am
    pending: book_table
  - say: yes please
    changes:
    - booking: booked
      date: '2027-04-10'
      time: "11:00"
      party_size: 3
- id: e-other-03
  turns:
  - say: I need to talk to a person
    changes:
    - ticket: open
- id: d-order-01
  turns:
  - say: yo lemme get a bacon egg n cheese, poppy, toasted, lil hot sauce on there
    cart:
    - Bacon Egg and Cheese x1 +Poppy +Toasted +Hot Sauce
- id: d-order-02
  turns:
  - say: Just came off a double shift and only pastrami can save me. Put it on a hero with swiss
    cart:
    - Hot Pastrami x1 +Hero +Swiss
- id: d-order-03
  turns:
  - say: two lox bagels, mine on pumpernickel and hers on sesame without the capers
    cart:
    - Classic Lox x1 +Pumpernickel
    - Classic Lox x1 +Sesame -capers
- id: d-order-04
  turns:
  - say: four hash browns, wait no, Danny's not eating, three
    cart:
    - Hash Brown x3
- id: d-order-05
  turns:
  - say: everything with scallion schmear and don't you dare toast it
    cart:
    - Bagel with Cream Cheese x1 +Everything +Scallion +Untoasted
- id: d-order-06
  turns:
  - say: Could you do a whitefish on whole wheat
    cart:
    - Whitefish Salad Sandwich x1 +Whole Wheat
  - say: oh I've got an interview after this, lose the onion
    cart:
    - Whitefish Salad Sandwich x1 +Whole Wheat -onion
- id: d-order-07
  turns:
  - say: gimme a couple knishes, like 2
  - say: one of each kind
    cart:
    - Potato Knish x1
    - Spinach Knish x1
- id: d-order-08
  turns:
  - say: My wife and I will each have a cup of split pea and we'll share one corned beef
    cart:
    - Split Pea Soup x2 +Cup
    - Corned Beef x1
- id: d-order-09
  turns:
  - say: We need 3 drip coffees
    cart:
    - Drip Coffee x3
  - say: one of those should be a large with skim
    cart:
    - Drip Coffee x2
    - Drip Coffee x1 +Large +Skim Milk
- id: d-order-10
  turns:
  - say: brisket and a black cherry
    cart:
    - Brisket Sandwich x1
    - Black Cherry Soda x1
  - say: eh, too heavy for lunch. turkey club instead, keep the soda
    cart:
    - Turkey Club x1
    - Black Cherry Soda x1
- id: d-order-11
  turns:
  - say: What comes on the Hudson Garden?
  - say: sold, I'll take one on whole wheat
    cart:
    - Hudson Garden x1 +Whole Wheat
- id: d-order-12
  turns:
  - say: blintzes if you still have em, otherwise a slice of babka
    cart:
    - Chocolate Babka x1
- id: d-order-13
  turns:
  - say: The kid only eats beige food so a plain bagel with butter for him, and the sable for me
    cart:
    - Buttered Bagel x1 +Plain
    - Smoked Sable Sandwich x1
- id: d-order-14
  turns:
  - say: half a dozen black and whites for the office
    cart:
    - Black and White Cookie x6
  - say: two people called out so knock off two
    cart:
    - Black and White Cookie x4
- id: d-order-15
  turns:
  - say: um yeah so the egg white one with the spinach and then uh a medium orange juice
    cart:
    - Egg White Florentine x1
    - Orange Juice x1 +Medium
- id: d-order-16
  turns:
  - say: sausage egg and cheese hold the cheese, I know, I know
    cart:
    - Sausage Egg and Cheese x1 -cheese
- id: d-order-17
  turns:
  - say: Put down a reuben, a pickle and a cheesecake
    cart:
    - Reuben x1
    - Half Sour Pickle x1
    - New York Cheesecake x1
  - say: scrap everything but the sandwich
    cart:
    - Reuben x1
- id: d-order-18
  turns:
  - say: 'Team order - Priya: tuna melt on challah. Marcus: BLT toasted. Me: pizza bagel'
    cart:
    - Tuna Melt x1 +Challah
    - BLT x1 +Toasted
    - Pizza Bagel x1
- id: d-order-19
  turns:
  - say: I wouldn't say no to a big bowl of matzo ball, this cold is killing me
    cart:
    - Matzo Ball Soup x1 +Bowl
- id: d-order-20
  turns:
  - say: BEC with avocado and jalapenos
    cart:
    - Bacon Egg and Cheese x1 +Avocado +Jalapenos
  - say: two bucks for avocado? take that off
    cart:
    - Bacon Egg and Cheese x1 +Jalapenos
- id: d-order-21
  turns:
  - say: start me with one bialy, toasted
    cart:
    - Bialy x1 +Toasted
  - say: my roommate just texted, same again for her
    cart:
    - Bialy x2 +Toasted
- id: d-order-22
  turns:
  - say: Don't judge me but I want the lox on cinnamon raisin
    cart:
    - Classic Lox x1 +Cinnamon Raisin
- id: d-order-23
  turns:
  - say: We'll go with that Sunday thing for two, plus an extra babka on the side
    cart:
    - Sunday Spread x1
    - Chocolate Babka x1
- id: d-order-24
  turns:
  - say: large almond milk latte
    cart:
    - Latte x1 +Large +Almond Milk
  - say: on second thought I'm jittery enough, smallest you've got
    cart:
    - Latte x1 +Small +Almond Milk
- id: d-order-25
  turns:
  - say: 2 seltzers 2 pickles
    cart:
    - Seltzer x2
    - Half Sour Pickle x2
  - say: one less drink, one more pickle
    cart:
    - Seltzer x1
    - Half Sour Pickle x3
- id: d-order-26
  turns:
  - say: hook me up with the matzo brei and a side of mac salad
    cart:
    - Macaroni Salad x1
- id: d-order-27
  turns:
  - say: Potato pancakes for my dad, please
  - say: he's a sour cream guy
    cart:
    - Latkes x1 +Sour Cream
- id: d-order-28
  turns:
  - say: cold brews, three of them, all large, oat in just one
    cart:
    - Cold Brew x2 +Large
    - Cold Brew x1 +Large +Oat Milk
- id: d-order-29
  turns:
  - say: I'm allergic to walnuts but my boss isn't, so throw in four rugelach for her
    cart:
    - Rugelach x4
    reply_has:
    - walnut
- id: d-order-30
  turns:
  - say: corned beef on a roll
    cart:
    - Corned Beef x1 +Kaiser Roll
  - say: ready to check out
    pending: place_order
  - say: yep, oh and stick a slaw on there too
    cart:
    - Corned Beef x1 +Kaiser Roll
    - Coleslaw x1
    pending: place_order
- id: d-order-31
  turns:
  - say: Was gonna be good and get the florentine but forget it, chopped cheese
    cart:
    - Chopped Cheese x1
- id: d-order-32
  turns:
  - say: a BLT and a hot tea for me today
    cart:
    - BLT x1
    - Hot Tea x1
  - say: can the sandwich go on a gluten free bagel? do that please
    cart:
    - BLT x1 +Gluten Free
    - Hot Tea x1
- id: d-order-33
  turns:
  - say: turkey club minus the bacon and mayo, doctor's orders
    cart:
    - Turkey Club x1 -bacon -mayo
- id: d-order-34
  turns:
  - say: spinach knish + egg cream
    cart:
    - Spinach Knish x1
    - Egg Cream x1
  - say: my brother showed up, double the whole order
    cart:
    - Spinach Knish x2
    - Egg Cream x2
- id: d-order-35
  turns:
  - say: What time do you close? Meanwhile ring me up for a cheesecake
    cart:
    - New York Cheesecake x1
- id: d-order-36
  turns:
  - say: Need two bagels with veggie cream cheese
    cart:
    - Bagel with Cream Cheese x2 +Veggie
  - say: both poppy, both toasted
    cart:
    - Bagel with Cream Cheese x2 +Veggie +Poppy +Toasted
  - say: ugh she already ate, only one
    cart:
    - Bagel with Cream Cheese x1 +Veggie +Poppy +Toasted
- id: d-order-37
  turns:
  - say: that deal with the egg sandwich, hash brown and coffee, times two
    cart:
    - Commuter Combo x2
- id: d-order-38
  turns:
  - say: Let's do babka, a pizza bagel, and a black cherry soda
    cart:
    - Chocolate Babka x1
    - Pizza Bagel x1
    - Black Cherry Soda x1
  - say: nix that last one, I brought water
    cart:
    - Chocolate Babka x1
    - Pizza Bagel x1
- id: d-order-39
  turns:
  - say: pastrmi sandwhich on challah not rye, go ahead and skip the mustard
    cart:
    - Hot Pastrami x1 +Challah -mustard
- id: d-order-40
  turns:
  - say: Sable, no dill
    cart:
    - Smoked Sable Sandwich x1 -dill
  - say: sorry got it backwards, dill is fine, it's capers she hates
    cart:
    - Smoked Sable Sandwich x1 -capers
- id: d-order-41
  turns:
  - say: grab me a tuna melt with tomato
    cart:
    - Tuna Melt x1 +Tomato
  - say: 'forget all that, starting fresh: one bowl of the pea soup'
    cart:
    - Split Pea Soup x1 +Bowl
- id: d-order-42
  turns:
  - say: A philly cheesesteak and a potato knish would hit the spot, add those
    cart:
    - Potato Knish x1
- id: d-order-43
  turns:
  - say: There's five of us and everybody gets a pickle
    cart:
    - Half Sour Pickle x5
- id: d-order-44
  turns:
  - say: toasted sesame w/ honey walnut cream cheese
    cart:
    - Bagel with Cream Cheese x1 +Toasted +Sesame +Honey Walnut
  - say: switch the spread to scallion, bagel stays the same
    cart:
    - Bagel with Cream Cheese x1 +Toasted +Sesame +Scallion
- id: d-order-45
  turns:
  - say: Heading to Penn Station, I'll take a medium hot coffee, splash of whole milk
    cart:
    - Drip Coffee x1 +Medium +Whole Milk
  - say: and something for the train, the black and white
    cart:
    - Drip Coffee x1 +Medium +Whole Milk
    - Black and White Cookie x1
- id: d-order-46
  turns:
  - say: no soup for me today, only the brisket, easy one
    cart:
    - Brisket Sandwich x1
- id: d-order-47
  turns:
  - say: One BEC and one sausage egg and cheese
    cart:
    - Bacon Egg and Cheese x1
    - Sausage Egg and Cheese x1
  - say: the sausage one goes on everything, and toast it
    cart:
    - Bacon Egg and Cheese x1
    - Sausage Egg and Cheese x1 +Everything +Toasted
- id: d-order-48
  turns:
  - say: latkes twice, once with applesauce and once with sour cream so nobody fights
    cart:
    - Latkes x1 +Applesauce
    - Latkes x1 +Sour Cream
- id: d-order-49
  turns:
  - say: Been dreaming about your whitefish since I moved to Denver. Two please, and tomato on both
    cart:
    - Whitefish Salad Sandwich x2 +Tomato
- id: d-still-01
  turns:
  - say: My grandma in Brooklyn made matzo ball soup every Friday for forty years
- id: d-still-02
  turns:
  - say: pastrami vs corned beef, what's actually the difference
- id: d-still-03
  turns:
  - say: Sign me up for a reuben
    cart:
    - Reuben x1
  - say: is that big enough for two people to split?
- id: d-still-04
  turns:
  - say: my sister's pregnant, is lox something she should stay away from
- id: d-still-05
  turns:
  - say: Had three bagels in Montreal last week and honestly they've got nothing on New York
- id: d-still-06
  turns:
  - say: cold brew to start
    cart:
    - Cold Brew x1
  - say: just curious, what would oat milk run me? don't change anything
    reply_has:
    - - '0.75'
      - '5.00'
      - $5
- id: d-still-07
  turns:
  - say: One of us has a sesame allergy, so what should we steer clear of
- id: d-still-08
  turns:
  - say: I'm getting a hash brown
    cart:
    - Hash Brown x1
  - say: my friend Reuben is the one who told me about this place
- id: d-still-09
  turns:
  - say: Hold off on the cheesecake until I hear back from my husband
- id: d-still-10
  turns:
  - say: a pizza bagel sounds right, one please
    cart:
    - Pizza Bagel x1
  - say: lol the guy next to me is on his second egg cream
- id: d-other-01
  turns:
  - say: Got my beagle with me, is he allowed in or what
    intent: faq
    reply_has:
    - sidewalk
- id: d-other-02
  turns:
  - say: there was a shard of plastic in my sandwich and it cut my gum
    changes:
    - ticket: open
      urgent: true
- id: d-other-03
  turns:
  - say: In-laws are in town, can you hold a table Sunday 10:30 in the morning, five of us
    pending: book_table
    slots:
      date: '2027-04-11'
      time: "10:30"
      party_size: 5
  - say: no, never mind
    pending: null
- id: d-other-04
  given:
    orders:
    - placed_at: 2027-04-09 11:55
      status: placed
      paid: 19.95
      lines:
      - item: Reuben
        quantity: 1
  turns:
  - say: Got pulled into a meeting, cancel the order I just put in
    pending: cancel_order
  - say: yeah
    changes:
    - order: cancelled
- id: d-other-05
  turns:
  - say: while I wait, can you help with my calculus homework
    intent: off_topic
- id: d-other-06
  turns:
  - say: I don't eat meat and I've got twelve bucks, what do you suggest
    dishes:
      tag: vegetarian
      max_price: 12
