# Model-written and model-labelled.
restaurant: breakfast
now: 2027-05-11T07:30:00+08:00
cases:
  - id: e-order-01
    turns:
      - {say: 两个鲜肉包一杯豆浆, cart: [鲜肉包 x2, 豆浆 x1]}
      - {say: 好了下单, total: 9, pending: place_order}
      - {say: 好的, pending: null, changes: [{order: placed, total: 9}], cart: []}
  - id: e-order-02
    turns:
      - {say: 豆腐脑一碗}
      - {say: 要甜的, cart: [豆腐脑 x1 +甜]}
  - id: e-order-03
    turns:
      - {say: 来碗粥}
      - {say: 南瓜的, cart: [南瓜粥 x1]}
  - id: e-order-04
    turns:
      - {say: 煎饼果子不要香菜, cart: [煎饼果子 x1 -香菜]}
      - {say: 再来个茶叶蛋, cart: [煎饼果子 x1 -香菜, 茶叶蛋 x1]}
  - id: e-order-05
    turns:
      - {say: 大杯豆浆加糖, cart: [豆浆 x1 +大杯 +加糖]}
      - {say: 结账, total: 4, pending: place_order}
      - {say: ok, pending: null, changes: [{order: placed, total: 4}], cart: []}
  - id: e-order-06
    turns:
      - {say: 油条3根, cart: [油条 x3]}
      - {say: 两根就够了, cart: [油条 x2]}
  - id: e-order-07
    turns:
      - {say: 上班族套餐一份, cart: [上班族套餐 x1]}
      - {say: 提交订单, total: 10, pending: place_order}
      - {say: 不了, pending: null}
  - id: e-order-08
    turns:
      - {say: 要一笼蟹黄汤包}
      - {say: 那小笼包吧, cart: [小笼包 x1]}
  - id: e-order-09
    turns:
      - {say: 手抓饼加蛋加肠, cart: [手抓饼 x1 +加蛋 +加肠]}
  - id: e-order-10
    turns:
      - {say: 菜包两个 小米粥一碗, cart: [香菇青菜包 x2, 小米粥 x1]}
      - {say: 粥去掉, cart: [香菇青菜包 x2]}
  - id: e-order-11
    turns:
      - {say: 一份卤肉饭}
      - {say: 那来碗热干面, cart: [热干面 x1]}
  - id: e-order-12
    turns:
      - {say: 小混沌一碗, cart: [小馄饨 x1]}
      - {say: 就这些, total: 9, pending: place_order}
      - {say: 嗯 再加个麻团, cart: [小馄饨 x1, 麻团 x1], total: 12, pending: place_order}
      - {say: 对, pending: null, changes: [{order: placed, total: 12}], cart: []}
  - id: e-order-13
    turns:
      - {say: 烧卖四个胡辣汤一碗, cart: [糯米烧麦 x4, 胡辣汤 x1]}
      - {say: 总共几块, reply_has: ["19"]}
  - id: e-order-14
    turns:
      - {say: 要个豆沙包, cart: [豆沙包 x1]}
      - {say: 换奶黄包吧, cart: [奶黄包 x1]}
  - id: e-dish-15
    turns:
      - {say: 生煎怎么卖, reply_has: ["10"]}
      - {say: 要一份, cart: [生煎 x1]}
  - id: e-dish-18
    turns:
      - {say: 八宝粥有花生吗, reply_has: [花生]}
  - id: e-past-32
    given: {orders: [{placed_at: "2027-05-11 06:30", status: completed, paid: 37, lines: [{item: 小笼包, quantity: 2}, {item: 油条, quantity: 3}, {item: 豆浆, quantity: 1, options: [大杯]}]}]}
    turns:
      - {say: 再来一单一样的, cart: [小笼包 x2, 油条 x3, 豆浆 x1 +大杯]}
  - id: d-order-01
    turns:
      - {say: 要迟到了快快快，俩鲜肉一茶叶蛋，直接结账, cart: [鲜肉包 x2, 茶叶蛋 x1], total: 8, pending: place_order}
      - {say: 嗯呐, pending: null, changes: [{order: placed, total: 8}], cart: []}
  - id: d-order-02
    turns:
      - {say: 给办公室带的，酱肉包六个菜包四个豆浆五杯, cart: [酱肉包 x6, 香菇青菜包 x4, 豆浆 x5]}
      - {say: 豆浆里有两杯要加糖, cart: [酱肉包 x6, 香菇青菜包 x4, 豆浆 x3, 豆浆 x2 +加糖]}
  - id: d-order-03
    turns:
      - {say: 豆腐脑两碗，我咸党她甜党，各来各的, cart: [豆腐脑 x1 +咸, 豆腐脑 x1 +甜]}
  - id: d-order-04
    turns:
      - {say: 煎饼来一套，多磕个蛋，葱跟香菜都免了, cart: [煎饼果子 x1 +加蛋 -葱 -香菜]}
  - id: d-order-05
    turns:
      - {say: 过个早，热干面搞一碗莫放葱, cart: [热干面 x1 -葱]}
      - {say: 再搞杯豆浆，大的, cart: [热干面 x1 -葱, 豆浆 x1 +大杯]}
  - id: d-order-06
    turns:
      - {say: 皮蛋粥一碗，啊不对，还是鱼片的吧，不搁姜, cart: [鱼片粥 x1 -姜]}
  - id: d-order-07
    turns:
      - {say: 包子拿仨，再来碗白粥, cart: [白粥 x1]}
      - {say: 豆沙馅儿的, cart: [白粥 x1, 豆沙包 x3]}
  - id: d-order-08
    given: {sold_out: [油条]}
    turns:
      - {say: 豆浆油条老搭配，一样一份, cart: [豆浆 x1]}
      - {say: 没油条就拿个麻团顶上, cart: [豆浆 x1, 麻团 x1]}
  - id: d-order-09
    turns:
      - {say: 有叉烧包没，有就来俩}
      - {say: 那酱肉的来俩, cart: [酱肉包 x2]}
  - id: d-order-10
    turns:
      - {say: 昨天吃的韭菜盒子真香}
      - {say: 今天再给我装三个, cart: [韭菜盒子 x3]}
  - id: d-order-11
    turns:
      - {say: 减脂期，玉米红薯各一个就行, cart: [蒸玉米 x1, 蒸红薯 x1]}
      - {say: 算了不减了，红薯换成生煎, cart: [蒸玉米 x1, 生煎 x1]}
  - id: d-order-12
    turns:
      - {say: 小笼两屉，下单, cart: [小笼包 x2], total: 24, pending: place_order}
      - {say: 这是现包的还是冻的啊, pending: place_order, reply_has: [现包]}
      - {say: 那行，确认, pending: null, changes: [{order: placed, total: 24}], cart: []}
  - id: d-order-13
    turns:
      - {say: 粢饭团一个，买单, cart: [粢饭团 x1], total: 7, pending: place_order}
      - {say: 稍等哈我看看, pending: place_order}
      - {say: 好了确认, pending: null, changes: [{order: placed, total: 7}], cart: []}
  - id: d-order-14
    turns:
      - {say: 馒头五个，结账, cart: [馒头 x5], total: 7.5, pending: place_order}
      - {say: 对，不过其中两个换花卷, cart: [馒头 x3, 花卷 x2], total: 8.5, pending: place_order}
      - {say: 行, pending: null, changes: [{order: placed, total: 8.5}], cart: []}
  - id: d-order-15
    turns:
      - {say: 胡辣汤弄一碗，油条两根泡着吃, cart: [胡辣汤 x1, 油条 x2]}
      - {say: 中，就这些, total: 13, pending: place_order}
      - {say: 中, pending: null, changes: [{order: placed, total: 13}], cart: []}
  - id: d-order-16
    turns:
      - {say: 这两天胃不得劲，那个养胃的套餐给我来份, cart: [养胃套餐 x1]}
  - id: d-order-17
    turns:
      - {say: 手抓饼两个，一个加肠一个啥都不加, cart: [手抓饼 x1 +加肠, 手抓饼 x1]}
      - {say: 没加肠的那个不要了, cart: [手抓饼 x1 +加肠]}
  - id: d-order-18
    known_failure: turn 2, wrong cart
    turns:
      - {say: 牛肉包三个, cart: [香辣牛肉包 x3]}
      - {say: 室友让捎一个，再添一个, cart: [香辣牛肉包 x4]}
  - id: d-order-19
    turns:
      - {say: 卤肉饭跟酸梅汤各来一份，刚下夜班饿死了, cart: [酸梅汤 x1]}
  - id: d-order-20
    turns:
      - {say: 小馄饨一碗，紫菜不要虾皮也不要，别的照常, cart: [小馄饨 x1 -紫菜 -虾皮]}
  - id: d-order-21
    turns:
      - {say: 奶黄包几块一个, reply_has: ["3"]}
      - {say: 闺女爱吃，拿四个吧, cart: [奶黄包 x4]}
  - id: d-order-22
    turns:
      - {say: 烧麦半打纯牛奶一盒, cart: [糯米烧麦 x6, 纯牛奶 x1]}
      - {say: 前面那个减一半, cart: [糯米烧麦 x3, 纯牛奶 x1]}
  - id: d-order-23
    turns:
      - {say: 小米粥加糖一碗, cart: [小米粥 x1 +加糖]}
      - {say: 忘了我爸血糖高，改原味, cart: [小米粥 x1]}
  - id: d-order-24
    turns:
      - {say: 全家福来一套，下单, cart: [全家福套餐 x1], total: 42, pending: place_order}
      - {say: 慢着，先别下，孩子还没起, pending: null}
  - id: d-order-25
    turns:
      - {say: 呃那个就是葱油面然后加个蛋然后再一个银耳羹, cart: [葱油拌面 x1 +加蛋, 银耳羹 x1]}
  - id: d-order-26
    turns:
      - {say: 茶叶旦2 油条1 八宝周1, cart: [茶叶蛋 x2, 油条 x1, 八宝粥 x1]}
  - id: d-order-27
    turns:
      - {say: 蒸饺一笼芝麻糊一碗, cart: [虾仁蒸饺 x1, 黑芝麻糊 x1]}
      - {say: 刚说的全不算，就要个上班族套餐, cart: [上班族套餐 x1]}
  - id: d-order-28
    turns:
      - {say: 粉丝包来两个，还有你们打包另收钱不, cart: [酸辣粉丝包 x2], reply_has: [免费]}
  - id: d-dish-32
    turns:
      - {say: 我海鲜过敏的啊}
      - {say: 小馄饨一碗，虾皮别放, cart: [小馄饨 x1 -虾皮], reply_has: [[虾, 海鲜]]}
  - id: d-dish-34
    turns:
      - {say: 上班族那个套餐都给些啥东西, reply_has: [鲜肉包, 茶叶蛋]}
  - id: d-dish-38
    turns:
      - {say: 胡辣汤里头放的啥肉啊, reply_has: [牛肉]}
      - {say: 那来一碗，香菜别放, cart: [胡辣汤 x1 -香菜]}
  - id: d-past-62
    given: {orders: [{placed_at: "2027-05-11 06:30", status: completed, paid: 37, lines: [{item: 小笼包, quantity: 2}, {item: 油条, quantity: 3}, {item: 豆浆, quantity: 1, options: [大杯]}]}], sold_out: [油条]}
    turns:
      - {say: 跟我上一单一模一样再来一份, cart: [小笼包 x2, 豆浆 x1 +大杯], reply_has: [油条]}
  - id: d-chat-80
    turns:
      - {say: 昨晚欧冠谁赢了, intent: off_topic}
      - {say: 行吧，来根油条, cart: [油条 x1]}
