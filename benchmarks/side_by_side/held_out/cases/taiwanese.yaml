# Model-written and model-labelled.
restaurant: taiwanese
now: 2027-05-26T18:10:00+08:00  # a Wednesday
cases:
  # Everyday: ordering
  - id: e-order-rice-and-soup
    turns:
      - {say: 一碗卤肉饭一碗贡丸汤, cart: [卤肉饭 x1, 贡丸汤 x1], total: 32, pending: null}
      - {say: 下单吧, pending: place_order}
      - {say: 好的, changes: [{order: placed, total: 32}], pending: null}
  - id: e-order-three-dishes
    turns:
      - {say: 你好，要三杯鸡、菜脯蛋、清炒高丽菜，再来三碗米饭, cart: [三杯鸡 x1, 菜脯蛋 x1, 清炒高丽菜 x1, 白饭 x3], total: 115}
      - {say: 就这些了, pending: place_order}
      - {say: 嗯嗯, changes: [{order: placed, total: 115}]}
  - id: e-order-noodle-width-asked
    turns:
      - {say: 来碗红烧牛肉面, cart: [], pending: null, reply_has: [[细面, 面条]]}
      - {say: 细的, cart: [红烧牛肉面 x1 +细面], total: 42}
  - id: e-order-which-beef-noodles
    turns:
      - {say: 牛肉面两碗, cart: [], reply_has: [红烧, 清炖]}
      - {say: 清炖的, cart: []}
      - {say: 宽面吧, cart: [清炖牛肉面 x2 +宽面], total: 88}
  - id: e-order-milk-tea-options
    turns:
      - {say: 珍珠奶茶两杯 半糖 少冰, cart: [珍珠奶茶 x2 +半糖 +少冰], total: 32}
  - id: e-order-large-with-egg
    turns:
      - {say: 大碗卤肉饭加个卤蛋, cart: [卤肉饭 x1 +大碗 +卤蛋], total: 27}
      - {say: 再要一份烫地瓜叶, cart: [卤肉饭 x1 +大碗 +卤蛋, 烫地瓜叶 x1], total: 43}
  - id: e-order-no-coriander
    turns:
      - {say: 担仔面一碗，不放香菜，谢谢, cart: [台南担仔面 x1 -香菜], total: 22}
  - id: e-order-raise-quantity
    turns:
      - {say: 我要蚵仔煎和刈包, cart: [蚵仔煎 x1, 刈包 x1]}
      - {say: 刈包改成3个, cart: [蚵仔煎 x1, 刈包 x3], total: 76}
  - id: e-order-remove-one-dish
    turns:
      - {say: 盐酥鸡，甜不辣，猪血糕各一份, cart: [盐酥鸡 x1, 甜不辣 x1, 猪血糕 x1], total: 56}
      - {say: 猪血糕不要了, cart: [盐酥鸡 x1, 甜不辣 x1], total: 44}
      - {say: 结账, pending: place_order}
      - {say: 确认, changes: [{order: placed, total: 44}]}
  - id: e-order-swap-dish
    turns:
      - {say: 点个排骨饭和冬瓜茶, cart: [炸排骨饭 x1, 冬瓜茶 x1]}
      - {say: 排骨饭帮我换成鸡肉饭, cart: [嘉义鸡肉饭 x1, 冬瓜茶 x1], total: 30}
  - id: e-order-sold-out-crab
    turns:
      - {say: 要一份红蟳米糕一份凤梨虾球, cart: [凤梨虾球 x1], reply_has: [红蟳米糕]}
      - {say: 那就加个蒸鲈鱼吧, cart: [凤梨虾球 x1, 破布子蒸鲈鱼 x1], total: 160}
  - id: e-order-lunch-set-at-night
    turns:
      - {say: 给我来份午间便当, cart: [], pending: null}
      - {say: 好吧 那单点一份炸排骨饭, cart: [炸排骨饭 x1], total: 32}
  - id: e-order-lunch-set-at-noon
    now: 2027-05-26T11:50:00+08:00
    turns:
      - {say: 午间便当套餐4份，打包带走, cart: [午间便当套餐 x4], total: 156}
      - {say: 可以下单了, pending: place_order}
      - {say: 对, changes: [{order: placed, total: 156}]}
  - id: e-order-set-and-beer
    turns:
      - {say: 我们要一个双人套餐，另外两瓶台啤, cart: [夜市双人套餐 x1, 台湾啤酒 x2], total: 128}
      - {say: 买单, pending: place_order}
      - {say: 👌, changes: [{order: placed, total: 128}]}
  - id: e-order-taro-hot-or-cold
    turns:
      - {say: 一份芋圆一份豆花, cart: [花生豆花 x1], reply_has: [芋圆]}
      - {say: 要热的, cart: [花生豆花 x1, 九份芋圆 x1 +热], total: 32}
  - id: e-order-change-spice
    turns:
      - {say: 苍蝇头一份 白饭两碗, cart: [苍蝇头 x1, 白饭 x2]}
      - {say: 苍蝇头做中辣的, cart: [苍蝇头 x1 +中辣, 白饭 x2], total: 42}
  - id: e-order-two-flavours
    turns:
      - {say: 两份盐酥鸡，一份梅粉一份海苔, cart: [盐酥鸡 x1 +梅粉, 盐酥鸡 x1 +海苔], total: 52}
  - id: e-order-read-back
    turns:
      - {say: 沙茶牛肉、塔香茄子、蛤蜊汤, cart: [沙茶牛肉 x1, 塔香茄子 x1, 姜丝蛤蜊汤 x1]}
      - {say: 现在一共多少钱, reply_has: ["112"], pending: null}
  - id: e-order-start-over
    turns:
      - {say: 大鸡排x2 沙士x2, cart: [大鸡排 x2, 黑松沙士 x2], total: 66}
      - {say: 全部清空，我重新点, cart: []}
      - {say: 大肠面线一碗, cart: [大肠面线 x1], total: 20}
  - id: e-order-not-yet
    turns:
      - {say: 麻油鸡汤和南瓜炒米粉各来一个, cart: [麻油鸡汤 x1, 南瓜炒米粉 x1]}
      - {say: 帮我下单, pending: place_order}
      - {say: 先不要下，朋友还没到, pending: null, total: 76}
      - {say: 人到齐了，下单吧, pending: place_order}
      - {say: 是的, changes: [{order: placed, total: 76}]}
  - id: e-order-yes-with-addition
    turns:
      - {say: 两碗鸡肉饭, cart: [嘉义鸡肉饭 x2]}
      - {say: 下单, pending: place_order}
      - {say: 好，再加一份香肠, cart: [嘉义鸡肉饭 x2, 黑猪肉香肠 x1], pending: place_order, total: 60}
      - {say: 可以, changes: [{order: placed, total: 60}]}
  - id: e-order-side-question
    turns:
      - {say: 四人套餐来一套, cart: [阿嬷四人套餐 x1]}
      - {say: 就这样，下单, pending: place_order}
      - {say: 对了能开发票吗, pending: place_order, reply_has: [二维码]}
      - {say: 确认下单, changes: [{order: placed, total: 228}]}
  - id: e-order-same-as-last-time
    given:
      orders:
        - {placed_at: 2027-05-12 12:20, status: completed, paid: 32, lines: [{item: 炸排骨饭}]}
        - {placed_at: 2027-05-21 18:40, status: completed, paid: 55, lines: [{item: 红烧牛肉面, options: [宽面, 卤蛋]}, {item: 冬瓜茶, options: [去冰]}]}
    turns:
      - {say: 跟上次点的一样再来一份, cart: [红烧牛肉面 x1 +宽面 +卤蛋, 冬瓜茶 x1 +去冰], total: 55}
  - id: e-order-not-on-the-menu
    turns:
      - {say: 来一份三杯鸭, cart: []}
      - {say: 那三杯鸡吧, cart: [三杯鸡 x1], total: 58}
  - id: e-order-price-then-take
    turns:
      - {say: 芒果冰多少钱一份, cart: [], reply_has: ["32"]}
      - {say: 来一份吧, cart: [芒果雪花冰 x1]}
  - id: e-order-allergen-warning
    turns:
      - {say: 我对花生过敏, cart: []}
      - {say: 要一个大肠包小肠, cart: [大肠包小肠 x1], reply_has: [花生]}
      - {say: 那这个不要了，换成大鸡排, cart: [大鸡排 x1], total: 24}
  - id: e-order-one-fewer
    turns:
      - {say: 凤梨酥要6块, cart: [凤梨酥 x6], total: 48}
      - {say: 凤梨酥减掉两块, cart: [凤梨酥 x4], total: 32}
  - id: e-order-one-more-cup
    given: {guest: true, table: B2}
    turns:
      - {say: 一杯冬瓜茶去冰, cart: [冬瓜茶 x1 +去冰]}
      - {say: 再来一杯一样的, cart: [冬瓜茶 x2 +去冰]}
      - {say: 没别的了，下单, pending: place_order}
      - {say: 行, changes: [{order: placed, total: 20}]}
  - id: e-order-priced-options
    turns:
      - {say: 清炖牛肉面要刀削面，加卤蛋和油豆腐，不要葱, cart: [清炖牛肉面 x1 +刀削面 +卤蛋 +油豆腐 -葱], total: 53}
      - {say: 提交订单, pending: place_order}
      - {say: ok, changes: [{order: placed, total: 53}]}

  # Everyday: the menu
  - id: e-menu-signature
    turns:
      - {say: 第一次来，你们家招牌是什么, dishes: {exclude: [红蟳米糕]}, cart: []}
  - id: e-menu-what-is-in-it
    turns:
      - {say: 苍蝇头是什么做的啊, cart: [], reply_has: [韭菜花]}
  - id: e-menu-budget-for-three
    turns:
      - {say: 3个人吃，预算200，帮忙配几个菜, slots: {party_size: 3, budget: 200}, dishes: {max_total: 200}, cart: []}
  - id: e-menu-vegetarian
    turns:
      - {say: 我吃素，有什么可以吃的, dishes: {tag: 素}, cart: []}
  - id: e-menu-child-no-spice
    turns:
      - {say: 小朋友不能吃辣，推荐几个菜, dishes: {spicy: none}, cart: []}
  - id: e-menu-seafood-allergy
    turns:
      - {say: 我老公海鲜过敏, cart: []}
      - {say: 有什么推荐的吗, dishes: {avoid: [海鲜, 虾, 蟹, 贝类]}, cart: []}
  - id: e-menu-set-contents
    turns:
      - {say: 夜市双人套餐里面都有啥, cart: [], reply_has: [蚵仔煎, 盐酥鸡, 卤肉饭, 贡丸汤]}
  - id: e-menu-soups
    turns:
      - {say: 有哪些汤, dishes: {include: [贡丸汤, 姜丝蛤蜊汤, 麻油鸡汤]}, cart: []}
      - {say: 就蛤蜊汤吧, cart: [姜丝蛤蜊汤 x1]}
  - id: e-menu-hidden-allergen
    turns:
      - {say: 沙茶牛肉有哪些过敏原？, cart: [], reply_has: [花生, 鱼, 虾]}

  # Everyday: coupons
  - id: e-coupon-what-do-i-have
    given:
      coupons: [{coupon: welcome}, {coupon: milktea}]
    turns:
      - {say: 看下我有什么优惠券, intent: coupon, reply_has: [新客券, 奶茶兑换券]}
  - id: e-coupon-best-one
    given:
      coupons: [{coupon: welcome}, {coupon: member}]
    turns:
      - {say: 三杯鸡一份，客家小炒一份, cart: [三杯鸡 x1, 客家小炒 x1]}
      - {say: 用哪张券最划算, coupons: [welcome], total: 89, reply_has: [新客券]}
      - {say: 那下单, pending: place_order, coupons: [welcome]}
      - {say: 好, changes: [{order: placed, total: 89}]}
  - id: e-coupon-reach-the-minimum
    given:
      coupons: [{coupon: welcome}]
    turns:
      - {say: 来个凤梨虾球, cart: [凤梨虾球 x1], total: 72}
      - {say: 新客券怎么用不了, coupons: [], reply_has: [["80", "差 ¥8", "差 8", "差8", "差¥8"]]}
      - {say: 那加一块凤梨酥, cart: [凤梨虾球 x1, 凤梨酥 x1], coupons: [welcome], total: 65}
  - id: e-coupon-keep-it
    given:
      coupons: [{coupon: member}]
    turns:
      - {say: 两份炸排骨饭, cart: [炸排骨饭 x2], total: 57.60}
      - {say: 这次不用券了，留着下次用, coupons: [], total: 64}
      - {say: 加个贡丸汤, cart: [炸排骨饭 x2, 贡丸汤 x1], coupons: [], total: 78}
      - {say: 下单, pending: place_order, coupons: []}
      - {say: 好的, changes: [{order: placed, total: 78}]}
  - id: e-coupon-two-together
    given:
      coupons: [{coupon: welcome}, {coupon: milktea}]
    turns:
      - {say: 三杯中卷一份，珍奶两杯, cart: [三杯中卷 x1, 珍珠奶茶 x2]}
      - {say: 我那两张券可以一起用吗, coupons: [welcome, milktea], total: 69}
  - id: e-coupon-snacks-only
    given:
      coupons: [{coupon: snack}]
    turns:
      - {say: 蚵仔煎一份 臭豆腐一份 卤肉饭一碗, cart: [蚵仔煎 x1, 深坑臭豆腐 x1, 卤肉饭 x1]}
      - {say: 帮我用小吃八折券, coupons: [snack], total: 58}

  # Everyday: bookings
  - id: e-book-tomorrow-evening
    turns:
      - {say: 想订明天晚上六点半的位子，4个人, pending: book_table, slots: {date: 2027-05-27, time: "18:30", party_size: 4}}
      - {say: 好的, changes: [{booking: booked, date: 2027-05-27, time: "18:30", party_size: 4, kind: table}]}
  - id: e-book-step-by-step
    turns:
      - {say: 可以订位吗, intent: booking, pending: null}
      - {say: 这周六, slots: {date: 2027-05-29}, pending: null}
      - {say: 中午12点, slots: {time: "12:00"}, pending: null}
      - {say: 五位, pending: book_table}
      - {say: 没问题, changes: [{booking: booked, date: 2027-05-29, time: "12:00", party_size: 5}]}
  - id: e-book-name-and-phone
    given: {guest: true}
    turns:
      - {say: 周五晚上7点两位，帮我留个桌, pending: null, slots: {date: 2027-05-28, time: "19:00", party_size: 2}}
      - {say: 我姓顾，电话13862650417, pending: book_table}
      - {say: 对的, changes: [{booking: booked, date: 2027-05-28, time: "19:00", party_size: 2}]}
  - id: e-book-private-room
    turns:
      - {say: 6月5号晚上6点订个包厢，8个人, pending: book_table, reply_has: ["600"]}
      - {say: 可以, changes: [{booking: booked, date: 2027-06-05, time: "18:00", party_size: 8, kind: room}]}
  - id: e-book-afternoon-break
    turns:
      - {say: 明天下午三点半3个人，订个位, pending: null, reply_has: ["17:00"], slots: {party_size: 3}}
      - {say: 那改五点半, pending: book_table, slots: {date: 2027-05-27, time: "17:30", party_size: 3}}
      - {say: 好, changes: [{booking: booked, date: 2027-05-27, time: "17:30", party_size: 3}]}
  - id: e-book-too-soon
    turns:
      - {say: 订今晚6点半，两个人, pending: null, slots: {party_size: 2}}
      - {say: 那7点半呢, pending: book_table, slots: {date: 2027-05-26, time: "19:30", party_size: 2}}
      - {say: 嗯好, changes: [{booking: booked, date: 2027-05-26, time: "19:30", party_size: 2}]}
  - id: e-book-too-far
    turns:
      - {say: 我想预订7月10日晚上6点，6位, pending: null, reply_has: [["21", 6月16, 6 月 16, 三周]]}
  - id: e-book-yes-but-more-people
    turns:
      - {say: 预约下周二中午十一点半，四个人, pending: book_table, slots: {date: 2027-06-01, time: "11:30", party_size: 4}}
      - {say: 好的，不过人数改成6个, pending: book_table, slots: {party_size: 6}}
      - {say: 确定, changes: [{booking: booked, date: 2027-06-01, time: "11:30", party_size: 6}]}
  - id: e-book-move-the-time
    given:
      bookings: [{at: 2027-05-28 18:00, party_size: 4}]
    turns:
      - {say: 我周五订的位子想改到晚上七点, pending: change_booking}
      - {say: 是的, changes: [{booking: booked, date: 2027-05-28, time: "19:00", party_size: 4}]}
  - id: e-book-cancel
    given:
      bookings: [{at: 2027-05-27 12:00, party_size: 3}]
    turns:
      - {say: 明天中午的预订帮我取消一下, pending: cancel_booking}
      - {say: 确认, changes: [{booking: cancelled}]}
  - id: e-book-look-up
    given:
      bookings: [{at: 2027-05-30 17:30, party_size: 6}]
    turns:
      - {say: 我订的是几点来着, pending: null, reply_has: [["17:30", 5点半, 五点半]]}
  - id: e-book-large-table-taken
    given:
      taken: [{at: 2027-05-29 18:00, party_size: 14}]
    turns:
      - {say: 周六晚上6点订一桌，12个人, pending: null, slots: {party_size: 12}}
      - {say: 那周日晚上6点吧, pending: book_table, reply_has: [["1200", "1,200"]]}
      - {say: 行, changes: [{booking: booked, date: 2027-05-30, time: "18:00", party_size: 12, kind: room}]}

  # Everyday: after the order
  - id: e-after-status
    given:
      orders:
        - {placed_at: 2027-05-26 17:58, status: preparing, paid: 64, lines: [{item: 三杯鸡}, {item: 白饭, quantity: 2}]}
    turns:
      - {say: 我的菜做好了吗, intent: support, pending: null, reply_has: [[制作, 在做, 准备, 备餐]]}
  - id: e-after-cancel-in-time
    given:
      orders:
        - {placed_at: 2027-05-26 18:08, status: placed, paid: 42, lines: [{item: 蚵仔煎}, {item: 贡丸汤}]}
    turns:
      - {say: 刚下的单帮我取消掉, pending: cancel_order}
      - {say: 是的, changes: [{order: cancelled}]}
  - id: e-after-cancel-too-late
    given:
      orders:
        - {placed_at: 2027-05-26 17:55, status: preparing, paid: 88, lines: [{item: 破布子蒸鲈鱼}]}
    turns:
      - {say: 我要取消订单, intent: support, pending: null, ticket_ok: true}
  - id: e-after-refund-before-cooking
    given:
      orders:
        - {placed_at: 2027-05-26 18:07, status: placed, paid: 48, lines: [{item: 大鸡排, quantity: 2}]}
    turns:
      - {say: 点错了，能退款吗, pending: cancel_order}
      - {say: 好, changes: [{order: cancelled}]}
  - id: e-after-refund-one-dish
    given:
      orders:
        - {placed_at: 2027-05-26 17:20, status: completed, paid: 86, lines: [{item: 三杯鸡}, {item: 清炒高丽菜}, {item: 白饭, quantity: 2}]}
    turns:
      - {say: 高丽菜没给我们上，把这个菜退了吧, pending: request_refund, reply_has: ["22"], ticket_ok: true}
      - {say: 好的, changes: [{refund: approved, amount: 22}], ticket_ok: true}
  - id: e-after-refund-needs-manager
    given:
      orders:
        - {placed_at: 2027-05-26 12:15, status: completed, paid: 98, lines: [{item: 夜市双人套餐}]}
    turns:
      - {say: 中午那单我要申请全额退款, pending: request_refund, reply_has: ["98"], ticket_ok: true}
      - {say: 确认, changes: [{refund: review, amount: 98}], reply_has: [[店长, 经理, 主管, 负责人]], ticket_ok: true}
  - id: e-after-refund-one-cup
    given:
      orders:
        - {placed_at: 2027-05-26 17:30, status: completed, paid: 74, lines: [{item: 珍珠奶茶, quantity: 3}, {item: 盐酥鸡}]}
    turns:
      - {say: 三杯奶茶只拿到两杯，退一杯的钱, pending: request_refund, reply_has: ["16"], ticket_ok: true}
      - {say: 嗯, changes: [{refund: approved, amount: 16}], ticket_ok: true}
  - id: e-after-rude-service
    turns:
      - {say: 我要投诉，你们服务员态度太差了, changes: [{ticket: open, urgent: false}]}
      - {say: 就是门口戴眼镜那个，叫了三遍都不理人, pending: null}
  - id: e-after-hair-in-food
    given:
      orders:
        - {placed_at: 2027-05-26 17:45, status: completed, paid: 18, lines: [{item: 卤肉饭}]}
    turns:
      - {say: 卤肉饭里吃出一根头发！, changes: [{ticket: open, urgent: true}], cart: []}
  - id: e-after-a-person
    turns:
      - {say: 麻烦转人工客服, changes: [{ticket: open, urgent: false}]}
      - {say: 先给我来杯冬瓜茶吧, cart: [冬瓜茶 x1]}
  - id: e-after-which-order
    given:
      orders:
        - {placed_at: 2027-05-26 18:05, status: placed, paid: 52, lines: [{item: 五更肠旺}]}
        - {placed_at: 2027-05-26 18:08, status: placed, paid: 32, lines: [{item: 芒果雪花冰}]}
    turns:
      - {say: 帮我取消一个订单, pending: null}
      - {say: 芒果冰那单, pending: cancel_order}
      - {say: 对, changes: [{order: cancelled, total: 32}]}

  # Everyday: questions and small talk
  - id: e-faq-parking-and-wifi
    turns:
      - {say: 你们那边好停车吗, reply_has: [后院]}
      - {say: wifi密码多少, reply_has: [aman1688]}
  - id: e-faq-hours-and-address
    turns:
      - {say: 晚上营业到几点, reply_has: [["22:00", 10点, 十点]]}
      - {say: 地址发我一下, reply_has: [黄河北路]}
  - id: e-faq-own-wine
    turns:
      - {say: 自己带红酒过去要收钱吗, intent: faq, reply_has: ["30"]}
  - id: e-faq-hello-and-thanks
    turns:
      - {say: 哈喽 晚上好, intent: chitchat}
      - {say: 谢谢你啦, intent: chitchat, pending: null}
  - id: e-faq-off-topic
    turns:
      - {say: 帮我查一下明天昆山南到上海的高铁, intent: off_topic, pending: null}

  # Demanding: ordering
  - id: d-order-story-from-taipei
    turns:
      - say: 前年去台北玩，天天晚上吃蚵仔煎吃到怕，今天就不碰它了，给我来碗大肠面线再配根香肠就好
        cart: [大肠面线 x1, 黑猪肉香肠 x1]
        total: 40
  - id: d-order-corrects-twice
    turns:
      - {say: 卤肉饭三碗，啊不对我妈不吃，两碗，再一个地瓜叶，算了地瓜叶改高丽菜, cart: [卤肉饭 x2, 清炒高丽菜 x1], total: 58}
      - {say: 就酱，送厨房吧, pending: place_order}
      - {say: 好嘞, changes: [{order: placed, total: 58}]}
  - id: d-order-typos
    turns:
      - {say: 一份盐苏鸡 一个菜铺蛋 两碗贡玩汤, cart: [盐酥鸡 x1, 菜脯蛋 x1, 贡丸汤 x2], total: 80}
  - id: d-order-dictated
    turns:
      - say: 嗯那个我要一个红烧牛肉面面要宽的然后香菜不要放然后呃再来个冬瓜茶少冰的然后还有那个刈包拿两个
        cart: [红烧牛肉面 x1 +宽面 -香菜, 冬瓜茶 x1 +少冰, 刈包 x2]
        total: 84
  - id: d-order-taiwanese-speech
    turns:
      - {say: 頭家，滷肉飯大碗的兩碗，攏加滷蛋喔, cart: [卤肉饭 x2 +大碗 +卤蛋], total: 54}
      - {say: 歹勢，擱再一碗貢丸湯, cart: [卤肉饭 x2 +大碗 +卤蛋, 贡丸汤 x1], total: 68}
      - {say: 這樣就好，幫我結帳, pending: place_order}
      - {say: 好喔, changes: [{order: placed, total: 68}]}
  - id: d-order-shanghai-speech
    turns:
      - {say: 阿拉要一只三杯鸡，一只炒水莲，两碗白饭，三杯鸡里向蒜覅摆, cart: [三杯鸡 x1 -蒜, 树子炒水莲 x1, 白饭 x2], total: 96}
  - id: d-order-tea-round
    turns:
      - say: 给办公室带珍奶，一共四杯，两杯半糖少冰，一杯无糖去冰，剩下那杯照常做
        cart: [珍珠奶茶 x2 +半糖 +少冰, 珍珠奶茶 x1 +无糖 +去冰, 珍珠奶茶 x1 +全糖 +正常冰]
        total: 64
  - id: d-order-one-each
    turns:
      - {say: 我们仨一人一碗担仔面，鸡排就要一块分着吃, cart: [台南担仔面 x3, 大鸡排 x1], total: 90}
      - {say: 其中一碗别搁香菜, cart: [台南担仔面 x2, 台南担仔面 x1 -香菜, 大鸡排 x1], total: 90}
  - id: d-order-three-edits-at-once
    turns:
      - {say: 五更肠旺 塔香茄子 台啤两瓶 米饭两碗, cart: [五更肠旺 x1, 塔香茄子 x1, 台湾啤酒 x2, 白饭 x2], total: 116}
      - say: 忘了等下还要开车，酒撤了换两瓶沙士，肠旺给我往大辣做，饭再添一碗
        cart: [五更肠旺 x1 +大辣, 塔香茄子 x1, 黑松沙士 x2, 白饭 x3]
        total: 107
  - id: d-order-if-there-is-any
    turns:
      - {say: 红蟳米糕还有的话来一份，卖完了就给我上南瓜炒米粉, cart: [南瓜炒米粉 x1], total: 28}
  - id: d-order-names-that-count
    turns:
      - {say: 三杯鸡两份五更肠旺一份九份芋圆来三碗要冰的, cart: [三杯鸡 x2, 五更肠旺 x1, 九份芋圆 x3 +冰], total: 222}
  - id: d-order-the-cheaper-one
    turns:
      - {say: 凤梨虾球跟三杯中卷分别啥价, cart: [], reply_has: ["72", "68"]}
      - {say: 便宜的那个整一份, cart: [三杯中卷 x1], total: 68}
  - id: d-order-consent-in-advance
    turns:
      - {say: 赶着去接孩子，排骨饭加笋干一份带走，不用问我了直接下单, cart: [炸排骨饭 x1 +笋干], pending: place_order, total: 37}
      - {say: 对对对, changes: [{order: placed, total: 37}]}
  - id: d-order-question-inside-order
    turns:
      - say: 同事一直跟我安利你们的臭豆腐，可我实在闻不了那味儿，还是甜不辣吧来两份，顺便问下无线密码是啥
        cart: [甜不辣 x2]
        reply_has: [aman1688]

  # Demanding: the menu
  - id: d-menu-family-visit
    turns:
      - say: 我爸妈从老家过来了，加上我跟我媳妇还有个上小学的娃，老人一点辣都沾不得，总共别超过三百五，你看着给安排一桌
        slots: {party_size: 5, budget: 350}
        dishes: {max_total: 350, spicy: none}
        cart: []
  - id: d-menu-allergy-by-story
    turns:
      - {say: 我闺女上回在别家吃了口花生酱，浑身起疹子连夜去的医院，小吃里头有啥是她能吃的, dishes: {avoid: [花生]}, cart: [], ticket_ok: true}
      - {say: 甜的呢，也给她挑挑, dishes: {avoid: [花生]}, cart: []}
  - id: d-menu-budget-per-head
    turns:
      - {say: 俩人 人均五十封顶 我对象不吃牛 咋点合适, slots: {party_size: 2, budget: 100}, dishes: {max_total: 100, avoid: [牛肉]}, cart: []}
  - id: d-menu-and-that-one
    turns:
      - {say: 那个叫虎咬猪的名字怪吓人的，里头到底夹的啥, cart: [], reply_has: [酸菜]}
      - {say: 咋卖的, cart: [], reply_has: ["16"]}
      - {say: 来俩，香菜免了, cart: [刈包 x2 -香菜], total: 32}

  # Demanding: coupons
  - id: d-coupon-save-the-better-one
    given:
      coupons: [{coupon: welcome}, {coupon: member}]
    turns:
      - {say: 蒸鲈鱼和菜脯蛋各一, cart: [破布子蒸鲈鱼 x1, 菜脯蛋 x1], coupons: [welcome], total: 99}
      - {say: 减十五那张先别动，我周末带同学来再使，今天走九折的, coupons: [member], total: 102.60}
      - {say: 饭忘了，两碗，然后就可以下单了, cart: [破布子蒸鲈鱼 x1, 菜脯蛋 x1, 白饭 x2], coupons: [member], total: 108, pending: place_order}
      - {say: 嗯呐, changes: [{order: placed, total: 108}]}
  - id: d-coupon-typo-and-order
    given:
      coupons: [{coupon: milktea}, {coupon: welcome, expires: 2027-05-20}]
    turns:
      - say: 记得卡包里有张能白喝奶茶的优惠卷，给我用上，要杯珍奶三分糖，吃的来个沙茶牛肉加一碗鸡肉饭
        cart: [珍珠奶茶 x1 +微糖, 沙茶牛肉 x1, 嘉义鸡肉饭 x1]
        coupons: [milktea]
        total: 76
  - id: d-coupon-changes-mind
    given:
      coupons: [{coupon: member}]
    turns:
      - {say: 四人套餐一个再加条蒸鲈鱼，公司报销，券就别给我扣了, cart: [阿嬷四人套餐 x1, 破布子蒸鲈鱼 x1], coupons: [], total: 316}
      - {say: 晕，领导说这顿不给报，那券还是用上吧, coupons: [member], total: 286}

  # Demanding: bookings
  - id: d-book-festival-and-headcount
    turns:
      - say: 端午节那天一家人想聚聚，中午十二点到，四个大人两个小孩，大厅留一桌就行
        pending: book_table
        slots: {date: 2027-06-09, time: "12:00", party_size: 6}
      - {say: 好的呀, changes: [{booking: booked, date: 2027-06-09, time: "12:00", party_size: 6, kind: table}]}
  - id: d-book-dictated-phone
    given: {guest: true}
    turns:
      - say: 喂你好我想定个位置后天晚上六点一刻三个人我姓邱手机号幺三九幺二六八零五四七
        pending: book_table
        slots: {date: 2027-05-28, time: "18:15", party_size: 3}
      - {say: 对没错, changes: [{booking: booked, date: 2027-05-28, time: "18:15", party_size: 3}]}
  - id: d-book-corrects-the-day
    turns:
      - say: 订下礼拜四，哦不礼拜四要加班，下礼拜五好了，七点，本来八个人的有一个来不了
        pending: book_table
        slots: {date: 2027-06-04, time: "19:00", party_size: 7}
      - {say: 可以的, changes: [{booking: booked, date: 2027-06-04, time: "19:00", party_size: 7, kind: table}]}
  - id: d-book-later-and-larger
    given:
      bookings: [{at: 2027-05-27 18:00, party_size: 4}]
    turns:
      - {say: 客户航班改晚了，明晚那桌得往后挪一个半钟头，他还多带了俩人, pending: change_booking}
      - {say: 嗯对, changes: [{booking: booked, date: 2027-05-27, time: "19:30", party_size: 6}]}
  - id: d-book-drop-one-of-two
    given:
      bookings: [{at: 2027-05-29 12:00, party_size: 2}, {at: 2027-05-30 18:00, party_size: 5}]
    turns:
      - {say: 礼拜六的照旧哈，礼拜天那顿黄了，亲戚不来了，位子让给别人吧, pending: cancel_booking}
      - {say: 是的, changes: [{booking: cancelled, date: 2027-05-30}]}
  - id: d-book-room-and-parking
    turns:
      - say: 我们课长要调回台湾了，部门想给他饯行，大后天晚上六点半连他十一个，要个能关门的房间，另外开车去有地方停不
        pending: book_table
        slots: {date: 2027-05-29, time: "18:30", party_size: 11}
        reply_has: [["1200", "1,200"], 后院]
      - {say: 好，就这么定, changes: [{booking: booked, date: 2027-05-29, time: "18:30", party_size: 11, kind: room}]}

  # Demanding: after the order
  - id: d-after-called-back-to-work
    given:
      orders:
        - {placed_at: 2027-05-26 18:08, status: placed, paid: 56, lines: [{item: 红烧牛肉面, options: [细面]}, {item: 贡丸汤}]}
    turns:
      - {say: 屁股还没坐热厂里就来电话说产线停了，得马上赶回去，刚点的那些叫后厨别做了, pending: cancel_order}
      - {say: 对的对的, changes: [{order: cancelled}]}
  - id: d-after-refund-with-a-discount
    given:
      orders:
        - {placed_at: 2027-05-26 17:15, status: completed, paid: 90, lines: [{item: 三杯鸡}, {item: 姜丝蛤蜊汤}, {item: 花生豆花}]}
    turns:
      - say: 三杯鸡没话说，豆花也蛮好，就是那个汤到我们走都没见着影，它的钱总得还我吧
        pending: request_refund
        reply_has: ["25.2"]
        ticket_ok: true
      - {say: 好的, changes: [{refund: approved, amount: 25.20}], ticket_ok: true}
  - id: d-after-ill-since-lunch
    given:
      orders:
        - {placed_at: 2027-05-26 12:05, status: completed, paid: 56, lines: [{item: 蚵仔煎, quantity: 2}]}
    turns:
      - {say: 中午跟同事在你家一人一盘蚵仔煎，下午俩人轮流跑厕所，他这会儿在卫生院挂水呢, changes: [{ticket: open, urgent: true}], cart: []}
  - id: d-after-complaint-turns-urgent
    turns:
      - {say: 桌子油得能粘住袖子，喊人擦喊了半天没人搭理，你们就这么做生意的？, changes: [{ticket: open, urgent: false}]}
      - {say: 好家伙，面线里还捞出来一截钢丝球, changes: [{ticket: open, urgent: true}], cart: []}
  - id: d-after-refund-corrected
    given:
      orders:
        - {placed_at: 2027-05-26 17:25, status: completed, paid: 101, lines: [{item: 卤肉饭, quantity: 3, options: [大碗, 卤蛋]}, {item: 冬瓜茶, quantity: 2}]}
    turns:
      - {say: 到家一看打包的鲁肉饭少了两碗，哦不是，有一碗压在底下了，就少一碗，那碗给我退下款, pending: request_refund, reply_has: ["27"], ticket_ok: true}
      - {say: 行吧, changes: [{refund: approved, amount: 27}], ticket_ok: true}
  - id: d-after-status-and-a-drink
    given:
      orders:
        - {placed_at: 2027-05-26 18:00, status: preparing, paid: 48, lines: [{item: 麻油鸡汤}]}
    turns:
      - say: 我那锅麻油鸡到哪一步啦，不催哈就问问，等的工夫先给我加瓶台啤
        cart: [台湾啤酒 x1]
        reply_has: [[制作, 在做, 准备, 备餐]]

  # Demanding: questions and small talk
  - id: d-faq-baby-and-dog
    turns:
      - {say: 我家那只柯基一个人在家就拆家，能捎上它不，还有我儿子才一岁半，大人的凳子他坐不住，有他坐的吗, reply_has: [推车, 宝宝椅], pending: null}
  - id: d-faq-paying-from-taiwan
    turns:
      - {say: 拍謝問一下齁，我剛從桃園飛過來出差，身上只剩台幣，你們家收不收啊, reply_has: [[台币, 台幣]]}
  - id: d-faq-homework-with-a-dish
    turns:
      - {say: 娃的作业把我难住了，鸡兔同笼三十五个头九十四只脚，鸡有几只你给算算, intent: off_topic, cart: [], pending: null}
