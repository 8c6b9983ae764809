# Model-written and model-labelled.
restaurant: guizhou
now: 2027-04-14T17:40:00+08:00
cases:
  - id: e-basic
    turns:
      - {say: 辣子鸡一份 米饭两碗, cart: [贵阳辣子鸡 x1, 米饭 x2], total: 74}
      - {say: 下单吧, pending: place_order}
      - {say: 好, pending: null, changes: [{order: placed, total: 74}]}
  - id: e-fish-kind
    turns:
      - {say: 来个酸汤鱼, cart: []}
      - {say: 江团, cart: [凯里红酸汤鱼 x1 +江团], total: 158}
  - id: e-noodle-extra
    turns:
      - {say: 肠旺面一碗加脆哨, cart: [肠旺面 x1 +脆哨], total: 22}
      - {say: 再要个洋芋粑, cart: [肠旺面 x1 +脆哨, 洋芋粑 x1], total: 34}
  - id: e-without
    turns:
      - {say: 两碗花溪牛肉粉不放香菜, cart: [花溪牛肉粉 x2 -香菜]}
      - {say: 结账, pending: place_order}
      - {say: 嗯嗯, pending: null, changes: [{order: placed, total: 44}]}
  - id: e-remove
    turns:
      - {say: 丝娃娃、小米鲊、盐菜扣肉各一份, cart: [丝娃娃 x1, 小米鲊 x1, 盐菜扣肉 x1]}
      - {say: 扣肉不要了, cart: [丝娃娃 x1, 小米鲊 x1], total: 60}
  - id: e-quantity
    turns:
      - {say: 玫瑰冰粉来一碗, cart: [玫瑰冰粉 x1]}
      - {say: 改成3碗, cart: [玫瑰冰粉 x3], total: 30}
  - id: e-ambiguous
    turns:
      - {say: 要两份炒腊肉, cart: [], reply_has: [折耳根炒腊肉, 蕨粑炒腊肉]}
      - {say: 蕨粑的, cart: [蕨粑炒腊肉 x2], total: 96}
  - id: e-sold-out
    turns:
      - {say: 一个盗汗鸡一个素瓜豆, cart: [素瓜豆 x1], reply_has: [盗汗鸡]}
      - {say: 那再加份状元蹄, cart: [素瓜豆 x1, 青岩卤猪脚 x1], total: 70}
  - id: e-hours
    turns:
      - {say: 我想点烤小肠和豆腐圆子, cart: [豆腐圆子 x1], reply_has: [烤小肠]}
  - id: e-drink
    turns:
      - {say: 刺梨汁2杯, cart: []}
      - {say: 常温的就行, cart: [刺梨汁 x2 +常温], total: 24}
  - id: e-set
    turns:
      - {say: 给我们上个黔味双人餐, cart: [黔味双人餐 x1]}
      - {say: 就这些了, pending: place_order}
      - {say: 👌, pending: null, changes: [{order: placed, total: 118}]}
  - id: e-size
    turns:
      - {say: 干锅肥肠要大份的, cart: [干锅肥肠 x1 +大份], total: 88}
      - {say: 肥肠做微辣, cart: [干锅肥肠 x1 +大份 +微辣]}
  - id: e-swap
    turns:
      - {say: 点一份泡椒板筋和炝炒莲花白, cart: [泡椒板筋 x1, 炝炒莲花白 x1]}
      - {say: 莲花白换成豌豆尖, cart: [泡椒板筋 x1, 清炒豌豆尖 x1], total: 68}
  - id: e-clear
    turns:
      - {say: 豆米火锅一个，雪碧三瓶, cart: [豆米火锅 x1, 雪碧 x3]}
      - {say: 全部清空吧, cart: []}
      - {say: 来份怪噜饭, cart: [怪噜饭 x1]}
  - id: e-decline
    turns:
      - {say: 遵义羊肉粉一碗, cart: [遵义羊肉粉 x1]}
      - {say: 帮我下单, pending: place_order}
      - {say: 先不要, pending: null}
  - id: e-yes-change
    turns:
      - {say: 酸汤牛肉加金针菇, cart: [酸汤牛肉 x1 +金针菇]}
      - {say: 可以下单了, pending: place_order}
      - {say: 好的，再加两碗米饭, cart: [酸汤牛肉 x1 +金针菇, 米饭 x2], total: 122, pending: place_order}
      - {say: 确认, pending: null, changes: [{order: placed, total: 122}]}
  - id: e-total
    turns:
      - {say: 恋爱豆腐果两份，冰杨梅汤一杯, cart: [恋爱豆腐果 x2, 冰杨梅汤 x1]}
      - {say: 现在一共好多钱, reply_has: ["43"]}
  - id: e-not-on-menu
    turns:
      - {say: 来一份北京烤鸭, cart: []}
      - {say: 那就糟辣脆皮鱼吧, cart: [糟辣脆皮鱼 x1]}
  - id: e-side-question
    given: {guest: true}
    turns:
      - {say: 火爆黄牛肉1份, cart: [火爆黄牛肉 x1]}
      - {say: 下单, pending: place_order}
      - {say: 能开发票不, pending: place_order, reply_has: [二维码]}
      - {say: 确认下单, pending: null, changes: [{order: placed, total: 62}]}
  - id: d-split
    turns:
      - {say: 三碗羊肉粉，我那碗加个卤蛋，另外两碗是给老人的，莫放香菜, cart: [遵义羊肉粉 x1 +卤蛋, 遵义羊肉粉 x2 -香菜], total: 75}
  - id: d-self-correct
    turns:
      - {say: 嗯那个洋芋粑来两个，哦不对娃儿也要吃，四个吧，再整一份丝娃娃, cart: [洋芋粑 x4, 丝娃娃 x1]}
      - {say: 怕吃不完，洋芋粑还是少一个, cart: [洋芋粑 x3, 丝娃娃 x1], total: 64}
  - id: d-dialect
    turns:
      - {say: 老板整锅酸汤鱼嘛，鱼要黄辣丁，娃娃菜苕粉都加起, cart: [凯里红酸汤鱼 x1 +黄辣丁 +娃娃菜 +苕粉]}
      - {say: 我们四个人，白饭一人一碗, cart: [凯里红酸汤鱼 x1 +黄辣丁 +娃娃菜 +苕粉, 米饭 x4], total: 173}
      - {say: 够咯够咯，下单嘛, pending: place_order}
      - {say: 要得, pending: null, changes: [{order: placed, total: 173}]}
  - id: d-mention
    turns:
      - {say: 上回的辣子鸡把我同事辣哭了，今天就不点它了，给我们上卤猪脚和小米鲊, cart: [青岩卤猪脚 x1, 小米鲊 x1]}
      - {say: 猪脚他们都爱啃，再添一份, cart: [青岩卤猪脚 x2, 小米鲊 x1], total: 136}
  - id: d-ellipsis
    turns:
      - {say: 米豆腐啥价, reply_has: ["14"]}
      - {say: 不贵嘛，整两份尝尝, cart: [米豆腐 x2]}
      - {say: 其中一份别撒葱, cart: [米豆腐 x1, 米豆腐 x1 -葱]}
  - id: d-keep-only
    turns:
      - {say: 宫保鸡、烧椒皮蛋、炒汤圆、米酒，一样先来一个, cart: [黔味宫保鸡 x1, 烧椒皮蛋 x1, 酸菜炒汤圆 x1, 苗家米酒 x1]}
      - {say: 朋友刚说来不了了，就留鸡和汤圆，别的都撤掉, cart: [黔味宫保鸡 x1, 酸菜炒汤圆 x1], total: 70}
  - id: d-advance-consent
    turns:
      - {say: 赶高铁，一碗肠旺面特辣加血旺，直接下单不用再问我, cart: [肠旺面 x1 +特辣 +血旺], total: 23, pending: place_order}
      - {say: 等哈，我看下时间够不够, pending: place_order}
      - {say: 好，确认, pending: null, changes: [{order: placed, total: 23}]}
  - id: d-reorder
    given: {orders: [{placed_at: "2027-04-09 18:10", status: completed, paid: 46, lines: [{item: 肠旺面, quantity: 1, options: [微辣, 脆哨]}, {item: 黄粑, quantity: 1}, {item: 玫瑰冰粉, quantity: 1}]}], sold_out: [玫瑰冰粉]}
    turns:
      - {say: 懒得翻菜单了，照我上回吃的原样来一套, cart: [肠旺面 x1 +微辣 +脆哨, 黄粑 x1], reply_has: [玫瑰冰粉]}
      - {say: 今天想吃辣点，面给我改特辣, cart: [肠旺面 x1 +特辣 +脆哨, 黄粑 x1]}
  - id: d-multi
    turns:
      - {say: 怪噜饭两份，外地朋友吃不来折耳根都别放，顺便说下你家无线密码, cart: [怪噜饭 x2 -折耳根], reply_has: [suantang66]}
      - {say: 他有点渴，再拿杯刺梨汁，要冰的, cart: [怪噜饭 x2 -折耳根, 刺梨汁 x1 +冰], total: 56}
  - id: e-price
    turns:
      - {say: 酸汤牛肉多少钱一锅, reply_has: ["108"]}
      - {say: 来一锅, cart: [酸汤牛肉 x1]}
  - id: d-ingredient
    turns:
      - {say: 先别给我点哈，我就问问，那个丝娃娃里头都包些啥子, reply_has: [萝卜, 海带]}
      - {say: 听起来可以，那就上一份, cart: [丝娃娃 x1]}
  - id: d-off-topic
    turns:
      - {say: 等朋友等得无聊，你帮我看哈明天哪只股票会涨, intent: off_topic}
      - {say: 哈哈逗你的，先来壶毛尖喝起, cart: [都匀毛尖 x1]}
