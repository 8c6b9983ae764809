# Model-written and model-labelled.
restaurant: dongbei
now: 2027-09-09T18:10:00+08:00
cases:
  - id: dialect-counts
    turns:
      - {say: 老妹儿啊 给哥整个锅包肉 再来俩米饭, cart: [锅包肉 x1, 米饭 x2]}
      - {say: 鸡架来仨, cart: [锅包肉 x1, 米饭 x2, 烤鸡架 x3]}
      - {say: 齐活 下单, pending: place_order, total: 97.0}
      - {say: 必须的, pending: null, changes: [{order: placed, total: 97.0}]}
  - id: skewers-split
    turns:
      - {say: 羊肉串二十个 十个重辣十个不辣, cart: [羊肉串 x10 +重辣, 羊肉串 x10 +不辣]}
      - {say: 不辣的减五个 孩子吃不了那老些, cart: [羊肉串 x10 +重辣, 羊肉串 x5 +不辣]}
      - {say: 现在一共多钱, reply_has: ['75']}
  - id: dumpling-two-questions
    turns:
      - {say: 上车饺子下车面 明儿出远门 饺子给我来两盘, cart: []}
      - {say: 酸菜馅的, cart: []}
      - {say: 油煎的吧 香, cart: [酸菜猪肉饺子 x2 +油煎]}
  - id: beer-ambiguous
    turns:
      - {say: 啤酒先拎八瓶 再拌个拉皮, cart: [东北大拉皮 x1]}
      - {say: 老雪呗, cart: [东北大拉皮 x1, 老雪花啤酒 x8]}
      - {say: 都要冰镇的啊, cart: [东北大拉皮 x1, 老雪花啤酒 x8 +冰]}
  - id: self-correct-dish
    turns:
      - {say: 来个溜肥肠 哎不对嘴瓢了 溜肉段, cart: [溜肉段 x1]}
      - {say: 生蚝六个 算了十个吧, cart: [溜肉段 x1, 烤生蚝 x10]}
      - {say: 肉段整大份的, cart: [溜肉段 x1 +大份, 烤生蚝 x10], total: 137.0}
  - id: dictation
    known_failure: turn 2, cart unchanged
    turns:
      - {say: 锅爆肉一份地三仙一份, cart: [锅包肉 x1, 地三鲜 x1]}
      - {say: 在来个拔丝地爪, cart: [锅包肉 x1, 地三鲜 x1, 拔丝地瓜 x1]}
      - {say: 嗯那个那个嘎达汤也来一碗, cart: [锅包肉 x1, 地三鲜 x1, 拔丝地瓜 x1, 疙瘩汤 x1]}
  - id: omissions
    turns:
      - {say: 大拉皮来一个 我媳妇闻不了香菜味儿 可别给搁, cart: [东北大拉皮 x1 -香菜]}
      - {say: 蒜也别放了 一会儿还见人呢, cart: [东北大拉皮 x1 -香菜 -蒜]}
      - {say: 就这些吧, pending: place_order}
      - {say: 妥了, pending: null, changes: [{order: placed, total: 20.0}]}
  - id: sold-out-pupa
    turns:
      - {say: 蚕蛹五串 牛肉串十五串, cart: [牛肉串 x15], reply_has: [蚕蛹]}
      - {say: 没有拉倒 那来五个大虾, cart: [牛肉串 x15, 烤大虾 x5]}
  - id: lookalike-stew
    turns:
      - {say: 来个鲶鱼炖茄子, cart: []}
      - {say: 那烤鸡脖来俩, cart: []}
      - {say: 得 鸡翅来俩吧, cart: [烤鸡翅 x2]}
  - id: nostalgia-mention
    turns:
      - {say: 小时候一到过年我姥就做杀猪菜 老香了, cart: []}
      - {say: 你家这个里头都有啥啊, reply_has: [血肠]}
      - {say: 就它了 整一个, cart: [杀猪菜 x1]}
  - id: price-then-decline
    turns:
      - {say: 大鹅咋卖的, reply_has: ['158']}
      - {say: 哎呀妈呀 那可不要了 小鸡炖蘑菇吧, cart: [小鸡炖蘑菇 x1]}
      - {say: 仨人 一人一碗米饭, cart: [小鸡炖蘑菇 x1, 米饭 x3]}
  - id: cold-noodle-extras
    turns:
      - {say: 烤冷面两份 一份加鸡蛋加火腿肠 另一份啥也不加, cart: [烤冷面 x1 +鸡蛋 +火腿肠, 烤冷面 x1], total: 25.0}
      - {say: 啥也不加那份不要了, cart: [烤冷面 x1 +鸡蛋 +火腿肠]}
      - {say: 结账吧, pending: place_order, total: 15.0}
  - id: traditional-visitor
    turns:
      - {say: 第一次來瀋陽，想試試鍋包肉，請給我一份, cart: [锅包肉 x1]}
      - {say: 豬肉燉粉條也要，大份的, cart: [锅包肉 x1, 猪肉炖粉条 x1 +大份]}
      - {say: 好像太多了，後面那道改回小份, cart: [锅包肉 x1, 猪肉炖粉条 x1]}
  - id: each-ten
    turns:
      - {say: 牛肉串羊肉串一样十个, cart: [牛肉串 x10, 羊肉串 x10]}
      - {say: 羊的再添五个, cart: [牛肉串 x10, 羊肉串 x15]}
      - {say: 牛的撤了吧 塞牙, cart: [羊肉串 x15]}
  - id: replace-keep-count
    turns:
      - {say: 哈啤四瓶, cart: [哈尔滨啤酒 x4]}
      - {say: 坏了忘了吃头孢了 四瓶全换成大窑, cart: [大窑汽水 x4]}
      - {say: 再来盘红肠, cart: [大窑汽水 x4, 哈尔滨红肠 x1]}
  - id: rhetorical-order
    turns:
      - {say: 来都来了还能不整个酱大骨？上一份, cart: [酱大骨 x1]}
      - {say: 拉皮就不用了 蘸酱菜来一个, cart: [酱大骨 x1, 蘸酱菜 x1]}
      - {say: 我可没说不要大骨啊 别给我整没了}
  - id: remove-at-confirm
    turns:
      - {say: 排骨炖豆角 老虎菜 粘豆包 下单, cart: [排骨炖豆角 x1, 老虎菜 x1, 粘豆包 x1], pending: place_order}
      - {say: 行 就是豆包别要了, cart: [排骨炖豆角 x1, 老虎菜 x1], pending: place_order, total: 74.0}
      - {say: 嗯呐, pending: null, changes: [{order: placed, total: 74.0}]}
  - id: hesitate-then-no
    turns:
      - {say: 大鹅一锅 买单, cart: [铁锅炖大鹅 x1], pending: place_order}
      - {say: emmm我寻思寻思, pending: place_order}
      - {say: 拉倒吧 先不下了, pending: null}
  - id: fine-is-not-checkout
    turns:
      - {say: 渍菜粉来一盘, cart: [渍菜粉 x1], pending: null}
      - {say: 先点着 别着急下单 还有人没来, pending: null}
      - {say: 他来了 要个烤茄子 完了就下单吧, cart: [渍菜粉 x1, 烤茄子 x1], pending: place_order}
      - {say: 中, pending: null, changes: [{order: placed, total: 40.0}]}
  - id: seafood-companion
    turns:
      - {say: 我对象海鲜过敏 烧烤有啥能吃的给推荐推荐, dishes: {avoid: [虾, 贝类]}}
      - {say: 主食呢 推荐点, dishes: {avoid: [虾, 贝类]}}
      - {say: 三鲜饺子水煮一盘 我自个儿吃, cart: [三鲜饺子 x1 +水煮], reply_has: [虾]}
  - id: nut-warning
    turns:
      - {say: 孩子坚果过敏 先跟你说一声}
      - {say: 松仁玉米来一个, cart: [松仁玉米 x1], reply_has: [坚果]}
      - {say: 哎呀那不行 换拔丝地瓜, cart: [拔丝地瓜 x1]}
  - id: budget-family
    turns:
      - {say: 俩大人带俩孩子 二百块钱封顶 你给掂对几个菜, dishes: {max_total: 200}, slots: {party_size: 4}}
      - {say: 孩子一点辣都不能沾 重配一下, dishes: {max_total: 200, spicy: none}}
      - {say: 行 就照这个来, cart: any}
  - id: vegetarian-diet
    turns:
      - {say: 最近吃素 别给我推肉 有啥好吃的, dishes: {tag: 素}}
      - {say: 再换几个看看, dishes: {tag: 素}}
      - {say: 就干豆腐吧 配碗米饭, cart: [尖椒干豆腐 x1, 米饭 x1]}
  - id: reorder-minus-beer
    given: {orders: [{placed_at: 2027-09-04 19:00, status: completed, paid: 130, lines: [{item: 锅包肉, quantity: 1}, {item: 羊肉串, quantity: 10, options: [重辣]}, {item: 东北大拉皮, quantity: 1}, {item: 哈尔滨啤酒, quantity: 2, options: [冰]}]}]}
    turns:
      - {say: 老样子 跟上回一样, cart: [锅包肉 x1, 羊肉串 x10 +重辣, 东北大拉皮 x1, 哈尔滨啤酒 x2 +冰]}
      - {say: 今儿开车 酒去了, cart: [锅包肉 x1, 羊肉串 x10 +重辣, 东北大拉皮 x1]}
      - {say: 下单, pending: place_order, total: 116.0}
      - {say: 欧了, pending: null, changes: [{order: placed, total: 116.0}]}
  - id: lunch-box-evening
    turns:
      - {say: 盒饭来一份 再来瓶大窑, cart: [大窑汽水 x1]}
      - {say: 晚上没有啊 那单点个肉段加碗米饭, cart: [大窑汽水 x1, 溜肉段 x1, 米饭 x1]}
  - id: two-noodles
    turns:
      - {say: 冷面来三份, cart: [], reply_has: [烤冷面, 朝鲜冷面]}
      - {say: 不是烤的那个, cart: [朝鲜冷面 x3]}
      - {say: 多了 留两份就行, cart: [朝鲜冷面 x2]}
  - id: neighbour-table
    turns:
      - {say: 隔壁桌那烤韭菜瞅着不错 给我也来一份😋, cart: [烤韭菜 x1]}
      - {say: 他们还点了生蚝 我就不跟了}
      - {say: 生蚝是多少钱一个来着, reply_has: ['8']}
  - id: sarcastic-quantity
    turns:
      - {say: 鸡翅两个, cart: [烤鸡翅 x2]}
      - {say: 六个人啃俩鸡翅 我也是真会过 改六个, cart: [烤鸡翅 x6]}
      - {say: 里头两个做不辣的, cart: [烤鸡翅 x4, 烤鸡翅 x2 +不辣]}
