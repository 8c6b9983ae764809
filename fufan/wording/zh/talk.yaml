greet: 您好，我是{brand}的{assistant}，点餐、订位、查订单都可以找我。
thanks: 不客气，有需要随时叫我。
bye: 再见，欢迎下次光临！
identity: 我是{assistant}，{brand}的 AI 助手，能帮您点餐、用券、订位和处理售后，也能帮您叫店员。
praise: 谢谢夸奖，您满意我们就开心！
chat: 我在呢。想吃点什么，随时告诉我。
okay: 好的，有需要随时叫我。
check: 怕理解错，麻烦回个“好”或点确认。
wait: 不着急，您慢慢想。
off_topic: 这个我帮不上忙，我只负责{brand}的点餐、订位和售后。
nothing_said: 我还没说什么呢，点餐、订位都可以找我。
dropped: 好的，先不办了。
dropped_place_order: 好的，先不下单，菜还给您留着。
dropped_book_table: 好的，先不订了。
dropped_change_booking: 好的，不改了，原来的预订不变。
dropped_cancel_booking: 好的，不取消，预订还给您留着。
dropped_cancel_order: 好的，不取消，订单照常。
dropped_request_refund: 好的，不申请退款了。
booking_stands: 好的，位子还给您留着，要改或取消随时跟我说。
order_stands: 好的，刚才的订单照常做，要取消请尽快跟我说。
unanswered: 抱歉，这个我这里没有资料，可以帮您找店员问问。
ask_staff: 范围、运费和时间可以问店员。
hours: "{store}的营业时间是 {hours}。"
address: "{store}的地址是{address}。"
phone: "{store}的电话是 {phone}。"
unclear: 抱歉，我没太明白。
unclear_again: 抱歉，我还是没明白，您也可以直接找店员。
ask_guess: 您是想{guesses}？
ask_dish: "{dish}，您是想点一份，还是先了解一下？"
order_dish_label: 点{dish}
order_dish_message: 来一份{dish}
about_dish_label: 了解一下
about_dish_message: "{dish}里有什么"
quoted: "{text}（摘自《{source}》）"
