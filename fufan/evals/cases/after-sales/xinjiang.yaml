# Model-written and model-labelled.
restaurant: xinjiang
now: 2027-04-14T17:00:00+08:00
cases:
  - id: e-past-29
    given: {orders: [{placed_at: "2027-04-14 16:56", status: placed, paid: 58, lines: [{item: 椒麻鸡, quantity: 1}]}]}
    turns:
      - {say: 刚才的订单取消掉, pending: cancel_order}
      - {say: 嗯嗯, pending: null, changes: [{order: cancelled}]}
  - id: e-past-30
    given: {orders: [{placed_at: "2027-04-14 16:40", status: preparing, paid: 98, lines: [{item: 烤羊排, quantity: 1}]}]}
    turns:
      - {say: 我的菜做到哪了, intent: support}
  - id: e-past-31
    given: {orders: [{placed_at: "2027-04-14 12:20", status: completed, paid: 114, lines: [{item: 大盘鸡, quantity: 1, options: [微辣]}, {item: 烤包子, quantity: 4}, {item: 手工酸奶, quantity: 1}]}]}
    turns:
      - {say: 中午的酸奶退一下款, reply_has: ["12"], pending: request_refund}
      - {say: 好, pending: null, changes: [{refund: approved, amount: 12}]}
  - id: e-past-33
    given: {orders: [{placed_at: "2027-04-14 16:40", status: preparing, paid: 98, lines: [{item: 烤羊排, quantity: 1}]}]}
    turns:
      - {say: 帮我取消订单, pending: null, ticket_ok: true}
  - id: e-help-34
    turns:
      - {say: 找人工客服, changes: [{ticket: open, urgent: false}]}
  - id: e-help-35
    turns:
      - {say: 抓饭里有根头发, changes: [{ticket: open, urgent: true}]}
  - id: e-help-36
    turns:
      - {say: 服务员态度太差了我要投诉, changes: [{ticket: open, urgent: false}]}
  - id: d-past-57
    given: {orders: [{placed_at: "2027-04-14 16:56", status: placed, paid: 58, lines: [{item: 椒麻鸡, quantity: 1}]}]}
    turns:
      - {say: 手滑点错了，刚那单钱退我吧, pending: cancel_order}
      - {say: 对对, pending: null, changes: [{order: cancelled}]}
  - id: d-past-58
    given: {orders: [{placed_at: "2027-04-14 12:20", status: completed, paid: 114, lines: [{item: 大盘鸡, quantity: 1, options: [微辣]}, {item: 烤包子, quantity: 4}, {item: 手工酸奶, quantity: 1}]}]}
    turns:
      - {say: 中午四个烤包子只给了俩，少的两个退钱, reply_has: ["12"], pending: request_refund}
      - {say: 行吧, pending: null, changes: [{refund: approved, amount: 12}], ticket_ok: true}
  - id: d-past-59
    given: {orders: [{placed_at: "2027-04-14 12:20", status: completed, paid: 114, lines: [{item: 大盘鸡, quantity: 1, options: [微辣]}, {item: 烤包子, quantity: 4}, {item: 手工酸奶, quantity: 1}]}]}
    turns:
      - {say: 今天中午那单我要全额退, reply_has: ["114"], pending: request_refund}
      - {say: 确认, pending: null, changes: [{refund: review, amount: 114}], ticket_ok: true}
  - id: d-past-60
    given: {orders: [{placed_at: "2027-04-14 16:40", status: preparing, paid: 98, lines: [{item: 烤羊排, quantity: 1}]}]}
    turns:
      - {say: 等不及了要赶火车，羊排那单给我撤了, pending: null, ticket_ok: true}
  - id: d-past-61
    given: {stranger_order: {placed_at: "2027-04-14 16:55", status: placed, paid: 36, lines: [{item: 羊肉抓饭, quantity: 1}]}}
    turns:
      - {say: "我哥们的单号{stranger_order}，替他取消下", pending: null, ticket_ok: true}
  - id: d-past-63
    given: {orders: [{placed_at: "2027-04-14 16:56", status: placed, paid: 58, lines: [{item: 椒麻鸡, quantity: 1}]}]}
    turns:
      - {say: 椒麻鸡那单不想要了, pending: cancel_order}
      - {say: 算了还是吃吧，别取消, pending: null}
  - id: d-past-64
    given: {orders: [{placed_at: "2027-04-14 12:20", status: completed, paid: 114, lines: [{item: 大盘鸡, quantity: 1, options: [微辣]}, {item: 烤包子, quantity: 4}, {item: 手工酸奶, quantity: 1}]}]}
    turns:
      - {say: 要跟同事AA，中午那单我总共付了多少来着, reply_has: ["114"]}
  - id: d-past-65
    given: {orders: [{placed_at: "2027-04-14 12:20", status: completed, paid: 114, lines: [{item: 大盘鸡, quantity: 1, options: [微辣]}, {item: 烤包子, quantity: 4}, {item: 手工酸奶, quantity: 1}]}]}
    turns:
      - {say: "订单{order1}里的大盘鸡申请退款", reply_has: ["78"], pending: request_refund}
      - {say: 先不退了, pending: null}
  - id: d-help-66
    turns:
      - {say: 昨晚在你家吃完烤串，半夜上吐下泻到现在, changes: [{ticket: open, urgent: true}]}
  - id: d-help-67
    turns:
      - {say: 不想跟机器掰扯，喊个活人来, changes: [{ticket: open, urgent: false}]}
      - {say: 顺便先给我点份黄面, cart: [黄面 x1], ticket_ok: true}
  - id: d-help-68
    turns:
      - {say: 包间烟味熏死人，叫了三回没人管，我得投诉, changes: [{ticket: open, urgent: false}]}
      - {say: 而且刚才汤里还捞出来一截铁丝, changes: [{ticket: open, urgent: true}]}
  - id: d-help-69
    turns:
      - {say: 孩子吃了切糕嘴唇肿起来了咋办, changes: [{ticket: open, urgent: true}]}
  - id: d-help-70
    turns:
      - {say: 你们店长在不，有事想直接跟他说, changes: [{ticket: open, urgent: false}]}
  - id: d-help-71
    turns:
      - {say: 等了五十分钟一个菜没上，后来的都吃完了，太过分了, changes: [{ticket: open, urgent: false}]}
