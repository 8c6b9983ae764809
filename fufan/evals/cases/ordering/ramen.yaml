# Model-written and model-labelled.
restaurant: ramen
now: 2027-03-12T18:10:00+11:00
cases:
  - id: e-order-01
    turns:
      - {say: one classic tonkotsu with egg please, cart: [Classic Tonkotsu x1 +Egg]}
  - id: e-order-02
    turns:
      - {say: Can I get a large shoyu ramen, cart: [Tokyo Shoyu Ramen x1 +Large]}
  - id: e-order-03
    turns:
      - {say: "2 pork gyoza and a coke zero", cart: [Pork Gyoza x2, Coke Zero x1]}
  - id: e-order-04
    turns:
      - {say: "I'll have the tantanmen, mild", cart: [Tantanmen x1 +Mild]}
      - {say: "that's all", pending: place_order}
      - {say: yep, pending: null, changes: [{order: placed}]}
  - id: e-order-05
    turns:
      - {say: soft serve pls}
      - {say: hojicha, cart: [Soft Serve x1 +Hojicha]}
  - id: e-order-06
    turns:
      - {say: black garlic ramen no spring onion, cart: [Black Garlic Ramen x1 -spring onion]}
  - id: e-order-07
    turns:
      - {say: Katsu curry on udon thanks, cart: [Katsu Curry x1 +Udon]}
  - id: e-order-08
    turns:
      - {say: add karage, cart: [Karaage x1]}
      - {say: make it 2, cart: [Karaage x2]}
  - id: e-order-09
    turns:
      - {say: "hi, we'd like edamame and takoyaki", cart: [Edamame x1, Takoyaki x1]}
      - {say: remove the takoyaki, cart: [Edamame x1]}
  - id: e-order-10
    turns:
      - {say: iced oat matcha latte, cart: [Matcha Latte x1 +Iced +Oat]}
  - id: e-order-11
    turns:
      - {say: A pint of Sapporo, cart: [Sapporo Draught x1 +Pint]}
  - id: e-order-12
    turns:
      - {say: I want 3 bao}
      - {say: prawn, cart: [Prawn Bao x3]}
  - id: e-order-13
    turns:
      - {say: "chicken paitan, firm noodles", cart: [Chicken Paitan x1 +Firm]}
      - {say: add corn to that, cart: [Chicken Paitan x1 +Firm +Corn]}
  - id: e-order-14
    turns:
      - {say: crab ramen for me}
      - {say: ok yuzu shio then, cart: [Yuzu Shio Ramen x1]}
  - id: e-order-15
    turns:
      - {say: date night set x1, cart: [Date Night Set x1]}
  - id: e-order-16
    turns:
      - {say: "Could we order the veggie gyoza steamed?", cart: [Veggie Gyoza x1 +Steamed]}
  - id: e-order-17
    turns:
      - {say: gyudon, cart: [Gyudon x1]}
      - {say: change it to the salmon bowl, cart: [Teriyaki Salmon Bowl x1]}
  - id: e-order-18
    turns:
      - {say: just a kids ramen + calpis, cart: [Kids Ramen x1, Calpis x1]}
  - id: e-order-19
    turns:
      - {say: two mochi one taiyaki, cart: [Mochi x2, Taiyaki x1]}
      - {say: clear my cart, cart: []}
  - id: d-order-01
    turns:
      - {say: "Got absolutely drenched on Swanston St so I need the biggest tonkotsu you do, chuck an egg in", cart: [Classic Tonkotsu x1 +Large +Egg]}
  - id: d-order-02
    turns:
      - {say: "two volcanos, mine inferno and hers mild", cart: [Volcano Ramen x1 +Inferno, Volcano Ramen x1 +Mild]}
  - id: d-order-03
    turns:
      - {say: "I'll go the shoyu, no wait sorry, the shio, with hard noodles", cart: [Yuzu Shio Ramen x1 +Firm]}
  - id: d-order-04
    turns:
      - {say: three of the black garlic, cart: [Black Garlic Ramen x3]}
      - {say: "one of us can't stand bamboo so leave it out of his", cart: [Black Garlic Ramen x2, Black Garlic Ramen x1 -bamboo shoots]}
  - id: d-order-05
    turns:
      - {say: miso ramen w corn n butter, cart: [Sapporo Miso Ramen x1 +Corn +Butter]}
      - {say: "on second thoughts lose the butter, chashu instead", cart: [Sapporo Miso Ramen x1 +Corn +Chashu]}
  - id: d-order-06
    turns:
      - {say: "What do the wings cost?", reply_has: ["14"]}
      - {say: "go on then, one lot", cart: [Tebasaki Wings x1]}
  - id: d-order-07
    turns:
      - {say: "paitan without the red onion, large", cart: [Chicken Paitan x1 +Large -red onion]}
      - {say: my brother just rocked up and wants exactly the same, cart: [Chicken Paitan x2 +Large -red onion]}
  - id: d-order-08
    turns:
      - {say: "There's four of us and it's an Asahi each, plus edamame for the middle", cart: [Asahi x4, Edamame x1]}
  - id: d-order-09
    turns:
      - {say: "start us off with kimchi, lotus chips and the agedashi", cart: [Kimchi x1, Lotus Chips x1, Agedashi Tofu x1]}
      - {say: scrap everything bar the chips, cart: [Lotus Chips x1]}
  - id: d-order-10
    turns:
      - {say: "reckon I could murder a katsu curry, brown rice, hold the pickles", cart: [Katsu Curry x1 +Brown Rice -pickles]}
  - id: d-order-11
    known_failure: turn 2, cart unchanged
    turns:
      - {say: Sapporo on tap x2 and some fried chicken, cart: [Karaage x1]}
      - {say: "schooners, we're driving later", cart: [Karaage x1, Sapporo Draught x2 +Schooner]}
  - id: d-order-12
    turns:
      - {say: "The missus will have the vegan one and I'm on the tsukemen", cart: [Vegan Shiitake Ramen x1, Tsukemen x1]}
  - id: d-order-13
    turns:
      - {say: "tan tan, hot", cart: [Tantanmen x1 +Hot]}
      - {say: "who am I kidding, knock it down a level", cart: [Tantanmen x1 +Medium]}
  - id: d-order-14
    turns:
      - {say: five pork belly baos, cart: [Pork Belly Bao x5]}
      - {say: "got carried away there, take two off", cart: [Pork Belly Bao x3]}
  - id: d-order-15
    turns:
      - {say: um yeah so can we do like the mazesoba but no garlic and then also a ramune, cart: [Mazesoba x1 -garlic, Ramune x1]}
  - id: d-order-16
    turns:
      - {say: "Not feeling soup tonight. Beef bowl, small, skip the pickled ginger", cart: [Gyudon x1 +Small -pickled ginger]}
  - id: d-order-17
    known_failure: turn 1, wrong cart
    turns:
      - {say: "gyoza, one plate of each kind, steam the veggie ones", cart: [Pork Gyoza x1, Veggie Gyoza x1 +Steamed]}
  - id: d-order-18
    turns:
      - {say: a tonkotsu and a shoyu over here, cart: [Classic Tonkotsu x1, Tokyo Shoyu Ramen x1]}
      - {say: "eggs in both, forgot to say", cart: [Classic Tonkotsu x1 +Egg, Tokyo Shoyu Ramen x1 +Egg]}
  - id: d-order-19
    turns:
      - {say: "Had your eggplant bowl last week and haven't stopped thinking about it, so that again but over udon", cart: [Miso Eggplant Bowl x1 +Udon]}
  - id: d-order-20
    turns:
      - {say: couple of matcha lattes, cart: [Matcha Latte x2]}
      - {say: "do one of them on soy, other's fine as is", cart: [Matcha Latte x1 +Soy, Matcha Latte x1]}
  - id: d-order-21
    turns:
      - {say: put me down for a yuzu shio, cart: [Yuzu Shio Ramen x1]}
      - {say: ready to check out, pending: place_order}
      - {say: yes but stick a green tea on as well, cart: [Yuzu Shio Ramen x1, Green Tea x1], pending: place_order}
  - id: d-order-22
    turns:
      - {say: "Any chance of the salmon bowl minus the avo? I'll take one", cart: [Teriyaki Salmon Bowl x1 -avocado]}
  - id: d-order-23
    turns:
      - {say: "octopus balls and a plum wine ta, also what's the wifi", cart: [Takoyaki x1, Umeshu x1], reply_has: [slurp212]}
  - id: d-order-24
    turns:
      - {say: "office run: Priya - vegan ramen, Tom - volcano w/ extra noodles, me - gyudon", cart: [Vegan Shiitake Ramen x1, Volcano Ramen x1 +Kaedama, Gyudon x1]}
  - id: d-order-25
    turns:
      - {say: two cokes and a seaweed salad, cart: [Coke x2, Seaweed Salad x1]}
      - {say: oops those were meant to be zeros, cart: [Coke Zero x2, Seaweed Salad x1]}
  - id: d-order-26
    turns:
      - {say: "Little one's having the kids ramen, no nori or there'll be tears", cart: [Kids Ramen x1 -nori]}
  - id: d-order-27
    turns:
      - {say: "we'll share a house sake, just the one"}
      - {say: "heated please, it's freezing out", cart: [House Sake x1 +Warm]}
  - id: d-order-28
    turns:
      - {say: "karaage with kewpie AND ponzu, don't judge", cart: [Karaage x1 +Kewpie +Ponzu]}
      - {say: "ponzu's overkill isn't it. drop it", cart: [Karaage x1 +Kewpie]}
  - id: d-order-29
    turns:
      - {say: "I have a peanut allergy but I'll still take a tantanmen, peanuts left off", cart: [Tantanmen x1 -peanuts], reply_has: [peanut]}
  - id: d-order-30
    turns:
      - {say: give us a pad thai and a highball, cart: [Whisky Highball x1]}
  - id: d-order-31
    known_failure: turn 1, wrong cart
    turns:
      - {say: "Torn between cheesecake and taiyaki... cheesecake wins, two slices", cart: [Basque Cheesecake x2]}
  - id: d-order-32
    turns:
      - {say: "shoyu, no fish cake, no nori", cart: [Tokyo Shoyu Ramen x1 -fish cake -nori]}
      - {say: the nori can stay actually, cart: [Tokyo Shoyu Ramen x1 -fish cake]}
  - id: d-order-33
    turns:
      - {say: "half a dozen prawn bao for the table, mayo off all of them", cart: [Prawn Bao x6 -mayo]}
  - id: d-order-34
    known_failure: turn 2, cart unchanged
    turns:
      - {say: "Nan wants the chicken paitan, and she needs her noodles soft", cart: [Chicken Paitan x1 +Soft]}
      - {say: "she won't get through a regular, size it down", cart: [Chicken Paitan x1 +Soft +Small]}
  - id: d-order-35
    turns:
      - {say: "3 soft serves, 2 vanilla n the other black sesame", cart: [Soft Serve x2 +Vanilla, Soft Serve x1 +Black Sesame]}
  - id: d-order-36
    turns:
      - {say: lock in the date night set, cart: [Date Night Set x1]}
      - {say: "welp, been stood up. Swap that for a single black garlic", cart: [Black Garlic Ramen x1]}
  - id: d-order-37
    turns:
      - {say: "one crab bisque, one mazesoba, and a side of steamed rice to mop up", cart: [Mazesoba x1, Steamed Rice x1]}
  - id: d-order-38
    turns:
      - {say: "wings, as spicy as you can make em", cart: [Tebasaki Wings x1 +Inferno]}
  - id: d-order-39
    turns:
      - {say: Asahi and a pork gyoza cheers, cart: [Asahi x1, Pork Gyoza x1]}
      - {say: "another beer wouldn't hurt, add it on", cart: [Asahi x2, Pork Gyoza x1]}
  - id: d-order-40
    known_failure: turn 1, wrong cart
    turns:
      - {say: "dipping noodles for me, every topping except butter and corn", cart: [Tsukemen x1 +Egg +Chashu +Kaedama]}
  - id: d-order-41
    turns:
      - {say: "2x tonkotsu both w chashu", cart: [Classic Tonkotsu x2 +Chashu]}
      - {say: only one needs the chashu turns out, cart: [Classic Tonkotsu x1 +Chashu, Classic Tonkotsu x1]}
  - id: d-order-42
    turns:
      - {say: "grab us a volcano, a kimchi and a calpis", cart: [Volcano Ramen x1, Kimchi x1, Calpis x1]}
      - {say: ditch the drink and double the kimchi, cart: [Volcano Ramen x1, Kimchi x2]}
  - id: d-order-43
    turns:
      - {say: "My mate swears by the tsukemen but I'm sticking with the miso ramen, sprouts out", cart: [Sapporo Miso Ramen x1 -bean sprouts]}
  - id: d-order-44
    turns:
      - {say: "let's try agedashi tofu and the eggplant bowl", cart: [Agedashi Tofu x1, Miso Eggplant Bowl x1]}
      - {say: "Forget all that, starting over. A mild katsu curry", cart: [Katsu Curry x1 +Mild]}
  - id: d-order-45
    turns:
      - {say: "Coriander tastes like soap to me so a pork bao without, and one normal for my friend", cart: [Pork Belly Bao x1 -coriander, Pork Belly Bao x1]}
  - id: d-order-46
    turns:
      - {say: "train in 25 mins!! small shio, green tea, send it through to the kitchen now", cart: [Yuzu Shio Ramen x1 +Small, Green Tea x1], pending: place_order}
  - id: d-order-47
    known_failure: turn 1, wrong cart
    turns:
      - {say: "ramune for the kids, three, hang on Ollie wants one too so four", cart: [Ramune x4]}
  - id: d-order-48
    known_failure: turn 2, wrong cart
    turns:
      - {say: "I'd love a shiitake ramen and a gyudon", cart: [Vegan Shiitake Ramen x1, Gyudon x1]}
      - {say: upsize the first one and no onion on the beef, cart: [Vegan Shiitake Ramen x1 +Large, Gyudon x1 -onion]}
  - id: d-order-49
    turns:
      - {say: "we'll take a lunch set if it's not too late, and either way lotus chips with the wasabi dip", cart: [Lotus Chips x1 +Wasabi Aioli]}
  - id: e-keep-03
    turns:
      - {say: tsukemen thx, cart: [Tsukemen x1]}
      - {say: does it have fish in it, reply_has: [fish]}
  - id: d-keep-03
    turns:
      - {say: "I'm after one yuzu shio", cart: [Yuzu Shio Ramen x1]}
      - {say: the bloke next to me has the karaage and it smells unreal}
  - id: d-keep-06
    turns:
      - {say: sort me out with a black garlic ramen, cart: [Black Garlic Ramen x1]}
      - {say: out of curiosity how much more would it be with chashu}
  - id: d-keep-08
    turns:
      - {say: Takoyaki to start, cart: [Takoyaki x1]}
      - {say: "Funny, my sister's cat is called Mochi"}
  - id: d-keep-10
    turns:
      - {say: "my shout, two Asahis", cart: [Asahi x2]}
      - {say: "glad I didn't get the highball, last time I had three and missed my tram"}
