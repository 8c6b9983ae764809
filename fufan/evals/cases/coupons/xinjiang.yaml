# Model-written and model-labelled.
restaurant: xinjiang
now: 2027-04-14T17:00:00+08:00
cases:
  - id: e-coupon-20
    given: {coupons: [{coupon: full, expires: 2027-04-14}]}
    turns:
      - {say: 我有啥券, reply_has: [满减券]}
      - {say: 烤羊排加拍黄瓜, cart: [烤羊排 x1, 拍黄瓜 x1], coupons: [full], total: 90}
  - id: e-coupon-21
    given: {coupons: [{coupon: vip, expires: 2027-12-31}]}
    turns:
      - {say: 一份手抓羊肉, cart: [手抓羊肉 x1], coupons: [vip], total: 79.2}
      - {say: 这次不用券, coupons: [], total: 88}
  - id: e-coupon-22
    given: {coupons: [{coupon: yogurt, expires: 2027-12-31}]}
    turns:
      - {say: 来个酸奶和缸子肉, cart: [手工酸奶 x1, 缸子肉 x1], coupons: [yogurt], total: 32}
      - {say: 下单, total: 32, pending: place_order}
      - {say: 可以, pending: null, changes: [{order: placed, total: 32}], cart: []}
  - id: d-coupon-40
    given: {coupons: [{coupon: full, expires: 2027-04-14}, {coupon: vip, expires: 2027-12-31}]}
    turns:
      - {say: 羊排一份乌苏一瓶，券你挑最划算的使, cart: [烤羊排 x1, 乌苏啤酒 x1], coupons: [full], total: 90}
  - id: d-coupon-41
    given: {coupons: [{coupon: full, expires: 2027-04-14}]}
    turns:
      - {say: 手抓羊肉和酸奶各一份, cart: [手抓羊肉 x1, 手工酸奶 x1], coupons: [full], total: 80}
      - {say: 券先给我留着别动, coupons: [], total: 100}
      - {say: 再添个芝麻馕, cart: [手抓羊肉 x1, 手工酸奶 x1, 芝麻馕 x1], coupons: [], total: 108}
  - id: d-coupon-42
    given: {coupons: [{coupon: full, expires: 2027-04-01}]}
    turns:
      - {say: 来份四人餐, cart: [巴扎四人餐 x1]}
      - {say: 我记得有张满减的，咋没给我减, coupons: [], total: 268, intent: coupon}
  - id: d-coupon-43
    given: {coupons: [{coupon: full, expires: 2027-04-14}, {coupon: yogurt, expires: 2027-12-31}]}
    turns:
      - {say: 双人餐加个酸奶，能叠的券都叠上, cart: [丝路双人餐 x1, 手工酸奶 x1], coupons: [full, yogurt], total: 98}
      - {say: 买单, total: 98, pending: place_order}
      - {say: 没问题, pending: null, changes: [{order: placed, total: 98}], cart: []}
  - id: d-coupon-44
    given: {coupons: [{coupon: full, expires: 2027-04-14}, {coupon: vip, expires: 2027-12-31}]}
    turns:
      - {say: 双人餐一份, cart: [丝路双人餐 x1], coupons: [full], total: 98}
      - {say: 别用满减，我就想用那张折扣的, coupons: [vip], total: 106.2}
