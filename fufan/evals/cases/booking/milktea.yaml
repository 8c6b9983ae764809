# Model-written and model-labelled.
restaurant: milktea
now: 2027-08-03T15:00:00+08:00   # a Tuesday
cases:
  - id: book-qixi
    turns:
      - {say: "七夕晚上七点半想订个两人位💕", pending: book_table}
      - {say: "好滴", changes: [{booking: booked, date: 2027-08-08, time: "19:30", party_size: 2}]}
  - id: book-bare-hour-today
    turns:
      - {say: "5点留个座 我们仨", pending: book_table, slots: {date: 2027-08-03, time: "17:00", party_size: 3}}
  - id: book-room-board-games
    turns:
      - {say: "周五下午两点社团8个人玩桌游 要包间", pending: book_table, reply_has: ["188"]}
      - {say: "没问题", changes: [{booking: booked, date: 2027-08-06, time: "14:00", party_size: 8, kind: room}]}
  - id: book-next-friday-too-far
    turns:
      - {say: "下周五下午3点订4人桌", pending: null}
      - {say: "那这周五吧 还是下午3点", pending: book_table, slots: {date: 2027-08-06, time: "15:00", party_size: 4}}
  - id: book-before-opening
    turns:
      - {say: "明早八点半能订座不 两个人", pending: null, reply_has: ["10:00"]}
  - id: book-full
    given: {taken: [{at: 2027-08-04 15:00, party_size: 10}]}
    turns:
      - {say: "明天下午三点半 九个人 订包间", pending: null, slots: {party_size: 9}}
      - {say: "那晚上七点", pending: book_table, slots: {date: 2027-08-04, time: "19:00", party_size: 9}}
  - id: book-guest-bad-phone
    given: {guest: true}
    turns:
      - {say: "预约大后天晚上8点 2人", pending: null}
      - {say: "我叫周可 手机1878012", pending: null}
      - {say: "打漏了 18780126634", pending: book_table}
      - {say: "确认", changes: [{booking: booked, date: 2027-08-06, time: "20:00", party_size: 2}]}
  - id: book-declined
    turns:
      - {say: "訂位 明天下午四點 四位", pending: book_table}
      - {say: "算了不訂了", pending: null}
  - id: book-change-party
    given: {bookings: [{at: 2027-08-05 16:00, party_size: 2}]}
    turns:
      - {say: "周四的预约多来俩人 一共4个", pending: change_booking}
      - {say: "对", changes: [{booking: booked, date: 2027-08-05, time: "16:00", party_size: 4}]}
  - id: book-push-back-an-hour
    given: {bookings: [{at: 2027-08-05 16:00, party_size: 2}]}
    turns:
      - {say: "我订的位子能往后推一个小时吗", pending: change_booking}
      - {say: "好", changes: [{booking: booked, date: 2027-08-05, time: "17:00", party_size: 2}]}
  - id: book-cancel-which
    given: {bookings: [{at: 2027-08-05 16:00, party_size: 2}, {at: 2027-08-07 19:00, party_size: 4}]}
    turns:
      - {say: "被鸽了 取消预约", pending: null}
      - {say: "周六那个", pending: cancel_booking}
      - {say: "是", changes: [{booking: cancelled, date: 2027-08-07}]}
