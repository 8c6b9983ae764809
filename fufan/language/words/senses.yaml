# Words grouped by what they do in a sentence, so that what the act model learns of one carries over to the rest.
# Each value is a list separated by spaces; an underscore joins the words of one entry.
want: >-
  要 来 想要 想吃 想喝 想点 整 搞 弄 上 拿 点 叫 给我 给俺 给咱 嚟 畀 安排 盛 打包 下一 冲 尝尝 试试
  want wanna need like_to would_like i'd_like id_like take have get grab give_me gimme bring order go_with go_for fancy
  i'll_do we'll_do try pick choose send_over hook_me hit_me
more: >-
  再 加 添 追加 还要 还有 另外 多来 多要 续 补 也 顺便 外加 加上
  add another more also plus too as_well extra additional throw_in refill tack_on
not: >-
  不 别 没 莫 甭 勿 唔 没有 无 不用 不必 无需 不需要 先别 先不 暂时不 不想 冇
  not no don't dont do_not never won't wont didn't didnt doesn't isn't wasn't haven't hasn't can't cant cannot nope nah
unwant: >-
  不要 不点 不吃了 不喝了 不想要 不想吃 不想喝 去掉 删 删掉 删除 划掉 撤 撤掉 拿掉 移除 减掉 砍掉 免了 去了 唔要 拿走 扔掉
  remove delete drop scrap scratch ditch lose nix axe bin take_off take_out get_rid forget skip cross kill strike
leave_out: >-
  不放 别放 不加 别加 免 走 少放 多放 少 莫放 不搁 别搁 放 搁 分开
  without hold minus leave_out leave_off on_the_side light easy_on less with
fewer: 减 减少 少一 少要 少来 去一 退一 fewer one_less reduce decrease down_by knock subtract
change: >-
  换 改 换成 改成 改为 换为 改到 调 变 替换 更改 修改 挪 推 提前 延后 推迟 改期
  change swap switch replace instead rather make_it make_that make_them substitute sub exchange move push reschedule
  update amend bump shift postpone
only: 只 就要 只要 只留 仅 除了 够了 就够 就行 only just except apart_from enough
keep: 留 留着 保留 不动 别动 不变 照旧 存着 攒 keep leave save stay as_is
all: 全 都 全部 所有 统统 通通 整单 其他 别的 其余 all everything whole entire both each every rest lot
wipe: 清空 清掉 重新 重来 从头 重点 clear empty start_over start_again reset wipe from_scratch
cancel: 取消 撤销 撤单 退订 作废 去不了 来不了 不去了 不来了 cancel call_off void can't_make can't_come
refund: 退款 退钱 退 退还 退回 返还 赔 还钱 退费 refund money_back reimburse chargeback refunded
finish: >-
  下单 结账 买单 埋单 结算 提交 付款 付钱 支付 就这些 就这样 点好 点完 齐了 没别的 就这么多 上菜
  checkout check_out pay bill place submit that's_all that's_it that'll_be that's_everything done ring_up send_it finish
  put_it_through nothing_else
cart: 购物车 已点 点了 点的 单子 一共 总共 合计 总价 cart basket so_far total altogether ordered subtotal
record: 订单 那单 这单 一单 单号 的单 my_order the_order that_order
again: >-
  上次 上回 之前 以前 上一次 老样子 老规矩 照旧 一样 昨天 前天 上周 上礼拜 上个月 每次 常点 那天 小时候
  last_time usual same again previous before yesterday last_week ago used_to always last_visit reorder
later: >-
  下次 下回 改天 待会 等会 一会 回头 以后 再说 等下 等等 稍等 想想 考虑 犹豫 也许 可能 说不定 再看
  later next_time maybe perhaps might yet wait hang_on hold_on think thinking unsure not_sure hmm second moment
if: 如果 要是 假如 万一 的话 若 假设 除非 if unless suppose in_case provided as_long_as whether
but: 但 但是 不过 可是 就是 只是 然而 but though however although
said: 说 听说 据说 告诉 网上 评价 念叨 said says heard told saw read review reckons
ask: >-
  吗 么 嘛 呢 啥 什么 哪 哪个 哪些 怎么 咋 如何 几 是不是 有没有 能不能 可不可以 是否 请问 为什么 为啥 咩 乜 怎样 怎么样
  what which how why where when who is_it is_the is_there are_there are_the does do_you are_you what's whats
may: 能 可以 可否 能否 麻烦 请 帮我 帮忙 can could may would please pls plz kindly
price: 多少钱 几块 几多钱 价格 价钱 啥价 什么价 怎么卖 咋卖 售价 贵 单价 几钱 how_much price cost costs expensive pricey charge
cheap: 便宜 实惠 划算 省 性价比 最低 cheap cheaper cheapest affordable best_deal saves lowest value
budget: 预算 以内 以下 不超过 别超 左右 人均 封顶 控制在 budget under max maximum spend per_head no_more_than within
suggest: >-
  推荐 建议 搭配 配一 配个 吃啥 吃什么 点啥 点什么 喝啥 喝什么 介绍 看着 帮我选 帮我挑 吃点啥 好吃的
  recommend recommendation suggest suggestion suggested recommended should_i should_we surprise advice ideas put_together
