# Model-written and model-labelled.
restaurant: skewers
now: 2027-09-09T18:10:00+08:00
cases:
  - id: d-coupon-threshold
    given: {coupons: [{coupon: newcomer, expires: "2027-12-31"}]}
    turns:
      - {say: 羊肉串先来十九串，我记得号里有张券，能用就给我用上, cart: [羊肉串 x19], total: 95, coupons: []}
      - {say: 就差五块啊？那再添一串, cart: [羊肉串 x20], total: 80, coupons: [newcomer]}
  - id: d-coupon-keep-back
    given: {coupons: [{coupon: newcomer, expires: "2027-12-31"}]}
    turns:
      - {say: 双人餐给我们上一套, cart: [双人撸串套餐 x1], total: 98}
      - {say: 新客券这回先别动，我留着下次请客, coupons: [], total: 118}
      - {say: 再带两瓶北冰洋，然后下单, cart: [双人撸串套餐 x1, 北冰洋 x2], total: 130, coupons: [], pending: place_order}
      - {say: 没毛病，确认, pending: null, changes: [{order: placed, total: 130}]}
  - id: d-coupon-stack
    given: {coupons: [{coupon: birthday, expires: "2027-12-31"}, {coupon: mutton, expires: "2027-12-31"}, {coupon: newcomer, expires: "2027-12-31"}]}
    turns:
      - {say: 今儿我过生日，红柳大串整八串，券你看咋划算咋用, cart: [红柳大串 x8], total: 94, coupons: [birthday, mutton]}
  - id: d-coupon-choose-worse
    given: {coupons: [{coupon: birthday, expires: "2027-12-31"}, {coupon: newcomer, expires: "2027-12-31"}]}
    turns:
      - {say: 蒜香小龙虾小份一个，生蚝四只, cart: [小龙虾 x1 +蒜香, 蒜蓉生蚝 x4], total: 100, coupons: [newcomer]}
      - {say: 少省两块没事，给我改用生日那张券, cart: [小龙虾 x1 +蒜香, 蒜蓉生蚝 x4], total: 102, coupons: [birthday]}
  - id: d-coupon-wallet
    given: {coupons: [{coupon: mutton, expires: "2027-12-31"}, {coupon: cold, expires: "2027-12-31"}]}
    turns:
      - {say: 好久没来了，帮我瞅瞅卡包里还躺着啥能薅的券, intent: coupon, reply_has: [羊肉券, 凉菜兑换券]}
      - {say: 那来十串羊肉串，把羊肉那张使了, cart: [羊肉串 x10], total: 42, coupons: [mutton]}
  - id: d-coupon-free-dearest
    given: {coupons: [{coupon: cold, expires: "2027-12-31"}]}
    turns:
      - {say: 毛豆拍黄瓜各一盘，牛肉串十串，我那张换凉菜的券别忘了, cart: [盐水毛豆 x1, 拍黄瓜 x1, 牛肉串 x10], total: 50, coupons: [cold]}
      - {say: 黄瓜不想吃了撤了吧, cart: [盐水毛豆 x1, 牛肉串 x10], total: 40, coupons: [cold]}
  - id: d-coupon-expired
    given: {coupons: [{coupon: newcomer, expires: "2027-09-08"}]}
    turns:
      - {say: 四人套餐来一份, cart: [四人欢聚套餐 x1], total: 268}
      - {say: 不对啊我明明领过满一百减二十的券，咋一分没给我减, intent: coupon, coupons: [], total: 268, ticket_ok: true}
  - id: d-coupon-too-early
    given: {coupons: [{coupon: night, expires: "2027-12-31"}]}
    turns:
      - {say: 扎啤来四扎，解解暑, cart: [原浆扎啤 x4], total: 100}
      - {say: 我那夜宵券不是管酒水的吗，这会儿能给抵上不, intent: coupon, coupons: [], total: 100}
