# Model-written and model-labelled.
restaurant: roast
now: 2027-05-13T12:10:00+08:00
cases:
  - id: e-book-01
    turns:
      - {say: 今晚6点半订5个人的位, pending: book_table, slots: {date: "2027-05-13", time: "18:30", party_size: 5}}
      - {say: 好, pending: null, changes: [{booking: booked, date: "2027-05-13", time: "18:30", party_size: 5}]}
  - id: e-book-02
    turns:
      - {say: 订台, pending: null}
      - {say: 明天中午12点，4位, pending: book_table, slots: {date: "2027-05-14", time: "12:00", party_size: 4}}
      - {say: 嗯嗯, pending: null, changes: [{booking: booked, date: "2027-05-14", time: "12:00", party_size: 4}]}
  - id: e-book-03
    given: {guest: true}
    turns:
      - {say: 周六晚上7点有位吗 订3个人, pending: null, slots: {date: "2027-05-15", time: "19:00", party_size: 3}}
      - {say: 梁先生，13602847751, pending: book_table, slots: {date: "2027-05-15", time: "19:00", party_size: 3}}
      - {say: 确认, pending: null, changes: [{booking: booked, date: "2027-05-15", time: "19:00", party_size: 3}]}
  - id: e-book-04
    given: {bookings: [{at: "2027-05-16 12:30", party_size: 6}]}
    turns:
      - {say: 周日的订位不要了, pending: cancel_booking}
      - {say: 对, pending: null, changes: [{booking: cancelled}]}
  - id: e-book-05
    given: {bookings: [{at: "2027-05-16 12:30", party_size: 6}]}
    turns:
      - {say: 预约时间改到下午1点, pending: change_booking}
      - {say: 好的, pending: null, changes: [{booking: booked, date: "2027-05-16", time: "13:00", party_size: 6}]}
  - id: e-book-06
    turns:
      - {say: 想订5月20号晚上7点, pending: null, slots: {date: "2027-05-20", time: "19:00"}}
      - {say: 两个人, pending: book_table, slots: {date: "2027-05-20", time: "19:00", party_size: 2}}
      - {say: 算了不订, pending: null}
  - id: d-book-01
    turns:
      - {say: 听晚七点，六个人，唔该留张台, pending: book_table, slots: {date: "2027-05-14", time: "19:00", party_size: 6}}
      - {say: 好，不过多咗一个，七个人, pending: book_table, slots: {date: "2027-05-14", time: "19:00", party_size: 7}}
      - {say: 冇问题, pending: null, changes: [{booking: booked, date: "2027-05-14", time: "19:00", party_size: 7}]}
  - id: d-book-02
    known_failure: turn 1, wrong cart
    turns:
      - {say: 老豆摆生日饭，下周六晚六点，十二个人要间房, pending: book_table, slots: {date: "2027-05-22", time: "18:00", party_size: 12}, reply_has: ["600"]}
      - {say: 车停哪里方便, pending: book_table, slots: {date: "2027-05-22", time: "18:00", party_size: 12}, reply_has: [宝荣大厦]}
      - {say: 好就这么订, pending: null, changes: [{booking: booked, date: "2027-05-22", time: "18:00", party_size: 12, kind: room}]}
  - id: d-book-03
    turns:
      - {say: 后天早上八点想带爸妈过来，连我三个，留个位, pending: null, reply_has: ["10"]}
      - {say: 这么晚开门啊，那十一点, pending: book_table, slots: {date: "2027-05-15", time: "11:00", party_size: 3}}
  - id: d-book-04
    turns:
      - {say: 提前占个位，6月12号晚上六点四个人, pending: null}
      - {say: 那先订这个月22号的，其他一样, pending: book_table, slots: {date: "2027-05-22", time: "18:00", party_size: 4}}
      - {say: 行, pending: null, changes: [{booking: booked, date: "2027-05-22", time: "18:00", party_size: 4}]}
  - id: d-book-05
    given: {bookings: [{at: "2027-05-16 12:30", party_size: 6}]}
    turns:
      - {say: 礼拜天那桌，我妹两口子也要来，多加两位, pending: change_booking}
      - {say: 是的, pending: null, changes: [{booking: booked, date: "2027-05-16", time: "12:30", party_size: 8}]}
  - id: d-book-06
    given: {bookings: [{at: "2027-05-16 12:30", party_size: 6}]}
    turns:
      - {say: 孩子发烧了，周日去不成了，位子放给别人吧, pending: cancel_booking}
      - {say: 不，别取消了，我们大人照去, pending: null}
  - id: d-book-07
    given: {bookings: [{at: "2027-05-16 12:30", party_size: 6}, {at: "2027-05-19 19:00", party_size: 2}]}
    turns:
      - {say: 我有两个订位，下周三那个推迟半个钟, pending: change_booking}
      - {say: 可以, pending: null, changes: [{booking: booked, date: "2027-05-19", time: "19:30", party_size: 2}]}
  - id: d-book-08
    given: {guest: true}
    turns:
      - {say: 今晚七点，啊不八点，两个人订个位，我姓麦, pending: null, slots: {date: "2027-05-13", time: "20:00", party_size: 2}}
      - {say: 手机1380288, pending: null}
      - {say: 没打完，13802886413, pending: book_table, slots: {date: "2027-05-13", time: "20:00", party_size: 2}}
      - {say: 对, pending: null, changes: [{booking: booked, date: "2027-05-13", time: "20:00", party_size: 2}]}
  - id: d-book-09
    turns:
      - {say: 就我们俩想清静点，明晚六点订个包房, ticket_ok: true}
      - {say: 那大厅普通台也行, pending: book_table, slots: {date: "2027-05-14", time: "18:00", party_size: 2}}
      - {say: 好, pending: null, changes: [{booking: booked, date: "2027-05-14", time: "18:00", party_size: 2, kind: table}]}
