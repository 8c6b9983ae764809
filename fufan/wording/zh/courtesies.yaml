# What a chat model may put before a reply. Each is one clause, and states no fact, outcome or promise.
understood: 明白。
sorry: 实在抱歉。
sympathy: 理解您的心情。
thanks: 谢谢您。
question: 问得好。
let_me_see: 我来看看。
hello: 您好！
welcome: 欢迎光临！
birthday: 生日快乐！
congratulations: 恭喜恭喜！
long_day: 辛苦了。
take_care: 您多保重。
no_hurry: 不着急。
