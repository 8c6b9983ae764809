entry: "{dish} {figure}"
kcal: "{calories} 千卡"
found: 有{dishes}。
found_many: 有 {count} 样，比如{dishes}。
popular: 点得最多的是{dishes}。
cheapest: 最实惠的是{dishes}。
dearest: 价格最高的是{dishes}。
lightest: 清淡些的有{dishes}。
categories: 菜单分{categories}。
category_label: "{category}"
category_message: 有什么{category}
none_found: 抱歉，菜单上没找到这样的。
none_suit: 有{dishes}，不过不合您的忌口（{diet}）。
some_left_out: 不合忌口的（{diet}）没有列。
price: "{dish} {price}。"
also_as: 也可以选{options}。
available: "{dish}有的，{price}。"
includes: "{dish}里有{parts}。"
ingredients: "{dish}里有{ingredients}。"
made_with: 用的是{ingredients}。
no_ingredients: 菜单没写{dish}的配料，可以问问店员。
allergens: "{dish}的过敏原有{allergens}。"
no_allergens: "{dish}没有标注的过敏原。过敏严重的话，也请告诉店员一声。"
holds: "{dish}里有{foods}。"
may_hold: "{dish}可能含{food}，请跟店员确认。"
not_listed: "{dish}的配料里没写{food}。"
cannot_tell: 菜单没写{dish}的配料，我没法确定是否含{food}，请跟店员确认。
vegetarian: "{dish}在菜单上标的是“{tags}”。"
not_vegetarian: "{dish}不是素的。"
not_marked_vegetarian: 菜单没把{dish}标成素的。
calories: "{dish}一份约 {calories} 千卡。"
no_calories: 菜单没标{dish}的热量。
description: "{dish}：{text}。"
spice_0: "{dish}不辣。"
spice_1: "{dish}有一点辣。"
spice_2: "{dish}是中等辣度。"
spice_3: "{dish}很辣。"
signature: 这是我们的招牌。
no_taste: 菜单没写{dish}的口味，可以问问店员。
serves: "{dish}适合 {people} 个人吃。"
no_portion: 菜单没标{dish}够几个人吃，告诉我人数，我可以帮您配。
has_options: "{dish}可以这样选。"
no_such_option: "{dish}没有这个选项，不过可以备注给后厨。"
no_options: "{dish}没有可选的规格，有要求我可以备注给后厨。"
menu_no_options: 菜单上没有可选的规格，有要求我可以备注给后厨。
group: "{group}：{options}。"
