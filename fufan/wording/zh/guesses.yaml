# What an unclear message may have meant: an act's name, then "what the question calls it | what its button says".
browse: 看菜单|看看菜单
recommend: 听推荐|推荐几个菜
show_cart: 看已点的菜|我点了什么
checkout: 下单|下单
clear: 清空已点的菜|清空购物车
reorder: 照上次再点一单|和上次一样再来一单
take_suggestion: 按推荐的点|就按你推荐的来
coupon_list: 看优惠券|我有什么优惠券
book: 订位|我想订位
booking_change: 修改预订|我要修改预订
booking_cancel: 取消预订|我要取消预订
booking_lookup: 查预订|查一下我的预订
order_status: 查订单|查一下我的订单
order_cancel: 取消订单|我要取消订单
refund: 申请退款|我要申请退款
complaint: 投诉|我要投诉
human: 找店员|转人工
