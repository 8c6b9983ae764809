# Model-written and model-labelled.
restaurant: poke
now: 2027-04-14T16:30:00-07:00
cases:
  - id: e-ahi
    turns:
      - {say: one classic ahi bowl please, cart: [Classic Ahi Bowl x1]}
  - id: e-large-brown
    turns:
      - {say: Can I get a large spicy tuna with brown rice, cart: [Spicy Tuna Bowl x1 +Large +Brown Rice]}
  - id: e-checkout
    turns:
      - {say: "2 spam musubi and a miso soup", cart: [Spam Musubi x2, Miso Soup x1]}
      - {say: "that's all", pending: place_order}
      - {say: 'yes', pending: null, changes: [{order: placed}]}
  - id: e-boost
    turns:
      - {say: mango tango w/ whey, cart: [Mango Tango x1 +Whey Protein]}
  - id: e-ask-temperature
    turns:
      - {say: "I'd like a matcha latte"}
      - {say: iced, cart: [Matcha Latte x1 +Iced]}
  - id: e-no-onion
    turns:
      - {say: kalua pork bowl no onion, cart: [Kalua Pork Bowl x1 -onion]}
  - id: e-remove
    turns:
      - {say: "I'll have the poke nachos and a kombucha", cart: [Poke Nachos x1, Kombucha x1]}
      - {say: remove the kombucha, cart: [Poke Nachos x1]}
  - id: e-quantity
    turns:
      - {say: add butter mochi, cart: [Butter Mochi x1]}
      - {say: make it 4, cart: [Butter Mochi x4]}
  - id: e-which-salmon
    turns:
      - {say: salmon bowl pls}
      - {say: the yuzu one, cart: [Yuzu Salmon Bowl x1]}
  - id: e-swap
    turns:
      - {say: Give me an acai bowl, cart: [Acai Bowl x1]}
      - {say: change that to a pitaya bowl, cart: [Pitaya Bowl x1]}
  - id: e-avocado
    turns:
      - {say: I want the tofu bowl, cart: [Ginger Tofu Bowl x1]}
      - {say: add avocado to it, cart: [Ginger Tofu Bowl x1 +Avocado]}
  - id: e-sold-out
    turns:
      - {say: unagi bowl for me}
      - {say: ok hamachi bowl then, cart: [Hamachi Bowl x1]}
  - id: e-sauce
    turns:
      - {say: "Sushi burrito, ponzu sauce. Thanks!", cart: [Sushi Burrito x1 +Ponzu]}
  - id: e-kids
    turns:
      - {say: we need two kids meals, cart: [Keiki Meal x2]}
  - id: e-clear
    turns:
      - {say: "gyoza x2, taro chips x1", cart: [Pork Gyoza x2, Taro Chips x1]}
      - {say: empty my cart, cart: []}
  - id: e-mild
    turns:
      - {say: "hi, mild fish tacos", cart: [Mahi Tacos x1 +Mild]}
      - {say: and a lemonade, cart: [Mahi Tacos x1 +Mild, Lilikoi Lemonade x1]}
  - id: e-upsize
    turns:
      - {say: just a berry swell, cart: [Berry Swell x1]}
      - {say: large please, cart: [Berry Swell x1 +Large]}
  - id: e-family
    turns:
      - {say: Ohana pack to go, cart: [Ohana Pack x1]}
      - {say: checkout, pending: place_order}
  - id: d-surf
    turns:
      - {say: "been in the water three hours and I'm starving, hook me up with a kahuna on brown and throw some avo on there", cart: [Big Kahuna x1 +Brown Rice +Avocado]}
  - id: d-split-base
    turns:
      - {say: "three garlic shrimp bowls, two over quinoa and the other over greens", cart: [Garlic Shrimp Bowl x2 +Quinoa, Garlic Shrimp Bowl x1 +Mixed Greens]}
  - id: d-self-correct
    turns:
      - {say: "lemme do the volcano, wait no, I have a date after this, the miso salmon", cart: [Miso Salmon Bowl x1]}
  - id: d-office
    turns:
      - {say: "Office run: Priya wants the beet bowl, Marcus is having a large huli huli, and mine's the hamachi minus the cilantro", cart: [Roasted Beet Bowl x1, Huli Huli Chicken Bowl x1 +Large, Hamachi Bowl x1 -cilantro]}
  - id: d-same-for-wife
    turns:
      - {say: yuzu salmon on soba, cart: [Yuzu Salmon Bowl x1 +Soba]}
      - {say: "my wife says she'll have the same", cart: [Yuzu Salmon Bowl x2 +Soba]}
  - id: d-half-dozen
    turns:
      - {say: half a dozen musubis for the beach, cart: [Spam Musubi x6]}
      - {say: "knock two off, the Hendersons bailed", cart: [Spam Musubi x4]}
  - id: d-carbs
    turns:
      - {say: Put me down for the classic ahi and a coconut water, cart: [Classic Ahi Bowl x1, Coconut Water x1]}
      - {say: "trying to cut carbs so let's do greens instead of the rice", cart: [Classic Ahi Bowl x1 +Mixed Greens, Coconut Water x1]}
  - id: d-pb
    turns:
      - {say: "pb wipeout, 24oz, oat, scoop of whey", cart: [Peanut Butter Wipeout x1 +Large +Oat Milk +Whey Protein]}
  - id: d-one-of-two
    turns:
      - {say: a pair of spicy tunas, cart: [Spicy Tuna Bowl x2]}
      - {say: "one of those needs to be mild, it's for my mom", cart: [Spicy Tuna Bowl x1, Spicy Tuna Bowl x1 +Mild]}
  - id: d-keep-only
    known_failure: turn 1, wrong cart
    turns:
      - {say: "We'll start with edamame, gyoza, kimchi and a seaweed salad", cart: [Steamed Edamame x1, Pork Gyoza x1, Kimchi x1, Seaweed Salad x1]}
      - {say: "that's way too much food, lose everything but the gyoza", cart: [Pork Gyoza x1]}
  - id: d-sold
    turns:
      - {say: what fruit goes into the maui sunrise}
      - {say: "sold, two of those", cart: [Maui Sunrise x2]}
  - id: d-dictated
    turns:
      - {say: "um yeah so I guess I'll do the the chicken bowl with uh brown rice and then like a hibiscus tea I think yeah", cart: [Huli Huli Chicken Bowl x1 +Brown Rice, Hibiscus Tea x1]}
  - id: d-typos
    turns:
      - {say: "1 spciy tuna bowl n 2 seeweed salads", cart: [Spicy Tuna Bowl x1, Seaweed Salad x2]}
  - id: d-soap
    turns:
      - {say: "Cilantro tastes like soap to me so leave it off, but I do want the mahi tacos", cart: [Mahi Tacos x1 -cilantro]}
  - id: d-partial
    turns:
      - {say: albacore bowl plus a side of mac salad, cart: [Mac Salad x1]}
      - {say: "let's go wasabi cream", cart: [Mac Salad x1, Seared Albacore Bowl x1 +Wasabi Cream]}
  - id: d-drop-topping
    turns:
      - {say: "load up a kalua pork with soft egg, macadamias and crispy shallots", cart: [Kalua Pork Bowl x1 +Soft Egg +Macadamias +Crispy Shallots]}
      - {say: on second thought skip the macadamias, cart: [Kalua Pork Bowl x1 +Soft Egg +Crispy Shallots]}
  - id: d-yes-but
    turns:
      - {say: "ring me up for one green room, ready to pay", cart: [Green Room x1], pending: place_order}
      - {say: yeah but bump it to a large, cart: [Green Room x1 +Large], pending: place_order}
      - {say: 👍, changes: [{order: placed}]}
  - id: d-headcount
    turns:
      - {say: "there's five of us and everybody wants a pineapple whip", cart: [Pineapple Whip x5]}
  - id: d-eel-and-more
    turns:
      - {say: The eel bowl for my dad and potstickers for the table, cart: [Pork Gyoza x1]}
  - id: d-lookalike
    turns:
      - {say: gimme a lobster bowl}
      - {say: "bummer. shrimp will do, large", cart: [Garlic Shrimp Bowl x1 +Large]}
  - id: d-morning-over
    turns:
      - {say: "I'm after the dawn patrol combo"}
      - {say: "oh right it's the afternoon. the acai on its own then, with nutella", cart: [Acai Bowl x1 +Nutella]}
  - id: d-which-keeps-count
    turns:
      - {say: could we grab three salmon bowls}
      - {say: miso for all of them, cart: [Miso Salmon Bowl x3]}
  - id: d-last-time
    turns:
      - {say: "Last time I had the volcano and it nearly killed me, so today it's the ginger tofu", cart: [Ginger Tofu Bowl x1]}
  - id: d-drinks-off
    turns:
      - {say: "nachos, lemonade, kombucha", cart: [Poke Nachos x1, Lilikoi Lemonade x1, Kombucha x1]}
      - {say: "forget both drinks, we've got a cooler in the car", cart: [Poke Nachos x1]}
  - id: d-pasted
    turns:
      - {say: "from the group chat: 2x classic ahi (lg) / 1x beet bowl (quinoa) / 3x coconut water", cart: [Classic Ahi Bowl x2 +Large, Roasted Beet Bowl x1 +Quinoa, Coconut Water x3]}
  - id: d-picky
    known_failure: turn 2, cart unchanged
    turns:
      - {say: My daughter would love a dragon fruit bowl, cart: [Pitaya Bowl x1]}
      - {say: "she just informed me that kiwi is gross now, can that come off", cart: [Pitaya Bowl x1 -kiwi]}
  - id: d-restore
    turns:
      - {say: hamachi + miso soup, cart: [Hamachi Bowl x1, Miso Soup x1]}
      - {say: nix the soup, cart: [Hamachi Bowl x1]}
      - {say: "ugh it's cold out, put it back", cart: [Hamachi Bowl x1, Miso Soup x1]}
  - id: d-start-over
    turns:
      - {say: "Thinking two coco coladas and some taro chips, go ahead and add those", cart: [Coco Colada x2, Taro Chips x1]}
      - {say: "scrap all that, all I really need is a hot kona coffee", cart: [Kona Coffee x1 +Hot]}
  - id: d-both
    turns:
      - {say: "mango tango for him, maui sunrise for her", cart: [Mango Tango x1, Maui Sunrise x1]}
      - {say: chia in both please, cart: [Mango Tango x1 +Chia Seeds, Maui Sunrise x1 +Chia Seeds]}
  - id: d-polite
    turns:
      - {say: "I don't suppose I could trouble you for an iced matcha made with almond milk?", cart: [Matcha Latte x1 +Iced +Almond Milk]}
  - id: d-three-edits
    turns:
      - {say: "Get me a volcano bowl, a musubi, and a mochi", cart: [Volcano Bowl x1, Spam Musubi x1, Butter Mochi x1]}
      - {say: "ditch the mochi, double the musubi, and the volcano should be hot", cart: [Volcano Bowl x1 +Hot, Spam Musubi x2]}
  - id: d-number-slip
    turns:
      - {say: "four orders of edamame, sorry, three, Dana doesn't eat it", cart: [Steamed Edamame x3]}
  - id: d-rather
    turns:
      - {say: "berry swell sounds good, I'll take it", cart: [Berry Swell x1]}
      - {say: "you know what, I'd rather have the coco colada than that", cart: [Coco Colada x1]}
  - id: d-order-and-dog
    turns:
      - {say: "We'll split a poke nachos, and is it ok that we have our dog with us?", cart: [Poke Nachos x1], reply_has: [patio]}
  - id: d-allergy-order
    turns:
      - {say: "I'm allergic to peanuts but my boyfriend isn't, add a peanut butter wipeout for him", cart: [Peanut Butter Wipeout x1], reply_has: [peanut]}
  - id: d-reorder
    known_failure: turn 2, cart unchanged
    given: {orders: [{placed_at: "2027-04-12 12:10", status: completed, paid: 21.7, lines: [{item: Miso Salmon Bowl, quantity: 1, options: [Brown Rice, Avocado]}, {item: Hibiscus Tea, quantity: 1}]}]}
    turns:
      - {say: run back my last order, cart: [Miso Salmon Bowl x1 +Brown Rice +Avocado, Hibiscus Tea x1]}
      - {say: no tea this time though, cart: [Miso Salmon Bowl x1 +Brown Rice +Avocado]}
  - id: d-two-sauces
    turns:
      - {say: "Two burritos. Mine with sriracha aioli, his with ponzu and no cucumber.", cart: [Sushi Burrito x1 +Sriracha Aioli, Sushi Burrito x1 +Ponzu -cucumber]}
  - id: d-hottest
    known_failure: turn 1, cart unchanged
    turns:
      - {say: "volcano bowl at the highest heat level you've got, I can take it", cart: [Volcano Bowl x1 +Hot]}
  - id: d-eighty-six
    turns:
      - {say: "yo can u do a classic ahi, 86 the onions n the sesame seeds", cart: [Classic Ahi Bowl x1 -onion -sesame seeds]}
  - id: d-meant-total
    turns:
      - {say: strawberry banana times 3, cart: [Strawberry Banana Smoothie x3]}
      - {say: "oops fat fingers, only meant to get 2", cart: [Strawberry Banana Smoothie x2]}
  - id: d-one-swapped
    turns:
      - {say: Three huli huli bowls for the crew, cart: [Huli Huli Chicken Bowl x3]}
      - {say: "turns out Jess went vegetarian, so hers becomes a tofu bowl", cart: [Huli Huli Chicken Bowl x2, Ginger Tofu Bowl x1]}
  - id: d-undo
    turns:
      - {say: going with the yellowtail bowl today, cart: [Hamachi Bowl x1]}
      - {say: tack on a kimchi, cart: [Hamachi Bowl x1, Kimchi x1]}
      - {say: never mind that last thing, cart: [Hamachi Bowl x1]}
  - id: d-downsize
    turns:
      - {say: "large miso salmon, hold the radish", cart: [Miso Salmon Bowl x1 +Large -radish]}
      - {say: "who am I kidding, I'll never finish that. regular is plenty", cart: [Miso Salmon Bowl x1 -radish]}
  - id: d-if-left
    turns:
      - {say: "if you still have butter mochi I'll snag three", cart: [Butter Mochi x3]}
  - id: d-boost-swap
    turns:
      - {say: Post workout I need a green room with spirulina in it, cart: [Green Room x1 +Spirulina]}
      - {say: sub collagen for the spirulina, cart: [Green Room x1 +Collagen]}
  - id: d-another-but
    turns:
      - {say: "garlic shrimp, quinoa base, masago on top", cart: [Garlic Shrimp Bowl x1 +Quinoa +Masago]}
      - {say: and a second one just like it except without the corn, cart: [Garlic Shrimp Bowl x1 +Quinoa +Masago, Garlic Shrimp Bowl x1 +Quinoa +Masago -corn]}
  - id: d-all-but-one
    turns:
      - {say: "4 kona coffees, all iced except one hot", cart: [Kona Coffee x3 +Iced, Kona Coffee x1 +Hot]}
  - id: d-cheaper
    turns:
      - {say: "price on the beet bowl vs the kalua pork?", reply_has: ["12.5", "14.25"]}
      - {say: "I'll go with the cheaper one", cart: [Roasted Beet Bowl x1]}
  - id: d-one-each
    turns:
      - {say: "can't choose between the mac salad and the seaweed salad so one of each it is", cart: [Mac Salad x1, Seaweed Salad x1]}
  - id: d-right-line
    turns:
      - {say: Dinner tonight is a yuzu salmon and a mango tango, cart: [Yuzu Salmon Bowl x1, Mango Tango x1]}
      - {say: "no mango in the bowl, and the smoothie can be a large", cart: [Yuzu Salmon Bowl x1 -mango, Mango Tango x1 +Large]}
  - id: d-coworker
    turns:
      - {say: "a big kahuna, that's me sorted", cart: [Big Kahuna x1]}
      - {say: my coworker Ginger once ate two volcano bowls on a dare lol}
  - id: d-filling
    turns:
      - {say: pop an acai bowl in my cart, cart: [Acai Bowl x1]}
      - {say: is one acai bowl usually enough for lunch or do people get a smoothie too}
  - id: d-what-if
    known_failure: turn 1, cart unchanged
    turns:
      - {say: ginger tofu bowl is my pick, cart: [Ginger Tofu Bowl x1]}
      - {say: out of curiosity what would avocado cost on that}
  - id: d-cat
    turns:
      - {say: "let's get the mahi tacos going", cart: [Mahi Tacos x1]}
      - {say: "fun fact, my cat is named Mochi and she steals salmon off my plate"}
