table: 大厅
room: 包间
room_named: 包间「{name}」
min_spend: ，最低消费 {amount}
summary: "{when}，{party} 位，{place}"
people: "{party} 位"
ask_date_time_party: 您想订哪天几点，一共几位？
ask_date_time: 您想订哪天几点？
ask_time_party: 几点到，一共几位？
ask_date_party: 您想订哪天，一共几位？
ask_date: 您想订哪天？
ask_time: 您几点到？
ask_party: 一共几位？
ask_name_phone: 请问您怎么称呼，电话是多少？
ask_name: 请问您怎么称呼？
ask_phone: 方便留个联系电话吗？
bad_phone: 这个电话号码好像不对。
noted: 好的，{facts}。
no_tables: 抱歉，本店不接受预订，欢迎直接到店。
no_rooms: 抱歉，本店没有包间。
too_large: 抱歉，{party} 位一桌坐不下，最多能坐 {seats} 位，分桌可以请店员安排。
room_too_large: 抱歉，包间最多能坐 {seats} 位。
below_minimum: 抱歉，能坐下的位子 {least} 位起订。
room_below_minimum: 抱歉，包间 {least} 位起订。
ask_hall: 给您安排在大厅可以吗？
ask_other_party: 要换个人数订吗？
past: 这个时间已经过了。
too_soon: 抱歉，订位至少要提前 {minutes} 分钟。
too_far: 抱歉，最多提前 {days} 天预订，现在可以订到{last}。
closed: 抱歉，{time} 不在营业时间内，我们的营业时间是 {hours}。
full: 抱歉，{when} {party} 位的位子订满了。
named_room_full: 抱歉，「{name}」{when} 已经订出去了。
named_room_unsuitable: 抱歉，「{name}」只接待 {least}-{seats} 位。
room_full: 抱歉，{when} 合适的包间订满了。
alternatives: "{times} 还有位。"
ask_other_time: 您想换到什么时间？
too_many: 您已经有 {limit} 个预订了，取消一个才能再订。
already_holds: 提醒一下，您那天 {time} 已经有一个预订。
propose: "{summary}。"
confirm: 确认预订吗？
booked: 订好了！{summary}。预订号 {number}。
title: 预订
title_change: 修改预订
title_cancel: 取消预订
row_store: 门店
row_when: 时间
row_party: 人数
row_place: 座位
row_contact: 联系人
row_note: 备注
row_number: 预订号
row_before: 原来
none: 没有查到您的预订。
none_fits: 没有找到这样的预订。
unknown_number: 您名下没有这个预订号，我只能查看和处理您本人的预订。
was_cancelled: "{when} 的预订已经取消了。"
is_over: "{when} 的预订已经结束，不能再改动。"
found: 您的预订：{bookings}。
between: ；
at_store: "{store}，{summary}"
ask_which: 您说的是哪一个？
ask_change: 想改时间还是人数？
unchanged: 您的预订现在是 {summary}。
stays: 原来的预订还给您留着。
other_store: 这是{store}的预订，修改请联系该店 {phone}；我也可以帮您取消。
propose_change: 改为 {summary}。
confirm_change: 确认修改吗？
changed: 改好了！{summary}。
propose_cancel: 要取消的是：{summary}。
confirm_cancel: 确认取消预订吗？
cancelled: 已取消 {when} 的预订，期待您下次光临。
rules: 可以提前 {days} 天预订，至少提前 {minutes} 分钟，每桌用餐 {length} 分钟。
largest_table: 大厅最大的桌坐 {seats} 位。
rooms: 包间有：{rooms}。
room_rule: "{name} {least}-{seats} 位"
no_room: 本店没有包间。
book_label: 订个位
book_message: 我想订位
mine_label: 我的预订
mine_message: 查一下我的预订
change_label: 修改预订
change_message: 修改预订 {number}
cancel_label: 取消预订
cancel_message: 取消预订 {number}
hall_label: 坐大厅
hall_message: 订大厅的位子
party_message: "{party}个人"
between_facts: ，
is_free: "{when}，{party} 位，有位子。"
too_many_here: 这个网络下的预订太多了，麻烦找店员帮您订。
