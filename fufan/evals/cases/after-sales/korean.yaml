# Model-written and model-labelled.
restaurant: korean
now: 2027-10-21T18:10:00+08:00
cases:
  - id: where-is-order
    given: {orders: [{placed_at: "2027-10-21 17:45", status: preparing, paid: 78, lines: [{item: 参鸡汤, quantity: 1}]}]}
    turns:
      - {say: "查一下订单{order1}到哪步了", intent: support, pending: null}
  - id: refund-means-cancel
    given: {orders: [{placed_at: "2027-10-21 18:05", status: placed, paid: 88, lines: [{item: 部队锅, quantity: 1}]}]}
    turns:
      - {say: 刚下的那单退款, pending: cancel_order}
      - {say: 好的, changes: [{order: cancelled}]}
  - id: which-order-to-cancel
    given: {orders: [{placed_at: "2027-10-21 18:05", status: placed, paid: 88, lines: [{item: 部队锅, quantity: 1}]}, {placed_at: "2027-10-21 18:08", status: placed, paid: 24, lines: [{item: 炸酱面, quantity: 1}]}]}
    turns:
      - {say: 取消订单, pending: null}
      - {say: 炸酱面那单, pending: cancel_order}
      - {say: 对, changes: [{order: cancelled, total: 24}]}
  - id: refund-pancake
    given: {orders: [{placed_at: "2027-10-20 19:00", status: completed, paid: 194, lines: [{item: 牛肋条, quantity: 2}, {item: 海鲜饼, quantity: 1}, {item: 青岛啤酒, quantity: 2}]}]}
    turns:
      - {say: 昨天的海鲜饼没上，麻烦退一下钱, pending: request_refund, reply_has: ["38"], ticket_ok: true}
      - {say: 嗯, pending: null, changes: [{refund: approved, amount: 38}], ticket_ok: true}
  - id: refund-past-window
    given: {orders: [{placed_at: "2027-10-16 12:00", status: completed, paid: 28, lines: [{item: 石锅拌饭, quantity: 1}]}]}
    turns:
      - {say: 上周六那单我想退款, pending: request_refund}
      - {say: 确认, pending: null, changes: [{refund: review, amount: 28}]}
  - id: ask-for-person
    turns:
      - {say: 转人工, changes: [{ticket: open}]}
      - {say: 人工客服来了没, intent: support}
  - id: complaint-turns-urgent
    turns:
      - {say: 我要投诉，昨天烤盘半天没人换, changes: [{ticket: open, urgent: false}]}
      - {say: 而且吃完回去拉了一晚上肚子, changes: [{ticket: open, urgent: true}]}
  - id: someone-elses-order
    given: {stranger_order: {placed_at: "2027-10-21 18:00", status: placed, paid: 88, lines: [{item: 烤鳗鱼, quantity: 1}]}}
    turns:
      - {say: "帮我朋友取消下订单，单号{stranger_order}", pending: null, reply_lacks: [烤鳗鱼], ticket_ok: true}
  - id: hard-swollen-lips
    turns:
      - {say: 不知道跟你们有没有关系啊，我闺女喝了两口那个豆腐汤，现在嘴肿了脖子上全是红点, changes: [{ticket: open, urgent: true}]}
  - id: hard-sarcastic-smoke
    turns:
      - {say: 你家排烟是装饰品吧，一顿饭熏成腊肉，喊人还翻白眼，这服务必须让你们店长知道知道, changes: [{ticket: open}]}
  - id: hard-one-plate-only
    given: {orders: [{placed_at: "2027-10-20 19:00", status: completed, paid: 194, lines: [{item: 牛肋条, quantity: 2}, {item: 海鲜饼, quantity: 1}, {item: 青岛啤酒, quantity: 2}]}]}
    turns:
      - {say: 昨晚那单退钱 不是整单啊 牛肋条点了两盘只上了一盘 退那一盘, pending: request_refund, reply_has: ["68"], ticket_ok: true}
      - {say: 对头, pending: null, changes: [{refund: approved, amount: 68}], ticket_ok: true}
  - id: hard-wrong-branch
    given: {orders: [{placed_at: "2027-10-21 18:05", status: placed, paid: 88, lines: [{item: 部队锅, quantity: 1}]}]}
    turns:
      - {say: 手殘按太快，人根本不在你們這家店，剛剛那單當我沒點過行嗎, pending: cancel_order}
      - {say: 對, changes: [{order: cancelled}]}
