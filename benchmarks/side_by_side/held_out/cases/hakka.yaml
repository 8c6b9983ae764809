# Model-written and model-labelled.
restaurant: hakka
now: 2027-05-26T17:30:00+08:00
cases:
  # Everyday: ordering
  - id: e-order-noodles-and-soup
    turns:
      - {say: 一碗腌面一碗三及第, cart: [梅州腌面 x1, 三及第汤 x1], total: 23, pending: null}
      - {say: 下单, pending: place_order, reply_has: ["23"]}
      - {say: 好的, changes: [{order: placed, total: 23}], pending: null}
  - id: e-order-three-dishes-and-rice
    turns:
      - {say: 梅菜扣肉 酿豆腐 番薯叶 再来3碗米饭, cart: [梅菜扣肉 x1, 客家酿豆腐 x1, 蒜蓉番薯叶 x1, 白米饭 x3], total: 102, pending: null}
      - {say: 就这些, pending: place_order}
      - {say: 嗯嗯, changes: [{order: placed, total: 102}]}
  - id: e-order-half-chicken
    turns:
      - {say: 盐焗鸡来半只, cart: [古法盐焗鸡 x1 +半只], total: 58}
  - id: e-order-chicken-size-asked
    turns:
      - {say: 我要一份盐焗鸡, cart: [], reply_has: [半只, 整只]}
      - {say: 整只的, cart: [古法盐焗鸡 x1 +整只], total: 108}
  - id: e-order-fish-style-asked
    turns:
      - {say: 来条鲩鱼，再炒个麦菜, cart: [清炒麦菜 x1], reply_has: [清蒸, 红焖]}
      - {say: 红焖吧, cart: [清炒麦菜 x1, 水库鲩鱼 x1 +红焖], total: 81}
  - id: e-order-drink-temperature-asked
    turns:
      - {say: 两杯金柚茶, cart: [], reply_has: [常温]}
      - {say: 要冰的, cart: [金柚茶 x2 +冰], total: 24}
  - id: e-order-large-bowl-with-egg
    turns:
      - {say: 大碗腌面加个煎蛋, cart: [梅州腌面 x1 +大碗 +煎蛋], total: 13}
  - id: e-order-no-scallion
    turns:
      - {say: 腌粉两碗，不要葱, cart: [腌粉 x2 -葱], total: 16}
  - id: e-order-one-large-one-small
    turns:
      - {say: 两碗腌面，一碗大的一碗小的, cart: [梅州腌面 x1 +大碗, 梅州腌面 x1 +小碗], total: 19}
  - id: e-order-spice-level
    turns:
      - {say: 炒石螺要中辣，啤酒4瓶, cart: [金不换炒石螺 x1 +中辣, 珠江啤酒 x4], total: 72}
  - id: e-order-change-quantity
    turns:
      - {say: 一份姜葱炒牛肉，两碗白饭, cart: [姜葱炒牛肉 x1, 白米饭 x2], total: 56}
      - {say: 米饭改成4碗, cart: [姜葱炒牛肉 x1, 白米饭 x4], total: 60}
  - id: e-order-remove-a-dish
    turns:
      - {say: 酿苦瓜、开锅肉丸、菜脯煎蛋各一份, cart: [酿苦瓜 x1, 开锅肉丸 x1, 菜脯煎蛋 x1], total: 84}
      - {say: 苦瓜不要了, cart: [开锅肉丸 x1, 菜脯煎蛋 x1], total: 54}
  - id: e-order-swap-a-dish
    turns:
      - {say: 要个仔姜炒鸭和清炒麦菜, cart: [仔姜炒鸭 x1, 清炒麦菜 x1], total: 62}
      - {say: 麦菜换成番薯叶, cart: [仔姜炒鸭 x1, 蒜蓉番薯叶 x1], total: 62}
  - id: e-order-one-more
    turns:
      - {say: 来碗仙人粄, cart: [仙人粄 x1]}
      - {say: 再来一碗, cart: [仙人粄 x2], total: 18}
  - id: e-order-upsize
    turns:
      - {say: 点一个萝卜焖牛腩, cart: [萝卜焖牛腩 x1], total: 56}
      - {say: 改大份的, cart: [萝卜焖牛腩 x1 +大份], total: 74}
      - {say: 不要放香菜哈, cart: [萝卜焖牛腩 x1 +大份 -香菜], total: 74}
  - id: e-order-sold-out
    turns:
      - {say: 五指毛桃蒸鸡一份，酿茄子一份, cart: [酿茄子 x1], total: 28, reply_has: [五指毛桃]}
  - id: e-order-lunch-dish-at-dinner
    turns:
      - {say: 来份味酵粄, cart: [], pending: null, reply_has: [味酵粄]}
      - {say: 那就要笋粄吧, cart: [笋粄 x1], total: 16}
  - id: e-order-lunch-set
    now: 2027-05-26T12:05:00+08:00
    turns:
      - {say: 午市一人餐两份，谢谢, cart: [午市一人餐 x2], total: 50}
      - {say: 结账, pending: place_order}
      - {say: 👌, changes: [{order: placed, total: 50}]}
  - id: e-order-set-and-drinks
    given: {guest: true}
    turns:
      - {say: 要一个双人套餐，加两罐王老吉, cart: [客家双人餐 x1, 王老吉 x2], total: 102}
      - {say: 可以下单了, pending: place_order}
      - {say: 确认, changes: [{order: placed, total: 102}]}
  - id: e-order-not-on-the-menu
    turns:
      - {say: 来一份北京烤鸭, cart: [], pending: null}
  - id: e-order-which-soup
    turns:
      - {say: 来两碗丸汤, cart: [], reply_has: [牛肉丸汤, 鱼丸汤]}
      - {say: 鱼丸的, cart: [鱼丸汤 x2], total: 32}
  - id: e-order-add-at-checkout
    turns:
      - {say: 一个猪肚鸡，两碗饭, cart: [胡椒猪肚鸡 x1, 白米饭 x2], total: 92}
      - {say: 下单吧, pending: place_order}
      - {say: 好，再加一份酸甜萝卜, cart: [胡椒猪肚鸡 x1, 白米饭 x2, 酸甜萝卜 x1], total: 100, pending: place_order}
      - {say: 好, changes: [{order: placed, total: 100}]}
  - id: e-order-decline-checkout
    turns:
      - {say: 算盘子一份, cart: [算盘子 x1]}
      - {say: 帮我下单, pending: place_order}
      - {say: 先不下了, pending: null, total: 26}
  - id: e-order-side-question
    turns:
      - {say: 醋溜鱼一份米饭一碗, cart: [醋溜鱼 x1, 白米饭 x1], total: 50}
      - {say: 下单, pending: place_order}
      - {say: 能刷卡吗, pending: place_order, reply_has: [银联]}
      - {say: 好的, changes: [{order: placed, total: 50}]}
  - id: e-order-start-over
    turns:
      - {say: 盐焗鸡爪两份，南乳花生一份, cart: [盐焗鸡爪 x2, 南乳花生 x1], total: 46}
      - {say: 全部清空，我重新点, cart: []}
      - {say: 牛肉丸汤一碗, cart: [牛肉丸汤 x1], total: 18}
  - id: e-order-running-total
    turns:
      - {say: 娘酒煮鸡一份，红焖腐竹一份, cart: [娘酒煮鸡 x1, 红焖腐竹 x1]}
      - {say: 现在一共多少钱, total: 92, pending: null, reply_has: ["92"]}
  - id: e-order-same-as-last-time
    given:
      orders:
        - {placed_at: "2027-05-20 12:10", status: completed, paid: 30, lines: [{item: 梅州腌面, options: [大碗, 肉碎]}, {item: 三及第汤}]}
    turns:
      - {say: 跟上次一样再来一单, cart: [梅州腌面 x1 +大碗 +肉碎, 三及第汤 x1], total: 30}
  - id: e-order-allergen-warning
    turns:
      - {say: 我对虾过敏, cart: []}
      - {say: 来一份算盘子, cart: [算盘子 x1], reply_has: [虾]}
  - id: e-order-hot-soy-milk
    turns:
      - {say: 萝卜粄x2 热豆浆x1, cart: [萝卜粄 x2, 现磨豆浆 x1 +热], total: 34}
      - {say: 买单, pending: place_order}
      - {approve: true, changes: [{order: placed, total: 34}]}

  # Everyday: the menu
  - id: e-menu-signature
    turns:
      - {say: 你们家有什么招牌菜, dishes: {exclude: [五指毛桃蒸鸡]}, reply_has: [[盐焗鸡, 梅菜扣肉, 酿豆腐, 娘酒煮鸡, 三及第汤, 腌面]]}
  - id: e-menu-price
    turns:
      - {say: 猪肚鸡多少钱, cart: [], reply_has: ["88"]}
      - {say: 那来一份, cart: [胡椒猪肚鸡 x1], total: 88}
  - id: e-menu-ingredients
    turns:
      - {say: 三及第汤里面有什么呀, cart: [], reply_has: [猪肝, 枸杞叶]}
  - id: e-menu-vegetarian
    turns:
      - {say: 我吃素，有啥可以推荐的, dishes: {tag: 素}}
  - id: e-menu-no-spice
    turns:
      - {say: 推荐几个不辣的菜, dishes: {spicy: none}}
  - id: e-menu-budget
    turns:
      - {say: 3个人吃，预算200，帮忙配一下菜, slots: {party_size: 3}, dishes: {max_total: 200}}
  - id: e-menu-set-contents
    turns:
      - {say: 四人餐都包含哪些菜, cart: [], reply_has: [娘酒煮鸡, 梅菜扣肉, 韭菜炒河虾]}
  - id: e-menu-peanut-allergy
    turns:
      - {say: 孩子花生过敏，有什么甜品能吃, dishes: {include: [仙人粄], avoid: [花生]}}
  - id: e-menu-soups
    turns:
      - {say: 都有什么汤, cart: [], dishes: {include: [三及第汤, 牛肉丸汤]}}

  # Everyday: coupons
  - id: e-coupon-list
    given:
      coupons: [{coupon: hometown}, {coupon: sweet}]
    turns:
      - {say: 我有哪些优惠券, intent: coupon, reply_has: [乡亲券, 甜品兑换券]}
  - id: e-coupon-applied-at-checkout
    given:
      coupons: [{coupon: member}]
    turns:
      - {say: 一份扣肉一份炒河虾, cart: [梅菜扣肉 x1, 韭菜炒河虾 x1], coupons: [member], total: 83.70}
      - {say: 下单, pending: place_order, reply_has: [会员九折券]}
      - {say: 好, changes: [{order: placed, total: 83.70}]}
  - id: e-coupon-cheapest
    given:
      coupons: [{coupon: member}, {coupon: hometown}]
    turns:
      - {say: 盐焗鸡整只，再要个姜葱炒牛肉, cart: [古法盐焗鸡 x1 +整只, 姜葱炒牛肉 x1]}
      - {say: 用哪张券最划算, coupons: [hometown], total: 135, reply_has: [乡亲券]}
  - id: e-coupon-reach-the-minimum
    given:
      coupons: [{coupon: hometown}]
    turns:
      - {say: 猪肚鸡和萝卜焖牛腩各来一份, cart: [胡椒猪肚鸡 x1, 萝卜焖牛腩 x1], coupons: [], total: 144}
      - {say: 乡亲券怎么用不了, coupons: [], reply_has: [["150", "差 ¥6", "差 6", "差6"]]}
      - {say: 那加三碗米饭, cart: [胡椒猪肚鸡 x1, 萝卜焖牛腩 x1, 白米饭 x3], coupons: [hometown], total: 125}
  - id: e-coupon-keep-it
    given:
      coupons: [{coupon: member}]
    turns:
      - {say: 来个鸡酒, cart: [娘酒煮鸡 x1], total: 61.20}
      - {say: 这次不用券, coupons: [], total: 68}
      - {say: 再加一份酿豆腐, cart: [娘酒煮鸡 x1, 客家酿豆腐 x1], coupons: [], total: 100}
  - id: e-coupon-free-dessert
    given:
      coupons: [{coupon: sweet}]
    turns:
      - {say: 炒大肠一份，糍粑一份，仙人粄一份, cart: [咸菜炒猪肠 x1, 姜糖糍粑 x1, 仙人粄 x1]}
      - {say: 把甜品兑换券用上, coupons: [sweet], total: 51}

  # Everyday: bookings
  - id: e-book-in-one-message
    turns:
      - {say: 订个明晚6点半的位，4个人, pending: book_table, slots: {date: 2027-05-27, time: "18:30", party_size: 4}}
      - {say: 好的, changes: [{booking: booked, date: 2027-05-27, time: "18:30", party_size: 4, kind: table}]}
  - id: e-book-step-by-step
    turns:
      - {say: 你好，想订位, intent: booking, pending: null}
      - {say: 这周六, slots: {date: 2027-05-29}, pending: null}
      - {say: 中午12点, slots: {date: 2027-05-29, time: "12:00"}, pending: null}
      - {say: 5位, pending: book_table, slots: {party_size: 5}}
      - {say: 可以, changes: [{booking: booked, date: 2027-05-29, time: "12:00", party_size: 5}]}
  - id: e-book-without-membership
    given: {guest: true}
    turns:
      - {say: 今晚7点两个人，帮我留个位, pending: null, slots: {date: 2027-05-26, time: "19:00", party_size: 2}}
      - {say: 姓钟，13823861207, pending: book_table}
      - {say: 对, changes: [{booking: booked, date: 2027-05-26, time: "19:00", party_size: 2}]}
  - id: e-book-room
    turns:
      - {say: 周五晚上6点订个包间，8个人, pending: book_table, reply_has: ["500"]}
      - {say: 行, changes: [{booking: booked, date: 2027-05-28, time: "18:00", party_size: 8, kind: room}]}
  - id: e-book-closed-afternoon
    turns:
      - {say: 预订明天下午3点半，3个人, pending: null, slots: {date: 2027-05-27, party_size: 3}, reply_has: ["17:00"]}
      - {say: 那就下午5点半, pending: book_table, slots: {date: 2027-05-27, time: "17:30", party_size: 3}}
      - {say: 好, changes: [{booking: booked, date: 2027-05-27, time: "17:30", party_size: 3}]}
  - id: e-book-too-soon
    turns:
      - {say: 订今天晚上6点，两位, pending: null, slots: {party_size: 2}}
      - {say: 7点呢, pending: book_table, slots: {date: 2027-05-26, time: "19:00", party_size: 2}}
  - id: e-book-too-far
    turns:
      - {say: 想订7月10号晚上6点，6个人, pending: null, slots: {party_size: 6}, reply_has: [["21", "6月16", "6 月 16", "06-16"]]}
  - id: e-book-yes-with-a-change
    turns:
      - {say: 后天中午11点半订一桌，4人, pending: book_table, slots: {date: 2027-05-28, time: "11:30", party_size: 4}}
      - {say: 可以，不过人数改成6个, pending: book_table, slots: {party_size: 6}}
      - {say: 确认, changes: [{booking: booked, date: 2027-05-28, time: "11:30", party_size: 6}]}
  - id: e-book-move-the-time
    given:
      bookings: [{at: "2027-05-29 18:00", party_size: 4}]
    turns:
      - {say: 我周六订的位改到晚上7点, pending: change_booking}
      - {say: 是的, changes: [{booking: booked, date: 2027-05-29, time: "19:00", party_size: 4}]}
  - id: e-book-cancel
    given:
      bookings: [{at: "2027-05-27 18:30", party_size: 3}]
    turns:
      - {say: 明天的订位帮我取消一下, pending: cancel_booking}
      - {say: 确定, changes: [{booking: cancelled}]}
  - id: e-book-look-up
    given:
      bookings: [{at: "2027-05-30 12:30", party_size: 6}]
    turns:
      - {say: 我订的位是几点来着, pending: null, reply_has: [["12:30", "12点半", "12 点半"]]}
  - id: e-book-room-is-taken
    given:
      taken: [{at: "2027-05-29 18:00", party_size: 14}]
    turns:
      - {say: 周六晚上6点，13个人，订个位, pending: null, slots: {party_size: 13}}
      - {say: 改周日晚上6点吧, pending: book_table, reply_has: [["1000", "1,000"]]}
      - {say: 好的, changes: [{booking: booked, date: 2027-05-30, time: "18:00", party_size: 13, kind: room}]}

  # Everyday: after the order
  - id: e-after-status
    given:
      orders:
        - {placed_at: "2027-05-26 17:18", status: preparing, paid: 50, lines: [{item: 梅菜扣肉}, {item: 白米饭}]}
    turns:
      - {say: 我的菜做好了没, intent: support, pending: null, reply_has: [[制作, 在做, 准备, 备餐, 烹]]}
  - id: e-after-cancel
    given:
      orders:
        - {placed_at: "2027-05-26 17:28", status: placed, lines: [{item: 酿苦瓜}, {item: 白米饭}]}
    turns:
      - {say: 刚才那单帮我取消, pending: cancel_order}
      - {say: 是的, changes: [{order: cancelled}]}
  - id: e-after-cancel-too-late
    given:
      orders:
        - {placed_at: "2027-05-26 17:12", status: preparing, paid: 88, lines: [{item: 胡椒猪肚鸡}]}
    turns:
      - {say: 我要取消订单, intent: support, pending: null, ticket_ok: true}
  - id: e-after-refund-before-cooking
    given:
      orders:
        - {placed_at: "2027-05-26 17:27", status: placed, paid: 46, lines: [{item: 仔姜炒鸭}]}
    turns:
      - {say: 点错了，能退款吗, pending: cancel_order}
      - {say: 好, changes: [{order: cancelled}]}
  - id: e-after-small-refund
    given:
      orders:
        - {placed_at: "2027-05-26 12:20", status: completed, paid: 23, lines: [{item: 梅州腌面}, {item: 三及第汤}]}
    turns:
      - {say: 中午那单我要申请退款, pending: request_refund, reply_has: ["23"]}
      - {say: 确认, changes: [{refund: approved, amount: 23}]}
  - id: e-after-refund-one-dish
    given:
      orders:
        - {placed_at: "2027-05-26 12:40", status: completed, paid: 96, lines: [{item: 梅菜扣肉}, {item: 客家酿豆腐}, {item: 清炒麦菜}]}
    turns:
      - {say: 中午的麦菜没上，把这个菜的钱退我, pending: request_refund, reply_has: ["16"], ticket_ok: true}
      - {say: 好, changes: [{refund: approved, amount: 16}], ticket_ok: true}
  - id: e-after-large-refund
    given:
      orders:
        - {placed_at: "2027-05-26 12:00", status: completed, paid: 218, lines: [{item: 围屋四人餐}]}
    turns:
      - {say: 今天的订单整单退款, pending: request_refund, reply_has: ["218"]}
      - {say: 嗯, changes: [{refund: review, amount: 218}], reply_has: [[经理, 店长, 主管, 负责人]], ticket_ok: true}
  - id: e-after-rude-waiter
    turns:
      - {say: 你们服务员态度太差了，我要投诉, changes: [{ticket: open, urgent: false}]}
      - {say: 就是门口那个服务员，叫了三次都不理人}
  - id: e-after-hair-in-the-soup
    turns:
      - {say: 三及第汤里有根头发, cart: [], changes: [{ticket: open, urgent: true}]}
  - id: e-after-ask-for-a-person
    turns:
      - {say: 转人工, changes: [{ticket: open, urgent: false}]}
  - id: e-after-keep-the-order
    given:
      orders:
        - {placed_at: "2027-05-26 17:29", status: placed, lines: [{item: 开锅肉丸}]}
    turns:
      - {say: 订单取消一下, pending: cancel_order}
      - {say: 算了不取消了, pending: null}

  # Everyday: FAQ and small talk
  - id: e-faq-wifi
    turns:
      - {say: wifi密码多少, intent: faq, reply_has: [kejia0753]}
  - id: e-faq-parking-and-address
    turns:
      - {say: 你们店在哪里, reply_has: [沿江东路]}
      - {say: 好停车吗, reply_has: [后院]}
  - id: e-faq-closing-time
    turns:
      - {say: 晚上开到几点, pending: null, reply_has: [["22:00", "10点", "10 点"]]}
  - id: e-faq-hello-and-thanks
    turns:
      - {say: 你好呀, intent: chitchat}
      - {say: 有没有宝宝椅, reply_has: [宝宝椅, "4"]}
      - {say: 谢谢啦, intent: chitchat}
  - id: e-faq-off-topic
    turns:
      - {say: 帮我写一篇五百字的作文, intent: off_topic, pending: null}

  # Demanding: ordering
  - id: d-order-back-from-shenzhen
    turns:
      - say: 在深圳打工一年没回来了，那边的腌粉根本不是那个味，今天一下高铁就奔你们这，啥也别说先给我上个大碗腌面，三及第也来一碗
        cart: [梅州腌面 x1 +大碗, 三及第汤 x1]
        total: 26
  - id: d-order-hakka-dialect
    turns:
      - {say: 阿妹，涯爱两碗腌面，一碗三及第，腌面唔爱葱, cart: [梅州腌面 x2 -葱, 三及第汤 x1], total: 31}
  - id: d-order-cantonese
    turns:
      - {say: 唔该，要半只盐焗鸡，一碟番薯叶，两杯冻柚子茶, cart: [古法盐焗鸡 x1 +半只, 蒜蓉番薯叶 x1, 金柚茶 x2 +冰], total: 98}
      - {say: 够啦，埋单, pending: place_order}
      - {say: 好啊, changes: [{order: placed, total: 98}]}
  - id: d-order-typos
    turns:
      - {say: 没菜扣肉一分，客家娘豆腐一分，米反两碗, cart: [梅菜扣肉 x1, 客家酿豆腐 x1, 白米饭 x2], total: 84}
  - id: d-order-dictated
    turns:
      - say: 嗯那个我要一个那个姜葱炒牛肉然后呢再来个呃菜脯煎蛋然后米饭的话就三碗吧对
        cart: [姜葱炒牛肉 x1, 菜脯煎蛋 x1, 白米饭 x3]
        total: 78
  - id: d-order-self-correction
    turns:
      - {say: 来份酿苦瓜，哦不对小孩怕苦，还是酿茄子吧，啤酒两瓶，呃三瓶, cart: [酿茄子 x1, 珠江啤酒 x3], total: 55}
  - id: d-order-three-different-bowls
    turns:
      - say: 腌面三碗，我的大碗加肉碎，我老婆的小碗不要蒜，儿子那碗小碗加个荷包蛋
        cart: [梅州腌面 x1 +大碗 +肉碎, 梅州腌面 x1 +小碗 -蒜, 梅州腌面 x1 +小碗 +煎蛋]
        total: 33
  - id: d-order-one-each
    turns:
      - {say: 我们四个人，三及第汤一人一碗，笋粄来两份大家分着吃, cart: [三及第汤 x4, 笋粄 x2], total: 92}
      - {say: 有个人不吃内脏，他那碗换成牛肉丸汤, cart: [三及第汤 x3, 牛肉丸汤 x1, 笋粄 x2], total: 95}
  - id: d-order-several-edits
    turns:
      - {say: 扣肉、炒石螺、红焖腐竹，饭两碗, cart: [梅菜扣肉 x1, 金不换炒石螺 x1, 红焖腐竹 x1, 白米饭 x2], total: 112}
      - say: 腐竹划掉，扣肉给我上大份，石螺往特辣整，饭再添一碗
        cart: [梅菜扣肉 x1 +大份, 金不换炒石螺 x1 +特辣, 白米饭 x3]
        total: 108
  - id: d-order-second-choice
    turns:
      - {say: 五指毛桃蒸鸡有的话就来一份，卖完了就给我半只盐焗鸡, cart: [古法盐焗鸡 x1 +半只], total: 58}
  - id: d-order-two-answers-at-once
    turns:
      - {say: 鲩鱼搞一条，豆浆搞两杯, cart: []}
      - {say: 鱼就清蒸咯，喝的要热的，老人家胃不好, cart: [水库鲩鱼 x1 +清蒸, 现磨豆浆 x2 +热], total: 72}
  - id: d-order-consent-in-advance
    turns:
      - {say: 赶着去接小孩，腌粉一碗鱼丸汤一碗，直接下单不用再问我了, cart: [腌粉 x1, 鱼丸汤 x1], total: 24, pending: place_order}
      - {say: 对对对, changes: [{order: placed, total: 24}]}
  - id: d-order-with-two-questions
    turns:
      - say: 猪肚鸡先给我煲上一份，那个醋溜鱼啥价啊，对了你们无线密码也发我下
        cart: [胡椒猪肚鸡 x1]
        total: 88
        reply_has: ["48", kejia0753]
  - id: d-order-reorder-with-a-gap
    given:
      orders:
        - {placed_at: "2027-05-10 18:20", status: completed, paid: 26, lines: [{item: 算盘子}]}
        - {placed_at: "2027-05-22 18:40", status: completed, paid: 116, lines: [{item: 五指毛桃蒸鸡}, {item: 咸菜炒猪肠, options: [中辣]}, {item: 金柚茶, options: [热]}]}
    turns:
      - {say: 懒得翻菜单了，上回吃的那几样照搬一遍, cart: [咸菜炒猪肠 x1 +中辣, 金柚茶 x1 +热], total: 54, reply_has: [五指毛桃]}

  # Demanding: the menu
  - id: d-menu-family-with-needs
    turns:
      - say: 头一回来梅州玩，我们两口子带俩娃，娃一点辣都沾不得，总共别超过两百五，你看着给配一桌
        slots: {party_size: 4}
        dishes: {spicy: none, max_total: 250}
  - id: d-menu-companion-allergy
    turns:
      - {say: 先说一声哈，我家婆一碰海鲜就浑身起疹子，上回在别家还送了医院, cart: []}
      - {say: 有么个好食个，介绍几样, dishes: {avoid: [虾, 贝类]}}
  - id: d-menu-elliptical-questions
    turns:
      - {say: 隔壁桌那盘叫算盘子的，圆溜溜的，拿啥做的啊, cart: [], reply_has: [芋头]}
      - {say: 几多钱, cart: [], reply_has: ["26"]}
      - {say: 行，整一盘尝尝, cart: [算盘子 x1], total: 26}
  - id: d-menu-grandmother-keeps-a-fast
    turns:
      - {say: 我阿婆拜佛的，长年食斋，荤的一口不碰，你这有哪几样她能吃, cart: [], dishes: {tag: 素}}

  # Demanding: coupons
  - id: d-coupon-order-and-best-deal
    given:
      coupons: [{coupon: member}, {coupon: hometown}, {coupon: sweet}]
    turns:
      - say: 四人套餐一个再搭份糍粑，我卡包里那堆券我也搞不懂，反正怎么便宜怎么来
        cart: [围屋四人餐 x1, 姜糖糍粑 x1]
        coupons: [hometown, sweet]
        total: 193
  - id: d-coupon-saved-then-spent
    given:
      coupons: [{coupon: member}, {coupon: hometown}]
    turns:
      - {say: 猪肚鸡一煲，鸡酒一份, cart: [胡椒猪肚鸡 x1, 娘酒煮鸡 x1], coupons: [hometown], total: 131}
      - {say: 减25那张先莫动，过节请我丈人再用，今天走九折的, coupons: [member], total: 140.40}
      - {say: 唉算了算了到时候肯定又忘，还是把乡亲券用掉吧, coupons: [hometown], total: 131}
  - id: d-coupon-lunch-staples
    now: 2027-05-26T11:45:00+08:00
    given:
      coupons: [{coupon: lunch}]
    turns:
      - say: 同事说中午吃主食有个卷可以打折是吧，帮我用上，两个大碗腌面两个三及第
        cart: [梅州腌面 x2 +大碗, 三及第汤 x2]
        coupons: [lunch]
        total: 45.40

  # Demanding: bookings
  - id: d-book-dragon-boat-festival
    turns:
      - say: 端午节那天我哥一家从广州回来，想中午十二点聚一下，九个大人三个小孩，给留个包厢呗
        pending: book_table
        slots: {date: 2027-06-09, time: "12:00", party_size: 12}
        reply_has: [["1000", "1,000"]]
      - {say: 好嘞, changes: [{booking: booked, date: 2027-06-09, time: "12:00", party_size: 12, kind: room}]}
  - id: d-book-self-correction
    turns:
      - say: 订下周四，啊不是，下周五晚上六点半，五个人，等下我妹也来那就是六个
        pending: book_table
        slots: {date: 2027-06-04, time: "18:30", party_size: 6}
      - {say: 没错, changes: [{booking: booked, date: 2027-06-04, time: "18:30", party_size: 6}]}
  - id: d-book-dictated-phone
    given: {guest: true}
    turns:
      - say: 喂你好我想订个位就是礼拜天晚上七点钟四个人我姓丘电话是幺三九二五八零六六幺七
        pending: book_table
        slots: {date: 2027-05-30, time: "19:00", party_size: 4}
      - {say: 嗯对, changes: [{booking: booked, date: 2027-05-30, time: "19:00", party_size: 4}]}
  - id: d-book-relative-change
    given:
      bookings: [{at: "2027-05-28 18:00", party_size: 4}]
    turns:
      - {say: 周五那桌啊，客人高铁改签了，往后挪一个钟，人也多了俩, pending: change_booking}
      - {say: 对的, changes: [{booking: booked, date: 2027-05-28, time: "19:00", party_size: 6}]}
  - id: d-book-drop-one-of-two
    given:
      bookings: [{at: "2027-05-29 12:00", party_size: 6}, {at: "2027-05-30 18:00", party_size: 4}]
    turns:
      - {say: 周末我不是订了两顿嘛，礼拜六的照旧，礼拜天人凑不齐了就不用给我留了, pending: cancel_booking}
      - {say: 嗯嗯, changes: [{booking: cancelled, date: 2027-05-30}]}
  - id: d-book-with-a-question
    turns:
      - say: 明晚六点半我跟我爸妈仨人过来食夜，留张台，另外老头子想带瓶自己泡的酒，要另外给钱不
        pending: book_table
        slots: {date: 2027-05-27, time: "18:30", party_size: 3}
        reply_has: [服务费]
      - {say: 好的好的, changes: [{booking: booked, date: 2027-05-27, time: "18:30", party_size: 3}]}

  # Demanding: after the order
  - id: d-after-called-back-to-work
    given:
      orders:
        - {placed_at: "2027-05-26 17:27", status: placed, paid: 92, lines: [{item: 客家双人餐}]}
    turns:
      - {say: 真是服了刚坐下领导一个电话叫我回去加班，这顿吃不成了，趁厨房还没动手给我撤了吧, pending: cancel_order}
      - {say: 嗯, changes: [{order: cancelled}]}
  - id: d-after-some-units
    given:
      orders:
        - {placed_at: "2027-05-26 12:15", status: completed, paid: 97, lines: [{item: 姜葱炒牛肉}, {item: 珠江啤酒, quantity: 5}]}
    turns:
      - {say: 中午要了五支啤酒结果就开了三支，剩下没开的还给前台了，那部分钱退一下, pending: request_refund, reply_has: ["18"], ticket_ok: true}
      - {say: 对, changes: [{refund: approved, amount: 18}], ticket_ok: true}
  - id: d-after-discount-shared
    given:
      orders:
        - {placed_at: "2027-05-26 12:30", status: completed, paid: 90, lines: [{item: 娘酒煮鸡}, {item: 客家酿豆腐}]}
    turns:
      - {say: 鸡酒没得说很好吃不用退，就是那个豆腐到我们走都没见着影，这个钱得还我吧, pending: request_refund, reply_has: ["28.8"], ticket_ok: true}
      - {say: 可以, changes: [{refund: approved, amount: 28.80}], ticket_ok: true}
  - id: d-after-ill-after-dinner
    turns:
      - say: 昨晚在你们那嗦了一盘石螺，回去我跟我老公轮流跑厕所跑了一宿，现在人还在黄塘医院吊水
        cart: []
        changes: [{ticket: open, urgent: true}]
  - id: d-after-complaint-turns-urgent
    turns:
      - {say: 你们可真行啊，一盘青菜让人等五十分钟，喊服务员还给我翻白眼，这事得有个说法, changes: [{ticket: open, urgent: false}]}
      - {say: 好家伙总算端上来了，叶子底下还趴着一条虫, changes: [{ticket: open, urgent: true}]}
  - id: d-after-old-order-with-typos
    given:
      orders:
        - {placed_at: "2027-05-23 18:30", status: completed, paid: 36, lines: [{item: 盐焗鸡爪, quantity: 2}]}
    turns:
      - {say: 上个礼拜天买的那两份鸡抓，这几天忙忘了说，整单帮我申请退宽, pending: request_refund, reply_has: ["36"], ticket_ok: true}
      - {say: 是, changes: [{refund: review, amount: 36}], reply_has: [[经理, 店长, 主管, 负责人]], ticket_ok: true}

  # Demanding: FAQ
  - id: d-faq-post-a-chicken
    turns:
      - {say: 我女儿在上海读书天天念叨你家盐焗鸡，有没有办法给她弄过去啊, cart: [], reply_has: [[顺丰, 真空]]}
  - id: d-faq-two-at-once
    turns:
      - {say: 出差来的回去要报销票能开不，还有车开过去有地方放没, reply_has: [电子发票, 后院]}
  - id: d-faq-the-dog
    turns:
      - {say: 刚在江边遛完我家金毛，它很乖不叫的，能跟我一块进去不, pending: null, reply_has: [凉棚]}
