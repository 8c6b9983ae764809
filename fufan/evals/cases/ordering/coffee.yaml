# Model-written and model-labelled.
restaurant: coffee
now: 2027-04-14T14:10:00+08:00
cases:
  - id: e-01
    turns:
      - {say: 冰美式一杯, cart: [经典美式 x1 +冰]}
  - id: e-02
    turns:
      - {say: 大杯热拿铁，换燕麦奶, cart: [经典拿铁 x1 +大杯 +热 +燕麦奶]}
  - id: e-03
    turns:
      - {say: 我要生椰拿铁}
      - {say: 冰的 半糖, cart: [生椰拿铁 x1 +冰 +半糖]}
  - id: e-04
    turns:
      - {say: 两个蛋挞一个肉桂卷, cart: [葡式蛋挞 x2, 肉桂卷 x1]}
  - id: e-05
    turns:
      - {say: 澳白来一杯吧, cart: [澳白 x1]}
      - {say: 加一份浓缩, cart: [澳白 x1 +浓缩]}
  - id: e-06
    turns:
      - {say: 手打柠檬茶 少冰 三分糖, cart: [手打柠檬茶 x1 +少冰 +三分糖]}
  - id: e-07
    turns:
      - {say: 想吃个三明治}
      - {say: 金枪鱼的, cart: [金枪鱼三明治 x1]}
  - id: e-08
    turns:
      - {say: 麻烦点份鸡胸肉沙拉配千岛酱, cart: [鸡胸肉沙拉 x1 +千岛酱]}
  - id: e-09
    turns:
      - {say: 提拉米苏*1 卡布奇诺*2, cart: [提拉米苏 x1, 卡布奇诺 x2]}
      - {say: 去掉提拉米苏, cart: [卡布奇诺 x2]}
  - id: e-10
    turns:
      - {say: 买一份双人下午茶, cart: [双人下午茶 x1]}
      - {say: 就这些, pending: place_order}
      - {say: 确认, changes: [{order: placed}]}
  - id: e-11
    turns:
      - {say: 橙c美式超大杯, cart: [橙C美式 x1 +超大杯]}
  - id: e-12
    turns:
      - {say: 给我一杯去冰的杨枝甘露, cart: [杨枝甘露 x1 +去冰]}
      - {say: 数量改为3, cart: [杨枝甘露 x3 +去冰]}
  - id: e-13
    turns:
      - {say: hi 一杯dirty, cart: [Dirty x1]}
  - id: e-14
    turns:
      - {say: 番茄肉酱意面别放洋葱 来一份, cart: [番茄肉酱意面 x1 -洋葱]}
  - id: e-15
    turns:
      - {say: 热的开心果拿铁和一个蓝莓贝果, cart: [蓝莓贝果 x1]}
  - id: e-16
    turns:
      - {say: 要杯热摩卡加奶油顶, cart: [摩卡 x1 +热 +奶油顶]}
      - {say: 改冰的吧, cart: [摩卡 x1 +冰 +奶油顶]}
  - id: e-17
    turns:
      - {say: 轻体午餐套餐帮我订两份, cart: [轻体午餐套餐 x2]}
  - id: e-18
    turns:
      - {say: 黑森林蛋糕一块, cart: [黑森林蛋糕 x1]}
      - {say: 还要一瓶矿泉水, cart: [黑森林蛋糕 x1, 矿泉水 x1]}
  - id: e-19
    turns:
      - {say: 冷萃，大杯，2杯, cart: [冷萃咖啡 x2 +大杯]}
  - id: d-01
    known_failure: turn 1, cart unchanged
    turns:
      - {say: 困到灵魂出窍，冰美续命，最大杯，再怼一个shot, cart: [经典美式 x1 +冰 +超大杯 +浓缩]}
  - id: d-02
    turns:
      - {say: 三杯生椰都要冰的，两杯无糖，剩下那杯正常甜, cart: [生椰拿铁 x2 +冰 +无糖, 生椰拿铁 x1 +冰]}
  - id: d-03
    known_failure: turn 2, cart unchanged
    turns:
      - {say: 帮组里带：小王热美式，Lisa冰香草拿铁半糖，我自己澳白, cart: [经典美式 x1 +热, 香草拿铁 x1 +冰 +半糖, 澳白 x1]}
      - {say: 小王说他不喝了, cart: [香草拿铁 x1 +冰 +半糖, 澳白 x1]}
  - id: d-04
    turns:
      - {say: 焦玛热的中杯，啊等下还是大杯吧, cart: [焦糖玛奇朵 x1 +热 +大杯]}
  - id: d-05
    turns:
      - {say: 这两天不能碰凉的，来杯热乎的桂花拿铁，甜度减一半, cart: [桂花拿铁 x1 +热 +半糖]}
  - id: d-06
    turns:
      - {say: 卡布一杯，上面那层肉桂粉别撒, cart: [卡布奇诺 x1 -肉桂粉]}
  - id: d-07
    turns:
      - {say: 热拿铁做两杯, cart: [经典拿铁 x2 +热]}
      - {say: 其中一杯用豆奶做，朋友喝不惯鲜奶, cart: [经典拿铁 x1 +热, 经典拿铁 x1 +热 +豆奶]}
  - id: d-08
    turns:
      - {say: 想试试你家手冲，来杯热的}
      - {say: 云南那支豆子, cart: [云南日晒手冲 x1 +热]}
  - id: d-09
    turns:
      - {say: 减脂期，鲜虾沙拉来一盒，圣女果挑出去，多加个溏心蛋, cart: [牛油果鲜虾沙拉 x1 +溏心蛋 -圣女果]}
  - id: d-10
    turns:
      - {say: 火腿三明治面包用全麦的，生菜番茄统统不要, cart: [火腿芝士三明治 x1 +全麦 -生菜 -番茄]}
  - id: d-11
    turns:
      - {say: 布朗尼啥价, reply_has: ["18"]}
      - {say: 行，给我装三块, cart: [核桃布朗尼 x3]}
  - id: d-12
    turns:
      - {say: 早上已经灌了两杯美式了，下午就喝个白桃乌龙吧，热的无糖, cart: [白桃乌龙 x1 +热 +无糖]}
  - id: d-13
    turns:
      - {say: 抹茶拿铁冰的大杯三分糖脱脂奶, cart: [抹茶拿铁 x1 +冰 +大杯 +三分糖 +脱脂奶]}
      - {say: 闺蜜看了也想喝，同款+1, cart: [抹茶拿铁 x2 +冰 +大杯 +三分糖 +脱脂奶]}
  - id: d-14
    turns:
      - {say: 可颂两种口味各拿一个, cart: [原味可颂 x1, 杏仁可颂 x1]}
      - {say: 杏仁那个不要了，都要原味的, cart: [原味可颂 x2]}
  - id: d-15
    turns:
      - {say: 开会用，美式十杯，六冰四热, cart: [经典美式 x6 +冰, 经典美式 x4 +热]}
      - {say: 热的再补两杯, cart: [经典美式 x6 +冰, 经典美式 x6 +热]}
  - id: d-16
    turns:
      - {say: 娃要热可可，棉花糖怕他噎着别放，我来个冷萃, cart: [热巧克力 x1 -棉花糖, 冷萃咖啡 x1]}
  - id: d-17
    turns:
      - {say: 茉莉那个轻乳茶来杯冰的，椰果脆波波全加, cart: [茉莉轻乳茶 x1 +冰 +椰果 +脆波波]}
      - {say: 料好像太多了，椰果拿掉, cart: [茉莉轻乳茶 x1 +冰 +脆波波]}
  - id: d-18
    turns:
      - {say: 生耶拿铁冰的不另外加糖谢谢, cart: [生椰拿铁 x1 +冰 +无糖]}
  - id: d-19
    turns:
      - {say: 喂我要一个鸡肉卷嗯不要酸黄瓜然后喝的就橙汁吧橙汁不要冰, cart: [墨西哥鸡肉卷 x1 -酸黄瓜, 鲜榨橙汁 x1 +去冰]}
  - id: d-20
    turns:
      - {say: 来个帕尼尼垫垫肚子，配碗蘑菇汤, cart: [黑椒牛肉帕尼尼 x1, 奶油蘑菇汤 x1]}
      - {say: 帕尼尼里能多夹一片芝士片吗，给我加上, cart: [黑椒牛肉帕尼尼 x1 +芝士片, 奶油蘑菇汤 x1]}
  - id: d-21
    turns:
      - {say: 早餐套餐来一个}
      - {say: 哦都下午了，那单点馥芮白和牛角包, cart: [澳白 x1, 原味可颂 x1]}
  - id: d-22
    turns:
      - {say: 一杯冰摩卡，一个司康，一个麦芬, cart: [摩卡 x1 +冰, 蔓越莓司康 x1, 香蕉麦芬 x1]}
      - {say: 吃的都划掉，光要喝的, cart: [摩卡 x1 +冰]}
  - id: d-23
    known_failure: turn 2, cart unchanged
    turns:
      - {say: 大杯冰的香草拿铁安排上, cart: [香草拿铁 x1 +大杯 +冰]}
      - {say: 突然想喝桂花的了，换成桂花拿铁，照样大杯冰, cart: [桂花拿铁 x1 +大杯 +冰]}
  - id: d-24
    turns:
      - {say: 有星冰乐吗？没有的话给我做杯奥利奥冰沙, cart: [奥利奥冰沙 x1]}
  - id: d-25
    turns:
      - {say: 蛋挞给我装半打，带回去给家里人, cart: [葡式蛋挞 x6]}
      - {say: 凑个整，十个吧, cart: [葡式蛋挞 x10]}
  - id: d-26
    turns:
      - {say: 柠檬茶少冰的一杯，还有你们这网的密码发我下, cart: [手打柠檬茶 x1 +少冰], reply_has: [yujian2027]}
  - id: d-27
    turns:
      - {say: 我跟我对象一人一杯焦糖玛奇朵}
      - {say: 我的冰她的热, cart: [焦糖玛奇朵 x1 +冰, 焦糖玛奇朵 x1 +热]}
  - id: d-28
    turns:
      - {say: 一个酸奶杯直接下单, cart: [希腊酸奶杯 x1], pending: place_order}
      - {say: 等等，蜂蜜不要放, cart: [希腊酸奶杯 x1 -蜂蜜]}
  - id: d-29
    turns:
      - {say: 不要冰的不要冰的，热美式，上次就给我做错了，这次来一杯大杯, cart: [经典美式 x1 +热 +大杯], ticket_ok: true}
  - id: d-30
    turns:
      - {say: 坚果过敏的是我同事不是我，南瓜碗照样给我来一份，酱选芝麻酱, cart: [藜麦南瓜碗 x1 +芝麻酱]}
  - id: d-31
    known_failure: turn 2, wrong cart
    turns:
      - {say: 冷萃和橙C各整一杯, cart: [冷萃咖啡 x1, 橙C美式 x1]}
      - {say: 两杯都升大杯，冰少放点, cart: [冷萃咖啡 x1 +大杯 +少冰, 橙C美式 x1 +大杯 +少冰]}
  - id: d-32
    turns:
      - {say: 贝果给我烤一个}
      - {say: 咸的那款，有三文鱼的，洋葱去了, cart: [烟熏三文鱼贝果 x1 -洋葱]}
  - id: d-33
    known_failure: turn 1, wrong cart
    turns:
      - {say: 今天发工资奖励下自己，巴斯克切一块，再配杯热的耶加, cart: [巴斯克芝士蛋糕 x1, 耶加雪菲手冲 x1 +热]}
  - id: d-34
    turns:
      - {say: 点杯燕麦奶的冰拿铁, cart: [经典拿铁 x1 +冰 +燕麦奶]}
      - {say: 燕麦奶还要加钱啊，那用回普通鲜奶, cart: [经典拿铁 x1 +冰]}
  - id: d-35
    turns:
      - {say: 肉桂卷来俩, cart: [肉桂卷 x2]}
      - {say: 其中一个调成香蕉麦芬, cart: [肉桂卷 x1, 香蕉麦芬 x1]}
  - id: d-36
    turns:
      - {say: 杨枝甘露里西柚太苦了别给我放，五分糖，做一杯, cart: [杨枝甘露 x1 +半糖 -西柚]}
  - id: d-37
    known_failure: turn 1, cart unchanged
    turns:
      - {say: 来杯flat white，再拿个tiramisu, cart: [澳白 x1, 提拉米苏 x1]}
  - id: d-38
    turns:
      - {say: 意面一份，鸡胸沙拉一份，脏咖啡一杯, cart: [番茄肉酱意面 x1, 鸡胸肉沙拉 x1, Dirty x1]}
      - {say: 沙拉取消，咖啡变两杯，意面上加个溏心蛋, cart: [番茄肉酱意面 x1 +溏心蛋, Dirty x2]}
  - id: d-39
    turns:
      - {say: 先要一杯热摩卡，加浓缩加榛果糖浆, cart: [摩卡 x1 +热 +浓缩 +榛果糖浆]}
      - {say: 怕晚上睡不着，那份浓缩别加了, cart: [摩卡 x1 +热 +榛果糖浆]}
  - id: d-40
    turns:
      - {say: 金枪鱼三明治要两份，一份恰巴塔一份全麦，都不放蛋黄酱, cart: [金枪鱼三明治 x1 +恰巴塔 -蛋黄酱, 金枪鱼三明治 x1 +全麦 -蛋黄酱]}
  - id: d-41
    turns:
      - {say: 纠结了半天黑森林还是提拉米苏，就黑森林了，一块, cart: [黑森林蛋糕 x1]}
  - id: d-42
    turns:
      - {say: 矿泉水拿两瓶, cart: [矿泉水 x2]}
      - {say: 咦我怎么点了两瓶，一瓶就够, cart: [矿泉水 x1]}
  - id: d-43
    turns:
      - {say: 一份榴莲千层，连同一杯热的茉莉轻乳茶, cart: [茉莉轻乳茶 x1 +热]}
  - id: d-44
    given: {orders: [{placed_at: "2027-04-12 09:00", status: completed, paid: 37, lines: [{item: 生椰拿铁, quantity: 1, options: [冰, 半糖]}, {item: 蓝莓贝果, quantity: 1}]}]}
    turns:
      - {say: 老样子，上次点的啥这次还点啥, cart: [生椰拿铁 x1 +冰 +半糖, 蓝莓贝果 x1]}
      - {say: 今天贝果就不吃了, cart: [生椰拿铁 x1 +冰 +半糖]}
  - id: d-45
    turns:
      - {say: 白桃乌龙冰的热的各来一杯, cart: [白桃乌龙 x1 +冰, 白桃乌龙 x1 +热]}
      - {say: 冰的那杯放点椰果进去, cart: [白桃乌龙 x1 +冰 +椰果, 白桃乌龙 x1 +热]}
  - id: d-46
    turns:
      - {say: 方便做一杯卡布奇诺吗，脱脂的，我十分钟后到, cart: [卡布奇诺 x1 +脱脂奶]}
  - id: d-47
    turns:
      - {say: 客户快到了，备四杯澳白四个司康, cart: [澳白 x4, 蔓越莓司康 x4]}
      - {say: 客户放鸽子了，全都不要了, cart: []}
  - id: d-48
    turns:
      - {say: 鲜榨橙汁给老人点一杯，要大杯, cart: [鲜榨橙汁 x1 +大杯]}
      - {say: 再要一杯中杯的给小朋友，去冰, cart: [鲜榨橙汁 x1 +大杯, 鲜榨橙汁 x1 +去冰]}
  - id: d-49
    turns:
      - {say: 除了冰生椰再给我搭个杏仁可颂，一样一个, cart: [生椰拿铁 x1 +冰, 杏仁可颂 x1]}
      - {say: 结一下, pending: place_order}
      - {say: 先别，我再想想还要啥}
  - id: d-52
    turns:
      - {say: 加一杯冰的抹茶拿铁到购物车, cart: [抹茶拿铁 x1 +冰]}
      - {say: 要是换成燕麦奶得多花多少钱，我就问问}
  - id: d-55
    turns:
      - {say: 牛油果鲜虾沙拉要一个, cart: [牛油果鲜虾沙拉 x1]}
      - {say: 我室友天天自己做鸡胸肉沙拉，一个月瘦了八斤}
  - id: d-58
    turns:
      - {say: 给我夹一个蓝莓贝果, cart: [蓝莓贝果 x1]}
      - {say: 同事可能想要两杯冷萃，她还没回我，等她回了再说}
