# Model-written and model-labelled.
restaurant: dimsum
now: 2027-09-09T10:00:00+08:00   # a Thursday
cases:
  - id: order-steamer-measure-words
    turns:
      - {say: "两笼虾饺一笼凤爪再来壶普洱", cart: [水晶虾饺皇 x2, 豉汁蒸凤爪 x1, 普洱茶 x1], total: 100}
  - id: order-cantonese-traditional
    turns:
      - {say: "唔該，我要兩籠燒賣同埋一碟乾炒牛河", cart: [干蒸烧卖 x2, 干炒牛河 x1], total: 90}
      - {say: "埋單", pending: place_order}
      - {say: "好呀", pending: null, changes: [{order: placed, total: 90}]}
  - id: order-elderly-chatty
    turns:
      - {say: "姑娘你好啊，我跟老伴刚从公园打完太极过来，牙口不太好，就给我们盛两碗南瓜小米粥，再拿一份马拉糕吧", cart: [南瓜小米粥 x2, 红糖马拉糕 x1], total: 35}
  - id: order-each-of-three
    turns:
      - {say: "叉烧包、流沙包、糯米鸡各两份", cart: [蜜汁叉烧包 x2, 金沙流沙包 x2, 荷叶糯米鸡 x2], total: 118}
  - id: order-half-bird-is-an-option
    turns:
      - {say: "斩半只烧鹅，白切鸡要例牌就得", cart: [深井烧鹅 x1 +半只, 白切鸡 x1], total: 156}
  - id: order-congee-split-lines
    turns:
      - {say: "皮蛋瘦肉粥两碗，一碗加咸蛋，另一碗不要姜", cart: [皮蛋瘦肉粥 x1 +咸蛋, 皮蛋瘦肉粥 x1 -姜], total: 38}
  - id: order-cantonese-omission
    turns:
      - {say: "牛肠一碟，走葱，要混酱", cart: [牛肉肠粉 x1 +混酱 -葱], total: 24}
  - id: order-required-temperature
    turns:
      - {say: "双皮奶来两碗，还有一份蛋挞", cart: [酥皮蛋挞 x1]}
      - {say: "冻嘅", cart: [酥皮蛋挞 x1, 双皮奶 x2 +冻], total: 48}
  - id: order-ambiguous-rice-roll
    turns:
      - {say: "肠粉来三份", cart: []}
      - {say: "牛肉的", cart: [牛肉肠粉 x3], total: 69}
  - id: order-dictation-homophones
    turns:
      - {say: "嗯那个来一份干炒牛和再来一个罗卜糕", cart: [干炒牛河 x1, 香煎萝卜糕 x1]}
  - id: edit-swap-then-reduce
    turns:
      - {say: "三笼烧卖 一份排骨", cart: [干蒸烧卖 x3, 蒜香蒸排骨 x1]}
      - {say: "排骨换成牛肉球吧", cart: [干蒸烧卖 x3, 陈皮牛肉球 x1]}
      - {say: "烧卖怕吃不完，少一笼", cart: [干蒸烧卖 x2, 陈皮牛肉球 x1], total: 74}
  - id: edit-cantonese-remove
    turns:
      - {say: "一份咸水角，一份菜心", cart: [咸水角 x1, 白灼菜心 x1]}
      - {say: "咸水角唔要啦", cart: [白灼菜心 x1]}
  - id: reference-after-price
    turns:
      - {say: "金钱肚几多钱啊", reply_has: ["29"]}
      - {say: "那来一份吧", cart: [沙嗲金钱肚 x1]}
  - id: unavailable-sold-out-and-evening
    turns:
      - {say: "榴莲酥一份，乳鸽一只，再加个杨枝甘露", cart: [杨枝甘露 x1], reply_has: [榴莲酥, 乳鸽]}
  - id: unavailable-set-component
    given: {sold_out: [蜜汁叉烧包]}
    turns:
      - {say: "来个一盅两件", cart: []}
  - id: lookalike-roast-duck
    turns:
      - {say: "给我来份烧鸭", cart: []}
      - {say: "那要个叉烧饭", cart: []}
  - id: mention-and-question
    turns:
      - {say: "我孙子上回吃你们的流沙包吃得满脸都是哈哈", cart: []}
      - {say: "艇仔粥里面有没有花生的", reply_has: [花生]}
  - id: reorder-skips-sold-out
    given: {orders: [{placed_at: 2027-09-09 08:10, status: completed, paid: 144, lines: [{item: 深井烧鹅, quantity: 1}, {item: 干蒸烧卖, quantity: 2}, {item: 牛肉肠粉, quantity: 1, options: [混酱]}]}], sold_out: [深井烧鹅]}
    turns:
      - {say: "照上次那样再来一单", cart: [干蒸烧卖 x2, 牛肉肠粉 x1 +混酱], reply_has: [烧鹅]}
  - id: recommend-family-budget
    turns:
      - {say: "两个大人带一个小孩饮早茶，一共一百八以内，帮我配一下", dishes: {max_total: 180}, slots: {party_size: 3}}
  - id: recommend-companion-vegetarian
    turns:
      - {say: "我婆婆是吃斋的", pending: null}
      - {say: "有什么点心推荐", dishes: {tag: 素}}
  - id: allergy-hidden-shrimp
    turns:
      - {say: "我对虾过敏，推荐几样吧", dishes: {avoid: [虾]}}
      - {say: "萝卜糕来一份", cart: [香煎萝卜糕 x1], reply_has: [虾]}
  - id: checkout-yes-with-change
    turns:
      - {say: "虾饺一笼", cart: [水晶虾饺皇 x1]}
      - {say: "就这些", pending: place_order}
      - {say: "好，再加一壶铁观音", cart: [水晶虾饺皇 x1, 铁观音 x1], pending: place_order, total: 44}
      - {say: "嗯嗯", changes: [{order: placed, total: 44}]}
  - id: checkout-side-question
    turns:
      - {say: "云吞面一碗，下单", cart: [鲜虾云吞面 x1], pending: place_order}
      - {say: "等下，你们收不收茶位费的", pending: place_order}
      - {say: "可以", changes: [{order: placed, total: 25}]}
  - id: checkout-no-keeps-cart
    turns:
      - {say: "脆皮烧肉一份", cart: [脆皮烧肉 x1], pending: null}
      - {say: "结账", pending: place_order}
      - {say: "先不要，人还没到齐", pending: null}
