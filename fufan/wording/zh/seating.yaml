day: 日期
day_before: 前一天
day_after: 后一天
totals: '{bookings} 个预订 · {guests} 位客人'
none: 这一天没有预订。
no_tables: 本店还没有可订的桌位，店长可以在“设置”里添加。
by_table: 各桌预订情况
table: 桌位
seats: '{count} 座'
party: 人数
party_of: '{count} 位'
name: 客人
phone: 电话
note: 备注
booking: 预订 {number}
back: 回到当天
booked: 已预订
seated: 已入座
no_show: 未到店
cancelled: 已取消
seat: 入座
mark_no_show: 未到店
sure_no_show: 确定标为未到店并释放桌位吗？
cancel: 取消预订
sure_cancel: 确定取消预订并释放桌位吗？
add: 添加电话预订
any_table: 自动安排
book: 预订
added: 已预订 {table}。
block: 锁桌或整天停订
all_tables: 全部桌位
all_day: 全天
since: 开始
until: 结束
block_hint: 不填时间即全天。已有的预订不受影响。
do_block: 锁定
block_label: 已锁定
blocked: 已锁定。
blocked_over: 已锁定，但这个时段已有的 {count} 个预订仍然有效，请联系客人。
unblock: 解除
