# Model-written and model-labelled.
restaurant: korean
now: 2027-10-21T18:10:00+08:00
cases:
  - id: friday-six-people
    turns:
      - {say: 明天晚上7点 6个人 订位, pending: book_table}
      - {say: 好, pending: null, changes: [{booking: booked, date: 2027-10-22, time: "19:00", party_size: 6}]}
  - id: asks-party-size
    turns:
      - {say: 您好，想预约周日中午十一点半, pending: null, slots: {date: 2027-10-24, time: "11:30"}}
      - {say: 两大一小, pending: book_table}
      - {say: 没错, pending: null, changes: [{booking: booked, date: 2027-10-24, time: "11:30", party_size: 3}]}
  - id: afternoon-break
    turns:
      - {say: 周六下午3点半订4位, pending: null, reply_has: [["17:00", "5:00", "5点"]]}
      - {say: 那就5点, pending: book_table}
      - {say: 可以, pending: null, changes: [{booking: booked, date: 2027-10-23, time: "17:00", party_size: 4}]}
  - id: team-dinner-room
    turns:
      - {say: 下周五晚上六点半部门聚餐，12个人，订一下, pending: book_table, reply_has: [["1200", "1,200"]]}
      - {say: 确认, changes: [{booking: booked, date: 2027-10-29, time: "18:30", party_size: 12, kind: room}]}
  - id: too-soon
    turns:
      - {say: 今晚6点半订个两人桌, pending: null}
      - {say: "8点呢", pending: book_table}
      - {say: 行, pending: null, changes: [{booking: booked, date: 2027-10-21, time: "20:00", party_size: 2}]}
  - id: guest-all-in-one
    given: {guest: true}
    turns:
      - {say: 预订10月26号晚上7点4位，我叫崔敏，电话15653208817, pending: book_table}
      - {say: 对的, pending: null, changes: [{booking: booked, date: 2027-10-26, time: "19:00", party_size: 4}]}
  - id: more-people
    given: {bookings: [{at: "2027-10-23 18:00", party_size: 4}]}
    turns:
      - {say: 周六的预订改成6个人, pending: change_booking}
      - {say: 好, pending: null, changes: [{booking: booked, date: 2027-10-23, time: "18:00", party_size: 6}]}
  - id: hard-push-back-hour
    given: {bookings: [{at: "2027-10-23 18:00", party_size: 4}]}
    turns:
      - {say: 孩子补习班拖堂是常事，周六订的那桌往后推一个钟头吧, pending: change_booking}
      - {say: 嗯, pending: null, changes: [{booking: booked, date: 2027-10-23, time: "19:00", party_size: 4}]}
  - id: hard-not-cancelling
    given: {bookings: [{at: "2027-10-23 18:00", party_size: 4}]}
    turns:
      - {say: 周六那个位子不是不要了啊，就是想挪到礼拜天，点儿不变, pending: change_booking}
      - {say: 对对, pending: null, changes: [{booking: booked, date: 2027-10-24, time: "18:00", party_size: 4}]}
  - id: hard-shandong-no-punctuation
    turns:
      - {say: 俺们大后天晚上六点过去哈酒五个人不对算上俺六个给留个桌, pending: book_table}
      - {say: 中, pending: null, changes: [{booking: booked, date: 2027-10-24, time: "18:00", party_size: 6}]}
  - id: hard-breakup-cancel
    given: {bookings: [{at: "2027-10-23 18:00", party_size: 4}]}
    turns:
      - {say: 本来周六请对象一家吃饭的，现在对象都没了，订的位也用不上了，帮我撤了, pending: cancel_booking}
      - {say: 是的, changes: [{booking: cancelled}]}
