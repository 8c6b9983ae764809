# Model-written and model-labelled.
restaurant: zhejiang
now: 2027-06-02T17:40:00+08:00      # a Wednesday; the Dragon Boat Festival is on 9 June
cases:
  - id: e-order-classic
    turns:
      - say: 西湖醋鱼一份，东坡肉两块，两碗米饭
        cart: [西湖醋鱼 x1, 东坡肉 x2, 米饭 x2]
      - {say: 下单吧, pending: place_order, total: 138}
      - {say: 确认, pending: null, changes: [{order: placed, total: 138}]}
  - id: e-order-noodle-topping
    given: {guest: true}
    turns:
      - say: 来碗片儿川加个荷包蛋
        cart: [片儿川 x1 +荷包蛋]
        total: 25
      - {say: 就这些, pending: place_order}
      - {say: 嗯, pending: null, changes: [{order: placed, total: 25}]}
  - id: e-order-spaces
    turns:
      - say: 龙井虾仁 油焖笋 干炸响铃 莼菜汤 米饭3碗
        cart: [龙井虾仁 x1, 油焖笋 x1, 干炸响铃 x1, 西湖莼菜汤 x1, 米饭 x3]
        total: 201
  - id: e-order-cooking-asked
    turns:
      - {say: 我想要一份带鱼, pending: null, reply_has: [清蒸, 红烧]}
      - say: 红烧的吧
        cart: [舟山带鱼 x1 +红烧]
        total: 58
  - id: e-order-drink-asked
    turns:
      - say: 一只叫花鸡，再来两杯杨梅汁
        cart: [叫花鸡 x1]
      - say: 要冰的
        cart: [叫花鸡 x1, 杨梅汁 x2 +冰]
        total: 138
  - id: e-order-without
    turns:
      - say: 你好，麻烦帮我点一个宋嫂鱼羹，不要放香菜，再要一份白斩鸡，谢谢
        cart: [宋嫂鱼羹 x1 -香菜, 白斩鸡 x1]
  - id: e-order-remove
    turns:
      - say: 酱鸭，糖醋排骨，香菇青菜各一份
        cart: [杭州酱鸭 x1, 糖醋排骨 x1, 香菇青菜 x1]
      - say: 酱鸭不要了
        cart: [糖醋排骨 x1, 香菇青菜 x1]
        total: 72
  - id: e-order-quantity
    turns:
      - say: 东坡肉要三个
        cart: [东坡肉 x3]
      - say: 又来了个人，改成四个
        cart: [东坡肉 x4]
        total: 88
  - id: e-order-swap
    turns:
      - say: 点个杭椒牛柳和手撕包菜
        cart: [杭椒牛柳 x1, 手撕包菜 x1]
      - say: 包菜换成苋菜吧
        cart: [杭椒牛柳 x1, 清炒苋菜 x1]
      - {say: 可以下单了, pending: place_order, total: 80}
  - id: e-order-size-later
    turns:
      - say: 老鸭煲来一个
        cart: [笋干老鸭煲 x1]
      - say: 我们人多，换大份的
        cart: [笋干老鸭煲 x1 +大份]
        total: 148
  - id: e-order-sold-out
    given: {sold_out: [红膏炝蟹]}
    turns:
      - say: 要一个红膏炝蟹一个宁波烤菜
        cart: [宁波烤菜 x1]
        reply_has: [炝蟹]
      - say: 那就来个海蜇头吧
        cart: [宁波烤菜 x1, 老醋海蜇头 x1]
  - id: e-order-lunch-only
    turns:
      - say: 两个葱包桧，一笼小笼包
        cart: [鲜肉小笼 x1]
        reply_has: [葱包桧]
  - id: e-order-which-rice-cake
    turns:
      - {say: 炒年糕来两份, reply_has: [白蟹炒年糕, 荠菜炒年糕]}
      - say: 荠菜的
        cart: [荠菜炒年糕 x2]
  - id: e-order-set
    turns:
      - say: 我们两个人，就要那个西湖双人餐
        cart: [西湖双人餐 x1]
      - say: 再加两瓶雪碧
        cart: [西湖双人餐 x1, 雪碧 x2]
      - {say: 结账, pending: place_order, total: 170}
      - {say: 好的, pending: null, changes: [{order: placed, total: 170}]}
  - id: e-order-off-menu
    turns:
      - {say: 来一份糖醋里脊, pending: null}
      - say: 哦那糖醋排骨也行，来一份
        cart: [糖醋排骨 x1]
  - id: e-order-clear
    turns:
      - say: 虾爆鳝面1碗 定胜糕1份
        cart: [虾爆鳝面 x1, 定胜糕 x1]
      - {say: 全部删掉，我重新点, cart: []}
      - say: 葱油拌面加大排
        cart: [葱油拌面 x1 +大排]
        total: 26
  - id: e-order-view-total
    turns:
      - say: 梅干菜扣肉、蟹黄豆腐，还有一个番茄蛋汤
        cart: [梅干菜扣肉 x1, 蟹黄豆腐 x1, 番茄蛋汤 x1]
      - {say: 现在一共多少钱了, pending: null, reply_has: ["116"]}
  - id: e-order-hold-off
    turns:
      - say: 给我来个雪菜大黄鱼
        cart: [雪菜大黄鱼 x1]
      - {say: 帮我下单, pending: place_order}
      - {say: 先不下了，我朋友还没到, pending: null}
  - id: e-order-add-at-confirm
    turns:
      - say: 钱江肉丝一份，葱油芋艿一份
        cart: [钱江肉丝 x1, 葱油芋艿 x1]
      - {say: 点好了，提交吧, pending: place_order, total: 62}
      - say: 好，再加两碗饭
        cart: [钱江肉丝 x1, 葱油芋艿 x1, 米饭 x2]
        pending: place_order
      - {say: 可以, pending: null, changes: [{order: placed, total: 68}]}
  - id: e-order-spice
    turns:
      - say: 辣炒花蛤要中辣，鸭头4个，冰啤酒两瓶
        cart: [辣炒花蛤 x1 +中辣, 衢州鸭头 x4, 千岛湖啤酒 x2 +冰]
        total: 96
  - id: e-order-reorder
    given:
      orders:
        - {placed_at: 2027-05-27 18:20, status: completed, paid: 42, lines: [{item: 片儿川, quantity: 1, options: [大排]}, {item: 现磨豆浆, quantity: 1, options: [无糖]}]}
    turns:
      - say: 跟上次点的一样再来一份
        cart: [片儿川 x1 +大排, 现磨豆浆 x1 +无糖]
        total: 42
  - id: e-order-price-first
    turns:
      - {say: 油爆虾多少钱一份, reply_has: ["78"]}
      - say: 那来一份吧
        cart: [油爆河虾 x1]
  - id: e-order-split-sugar
    turns:
      - say: 豆浆两杯，一杯无糖一杯少糖
        cart: [现磨豆浆 x1 +无糖, 现磨豆浆 x1 +少糖]
  - id: e-order-long-family
    turns:
      - say: 我们一家四口，先上个糯米藕和马兰头拌香干，热菜要清蒸鲳鱼、龙井虾仁、油焖笋，最后每人一碗米饭
        cart: [桂花糯米藕 x1, 马兰头拌香干 x1, 东海鲳鱼 x1 +清蒸, 龙井虾仁 x1, 油焖笋 x1, 米饭 x4]
        total: 276
      - say: 米饭少一碗
        cart: [桂花糯米藕 x1, 马兰头拌香干 x1, 东海鲳鱼 x1 +清蒸, 龙井虾仁 x1, 油焖笋 x1, 米饭 x3]
        total: 273
  - id: e-order-allergy-warning
    turns:
      - {say: 我对花生过敏}
      - say: 来个四喜烤麸
        cart: [四喜烤麸 x1]
        reply_has: [花生]
  - id: e-order-one-more
    turns:
      - say: 宁波汤圆一碗
        cart: [宁波汤圆 x1]
      - say: 再来一碗
        cart: [宁波汤圆 x2]
      - {say: 买单, pending: place_order, total: 32}
      - {say: 👌, pending: null, changes: [{order: placed, total: 32}]}
  - id: e-order-without-later
    turns:
      - say: 鳝丝和盐烤蛏子都来一份
        cart: [宁式鳝丝 x1, 盐烤蛏子 x1]
      - say: 鳝丝里面别放姜哦
        cart: [宁式鳝丝 x1 -姜, 盐烤蛏子 x1]
  - id: e-order-side-question
    turns:
      - say: 一壶花雕，一碟苔菜花生米
        cart: [绍兴花雕 x1, 苔菜花生米 x1]
      - {say: 先这些，下单, pending: place_order}
      - {say: 能用支付宝吗, pending: place_order, reply_has: [支付宝]}
      - {say: 确认下单, pending: null, changes: [{order: placed, total: 54}]}
  - id: e-order-english
    given: {guest: true}
    turns:
      - say: Hi, can I get two 东坡肉 and one 香菇青菜 please
        cart: [东坡肉 x2, 香菇青菜 x1]
      - {say: "That's all, thanks", pending: place_order, total: 64}
      - {say: "Yes", pending: null, changes: [{order: placed, total: 64}]}
  - id: d-order-story
    known_failure: turn 1, cart unchanged
    turns:
      - say: 我外婆以前过年总做酱鸭，吃了二十年真吃怕了，今天陪她出来就想换换口味，她牙不好，给她来个蟹黄豆腐，我自己要碗虾爆鳝面
        cart: [蟹黄豆腐 x1, 虾爆鳝面 x1]
        total: 87
  - id: d-order-self-correct
    known_failure: turn 1, cart unchanged
    turns:
      - say: 东坡肉三块，哦不对小的那个不吃肥肉，两块，然后醋鱼，啊醋鱼算了听说不好吃，还是大黄鱼吧
        cart: [东坡肉 x2, 雪菜大黄鱼 x1]
        total: 182
  - id: d-order-typos
    turns:
      - say: 龙井虾人一份 干炸想铃一份 在来两碗米反
        cart: [龙井虾仁 x1, 干炸响铃 x1, 米饭 x2]
      - {say: 下丹, pending: place_order}
      - {say: 好滴, pending: null, changes: [{order: placed, total: 132}]}
  - id: d-order-speech
    turns:
      - say: 喂那个就是嗯给我们来一个那个老鸭煲要大份的然后呢再来个苋菜苋菜不要蒜然后啤酒啤酒拿三瓶常温的
        cart: [笋干老鸭煲 x1 +大份, 清炒苋菜 x1 -蒜, 千岛湖啤酒 x3 +常温]
        total: 200
  - id: d-order-ningbo-dialect
    known_failure: turn 1, wrong cart
    turns:
      - say: 阿拉两个人，咸蟹来一盆，烤菜来一盆，猪油汤团来两碗
        cart: [红膏炝蟹 x1, 宁波烤菜 x1, 宁波汤圆 x2]
      - say: 咸蟹忒贵嘞，覅了
        cart: [宁波烤菜 x1, 宁波汤圆 x2]
        total: 50
  - id: d-order-hangzhou-dialect
    turns:
      - say: 师傅，肚皮木佬佬饿，片儿川弄一碗，素鸡大排都摆上去，再给伢儿弄客小笼
        cart: [片儿川 x1 +素鸡 +大排, 鲜肉小笼 x1]
        total: 59
  - id: d-order-three-bowls
    known_failure: turn 2, wrong cart
    turns:
      - say: 拌面三碗，我那碗加大排，我老婆的加煎蛋，剩下一碗啥都不加
        cart: [葱油拌面 x1 +大排, 葱油拌面 x1 +荷包蛋, 葱油拌面 x1]
        total: 57
      - say: 加蛋那碗她又说不吃了
        cart: [葱油拌面 x1 +大排, 葱油拌面 x1]
        total: 40
  - id: d-order-two-fish
    turns:
      - say: 鲳鱼带鱼各一，前面那个蒸，后面那个干煎
        cart: [东海鲳鱼 x1 +清蒸, 舟山带鱼 x1 +香煎]
        total: 150
      - say: 两条鱼好像吃不完，留便宜的那个
        cart: [舟山带鱼 x1 +香煎]
        total: 64
  - id: d-order-many-edits
    turns:
      - say: 牛柳 响铃 芋艿 白饭*2
        cart: [杭椒牛柳 x1, 干炸响铃 x1, 葱油芋艿 x1, 米饭 x2]
      - say: 响铃撤掉，牛柳做中辣洋葱别搁，饭翻一倍，顺便问下无线密码
        cart: [杭椒牛柳 x1 +中辣 -洋葱, 葱油芋艿 x1, 米饭 x4]
        reply_has: [longjing66]
        total: 96
  - id: d-order-advance-consent
    turns:
      - say: 赶七点的高铁，一碗片儿川一块东坡肉直接下单，不用再问我了我都同意
        cart: [片儿川 x1, 东坡肉 x1]
        pending: place_order
      - {say: 嗯呐, pending: null, changes: [{order: placed, total: 44}]}
  - id: d-order-mention-only
    turns:
      - {say: 隔壁桌那只叫花鸡敲得梆梆响，看着倒是蛮香的，可惜我们就俩人吃不掉, pending: null}
      - say: 鸡么还是要吃的，冷菜里白切的那个来一盘，葱跟香菜统统拿掉
        cart: [白斩鸡 x1 -葱 -香菜]
  - id: d-order-mixed-availability
    turns:
      - say: 泥螺一份蛏子一份，杨梅汁整三杯，再来个杭三鲜
        cart: [盐烤蛏子 x1]
        reply_has: [泥螺]
      - say: 俩冰的，一个常温
        cart: [盐烤蛏子 x1, 杨梅汁 x2 +冰, 杨梅汁 x1 +常温]
        total: 93
  - id: d-order-reorder-tweak
    given:
      sold_out: [油焖笋]
      orders:
        - {placed_at: 2027-05-12 12:10, status: completed, paid: 45, lines: [{item: 虾爆鳝面, quantity: 1}]}
        - {placed_at: 2027-05-28 18:30, status: completed, paid: 94, lines: [{item: 开化辣仔鸡, quantity: 1, options: [重辣]}, {item: 油焖笋, quantity: 1}, {item: 米饭, quantity: 2}]}
    turns:
      - say: 懒得翻菜单了，老样子，上回吃啥今天还吃啥
        cart: [开化辣仔鸡 x1 +重辣, 米饭 x2]
        reply_has: [油焖笋]
      - say: 这两天上火，鸡就别那么辣了，最低那档
        cart: [开化辣仔鸡 x1 +微辣, 米饭 x2]
  - id: d-order-english-mixed
    known_failure: turn 1, wrong cart
    turns:
      - say: ok so umm 2 宋嫂鱼羹, no wait just one but make it large, no cilantro, and three bowls of rice
        cart: [宋嫂鱼羹 x1 +大份 -香菜, 米饭 x3]
        total: 81
      - {say: "think we're good, send it to the kitchen", pending: place_order}
      - {say: "hmm hang on, lemme ask my wife", pending: place_order}
      - {say: yep, pending: null, changes: [{order: placed, total: 81}]}
