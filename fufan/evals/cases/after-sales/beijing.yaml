# Model-written and model-labelled.
restaurant: beijing
now: 2027-04-14T17:10:00+08:00
cases:
  - id: e-order-status
    given: {orders: [{placed_at: "2027-04-14 16:55", status: preparing, paid: 118, lines: [{item: 果木烤鸭, quantity: 1, options: [半只]}]}]}
    turns:
      - {say: 我的菜做到哪步了, intent: support, pending: null}
  - id: e-cancel
    given: {orders: [{placed_at: "2027-04-14 17:05", status: placed, paid: 52, lines: [{item: 京酱肉丝, quantity: 1}, {item: 米饭, quantity: 2}]}]}
    turns:
      - {say: 刚下的单帮我取消, pending: cancel_order}
      - {say: 是, pending: null, changes: [{order: cancelled}]}
  - id: e-cancel-late
    given: {orders: [{placed_at: "2027-04-14 16:50", status: preparing, paid: 68, lines: [{item: 葱爆羊肉, quantity: 1}]}]}
    turns:
      - {say: "取消订单{order1}", intent: support, pending: null, ticket_ok: true}
  - id: e-refund-line
    given: {orders: [{placed_at: "2027-04-14 12:20", status: completed, paid: 76, lines: [{item: 干炸丸子, quantity: 1}, {item: 打卤面, quantity: 1}]}]}
    turns:
      - {say: 中午那单的干炸丸子申请退款, pending: request_refund, reply_has: ["48"]}
      - {say: 好的, pending: null, changes: [{refund: approved, amount: 48}]}
  - id: e-refund-review
    given: {orders: [{placed_at: "2027-04-14 12:20", status: completed, paid: 246, lines: [{item: 果木烤鸭, quantity: 1, options: [整只]}, {item: 乾隆白菜, quantity: 1}]}]}
    turns:
      - {say: 今天中午的订单我要全额退款, pending: request_refund, reply_has: ["246"]}
      - {say: 确认退, pending: null, changes: [{refund: review, amount: 246}]}
  - id: e-refund-placed
    given: {orders: [{placed_at: "2027-04-14 17:05", status: placed, paid: 52, lines: [{item: 京酱肉丝, quantity: 1}, {item: 米饭, quantity: 2}]}]}
    turns:
      - {say: 点错了 退钱, pending: cancel_order}
      - {say: 不了，留着吧, pending: null}
  - id: e-stranger
    given: {stranger_order: {placed_at: "2027-04-14 17:00", status: placed, paid: 168, lines: [{item: 葱烧海参, quantity: 1}]}}
    turns:
      - {say: "查一下{stranger_order}点了什么", pending: null, reply_lacks: [葱烧海参]}
  - id: d-refund-units
    given: {orders: [{placed_at: "2027-04-14 12:20", status: completed, paid: 71, lines: [{item: 门钉肉饼, quantity: 5}, {item: 疙瘩汤, quantity: 1}]}]}
    turns:
      - {say: 晌午买了五个门钉肉饼，到家一数就仨，少的那俩钱退我就行, pending: request_refund, reply_has: ["18"], ticket_ok: true}
      - {say: 对, pending: null, changes: [{refund: approved, amount: 18}], ticket_ok: true}
  - id: d-cancel-which
    given: {orders: [{placed_at: "2027-04-14 17:05", status: placed, paid: 52, lines: [{item: 京酱肉丝, quantity: 1}, {item: 米饭, quantity: 2}]}, {placed_at: "2027-04-14 17:07", status: placed, paid: 36, lines: [{item: 卤煮火烧, quantity: 1}]}]}
    turns:
      - {say: 我跟我爱人点重了，帮我撤一单, pending: null}
      - {say: 有卤煮的那单, pending: cancel_order}
      - {say: 没错, pending: null, changes: [{order: cancelled, total: 36}]}
  - id: d-refund-old
    given: {orders: [{placed_at: "2027-04-10 12:30", status: completed, paid: 88, lines: [{item: 老北京炸酱面, quantity: 1, options: [大碗]}, {item: 酱牛肉, quantity: 1}]}]}
    turns:
      - {say: 上周六那碗炸酱面坨得挑不开，一直忙没顾上说，面钱给退了吧，别的不用, pending: request_refund, reply_has: ["32"], ticket_ok: true}
      - {say: 嗯 退吧, pending: null, changes: [{refund: review, amount: 32}], ticket_ok: true}
  - id: e-human
    turns:
      - {say: 给我转人工客服, changes: [{ticket: open, urgent: false}]}
  - id: e-complaint
    turns:
      - {say: 服务员态度太差了 我要投诉, changes: [{ticket: open, urgent: false}]}
      - {say: 叫了三遍都没人理我们}
  - id: e-foreign-object
    turns:
      - {say: 疙瘩汤里吃出一根头发, changes: [{ticket: open, urgent: true}]}
  - id: d-slow
    turns:
      - {say: 好家伙，茶都续三回了菜还没影儿，比我们晚来的都吃上了，有你们这么办事儿的吗，这我可得投诉, changes: [{ticket: open, urgent: false}]}
  - id: d-illness
    turns:
      - {say: 中午在你们那儿吃完爆肚，我爸回来就上吐下泻，这会儿人在医院挂水呢, changes: [{ticket: open, urgent: true}], pending: null}
  - id: d-escalate
    turns:
      - {say: 你们这儿谁管事儿啊，片鸭子那师傅甩脸子给谁看呢，叫他们经理过来, changes: [{ticket: open, urgent: false}]}
      - {say: 好嘛，饼里还卷出一截儿钢丝球来，差点扎着嘴, changes: [{ticket: open, urgent: true}]}
