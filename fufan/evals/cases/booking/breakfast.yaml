# Model-written and model-labelled.
restaurant: breakfast
now: 2027-05-11T07:30:00+08:00
cases:
  - id: e-book-23
    turns:
      - {say: 明早8点订个4人桌, slots: {date: "2027-05-12", time: "08:00", party_size: 4}, pending: book_table}
      - {say: 可以, pending: null, changes: [{booking: booked, date: "2027-05-12", time: "08:00", party_size: 4}]}
  - id: e-book-24
    turns:
      - {say: 能订座吗, pending: null}
      - {say: 周六早上九点 三个人, slots: {date: "2027-05-15", time: "09:00", party_size: 3}, pending: book_table}
      - {say: 好, pending: null, changes: [{booking: booked, date: "2027-05-15", time: "09:00", party_size: 3}]}
  - id: e-book-25
    given: {bookings: [{at: "2027-05-15 09:00", party_size: 4}]}
    turns:
      - {say: 预订帮我取消, pending: cancel_booking}
      - {say: 确定, pending: null, changes: [{booking: cancelled}]}
  - id: e-book-26
    given: {bookings: [{at: "2027-05-15 09:00", party_size: 4}]}
    turns:
      - {say: 预订改到上午10点, pending: change_booking}
      - {say: 嗯嗯, pending: null, changes: [{booking: booked, date: "2027-05-15", time: "10:00", party_size: 4}]}
  - id: e-book-27
    given: {guest: true}
    turns:
      - {say: 订今天中午12点2位, pending: null}
      - {say: 周敏 13700001234, slots: {date: "2027-05-11", time: "12:00", party_size: 2}, pending: book_table}
      - {say: 好的, pending: null, changes: [{booking: booked, date: "2027-05-11", time: "12:00", party_size: 2}]}
  - id: e-book-28
    turns:
      - {say: 订周日上午十点六个人, slots: {date: "2027-05-16", time: "10:00", party_size: 6}, pending: book_table}
      - {say: 不订了, pending: null}
  - id: d-book-45
    turns:
      - {say: 跑团周六晨跑完过来，八点半，七个人留张大桌, slots: {date: "2027-05-15", time: "08:30", party_size: 7}, pending: book_table}
      - {say: 得嘞, pending: null, changes: [{booking: booked, date: "2027-05-15", time: "08:30", party_size: 7}]}
  - id: d-book-46
    turns:
      - {say: 明天七点带爸妈过来，算我三个，占个座, slots: {date: "2027-05-12", time: "07:00", party_size: 3}, pending: book_table}
      - {say: 好呀, pending: null, changes: [{booking: booked, date: "2027-05-12", time: "07:00", party_size: 3}]}
  - id: d-book-47
    turns:
      - {say: 明晚六点四个人订个桌, pending: null, reply_has: ["14:00"]}
      - {say: 晚上不开啊，那明天中午十二点, slots: {date: "2027-05-12", time: "12:00", party_size: 4}, pending: book_table}
  - id: d-book-48
    turns:
      - {say: 七点四十到，俩人，给订个位, pending: null}
      - {say: 那八点半吧, slots: {date: "2027-05-11", time: "08:30", party_size: 2}, pending: book_table}
      - {say: 行, pending: null, changes: [{booking: booked, date: "2027-05-11", time: "08:30", party_size: 2}]}
  - id: d-book-49
    turns:
      - {say: 后天早上九点订五位, slots: {date: "2027-05-13", time: "09:00", party_size: 5}, pending: book_table}
      - {say: 好，哦对还多个小孩，六位, slots: {date: "2027-05-13", time: "09:00", party_size: 6}, pending: book_table}
      - {say: 对的, pending: null, changes: [{booking: booked, date: "2027-05-13", time: "09:00", party_size: 6}]}
  - id: d-book-50
    turns:
      - {say: 下周一早八，宿舍四个人，订一桌, slots: {date: "2027-05-17", time: "08:00", party_size: 4}, pending: book_table}
      - {say: 店里有网不, pending: book_table, reply_has: [baozi123]}
      - {say: 订吧, pending: null, changes: [{booking: booked, date: "2027-05-17", time: "08:00", party_size: 4}]}
  - id: d-book-52
    given: {bookings: [{at: "2027-05-15 09:00", party_size: 4}]}
    turns:
      - {say: 周六那桌亲戚不来了，不用给我留了, pending: cancel_booking}
      - {say: 嗯, pending: null, changes: [{booking: cancelled}]}
  - id: d-book-53
    given: {bookings: [{at: "2027-05-15 09:00", party_size: 4}]}
    turns:
      - {say: 周六起不来，我订的位挪到周日，点儿不变, pending: change_booking}
      - {say: 可以, pending: null, changes: [{booking: booked, date: "2027-05-16", time: "09:00", party_size: 4}]}
  - id: d-book-54
    given: {bookings: [{at: "2027-05-15 09:00", party_size: 4}]}
    turns:
      - {say: 之前订的四个人，现在又多俩, pending: change_booking}
      - {say: 算了先不改, pending: null}
  - id: d-book-55
    given: {guest: true}
    turns:
      - {say: 周五早上八点两个人订位，留我名字孙浩, pending: null}
      - {say: 手机 186 0000 4321, slots: {date: "2027-05-14", time: "08:00", party_size: 2}, pending: book_table}
      - {say: 没错, pending: null, changes: [{booking: booked, date: "2027-05-14", time: "08:00", party_size: 2}]}
  - id: d-book-56
    turns:
      - {say: 订个周四，不对周五，上午十点一刻，四位, slots: {date: "2027-05-14", time: "10:15", party_size: 4}, pending: book_table}
      - {say: 容我想想, pending: book_table}
