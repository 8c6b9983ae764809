# Words that point to each FAQ topic, separated by spaces. They are features of the topic model, which weighs them:
# rebuild it after a change. In English words `_` is a space, and a plural needs no entry of its own.
wifi: 无线 网络 上网 连网 联网 蹭网 热点 宽带 网速 流量 没信号 有网 的网 个网 歪fai 无限网 网密码 上不了网 连不上网
  连下网 连个网 用网 网能 网怎么 网是 免费网 wifi wi-fi wlan internet wireless network online hotspot wi_fi broadband
  connect connected connection ssid offline signal roaming my_data
parking: 停车 车位 车库 泊车 停哪 停在 车停 开车 自驾 好停 能停 地库 车牌 贴条 辆车 车子 车往 车放 车能 车要 停得下
  停一下 停不停 放车 泊位 车场 停多久 park parking garage valet my_car driving drive car parked meter vehicle
ev_charging: 充电桩 电动汽车 新能源 特斯拉 电车 ev electric_car tesla electric_vehicle
bikes: 自行车 单车 电瓶车 电动车 摩托 骑车 电驴 bike bicycle scooter motorcycle cycling
transit: 轻轨 哪站 哪一站 出站 不开车 nearest_stop station public_transport no_car without_driving 地铁 公交 几号线 哪个口 巴士 subway metro bus train tube transit tram
address: 地址 定位 导航 哪条路 几楼 怎么去 位置在 什么位置 哪个区 店在哪 怎么走到 address located location directions
  find_you gps whereabouts cross_street
hours: 营业 开门 关门 打烊 开到 几点开 几点关 歇业 收档 收摊 通宵 几点下班 开着 休息 闭店 开业时间 几点结束 last_order
  open close closing opening hours shut closed till_when last_orders last_call lock_up shut_up_shop how_late how_early still_serving
holidays: 过年 春节 节假日 国庆 除夕 假期 放假 holiday christmas thanksgiving new_year easter
contact: 电话 联系方式 座机 邮箱 公众号 phone_number email instagram website call_you
branches: 分店 连锁 别的店 其他店 几家店 branch other_location another_location chain
toilets: 厕所 洗手间 卫生间 茅房 方便一下 内急 尿 解手 洗手 茅厕 大号 化妆间 盥洗 解个手 方便下 便所 wc toilet restroom
  bathroom loo washroom lavatory ladies gents pee men's_room ladies'_room women's_room potty facilities freshen_up
  powder_room
baby_care: 母婴 哺乳 喂奶 尿布 尿不湿 冲奶 热奶 奶瓶 辅食 diaper nappy changing_table breastfeed nursing baby_bottle
high_chair: 宝宝椅 儿童椅 儿童座椅 餐椅 婴儿椅 bb凳 bb椅 儿童餐具 宝宝 小孩 孩子 娃 小朋友 岁半 个月大 孙子 孙女 小不点
  高脚椅 婴儿 幼儿 小椅子 儿童 high_chair highchair booster toddler baby kid infant month_old year_old child children
  little_one
kids_menu: 儿童餐 儿童套餐 宝宝餐 儿童菜单 kids_menu kid's_menu children's_menu kids_meal child_portion
kids_price: 半价 身高 一米二 1.2米 儿童价 儿童票 免单 kids_eat_free child_price
play_area: 游乐 乐园 滑梯 玩具 儿童区 play_area playground crayon toy
stroller: 婴儿车 推车 童车 stroller pram buggy pushchair
wheelchair: 轮椅 无障碍 残疾 残障 腿脚 坡道 电梯 台阶 行动不便 拐杖 骨折 爬楼 楼梯 残疾人 wheelchair accessible disabled
  ramp step-free elevator lift stairs mobility walker crutches accessibility handicap handicapped ada steps
pets: 宠物 狗 猫 犬 毛孩子 金毛 泰迪 柯基 柴犬 哈士奇 边牧 拉布拉多 比熊 萨摩耶 汪星人 喵 兔子 鹦鹉 仓鼠 小动物 主子
  带宠 萌宠 二哈 博美 雪纳瑞 法斗 吉娃娃 阿拉斯加 布偶 汪汪 pet dog puppy pup cat animal pooch doggo labrador lab
  retriever poodle beagle corgi terrier furry four-legged leash spaniel chihuahua dachshund husky bulldog pug kitten
  doggie fur_baby canine hound greyhound whippet collie shepherd mutt doodle labradoodle cockapoo pitbull rottweiler
  schnauzer four_legs paws 牵绳 四条腿
smoking: 抽烟 吸烟 香烟 禁烟 电子烟 烟灰 根烟 支烟 烟瘾 无烟 烟民 烟味 雪茄 食烟 抽一 点烟 抽个烟 烟区 smoke smoking
  vape vaping cigarette cigar ashtray smoker cig e-cig
