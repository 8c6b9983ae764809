title: 对话检查器
open: 检查
back: 返回对话
turns: 各轮对话
turn_number: 第 {number} 轮
tab_turn: 第 {number} 轮
tab_replay: 回放
tab_fork: 分叉
tab_case: 存为用例
with_staff: （人工接待中，助手没有回复。）
crossed: 这条消息与前一条错开了
planner: 规划器
planner_embedded: 内置
planner_model: 大模型
planner_fallback: 内置（大模型未成功）
planner_none: 未使用
confidence: 内置规划器的把握
sure: 有把握
unsure: 没把握
time: 耗时
tokens: Token 输入 / 输出
clock: 门店时间
path: 在图中的路径
changes: 槽位与购物车
no_changes: 没有变化。
none: 无
held_party_size: 人数
held_budget: 预算
held_date: 日期
held_time: 时间
held_seating: 座位
held_allergies: 过敏
held_avoid: 忌口
held_vegetarian: 素食
held_no_spice: 不吃辣
held_coupons: 优惠券
held_discount: 优惠
held_total: 合计
steps: 步骤、调用与结果
requests: 大模型请求
spent: 输入 {sent} token（缓存 {cached}），输出 {received}，{ms} ms
system: 系统提示词与工具（{count} 个）
reply: 回答
replay_hint: 用现在的代码，从这一轮起按当时的菜单、时间、记录和大模型回答重跑。
same: 第 {first} 至 {last} 轮没有差异。
differs: 第 {turn} 轮在第 {step} 步（{node}）出现差异。
field: 字段
recorded: 原记录
replayed: 回放
forked: 分叉
fork_message: 假如客人说的是
fork_hint: 之后的消息照原样继续。不会产生真实的订单、预订或工单，也不会调用大模型。
run_fork: 运行分叉
changed: 有变化
unchanged: 相同
cannot_run: 无法运行：消息是空的，或这一轮的检查点已不存在。
case: 把第 1 至 {number} 轮存为回归用例
case_hint: 用例按实际发生的结果生成。请改正助手做错的地方，并删去姓名和地址。
save_case: 保存用例
case_saved: 已保存为 {name}。用 fufan eval --saved 运行全部用例。
case_audited: 保存了回归用例
