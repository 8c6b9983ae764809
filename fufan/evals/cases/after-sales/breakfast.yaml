# Model-written and model-labelled.
restaurant: breakfast
now: 2027-05-11T07:30:00+08:00
cases:
  - id: e-past-29
    given: {orders: [{placed_at: "2027-05-11 07:27", status: placed, paid: 10, lines: [{item: 生煎, quantity: 1}]}]}
    turns:
      - {say: 取消刚下的单, pending: cancel_order}
      - {say: 是的, pending: null, changes: [{order: cancelled}]}
  - id: e-past-30
    given: {orders: [{placed_at: "2027-05-11 07:20", status: preparing, paid: 9, lines: [{item: 小馄饨, quantity: 1}]}]}
    turns:
      - {say: 我的馄饨好了没, intent: support}
  - id: e-past-31
    given: {orders: [{placed_at: "2027-05-11 06:30", status: completed, paid: 37, lines: [{item: 小笼包, quantity: 2}, {item: 油条, quantity: 3}, {item: 豆浆, quantity: 1, options: [大杯]}]}]}
    turns:
      - {say: 豆浆退款, reply_has: ["4"], pending: request_refund}
      - {say: 确认, pending: null, changes: [{refund: approved, amount: 4}]}
  - id: e-past-33
    given: {orders: [{placed_at: "2027-05-11 07:27", status: placed, paid: 10, lines: [{item: 生煎, quantity: 1}]}]}
    turns:
      - {say: 我要退款, pending: cancel_order}
      - {say: 好, pending: null, changes: [{order: cancelled}]}
  - id: e-help-34
    turns:
      - {say: 转人工, changes: [{ticket: open, urgent: false}]}
  - id: e-help-35
    turns:
      - {say: 粥里有虫子, changes: [{ticket: open, urgent: true}]}
  - id: e-help-36
    turns:
      - {say: 投诉 桌子太脏没人擦, changes: [{ticket: open, urgent: false}]}
  - id: d-past-57
    given: {orders: [{placed_at: "2027-05-11 07:27", status: placed, paid: 10, lines: [{item: 生煎, quantity: 1}]}]}
    turns:
      - {say: 公交来了来不及拿，刚那单不要了, pending: cancel_order}
      - {say: 对, pending: null, changes: [{order: cancelled}]}
  - id: d-past-58
    given: {orders: [{placed_at: "2027-05-11 06:30", status: completed, paid: 37, lines: [{item: 小笼包, quantity: 2}, {item: 油条, quantity: 3}, {item: 豆浆, quantity: 1, options: [大杯]}]}]}
    turns:
      - {say: 三根油条有一根没给，把那根的钱退了, reply_has: ["3"], pending: request_refund}
      - {say: 好的, pending: null, changes: [{refund: approved, amount: 3}], ticket_ok: true}
  - id: d-past-59
    given: {orders: [{placed_at: "2027-05-11 06:30", status: completed, paid: 37, lines: [{item: 小笼包, quantity: 2}, {item: 油条, quantity: 3}, {item: 豆浆, quantity: 1, options: [大杯]}]}]}
    turns:
      - {say: 六点半那单整个给我退钱, reply_has: ["37"], pending: request_refund}
      - {say: 是的, pending: null, changes: [{refund: review, amount: 37}], ticket_ok: true}
  - id: d-past-60
    given: {orders: [{placed_at: "2027-05-11 06:30", status: completed, paid: 37, lines: [{item: 小笼包, quantity: 2}, {item: 油条, quantity: 3}, {item: 豆浆, quantity: 1, options: [大杯]}]}]}
    turns:
      - {say: 两笼小笼退一笼的钱就行, reply_has: ["12"], pending: request_refund}
      - {say: 多久到账啊, pending: request_refund}
      - {say: 行，退吧, pending: null, changes: [{refund: approved, amount: 12}]}
  - id: d-past-61
    given: {orders: [{placed_at: "2027-05-11 07:20", status: preparing, paid: 9, lines: [{item: 小馄饨, quantity: 1}]}]}
    turns:
      - {say: 馄饨那单能撤不，我得去打卡了, pending: null, ticket_ok: true}
  - id: d-past-63
    given: {orders: [{placed_at: "2027-05-11 07:27", status: placed, paid: 10, lines: [{item: 生煎, quantity: 1}]}, {placed_at: "2027-05-11 06:30", status: completed, paid: 37, lines: [{item: 小笼包, quantity: 2}, {item: 油条, quantity: 3}, {item: 豆浆, quantity: 1, options: [大杯]}]}]}
    turns:
      - {say: 生煎那单是点重了，取消它, pending: cancel_order}
      - {say: 嗯对, pending: null, changes: [{order: cancelled}]}
  - id: d-past-64
    given: {orders: [{placed_at: "2027-05-11 07:27", status: placed, paid: 10, lines: [{item: 生煎, quantity: 1}]}]}
    turns:
      - {say: 把订单撤了吧, pending: cancel_order}
      - {say: 别别别，留着，我能赶上, pending: null}
  - id: d-past-65
    given: {orders: [{placed_at: "2027-05-11 06:30", status: completed, paid: 37, lines: [{item: 小笼包, quantity: 2}, {item: 油条, quantity: 3}, {item: 豆浆, quantity: 1, options: [大杯]}]}]}
    turns:
      - {say: 记账呢，今早那单花了我多少, reply_has: ["37"]}
  - id: d-help-66
    turns:
      - {say: 包子咬开里面有块塑料片，差点咽下去, changes: [{ticket: open, urgent: true}]}
  - id: d-help-67
    turns:
      - {say: 喝完你家豆浆肚子绞着疼，跑三趟厕所了, changes: [{ticket: open, urgent: true}]}
  - id: d-help-68
    turns:
      - {say: 跟你说不明白，叫你们管事的来, changes: [{ticket: open, urgent: false}]}
  - id: d-help-69
    turns:
      - {say: 收银那大姐甩脸子给谁看呢，必须投诉, changes: [{ticket: open, urgent: false}]}
      - {say: 就是早班戴眼镜那个, ticket_ok: true}
  - id: d-help-70
    turns:
      - {say: 排了半小时还让人插队，店员也不管，太气人了, changes: [{ticket: open, urgent: false}]}
      - {say: 吃完还恶心想吐，浑身起疹子, changes: [{ticket: open, urgent: true}]}
  - id: d-help-71
    turns:
      - {say: 有真人在吗，我要跟真人说, changes: [{ticket: open, urgent: false}]}
      - {say: 等的工夫先来个花卷, cart: [花卷 x1], ticket_ok: true}
