# Model-written and model-labelled.
restaurant: shandong
now: 2027-03-05T17:30:00+08:00
cases:
  - id: e-booking-01
    turns:
      - {say: 订位, intent: booking}
      - {say: 明天, slots: {date: "2027-03-06"}}
      - {say: 晚7点, slots: {time: "19:00"}}
      - {say: "4人", pending: book_table}
      - {say: 好, pending: null, changes: [{booking: booked, date: "2027-03-06", time: "19:00", party_size: 4}]}
  - id: e-booking-02
    turns:
      - {say: 订座, pending: null}
      - {say: "2位", slots: {party_size: 2}}
      - {say: 今晚, pending: null}
      - {say: "8点", pending: book_table}
      - {say: 确认, pending: null, changes: [{booking: booked, date: "2027-03-05", time: "20:00", party_size: 2}]}
  - id: e-booking-03
    turns:
      - {say: 预约, pending: null}
      - {say: 周日, slots: {date: "2027-03-07"}}
      - {say: "12点", slots: {time: "12:00"}}
      - {say: "6个", pending: book_table}
      - {say: 嗯嗯, pending: null, changes: [{booking: booked, date: "2027-03-07", time: "12:00", party_size: 6}]}
  - id: e-booking-04
    turns:
      - {say: 订桌, pending: null}
      - {say: "18:30", slots: {time: "18:30"}}
      - {say: "3人", pending: book_table}
      - {say: 对, pending: null, changes: [{booking: booked, date: "2027-03-05", time: "18:30", party_size: 3}]}
  - id: e-booking-05
    turns:
      - {say: 订包间, pending: null}
      - {say: 明晚, pending: null}
      - {say: "6点", pending: null}
      - {say: "10人", pending: book_table, reply_has: ["600"]}
      - {say: 可以, pending: null, changes: [{booking: booked, date: "2027-03-06", time: "18:00", party_size: 10, kind: room}]}
  - id: e-booking-06
    given: {guest: true}
    turns:
      - {say: 明晚7点订位, pending: null}
      - {say: "2人", pending: null}
      - {say: 王磊, pending: null}
      - {say: "13805310026", pending: book_table}
      - {say: 好, pending: null, changes: [{booking: booked, date: "2027-03-06", time: "19:00", party_size: 2}]}
  - id: e-booking-07
    given: {guest: true}
    turns:
      - {say: 订4人桌, pending: null}
      - {say: 周日中午12点, pending: null}
      - {say: "15953108866", pending: null}
      - {say: 姓赵, pending: book_table}
      - {say: 行, pending: null, changes: [{booking: booked, date: "2027-03-07", time: "12:00", party_size: 4}]}
  - id: e-booking-08
    turns:
      - {say: 明晚6点订位, pending: null}
      - {say: "4人", pending: book_table}
      - {say: 改5人, pending: book_table, slots: {party_size: 5}}
      - {say: 好, pending: null, changes: [{booking: booked, date: "2027-03-06", time: "18:00", party_size: 5}]}
  - id: e-booking-09
    turns:
      - {say: 订位2人, pending: null}
      - {say: 后天晚7点, pending: book_table}
      - {say: "7点半", pending: book_table, slots: {time: "19:30"}}
      - {say: 确定, pending: null, changes: [{booking: booked, date: "2027-03-07", time: "19:30", party_size: 2}]}
  - id: e-booking-10
    turns:
      - {say: 订位3人, pending: null}
      - {say: 明晚11点, pending: null, reply_has: ["22:00"]}
      - {say: "8点", pending: book_table, slots: {time: "20:00", date: "2027-03-06"}}
  - id: e-booking-11
    turns:
      - {say: 预订, pending: null}
      - {say: 下周二, slots: {date: "2027-03-09"}}
      - {say: "11点半", slots: {time: "11:30"}}
      - {say: 两人, pending: book_table}
      - {say: 算了, pending: null}
  - id: e-booking-12
    turns:
      - {say: 订位4人, pending: null}
      - {say: "4月20日", pending: null}
      - {say: 晚6点, pending: null}
      - {say: "3月10日", pending: book_table, slots: {date: "2027-03-10", time: "18:00"}}
  - id: e-booking-13
    turns:
      - {say: 订个位, pending: null}
      - {say: "5人", pending: null}
      - {say: 周六晚6点, pending: book_table}
      - {say: 停车, reply_has: [后院], pending: book_table}
      - {say: 确认, pending: null, changes: [{booking: booked, date: "2027-03-06", time: "18:00", party_size: 5}]}
  - id: e-booking-14
    given: {bookings: [{at: "2027-03-06 18:30", party_size: 4}]}
    turns:
      - {say: 我的预订, reply_has: [["18:30", "6点半", "6:30"]]}
      - {say: 取消, pending: cancel_booking}
      - {say: 是, pending: null, changes: [{booking: cancelled}]}
  - id: e-booking-15
    given: {bookings: [{at: "2027-03-06 18:30", party_size: 4}]}
    turns:
      - {say: 退订座, pending: cancel_booking}
      - {say: 不了, pending: null}
  - id: e-booking-16
    given: {bookings: [{at: "2027-03-06 18:30", party_size: 4}]}
    turns:
      - {say: 改预订, pending: null}
      - {say: "6人", pending: change_booking}
      - {say: 好, pending: null, changes: [{booking: booked, date: "2027-03-06", time: "18:30", party_size: 6}]}
  - id: e-booking-17
    given: {bookings: [{at: "2027-03-06 18:30", party_size: 4}]}
    turns:
      - {say: 预订改7点, pending: change_booking}
      - {say: 嗯, pending: null, changes: [{booking: booked, date: "2027-03-06", time: "19:00", party_size: 4}]}
  - id: e-booking-18
    given: {bookings: [{at: "2027-03-06 18:30", party_size: 4}]}
    turns:
      - {say: 预订改期, pending: null}
      - {say: 周日, pending: change_booking}
      - {say: 确认, pending: null, changes: [{booking: booked, date: "2027-03-07", time: "18:30", party_size: 4}]}
  - id: e-booking-19
    given: {taken: [{at: "2027-03-06 19:00", party_size: 8}, {at: "2027-03-06 19:00", party_size: 12}]}
    turns:
      - {say: 订位8人, pending: null}
      - {say: 明晚7点, pending: null}
      - {say: 中午12点, pending: book_table, slots: {time: "12:00", party_size: 8}}
  - id: e-booking-20
    turns:
      - {say: 订位, pending: null}
      - {say: "3月12号", slots: {date: "2027-03-12"}}
      - {say: "19点", slots: {time: "19:00"}}
      - {say: "4位", pending: book_table}
      - {say: 不对 周四, pending: book_table, slots: {date: "2027-03-11"}}
