# Model-written and model-labelled.
restaurant: lanzhou
now: 2027-09-09T12:15:00+08:00  # a Thursday
cases:
  - id: where-is-my-bowl
    given: {orders: [{placed_at: 2027-09-09 11:55, status: preparing, paid: 17, lines: [{item: 油泼面, quantity: 1}]}]}
    turns:
      - {say: "我的面下锅了没 肚子叫半天了", intent: "support", ticket_ok: true}
      - {say: "那要是现在不要了 能取消不 帮我取消", pending: null, ticket_ok: true}
  - id: cancel-kid-tapped
    given: {orders: [{placed_at: 2027-09-09 12:12, status: placed, paid: 32, lines: [{item: 羊肉泡馍, quantity: 1}]}]}
    turns:
      - {say: "娃拿我手机瞎按下了一单 我没想要 给撤了", pending: cancel_order}
      - {say: "对的 麻烦了", pending: null, changes: [{order: cancelled}]}
  - id: money-back-not-started
    given: {orders: [{placed_at: 2027-09-09 12:12, status: placed, paid: 32, lines: [{item: 羊肉泡馍, quantity: 1}]}]}
    turns:
      - {say: "趁还没做 刚才那单把钱退我 我得先走了", pending: cancel_order}
      - {say: "钱会退回来的吧", pending: cancel_order}
      - {say: "那取消吧", pending: null, changes: [{order: cancelled}]}
  - id: cancel-then-order-anew
    given: {orders: [{placed_at: 2027-09-09 12:12, status: placed, paid: 32, lines: [{item: 羊肉泡馍, quantity: 1}]}]}
    turns:
      - {say: "刚下那单作废 点错了", pending: cancel_order}
      - {say: "yes", pending: null, changes: [{order: cancelled}]}
      - {say: "重新来 一碗大碗油泼面", cart: ["油泼面 x1 +大碗"]}
  - id: refund-skewers
    given: {orders: [{placed_at: 2027-09-09 11:10, status: completed, paid: 78, lines: [{item: 清汤牛肉面, quantity: 1, options: [大碗, 二细, 牛肉片]}, {item: 羊肉串, quantity: 10}]}]}
    turns:
      - {say: "十串羊肉串数来数去只有七串 差的三串钱退我", pending: request_refund, reply_has: ["15"], ticket_ok: true}
      - {say: "对", pending: null, changes: [{refund: approved, amount: 15}], ticket_ok: true}
  - id: refund-with-options
    given: {orders: [{placed_at: 2027-09-09 11:10, status: completed, paid: 78, lines: [{item: 清汤牛肉面, quantity: 1, options: [大碗, 二细, 牛肉片]}, {item: 羊肉串, quantity: 10}]}]}
    turns:
      - {say: "刚才那碗面坨成一疙瘩 一口没动 面钱退了 串不用退", pending: request_refund, reply_has: ["28"], ticket_ok: true}
      - {say: "退吧", pending: null, changes: [{refund: approved, amount: 28}], ticket_ok: true}
  - id: refund-second-goes-to-review
    given: {orders: [{placed_at: 2027-09-09 11:10, status: completed, paid: 78, lines: [{item: 清汤牛肉面, quantity: 1, options: [大碗, 二细, 牛肉片]}, {item: 羊肉串, quantity: 10}]}]}
    turns:
      - {say: "上午那单的面给我退一下", pending: request_refund, ticket_ok: true}
      - {say: "好", pending: null, changes: [{refund: approved, amount: 28}], ticket_ok: true}
      - {say: "羊肉串也全退了", pending: request_refund, reply_has: ["50"], ticket_ok: true}
      - {say: "嗯", pending: null, changes: [{refund: review, amount: 50}], ticket_ok: true}
  - id: refund-pro-rata
    given: {orders: [{placed_at: 2027-09-09 11:00, status: completed, paid: 72, lines: [{item: 大盘鸡, quantity: 1}, {item: 酿皮, quantity: 1}]}]}
    turns:
      - {say: "打包回来发现酿皮没给装 退这一样就行", pending: request_refund, reply_has: ["10.8"], ticket_ok: true}
      - {say: "行吧", pending: null, changes: [{refund: approved, amount: 10.8}], ticket_ok: true}
  - id: refund-withdrawn
    given: {orders: [{placed_at: 2027-09-09 11:10, status: completed, paid: 78, lines: [{item: 清汤牛肉面, quantity: 1, options: [大碗, 二细, 牛肉片]}, {item: 羊肉串, quantity: 10}]}]}
    turns:
      - {say: "羊肉串退两串", pending: request_refund, reply_has: ["10"], ticket_ok: true}
      - {say: "哦在袋子底下找着了 不退了不退了", pending: null}
  - id: fly-in-soup
    given: {orders: [{placed_at: 2027-09-09 11:10, status: completed, paid: 78, lines: [{item: 清汤牛肉面, quantity: 1, options: [大碗, 二细, 牛肉片]}, {item: 羊肉串, quantity: 10}]}]}
    turns:
      - {say: "真棒 汤里还送了只苍蝇 加肉不加价是吧👏", changes: [{ticket: open, urgent: true}]}
      - {say: "你们必须给我个说法", intent: "support"}
  - id: allergic-reaction
    turns:
      - {say: "我朋友喝完你们的醪糟嘴肿了 喘不上气", changes: [{ticket: open, urgent: true}]}
      - {say: "已经打120了 他花生过敏", pending: null}
  - id: complaint-smoke
    turns:
      - {say: "旁边那桌一直抽烟 跟服务员说了三遍没人管 这事我得反映一下", changes: [{ticket: open, urgent: false}]}
      - {say: "对了就是二楼靠窗那桌 还在抽", pending: null}
  - id: ask-for-boss
    turns:
      - {say: "你做不了主 把你们掌柜的叫来", changes: [{ticket: open, urgent: false}]}
      - {say: "他来之前先告诉我厕所在哪", reply_has: ["二楼"]}
  - id: no-order-to-refund
    given: {guest: true}
    turns:
      - {say: "我昨天那单到哪儿查", intent: "support", ticket_ok: true}
      - {say: "反正给我退五十块钱", pending: null, ticket_ok: true}
