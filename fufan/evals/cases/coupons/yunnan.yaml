# Model-written and model-labelled.
restaurant: yunnan
now: 2027-04-14T12:30:00+08:00
cases:
  - id: list-my-coupons
    given: {coupons: [{coupon: welcome, expires: 2027-12-31}, {coupon: noodle, expires: 2027-12-31}]}
    turns:
      - {say: 我有啥券, intent: coupon, reply_has: [迎新券, 米线券]}
      - {say: 来碗焖肉米线, cart: [焖肉米线 x1], coupons: [noodle], total: 14}
  - id: reaches-threshold
    given: {coupons: [{coupon: welcome, expires: 2027-12-31}]}
    turns:
      - {say: 一份汽锅鸡, cart: [汽锅鸡 x1], coupons: [], total: 78}
      - {say: 加碗米饭, cart: [汽锅鸡 x1, 米饭 x1], coupons: [welcome], total: 65}
      - {say: 下单吧, pending: place_order, reply_has: [迎新券]}
      - {say: 好, pending: null, changes: [{order: placed, total: 65}]}
  - id: stack-noodle-cake
    given: {coupons: [{coupon: noodle, expires: 2027-12-31}, {coupon: cake, expires: 2027-12-31}]}
    turns:
      - {say: 菌菇过桥米线一份，鲜花饼两个, cart: [菌菇过桥米线 x1, 鲜花饼 x2], total: 40}
      - {say: 两张券能一起用吗, intent: coupon, coupons: [noodle, cake], total: 40}
  - id: weekend-coupon-on-wednesday
    given: {coupons: [{coupon: weekend, expires: 2027-12-31}]}
    turns:
      - {say: 傣味酸辣虾一份, cart: [傣味酸辣虾 x1]}
      - {say: 用一下周末券, coupons: [], total: 66, intent: coupon}
  - id: hard-save-for-parents
    given: {coupons: [{coupon: welcome, expires: 2027-12-31}, {coupon: vip, expires: 2027-12-31}]}
    turns:
      - {say: 火腿炒牛肝菌加一碗米饭, cart: [火腿炒牛肝菌 x1, 米饭 x1], coupons: [welcome], total: 75}
      - {say: 迎新券我想留到下周带爸妈来再用，今天别动它, coupons: [vip], total: 81}
      - {say: 再来个老奶洋芋, cart: [火腿炒牛肝菌 x1, 米饭 x1, 老奶洋芋 x1], coupons: [vip], total: 99}
  - id: hard-sarcastic-expired
    given: {coupons: [{coupon: noodle, expires: 2027-04-13}]}
    turns:
      - {say: 小锅米线一碗, cart: [小锅米线 x1], total: 16}
      - {say: 咋一分没少 我那张米线券是留着当书签的吗, intent: coupon, coupons: [], total: 16, ticket_ok: true}
