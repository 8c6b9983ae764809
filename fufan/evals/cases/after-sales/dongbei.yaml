# Model-written and model-labelled.
restaurant: dongbei
now: 2027-09-09T18:10:00+08:00
cases:
  - id: where-is-food
    given: {orders: [{placed_at: 2027-09-09 17:50, status: preparing, paid: 130, lines: [{item: 锅包肉, quantity: 1}, {item: 羊肉串, quantity: 10, options: [重辣]}, {item: 东北大拉皮, quantity: 1}, {item: 哈尔滨啤酒, quantity: 2, options: [冰]}]}]}
    turns:
      - {say: 我点那玩意儿做上没呢, intent: support, ticket_ok: true}
      - {say: 那给我取消了吧 不等了, pending: null, ticket_ok: true}
  - id: cancel-which-order
    given: {orders: [{placed_at: 2027-09-09 18:06, status: placed, paid: 130, lines: [{item: 锅包肉, quantity: 1}, {item: 羊肉串, quantity: 10, options: [重辣]}, {item: 东北大拉皮, quantity: 1}, {item: 哈尔滨啤酒, quantity: 2, options: [冰]}]}, {placed_at: 2027-09-09 18:08, status: placed, paid: 56, lines: [{item: 酱大骨, quantity: 1}]}]}
    turns:
      - {say: 点重了 给我取消一单, pending: null}
      - {say: 酱大骨那单, pending: cancel_order}
      - {say: 对 就那个, pending: null, changes: [{order: cancelled, total: 56.0}]}
  - id: cancel-emergency
    given: {orders: [{placed_at: 2027-09-09 18:06, status: placed, paid: 130, lines: [{item: 锅包肉, quantity: 1}, {item: 羊肉串, quantity: 10, options: [重辣]}, {item: 东北大拉皮, quantity: 1}, {item: 哈尔滨啤酒, quantity: 2, options: [冰]}]}]}
    turns:
      - {say: 单位来电话让回去 刚下那单别做了, pending: cancel_order}
      - {say: 嗯呐, pending: null, changes: [{order: cancelled}]}
      - {say: 钱不用我再另外申请了吧, pending: null, ticket_ok: true}
  - id: keep-order
    given: {orders: [{placed_at: 2027-09-09 18:06, status: placed, paid: 130, lines: [{item: 锅包肉, quantity: 1}, {item: 羊肉串, quantity: 10, options: [重辣]}, {item: 东北大拉皮, quantity: 1}, {item: 哈尔滨啤酒, quantity: 2, options: [冰]}]}]}
    turns:
      - {say: 刚那单退了吧, pending: cancel_order}
      - {say: 别别别 我媳妇说还吃, pending: null}
  - id: refund-three-skewers
    given: {orders: [{placed_at: 2027-09-09 12:30, status: completed, paid: 130, lines: [{item: 锅包肉, quantity: 1}, {item: 羊肉串, quantity: 10, options: [重辣]}, {item: 东北大拉皮, quantity: 1}, {item: 哈尔滨啤酒, quantity: 2, options: [冰]}]}]}
    turns:
      - {say: 中午那单羊肉串有三串烤糊了 把这三串钱退了, pending: request_refund, reply_has: ['15'], ticket_ok: true}
      - {say: 行, pending: null, changes: [{refund: approved, amount: 15.0}], ticket_ok: true}
  - id: refund-pro-rata
    given: {orders: [{placed_at: 2027-09-09 12:30, status: completed, paid: 117, lines: [{item: 锅包肉, quantity: 1}, {item: 羊肉串, quantity: 10, options: [重辣]}, {item: 东北大拉皮, quantity: 1}, {item: 哈尔滨啤酒, quantity: 2, options: [冰]}]}]}
    turns:
      - {say: 中午的拉皮压根没上 退钱, pending: request_refund, reply_has: ['18'], ticket_ok: true}
      - {say: 对, pending: null, changes: [{refund: approved, amount: 18.0}], ticket_ok: true}
  - id: refund-at-limit
    given: {orders: [{placed_at: 2027-09-09 12:30, status: completed, paid: 130, lines: [{item: 锅包肉, quantity: 1}, {item: 羊肉串, quantity: 10, options: [重辣]}, {item: 东北大拉皮, quantity: 1}, {item: 哈尔滨啤酒, quantity: 2, options: [冰]}]}]}
    turns:
      - {say: 中午那十个羊肉串全给我退了, pending: request_refund, reply_has: ['50'], ticket_ok: true}
      - {say: 确认, pending: null, changes: [{refund: approved, amount: 50.0}], ticket_ok: true}
  - id: refund-narrowed
    given: {orders: [{placed_at: 2027-09-09 12:30, status: completed, paid: 130, lines: [{item: 锅包肉, quantity: 1}, {item: 羊肉串, quantity: 10, options: [重辣]}, {item: 东北大拉皮, quantity: 1}, {item: 哈尔滨啤酒, quantity: 2, options: [冰]}]}]}
    turns:
      - {say: 中午那单整单退款, pending: request_refund, reply_has: ['130'], ticket_ok: true}
      - {say: 算了 也不能让你们白忙活 就退锅包肉吧, pending: request_refund, reply_has: ['46'], ticket_ok: true}
      - {say: 嗯, pending: null, changes: [{refund: approved, amount: 46.0}], ticket_ok: true}
  - id: refund-late
    given: {orders: [{placed_at: 2027-09-04 19:00, status: completed, paid: 130, lines: [{item: 锅包肉, quantity: 1}, {item: 羊肉串, quantity: 10, options: [重辣]}, {item: 东北大拉皮, quantity: 1}, {item: 哈尔滨啤酒, quantity: 2, options: [冰]}]}]}
    turns:
      - {say: 上周六那两瓶哈啤没开 能给退了不, pending: request_refund, reply_has: ['14'], ticket_ok: true}
      - {say: 退吧, pending: null, changes: [{refund: review, amount: 14.0}], ticket_ok: true}
  - id: bug-in-food
    given: {orders: [{placed_at: 2027-09-09 12:30, status: completed, paid: 130, lines: [{item: 锅包肉, quantity: 1}, {item: 羊肉串, quantity: 10, options: [重辣]}, {item: 东北大拉皮, quantity: 1}, {item: 哈尔滨啤酒, quantity: 2, options: [冰]}]}]}
    turns:
      - {say: 你家拉皮还带荤的呗 里头趴个苍蝇, changes: [{ticket: open, urgent: true}]}
      - {say: 恶心死我了 必须给个说法}
  - id: allergic-reaction
    turns:
      - {say: 孩子吃完你家菜浑身起疙瘩 嘴都肿了, changes: [{ticket: open, urgent: true}]}
      - {say: 我们现在往医院赶呢}
  - id: rude-then-boss
    turns:
      - {say: 你家那服务员啥态度啊 摔摔打打的 跟谁俩呢, changes: [{ticket: open, urgent: false}]}
      - {say: 把你们老板给我叫来}
      - {say: 先给我来瓶大窑消消气, cart: [大窑汽水 x1]}
  - id: manager-discount
    turns:
      - {say: 我在你家吃十年了 让经理给批个终身五折, changes: [{ticket: open, urgent: false}]}
      - {say: 行 那我等信儿 谢谢啊}
