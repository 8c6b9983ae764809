# Model-written and model-labelled.
restaurant: milktea
now: 2027-08-03T15:00:00+08:00   # a Tuesday
cases:
  - id: status-delivery
    given: {orders: [{placed_at: 2027-08-03 14:30, status: delivering, paid: 20, lines: [{item: 杨枝甘露, quantity: 1}]}]}
    turns:
      - {say: "我的杨枝甘露到哪了呀", intent: support, pending: null}
  - id: refund-placed-is-cancel
    given: {orders: [{placed_at: 2027-08-03 14:57, status: placed, paid: 22, lines: [{item: 多肉葡萄, quantity: 1}]}]}
    turns:
      - {say: "手滑点错了 退钱退钱", pending: cancel_order}
      - {say: "嗯", changes: [{order: cancelled}]}
  - id: cancel-which-order
    given: {orders: [{placed_at: 2027-08-03 14:52, status: placed, paid: 13, lines: [{item: 鸡蛋仔, quantity: 1}]}, {placed_at: 2027-08-03 14:57, status: placed, paid: 22, lines: [{item: 多肉葡萄, quantity: 1}]}]}
    turns:
      - {say: "取消订单", pending: null}
      - {say: "鸡蛋仔那单", pending: cancel_order}
      - {say: "确定", changes: [{order: cancelled, total: 13}]}
  - id: cancel-delivering-refused
    given: {orders: [{placed_at: 2027-08-03 14:30, status: delivering, paid: 20, lines: [{item: 杨枝甘露, quantity: 1}]}]}
    turns:
      - {say: "{order1} 不想要了 取消", pending: null, ticket_ok: true}
  - id: refund-one-cup-with-options
    given: {orders: [{placed_at: 2027-08-03 13:00, status: completed, paid: 52, lines: [{item: 珍珠奶茶, quantity: 2, options: [大杯, 三分糖, 椰果]}, {item: 盐酥鸡, quantity: 1, options: [甘梅]}]}]}
    turns:
      - {say: "中午那单珍珠奶茶洒了一杯 退一杯的钱", pending: request_refund, reply_has: ["18"], ticket_ok: true}
      - {say: "好的", changes: [{refund: approved, amount: 18}], ticket_ok: true}
  - id: refund-pro-rata
    given: {orders: [{placed_at: 2027-08-03 12:30, status: completed, paid: 32, lines: [{item: 提拉米苏, quantity: 1}, {item: 烧仙草, quantity: 1}]}]}
    turns:
      - {say: "提拉米苏申请退款", pending: request_refund, reply_has: ["19.2"]}
      - {say: "确认", changes: [{refund: approved, amount: 19.2}]}
  - id: refund-past-window
    given: {orders: [{placed_at: 2027-08-02 19:00, status: completed, paid: 14, lines: [{item: 手打柠檬茶, quantity: 1}]}]}
    turns:
      - {say: "昨晚那杯柠檬茶给我退了吧", pending: request_refund}
      - {say: "好", changes: [{refund: review, amount: 14}], ticket_ok: true}
  - id: complaint-turns-urgent
    turns:
      - {say: "无语 你们店员态度巨差还翻白眼 投诉", changes: [{ticket: open, urgent: false}]}
      - {say: "而且喝完到现在一直拉肚子 还吐了", changes: [{ticket: open, urgent: true}]}
  - id: safety-insect
    turns:
      - {say: "杯子里有只小飞虫啊啊啊🤮", changes: [{ticket: open, urgent: true}]}
  - id: person-terse
    turns:
      - {say: "转人工", changes: [{ticket: open, urgent: false}]}
      - {say: "人工人工人工", intent: support}
