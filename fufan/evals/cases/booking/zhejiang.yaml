# Model-written and model-labelled.
restaurant: zhejiang
now: 2027-06-02T17:40:00+08:00      # a Wednesday; the Dragon Boat Festival is on 9 June
cases:
  - id: e-book-complete
    turns:
      - {say: 订个位子，明天晚上6点半，4个人, pending: book_table, slots: {date: 2027-06-03, time: "18:30", party_size: 4}}
      - {say: 好的, pending: null, changes: [{booking: booked, date: 2027-06-03, time: "18:30", party_size: 4, kind: table}]}
  - id: e-book-stepwise
    turns:
      - {say: 我想预约, intent: booking, pending: null}
      - {say: 这周六中午十二点, pending: null, slots: {date: 2027-06-05, time: "12:00"}}
      - {say: 五位, pending: book_table}
      - {say: 没问题, pending: null, changes: [{booking: booked, date: 2027-06-05, time: "12:00", party_size: 5}]}
  - id: e-book-guest
    given: {guest: true}
    turns:
      - {say: 周五晚上七点两个人还有位置吗，想订一桌, pending: null, slots: {date: 2027-06-04, time: "19:00", party_size: 2}}
      - {say: 姓俞，13758216043, pending: book_table}
      - {say: 是的, pending: null, changes: [{booking: booked, date: 2027-06-04, time: "19:00", party_size: 2}]}
  - id: e-book-room
    turns:
      - {say: 6月12号晚上六点想订个包厢，8个人, pending: book_table, reply_has: ["680"]}
      - {say: 可以的, pending: null, changes: [{booking: booked, date: 2027-06-12, time: "18:00", party_size: 8, kind: room}]}
  - id: e-book-closed
    turns:
      - {say: 明天下午三点订三个人的位, pending: null, reply_has: ["16:30"]}
      - {say: 那就五点吧, pending: book_table, slots: {date: 2027-06-03, time: "17:00", party_size: 3}}
      - {say: 行, pending: null, changes: [{booking: booked, date: 2027-06-03, time: "17:00", party_size: 3}]}
  - id: e-book-too-soon
    turns:
      - {say: 今晚6点帮我留个两人桌, pending: null, intent: booking}
      - {say: 7点半呢, pending: book_table, slots: {date: 2027-06-02, time: "19:30", party_size: 2}}
  - id: e-book-change-time
    given:
      bookings: [{at: 2027-06-04 18:00, party_size: 4}]
    turns:
      - {say: 我周五订的位子能不能改到晚上七点, pending: change_booking}
      - {say: 嗯嗯, pending: null, changes: [{booking: booked, date: 2027-06-04, time: "19:00", party_size: 4}]}
  - id: e-book-cancel
    given:
      bookings: [{at: 2027-06-03 12:00, party_size: 3}]
    turns:
      - {say: 不好意思明天临时有事，预订帮我取消一下, pending: cancel_booking}
      - {say: 确定, pending: null, changes: [{booking: cancelled}]}
  - id: e-book-lookup
    given:
      bookings: [{at: 2027-06-06 18:30, party_size: 6}]
    turns:
      - {say: 帮我查下我订的是几点的位子, pending: null, reply_has: [["18:30", "6点半", "六点半"]]}
  - id: e-book-yes-with-change
    turns:
      - {say: 预订后天中午11点半，三位, pending: book_table, slots: {date: 2027-06-04, time: "11:30", party_size: 3}}
      - {say: 好的，不过人数改成6个, pending: book_table, slots: {party_size: 6}}
      - {say: 确认, pending: null, changes: [{booking: booked, date: 2027-06-04, time: "11:30", party_size: 6}]}
  - id: e-book-too-far
    turns:
      - {say: 7月10日晚上6点可以订吗，六个人, pending: null, intent: booking, slots: {party_size: 6}}
  - id: e-book-english
    given: {guest: true}
    turns:
      - {say: "I'd like to book a table for 4 this Sunday at 6pm", pending: null, slots: {date: 2027-06-06, time: "18:00", party_size: 4}}
      - {say: "My name is Daniel Reed, phone 15957120386", pending: book_table}
      - {say: "Yes please", pending: null, changes: [{booking: booked, date: 2027-06-06, time: "18:00", party_size: 4}]}
  - id: d-book-festival
    known_failure: turn 1, slot
    turns:
      - say: 端午那天我爸妈从宁波过来，加上我们两口子和女儿，想中午十二点差一刻到，给留张桌
        pending: book_table
        slots: {date: 2027-06-09, time: "11:45", party_size: 5}
      - {say: 好嘞, pending: null, changes: [{booking: booked, date: 2027-06-09, time: "11:45", party_size: 5, kind: table}]}
  - id: d-book-speech
    known_failure: turn 1, pending
    given: {guest: true}
    turns:
      - say: 那个我订一下下礼拜四不对不对是下礼拜五晚上六点半四个大人两个小孩我姓戚电话幺三九五八零二七四六幺五
        pending: book_table
        slots: {date: 2027-06-11, time: "18:30", party_size: 6}
      - {say: 对对对, pending: null, changes: [{booking: booked, date: 2027-06-11, time: "18:30", party_size: 6}]}
  - id: d-book-dialect
    turns:
      - say: 明朝夜到六点钟，阿拉十二个人来吃夜饭，位子帮我订订好
        pending: book_table
        slots: {date: 2027-06-03, time: "18:00", party_size: 12}
        reply_has: [["1500", "1,500"]]
      - {say: 好个, pending: null, changes: [{booking: booked, date: 2027-06-03, time: "18:00", party_size: 12, kind: room}]}
  - id: d-book-relative-change
    given:
      bookings: [{at: 2027-06-05 18:00, party_size: 4}]
    turns:
      - {say: 周六那顿，我姐两口子也要来凑热闹，得多加俩人，他们下班晚，时间往后挪半个钟头, pending: change_booking}
      - {say: 就这么改, pending: null, changes: [{booking: booked, date: 2027-06-05, time: "18:30", party_size: 6}]}
  - id: d-book-cancel-which
    given:
      bookings: [{at: 2027-06-04 18:30, party_size: 2}, {at: 2027-06-06 12:00, party_size: 6}]
    turns:
      - {say: 被人放鸽子了，订的位子有一个用不上了，撤了吧, pending: null}
      - {say: 人多的那个, pending: cancel_booking}
      - {say: 嗯, pending: null, changes: [{booking: cancelled, date: 2027-06-06, party_size: 6}]}
  - id: d-book-full
    known_failure: turn 1, wrong cart
    given:
      taken: [{at: 2027-06-05 18:00, party_size: 14}]
    turns:
      - {say: 部门散伙饭，13个人，礼拜六晚6点，大包给我定了，顺便问下酒能不能自己带, pending: null, reply_has: [杯具费]}
      - {say: 那顺延一天，点不变, pending: book_table, slots: {date: 2027-06-06, time: "18:00", party_size: 13}}
      - {say: ok, pending: null, changes: [{booking: booked, date: 2027-06-06, time: "18:00", party_size: 13, kind: room}]}
