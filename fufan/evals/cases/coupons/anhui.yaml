# Model-written and model-labelled.
restaurant: anhui
now: 2027-04-14T17:00:00+08:00
cases:
  - id: e-coupons
    given: {coupons: [{coupon: welcome, expires: "2027-12-31"}, {coupon: sweet, expires: "2027-12-31"}]}
    turns:
      - {say: 我有哪些优惠券, cart: [], pending: null, changes: [], reply_has: [迎客券, 甜品券]}
  - id: e-use-coupon
    given: {coupons: [{coupon: welcome, expires: "2027-12-31"}]}
    turns:
      - {say: 甲鱼一份, cart: [火腿炖甲鱼 x1], pending: null, changes: []}
      - {say: 用迎客券, cart: [火腿炖甲鱼 x1], pending: null, changes: [], coupons: [welcome]}
  - id: d-save-coupon
    given: {coupons: [{coupon: welcome, expires: "2027-12-31"}]}
    turns:
      - {say: 今天请客，古井贡酒开一瓶, cart: [古井贡酒 x1], pending: null, changes: [], coupons: [welcome]}
      - {say: 券先别给我用掉，留着周末使, cart: [古井贡酒 x1], pending: null, changes: [], coupons: []}
      - {say: 添个花生米，老醋的, cart: [古井贡酒 x1, 老醋花生 x1], pending: null, changes: [], coupons: []}
  - id: d-threshold
    given: {coupons: [{coupon: welcome, expires: "2027-12-31"}]}
    turns:
      - {say: 头回来黄山，臭鳜鱼肯定得尝一条, cart: [红烧臭鳜鱼 x1], pending: null, changes: [], coupons: []}
      - {say: 我那张迎客券怎么没减，要满多少, cart: [红烧臭鳜鱼 x1], pending: null, changes: [], reply_has: ["150"]}
      - {say: 那凑个水芹, cart: [红烧臭鳜鱼 x1, 清炒水芹 x1], pending: null, changes: [], coupons: [welcome]}
  - id: d-stack
    given: {coupons: [{coupon: fish, expires: "2027-12-31"}, {coupon: member, expires: "2027-12-31"}]}
    turns:
      - {say: 鳜鱼和刀板香都要，券怎么划算怎么来, cart: [红烧臭鳜鱼 x1, 刀板香 x1], pending: null, changes: [], coupons: [fish, member]}
      - {say: 没别的了，结吧, cart: [红烧臭鳜鱼 x1, 刀板香 x1], pending: place_order, changes: []}
      - {say: 是的, cart: [], pending: null, changes: [{order: placed}]}
  - id: d-pick-coupon
    given: {coupons: [{coupon: welcome, expires: "2027-12-31"}, {coupon: member, expires: "2027-12-31"}]}
    turns:
      - {say: 双人餐安排上, cart: [徽韵双人餐 x1], pending: null, changes: [], coupons: [welcome]}
      - {say: 还是走九折那张吧，迎客的我下回用, cart: [徽韵双人餐 x1], pending: null, changes: [], coupons: [member]}
  - id: d-free-sweet
    given: {coupons: [{coupon: sweet, expires: "2027-12-31"}]}
    turns:
      - {say: 小份一品锅，饭后再来碗酒酿，我记得有张券能免甜品的, cart: [胡适一品锅 x1, 赤豆酒酿 x1], pending: null, changes: [], coupons: [sweet]}
      - {say: 酒酿撤了吧吃不动, cart: [胡适一品锅 x1], pending: null, changes: [], coupons: []}
