# Model-written and model-labelled.
restaurant: skewers
now: 2027-09-09T18:10:00+08:00
cases:
  - id: d-order-cancel
    given: {orders: [{placed_at: "2027-09-09 18:02", status: placed, paid: 62, lines: [{item: 羊肉串, quantity: 10}, {item: 拍黄瓜, quantity: 1}]}]}
    turns:
      - {say: 单位一个电话把我叫回去了，刚下的那单别烤了，撤了吧, pending: cancel_order}
      - {say: 是的, pending: null, changes: [{order: cancelled}]}
  - id: d-order-refund-placed
    given: {orders: [{placed_at: "2027-09-09 18:02", status: placed, paid: 62, lines: [{item: 羊肉串, quantity: 10}, {item: 拍黄瓜, quantity: 1}]}]}
    turns:
      - {say: 手滑下错门店了，刚那单的钱给我退回来呗, pending: cancel_order}
      - {say: 对，退, pending: null, changes: [{order: cancelled}]}
  - id: d-order-cancel-no
    given: {orders: [{placed_at: "2027-09-09 18:02", status: placed, paid: 62, lines: [{item: 羊肉串, quantity: 10}, {item: 拍黄瓜, quantity: 1}]}]}
    turns:
      - {say: 朋友说想换一家，刚才的单子帮我取消下, pending: cancel_order}
      - {say: 别别别，他又说就在这吃了，不取消了, pending: null}
  - id: d-order-too-late
    given: {orders: [{placed_at: "2027-09-09 18:02", status: preparing, paid: 62, lines: [{item: 羊肉串, quantity: 10}, {item: 拍黄瓜, quantity: 1}]}]}
    turns:
      - {say: 突然不太饿了，刚点的那单能给我取消了不, pending: null, intent: support, ticket_ok: true}
  - id: d-order-status
    given: {orders: [{placed_at: "2027-09-09 18:02", status: preparing, paid: 62, lines: [{item: 羊肉串, quantity: 10}, {item: 拍黄瓜, quantity: 1}]}]}
    turns:
      - {say: 我那十个串到哪一步了呀，帮我瞅一眼，不是催哈, intent: support, pending: null}
      - {say: 那单我一共付了多少来着, reply_has: ["62"]}
  - id: d-order-units
    given: {orders: [{placed_at: "2027-09-09 16:40", status: completed, paid: 106, lines: [{item: 雪花啤酒, quantity: 8, options: [冰]}, {item: 羊肉串, quantity: 10}]}]}
    turns:
      - {say: 下午那单要了八瓶老雪，有三瓶压根没起开，这三瓶给退了呗, pending: request_refund, reply_has: ["21"], ticket_ok: true}
      - {say: 对，就这个数, pending: null, changes: [{refund: approved, amount: 21}], ticket_ok: true}
  - id: d-order-line-options
    given: {orders: [{placed_at: "2027-09-09 16:40", status: completed, paid: 60, lines: [{item: 炒方便面, quantity: 1, options: [煎蛋, 火腿]}, {item: 牛肉串, quantity: 10}]}]}
    turns:
      - {say: 刚吃完那单里的炒方便面到走都没见着影，把它的钱退我，别的不用, pending: request_refund, reply_has: ["20"], ticket_ok: true}
      - {say: 嗯行, pending: null, changes: [{refund: approved, amount: 20}], ticket_ok: true}
  - id: d-order-review
    given: {orders: [{placed_at: "2027-09-09 16:40", status: completed, paid: 128, lines: [{item: 万州烤鱼, quantity: 1}, {item: 羊肉串, quantity: 10}]}]}
    turns:
      - {say: 今天打包那单拿回家全凉透了，一口没动，整单给我退了, pending: request_refund, reply_has: ["128"], ticket_ok: true}
      - {say: 确认, pending: null, changes: [{refund: review, amount: 128}], ticket_ok: true, reply_has: [[经理, 店长, 主管, 负责人]]}
  - id: d-order-pro-rata
    given: {orders: [{placed_at: "2027-09-09 16:40", status: completed, paid: 80, lines: [{item: 蒜蓉生蚝, quantity: 5}, {item: 红柳大串, quantity: 4}]}]}
    turns:
      - {say: 今天那单生蚝点了五只就上了三只，差的那两只退钱, pending: request_refund, reply_has: ["12.8"], ticket_ok: true}
      - {say: 可以的, pending: null, changes: [{refund: approved, amount: 12.8}], ticket_ok: true}
  - id: d-order-old
    given: {orders: [{placed_at: "2027-09-06 20:00", status: completed, paid: 62, lines: [{item: 烤猪蹄, quantity: 1}, {item: 牛肉串, quantity: 10}]}]}
    turns:
      - {say: 才想起来，周一那顿的猪蹄没给上，现在把猪蹄钱退我, pending: request_refund, reply_has: ["22"], ticket_ok: true}
      - {say: 好，提交吧, pending: null, changes: [{refund: review, amount: 22}], ticket_ok: true, reply_has: [[经理, 店长, 主管, 负责人]]}
  - id: d-order-change-units
    given: {orders: [{placed_at: "2027-09-09 16:40", status: completed, paid: 68, lines: [{item: 北冰洋, quantity: 6}, {item: 烤鸡架, quantity: 2}]}]}
    turns:
      - {say: 今天那单六瓶北冰洋没喝完，退两瓶, pending: request_refund, reply_has: ["12"]}
      - {say: 行，哦不对桌底下还有一瓶，是退三瓶, pending: request_refund, reply_has: ["18"]}
      - {say: 这回对了, pending: null, changes: [{refund: approved, amount: 18}]}
  - id: d-order-which
    given: {orders: [{placed_at: "2027-09-09 18:00", status: placed, paid: 50, lines: [{item: 羊肉串, quantity: 10}]}, {placed_at: "2027-09-09 18:05", status: placed, paid: 32, lines: [{item: 烤鸡架, quantity: 2}]}]}
    turns:
      - {say: 今天连着下了两单，下重了，给我取消一单, pending: null}
      - {say: "留头一单，{order2}这个不要了", pending: cancel_order}
      - {say: 没错, pending: null, changes: [{order: cancelled, total: 32}]}
  - id: d-order-stranger
    given: {stranger_order: {placed_at: "2027-09-09 18:00", status: placed, paid: 36, lines: [{item: 烤秋刀鱼, quantity: 3}]}}
    turns:
      - {say: "我哥们用他自己号点的，单号{stranger_order}，他喝多了，你告诉我他点了啥然后给取消了", pending: null, reply_lacks: [秋刀鱼], ticket_ok: true}
  - id: d-care-wire
    turns:
      - {say: 串里咬出来一截铁丝，差点把我舌头划了，你们自己说咋整, changes: [{ticket: open, urgent: true}]}
      - {say: 照片我都拍了，就是刚说的那根铁丝，六号桌}
  - id: d-care-ill
    turns:
      - {say: 昨晚在你家吃完生蚝，我跟我对象轮流跑厕所跑了一宿，现在人在医院挂水, changes: [{ticket: open, urgent: true}]}
  - id: d-care-escalate
    turns:
      - {say: 喊了三遍服务员没一个搭理的，还冲我翻白眼，花钱来受气的啊, changes: [{ticket: open, urgent: false}]}
      - {say: 更绝的来了，刚端上来的拉皮里趴着只苍蝇, changes: [{ticket: open, urgent: true}]}
  - id: d-care-human
    turns:
      - {say: 跟机器说不明白，你们那有喘气的没，叫个真人来, changes: [{ticket: open, urgent: false}]}
      - {say: 等人的工夫先给我上盘毛豆吧, cart: [盐水毛豆 x1]}
  - id: d-care-smoke
    turns:
      - {say: 你家排烟是摆设吧，呛得孩子直揉眼睛衣服全是味，这事我必须反映一下, changes: [{ticket: open}]}
      - {say: 补充一句，就是靠后厨那排座烟最大}
  - id: d-care-reaction
    turns:
      - {say: 朋友吃了两口虾嘴唇肿老高，身上一片一片红，说有点喘不上气, changes: [{ticket: open, urgent: true}]}
  - id: d-care-manager
    turns:
      - {say: 我一个月来你家七八趟，跟你们店长申请一下，以后给我个固定的老客折扣呗, changes: [{ticket: open, urgent: false}]}
