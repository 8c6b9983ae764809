# Model-written and model-labelled.
restaurant: xinjiang
now: 2027-04-14T17:00:00+08:00
cases:
  - id: e-book-23
    turns:
      - {say: 订明晚7点4个人, slots: {date: "2027-04-15", time: "19:00", party_size: 4}, pending: book_table}
      - {say: 好的, pending: null, changes: [{booking: booked, date: "2027-04-15", time: "19:00", party_size: 4}]}
  - id: e-book-24
    turns:
      - {say: 想订个位子, pending: null}
      - {say: 周六中午12点, pending: null}
      - {say: "6位", slots: {date: "2027-04-17", time: "12:00", party_size: 6}, pending: book_table}
      - {say: 对, pending: null, changes: [{booking: booked, date: "2027-04-17", time: "12:00", party_size: 6}]}
  - id: e-book-25
    given: {bookings: [{at: "2027-04-17 18:00", party_size: 4}]}
    turns:
      - {say: 取消我的订位, pending: cancel_booking}
      - {say: 是的, pending: null, changes: [{booking: cancelled}]}
  - id: e-book-26
    given: {bookings: [{at: "2027-04-17 18:00", party_size: 4}]}
    turns:
      - {say: 订位改成6个人, pending: change_booking}
      - {say: 行, pending: null, changes: [{booking: booked, date: "2027-04-17", time: "18:00", party_size: 6}]}
  - id: e-book-27
    turns:
      - {say: 周五晚上六点订包间 10个人, slots: {date: "2027-04-16", time: "18:00", party_size: 10}, pending: book_table, reply_has: ["800"]}
      - {say: 确定, pending: null, changes: [{booking: booked, date: "2027-04-16", time: "18:00", party_size: 10, kind: room}]}
  - id: e-book-28
    given: {guest: true}
    turns:
      - {say: 今晚八点两位订座, pending: null}
      - {say: 马亮 13912340077, slots: {date: "2027-04-14", time: "20:00", party_size: 2}, pending: book_table}
      - {say: 好, pending: null, changes: [{booking: booked, date: "2027-04-14", time: "20:00", party_size: 2}]}
  - id: d-book-45
    turns:
      - {say: 我爸过寿，这周日晚上六点半，十二口人要个包厢, slots: {date: "2027-04-18", time: "18:30", party_size: 12}, pending: book_table}
      - {say: 就这么定, pending: null, changes: [{booking: booked, date: "2027-04-18", time: "18:30", party_size: 12, kind: room}]}
  - id: d-book-46
    turns:
      - {say: 明儿晚上七点给留个桌，四个，哦不五个人, slots: {date: "2027-04-15", time: "19:00", party_size: 5}, pending: book_table}
      - {say: 好嘞, pending: null, changes: [{booking: booked, date: "2027-04-15", time: "19:00", party_size: 5}]}
  - id: d-book-47
    turns:
      - {say: 后天中午十二点半两大一小，留个位, slots: {date: "2027-04-16", time: "12:30", party_size: 3}, pending: book_table}
      - {say: 行，但是推到一点吧, slots: {date: "2027-04-16", time: "13:00", party_size: 3}, pending: book_table}
      - {say: 嗯, pending: null, changes: [{booking: booked, date: "2027-04-16", time: "13:00", party_size: 3}]}
  - id: d-book-48
    turns:
      - {say: 下礼拜二晚上七点同学聚会八个人，大厅就行, slots: {date: "2027-04-20", time: "19:00", party_size: 8}, pending: book_table}
      - {say: 那天有跳舞的看吗, pending: book_table, reply_has: ["19:30"]}
      - {say: 好，订吧, pending: null, changes: [{booking: booked, date: "2027-04-20", time: "19:00", party_size: 8}]}
  - id: d-book-49
    turns:
      - {say: 明早九点三个人过去吃，订个位, pending: null, reply_has: ["11:00"]}
      - {say: 那就中午十二点, slots: {date: "2027-04-15", time: "12:00", party_size: 3}, pending: book_table}
  - id: d-book-50
    turns:
      - {say: 五点十分我们俩就到，订个桌, pending: null}
      - {say: 那六点呢, slots: {date: "2027-04-14", time: "18:00", party_size: 2}, pending: book_table}
      - {say: 成, pending: null, changes: [{booking: booked, date: "2027-04-14", time: "18:00", party_size: 2}]}
  - id: d-book-51
    turns:
      - {say: 提前占个坑，5月20号晚上七点两位, pending: null}
      - {say: 那先订这周五，时间人数不变, slots: {date: "2027-04-16", time: "19:00", party_size: 2}, pending: book_table}
  - id: d-book-52
    given: {bookings: [{at: "2027-04-17 18:00", party_size: 4}]}
    turns:
      - {say: 周六临时要出差，订的那桌去不成了, pending: cancel_booking}
      - {say: 对，取消, pending: null, changes: [{booking: cancelled}]}
  - id: d-book-53
    given: {bookings: [{at: "2027-04-17 18:00", party_size: 4}]}
    turns:
      - {say: 我订的那桌往后挪一个钟头，怕堵车, pending: change_booking}
      - {say: 可以的, pending: null, changes: [{booking: booked, date: "2027-04-17", time: "19:00", party_size: 4}]}
  - id: d-book-54
    given: {bookings: [{at: "2027-04-17 18:00", party_size: 4}]}
    turns:
      - {say: 把周六的位子退了吧, pending: cancel_booking}
      - {say: 等等别退，他们又说来了, pending: null}
  - id: d-book-55
    given: {guest: true}
    turns:
      - {say: 我姓赵电话13855550123，订明晚六点六个人, slots: {date: "2027-04-15", time: "18:00", party_size: 6}, pending: book_table}
      - {say: 我先问下媳妇啊, pending: book_table}
      - {say: 确认, pending: null, changes: [{booking: booked, date: "2027-04-15", time: "18:00", party_size: 6}]}
  - id: d-book-56
    turns:
      - {say: 今晚八点订三位，烤羊排也先点上一份, cart: [烤羊排 x1], slots: {date: "2027-04-14", time: "20:00", party_size: 3}, pending: book_table}
