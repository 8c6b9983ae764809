# What the placeholders in the clauses stand for while training. Together they make a menu, so that training
# clauses go through the same finders as a guest's message does.
zh:
  dish: [荷叶蒸鸡, 黑椒牛柳, 椒盐排条, 鲜虾云吞面, 芋泥啵啵奶茶, 桂花酒酿圆子, 盐水鸭, 生煎包]
  # Parts of those names, which may be read as an ingredient or a category.
  short_dish: [牛肉, 虾, 排骨, 汤, 饮料, 鱼]
  option: [微辣, 中辣, 特辣, 不辣, 大份, 小份, 大杯, 中杯, 去冰, 少冰, 常温, 热, 冰, 半糖, 无糖, 椰果, 卤蛋, 细面, 七分熟, 燕麦奶,
    芝士, 珍珠, 火腿, 宽面, 半份, 整只, 三分糖, 麻辣, 蒜香, 原味, 冰镇]
  group: [辣度, 甜度, 温度, 规格, 加料, 小料, 杯型]
  ingredient: [香菜, 葱, 蒜, 花生, 洋葱, 芝麻, 牛肉, 虾, 鸡蛋, 猪肉, 香菇, 牛奶, 姜, 排骨, 鱼,
    韭菜, 辣椒, 青椒, 黄瓜, 芹菜, 羊肉, 海鲜, 坚果, 胡萝卜, 豆芽]
  category: [凉菜, 热菜, 主食, 甜品, 饮品, 汤, 小吃, 套餐, 素菜]
  coupon: [会员券, 周末券, 满100减15券, 开业立减券]
  order: ["261108004217", B26110803]
en:
  dish: [Harissa Flatbread, Smash Burger, Katsu Curry, Iced Horchata, Cobb Salad, Key Lime Pie, Miso Ramen]
  short_dish: [chicken, salmon, beef, soup, drink, dessert]
  option: [large, small, medium, regular, hot, iced, mild, extra hot, decaf, oat milk, double, medium rare, bacon, vanilla, thin crust, brown rice,
    spicy, rare, well done, pint, half, cheddar, avocado, tofu, almond milk, caramel, skim, jalapenos]
  group: [size, milk, spice level, toppings, syrup, crust, extras]
  ingredient: [onions, pickles, tomato, peanuts, cheese, garlic, mushrooms, chicken, salmon, beef, egg, sesame, coriander, mayo,
    cilantro, nuts, shellfish, gluten, dairy, olives, lettuce, pork, shrimp, anchovies]
  category: [starters, mains, sides, desserts, drinks, soups, pizzas, salads]
  coupon: [Welcome Voucher, Weekend Saver, Student Discount, Free Side Coupon]
  order: ["261108004217", B26110803]
