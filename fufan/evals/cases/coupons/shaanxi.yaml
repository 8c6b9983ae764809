# Model-written and model-labelled.
restaurant: shaanxi
now: 2027-04-14T17:10:00+08:00
cases:
  - id: e-coupon-list
    given: {coupons: [{coupon: xiangdang, expires: 2027-06-30}, {coupon: noodle, expires: 2027-06-30}]}
    turns:
      - {say: 我账户里有啥优惠券, intent: coupon, reply_has: [乡党券, 面食券]}
      - {say: 来碗浆水面, cart: [浆水面 x1], coupons: [noodle], total: 10}
  - id: e-coupon-best
    given: {coupons: [{coupon: xiangdang, expires: 2027-04-14}, {coupon: member, expires: 2027-06-30}]}
    turns:
      - {say: 铁锅炖羊肉一份 锅盔一个, cart: [铁锅炖羊肉 x1, 锅盔 x1], coupons: [xiangdang], total: 101}
      - {say: 用哪张券划算, intent: coupon, reply_has: [乡党券], coupons: [xiangdang]}
      - {say: 那下单, pending: place_order, total: 101}
      - {say: 好的呢, pending: null, changes: [{order: placed, total: 101}]}
  - id: e-coupon-threshold
    given: {coupons: [{coupon: xiangdang, expires: 2027-06-30}]}
    turns:
      - {say: 一只葫芦鸡, cart: [葫芦鸡 x1], coupons: [], total: 78}
      - {say: 乡党券咋用不了, intent: coupon, reply_has: [["80", "2"]], coupons: []}
      - {say: 加碗米饭, cart: [葫芦鸡 x1, 米饭 x1], coupons: [xiangdang], total: 66}
  - id: e-coupon-weekday
    given: {coupons: [{coupon: weekend, expires: 2027-06-30}]}
    turns:
      - {say: 要一个关中四人宴, cart: [关中四人宴 x1]}
      - {say: 周末家宴券今天能用不, intent: coupon, coupons: [], total: 238}
  - id: d-coupon-keep
    given: {coupons: [{coupon: member, expires: 2027-06-30}]}
    turns:
      - {say: 先上个粉蒸肉, cart: [粉蒸肉 x1], coupons: [member], total: 37.8}
      - {say: 这么点钱用九折券太亏了，给我留着，下回请客再使, coupons: [], total: 42}
      - {say: 再添个肚丝汤就结账, cart: [粉蒸肉 x1, 酸辣肚丝汤 x1], coupons: [], total: 70, pending: place_order}
  - id: d-coupon-stack
    given: {coupons: [{coupon: xiangdang, expires: 2027-06-30}, {coupon: jiamo, expires: 2027-06-30}, {coupon: member, expires: 2027-06-30}]}
    turns:
      - {say: 水盆两碗，腊牛肉的馍夹一个，我那几张券你看咋省咋来, cart: [水盆羊肉 x2, 腊牛肉夹馍 x1], coupons: [xiangdang, jiamo], total: 55}
      - {say: 九折那张就不能也一块儿叠上去？, intent: coupon, coupons: [xiangdang, jiamo], total: 55}
