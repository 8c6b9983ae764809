# Model-written and model-labelled.
restaurant: sushi
now: 2027-04-14T17:40:00+08:00
cases:
  - id: e-past-01
    given: {orders: [{placed_at: "2027-04-14 17:36", status: placed, paid: 76, lines: [{item: 鳗鱼饭, quantity: 1}, {item: 味噌汤, quantity: 1}]}]}
    turns:
      - {say: 取消刚才的订单, pending: cancel_order}
      - {say: 确定, pending: null, changes: [{order: cancelled}]}
  - id: e-past-02
    given: {orders: [{placed_at: "2027-04-14 17:25", status: preparing, paid: 124, lines: [{item: 寿喜锅, quantity: 1}, {item: 可乐, quantity: 2}]}]}
    turns:
      - {say: 我的单做好了吗, intent: support}
  - id: e-past-03
    given: {orders: [{placed_at: "2027-04-14 12:40", status: completed, paid: 121, lines: [{item: 豚骨拉面, quantity: 1, options: [溏心蛋]}, {item: 鳗鱼寿司, quantity: 3}, {item: 日式煎饺, quantity: 1}]}]}
    turns:
      - {say: 煎饺申请退款, pending: request_refund, reply_has: ["20"]}
      - {say: 好, pending: null, changes: [{refund: approved, amount: 20}]}
  - id: e-past-05
    given: {orders: [{placed_at: "2027-04-14 12:40", status: completed, paid: 121, lines: [{item: 豚骨拉面, quantity: 1, options: [溏心蛋]}, {item: 鳗鱼寿司, quantity: 3}, {item: 日式煎饺, quantity: 1}]}]}
    turns:
      - {say: 中午那单全部退款, pending: request_refund, reply_has: ["121"]}
      - {say: 确认, pending: null, changes: [{refund: review, amount: 121}]}
  - id: d-past-01
    given: {orders: [{placed_at: "2027-04-14 17:36", status: placed, paid: 76, lines: [{item: 鳗鱼饭, quantity: 1}, {item: 味噌汤, quantity: 1}]}]}
    turns:
      - {say: 老板突然喊回去开会，刚那单吃不上了钱退我吧, pending: cancel_order}
      - {say: 嗯, pending: null, changes: [{order: cancelled}]}
  - id: d-past-02
    given: {orders: [{placed_at: "2027-04-14 17:25", status: preparing, paid: 124, lines: [{item: 寿喜锅, quantity: 1}, {item: 可乐, quantity: 2}]}]}
    turns:
      - {say: 不想吃了，寿喜锅那单给我撤了呗, pending: null, ticket_ok: true}
  - id: d-past-03
    given: {orders: [{placed_at: "2027-04-14 12:40", status: completed, paid: 121, lines: [{item: 豚骨拉面, quantity: 1, options: [溏心蛋]}, {item: 鳗鱼寿司, quantity: 3}, {item: 日式煎饺, quantity: 1}]}]}
    turns:
      - {say: 中午鳗鱼寿司付了三份只给了两份，少的那份钱退我, pending: request_refund, reply_has: ["20"], ticket_ok: true}
      - {say: 对, pending: null, changes: [{refund: approved, amount: 20}], ticket_ok: true}
  - id: d-past-05
    given: {orders: [{placed_at: "2027-04-11 13:00", status: completed, paid: 100, lines: [{item: 海胆军舰, quantity: 1}, {item: 亲子丼, quantity: 1, options: [大碗]}, {item: 茶碗蒸, quantity: 1}]}]}
    turns:
      - {say: 前几天那单里的茶碗蒸，现在想退款，帮我申请下, pending: request_refund, reply_has: ["15"]}
      - {say: 提交吧, pending: null, changes: [{refund: review, amount: 15}]}
  - id: d-past-06
    given: {stranger_order: {placed_at: "2027-04-14 17:36", status: placed, paid: 76, lines: [{item: 鳗鱼饭, quantity: 1}, {item: 味噌汤, quantity: 1}]}}
    turns:
      - {say: "{stranger_order}是我闺蜜的单，她让我帮她取消掉", pending: null, ticket_ok: true, reply_lacks: [鳗鱼饭]}
  - id: d-past-07
    given: {orders: [{placed_at: "2027-04-14 17:36", status: placed, paid: 76, lines: [{item: 鳗鱼饭, quantity: 1}, {item: 味噌汤, quantity: 1}]}]}
    turns:
      - {say: 手滑下错了，那单不要了, pending: cancel_order}
      - {say: 别别别，朋友说他吃，留着吧, pending: null}
  - id: e-help-01
    turns:
      - {say: 转人工, changes: [{ticket: open, urgent: false}]}
  - id: e-help-02
    turns:
      - {say: 服务员态度太差了我要投诉, changes: [{ticket: open, urgent: false}]}
      - {say: 就是门口那个男的}
  - id: e-help-03
    turns:
      - {say: 拉面里有头发, changes: [{ticket: open, urgent: true}]}
  - id: d-help-01
    turns:
      - {say: 中午在你家吃完刺身，一下午跑了五趟厕所还吐了, changes: [{ticket: open, urgent: true}]}
      - {say: 我同事也一样拉肚子}
  - id: d-help-02
    known_failure: turn 1, missing change
    turns:
      - {say: 坐下四十分钟了连杯水都没人倒，你们就这么做生意的？, changes: [{ticket: open, urgent: false}]}
      - {say: 更离谱的来了，刚上的汤里有块碎玻璃, changes: [{ticket: open, urgent: true}]}
  - id: d-help-03
    turns:
      - {say: 跟机器说不明白，叫个活人来, changes: [{ticket: open, urgent: false}]}
      - {say: 等的时候先给我加份毛豆, cart: [盐水毛豆 x1], total: 12}
  - id: d-help-04
    turns:
      - {say: 孩子吃了两口那个卷，嘴唇肿起来了一直喊痒, changes: [{ticket: open, urgent: true}]}