menu: 菜单 有啥 有什么 有哪些 招牌 特色 热销 销量 最火 人气 卖得 必点 menu popular signature best_seller bestseller specials selection
contain: >-
  含 里面有 里有 里面 配料 原料 食材 成分 做的 放了 馅 包含 包括 过敏原
  contain contains ingredient ingredients made_of made_with made_from what's_in in_it come_with comes_with include allergen
energy: 热量 卡路里 大卡 千卡 多少卡 calorie calories kcal cals fattening
taste: >-
  辣 甜 咸 酸 麻 苦 腻 口味 味道 好吃 好喝 口感 清淡 下饭
  spicy sweet salty sour bitter taste tastes flavour flavor mild rich tasty strong
size: 分量 份量 量大 多大 够吃 够不够 几个人吃 几人份 portion how_big feed serves filling share
stock: 还有吗 有货 卖完 售罄 有卖 供应 有吗 available in_stock sold_out left still_have serve sell
need: >-
  过敏 忌口 不吃 不能吃 吃不了 吃素 素食 清真 不耐 孕妇 戒 不沾 不碰
  allergic allergy allergies intolerant vegetarian vegan halal coeliac celiac can't_eat don't_eat can't_have pescatarian
away: 外带 带走 外卖 堂食 配送 送到 自取 店里吃 to_go takeaway take_away takeout delivery deliver for_here eat_in dine_in pickup
coupon: 券 优惠 优惠券 折扣 抵扣 满减 代金券 打折 叠加 coupon voucher discount promo code offer deal stack
use: 用 使用 用上 用掉 抵 use apply applied redeem using
table: >-
  订位 订座 预订 预定 预约 订 定 位子 位置 座位 桌 包间 包厢 包房 留位 大厅 卡座 台
  book booking reserve reservation table seat seats room booked reserved
status: 到哪 进度 状态 多久 还没 催 好了没 做好 到账 查 status where's how_long ready track eta arrived yet_to
bad: >-
  投诉 差评 难吃 太差 态度 脏 慢 凉了 上错 漏 少了 离谱 失望 生气 垃圾 恶心 过分 差劲 无语 不理 坑
  complain complaint terrible awful rude dirty slow wrong missing disgusting worst disappointed unacceptable ridiculous
  burnt soggy overcharged ignored horrible
harm: >-
  头发 虫 蟑螂 苍蝇 钢丝 玻璃 塑料 异物 变质 发霉 馊 拉肚子 腹泻 呕吐 吐 中毒 红疹 肿 医院 烫伤 没熟 肚子疼 吃出
  hair bug cockroach insect glass plastic metal mould mold raw undercooked sick vomit vomiting poisoning diarrhea rash
  swelling hospital reaction ill choked
staff: 人工 真人 客服 经理 店长 服务员 老板 负责人 领导 human person manager waiter waitress staff agent someone supervisor server
free: 免单 免费 送我 赠送 补偿 赔偿 抹零 便宜点 for_free on_the_house comp compensation waive
open: 营业 开门 关门 打烊 几点 开到 下班 open close closing opening hours shut
place: 地址 在哪 怎么走 路线 导航 address located location directions find_you
facility: >-
  wifi 无线 停车 发票 开票 宠物 厕所 洗手间 卫生间 充电 宝宝椅 儿童椅 自带 会员 积分 抽烟 吸烟 刷卡 支付宝 轮椅
  parking park invoice receipt dog pet toilet restroom bathroom charger highchair high_chair corkage wheelchair password
  smoking card cash loyalty dress_code
elsewhere: >-
  酒店 宾馆 住宿 民宿 景点 门票 票价 游玩 旅游 地铁 公交 出租车 打车 车牌 高铁 火车 机票 航班 电影 股票 基金 天气 作文 作业 代码
  翻译 快递 新闻 评分 博物馆 公园 彩票 房价
  hotel flight train taxi uber cab movie film stock crypto bitcoin weather essay homework code_for python translate parcel
  news museum ticket tickets poem football
agree: >-
  好 好的 行 可以 对 是的 嗯 确认 确定 没问题 没错 成 中 要得 妥 同意 好嘞 好啊 是 👌 👍 ✅
  yes yeah yep yup ok okay sure confirm confirmed correct right fine go_ahead perfect great alright sounds_good absolutely
withdraw: 算了 不了 罢了 不用了 拉倒 never_mind nevermind forget_it no_thanks
mistake: 不对 错了 说错 打错 搞错 不是 口误 其实 actually i_mean meant oops sorry mistake scratch_that my_bad no_wait wait_no
thank: 谢谢 多谢 感谢 谢啦 辛苦 谢了 🙏 thanks thank cheers ta thx ty appreciate
hello: 你好 您好 哈喽 嗨 在吗 喂 早上好 hi hello hey hiya morning howdy yo
love: 不错 绝了 好评 赞 喜欢 满意 棒 过瘾 惊艳 love loved amazing delicious lovely excellent fantastic awesome favourite favorite
other_person: >-
  朋友 同事 老婆 老公 孩子 娃 我妈 我爸 他 她 儿子 女儿 老伴 女朋友 男朋友 隔壁 客户
  friend wife husband kid kids son daughter mum mom dad he she partner colleague mate boyfriend girlfriend
that: 这个 那个 它 刚才 刚刚 这 那 第 最后 其中 另一 it that this those them first last other
