# Model-written and model-labelled.
restaurant: guizhou
now: 2027-04-14T17:40:00+08:00
cases:
  - id: e-status
    given: {orders: [{placed_at: "2027-04-14 17:36", status: preparing, paid: 110, lines: [{item: 贵阳辣子鸡, quantity: 1}, {item: 洋芋粑, quantity: 2}, {item: 素瓜豆, quantity: 1}]}]}
    turns:
      - {say: 我的订单做到哪一步了, pending: null, intent: support}
  - id: e-cancel
    given: {orders: [{placed_at: "2027-04-14 17:36", status: placed, paid: 110, lines: [{item: 贵阳辣子鸡, quantity: 1}, {item: 洋芋粑, quantity: 2}, {item: 素瓜豆, quantity: 1}]}]}
    turns:
      - {say: 刚下的单帮我取消, pending: cancel_order}
      - {say: 是, pending: null, changes: [{order: cancelled}]}
  - id: e-cancel-late
    given: {orders: [{placed_at: "2027-04-14 17:36", status: preparing, paid: 110, lines: [{item: 贵阳辣子鸡, quantity: 1}, {item: 洋芋粑, quantity: 2}, {item: 素瓜豆, quantity: 1}]}]}
    turns:
      - {say: "订单{order1}取消一下", ticket_ok: true, pending: null, intent: support}
  - id: e-refund-line
    given: {orders: [{placed_at: "2027-04-14 12:20", status: completed, paid: 110, lines: [{item: 贵阳辣子鸡, quantity: 1}, {item: 洋芋粑, quantity: 2}, {item: 素瓜豆, quantity: 1}]}]}
    turns:
      - {say: 中午那单的素瓜豆申请退款, pending: request_refund, reply_has: ["18"]}
      - {say: 好的, pending: null, changes: [{refund: approved, amount: 18}]}
  - id: e-refund-review
    given: {orders: [{placed_at: "2027-04-14 12:20", status: completed, paid: 110, lines: [{item: 贵阳辣子鸡, quantity: 1}, {item: 洋芋粑, quantity: 2}, {item: 素瓜豆, quantity: 1}]}]}
    turns:
      - {say: "{order1}整单退款", pending: request_refund, reply_has: ["110"]}
      - {say: 确认, pending: null, changes: [{refund: review, amount: 110}]}
  - id: e-refund-placed
    given: {orders: [{placed_at: "2027-04-14 17:36", status: placed, paid: 22, lines: [{item: 怪噜饭, quantity: 1}]}]}
    turns:
      - {say: 刚才那单我要退款, pending: cancel_order}
      - {say: 不了，不取消了, pending: null}
  - id: e-stranger
    given: {stranger_order: {placed_at: "2027-04-14 17:36", status: placed, paid: 58, lines: [{item: 干锅肥肠, quantity: 1}]}}
    turns:
      - {say: "帮我取消订单{stranger_order}", reply_lacks: [干锅肥肠], ticket_ok: true, pending: null}
  - id: d-refund-unit
    given: {orders: [{placed_at: "2027-04-14 12:20", status: completed, paid: 110, lines: [{item: 贵阳辣子鸡, quantity: 1}, {item: 洋芋粑, quantity: 2}, {item: 素瓜豆, quantity: 1}]}]}
    turns:
      - {say: 中午点了两个洋芋粑，吃完走人都只见到一个，没上的那个钱退我哈, ticket_ok: true, pending: request_refund, reply_has: ["12"]}
      - {say: 对头, ticket_ok: true, pending: null, changes: [{refund: approved, amount: 12}]}
  - id: d-cancel-which
    given: {orders: [{placed_at: "2027-04-14 17:36", status: placed, paid: 24, lines: [{item: 遵义羊肉粉, quantity: 1}]}, {placed_at: "2027-04-14 17:33", status: placed, paid: 44, lines: [{item: 怪噜饭, quantity: 2}]}]}
    turns:
      - {say: 手滑多下了一单，帮我撤掉一个, pending: null}
      - {say: 羊肉粉那单, pending: cancel_order}
      - {say: 对, pending: null, changes: [{order: cancelled, total: 24}]}
  - id: d-refund-old
    given: {orders: [{placed_at: "2027-04-10 18:30", status: completed, paid: 51, lines: [{item: 盐菜扣肉, quantity: 1}, {item: 米饭, quantity: 2}]}]}
    turns:
      - {say: 上周六在你家吃的那个扣肉咸得下不了嘴，一直忙忘了说，这道菜的钱退给我, ticket_ok: true, pending: request_refund, reply_has: ["45"]}
      - {say: 好, ticket_ok: true, pending: null, changes: [{refund: review, amount: 45}]}
  - id: e-human
    turns:
      - {say: 转人工客服, changes: [{ticket: open, urgent: false}]}
  - id: e-complaint
    turns:
      - {say: 服务员态度太差了，我要投诉, changes: [{ticket: open, urgent: false}]}
      - {say: 叫了她三遍都不理人}
  - id: e-foreign
    turns:
      - {say: 汤里吃出一截钢丝, changes: [{ticket: open, urgent: true}]}
  - id: e-slow
    turns:
      - {say: 投诉，等了五十分钟还没上菜, changes: [{ticket: open, urgent: false}]}
      - {say: 先加一瓶雪碧, cart: [雪碧 x1]}
  - id: d-ill
    turns:
      - {say: 中午在你家吃完回去，我老公跑了四五趟厕所，现在还在吐，你们说咋个办, changes: [{ticket: open, urgent: true}]}
  - id: d-escalate
    turns:
      - {say: 桌子油腻腻的喊半天没人擦，把你们管事的喊来, changes: [{ticket: open, urgent: false}]}
      - {say: 更离谱的来了，刚端上来的粉里头漂起只苍蝇, changes: [{ticket: open, urgent: true}]}
