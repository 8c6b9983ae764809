# Model-written and model-labelled.
restaurant: grilledfish
now: 2027-06-03T18:10:00+08:00
cases:
  - id: e-book-01
    turns:
      - {say: 今晚八点两位，预约一下, cart: [], pending: book_table, slots: {date: "2027-06-03", time: "20:00", party_size: 2}}
      - {say: 好, cart: [], pending: null, changes: [{booking: booked, date: "2027-06-03", time: "20:00", party_size: 2}]}
  - id: e-book-02
    turns:
      - {say: 周六有包间吗 8个人 晚上6点 想订, cart: [], pending: book_table, slots: {date: "2027-06-05", time: "18:00", party_size: 8}, reply_has: ["500"]}
      - {say: 订吧, cart: [], pending: null, changes: [{booking: booked, date: "2027-06-05", time: "18:00", party_size: 8, kind: room}]}
  - id: e-book-03
    turns:
      - {say: 帮我订明天的桌子, cart: [], pending: null, slots: {date: "2027-06-04"}}
      - {say: "5人，晚上七点", cart: [], pending: book_table, slots: {date: "2027-06-04", time: "19:00", party_size: 5}}
      - {say: 不订了, cart: [], pending: null}
  - id: e-book-04
    given: {bookings: [{at: "2027-06-05 19:00", party_size: 4}]}
    turns:
      - {say: 订位人数改为3人, cart: [], pending: change_booking, slots: {party_size: 3}}
      - {say: 确认, cart: [], pending: null, changes: [{booking: booked, date: "2027-06-05", time: "19:00", party_size: 3}]}
  - id: e-book-05
    given: {bookings: [{at: "2027-06-05 19:00", party_size: 4}]}
    turns:
      - {say: 周六的位子不要了, cart: [], pending: cancel_booking}
      - {say: 对, cart: [], pending: null, changes: [{booking: cancelled}]}
  - id: d-book-01
    turns:
      - {say: 答辩终于完了！全组七个人明晚六点一刻杀过来，位置给我们留好, cart: [], pending: book_table, slots: {date: "2027-06-04", time: "18:15", party_size: 7}}
      - {say: 可以，但导师说晚点，推到七点吧, cart: [], pending: book_table, slots: {date: "2027-06-04", time: "19:00", party_size: 7}}
      - {say: 可以, cart: [], pending: null, changes: [{booking: booked, date: "2027-06-04", time: "19:00", party_size: 7}]}
  - id: d-book-02
    turns:
      - {say: 端午节那天中午十二点，两口子加双方爸妈一共六个，能订上不, cart: [], pending: book_table, slots: {date: "2027-06-09", time: "12:00", party_size: 6}}
      - {say: 嗯呐, cart: [], pending: null, changes: [{booking: booked, date: "2027-06-09", time: "12:00", party_size: 6}]}
  - id: d-book-03
    turns:
      - {say: "6月20号晚上六点同学会，八个人，怕没位提前订", cart: [], pending: null, slots: {party_size: 8}}
      - {say: 太早不给订啊，那就提到12号，时间一样, cart: [], pending: book_table, slots: {date: "2027-06-12", time: "18:00", party_size: 8}}
  - id: d-book-04
    given: {guest: true}
    turns:
      - {say: 大后天傍晚五点半想带对象过去，就我们两个，占个座, cart: [], pending: null, slots: {date: "2027-06-06", time: "17:30", party_size: 2}}
      - {say: 写老熊就行，姓熊, cart: [], pending: null}
      - {say: 电话是186 2700 4455, cart: [], pending: book_table}
      - {say: 好的呢, cart: [], pending: null, changes: [{booking: booked, date: "2027-06-06", time: "17:30", party_size: 2}]}
  - id: d-book-05
    given: {bookings: [{at: "2027-06-05 19:00", party_size: 4}]}
    turns:
      - {say: 周六加班七点肯定赶不到，订的位能不能顺延一个钟头, cart: [], pending: change_booking, slots: {date: "2027-06-05", time: "20:00"}}
      - {say: 就这样, cart: [], pending: null, changes: [{booking: booked, date: "2027-06-05", time: "20:00", party_size: 4}]}
  - id: d-book-06
    given: {bookings: [{at: "2027-06-05 19:00", party_size: 4}]}
    turns:
      - {say: 被朋友放鸽子了，之前留的那张桌让给别人吧，取消掉, cart: [], pending: cancel_booking}
      - {say: 哎他又说能来，别取消了, cart: [], pending: null}
  - id: d-book-07
    turns:
      - {say: 下了夜班想去，明天上午九点三个人给订一下, cart: [], pending: null, slots: {date: "2027-06-04", party_size: 3}, reply_has: ["11:00"]}
      - {say: 这么晚才开门，那中午十一点半, cart: [], pending: book_table, slots: {date: "2027-06-04", time: "11:30", party_size: 3}}
      - {say: 好吧，确认, cart: [], pending: null, changes: [{booking: booked, date: "2027-06-04", time: "11:30", party_size: 3}]}
  - id: d-book-08
    turns:
      - {say: 礼拜天晚上七点半订一桌，四个还是五个来着，按五个算, cart: [], pending: book_table, slots: {date: "2027-06-06", time: "19:30", party_size: 5}}
      - {say: 我们自己拎两瓶白酒过去收钱吗, cart: [], pending: book_table, reply_has: ["20"]}
      - {say: 行，就这么定, cart: [], pending: null, changes: [{booking: booked, date: "2027-06-06", time: "19:30", party_size: 5}]}
  - id: d-book-09
    turns:
      - {say: 想约下周一请客户，坐包厢安静些, cart: [], pending: null, slots: {date: "2027-06-07"}}
      - {say: 十个人上下，就写十个，晚六点半入座, cart: [], pending: book_table, slots: {date: "2027-06-07", time: "18:30", party_size: 10}, reply_has: ["500"]}
      - {say: 稍等我跟领导对一下, cart: [], pending: book_table}
      - {say: 确定, cart: [], pending: null, changes: [{booking: booked, date: "2027-06-07", time: "18:30", party_size: 10, kind: room}]}
  - id: d-book-10
    turns:
      - {say: 九点钟球赛散场我们四个过去，留个台子，另外毛豆先点上两盘, cart: [盐水毛豆 x2], pending: book_table, slots: {date: "2027-06-03", time: "21:00", party_size: 4}}
      - {say: 好的, cart: [盐水毛豆 x2], pending: null, changes: [{booking: booked, date: "2027-06-03", time: "21:00", party_size: 4}]}
