# Model-written and model-labelled.
restaurant: beijing
now: 2027-04-14T17:10:00+08:00
cases:
  - id: e-book
    turns:
      - {say: 订明晚六点半4个人的位子, pending: book_table}
      - {say: 没问题, pending: null, changes: [{booking: booked, date: "2027-04-15", time: "18:30", party_size: 4}]}
  - id: e-book-steps
    turns:
      - {say: 想订个桌, intent: booking, pending: null}
      - {say: 周六中午12点, pending: null}
      - {say: "5位", pending: book_table}
      - {say: 好, pending: null, changes: [{booking: booked, date: "2027-04-17", time: "12:00", party_size: 5}]}
  - id: e-book-guest
    given: {guest: true}
    turns:
      - {say: 今晚7点两个人 订位, pending: null}
      - {say: 姓关 13810462297, pending: book_table}
      - {say: 对的, pending: null, changes: [{booking: booked, date: "2027-04-14", time: "19:00", party_size: 2}]}
  - id: e-book-room
    turns:
      - {say: 周日晚上6点要个包间，8个人, pending: book_table, reply_has: ["800"]}
      - {say: 可以 订吧, pending: null, changes: [{booking: booked, date: "2027-04-18", time: "18:00", party_size: 8, kind: room}]}
  - id: e-book-closed
    turns:
      - {say: 周五晚上10点订3个人, pending: null, reply_has: ["21:30"]}
      - {say: 那8点呢, pending: book_table}
      - {say: ok, pending: null, changes: [{booking: booked, date: "2027-04-16", time: "20:00", party_size: 3}]}
  - id: e-book-change
    given: {bookings: [{at: "2027-04-17 18:00", party_size: 4}]}
    turns:
      - {say: 我的预订改到晚上7点半, pending: change_booking}
      - {say: 嗯, pending: null, changes: [{booking: booked, date: "2027-04-17", time: "19:30", party_size: 4}]}
  - id: e-book-cancel
    given: {bookings: [{at: "2027-04-17 18:00", party_size: 4}]}
    turns:
      - {say: 把周六的订位取消掉, pending: cancel_booking}
      - {say: 确定, pending: null, changes: [{booking: cancelled}]}
  - id: e-book-no
    turns:
      - {say: "4月20号中午11点半订6人桌", pending: book_table, slots: {date: "2027-04-20", time: "11:30", party_size: 6}}
      - {say: 算了不订了, pending: null}
  - id: d-book-story
    turns:
      - {say: 下礼拜二我妈过生日，我们老两口加上她一共仨人，晚上六点一刻到，给留个座儿, pending: book_table, slots: {date: "2027-04-20", time: "18:15", party_size: 3}}
      - {say: 行，哦对我弟两口子也来，得五个人, pending: book_table, slots: {party_size: 5}}
      - {say: 对喽, pending: null, changes: [{booking: booked, date: "2027-04-20", time: "18:15", party_size: 5}]}
  - id: d-book-side
    turns:
      - {say: 后儿个中午十二点，不不十二点半吧，六个人，您给留张桌, pending: book_table}
      - {say: 我们开车过去，有地儿搁车吗, pending: book_table, reply_has: [[后院, "3 小时", "3小时"]]}
      - {say: 那成，订吧, pending: null, changes: [{booking: booked, date: "2027-04-16", time: "12:30", party_size: 6}]}
  - id: d-book-indirect
    given: {bookings: [{at: "2027-04-17 18:00", party_size: 4}]}
    turns:
      - {say: 周六那顿吃不成了，单位临时派我出差，桌子别给我留了, pending: cancel_booking}
      - {say: 慢着，先别取消，家里人说他们照去, pending: null}
  - id: d-book-soon
    turns:
      - {say: 我们俩已经溜达到南锣了，五点半就到，先给订张桌呗, pending: null, intent: booking}
      - {say: 那我们再逛会儿，七点的, pending: book_table}
      - {say: 好嘞, pending: null, changes: [{booking: booked, date: "2027-04-14", time: "19:00", party_size: 2}]}
