# Model-written and model-labelled.
restaurant: shanxi
now: 2027-04-14T12:10:00+08:00
cases:
  - id: e-book
    turns:
      - {say: 订明晚六点半四个人的位子, cart: [], pending: book_table, changes: [], slots: {date: "2027-04-15", time: "18:30", party_size: 4}}
      - {say: 可以, cart: [], pending: null, changes: [{booking: booked, date: "2027-04-15", time: "18:30", party_size: 4}]}
  - id: e-book-steps
    turns:
      - {say: 我想订座, cart: [], pending: null, changes: []}
      - {say: 周六中午12点, cart: [], pending: null, changes: [], slots: {date: "2027-04-17", time: "12:00"}}
      - {say: "3位", cart: [], pending: book_table, changes: [], slots: {date: "2027-04-17", time: "12:00", party_size: 3}}
  - id: e-book-room
    turns:
      - {say: "4月20号晚上7点有包间吗，订一个，9人", cart: [], pending: book_table, changes: [], slots: {date: "2027-04-20", time: "19:00", party_size: 9}, reply_has: ["480"]}
      - {say: 行, cart: [], pending: null, changes: [{booking: booked, date: "2027-04-20", time: "19:00", party_size: 9, kind: room}]}
  - id: e-book-cancel
    given: {bookings: [{at: "2027-04-16 18:00", party_size: 4}]}
    turns:
      - {say: 取消我的预订, cart: [], pending: cancel_booking, changes: []}
      - {say: 是的, cart: [], pending: null, changes: [{booking: cancelled}]}
  - id: e-book-change
    given: {bookings: [{at: "2027-04-17 18:00", party_size: 2}]}
    turns:
      - {say: 预订改到晚上七点半, cart: [], pending: change_booking, changes: []}
      - {say: 对, cart: [], pending: null, changes: [{booking: booked, date: "2027-04-17", time: "19:30", party_size: 2}]}
  - id: d-book-count
    turns:
      - {say: 后天我爸过生日，我们两口子加上二老还有一个孩子，晚上六点过去，给留张桌, cart: [], pending: book_table, changes: [], slots: {date: "2027-04-16", time: "18:00", party_size: 5}}
      - {say: 对的, cart: [], pending: null, changes: [{booking: booked, date: "2027-04-16", time: "18:00", party_size: 5}]}
  - id: d-book-yes-change
    turns:
      - {say: 礼拜天晌午十二点半给占个座，四个人, cart: [], pending: book_table, changes: [], slots: {date: "2027-04-18", time: "12:30", party_size: 4}}
      - {say: 好，不过我妹两口子也来，按六个算, cart: [], pending: book_table, changes: [], slots: {date: "2027-04-18", time: "12:30", party_size: 6}}
      - {say: 嗯, cart: [], pending: null, changes: [{booking: booked, date: "2027-04-18", time: "12:30", party_size: 6}]}
  - id: d-book-guest
    given: {guest: true}
    turns:
      - {say: 今儿晚上七点俩人，能给留个位不, cart: [], pending: null, changes: [], slots: {date: "2027-04-14", time: "19:00", party_size: 2}}
      - {say: 免贵姓郝，手机13934567821, cart: [], pending: book_table, changes: [], slots: {date: "2027-04-14", time: "19:00", party_size: 2}}
      - {say: 没错, cart: [], pending: null, changes: [{booking: booked, date: "2027-04-14", time: "19:00", party_size: 2}]}
  - id: d-book-closed
    turns:
      - {say: 明天看完电影得晚上十点半了，那会儿订个三人桌, cart: [], pending: null, changes: [], reply_has: ["21:30"]}
      - {say: 那我们吃完再看，六点, cart: [], pending: book_table, changes: [], slots: {date: "2027-04-15", time: "18:00", party_size: 3}}
  - id: d-book-soon
    turns:
      - {say: 我们已经在路上了，今天十二点半到，先订个四人位, cart: [], pending: null, changes: []}
      - {say: 那就往后推，下午一点半, cart: [], pending: book_table, changes: [], slots: {date: "2027-04-14", time: "13:30", party_size: 4}}
  - id: d-book-dept
    turns:
      - {say: 部门聚餐定在下周三，十个人想要个雅间，晚上六点半开席, cart: [], pending: book_table, changes: [], slots: {date: "2027-04-21", time: "18:30", party_size: 10}, reply_has: ["480"]}
      - {say: 自己带两瓶酒过去收不收钱, cart: [], pending: book_table, changes: [], reply_has: ["20"]}
      - {say: 好的好的, cart: [], pending: null, changes: [{booking: booked, date: "2027-04-21", time: "18:30", party_size: 10, kind: room}]}
  - id: d-book-far
    turns:
      - {say: "5月20号晚上六点想跟对象过去，提前把两人位订上", cart: [], pending: null, changes: [], reply_has: [["14", "28"]]}
      - {say: 太远订不了的话，那先订这周五的，时间不变, cart: [], pending: book_table, changes: [], slots: {date: "2027-04-16", time: "18:00", party_size: 2}}
  - id: d-book-delay
    given: {bookings: [{at: "2027-04-15 18:00", party_size: 4}]}
    turns:
      - {say: 明天订的那桌，高铁晚点赶不上，得往后挪一个钟头, cart: [], pending: change_booking, changes: []}
      - {say: 可以的, cart: [], pending: null, changes: [{booking: booked, date: "2027-04-15", time: "19:00", party_size: 4}]}
  - id: d-book-off
    given: {bookings: [{at: "2027-04-17 12:00", party_size: 6}]}
    turns:
      - {say: 亲戚临时不来太原了，周六那桌不用给我们留了, cart: [], pending: cancel_booking, changes: []}
      - {say: 是, cart: [], pending: null, changes: [{booking: cancelled}]}
  - id: d-book-which
    given: {bookings: [{at: "2027-04-16 18:00", party_size: 2}, {at: "2027-04-18 12:00", party_size: 5}]}
    turns:
      - {say: 我订了两回位子，有一个去不成了要取消, cart: [], pending: null, changes: []}
      - {say: 星期天那个, cart: [], pending: cancel_booking, changes: []}
      - {say: 对，取消, cart: [], pending: null, changes: [{booking: cancelled, date: "2027-04-18"}]}
  - id: d-book-grow
    given: {bookings: [{at: "2027-04-16 19:00", party_size: 3}]}
    turns:
      - {say: 周五晚上那顿又多出来两个同学，座位帮忙调一下, cart: [], pending: change_booking, changes: []}
      - {say: 就这样，确认, cart: [], pending: null, changes: [{booking: booked, date: "2027-04-16", time: "19:00", party_size: 5}]}
  - id: d-book-decline
    turns:
      - {say: 明儿中午十一点半带俩客户过来，连我三个，留个座儿, cart: [], pending: book_table, changes: [], slots: {date: "2027-04-15", time: "11:30", party_size: 3}}
      - {say: 不订了不订了，客户刚说改天, cart: [], pending: null, changes: []}
