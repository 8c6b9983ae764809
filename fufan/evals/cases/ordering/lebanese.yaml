# Model-written and model-labelled.
restaurant: lebanese
now: 2027-04-14T18:00:00+01:00
cases:
  - id: e-01
    turns:
      - {say: one mixed grill please, cart: [Mixed Grill x1]}
  - id: e-02
    turns:
      - {say: Can I get a large hummus and a bread basket, cart: [Hummus x1 +Large, Bread Basket x1]}
  - id: e-03
    turns:
      - {say: "2 chicken shawarma wraps no pickles", cart: [Chicken Shawarma Wrap x2 -pickles]}
      - {say: "that's all", pending: place_order}
      - {say: yes please, pending: null, changes: [{order: placed}]}
  - id: e-04
    turns:
      - {say: "I'd like the shish taouk with chips", cart: [Shish Taouk x1 +Chips]}
  - id: e-05
    turns:
      - {say: lebanese coffee}
      - {say: no sugar, cart: [Lebanese Coffee x1 +Unsweetened]}
  - id: e-06
    turns:
      - {say: "fattoush, arayes and an ayran", cart: [Fattoush x1, Arayes x1, Ayran x1]}
      - {say: remove the ayran, cart: [Fattoush x1, Arayes x1]}
  - id: e-07
    turns:
      - {say: Add baklava, cart: [Baklava x1]}
      - {say: make it 3, cart: [Baklava x3]}
  - id: e-08
    turns:
      - {say: falafel wrap on saj with chilli sauce, cart: [Falafel Wrap x1 +Saj +Chilli Sauce]}
  - id: e-09
    turns:
      - {say: "I'll have sambousek"}
      - {say: cheese, cart: [Cheese Sambousek x1]}
  - id: e-10
    turns:
      - {say: hi could we order the bekaa feast for two, cart: [Bekaa Feast for Two x1]}
  - id: e-11
    turns:
      - {say: tabouleh x2, cart: [Tabbouleh x2]}
  - id: e-12
    turns:
      - {say: A bottle of the house red thanks, cart: [Ksara Red x1 +Bottle]}
  - id: e-13
    turns:
      - {say: I want the sea bass}
      - {say: ok prawn skewers then, cart: [King Prawn Skewers x1]}
  - id: e-14
    turns:
      - {say: lamb chops pls, cart: [Lamb Cutlets x1]}
      - {say: and a diet coke, cart: [Lamb Cutlets x1, Diet Coke x1]}
  - id: e-15
    turns:
      - {say: "Hot wings, large", cart: [Charcoal Wings x1 +Hot +Large]}
  - id: e-16
    turns:
      - {say: just a lentil soup for me, cart: [Lentil Soup x1]}
      - {say: change that to mujadara, cart: [Mujadara x1]}
  - id: e-17
    turns:
      - {say: three mint teas and one knafeh, cart: [Mint Tea x3, Knafeh x1]}
  - id: e-18
    turns:
      - {say: Kofta with bulgur, cart: [Kafta Meshwi x1 +Bulgur]}
      - {say: add garlic sauce to it, cart: [Kafta Meshwi x1 +Bulgur +Toum]}
  - id: d-01
    turns:
      - {say: "Been on my feet since six so it's got to be the mixed grill, chips not rice", cart: [Mixed Grill x1 +Chips]}
  - id: d-02
    turns:
      - {say: "three lamb shawarmas, one of them without onion for my daughter", cart: [Lamb Shawarma Wrap x2, Lamb Shawarma Wrap x1 -onion]}
  - id: d-03
    turns:
      - {say: "Two kibbeh, no wait, one kibbeh and one fatayer", cart: [Lamb Kibbeh x1, Spinach Fatayer x1]}
  - id: d-04
    turns:
      - {say: chuck us a couple of Almazas and some vine leaves mate, cart: [Almaza Beer x2, Warak Enab x1]}
  - id: d-05
    turns:
      - {say: "My wife's having the baby chicken with freekeh and I'm on the lamb shish", cart: [Farrouj x1 +Freekeh, Lahem Meshwi x1]}
      - {say: "she'd like hers medium", cart: [Farrouj x1 +Freekeh +Medium, Lahem Meshwi x1]}
  - id: d-06
    turns:
      - {say: "houmous and moutabal to start, both large", cart: [Hummus x1 +Large, Moutabal x1 +Large]}
      - {say: on reflection regular will do for the moutabal, cart: [Hummus x1 +Large, Moutabal x1]}
  - id: d-07
    turns:
      - {say: "There's four of us and we'll each have a mint lemonade", cart: [Mint Lemonade x4]}
      - {say: "Tom's changed his mind, one of those should be a mango juice", cart: [Mint Lemonade x3, Mango Juice x1]}
  - id: d-08
    turns:
      - {say: "What's sujuk?"}
      - {say: "go on then, we'll try one", cart: [Sujuk x1]}
  - id: d-09
    turns:
      - {say: "Had the cutlets last time, lovely, but tonight I fancy the okra stew", cart: [Bamia x1]}
  - id: d-10
    turns:
      - {say: "um yeah so a halloumi wrap wholemeal if you've got it and er leave the olives out", cart: [Halloumi Wrap x1 +Wholemeal -olives]}
  - id: d-11
    turns:
      - {say: "Put us down for labneh, batata harra and sumac fries", cart: [Labneh x1, Batata Harra x1, Sumac Fries x1]}
      - {say: "that's a lot of potato isn't it, lose the fries", cart: [Labneh x1, Batata Harra x1]}
  - id: d-12
    turns:
      - {say: two shawarma wraps to keep the boys quiet}
      - {say: "both chicken, with toum", cart: [Chicken Shawarma Wrap x2 +Toum]}
  - id: d-13
    turns:
      - {say: "taouk twice, one rice one chips", cart: [Shish Taouk x1, Shish Taouk x1 +Chips]}
      - {say: the chips one wants jalapenos as well, cart: [Shish Taouk x1, Shish Taouk x1 +Chips +Jalapenos]}
  - id: d-14
    turns:
      - {say: "I can't stand radish or raw onion so a fattoush minus those would be great", cart: [Fattoush x1 -radish -onion]}
  - id: d-15
    turns:
      - {say: "Sea bass for Dad, mujadara for Mum", cart: [Mujadara x1]}
      - {say: shame. He says lamb chops will do, cart: [Mujadara x1, Lamb Cutlets x1]}
  - id: d-16
    turns:
      - {say: Sort me out with a lamb shawarma in saj, cart: [Lamb Shawarma Wrap x1 +Saj]}
      - {say: same again for my flatmate, cart: [Lamb Shawarma Wrap x2 +Saj]}
  - id: d-17
    turns:
      - {say: falafel wrap w/ feta + jalapenos, cart: [Falafel Wrap x1 +Feta +Jalapenos]}
      - {say: "forgot I'm off dairy this month, take the feta off", cart: [Falafel Wrap x1 +Jalapenos]}
  - id: d-18
    turns:
      - {say: I could murder a plate of arayes, cart: [Arayes x1]}
  - id: d-19
    known_failure: turn 1, wrong cart
    turns:
      - {say: "Half a dozen cokes for the office, two of them diet", cart: [Coke x4, Diet Coke x2]}
  - id: d-20
    turns:
      - {say: "We'll share some Ksara, and a pickle plate to nibble on", cart: [Kabees x1]}
      - {say: a carafe should be plenty, cart: [Kabees x1, Ksara Red x1 +Carafe]}
  - id: d-21
    turns:
      - {say: "prawn skewers, tabbouleh, jallab", cart: [King Prawn Skewers x1, Tabbouleh x1, Jallab x1]}
      - {say: keep the prawns and bin the rest, cart: [King Prawn Skewers x1]}
  - id: d-22
    turns:
      - {say: "Let's do kafta meshwi and an ayran", cart: [Kafta Meshwi x1, Ayran x1]}
      - {say: ready to check out, pending: place_order}
      - {say: yes but two ayrans, cart: [Kafta Meshwi x1, Ayran x2], pending: place_order}
  - id: d-23
    turns:
      - {say: "For pudding not the baklava, the kunafa, one between us", cart: [Knafeh x1]}
  - id: d-24
    turns:
      - {say: "Grilled halloumi for now, and what do you charge for corkage?", cart: [Grilled Halloumi x1], reply_has: ["9"]}
  - id: d-25
    turns:
      - {say: "Heads up, my son has a sesame allergy"}
      - {say: The hummus is only for me so stick one on anyway, cart: [Hummus x1], reply_has: [sesame]}
  - id: d-26
    turns:
      - {say: one of each sambousek, cart: [Cheese Sambousek x1, Lamb Sambousek x1]}
      - {say: "two more of the lamb ones, they always go first", cart: [Cheese Sambousek x1, Lamb Sambousek x3]}
  - id: d-27
    turns:
      - {say: "Would it be a faff to do me the spicy potatoes without coriander? One portion, medium heat", cart: [Batata Harra x1 +Medium -coriander]}
  - id: d-28
    turns:
      - {say: "2 coffees to finish, mine sweet, his unsweetened", cart: [Lebanese Coffee x1 +Sweet, Lebanese Coffee x1 +Unsweetened]}
  - id: d-29
    turns:
      - {say: zaatar manoushe and a mint tea ta, cart: [Mint Tea x1]}
      - {say: "never mind, I'll make do with a fatayer alongside the tea", cart: [Mint Tea x1, Spinach Fatayer x1]}
  - id: d-30
    turns:
      - {say: "Starters: muhammara, wings. Mains: 2 mixed grills. Drinks: 2 beers", cart: [Muhammara x1, Charcoal Wings x1, Mixed Grill x2, Almaza Beer x2]}
      - {say: "only one grill actually, we're not that hungry", cart: [Muhammara x1, Charcoal Wings x1, Mixed Grill x1, Almaza Beer x2]}
  - id: d-31
    turns:
      - {say: can i hav a chiken shwarma n a mango juce, cart: [Chicken Shawarma Wrap x1, Mango Juice x1]}
  - id: d-32
    known_failure: turn 1, cart unchanged
    turns:
      - {say: "My sister doesn't eat meat so she's going for the veggie mezze platter", cart: [Vegetarian Mezze Platter x1]}
  - id: d-33
    turns:
      - {say: "baba ghanoush topped with pomegranate seeds, and pitta to scoop it up", cart: [Moutabal x1 +Pomegranate Seeds, Bread Basket x1]}
      - {say: "we'll need another basket", cart: [Moutabal x1 +Pomegranate Seeds, Bread Basket x2]}
  - id: d-34
    turns:
      - {say: "Lahem meshwi, as hot as you do it", cart: [Lahem Meshwi x1 +Hot]}
      - {say: "I've bottled it, mild please", cart: [Lahem Meshwi x1]}
  - id: d-35
    turns:
      - {say: "Was going to be good and have a salad but sod it, large sumac fries", cart: [Sumac Fries x1 +Large]}
  - id: d-36
    turns:
      - {say: Start me off with soup and a sujuk, cart: [Lentil Soup x1, Sujuk x1]}
      - {say: "Scrap all that, my friend's arrived and we're doing the feast for two", cart: [Bekaa Feast for Two x1]}
  - id: d-37
    turns:
      - {say: Do us a spaghetti bolognese for the little one and a farrouj for me, cart: [Farrouj x1]}
  - id: d-38
    turns:
      - {say: "chicken shish on bulgur, hold the peppers", cart: [Shish Taouk x1 +Bulgur -peppers]}
      - {say: could that come on freekeh instead, cart: [Shish Taouk x1 +Freekeh -peppers]}
  - id: d-39
    turns:
      - {say: Need 5 falafel wraps for a team meeting, cart: [Falafel Wrap x5]}
      - {say: "Priya's just dropped out so knock one off", cart: [Falafel Wrap x4]}
  - id: d-40
    turns:
      - {say: "The milk pudding sounds lovely, I'll take that, and a tea for my husband", cart: [Mouhalabieh x1, Mint Tea x1]}
  - id: d-41
    turns:
      - {say: "a halloumi wrap and a lamb shawarma, no tomato in either", cart: [Halloumi Wrap x1 -tomato, Lamb Shawarma Wrap x1 -tomato]}
  - id: d-42
    turns:
      - {say: "Get me a labneh, cheers", cart: [Labneh x1]}
      - {say: "sorry, I meant that to be the big size", cart: [Labneh x1 +Large]}
  - id: d-43
    turns:
      - {say: How much are the lamb cutlets these days, reply_has: ["21"]}
      - {say: "fine, two lots, with chips", cart: [Lamb Cutlets x2 +Chips]}
  - id: d-44
    turns:
      - {say: "glass of red for her, Almaza for me", cart: [Ksara Red x1 +Glass, Almaza Beer x1]}
      - {say: "forget my beer, we'll just get a bottle in place of the glass", cart: [Ksara Red x1 +Bottle]}
  - id: d-45
    known_failure: turn 1, wrong cart
    turns:
      - {say: "Falafel, the mezze one rather than the wrap, plus hummus with pine nuts on top", cart: [Falafel x1, Hummus x1 +Pine Nuts]}
  - id: d-46
    turns:
      - {say: "We're after a kofta and a bamia, takeaway", cart: [Kafta Meshwi x1, Bamia x1]}
      - {say: "send it through, that's everything", pending: place_order}
      - {say: "hang on no, not yet", pending: null}
  - id: d-47
    turns:
      - {say: "The kids will split a chicken shawarma, lettuce off or they won't touch it", cart: [Chicken Shawarma Wrap x1 -lettuce]}
      - {say: "and a separate one for me, just as it comes", cart: [Chicken Shawarma Wrap x1 -lettuce, Chicken Shawarma Wrap x1]}
  - id: d-48
    turns:
      - {say: "Can't come here and not have the kibbeh. Two portions.", cart: [Lamb Kibbeh x2]}
      - {say: swap one for warak enab, cart: [Lamb Kibbeh x1, Warak Enab x1]}
  - id: d-49
    turns:
      - {say: "mixed grill with both sauces, the garlic and the chilli", cart: [Mixed Grill x1 +Toum +Chilli Sauce]}
  - id: d-50
    turns:
      - {say: Jallab and baklava when you get a sec, cart: [Jallab x1, Baklava x1]}
      - {say: "I won't bother with the drink after all", cart: [Baklava x1]}
  - id: d-53
    turns:
      - {say: "We'll take a tabbouleh", cart: [Tabbouleh x1]}
      - {say: "The place we went to on Edgware Road did theirs with hardly any parsley, criminal"}
  - id: d-55
    turns:
      - {say: lamb shish for one, cart: [Lahem Meshwi x1]}
      - {say: "out of interest would freekeh cost more than the rice?"}
  - id: d-58
    turns:
      - {say: Pop a moutabal on the order, cart: [Moutabal x1]}
      - {say: "my brother might want wings but don't add them till he's here"}
  - id: d-65
    turns:
      - {say: "Freezing out there, so lentil soups for the three of us", cart: [Lentil Soup x3]}
      - {say: "oh and we mustn't forget bread, one basket", cart: [Lentil Soup x3, Bread Basket x1]}
