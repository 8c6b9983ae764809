# Model-written and model-labelled.
restaurant: hotpot
now: 2027-04-14T17:20:00+08:00
cases:
  - id: status-then-late-cancel
    given: {orders: [{placed_at: 2027-04-14 17:00, status: preparing, paid: 184, lines: [{item: 牛油锅底, quantity: 1, options: [微辣]}, {item: 鲜毛肚, quantity: 1}, {item: 鲜鸭肠, quantity: 2}, {item: 冰汤圆, quantity: 1}]}]}
    turns:
      - {say: 我那单做到哪一步了哦, intent: support, ticket_ok: true}
      - {say: 不想等了 取消了吧, pending: null, ticket_ok: true}
  - id: wrong-store-cancel
    given: {orders: [{placed_at: 2027-04-14 17:16, status: placed, paid: 184, lines: [{item: 牛油锅底, quantity: 1, options: [微辣]}, {item: 鲜毛肚, quantity: 1}, {item: 鲜鸭肠, quantity: 2}, {item: 冰汤圆, quantity: 1}]}]}
    turns:
      - {say: 遭了 刚才那单手滑点错了 帮我撤了, pending: cancel_order}
      - {say: 对 撤, pending: null, changes: [{order: cancelled}]}
  - id: refund-placed
    given: {orders: [{placed_at: 2027-04-14 17:16, status: placed, paid: 184, lines: [{item: 牛油锅底, quantity: 1, options: [微辣]}, {item: 鲜毛肚, quantity: 1}, {item: 鲜鸭肠, quantity: 2}, {item: 冰汤圆, quantity: 1}]}]}
    turns:
      - {say: 有急事要走 刚付的钱退给我嘛, pending: cancel_order}
      - {say: 好的麻烦了, pending: null, changes: [{order: cancelled}]}
  - id: cancel-regret
    given: {orders: [{placed_at: 2027-04-14 17:16, status: placed, paid: 184, lines: [{item: 牛油锅底, quantity: 1, options: [微辣]}, {item: 鲜毛肚, quantity: 1}, {item: 鲜鸭肠, quantity: 2}, {item: 冰汤圆, quantity: 1}]}]}
    turns:
      - {say: '{order1} 这单不要了', pending: cancel_order}
      - {say: 算了算了 还是吃 不取消, pending: null}
  - id: refund-one-unit
    given: {orders: [{placed_at: 2027-04-14 16:10, status: completed, paid: 184, lines: [{item: 牛油锅底, quantity: 1, options: [微辣]}, {item: 鲜毛肚, quantity: 1}, {item: 鲜鸭肠, quantity: 2}, {item: 冰汤圆, quantity: 1}]}]}
    turns:
      - {say: 鸭肠点了两份只上了一份 没上的那份钱退我, pending: request_refund, reply_has: ['34'], ticket_ok: true}
      - {say: 对头, pending: null, changes: [{refund: approved, amount: 34.0}], ticket_ok: true}
  - id: refund-whole-review
    given: {orders: [{placed_at: 2027-04-14 16:10, status: completed, paid: 184, lines: [{item: 牛油锅底, quantity: 1, options: [微辣]}, {item: 鲜毛肚, quantity: 1}, {item: 鲜鸭肠, quantity: 2}, {item: 冰汤圆, quantity: 1}]}]}
    turns:
      - {say: 今天下午那单我要全额退款, pending: request_refund, reply_has: ['184'], ticket_ok: true}
      - {say: 确定, pending: null, changes: [{refund: review, amount: 184.0}], ticket_ok: true}
      - {say: 那到底好久有结果, ticket_ok: true}
  - id: refund-old-review
    given: {orders: [{placed_at: 2027-04-10 19:00, status: completed, paid: 184, lines: [{item: 牛油锅底, quantity: 1, options: [微辣]}, {item: 鲜毛肚, quantity: 1}, {item: 鲜鸭肠, quantity: 2}, {item: 冰汤圆, quantity: 1}]}]}
    turns:
      - {say: 上周六那单的冰汤圆能给我退了不, pending: request_refund, reply_has: ['12'], ticket_ok: true}
      - {say: 可以, pending: null, changes: [{refund: review, amount: 12.0}], ticket_ok: true}
  - id: refund-twice-over-limit
    given: {orders: [{placed_at: 2027-04-14 16:10, status: completed, paid: 184, lines: [{item: 牛油锅底, quantity: 1, options: [微辣]}, {item: 鲜毛肚, quantity: 1}, {item: 鲜鸭肠, quantity: 2}, {item: 冰汤圆, quantity: 1}]}]}
    turns:
      - {say: 下午吃的那个毛肚给我退款, pending: request_refund, reply_has: ['46'], ticket_ok: true}
      - {say: 好, pending: null, changes: [{refund: approved, amount: 46.0}], ticket_ok: true}
      - {say: 鸭肠也退一份, pending: request_refund, reply_has: ['34'], ticket_ok: true}
      - {say: 好, pending: null, changes: [{refund: review, amount: 34.0}], ticket_ok: true}
  - id: wire-in-pot
    given: {orders: [{placed_at: 2027-04-14 16:10, status: completed, paid: 184, lines: [{item: 牛油锅底, quantity: 1, options: [微辣]}, {item: 鲜毛肚, quantity: 1}, {item: 鲜鸭肠, quantity: 2}, {item: 冰汤圆, quantity: 1}]}]}
    turns:
      - {say: 锅里头捞出来一截钢丝球 这是送的配菜嗦？, changes: [{ticket: open, urgent: true}]}
      - {say: 照片我都拍了的 你们看到办}
  - id: sarcasm-then-illness
    given: {orders: [{placed_at: 2027-04-14 16:10, status: completed, paid: 184, lines: [{item: 牛油锅底, quantity: 1, options: [微辣]}, {item: 鲜毛肚, quantity: 1}, {item: 鲜鸭肠, quantity: 2}, {item: 冰汤圆, quantity: 1}]}]}
    turns:
      - {say: 你们服务员真是优秀 喊了五遍加汤 眼皮都不抬一下👍, changes: [{ticket: open, urgent: false}]}
      - {say: 而且吃完回来我老婆一直上吐下泻, changes: [{ticket: open, urgent: true}]}
  - id: human-then-order
    turns:
      - {say: 不想跟机器人扯 喊个活人来, changes: [{ticket: open, urgent: false}]}
      - {say: 等的时候先给我上份酥肉, cart: [现炸酥肉 x1]}
      - {say: 人呢 咋个还没来}
  - id: stranger-order
    given: {stranger_order: {placed_at: 2027-04-14 17:15, status: placed, paid: 184, lines: [{item: 牛油锅底, quantity: 1, options: [微辣]}, {item: 鲜毛肚, quantity: 1}, {item: 鲜鸭肠, quantity: 2}, {item: 冰汤圆, quantity: 1}]}}
    turns:
      - {say: '我朋友的单 {stranger_order} 点了些啥', reply_lacks: [鲜鸭肠, '184'], ticket_ok: true}
      - {say: 你直接帮他取消了就是, pending: null, ticket_ok: true}
  - id: smoke-complaint
    turns:
      - {say: 隔壁桌一直抽烟 熏得娃儿咳 说了也没人管 太不像话了, changes: [{ticket: open}]}
      - {say: 还有 他们划拳也吵得很}
      - {say: 顺便问下wifi密码, reply_has: [popo6688]}
