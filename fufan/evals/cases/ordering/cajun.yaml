# Model-written and model-labelled.
restaurant: cajun
now: 2027-03-05T18:10:00-06:00
cases:
  - id: e-order-01
    turns:
      - {say: one shrimp po boy please, cart: ["Shrimp Po'Boy x1"]}
  - id: e-order-02
    turns:
      - {say: Can I get a bowl of seafood gumbo, cart: [Seafood Gumbo x1 +Bowl]}
  - id: e-order-03
    turns:
      - {say: "3 lbs boiled crawfish, hot", cart: [Boiled Crawfish x3 +Hot]}
  - id: e-order-04
    turns:
      - {say: whole oyster poboy no pickles, cart: ["Oyster Po'Boy x1 +Whole -pickles"]}
  - id: e-order-05
    turns:
      - {say: jambalaya and a lemonade, cart: [Jambalaya x1, Lemonade x1]}
      - {say: "that's all", pending: place_order}
      - {say: 'yes', cart: [], changes: [{order: placed}]}
  - id: e-order-06
    turns:
      - {say: "I'd like an iced tea"}
      - {say: sweet, cart: [Iced Tea x1 +Sweet]}
  - id: e-order-07
    turns:
      - {say: add boudin balls, cart: [Boudin Balls x1]}
      - {say: make it 2, cart: [Boudin Balls x2]}
  - id: e-order-08
    turns:
      - {say: "Catfish platter, blackened", cart: [Catfish Platter x1 +Blackened]}
  - id: e-order-09
    turns:
      - {say: gator bites and hush puppies to start, cart: [Gator Bites x1, Hush Puppies x1]}
      - {say: remove the hush puppies, cart: [Gator Bites x1]}
  - id: e-order-10
    turns:
      - {say: "2 beignets 2 cafe au lait", cart: [Beignets x2, Cafe au Lait x2]}
  - id: e-order-11
    turns:
      - {say: "I'll have the crawfish etouffee over pasta", cart: [Crawfish Etouffee x1 +Pasta]}
  - id: e-order-12
    turns:
      - {say: large cajun fries, cart: [Cajun Fries x1 +Large]}
      - {say: and a root beer, cart: [Cajun Fries x1 +Large, "Barq's Root Beer x1"]}
  - id: e-order-13
    turns:
      - {say: We want the bayou feast for two, cart: [Bayou Feast for Two x1]}
  - id: e-order-14
    turns:
      - {say: pecan pie pls, cart: [Pecan Pie x1]}
      - {say: change that to bread pudding, cart: [Bread Pudding x1]}
  - id: e-order-15
    turns:
      - {say: "chicken po'boy with bacon and swiss", cart: ["Chicken Po'Boy x1 +Bacon +Swiss"]}
  - id: e-order-16
    turns:
      - {say: give me a soft shell crab po boy}
      - {say: ok crab cakes then, cart: [Crab Cakes x1]}
  - id: e-order-17
    turns:
      - {say: red beans and rice for me}
      - {say: a cup, cart: [Red Beans and Rice x1 +Cup]}
  - id: e-order-18
    turns:
      - {say: muffuletta x2, cart: [Muffuletta x2]}
      - {say: clear my cart, cart: []}
  - id: e-order-19
    turns:
      - {say: need an order of shrimp creole, cart: [Shrimp Creole x1]}
      - {say: can you make it mild, cart: [Shrimp Creole x1 +Mild]}
  - id: d-order-01
    turns:
      - {say: "Lemme get that roast beef, whole, dressed, and a Barq's to wash it down", cart: ["Roast Beef Debris Po'Boy x1 +Whole", "Barq's Root Beer x1"]}
  - id: d-order-02
    known_failure: turn 1, cart unchanged
    turns:
      - {say: "been driving since Houston dreaming about mudbugs. five pounds of the boiled ones, throw in corn and potatoes", cart: [Boiled Crawfish x5 +Corn +Potatoes]}
  - id: d-order-03
    turns:
      - {say: "two half shrimp po boys, hers without tomato, mine the way it comes", cart: ["Shrimp Po'Boy x1 -tomato", "Shrimp Po'Boy x1"]}
  - id: d-order-04
    turns:
      - {say: "a cup of turtle soup, no wait, I'm starving, a bowl", cart: [Turtle Soup x1 +Bowl]}
  - id: d-order-05
    turns:
      - {say: couple bowls of gumbo for this table}
      - {say: the chicken one, cart: [Chicken Andouille Gumbo x2 +Bowl]}
  - id: d-order-06
    turns:
      - {say: "My wife's having the redfish grilled, I'm doing shrimp n grits, and the little man gets tenders", cart: [Gulf Redfish x1 +Grilled, Shrimp and Grits x1, Kids Chicken Tenders x1]}
  - id: d-order-07
    turns:
      - {say: start us off with four Abitas, cart: [Abita Amber x4]}
      - {say: "Dave just remembered he's driving so one of those needs to be a lemonade", cart: [Abita Amber x3, Lemonade x1]}
  - id: d-order-08
    known_failure: turn 2, cart unchanged
    turns:
      - {say: what do the crab cakes run, reply_has: ["15"]}
      - {say: "sold, we'll split an order", cart: [Crab Cakes x1]}
  - id: d-order-09
    turns:
      - {say: um yeah so I guess the catfish po boy but grilled and uh a small slaw and then a large unsweet tea, cart: ["Catfish Po'Boy x1 +Grilled", Coleslaw x1, Iced Tea x1 +Unsweet +Large]}
  - id: d-order-10
    turns:
      - {say: "There's six of us and everybody wants a hurricane", cart: [Hurricane x6]}
      - {say: "knock two off, the in-laws went home", cart: [Hurricane x4]}
  - id: d-order-11
    turns:
      - {say: "was leaning toward the muffuletta but nah, it's Lent, oyster po'boy it is", cart: ["Oyster Po'Boy x1"]}
  - id: d-order-12
    turns:
      - {say: jumbalya x1 and crawfish etoufee x1, cart: [Jambalaya x1, Crawfish Etouffee x1]}
      - {say: crank the first one up to hot, cart: [Jambalaya x1 +Hot, Crawfish Etouffee x1]}
  - id: d-order-13
    turns:
      - {say: "Put me down for a footlong peacemaker, hold the mayo, remoulade instead", cart: [Peacemaker x1 +Whole -mayo +Remoulade]}
  - id: d-order-14
    turns:
      - {say: "gimme boudin balls, fried green tomatoes, gator bites and cornbread", cart: [Boudin Balls x1, Fried Green Tomatoes x1, Gator Bites x1, Cornbread x1]}
      - {say: eyes bigger than my stomach lol. just keep the gator, cart: [Gator Bites x1]}
  - id: d-order-15
    turns:
      - {say: three chicken po boys for the crew, cart: ["Chicken Po'Boy x3"]}
      - {say: "Marcus wants his blackened, other two stay fried", cart: ["Chicken Po'Boy x2", "Chicken Po'Boy x1 +Blackened"]}
  - id: d-order-16
    known_failure: turn 1, cart unchanged
    turns:
      - {say: "Can't leave New Orleans without beignets, so one order of those", cart: [Beignets x1]}
  - id: d-order-17
    turns:
      - {say: "y'all can fix me a lobster roll and a large mac", cart: [Mac and Cheese x1 +Large]}
  - id: d-order-18
    turns:
      - {say: a pound of peel and eats with sausage and mushrooms in the bag, cart: [Boiled Shrimp x1 +Sausage +Mushrooms]}
      - {say: eh lose the mushrooms, cart: [Boiled Shrimp x1 +Sausage]}
  - id: d-order-19
    turns:
      - {say: "I'm allergic to tree nuts, just so you know"}
      - {say: my husband would like a slice of the pecan pie though, cart: [Pecan Pie x1], reply_has: [[nut, Nut]]}
  - id: d-order-20
    turns:
      - {say: eggplant po boy w/ jalapenos, cart: ["Eggplant Po'Boy x1 +Jalapenos"]}
      - {say: "my sister says that sounds good, same again for her", cart: ["Eggplant Po'Boy x2 +Jalapenos"]}
  - id: d-order-21
    turns:
      - {say: Hook me up with the dockhand lunch plus a bread pudding, cart: [Bread Pudding x1]}
  - id: d-order-22
    known_failure: turn 2, cart unchanged
    turns:
      - {say: "seafood gumbo, one cup and one bowl", cart: [Seafood Gumbo x1 +Cup, Seafood Gumbo x1 +Bowl]}
      - {say: we can do without the cup after all, cart: [Seafood Gumbo x1 +Bowl]}
  - id: d-order-23
    turns:
      - {say: "Would it be too much trouble to do a house salad minus the onion and croutons?", cart: [House Salad x1 -onion -croutons]}
  - id: d-order-24
    turns:
      - {say: "ring up the snow crab legs and two cornbreads, that'll be all", cart: [Snow Crab Legs x1, Cornbread x2], pending: place_order}
      - {say: yeah but tack on a root beer, cart: [Snow Crab Legs x1, Cornbread x2, "Barq's Root Beer x1"], pending: place_order}
      - {say: yes please, cart: [], changes: [{order: placed}]}
  - id: d-order-25
    known_failure: turn 1, cart unchanged
    turns:
      - {say: "no sandwich for me today, only a big bowl of red beans with some collards on the side", cart: [Red Beans and Rice x1 +Bowl, Collard Greens x1]}
  - id: d-order-26
    turns:
      - {say: Going with a half shrimp poboy, cart: ["Shrimp Po'Boy x1"]}
      - {say: "who am I kidding, I skipped lunch. bump it to the 12 inch", cart: ["Shrimp Po'Boy x1 +Whole"]}
  - id: d-order-27
    turns:
      - {say: "I'm feeling catfish tonight, get me one"}
      - {say: "the plate, not the sandwich", cart: [Catfish Platter x1]}
  - id: d-order-28
    known_failure: turn 1, wrong cart
    turns:
      - {say: "Shrimp creole on noodles rather than rice, and mild because Mawmaw can't take pepper", cart: [Shrimp Creole x1 +Pasta +Mild]}
  - id: d-order-29
    turns:
      - {say: "sides: fries, dirty rice, slaw", cart: [Cajun Fries x1, Dirty Rice x1, Coleslaw x1]}
      - {say: go large on everything but the slaw, cart: [Cajun Fries x1 +Large, Dirty Rice x1 +Large, Coleslaw x1]}
  - id: d-order-30
    turns:
      - {say: "those chargrilled oysters at the next table smell unreal, send two orders our way. also whats the wifi", cart: [Chargrilled Oysters x2], reply_has: [mudbug504]}
  - id: d-order-31
    known_failure: turn 1, wrong cart
    turns:
      - {say: "3 teas, two sweet one un", cart: [Iced Tea x2 +Sweet, Iced Tea x1 +Unsweet]}
  - id: d-order-32
    turns:
      - {say: "Let's do hush puppies and a muffuletta", cart: [Hush Puppies x1, Muffuletta x1]}
      - {say: "forgot to say, I can't stand olives, leave them off the sandwich", cart: [Hush Puppies x1, Muffuletta x1 -olives]}
  - id: d-order-33
    turns:
      - {say: "2 pounds of boiled crawfish to get going", cart: [Boiled Crawfish x2]}
      - {say: "my cousin just pulled up, better double that", cart: [Boiled Crawfish x4]}
  - id: d-order-34
    turns:
      - {say: bread pudding sounds right, cart: [Bread Pudding x1]}
      - {say: "ugh no I'm supposed to be dieting, take it off", cart: []}
      - {say: "life's short. put it back", cart: [Bread Pudding x1]}
  - id: d-order-35
    turns:
      - {say: "Last time I had the jambalaya and loved it, but tonight I'm trying the blackened redfish", cart: [Gulf Redfish x1 +Blackened]}
  - id: d-order-36
    turns:
      - {say: "one of each dessert, it's her birthday", cart: [Beignets x1, Bread Pudding x1, Pecan Pie x1]}
  - id: d-order-37
    turns:
      - {say: "I'll take turtle soup and some fried green tomatoes", cart: [Fried Green Tomatoes x1]}
      - {say: "just the cup size, thanks", cart: [Fried Green Tomatoes x1, Turtle Soup x1 +Cup]}
  - id: d-order-38
    turns:
      - {say: "debris po boy add swiss, plus small fries", cart: ["Roast Beef Debris Po'Boy x1 +Swiss", Cajun Fries x1]}
      - {say: trade the fries for mac n cheese and slap some bacon on the po boy, cart: ["Roast Beef Debris Po'Boy x1 +Swiss +Bacon", Mac and Cheese x1]}
  - id: d-order-39
    turns:
      - {say: The twins will each have the kids tenders and a small lemonade, cart: [Kids Chicken Tenders x2, Lemonade x2]}
  - id: d-order-40
    turns:
      - {say: "hoping for a soft shell po boy, and either way I want a cup of the andouille gumbo", cart: [Chicken Andouille Gumbo x1 +Cup]}
  - id: d-order-41
    turns:
      - {say: get us crab cakes & 2 hurricanes, cart: [Crab Cakes x1, Hurricane x2]}
      - {say: "scrap all that, new plan: the feast for two and nothing else", cart: [Bayou Feast for Two x1]}
  - id: d-order-42
    turns:
      - {say: "Cher, pass me an etouffee, spicy as y'all make it, no scallions on top", cart: [Crawfish Etouffee x1 +Hot -scallions]}
  - id: d-order-43
    turns:
      - {say: "four pounds boiled shrimp, split it two mild and two hot", cart: [Boiled Shrimp x2 +Mild, Boiled Shrimp x2 +Hot]}
  - id: d-order-44
    known_failure: turn 1, cart unchanged
    turns:
      - {say: I could really use a large cafe au lait right about now, cart: [Cafe au Lait x1 +Large]}
      - {say: "and three cornbreads, sorry, I meant two", cart: [Cafe au Lait x1 +Large, Cornbread x2]}
  - id: d-order-45
    known_failure: turn 2, wrong cart
    turns:
      - {say: "whole catfish po-boy, no lettuce no tomato", cart: ["Catfish Po'Boy x1 +Whole -lettuce -tomato"]}
      - {say: "actually tomato's fine, it's only the lettuce I don't want", cart: ["Catfish Po'Boy x1 +Whole -lettuce"]}
  - id: d-order-46
    turns:
      - {say: mark down 5 boudin balls orders, cart: [Boudin Balls x5]}
      - {say: "whoops fat thumbs, that should say 2", cart: [Boudin Balls x2]}
  - id: d-order-47
    turns:
      - {say: My buddy swears by your peacemaker so I gotta have one, cart: [Peacemaker x1]}
      - {say: "oh and an amber, then I'm ready to check out", cart: [Peacemaker x1, Abita Amber x1], pending: place_order}
  - id: d-order-48
    turns:
      - {say: "shrimp and grits but skip the bacon, along with a root beer", cart: [Shrimp and Grits x1 -bacon, "Barq's Root Beer x1"]}
      - {say: "never mind the drink, I've got water", cart: [Shrimp and Grits x1 -bacon]}
  - id: d-order-49
    turns:
      - {say: "Picking up for the office - 2 whole oyster poboys, 1 half chicken poboy grilled, 3 large slaws", cart: ["Oyster Po'Boy x2 +Whole", "Chicken Po'Boy x1 +Grilled", Coleslaw x3 +Large]}
      - {say: "Tina cancelled so we're down to one oyster", cart: ["Oyster Po'Boy x1 +Whole", "Chicken Po'Boy x1 +Grilled", Coleslaw x3 +Large]}
  - id: d-keep-03
    turns:
      - {say: jambalaya for one, cart: [Jambalaya x1]}
      - {say: would a side of hush puppies be overkill with that or do most folks finish it all}
  - id: d-keep-06
    turns:
      - {say: Bring out some gator bites, cart: [Gator Bites x1]}
      - {say: "ha, we saw three gators on the swamp tour this morning"}
  - id: d-keep-09
    turns:
      - {say: a muffuletta would be great, cart: [Muffuletta x1]}
      - {say: "my brother Amos always picks the olives off his, drives me crazy"}
