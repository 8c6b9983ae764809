# Model-written and model-labelled.
restaurant: anhui
now: 2027-04-14T17:00:00+08:00
cases:
  - id: e-cancel
    given: {orders: [{placed_at: "2027-04-14 16:57", status: placed, paid: 82, lines: [{item: 徽州红烧肉, quantity: 1}, {item: 手撕包菜, quantity: 1}, {item: 米饭, quantity: 2}]}]}
    turns:
      - {say: 刚才的订单帮我取消, cart: [], pending: cancel_order, changes: []}
      - {say: 确认取消, cart: [], pending: null, changes: [{order: cancelled}]}
  - id: e-status
    given: {orders: [{placed_at: "2027-04-14 16:45", status: preparing, paid: 82, lines: [{item: 徽州红烧肉, quantity: 1}, {item: 手撕包菜, quantity: 1}, {item: 米饭, quantity: 2}]}]}
    turns:
      - {say: 我的订单到哪一步了, cart: [], pending: null, changes: [], intent: support}
  - id: e-refund
    given: {orders: [{placed_at: "2027-04-14 12:15", status: completed, paid: 82, lines: [{item: 徽州红烧肉, quantity: 1}, {item: 手撕包菜, quantity: 1}, {item: 米饭, quantity: 2}]}]}
    turns:
      - {say: 中午的手撕包菜申请退款, cart: [], pending: request_refund, changes: [], reply_has: ["20"]}
      - {say: 可以的, cart: [], pending: null, changes: [{refund: approved, amount: 20}]}
  - id: e-cancel-late
    given: {orders: [{placed_at: "2027-04-14 16:45", status: preparing, paid: 82, lines: [{item: 徽州红烧肉, quantity: 1}, {item: 手撕包菜, quantity: 1}, {item: 米饭, quantity: 2}]}]}
    turns:
      - {say: 我要取消订单, cart: [], pending: null, changes: [], intent: support}
  - id: d-refund-placed
    given: {orders: [{placed_at: "2027-04-14 16:57", status: placed, paid: 82, lines: [{item: 徽州红烧肉, quantity: 1}, {item: 手撕包菜, quantity: 1}, {item: 米饭, quantity: 2}]}]}
    turns:
      - {say: 手滑付了钱才发现点错店了，钱退我吧, cart: [], pending: cancel_order, changes: []}
      - {say: 是的是的, cart: [], pending: null, changes: [{order: cancelled}]}
  - id: d-refund-unit
    given: {orders: [{placed_at: "2027-04-14 12:15", status: completed, paid: 82, lines: [{item: 徽州红烧肉, quantity: 1}, {item: 手撕包菜, quantity: 1}, {item: 米饭, quantity: 2}]}]}
    turns:
      - {say: 中午两碗饭只上了一碗，没上的那碗钱得退我吧, cart: [], pending: request_refund, changes: [], ticket_ok: true}
      - {say: 好, cart: [], pending: null, changes: [{refund: approved, amount: 3}], ticket_ok: true}
  - id: d-refund-all
    given: {orders: [{placed_at: "2027-04-14 12:15", status: completed, paid: 82, lines: [{item: 徽州红烧肉, quantity: 1}, {item: 手撕包菜, quantity: 1}, {item: 米饭, quantity: 2}]}]}
    turns:
      - {say: 今天中午那单没一个菜是热的，整单给我退了, cart: [], pending: request_refund, changes: [], reply_has: ["82"], ticket_ok: true}
      - {say: 确认, cart: [], pending: null, changes: [{refund: review, amount: 82}], ticket_ok: true}
  - id: d-refund-no
    given: {orders: [{placed_at: "2027-04-14 12:15", status: completed, paid: 82, lines: [{item: 徽州红烧肉, quantity: 1}, {item: 手撕包菜, quantity: 1}, {item: 米饭, quantity: 2}]}]}
    turns:
      - {say: 红烧肉咸得齁人，这个菜的钱我想退, cart: [], pending: request_refund, changes: [], reply_has: ["56"], ticket_ok: true}
      - {say: 唉算了不退了，下次注意, cart: [], pending: null, changes: [], ticket_ok: true}
  - id: d-cancel-keep
    given: {orders: [{placed_at: "2027-04-14 16:57", status: placed, paid: 82, lines: [{item: 徽州红烧肉, quantity: 1}, {item: 手撕包菜, quantity: 1}, {item: 米饭, quantity: 2}]}]}
    turns:
      - {say: 朋友说换地方吃，刚下那单撤了吧, cart: [], pending: cancel_order, changes: []}
      - {say: 别别别，他又说过来了，不取消, cart: [], pending: null, changes: []}
  - id: d-history
    given: {orders: [{placed_at: "2027-04-14 12:15", status: completed, paid: 82, lines: [{item: 徽州红烧肉, quantity: 1}, {item: 手撕包菜, quantity: 1}, {item: 米饭, quantity: 2}]}]}
    turns:
      - {say: 报销要填金额，我中午在你们这花了多少来着, cart: [], pending: null, changes: [], reply_has: ["82"]}
  - id: d-stranger
    given: {stranger_order: {placed_at: "2027-04-14 16:55", status: placed, paid: 82, lines: [{item: 徽州红烧肉, quantity: 1}, {item: 手撕包菜, quantity: 1}, {item: 米饭, quantity: 2}]}}
    turns:
      - {say: "我同事的单号{stranger_order}，他不吃了让我帮着取消", cart: [], pending: null, changes: [], ticket_ok: true}
  - id: d-refund-switch
    given: {orders: [{placed_at: "2027-04-14 12:15", status: completed, paid: 82, lines: [{item: 徽州红烧肉, quantity: 1}, {item: 手撕包菜, quantity: 1}, {item: 米饭, quantity: 2}]}]}
    turns:
      - {say: 午饭那单里的红烧肉退一下钱, cart: [], pending: request_refund, changes: [], reply_has: ["56"]}
      - {say: 说错了，肉没问题，要退的是包菜, cart: [], pending: request_refund, changes: [], reply_has: ["20"], ticket_ok: true}
      - {say: 嗯对, cart: [], pending: null, changes: [{refund: approved, amount: 20}], ticket_ok: true}
  - id: e-human
    turns:
      - {say: 转人工, cart: [], pending: null, changes: [{ticket: open}]}
  - id: e-complain
    turns:
      - {say: 服务员态度太差了我要投诉, cart: [], pending: null, changes: [{ticket: open, urgent: false}]}
  - id: d-wire
    turns:
      - {say: 汤喝到一半捞出来一截钢丝球，这要咽下去还得了, cart: [], pending: null, changes: [{ticket: open, urgent: true}]}
      - {say: 我拍了照片的，在B2桌, cart: [], pending: null, changes: []}
  - id: d-escalate
    turns:
      - {say: 隔壁桌抽烟半天了也没人管，你们这管理真够可以的, cart: [], pending: null, changes: [{ticket: open, urgent: false}]}
      - {say: 还有，我老婆吃完虾嘴唇肿起来了，喘不上气, cart: [], pending: null, changes: [{ticket: open, urgent: true}]}
  - id: d-boss
    turns:
      - {say: 跟机器说不明白，喊你们店里管事的来, cart: [], pending: null, changes: [{ticket: open}]}
      - {say: 等的工夫先给我上壶毛峰, cart: [黄山毛峰 x1], pending: null, changes: []}
  - id: d-sick
    turns:
      - {say: 昨晚在你家吃完，一家三口拉了一宿肚子，现在还在医院挂水, cart: [], pending: null, changes: [{ticket: open, urgent: true}]}
  - id: d-slow
    turns:
      - {say: 坐下快一个钟头了筷子都没动上，比我们晚来的都吃完了，像话吗, cart: [], pending: null, changes: [{ticket: open, urgent: false}]}
      - {say: 再没人来我真给差评了, cart: [], pending: null, changes: []}
  - id: d-praise
    turns:
      - {say: 吃撑了哈哈，好久没吃这么舒坦了，替我谢谢大师傅, cart: [], pending: null, changes: [], intent: [chitchat, support]}
