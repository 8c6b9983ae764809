# Words for food in general, on any menu or none. They tell where the name of a dish starts and ends, so that
# a dish which the restaurant does not serve is not taken for one that shares a word with it.
# Each value is a list separated by spaces; an underscore joins the words of one entry.

# Whole dishes and drinks that guests ask for anywhere.
dish: >-
  雪碧 芬达 可乐 美年达 七喜 王老吉 加多宝 北冰洋 红牛 脉动 矿泉水 苏打水 豆浆 油条 茅台 二锅头 江小白 拿铁 美式 摩卡 卡布奇诺
  小炒肉 可乐鸡翅 啤酒鸭 佛跳墙 毛血旺 辣子鸡 大盘鸡 叫花鸡 白切鸡 黄焖鸡 锅包肉 东坡肉 咕噜肉 狮子头 木须肉 蚂蚁上树 梅菜扣肉
  麻辣烫 螺蛳粉 酸辣粉 热干面 炸酱面 肉夹馍 臭豆腐 酸辣汤 胡辣汤 小笼包 提拉米苏 杨枝甘露 双皮奶 冰淇淋 冰激凌 薯条 寿司 刺身
  sprite fanta pepsi cola coke dr_pepper red_bull 7up lemonade frappuccino frappe flat_white latte mocha cappuccino
  americano macchiato mojito margarita guinness tiramisu lasagne lasagna sushi sashimi ramen pho paella
  pad_thai hot_dog ice_cream nachos falafel samosa poutine fries big_mac kombucha mole
# The last word of a dish's name, which says what sort of thing it is.
head: >-
  水 饭 炒饭 盖饭 盖浇饭 拌饭 煲仔饭 面 面条 拉面 炒面 拌面 意面 粉 米粉 米线 河粉 肠粉 粉丝 粥 汤 羹 煲 锅 火锅 饼 包 包子 馒头 饺 饺子
  水饺 蒸饺 煎饺 锅贴 锅盔 馄饨 云吞 抄手 烧卖 卷 糕 蛋糕 酥 挞 派 串 丸 丸子 排 堡 汉堡 披萨 比萨 三明治 沙拉 面包 吐司 套餐 拼盘 便当
  茶 奶茶 果茶 红茶 绿茶 奶绿 汁 果汁 奶昔 冰沙 咖啡 啤酒 白酒 红酒 酒 汽水 酸奶 布丁 丝 片 丁 块 条 翅 腿 爪 头
  pizza burger cheeseburger sandwich wrap roll sub bagel toast toastie panini baguette burrito taco quesadilla
  salad soup stew curry masala korma vindaloo madras jalfrezi biryani bhuna balti tikka rogan_josh saag dal pakora
  bhaji naan roti rice noodle pasta spaghetti penne linguine ravioli gnocchi risotto carbonara bolognese alfredo
  pie tart cake cheesecake brownie cookie muffin croissant scone doughnut donut pancake waffle crepe pudding sundae
  sorbet gelato bread bun dumpling gyoza wing nugget tender strip ring ball kebab skewer steak chop rib fillet
  omelette bowl platter combo chips wedges tempura katsu teriyaki satay parmigiana calzone fajita enchilada
  tea coffee juice smoothie shake milkshake lassi soda beer lager ale cider wine cocktail martini spritz tonic float
# What dishes are made of.
ingredient: >-
  肉 鸡 鸭 鹅 鱼 虾 蟹 牛 羊 猪 蛋 鸡肉 鸭肉 牛肉 羊肉 猪肉 鱼肉 牛腩 肥牛 肥羊 五花肉 排骨 猪蹄 肥肠 毛肚 腊肉 培根 火腿 香肠 午餐肉
  里脊 鸡翅 翅根 鸡腿 鸡爪 叉烧 牛蛙 虾仁 龙虾 小龙虾 螃蟹 鱿鱼 生蚝 扇贝 鲍鱼 鲈鱼 带鱼 鳗鱼 三文鱼 金枪鱼 海鲜 贝类 内脏 鸡蛋 皮蛋 豆腐 豆皮 腐竹 土豆 茄子
  番茄 西红柿 黄瓜 南瓜 冬瓜 苦瓜 丝瓜 白菜 包菜 青菜 生菜 菠菜 芹菜 韭菜 酸菜 泡菜 花菜 西兰花 空心菜 娃娃菜 豆角 四季豆 豆芽 毛豆
  萝卜 胡萝卜 山药 莲藕 藕 笋 玉米 红薯 芋头 芋泥 芋圆 青椒 木耳 香菇 蘑菇 金针菇 海带 紫菜 年糕 芝士 奶酪 牛奶 奶油 椰奶 椰果 珍珠
  红豆 绿豆 燕麦 草莓 芒果 西瓜 柠檬 葡萄 苹果 香蕉 橙 橙子 桃 蜜桃 菠萝 椰子 榴莲 百香果 抹茶 巧克力 香草 焦糖 榛果 桂花 茉莉 乌龙
  兔 鸽 蛙 肠子 坚果 核桃 腰果 杏仁 大豆 黄豆 麸质 小麦 乳糖 乳制品 奶制品 豆制品
  chicken beef pork lamb mutton duck turkey veal bacon ham sausage pepperoni salami chorizo meat meatball brisket
  fish salmon tuna cod haddock anchovy prawn shrimp crab lobster squid calamari scallop oyster mussel clam eel
  seafood shellfish egg tofu paneer halloumi cheese mozzarella cheddar feta parmesan mushroom potato tomato spinach
  aubergine eggplant broccoli cauliflower corn bean chickpea lentil avocado pumpkin carrot cucumber cabbage kale
  vegetable veggie pineapple mango strawberry blueberry raspberry banana apple orange lemon lime peach cherry
  coconut berry chocolate vanilla caramel hazelnut matcha chai mint peppermint lavender cinnamon toffee honey maple
  almond oat soy soya walnut cashew pistachio nut peanut gluten wheat dairy lactose milk cream butter garlic
  bamboo seaweed radish beetroot asparagus artichoke leek
