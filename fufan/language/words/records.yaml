# How guests point at one of their orders or bookings. English entries match whole words.
positions:
  "0": [第一, 第1, 头一, 前一个, 前面那, 前面的, 早一点, 早点的, 早点那, 早些, 较早, 比较早, 最早, 早的那, 早那, 先下的, 先点的, 先订的, 两个都, 两单都, 俩都,
      first, 1st, earlier, earliest, older, oldest, sooner, former, both, next booking, next reservation]
  "1": [第二, 第2, second, 2nd]
  "2": [第三, 第3, third, 3rd]
  "3": [第四, 第4, fourth]
  "-1": [最后, 最近, 最新, 最晚, 后一, 后面那, 后面的, 后来, 晚一点, 晚点的, 晚点那, 晚些, 较晚, 比较晚, 晚的那, 后下的, 后点的, 后订的,
       last, latest, later, latter, newer, newest, most recent, recent]
# The newest order. Of a booking these say when it was made, not when it is.
newest_order: [刚, 上一单, 上单, 上一笔, 上一个, 上个订单, 上次, 上回, 方才, just placed, just ordered, just made, just put, just sent, just did,
               just now, previous, a minute ago, a moment ago]
# Of bookings, the nearest is the first.
nearest: [最近, nearest, soonest, upcoming]
weeks:
  "-1": [上周, 上星期, 上个星期, 上礼拜, 上个礼拜, last week]
  "0": [这周, 本周, 这星期, 这个星期, 这礼拜, 这个礼拜, this week]
  "1": [下周, 下星期, 下个星期, 下礼拜, 下个礼拜, next week]
largest: [贵的, 最贵, 贵一点, 大的那, 金额大, 金额高, 人多的, bigger, biggest, larger, largest, more expensive, most expensive, pricier]
smallest: [便宜的, 最便宜, 便宜那, 便宜一点, 小的那, 金额小, 金额低, 人少的, smaller, smallest, cheaper, cheapest]
other: [另一, 另外一, 另外那, 另外的, 别的那, 剩下那, 不是这, other one, other order, other booking, other reservation, the other, not that one, not this one, wrong one]
own: [我的, 我自己, 我那, 我本人, 我下的, 我点的, 我订的, my order, my orders, my own, mine, my booking, my bookings, my reservation, my table]
all: [所有, 全部订单, 历史, 记录, 哪些, 几单, 几笔, orders, bookings, reservations, history]
order_traits:
  placed: [还没做的, 没开始做的, not started]
  takeaway: [打包的, 外带的, 自取的, takeaway one, takeout one]
  dine_in: [堂食的, dine-in one]
booking_traits:
  room: [包间那, 包厢那, 包房那, room one]
  table: [大厅那, 大堂那]
number_cues: [单号, 订单, 编号, 预订号, 预订, 预约号, "#", order, order number, order no, booking, booking number, reservation, reference, ref]
ending_cues: [尾号, 结尾, 后四位, ending, ends in, ends with]
not_positions: [第一次, 第二次, 最后一次机会, first time, second time, at first, first of all, last name, last week, a second, one second, second thoughts, at last]
pointers: [的, 那, 个, 单, 笔, 次, 桌, 条, 都, one, order, booking, reservation, of them, please]
articles: [the, my, our, cancel, refund]
