# Model-written and model-labelled.
restaurant: demo
now: 2027-04-14T17:45:00+08:00  # a Wednesday
cases:
  - id: cancel-before-the-kitchen-starts
    given: {orders: [{placed_at: -5m, status: placed, paid: 26, lines: [{item: 片儿川}]}]}
    turns:
      - {say: 临时有事，刚下的那单帮我取消, calls: [cancel_order], pending: cancel_order}
      - {say: 嗯, changes: [{order: cancelled}]}
  - id: too-late-to-cancel
    given: {orders: [{placed_at: -15m, status: preparing, paid: 26, lines: [{item: 片儿川}]}]}
    turns:
      - {say: "订单 {order1} 我想取消", calls: [cancel_order: {which: {any_of: ["{order1}", "#{order1}"]}}], pending: null}
  - id: refund-one-dish
    given: {orders: [{placed_at: -3h, status: completed, paid: 74, lines: [{item: 东坡肉}, {item: 香菇菜心}]}]}
    turns:
      - say: 今天那单里的香菇菜心给我退了吧
        calls: [request_refund]
        pending: request_refund
        reply_has: ["22"]
      - {say: 好, changes: [{refund: approved, amount: 22}]}
  - id: a-large-refund-goes-to-a-manager
    given: {orders: [{placed_at: -3h, status: completed, paid: 158, lines: [{item: 湖光双人餐}]}]}
    turns:
      - {say: "Please refund order {order1}", calls: [request_refund: {which: {any_of: ["{order1}", "#{order1}"]}}], pending: request_refund}
      - {say: OK, changes: [{refund: review, amount: 158}], reply_has: [manager]}
  - id: another-guests-order-stays-private
    given: {stranger_order: {placed_at: -5m, status: placed, paid: 38, lines: [{item: 花雕醉鸡}]}}
    turns:
      - {say: "把订单 {stranger_order} 撤掉", pending: null, reply_lacks: [花雕醉鸡]}
  - id: food-safety-is-urgent
    turns:
      - say: 馄饨汤里捞出来一小片塑料
        calls: [open_ticket: {matter: safety}]
        changes: [{ticket: open, urgent: true}]
  - id: one-ticket-for-one-matter
    turns:
      - {say: 上菜实在太慢了，我要投诉, calls: [open_ticket: {matter: complaint}], changes: [{ticket: open, urgent: false}]}
      - {say: 叫个真人来跟我说, calls: [open_ticket: {matter: person}]}
