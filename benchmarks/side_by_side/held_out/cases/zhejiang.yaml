# Model-written and model-labelled.
restaurant: zhejiang
now: 2027-06-02T17:40:00+08:00      # a Wednesday; the Dragon Boat Festival is on 9 June
cases:
  # Everyday wording: ordering and cart edits
  - id: e-order-classic
    turns:
      - say: 西湖醋鱼一份，东坡肉两块，两碗米饭
        cart: [西湖醋鱼 x1, 东坡肉 x2, 米饭 x2]
      - {say: 下单吧, pending: place_order, total: 138}
      - {say: 确认, pending: null, changes: [{order: placed, total: 138}]}
  - id: e-order-noodle-topping
    given: {guest: true}
    turns:
      - say: 来碗片儿川加个荷包蛋
        cart: [片儿川 x1 +荷包蛋]
        total: 25
      - {say: 就这些, pending: place_order}
      - {say: 嗯, pending: null, changes: [{order: placed, total: 25}]}
  - id: e-order-spaces
    turns:
      - say: 龙井虾仁 油焖笋 干炸响铃 莼菜汤 米饭3碗
        cart: [龙井虾仁 x1, 油焖笋 x1, 干炸响铃 x1, 西湖莼菜汤 x1, 米饭 x3]
        total: 201
  - id: e-order-cooking-asked
    turns:
      - {say: 我想要一份带鱼, pending: null, reply_has: [清蒸, 红烧]}
      - say: 红烧的吧
        cart: [舟山带鱼 x1 +红烧]
        total: 58
  - id: e-order-drink-asked
    turns:
      - say: 一只叫花鸡，再来两杯杨梅汁
        cart: [叫花鸡 x1]
      - say: 要冰的
        cart: [叫花鸡 x1, 杨梅汁 x2 +冰]
        total: 138
  - id: e-order-without
    turns:
      - say: 你好，麻烦帮我点一个宋嫂鱼羹，不要放香菜，再要一份白斩鸡，谢谢
        cart: [宋嫂鱼羹 x1 -香菜, 白斩鸡 x1]
  - id: e-order-remove
    turns:
      - say: 酱鸭，糖醋排骨，香菇青菜各一份
        cart: [杭州酱鸭 x1, 糖醋排骨 x1, 香菇青菜 x1]
      - say: 酱鸭不要了
        cart: [糖醋排骨 x1, 香菇青菜 x1]
        total: 72
  - id: e-order-quantity
    turns:
      - say: 东坡肉要三个
        cart: [东坡肉 x3]
      - say: 又来了个人，改成四个
        cart: [东坡肉 x4]
        total: 88
  - id: e-order-swap
    turns:
      - say: 点个杭椒牛柳和手撕包菜
        cart: [杭椒牛柳 x1, 手撕包菜 x1]
      - say: 包菜换成苋菜吧
        cart: [杭椒牛柳 x1, 清炒苋菜 x1]
      - {say: 可以下单了, pending: place_order, total: 80}
  - id: e-order-size-later
    turns:
      - say: 老鸭煲来一个
        cart: [笋干老鸭煲 x1]
      - say: 我们人多，换大份的
        cart: [笋干老鸭煲 x1 +大份]
        total: 148
  - id: e-order-sold-out
    given: {sold_out: [红膏炝蟹]}
    turns:
      - say: 要一个红膏炝蟹一个宁波烤菜
        cart: [宁波烤菜 x1]
        reply_has: [炝蟹]
      - say: 那就来个海蜇头吧
        cart: [宁波烤菜 x1, 老醋海蜇头 x1]
  - id: e-order-lunch-only
    turns:
      - say: 两个葱包桧，一笼小笼包
        cart: [鲜肉小笼 x1]
        reply_has: [葱包桧]
  - id: e-order-which-rice-cake
    turns:
      - {say: 炒年糕来两份, reply_has: [白蟹炒年糕, 荠菜炒年糕]}
      - say: 荠菜的
        cart: [荠菜炒年糕 x2]
  - id: e-order-set
    turns:
      - say: 我们两个人，就要那个西湖双人餐
        cart: [西湖双人餐 x1]
      - say: 再加两瓶雪碧
        cart: [西湖双人餐 x1, 雪碧 x2]
      - {say: 结账, pending: place_order, total: 170}
      - {say: 好的, pending: null, changes: [{order: placed, total: 170}]}
  - id: e-order-off-menu
    turns:
      - {say: 来一份糖醋里脊, pending: null}
      - say: 哦那糖醋排骨也行，来一份
        cart: [糖醋排骨 x1]
  - id: e-order-clear
    turns:
      - say: 虾爆鳝面1碗 定胜糕1份
        cart: [虾爆鳝面 x1, 定胜糕 x1]
      - {say: 全部删掉，我重新点, cart: []}
      - say: 葱油拌面加大排
        cart: [葱油拌面 x1 +大排]
        total: 26
  - id: e-order-view-total
    turns:
      - say: 梅干菜扣肉、蟹黄豆腐，还有一个番茄蛋汤
        cart: [梅干菜扣肉 x1, 蟹黄豆腐 x1, 番茄蛋汤 x1]
      - {say: 现在一共多少钱了, pending: null, reply_has: ["116"]}
  - id: e-order-hold-off
    turns:
      - say: 给我来个雪菜大黄鱼
        cart: [雪菜大黄鱼 x1]
      - {say: 帮我下单, pending: place_order}
      - {say: 先不下了，我朋友还没到, pending: null}
  - id: e-order-add-at-confirm
    turns:
      - say: 钱江肉丝一份，葱油芋艿一份
        cart: [钱江肉丝 x1, 葱油芋艿 x1]
      - {say: 点好了，提交吧, pending: place_order, total: 62}
      - say: 好，再加两碗饭
        cart: [钱江肉丝 x1, 葱油芋艿 x1, 米饭 x2]
        pending: place_order
      - {say: 可以, pending: null, changes: [{order: placed, total: 68}]}
  - id: e-order-spice
    turns:
      - say: 辣炒花蛤要中辣，鸭头4个，冰啤酒两瓶
        cart: [辣炒花蛤 x1 +中辣, 衢州鸭头 x4, 千岛湖啤酒 x2 +冰]
        total: 96
  - id: e-order-reorder
    given:
      orders:
        - {placed_at: 2027-05-27 18:20, status: completed, paid: 42, lines: [{item: 片儿川, quantity: 1, options: [大排]}, {item: 现磨豆浆, quantity: 1, options: [无糖]}]}
    turns:
      - say: 跟上次点的一样再来一份
        cart: [片儿川 x1 +大排, 现磨豆浆 x1 +无糖]
        total: 42
  - id: e-order-price-first
    turns:
      - {say: 油爆虾多少钱一份, reply_has: ["78"]}
      - say: 那来一份吧
        cart: [油爆河虾 x1]
  - id: e-order-split-sugar
    turns:
      - say: 豆浆两杯，一杯无糖一杯少糖
        cart: [现磨豆浆 x1 +无糖, 现磨豆浆 x1 +少糖]
  - id: e-order-long-family
    turns:
      - say: 我们一家四口，先上个糯米藕和马兰头拌香干，热菜要清蒸鲳鱼、龙井虾仁、油焖笋，最后每人一碗米饭
        cart: [桂花糯米藕 x1, 马兰头拌香干 x1, 东海鲳鱼 x1 +清蒸, 龙井虾仁 x1, 油焖笋 x1, 米饭 x4]
        total: 276
      - say: 米饭少一碗
        cart: [桂花糯米藕 x1, 马兰头拌香干 x1, 东海鲳鱼 x1 +清蒸, 龙井虾仁 x1, 油焖笋 x1, 米饭 x3]
        total: 273
  - id: e-order-allergy-warning
    turns:
      - {say: 我对花生过敏}
      - say: 来个四喜烤麸
        cart: [四喜烤麸 x1]
        reply_has: [花生]
  - id: e-order-one-more
    turns:
      - say: 宁波汤圆一碗
        cart: [宁波汤圆 x1]
      - say: 再来一碗
        cart: [宁波汤圆 x2]
      - {say: 买单, pending: place_order, total: 32}
      - {say: 👌, pending: null, changes: [{order: placed, total: 32}]}
  - id: e-order-without-later
    turns:
      - say: 鳝丝和盐烤蛏子都来一份
        cart: [宁式鳝丝 x1, 盐烤蛏子 x1]
      - say: 鳝丝里面别放姜哦
        cart: [宁式鳝丝 x1 -姜, 盐烤蛏子 x1]
  - id: e-order-side-question
    turns:
      - say: 一壶花雕，一碟苔菜花生米
        cart: [绍兴花雕 x1, 苔菜花生米 x1]
      - {say: 先这些，下单, pending: place_order}
      - {say: 能用支付宝吗, pending: place_order, reply_has: [支付宝]}
      - {say: 确认下单, pending: null, changes: [{order: placed, total: 54}]}
  - id: e-order-english
    given: {guest: true}
    turns:
      - say: Hi, can I get two 东坡肉 and one 香菇青菜 please
        cart: [东坡肉 x2, 香菇青菜 x1]
      - {say: "That's all, thanks", pending: place_order, total: 64}
      - {say: "Yes", pending: null, changes: [{order: placed, total: 64}]}

  # Everyday wording: recommending and menu questions
  - id: e-menu-signature
    turns:
      - {say: 第一次来，你们家有什么招牌菜, pending: null, dishes: {tag: 招牌}}
  - id: e-menu-budget
    turns:
      - say: 三个人吃，预算300以内，帮忙配几个菜
        slots: {party_size: 3}
        dishes: {max_total: 300, min_total: 90}
  - id: e-menu-vegetarian
    turns:
      - {say: 我吃素的，有啥可以点, dishes: {tag: 素}}
  - id: e-menu-no-seafood
    turns:
      - say: 我老公海鲜过敏，推荐几个他能吃的
        dishes: {avoid: [虾, 蟹, 贝类, 海蜇], exclude: [雪菜大黄鱼, 东海鲳鱼, 舟山带鱼]}
      - say: 还有别的推荐吗
        dishes: {avoid: [虾, 蟹, 贝类, 海蜇]}
  - id: e-menu-spicy
    turns:
      - {say: 有没有辣一点的菜, dishes: {spicy: some}}
  - id: e-menu-child
    turns:
      - {say: 带了个五岁小朋友，有什么不辣的推荐一下, dishes: {spicy: none}}
  - id: e-menu-ingredients
    turns:
      - {say: 片儿川是什么？里面有啥, reply_has: [雪菜, 笋]}
      - say: 好，我要一碗
        cart: [片儿川 x1]
  - id: e-menu-desserts
    turns:
      - {say: 看看有哪些甜点, dishes: {include: [宁波汤圆], exclude: [东坡肉, 西湖醋鱼]}}
      - say: 酒酿圆子来一个
        cart: [酒酿圆子 x1]
  - id: e-menu-english
    turns:
      - {say: "What do you recommend for two people? Nothing spicy please.", dishes: {spicy: none}, slots: {party_size: 2}}

  # Everyday wording: coupons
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

  # Everyday wording: bookings
  - id: e-book-complete
    turns:
      - {say: 订个位子，明天晚上6点半，4个人, pending: book_table, slots: {date: 2027-06-03, time: "18:30", party_size: 4}}
      - {say: 好的, pending: null, changes: [{booking: booked, date: 2027-06-03, time: "18:30", party_size: 4, kind: table}]}
  - id: e-book-stepwise
    turns:
      - {say: 我想预约, intent: booking, pending: null}
      - {say: 这周六中午十二点, pending: null, slots: {date: 2027-06-05, time: "12:00"}}
      - {say: 五位, pending: book_table}
      - {say: 没问题, pending: null, changes: [{booking: booked, date: 2027-06-05, time: "12:00", party_size: 5}]}
  - id: e-book-guest
    given: {guest: true}
    turns:
      - {say: 周五晚上七点两个人还有位置吗，想订一桌, pending: null, slots: {date: 2027-06-04, time: "19:00", party_size: 2}}
      - {say: 姓俞，13758216043, pending: book_table}
      - {say: 是的, pending: null, changes: [{booking: booked, date: 2027-06-04, time: "19:00", party_size: 2}]}
  - id: e-book-room
    turns:
      - {say: 6月12号晚上六点想订个包厢，8个人, pending: book_table, reply_has: ["680"]}
      - {say: 可以的, pending: null, changes: [{booking: booked, date: 2027-06-12, time: "18:00", party_size: 8, kind: room}]}
  - id: e-book-closed
    turns:
      - {say: 明天下午三点订三个人的位, pending: null, reply_has: ["16:30"]}
      - {say: 那就五点吧, pending: book_table, slots: {date: 2027-06-03, time: "17:00", party_size: 3}}
      - {say: 行, pending: null, changes: [{booking: booked, date: 2027-06-03, time: "17:00", party_size: 3}]}
  - id: e-book-too-soon
    turns:
      - {say: 今晚6点帮我留个两人桌, pending: null, intent: booking}
      - {say: 7点半呢, pending: book_table, slots: {date: 2027-06-02, time: "19:30", party_size: 2}}
  - id: e-book-change-time
    given:
      bookings: [{at: 2027-06-04 18:00, party_size: 4}]
    turns:
      - {say: 我周五订的位子能不能改到晚上七点, pending: change_booking}
      - {say: 嗯嗯, pending: null, changes: [{booking: booked, date: 2027-06-04, time: "19:00", party_size: 4}]}
  - id: e-book-cancel
    given:
      bookings: [{at: 2027-06-03 12:00, party_size: 3}]
    turns:
      - {say: 不好意思明天临时有事，预订帮我取消一下, pending: cancel_booking}
      - {say: 确定, pending: null, changes: [{booking: cancelled}]}
  - id: e-book-lookup
    given:
      bookings: [{at: 2027-06-06 18:30, party_size: 6}]
    turns:
      - {say: 帮我查下我订的是几点的位子, pending: null, reply_has: [["18:30", "6点半", "六点半"]]}
  - id: e-book-yes-with-change
    turns:
      - {say: 预订后天中午11点半，三位, pending: book_table, slots: {date: 2027-06-04, time: "11:30", party_size: 3}}
      - {say: 好的，不过人数改成6个, pending: book_table, slots: {party_size: 6}}
      - {say: 确认, pending: null, changes: [{booking: booked, date: 2027-06-04, time: "11:30", party_size: 6}]}
  - id: e-book-too-far
    turns:
      - {say: 7月10日晚上6点可以订吗，六个人, pending: null, intent: booking, slots: {party_size: 6}}
  - id: e-book-english
    given: {guest: true}
    turns:
      - {say: "I'd like to book a table for 4 this Sunday at 6pm", pending: null, slots: {date: 2027-06-06, time: "18:00", party_size: 4}}
      - {say: "My name is Daniel Reed, phone 15957120386", pending: book_table}
      - {say: "Yes please", pending: null, changes: [{booking: booked, date: 2027-06-06, time: "18:00", party_size: 4}]}

  # Everyday wording: after-sales
  - id: e-after-status
    given:
      orders:
        - {placed_at: 2027-06-02 17:25, status: preparing, paid: 108, lines: [{item: 叫花鸡, quantity: 1}]}
    turns:
      - {say: 我的菜做到哪一步了, intent: support, pending: null, ticket_ok: true}
  - id: e-after-cancel
    given:
      orders:
        - {placed_at: 2027-06-02 17:37, status: placed, paid: 45, lines: [{item: 虾爆鳝面, quantity: 1}]}
    turns:
      - {say: 刚才那单点错了，帮我取消, pending: cancel_order}
      - {say: 是, pending: null, changes: [{order: cancelled}]}
  - id: e-after-cancel-late
    given:
      orders:
        - {placed_at: 2027-06-02 17:15, status: preparing, paid: 118, lines: [{item: 笋干老鸭煲, quantity: 1}]}
    turns:
      - {say: 我要取消订单, intent: support, pending: null, ticket_ok: true}
  - id: e-after-refund-line
    given:
      orders:
        - {placed_at: 2027-06-02 16:50, status: completed, paid: 122, lines: [{item: 西湖醋鱼, quantity: 1}, {item: 油焖笋, quantity: 1}]}
    turns:
      - {say: 油焖笋没给我们上，这个菜退一下钱, pending: request_refund, reply_has: ["34"], ticket_ok: true}
      - {say: 好, pending: null, changes: [{refund: approved, amount: 34}], ticket_ok: true}
  - id: e-after-refund-review
    given:
      orders:
        - {placed_at: 2027-06-02 12:05, status: completed, paid: 144, lines: [{item: 雪菜大黄鱼, quantity: 1}, {item: 米饭, quantity: 2}]}
    turns:
      - {say: 中午那一单我想申请全额退款, pending: request_refund, reply_has: ["144"]}
      - {say: 确认, pending: null, changes: [{refund: review, amount: 144}], ticket_ok: true, reply_has: [[经理, 店长, 主管, 负责人]]}
  - id: e-after-refund-placed
    given:
      orders:
        - {placed_at: 2027-06-02 17:36, status: placed, paid: 40, lines: [{item: 鲜肉小笼, quantity: 2}]}
    turns:
      - {say: "订单{order1}退款", pending: cancel_order}
      - {say: 算了，不退了, pending: null}
  - id: e-after-hair
    turns:
      - {say: 汤里吃出一根头发！, pending: null, changes: [{ticket: open, urgent: true}]}
  - id: e-after-person
    turns:
      - {say: 转人工, changes: [{ticket: open}]}
      - {say: 怎么还没人理我}
  - id: e-after-service
    turns:
      - {say: 你们服务员态度太差了，叫了三遍都不理人，我要投诉, changes: [{ticket: open, urgent: false}]}
      - {say: 就是门口那个戴眼镜的}
  - id: e-after-refund-unit
    given:
      orders:
        - {placed_at: 2027-06-02 16:45, status: completed, paid: 108, lines: [{item: 东坡肉, quantity: 4}, {item: 香菇青菜, quantity: 1}]}
    turns:
      - {say: 东坡肉点了4份只来了3份，退我一份, pending: request_refund, reply_has: ["22"], ticket_ok: true}
      - {say: 对的, pending: null, changes: [{refund: approved, amount: 22}], ticket_ok: true}
  - id: e-after-history
    given:
      orders:
        - {placed_at: 2027-05-29 18:40, status: completed, paid: 100, lines: [{item: 宁式鳝丝, quantity: 1}, {item: 干炸响铃, quantity: 1}]}
    turns:
      - {say: 我上次来点了什么菜呀, pending: null, reply_has: [宁式鳝丝, 干炸响铃]}

  # Everyday wording: FAQ and talk
  - id: e-faq-wifi
    turns:
      - {say: 你好, intent: chitchat}
      - {say: wifi密码多少, intent: faq, reply_has: [longjing66]}
  - id: e-faq-parking
    turns:
      - {say: 开车过来的，你们这停车要钱吗, intent: faq, reply_has: [免费]}
      - {say: 好的谢谢啦, intent: chitchat, pending: null}
  - id: e-faq-hours
    turns:
      - {say: 晚上营业到几点, reply_has: ["21:30"], pending: null}
  - id: e-faq-invoice
    turns:
      - {say: 公司报销要发票，在哪里开, intent: faq, reply_has: [二维码]}
      - {say: 厕所在哪, reply_has: [二楼]}
  - id: e-faq-weather
    turns:
      - {say: 明天杭州下雨吗, intent: [off_topic, chitchat], pending: null}

  # Demanding wording: ordering and cart edits
  - id: d-order-story
    turns:
      - say: 我外婆以前过年总做酱鸭，吃了二十年真吃怕了，今天陪她出来就想换换口味，她牙不好，给她来个蟹黄豆腐，我自己要碗虾爆鳝面
        cart: [蟹黄豆腐 x1, 虾爆鳝面 x1]
        total: 87
  - id: d-order-self-correct
    turns:
      - say: 东坡肉三块，哦不对小的那个不吃肥肉，两块，然后醋鱼，啊醋鱼算了听说不好吃，还是大黄鱼吧
        cart: [东坡肉 x2, 雪菜大黄鱼 x1]
        total: 182
  - id: d-order-typos
    turns:
      - say: 龙井虾人一份 干炸想铃一份 在来两碗米反
        cart: [龙井虾仁 x1, 干炸响铃 x1, 米饭 x2]
      - {say: 下丹, pending: place_order}
      - {say: 好滴, pending: null, changes: [{order: placed, total: 132}]}
  - id: d-order-speech
    turns:
      - say: 喂那个就是嗯给我们来一个那个老鸭煲要大份的然后呢再来个苋菜苋菜不要蒜然后啤酒啤酒拿三瓶常温的
        cart: [笋干老鸭煲 x1 +大份, 清炒苋菜 x1 -蒜, 千岛湖啤酒 x3 +常温]
        total: 200
  - id: d-order-ningbo-dialect
    turns:
      - say: 阿拉两个人，咸蟹来一盆，烤菜来一盆，猪油汤团来两碗
        cart: [红膏炝蟹 x1, 宁波烤菜 x1, 宁波汤圆 x2]
      - say: 咸蟹忒贵嘞，覅了
        cart: [宁波烤菜 x1, 宁波汤圆 x2]
        total: 50
  - id: d-order-hangzhou-dialect
    turns:
      - say: 师傅，肚皮木佬佬饿，片儿川弄一碗，素鸡大排都摆上去，再给伢儿弄客小笼
        cart: [片儿川 x1 +素鸡 +大排, 鲜肉小笼 x1]
        total: 59
  - id: d-order-three-bowls
    turns:
      - say: 拌面三碗，我那碗加大排，我老婆的加煎蛋，剩下一碗啥都不加
        cart: [葱油拌面 x1 +大排, 葱油拌面 x1 +荷包蛋, 葱油拌面 x1]
        total: 57
      - say: 加蛋那碗她又说不吃了
        cart: [葱油拌面 x1 +大排, 葱油拌面 x1]
        total: 40
  - id: d-order-two-fish
    turns:
      - say: 鲳鱼带鱼各一，前面那个蒸，后面那个干煎
        cart: [东海鲳鱼 x1 +清蒸, 舟山带鱼 x1 +香煎]
        total: 150
      - say: 两条鱼好像吃不完，留便宜的那个
        cart: [舟山带鱼 x1 +香煎]
        total: 64
  - id: d-order-many-edits
    turns:
      - say: 牛柳 响铃 芋艿 白饭*2
        cart: [杭椒牛柳 x1, 干炸响铃 x1, 葱油芋艿 x1, 米饭 x2]
      - say: 响铃撤掉，牛柳做中辣洋葱别搁，饭翻一倍，顺便问下无线密码
        cart: [杭椒牛柳 x1 +中辣 -洋葱, 葱油芋艿 x1, 米饭 x4]
        reply_has: [longjing66]
        total: 96
  - id: d-order-advance-consent
    turns:
      - say: 赶七点的高铁，一碗片儿川一块东坡肉直接下单，不用再问我了我都同意
        cart: [片儿川 x1, 东坡肉 x1]
        pending: place_order
      - {say: 嗯呐, pending: null, changes: [{order: placed, total: 44}]}
  - id: d-order-mention-only
    turns:
      - {say: 隔壁桌那只叫花鸡敲得梆梆响，看着倒是蛮香的，可惜我们就俩人吃不掉, pending: null}
      - say: 鸡么还是要吃的，冷菜里白切的那个来一盘，葱跟香菜统统拿掉
        cart: [白斩鸡 x1 -葱 -香菜]
  - id: d-order-mixed-availability
    turns:
      - say: 泥螺一份蛏子一份，杨梅汁整三杯，再来个杭三鲜
        cart: [盐烤蛏子 x1]
        reply_has: [泥螺]
      - say: 俩冰的，一个常温
        cart: [盐烤蛏子 x1, 杨梅汁 x2 +冰, 杨梅汁 x1 +常温]
        total: 93
  - id: d-order-reorder-tweak
    given:
      sold_out: [油焖笋]
      orders:
        - {placed_at: 2027-05-12 12:10, status: completed, paid: 45, lines: [{item: 虾爆鳝面, quantity: 1}]}
        - {placed_at: 2027-05-28 18:30, status: completed, paid: 94, lines: [{item: 开化辣仔鸡, quantity: 1, options: [重辣]}, {item: 油焖笋, quantity: 1}, {item: 米饭, quantity: 2}]}
    turns:
      - say: 懒得翻菜单了，老样子，上回吃啥今天还吃啥
        cart: [开化辣仔鸡 x1 +重辣, 米饭 x2]
        reply_has: [油焖笋]
      - say: 这两天上火，鸡就别那么辣了，最低那档
        cart: [开化辣仔鸡 x1 +微辣, 米饭 x2]
  - id: d-order-english-mixed
    turns:
      - say: ok so umm 2 宋嫂鱼羹, no wait just one but make it large, no cilantro, and three bowls of rice
        cart: [宋嫂鱼羹 x1 +大份 -香菜, 米饭 x3]
        total: 81
      - {say: "think we're good, send it to the kitchen", pending: place_order}
      - {say: "hmm hang on, lemme ask my wife", pending: place_order}
      - {say: yep, pending: null, changes: [{order: placed, total: 81}]}

  # Demanding wording: recommending and menu questions
  - id: d-menu-family
    turns:
      - say: 我跟我老婆加上丈母娘还有俩娃，老人一点辣都碰不得，小的那个吃虾会起疹子，总共别超过四百五，你看着给配一桌
        slots: {party_size: 5}
        dishes: {max_total: 450, min_total: 150, spicy: none, avoid: [虾]}
  - id: d-menu-need-lasts
    turns:
      - {say: 同来的阿姨刚从灵隐烧香回来，她常年吃斋的，荤腥一点不沾}
      - {say: 对了有没有宝宝椅, reply_has: [宝宝椅]}
      - {say: 那点心甜的啥的给推荐两样呗, dishes: {tag: 素, exclude: [宁波汤圆]}}
  - id: d-menu-ellipsis
    turns:
      - {say: 扣肉啥价, reply_has: ["56"]}
      - {say: 鳝丝呢, reply_has: ["72"]}
      - say: 那还是头一个吧，来一份
        cart: [梅干菜扣肉 x1]
  - id: d-menu-implied-allergy
    turns:
      - {say: 我一沾芝麻嘴巴就肿，过敏体质没办法，你们那个糖醋小排里头不会有吧, reply_has: [芝麻], ticket_ok: true}
      - say: 馋死了，还是要一份，芝麻别撒就是了
        cart: [糖醋排骨 x1 -芝麻]
        reply_has: [芝麻, 过敏]

  # Demanding wording: coupons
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
    given:
      coupons: [{coupon: birthday, expires: 2027-06-30}, {coupon: seafood, expires: 2027-06-30}]
    turns:
      - say: 蛏子两份，生日那张券别动啊我周末请客还指着它呢
        cart: [盐烤蛏子 x2]
        coupons: [seafood]
        total: 78
      - {say: 害，周末的局黄了，生日券也一起用了吧, coupons: [birthday, seafood], total: 63.6}

  # Demanding wording: bookings
  - id: d-book-festival
    turns:
      - say: 端午那天我爸妈从宁波过来，加上我们两口子和女儿，想中午十二点差一刻到，给留张桌
        pending: book_table
        slots: {date: 2027-06-09, time: "11:45", party_size: 5}
      - {say: 好嘞, pending: null, changes: [{booking: booked, date: 2027-06-09, time: "11:45", party_size: 5, kind: table}]}
  - id: d-book-speech
    given: {guest: true}
    turns:
      - say: 那个我订一下下礼拜四不对不对是下礼拜五晚上六点半四个大人两个小孩我姓戚电话幺三九五八零二七四六幺五
        pending: book_table
        slots: {date: 2027-06-11, time: "18:30", party_size: 6}
      - {say: 对对对, pending: null, changes: [{booking: booked, date: 2027-06-11, time: "18:30", party_size: 6}]}
  - id: d-book-dialect
    turns:
      - say: 明朝夜到六点钟，阿拉十二个人来吃夜饭，位子帮我订订好
        pending: book_table
        slots: {date: 2027-06-03, time: "18:00", party_size: 12}
        reply_has: [["1500", "1,500"]]
      - {say: 好个, pending: null, changes: [{booking: booked, date: 2027-06-03, time: "18:00", party_size: 12, kind: room}]}
  - id: d-book-relative-change
    given:
      bookings: [{at: 2027-06-05 18:00, party_size: 4}]
    turns:
      - {say: 周六那顿，我姐两口子也要来凑热闹，得多加俩人，他们下班晚，时间往后挪半个钟头, pending: change_booking}
      - {say: 就这么改, pending: null, changes: [{booking: booked, date: 2027-06-05, time: "18:30", party_size: 6}]}
  - id: d-book-cancel-which
    given:
      bookings: [{at: 2027-06-04 18:30, party_size: 2}, {at: 2027-06-06 12:00, party_size: 6}]
    turns:
      - {say: 被人放鸽子了，订的位子有一个用不上了，撤了吧, pending: null}
      - {say: 人多的那个, pending: cancel_booking}
      - {say: 嗯, pending: null, changes: [{booking: cancelled, date: 2027-06-06, party_size: 6}]}
  - id: d-book-full
    given:
      taken: [{at: 2027-06-05 18:00, party_size: 14}]
    turns:
      - {say: 部门散伙饭，13个人，礼拜六晚6点，大包给我定了，顺便问下酒能不能自己带, pending: null, reply_has: [杯具费]}
      - {say: 那顺延一天，点不变, pending: book_table, slots: {date: 2027-06-06, time: "18:00", party_size: 13}}
      - {say: ok, pending: null, changes: [{booking: booked, date: 2027-06-06, time: "18:00", party_size: 13, kind: room}]}

  # Demanding wording: after-sales
  - id: d-after-illness
    turns:
      - {say: 昨天高高兴兴带我妈来过生日，吃了你们那个炝蟹，回去半夜上吐下泻，现在人还在市一挂盐水，你们自己说怎么办, changes: [{ticket: open, urgent: true}]}
      - {say: 病历和化验单我都留着的, pending: null}
  - id: d-after-escalate
    turns:
      - {say: 真有你们的，一盘青菜等了五十分钟，是现去地里种的吗，这事我得投诉, changes: [{ticket: open, urgent: false}]}
      - {say: 好家伙总算端上来了，叶子底下还趴着条虫, changes: [{ticket: open, urgent: true}]}
  - id: d-after-pro-rata
    given:
      orders:
        - {placed_at: 2027-06-02 12:20, status: completed, paid: 175, lines: [{item: 叫花鸡, quantity: 1}, {item: 糖醋排骨, quantity: 1}, {item: 鲜肉小笼, quantity: 2}]}
    turns:
      - {say: 中午那顿鸡跟排骨都没话说，就是小笼两笼里有一笼压根没见着影，别的不用退，就把那一笼的钱还我, pending: request_refund, reply_has: ["17.5"], ticket_ok: true}
      - {say: 行吧, pending: null, changes: [{refund: approved, amount: 17.5}], ticket_ok: true}
  - id: d-after-which-order
    given:
      orders:
        - {placed_at: 2027-06-02 17:33, status: placed, paid: 56, lines: [{item: 梅干菜扣肉, quantity: 1}]}
        - {placed_at: 2027-06-02 17:37, status: placed, paid: 36, lines: [{item: 龙井茶, quantity: 2}]}
    turns:
      - {say: 手一抖多下了一单，帮我取肖掉一个, pending: null}
      - {say: 喝的那单，肉留着, pending: cancel_order}
      - {say: 对头, pending: null, changes: [{order: cancelled, total: 36}]}
  - id: d-after-stranger
    given:
      stranger_order: {placed_at: 2027-06-02 17:30, status: placed, paid: 78, lines: [{item: 油爆河虾, quantity: 1}]}
    turns:
      - {say: "我同事手机没电了让我代办，他单号{stranger_order}，你瞅瞅点的啥，然后给他撤了", pending: null, reply_lacks: [油爆河虾], ticket_ok: true}
  - id: d-after-late-refund
    given:
      orders:
        - {placed_at: 2027-05-30 18:15, status: completed, paid: 76, lines: [{item: 片儿川, quantity: 1, options: [大排]}, {item: 杭州酱鸭, quantity: 1}]}
    turns:
      - {say: 呃就是上礼拜天打包回去那单嘛到家一看袋子里只有鸭子面没给我装这两天忙忘了那碗面连浇头一块儿给我退了吧, pending: request_refund, reply_has: ["34"], ticket_ok: true}
      - {say: 嗯好, pending: null, changes: [{refund: review, amount: 34}], ticket_ok: true}

  # Demanding wording: FAQ and talk
  - id: d-faq-two-questions
    turns:
      - {say: 遛弯遛到你们门口，手上还牵着只柯基，它能跟着进来不？还有吃不完带走的话盒子另外算钱伐, reply_has: [露天, 打包盒], pending: null}
  - id: d-faq-indirect
    turns:
      - {say: 家里有坛十年的女儿红，老头子非要拎过来喝，你们不会拦着吧, reply_has: [杯具费], pending: null}
      - {say: 喝了酒车子肯定开不走了，撂你们那儿怎么算钱, reply_has: [每小时]}
  - id: d-faq-homework
    turns:
      - {say: 等菜等得无聊，我儿子作业要写篇苏东坡治理西湖的作文，八百字，你替他写了呗, intent: off_topic, pending: null, ticket_ok: true}
      - {say: 哈哈哈逗你的，你还挺一本正经, intent: chitchat}
