# The kinds that a guest may call a dish by, instead of its name. Whole courses are in cuisine.yaml.
# A dish is of a kind if it is of one of the `courses` and its name shows one of the `signs`, or those of no kind at all.
soda:
  called: [汽水, 碳酸饮料, soda, pop, fizzy drink, soft drink]
  courses: [drink]
  signs: [可乐, 雪碧, 芬达, 七喜, 苏打, 气泡, coke, cola, pepsi, sprite, fanta, lemonade, tonic, root beer, ginger ale]
beer:
  called: [啤酒, beer, lager, ale, brew]
  courses: [alcohol, drink]
  signs: [啤, 精酿, 青岛, 雪花, 燕京, 百威, 乌苏, ipa, stout, pilsner, bitter, guinness, peroni, corona, heineken, modelo, asahi]
wine:
  called: [红酒, 葡萄酒, wine]
  courses: [alcohol, drink]
  signs: [干红, 干白, merlot, malbec, rioja, shiraz, cabernet, pinot, sauvignon, chardonnay, chianti, prosecco, rosé]
spirit:
  called: [白酒, 鸡尾酒, cocktail]
  courses: [alcohol]
  signs: [二锅头, 茅台, 江小白, 烧酒, gin, rum, vodka, whisky, mojito, margarita, martini, negroni, spritz]
coffee:
  called: [咖啡, coffee]
  courses: [drink]
  signs: [拿铁, 美式, 摩卡, 卡布奇诺, 澳白, latte, espresso, americano, cappuccino, mocha, macchiato, cortado, flat white, cold brew]
tea:
  called: [茶, 奶茶, 凉茶, tea, cuppa]
  courses: [drink]
  signs: [乌龙, 奶绿, 普洱, 龙井, 王老吉, 加多宝, chai, matcha, earl grey, oolong]
juice:
  called: [果汁, juice]
  courses: [drink]
  signs: [汁, smoothie]
water:
  called: [水, water]
  courses: [drink]
  signs: [矿泉, 农夫, evian, pellegrino]
bread:
  called: [面包, bread]
  courses: [plain]
  signs: [吐司, 法棍, naan, roti, paratha, chapati, focaccia, pitta, toast]
rice:
  called: [饭, rice]
  courses: [plain]
  signs: [pilau, pilaf]
cake:
  called: [蛋糕, cake]
  courses: [dessert]
  signs: [提拉米苏, 慕斯, 巴斯克, 千层, 布朗尼, cheesecake, gateau, torte, sponge]
pasta:
  called: [意面, pasta]
  courses: [bowl, main]
  signs: [spaghetti, penne, linguine, tagliatelle, rigatoni, fettuccine, ravioli, lasagne, lasagna, carbonara]
