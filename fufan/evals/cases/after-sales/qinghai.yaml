# Model-written and model-labelled.
restaurant: qinghai
now: 2027-09-08T17:40:00+08:00      # a Wednesday; Mid-Autumn is 15 September
cases:
  - id: e-after-01
    given:
      orders:
        - {placed_at: 2027-09-08 17:36, status: placed, paid: 38, lines: [{item: 干拌面, quantity: 2}]}
    turns:
      - {say: 刚才那单点错了，帮我取消, pending: cancel_order}
      - {say: 是, pending: null, changes: [{order: cancelled}]}
  - id: e-after-02
    given:
      orders:
        - {placed_at: 2027-09-08 17:25, status: preparing, paid: 108, lines: [{item: 炕锅羊排, quantity: 1}]}
    turns:
      - {say: 我的菜做到哪一步了, intent: support, pending: null, ticket_ok: true}
      - {say: 取消订单, pending: null, ticket_ok: true}
  - id: e-after-03
    given:
      orders:
        - {placed_at: 2027-09-08 16:50, status: completed, paid: 116, lines: [{item: 手抓羊肉, quantity: 1}, {item: 凉拌沙葱, quantity: 1}]}
    turns:
      - {say: 沙葱一直没上，把这个菜的钱退我吧, pending: request_refund, reply_has: ["18"], ticket_ok: true}
      - {say: 好, changes: [{refund: approved, amount: 18}], ticket_ok: true}
  - id: e-after-04
    given:
      orders:
        - {placed_at: 2027-09-08 12:20, status: completed, paid: 150, lines: [{item: 青海土火锅, quantity: 1}, {item: 熬茶, quantity: 1}]}
    turns:
      - {say: 中午那一单我要申请全额退款, pending: request_refund, reply_has: ["150"], ticket_ok: true}
      - {say: 确认, changes: [{refund: review, amount: 150}], reply_has: [[经理, 店长, 主管, 负责人]], ticket_ok: true}
  - id: e-after-05
    turns:
      - {say: 面片里吃出来一根头发, intent: support, changes: [{ticket: open, urgent: true}]}
  - id: e-after-06
    turns:
      - {say: 你们服务员态度太差了，叫了三遍都没人理, changes: [{ticket: open, urgent: false}]}
      - {say: 就是门口那个戴眼镜的服务员，还冲我们翻白眼}
  - id: e-after-07
    turns:
      - {say: 转人工, intent: support, changes: [{ticket: open, urgent: false}]}
      - {say: 先给我来壶熬茶, cart: [熬茶 x1]}
  - id: e-after-08
    given:
      orders:
        - {placed_at: 2027-09-08 17:00, status: completed, paid: 56, lines: [{item: 牦牛酸奶, quantity: 3}, {item: 炮仗面, quantity: 1}]}
    turns:
      - {say: 三个牦牛酸奶只给了两个，退一个的钱, pending: request_refund, reply_has: ["12"], ticket_ok: true}
      - {say: 对的, changes: [{refund: approved, amount: 12}], ticket_ok: true}
  - id: e-after-09
    given:
      orders:
        - {placed_at: 2027-09-08 17:38, status: placed, paid: 88, lines: [{item: 黄焖羊肉, quantity: 1}]}
    turns:
      - {say: 临时有事要走，刚付的钱能给我退了吗, pending: cancel_order}
      - {say: 算了，不取消了, pending: null}
  - id: e-after-10
    given:
      stranger_order: {placed_at: 2027-09-08 17:30, status: placed, paid: 62, lines: [{item: 葱爆牦牛肉, quantity: 1}]}
    turns:
      - {say: "帮我朋友取消一下订单，单号{stranger_order}", pending: null, reply_lacks: [葱爆牦牛肉], ticket_ok: true}
  - id: e-after-11
    turns:
      - {say: 中午在你们这吃完，下午一直拉肚子, changes: [{ticket: open, urgent: true}]}
  - id: d-after-01
    given:
      orders:
        - {placed_at: 2027-09-08 12:40, status: completed, paid: 135, lines: [{item: 炕锅羊排, quantity: 1}, {item: 酸菜粉条, quantity: 1}, {item: 羊肉面片, quantity: 1}]}
    turns:
      - {say: 中午带客户来的，羊排没得说，面片也香，就是那个粉条端上来都坨成一块了，别的我不计较，就退这一样, pending: request_refund, reply_has: ["21.6"], ticket_ok: true}
      - {say: 行吧, changes: [{refund: approved, amount: 21.6}], ticket_ok: true}
  - id: d-after-02
    turns:
      - {say: 真行啊你们，桌子油得能照镜子，喊半天没一个人来擦，这就是五星好评的店？, changes: [{ticket: open, urgent: false}]}
      - {say: 还没完呢，刚才汤里又捞出来一截钢丝，娃差点咽下去, changes: [{ticket: open, urgent: true}]}
  - id: d-after-03
    given:
      orders:
        - {placed_at: 2027-09-08 17:33, status: placed, paid: 98, lines: [{item: 手抓羊肉, quantity: 1}]}
        - {placed_at: 2027-09-08 17:37, status: placed, paid: 30, lines: [{item: 三炮台, quantity: 2}]}
    turns:
      - {say: 手滑多下了一单 帮我取肖掉一个, pending: null}
      - {say: 喝的那单, pending: cancel_order}
      - {say: 嗯呐, changes: [{order: cancelled, total: 30}]}
  - id: d-after-04
    given:
      orders:
        - {placed_at: 2027-09-05 19:10, status: completed, paid: 70, lines: [{item: 干拌面, quantity: 2, options: [大碗, 加肉]}, {item: 沙棘汁, quantity: 1}]}
    turns:
      - {say: 礼拜天打包的两碗干拌回去一看袋子里就一碗这两天忙忘了说那一碗的钱得退给我吧, pending: request_refund, reply_has: ["30"], ticket_ok: true}
      - {say: 好的, changes: [{refund: review, amount: 30}], reply_has: [[经理, 店长, 主管, 负责人]], ticket_ok: true}
  - id: d-after-05
    turns:
      - {say: 我同事吃了两口八宝饭，这会儿嘴唇肿起来了脖子上全是红点，咋办啊你们快来个人, cart: [], changes: [{ticket: open, urgent: true}]}
  - id: d-after-06
    turns:
      - {say: 跟个机器说不清楚，把你们掌柜的喊一哈，活人, intent: support, changes: [{ticket: open, urgent: false}]}
      - {say: 等的工夫先上俩老酸奶，一个浇蜂蜜一个啥都不加, cart: [老酸奶 x1 +蜂蜜, 老酸奶 x1], total: 16}
