in_review: 待审核
none_in_review: 没有待审核的退款。
owed: 待退钱
owed_hint: 先在收银台把钱退给顾客，再在这里确认；确认后顾客才会收到已退款的通知。
none_owed: 没有欠着的退款。
settled: 已处理
refund: 退款单
amount: 金额
order_facts: 实付 {total}，{time} 下单
cancelled_order: 订单已取消
approve: 同意
refuse: 拒绝
sure_approve: 确定同意退款 {amount} 吗？
sure_refuse: 确定拒绝这笔退款吗？顾客会收到通知。
manager_decides: 等店长审核
manager_pays: 等店长退钱
mark_paid_out: 确认已退钱
paid_out: 已退钱
refused: 已拒绝
now_approved: 已同意，还需退给顾客 {amount}。
now_refused: 已拒绝，并已通知顾客。
open: 待处理
closed: 已关闭
none_open: 没有待处理的工单。
none_closed: 还没有关闭的工单。
urgent: 紧急
complaint: 投诉
allergy: 过敏提醒
safety: 食品安全
person: 要求人工
favour: 需店长决定
failure: 助手没办成
chat: 查看对话
close: 关闭工单
now_closed: 工单 {number} 已关闭。