charging: 充电 插座 插头 插孔 电源 没电 数据线 充个电 充会 插板 插排 插线板 充下电 充一下 电量 街电 outlet socket plug
  charger power_bank battery usb charge_my type-c cable power plug_in recharge
laptop: 办公 自习 电脑 笔记本 写作业 看书 论文 学习 laptop study work_from remote_work working macbook computer homework
  studying
time_limit: 限时 坐多久 久坐 坐一下午 用餐时间 时间限制 赶人 吃多久 time_limit linger
outdoor: 户外 露天 室外 露台 外摆 院子 天台 坐外面 外头 坐外 外面的位 外面有位 外面有座 晒太阳 patio terrace outdoor
  garden al_fresco rooftop sit_outside sidewalk deck outdoors eat_outside courtyard outside_seating outside_table
window_seat: 靠窗 窗边 景观 江景 海景 夜景 卡座 window_seat by_the_window view booth
private_room: 包间 包厢 包房 雅间 单间 大包 小包间 隔间 private_room private_dining function_room private_space
minimum_spend: 低消 最低消费 minimum_spend
venue_hire: 包场 团建 年会 婚宴 场地 宴席 酒席 private_event private_party buyout hire venue wedding
climate: 空调 暖气 冷气 毯子 风扇 air_con air_conditioning ac heating heater blanket
music: 音乐 驻唱 乐队 表演 演出 唱歌 变脸 跳舞 歌舞 舞蹈 dancing dancer ktv music band karaoke dj entertainment open_mic singer
quiz: quiz trivia
cooking_help: 代烤 帮烤 帮忙烤 自己烤 不会烤 自己动手 代涮 cook_it grill_it cook_your_own
tv: 电视 球赛 看球 投影 世界杯 大屏 tv football game projector sports screen
luggage: 行李 寄存 箱子 储物 存包 存放 寄放 拉杆箱 luggage suitcase coat_check cloakroom locker baggage backpack
umbrella: 雨伞 伞 雨衣 umbrella
amenities: 围裙 皮筋 头绳 牙签 漱口水 薄荷糖 手套 眼镜布 apron bib toothpick hair_tie mints
photos: 拍照 拍摄 摄影 直播 录像 拍视频 探店 photo film filming picture photography
dress_code: 着装 正装 拖鞋 短裤 穿 dress wear shorts attire jacket flip_flops sneakers jeans
age_limit: 未成年 身份证 年龄限制 18岁 id age_limit minor under_18 under_21
queue: 排队 等位 取号 排号 叫号 过号 拿号 等座 要等 排多久 等多久 人多 排着 候位 翻台 queue waitlist walk-in walk_in
  in_line a_line wait_for_a_table busy packed the_wait a_wait
booking_policy: 订金 定金 押金 保留 留位 迟到 提前几天 提前多久 deposit cancellation no-show grace running_late be_late in_advance
wait_time: 上菜 出餐 出杯 做好 多久能好 prep_time be_ready
invoice: 发票 开票 报销 专票 普票 抬头 税号 小票 收据 个票 张票 报账 要票 发漂 会计 财务 凭证 公账 开张 补票 水单
  invoice receipt fapiao vat expense invoicing reimbursement reimbursed expensing
payment: 付款 支付 刷卡 现金 微信 支付宝 信用卡 花呗 银联 云闪付 纸币 数字人民币 付钱 银行卡 转账 扫码付 结算 付账 给钱
  现钱 八达通 外币 pay payment card cash visa amex mastercard contactless apple_pay venmo paypal applepay cashless debit
  credit cheque bitcoin crypto alipay wechat
split_bill: 分开付 分开结 各付各 分单 平摊 各算各 分别付 分着付 分开买单 分开算 分摊 拆单 aa split separate_check
  separately divide own_check dutch individually
service_charge: 小费 打赏 tip tipping gratuity
  服务费 加收 附加费 额外费用 别的费用 其他费用 service_charge service_fee surcharge hidden_fee
  extra_charge
cover_charge: 茶位 餐位费 餐具费 纸巾 座位费 调料费 小料 蘸料 cover_charge napkin table_charge
tax: 含税 税费 消费税 tax
membership: 会员 积分 办卡 集点 集章 攒分 金卡 入会 注册 vip loyalty member membership points rewards stamp punch_card
  reward perks regulars club
gift_cards: 礼品卡 礼券 储值 充值 礼卡 余额 预付卡 购物卡 gift_card gift_certificate gift_voucher top_up giftcard e-gift
group_deals: 团购 美团券 抖音 大众点评 代金券 groupon deal_site
concessions: 学生 军人 教师 老年 敬老 student senior military veteran teacher nhs
happy_hour: 欢乐时光 酒水特价 happy_hour drink_special
birthday: 生日 寿星 长寿面 纪念日 布置 庆生 过寿 求婚 气球 大寿 周年 生辰 惊喜 birthday bday anniversary celebrate
  celebrating candle balloon celebration occasion
