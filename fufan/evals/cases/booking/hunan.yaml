# Model-written and model-labelled.
restaurant: hunan
now: 2027-04-14T17:40:00+08:00  # a Wednesday
cases:
  - id: book-parents-visit
    turns:
      - {say: "我爸妈后天从老家过来 晚上六点半想带他们来吃 加我一共三个 留个位子", pending: book_table, slots: {date: 2027-04-16, time: "18:30", party_size: 3}}
      - {say: "要得要得", pending: null, changes: [{booking: booked, date: 2027-04-16, time: "18:30", party_size: 3}]}
  - id: book-piece-by-piece
    turns:
      - {say: "周六想过来搓一顿 能留桌不", pending: null}
      - {say: "四个大人俩小孩", pending: null}
      - {say: "中午十二点吧", pending: book_table, slots: {date: 2027-04-17, time: "12:00", party_size: 6}}
      - {say: "对头", pending: null, changes: [{booking: booked, date: 2027-04-17, time: "12:00", party_size: 6}]}
  - id: book-self-correction
    turns:
      - {say: "订个位 明晚七点 哦不七点半 四个 呃算上我五个", pending: book_table, slots: {date: 2027-04-15, time: "19:30", party_size: 5}}
      - {say: "没毛病", pending: null, changes: [{booking: booked, date: 2027-04-15, time: "19:30", party_size: 5}]}
  - id: book-yes-but-more
    turns:
      - {say: "下礼拜二晚上六点 四位 帮忙订一下", pending: book_table, slots: {date: 2027-04-20, time: "18:00", party_size: 4}}
      - {say: "好 等下 我小舅子两口子也来 再加两个", pending: book_table, slots: {date: 2027-04-20, time: "18:00", party_size: 6}}
      - {say: "这回对了", pending: null, changes: [{booking: booked, date: 2027-04-20, time: "18:00", party_size: 6}]}
  - id: book-room-may-day
    turns:
      - {say: "五一那天中午十二点给老人做寿 九个人 想要个能关门的包厢", pending: book_table, slots: {date: 2027-05-01, time: "12:00", party_size: 9}, reply_has: ["500"]}
      - {say: "低消没问题 订吧", pending: null, changes: [{booking: booked, date: 2027-05-01, time: "12:00", party_size: 9, kind: room}]}
  - id: book-walk-in-details
    given: {guest: true}
    turns:
      - {say: "明天六点俩人 给留个座呗", pending: null, slots: {date: 2027-04-15, time: "18:00", party_size: 2}}
      - {say: "免贵姓彭", pending: null}
      - {say: "139 7312 4586", pending: book_table}
      - {say: "是的", pending: null, changes: [{booking: booked, date: 2027-04-15, time: "18:00", party_size: 2}]}
  - id: book-after-closing
    turns:
      - {say: "明晚看完电影十一点过来 三个人 订个桌", pending: null, reply_has: [["22:00", "10点", "10 点"]]}
      - {say: "那先吃再看 七点", pending: book_table, slots: {date: 2027-04-15, time: "19:00", party_size: 3}}
      - {say: "中", pending: null, changes: [{booking: booked, date: 2027-04-15, time: "19:00", party_size: 3}]}
  - id: book-too-soon
    turns:
      - {say: "已经在路上了 六点到 两个人帮我订个位", pending: null}
      - {say: "那就七点 我们先去逛逛", pending: book_table, slots: {date: 2027-04-14, time: "19:00", party_size: 2}}
      - {say: "OKK", pending: null, changes: [{booking: booked, date: 2027-04-14, time: "19:00", party_size: 2}]}
  - id: book-too-far
    turns:
      - {say: "六月一号晚上六点带娃来过节 三个人先订上", pending: null, reply_has: [["21", "5月5", "5 月 5", "05-05"]]}
      - {say: "那先订这周日的 时间人数不变", pending: book_table, slots: {date: 2027-04-18, time: "18:00", party_size: 3}}
      - {say: "算了 我还是问下孩子妈再说 先不订", pending: null}
  - id: book-room-too-small
    turns:
      - {say: "明晚六点两个人 想订个包间 求婚用的", pending: null}
      - {say: "那大厅也行吧", pending: book_table, slots: {date: 2027-04-15, time: "18:00", party_size: 2}}
      - {say: "嗯嗯", pending: null, changes: [{booking: booked, date: 2027-04-15, time: "18:00", party_size: 2, kind: table}]}
  - id: move-booking-later
    given: {bookings: [{at: 2027-04-16 18:00, party_size: 4}]}
    turns:
      - {say: "周五那天临时要开会 订的位子能往后推一个钟头不", pending: change_booking}
      - {say: "麻烦你了 就这么改", pending: null, changes: [{booking: booked, date: 2027-04-16, time: "19:00", party_size: 4}]}
  - id: cancel-one-of-two
    given: {bookings: [{at: 2027-04-16 18:00, party_size: 4}, {at: 2027-04-18 12:00, party_size: 2}]}
    turns:
      - {say: "有个订位去不成了 帮我撤掉", pending: null}
      - {say: "礼拜天那个", pending: cancel_booking}
      - {say: "对", pending: null, changes: [{booking: cancelled, date: 2027-04-18}]}
  - id: cancel-booking-then-keep
    given: {bookings: [{at: 2027-04-15 19:00, party_size: 4}]}
    turns:
      - {say: "娃发烧了 明晚的位子不用给我们留了", pending: cancel_booking}
      - {say: "等等别取消 他爷爷奶奶说照去", pending: null}
      - {say: "是几点来着", reply_has: [["19:00", "7点", "7 点", "七点"]]}
  - id: book-full-room
    given: {taken: [{at: 2027-04-17 18:00, party_size: 14}]}
    turns:
      - {say: "同學聚會 這週六晚上六點 十三個人 有位就幫我訂", pending: null}
      - {say: "那週日同一時間", pending: book_table, slots: {date: 2027-04-18, time: "18:00", party_size: 13}, reply_has: [["1200", "1"], "200"]}
      - {say: "好喔", pending: null, changes: [{booking: booked, date: 2027-04-18, time: "18:00", party_size: 13, kind: room}]}
