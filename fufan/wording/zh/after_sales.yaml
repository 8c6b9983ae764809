placed: 已下单，等待厨房接单
preparing: 厨房正在制作
ready: 已做好，可以取餐
delivering: 正在配送途中
completed: 已完成
cancelled: 已取消
line: "{item}×{quantity}"
more: "{lines}等 {count} 样"
brief: "{when} 的订单（{lines}）"
status: "{order}，共 {total}，{status}。"
progress: 最新进度：{progress}。
title: 订单 {number}
title_cancel: 取消订单 {number}
title_refund: 退款（订单 {number}）
row_when: 下单时间
row_status: 状态
row_total: 合计
row_refund: 退款金额
none: 我这里没有查到您的订单。如果是找服务员或在别处点的，可以请店员帮您查。
unsent: 购物车里的{lines}还没下单。
cannot_change: 已经下的单在这里改不了，可以请店员帮您改。
none_fits: 没有找到这样的订单。
unknown_number: 您名下没有这个订单号，我只能查看和处理您本人的订单。
several: 找到 {count} 笔订单：{orders}。
between: ；
ask_which: 您说的是哪一单？
propose_cancel: "{order}还没开始做，可以整单取消。"
money_back: 已付的 {amount} 会退还，不用另外申请退款。
coupons_back: 用掉的券会退回。
confirm_cancel: 确认取消订单吗？
cancelled_now: 订单 {number} 已取消。
was_cancelled: "{order}已经取消了。"
too_late: 抱歉，{order}{status}，不能取消了。
may_refund: 如果有问题，可以申请退款。
unpaid: "{order}还没有付款，没有可退的钱；账单有问题可以找店员。"
not_on_order: "{order}里没有您说的这道菜。"
nothing_left: 这部分已经没有可退的金额了。
ask_dishes: 您想退哪几样？
dish_label: "{dish}"
dish_message: "{dish}申请退款"
propose_refund: "{lines}可退 {amount}。"
needs_review: 这笔退款需要店长审核决定。
confirm_refund: 确认申请退款吗？
approved: 退款 {amount} 已批准，门店会退给您。退款单号 {number}。
review: 退款申请 {amount} 已提交，由店长审核决定。退款单号 {number}。
refund_approved: 退款 {amount} 已批准，正在等门店退款。
refund_paid_out: 退款 {amount} 门店已经退回。
refund_review: 退款 {amount} 还在等店长审核。
refund_refused: 退款 {amount} 没有通过审核。
no_refunds: 没有查到您的退款申请。
rules_cancel: 还没开始做的订单可以直接取消；之后可以整单或按菜退款。
rules_auto: 下单 {hours} 小时内、累计不超过 {limit} 的直接通过，其余由店长审核。
rules_review: 每笔退款都由店长审核。
mine_label: 我的订单
mine_message: 查一下我的订单
cancel_label: 取消订单
cancel_message: 取消订单 {number}
refund_label: 申请退款
refund_message: 订单 {number} 申请退款
state_placed: 已下单
state_preparing: 制作中
state_ready: 待取餐
state_delivering: 配送中
state_completed: 已完成
state_cancelled: 已取消
