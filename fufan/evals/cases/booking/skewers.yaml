# Model-written and model-labelled.
restaurant: skewers
now: 2027-09-09T18:10:00+08:00
cases:
  - id: d-book-story
    turns:
      - {say: 发小从深圳回来了，明儿晚上七点半想上你那聚聚，连我一共六个，给留个桌, pending: book_table, slots: {date: "2027-09-10", time: "19:30", party_size: 6}}
      - {say: 没问题, pending: null, changes: [{booking: booked, date: "2027-09-10", time: "19:30", party_size: 6}]}
  - id: d-book-count
    turns:
      - {say: 礼拜六六点订个位，我们两口子加我爸妈，还有一个上小学的, pending: book_table, slots: {date: "2027-09-11", time: "18:00", party_size: 5}}
      - {say: 对，就这么定, pending: null, changes: [{booking: booked, date: "2027-09-11", time: "18:00", party_size: 5}]}
  - id: d-book-correct
    turns:
      - {say: 订下周二，啊不是，下周四晚上八点，仨人, pending: book_table, slots: {date: "2027-09-16", time: "20:00", party_size: 3}}
      - {say: 可以，不过刚又有一个说要来, pending: book_table, slots: {date: "2027-09-16", time: "20:00", party_size: 4}}
      - {say: 嗯好, pending: null, changes: [{booking: booked, date: "2027-09-16", time: "20:00", party_size: 4}]}
  - id: d-book-festival
    turns:
      - {say: 中秋那天家里不想开火了，晚上六点半八口人，在大厅给订一桌, pending: book_table, slots: {date: "2027-09-15", time: "18:30", party_size: 8}}
      - {say: 中，订吧, pending: null, changes: [{booking: booked, date: "2027-09-15", time: "18:30", party_size: 8, kind: table}]}
  - id: d-book-room
    turns:
      - {say: 后天晚上七点七个人，要谈点事，大厅太闹腾，给订个能关门的单间, pending: book_table, reply_has: ["500"], slots: {date: "2027-09-11", time: "19:00", party_size: 7}}
      - {say: 能自己拎两瓶白的过去不, pending: book_table, reply_has: ["20"]}
      - {say: 行，订上吧, pending: null, changes: [{booking: booked, date: "2027-09-11", time: "19:00", party_size: 7, kind: room}]}
  - id: d-book-big
    turns:
      - {say: 部门团建，下周五傍晚六点，十三号人，帮我把地方订了, pending: book_table, reply_has: [["1000", "1,000"]], slots: {date: "2027-09-17", time: "18:00", party_size: 13}}
      - {say: 低消这么高啊，那算了先不订了, pending: null}
  - id: d-book-guest
    given: {guest: true}
    turns:
      - {say: 没办过会员，想占个座，明晚八点就我跟女朋友俩, pending: null, slots: {date: "2027-09-10", time: "20:00", party_size: 2}}
      - {say: 免贵姓赵，电话你记一下 139 4021 6658, pending: book_table}
      - {say: 对的没错, pending: null, changes: [{booking: booked, date: "2027-09-10", time: "20:00", party_size: 2}]}
  - id: d-book-closed
    turns:
      - {say: 明天中午十二点想带四个同事过去，算上我五个，给订个桌, pending: null, reply_has: ["16:00"]}
      - {say: 中午不开啊，那挪到下午五点半, pending: book_table, slots: {date: "2027-09-10", time: "17:30", party_size: 5}}
      - {say: 成, pending: null, changes: [{booking: booked, date: "2027-09-10", time: "17:30", party_size: 5}]}
  - id: d-book-too-soon
    turns:
      - {say: 在出租车上了，十分钟后到，四个人，先给订个桌, pending: null}
      - {say: 那我们先溜达一圈，今晚七点总行了吧, pending: book_table, slots: {date: "2027-09-09", time: "19:00", party_size: 4}}
      - {say: 好的好的, pending: null, changes: [{booking: booked, date: "2027-09-09", time: "19:00", party_size: 4}]}
  - id: d-book-too-far
    turns:
      - {say: 怕放假没位子，提前把国庆节当天晚上七点的订了，四位, pending: null}
      - {say: 那先订这个月十八号的吧，点儿和人数都不变, pending: book_table, slots: {date: "2027-09-18", time: "19:00", party_size: 4}}
  - id: d-book-full
    given: {taken: [{at: "2027-09-10 19:00", party_size: 14}]}
    turns:
      - {say: 明晚七点我们球队十二个人要订个地儿庆功, pending: null}
      - {say: 那往后推一天，还是那个点, pending: book_table, slots: {date: "2027-09-11", time: "19:00", party_size: 12}}
      - {say: 就这么着, pending: null, changes: [{booking: booked, date: "2027-09-11", time: "19:00", party_size: 12, kind: room}]}
  - id: d-book-piecemeal
    turns:
      - {say: 想找一天带爸妈去撸串，先把位子订上, pending: null, intent: booking}
      - {say: 这周日吧，就我们一家三口, pending: null, slots: {date: "2027-09-12", party_size: 3}}
      - {say: 老人睡得早，五点一刻, pending: book_table, slots: {date: "2027-09-12", time: "17:15", party_size: 3}}
      - {say: 嗯嗯对, pending: null, changes: [{booking: booked, date: "2027-09-12", time: "17:15", party_size: 3}]}
  - id: d-book-delay
    given: {bookings: [{at: "2027-09-10 18:30", party_size: 4}]}
    turns:
      - {say: 领导临时加了个会，我明天订的那桌往后挪一个钟头吧, pending: change_booking}
      - {say: 是的，麻烦了, pending: null, changes: [{booking: booked, date: "2027-09-10", time: "19:30", party_size: 4}]}
  - id: d-book-more-people
    given: {bookings: [{at: "2027-09-11 19:00", party_size: 4}]}
    turns:
      - {say: 周六订的位不是四个人嘛，有俩要带家属，变六个了，时间不用动, pending: change_booking}
      - {say: 等会儿啊我再想想, pending: change_booking}
      - {say: 确定，改吧, pending: null, changes: [{booking: booked, date: "2027-09-11", time: "19:00", party_size: 6}]}
  - id: d-book-cancel-indirect
    given: {bookings: [{at: "2027-09-10 20:00", party_size: 5}]}
    turns:
      - {say: 全被放鸽子了，明晚的位子不用给我留了，让给别人吧, pending: cancel_booking}
      - {say: 嗯，取消吧, pending: null, changes: [{booking: cancelled}]}
  - id: d-book-which
    given: {bookings: [{at: "2027-09-10 19:00", party_size: 2}, {at: "2027-09-12 18:00", party_size: 6}]}
    turns:
      - {say: 我名下订了两回桌，有一回去不成了，帮我撤一个, pending: null}
      - {say: 礼拜天那个, pending: cancel_booking}
      - {say: 对, pending: null, changes: [{booking: cancelled, date: "2027-09-12"}]}
  - id: d-book-book-then-move
    turns:
      - {say: 给我订今晚九点半两个人的位，看完电影过去, pending: book_table, slots: {date: "2027-09-09", time: "21:30", party_size: 2}}
      - {say: 好嘞, pending: null, changes: [{booking: booked, date: "2027-09-09", time: "21:30", party_size: 2}]}
      - {say: 哎呀电影十点才散场，刚订的那个改十点半吧, pending: change_booking}
      - {say: 对头, pending: null, changes: [{booking: booked, date: "2027-09-09", time: "22:30", party_size: 2}]}
