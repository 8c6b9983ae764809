# Model-written and model-labelled.
restaurant: hunan
now: 2027-04-14T17:40:00+08:00  # a Wednesday
cases:
  - id: coupon-lost-and-regained
    given: {coupons: [{coupon: fish, expires: 2027-12-31}]}
    turns:
      - {say: "鱼头搞个大份的 饭两碗", cart: ["剁椒鱼头 x1 +大份", "米饭 x2"], coupons: ["fish"], total: 104}
      - {say: "我爸嫌刺多 鱼头换成红烧肉", cart: ["毛氏红烧肉 x1", "米饭 x2"], coupons: [], total: 62}
      - {say: "咦 刚才减的那二十块的券咋没了", intent: "coupon", reply_has: ["鱼头"]}
      - {say: "那不能亏 鱼头还是加一个 小份 肉也留着", cart: ["毛氏红烧肉 x1", "米饭 x2", "剁椒鱼头 x1"], coupons: ["fish"], total: 130}
      - {say: "齐活 下单", pending: place_order}
      - {say: "要得咯", pending: null, changes: [{order: placed, total: 130}]}
  - id: coupon-threshold
    given: {coupons: [{coupon: welcome, expires: 2027-12-31}]}
    turns:
      - {say: "黄牛肉一份", cart: ["小炒黄牛肉 x1"], coupons: []}
      - {say: "我那张迎新券咋没给我减 是摆设吗", intent: "coupon", reply_has: [["100", "42"]]}
      - {say: "那凑个辣椒炒肉", cart: ["小炒黄牛肉 x1", "辣椒炒肉 x1"], coupons: ["welcome"], total: 85}
  - id: coupon-keep-back
    given: {coupons: [{coupon: welcome, expires: 2027-12-31}]}
    turns:
      - {say: "红烧肉 扣肉 各来一个", cart: ["毛氏红烧肉 x1", "梅菜扣肉 x1"], total: 91}
      - {say: "券先别动 我留着下回请客使", coupons: [], total: 106}
      - {say: "加两碗饭 下单", cart: ["毛氏红烧肉 x1", "梅菜扣肉 x1", "米饭 x2"], coupons: [], pending: place_order, total: 112}
      - {say: "好嘞", pending: null, changes: [{order: placed, total: 112}]}
  - id: coupon-stack
    given: {coupons: [{coupon: fish, expires: 2027-12-31}, {coupon: member, expires: 2027-12-31}, {coupon: welcome, expires: 2027-12-31}]}
    turns:
      - {say: "鱼头一个 包菜一个", cart: ["剁椒鱼头 x1", "手撕包菜 x1"]}
      - {say: "我数学不好 怎么划算你怎么给我用券", coupons: ["fish", "member"], total: 79}
  - id: coupon-forced
    given: {coupons: [{coupon: member, expires: 2027-12-31}, {coupon: welcome, expires: 2027-12-31}]}
    turns:
      - {say: "口味虾小份 加个包菜", cart: ["口味虾 x1", "手撕包菜 x1"], coupons: ["welcome"], total: 105}
      - {say: "这单给我走九折那张 少省几块无所谓", coupons: ["member"], total: 108}
      - {say: "再来罐王老吉", cart: ["口味虾 x1", "手撕包菜 x1", "王老吉 x1"], coupons: ["member"], total: 114.3}
  - id: coupon-wrong-day
    given: {coupons: [{coupon: weekend, expires: 2027-12-31}]}
    turns:
      - {say: "来个剁椒鱼头", cart: ["剁椒鱼头 x1"]}
      - {say: "周末券今天通融一下能用不", coupons: [], total: 88, intent: "coupon", ticket_ok: true}
  - id: coupon-free-snack
    given: {coupons: [{coupon: snack, expires: 2027-12-31}]}
    turns:
      - {say: "我卡包里还有啥能薅的券不", intent: "coupon", reply_has: ["小吃兑换券"]}
      - {say: "臭豆腐 糖油粑粑 再加个鸡杂", cart: ["长沙臭豆腐 x1", "糖油粑粑 x1", "酸辣鸡杂 x1"], coupons: ["snack"], total: 48}
      - {say: "鸡杂不要了", cart: ["长沙臭豆腐 x1", "糖油粑粑 x1"], coupons: [], total: 30}
  - id: coupon-back-on
    given: {coupons: [{coupon: member, expires: 2027-12-31}]}
    turns:
      - {say: "血鸭一份 这次不用券", cart: ["永州血鸭 x1"], coupons: [], total: 62}
      - {say: "想了想不用白不用 还是把券用上吧", coupons: ["member"], total: 55.8}
