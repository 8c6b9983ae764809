# Model-written and model-labelled.
restaurant: hotpot
now: 2027-04-14T17:20:00+08:00
cases:
  - id: visiting-friends
    turns:
      - {say: 外地同学明天过来耍，晚上七点给我留张桌子，连我五个, pending: book_table}
      - {say: 要得要得, pending: null, changes: [{booking: booked, date: '2027-04-15', time: "19:00", party_size: 5}]}
  - id: slot-by-slot
    turns:
      - {say: 想占个位子, pending: null}
      - {say: 这周六, pending: null}
      - {say: 六点半嘛, pending: null}
      - {say: 两个大人两个娃儿, pending: book_table}
      - {say: 没错, pending: null, changes: [{booking: booked, date: '2027-04-17', time: "18:30", party_size: 4}]}
  - id: guest-contact
    given: {guest: true}
    turns:
      - {say: 后天中午十二点 3个人 订个位, pending: null}
      - {say: 免贵姓冉, pending: null}
      - {say: 139 8301 2266, pending: book_table}
      - {say: 对的, pending: null, changes: [{booking: booked, date: '2027-04-16', time: "12:00", party_size: 3}]}
  - id: room-minimum
    turns:
      - {say: 下周五老汉过生 晚上六点 八个人 要个包间, pending: book_table, reply_has: ['600']}
      - {say: 低消没问题 订, pending: null, changes: [{booking: booked, date: '2027-04-23', time: "18:00", party_size: 8, kind: room}]}
  - id: change-at-confirm
    turns:
      - {say: 訂位 週日晚上七點 四位, pending: book_table}
      - {say: 好，不過我妹也要來，變五位, pending: book_table, slots: {party_size: 5}}
      - {say: 可以了, pending: null, changes: [{booking: booked, date: '2027-04-18', time: "19:00", party_size: 5}]}
  - id: too-soon
    turns:
      - {say: 我们在路上了 五点四十到 两个人 帮忙订个位, pending: null}
      - {say: 那就七点, pending: book_table}
      - {say: 行, pending: null, changes: [{booking: booked, date: '2027-04-14', time: "19:00", party_size: 2}]}
  - id: closed-morning
    turns:
      - {say: 明天早上九点订四个人 吃个早火锅, pending: null, reply_has: ['11']}
      - {say: 那中午十一点半总可以了噻, pending: book_table}
      - {say: 嗯, pending: null, changes: [{booking: booked, date: '2027-04-15', time: "11:30", party_size: 4}]}
  - id: too-far
    turns:
      - {say: 5月20号晚上7点两个人 先把位子订起, pending: null}
      - {say: 那提前过 五一劳动节那天 时间不变, pending: book_table}
      - {say: 就这么定了, pending: null, changes: [{booking: booked, date: '2027-05-01', time: "19:00", party_size: 2}]}
  - id: big-room-full
    given: {taken: [{at: 2027-04-16 19:00, party_size: 14}]}
    turns:
      - {say: 部门团建 周五晚七点 十四个人 订得到不, pending: null}
      - {say: 往后挪一天呢, pending: book_table, reply_has: ['1200']}
      - {say: 订吧, pending: null, changes: [{booking: booked, date: '2027-04-17', time: "19:00", party_size: 14, kind: room}]}
  - id: push-back
    given: {bookings: [{at: 2027-04-17 18:30, party_size: 4}]}
    turns:
      - {say: 周六那个位子 我们怕赶不赢 往后推一个小时, pending: change_booking}
      - {say: 是这样, pending: null, changes: [{booking: booked, date: '2027-04-17', time: "19:30", party_size: 4}]}
  - id: cancel-business-trip
    given: {bookings: [{at: 2027-04-17 18:30, party_size: 4}]}
    turns:
      - {say: 临时被喊去出差 周六来不成了 位子让给别个吧, pending: cancel_booking}
      - {say: 嗯 取消, pending: null, changes: [{booking: cancelled}]}
  - id: cancel-then-keep
    given: {bookings: [{at: 2027-04-17 18:30, party_size: 4}]}
    turns:
      - {say: 把我订的桌子退了, pending: cancel_booking}
      - {say: 等下 别退 他们又说要来了, pending: null}
      - {say: 我订的是几点来着, reply_has: [["18:30", '6:30', 六点半, 6点半]]}
  - id: correct-in-breath
    turns:
      - {say: 订明天 不对 后天晚上八点 六个 哦七个人, pending: book_table, slots: {date: 2027-04-16, party_size: 7}}
      - {say: 我想一下哈, pending: book_table}
      - {say: 想好了 确认, pending: null, changes: [{booking: booked, date: '2027-04-16', time: "20:00", party_size: 7}]}
