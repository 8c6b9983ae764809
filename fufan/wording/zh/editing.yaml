tab_menu: 菜品
tab_store: 本店价格与供应
tab_options: 规格做法
tab_coupons: 优惠券
tab_import: 导入导出
tab_settings: 门店信息
tab_tables: 桌位
tab_codes: 桌码
tab_store_faq: 本店问答
tab_faq: 通用问答
tab_policies: 规则
tab_brand: 品牌
tab_tools: 功能开关
tab_stores: 全部门店
saved: 已保存，顾客的下一条消息起生效。
removed: 已删除“{name}”。
remove: 确定删除“{name}”？
remove_coupon: 确定删除“{name}”？会员手中未使用的券也会收回。
nothing: 还没有内容。
another: 再加一行
keep_photo: 保留这张照片
mistyped: 尚未保存，请修改下面标出的内容。
faults: 尚未保存。{faults}
stale: 尚未保存：你打开之后有人改过这项内容。请重新打开，查看最新内容。
required: 请填写内容。
too_long: 最多 {limit} 个字。
out_of_range: 请填写 {least} 到 {most} 之间的数。
not_offered: “{value}”不在可选范围内。
not_an_id: 只能用英文字母、数字、- 和 _。
not_an_address: 请填写 https://order.example.com 这样的网址，后面不要带路径。
not_a_photo: 请选择 JPEG、PNG 或 WebP 图片，不超过 {limit} 百万像素。
last_dish: 菜单至少要保留一道菜。
group_in_use: “{dish}”还在使用这组选项，请先在菜品里取消勾选。
store_in_use: 这家门店已有对话、订单或预订，不能删除。
table_booked: 这张桌还有 {party} 人的预订，请先取消该预订。
add_dish: 添加菜品
add_group: 添加选项组
add_coupon: 添加优惠券
add_faq: 添加问答
add_store: 添加门店
add_table: 添加桌位
about_group: 份量、辣度、加料等。在菜品页勾选后，该菜品即可选择。
about_coupon: 把券发给会员后，他们才能使用。
about_faq: 助手会原样给出这些回答。本店问答优先于通用问答。
about_store: 新门店沿用品牌菜单，桌位需另行添加。
about_table: 这些桌位可以预订，每桌都有桌码。
about_tools: 取消勾选后，助手会告知顾客无法办理，并提供转人工。寒暄和转人工始终开启。
area_ordering: 点餐
area_booking: 订座
area_support: 售后与咨询
numbered_tables: 批量添加桌位
prefix: 桌号前缀
first: 起始编号
count: 数量
about_codes: 桌码指向 {origin}。批量打印前，请先用手机试扫一张。
reach_local: '{origin} 只能在这台电脑上打开，顾客的手机无法访问。'
reach_private: 只有与服务器在同一网络的手机才能打开 {origin}。
set_address: 去设置公开网址。
ask_for_address: 请联系老板设置公开网址。
print: 打印
welcome: 欢迎光临
scan: 扫码点餐
saved_dish: 保存菜品
saved_group: 保存选项组
saved_coupon: 保存优惠券
saved_faq: 保存问答
saved_store: 保存门店
saved_table: 保存桌位
saved_brand: 修改品牌信息
saved_policy: 修改规则
saved_tools: 修改功能开关
removed_dish: 删除菜品
removed_group: 删除选项组
removed_coupon: 删除优惠券
removed_faq: 删除问答
removed_store: 删除门店
removed_table: 删除桌位
