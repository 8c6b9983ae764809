# Model-written and model-labelled.
restaurant: anhui
now: 2027-04-14T17:00:00+08:00
cases:
  - id: e-book
    turns:
      - {say: 订明晚6点4个人, cart: [], pending: book_table, changes: [], slots: {date: "2027-04-15", time: "18:00", party_size: 4}}
      - {say: 好的, cart: [], pending: null, changes: [{booking: booked, date: "2027-04-15", time: "18:00", party_size: 4}]}
  - id: e-book-steps
    turns:
      - {say: 我想订个位子, cart: [], pending: null, changes: [], intent: booking}
      - {say: 周六中午12点, cart: [], pending: null, changes: [], slots: {date: "2027-04-17", time: "12:00"}}
      - {say: 六位, cart: [], pending: book_table, changes: [], slots: {date: "2027-04-17", time: "12:00", party_size: 6}}
      - {say: 确定, cart: [], pending: null, changes: [{booking: booked, date: "2027-04-17", time: "12:00", party_size: 6}]}
  - id: e-book-cancel
    given: {bookings: [{at: "2027-04-17 18:00", party_size: 4}]}
    turns:
      - {say: 取消我的订位, cart: [], pending: cancel_booking, changes: []}
      - {say: 是, cart: [], pending: null, changes: [{booking: cancelled}]}
  - id: e-book-change
    given: {bookings: [{at: "2027-04-17 18:00", party_size: 4}]}
    turns:
      - {say: 预订改到晚上7点半, cart: [], pending: change_booking, changes: []}
      - {say: 嗯, cart: [], pending: null, changes: [{booking: booked, date: "2027-04-17", time: "19:30", party_size: 4}]}
  - id: e-book-guest
    given: {guest: true}
    turns:
      - {say: 今晚七点两位有位吗，帮我留一桌, cart: [], pending: null, changes: [], slots: {date: "2027-04-14", time: "19:00", party_size: 2}}
      - {say: 汪洋 13955901234, cart: [], pending: book_table, changes: [], slots: {date: "2027-04-14", time: "19:00", party_size: 2}}
      - {say: 对, cart: [], pending: null, changes: [{booking: booked, date: "2027-04-14", time: "19:00", party_size: 2}]}
  - id: d-room
    turns:
      - {say: 老爷子过七十大寿，这周日晚上六点，九口人，想要个包厢清静点, cart: [], pending: book_table, changes: [], slots: {date: "2027-04-18", time: "18:00", party_size: 9}, reply_has: ["600"]}
      - {say: 没问题, cart: [], pending: null, changes: [{booking: booked, date: "2027-04-18", time: "18:00", party_size: 9, kind: room}]}
  - id: d-book-plus
    turns:
      - {say: 后天下了班过去，六点半到，我加三个同事，给留个桌, cart: [], pending: book_table, changes: [], slots: {date: "2027-04-16", time: "18:30", party_size: 4}}
      - {say: 好，等等领导也来，算五个, cart: [], pending: book_table, changes: [], slots: {date: "2027-04-16", time: "18:30", party_size: 5}}
      - {say: 好了订吧, cart: [], pending: null, changes: [{booking: booked, date: "2027-04-16", time: "18:30", party_size: 5}]}
  - id: d-book-late
    turns:
      - {say: 明天爬完山下来得晚上十点了，三个人能给订上不, cart: [], pending: null, changes: [], reply_has: ["21:30"], slots: {party_size: 3}}
      - {say: 那我们早点下山，八点, cart: [], pending: book_table, changes: [], slots: {date: "2027-04-15", time: "20:00", party_size: 3}}
  - id: d-book-soon
    turns:
      - {say: 我俩已经在老街了，五点一刻到，订个座, cart: [], pending: null, changes: [], slots: {party_size: 2}}
      - {say: 那再逛逛，六点整, cart: [], pending: book_table, changes: [], slots: {date: "2027-04-14", time: "18:00", party_size: 2}}
      - {say: 行, cart: [], pending: null, changes: [{booking: booked, date: "2027-04-14", time: "18:00", party_size: 2}]}
  - id: d-mayday
    turns:
      - {say: 五一当天中午十一点半，五个大人带两个娃，先把位子占上, cart: [], pending: book_table, changes: [], slots: {date: "2027-05-01", time: "11:30", party_size: 7}}
      - {say: 小孩有椅子坐吗，宝宝椅那种, cart: [], pending: book_table, changes: [], reply_has: ["6"]}
      - {say: 那就订, cart: [], pending: null, changes: [{booking: booked, date: "2027-05-01", time: "11:30", party_size: 7}]}
  - id: d-book-fix
    turns:
      - {say: 下周二，啊不是，下周三晚上七点，订三人桌, cart: [], pending: book_table, changes: [], slots: {date: "2027-04-21", time: "19:00", party_size: 3}}
      - {say: 算了先不订，行程还没定, cart: [], pending: null, changes: []}
  - id: d-book-more
    given: {bookings: [{at: "2027-04-17 18:00", party_size: 4}]}
    turns:
      - {say: 周六那桌我姐两口子也要来，变六个人了, cart: [], pending: change_booking, changes: []}
      - {say: 对的, cart: [], pending: null, changes: [{booking: booked, date: "2027-04-17", time: "18:00", party_size: 6}]}
  - id: d-book-off
    given: {bookings: [{at: "2027-04-17 18:00", party_size: 4}]}
    turns:
      - {say: 不好意思啊临时要出差，礼拜六订的位子去不成了，让给别人吧, cart: [], pending: cancel_booking, changes: []}
      - {say: 嗯，取消, cart: [], pending: null, changes: [{booking: cancelled}]}
  - id: d-book-all
    given: {guest: true}
    turns:
      - {say: 免贵姓程，电话13705598866，4月20号中午十二点半八个人吃饭，大厅就行, cart: [], pending: book_table, changes: [], slots: {date: "2027-04-20", time: "12:30", party_size: 8}}
      - {say: 没错, cart: [], pending: null, changes: [{booking: booked, date: "2027-04-20", time: "12:30", party_size: 8}]}
  - id: d-book-order
    turns:
      - {say: 今晚七点半给我们仨留张桌，炖鸽费时间先点上一份, cart: [黄山炖鸽 x1], pending: book_table, changes: [], slots: {date: "2027-04-14", time: "19:30", party_size: 3}}
