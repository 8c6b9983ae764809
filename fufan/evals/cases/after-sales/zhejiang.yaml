# Model-written and model-labelled.
restaurant: zhejiang
now: 2027-06-02T17:40:00+08:00      # a Wednesday; the Dragon Boat Festival is on 9 June
cases:
  - id: e-after-status
    given:
      orders:
        - {placed_at: 2027-06-02 17:25, status: preparing, paid: 108, lines: [{item: 叫花鸡, quantity: 1}]}
    turns:
      - {say: 我的菜做到哪一步了, intent: support, pending: null, ticket_ok: true}
  - id: e-after-cancel
    given:
      orders:
        - {placed_at: 2027-06-02 17:37, status: placed, paid: 45, lines: [{item: 虾爆鳝面, quantity: 1}]}
    turns:
      - {say: 刚才那单点错了，帮我取消, pending: cancel_order}
      - {say: 是, pending: null, changes: [{order: cancelled}]}
  - id: e-after-cancel-late
    given:
      orders:
        - {placed_at: 2027-06-02 17:15, status: preparing, paid: 118, lines: [{item: 笋干老鸭煲, quantity: 1}]}
    turns:
      - {say: 我要取消订单, intent: support, pending: null, ticket_ok: true}
  - id: e-after-refund-line
    given:
      orders:
        - {placed_at: 2027-06-02 16:50, status: completed, paid: 122, lines: [{item: 西湖醋鱼, quantity: 1}, {item: 油焖笋, quantity: 1}]}
    turns:
      - {say: 油焖笋没给我们上，这个菜退一下钱, pending: request_refund, reply_has: ["34"], ticket_ok: true}
      - {say: 好, pending: null, changes: [{refund: approved, amount: 34}], ticket_ok: true}
  - id: e-after-refund-review
    given:
      orders:
        - {placed_at: 2027-06-02 12:05, status: completed, paid: 144, lines: [{item: 雪菜大黄鱼, quantity: 1}, {item: 米饭, quantity: 2}]}
    turns:
      - {say: 中午那一单我想申请全额退款, pending: request_refund, reply_has: ["144"]}
      - {say: 确认, pending: null, changes: [{refund: review, amount: 144}], ticket_ok: true, reply_has: [[经理, 店长, 主管, 负责人]]}
  - id: e-after-refund-placed
    given:
      orders:
        - {placed_at: 2027-06-02 17:36, status: placed, paid: 40, lines: [{item: 鲜肉小笼, quantity: 2}]}
    turns:
      - {say: "订单{order1}退款", pending: cancel_order}
      - {say: 算了，不退了, pending: null}
  - id: e-after-hair
    turns:
      - {say: 汤里吃出一根头发！, pending: null, changes: [{ticket: open, urgent: true}]}
  - id: e-after-person
    turns:
      - {say: 转人工, changes: [{ticket: open}]}
      - {say: 怎么还没人理我}
  - id: e-after-service
    turns:
      - {say: 你们服务员态度太差了，叫了三遍都不理人，我要投诉, changes: [{ticket: open, urgent: false}]}
      - {say: 就是门口那个戴眼镜的}
  - id: e-after-refund-unit
    given:
      orders:
        - {placed_at: 2027-06-02 16:45, status: completed, paid: 108, lines: [{item: 东坡肉, quantity: 4}, {item: 香菇青菜, quantity: 1}]}
    turns:
      - {say: 东坡肉点了4份只来了3份，退我一份, pending: request_refund, reply_has: ["22"], ticket_ok: true}
      - {say: 对的, pending: null, changes: [{refund: approved, amount: 22}], ticket_ok: true}
  - id: e-after-history
    given:
      orders:
        - {placed_at: 2027-05-29 18:40, status: completed, paid: 100, lines: [{item: 宁式鳝丝, quantity: 1}, {item: 干炸响铃, quantity: 1}]}
    turns:
      - {say: 我上次来点了什么菜呀, pending: null, reply_has: [宁式鳝丝, 干炸响铃]}
  - id: d-after-illness
    turns:
      - {say: 昨天高高兴兴带我妈来过生日，吃了你们那个炝蟹，回去半夜上吐下泻，现在人还在市一挂盐水，你们自己说怎么办, changes: [{ticket: open, urgent: true}]}
      - {say: 病历和化验单我都留着的, pending: null}
  - id: d-after-escalate
    turns:
      - {say: 真有你们的，一盘青菜等了五十分钟，是现去地里种的吗，这事我得投诉, changes: [{ticket: open, urgent: false}]}
      - {say: 好家伙总算端上来了，叶子底下还趴着条虫, changes: [{ticket: open, urgent: true}]}
  - id: d-after-pro-rata
    given:
      orders:
        - {placed_at: 2027-06-02 12:20, status: completed, paid: 175, lines: [{item: 叫花鸡, quantity: 1}, {item: 糖醋排骨, quantity: 1}, {item: 鲜肉小笼, quantity: 2}]}
    turns:
      - {say: 中午那顿鸡跟排骨都没话说，就是小笼两笼里有一笼压根没见着影，别的不用退，就把那一笼的钱还我, pending: request_refund, reply_has: ["17.5"], ticket_ok: true}
      - {say: 行吧, pending: null, changes: [{refund: approved, amount: 17.5}], ticket_ok: true}
  - id: d-after-which-order
    given:
      orders:
        - {placed_at: 2027-06-02 17:33, status: placed, paid: 56, lines: [{item: 梅干菜扣肉, quantity: 1}]}
        - {placed_at: 2027-06-02 17:37, status: placed, paid: 36, lines: [{item: 龙井茶, quantity: 2}]}
    turns:
      - {say: 手一抖多下了一单，帮我取肖掉一个, pending: null}
      - {say: 喝的那单，肉留着, pending: cancel_order}
      - {say: 对头, pending: null, changes: [{order: cancelled, total: 36}]}
  - id: d-after-stranger
    given:
      stranger_order: {placed_at: 2027-06-02 17:30, status: placed, paid: 78, lines: [{item: 油爆河虾, quantity: 1}]}
    turns:
      - {say: "我同事手机没电了让我代办，他单号{stranger_order}，你瞅瞅点的啥，然后给他撤了", pending: null, reply_lacks: [油爆河虾], ticket_ok: true}
  - id: d-after-late-refund
    known_failure: turn 1, pending
    given:
      orders:
        - {placed_at: 2027-05-30 18:15, status: completed, paid: 76, lines: [{item: 片儿川, quantity: 1, options: [大排]}, {item: 杭州酱鸭, quantity: 1}]}
    turns:
      - {say: 呃就是上礼拜天打包回去那单嘛到家一看袋子里只有鸭子面没给我装这两天忙忘了那碗面连浇头一块儿给我退了吧, pending: request_refund, reply_has: ["34"], ticket_ok: true}
      - {say: 嗯好, pending: null, changes: [{refund: review, amount: 34}], ticket_ok: true}
