lane_new: 新订单
lane_cooking: 制作中
lane_out: 已出餐
none_new: 有新订单会出现在这里，并响铃提醒。
none_cooking: 没有制作中的订单。
none_out: 没有待送出的订单。
finished: 24 小时内已结束
placed: 待接单
preparing: 制作中
ready: 已出餐
delivering: 配送中
completed: 已完成
cancelled: 已取消
to_preparing: 接单
to_ready: 出餐
to_delivering: 开始配送
to_completed: 完成
to_cancelled: 取消订单
sure_cancel: 确定取消这一单吗？顾客会收到通知，优惠券会退回。
dine_in: 堂食
takeaway: 打包
delivery: 外送
without: 不要{food}
minutes: '{minutes} 分钟'
order: 订单
where: 桌号
total: 合计
discount: 优惠
charges: 其他费用
payment: 收款
paid: 已收款
unpaid: 未收款
mark_paid: 确认收款
slip_of: 小票 {number}
print: 打印小票
back: 回到订单
find: 搜单号或尾号
none_found: 本店没有这个尾号的订单。
find_dish: 搜菜名
stock_hint: 点一下，本店这道菜即沽清；再点一下恢复。
sold_out: 已沽清
part_sold_out: '{dish}已沽清'
now_sold_out: '{dish}已沽清。'
now_on_sale: '{dish}已恢复售卖。'
sure_paid: 确定已收到 {amount} 吗？确认后不能撤销。
