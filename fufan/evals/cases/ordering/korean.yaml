# Model-written and model-labelled.
restaurant: korean
now: 2027-10-21T18:10:00+08:00
cases:
  - id: grill-for-two
    turns:
      - {say: 厚切五花肉两份，牛肋条一份，生菜一份, cart: [厚切五花肉 x2, 牛肋条 x1, 生菜 x1]}
      - {say: 先这些，下单, pending: place_order, total: 172}
      - {say: ok, pending: null, changes: [{order: placed, total: 172}]}
  - id: which-pork-belly
    turns:
      - {say: 五花肉来三盘, cart: []}
      - {say: 厚切的, cart: [厚切五花肉 x3], total: 144}
  - id: chicken-needs-flavour
    turns:
      - {say: 炸鸡一份 青岛啤酒4瓶, cart: [青岛啤酒 x4]}
      - {say: 蜂蜜芥末, cart: [青岛啤酒 x4, 韩式炸鸡 x1 +蜂蜜芥末], total: 89}
  - id: stew-with-extras
    turns:
      - {say: 部队火锅微辣，加芝士加拉面, cart: [部队锅 x1 +微辣 +芝士 +拉面], total: 99}
      - {say: 芝士还是不加了, cart: [部队锅 x1 +微辣 +拉面], total: 93}
  - id: split-bibimbap
    turns:
      - {say: 两个石锅拌饭，其中一个不要胡萝卜，谢谢, cart: [石锅拌饭 x1, 石锅拌饭 x1 -胡萝卜]}
      - {say: 可以下单了, pending: place_order, total: 56}
      - {say: 👌, pending: null, changes: [{order: placed, total: 56}]}
  - id: crab-sold-out
    turns:
      - {say: 要个酱蟹，再要个鸡蛋羹, cart: [鸡蛋羹 x1], reply_has: [酱蟹]}
  - id: lunch-set-at-night
    turns:
      - {say: 午市拌饭套餐1份, cart: []}
      - {say: 那单点石锅拌饭和大酱汤, cart: [石锅拌饭 x1, 大酱汤 x1], total: 56}
  - id: set-contents
    turns:
      - {say: 双人烤肉套餐里都有啥, reply_has: [厚切五花肉, 牛肋条]}
      - {say: 就要这个, cart: [双人烤肉套餐 x1]}
      - {say: 加两听雪碧, cart: [双人烤肉套餐 x1, 雪碧 x2], total: 180}
  - id: dictation-rice-cake
    turns:
      - {say: 辣炒年高一份，紫菜包饭一份, cart: [辣炒年糕 x1, 紫菜包饭 x1]}
      - {say: 年糕要特辣的, cart: [辣炒年糕 x1 +特辣, 紫菜包饭 x1]}
  - id: upsize-and-count
    turns:
      - {say: 雪花牛肉，真露烧酒, cart: [雪花牛肉 x1, 真露烧酒 x1]}
      - {say: 牛肉改大份, cart: [雪花牛肉 x1 +大份, 真露烧酒 x1]}
      - {say: 烧酒改成3瓶, cart: [雪花牛肉 x1 +大份, 真露烧酒 x3], total: 208}
  - id: lookalike-soup
    turns:
      - {say: 来个牛尾汤, cart: []}
      - {say: 参鸡汤有吧，来一个不放葱, cart: [参鸡汤 x1 -葱]}
  - id: reorder-skips-crab
    given: {orders: [{placed_at: "2027-10-10 18:30", status: completed, paid: 191, lines: [{item: 牛肋条, quantity: 1, options: [大份]}, {item: 酱蟹, quantity: 1}]}]}
    turns:
      - {say: 再来一单上次的, cart: [牛肋条 x1 +大份], reply_has: [酱蟹]}
      - {say: 加碗水冷面, cart: [牛肋条 x1 +大份, 水冷面 x1], total: 118}
  - id: side-question-at-checkout
    turns:
      - {say: 猪梅花肉和菌菇拼盘各一份, cart: [猪梅花肉 x1, 菌菇拼盘 x1]}
      - {say: 结账, pending: place_order}
      - {say: 你们有人帮忙烤吗, pending: place_order, reply_has: [代烤]}
      - {say: 好，确认, pending: null, changes: [{order: placed, total: 68}]}
  - id: hard-northeast-slang
    turns:
      - {say: 老妹儿给整两盘牛肋条子再来仨青岛啤酒麻溜的, cart: [牛肋条 x2, 青岛啤酒 x3]}
      - {say: 妥了就这些, pending: place_order, total: 166}
      - {say: 嗯呐, pending: null, changes: [{order: placed, total: 166}]}
  - id: hard-corrects-noodles
    turns:
      - {say: 来碗拌冷面，呃等下我胃不太行，还是水冷面吧，黄瓜别搁, cart: [水冷面 x1 -黄瓜]}
  - id: hard-drama-mention
    turns:
      - {say: 昨晚追剧看女主吃炸酱面吃得可香了哈哈, cart: []}
      - {say: 给我看馋了，就它了，来两碗, cart: [炸酱面 x2]}
  - id: hard-cantonese
    turns:
      - {say: 唔該要一份蔥香牛舌同兩碗米飯, cart: [葱香牛舌 x1, 米饭 x2]}
      - {say: 飯要一碗就夠喇, cart: [葱香牛舌 x1, 米饭 x1]}
      - {say: 埋單, pending: place_order, total: 76}
  - id: hard-driver-drops-drink
    turns:
      - {say: 烤鳗鱼 泡菜饼 一瓶米酒, cart: [烤鳗鱼 x1, 泡菜饼 x1, 米酒 x1]}
      - {say: 忘了今天开车来的，喝的那个撤了吧, cart: [烤鳗鱼 x1, 泡菜饼 x1], total: 116}
  - id: hard-cheaper-of-two
    turns:
      - {say: 调味牛排骨和雪花牛肉分别多少钱, reply_has: ["98", "108"]}
      - {say: 月底了钱包扛不住，便宜的那个来一份, cart: [调味牛排骨 x1]}
  - id: hard-double-negative-lettuce
    turns:
      - {say: 辣酱五花肉一份, cart: [辣酱五花肉 x1]}
      - {say: 吃烤肉哪能没有生菜啊，不来两份说不过去, cart: [辣酱五花肉 x1, 生菜 x2], total: 68}
  - id: hard-keep-only-one
    turns:
      - {say: 黑虎虾烤南瓜泡菜炒饭脊骨土豆汤一样一个, cart: [黑虎虾 x1, 烤南瓜 x1, 泡菜炒饭 x1, 脊骨土豆汤 x1]}
      - {say: 服了 全放我鸽子 除了炒饭别的都不要了, cart: [泡菜炒饭 x1], total: 26}
  - id: order-and-wifi
    turns:
      - {say: 一份炒杂菜，还有WiFi密码是啥, cart: [炒杂菜 x1], reply_has: [kaorou666]}
      - {say: 店里电话多少, reply_has: ["5550177"]}
  - id: hard-cannot-grill
    turns:
      - {say: 我俩都是厨房杀手，肉到手里准成炭，去了不会得自己动手吧, reply_has: [代烤]}
      - {say: 那放心了 先来份厚切五花肉, cart: [厚切五花肉 x1]}
