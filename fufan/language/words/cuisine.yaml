# General knowledge of food for diets and recommendations, in normalised spelling. English words match their plurals.

# A label with one of these says that something is absent: "gluten free", "去冰".
absent_before: ["no", non, not, without, zero, 无, 不含, 不加, 不要, 不, 去, 免]
absent_after: [free]

# `called` names the whole family, `found_in` gives it away, `covers` lists families within it,
# and `unless` lists words that only look like it.
families:
  seafood:
    called: [海鲜, 海产, 海产品, 水产, 水产品, 海味, 河鲜, 鱼虾, seafood, sea food]
    found_in: [海参, 海胆, 海蜇, 海肠, xo酱, sea urchin, jellyfish, paella]
    covers: [shellfish, fish]
  shellfish:
    called: [甲壳类, 甲壳, 贝壳类, 虾蟹, shellfish, shell fish, crustacean]
    covers: [shrimp, crab, lobster, mollusc]
  shrimp: {called: [虾, 虾类, 虾仁, 大虾, shrimp, prawn], found_in: [海米, 开洋, scampi, har gow, ebi]}
  crab: {called: [蟹, 螃蟹, 蟹类, crab], found_in: [crabmeat], unless: [蟹味菇]}
  lobster: {called: [龙虾, lobster], found_in: [crayfish, crawfish, langoustine]}
  mollusc:
    called: [贝类, 贝, 软体动物, mollusc, mollusk]
    found_in: [蛤, 蚝, 蛎, 蛏, 蚌, 蚬, 螺, 花甲, 青口, 瑶柱, 带子, 鲍鱼, 鲍汁, 鱿, 墨鱼, 章鱼, 八爪鱼, clam, mussel, oyster, scallop, squid, calamari, octopus, cuttlefish, abalone, snail]
    unless: [贝果, 川贝, 宝贝, 贝贝, 螺丝椒, 螺旋, 碧螺春, oyster mushroom]
  fish:
    called: [鱼, 鱼类, 鱼肉, fish]
    found_in: [鳗, 鳕, 鲈, 鳝, 刺身, salmon, tuna, cod, haddock, anchovy, anchovies, sardine, mackerel, trout, bass, halibut, tilapia, snapper, eel, unagi, sashimi, bonito, catfish, swordfish, yellowtail]
    unless: [鱼香, 鱼腥草, 鱿鱼, 墨鱼, 章鱼, 鲍鱼, 八爪鱼]
  nuts:
    called: [坚果, 坚果类, 果仁, 干果, nut]
    covers: [peanut, tree_nuts]
  peanut: {called: [花生, 花生米, peanut, groundnut], found_in: [宫保, 沙嗲, satay, kung pao], unless: [花生菜]}
  tree_nuts:
    called: [树坚果, tree nut]
    found_in: [杏仁, 核桃, 腰果, 榛子, 榛果, 松子, 松仁, 开心果, 碧根果, 夏威夷果, 巴旦木, 板栗, 栗子, almond, walnut, cashew, hazelnut, pecan, pistachio, macadamia, pine nut, praline, marzipan, nutella, pesto]
  dairy:
    called: [奶, 牛奶, 乳, 奶制品, 乳制品, 奶类, 乳糖, 鲜奶, dairy, milk, lactose]
    found_in: [芝士, 黄油, 起司, 拿铁, 卡布奇诺, 冰淇淋, 冰激凌, cheese, cheeseburger, cheesecake, butter, buttermilk, cream, yogurt, yoghurt, ghee, paneer, mozzarella, cheddar, parmesan, feta, ricotta, mascarpone, gorgonzola, burrata, halloumi, whey, custard, latte, cappuccino, milkshake, lassi, raita, gelato, kulfi, tiramisu]
    unless: [椰奶, 椰乳, 豆奶, 豆乳, 燕麦奶, 杏仁奶, 腐乳, 南乳, 乳鸽, 乳猪, 奶白菜, oat milk, almond milk, soy milk, soya milk, coconut milk, rice milk, coconut cream, peanut butter, cocoa butter, butter bean]
  egg:
    called: [蛋, 鸡蛋, 蛋类, egg]
    found_in: [美乃滋, mayo, mayonnaise, aioli, omelette, omelet, meringue, custard, carbonara]
    unless: [蛋白质]
  gluten:
    called: [麸质, 小麦, 面筋, 面粉, 面食, 麦麸, gluten, wheat]
    found_in: [面, 饺, 馄饨, 云吞, 抄手, 馒头, 包子, 小笼, 油条, 大麦, 啤酒, 蛋糕, 汉堡, 披萨, 吐司, flour, bread, breadcrumb, bun, pasta, spaghetti, noodle, ramen, udon, dough, pizza, naan, roti, pastry, barley, rye, beer, batter, cake, cookie, croissant, toast, dumpling, tortilla]
    unless: [rice noodle, rice flour, rice cake, gram flour, corn tortilla, ginger beer, root beer]
  soy:
    called: [大豆, 黄豆, 豆制品, 豆类, soy, soya, soybean]
    found_in: [豆腐, 豆浆, 豆奶, 豆乳, 豆皮, 豆干, 豆花, 豆瓣, 豆豉, 腐竹, 腐乳, 千张, 毛豆, 酱油, 味噌, tofu, edamame, miso, tempeh]
  sesame: {called: [芝麻, sesame], found_in: [麻酱, 香油, 麻油, tahini, hummus]}
  meat:
    called: [肉, 肉类, 荤, 荤菜, 肉菜, 荤腥, meat]
    found_in: [兔, 蛙, meatball, venison, rabbit, kebab]
    covers: [red_meat, poultry, offal]
    unless: [肉桂, 果肉, 椰肉, 多肉, 素肉, 肉豆蔻]
  red_meat: {called: [红肉, red meat], covers: [pork, beef, lamb]}
  pork:
    called: [猪肉, 猪, 大肉, pork, pig]
    found_in: [排骨, 五花, 叉烧, 培根, 火腿, 腊肉, 腊肠, 香肠, 肥肠, 午餐肉, 红烧肉, 回锅肉, 东坡肉, 扣肉, 咕噜肉, 锅包肉, 小炒肉, 卤肉, 鲜肉, 瘦肉, 酥肉, 肉丝, 肉片, 肉末, 里脊, 肘, 蹄, 豚, bacon, ham, sausage, pepperoni, salami, chorizo, prosciutto, pancetta, lard, char siu, tonkotsu]
    unless: [牛肉丝, 牛肉片, 牛肉末, 牛里脊, 羊肉片, 鸡肉丝, 鸡肉片, 马蹄]
  beef:
    called: [牛肉, 牛, beef]
    found_in: [毛肚, 百叶, steak, brisket, veal, sirloin, ribeye, wagyu, oxtail, pastrami, cheeseburger, hamburger]
    unless: [牛奶, 牛乳, 牛油果, 牛蛙, 牛蒡, 牛肝菌, 蜗牛, 红牛, 牛角, 牛轧]
  lamb: {called: [羊肉, 羊, lamb, mutton], found_in: [goat], unless: [羊肚菌, 羊角, 羊奶, goat cheese, "goat's cheese"]}
  poultry: {called: [禽类, 家禽, poultry], found_in: [鹅, 鸽, turkey, goose], covers: [chicken, duck]}
  chicken: {called: [鸡肉, 鸡, chicken], found_in: [凤爪, wing], unless: [鸡蛋, 素鸡, 鸡尾酒, 鸡毛菜, 鸡腿菇, 鸡枞, 田鸡]}
  duck: {called: [鸭肉, 鸭, duck], unless: [鸭蛋, 鸭梨, 鸭屎香]}
  offal:
    called: [内脏, 下水, offal]
    found_in: [牛杂, 羊杂, 鸡杂, 肥肠, 大肠, 鸭肠, 毛肚, 猪肚, 百叶, 黄喉, 腰花, 脑花, 肝, 胗, 肺, liver, kidney, tripe, gizzard]
    unless: [牛肝菌, kidney bean]
  alcohol:
    called: [酒精, 酒, alcohol]
    found_in: [啤, beer, wine, rum, vodka, whisky, whiskey, gin, tequila, sake, brandy, liqueur]
    unless: [ginger beer, root beer]
  caffeine:
    called: [咖啡因, caffeine]
    found_in: [咖啡, 拿铁, 美式, 茶, 可乐, coffee, espresso, tea, matcha, chai, cola]
  mushroom: {called: [蘑菇, 菌菇, 菌类, 菇, mushroom], found_in: [菌, 松茸, shiitake, porcini, truffle]}
  coriander: {called: [香菜, 芫荽, coriander, cilantro]}
  scallion: {called: [葱, 葱花, 小葱, scallion, spring onion, green onion], unless: [洋葱]}
  onion: {called: [洋葱, onion], found_in: [shallot]}
  garlic: {called: [蒜, 大蒜, garlic]}
  ginger: {called: [姜, 生姜, ginger]}
  celery: {called: [芹菜, 西芹, celery]}
  mustard: {called: [芥末, mustard]}
  tomato: {called: [番茄, 西红柿, tomato]}
  potato: {called: [土豆, 马铃薯, 洋芋, potato], found_in: [薯条, fries, aloo]}
  aubergine: {called: [茄子, aubergine, eggplant]}
  tofu: {called: [豆腐, tofu, bean curd]}
  mango: {called: [芒果, mango], found_in: [芒, 杨枝甘露]}
  chocolate: {called: [巧克力, 可可, chocolate, cocoa], found_in: [mocha, brownie]}
  halal: {called: [清真, halal], covers: [pork, alcohol]}
  vegan: {called: [纯素, 全素, vegan], found_in: [蜂蜜, honey], covers: [meat, seafood, dairy, egg]}

