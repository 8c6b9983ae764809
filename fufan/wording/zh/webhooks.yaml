alert: "{store}有紧急工单 {number}。顾客留言：\n{words}"
webhook: Webhook
wecom: 企业微信群
on: 已开启
off: 未设置
goes_to: 发送到 {host}
set_webhook: 设置 FUFAN_WEBHOOK_URL 和 FUFAN_WEBHOOK_SECRET 后，订单、订座、退款和工单会推送到您自己的系统。
set_wecom: 设置 FUFAN_WECOM_URL 后，紧急工单会提醒到群里。
waiting: 条待发送
failures: 发送失败
no_failures: 没有发送失败的事件。
event: 事件
fault: 失败原因
attempts: 已试 {count} 次
next_try: 下次重试
actions: 操作
retry: 重试
retry_all: 全部立即重试
retrying: 正在重试，请稍后刷新查看结果。
discard: 丢弃
confirm_discard: 丢弃这条事件？它不会再发送，同一记录之后的事件照常发送。
discarded: 事件已丢弃。
payment: 付款
pay_link: 付款链接
pay_link_hint: 留空则顾客到前台付款。链接须含 {{order}}，还可以含 {{total}}、{{cents}}、{{currency}} 和 {{store}}。每笔付款由您的系统通过 API 告知。
save: 保存
pay_link_saved: 未付款的订单现在会显示付款链接。
pay_link_removed: 顾客现在到前台付款。
