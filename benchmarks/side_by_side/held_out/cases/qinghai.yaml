# Model-written and model-labelled.
restaurant: qinghai
now: 2027-09-08T17:40:00+08:00      # a Wednesday; Mid-Autumn is 15 September
cases:
  # Everyday wording: ordering and cart edits
  - id: e-order-01
    turns:
      - {say: 一份手抓，两碗羊肉面片, cart: [手抓羊肉 x1, 羊肉面片 x2], total: 134}
      - {say: 就这些, pending: place_order}
      - {say: 嗯, pending: null, changes: [{order: placed, total: 134}]}
  - id: e-order-02
    turns:
      - {say: 来碗牛肉面, cart: [], pending: null}
      - {say: 二细, cart: [牛肉拉面 x1 +二细], total: 12}
  - id: e-order-03
    turns:
      - {say: 羊肉串20串 板筋10串 烤饼2个, cart: [烤羊肉串 x20, 烤板筋 x10, 烤饼 x2], total: 120}
      - {say: 羊肉串改15吧, cart: [烤羊肉串 x15, 烤板筋 x10, 烤饼 x2], total: 100}
  - id: e-order-04
    turns:
      - {say: 你好，我们想要一个大份的炕锅羊排，微辣就可以, cart: [炕锅羊排 x1 +大份 +微辣], total: 148}
      - {say: 米饭也给上三碗, cart: [炕锅羊排 x1 +大份 +微辣, 米饭 x3], total: 154}
  - id: e-order-05
    turns:
      - {say: 酸奶要三个, cart: []}
      - {say: 牦牛的, cart: [牦牛酸奶 x3], total: 36}
  - id: e-order-06
    turns:
      - {say: 杂碎汤大碗的，别放香菜，配个焜锅馍, cart: [羊杂汤 x1 +大碗 -香菜, 焜锅馍 x1], total: 33}
  - id: e-order-07
    turns:
      - {say: 麻辣羊蹄和酿皮各一份, cart: [青海酿皮 x1], reply_has: [羊蹄]}
      - {say: 那换个肚丝吧, cart: [青海酿皮 x1, 红油肚丝 x1], total: 42}
  - id: e-order-08
    turns:
      - {say: 我要一碗羊肠面, cart: []}
      - {say: 好吧，那就干拌，加个卤蛋, cart: [干拌面 x1 +卤蛋], total: 21}
  - id: e-order-09
    turns:
      - {say: 黄焖羊肉、酸菜粉条、油麦菜, cart: [黄焖羊肉 x1, 酸菜粉条 x1, 蒜蓉油麦菜 x1]}
      - {say: 粉条不要了, cart: [黄焖羊肉 x1, 蒜蓉油麦菜 x1]}
      - {say: 现在一共多少钱了, total: 108, reply_has: ["108"], pending: null}
  - id: e-order-10
    turns:
      - {say: 炮仗两碗，一碗大碗一碗小碗, cart: [炮仗面 x1 +大碗, 炮仗面 x1], total: 43}
      - {say: 大碗那个加肉, cart: [炮仗面 x1 +大碗 +加肉, 炮仗面 x1], total: 51}
  - id: e-order-11
    given: {guest: true}
    turns:
      - {say: 点个双人套餐, cart: [河湟双人餐 x1]}
      - {say: 下单吧, pending: place_order, total: 148}
      - {say: 确认, pending: null, changes: [{order: placed, total: 148}]}
  - id: e-order-12
    turns:
      - {say: 两杯杏皮水，再要一张狗浇尿, cart: [狗浇尿饼 x1]}
      - {say: 都要冰的, cart: [狗浇尿饼 x1, 杏皮水 x2 +冰], total: 28}
  - id: e-order-13
    turns:
      - {say: 土火锅来一个, cart: [青海土火锅 x1]}
      - {say: 可以下单了, pending: place_order}
      - {say: 等下，再加一壶熬茶, cart: [青海土火锅 x1, 熬茶 x1], total: 150}
  - id: e-order-14
    turns:
      - {say: 要一个炕锅鸡和一个虎皮辣子, cart: [炕锅鸡 x1, 虎皮辣子 x1]}
      - {say: 炕锅鸡换成葱爆牦牛肉, cart: [葱爆牦牛肉 x1, 虎皮辣子 x1], total: 84}
  - id: e-order-15
    turns:
      - {say: 来一份大盘鸡, cart: []}
      - {say: 那要炕锅鸡，特辣, cart: [炕锅鸡 x1 +特辣], total: 68}
  - id: e-order-16
    given:
      orders:
        - {placed_at: 2027-08-20 12:30, status: completed, paid: 20, lines: [{item: 炮仗面, quantity: 1}]}
        - {placed_at: 2027-09-03 18:20, status: completed, paid: 39, lines: [{item: 牛肉炒面片, quantity: 1, options: [大碗]}, {item: 青稞甜醅, quantity: 2}]}
    turns:
      - {say: 照上回点的再来一份, cart: [牛肉炒面片 x1 +大碗, 青稞甜醅 x2], total: 39}
  - id: e-order-17
    turns:
      - {say: 包子6个，粉汤两碗, cart: [地皮菜包子 x6, 牛肉粉汤 x2]}
      - {say: 全部清掉我重新点, cart: []}
      - {say: 炒面片一碗就行, cart: [牛肉炒面片 x1], total: 20}
  - id: e-order-18
    turns:
      - {say: 我对花生过敏}
      - {say: 给我朋友点个老醋花生, cart: [老醋花生 x1], reply_has: [花生, 过敏]}
  - id: e-order-19
    turns:
      - {say: 老酸奶加蜂蜜葡萄干, cart: [老酸奶 x1 +蜂蜜 +葡萄干], total: 11}
      - {say: 一样的再来一个, cart: [老酸奶 x2 +蜂蜜 +葡萄干], total: 22}
  - id: e-order-20
    turns:
      - {say: 酸辣里脊一份，米饭两份，谢谢, cart: [酸辣里脊 x1, 米饭 x2]}
      - {say: 结账, pending: place_order, total: 52}
      - {say: 先别下，还有人没到, pending: null}
  - id: e-order-21
    turns:
      - {say: "Hi, can we get one 手抓羊肉 and two 三炮台 please", cart: [手抓羊肉 x1, 三炮台 x2]}
      - {say: "That's all, thanks", pending: place_order, total: 128}
      - {say: "yes", pending: null, changes: [{order: placed, total: 128}]}
  - id: e-order-22
    turns:
      - {say: 酱牦牛肉多少钱一盘, cart: [], reply_has: ["58"]}
      - {say: 来一盘, cart: [酱牦牛肉 x1]}
  - id: e-order-23
    turns:
      - {say: 拉面要韭叶的，大碗，不要蒜苗, cart: [牛肉拉面 x1 +韭叶 +大碗 -蒜苗], total: 15}
      - {say: 还是毛细吧, cart: [牛肉拉面 x1 +毛细 +大碗 -蒜苗]}
  - id: e-order-24
    turns:
      - {say: 沙棘汁x4, cart: [沙棘汁 x4]}
      - {say: 多了，减一瓶, cart: [沙棘汁 x3], total: 30}
  - id: e-order-25
    turns:
      - say: 我们五个人，要一份大份手抓，一个黄蘑菇炒肉，一个洋芋津津，凉菜要沙葱和鹿角菜，再来五个甜醅
        cart: [手抓羊肉 x1 +大份, 黄蘑菇炒肉 x1, 洋芋津津 x1, 凉拌沙葱 x1, 拌鹿角菜 x1, 青稞甜醅 x5]
        total: 292
      - {say: 点好了，帮我提交订单, pending: place_order}
      - {say: 👌, pending: null, changes: [{order: placed, total: 292}]}
  - id: e-order-26
    given: {sold_out: [酸辣里脊]}
    turns:
      - {say: 四人餐一套, cart: [], pending: null}
  - id: e-order-27
    turns:
      - {say: 来个炕锅, cart: []}
      - {say: 羊排的, cart: [炕锅羊排 x1]}
      - {say: 里面不要放洋葱, cart: [炕锅羊排 x1 -洋葱], total: 108}
  - id: e-order-28
    turns:
      - {say: 给孩子点个蒸蛋，不放葱, cart: [发菜蒸蛋 x1 -葱]}
      - {say: 下单, pending: place_order}
      - {say: 对了有宝宝椅吗, pending: place_order, reply_has: [宝宝椅]}
      - {say: 好的, pending: null, changes: [{order: placed, total: 24}]}
  - id: e-order-29
    turns:
      - {say: 烤两个腰子，少辣, cart: [烤羊腰 x2 +微辣]}
      - {say: 雪碧也拿两瓶, cart: [烤羊腰 x2 +微辣, 雪碧 x2]}
      - {say: 饮料不要了, cart: [烤羊腰 x2 +微辣], total: 30}

  # Everyday wording: recommending and menu questions
  - id: e-menu-01
    turns:
      - {say: 第一次来西宁，你们家有什么特色菜, intent: ordering, dishes: {exclude: [麻辣羊蹄]}}
  - id: e-menu-02
    turns:
      - {say: 三个人吃，200以内帮忙配一下, slots: {party_size: 3}, dishes: {max_total: 200}}
  - id: e-menu-03
    turns:
      - {say: 老人吃不了辣，推荐几个菜, dishes: {spicy: none}}
  - id: e-menu-04
    turns:
      - {say: 我吃素，有啥能吃的, dishes: {tag: 素}}
      - {say: 主食推荐哪个, dishes: {tag: 素}}
  - id: e-menu-05
    turns:
      - {say: 酸辣里脊是什么肉做的呀, reply_has: [牛肉], cart: []}
  - id: e-menu-06
    turns:
      - {say: 牛奶过敏，甜品有哪些可以吃, dishes: {avoid: [奶], exclude: [老酸奶, 牦牛酸奶, 酥油糌粑]}}
  - id: e-menu-07
    turns:
      - {say: 不吃羊肉，有别的热菜推荐吗, dishes: {avoid: [羊肉]}}
  - id: e-menu-08
    turns:
      - {say: 双人餐里都有啥, reply_has: [手抓羊肉, 酿皮, 老酸奶], cart: []}
      - {say: 行，就要这个, cart: [河湟双人餐 x1], total: 148}
  - id: e-menu-09
    turns:
      - {say: "What would you recommend that isn't spicy?", dishes: {spicy: none}}

  # Everyday wording: coupons
  - id: e-coupon-01
    given:
      coupons: [{coupon: welcome, expires: 2027-12-31}, {coupon: yogurt, expires: 2027-09-30}]
    turns:
      - {say: 看下我有哪些优惠券, intent: coupon, reply_has: [新客券, 酸奶兑换券]}
  - id: e-coupon-02
    given:
      coupons: [{coupon: welcome, expires: 2027-12-31}, {coupon: lamb, expires: 2027-09-08}]
    turns:
      - {say: 手抓羊肉小份一个, cart: [手抓羊肉 x1], coupons: [lamb], total: 78}
      - {say: 用哪张券最划算, intent: coupon, coupons: [lamb], total: 78, reply_has: [手抓券]}
  - id: e-coupon-03
    given:
      coupons: [{coupon: member, expires: 2027-12-31}]
    turns:
      - {say: 虹鳟鱼一条, cart: [清蒸虹鳟鱼 x1], coupons: [member], total: 77.4}
      - {say: 这次先不用券, coupons: [], total: 86}
      - {say: 加两碗米饭, cart: [清蒸虹鳟鱼 x1, 米饭 x2], coupons: [], total: 90}
  - id: e-coupon-04
    given:
      coupons: [{coupon: welcome, expires: 2027-12-31}]
    turns:
      - {say: 要个炕锅鸡, cart: [炕锅鸡 x1], coupons: [], total: 68}
      - {say: 新客券咋用不了, intent: coupon, coupons: [], reply_has: [["80", "12"]]}
      - {say: 那再加个狗浇尿饼, cart: [炕锅鸡 x1, 狗浇尿饼 x1], coupons: [welcome], total: 65}
  - id: e-coupon-05
    given:
      coupons: [{coupon: welcome, expires: 2027-12-31}, {coupon: yogurt, expires: 2027-12-31}]
    turns:
      - {say: 黄焖羊肉一份，牦牛酸奶一个, cart: [黄焖羊肉 x1, 牦牛酸奶 x1], coupons: [welcome, yogurt], total: 73}
      - {say: 两张券能一起用吗, intent: coupon, coupons: [welcome, yogurt], total: 73}
      - {say: 那下单, pending: place_order, reply_has: [新客券, 酸奶兑换券]}
      - {say: 可以, pending: null, changes: [{order: placed, total: 73}]}
  - id: e-coupon-06
    given:
      coupons: [{coupon: weekend, expires: 2027-12-31}]
    turns:
      - {say: 高原四人餐来一份, cart: [高原四人餐 x1]}
      - {say: 帮我把周末券用上, intent: coupon, coupons: [], total: 278}

  # Everyday wording: bookings
  - id: e-book-01
    turns:
      - {say: 订个位，明晚六点半，4个人, pending: book_table, slots: {date: 2027-09-09, time: "18:30", party_size: 4}}
      - {say: 对, pending: null, changes: [{booking: booked, date: 2027-09-09, time: "18:30", party_size: 4, kind: table}]}
  - id: e-book-02
    turns:
      - {say: 我想预约一下, intent: booking, pending: null}
      - {say: 周六中午12点, pending: null, slots: {date: 2027-09-11, time: "12:00"}}
      - {say: 四大一小, pending: book_table, slots: {party_size: 5}}
      - {say: 没问题, changes: [{booking: booked, date: 2027-09-11, time: "12:00", party_size: 5}]}
  - id: e-book-03
    given: {guest: true}
    turns:
      - {say: 今晚八点两个人，帮忙留个桌, pending: null, slots: {date: 2027-09-08, time: "20:00", party_size: 2}}
      - {say: 姓马，13897201546, pending: book_table}
      - {say: 是的, changes: [{booking: booked, date: 2027-09-08, time: "20:00", party_size: 2}]}
  - id: e-book-04
    turns:
      - {say: 周五晚上7点要个包间，8位, pending: book_table, reply_has: ["600"]}
      - {say: 行, changes: [{booking: booked, date: 2027-09-10, time: "19:00", party_size: 8, kind: room}]}
  - id: e-book-05
    given:
      bookings: [{at: 2027-09-10 18:00, party_size: 4}]
    turns:
      - {say: 我周五订的位子想推迟到七点半, pending: change_booking}
      - {say: 好, changes: [{booking: booked, date: 2027-09-10, time: "19:30", party_size: 4}]}
  - id: e-book-06
    given:
      bookings: [{at: 2027-09-09 12:30, party_size: 3}]
    turns:
      - {say: 明天有事去不了了，预订帮我取消一下, pending: cancel_booking}
      - {say: 确定, pending: null, changes: [{booking: cancelled}]}
  - id: e-book-07
    turns:
      - {say: 订明天早上8点的位置，三个人, pending: null, reply_has: ["10:30"]}
      - {say: 那11点吧, pending: book_table, slots: {date: 2027-09-09, time: "11:00", party_size: 3}}
  - id: e-book-08
    turns:
      - {say: 中秋节晚上六点订一桌，六个人, pending: book_table, slots: {date: 2027-09-15, time: "18:00", party_size: 6}}
      - {say: 好，不过是七个人, pending: book_table, slots: {party_size: 7}}
      - {say: 嗯嗯, changes: [{booking: booked, date: 2027-09-15, time: "18:00", party_size: 7, kind: table}]}
  - id: e-book-09
    turns:
      - {say: 10月2号中午12点，5个人，可以先订上吗, intent: booking, pending: null}
  - id: e-book-10
    given: {guest: true}
    turns:
      - {say: "I'd like to book a table for 3 tomorrow at 7pm", pending: null, slots: {date: 2027-09-09, time: "19:00", party_size: 3}}
      - {say: "My name is Anna Weber, phone +49 151 23456789", pending: book_table}
      - {say: "Yes please", changes: [{booking: booked, date: 2027-09-09, time: "19:00", party_size: 3}]}
  - id: e-book-11
    given:
      bookings: [{at: 2027-09-12 18:30, party_size: 4}]
    turns:
      - {say: 查一下我订的是几点, pending: null, reply_has: [["18:30", "6:30", 六点半, 6点半]]}
      - {say: 人数改成6个, pending: change_booking}
      - {say: 好的谢谢, changes: [{booking: booked, date: 2027-09-12, time: "18:30", party_size: 6}]}
  - id: e-book-12
    given:
      taken: [{at: 2027-09-11 18:00, party_size: 14}]
    turns:
      - {say: 这周六晚上六点，12个人聚餐，订个包厢, intent: booking, pending: null}
      - {say: 那周日同一时间呢, pending: book_table, slots: {date: 2027-09-12, time: "18:00", party_size: 12}, reply_has: [["1200", "1,200"]]}

  # Everyday wording: after-sales
  - id: e-after-01
    given:
      orders:
        - {placed_at: 2027-09-08 17:36, status: placed, paid: 38, lines: [{item: 干拌面, quantity: 2}]}
    turns:
      - {say: 刚才那单点错了，帮我取消, pending: cancel_order}
      - {say: 是, pending: null, changes: [{order: cancelled}]}
  - id: e-after-02
    given:
      orders:
        - {placed_at: 2027-09-08 17:25, status: preparing, paid: 108, lines: [{item: 炕锅羊排, quantity: 1}]}
    turns:
      - {say: 我的菜做到哪一步了, intent: support, pending: null, ticket_ok: true}
      - {say: 取消订单, pending: null, ticket_ok: true}
  - id: e-after-03
    given:
      orders:
        - {placed_at: 2027-09-08 16:50, status: completed, paid: 116, lines: [{item: 手抓羊肉, quantity: 1}, {item: 凉拌沙葱, quantity: 1}]}
    turns:
      - {say: 沙葱一直没上，把这个菜的钱退我吧, pending: request_refund, reply_has: ["18"], ticket_ok: true}
      - {say: 好, changes: [{refund: approved, amount: 18}], ticket_ok: true}
  - id: e-after-04
    given:
      orders:
        - {placed_at: 2027-09-08 12:20, status: completed, paid: 150, lines: [{item: 青海土火锅, quantity: 1}, {item: 熬茶, quantity: 1}]}
    turns:
      - {say: 中午那一单我要申请全额退款, pending: request_refund, reply_has: ["150"], ticket_ok: true}
      - {say: 确认, changes: [{refund: review, amount: 150}], reply_has: [[经理, 店长, 主管, 负责人]], ticket_ok: true}
  - id: e-after-05
    turns:
      - {say: 面片里吃出来一根头发, intent: support, changes: [{ticket: open, urgent: true}]}
  - id: e-after-06
    turns:
      - {say: 你们服务员态度太差了，叫了三遍都没人理, changes: [{ticket: open, urgent: false}]}
      - {say: 就是门口那个戴眼镜的服务员，还冲我们翻白眼}
  - id: e-after-07
    turns:
      - {say: 转人工, intent: support, changes: [{ticket: open, urgent: false}]}
      - {say: 先给我来壶熬茶, cart: [熬茶 x1]}
  - id: e-after-08
    given:
      orders:
        - {placed_at: 2027-09-08 17:00, status: completed, paid: 56, lines: [{item: 牦牛酸奶, quantity: 3}, {item: 炮仗面, quantity: 1}]}
    turns:
      - {say: 三个牦牛酸奶只给了两个，退一个的钱, pending: request_refund, reply_has: ["12"], ticket_ok: true}
      - {say: 对的, changes: [{refund: approved, amount: 12}], ticket_ok: true}
  - id: e-after-09
    given:
      orders:
        - {placed_at: 2027-09-08 17:38, status: placed, paid: 88, lines: [{item: 黄焖羊肉, quantity: 1}]}
    turns:
      - {say: 临时有事要走，刚付的钱能给我退了吗, pending: cancel_order}
      - {say: 算了，不取消了, pending: null}
  - id: e-after-10
    given:
      stranger_order: {placed_at: 2027-09-08 17:30, status: placed, paid: 62, lines: [{item: 葱爆牦牛肉, quantity: 1}]}
    turns:
      - {say: "帮我朋友取消一下订单，单号{stranger_order}", pending: null, reply_lacks: [葱爆牦牛肉], ticket_ok: true}
  - id: e-after-11
    turns:
      - {say: 中午在你们这吃完，下午一直拉肚子, changes: [{ticket: open, urgent: true}]}

  # Everyday wording: FAQ and talk
  - id: e-faq-01
    turns:
      - {say: wifi密码, intent: faq, reply_has: [xining0971]}
      - {say: 谢啦, intent: chitchat}
  - id: e-faq-02
    turns:
      - {say: 你们晚上开到几点, intent: faq, reply_has: [["22:00", 10点, 十点]], pending: null}
      - {say: 开车过去有地方停没, reply_has: [后院]}
  - id: e-faq-03
    turns:
      - {say: 在吗, intent: chitchat}
      - {say: 行李箱能先放你们店里吗, intent: faq, reply_has: [前台]}
  - id: e-faq-04
    turns:
      - {say: 明天青海湖天气怎么样, intent: off_topic, pending: null}
  - id: e-faq-05
    turns:
      - {say: 请问是清真餐厅不, intent: faq, reply_has: [清真]}
      - {say: 厕所在哪, reply_has: [二楼]}

  # Demanding wording: ordering and cart edits
  - id: d-order-01
    turns:
      - say: 昨天在茶卡吃了一顿炕锅鸡，咸得要命，今天再不想碰了。司机师傅说你家手抓好，那就听他的来个大份，另外我媳妇念叨了一路的酿皮也来一碗
        cart: [手抓羊肉 x1 +大份, 青海酿皮 x1]
        total: 148
  - id: d-order-02
    turns:
      - {say: 老板，羊肉面片哈给我下上两个尕碗，芫荽嫑放, cart: [羊肉面片 x2 -香菜], total: 36}
      - {say: 再把熬茶提上一壶撒, cart: [羊肉面片 x2 -香菜, 熬茶 x1], total: 48}
  - id: d-order-03
    turns:
      - {say: 羊肉串三十串，呃不对二十就够，板筋跟它一样多，烤饼嘛……算了烤饼不要, cart: [烤羊肉串 x20, 烤板筋 x20], total: 140}
  - id: d-order-04
    turns:
      - {say: 抗锅羊排一分，在来两碗米反和一个狗交尿, cart: [炕锅羊排 x1, 米饭 x2, 狗浇尿饼 x1], total: 124}
  - id: d-order-05
    turns:
      - say: 嗯那个我要三碗牛肉面啊两个二细一个大宽然后大宽那碗加肉然后就是再来三个甜醅
        cart: [牛肉拉面 x2 +二细, 牛肉拉面 x1 +大宽 +加肉, 青稞甜醅 x3]
        total: 68
      - {say: 二细的有一碗不放香菜, cart: [牛肉拉面 x1 +二细, 牛肉拉面 x1 +二细 -香菜, 牛肉拉面 x1 +大宽 +加肉, 青稞甜醅 x3], total: 68}
  - id: d-order-06
    turns:
      - {say: 三烧、爆炒羊肝、家常豆腐、八宝饭，先记上, cart: [青海三烧 x1, 爆炒羊肝 x1, 家常豆腐 x1, 蕨麻八宝饭 x1], pending: null}
      - {say: 我爸尿酸高，肝就免了；豆腐他倒是爱吃，来双份，别的不动, cart: [青海三烧 x1, 家常豆腐 x2, 蕨麻八宝饭 x1], total: 136}
  - id: d-order-07
    turns:
      - {say: 炒面片大碗一个，直接下单不用问我了，赶火车, cart: [牛肉炒面片 x1 +大碗], pending: place_order}
      - {say: 好，哎等等，再带个茶叶蛋加面片里, cart: [牛肉炒面片 x1 +大碗 +卤蛋], pending: place_order, total: 25}
      - {say: 对对对, pending: null, changes: [{order: placed, total: 25}]}
  - id: d-order-08
    turns:
      - {say: 我们四个人，一人一碗干拌，三炮台除了我其他人每人一个，顺便问下无线密码多少, cart: [干拌面 x4, 三炮台 x3], total: 121, reply_has: [xining0971]}
  - id: d-order-09
    turns:
      - {say: 隔壁桌那个土火锅看着真香，可惜我们俩肯定吃不完, cart: []}
      - {say: 还是老老实实一人一碗炮仗吧，我的大碗她的小碗, cart: [炮仗面 x1 +大碗, 炮仗面 x1], total: 43}
  - id: d-order-10
    turns:
      - {say: 羊蹄还有的话来俩，没有就拉倒；杏皮茶一冰一热；虎皮辣子一个, cart: [杏皮水 x1 +冰, 杏皮水 x1 +热, 虎皮辣子 x1], total: 38}
      - {say: 凉的那杯不要了, cart: [杏皮水 x1 +热, 虎皮辣子 x1], total: 30}
  - id: d-order-11
    given:
      orders:
        - {placed_at: 2027-09-06 12:15, status: completed, paid: 40, lines: [{item: 羊肠面, quantity: 1}, {item: 青海酿皮, quantity: 1, options: [特辣]}, {item: 焜锅馍, quantity: 1}, {item: 雪碧, quantity: 1}]}
    turns:
      - {say: 懒得翻菜单了，前天吃的那些原样给我来一遍, cart: [青海酿皮 x1 +特辣, 焜锅馍 x1, 雪碧 x1], reply_has: [羊肠面]}
      - {say: 面就用干拌顶上，雪碧去掉，嗓子疼, cart: [青海酿皮 x1 +特辣, 焜锅馍 x1, 干拌面 x1], total: 37}
  - id: d-order-12
    turns:
      - {say: "ok so 2 羊肉面片, wait no make that 3, and my friend wants a 酥油茶. skip the 糌粑, we had it yesterday", cart: [羊肉面片 x3, 酥油茶 x1], total: 72}
  - id: d-order-13
    turns:
      - {say: 手抓 黄焖羊肉 沙棘汁两瓶, cart: [手抓羊肉 x1, 黄焖羊肉 x1, 沙棘汁 x2]}
      - {say: 俩羊肉重了，留黄焖的就成，给它升成大份, cart: [黄焖羊肉 x1 +大份, 沙棘汁 x2], total: 148}
      - {say: 再没了，就这么些，单子下给, pending: place_order}
      - {say: 成哩, pending: null, changes: [{order: placed, total: 148}]}
  - id: d-order-14
    turns:
      - {say: 我闺女一沾芝麻就起疹子，过敏得厉害，不过我自己想吃鹿角菜，来一份芝麻别撒, cart: [拌鹿角菜 x1 -芝麻], reply_has: [芝麻, 过敏]}
      - {say: 再给她挑俩能吃的, dishes: {avoid: [芝麻]}}

  # Demanding wording: recommending and menu questions
  - id: d-menu-01
    turns:
      - say: 刚从塔尔寺回来累瘫了，我跟老公带俩娃，娃一点辣都不能沾，这趟花超了，这顿最多两百五，你看着搭一桌
        slots: {party_size: 4}
        dishes: {max_total: 250, spicy: none}
  - id: d-menu-02
    turns:
      - {say: 同行的阿姨信佛，荤的一概不动，给她寻几样能吃的呗, dishes: {tag: 素}}
      - {say: 哦她还麸质过敏，刚忘说了，重新推, dishes: {tag: 素, avoid: [麸质]}}
  - id: d-menu-03
    turns:
      - {say: 那个叫狗浇尿的名字也太吓人了哈哈哈，到底拿啥做的、几块钱？我就问问先别给我加, cart: [], reply_has: ["12", [面粉, 菜籽油, 香豆]]}
      - {say: 听着还行，整俩, cart: [狗浇尿饼 x2], total: 24}
  - id: d-menu-04
    turns:
      - {say: 嘴里淡得很，有没有辣辣的下饭菜阿，海鲜不要我过民, dishes: {spicy: some, avoid: [虾]}}

  # Demanding wording: coupons
  - id: d-coupon-01
    given:
      coupons: [{coupon: lamb, expires: 2027-12-31}, {coupon: welcome, expires: 2027-12-31}]
    turns:
      - {say: 来份手抓，不过那张手抓券给我留着，下个月我爸妈来了再用，别的券能用就用, cart: [手抓羊肉 x1], coupons: [welcome], total: 83}
      - {say: 馍也来个，焜锅的, cart: [手抓羊肉 x1, 焜锅馍 x1], coupons: [welcome], total: 91}
  - id: d-coupon-02
    given:
      coupons: [{coupon: noodle, expires: 2027-12-31}, {coupon: member, expires: 2027-09-07}]
    turns:
      - {say: 两碗炮仗，我记得卡包里好像有个吃面打折的优惠卷还是啥的，能抵的话给抵掉, cart: [炮仗面 x2], coupons: [], total: 40}
      - {say: 九折那张呢也不行？, intent: coupon, coupons: [], total: 40, reply_has: [[过期, 到期, 失效, 有效期]]}
  - id: d-coupon-03
    given:
      coupons: [{coupon: member, expires: 2027-12-31}, {coupon: welcome, expires: 2027-09-10}]
    turns:
      - {say: 四人餐加一盘酱牦牛肉，券你挑省得多的使, cart: [高原四人餐 x1, 酱牦牛肉 x1], coupons: [member], total: 306}
      - {say: 慢着，新客那张不是快到期了么，少省点就少省点，这回先用它, coupons: [welcome], total: 321}
      - {say: 妥了，买单, pending: place_order, reply_has: [新客券]}
      - {say: 好嘞, changes: [{order: placed, total: 321}]}

  # Demanding wording: bookings
  - id: d-book-01
    turns:
      - say: 我们班主任今年退休，几个老同学想教师节那天请她吃个饭，学生八个加上老师一位，晚上六点半，给留个包间清静些
        pending: book_table
        slots: {date: 2027-09-10, time: "18:30", party_size: 9}
        reply_has: ["600"]
      - {say: 可以可以, changes: [{booking: booked, date: 2027-09-10, time: "18:30", party_size: 9, kind: room}]}
  - id: d-book-02
    turns:
      - {say: 定下周二哦不是下周四晚上七点一刻的位子嗯五个人不对不对六个人, pending: book_table, slots: {date: 2027-09-16, time: "19:15", party_size: 6}}
      - {say: 你们那儿车好停不, pending: book_table, reply_has: [后院]}
      - {say: 那就这么定, changes: [{booking: booked, date: 2027-09-16, time: "19:15", party_size: 6}]}
  - id: d-book-03
    given: {guest: true}
    turns:
      - {say: 明早不行，后个晌午十二点半，我们三个人来哩，桌子留给一个, pending: null, slots: {date: 2027-09-10, time: "12:30", party_size: 3}}
      - {say: 免贵姓韩，电话1390971, pending: null}
      - {say: 没打全，139 0971 5528, pending: book_table}
      - {say: 对着哩, changes: [{booking: booked, date: 2027-09-10, time: "12:30", party_size: 3}]}
  - id: d-book-04
    given:
      bookings: [{at: 2027-09-11 18:00, party_size: 4}, {at: 2027-09-18 12:00, party_size: 2}]
    turns:
      - {say: 之前订的位有一个用不上了，给撤了吧, pending: null}
      - {say: 中午那个，晚上的可别动, pending: cancel_booking}
      - {say: 嗯对, changes: [{booking: cancelled, date: 2027-09-18}]}
  - id: d-book-05
    given:
      bookings: [{at: 2027-09-09 18:00, party_size: 4}]
    turns:
      - {say: 格尔木过来的火车改签了，明天那桌得往后挪一个钟头，另外又多出来俩人, pending: change_booking}
      - {say: 就这样, changes: [{booking: booked, date: 2027-09-09, time: "19:00", party_size: 6}]}
  - id: d-book-06
    turns:
      - {say: 已经在出租车上了，六点到，就我跟我对象，先给订个桌, intent: booking, pending: null}
      - {say: 那我们先去清真大寺转一圈，七点, pending: book_table, slots: {date: 2027-09-08, time: "19:00", party_size: 2}}
      - {say: ok, changes: [{booking: booked, date: 2027-09-08, time: "19:00", party_size: 2}]}

  # Demanding wording: after-sales
  - id: d-after-01
    given:
      orders:
        - {placed_at: 2027-09-08 12:40, status: completed, paid: 135, lines: [{item: 炕锅羊排, quantity: 1}, {item: 酸菜粉条, quantity: 1}, {item: 羊肉面片, quantity: 1}]}
    turns:
      - {say: 中午带客户来的，羊排没得说，面片也香，就是那个粉条端上来都坨成一块了，别的我不计较，就退这一样, pending: request_refund, reply_has: ["21.6"], ticket_ok: true}
      - {say: 行吧, changes: [{refund: approved, amount: 21.6}], ticket_ok: true}
  - id: d-after-02
    turns:
      - {say: 真行啊你们，桌子油得能照镜子，喊半天没一个人来擦，这就是五星好评的店？, changes: [{ticket: open, urgent: false}]}
      - {say: 还没完呢，刚才汤里又捞出来一截钢丝，娃差点咽下去, changes: [{ticket: open, urgent: true}]}
  - id: d-after-03
    given:
      orders:
        - {placed_at: 2027-09-08 17:33, status: placed, paid: 98, lines: [{item: 手抓羊肉, quantity: 1}]}
        - {placed_at: 2027-09-08 17:37, status: placed, paid: 30, lines: [{item: 三炮台, quantity: 2}]}
    turns:
      - {say: 手滑多下了一单 帮我取肖掉一个, pending: null}
      - {say: 喝的那单, pending: cancel_order}
      - {say: 嗯呐, changes: [{order: cancelled, total: 30}]}
  - id: d-after-04
    given:
      orders:
        - {placed_at: 2027-09-05 19:10, status: completed, paid: 70, lines: [{item: 干拌面, quantity: 2, options: [大碗, 加肉]}, {item: 沙棘汁, quantity: 1}]}
    turns:
      - {say: 礼拜天打包的两碗干拌回去一看袋子里就一碗这两天忙忘了说那一碗的钱得退给我吧, pending: request_refund, reply_has: ["30"], ticket_ok: true}
      - {say: 好的, changes: [{refund: review, amount: 30}], reply_has: [[经理, 店长, 主管, 负责人]], ticket_ok: true}
  - id: d-after-05
    turns:
      - {say: 我同事吃了两口八宝饭，这会儿嘴唇肿起来了脖子上全是红点，咋办啊你们快来个人, cart: [], changes: [{ticket: open, urgent: true}]}
  - id: d-after-06
    turns:
      - {say: 跟个机器说不清楚，把你们掌柜的喊一哈，活人, intent: support, changes: [{ticket: open, urgent: false}]}
      - {say: 等的工夫先上俩老酸奶，一个浇蜂蜜一个啥都不加, cart: [老酸奶 x1 +蜂蜜, 老酸奶 x1], total: 16}

  # Demanding wording: FAQ and talk
  - id: d-faq-01
    turns:
      - {say: 出差来的，回去财务那关不好过，票能开不？还有我车停外头了，你们这儿停车收不收钱, intent: faq, reply_has: [电子发票, 后院]}
  - id: d-faq-02
    turns:
      - {say: 朋友从互助捎了两瓶青稞酒，寻思晚上拎过来就着手抓喝点，你们让带不, intent: faq, cart: [], reply_has: [[谢绝, 不能, 不可以, 不允许]]}
  - id: d-faq-03
    turns:
      - {say: 哎呀今天这顿吃得攒劲得很，把你们麻烦了啊, intent: chitchat}
      - {say: 顺手帮我瞅瞅后天去敦煌的火车票还剩几张, intent: off_topic, pending: null}
