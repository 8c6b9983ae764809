# Model-written and model-labelled.
restaurant: breakfast
now: 2027-05-11T07:30:00+08:00
cases:
  - id: e-coupon-20
    given: {coupons: [{coupon: full, expires: 2027-05-11}]}
    turns:
      - {say: 看下我的优惠券, reply_has: [早鸟券]}
  - id: e-coupon-21
    given: {coupons: [{coupon: full, expires: 2027-05-11}]}
    turns:
      - {say: 虾仁蒸饺两份, cart: [虾仁蒸饺 x2], coupons: [full], total: 25}
      - {say: 下单, total: 25, pending: place_order}
      - {say: 是, pending: null, changes: [{order: placed, total: 25}], cart: []}
  - id: e-coupon-22
    given: {coupons: [{coupon: vip, expires: 2027-12-31}]}
    turns:
      - {say: 一碗鲜虾粥, cart: [鲜虾粥 x1], coupons: [vip], total: 14.4}
      - {say: 不使用优惠券, coupons: [], total: 16}
  - id: d-coupon-40
    given: {coupons: [{coupon: full, expires: 2027-05-11}, {coupon: vip, expires: 2027-12-31}]}
    turns:
      - {say: 全家福一份，哪张券省得多用哪张, cart: [全家福套餐 x1], coupons: [full], total: 37}
  - id: d-coupon-41
    given: {coupons: [{coupon: full, expires: 2027-05-11}]}
    turns:
      - {say: 小笼包两笼, cart: [小笼包 x2], coupons: [], total: 24}
      - {say: 差一点够用券是吧，搭个馒头, cart: [小笼包 x2, 馒头 x1], coupons: [full], total: 20.5}
  - id: d-coupon-42
    given: {coupons: [{coupon: full, expires: 2027-05-11}, {coupon: egg, expires: 2027-12-31}]}
    turns:
      - {say: 蒸饺两笼茶叶蛋一个，能薅的券都给我薅上, cart: [虾仁蒸饺 x2, 茶叶蛋 x1], coupons: [full, egg], total: 25}
  - id: d-coupon-43
    given: {coupons: [{coupon: vip, expires: 2027-12-31}]}
    turns:
      - {say: 鱼片粥一碗, cart: [鱼片粥 x1], coupons: [vip], total: 11.7}
      - {say: 这点钱用券亏了，攒着下回, coupons: [], total: 13}
      - {say: 加根油条结账, cart: [鱼片粥 x1, 油条 x1], coupons: [], total: 16, pending: place_order}
  - id: d-coupon-44
    given: {coupons: [{coupon: full, expires: 2027-05-10}]}
    turns:
      - {say: 鲜虾粥两碗, cart: [鲜虾粥 x2]}
      - {say: 早鸟券昨天到期的还能抵不, coupons: [], total: 32, intent: coupon, ticket_ok: true}
