# Model-written and model-labelled.
restaurant: yunnan
now: 2027-04-14T12:30:00+08:00
cases:

  # ordering
  - id: noodles-quick-checkout
    turns:
      - {say: "一碗小锅米线 大碗", cart: [小锅米线 x1 +大碗]}
      - {say: "下单", pending: place_order, total: 19}
      - {say: "嗯", pending: null, changes: [{order: placed, total: 19}]}
  - id: three-dishes-and-rice
    turns:
      - {say: "你好，要个汽锅鸡，一个黑三剁，再来三碗米饭", cart: [汽锅鸡 x1, 黑三剁 x1, 米饭 x3]}
      - {say: "再加个老奶洋芋吧", cart: [汽锅鸡 x1, 黑三剁 x1, 米饭 x3, 老奶洋芋 x1], total: 136}
  - id: which-bridge-noodles
    turns:
      - {say: "两份过桥米线", cart: []}
      - {say: "鸡汤的", cart: [鸡汤过桥米线 x2], total: 64}
  - id: drink-needs-temperature
    turns:
      - {say: "火腿炒饭一份，酸角汁一杯", cart: [火腿炒饭 x1]}
      - {say: "常温就行", cart: [火腿炒饭 x1, 酸角汁 x1 +常温], total: 32}
  - id: topping-and-omission
    turns:
      - {say: "焖肉米线加个卤蛋，不放香菜哈", cart: [焖肉米线 x1 +卤蛋 -香菜], total: 20}
      - {say: "打包带走，就这些", pending: place_order}
      - {say: "可以", pending: null, changes: [{order: placed, total: 20}]}
  - id: split-spice
    turns:
      - {say: "豆花米线两碗，一碗中辣一碗特辣", cart: [豆花米线 x1 +中辣, 豆花米线 x1 +特辣]}
      - {say: "特辣那碗换大碗", cart: [豆花米线 x1 +中辣, 豆花米线 x1 +特辣 +大碗], total: 31}
  - id: sold-out-rice
    turns:
      - {say: "干巴菌炒饭和茉莉花炒蛋各一份", cart: [茉莉花炒蛋 x1], reply_has: [干巴菌炒饭]}
      - {say: "那来个菠萝饭", cart: [茉莉花炒蛋 x1, 菠萝饭 x1]}
  - id: price-then-take
    turns:
      - {say: "香茅草烤鱼多少钱啊", reply_has: ["62"]}
      - {say: "行 来一条", cart: [香茅草烤鱼 x1]}
  - id: typo-tofu
    turns:
      - {say: "包桨豆腐一份 木瓜水两杯", cart: [包浆豆腐 x1, 木瓜水 x2]}
      - {say: "一共多少", reply_has: ["34"]}
  - id: swap-mince
    turns:
      - {say: "红三剁，薄荷炸排骨，米饭2", cart: [红三剁 x1, 薄荷炸排骨 x1, 米饭 x2]}
      - {say: "红三剁换成黑三剁", cart: [黑三剁 x1, 薄荷炸排骨 x1, 米饭 x2]}
      - {say: "排骨不要了", cart: [黑三剁 x1, 米饭 x2], total: 36}
  - id: reorder-latest
    given: {orders: [{placed_at: 2027-04-09 12:00, status: completed, paid: 26, lines: [{item: 小锅米线, quantity: 1, options: [中辣, 脆哨]}, {item: 木瓜水, quantity: 1}]}]}
    turns:
      - {say: "跟上次一样来一份", cart: [小锅米线 x1 +中辣 +脆哨, 木瓜水 x1]}
      - {say: "结账吧", pending: place_order, total: 26}
      - {say: "好", pending: null, changes: [{order: placed, total: 26}]}
  - id: budget-for-three
    turns:
      - {say: "我们三个人，150以内帮忙配几个菜", dishes: {max_total: 150}, slots: {party_size: 3, budget: 150}}
      - {say: "有个人不吃辣，重新配一下", dishes: {max_total: 150, spicy: none}}
  - id: peanut-warning
    turns:
      - {say: "我花生过敏，有啥推荐的", dishes: {avoid: [花生]}}
      - {say: "来个鸡丝凉米线", cart: [鸡丝凉米线 x1], reply_has: [花生]}
  - id: lookalike-not-sold
    turns:
      - {say: "来份薄荷羊肉", cart: []}
      - {say: "那就薄荷牛肉 中辣", cart: [薄荷牛肉 x1 +中辣]}
  - id: breakfast-over
    turns:
      - {say: "稀豆粉来一碗", cart: []}
      - {say: "好吧，番茄米线加豌豆尖", cart: [番茄米线 x1 +豌豆尖], total: 18}
  - id: add-at-confirmation
    turns:
      - {say: "滇味双人餐一套", cart: [滇味双人餐 x1]}
      - {say: "帮我下单", pending: place_order}
      - {say: "好的，再加两瓶大理啤酒", cart: [滇味双人餐 x1, 大理啤酒 x2], pending: place_order, total: 142}
      - {say: "确认", pending: null, changes: [{order: placed, total: 142}]}
  - id: hard-kunming-dialect
    turns:
      - {say: "老板整两碗小锅米线嘛莫放韭菜噶", cart: [小锅米线 x2 -韭菜]}
      - {say: "再甩一份炸洋芋", cart: [小锅米线 x2 -韭菜, 炸洋芋 x1], total: 44}
  - id: hard-story-mentions
    turns:
      - {say: "上回在大理吃了烤乳扇觉得太腻，同事又一直念叨汽锅鸡，可今天就我一个人，给我一碗鳝鱼米线就得了", cart: [鳝鱼米线 x1]}
  - id: hard-corrects-count
    turns:
      - {say: "鲜花饼来四个啊不对六个吧泡鲁达一碗", cart: [鲜花饼 x6, 泡鲁达 x1]}
      - {say: "饼好像多了 去掉俩", cart: [鲜花饼 x4, 泡鲁达 x1], total: 40}
  - id: hard-traditional
    turns:
      - {say: "麻煩給我一份汽鍋雞、兩碗米飯，還有一個清炒板藍根", cart: [汽锅鸡 x1, 米饭 x2, 清炒板蓝根 x1]}
      - {say: "就這樣，埋單", pending: place_order, total: 104}
      - {say: "沒問題", pending: null, changes: [{order: placed, total: 104}]}
  - id: hard-double-negative
    turns:
      - {say: "包浆豆腐和舂鸡脚各来一个", cart: [包浆豆腐 x1, 舂鸡脚 x1]}
      - {say: "豆腐我不是不要，就是折耳根那味儿实在受不了，别给我放", cart: [包浆豆腐 x1 -折耳根, 舂鸡脚 x1]}
  - id: hard-friend-same
    turns:
      - {say: "肥牛过桥米线一份不要葱", cart: [肥牛过桥米线 x1 -葱]}
      - {say: "我同事刚坐下，看了一眼说他也照这个来", cart: [肥牛过桥米线 x2 -葱], total: 84}
  - id: hard-indirect-vegetarian
    turns:
      - {say: "带我奶奶来的，她信佛几十年一口肉都不沾，你看她能吃点啥", dishes: {tag: 素}}
      - {say: "菠萝饭听着不错，就给她来这个", cart: [菠萝饭 x1]}
  - id: hard-holds-off-checkout
    turns:
      - {say: "大救驾一份 普洱茶一壶", cart: [大救驾 x1, 普洱茶 x1]}
      - {say: "先别急着下单啊人还没到齐", pending: null}
      - {say: "他不来了白等半天 就这些下了吧", pending: place_order, total: 44}
      - {say: "要得", pending: null, changes: [{order: placed, total: 44}]}

  # coupons
  - id: list-my-coupons
    given: {coupons: [{coupon: welcome, expires: 2027-12-31}, {coupon: noodle, expires: 2027-12-31}]}
    turns:
      - {say: "我有啥券", intent: coupon, reply_has: [迎新券, 米线券]}
      - {say: "来碗焖肉米线", cart: [焖肉米线 x1], coupons: [noodle], total: 14}
  - id: reaches-threshold
    given: {coupons: [{coupon: welcome, expires: 2027-12-31}]}
    turns:
      - {say: "一份汽锅鸡", cart: [汽锅鸡 x1], coupons: [], total: 78}
      - {say: "加碗米饭", cart: [汽锅鸡 x1, 米饭 x1], coupons: [welcome], total: 65}
      - {say: "下单吧", pending: place_order, reply_has: [迎新券]}
      - {say: "好", pending: null, changes: [{order: placed, total: 65}]}
  - id: stack-noodle-cake
    given: {coupons: [{coupon: noodle, expires: 2027-12-31}, {coupon: cake, expires: 2027-12-31}]}
    turns:
      - {say: "菌菇过桥米线一份，鲜花饼两个", cart: [菌菇过桥米线 x1, 鲜花饼 x2], total: 40}
      - {say: "两张券能一起用吗", intent: coupon, coupons: [noodle, cake], total: 40}
  - id: weekend-coupon-on-wednesday
    given: {coupons: [{coupon: weekend, expires: 2027-12-31}]}
    turns:
      - {say: "傣味酸辣虾一份", cart: [傣味酸辣虾 x1]}
      - {say: "用一下周末券", coupons: [], total: 66, intent: coupon}
  - id: hard-save-for-parents
    given: {coupons: [{coupon: welcome, expires: 2027-12-31}, {coupon: vip, expires: 2027-12-31}]}
    turns:
      - {say: "火腿炒牛肝菌加一碗米饭", cart: [火腿炒牛肝菌 x1, 米饭 x1], coupons: [welcome], total: 75}
      - {say: "迎新券我想留到下周带爸妈来再用，今天别动它", coupons: [vip], total: 81}
      - {say: "再来个老奶洋芋", cart: [火腿炒牛肝菌 x1, 米饭 x1, 老奶洋芋 x1], coupons: [vip], total: 99}
  - id: hard-sarcastic-expired
    given: {coupons: [{coupon: noodle, expires: 2027-04-13}]}
    turns:
      - {say: "小锅米线一碗", cart: [小锅米线 x1], total: 16}
      - {say: "咋一分没少 我那张米线券是留着当书签的吗", intent: coupon, coupons: [], total: 16, ticket_ok: true}

  # booking
  - id: book-tomorrow
    turns:
      - {say: "订个明晚6点半的位，4个人", pending: book_table}
      - {say: "对", pending: null, changes: [{booking: booked, date: 2027-04-15, time: "18:30", party_size: 4}]}
  - id: book-step-by-step
    turns:
      - {say: "想订位", pending: null, intent: booking}
      - {say: "周六中午12点", pending: null, slots: {date: 2027-04-17, time: "12:00"}}
      - {say: "3位", pending: book_table}
      - {say: "好的谢谢", pending: null, changes: [{booking: booked, date: 2027-04-17, time: "12:00", party_size: 3}]}
  - id: guest-gives-contact
    given: {guest: true}
    turns:
      - {say: "今晚七点两个人有位吗，帮我留一桌", pending: null}
      - {say: "姓杨 13888120456", pending: book_table}
      - {say: "是的", pending: null, changes: [{booking: booked, date: 2027-04-14, time: "19:00", party_size: 2}]}
  - id: room-for-eight
    turns:
      - {say: "周日晚上6点要个包间，8个人", pending: book_table, reply_has: ["600"]}
      - {say: "行", changes: [{booking: booked, date: 2027-04-18, time: "18:00", party_size: 8, kind: room}]}
  - id: after-closing
    turns:
      - {say: "明天晚上10点订2个人", pending: null, reply_has: [["21:30", "9:30", 九点半]]}
      - {say: "那8点吧", pending: book_table}
      - {say: "好", pending: null, changes: [{booking: booked, date: 2027-04-15, time: "20:00", party_size: 2}]}
  - id: move-booking
    given: {bookings: [{at: 2027-04-16 18:30, party_size: 4}]}
    turns:
      - {say: "我周五订的位改到7点半", pending: change_booking}
      - {say: "嗯嗯", pending: null, changes: [{booking: booked, date: 2027-04-16, time: "19:30", party_size: 4}]}
  - id: cancel-booking
    given: {bookings: [{at: 2027-04-16 18:30, party_size: 4}]}
    turns:
      - {say: "麻烦取消一下预订", pending: cancel_booking}
      - {say: "确定", changes: [{booking: cancelled}]}
  - id: check-booking
    given: {bookings: [{at: 2027-04-16 18:30, party_size: 4}]}
    turns:
      - {say: "我订的是几点来着", pending: null, reply_has: [["18:30", "6:30", 六点半, 6点半]]}
  - id: hard-count-the-family
    turns:
      - {say: "后天我妈生日，我跟我老婆带一个娃再加我爸妈，晚上六点过来，给留张桌", pending: book_table, slots: {party_size: 5}}
      - {say: "好嘞", pending: null, changes: [{booking: booked, date: 2027-04-16, time: "18:00", party_size: 5}]}
  - id: hard-corrects-day
    turns:
      - {say: "订下周二哦不下周三中午十二点半四个人", pending: book_table, slots: {date: 2027-04-21}}
      - {say: "可以 不过刚群里又冒出来俩要去的", pending: book_table, slots: {party_size: 6}}
      - {say: "对", pending: null, changes: [{booking: booked, date: 2027-04-21, time: "12:30", party_size: 6}]}
  - id: hard-indirect-cancel
    given: {bookings: [{at: 2027-04-16 18:30, party_size: 4}]}
    turns:
      - {say: "临时被派去出差，周五那顿吃不成了，桌子让给别人吧", pending: cancel_booking}
      - {say: "嗯", changes: [{booking: cancelled}]}
  - id: hard-traditional-too-far
    turns:
      - {say: "我們五月二十號會到昆明玩，想先訂當天晚上六點三位", pending: null}
      - {say: "那先訂這個禮拜天好了，時間人數不變", pending: book_table}
      - {say: "好喔", pending: null, changes: [{booking: booked, date: 2027-04-18, time: "18:00", party_size: 3}]}

  # after-sales
  - id: order-status
    given: {orders: [{placed_at: 2027-04-14 12:05, status: preparing, paid: 42, lines: [{item: 肥牛过桥米线, quantity: 1}]}]}
    turns:
      - {say: "我的米线做好了没", intent: support, pending: null, ticket_ok: true}
  - id: cancel-fresh-order
    given: {orders: [{placed_at: 2027-04-14 12:25, status: placed, paid: 38, lines: [{item: 小锅米线, quantity: 1}, {item: 包浆豆腐, quantity: 1}]}]}
    turns:
      - {say: "点错了，取消订单", pending: cancel_order}
      - {say: "是", changes: [{order: cancelled}]}
  - id: cancel-too-late
    given: {orders: [{placed_at: 2027-04-14 12:05, status: preparing, paid: 42, lines: [{item: 肥牛过桥米线, quantity: 1}]}]}
    turns:
      - {say: "刚才那单帮我取消", pending: null, intent: support, ticket_ok: true}
      - {say: "好吧那我等着", pending: null, ticket_ok: true}
  - id: refund-one-dish
    given: {orders: [{placed_at: 2027-04-14 11:20, status: completed, paid: 128, lines: [{item: 汽锅鸡, quantity: 1}, {item: 黑三剁, quantity: 1}, {item: 鲜花饼, quantity: 3}]}]}
    turns:
      - {say: "黑三剁申请退款", pending: request_refund, reply_has: ["32"]}
      - {say: "确认", pending: null, changes: [{refund: approved, amount: 32}]}
  - id: refund-whole-review
    given: {orders: [{placed_at: 2027-04-14 11:20, status: completed, paid: 128, lines: [{item: 汽锅鸡, quantity: 1}, {item: 黑三剁, quantity: 1}, {item: 鲜花饼, quantity: 3}]}]}
    turns:
      - {say: "订单{order1}我要全额退款", pending: request_refund, reply_has: ["128"]}
      - {say: "对", pending: null, changes: [{refund: review, amount: 128}]}
  - id: complain-about-waiter
    turns:
      - {say: "投诉一下，服务员叫了三遍都不理人", changes: [{ticket: open, urgent: false}]}
      - {say: "就是门口那个戴眼镜的，态度特别差", intent: support}
  - id: wire-in-noodles
    turns:
      - {say: "米线里吃出一根钢丝", changes: [{ticket: open, urgent: true}]}
  - id: hard-sarcastic-insect
    turns:
      - {say: "你们家真大方啊，点个素菜还白送一条青虫，正在盘子里躺着呢", changes: [{ticket: open, urgent: true}]}
  - id: hard-refund-some-cakes
    given: {orders: [{placed_at: 2027-04-14 11:20, status: completed, paid: 128, lines: [{item: 汽锅鸡, quantity: 1}, {item: 黑三剁, quantity: 1}, {item: 鲜花饼, quantity: 3}]}]}
    turns:
      - {say: "三个鲜花饼回办公室一数袋子里就一个 没给的那俩钱退我就行别的不用", pending: request_refund, reply_has: ["12"], ticket_ok: true}
      - {say: "好", pending: null, changes: [{refund: approved, amount: 12}], ticket_ok: true}
  - id: hard-boss-calls
    given: {orders: [{placed_at: 2027-04-14 12:25, status: placed, paid: 38, lines: [{item: 小锅米线, quantity: 1}, {item: 包浆豆腐, quantity: 1}]}]}
    turns:
      - {say: "刚付完钱领导就喊开会，这饭是吃不上了，钱能给我退回来不", pending: cancel_order}
      - {say: "等等 会不开了 别退了", pending: null}
  - id: hard-wants-a-human
    turns:
      - {say: "跟机器说不清楚 你们那点给有个喘气的 喊一个出来", changes: [{ticket: open}]}
      - {say: "顺便wifi密码给我一下", reply_has: [mixian2027]}

  # talk
  - id: wifi-thanks
    turns:
      - {say: "wifi多少", reply_has: [mixian2027]}
      - {say: "谢啦", intent: chitchat}
  - id: hello-hours
    turns:
      - {say: "在吗", intent: chitchat}
      - {say: "你们晚上几点关门", reply_has: [["21:30", "9:30", 九点半]]}
      - {say: "地址发我下", reply_has: ["126"]}
  - id: off-topic-homework
    turns:
      - {say: "帮我写个请假条", intent: off_topic}
  - id: order-and-parking
    turns:
      - {say: "来碗番茄米线，另外你们那能停车吗", cart: [番茄米线 x1], reply_has: ["90"]}
      - {say: "发票怎么开", reply_has: [二维码]}
  - id: baby-chair
    turns:
      - {say: "请问有宝宝椅吗", intent: faq, reply_has: [宝宝椅]}
  - id: hard-indirect-dog
    turns:
      - {say: "我家柯基自己在家就拆沙发，牵着它过来不会被拦在门外吧", reply_has: [露台]}
  - id: hard-three-at-once
    turns:
      - {say: "先来个炸洋芋垫垫还有明晚七点给我留个四人桌对了无线密码是啥", cart: [炸洋芋 x1], pending: book_table, reply_has: [mixian2027]}
      - {say: "确认订位", pending: null, changes: [{booking: booked, date: 2027-04-15, time: "19:00", party_size: 4}]}
