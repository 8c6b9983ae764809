every_store: 全部门店
period: 时间范围
today: 今天
days: 近 {count} 天
chats: 对话数
settled: 自助解决率
order_rate: 下单转化率
time_to_order: 下单用时
handed_over: 转人工
rating: 评分（满分 5）
ratings: 评分分布
tool_success: 工具成功率
reply_time: 平均回复
aborted: 中断率
tokens: Token 用量
cost: 模型费用
by_store: 各门店数据
seconds: '{count} 秒'
minutes: '{count} 分'
nothing: 这段时间还没有顾客对话。
warn_tool_success: 工具成功率低于 95%。
warn_reply_time: 平均回复超过 3 秒。
warn_aborted: 中断率超过 5%。
warn_rating: 评分低于 4 分。
method: 产生工单或被员工接管的对话计为转人工，其余计为自助解决。没有得到回复、或因故障只得到道歉的消息计为中断。模型费用的币种与模型单价一致。
