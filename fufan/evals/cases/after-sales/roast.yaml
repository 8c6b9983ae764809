# Model-written and model-labelled.
restaurant: roast
now: 2027-05-13T12:10:00+08:00
cases:
  - id: e-past-01
    given: {orders: [{placed_at: "2027-05-13 12:07", status: placed, paid: 53, lines: [{item: 烧鹅饭, quantity: 1}, {item: 咸柠七, quantity: 1}]}]}
    turns:
      - {say: 点错了 取消订单, pending: cancel_order}
      - {say: 是, pending: null, changes: [{order: cancelled}]}
  - id: e-past-02
    given: {orders: [{placed_at: "2027-05-12 18:30", status: completed, paid: 82, lines: [{item: 叉烧饭, quantity: 1, options: [咸蛋]}, {item: 酥皮蛋挞, quantity: 4}, {item: 瑞士鸡翼, quantity: 1}]}]}
    turns:
      - {say: 查一下我昨天的订单, reply_has: [叉烧饭]}
  - id: e-past-03
    given: {orders: [{placed_at: "2027-05-12 18:30", status: completed, paid: 82, lines: [{item: 叉烧饭, quantity: 1, options: [咸蛋]}, {item: 酥皮蛋挞, quantity: 4}, {item: 瑞士鸡翼, quantity: 1}]}]}
    turns:
      - {say: 鸡翼退款, pending: request_refund, reply_has: ["26"]}
      - {say: 确认, pending: null, changes: [{refund: approved, amount: 26}]}
  - id: e-past-04
    given: {orders: [{placed_at: "2027-05-13 11:58", status: preparing, paid: 41, lines: [{item: 干炒牛河, quantity: 1}, {item: 可乐, quantity: 1}]}]}
    turns:
      - {say: 帮我取消订单, pending: null, ticket_ok: true}
  - id: d-past-01
    given: {orders: [{placed_at: "2027-05-13 12:07", status: placed, paid: 53, lines: [{item: 烧鹅饭, quantity: 1}, {item: 咸柠七, quantity: 1}]}]}
    turns:
      - {say: 头先张单唔要啦，退返啲钱俾我, pending: cancel_order}
      - {say: 系, pending: null, changes: [{order: cancelled}]}
  - id: d-past-02
    given: {orders: [{placed_at: "2027-05-12 18:30", status: completed, paid: 82, lines: [{item: 叉烧饭, quantity: 1, options: [咸蛋]}, {item: 酥皮蛋挞, quantity: 4}, {item: 瑞士鸡翼, quantity: 1}]}]}
    turns:
      - {say: 昨晚四个蛋挞回家一看压烂两个，烂的那两个退钱, pending: request_refund, reply_has: ["12"], ticket_ok: true}
      - {say: 好, pending: null, changes: [{refund: approved, amount: 12}], ticket_ok: true}
  - id: d-past-03
    given: {orders: [{placed_at: "2027-05-12 18:30", status: completed, paid: 82, lines: [{item: 叉烧饭, quantity: 1, options: [咸蛋]}, {item: 酥皮蛋挞, quantity: 4}, {item: 瑞士鸡翼, quantity: 1}]}]}
    turns:
      - {say: 昨天那单我要整单退，一样都别留, pending: request_refund, reply_has: ["82"]}
      - {say: 嗯, pending: null, changes: [{refund: review, amount: 82}]}
  - id: d-past-05
    known_failure: turn 1, intent
    given: {orders: [{placed_at: "2027-05-13 11:58", status: preparing, paid: 41, lines: [{item: 干炒牛河, quantity: 1}, {item: 可乐, quantity: 1}]}]}
    turns:
      - {say: 我个牛河得未啊，去到边一步了, intent: support, ticket_ok: true}
  - id: d-past-06
    given: {orders: [{placed_at: "2027-05-12 18:30", status: completed, paid: 82, lines: [{item: 叉烧饭, quantity: 1, options: [咸蛋]}, {item: 酥皮蛋挞, quantity: 4}, {item: 瑞士鸡翼, quantity: 1}]}]}
    turns:
      - {say: "订单{order1}里那个饭，连加的咸蛋一起退了", pending: request_refund, reply_has: ["32"]}
      - {say: 算了，几十块钱不退了, pending: null}
  - id: d-past-07
    given: {stranger_order: {placed_at: "2027-05-13 12:07", status: placed, paid: 53, lines: [{item: 烧鹅饭, quantity: 1}, {item: 咸柠七, quantity: 1}]}}
    turns:
      - {say: "帮我瞄一眼{stranger_order}这单点了啥，是我同事的", pending: null, reply_lacks: [烧鹅饭, 咸柠七], ticket_ok: true}
  - id: e-help-01
    turns:
      - {say: 找人工客服, changes: [{ticket: open, urgent: false}]}
  - id: e-help-02
    turns:
      - {say: 投诉，上菜太慢了, changes: [{ticket: open, urgent: false}]}
      - {say: 等了快一个钟了}
  - id: e-help-03
    turns:
      - {say: 饭里吃到虫子了, changes: [{ticket: open, urgent: true}]}
  - id: d-help-01
    turns:
      - {say: 有冇搞错，碗汤入面有只曱甴！, changes: [{ticket: open, urgent: true}]}
      - {say: 我影咗相㗎，你哋要俾个交代}
  - id: d-help-02
    turns:
      - {say: 帮衬十几年了，今天叉烧又柴又咸，伙计还给我甩脸色，这事得反映一下, changes: [{ticket: open, urgent: false}]}
      - {say: 算了先给我来杯咸柠七下下火, cart: [咸柠七 x1], total: 15}
  - id: d-help-03
    turns:
      - {say: 叫你们经理出来，我不跟机器人讲, changes: [{ticket: open, urgent: false}]}
  - id: d-help-04
    turns:
      - {say: 昨晚打包的烧鸭，我爸吃完半夜上吐下泻，现在在医院吊针, changes: [{ticket: open, urgent: true}]}
