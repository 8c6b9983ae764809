line: "{dish}×{quantity}"
detailed: "{dish}（{details}）"
without: 不要{food}
between_notes: ；
and_more: "{lines}等 {count} 样"
added: 好嘞，加了{lines}。
changed: 改好了：{lines}。
removed: "{lines}去掉了。"
noted: "{notes}给您备注上了。"
noted_unnamed: 您的要求备注上了。
fine: 好的。
total: 一共 {total}。
total_with_coupons: 用{coupons}减 {discount}，一共 {total}。
total_row: 合计
over_budget: 比预算多了 {over}。
title: 已点的菜
holds: 您点了{lines}。
empty: 您还没点东西呢。
now_empty: 现在购物车是空的。
cleared: 都清空了，咱们重新点。
sold_out: 抱歉，{dish}卖完了。
hours: 抱歉，{dish}只在 {hours} 供应，现在点不了。
gone: 抱歉，{dish}已经不在菜单上了。
option_gone: "{dish}现在没有{options}可选了。"
not_on_menu: 抱歉，我们菜单上没有{dish}。
not_on_menu_unnamed: 抱歉，有一样我们菜单上没有。
instead: 可以看看{dishes}。
kept: "{dish}先给您留着。"
not_in_cart: 购物车里没有{dish}。
not_in_cart_unnamed: 购物车里没有这一样。
no_such_line: 没找到那一份，您点的是{lines}。
too_much: 每样最多 {units} 份，一单最多 {lines} 样，超出的没有加。量大请联系店员。
long_note: 备注最多 {length} 个字，这条没记上，麻烦说短一点。
no_orders: 我这儿还没有您之前的订单。
no_such_order: 您的订单里没找到这一单。
no_suggestion: 现在没有待加的推荐，我可以给您配一份。
which_dish: 您说的是{choices}？
which_option: "{dish}要{choices}？"
have_label: 来份{dish}
have_message: 来一份{dish}
check_out_label: 去下单
check_out_message: 下单
suggest_label: 帮我推荐
suggest_message: 有什么推荐
browse_label: 看看菜单
browse_message: 看看菜单
replaced: 好嘞，{old}换成了{lines}。
quoted: "“{text}”"
