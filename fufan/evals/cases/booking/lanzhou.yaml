# Model-written and model-labelled.
restaurant: lanzhou
now: 2027-09-09T12:15:00+08:00  # a Thursday
cases:
  - id: book-mid-autumn
    turns:
      - {say: "八月十五晚上六点一家子来吃团圆饭 五口人 把位子给留哈", pending: book_table, slots: {date: 2027-09-15, time: "18:00", party_size: 5}}
      - {say: "好着呢", pending: null, changes: [{booking: booked, date: 2027-09-15, time: "18:00", party_size: 5}]}
  - id: book-three-days-on
    turns:
      - {say: "大后天晌午十二点半 我跟两个朋友 订个座", pending: book_table, slots: {date: 2027-09-12, time: "12:30", party_size: 3}}
      - {say: "就这么定", pending: null, changes: [{booking: booked, date: 2027-09-12, time: "12:30", party_size: 3}]}
  - id: book-bare-hour
    turns:
      - {say: "七点给我留张桌 就我们两口子", pending: book_table, slots: {date: 2027-09-09, time: "19:00", party_size: 2}}
      - {say: "嗯呢", pending: null, changes: [{booking: booked, date: 2027-09-09, time: "19:00", party_size: 2}]}
  - id: book-big-party-room
    turns:
      - {say: "部门聚餐想定你们家 十个人坐得下不", pending: null}
      - {say: "下周五 晚上六点一刻", pending: book_table, slots: {date: 2027-09-17, time: "18:15", party_size: 10}, reply_has: ["600"]}
      - {say: "人均六十是吧 那得再问下领导 先不订了", pending: null}
  - id: book-all-in-one
    given: {guest: true}
    turns:
      - {say: "我姓马电话13893215678明天中午十二点四个人麻烦订个桌子", pending: book_table, slots: {date: 2027-09-10, time: "12:00", party_size: 4}}
      - {say: "对对对", pending: null, changes: [{booking: booked, date: 2027-09-10, time: "12:00", party_size: 4}]}
  - id: book-short-phone
    given: {guest: true}
    turns:
      - {say: "周六晚上七点三位 订个位 我叫韩梅 手机1389321", pending: null}
      - {say: "哎呀没输完 13893210099", pending: book_table}
      - {say: "无误", pending: null, changes: [{booking: booked, date: 2027-09-11, time: "19:00", party_size: 3}]}
  - id: book-before-opening
    turns:
      - {say: "想赶头锅汤 明早七点两个人 留个座", pending: null, reply_has: [["10:00", "10点", "10 点"]]}
      - {say: "这么晚才开 那十点半吧", pending: book_table, slots: {date: 2027-09-10, time: "10:30", party_size: 2}}
      - {say: "行呢", pending: null, changes: [{booking: booked, date: 2027-09-10, time: "10:30", party_size: 2}]}
  - id: book-national-day-too-far
    turns:
      - {say: "国庆当天中午12点 6个人 先占个位", pending: null}
      - {say: "那改20号 别的照旧", pending: book_table, slots: {date: 2027-09-20, time: "12:00", party_size: 6}}
      - {say: "可", pending: null, changes: [{booking: booked, date: 2027-09-20, time: "12:00", party_size: 6}]}
  - id: book-other-day-at-confirm
    turns:
      - {say: "订周六晚六点 四个人", pending: book_table, slots: {date: 2027-09-11, time: "18:00", party_size: 4}}
      - {say: "对 啊不是 周六我值班 周日", pending: book_table, slots: {date: 2027-09-12, time: "18:00", party_size: 4}}
      - {say: "有地方停车没", pending: book_table, reply_has: ["金河大厦"]}
      - {say: "好 订上", pending: null, changes: [{booking: booked, date: 2027-09-12, time: "18:00", party_size: 4}]}
  - id: book-room-taken
    given: {taken: [{at: 2027-09-10 18:30, party_size: 9}]}
    turns:
      - {say: "明晚六点半八个人 订个包厢", pending: null}
      - {say: "那挪到后天 还是那个点", pending: book_table, slots: {date: 2027-09-11, time: "18:30", party_size: 8}}
      - {say: "没得问题", pending: null, changes: [{booking: booked, date: 2027-09-11, time: "18:30", party_size: 8, kind: room}]}
  - id: booking-fewer-people
    given: {bookings: [{at: 2027-09-11 18:00, party_size: 6}]}
    turns:
      - {say: "周六订的那桌 有两个人放我鸽子 人数帮我改下", pending: change_booking}
      - {say: "是的", pending: null, changes: [{booking: booked, date: 2027-09-11, time: "18:00", party_size: 4}]}
  - id: booking-earlier
    given: {bookings: [{at: 2027-09-10 19:00, party_size: 3}]}
    turns:
      - {say: "我是不是在你家订过位子 几点的 忘球了", reply_has: [["19:00", "7点", "7 点", "七点"]]}
      - {say: "要赶火车 提前半小时", pending: change_booking}
      - {say: "好滴", pending: null, changes: [{booking: booked, date: 2027-09-10, time: "18:30", party_size: 3}]}
  - id: booking-flight-cancelled
    given: {bookings: [{at: 2027-09-10 19:00, party_size: 3}]}
    turns:
      - {say: "航班取消了 明天到不了兰州 那桌让给别人吧", pending: cancel_booking}
      - {say: "嗯 只能这样了", pending: null, changes: [{booking: cancelled}]}
  - id: booking-change-declined
    known_failure: turn 2, pending
    given: {bookings: [{at: 2027-09-11 18:00, party_size: 4}]}
    turns:
      - {say: "把我週六的訂位改到週日中午十二點", pending: change_booking}
      - {say: "呃 還是維持原樣好了", pending: null}
