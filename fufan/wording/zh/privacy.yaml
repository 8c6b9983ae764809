retention: 对话开始满 {days} 天且不再使用后会删除。订单、订座、退款和工单会保留。
find: 查找顾客数据
by: 查找方式
phone: 手机号
member: 会员编号
session: 对话编号
value: 号码或编号
look_up: 查找
not_a_phone: 这不是有效的电话号码。
nothing_held: 没有这位顾客的数据。
held: 已保存的数据
sessions: 对话
members: 会员资料
held_coupons: 优惠券
orders: 订单
refunds: 退款
bookings: 订座
tickets: 工单
contacts: 其他会员留了此号码的记录
saved_cases: 已保存的回归用例
unreadable_case: 用例文件 {file} 含有这位顾客的数据，但无法读取。请先修正或删除它，再重试。
warning: 删除后，对话及其用例、会员资料和优惠券都不再保留。其他记录会留下，但不含姓名、电话、地址和备注，请先处理完退款、配送和订座。
export: 导出
erase: 删除这位顾客的数据
confirm_erase: 删除这位顾客的数据？此操作无法撤销。
erased: 这位顾客的数据已删除。
busy: 这位顾客正在对话，本次未删除任何数据。请稍后再试。
