title: 确认订单
summary: 您点的是{lines}。
question: 确认下单吗？
left_out: "{dishes}还没选好，不在这一单里。"
either: "“{dishes}”"
empty: 您还没点东西呢，先挑几样吧。
choice_open: "{dish}现在需要选{group}。"
fix_first: 去掉或换一样就能下单了。
remove_label: 去掉{dish}
remove_message: "{dish}不要了"
placed: 下单成功，订单号 {number}。
all_sent: 您点的都已经下单了。
pay_at_counter: 一共 {total}，请到前台付款。
pay_on_delivery: 一共 {total}，还未付款，由门店收取。
pay_by_link: 一共 {total}，可以点下面的链接付款。
pay: 去付款 {total}
nothing_to_pay: 这单不用付款。
track_label: 查看订单
track_message: 我的订单怎么样了
dine_in: 堂食
dine_in_label: 堂食
dine_in_message: 在店里吃
takeaway: 打包自取
takeaway_label: 打包
takeaway_message: 打包带走
delivery: 外送
delivery_label: 外送
delivery_message: 帮我外送
set_dine_in: 好的，在店里吃。
set_takeaway: 好的，给您打包。
set_delivery: 好的，给您外送。
to_address: 好的，送到{address}。
address_noted: 地址记下了。
phone_noted: 电话记下了。
by_takeaway: 打包带走。
by_delivery: 外送到下面的地址。
offered: 本店提供{service}，在这里点就行。
not_offered: 抱歉，本店不提供{service}，可以{offered}。
offered_at: "{stores}可以{service}。"
ask_phone: 方便留个联系电话吗？
ask_address: 送到哪个地址？
bad_phone: 这个电话号码好像不对。
long_address: 地址最多 {length} 个字，麻烦写短一点。
