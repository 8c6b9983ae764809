# Model-written and model-labelled.
restaurant: milktea
now: 2027-08-03T15:00:00+08:00   # a Tuesday
cases:
  - id: coupon-round-half-up
    given: {coupons: [{coupon: student, expires: 2027-12-31}]}
    turns:
      - {say: "肉松小贝来一个", cart: [肉松小贝 x1], total: 8.41, coupons: [student]}
  - id: coupon-item-base-price
    given: {coupons: [{coupon: freecup, expires: 2027-12-31}]}
    turns:
      - {say: "芋泥鲜奶大杯加芋圆，再来杯珍奶", cart: [芋泥鲜奶 x1 +大杯 +芋圆, 珍珠奶茶 x1], total: 19, coupons: [freecup]}
  - id: coupon-best-switches
    given: {coupons: [{coupon: student, expires: 2027-12-31}, {coupon: welcome, expires: 2027-12-31}]}
    turns:
      - {say: "杨枝甘露一杯", cart: [杨枝甘露 x1], total: 17, coupons: [student]}
      - {say: "再加一杯", cart: [杨枝甘露 x2], total: 32, coupons: [welcome]}
  - id: coupon-choice-holds
    given: {coupons: [{coupon: student, expires: 2027-12-31}, {coupon: welcome, expires: 2027-12-31}]}
    turns:
      - {say: "两杯杨枝甘露", cart: [杨枝甘露 x2], total: 32}
      - {say: "我想用学生券", total: 34, coupons: [student]}
      - {say: "再来杯四季春", cart: [杨枝甘露 x2, 四季春 x1], total: 40.8, coupons: [student]}
  - id: coupon-stack
    given: {coupons: [{coupon: snack, expires: 2027-12-31}, {coupon: welcome, expires: 2027-12-31}]}
    turns:
      - {say: "俩多肉葡萄 一份香辣鸡翅", cart: [多肉葡萄 x2, 香辣鸡翅 x1], total: 46, coupons: [snack, welcome]}
      - {say: "咋用券最划算", intent: coupon, total: 46}
  - id: coupon-outside-hours-and-expired
    given: {coupons: [{coupon: night, expires: 2027-12-31}, {coupon: student, expires: 2027-08-02}]}
    turns:
      - {say: "榛果可可一杯", cart: [榛果可可 x1], total: 19, coupons: []}
      - {say: "夜猫券为啥用不了啊", intent: coupon, total: 19}
  - id: coupon-last-day
    given: {coupons: [{coupon: snack, expires: 2027-08-03}]}
    turns:
      - {say: "咖喱鱼蛋一份 下单", cart: [咖喱鱼蛋 x1], total: 7, pending: place_order, reply_has: [小食券]}
      - {say: "嗯嗯", changes: [{order: placed, total: 7}]}
