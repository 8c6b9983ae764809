# Model-written and model-labelled.
restaurant: shaanxi
now: 2027-04-14T17:10:00+08:00
cases:
  - id: e-order-cancel
    given: {orders: [{placed_at: "2027-04-14 17:06", status: placed, paid: 22, lines: [{item: biangbiang面, quantity: 1}]}]}
    turns:
      - {say: 刚下的单点错了，取消一下, pending: cancel_order}
      - {say: 是, pending: null, changes: [{order: cancelled}]}
  - id: e-order-status
    given: {orders: [{placed_at: "2027-04-14 17:00", status: preparing, paid: 78, lines: [{item: 葫芦鸡, quantity: 1}]}]}
    turns:
      - {say: 我的订单到哪一步了, intent: support, pending: null}
      - {say: 帮我把这单取消了, pending: null, ticket_ok: true}
  - id: e-refund-whole
    given: {orders: [{placed_at: "2027-04-14 12:15", status: completed, paid: 32, lines: [{item: 酸汤水饺, quantity: 1}, {item: 酸梅汤, quantity: 1}]}]}
    turns:
      - {say: "订单{order1}申请退款", pending: request_refund, reply_has: ["32"]}
      - {say: 确认, pending: null, changes: [{refund: approved, amount: 32}]}
  - id: e-refund-line
    given: {orders: [{placed_at: "2027-04-14 12:40", status: completed, paid: 57, lines: [{item: 粉蒸肉, quantity: 1}, {item: 黄桂柿子饼, quantity: 1}]}]}
    turns:
      - {say: 中午那单柿子饼没上，把这个钱退我, pending: request_refund, reply_has: ["15"], ticket_ok: true}
      - {say: 好, pending: null, changes: [{refund: approved, amount: 15}], ticket_ok: true}
  - id: e-refund-review
    given: {orders: [{placed_at: "2027-04-13 19:30", status: completed, paid: 128, lines: [{item: 长安双人餐, quantity: 1}]}]}
    turns:
      - {say: 昨晚的订单我要全额退款, pending: request_refund, reply_has: ["128"], ticket_ok: true}
      - {say: 可以, pending: null, changes: [{refund: review, amount: 128}], ticket_ok: true}
  - id: e-refund-placed
    given: {orders: [{placed_at: "2027-04-14 17:08", status: placed, paid: 26, lines: [{item: 三秦套餐, quantity: 1}]}]}
    turns:
      - {say: 刚才那单能给我退款吗, pending: cancel_order}
      - {say: 不用了，还是留着吧, pending: null}
  - id: d-refund-units
    given: {orders: [{placed_at: "2027-04-14 12:05", status: completed, paid: 80, lines: [{item: 腊汁肉夹馍, quantity: 4, options: [纯瘦]}, {item: 酸梅汤, quantity: 2}]}]}
    turns:
      - {say: 晌午给办公室带了四个馍，拎回去一数只有仨，少的那一个钱退给我就行，别的不用退, pending: request_refund, reply_has: ["16"], ticket_ok: true}
      - {say: 嗯 退吧, pending: null, changes: [{refund: approved, amount: 16}], ticket_ok: true}
  - id: d-cancel-indirect
    given: {orders: [{placed_at: "2027-04-14 17:07", status: placed, paid: 35, lines: [{item: 水盆羊肉, quantity: 1}]}]}
    turns:
      - {say: 领导喊我回去开会，刚下单那碗水盆吃不成了，别做了给我撤了吧, pending: cancel_order}
      - {say: 稍等啊我再问问他, pending: cancel_order}
      - {say: 嗯，取消吧, pending: null, changes: [{order: cancelled}]}
  - id: d-stranger-order
    given: {stranger_order: {placed_at: "2027-04-14 17:02", status: placed, paid: 56, lines: [{item: 商芝肉, quantity: 1}]}}
    turns:
      - {say: "我伙计手机没电了，他自己号上下的单{stranger_order}，你帮我瞅瞅他点的啥", pending: null, reply_lacks: [商芝肉], ticket_ok: true}
      - {say: 看不了就算了，直接替他取消掉, pending: null, reply_lacks: [商芝肉], ticket_ok: true}
  - id: d-refund-pro-rata
    known_failure: turn 1, reply
    given: {orders: [{placed_at: "2027-04-14 13:00", status: completed, paid: 81, lines: [{item: 酱牛肉, quantity: 1}, {item: 粉蒸肉, quantity: 1}]}]}
    turns:
      - {say: 中午那顿牛肉倒没啥说的，粉蒸肉端上来都是凉的，一筷子没动，这道的钱得退我吧, pending: request_refund, reply_has: ["37.8"], ticket_ok: true}
      - {say: 行吧, pending: null, changes: [{refund: approved, amount: 37.8}], ticket_ok: true}
  - id: e-complaint
    turns:
      - {say: 服务员叫了三遍都不理人，我要投诉, changes: [{ticket: open, urgent: false}]}
      - {say: 就是靠窗那片的服务员，态度特别差, intent: support}
  - id: e-human
    turns:
      - {say: 帮我找个真人客服, changes: [{ticket: open, urgent: false}]}
      - {say: 先来壶茯茶, cart: [泾阳茯茶 x1]}
  - id: e-foreign-object
    turns:
      - {say: 凉皮里吃出来一截钢丝, changes: [{ticket: open, urgent: true}]}
  - id: e-slow-food
    turns:
      - {say: 等了快一个小时面还没上，太慢了吧, intent: support, changes: [{ticket: open, urgent: false}]}
  - id: d-escalate
    turns:
      - {say: 吃了你家这么多年，今儿这泡馍汤咸得跟打死卖盐的一样，得跟你们店长反映反映, changes: [{ticket: open, urgent: false}]}
      - {say: 还有，我妈吃完这会儿肚子绞着疼，都吐两回了, changes: [{ticket: open, urgent: true}]}
  - id: d-reaction
    turns:
      - {say: 娃刚尝了两口你们那个柿子饼，嘴一圈全肿了脖子上也起红点，咋办呀, intent: support, changes: [{ticket: open, urgent: true}]}
