# Model-written and model-labelled.
restaurant: dongbei
now: 2027-09-09T18:10:00+08:00
cases:
  - id: mid-autumn
    turns:
      - {say: 中秋节那天晚上六点 一家六口 给留个桌, pending: book_table}
      - {say: 嗯呐, pending: null, changes: [{booking: booked, date: '2027-09-15', time: "18:00", party_size: 6}]}
  - id: lunar-date
    turns:
      - {say: 我爸农历八月十八过寿 中午十二点 九个人 订个包房, pending: book_table, reply_has: ['500']}
      - {say: 没毛病, pending: null, changes: [{booking: booked, date: '2027-09-18', time: "12:00", party_size: 9, kind: room}]}
  - id: tomorrow-slang
    turns:
      - {say: 明儿个晚上想过去 能给留个地儿不, pending: null}
      - {say: 七点一刻, pending: null}
      - {say: 就我们两口子, pending: book_table}
      - {say: 妥, pending: null, changes: [{booking: booked, date: '2027-09-10', time: "19:15", party_size: 2}]}
  - id: guest-bad-phone
    given: {guest: true}
    turns:
      - {say: 大后天晚上五点半四个人订桌 我姓佟 电话13904, pending: null}
      - {say: 没打全 13904012288, pending: book_table}
      - {say: 是, pending: null, changes: [{booking: booked, date: '2027-09-12', time: "17:30", party_size: 4}]}
  - id: bare-hour-today
    turns:
      - {say: 八点 仨人 给我留个桌, pending: book_table}
      - {say: 行 要不八点半吧 怕堵车, pending: book_table, slots: {time: "20:30"}}
      - {say: 这回对了, pending: null, changes: [{booking: booked, date: '2027-09-09', time: "20:30", party_size: 3}]}
  - id: after-closing
    turns:
      - {say: 明天下夜班 凌晨两点五个人 能订不, pending: null, reply_has: [["23:30", "11:30", 11点半]]}
      - {say: 那改周六晚上九点, pending: book_table}
      - {say: 成, pending: null, changes: [{booking: booked, date: '2027-09-11', time: "21:00", party_size: 5}]}
  - id: room-too-few
    turns:
      - {say: 就俩人 明晚七点 想订个包间唠点事儿, pending: null}
      - {say: 那大厅也行, pending: book_table}
      - {say: 可以, pending: null, changes: [{booking: booked, date: '2027-09-10', time: "19:00", party_size: 2, kind: table}]}
  - id: national-day-big
    turns:
      - {say: 十一国庆当天晚上六点 战友聚会十五个人 订一下, pending: book_table, reply_has: ['1000']}
      - {say: 👌, pending: null, changes: [{booking: booked, date: '2027-10-01', time: "18:00", party_size: 15, kind: room}]}
  - id: drop-proposal
    turns:
      - {say: 下礼拜二晚上六点四个人订位, pending: book_table, slots: {date: 2027-09-14}}
      - {say: 哎呀不行 那天加班 不订了, pending: null}
      - {say: 好的, pending: null}
  - id: two-more-people
    given: {bookings: [{at: 2027-09-11 18:00, party_size: 4}]}
    turns:
      - {say: 周六那桌 我小舅子两口子也要来 再加俩人, pending: change_booking}
      - {say: 对, pending: null, changes: [{booking: booked, date: '2027-09-11', time: "18:00", party_size: 6}]}
  - id: cancel-which
    given: {bookings: [{at: 2027-09-11 18:00, party_size: 4}, {at: 2027-09-14 12:00, party_size: 2}]}
    turns:
      - {say: 我订的桌帮我取消一个, pending: null}
      - {say: 中午那个, pending: cancel_booking}
      - {say: 嗯 取消吧, pending: null, changes: [{booking: cancelled, date: '2027-09-14'}]}
  - id: move-day
    given: {bookings: [{at: 2027-09-11 18:00, party_size: 4}]}
    turns:
      - {say: 礼拜六去不了了 挪礼拜天呗 点儿不变, pending: change_booking}
      - {say: 好嘞, pending: null, changes: [{booking: booked, date: '2027-09-12', time: "18:00", party_size: 4}]}
      - {say: 我那预订现在是几个人的, reply_has: [['4', 四]]}
  - id: full-large-room
    given: {taken: [{at: 2027-09-11 18:00, party_size: 16}]}
    turns:
      - {say: 周六晚上六点十二个人 订个屋, pending: null}
      - {say: 那当天中午十二点呢, pending: book_table}
      - {say: 订上, pending: null, changes: [{booking: booked, date: '2027-09-11', time: "12:00", party_size: 12, kind: room}]}
