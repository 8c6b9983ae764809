staff: '{text}'
taken_over: 店员{author}已加入对话。
handed_back: '{author}已离开，由助手继续为您服务。'
order_preparing: 订单 {number} 已接单，正在制作。
order_ready: 订单 {number} 做好了。
order_delivering: 订单 {number} 正在配送。
order_completed: 订单 {number} 已完成，祝您用餐愉快。
order_cancelled: 门店取消了订单 {number}。用过的优惠券已退回；如已付款，门店会退还给您。
order_paid: 已收到订单 {number} 的付款 {amount}，谢谢。
order_progress: 订单 {number}：{text}
refund_approved: 您的 {amount} 退款申请已通过，退钱后会再通知您。
refund_refused: 抱歉，您的 {amount} 退款申请没有通过。如有疑问，可以找人工客服。
refund_paid_out: 您的 {amount} 退款已退还。
booking_cancelled: 门店取消了预订 {number}。
