# Model-written and model-labelled.
restaurant: thai
now: 2027-04-14T17:15:00-05:00
cases:
  - id: d-double-shift
    turns:
      - {say: "just got off a double and I could eat a horse, lemme get the see ew w beef and an order of rangoons", cart: [Pad See Ew x1 +Beef, Crab Rangoon x1], pending: null}
      - {say: "that oughta do it, ring me up", pending: place_order, total: 26}
      - {say: yessir, pending: null, changes: [{order: placed, total: 26}]}
  - id: d-split-heat
    turns:
      - {say: "two chicken pad thais, hers mild bc she's a wimp and mine thai hot", cart: [Pad Thai x1 +Chicken +Mild, Pad Thai x1 +Chicken +Thai Hot], pending: null}
      - {say: "oh and she doesn't want the sprouts on hers", cart: [Pad Thai x1 +Chicken +Mild -bean sprouts, Pad Thai x1 +Chicken +Thai Hot], pending: null}
  - id: d-dictated-correction
    turns:
      - {say: um can I do the red curry with pork no wait sorry the green one with pork and then two white rices, cart: [Green Curry x1 +Pork, Jasmine Rice x2], pending: null}
      - {say: "make one of those brown, doctor's orders", cart: [Green Curry x1 +Pork, Jasmine Rice x1, Brown Rice x1], pending: null}
  - id: d-protein-asked
    turns:
      - {say: "been dreaming about your drunken noodles since Monday, send those over plus a limeade", cart: [Limeade x1], pending: null}
      - {say: "eh it's payday, let's go shrimp", cart: [Limeade x1, Drunken Noodles x1 +Shrimp], pending: null, total: 23}
  - id: d-which-soup
    turns:
      - {say: "we've both got colds so we're gonna need two soups", cart: [], pending: null}
      - {say: "the coconut one, and bowls not those little cups", cart: [Tom Kha Soup x2 +Bowl], pending: null, total: 25}
  - id: d-which-rolls
    turns:
      - {say: "start us off with three orders of the rolls, and a satay for my father in law", cart: [Chicken Satay x1], pending: null}
      - {say: "not the crispy, the other kind", cart: [Chicken Satay x1, Fresh Summer Rolls x3], pending: null}
  - id: d-sold-out-snapper
    known_failure: turn 2, cart unchanged
    turns:
      - {say: "my dad drove in from Waco for that whole snapper so one of those, and the crab fried rice for me", cart: [Crab Fried Rice x1], pending: null, reply_has: [Snapper]}
      - {say: "aw shoot. he says he'll settle for the salmon", cart: [Crab Fried Rice x1, Lemongrass Salmon x1], pending: null}
  - id: d-lunch-over
    turns:
      - {say: "I slept till 4 so technically this is my lunch, gimme the lunch special and a diet coke", cart: [Diet Coke x1], pending: null}
      - {say: worth a shot lol. cashew chicken by itself then, cart: [Diet Coke x1, Cashew Chicken x1], pending: null}
  - id: d-off-menu
    turns:
      - {say: "my son wants kung pao chicken and I'll have the khao soi", cart: [Khao Soi x1], pending: null}
      - {say: ok he says potstickers are fine instead, cart: [Khao Soi x1, Pork Potstickers x1], pending: null}
  - id: d-mention-only
    known_failure: turn 2, cart unchanged
    turns:
      - {say: "my coworker would not shut up about the tamarind duck today. what's that run?", cart: [], pending: null, reply_has: ["26"]}
      - {say: "ah what the heck, you only live once, put me down for one", cart: [Tamarind Duck x1], pending: null}
  - id: d-soap-gene
    turns:
      - {say: boat noodles pls but I have that gene where cilantro tastes like soap so none of that, cart: [Boat Noodles x1 -cilantro], pending: null}
      - {say: "larb too, same deal with the cilantro", cart: [Boat Noodles x1 -cilantro, Larb Gai x1 -cilantro], pending: null}
  - id: d-friend-bailed
    turns:
      - {say: "3 singhas, wings, and the calamari, game's about to start", cart: [Singha Beer x3, Bangkok Wings x1, Fried Calamari x1], pending: null}
      - {say: welp Derek bailed so one less beer and lose the calamari, cart: [Singha Beer x2, Bangkok Wings x1], pending: null}
      - {say: "we're all set, send it to the kitchen", pending: place_order, total: 25}
      - {say: yup yup, pending: null, changes: [{order: placed, total: 25}]}
  - id: d-yes-but-add
    turns:
      - {say: "hook me up with a massaman and I'm ready to check out", cart: [Massaman Curry x1], pending: place_order}
      - {say: "yeah but toss in a roti, I need something to mop up the sauce", cart: [Massaman Curry x1, Roti x1], pending: place_order, total: 22.5}
      - {say: yep go for it, pending: null, changes: [{order: placed, total: 22.5}]}
  - id: d-side-question-parking
    turns:
      - {say: gonna go w the crying tiger and a sticky rice on the side, cart: [Crying Tiger Steak x1, Sticky Rice x1], pending: null}
      - {say: "nothing else for me, go ahead and put the order in", pending: place_order}
      - {say: wait before I say yes how long can I leave my car in the garage, pending: place_order, reply_has: ["90"]}
      - {say: "ok then yes, place it", pending: null, changes: [{order: placed, total: 27.5}]}
  - id: d-hesitate-then-no
    turns:
      - {say: "the family feast should cover me and the gremlins, one of those", cart: [Family Feast x1], pending: null}
      - {say: alright check me out, pending: place_order, total: 78}
      - {say: "hmmm hang on, texting my wife", pending: place_order}
      - {say: "no don't send it, she might've already started cooking", pending: null}
  - id: d-advance-consent
    turns:
      - {say: "one pineapple fried rice hold the raisins, place the order, no need to ask me again I'm walking into a meeting", cart: [Pineapple Fried Rice x1 -raisins], pending: place_order}
      - {say: ugh yes, pending: null, changes: [{order: placed, total: 16.5}]}
  - id: d-swap-keep-protein
    turns:
      - {say: "feeling like a yellow curry tonight, w tofu", cart: [Yellow Curry x1 +Tofu], pending: null}
      - {say: "ya know what I had that Sunday. panang instead, still tofu", cart: [Panang Curry x1 +Tofu], pending: null}
  - id: d-egg-on-top
    known_failure: turn 1, wrong cart
    turns:
      - {say: "kra pao with pork, thai hot, fried egg on top like I had it in Chiang Mai", cart: [Holy Basil Stir-Fry x1 +Pork +Thai Hot +Fried Egg], pending: null, total: 17.5}
      - {say: "ok I chickened out, knock it down to medium", cart: [Holy Basil Stir-Fry x1 +Pork +Medium +Fried Egg], pending: null}
  - id: d-tea-round
    known_failure: turn 1, wrong cart
    turns:
      - {say: "thai teas all around, there's four of us", cart: [Thai Iced Tea x4], pending: null}
      - {say: "the two kids want boba in theirs, adults don't", cart: [Thai Iced Tea x2, Thai Iced Tea x2 +Boba], pending: null, total: 22}
  - id: d-start-over
    turns:
      - {say: "edamame, curry puffs n a papaya salad to start", cart: [Edamame x1, Curry Puffs x1, Papaya Salad x1], pending: null}
      - {say: "scrap all that, I just saw you have the date night thing, we'll do that", cart: [Date Night Dinner x1], pending: null, total: 52}
  - id: d-usual
    given: {orders: [{placed_at: "2027-03-28 18:00", status: completed, paid: 17, lines: [{item: Khao Soi, quantity: 1}]}, {placed_at: "2027-04-09 19:00", status: completed, paid: 23, lines: [{item: Pad See Ew, quantity: 1, options: [Beef]}, {item: Thai Iced Tea, quantity: 1, options: [Boba]}]}]}
    turns:
      - {say: "too fried to think, just run back whatever I got last time", cart: [Pad See Ew x1 +Beef, Thai Iced Tea x1 +Boba], pending: null}
      - {say: "minus the tea tho, I gotta sleep tonight", cart: [Pad See Ew x1 +Beef], pending: null}
  - id: d-reorder-skip
    given: {orders: [{placed_at: "2027-04-10 19:00", status: completed, paid: 50, lines: [{item: Crispy Whole Snapper, quantity: 1}, {item: Papaya Salad, quantity: 1, options: [Hot]}, {item: Sticky Rice, quantity: 2}]}]}
    turns:
      - {say: "Saturday's dinner was unreal, can we get that exact same order again", cart: [Papaya Salad x1 +Hot, Sticky Rice x2], pending: null, reply_has: [Snapper]}
      - {say: "bummer. fine, I'll check out with what's there", pending: place_order, total: 18}
  - id: d-ditto
    turns:
      - {say: "I'll do the house fried rice with chicken, skip the onions", cart: [House Fried Rice x1 +Chicken -onion], pending: null}
      - {say: my brother says ditto for him, cart: [House Fried Rice x2 +Chicken -onion], pending: null}
  - id: d-not-the-usual
    turns:
      - {say: "I always get pad thai and I'm NOT doing it today. garlic pepper pork and a brown rice", cart: [Garlic Pepper Pork x1, Brown Rice x1], pending: null}
      - {say: "don't put it through yet, my roommate might want in", pending: null}
      - {say: "she's in for the pumpkin curry", cart: [Garlic Pepper Pork x1, Brown Rice x1, Pumpkin Curry x1], pending: null}
  - id: d-thumb-typos
    turns:
      - {say: cn i get 2 masaman curry n a mango stcky rice sry typing w a baby on me, cart: [Massaman Curry x2, Mango Sticky Rice x1], pending: null}
      - {say: thats evrything checkout pls, pending: place_order, total: 46}
      - {say: 👍, pending: null, changes: [{order: placed, total: 46}]}
  - id: d-texan
    turns:
      - {say: "howdy, I reckon I'll have me that waterfall salad, and y'all can leave the onion clean off it", cart: [Waterfall Beef Salad x1 -onion], pending: null}
      - {say: "a cold Singha sure would go good with that, bring me one", cart: [Waterfall Beef Salad x1 -onion, Singha Beer x1], pending: null}
  - id: d-office-list
    known_failure: turn 1, cart unchanged
    turns:
      - {say: "ok office order: Priya spicy eggplant, Tom beef drunken noodles, Jen spicy eggplant as well, and Marcus isn't eating he just wants a coke", cart: [Spicy Eggplant x2, Drunken Noodles x1 +Beef, Coke x1], pending: null, total: 49.5}
      - {say: "Marcus meant diet, my bad", cart: [Spicy Eggplant x2, Drunken Noodles x1 +Beef, Diet Coke x1], pending: null}
  - id: d-double-it
    turns:
      - {say: one potstickers and one spring rolls for the book club, cart: [Pork Potstickers x1, Crispy Spring Rolls x1], pending: null}
      - {say: "more people showed up than I thought, double everything", cart: [Pork Potstickers x2, Crispy Spring Rolls x2], pending: null, total: 31}
  - id: d-eighty-six
    turns:
      - {say: "fish cakes, a cup of wonton and the duck please and thank you", cart: [Thai Fish Cakes x1, Wonton Soup x1, Tamarind Duck x1], pending: null}
      - {say: "86 the soup", cart: [Thai Fish Cakes x1, Tamarind Duck x1], pending: null}
      - {say: "how much am I at so far? not done yet", pending: null, reply_has: ["36.5"], total: 36.5}
  - id: d-order-and-wifi
    turns:
      - {say: "camping out here to study so I'll take a thai iced coffee w oat milk, also how do I get on your internet", cart: [Thai Iced Coffee x1 +Oat Milk], pending: null, reply_has: [lemongrass22]}
      - {say: "gonna need a second one of those, finals are brutal", cart: [Thai Iced Coffee x2 +Oat Milk], pending: null, total: 12.5}
  - id: d-drop-addon
    turns:
      - {say: "chicken see ew, extra noodles extra veg, I'm carb loading for a 10k", cart: [Pad See Ew x1 +Chicken +Extra Noodles +Extra Veggies], pending: null, total: 20.5}
      - {say: "who am I kidding, forget the extra veggies", cart: [Pad See Ew x1 +Chicken +Extra Noodles], pending: null, total: 18}
  - id: d-fallback-dessert
    known_failure: turn 1, cart unchanged
    given: {sold_out: [Mango Sticky Rice]}
    turns:
      - {say: "mango sticky rice if you've still got any, if not the fried bananas", cart: [Fried Bananas x1], pending: null}
      - {say: "stick a coconut ice cream next to it, no peanuts on top", cart: [Fried Bananas x1, Coconut Ice Cream x1 -peanuts], pending: null}
  - id: d-set-part-out
    given: {sold_out: [Massaman Curry]}
    turns:
      - {say: "it's our anniversary and we're keeping it lowkey, one date night dinner and a couple Singhas, so two", cart: [Singha Beer x2], pending: null}
      - {say: "no worries, we'll split a crying tiger then", cart: [Singha Beer x2, Crying Tiger Steak x1], pending: null}
  - id: d-total-not-more
    turns:
      - {say: "two orders of satay, the kids inhale those", cart: [Chicken Satay x2], pending: null}
      - {say: "better make it three. three total, not three more", cart: [Chicken Satay x3], pending: null}
      - {say: "k that's it for us, place it", pending: place_order}
      - {say: "sure, oh wait no, back down to two", cart: [Chicken Satay x2], pending: place_order}
      - {say: correct, pending: null, changes: [{order: placed, total: 20}]}
  - id: d-pricier-one
    turns:
      - {say: "can't decide so gimme both the duck and the salmon", cart: [Tamarind Duck x1, Lemongrass Salmon x1], pending: null}
      - {say: just looked at my bank account. take off whichever costs more, cart: [Lemongrass Salmon x1], pending: null, total: 23}
  - id: d-protein-change
    turns:
      - {say: shrimp green curry for me and a chicken red for the hubby, cart: [Green Curry x1 +Shrimp, Red Curry x1 +Chicken], pending: null}
      - {say: he had chicken at lunch apparently so beef in his, cart: [Green Curry x1 +Shrimp, Red Curry x1 +Beef], pending: null, total: 37}
  - id: d-upsize
    turns:
      - {say: "it's pouring out and a tom yum sounds like just the thing, I'll have one", cart: [Tom Yum Soup x1], pending: null}
      - {say: "a cup's not gonna cut it, bump it up to the big size and leave out the shrooms", cart: [Tom Yum Soup x1 +Bowl -mushrooms], pending: null, total: 12}
  - id: d-put-it-back
    given: {guest: true}
    turns:
      - {say: "glass noodles, cuke salad, limeade. thx", cart: [Garden Glass Noodles x1, Cucumber Salad x1, Limeade x1], pending: null}
      - {say: "I've got stuff to drink at home actually so no need for the limeade", cart: [Garden Glass Noodles x1, Cucumber Salad x1], pending: null}
      - {say: "jk fridge is empty, put it back", cart: [Garden Glass Noodles x1, Cucumber Salad x1, Limeade x1], pending: null}
      - {say: "done deal, let's check out", pending: place_order, total: 24.5}
      - {say: sounds good, pending: null, changes: [{order: placed, total: 24.5}]}
  - id: d-keep-only
    turns:
      - {say: "we want the wings, the rangoon, a khao soi and two cokes", cart: [Bangkok Wings x1, Crab Rangoon x1, Khao Soi x1, Coke x2], pending: null}
      - {say: "change of plans it's just me now, ditch everything but the khao soi", cart: [Khao Soi x1], pending: null}
  - id: d-allergen-left-out
    turns:
      - {say: "heads up I'm allergic to peanuts, like throat closes up allergic", pending: null, ticket_ok: true}
      - {say: "I'll do a chicken pad thai, just leave the peanuts off", cart: [Pad Thai x1 +Chicken -peanuts], pending: null, reply_has: [peanut]}
  - id: d-whats-in-it
    turns:
      - {say: "keep seeing khao soi on tiktok and have no clue what's even in it", pending: null, reply_has: [coconut]}
      - {say: and it costs what, pending: null, reply_has: ["17"]}
      - {say: sold. mild tho, cart: [Khao Soi x1 +Mild], pending: null}
  - id: d-compare-price
    turns:
      - {say: "crab fried rice vs the pineapple one, what's each gonna set me back", pending: null, reply_has: ["20", "16.5"]}
      - {say: "cheaper one it is, add it", cart: [Pineapple Fried Rice x1], pending: null}
  - id: d-calories-no-order
    turns:
      - {say: "don't add it or anything, just wondering if the rangoon has dairy since me and milk aren't on speaking terms", pending: null, reply_has: [[milk, cheese, dairy]]}
      - {say: figures. edamame for me then, cart: [Edamame x1], pending: null}
  - id: d-chat-day
    turns:
      - {say: "heyyy how's your day going, mine's been a whole dumpster fire lol", pending: null, intent: chitchat}
      - {say: "only fried bananas can fix it, one order", cart: [Fried Bananas x1], pending: null}
  - id: d-off-mid-checkout
    known_failure: turn 2, intent
    turns:
      - {say: "one boat noodles and that's a wrap, check out", cart: [Boat Noodles x1], pending: place_order}
      - {say: random but did the Spurs win last night, pending: place_order, intent: off_topic}
      - {say: anyway yes place the order, pending: null, changes: [{order: placed, total: 16}]}
