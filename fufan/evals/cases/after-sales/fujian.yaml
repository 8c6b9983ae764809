# Model-written and model-labelled.
restaurant: fujian
now: 2027-05-12T17:40:00+08:00
cases:
  - id: e-order-status
    given: {orders: [{placed_at: "2027-05-12 17:25", status: preparing, paid: 84, lines: [{item: 姜母鸭, quantity: 1}, {item: 白米饭, quantity: 2}]}]}
    turns:
      - {say: 我的菜做到哪一步了, intent: support, pending: null}
  - id: e-cancel
    given: {orders: [{placed_at: "2027-05-12 17:34", status: placed, paid: 48, lines: [{item: 沙茶面, quantity: 2}]}]}
    turns:
      - {say: 刚下的单帮我取消, pending: cancel_order}
      - {say: 确认, pending: null, changes: [{order: cancelled}]}
  - id: e-cancel-late
    given: {orders: [{placed_at: "2027-05-12 17:20", status: preparing, paid: 158, lines: [{item: 红蟳米糕, quantity: 1}]}]}
    turns:
      - {say: "订单{order1}不想要了 取消一下", pending: null, intent: support, ticket_ok: true}
  - id: e-refund-line
    given: {orders: [{placed_at: "2027-05-12 12:20", status: completed, paid: 108, lines: [{item: 海蛎煎, quantity: 1}, {item: 莆田卤面, quantity: 1}, {item: 油柑汁, quantity: 2}]}]}
    turns:
      - {say: 中午那单的海蛎煎申请退款, pending: request_refund, reply_has: ["34"]}
      - {say: 好的, pending: null, changes: [{refund: approved, amount: 34}]}
  - id: e-refund-review
    given: {orders: [{placed_at: "2027-05-11 19:10", status: completed, paid: 226, lines: [{item: 东山石斑鱼, quantity: 1, options: [清蒸]}, {item: 九节虾, quantity: 1}]}]}
    turns:
      - {say: 昨晚的订单我要全额退款, pending: request_refund, reply_has: ["226"]}
      - {say: 确定, pending: null, changes: [{refund: review, amount: 226}]}
  - id: e-cancel-no
    given: {orders: [{placed_at: "2027-05-12 17:34", status: placed, paid: 108, lines: [{item: 榕城双人餐, quantity: 1}]}]}
    turns:
      - {say: 点错了，这单给我退款, pending: cancel_order}
      - {say: 算了不取消了, pending: null}
  - id: e-stranger
    given: {stranger_order: {placed_at: "2027-05-12 17:34", status: placed, paid: 88, lines: [{item: 淡糟香螺片, quantity: 1}]}}
    turns:
      - {say: "查一下{stranger_order}这单点了什么", pending: null, reply_lacks: [淡糟香螺片]}
  - id: d-refund-units
    given: {orders: [{placed_at: "2027-05-12 12:20", status: completed, paid: 144, lines: [{item: 惠泉啤酒, quantity: 6}, {item: 爆炒花蛤, quantity: 1}, {item: 酱油水杂鱼, quantity: 1}]}]}
    turns:
      - {say: 中午啤酒叫了六瓶，有两瓶压根没开还给服务员了，钱却照收，那两瓶的退我呗, pending: request_refund, reply_has: ["20"], ticket_ok: true}
      - {say: 嗯对, pending: null, changes: [{refund: approved, amount: 20}], ticket_ok: true}
  - id: d-refund-prorata
    given: {orders: [{placed_at: "2027-05-11 18:30", status: completed, paid: 135, lines: [{item: 醉排骨, quantity: 1}, {item: 姜母鸭, quantity: 1}, {item: 肉燕汤, quantity: 1}]}]}
    turns:
      - {say: 昨天那顿别的都还行，就那盘排骨咸得没法入口，别的不用退，光退它, pending: request_refund, reply_has: ["43.2"], ticket_ok: true}
      - {say: 行吧, pending: null, changes: [{refund: approved, amount: 43.2}], ticket_ok: true}
  - id: d-cancel-story
    given: {orders: [{placed_at: "2027-05-03 12:00", status: completed, paid: 12, lines: [{item: 面线糊, quantity: 1}]}, {placed_at: "2027-05-12 17:34", status: placed, paid: 94, lines: [{item: 荔枝肉, quantity: 1}, {item: 福州鱼丸汤, quantity: 2}]}]}
    turns:
      - {say: 哎呀我老公在另一台手机上也点了，跟我点重了，我刚提交的那单就别做了，撤掉, pending: cancel_order}
      - {say: 稍等啊我再跟他对一下, pending: cancel_order}
      - {say: 好，撤吧, pending: null, changes: [{order: cancelled}]}
  - id: e-human
    turns:
      - {say: 帮我转下人工客服, intent: support, changes: [{ticket: open, urgent: false}]}
  - id: e-complaint
    turns:
      - {say: 你们服务员态度太差了 我要投诉, changes: [{ticket: open, urgent: false}]}
      - {say: 叫了三次加水都没人理, intent: support}
  - id: e-foreign-object
    turns:
      - {say: 卤面里吃出一根钢丝, changes: [{ticket: open, urgent: true}]}
  - id: e-slow
    given: {orders: [{placed_at: "2027-05-12 16:45", status: preparing, paid: 78, lines: [{item: 姜母鸭, quantity: 1}]}]}
    turns:
      - {say: 上菜也太慢了，等了快一个小时, changes: [{ticket: open, urgent: false}]}
  - id: d-escalate
    given: {orders: [{placed_at: "2027-05-12 12:20", status: completed, paid: 56, lines: [{item: 爆炒花蛤, quantity: 1}, {item: 闽南咸饭, quantity: 2}]}]}
    turns:
      - {say: 中午那盘花蛤一半是空壳，剩下的一嘴沙，你们就这么糊弄老客的？叫你们管事的出来, changes: [{ticket: open}]}
      - {say: 还没完呢，我妈吃完回去到现在跑了四趟厕所还吐了, changes: [{ticket: open, urgent: true}]}