# What is put on or left off a dish.
garnish: >-
  葱 葱花 洋葱 姜 蒜 大蒜 香菜 辣椒 花椒 胡椒 孜然 芝麻 花生 味精 醋 酱油 麻酱 芥末 折耳根 小米辣
  onion pickle gherkin lettuce olive jalapeno chilli chili coriander cilantro parsley basil ginger sesame celery
  mayo mayonnaise ketchup mustard wasabi salsa guacamole guac sauce dressing gravy syrup foam crouton caper msg
# How or where a dish is made.
style: >-
  炒 烤 炸 蒸 煮 炖 焖 煎 卤 烧 拌 爆 熏 焗 红烧 清蒸 清炒 水煮 干锅 干煸 凉拌 爆炒 小炒 白灼 糖醋 鱼香 宫保 麻婆 麻辣 香辣 酸辣 酸汤
  蒜蓉 椒盐 黑椒 咖喱 照烧 剁椒 泡椒 铁板 砂锅 家常 农家 手撕 香煎 脆皮 蜜汁 鲜榨 京酱 油焖 葱油 盐焗 麻油 臭
  北京 扬州 兰州 重庆 四川 东北 新疆 广式 港式 台式 日式 韩式 泰式 日本 客家
  fried grilled roast roasted baked smoked steamed stuffed pulled battered mashed scrambled poached bbq barbecue
  buffalo tandoori peri cajun jerk caesar greek hawaiian thai french irish italian mexican korean peking spice spiced
  diet zero green red white black sweet_and_sour kung_pao
# Everyday words that only look as if they held a word for food or an option.
other: >-
  入面 出面 面试 饭局 吃饭 饭店 饭馆 饭点 午饭 晚饭 夜饭 散伙饭 团圆饭 便饭 早饭 中饭 下饭 饭后 饭前 顿饭 做饭 干饭 饭量 饭钱 酒店 酒水 酒吧 喝酒 下酒 里面 外面 上面 下面 前面 后面
  对面 方面 见面 页面 桌面 地面 店面 面前 打包 包间 包厢 包房 包括 包含 包装 包场 红包 钱包 背包 承包 安排 排队 排号 照片 图片
  头疼 头晕 头发 钟头 回头 对头 里头 条件 发烧 炒股 热量 热门 热闹 热情 热线 大概 大家 大人 大厅 大约 大卡 小孩 小朋友 小时 小票
  天冷 天热 太冷 太热 好冷 好热 很冷 很热 怕冷 怕热 冷死 热死 天气冷 天气热 冷气 冰雹 冻死
  老大 蛋白 蛋白质 这头 那头 中午 其中 中间 冰箱 牛逼 肉疼 一块 块钱 钢丝 铁丝 一卷 优惠卷
  wrap_up wrap_it_up ring_up ring_it_up ring_me ring_us to_basket the_basket my_basket ring_you roll_with stick_with stick_to sub_the sub_in sub_out sub_it on_a_diet beer_garden coffee_table chicken_out that's_a_wrap
# Words that say what a dish is and may follow its name: "earl grey tea".
sort: 啤酒 咖啡 汽水 茶 tea coffee beer lager ale cider wine soda curry bread pasta cocktail
# Cuisines, which may be said before a whole name: "a thai green curry".
origin: 中式 日式 韩式 泰式 港式 台式 广式 thai indian italian chinese japanese korean mexican vietnamese
# How a drink may be taken, which makes it no other drink.
taken: black neat straight
# Characters that make another dish of the same food: 干炒 and 湿炒, 甜豆花 and 咸豆花.
manner: 干 湿 冷 热 甜 咸 生 熟 素 荤
# What a dish may be served on or in, as the end of another dish's name.
staple: 饭 面 粉 粥 包 饼 酥 卷 堡 米线 乌冬 披萨 三明治 套餐 定食 便当
