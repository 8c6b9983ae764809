# Model-written and model-labelled.
restaurant: hotpot
now: 2027-04-14T17:20:00+08:00
cases:
  - id: best-coupon
    given: {coupons: [{coupon: full, expires: 2027-12-31}, {coupon: vip, expires: 2027-12-31}]}
    turns:
      - {say: 肥牛两份 菌汤锅一个, cart: [雪花肥牛 x2, 菌汤锅底 x1], total: 120.0, coupons: [full]}
      - {say: 券咋个划算咋个用 下单, pending: place_order, total: 120.0}
      - {say: 好嘞, pending: null, changes: [{order: placed, total: 120.0}]}
  - id: keep-back
    given: {coupons: [{coupon: full, expires: 2027-12-31}, {coupon: vip, expires: 2027-12-31}]}
    turns:
      - {say: 虾滑四份, cart: [手打虾滑 x4], total: 146.0}
      - {say: 街坊券莫给我用了，我要留到下回请客, coupons: [vip], total: 158.4}
      - {say: 加份藕片, cart: [手打虾滑 x4, 脆藕片 x1], coupons: [vip], total: 167.4}
  - id: threshold-cross
    given: {coupons: [{coupon: full, expires: 2027-12-31}]}
    turns:
      - {say: 鸭肠来四份, cart: [鲜鸭肠 x4], total: 136.0}
      - {say: 我那张券咋没减喃, intent: coupon, reply_has: [['150', '14']]}
      - {say: 那拿一份鸭血凑个数, cart: [鲜鸭肠 x4, 鲜鸭血 x1], total: 120.0, coupons: [full]}
  - id: stacked-tripe
    given: {coupons: [{coupon: full, expires: 2027-12-31}, {coupon: tripe, expires: 2027-12-31}]}
    turns:
      - {say: 鲜毛肚三份 豌豆尖一份, cart: [鲜毛肚 x3, 豌豆尖 x1], total: 113.0, coupons: [full, tripe]}
      - {say: 豌豆尖不要了, cart: [鲜毛肚 x3], total: 130.0, coupons: [tripe]}
  - id: weekend-only
    given: {coupons: [{coupon: weekend, expires: 2027-12-31}]}
    turns:
      - {say: 啤酒四瓶, cart: [山城啤酒 x4], total: 40.0}
      - {say: 把那个周末畅饮券给我用起, total: 40.0, coupons: [], intent: coupon}
  - id: expired-yesterday
    given: {coupons: [{coupon: vip, expires: 2027-04-13}, {coupon: sweet, expires: 2027-12-31}]}
    turns:
      - {say: 番茄锅 冰汤圆 凉糕 各一, cart: [番茄锅底 x1, 冰汤圆 x1, 红糖凉糕 x1], total: 57.0, coupons: [sweet]}
      - {say: 会员折扣券就过期一天 还用得起不, total: 57.0, ticket_ok: true}
      - {say: 好吧 结账, pending: place_order, total: 57.0}
  - id: none-then-back
    given: {coupons: [{coupon: vip, expires: 2027-12-31}]}
    turns:
      - {say: 我卡包头还有啥子可以薅的券, reply_has: [会员折扣券]}
      - {say: 肥牛两份，公司报销，这单啥券都不用, cart: [雪花肥牛 x2], total: 98.0, coupons: []}
      - {say: 哦豁报不了 券还是用上吧, total: 88.2, coupons: [vip]}
