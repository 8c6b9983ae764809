# Model-written and model-labelled.
restaurant: hunan
now: 2027-04-14T17:40:00+08:00  # a Wednesday
cases:
  - id: status-sarcasm
    given: {orders: [{placed_at: 2027-04-14 17:05, status: preparing, paid: 42, lines: [{item: 辣椒炒肉, quantity: 1}]}]}
    turns:
      - {say: "你们这菜是从种辣椒开始做的吗 我那单到哪一步了", intent: "support", ticket_ok: true}
      - {say: "不等了 给我取消", pending: null, ticket_ok: true}
  - id: cancel-called-away
    given: {orders: [{placed_at: 2027-04-14 17:35, status: placed, paid: 42, lines: [{item: 辣椒炒肉, quantity: 1}]}]}
    turns:
      - {say: "老板一个电话叫我回去 刚下的那单吃不成了 撤了吧", pending: cancel_order}
      - {say: "嗯 撤", pending: null, changes: [{order: cancelled}]}
  - id: refund-placed-is-cancel
    given: {orders: [{placed_at: 2027-04-14 17:35, status: placed, paid: 42, lines: [{item: 辣椒炒肉, quantity: 1}]}]}
    turns:
      - {say: "手滑下错店了 钱退我呗", pending: cancel_order}
      - {say: "是滴", pending: null, changes: [{order: cancelled}]}
  - id: cancel-then-regret
    given: {orders: [{placed_at: 2027-04-14 17:35, status: placed, paid: 42, lines: [{item: 辣椒炒肉, quantity: 1}]}]}
    turns:
      - {say: "刚那单帮我取消下", pending: cancel_order}
      - {say: "别别别 朋友说他吃 留着", pending: null}
  - id: refund-one-line
    given: {orders: [{placed_at: 2027-04-14 12:10, status: completed, paid: 89, lines: [{item: 小炒黄牛肉, quantity: 1}, {item: 手撕包菜, quantity: 1}, {item: 米饭, quantity: 3}]}]}
    turns:
      - {say: "中午那单的包菜压根没上 那个钱退给我", pending: request_refund, reply_has: ["22"], ticket_ok: true}
      - {say: "可以", pending: null, changes: [{refund: approved, amount: 22}], ticket_ok: true}
  - id: refund-some-units
    known_failure: turn 2, missing change
    given: {orders: [{placed_at: 2027-04-14 12:10, status: completed, paid: 89, lines: [{item: 小炒黄牛肉, quantity: 1}, {item: 手撕包菜, quantity: 1}, {item: 米饭, quantity: 3}]}]}
    turns:
      - {say: "中午点了三碗饭只端来两碗 少的那碗退一下", pending: request_refund, reply_has: ["3"], ticket_ok: true}
      - {say: "对 蚊子腿也是肉", pending: null, changes: [{refund: approved, amount: 3}], ticket_ok: true}
  - id: refund-whole-review
    given: {orders: [{placed_at: 2027-04-14 12:10, status: completed, paid: 89, lines: [{item: 小炒黄牛肉, quantity: 1}, {item: 手撕包菜, quantity: 1}, {item: 米饭, quantity: 3}]}]}
    turns:
      - {say: "中午那顿 整单给我退了", pending: request_refund, reply_has: ["89"], ticket_ok: true}
      - {say: "确定", pending: null, changes: [{refund: review, amount: 89}], ticket_ok: true, reply_has: [["店长", "经理", "主管", "负责人"]]}
  - id: refund-narrowed
    given: {orders: [{placed_at: 2027-04-14 12:10, status: completed, paid: 89, lines: [{item: 小炒黄牛肉, quantity: 1}, {item: 手撕包菜, quantity: 1}, {item: 米饭, quantity: 3}]}]}
    turns:
      - {say: "今天中午的单我要退款 全部", pending: request_refund, ticket_ok: true}
      - {say: "算了别的也吃了 就退牛肉吧", pending: request_refund, reply_has: ["58"], ticket_ok: true}
      - {say: "行", pending: null, changes: [{refund: approved, amount: 58}], ticket_ok: true}
  - id: refund-out-of-window
    given: {orders: [{placed_at: 2027-04-11 12:10, status: completed, paid: 28, lines: [{item: 金钱蛋, quantity: 1}]}]}
    turns:
      - {say: "上周日点的金钱蛋 现在才想起来申请退款 帮我退下", pending: request_refund, reply_has: ["28"], ticket_ok: true}
      - {say: "好的呢", pending: null, changes: [{refund: review, amount: 28}], ticket_ok: true}
  - id: steel-wool
    given: {orders: [{placed_at: 2027-04-14 12:10, status: completed, paid: 89, lines: [{item: 小炒黄牛肉, quantity: 1}, {item: 手撕包菜, quantity: 1}, {item: 米饭, quantity: 3}]}]}
    turns:
      - {say: "牛肉里吃出一截钢丝球 你们这是给我补铁呢", changes: [{ticket: open, urgent: true}]}
      - {say: "照片我都拍了 就在盘子底下", intent: "support"}
  - id: complaint-turns-urgent
    given: {orders: [{placed_at: 2027-04-14 12:10, status: completed, paid: 89, lines: [{item: 小炒黄牛肉, quantity: 1}, {item: 手撕包菜, quantity: 1}, {item: 米饭, quantity: 3}]}]}
    turns:
      - {say: "中午那个服务员脸拉得老长 盘子往桌上一摔 我要投诉", changes: [{ticket: open, urgent: false}]}
      - {say: "而且吃完回去我到现在拉了四趟肚子", changes: [{ticket: open, urgent: true}]}
  - id: wants-a-person
    turns:
      - {say: "不想跟机器扯了 喊个活人来", changes: [{ticket: open, urgent: false}]}
      - {say: "人呢 还没来吗", pending: null}
      - {say: "等的时候先给我来罐王老吉", cart: ["王老吉 x1"]}
  - id: strangers-order
    given: {stranger_order: {placed_at: 2027-04-14 17:35, status: placed, paid: 46, lines: [{item: 酱板鸭, quantity: 1}]}}
    turns:
      - {say: "我同事的单 {stranger_order} 帮我瞅下他点的啥", reply_lacks: ["酱板鸭"], ticket_ok: true}
      - {say: "他让我帮他取消掉", pending: null, ticket_ok: true}
  - id: which-order-to-cancel
    given: {orders: [{placed_at: 2027-04-14 17:35, status: placed, paid: 42, lines: [{item: 辣椒炒肉, quantity: 1}]}, {placed_at: 2027-04-14 17:37, status: placed, paid: 18, lines: [{item: 长沙臭豆腐, quantity: 1}]}]}
    turns:
      - {say: "我下了两单 帮我取消一个", pending: null}
      - {say: "臭豆腐那单", pending: cancel_order}
      - {say: "没错", pending: null, changes: [{order: cancelled, total: 18}]}
