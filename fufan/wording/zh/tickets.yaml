complaint: 实在抱歉，让您不愉快了。我已经反馈给门店，店员会跟进处理。
safety: 非常抱歉！我已加急通知门店。请先别再吃，留好食物；如有不适请尽快就医，呼吸困难、嘴唇或喉咙肿胀请立即拨打急救电话。
person: 好的，已经通知店员，请稍等。店员接手前，我还可以继续帮您。
favour: 这个我做不了主，已经转给店长，由店长决定。
failure: 我已经请店员来帮您。
number: 工单号 {number}。
complaint_again: 抱歉，您说的我已经补充给门店了，店员会一并处理。
complaint_still: 您的心情我明白，真的对不起。这句我也转给门店了。
safety_again: 已经补充到加急工单里，门店会优先处理。身体不适请先就医，不要等我们回复。
person_again: 已经通知店员了，我又留了一次言，请再稍等一下。
favour_again: 这个需要店长决定，我已经补充到您的工单里。
failure_again: 这件事我也补充给店员了。
unreachable: 抱歉，系统出了故障，我没能通知到店员，请直接找店员处理。
safety_unsent: 请先别再吃；如有不适请尽快就医，呼吸困难请立即拨打急救电话。
call_us: 着急的话可以打门店电话 {phone}。
person_label: 找店员
person_message: 转人工
nobody_on_duty: 现在没有人工客服在线，我已经给店员留言，上线后会看到。这期间我还可以继续帮您。
nobody_on_duty_still: 抱歉，人工客服还没上线，我把这句也留给店员了。
allergy: 您的订单已经送到后厨，我已加急通知店员，请等他们答复后再吃。
allergy_note: 顾客下单后才说明对{foods}过敏，请马上告知后厨。订单 {orders}。
