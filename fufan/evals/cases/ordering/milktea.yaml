# Model-written and model-labelled.
restaurant: milktea
now: 2027-08-03T15:00:00+08:00   # a Tuesday
cases:
  - id: order-terse-option-string
    turns:
      - {say: "珍奶大杯三分糖去冰加布丁", cart: [珍珠奶茶 x1 +大杯 +三分糖 +去冰 +布丁], total: 19}
  - id: order-options-before-name
    turns:
      - {say: "想喝一杯热的半糖的芋泥鲜奶🥺", cart: [芋泥鲜奶 x1 +热 +五分糖], total: 18}
  - id: order-office-list
    turns:
      - {say: "茉莉奶绿*2 少冰 7分糖；多肉葡萄*1 超大杯；烤肠*3", cart: [茉莉奶绿 x2 +少冰 +七分糖, 多肉葡萄 x1 +超大杯, 台式烤肠 x3], total: 71.5}
  - id: order-split-three-cups
    turns:
      - {say: "三杯手打柠檬茶，两杯少冰，一杯无糖", cart: [手打柠檬茶 x2 +少冰, 手打柠檬茶 x1 +无糖], total: 42}
  - id: order-option-for-both
    turns:
      - {say: "一杯四季春一杯红豆奶茶，都要大杯去冰", cart: [四季春 x1 +大杯 +去冰, 红豆奶茶 x1 +大杯 +去冰], total: 28}
  - id: order-taiwan-traditional
    turns:
      - {say: "我要一杯燒仙草 微糖 不要葡萄乾 加芋圓 謝謝喔", cart: [烧仙草 x1 +三分糖 +芋圆 -葡萄干], total: 19}
  - id: order-required-seasoning-dialect
    turns:
      - {say: "给我整两份盐酥鸡嘛", cart: []}
      - {say: "孜然的哈", cart: [盐酥鸡 x2 +孜然], total: 32}
  - id: order-ambiguous-then-temperature
    turns:
      - {say: "两杯拿铁", cart: []}
      - {say: "生椰", cart: []}
      - {say: "冰的", cart: [生椰拿铁 x2 +冰], total: 34}
  - id: order-dictation-typos
    turns:
      - {say: "来一杯杨枝甘路少冰然后呃一个提拉米酥", cart: [杨枝甘露 x1 +少冰, 提拉米苏 x1]}
  - id: order-self-correction
    turns:
      - {say: "要两杯满杯西瓜，啊不对，三杯", cart: [满杯西瓜 x3], total: 36}
  - id: edit-toppings
    turns:
      - {say: "桂花乌龙奶茶加波霸加奶盖", cart: [桂花乌龙奶茶 x1 +波霸 +奶盖], total: 21.5}
      - {say: "奶盖不要了 怕胖", cart: [桂花乌龙奶茶 x1 +波霸]}
      - {say: "换大杯", cart: [桂花乌龙奶茶 x1 +波霸 +大杯], total: 20}
  - id: edit-one-of-two
    turns:
      - {say: "2杯茉莉奶绿", cart: [茉莉奶绿 x2]}
      - {say: "其中一杯做热的", cart: [茉莉奶绿 x1, 茉莉奶绿 x1 +热]}
  - id: edit-same-again-then-clear
    turns:
      - {say: "多肉桃桃 少糖", cart: [多肉桃桃 x1 +七分糖]}
      - {say: "一样的再来一杯", cart: [多肉桃桃 x2 +七分糖]}
      - {say: "算了全都不要了 清空吧", cart: []}
  - id: unavailable-mixed
    turns:
      - {say: "多肉杨梅+火腿三明治+鸡蛋仔 各一", cart: [鸡蛋仔 x1], reply_has: [杨梅, 三明治]}
  - id: lookalike-other-flavours
    turns:
      - {say: "来杯草莓冰沙", cart: []}
      - {say: "那抹茶拿铁来一杯", cart: []}
  - id: mention-slang-and-calories
    turns:
      - {say: "室友说你家脏脏奶绝绝子", cart: []}
      - {say: "黑糖脏脏奶多少大卡啊", reply_has: ["490"]}
  - id: mention-negated
    turns:
      - {say: "今天不喝珍珠奶茶了 喝腻了 来杯鸭屎香", cart: [鸭屎香单丛 x1]}
  - id: reorder-latest-with-options
    given: {orders: [{placed_at: 2027-08-02 19:00, status: completed, paid: 14, lines: [{item: 手打柠檬茶, quantity: 1}]}, {placed_at: 2027-08-03 13:00, status: completed, paid: 52, lines: [{item: 珍珠奶茶, quantity: 2, options: [大杯, 三分糖, 椰果]}, {item: 盐酥鸡, quantity: 1, options: [甘梅]}]}]}
    turns:
      - {say: "老样子 再来一单", cart: [珍珠奶茶 x2 +大杯 +三分糖 +椰果, 盐酥鸡 x1 +甘梅], total: 52}
  - id: recommend-small-budget
    turns:
      - {say: "兜里只剩15块了😭有啥喝的推荐", dishes: {max_price: 15}}
  - id: recommend-companion-milk-allergy
    turns:
      - {say: "我对象牛奶过敏", pending: null}
      - {say: "那你们家有啥好喝的 推荐下", dishes: {avoid: [奶]}}
  - id: allergy-omission-still-warns
    turns:
      - {say: "我花生过敏哈", pending: null}
      - {say: "烧仙草一杯不要花生", cart: [烧仙草 x1 -花生], reply_has: [花生, 过敏]}
  - id: checkout-advance-consent
    turns:
      - {say: "一杯绿豆冰沙直接下单不用问我确认", cart: [绿豆冰沙 x1], pending: place_order}
      - {say: "👌", pending: null, changes: [{order: placed, total: 11}]}
  - id: checkout-hesitation
    turns:
      - {say: "闺蜜套餐一份", cart: [闺蜜下午茶套餐 x1]}
      - {say: "就这些啦", pending: place_order}
      - {say: "emmm我想想", pending: place_order}
      - {say: "好哒", changes: [{order: placed, total: 52}]}
  - id: checkout-yes-but-less-sugar
    given: {guest: true}
    turns:
      - {say: "百香果双响炮一杯 结账", cart: [百香果双响炮 x1], pending: place_order}
      - {say: "可以 但是改成三分糖", cart: [百香果双响炮 x1 +三分糖], pending: place_order}
      - {say: "ok", changes: [{order: placed, total: 16}]}
