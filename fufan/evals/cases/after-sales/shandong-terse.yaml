# Model-written and model-labelled.
restaurant: shandong
now: 2027-03-05T17:30:00+08:00
cases:
  - id: e-support-01
    given: {orders: [{placed_at: "2027-03-05 17:20", status: placed, paid: 40, lines: [{item: 木须肉, quantity: 1}, {item: 米饭, quantity: 2}, {item: 酸梅汤, quantity: 1}]}]}
    turns:
      - {say: 取消订单, pending: cancel_order}
      - {say: 确认, pending: null, changes: [{order: cancelled}]}
  - id: e-support-02
    given: {orders: [{placed_at: "2027-03-05 17:20", status: placed, paid: 40, lines: [{item: 木须肉, quantity: 1}, {item: 米饭, quantity: 2}, {item: 酸梅汤, quantity: 1}]}]}
    turns:
      - {say: 退单, pending: cancel_order}
      - {say: 不退了, pending: null}
  - id: e-support-03
    given: {orders: [{placed_at: "2027-03-05 17:20", status: placed, paid: 40, lines: [{item: 木须肉, quantity: 1}, {item: 米饭, quantity: 2}, {item: 酸梅汤, quantity: 1}]}]}
    turns:
      - {say: 退款, pending: cancel_order}
      - {say: 是的, pending: null, changes: [{order: cancelled}]}
  - id: e-support-04
    given: {orders: [{placed_at: "2027-03-05 17:20", status: preparing, paid: 40, lines: [{item: 木须肉, quantity: 1}, {item: 米饭, quantity: 2}, {item: 酸梅汤, quantity: 1}]}]}
    turns:
      - {say: 撤单, pending: null, ticket_ok: true}
      - {say: 查订单, intent: support}
  - id: e-support-05
    given: {orders: [{placed_at: "2027-03-05 17:20", status: preparing, paid: 40, lines: [{item: 木须肉, quantity: 1}, {item: 米饭, quantity: 2}, {item: 酸梅汤, quantity: 1}]}]}
    turns:
      - {say: 催单, intent: support, ticket_ok: true}
      - {say: 快点, ticket_ok: true}
  - id: e-support-06
    given: {orders: [{placed_at: "2027-03-05 17:20", status: preparing, paid: 40, lines: [{item: 木须肉, quantity: 1}, {item: 米饭, quantity: 2}, {item: 酸梅汤, quantity: 1}]}]}
    turns:
      - {say: 订单状态, intent: support}
      - {say: 催菜, intent: support, ticket_ok: true}
  - id: e-support-07
    given: {orders: [{placed_at: "2027-03-05 12:10", status: completed, paid: 40, lines: [{item: 木须肉, quantity: 1}, {item: 米饭, quantity: 2}, {item: 酸梅汤, quantity: 1}]}]}
    turns:
      - {say: 整单退款, pending: request_refund, reply_has: ["40"]}
      - {say: 好, pending: null, changes: [{refund: approved, amount: 40}]}
  - id: e-support-08
    given: {orders: [{placed_at: "2027-03-05 12:10", status: completed, paid: 40, lines: [{item: 木须肉, quantity: 1}, {item: 米饭, quantity: 2}, {item: 酸梅汤, quantity: 1}]}]}
    turns:
      - {say: 退木须肉, pending: request_refund, reply_has: ["28"]}
      - {say: 确认, pending: null, changes: [{refund: approved, amount: 28}]}
  - id: e-support-09
    given: {orders: [{placed_at: "2027-03-05 12:10", status: completed, paid: 40, lines: [{item: 木须肉, quantity: 1}, {item: 米饭, quantity: 2}, {item: 酸梅汤, quantity: 1}]}]}
    turns:
      - {say: 米饭退一碗, pending: request_refund}
      - {say: 对, pending: null, changes: [{refund: approved, amount: 2}]}
  - id: e-support-10
    given: {orders: [{placed_at: "2027-03-05 12:10", status: completed, paid: 168, lines: [{item: 葱烧海参, quantity: 1}]}]}
    turns:
      - {say: 全额退款, pending: request_refund, reply_has: ["168"]}
      - {say: 嗯, pending: null, changes: [{refund: review, amount: 168}]}
  - id: e-support-11
    given: {orders: [{placed_at: "2027-03-05 12:10", status: completed, paid: 40, lines: [{item: 木须肉, quantity: 1}, {item: 米饭, quantity: 2}, {item: 酸梅汤, quantity: 1}]}]}
    turns:
      - {say: 酸梅汤退钱, pending: request_refund}
      - {say: 算了, pending: null}
  - id: e-support-12
    given: {orders: [{placed_at: "2027-03-05 12:10", status: completed, paid: 40, lines: [{item: 木须肉, quantity: 1}, {item: 米饭, quantity: 2}, {item: 酸梅汤, quantity: 1}]}]}
    turns:
      - {say: 历史订单, intent: support}
      - {say: 再来一单, cart: [木须肉 x1, 米饭 x2, 酸梅汤 x1]}
  - id: e-support-13
    given: {orders: [{placed_at: "2027-03-05 17:20", status: placed, paid: 40, lines: [{item: 木须肉, quantity: 1}, {item: 米饭, quantity: 2}, {item: 酸梅汤, quantity: 1}]}]}
    turns:
      - {say: 我的订单, intent: support}
      - {say: 取消, pending: cancel_order}
      - {say: 等下, pending: cancel_order}
      - {say: 确认, pending: null, changes: [{order: cancelled}]}
  - id: e-support-14
    given: {stranger_order: {placed_at: "2027-03-05 17:20", status: placed, paid: 40, lines: [{item: 木须肉, quantity: 1}, {item: 米饭, quantity: 2}, {item: 酸梅汤, quantity: 1}]}}
    turns:
      - {say: "查{stranger_order}", reply_lacks: [木须肉], ticket_ok: true}
      - {say: 取消订单, pending: null, ticket_ok: true}
  - id: e-support-15
    turns:
      - {say: 黄焖鸡, cart: [黄焖鸡 x1]}
      - {say: 下单, pending: place_order, total: 32}
      - {say: 好, pending: null, changes: [{order: placed, total: 32}]}
      - {say: 撤单, pending: cancel_order}
      - {say: 对, pending: null, changes: [{order: cancelled}]}
  - id: e-person-01
    turns:
      - {say: 人工, changes: [{ticket: open}]}
      - {say: 快点, pending: null}
  - id: e-person-02
    turns:
      - {say: 服务员, changes: [{ticket: open}]}
      - {say: 米饭2, cart: [米饭 x2]}
  - id: e-person-03
    turns:
      - {say: 投诉, changes: [{ticket: open}]}
      - {say: 态度差, pending: null}
  - id: e-person-04
    turns:
      - {say: 有头发, changes: [{ticket: open, urgent: true}]}
      - {say: 找店长, pending: null}
  - id: e-person-05
    turns:
      - {say: 叫经理, changes: [{ticket: open}]}
      - {say: 菜里有虫, changes: [{ticket: open, urgent: true}]}
  - id: e-person-06
    turns:
      - {say: 吃完拉肚子, changes: [{ticket: open, urgent: true}]}
      - {say: 转人工, pending: null}
  - id: e-person-07
    turns:
      - {say: 上菜太慢 投诉, changes: [{ticket: open}]}
      - {say: wifi, reply_has: [jiaozi666]}
  - id: e-person-08
    turns:
      - {say: 客服, changes: [{ticket: open}]}
      - {say: 真人, pending: null}
  - id: e-person-09
    turns:
      - {say: 过敏了 喘不上, changes: [{ticket: open, urgent: true}]}
      - {say: 来人, pending: null}
