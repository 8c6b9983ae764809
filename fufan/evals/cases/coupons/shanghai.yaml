# Model-written and model-labelled.
restaurant: shanghai
now: 2027-04-14T17:10:00+08:00
cases:
  - id: d-coupon-threshold
    given: {coupons: [{coupon: welcome, expires: 2027-12-31}]}
    turns:
      - {say: 红烧肉一份糖醋小排一份，注册时候送的那张券能抵了伐, cart: [外婆红烧肉 x1, 糖醋小排 x1], coupons: [], total: 112}
      - {say: 就差八块啊，那拿杯热豆浆凑一凑, cart: [外婆红烧肉 x1, 糖醋小排 x1, 现磨豆浆 x1 +热], coupons: [welcome], total: 95}
  - id: d-coupon-keep-back
    given: {coupons: [{coupon: birthday, expires: 2027-12-31}]}
    turns:
      - {say: 鳝丝和油爆虾各整一份, cart: [响油鳝丝 x1, 油爆虾 x1], coupons: [birthday], total: 136}
      - {say: 寿星券别给我动，那是留着下个月给我爸做寿的, coupons: [], total: 160}
      - {say: 再补两碗饭就下单, cart: [响油鳝丝 x1, 油爆虾 x1, 米饭 x2], coupons: [], total: 166, pending: place_order}
      - {say: 好, pending: null, changes: [{order: placed, total: 166}]}
  - id: d-coupon-best
    given: {coupons: [{coupon: welcome, expires: 2027-12-31}, {coupon: family, expires: 2027-12-31}, {coupon: birthday, expires: 2027-12-31}]}
    turns:
      - {say: 四人餐一套加个糖藕，我那几张券算不清楚，哪能划算哪能来, cart: [阖家四人餐 x1, 桂花糖藕 x1], coupons: [family], total: 266}
      - {say: 糖藕太甜还是不要了, cart: [阖家四人餐 x1], coupons: [birthday], total: 253.3}
  - id: d-coupon-stack
    given: {coupons: [{coupon: welcome, expires: 2027-12-31}, {coupon: xiaolong, expires: 2027-12-31}]}
    turns:
      - {say: 蟹粉小笼一笼，腌笃鲜一锅，蚕豆一盘，能薅的券都给我薅上, cart: [蟹粉小笼 x1, 腌笃鲜 x1, 葱油蚕豆 x1], coupons: [welcome, xiaolong], total: 83}
  - id: d-coupon-wrong-day
    given: {coupons: [{coupon: weekend, expires: 2027-12-31}]}
    turns:
      - {say: 老鸭煲炖一只，今天降温想喝点热的, cart: [笋干老鸭煲 x1], coupons: []}
      - {say: 我卡包里不是躺着张周末券嘛，今天这顿用得上不, intent: coupon, coupons: [], total: 118}
  - id: d-coupon-expired
    known_failure: turn 2, total
    given: {coupons: [{coupon: welcome, expires: 2027-04-13}, {coupon: cold, expires: 2027-04-14}]}
    turns:
      - {say: 好久没来了，帮我翻翻账户里还有啥没过期的优惠, intent: coupon, reply_has: [冷菜券]}
      - {say: 那别浪费，熏鱼白斩鸡各一，热菜再来个扣肉, cart: [老上海熏鱼 x1, 白斩鸡 x1, 梅干菜扣肉 x1], coupons: [cold], total: 117}
  - id: d-coupon-choose-worse
    given: {coupons: [{coupon: welcome, expires: 2027-12-31}, {coupon: birthday, expires: 2027-12-31}]}
    turns:
      - {say: 今天奢侈一把，松鼠鳜鱼加龙井虾仁, cart: [松鼠鳜鱼 x1, 龙井虾仁 x1], coupons: [birthday], total: 217.6}
      - {say: 少省点没关系，这顿先把新客券用掉，另一张我留着, coupons: [welcome], total: 231}
      - {say: 绿叶菜忘了，菜心来一个, cart: [松鼠鳜鱼 x1, 龙井虾仁 x1, 香菇菜心 x1], coupons: [welcome], total: 255}
  - id: d-coupon-change-mind
    given: {coupons: [{coupon: welcome, expires: 2027-12-31}]}
    turns:
      - {say: 弄堂双人餐来一份，这顿公司报销，券就不要用了, cart: [弄堂双人餐 x1], coupons: [], total: 148}
      - {say: 晕，领导说不给报，那张券还是给我用上吧，然后下单, coupons: [welcome], total: 123, pending: place_order}
      - {say: 确认, pending: null, changes: [{order: placed, total: 123}]}
