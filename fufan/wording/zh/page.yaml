language_name: 中文
choose_store: 请选择门店
no_such_store: 没有找到这家门店，请从下面选一家。
needs_script: 这个页面需要开启 JavaScript。也可以直接招呼服务员。
table: "{table} 桌"
close: 关闭
about: 门店信息
address: 地址
hours: 营业时间
phone: 电话
new_chat: 开始新对话
new_chat_hint: 新对话里看不到现在的购物车，未登录时下的订单和订位也不会带过去。
demo_sign_in: 以演示会员身份体验
demo_hint: 带优惠券和历史订单
demo_signed_in: 已登录演示会员

welcome: 欢迎光临
introduction: 我是{assistant}，这里的 AI 服务员。点菜、订位、问优惠，说一声就行。
starter_meal: 帮我配一桌
starter_meal_message: 两个人，推荐几个菜
starter_popular: 看看招牌
starter_popular_message: 什么菜最受欢迎？
starter_booking: 订个位子
starter_booking_message: 我想订个位子
starter_coupons: 查查优惠
starter_coupons_message: 我有哪些优惠券？

chat: 对话
you: 我
message: 消息
placeholder: 想吃点什么？
send: 发送
stage_received: 稍等…
stage_thinking: 我想想…
stage_working: 正在查…
suggestions: 接下来可以
approve: 确认
decline: 先不要

menu: 菜单
search: 搜菜名、食材
categories: 分类
all_dishes: 全部
other_dishes: 其他
more_dishes: 显示更多
found: 找到 {count} 道
nothing_found: 没有找到。换个词，或者直接问我。
menu_failed: 菜单没加载出来。
sold_out: 已售罄
served_at: "{hours} 供应"
spice_1: 微辣
spice_2: 中辣
spice_3: 很辣
serves: "{count} 人份"
calories: "{count} 千卡"
includes: 包含
ingredients: 食材
allergens: 过敏原
allergens_none: 菜单未列出过敏原
allergens_unknown: 暂无资料，有过敏请先问店员
add_dish: 添加{dish}
pick_one: 选一项
pick_any: 可多选
leave_out: 不要放
without: 不要{ingredient}
note: 备注
note_placeholder: 有别的要求可以写在这里
add_to_cart: 加入购物车
one_more: 加一份{dish}
one_fewer: 减一份{dish}
add_message: 来 {count} 份{dish}
with_details: "{text}（{details}）"
comma: 、

cart: 购物车
clear_cart: 清空购物车
subtotal: 小计
discount: 优惠
saved: 已省 {amount}
total: 合计
check_out: 去下单
check_out_message: 下单

retry: 重试
offline: 网络不太好。放心重试，不会重复下单。
too_fast: 消息有点多，请稍等一会儿再试。
busy: 现在有点忙，请稍后再试，或者招呼服务员。
too_long: 消息太长了，最多 {limit} 个字。
refused: 这条消息没能处理，请换个说法，或者招呼服务员。
expired: 这段对话已经结束了。
staff_named: 店员 {name}
rate: 这次服务怎么样？
stars: "{stars} 星"
rated: 谢谢您的评价。
not_rated: 没有提交成功，请再试一次。
