# Model-written and model-labelled.
restaurant: dongbei
now: 2027-09-09T18:10:00+08:00
cases:
  - id: stack-bbq
    given: {coupons: [{coupon: laotie, expires: 2027-12-31}, {coupon: bbq, expires: 2027-12-31}]}
    turns:
      - {say: 羊肉串二十串, cart: [羊肉串 x20], total: 65.0, coupons: [laotie, bbq]}
      - {say: 能省的都给我省上了吧, total: 65.0}
      - {say: 那结账, pending: place_order}
      - {say: 好使 下吧, pending: null, changes: [{order: placed, total: 65.0}]}
  - id: cap-birthday
    given: {coupons: [{coupon: birthday, expires: 2027-12-31}]}
    turns:
      - {say: 今儿我过生日 大鹅整两锅, cart: [铁锅炖大鹅 x2], total: 276.0}
      - {say: 不是八五折吗 咋才便宜这点, reply_has: ['40'], ticket_ok: true}
  - id: choose-worse
    given: {coupons: [{coupon: laotie, expires: 2027-12-31}, {coupon: birthday, expires: 2027-12-31}]}
    turns:
      - {say: 大鹅一锅, cart: [铁锅炖大鹅 x1], total: 134.3, coupons: [birthday]}
      - {say: 给我用老铁券 少省点就少省点, total: 143.0, coupons: [laotie]}
      - {say: 米饭四碗, cart: [铁锅炖大鹅 x1, 米饭 x4], total: 155.0, coupons: [laotie]}
  - id: free-cold-dish
    given: {coupons: [{coupon: cold, expires: 2027-12-31}]}
    turns:
      - {say: 拉皮一个, cart: [东北大拉皮 x1], total: 20.0}
      - {say: 我不有个凉菜兑换券么 咋不好使呢, reply_has: [['60', '40']], total: 20.0}
      - {say: 那加个锅包肉, cart: [东北大拉皮 x1, 锅包肉 x1], total: 46.0, coupons: [cold]}
  - id: lunch-coupon-evening
    given: {coupons: [{coupon: lunch, expires: 2027-12-31}]}
    turns:
      - {say: 杀猪菜一份 用午市券, cart: [杀猪菜 x1], total: 62.0, coupons: []}
      - {say: 行吧 原价就原价 下单, pending: place_order, total: 62.0}
      - {say: 嗯, pending: null, changes: [{order: placed, total: 62.0}]}
  - id: last-day
    given: {coupons: [{coupon: laotie, expires: 2027-09-09}]}
    turns:
      - {say: 瞅瞅我还有啥券 别再过期了, reply_has: [老铁券]}
      - {say: 酱大骨两份, cart: [酱大骨 x2], total: 97.0}
      - {say: 还是一份吧, cart: [酱大骨 x1], total: 56.0, coupons: []}
  - id: save-at-confirm
    given: {coupons: [{coupon: birthday, expires: 2027-12-31}]}
    turns:
      - {say: 小鸡炖蘑菇一个 下单, cart: [小鸡炖蘑菇 x1], pending: place_order, total: 57.8}
      - {say: 别介 生日券先给我留着 这点钱用了白瞎了, total: 68.0, coupons: []}
      - {say: 就这样下单, pending: place_order, total: 68.0}
      - {say: 对, pending: null, changes: [{order: placed, total: 68.0}]}
