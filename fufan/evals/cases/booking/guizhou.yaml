# Model-written and model-labelled.
restaurant: guizhou
now: 2027-04-14T17:40:00+08:00
cases:
  - id: e-book
    turns:
      - {say: 订明晚6点半，4个人, pending: book_table}
      - {say: 好的, pending: null, changes: [{booking: booked, date: "2027-04-15", time: "18:30", party_size: 4}]}
  - id: e-book-steps
    turns:
      - {say: 想订个位子, pending: null, intent: booking}
      - {say: 周六中午12点, pending: null}
      - {say: 五位, pending: book_table}
      - {say: 对的, pending: null, changes: [{booking: booked, date: "2027-04-17", time: "12:00", party_size: 5}]}
  - id: e-book-guest
    given: {guest: true}
    turns:
      - {say: 后天晚上七点两个人订位, pending: null}
      - {say: 我姓杨，电话13885012467, pending: book_table}
      - {say: 确认, pending: null, changes: [{booking: booked, date: "2027-04-16", time: "19:00", party_size: 2}]}
  - id: e-book-room
    turns:
      - {say: 周日晚上6点要个包间，8人, pending: book_table, reply_has: ["600"]}
      - {say: 行, pending: null, changes: [{booking: booked, date: "2027-04-18", time: "18:00", party_size: 8, kind: room}]}
  - id: e-book-closed
    turns:
      - {say: 明天晚上11点3个人能订吗, pending: null, reply_has: ["22:00"]}
      - {say: 那晚上8点, pending: book_table}
      - {say: 好, pending: null, changes: [{booking: booked, date: "2027-04-15", time: "20:00", party_size: 3}]}
  - id: e-book-change
    given: {bookings: [{at: "2027-04-17 18:00", party_size: 4}]}
    turns:
      - {say: 我周六的订位改到晚上7点, pending: change_booking}
      - {say: 是的, pending: null, changes: [{booking: booked, date: "2027-04-17", time: "19:00", party_size: 4}]}
  - id: e-book-cancel
    given: {bookings: [{at: "2027-04-17 18:00", party_size: 4}]}
    turns:
      - {say: 把我的订位取消了吧, pending: cancel_booking}
      - {say: 确定, pending: null, changes: [{booking: cancelled}]}
  - id: e-book-soon
    turns:
      - {say: 今晚6点订个两人桌, pending: null}
      - {say: "7点半呢", pending: book_table}
      - {say: 算了不订了, pending: null}
  - id: d-book-story
    turns:
      - {say: 我妈下周二过生，想带她来吃酸汤，晚上六点半到，四个大人两个娃，帮留张桌, pending: book_table}
      - {say: 可以，不过我舅也要来，算七个, pending: book_table}
      - {say: 没问题, pending: null, changes: [{booking: booked, date: "2027-04-20", time: "18:30", party_size: 7}]}
  - id: d-book-correct
    turns:
      - {say: 订个桌，周五，哎不是，周六，晚上七点一刻，就我们俩, pending: book_table}
      - {say: 开车过来有地方停没得, pending: book_table, reply_has: [["3 小时", "3小时"]]}
      - {say: 好，订吧, pending: null, changes: [{booking: booked, date: "2027-04-17", time: "19:15", party_size: 2}]}
  - id: d-book-full
    given: {taken: [{at: "2027-04-15 18:00", party_size: 13}]}
    turns:
      - {say: 部门聚餐十四个人，明晚六点，给安排个包房嘛, pending: null}
      - {say: 那往后挪一天，时间人数照旧, pending: book_table, reply_has: [["1200", "1,200"]]}
      - {say: 好的, pending: null, changes: [{booking: booked, date: "2027-04-16", time: "18:00", party_size: 14, kind: room}]}
  - id: d-book-grow
    given: {bookings: [{at: "2027-04-17 18:00", party_size: 4}]}
    turns:
      - {say: 之前订的周六那桌，又冒出来两个同学要跟到来，变六个人了，时间不动, pending: change_booking}
      - {say: 嗯, pending: null, changes: [{booking: booked, date: "2027-04-17", time: "18:00", party_size: 6}]}
