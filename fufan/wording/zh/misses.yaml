about: 助手没能听懂或答不上来的话，按次数排序。在这里教给它，下一条消息起生效。
none: 暂时没有需要补充的内容。
times: '{count} 次'
unclear: 没听懂
dish: 菜名不认识
question: 答不上来
dismiss: 忽略
words: 顾客对菜品的叫法
means: 对应的菜品
make_alias: 设为别名
make_answer: 加入问答
everywhere: 所有门店通用
or_answer: 作为问题来回答
or_alias: 这是在说一道菜
now_means: “{alias}”已设为“{dish}”的别名。
alias_taken: “{alias}”已经是“{dish}”的叫法。
made_alias: 为菜品添加别名
dismissed: 忽略一条没听懂的消息
