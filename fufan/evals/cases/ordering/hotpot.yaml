# Model-written and model-labelled.
restaurant: hotpot
now: 2027-04-14T17:20:00+08:00
cases:
  - id: story-then-pot
    turns:
      - {say: 开了五个小时车才拢重庆 饿惨了 先整个牛油锅 中辣就行, cart: [牛油锅底 x1 +中辣]}
      - {say: 鸭肠两份鸭血一份搞快点, cart: [牛油锅底 x1 +中辣, 鲜鸭肠 x2, 鲜鸭血 x1]}
      - {say: 没得了 就这些, pending: place_order, total: 140.0}
      - {say: 要得, pending: null, changes: [{order: placed, total: 140.0}]}
  - id: pot-spice-asked
    turns:
      - {say: 我们有一个吃不得辣的，所以来个鸳鸯, cart: []}
      - {say: 最不辣那档就好, cart: [鸳鸯锅底 x1 +微辣]}
      - {say: 再给她配份虾滑, cart: [鸳鸯锅底 x1 +微辣, 手打虾滑 x1]}
  - id: throat-ambiguous
    turns:
      - {say: 黄喉整两份，贡菜一份, cart: [贡菜 x1], reply_has: [猪黄喉, 牛黄喉]}
      - {say: 牛的那种, cart: [贡菜 x1, 牛黄喉 x2]}
      - {say: 贡菜也凑成两份吧, cart: [贡菜 x2, 牛黄喉 x2]}
  - id: self-correct-amount
    turns:
      - {say: 土豆片来三份 哦不对 两份就够了, cart: [土豆片 x2]}
      - {say: 再要个肥牛，啊不是，是午餐肉, cart: [土豆片 x2, 火锅午餐肉 x1]}
      - {say: 刚加的那个翻倍, cart: [土豆片 x2, 火锅午餐肉 x2]}
  - id: dips-split
    turns:
      - {say: 香油碟四个，其中一个莫放香菜, cart: [香油碟 x3, 香油碟 x1 -香菜]}
      - {say: 还有个朋友刚到，他要干碟, cart: [香油碟 x3, 香油碟 x1 -香菜, 干碟 x1]}
      - {say: 算哈好多钱了, total: 24.0, reply_has: ['24']}
  - id: traditional-checkout
    turns:
      - {say: 麻煩給我一份鮮鴨腸跟兩份凍豆腐, cart: [鲜鸭肠 x1, 冻豆腐 x2]}
      - {say: 鍋底要番茄的, cart: [鲜鸭肠 x1, 冻豆腐 x2, 番茄锅底 x1]}
      - {say: 這樣就夠了，埋單, pending: place_order, total: 100.0}
      - {say: 沒問題, pending: null, changes: [{order: placed, total: 100.0}]}
  - id: dictation-typos
    turns:
      - {say: 先毛肚一份金针姑两份, cart: [鲜毛肚 x1, 金针菇 x2]}
      - {say: 再来个现炸苏肉, cart: [鲜毛肚 x1, 金针菇 x2, 现炸酥肉 x1]}
      - {say: 安鹑蛋也要一份, cart: [鲜毛肚 x1, 金针菇 x2, 现炸酥肉 x1, 鹌鹑蛋 x1]}
  - id: sold-out-brain
    turns:
      - {say: 就是冲着脑花来的！来两个，再来份郡肝, cart: [菊花郡肝 x1], reply_has: [脑花]}
      - {say: 啊😭那改吃耗儿鱼嘛 一份, cart: [菊花郡肝 x1, 耗儿鱼 x1]}
      - {say: 郡肝就不留了, cart: [耗儿鱼 x1]}
  - id: lookalike-goose
    turns:
      - {say: 来份鲜鹅肠, cart: []}
      - {say: 那羊肉卷来一盘, cart: []}
      - {say: 行嘛 鸭肠就鸭肠 一份, cart: [鲜鸭肠 x1]}
  - id: mention-not-order
    turns:
      - {say: 上回在别家吃的虾滑全是淀粉，把我吃怕了, cart: [], ticket_ok: true}
      - {say: 你们这儿的好多钱一份嘛, reply_has: ['44']}
      - {say: 那我信你一回，来一份, cart: [手打虾滑 x1]}
  - id: each-and-keep
    turns:
      - {say: 藕片苕粉豌豆尖各来一份, cart: [脆藕片 x1, 手工苕粉 x1, 豌豆尖 x1]}
      - {say: 除了苕粉其他都不要了, cart: [手工苕粉 x1]}
      - {say: 想了哈 藕片还是加回来, cart: [手工苕粉 x1, 脆藕片 x1]}
  - id: upsize-after
    turns:
      - {say: 肥牛一份, cart: [雪花肥牛 x1]}
      - {say: 三个大男人怕是不够哦，给我弄成大份的, cart: [雪花肥牛 x1 +大份], total: 65.0}
      - {say: 好了 下单, pending: place_order}
      - {say: 嗯嗯, pending: null, changes: [{order: placed, total: 65.0}]}
  - id: beer-half-dozen
    turns:
      - {say: 山城来半打 要冰的🍺, cart: [山城啤酒 x6 +冰]}
      - {say: 有两个要开车 少拿两瓶, cart: [山城啤酒 x4 +冰]}
      - {say: 给他们两个一人一瓶唯怡 常温, cart: [山城啤酒 x4 +冰, 唯怡豆奶 x2]}
  - id: noodle-extras
    turns:
      - {say: 小面一碗 加个煎蛋 葱花儿就免了, cart: [重庆小面 x1 +煎蛋 -葱]}
      - {say: 里头再加份豌杂, cart: [重庆小面 x1 +煎蛋 +豌杂 -葱], total: 20.0}
      - {say: 煎蛋还是不要了, cart: [重庆小面 x1 +豌杂 -葱]}
  - id: double-negative
    known_failure: turn 2, cart unchanged
    turns:
      - {say: 吃火锅哪能不点鸭血呢，必须来一份, cart: [鲜鸭血 x1]}
      - {say: 酥肉也不能少，一份, cart: [鲜鸭血 x1, 现炸酥肉 x1]}
      - {say: 鸭血我不是不要哈，是要两份, cart: [鲜鸭血 x2, 现炸酥肉 x1]}
  - id: swap-for-child
    turns:
      - {say: 麻辣牛肉和糍粑各一份, cart: [麻辣牛肉 x1, 红糖糍粑 x1]}
      - {say: 娃儿也要吃，牛肉换成滑嫩的那个, cart: [滑嫩牛肉 x1, 红糖糍粑 x1]}
      - {say: 甜的那个去了吧 他牙不好, cart: [滑嫩牛肉 x1]}
  - id: yes-with-addition
    turns:
      - {say: 菌汤锅一个 千层毛肚一份 下单, cart: [菌汤锅底 x1, 千层毛肚 x1], pending: place_order}
      - {say: 可以 不过再添份贡菜, cart: [菌汤锅底 x1, 千层毛肚 x1, 贡菜 x1], pending: place_order, total: 106.0}
      - {say: 对头, pending: null, changes: [{order: placed, total: 106.0}]}
  - id: no-keeps-cart
    turns:
      - {say: 双人不辣套餐来一套，结账, cart: [双人不辣套餐 x1], pending: place_order}
      - {say: 先莫下，人还没到齐, pending: null}
      - {say: 人齐了，下单嘛, pending: place_order}
      - {say: 👌, pending: null, changes: [{order: placed, total: 118.0}]}
  - id: side-question-at-confirm
    turns:
      - {say: 番茄锅加一份香菜丸子 就这些, cart: [番茄锅底 x1, 香菜丸子 x1], pending: place_order}
      - {say: 对了你们这儿停车咋个算, pending: place_order, reply_has: ['3']}
      - {say: 那行 确认, pending: null, changes: [{order: placed, total: 74.0}]}
  - id: advance-consent
    turns:
      - {say: 蛋炒饭两份直接下单 不用再问我 我同意, cart: [蛋炒饭 x2], pending: place_order}
      - {say: 是的是的, pending: null, changes: [{order: placed, total: 28.0}]}
  - id: peanut-companion
    turns:
      - {say: 我女朋友沾一点花生就要进医院，她过敏，你帮我留意到, ticket_ok: true}
      - {say: 有啥甜品她能吃的推荐下, dishes: {avoid: [花生]}}
      - {say: 我自己要一碗冰汤圆, cart: [冰汤圆 x1], reply_has: [花生]}
  - id: allergen-left-out
    turns:
      - {say: 本人花生过敏哈}
      - {say: 小面来一碗，不放花生, cart: [重庆小面 x1 -花生], reply_has: [花生]}
      - {say: 那还是算了，换成蛋炒饭, cart: [蛋炒饭 x1]}
  - id: budget-students
    turns:
      - {say: 两个穷学生 兜里一共就一百五 你看着配一桌, dishes: {max_total: 150}}
      - {say: 有点超预期 压到一百二以内呢, dishes: {max_total: 120}}
  - id: vegetarian-mother
    turns:
      - {say: 我妈信佛不沾荤，有啥她能烫的推荐几个, dishes: {tag: 素}}
      - {say: 还有别的推荐没得, dishes: {tag: 素}}
      - {say: 金针菇跟冻豆腐一样一份, cart: [金针菇 x1, 冻豆腐 x1]}
  - id: reorder-with-skip
    given: {orders: [{placed_at: 2027-04-10 19:00, status: completed, paid: 184, lines: [{item: 牛油锅底, quantity: 1, options: [微辣]}, {item: 鲜毛肚, quantity: 1}, {item: 鲜鸭肠, quantity: 2}, {item: 冰汤圆, quantity: 1}]}], sold_out: [鲜鸭肠]}
    turns:
      - {say: 懒得看菜单了 照上回的原样来一遍, cart: [牛油锅底 x1 +微辣, 鲜毛肚 x1, 冰汤圆 x1], reply_has: [鸭肠]}
      - {say: 这回锅底整中辣, cart: [牛油锅底 x1 +中辣, 鲜毛肚 x1, 冰汤圆 x1]}
      - {say: 可以下单了, pending: place_order, total: 116.0}
  - id: lunch-only
    turns:
      - {say: 同事说你们冒菜巴适，给我来一份, cart: []}
      - {say: 那就小面 二两的来一碗, cart: [重庆小面 x1]}
      - {say: 配杯酸梅汤 冰的, cart: [重庆小面 x1, 酸梅汤 x1 +冰]}
  - id: clear-and-restart
    turns:
      - {say: 耗儿鱼两份 贡菜一份, cart: [耗儿鱼 x2, 贡菜 x1]}
      - {say: 领导说他来点 刚才那些统统清掉, cart: []}
      - {say: 他要大份鲜毛肚两盘, cart: [鲜毛肚 x2 +大份], total: 124.0}
  - id: compare-then-cheaper
    turns:
      - {say: 鲜毛肚和千层毛肚分别啥价, reply_has: ['46', '38']}
      - {say: 便宜点那个来一份, cart: [千层毛肚 x1]}
      - {say: 再来一份一样的, cart: [千层毛肚 x2]}
