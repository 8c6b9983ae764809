order_is_preparing: 订单 {number} 已在制作中。
order_is_placed: 订单 {number} 还未接单。
order_is_ready: 订单 {number} 已出餐。
order_is_delivering: 订单 {number} 已在配送中。
order_is_completed: 订单 {number} 已完成。
order_is_cancelled: 订单 {number} 已被取消。
paid_needs_manager: 订单 {number} 已付款，只有店长能取消。
order_has_refund: 订单 {number} 已有退款，再取消会重复退钱。
refund_is_review: 退款 {number} 还未审核。
refund_is_approved: 退款 {number} 已同意。
refund_is_refused: 退款 {number} 已被拒绝。
booking_is_seated: 预订 {number} 的客人已入座。
booking_is_no_show: 预订 {number} 已标为未到店。
booking_is_cancelled: 预订 {number} 已被取消。
table_taken: '{table} 这个时段不空。'
no_table: 这个时段没有坐得下的空桌。
password_length: 密码需要 {shortest} 到 {longest} 个字符。
username_shape: 用户名最多 {longest} 个字，可用文字、数字、点和横线，不能有空格。
username_taken: 已经有叫 {username} 的账号了。
needs_store: 店长和员工至少要有一家门店。
needs_owner: 至少要有一位老板。
nothing_owed: 订单 {number} 不是已付款后取消的订单，没有要退的钱。
chat_busy: 助手还在回复，请稍后再试。
chat_not_taken: 这段对话已交还助手，请先接管再回复。
bad_phone: 电话号码不对。
no_such_table: 本店没有这个桌位。
wrong_password: 当前密码不对。
wrong_amount: 订单 {number} 应付 {total}，付款金额须与之一致。
number_taken: 编号 {number} 已属于另一笔订单。
order_is_settled: 订单 {number} 已取消或有退款，菜品和金额不能再改。
coupon_of_another: 优惠券 {id} 属于另一位会员。
