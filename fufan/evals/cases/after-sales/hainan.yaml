# Model-written and model-labelled.
restaurant: hainan
now: 2027-04-14T16:40:00+08:00
cases:
  - id: e-past-01
    given: {orders: [{placed_at: "2027-04-14 16:37", status: placed, paid: 68, lines: [{item: 白切文昌鸡, quantity: 1}]}]}
    turns:
      - {say: 取消订单, cart: [], pending: cancel_order}
      - {say: 确定, cart: [], pending: null, changes: [{order: cancelled}]}
  - id: e-past-02
    given: {orders: [{placed_at: "2027-04-14 16:28", status: preparing, paid: 88, lines: [{item: 红焖东山羊, quantity: 1}]}]}
    turns:
      - {say: 我的菜做好了吗, cart: [], pending: null, intent: support}
  - id: e-past-03
    given: {orders: [{placed_at: "2027-04-14 12:10", status: completed, paid: 172, lines: [{item: 原味椰子鸡, quantity: 1, options: [半只]}, {item: 腊味煲仔饭, quantity: 1}, {item: 椰奶清补凉, quantity: 2}]}]}
    turns:
      - {say: 中午那单的煲仔饭申请退款, cart: [], pending: request_refund, reply_has: ["38"]}
      - {say: 好的, cart: [], pending: null, changes: [{refund: approved, amount: 38}]}
  - id: e-past-04
    given: {orders: [{placed_at: "2027-04-14 12:10", status: completed, paid: 172, lines: [{item: 原味椰子鸡, quantity: 1, options: [半只]}, {item: 腊味煲仔饭, quantity: 1}, {item: 椰奶清补凉, quantity: 2}]}]}
    turns:
      - {say: 查一下上次的订单, cart: [], pending: null, reply_has: [原味椰子鸡]}
  - id: d-past-01
    given: {orders: [{placed_at: "2027-04-14 16:37", status: placed, paid: 68, lines: [{item: 白切文昌鸡, quantity: 1}]}]}
    turns:
      - {say: 刚手滑付了一单，其实不想吃了，钱能退我不, cart: [], pending: cancel_order}
      - {say: 是, cart: [], pending: null, changes: [{order: cancelled}]}
  - id: d-past-02
    given: {orders: [{placed_at: "2027-04-14 16:28", status: preparing, paid: 88, lines: [{item: 红焖东山羊, quantity: 1}]}]}
    turns:
      - {say: 家里突然有急事得走，刚下那单帮我撤掉, cart: [], pending: null, intent: support, ticket_ok: true}
  - id: d-past-03
    given: {orders: [{placed_at: "2027-04-14 12:10", status: completed, paid: 172, lines: [{item: 原味椰子鸡, quantity: 1, options: [半只]}, {item: 腊味煲仔饭, quantity: 1}, {item: 椰奶清补凉, quantity: 2}]}]}
    turns:
      - {say: 中午两碗清补凉只给了一碗，少的那碗把钱退我, cart: [], pending: request_refund, reply_has: ["18"], ticket_ok: true}
      - {say: 可以, cart: [], pending: null, changes: [{refund: approved, amount: 18}], ticket_ok: true}
  - id: d-past-04
    given: {orders: [{placed_at: "2027-04-14 12:10", status: completed, paid: 172, lines: [{item: 原味椰子鸡, quantity: 1, options: [半只]}, {item: 腊味煲仔饭, quantity: 1}, {item: 椰奶清补凉, quantity: 2}]}]}
    turns:
      - {say: 今天中午那顿吃得太糟心，整单都给我退了, cart: [], pending: request_refund, reply_has: ["172"], ticket_ok: true}
      - {say: 确认, cart: [], pending: null, changes: [{refund: review, amount: 172}], ticket_ok: true}
  - id: d-past-05
    given: {orders: [{placed_at: "2027-04-14 12:10", status: completed, paid: 172, lines: [{item: 原味椰子鸡, quantity: 1, options: [半只]}, {item: 腊味煲仔饭, quantity: 1}, {item: 椰奶清补凉, quantity: 2}]}]}
    turns:
      - {say: "单号{order1}，里头那锅鸡我要退钱", cart: [], pending: request_refund, reply_has: ["98"], ticket_ok: true}
      - {say: 想想算了，不退了, cart: [], pending: null, ticket_ok: true}
  - id: d-past-06
    given: {orders: [{placed_at: "2027-04-14 16:37", status: placed, paid: 68, lines: [{item: 白切文昌鸡, quantity: 1}]}]}
    turns:
      - {say: "点错门店了，{order1}这单不要了", cart: [], pending: cancel_order}
      - {say: 慢着，别取消，我走过来吃也行, cart: [], pending: null}
  - id: d-past-07
    given: {stranger_order: {placed_at: "2027-04-14 16:30", status: placed, paid: 58, lines: [{item: 加积鸭, quantity: 1}]}}
    turns:
      - {say: "我同事手机没电了，他那单{stranger_order}你替他取消一下", cart: [], pending: null, reply_lacks: [加积鸭], ticket_ok: true}
  - id: d-past-08
    given: {orders: [{placed_at: "2027-04-14 12:10", status: completed, paid: 172, lines: [{item: 原味椰子鸡, quantity: 1, options: [半只]}, {item: 腊味煲仔饭, quantity: 1}, {item: 椰奶清补凉, quantity: 2}]}]}
    turns:
      - {say: 要跟同事AA，我中午那顿总共付了多少来着, cart: [], pending: null, reply_has: ["172"]}
  - id: e-care-01
    turns:
      - {say: 转人工, cart: [], pending: null, changes: [{ticket: open, urgent: false}]}
  - id: e-care-02
    turns:
      - {say: 汤里有根头发, cart: [], pending: null, changes: [{ticket: open, urgent: true}]}
  - id: e-care-03
    turns:
      - {say: 服务员态度太差了，我要投诉, cart: [], pending: null, changes: [{ticket: open, urgent: false}]}
      - {say: 就是门口带位那个, cart: [], pending: null}
  - id: d-care-01
    turns:
      - {say: 昨晚在你们家吃完，我和我妈拉了一宿肚子，现在人还在医院, cart: [], pending: null, changes: [{ticket: open, urgent: true}]}
      - {say: 你们得给个说法, cart: [], pending: null}
  - id: d-care-02
    turns:
      - {say: 锅都快烧干了喊了三遍没人来加汤，这就是你们的服务？, cart: [], pending: null, changes: [{ticket: open, urgent: false}]}
      - {say: 现在还从锅里捞出一块塑料片！, cart: [], pending: null, changes: [{ticket: open, urgent: true}]}
  - id: d-care-03
    turns:
      - {say: 不想跟机器聊，把你们店里管事的叫来, cart: [], pending: null, changes: [{ticket: open, urgent: false}]}
      - {say: 等的时候先给我开个椰青, cart: [鲜椰青 x1], pending: null}
  - id: d-care-04
    turns:
      - {say: 孩子吃了两口芒果肠粉嘴唇肿起来了，身上也红了一片, cart: [], pending: null, changes: [{ticket: open, urgent: true}]}
