# Model-written and model-labelled.
restaurant: shanghai
now: 2027-04-14T17:10:00+08:00
cases:
  - id: d-book-count-family
    turns:
      - {say: 这个礼拜六晚上六点想带爸妈来吃饭，我和我老婆加他们二老，再加个小孩，留个桌, pending: book_table, slots: {date: "2027-04-17", time: "18:00", party_size: 5}}
      - {say: 对的对的, pending: null, changes: [{booking: booked, date: "2027-04-17", time: "18:00", party_size: 5}]}
  - id: d-booknese
    turns:
      - {say: 明朝夜里六点半，四个人，帮我订只台子好伐, pending: book_table, slots: {date: "2027-04-15", time: "18:30", party_size: 4}}
      - {say: 好额, pending: null, changes: [{booking: booked, date: "2027-04-15", time: "18:30", party_size: 4}]}
  - id: d-book-self-correct
    turns:
      - {say: 订个位下周二 啊不是 下周三 中午十二点一刻 三个人, pending: book_table, slots: {date: "2027-04-21", time: "12:15", party_size: 3}}
      - {say: 行是行，不过刚又有一个说要来，算四个, pending: book_table, slots: {date: "2027-04-21", time: "12:15", party_size: 4}}
      - {say: 嗯好, pending: null, changes: [{booking: booked, date: "2027-04-21", time: "12:15", party_size: 4}]}
  - id: d-book-room-birthday
    turns:
      - {say: 外公做八十大寿，五一那天中午十一点半，九个人，想要个关得上门的包间, pending: book_table, slots: {date: "2027-05-01", time: "11:30", party_size: 9}, reply_has: ["800"]}
      - {say: 老爷子坐轮椅的，上你们三楼方便不, pending: book_table, reply_has: [电梯]}
      - {say: 好的，订吧, pending: null, changes: [{booking: booked, date: "2027-05-01", time: "11:30", party_size: 9, kind: room}]}
  - id: d-book-guest-details
    given: {guest: true}
    turns:
      - {say: 没办过你们会员，后天晚上七点两个人能给留个位子不, pending: null, slots: {date: "2027-04-16", time: "19:00", party_size: 2}}
      - {say: 免贵姓顾，手机 139 1726 4058, pending: book_table}
      - {say: 没错, pending: null, changes: [{booking: booked, date: "2027-04-16", time: "19:00", party_size: 2}]}
  - id: d-book-closed-afternoon
    turns:
      - {say: 我们几个退休阿姨跳完舞想过来，明天下午三点，六个人，订一桌, pending: null, reply_has: [["16:30", "4:30", 四点半]]}
      - {say: 哦下午要休息的啊，那就挪到五点钟, pending: book_table, slots: {date: "2027-04-15", time: "17:00", party_size: 6}}
      - {say: 好的呀, pending: null, changes: [{booking: booked, date: "2027-04-15", time: "17:00", party_size: 6}]}
  - id: d-book-too-soon
    turns:
      - {say: 已经在地铁上了，今天五点半到，三个人帮我订张桌, pending: null}
      - {say: 那我们先楼下逛逛，七点总来得及了吧, pending: book_table, slots: {date: "2027-04-14", time: "19:00", party_size: 3}}
  - id: d-book-too-far
    turns:
      - {say: 儿子高考完想庆祝下，6月12号晚上六点四个人，现在先把位子占上, pending: null}
      - {say: 这么早不让订啊，那先订这个月25号的，时间人数不变, pending: book_table, slots: {date: "2027-04-25", time: "18:00", party_size: 4}}
      - {say: 算了，还是不订了，回去跟他妈商量下, pending: null}
  - id: d-book-full
    given: {taken: [{at: "2027-04-17 18:00", party_size: 14}]}
    turns:
      - {say: 亲家从宁波过来，两家人拢共十三个，周六晚上六点要个大包房, pending: null}
      - {say: 那礼拜天同一个钟点呢, pending: book_table, slots: {date: "2027-04-18", time: "18:00", party_size: 13}, reply_has: [["1600", "1,600"]]}
      - {say: 就这么定, pending: null, changes: [{booking: booked, date: "2027-04-18", time: "18:00", party_size: 13}]}
  - id: d-book-piecemeal
    turns:
      - {say: 部门想找地方聚个餐，你们那儿能提前留位的吧, intent: [booking, faq], pending: null}
      - {say: 这周五，下班过去大概晚上七点差一刻, pending: null, slots: {date: "2027-04-16", time: "18:45"}}
      - {say: 本来八个，有一个出差来不了, pending: book_table, slots: {party_size: 7}}
      - {say: 稍等哈我在群里问一声, pending: book_table}
      - {say: OK, pending: null, changes: [{booking: booked, date: "2027-04-16", time: "18:45", party_size: 7}]}
  - id: d-book-push-later
    given: {bookings: [{at: "2027-04-16 18:00", party_size: 4}]}
    turns:
      - {say: 周五临时加了个会，我订的那桌往后推一个钟头行不行, pending: change_booking}
      - {say: 好的麻烦了, pending: null, changes: [{booking: booked, date: "2027-04-16", time: "19:00", party_size: 4}]}
  - id: d-book-two-more
    given: {bookings: [{at: "2027-04-18 12:00", party_size: 4}]}
    turns:
      - {say: 礼拜天中午订的位子，我姐两口子也要来，在原来基础上多加两个人, pending: change_booking}
      - {say: 嗯, pending: null, changes: [{booking: booked, date: "2027-04-18", time: "12:00", party_size: 6}]}
  - id: d-book-cancel-indirect
    given: {bookings: [{at: "2027-04-15 18:30", party_size: 3}]}
    turns:
      - {say: 小孩发烧了明晚肯定去不成，那张桌子你们放给别人吧, pending: cancel_booking}
      - {say: 是的, pending: null, changes: [{booking: cancelled}]}
  - id: d-book-cancel-which
    given: {bookings: [{at: "2027-04-17 18:00", party_size: 2}, {at: "2027-04-24 12:00", party_size: 6}]}
    turns:
      - {say: 我名下订了两次位，有一次用不着了帮我撤掉, pending: null}
      - {say: 人多的那次，两个人的别动, pending: cancel_booking}
      - {say: 对, pending: null, changes: [{booking: cancelled, date: "2027-04-24"}]}
  - id: d-book-cancel-regret
    given: {bookings: [{at: "2027-04-17 19:00", party_size: 4}]}
    turns:
      - {say: 看预报周六有暴雨，订的位子取消掉算了, pending: cancel_booking}
      - {say: 哎别取消了，我爸说下刀子也要来, pending: null}
      - {say: 我当时约的是几点来着，脑子不记事, reply_has: [["19:00", "7点", 七点, "7:00"]]}
  - id: d-book-mothers-day
    turns:
      - {say: 母亲节想给老妈一个惊喜，当天晚上五点半，就我们娘俩，订个位, pending: book_table, slots: {date: "2027-05-09", time: "17:30", party_size: 2}}
      - {say: 好，不过她晚上要跳广场舞，还是改中午十二点吧, pending: book_table, slots: {date: "2027-05-09", time: "12:00", party_size: 2}}
      - {say: 可以的, pending: null, changes: [{booking: booked, date: "2027-05-09", time: "12:00", party_size: 2}]}
  - id: d-faq-running-late
    given: {bookings: [{at: "2027-04-14 18:30", party_size: 4}]}
    turns:
      - {say: 时间不用改哦，就问一句，万一路上堵晚到一会儿，位子你们给留多久, pending: null, reply_has: ["15"]}
