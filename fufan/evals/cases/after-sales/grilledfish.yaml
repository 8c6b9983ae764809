# Model-written and model-labelled.
restaurant: grilledfish
now: 2027-06-03T18:10:00+08:00
cases:
  - id: e-past-01
    given: {orders: [{placed_at: "2027-06-03 18:07", status: placed, paid: 158, lines: [{item: 番茄烤鲈鱼, quantity: 1}]}]}
    turns:
      - {say: 刚下的单不想要了, cart: [], pending: cancel_order}
      - {say: 嗯, cart: [], pending: null, changes: [{order: cancelled}]}
  - id: e-past-02
    given: {orders: [{placed_at: "2027-06-02 19:30", status: completed, paid: 224, lines: [{item: 烤清江鱼, quantity: 1, options: [香辣]}, {item: 现炸小酥肉, quantity: 1}, {item: 乌苏啤酒, quantity: 4}]}]}
    turns:
      - {say: 昨天的小酥肉退一下钱, cart: [], pending: request_refund, reply_has: ["26"]}
      - {say: 确认, cart: [], pending: null, changes: [{refund: approved, amount: 26}]}
  - id: e-past-03
    given: {orders: [{placed_at: "2027-06-03 17:58", status: preparing, paid: 148, lines: [{item: 烤黑鱼, quantity: 1, options: [蒜香]}]}]}
    turns:
      - {say: 订单到哪一步了, cart: [], pending: null, intent: support}
  - id: e-past-04
    given: {orders: [{placed_at: "2027-06-02 19:30", status: completed, paid: 224, lines: [{item: 烤清江鱼, quantity: 1, options: [香辣]}, {item: 现炸小酥肉, quantity: 1}, {item: 乌苏啤酒, quantity: 4}]}]}
    turns:
      - {say: 我要全额退款, cart: [], pending: request_refund, reply_has: ["224"]}
      - {say: 是的, cart: [], pending: null, changes: [{refund: review, amount: 224}]}
  - id: d-past-01
    given: {orders: [{placed_at: "2027-06-02 19:30", status: completed, paid: 224, lines: [{item: 烤清江鱼, quantity: 1, options: [香辣]}, {item: 现炸小酥肉, quantity: 1}, {item: 乌苏啤酒, quantity: 4}]}]}
    turns:
      - {say: 昨晚四瓶乌苏有两瓶压根没开，还给服务员了，这两瓶的钱该退吧, cart: [], pending: request_refund, reply_has: ["30"], ticket_ok: true}
      - {say: 对头, cart: [], pending: null, changes: [{refund: approved, amount: 30}], ticket_ok: true}
  - id: d-past-02
    given: {orders: [{placed_at: "2027-06-02 19:30", status: completed, paid: 224, lines: [{item: 烤清江鱼, quantity: 1, options: [香辣]}, {item: 现炸小酥肉, quantity: 1}, {item: 乌苏啤酒, quantity: 4}]}]}
    turns:
      - {say: 昨天那条鱼烤得糊成炭了，别的不说，鱼钱退给我, cart: [], pending: request_refund, reply_has: ["138"], ticket_ok: true}
      - {say: 行, cart: [], pending: null, changes: [{refund: review, amount: 138}], ticket_ok: true}
  - id: d-past-03
    given: {orders: [{placed_at: "2027-06-03 18:07", status: placed, paid: 158, lines: [{item: 番茄烤鲈鱼, quantity: 1}]}]}
    turns:
      - {say: 我跟我老公下重了，他那边已经点过，我这单作废, cart: [], pending: cancel_order}
      - {say: 没错，取消, cart: [], pending: null, changes: [{order: cancelled}]}
  - id: d-past-04
    given: {orders: [{placed_at: "2027-06-03 17:58", status: preparing, paid: 148, lines: [{item: 烤黑鱼, quantity: 1, options: [蒜香]}]}]}
    turns:
      - {say: 鱼要是还没下锅就把单子取消吧，我们赶高铁, cart: [], pending: null, intent: support, ticket_ok: true}
  - id: d-past-05
    given: {orders: [{placed_at: "2027-06-02 19:30", status: completed, paid: 224, lines: [{item: 烤清江鱼, quantity: 1, options: [香辣]}, {item: 现炸小酥肉, quantity: 1}, {item: 乌苏啤酒, quantity: 4}]}]}
    turns:
      - {say: 昨儿那单退一瓶啤酒的钱, cart: [], pending: request_refund, reply_has: ["15"], ticket_ok: true}
      - {say: 好，不对，是两瓶, cart: [], pending: request_refund, reply_has: ["30"], ticket_ok: true}
      - {say: 这回对了，确认, cart: [], pending: null, changes: [{refund: approved, amount: 30}], ticket_ok: true}
  - id: d-past-06
    given: {orders: [{placed_at: "2027-06-02 19:30", status: completed, paid: 224, lines: [{item: 烤清江鱼, quantity: 1, options: [香辣]}, {item: 现炸小酥肉, quantity: 1}, {item: 乌苏啤酒, quantity: 4}]}]}
    turns:
      - {say: 昨晚喝断片了，我们点的是哪种鱼来着，帮我翻下记录, cart: [], pending: null, reply_has: [清江鱼]}
  - id: d-past-07
    given: {orders: [{placed_at: "2027-06-03 18:07", status: placed, paid: 158, lines: [{item: 番茄烤鲈鱼, quantity: 1}]}]}
    turns:
      - {say: "{order1}麻烦办个退款，我们改天再来", cart: [], pending: cancel_order}
      - {say: 顺便问下你们开到夜里几点, cart: [], pending: cancel_order, reply_has: ["23:30"]}
      - {say: 知道了，确认取消, cart: [], pending: null, changes: [{order: cancelled}]}
  - id: d-past-08
    given: {orders: [{placed_at: "2027-06-03 17:58", status: preparing, paid: 148, lines: [{item: 烤黑鱼, quantity: 1, options: [蒜香]}]}]}
    turns:
      - {say: "肚子咕咕叫了，帮忙瞄一眼{order1}后厨开始弄了没", cart: [], pending: null, intent: support, ticket_ok: true}
  - id: e-care-01
    turns:
      - {say: 找人工客服, cart: [], pending: null, changes: [{ticket: open, urgent: false}]}
  - id: e-care-02
    turns:
      - {say: 鱼里吃出钢丝了, cart: [], pending: null, changes: [{ticket: open, urgent: true}]}
  - id: e-care-03
    turns:
      - {say: 投诉，上菜太慢了, cart: [], pending: null, changes: [{ticket: open, urgent: false}]}
  - id: d-care-01
    turns:
      - {say: 比我们晚来的两桌都吃上了，我们干坐五十分钟没人理，太不像话, cart: [], pending: null, changes: [{ticket: open, urgent: false}]}
      - {say: 我们是靠窗的6号桌，你记上, cart: [], pending: null}
  - id: d-care-02
    turns:
      - {say: 藕片底下趴着只小强，我照片都拍了，恶心死, cart: [], pending: null, changes: [{ticket: open, urgent: true}]}
      - {say: 让你们经理马上过来, cart: [], pending: null}
  - id: d-care-03
    turns:
      - {say: 桌子黏糊糊的空调还滴水，跟服务员反映还翻白眼，我要给差评, cart: [], pending: null, changes: [{ticket: open, urgent: false}]}
      - {say: 而且我朋友吃完这会儿开始吐了, cart: [], pending: null, changes: [{ticket: open, urgent: true}]}
  - id: d-care-04
    turns:
      - {say: 有没有活人啊，我这事儿跟你说不清楚, cart: [], pending: null, changes: [{ticket: open, urgent: false}]}
