# Model-written and model-labelled.
restaurant: shaanxi
now: 2027-04-14T17:10:00+08:00
cases:
  - id: e-book-simple
    turns:
      - {say: 订个位，明晚六点半四位, pending: book_table, slots: {date: 2027-04-15, time: "18:30", party_size: 4}}
      - {say: 对的, pending: null, changes: [{booking: booked, date: 2027-04-15, time: "18:30", party_size: 4, kind: table}]}
  - id: e-book-steps
    turns:
      - {say: 我想预约个桌子, intent: booking, pending: null}
      - {say: 周六中午12点, pending: null, slots: {date: 2027-04-17, time: "12:00"}}
      - {say: "5个人", pending: book_table}
      - {say: 👌, pending: null, changes: [{booking: booked, date: 2027-04-17, time: "12:00", party_size: 5}]}
  - id: e-book-guest
    given: {guest: true}
    turns:
      - {say: 今晚8点两个人帮我留个座, pending: null, slots: {date: 2027-04-14, time: "20:00", party_size: 2}}
      - {say: 党晓峰 13991234508, pending: book_table}
      - {say: 是的, pending: null, changes: [{booking: booked, date: 2027-04-14, time: "20:00", party_size: 2}]}
  - id: e-book-room
    turns:
      - {say: "4月23号晚上7点订个包间，八个人", pending: book_table, reply_has: ["500"]}
      - {say: 没问题, pending: null, changes: [{booking: booked, date: 2027-04-23, time: "19:00", party_size: 8, kind: room}]}
  - id: e-book-closed
    turns:
      - {say: 后天晚上十点半订三个人的位, pending: null, reply_has: [["22:00", "22点", "22 点"]]}
      - {say: 那八点吧, pending: book_table, slots: {date: 2027-04-16, time: "20:00", party_size: 3}}
  - id: e-book-change
    given: {bookings: [{at: "2027-04-16 18:00", party_size: 4}]}
    turns:
      - {say: 我周五的预订改到晚上七点, pending: change_booking}
      - {say: 嗯嗯, pending: null, changes: [{booking: booked, date: 2027-04-16, time: "19:00", party_size: 4}]}
  - id: e-book-cancel
    given: {bookings: [{at: "2027-04-15 12:00", party_size: 2}]}
    turns:
      - {say: 明天订的位子帮我取消下, pending: cancel_booking}
      - {say: 确定, pending: null, changes: [{booking: cancelled}]}
  - id: e-book-decline
    turns:
      - {say: 周日下午一点 6人 订桌, pending: book_table, slots: {date: 2027-04-18, time: "13:00", party_size: 6}}
      - {say: 算了不订了, pending: null}
  - id: d-book-story
    turns:
      - {say: 下周二我爸过寿，我们四个大人加俩碎娃，晚上六点过来，大厅给留一桌, pending: book_table, slots: {date: 2027-04-20, time: "18:00", party_size: 6}}
      - {say: 行，哦对我姐也来，多算一个, pending: book_table, slots: {party_size: 7}}
      - {say: 对着呢, pending: null, changes: [{booking: booked, date: 2027-04-20, time: "18:00", party_size: 7, kind: table}]}
  - id: d-book-festival
    turns:
      - {say: 五一那天大学舍友来西安耍，连我十二个，中午十一点半，给整个包厢, pending: book_table, slots: {date: 2027-05-01, time: "11:30", party_size: 12}, reply_has: [["1000", "1,000"]]}
      - {say: 他们要带两瓶西凤，自己带酒你们收钱不, pending: book_table, reply_has: ["20"]}
      - {say: 成，订吧, pending: null, changes: [{booking: booked, date: 2027-05-01, time: "11:30", party_size: 12, kind: room}]}
  - id: d-book-too-soon
    turns:
      - {say: 我们仨刚从大雁塔出来，五点半到你那儿，先给占个桌, pending: null, slots: {party_size: 3}}
      - {say: 那我们再逛逛，七点总行了吧, pending: book_table, slots: {date: 2027-04-14, time: "19:00", party_size: 3}}
      - {say: 好嘞好嘞, pending: null, changes: [{booking: booked, date: 2027-04-14, time: "19:00", party_size: 3}]}
  - id: d-book-which
    given: {bookings: [{at: "2027-04-15 19:00", party_size: 2}, {at: "2027-04-18 12:00", party_size: 6}]}
    turns:
      - {say: 单位临时派我出差，之前订的两桌有一桌去不成了，得取消, pending: null}
      - {say: 礼拜天那个照旧，去不了的是另一个, pending: cancel_booking}
      - {say: 对, pending: null, changes: [{booking: cancelled, date: 2027-04-15}]}
