listening: 好的，有需要随时叫我。
not_now: 再想想
not_now_message: 先不用了
one_at_a_time: 咱们一件一件来，先确认这个。
back_to: 接着刚才的，{question}
stale_button: 这个按钮已经失效了，没有做任何改动。
lapsed: 刚才的确认超过 10 分钟，已经失效，需要重新确认。
check_again: 刚才的消息有点错开了，还没有办理，请再核对一下。
changed: 情况刚刚有变，还没有为您办理。
row_changed: "{label}：{old} → {new}。"
not_done: 抱歉，系统出了点问题，这次没有办成。
outcome_unknown: 抱歉，系统出了点问题，暂时查不到是否办成。再确认一次也不会重复办理。
misread: 抱歉，这句我没弄明白，没能办成，麻烦换个说法。
failed: 抱歉，系统出了点问题，这一步没有办成，请稍后再试。
partly: 还有一部分我没处理成，麻烦再说一遍。
switched_off: 抱歉，这项服务暂时没有开放，可以找店员帮忙。
too_many: 请求有点多，请 {seconds} 秒后再试。
taken_over: 刚才店员接手过，之前那次确认已经作废，请再核对一下。
with_staff: （这句由店员回复。）
rehearsed: 这是演练，没有真正办理。
