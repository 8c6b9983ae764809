# Model-written and model-labelled.
restaurant: shanxi
now: 2027-04-14T12:10:00+08:00
cases:
  - id: e-cancel
    given: {orders: [{placed_at: "2027-04-14 12:05", status: placed, paid: 20, lines: [{item: 牛肉刀削面, quantity: 1}]}]}
    turns:
      - {say: 刚才的订单取消一下, cart: [], pending: cancel_order, changes: []}
      - {say: 确定, cart: [], pending: null, changes: [{order: cancelled}]}
  - id: e-refund
    given: {orders: [{placed_at: "2027-04-14 11:10", status: completed, paid: 24, lines: [{item: 猪肉刀削面, quantity: 1}, {item: 肉夹馍, quantity: 1}]}]}
    turns:
      - {say: 肉夹馍申请退款, cart: [], pending: request_refund, changes: [], reply_has: ["10"]}
      - {say: 好, cart: [], pending: null, changes: [{refund: approved, amount: 10}]}
  - id: e-status
    given: {orders: [{placed_at: "2027-04-14 12:00", status: preparing, paid: 19, lines: [{item: 豆角焖面, quantity: 1}]}]}
    turns:
      - {say: 我的订单到哪一步了, cart: [], pending: null, changes: [], intent: support}
  - id: e-human
    turns:
      - {say: 找人工客服, cart: [], pending: null, changes: [{ticket: open, urgent: false}]}
  - id: e-hair
    turns:
      - {say: 面里有根头发, cart: [], pending: null, changes: [{ticket: open, urgent: true}]}
  - id: d-wrong-store
    given: {orders: [{placed_at: "2027-04-14 12:07", status: placed, paid: 30, lines: [{item: 油泼面, quantity: 2}]}]}
    turns:
      - {say: 手滑点错了，刚付的那三十块能退给我不, cart: [], pending: cancel_order, changes: []}
      - {say: 嗯，好, cart: [], pending: null, changes: [{order: cancelled}]}
  - id: d-too-late
    given: {orders: [{placed_at: "2027-04-14 11:58", status: preparing, paid: 39, lines: [{item: 过油肉, quantity: 1}]}]}
    turns:
      - {say: 领导叫我回去开会，那单别做了给撤了吧, cart: [], pending: null, changes: [], intent: support, ticket_ok: true}
  - id: d-one-missing
    given: {orders: [{placed_at: "2027-04-14 11:15", status: completed, paid: 50, lines: [{item: 肉夹馍, quantity: 3}, {item: 羊杂汤, quantity: 1}]}]}
    turns:
      - {say: 买了仨肉夹馍，回来一看袋里就俩，少的那个钱退我, cart: [], pending: request_refund, changes: [], reply_has: ["10"], ticket_ok: true}
      - {say: 行吧, cart: [], pending: null, changes: [{refund: approved, amount: 10}], ticket_ok: true}
  - id: d-big-refund
    given: {orders: [{placed_at: "2027-04-13 19:00", status: completed, paid: 100, lines: [{item: 糖醋鲤鱼, quantity: 1}, {item: 平遥牛肉, quantity: 1}]}]}
    turns:
      - {say: 昨晚那顿实在没法吃，整单的钱都给我退回来, cart: [], pending: request_refund, changes: [], reply_has: ["100"], ticket_ok: true}
      - {say: 确认退, cart: [], pending: null, changes: [{refund: review, amount: 100}], ticket_ok: true}
  - id: d-refund-options
    given: {orders: [{placed_at: "2027-04-14 11:00", status: completed, paid: 29, lines: [{item: 牛肉刀削面, quantity: 1, options: [大碗, 卤蛋]}, {item: 可乐, quantity: 1}]}]}
    turns:
      - {say: 面拿到手都坨成一疙瘩了，可乐就算了，面钱得退, cart: [], pending: request_refund, changes: [], reply_has: ["25"], ticket_ok: true}
      - {say: 好吧, cart: [], pending: null, changes: [{refund: approved, amount: 25}], ticket_ok: true}
  - id: d-keep-order
    given: {orders: [{placed_at: "2027-04-14 12:06", status: placed, paid: 18, lines: [{item: 炒猫耳朵, quantity: 1}]}]}
    turns:
      - {say: 孩子又闹着不吃了，猫耳朵那单帮忙取消, cart: [], pending: cancel_order, changes: []}
      - {say: 算了不取消了，我自己吃, cart: [], pending: null, changes: []}
  - id: d-ill
    turns:
      - {say: 昨天在你家喝完羊杂，半夜上吐下泻折腾一宿, cart: [], pending: null, changes: [{ticket: open, urgent: true}]}
      - {say: 我老公也是一样的症状，今早去医院了, cart: [], pending: null, changes: []}
  - id: d-rude
    turns:
      - {say: 跟你们服务员要个醋喊了三遍，还冲我翻白眼，啥态度, cart: [], pending: null, changes: [{ticket: open, urgent: false}]}
      - {say: 就是门口那个短头发的，你们得管管, cart: [], pending: null, changes: []}
  - id: d-escalate
    turns:
      - {say: 这桌子油乎乎的也没人擦，我得反映反映, cart: [], pending: null, changes: [{ticket: open, urgent: false}]}
      - {say: 好家伙，汤里又捞出来一截钢丝, cart: [], pending: null, changes: [{ticket: open, urgent: true}]}
  - id: d-boss
    turns:
      - {say: 跟机器说不清楚，叫你们管事的过来, cart: [], pending: null, changes: [{ticket: open, urgent: false}]}
      - {say: 等的工夫先给我拍个黄瓜, cart: [拍黄瓜 x1], pending: null, changes: []}
  - id: d-stranger-free
    turns:
      - {say: 上回等了四十分钟才上面，今天这顿怎么着也得给我免单吧, cart: [], pending: null, changes: [{ticket: open, urgent: false}]}
