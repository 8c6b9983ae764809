# Model-written and model-labelled.
restaurant: dimsum
now: 2027-09-09T10:00:00+08:00   # a Thursday
cases:
  - id: book-cantonese-tomorrow-morning
    turns:
      - {say: "听朝九点半四位，留张台唔该", pending: book_table, slots: {date: 2027-09-10, time: "09:30", party_size: 4}}
      - {say: "好", changes: [{booking: booked, date: 2027-09-10, time: "09:30", party_size: 4, kind: table}]}
  - id: book-mid-autumn-room
    turns:
      - {say: "中秋节晚上六点半一家八口吃团圆饭，想订个包间", pending: book_table, reply_has: ["680"]}
      - {say: "好的", changes: [{booking: booked, date: 2027-09-15, time: "18:30", party_size: 8, kind: room}]}
  - id: book-bare-hour-evening
    turns:
      - {say: "周六8点订个位，3个人", pending: book_table, slots: {date: 2027-09-11, time: "20:00", party_size: 3}}
  - id: book-guest-step-by-step
    given: {guest: true}
    turns:
      - {say: "我想订位", pending: null, intent: booking}
      - {say: "下礼拜二中午十二点", pending: null, slots: {date: 2027-09-14, time: "12:00"}}
      - {say: "五个人", pending: null}
      - {say: "我姓梁，电话13922204518", pending: book_table}
      - {say: "对", changes: [{booking: booked, date: 2027-09-14, time: "12:00", party_size: 5}]}
  - id: book-afternoon-break
    turns:
      - {say: "明天下午三点半两个人订台", pending: null, reply_has: ["17:00"]}
      - {say: "那就五点半", pending: book_table, slots: {date: 2027-09-10, time: "17:30", party_size: 2}}
  - id: book-too-soon
    turns:
      - {say: "今天上午十点半帮我留个两人位", pending: null}
      - {say: "那十一点半呢", pending: book_table, slots: {date: 2027-09-09, time: "11:30", party_size: 2}}
  - id: book-national-day-too-far
    turns:
      - {say: "国庆节那天中午12点订6位", pending: null, slots: {party_size: 6}}
  - id: book-large-party-gets-room
    turns:
      - {say: "9月18号晚上七点，老人家做寿，十四个人，订位", pending: book_table, reply_has: [["1280", "1,280"]]}
      - {say: "行", changes: [{booking: booked, date: 2027-09-18, time: "19:00", party_size: 14, kind: room}]}
  - id: book-yes-with-change
    turns:
      - {say: "订后天中午十一点 四位", pending: book_table}
      - {say: "好的，不过我妹两口子也来，改六位", pending: book_table, slots: {party_size: 6}}
      - {say: "👌", changes: [{booking: booked, date: 2027-09-11, time: "11:00", party_size: 6}]}
  - id: book-move-day
    given: {bookings: [{at: 2027-09-11 11:30, party_size: 4}]}
    turns:
      - {say: "我订的那张台改到星期天，时间不变", pending: change_booking}
      - {say: "是的", changes: [{booking: booked, date: 2027-09-12, time: "11:30", party_size: 4}]}
  - id: book-cancel-traditional
    given: {bookings: [{at: 2027-09-11 11:30, party_size: 4}]}
    turns:
      - {say: "唔好意思，星期六嚟唔到，幫我取消訂位", pending: cancel_booking}
      - {say: "確認", changes: [{booking: cancelled}]}