# What part a dish plays in a meal. In a name the last of these words decides: 啤酒鸭 is a duck.
# `plain` goes with other dishes, `bowl` is one person's whole meal, and `extra` is not a dish at all.
courses:
  set: [套餐, 人餐, 全家桶, set, combo, meal, meal deal, bundle, banquet, thali, feast]
  base: [锅底, 汤底, 鸳鸯锅, 红锅, 清汤锅, 番茄锅, 菌汤锅, 牛油锅, soup base, broth base, hotpot base]
  alcohol: [酒, 酒类, 啤酒, 啤, 精酿, 二锅头, 茅台, 干红, 威士忌, alcohol, alcoholic, beer, wine, cocktail, spirit, lager, ale, ipa, stout, cider, sake, soju, whisky, whiskey, vodka, gin, rum, mojito, margarita, martini, prosecco, champagne, sangria, spritz, negroni, merlot, chardonnay]
  drink: [喝的, 饮品, 饮料, 酒水, 饮, 茶, 咖啡, 拿铁, 美式, 摩卡, 卡布奇诺, 果汁, 汁, 矿泉水, 柠檬水, 苏打水, 汽水, 气泡水, 可乐, 雪碧, 芬达, 王老吉, 加多宝, 豆浆, 牛奶, 鲜奶, 酸奶, 奶昔, 奶绿, 奶盖, 乌龙, 普洱, 龙井, 铁观音, 酸梅汤, 杨枝甘露, 多肉, 冰沙, drink, beverage, tea, coffee, espresso, americano, latte, cappuccino, macchiato, mocha, cortado, flat white, cold brew, hot chocolate, chai, juice, soda, cola, coke, pepsi, sprite, fanta, lemonade, water, smoothie, shake, milkshake, lassi, frappe, kombucha, mocktail, ginger beer, ginger ale, root beer]
  dessert: [甜品, 甜点, 甜食, 糖水, 烘焙, 蛋糕, 布丁, 冰淇淋, 冰激凌, 雪糕, 圣代, 冰粉, 糍粑, 汤圆, 双皮奶, 西米露, 蛋挞, 慕斯, 提拉米苏, 可颂, 曲奇, 泡芙, 面包, dessert, sweet, bakery, pastry, pastries, cake, cheesecake, brownie, cookie, muffin, croissant, scone, donut, doughnut, pudding, ice cream, gelato, sorbet, sundae, tiramisu, tart, apple pie, panna cotta, mousse, waffle, kulfi, gulab jamun, mochi]
  soup: [汤, 汤类, 汤品, 羹, soup, chowder, bisque, minestrone, gazpacho]
  plain: [米饭, 白饭, 馒头, 花卷, 馕, rice, bread, naan, roti, chapati, paratha]
  bowl: [主食, 饭, 面, 面食, 面条, 粉, 米线, 牛河, 粥, 水饺, 饺子, 馄饨, 云吞, 抄手, 汉堡, 堡, 披萨, 比萨, 三明治, 便当, 肉夹馍, 麻辣烫, staple, noodle, fried rice, bowl, burger, cheeseburger, hamburger, pizza, pasta, spaghetti, penne, lasagna, lasagne, risotto, sandwich, panini, wrap, burrito, hot dog, ramen, udon, pho, pad thai, chow mein, biryani, bento, congee]
  small: [点心, 茶点, 蒸点, 包, 饺, 烧卖, 烧麦, 肠粉, 凤爪, 糕, 串, 烧烤, 寿司, 涮菜, 涮品, 丸滑, dim sum, dumpling, bao, har gow, siu mai, tapas, small plate, sushi, nigiri, maki, skewer, taco]
  starter: [凉菜, 冷菜, 冷盘, 前菜, 小菜, 开胃菜, 小吃, 小食, 配菜, 卤味, 沙拉, 薯条, 鸡块, 鸡米花, 春卷, 饼, 拍黄瓜, 花生米, 泡菜, 卤蛋, 茶叶蛋, poppadom, papadum, olive, starter, appetizer, appetiser, antipasti, side, side dish, snack, salad, fries, chips, wing, nugget, onion ring, coleslaw, garlic bread, spring roll, samosa, pakora, bhaji, edamame, nachos, bruschetta]
  main: [热菜, 主菜, 炒菜, 小炒, 大菜, 硬菜, 荤菜, 素菜, 蔬菜, 时蔬, 青菜, 包菜, 粉丝, 面筋, 烧腊, 肉, 鸡, 鸭, 鹅, 鱼, 虾, 蟹, 排骨, 牛排, 牛腩, 肥牛, 翅, 豆腐, 蛋, 煲, 咖喱, main, entree, curry, curries, grill, steak, chicken, beef, pork, lamb, duck, fish, salmon, prawn, shrimp, rib, fish and chips, "fish & chips", masala, korma, dal, tofu]
  extra: [加料, 小料, 配料, 蘸料, 调料, 酱料, 油碟, 餐具, 纸巾, 打包盒, 餐盒, 茶位, 费, 周边, extra, add-on, topping, sauce, dip, condiment, chutney, ketchup, merchandise, gift card, fee]
