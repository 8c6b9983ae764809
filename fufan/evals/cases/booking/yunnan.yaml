# Model-written and model-labelled.
restaurant: yunnan
now: 2027-04-14T12:30:00+08:00
cases:
  - id: book-tomorrow
    turns:
      - {say: 订个明晚6点半的位，4个人, pending: book_table}
      - {say: 对, pending: null, changes: [{booking: booked, date: 2027-04-15, time: "18:30", party_size: 4}]}
  - id: book-step-by-step
    turns:
      - {say: 想订位, pending: null, intent: booking}
      - {say: 周六中午12点, pending: null, slots: {date: 2027-04-17, time: "12:00"}}
      - {say: "3位", pending: book_table}
      - {say: 好的谢谢, pending: null, changes: [{booking: booked, date: 2027-04-17, time: "12:00", party_size: 3}]}
  - id: guest-gives-contact
    given: {guest: true}
    turns:
      - {say: 今晚七点两个人有位吗，帮我留一桌, pending: null}
      - {say: 姓杨 13888120456, pending: book_table}
      - {say: 是的, pending: null, changes: [{booking: booked, date: 2027-04-14, time: "19:00", party_size: 2}]}
  - id: room-for-eight
    turns:
      - {say: 周日晚上6点要个包间，8个人, pending: book_table, reply_has: ["600"]}
      - {say: 行, changes: [{booking: booked, date: 2027-04-18, time: "18:00", party_size: 8, kind: room}]}
  - id: after-closing
    turns:
      - {say: 明天晚上10点订2个人, pending: null, reply_has: [["21:30", "9:30", 九点半]]}
      - {say: 那8点吧, pending: book_table}
      - {say: 好, pending: null, changes: [{booking: booked, date: 2027-04-15, time: "20:00", party_size: 2}]}
  - id: move-booking
    given: {bookings: [{at: "2027-04-16 18:30", party_size: 4}]}
    turns:
      - {say: 我周五订的位改到7点半, pending: change_booking}
      - {say: 嗯嗯, pending: null, changes: [{booking: booked, date: 2027-04-16, time: "19:30", party_size: 4}]}
  - id: cancel-booking
    given: {bookings: [{at: "2027-04-16 18:30", party_size: 4}]}
    turns:
      - {say: 麻烦取消一下预订, pending: cancel_booking}
      - {say: 确定, changes: [{booking: cancelled}]}
  - id: check-booking
    given: {bookings: [{at: "2027-04-16 18:30", party_size: 4}]}
    turns:
      - {say: 我订的是几点来着, pending: null, reply_has: [["18:30", "6:30", 六点半, "6点半"]]}
  - id: hard-count-the-family
    turns:
      - {say: 后天我妈生日，我跟我老婆带一个娃再加我爸妈，晚上六点过来，给留张桌, pending: book_table, slots: {party_size: 5}}
      - {say: 好嘞, pending: null, changes: [{booking: booked, date: 2027-04-16, time: "18:00", party_size: 5}]}
  - id: hard-corrects-day
    turns:
      - {say: 订下周二哦不下周三中午十二点半四个人, pending: book_table, slots: {date: 2027-04-21}}
      - {say: 可以 不过刚群里又冒出来俩要去的, pending: book_table, slots: {party_size: 6}}
      - {say: 对, pending: null, changes: [{booking: booked, date: 2027-04-21, time: "12:30", party_size: 6}]}
  - id: hard-indirect-cancel
    given: {bookings: [{at: "2027-04-16 18:30", party_size: 4}]}
    turns:
      - {say: 临时被派去出差，周五那顿吃不成了，桌子让给别人吧, pending: cancel_booking}
      - {say: 嗯, changes: [{booking: cancelled}]}
  - id: hard-traditional-too-far
    turns:
      - {say: 我們五月二十號會到昆明玩，想先訂當天晚上六點三位, pending: null}
      - {say: 那先訂這個禮拜天好了，時間人數不變, pending: book_table}
      - {say: 好喔, pending: null, changes: [{booking: booked, date: 2027-04-18, time: "18:00", party_size: 3}]}
  - id: hard-three-at-once
    turns:
      - {say: 先来个炸洋芋垫垫还有明晚七点给我留个四人桌对了无线密码是啥, cart: [炸洋芋 x1], pending: book_table, reply_has: [mixian2027]}
      - {say: 确认订位, pending: null, changes: [{booking: booked, date: 2027-04-15, time: "19:00", party_size: 4}]}
