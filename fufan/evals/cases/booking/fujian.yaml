# Model-written and model-labelled.
restaurant: fujian
now: 2027-05-12T17:40:00+08:00
cases:
  - id: e-book-simple
    turns:
      - {say: 订明天晚上6点半 4位, pending: book_table, slots: {date: "2027-05-13", time: "18:30", party_size: 4}}
      - {say: 没问题, pending: null, changes: [{booking: booked, date: "2027-05-13", time: "18:30", party_size: 4}]}
  - id: e-book-steps
    turns:
      - {say: 我想订个位, intent: booking, pending: null}
      - {say: 周六中午12点, pending: null}
      - {say: 五个人, pending: book_table}
      - {say: 确定, pending: null, changes: [{booking: booked, date: "2027-05-15", time: "12:00", party_size: 5}]}
  - id: e-book-guest
    given: {guest: true}
    turns:
      - {say: 今晚八点两个人还能订吗, pending: null, intent: booking}
      - {say: 姓郑 13705912846, pending: book_table}
      - {say: 对, pending: null, changes: [{booking: booked, date: "2027-05-12", time: "20:00", party_size: 2}]}
  - id: e-book-room
    turns:
      - {say: 周日晚上六点订个包厢，8个人, pending: book_table, reply_has: ["880"]}
      - {say: 可以, pending: null, changes: [{booking: booked, date: "2027-05-16", time: "18:00", party_size: 8, kind: room}]}
  - id: e-book-closed
    turns:
      - {say: 预订明天下午三点半，3个人, pending: null, reply_has: [["16:30", "14:30"]]}
      - {say: 那下午5点, pending: book_table}
      - {say: 好, pending: null, changes: [{booking: booked, date: "2027-05-13", time: "17:00", party_size: 3}]}
  - id: e-book-change
    given: {bookings: [{at: "2027-05-14 18:00", party_size: 4}]}
    turns:
      - {say: 我订的位子改到晚上7点半, pending: change_booking}
      - {say: 嗯嗯, pending: null, changes: [{booking: booked, date: "2027-05-14", time: "19:30", party_size: 4}]}
  - id: e-book-cancel
    given: {bookings: [{at: "2027-05-15 18:30", party_size: 6}]}
    turns:
      - {say: 周六的订位帮我取消掉, pending: cancel_booking}
      - {say: 是, pending: null, changes: [{booking: cancelled}]}
  - id: e-book-yes-change
    turns:
      - {say: "5月20号晚上7点两位，订一桌", pending: book_table}
      - {say: 好的 时间改6点半吧, pending: book_table, slots: {date: "2027-05-20", time: "18:30", party_size: 2}}
      - {say: 👌, pending: null, changes: [{booking: booked, date: "2027-05-20", time: "18:30", party_size: 2}]}
  - id: d-book-festival
    turns:
      - {say: 端午那天中午想带依公依嬷出来吃一顿，七个大人加两个小孩，十一点半到，给留张桌, pending: book_table, slots: {date: "2027-06-09", time: "11:30", party_size: 9}}
      - {say: 老人走不了远路，你们那边车好停不, pending: book_table, reply_has: [[负一层, "3 小时", "3小时"]]}
      - {say: 行，就这么订, pending: null, changes: [{booking: booked, date: "2027-06-09", time: "11:30", party_size: 9}]}
  - id: d-book-correct
    turns:
      - {say: 部门聚餐定在下周四，啊不下周五，晚上六点半，连我十二个，得要个能关门的房间, pending: book_table, slots: {date: "2027-05-21", time: "18:30", party_size: 12}, reply_has: [["1680", "1,680"]]}
      - {say: 可以是可以，不过老板刚说他也来，多算一个, pending: book_table}
      - {say: 嗯，订吧, pending: null, changes: [{booking: booked, date: "2027-05-21", time: "18:30", party_size: 13, kind: room}]}
  - id: d-book-too-soon
    turns:
      - {say: 我们仨已经在路上了，六点到，先帮忙订张桌子, pending: null, intent: booking}
      - {say: 那我们去江边溜达一圈，七点总行了吧, pending: book_table, slots: {date: "2027-05-12", time: "19:00", party_size: 3}}
      - {say: 行, pending: null, changes: [{booking: booked, date: "2027-05-12", time: "19:00", party_size: 3}]}
  - id: d-book-which
    given: {bookings: [{at: "2027-05-14 19:00", party_size: 2}, {at: "2027-05-16 12:00", party_size: 6}]}
    turns:
      - {say: 临时被派去出差，订的桌有一个去不成了，得取消, pending: null}
      - {say: 礼拜天那个，礼拜五的照旧, pending: cancel_booking}
      - {say: 对的, pending: null, changes: [{booking: cancelled, date: "2027-05-16"}]}
