# Model-written and model-labelled.
restaurant: qinghai
now: 2027-09-08T17:40:00+08:00      # a Wednesday; Mid-Autumn is 15 September
cases:
  - id: e-coupon-01
    given:
      coupons: [{coupon: welcome, expires: 2027-12-31}, {coupon: yogurt, expires: 2027-09-30}]
    turns:
      - {say: 看下我有哪些优惠券, intent: coupon, reply_has: [新客券, 酸奶兑换券]}
  - id: e-coupon-02
    given:
      coupons: [{coupon: welcome, expires: 2027-12-31}, {coupon: lamb, expires: 2027-09-08}]
    turns:
      - {say: 手抓羊肉小份一个, cart: [手抓羊肉 x1], coupons: [lamb], total: 78}
      - {say: 用哪张券最划算, intent: coupon, coupons: [lamb], total: 78, reply_has: [手抓券]}
  - id: e-coupon-03
    given:
      coupons: [{coupon: member, expires: 2027-12-31}]
    turns:
      - {say: 虹鳟鱼一条, cart: [清蒸虹鳟鱼 x1], coupons: [member], total: 77.4}
      - {say: 这次先不用券, coupons: [], total: 86}
      - {say: 加两碗米饭, cart: [清蒸虹鳟鱼 x1, 米饭 x2], coupons: [], total: 90}
  - id: e-coupon-04
    given:
      coupons: [{coupon: welcome, expires: 2027-12-31}]
    turns:
      - {say: 要个炕锅鸡, cart: [炕锅鸡 x1], coupons: [], total: 68}
      - {say: 新客券咋用不了, intent: coupon, coupons: [], reply_has: [["80", "12"]]}
      - {say: 那再加个狗浇尿饼, cart: [炕锅鸡 x1, 狗浇尿饼 x1], coupons: [welcome], total: 65}
  - id: e-coupon-05
    given:
      coupons: [{coupon: welcome, expires: 2027-12-31}, {coupon: yogurt, expires: 2027-12-31}]
    turns:
      - {say: 黄焖羊肉一份，牦牛酸奶一个, cart: [黄焖羊肉 x1, 牦牛酸奶 x1], coupons: [welcome, yogurt], total: 73}
      - {say: 两张券能一起用吗, intent: coupon, coupons: [welcome, yogurt], total: 73}
      - {say: 那下单, pending: place_order, reply_has: [新客券, 酸奶兑换券]}
      - {say: 可以, pending: null, changes: [{order: placed, total: 73}]}
  - id: e-coupon-06
    given:
      coupons: [{coupon: weekend, expires: 2027-12-31}]
    turns:
      - {say: 高原四人餐来一份, cart: [高原四人餐 x1]}
      - {say: 帮我把周末券用上, intent: coupon, coupons: [], total: 278}
  - id: d-coupon-01
    given:
      coupons: [{coupon: lamb, expires: 2027-12-31}, {coupon: welcome, expires: 2027-12-31}]
    turns:
      - {say: 来份手抓，不过那张手抓券给我留着，下个月我爸妈来了再用，别的券能用就用, cart: [手抓羊肉 x1], coupons: [welcome], total: 83}
      - {say: 馍也来个，焜锅的, cart: [手抓羊肉 x1, 焜锅馍 x1], coupons: [welcome], total: 91}
  - id: d-coupon-02
    given:
      coupons: [{coupon: noodle, expires: 2027-12-31}, {coupon: member, expires: 2027-09-07}]
    turns:
      - {say: 两碗炮仗，我记得卡包里好像有个吃面打折的优惠卷还是啥的，能抵的话给抵掉, cart: [炮仗面 x2], coupons: [], total: 40}
      - {say: 九折那张呢也不行？, intent: coupon, coupons: [], total: 40, reply_has: [[过期, 到期, 失效, 有效期]]}
  - id: d-coupon-03
    given:
      coupons: [{coupon: member, expires: 2027-12-31}, {coupon: welcome, expires: 2027-09-10}]
    turns:
      - {say: 四人餐加一盘酱牦牛肉，券你挑省得多的使, cart: [高原四人餐 x1, 酱牦牛肉 x1], coupons: [member], total: 306}
      - {say: 慢着，新客那张不是快到期了么，少省点就少省点，这回先用它, coupons: [welcome], total: 321}
      - {say: 妥了，买单, pending: place_order, reply_has: [新客券]}
      - {say: 好嘞, changes: [{order: placed, total: 321}]}
