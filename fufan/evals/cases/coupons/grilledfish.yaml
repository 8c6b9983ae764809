# Model-written and model-labelled.
restaurant: grilledfish
now: 2027-06-03T18:10:00+08:00
cases:
  - id: e-coupon-01
    given: {coupons: [{coupon: fish, expires: 2027-06-30}]}
    turns:
      - {say: 烤鱼立减券能减多少, cart: [], pending: null, reply_has: ["15"]}
  - id: e-coupon-02
    given: {coupons: [{coupon: student, expires: 2027-06-30}]}
    turns:
      - {say: 要个番茄烤鲈鱼, cart: [番茄烤鲈鱼 x1], pending: null, coupons: [student]}
      - {say: 不用券, cart: [番茄烤鲈鱼 x1], pending: null, coupons: []}
  - id: d-coupon-01
    given: {coupons: [{coupon: full, expires: 2027-06-30}, {coupon: fish, expires: 2027-06-30}]}
    turns:
      - {say: 黑鱼泡椒味的给烤上, cart: [烤黑鱼 x1 +泡椒], pending: null, coupons: [fish]}
      - {say: 听说凑到180更划算，那添份生蚝, cart: [烤黑鱼 x1 +泡椒, 蒜蓉烤生蚝 x1], pending: null, coupons: [full]}
  - id: d-coupon-02
    given: {coupons: [{coupon: full, expires: 2027-06-30}, {coupon: student, expires: 2027-06-30}]}
    turns:
      - {say: 一家子吃，合家欢走一套, cart: [合家欢套餐 x1], pending: null, coupons: [student]}
      - {say: 满减那张快到期了，就用它，少省点无所谓, cart: [合家欢套餐 x1], pending: null, coupons: [full]}
      - {say: 这样就行，结账, cart: [合家欢套餐 x1], pending: place_order, coupons: [full]}
  - id: d-coupon-03
    given: {coupons: [{coupon: pork, expires: 2027-06-30}, {coupon: fish, expires: 2027-06-30}]}
    turns:
      - {say: 万州烤鱼加酥肉，酥肉我有张兑换券的记得给我抵掉, cart: [万州麻辣烤草鱼 x1, 现炸小酥肉 x1], pending: null, coupons: [pork, fish]}
      - {say: 立减券给我攒着下次再用, cart: [万州麻辣烤草鱼 x1, 现炸小酥肉 x1], pending: null, coupons: [pork]}
  - id: d-coupon-04
    given: {coupons: [{coupon: student, expires: 2027-06-30}, {coupon: pork, expires: 2027-06-30}]}
    turns:
      - {say: 好久没来了，瞅瞅我账上还剩啥羊毛能薅，券之类的, cart: [], pending: null, reply_has: [学生券, 酥肉兑换券]}
  - id: d-coupon-05
    given: {coupons: [{coupon: full, expires: 2027-06-30}]}
    turns:
      - {say: 满减券是得吃够多少才给减啊, cart: [], pending: null, reply_has: ["180"]}
      - {say: 那牛蛙一锅，万州烤鱼一条，应该够了吧, cart: [干锅牛蛙 x1, 万州麻辣烤草鱼 x1], pending: null, coupons: [full]}
      - {say: 牛蛙还是去了吧，吃不下, cart: [万州麻辣烤草鱼 x1], pending: null, coupons: []}
