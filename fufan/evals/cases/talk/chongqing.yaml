# Model-written and model-labelled.
restaurant: chongqing
now: 2027-04-14T18:10:00+08:00
cases:
  - id: e-talk-price
    turns:
      - {say: 尖椒兔多少钱, reply_has: ["56"]}
  - id: e-talk-inside
    turns:
      - {say: 毛血旺里面都有啥, reply_has: [鸭血]}
  - id: e-other-wifi
    turns:
      - {say: 无线密码多少, intent: faq, reply_has: [yaomei023]}
  - id: d-talk-story
    turns:
      - {say: 我外婆以前在磁器口卖毛血旺，小时候天天闻那个味道}
  - id: d-talk-place
    turns:
      - {say: 下午刚从歌乐山下来，明天打算去南山看夜景}
  - id: d-talk-compare
    turns:
      - {say: 泉水鸡和辣子鸡有啥区别，头回来不太懂}
  - id: d-talk-shrimp
    turns:
      - {say: 凉虾里头是不是真的有虾啊，我女朋友吃不得海鲜}
  - id: d-talk-hold
    turns:
      - {say: 酥肉先别给我加，等我老公到了问问他再说}
  - id: d-talk-friend
    turns:
      - {say: 我同学小周一顿能干三碗豌杂面，吓不吓人}
  - id: d-other-invoice
    turns:
      - {say: 出差回去要报销，你们这儿票开得了不, intent: faq, reply_has: [二维码]}