own_cake: 蛋糕 cake cakeage cupcake sponge pavlova baked
corkage: 酒水 开瓶 带酒 红酒 白酒 茅台 五粮液 葡萄酒 洋酒 香槟 瓶酒 的酒 带饮料 带啤酒 好酒 米酒 黄酒 自带酒 带点酒 酒带
  酒能带 自己带酒 自带饮 corkage byob byo wine champagne own_bottle booze own_drink own_beer prosecco whisky whiskey
  own_alcohol own_wine bordeaux burgundy rioja fizz bubbly cork own_red
own_food: 外带食 外食 自带食 带吃的 带零食 带水果 自带菜 食材加工 outside_food own_food snack
alcohol: 卖酒 存酒 酒单 鸡尾酒 licensed full_bar serve_alcohol cocktail liquor
own_cup: 自带杯 杯子 保温杯 随行杯 环保杯 水杯 自己的杯 带杯 自带的杯 自己杯 own_cup reusable mug tumbler keepcup
  thermos flask travel_cup personal_cup my_cup own_container
refills: 续杯 续加 续碗 续面 续饭 加汤 免费续 免费加 畅饮 无限续 无限量 管饱 续 再盛 添饭 加饭 加面 随便喝 再添 refill
  bottomless unlimited top-up endless seconds
water: 白开水 热水 开水 柠檬水 温水 白水 茶水 饮用水 tap_water water
takeaway_boxes: 打包 餐盒 包装费 吃不完 剩菜 袋子 饭盒 盒子 装走 剩下的 剩的 没吃完 吃剩 带回家 doggy_bag leftover
  to-go_box container box box_up wrap_up take_home take_the_rest
pickup: 自取 自提 外带 取餐 pickup pick_up takeout takeaway collection curbside drive-thru drive_through
delivery: 外卖 配送 外送 送餐 起送 送到 饿了么 跑腿 送上门 送货 能送 送不送 给送 骑手 闪送 送过来 送家 运费 送多远 包送
  deliver delivery doordash uber_eats deliveroo grubhub delivered delivering postmates courier
catering: 团餐 茶歇 工作餐 盒饭 上门做 cater catering platter bulk
retail: 周边 零售 底料 咖啡豆 礼盒 伴手礼 邮寄 快递 merch merchandise bag_of_beans retail ship t-shirt
halal: 清真 回民 回族 穆斯林 伊斯兰 halal muslim islamic
kosher: 犹太 洁食 kosher jewish
vegetarian: 素食 吃素 纯素 素菜 斋 荤腥 蛋奶素 vegan vegetarian plant-based veggie meat-free meatless
gluten: 麸质 面筋 gluten celiac coeliac gf
allergens: 过敏 交叉污染 allergy allergen allergic allergies cross-contamination nut
milk: 燕麦奶 植物奶 豆奶 乳糖 脱脂 oat soy almond_milk dairy lactose non-dairy
caffeine: 咖啡因 低因 无因 decaf caffeine
spice: 辣度 不辣 微辣 少辣 太辣 吃辣 鸳鸯 spicy spice mild
msg: 味精 鸡精 添加剂 防腐剂 香精 色素 植脂末 科技与狠活 增鲜 msg additive preservative artificial monosodium
oil: 什么油 地沟油 老油 猪油 菜籽油 转基因 口水油 oil lard
premade: 预制 现做 现炒 料理包 现包 半成品 中央厨房 手工 现杀 from_scratch pre-made premade homemade in-house microwaved
  made_fresh
sourcing: 食材 产地 进货 有机 供应商 哪里产 进口 新鲜 冷冻 source sourced organic local locally free-range supplier
  fair_trade roaster roasted beans come_from 哪里的 哪来的
nutrition: 热量 卡路里 营养 大卡 calorie nutrition nutritional macros carbs
portions: 分量 份量 半份 小份 量大 portion half_size serving
hygiene: 卫生 消毒 后厨 健康证 干净 hygiene sanitise sanitize inspection clean
buffet: 自助 buffet all_you_can_eat all-you-can-eat
breakfast: 早餐 早饭 早茶 早点 breakfast brunch
foreign_menu: 英文 英语 外语 盲文 外国人 english_menu speak braille translation
jobs: 招聘 招人 兼职 应聘 打工 暑假工 简历 招工 工资 岗位 缺人 求职 招不招 hiring job apply vacancy resume cv vacancies
  shifts position employment
franchise: 加盟 代理 合作 franchise franchising partnership
lost_property: 失物 落在 丢了 忘在 忘拿 捡到 遗失 落下 落店 掉在 落了 忘了拿 忘带走 落你们 掉你们 忘你们 丢在 丢失
  不见了 没拿 lost left_my forgot left_behind hand_in handed_in misplaced i_left i_leave
door_code: 门禁 门锁 门密码 门的密码 厕所密码 厕所的密码 洗手间密码 洗手间的密码 卫生间密码 卫生间的密码 钥匙 code
  keypad combination locked passcode