# The words above that name a whole course, and not one kind of dish.
course_names: [套餐, 锅底, 酒, 酒类, 酒水, 饮品, 饮料, 喝的, 甜品, 甜点, 汤, 汤类, 主食, 点心, 凉菜, 冷菜, 前菜, 小菜, 小吃, 小食, 配菜, 热菜, 主菜, 炒菜, set, combo, alcohol, drink, beverage, dessert, soup, staple, dim sum, starter, appetizer, appetiser, side, snack, main, entree]
# A category of the first kind may hold dishes that their names show to be of the others.
course_refinements:
  drink: [alcohol]
  bowl: [plain, small, starter]
  plain: [bowl]
  starter: [plain, extra]
  small: [dessert, plain]
# What follows one of these only goes with the dish.
garnish: [with, in, "on", 配, 送, (]

# `called` asks for it, as a word or a menu's tag. Where no dish is tagged, `signs` in a dish's text show it.
tastes:
  signature: {called: [招牌, 招牌菜, 特色, 特色菜, 必点, 拿手, 主打, signature, special, specialty, speciality, "chef's special", house special, must try]}
  popular: {called: [热门, 人气, 热销, 畅销, 爆款, 好吃, 好喝, popular, bestseller, best seller, favourite, favorite]}
  vegetarian:
    called: [素, 素食, 纯素, 全素, 蛋奶素, 吃素, 素的, vegetarian, vegan, veggie, veg, v, vg, ve, plant-based, plant based]
    signs: [素, 蔬, 青菜, 白菜, 包菜, 生菜, 菠菜, 菜心, 娃娃菜, 西兰花, 黄瓜, 土豆, 番茄, 地三鲜, 木耳, 菇, 藕, 玉米, 冻豆腐, 薯条, vegetarian, vegan, veggie, veg, vegetable, margherita, formaggi, mushroom, tomato, spinach, falafel, halloumi, paneer, dal, chana, aloo, bhaji, fries, onion ring, garlic bread, garden salad, greek salad]
  mild: {called: [不辣, mild, not spicy, non-spicy]}
  spicy:
    called: [辣, 辣的, 辣椒, 麻辣, 香辣, 重口味, 重口, spicy, spice, chilli, chili, fiery]
    signs: [辣, 水煮, 麻婆, 剁椒, 泡椒, 红油, 宫保, 鱼香, 回锅, 口水鸡, 干锅, 毛血旺, 担担, 冬阴功, spicy, chilli, chili, jalapeno, vindaloo, madras, jalfrezi, buffalo, diavola, arrabbiata, sichuan, szechuan, kung pao, mapo, kimchi, sriracha, tom yum]
  children:
    called: [儿童, 小孩, 孩子, 小朋友, 宝宝, 亲子, kid, child, children, kid-friendly]
    signs: [儿童, 番茄, 糖醋, 玉米, 蒸蛋, 炒饭, kid, nugget, margherita, korma, fries]
    mild: true
  light:
    called: [清淡, 低卡, 低脂, 减脂, 减肥, 健康, 轻食, 养胃, light, healthy, low calorie, low fat]
    signs: [清炒, 清蒸, 白灼, 上汤, 时蔬, 青菜, 沙拉, 粥, 汤, 黄瓜, 蒸, salad, steamed, grilled, soup, greens]
    mild: true
  soft: {called: [软, 软烂, 好嚼, 老人, soft], signs: [粥, 羹, 豆腐, 蒸, 炖, 汤, 蛋, soup, tofu, congee, mash, stew], mild: true}
  hearty: {called: [下饭, 硬菜, 管饱, hearty, filling], signs: [下饭, 红烧, 鱼香, 麻婆, 回锅, 小炒, 干锅, 水煮, 咖喱, curry, stew, steak, burger]}
  sweet: {called: [甜, 甜的, sweet], signs: [甜, 糖, 蜜, 巧克力, sweet, honey, caramel, chocolate, cocoa], course: dessert}
  sour: {called: [酸, 酸的, 开胃, sour, tangy], signs: [酸, 醋, 柠檬, sour, lemon, lime, tamarind]}
  cold: {called: [冰, 凉, 冰的, 凉的, 清爽, 解暑, 解腻, cold, iced, refreshing], signs: [冰, 凉, 冷, 爽, cold, iced, ice, chilled, lemonade]}
  warm: {called: [热的, 热乎, 暖, 暖胃, warm, warming], signs: [热, 汤, 煲, 粥, hot, warm, soup]}
  fruity: {called: [水果, 果味, fruit, fruity], signs: [果, 莓, 橙, 柠, 桃, 葡萄, 西瓜, fruit, berry, strawberry, mango, orange, lemon, peach, apple, tangerine]}
  vegetables: {called: [蔬菜, 青菜, 绿叶菜, vegetable, greens], signs: [蔬, 青菜, 白菜, 生菜, 菠菜, 花菜, 菜心, 西兰花, 黄瓜, 茄子, vegetable, greens, salad, spinach, broccoli]}

# What groups of options are called.
option_kinds:
  size: [份量, 分量, 大小, 规格, 杯型, 尺寸, size, portion]
  spice: [辣, spice, spiciness, heat]
  sweetness: [糖, 甜, sweetener, sweetness, sugar, syrup, flavour, flavor]
  temperature: [温度, 冰, 冷热, temperature, ice, iced]
  milk: [奶, milk, dairy]
  topping: [加料, 小料, 配料, 浇头, topping, extra, add-on]
