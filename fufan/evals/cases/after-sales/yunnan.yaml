# Model-written and model-labelled.
restaurant: yunnan
now: 2027-04-14T12:30:00+08:00
cases:
  - id: order-status
    given: {orders: [{placed_at: "2027-04-14 12:05", status: preparing, paid: 42, lines: [{item: 肥牛过桥米线, quantity: 1}]}]}
    turns:
      - {say: 我的米线做好了没, intent: support, pending: null, ticket_ok: true}
  - id: cancel-fresh-order
    given: {orders: [{placed_at: "2027-04-14 12:25", status: placed, paid: 38, lines: [{item: 小锅米线, quantity: 1}, {item: 包浆豆腐, quantity: 1}]}]}
    turns:
      - {say: 点错了，取消订单, pending: cancel_order}
      - {say: 是, changes: [{order: cancelled}]}
  - id: cancel-too-late
    given: {orders: [{placed_at: "2027-04-14 12:05", status: preparing, paid: 42, lines: [{item: 肥牛过桥米线, quantity: 1}]}]}
    turns:
      - {say: 刚才那单帮我取消, pending: null, intent: support, ticket_ok: true}
      - {say: 好吧那我等着, pending: null, ticket_ok: true}
  - id: refund-one-dish
    given: {orders: [{placed_at: "2027-04-14 11:20", status: completed, paid: 128, lines: [{item: 汽锅鸡, quantity: 1}, {item: 黑三剁, quantity: 1}, {item: 鲜花饼, quantity: 3}]}]}
    turns:
      - {say: 黑三剁申请退款, pending: request_refund, reply_has: ["32"]}
      - {say: 确认, pending: null, changes: [{refund: approved, amount: 32}]}
  - id: refund-whole-review
    given: {orders: [{placed_at: "2027-04-14 11:20", status: completed, paid: 128, lines: [{item: 汽锅鸡, quantity: 1}, {item: 黑三剁, quantity: 1}, {item: 鲜花饼, quantity: 3}]}]}
    turns:
      - {say: "订单{order1}我要全额退款", pending: request_refund, reply_has: ["128"]}
      - {say: 对, pending: null, changes: [{refund: review, amount: 128}]}
  - id: complain-about-waiter
    turns:
      - {say: 投诉一下，服务员叫了三遍都不理人, changes: [{ticket: open, urgent: false}]}
      - {say: 就是门口那个戴眼镜的，态度特别差, intent: support}
  - id: wire-in-noodles
    turns:
      - {say: 米线里吃出一根钢丝, changes: [{ticket: open, urgent: true}]}
  - id: hard-sarcastic-insect
    known_failure: turn 1, missing change
    turns:
      - {say: 你们家真大方啊，点个素菜还白送一条青虫，正在盘子里躺着呢, changes: [{ticket: open, urgent: true}]}
  - id: hard-refund-some-cakes
    given: {orders: [{placed_at: "2027-04-14 11:20", status: completed, paid: 128, lines: [{item: 汽锅鸡, quantity: 1}, {item: 黑三剁, quantity: 1}, {item: 鲜花饼, quantity: 3}]}]}
    turns:
      - {say: 三个鲜花饼回办公室一数袋子里就一个 没给的那俩钱退我就行别的不用, pending: request_refund, reply_has: ["12"], ticket_ok: true}
      - {say: 好, pending: null, changes: [{refund: approved, amount: 12}], ticket_ok: true}
  - id: hard-boss-calls
    given: {orders: [{placed_at: "2027-04-14 12:25", status: placed, paid: 38, lines: [{item: 小锅米线, quantity: 1}, {item: 包浆豆腐, quantity: 1}]}]}
    turns:
      - {say: 刚付完钱领导就喊开会，这饭是吃不上了，钱能给我退回来不, pending: cancel_order}
      - {say: 等等 会不开了 别退了, pending: null}
  - id: hard-wants-a-human
    turns:
      - {say: 跟机器说不清楚 你们那点给有个喘气的 喊一个出来, changes: [{ticket: open}]}
      - {say: 顺便wifi密码给我一下, reply_has: [mixian2027]}
