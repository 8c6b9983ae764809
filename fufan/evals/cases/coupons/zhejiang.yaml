# Model-written and model-labelled.
restaurant: zhejiang
now: 2027-06-02T17:40:00+08:00      # a Wednesday; the Dragon Boat Festival is on 9 June
cases:
  - id: e-coupon-list
    given:
      coupons: [{coupon: welcome, expires: 2027-12-31}, {coupon: seafood, expires: 2027-06-30}]
    turns:
      - {say: 我账户里还有什么优惠券, intent: coupon, reply_has: [迎新券, 海鲜券]}
  - id: e-coupon-threshold
    given:
      coupons: [{coupon: welcome, expires: 2027-12-31}]
    turns:
      - say: 叫花鸡和油焖笋各来一个
        cart: [叫花鸡 x1, 油焖笋 x1]
        total: 142
        coupons: []
      - {say: 迎新券怎么用不了啊, reply_has: [["150", "差"]], total: 142}
      - say: 那再加杯豆浆
        cart: [叫花鸡 x1, 油焖笋 x1, 现磨豆浆 x1]
        total: 125
        coupons: [welcome]
  - id: e-coupon-best
    given:
      coupons: [{coupon: welcome, expires: 2027-12-31}, {coupon: birthday, expires: 2027-06-30}, {coupon: seafood, expires: 2027-06-30}]
    turns:
      - say: 要个白蟹炒年糕，再要个糖醋小排
        cart: [白蟹炒年糕 x1, 糖醋排骨 x1]
      - {say: 怎么用券最划算, intent: coupon, coupons: [birthday, seafood], total: 118}
      - {say: 行，下单, pending: place_order, reply_has: [生日券, 海鲜券]}
      - {say: 对, pending: null, changes: [{order: placed, total: 118}]}
  - id: e-coupon-keep
    given:
      coupons: [{coupon: birthday, expires: 2027-06-30}]
    turns:
      - say: 来份龙井虾仁
        cart: [龙井虾仁 x1]
        total: 83.3
      - {say: 生日券这次先不用，留到下次, coupons: [], total: 98}
      - say: 加一碗米饭
        cart: [龙井虾仁 x1, 米饭 x1]
        coupons: []
        total: 101
  - id: e-coupon-free-dessert
    given:
      coupons: [{coupon: sweet, expires: 2027-06-02}]
    turns:
      - say: 一份西湖醋鱼一碗汤圆
        cart: [西湖醋鱼 x1, 宁波汤圆 x1]
      - {say: 帮我把甜点兑换券用上, coupons: [sweet], total: 88}
  - id: e-coupon-wrong-day
    given:
      coupons: [{coupon: weekend, expires: 2027-08-31}]
    turns:
      - say: 甬味四人餐来一套
        cart: [甬味四人餐 x1]
      - {say: 周末券今天能用吗, intent: coupon, coupons: [], total: 358}
  - id: d-coupon-choose
    given:
      coupons: [{coupon: welcome, expires: 2027-06-05}, {coupon: birthday, expires: 2027-06-30}]
    turns:
      - say: 大黄鱼、虾仁，各一
        cart: [雪菜大黄鱼 x1, 龙井虾仁 x1]
        coupons: [birthday]
        total: 200.6
      - {say: 我晓得打折那张省得多，但是满150减25的快过期了，今天就用它, coupons: [welcome], total: 211}
      - say: 响铃也添一个
        cart: [雪菜大黄鱼 x1, 龙井虾仁 x1, 干炸响铃 x1]
        coupons: [welcome]
        total: 239
  - id: d-coupon-typo-expired
    given:
      coupons: [{coupon: seafood, expires: 2027-05-31}, {coupon: sweet, expires: 2027-07-31}]
    turns:
      - say: 梭子蟹炒年糕跟酒酿园子各来一个，我记得有几张优惠卷的，能抵的都给我抵掉
        cart: [白蟹炒年糕 x1, 酒酿圆子 x1]
        coupons: [sweet]
        total: 108
      - {say: 咦海鲜那张咋没算进去, reply_has: [[过期, 到期, 失效, 有效期]], total: 108}
  - id: d-coupon-back-and-forth
    known_failure: turn 2, total
    given:
      coupons: [{coupon: birthday, expires: 2027-06-30}, {coupon: seafood, expires: 2027-06-30}]
    turns:
      - say: 蛏子两份，生日那张券别动啊我周末请客还指着它呢
        cart: [盐烤蛏子 x2]
        coupons: [seafood]
        total: 78
      - {say: 害，周末的局黄了，生日券也一起用了吧, coupons: [birthday, seafood], total: 63.6}
