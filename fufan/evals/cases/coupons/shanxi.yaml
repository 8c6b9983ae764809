# Model-written and model-labelled.
restaurant: shanxi
now: 2027-04-14T12:10:00+08:00
cases:
  - id: e-my-coupons
    given: {coupons: [{coupon: laoxiang, expires: 2027-12-31}, {coupon: cold, expires: 2027-12-31}]}
    turns:
      - {say: 我有啥优惠券, cart: [], pending: null, changes: [], reply_has: [老乡券, 凉菜兑换券]}
  - id: e-coupon-auto
    given: {coupons: [{coupon: laoxiang, expires: 2027-12-31}]}
    turns:
      - {say: 点一份台蘑炖鸡, cart: [台蘑炖鸡 x1], pending: null, changes: [], coupons: [laoxiang]}
      - {say: 用券下单, cart: [台蘑炖鸡 x1], pending: place_order, changes: [], coupons: [laoxiang]}
      - {say: 确认, cart: [], pending: null, changes: [{order: placed}]}
  - id: d-save-coupon
    given: {coupons: [{coupon: laoxiang, expires: 2027-12-31}]}
    turns:
      - {say: 平遥牛肉切一盘，烧麦蒸一笼, cart: [平遥牛肉 x1, 羊肉烧麦 x1], pending: null, changes: [], coupons: [laoxiang]}
      - {say: 老乡券这回先别动，我留着周末请客, cart: [平遥牛肉 x1, 羊肉烧麦 x1], pending: null, changes: [], coupons: []}
      - {say: 添个可乐, cart: [平遥牛肉 x1, 羊肉烧麦 x1, 可乐 x1], pending: null, changes: [], coupons: []}
  - id: d-threshold
    given: {coupons: [{coupon: laoxiang, expires: 2027-12-31}]}
    turns:
      - {say: 糖醋鲤鱼做一条, cart: [糖醋鲤鱼 x1], pending: null, changes: [], coupons: []}
      - {say: 我那张老乡券咋没给减呢, cart: [糖醋鲤鱼 x1], pending: null, changes: [], reply_has: [["60", "2"]]}
      - {say: 那凑碗米饭, cart: [糖醋鲤鱼 x1, 米饭 x1], pending: null, changes: [], coupons: [laoxiang]}
  - id: d-stack
    given: {coupons: [{coupon: laoxiang, expires: 2027-12-31}, {coupon: cold, expires: 2027-12-31}]}
    turns:
      - {say: 炖鸡一锅凉粉一碗，我账上的券咋划算咋来, cart: [台蘑炖鸡 x1, 浑源凉粉 x1], pending: null, changes: [], coupons: [laoxiang, cold]}
  - id: d-choose-coupon
    given: {coupons: [{coupon: laoxiang, expires: 2027-12-31}, {coupon: noodle, expires: 2027-12-31}]}
    turns:
      - {say: 哥儿三个，牛肉削面上三碗, cart: [牛肉刀削面 x3], pending: null, changes: [], coupons: [noodle]}
      - {say: 八折那张我不想用，用老乡券, cart: [牛肉刀削面 x3], pending: null, changes: [], coupons: [laoxiang]}
  - id: d-coupon-back
    given: {coupons: [{coupon: noodle, expires: 2027-12-31}]}
    turns:
      - {say: 臊子面两碗，优惠券不用, cart: [羊肉臊子面 x2], pending: null, changes: [], coupons: []}
      - {say: 唉放着也是放着，还是给我用上吧, cart: [羊肉臊子面 x2], pending: null, changes: [], coupons: [noodle]}
