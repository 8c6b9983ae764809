# Model-written and model-labelled.
restaurant: hainan
now: 2027-04-14T16:40:00+08:00
cases:
  - id: e-book-01
    turns:
      - {say: 订明晚7点4个人的位, cart: [], pending: book_table, slots: {date: "2027-04-15", time: "19:00", party_size: 4}}
      - {say: 好的, cart: [], pending: null, changes: [{booking: booked, date: "2027-04-15", time: "19:00", party_size: 4}]}
  - id: e-book-02
    turns:
      - {say: 我想订位, cart: [], pending: null, intent: booking}
      - {say: 周六中午12点, cart: [], pending: null, slots: {date: "2027-04-17", time: "12:00"}}
      - {say: 三位, cart: [], pending: book_table, slots: {date: "2027-04-17", time: "12:00", party_size: 3}}
      - {say: 可以, cart: [], pending: null, changes: [{booking: booked, date: "2027-04-17", time: "12:00", party_size: 3}]}
  - id: e-book-03
    given: {bookings: [{at: "2027-04-17 18:00", party_size: 4}]}
    turns:
      - {say: 取消我的预订, cart: [], pending: cancel_booking}
      - {say: 是的, cart: [], pending: null, changes: [{booking: cancelled}]}
  - id: e-book-04
    given: {guest: true}
    turns:
      - {say: "后天18:30两人订座", cart: [], pending: null, slots: {date: "2027-04-16", time: "18:30", party_size: 2}}
      - {say: 符小姐 13876543210, cart: [], pending: book_table}
      - {say: 没问题, cart: [], pending: null, changes: [{booking: booked, date: "2027-04-16", time: "18:30", party_size: 2}]}
  - id: e-book-05
    given: {bookings: [{at: "2027-04-17 18:00", party_size: 4}]}
    turns:
      - {say: 预订改到晚上7点半, cart: [], pending: change_booking, slots: {date: "2027-04-17", time: "19:30"}}
      - {say: 行, cart: [], pending: null, changes: [{booking: booked, date: "2027-04-17", time: "19:30", party_size: 4}]}
  - id: d-book-01
    turns:
      - {say: 这周日我爸过七十，一家九口想坐包间，中午十二点半到, cart: [], pending: book_table, slots: {date: "2027-04-18", time: "12:30", party_size: 9}, reply_has: ["600"]}
      - {say: 低消没问题，订吧, cart: [], pending: null, changes: [{booking: booked, date: "2027-04-18", time: "12:30", party_size: 9, kind: room}]}
  - id: d-book-02
    turns:
      - {say: 明儿下班跟俩同事过去，连我仨，六点半，给留张桌, cart: [], pending: book_table, slots: {date: "2027-04-15", time: "18:30", party_size: 3}}
      - {say: 好，不过老板也要来，算四个, cart: [], pending: book_table, slots: {date: "2027-04-15", time: "18:30", party_size: 4}}
      - {say: 嗯, cart: [], pending: null, changes: [{booking: booked, date: "2027-04-15", time: "18:30", party_size: 4}]}
  - id: d-book-03
    turns:
      - {say: 周五看完电影得晚上十点半了，两个人那会儿能给订个座不, cart: [], pending: null, slots: {date: "2027-04-16", party_size: 2}, reply_has: ["22:00"]}
      - {say: 那我们先吃再看，六点, cart: [], pending: book_table, slots: {date: "2027-04-16", time: "18:00", party_size: 2}}
  - id: d-book-04
    turns:
      - {say: 五一当天中午12点老家来亲戚，六个人，先把位子占上, cart: [], pending: book_table, slots: {date: "2027-05-01", time: "12:00", party_size: 6}}
      - {say: 算了他们票还没抢到，先不订, cart: [], pending: null}
  - id: d-book-05
    given: {bookings: [{at: "2027-04-17 18:00", party_size: 4}]}
    turns:
      - {say: 周六那桌多出来两个人，原来四个的，时间不动, cart: [], pending: change_booking, slots: {party_size: 6}}
      - {say: 对的, cart: [], pending: null, changes: [{booking: booked, date: "2027-04-17", time: "18:00", party_size: 6}]}
  - id: d-book-06
    given: {bookings: [{at: "2027-04-17 18:00", party_size: 4}]}
    turns:
      - {say: 临时被派去出差，周六订的位去不成了, cart: [], pending: cancel_booking}
      - {say: 等等，我问下家里人还去不去, cart: [], pending: cancel_booking}
      - {say: 确认取消, cart: [], pending: null, changes: [{booking: cancelled}]}
  - id: d-book-07
    turns:
      - {say: 下周二，啊不是，下周三晚上七点，四大一小，留个位, cart: [], pending: book_table, slots: {date: "2027-04-21", time: "19:00", party_size: 5}}
      - {say: 娃才一岁，有宝宝椅吧, cart: [], pending: book_table, reply_has: [宝宝椅]}
      - {say: 好嘞, cart: [], pending: null, changes: [{booking: booked, date: "2027-04-21", time: "19:00", party_size: 5}]}
  - id: d-book-08
    turns:
      - {say: 我们俩已经在路上了，今天五点到，先帮忙订个位, cart: [], pending: null, slots: {party_size: 2}}
      - {say: 要提前那么久啊，那六点整, cart: [], pending: book_table, slots: {date: "2027-04-14", time: "18:00", party_size: 2}}
  - id: d-book-09
    given: {guest: true}
    turns:
      - {say: 免贵姓吴，手机13907551234，20号晚上八点七个人想过来吃饭，订一桌, cart: [], pending: book_table, slots: {date: "2027-04-20", time: "20:00", party_size: 7}}
      - {say: 没错, cart: [], pending: null, changes: [{booking: booked, date: "2027-04-20", time: "20:00", party_size: 7}]}
  - id: d-book-10
    given: {bookings: [{at: "2027-04-17 18:00", party_size: 4}]}
    turns:
      - {say: 脑子不好使了，我之前约的是哪天几点来着, cart: [], pending: null, reply_has: ["18:00"]}
      - {say: 往后挪一天吧，还是那个点, cart: [], pending: change_booking, slots: {date: "2027-04-18", time: "18:00"}}
      - {say: OK, cart: [], pending: null, changes: [{booking: booked, date: "2027-04-18", time: "18:00", party_size: 4}]}
