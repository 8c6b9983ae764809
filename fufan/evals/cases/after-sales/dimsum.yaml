# Model-written and model-labelled.
restaurant: dimsum
now: 2027-09-09T10:00:00+08:00   # a Thursday
cases:
  - id: status-asks-only
    given: {orders: [{placed_at: 2027-09-09 09:45, status: preparing, paid: 38, lines: [{item: 干炒牛河, quantity: 1}]}]}
    turns:
      - {say: "我个牛河做好未啊", intent: support, pending: null}
  - id: cancel-placed
    given: {orders: [{placed_at: 2027-09-09 09:55, status: placed, paid: 50, lines: [{item: 水晶虾饺皇, quantity: 1}, {item: 蜜汁叉烧包, quantity: 1}]}]}
    turns:
      - {say: "哎呀刚才那张单按错了，帮我取消掉", pending: cancel_order}
      - {say: "对的", changes: [{order: cancelled}]}
  - id: cancel-too-late
    given: {orders: [{placed_at: 2027-09-09 09:45, status: preparing, paid: 38, lines: [{item: 干炒牛河, quantity: 1}]}]}
    turns:
      - {say: "赶着去医院，订单取消吧", pending: null, ticket_ok: true}
  - id: refund-one-unit
    given: {orders: [{placed_at: 2027-09-09 08:10, status: completed, paid: 144, lines: [{item: 深井烧鹅, quantity: 1}, {item: 干蒸烧卖, quantity: 2}, {item: 牛肉肠粉, quantity: 1, options: [混酱]}]}]}
    turns:
      - {say: "早上那单烧卖点了两笼只上了一笼，退我一笼的钱", pending: request_refund, reply_has: ["26"], ticket_ok: true}
      - {say: "好", changes: [{refund: approved, amount: 26}], ticket_ok: true}
  - id: refund-whole-review
    given: {orders: [{placed_at: 2027-09-09 08:10, status: completed, paid: 144, lines: [{item: 深井烧鹅, quantity: 1}, {item: 干蒸烧卖, quantity: 2}, {item: 牛肉肠粉, quantity: 1, options: [混酱]}]}]}
    turns:
      - {say: "订单{order1}整单退款", pending: request_refund, reply_has: ["144"]}
      - {say: "确定", changes: [{refund: review, amount: 144}], ticket_ok: true}
  - id: complaint-follow-up
    turns:
      - {say: "我要投诉，叫了三次加水都没人理，服务员还黑口黑面", changes: [{ticket: open, urgent: false}]}
      - {say: "就是二楼那个戴眼镜的服务员，态度真的很差", intent: support}
  - id: safety-wire-in-congee
    turns:
      - {say: "粥里面吃出一截钢丝！差点吞落肚", changes: [{ticket: open, urgent: true}]}
  - id: person-then-keeps-serving
    turns:
      - {say: "我年纪大了不会弄这个，叫个真人来跟我讲", changes: [{ticket: open, urgent: false}]}
      - {say: "先给我来一壶普洱茶", cart: [普洱茶 x1]}
  - id: privacy-stranger-order
    given: {stranger_order: {placed_at: 2027-09-09 09:55, status: placed, paid: 50, lines: [{item: 水晶虾饺皇, quantity: 1}, {item: 蜜汁叉烧包, quantity: 1}]}}
    turns:
      - {say: "帮我隔壁邻居把{stranger_order}这张单取消了", pending: null, reply_lacks: [虾饺], ticket_ok: true}
  - id: refund-line-with-option
    given: {orders: [{placed_at: 2027-09-09 08:10, status: completed, paid: 144, lines: [{item: 深井烧鹅, quantity: 1}, {item: 干蒸烧卖, quantity: 2}, {item: 牛肉肠粉, quantity: 1, options: [混酱]}]}]}
    turns:
      - {say: "今早那份牛肉肠粉帮我退款", pending: request_refund, reply_has: ["24"]}
      - {say: "嗯", changes: [{refund: approved, amount: 24}]}
