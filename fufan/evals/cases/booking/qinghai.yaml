# Model-written and model-labelled.
restaurant: qinghai
now: 2027-09-08T17:40:00+08:00      # a Wednesday; Mid-Autumn is 15 September
cases:
  - id: e-book-01
    turns:
      - {say: 订个位，明晚六点半，4个人, pending: book_table, slots: {date: 2027-09-09, time: "18:30", party_size: 4}}
      - {say: 对, pending: null, changes: [{booking: booked, date: 2027-09-09, time: "18:30", party_size: 4, kind: table}]}
  - id: e-book-02
    turns:
      - {say: 我想预约一下, intent: booking, pending: null}
      - {say: 周六中午12点, pending: null, slots: {date: 2027-09-11, time: "12:00"}}
      - {say: 四大一小, pending: book_table, slots: {party_size: 5}}
      - {say: 没问题, changes: [{booking: booked, date: 2027-09-11, time: "12:00", party_size: 5}]}
  - id: e-book-03
    given: {guest: true}
    turns:
      - {say: 今晚八点两个人，帮忙留个桌, pending: null, slots: {date: 2027-09-08, time: "20:00", party_size: 2}}
      - {say: 姓马，13897201546, pending: book_table}
      - {say: 是的, changes: [{booking: booked, date: 2027-09-08, time: "20:00", party_size: 2}]}
  - id: e-book-04
    turns:
      - {say: 周五晚上7点要个包间，8位, pending: book_table, reply_has: ["600"]}
      - {say: 行, changes: [{booking: booked, date: 2027-09-10, time: "19:00", party_size: 8, kind: room}]}
  - id: e-book-05
    given:
      bookings: [{at: 2027-09-10 18:00, party_size: 4}]
    turns:
      - {say: 我周五订的位子想推迟到七点半, pending: change_booking}
      - {say: 好, changes: [{booking: booked, date: 2027-09-10, time: "19:30", party_size: 4}]}
  - id: e-book-06
    given:
      bookings: [{at: 2027-09-09 12:30, party_size: 3}]
    turns:
      - {say: 明天有事去不了了，预订帮我取消一下, pending: cancel_booking}
      - {say: 确定, pending: null, changes: [{booking: cancelled}]}
  - id: e-book-07
    turns:
      - {say: 订明天早上8点的位置，三个人, pending: null, reply_has: ["10:30"]}
      - {say: 那11点吧, pending: book_table, slots: {date: 2027-09-09, time: "11:00", party_size: 3}}
  - id: e-book-08
    turns:
      - {say: 中秋节晚上六点订一桌，六个人, pending: book_table, slots: {date: 2027-09-15, time: "18:00", party_size: 6}}
      - {say: 好，不过是七个人, pending: book_table, slots: {party_size: 7}}
      - {say: 嗯嗯, changes: [{booking: booked, date: 2027-09-15, time: "18:00", party_size: 7, kind: table}]}
  - id: e-book-09
    turns:
      - {say: 10月2号中午12点，5个人，可以先订上吗, intent: booking, pending: null}
  - id: e-book-10
    given: {guest: true}
    turns:
      - {say: "I'd like to book a table for 3 tomorrow at 7pm", pending: null, slots: {date: 2027-09-09, time: "19:00", party_size: 3}}
      - {say: "My name is Anna Weber, phone +49 151 23456789", pending: book_table}
      - {say: "Yes please", changes: [{booking: booked, date: 2027-09-09, time: "19:00", party_size: 3}]}
  - id: e-book-11
    given:
      bookings: [{at: 2027-09-12 18:30, party_size: 4}]
    turns:
      - {say: 查一下我订的是几点, pending: null, reply_has: [["18:30", "6:30", 六点半, 6点半]]}
      - {say: 人数改成6个, pending: change_booking}
      - {say: 好的谢谢, changes: [{booking: booked, date: 2027-09-12, time: "18:30", party_size: 6}]}
  - id: e-book-12
    given:
      taken: [{at: 2027-09-11 18:00, party_size: 14}]
    turns:
      - {say: 这周六晚上六点，12个人聚餐，订个包厢, intent: booking, pending: null}
      - {say: 那周日同一时间呢, pending: book_table, slots: {date: 2027-09-12, time: "18:00", party_size: 12}, reply_has: [["1200", "1,200"]]}
  - id: d-book-01
    known_failure: turn 1, pending
    turns:
      - say: 我们班主任今年退休，几个老同学想教师节那天请她吃个饭，学生八个加上老师一位，晚上六点半，给留个包间清静些
        pending: book_table
        slots: {date: 2027-09-10, time: "18:30", party_size: 9}
        reply_has: ["600"]
      - {say: 可以可以, changes: [{booking: booked, date: 2027-09-10, time: "18:30", party_size: 9, kind: room}]}
  - id: d-book-02
    turns:
      - {say: 定下周二哦不是下周四晚上七点一刻的位子嗯五个人不对不对六个人, pending: book_table, slots: {date: 2027-09-16, time: "19:15", party_size: 6}}
      - {say: 你们那儿车好停不, pending: book_table, reply_has: [后院]}
      - {say: 那就这么定, changes: [{booking: booked, date: 2027-09-16, time: "19:15", party_size: 6}]}
  - id: d-book-03
    given: {guest: true}
    turns:
      - {say: 明早不行，后个晌午十二点半，我们三个人来哩，桌子留给一个, pending: null, slots: {date: 2027-09-10, time: "12:30", party_size: 3}}
      - {say: 免贵姓韩，电话1390971, pending: null}
      - {say: 没打全，139 0971 5528, pending: book_table}
      - {say: 对着哩, changes: [{booking: booked, date: 2027-09-10, time: "12:30", party_size: 3}]}
  - id: d-book-04
    given:
      bookings: [{at: 2027-09-11 18:00, party_size: 4}, {at: 2027-09-18 12:00, party_size: 2}]
    turns:
      - {say: 之前订的位有一个用不上了，给撤了吧, pending: null}
      - {say: 中午那个，晚上的可别动, pending: cancel_booking}
      - {say: 嗯对, changes: [{booking: cancelled, date: 2027-09-18}]}
  - id: d-book-05
    given:
      bookings: [{at: 2027-09-09 18:00, party_size: 4}]
    turns:
      - {say: 格尔木过来的火车改签了，明天那桌得往后挪一个钟头，另外又多出来俩人, pending: change_booking}
      - {say: 就这样, changes: [{booking: booked, date: 2027-09-09, time: "19:00", party_size: 6}]}
  - id: d-book-06
    turns:
      - {say: 已经在出租车上了，六点到，就我跟我对象，先给订个桌, intent: booking, pending: null}
      - {say: 那我们先去清真大寺转一圈，七点, pending: book_table, slots: {date: 2027-09-08, time: "19:00", party_size: 2}}
      - {say: ok, changes: [{booking: booked, date: 2027-09-08, time: "19:00", party_size: 2}]}
