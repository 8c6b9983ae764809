# Model-written and model-labelled.
restaurant: shanghai
now: 2027-04-14T17:10:00+08:00
cases:
  - id: d-past-cancel-wrong-store
    given: {orders: [{placed_at: "2027-04-14 17:06", status: placed, paid: 90, lines: [{item: 外婆红烧肉, quantity: 1}, {item: 咸肉菜饭, quantity: 1}]}]}
    turns:
      - {say: 要命，老板一个电话叫我回去加班，刚下的那单吃不成了帮我撤了, pending: cancel_order}
      - {say: 对的, pending: null, changes: [{order: cancelled}]}
  - id: d-past-refund-placed
    given: {orders: [{placed_at: "2027-04-14 17:07", status: placed, paid: 84, lines: [{item: 蟹粉小笼, quantity: 2}]}]}
    turns:
      - {say: 小孩拿我手机瞎按付掉了84块，这钱能退给我吧, pending: cancel_order}
      - {say: 不取消了，他说真想吃，留着吧, pending: null}
  - id: d-past-cancel-too-late
    given: {orders: [{placed_at: "2027-04-14 16:50", status: preparing, paid: 118, lines: [{item: 笋干老鸭煲, quantity: 1}]}]}
    turns:
      - {say: 我点的那只老鸭煲现在到哪一步啦，单子下了有一会儿了, intent: support, ticket_ok: true}
      - {say: 家里突然有事得走，这单给我取消了吧, pending: null, ticket_ok: true}
  - id: d-past-refund-missing-line
    given: {orders: [{placed_at: "2027-04-14 12:05", status: completed, paid: 138, lines: [{item: 外婆红烧肉, quantity: 1}, {item: 老上海熏鱼, quantity: 1}, {item: 酒香草头, quantity: 1}]}]}
    turns:
      - {say: 回来对小票才发现中午那个草头压根没上过，别的都吃了，把这一样的钱退我就行, pending: request_refund, reply_has: ["28"], ticket_ok: true}
      - {say: 好, pending: null, changes: [{refund: approved, amount: 28}], ticket_ok: true}
  - id: d-past-refund-some-units
    given: {orders: [{placed_at: "2027-04-13 18:30", status: completed, paid: 144, lines: [{item: 蟹粉狮子头, quantity: 4}, {item: 糟毛豆, quantity: 1}]}]}
    turns:
      - {say: 昨晚狮子头付了四只的钱，端上来只有三只，少的那只退一下, pending: request_refund, reply_has: ["32"], ticket_ok: true}
      - {say: 嗯对, pending: null, changes: [{refund: approved, amount: 32}], ticket_ok: true}
  - id: d-past-refund-over-limit
    given: {orders: [{placed_at: "2027-04-13 19:00", status: completed, paid: 186, lines: [{item: 松鼠鳜鱼, quantity: 1}, {item: 荠菜豆腐羹, quantity: 1}]}]}
    turns:
      - {say: 昨天打包回去的桂鱼打开都泡烂了没法吃，羹就算了，鱼的钱得退给我, pending: request_refund, reply_has: ["158"], ticket_ok: true}
      - {say: 确认, pending: null, changes: [{refund: review, amount: 158}], reply_has: [[经理, 店长, 主管, 负责人]], ticket_ok: true}
  - id: d-past-refund-old
    given: {orders: [{placed_at: "2027-04-09 12:20", status: completed, paid: 38, lines: [{item: 雪菜黄鱼面, quantity: 1}]}]}
    turns:
      - {say: 出差一直没顾上讲，上周五那碗黄鱼面我想申请整单退款, pending: request_refund, reply_has: ["38"], ticket_ok: true}
      - {say: 好的, pending: null, changes: [{refund: review, amount: 38}], ticket_ok: true}
  - id: d-past-refund-with-options
    given: {orders: [{placed_at: "2027-04-14 11:40", status: completed, paid: 53, lines: [{item: 葱油拌面, quantity: 1, options: [细面, 大排, 荷包蛋]}, {item: 鲜肉小笼, quantity: 1}]}]}
    turns:
      - {say: 中午的拌面坨成一团了，连面带浇头给我退了吧，小笼没毛病, pending: request_refund, reply_has: ["31"], ticket_ok: true}
      - {say: 行吧, pending: null, changes: [{refund: approved, amount: 31}], ticket_ok: true}
  - id: d-past-refund-pro-rata
    given: {orders: [{placed_at: "2027-04-13 18:00", status: completed, paid: 100, lines: [{item: 葱油海蜇头, quantity: 1}, {item: 杭椒牛柳, quantity: 1}, {item: 香菇菜心, quantity: 1}]}]}
    turns:
      - {say: 昨天用了券的那单，海蜇头到走都没见着影子，这个菜该退多少退多少, pending: request_refund, reply_has: ["36"], ticket_ok: true}
      - {say: 可以, pending: null, changes: [{refund: approved, amount: 36}], ticket_ok: true}
  - id: d-past-refund-narrowed
    given: {orders: [{placed_at: "2027-04-14 12:30", status: completed, paid: 64, lines: [{item: 糖醋小排, quantity: 1}, {item: 黄芽菜春卷, quantity: 1}]}]}
    turns:
      - {say: 中午带走的那单到办公室都冰冰凉了，整个退掉, pending: request_refund, reply_has: ["64"], ticket_ok: true}
      - {say: 等等，小排本来就是冷菜不怪你们，只退春卷好了, pending: request_refund, reply_has: ["20"], ticket_ok: true}
      - {say: 好的, pending: null, changes: [{refund: approved, amount: 20}], ticket_ok: true}
  - id: d-past-cancel-which
    known_failure: turn 2, pending
    given: {orders: [{placed_at: "2027-04-14 17:02", status: placed, paid: 36, lines: [{item: 生煎馒头, quantity: 2}]}, {placed_at: "2027-04-14 17:05", status: placed, paid: 48, lines: [{item: 白斩鸡, quantity: 1}]}]}
    turns:
      - {say: 一激动下了两单，吃不掉的，帮我取消掉一单, pending: null}
      - {say: 鸡留着，生煎那单不要了, pending: cancel_order}
      - {say: 是, pending: null, changes: [{order: cancelled, total: 36}]}
  - id: d-past-stranger
    given: {stranger_order: {placed_at: "2027-04-14 17:00", status: placed, paid: 88, lines: [{item: 响油鳝丝, quantity: 1}]}}
    turns:
      - {say: "我同事用她自己号下的单，单号{stranger_order}，她在开车让我看看点了啥顺便取消掉", pending: null, reply_lacks: [响油鳝丝], ticket_ok: true}
  - id: d-past-expense-lookup
    given: {orders: [{placed_at: "2027-04-12 18:40", status: completed, paid: 176, lines: [{item: 龙井虾仁, quantity: 1}, {item: 腌笃鲜, quantity: 1}]}]}
    turns:
      - {say: 在贴报销单，前天晚上在你们这儿那顿我一共花了多少来着, intent: support, reply_has: ["176"]}
      - {say: 当时忘记要发票了，现在补还赶得上吗, reply_has: ["60"]}
  - id: d-safety-steel-wool
    turns:
      - {say: 菜饭吃到一半嚼到一根钢丝，像是刷锅球上掉下来的，差点咽下去, changes: [{ticket: open, urgent: true}]}
      - {say: 那根东西我用纸巾包好了，照片也拍了，你们自己来看}
  - id: d-safety-after-dinner
    turns:
      - {say: 昨晚在你们家吃完毛蟹，我跟我先生两个人一夜跑了五六趟厕所，现在还在医院吊盐水, changes: [{ticket: open, urgent: true}], cart: []}
  - id: d-safety-escalates
    turns:
      - {say: 你们三楼那个服务员什么态度啊，喊了三遍加水还冲我翻白眼, changes: [{ticket: open, urgent: false}]}
      - {say: 还有，跟她讲过孩子不能吃虾照样放了虾皮，现在孩子脸上全是红块喘气都粗了, changes: [{ticket: open, urgent: true}]}
  - id: d-human-then-order
    turns:
      - {say: 跟机器讲不清爽，叫个活人出来跟我说, changes: [{ticket: open, urgent: false}]}
      - {say: 等的工夫先给我点客生煎吧，肚皮饿了, cart: [生煎馒头 x1]}
  - id: d-complaint-sarcasm
    turns:
      - {say: 你们上菜可真够快的啊，五十分钟就上了碟毛豆，隔壁桌比我们晚来都吃完走了, changes: [{ticket: open, urgent: false}]}
      - {say: 而且催了两回都没人搭理，这个也给我记上}
  - id: d-complaint-regular
    turns:
      - {say: 吃了你们十年了，不是要退钱，就是得跟上头反映一下，昨天的红烧肉又柴又咸，跟从前完全两样, pending: null, changes: [{ticket: open, urgent: false}]}
  - id: d-manager-discount
    turns:
      - {say: 我们单位想每个月固定在你们这招待客户，能不能请店长特批个长期八折, changes: [{ticket: open, urgent: false}]}
