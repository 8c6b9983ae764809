# Model-written and model-labelled.
restaurant: sushi
now: 2027-04-14T17:40:00+08:00
cases:
  - id: e-book-01
    turns:
      - {say: 订明晚7点4个人, pending: book_table, slots: {date: "2027-04-15", time: "19:00", party_size: 4}}
      - {say: 好的, pending: null, changes: [{booking: booked, date: "2027-04-15", time: "19:00", party_size: 4}]}
  - id: e-book-02
    turns:
      - {say: 我想订位, pending: null}
      - {say: 周六中午12点, pending: null, slots: {date: "2027-04-17", time: "12:00"}}
      - {say: "3位", pending: book_table, slots: {date: "2027-04-17", time: "12:00", party_size: 3}}
      - {say: 确认, pending: null, changes: [{booking: booked, date: "2027-04-17", time: "12:00", party_size: 3}]}
  - id: e-book-03
    given: {guest: true}
    turns:
      - {say: 预约周五晚上六点半两位, pending: null, slots: {date: "2027-04-16", time: "18:30", party_size: 2}}
      - {say: 姓沈 13912764508, pending: book_table, slots: {date: "2027-04-16", time: "18:30", party_size: 2}}
      - {say: 对, pending: null, changes: [{booking: booked, date: "2027-04-16", time: "18:30", party_size: 2}]}
  - id: e-book-04
    given: {bookings: [{at: "2027-04-17 18:30", party_size: 4}]}
    turns:
      - {say: 取消我的预约, pending: cancel_booking}
      - {say: 是的, pending: null, changes: [{booking: cancelled}]}
  - id: e-book-05
    given: {bookings: [{at: "2027-04-17 18:30", party_size: 4}]}
    turns:
      - {say: 预订改成6个人, pending: change_booking}
      - {say: 可以, pending: null, changes: [{booking: booked, date: "2027-04-17", time: "18:30", party_size: 6}]}
  - id: e-book-06
    turns:
      - {say: 周日晚上6点订个包间 8人, pending: book_table, slots: {date: "2027-04-18", time: "18:00", party_size: 8}, reply_has: ["800"]}
      - {say: 不订了, pending: null}
  - id: d-book-01
    turns:
      - {say: 下周五是我俩纪念日，想晚上七点过来，就我们两口子，给留个位, pending: book_table, slots: {date: "2027-04-23", time: "19:00", party_size: 2}}
      - {say: 好，不过推到七点半吧怕堵车, pending: book_table, slots: {date: "2027-04-23", time: "19:30", party_size: 2}}
      - {say: 嗯, pending: null, changes: [{booking: booked, date: "2027-04-23", time: "19:30", party_size: 2}]}
  - id: d-book-02
    turns:
      - {say: 后天晚上六点，四大一小，有位子的话帮我占上, pending: book_table, slots: {date: "2027-04-16", time: "18:00", party_size: 5}}
      - {say: 你们有宝宝椅的吧, pending: book_table, slots: {date: "2027-04-16", time: "18:00", party_size: 5}}
      - {say: 那订吧, pending: null, changes: [{booking: booked, date: "2027-04-16", time: "18:00", party_size: 5}]}
  - id: d-book-03
    turns:
      - {say: 明天看完电影夜里十一点过去，三个人，能留桌不, pending: null, reply_has: [["22", "10点"]]}
      - {say: 那还是看电影之前吃，晚上六点, pending: book_table, slots: {date: "2027-04-15", time: "18:00", party_size: 3}}
  - id: d-book-04
    turns:
      - {say: 我们俩在楼下了，订个今天六点的位, pending: null}
      - {say: 那七点半呢, pending: book_table, slots: {date: "2027-04-14", time: "19:30", party_size: 2}}
      - {say: 要得, pending: null, changes: [{booking: booked, date: "2027-04-14", time: "19:30", party_size: 2}]}
  - id: d-book-05
    given: {bookings: [{at: "2027-04-17 18:30", party_size: 4}]}
    turns:
      - {say: 周六那顿有人加班来不了，整个挪到周日，时间人数照旧, pending: change_booking}
      - {say: 没问题, pending: null, changes: [{booking: booked, date: "2027-04-18", time: "18:30", party_size: 4}]}
  - id: d-book-06
    given: {bookings: [{at: "2027-04-17 18:30", party_size: 4}, {at: "2027-04-20 12:00", party_size: 2}]}
    turns:
      - {say: 计划有变，帮我退掉一个预订, pending: null}
      - {say: 下周二中午那个, pending: cancel_booking}
      - {say: 对, pending: null, changes: [{booking: cancelled}]}
  - id: d-book-07
    turns:
      - {say: 部门聚餐十个人，周四，哦不是，这周五，晚上六点半, pending: book_table, slots: {date: "2027-04-16", time: "18:30", party_size: 10}, reply_has: ["800"]}
      - {say: 可以, pending: null, changes: [{booking: booked, date: "2027-04-16", time: "18:30", party_size: 10, kind: room}]}
  - id: d-book-08
    given: {guest: true}
    turns:
      - {say: 我姓欧阳电话18651230947劳动节那天中午十二点六个人帮忙订一桌, pending: book_table, slots: {date: "2027-05-01", time: "12:00", party_size: 6}}
      - {say: 我再跟家里对一下哈, pending: book_table, slots: {date: "2027-05-01", time: "12:00", party_size: 6}}
      - {say: 确认, pending: null, changes: [{booking: booked, date: "2027-05-01", time: "12:00", party_size: 6}]}
  - id: d-book-09
    given: {bookings: [{at: "2027-04-17 18:30", party_size: 4}]}
    turns:
      - {say: 脑子不好使了，我之前订的是几点来着, reply_has: [["18:30", "6点半"]]}
      - {say: 行那不用改，到时见, pending: null}
