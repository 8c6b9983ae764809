# Model-written and model-labelled.
restaurant: shandong
now: 2027-03-05T17:30:00+08:00
cases:
  - id: e-order-01
    turns:
      - {say: 鲅鱼水饺2, cart: [鲅鱼水饺 x2]}
      - {say: 下单, pending: place_order, total: 72}
      - {say: 好, pending: null, changes: [{order: placed, total: 72}]}
  - id: e-order-02
    turns:
      - {say: 木须肉, cart: [木须肉 x1]}
      - {say: 米饭3, cart: [木须肉 x1, 米饭 x3]}
      - {say: 结账, pending: place_order, total: 34}
      - {say: 嗯, pending: null, changes: [{order: placed, total: 34}]}
  - id: e-order-03
    turns:
      - {say: 黄焖鸡, cart: [黄焖鸡 x1]}
      - {say: 微辣, cart: [黄焖鸡 x1 +微辣]}
      - {say: 大份, cart: [黄焖鸡 x1 +微辣 +大份]}
  - id: e-order-04
    turns:
      - {say: 打卤面, pending: null}
      - {say: 细面, cart: [打卤面 x1 +细面]}
      - {say: 加卤蛋, cart: [打卤面 x1 +细面 +卤蛋]}
  - id: e-order-05
    turns:
      - {say: 扎啤3, pending: null}
      - {say: 大杯, cart: [原浆扎啤 x3 +大杯]}
  - id: e-order-06
    turns:
      - {say: 猪肉水饺2, pending: null}
      - {say: 茴香, cart: [猪肉茴香水饺 x2]}
  - id: e-order-07
    turns:
      - {say: 糖醋的一份, pending: null}
      - {say: 里脊, cart: [糖醋里脊 x1]}
      - {say: 买单, pending: place_order, total: 38}
  - id: e-order-08
    turns:
      - {say: 油旋, cart: [油旋 x1]}
      - {say: "4个", cart: [油旋 x4]}
  - id: e-order-09
    turns:
      - {say: 酸梅汤2, cart: [酸梅汤 x2]}
      - {say: 冰的, cart: [酸梅汤 x2 +冰]}
  - id: e-order-10
    turns:
      - {say: 墨鱼水饺, cart: [墨鱼水饺 x1]}
      - {say: 煎的, cart: [墨鱼水饺 x1 +油煎]}
      - {say: 就这些, pending: place_order, total: 45}
      - {say: 👌, pending: null, changes: [{order: placed, total: 45}]}
  - id: e-order-11
    turns:
      - {say: 拍黄瓜, cart: [蒜泥拍黄瓜 x1]}
      - {say: 免香菜, cart: [蒜泥拍黄瓜 x1 -香菜]}
  - id: e-order-12
    turns:
      - {say: 扒鸡, cart: [德州扒鸡 x1]}
      - {say: 纯生6, cart: [德州扒鸡 x1, 青岛纯生 x6]}
      - {say: 扒鸡删了, cart: [青岛纯生 x6]}
  - id: e-order-13
    turns:
      - {say: 九转大肠, cart: [九转大肠 x1]}
      - {say: 馒头2, cart: [九转大肠 x1, 戗面馒头 x2]}
      - {say: 清空, cart: []}
  - id: e-order-14
    turns:
      - {say: 米饭5, cart: [米饭 x5]}
      - {say: 改3, cart: [米饭 x3]}
  - id: e-order-15
    turns:
      - {say: 可乐x2, cart: [崂山可乐 x2]}
      - {say: 再来一瓶, cart: [崂山可乐 x3]}
  - id: e-order-16
    turns:
      - {say: 海肠捞饭, pending: null}
      - {say: 把子肉饭, cart: [把子肉饭 x1]}
      - {say: 加丸子, cart: [把子肉饭 x1 +丸子]}
  - id: e-order-17
    turns:
      - {say: 甜沫2, pending: null}
      - {say: 羊汤2, cart: [单县羊汤 x2]}
  - id: e-order-18
    turns:
      - {say: 土豆丝 米饭, cart: [醋溜土豆丝 x1, 米饭 x1]}
      - {say: 合计, reply_has: ["16"]}
  - id: e-order-19
    turns:
      - {say: 腰花特辣, cart: [爆炒腰花 x1 +特辣]}
      - {say: 错了 微辣, cart: [爆炒腰花 x1 +微辣]}
  - id: e-order-20
    turns:
      - {say: 油焖大虾, cart: [油焖大虾 x1]}
      - {say: 换带鱼, cart: [干炸带鱼 x1]}
  - id: e-order-21
    turns:
      - {say: 炒鸡, cart: [临沂炒鸡 x1]}
      - {say: 加饼子, cart: [临沂炒鸡 x1 +饼子]}
      - {say: 加宽粉, cart: [临沂炒鸡 x1 +饼子 +宽粉]}
  - id: e-order-22
    turns:
      - {say: 双人套餐, cart: [胶东双人套餐 x1]}
      - {say: 埋单, pending: place_order, total: 88}
      - {say: 先不, pending: null}
      - {say: 下单, pending: place_order, total: 88}
      - {say: 对, pending: null, changes: [{order: placed, total: 88}]}
  - id: e-order-23
    turns:
      - {say: 四人套餐1, cart: [泉城四人套餐 x1]}
      - {say: 提交, pending: place_order, total: 228}
      - {say: 确认, pending: null, changes: [{order: placed, total: 228}]}
  - id: e-order-24
    turns:
      - {say: 锅塌豆腐, cart: [锅塌豆腐 x1]}
      - {say: 下单, pending: place_order, total: 24}
      - {say: 等等, pending: place_order}
      - {say: 好了 确认, pending: null, changes: [{order: placed, total: 24}]}
  - id: e-order-25
    turns:
      - {say: 酱牛肉, cart: [五香酱牛肉 x1]}
      - {say: 结账, pending: place_order, total: 46}
      - {say: 好 加米饭, cart: [五香酱牛肉 x1, 米饭 x1], pending: place_order, total: 48}
      - {say: 行, pending: null, changes: [{order: placed, total: 48}]}
  - id: e-order-26
    turns:
      - {say: 蛤蜊, cart: [辣炒蛤蜊 x1]}
      - {say: 下单, pending: place_order, total: 32}
      - {say: wifi, reply_has: [jiaozi666], pending: place_order}
      - {say: 确认, pending: null, changes: [{order: placed, total: 32}]}
  - id: e-order-27
    turns:
      - {say: 拔丝地瓜2, cart: [拔丝地瓜 x2]}
      - {say: 减一份, cart: [拔丝地瓜 x1]}
  - id: e-order-28
    turns:
      - {say: 老醋花生, cart: [老醋花生 x1]}
      - {say: 海蜇, cart: [老醋花生 x1, 白菜拌海蜇 x1]}
      - {say: 购物车, reply_has: [老醋花生, 白菜拌海蜇]}
  - id: e-order-29
    turns:
      - {say: 北京烤鸭, pending: null}
      - {say: 酥锅, cart: [博山酥锅 x1]}
  - id: e-order-30
    turns:
      - {say: 韭菜鸡蛋大份, cart: [韭菜鸡蛋水饺 x1 +大份]}
      - {say: 小份吧, cart: [韭菜鸡蛋水饺 x1]}
  - id: e-order-31
    turns:
      - {say: "2份牛肉大葱", cart: [牛肉大葱水饺 x2]}
      - {say: 酸汤, cart: [牛肉大葱水饺 x2 +酸汤]}
  - id: e-order-32
    turns:
      - {say: 打卤面2, pending: null}
      - {say: 算了, pending: null}
      - {say: 蓬莱小面, cart: [蓬莱小面 x1]}
  - id: e-order-33
    turns:
      - {say: 茄子1米饭2, cart: [风味茄子 x1, 米饭 x2]}
      - {say: 不要米饭, cart: [风味茄子 x1]}
  - id: e-order-34
    turns:
      - {say: 疙瘩汤大份, cart: [海鲜疙瘩汤 x1 +大份]}
      - {say: 去香菜, cart: [海鲜疙瘩汤 x1 +大份 -香菜]}
      - {say: 点完了, pending: place_order, total: 36}
  - id: e-order-35
    turns:
      - {say: 来个套餐, pending: null}
      - {say: 双人, cart: [胶东双人套餐 x1]}
  - id: e-order-36
    turns:
      - {say: 海参, cart: [葱烧海参 x1]}
      - {say: 不要了, cart: []}
  - id: e-order-37
    turns:
      - {say: 结账, pending: null}
      - {say: 煎饼2, cart: [煎饼卷大葱 x2]}
      - {say: 结账, pending: place_order, total: 16}
      - {say: 不, pending: null}
  - id: e-order-38
    turns:
      - {say: 宽面打卤面, cart: [打卤面 x1 +宽面]}
      - {say: 换细面, cart: [打卤面 x1 +细面]}
      - {say: 付款, pending: place_order, total: 18}
  - id: e-order-39
    turns:
      - {say: 豆角 扎啤, cart: [麻汁豆角 x1]}
      - {say: 小杯, cart: [麻汁豆角 x1, 原浆扎啤 x1 +小杯]}
  - id: e-order-40
    turns:
      - {say: 三鲜水饺*3, cart: [虾仁三鲜水饺 x3]}
      - {say: 下单, pending: place_order, total: 102}
      - {say: 改两份, cart: [虾仁三鲜水饺 x2]}
  - id: e-order-41
    given: {sold_out: [糖醋鲤鱼]}
    turns:
      - {say: 四人套餐, pending: null}
      - {say: 双人套餐, cart: [胶东双人套餐 x1]}
  - id: e-order-42
    given: {guest: true}
    turns:
      - {say: 羊肉水饺, cart: [羊肉胡萝卜水饺 x1]}
      - {say: 结算, pending: place_order, total: 32}
      - {say: ok, pending: null, changes: [{order: placed, total: 32}]}
  - id: e-order-43
    turns:
      - {say: 冰可乐, cart: [崂山可乐 x1 +冰]}
      - {say: 常温, cart: [崂山可乐 x1]}
      - {say: 两瓶, cart: [崂山可乐 x2]}
  - id: e-order-44
    turns:
      - {say: 蒲菜, cart: [奶汤蒲菜 x1]}
      - {say: 鲤鱼, cart: [奶汤蒲菜 x1, 糖醋鲤鱼 x1]}
      - {say: 多少钱一共, reply_has: ["114"]}
      - {say: 买单, pending: place_order, total: 114}
  - id: e-order-45
    given: {orders: [{placed_at: "2027-03-05 12:10", status: completed, paid: 40, lines: [{item: 木须肉, quantity: 1}, {item: 米饭, quantity: 2}, {item: 酸梅汤, quantity: 1}]}]}
    turns:
      - {say: 再来一单, cart: [木须肉 x1, 米饭 x2, 酸梅汤 x1]}
      - {say: 下单, pending: place_order, total: 40}
  - id: e-menu-03
    turns:
      - {say: 水饺, intent: ordering}
      - {say: 西葫芦, cart: [西葫芦素水饺 x1]}
  - id: e-menu-08
    turns:
      - {say: 花生过敏, pending: null}
      - {say: 老醋花生, cart: [老醋花生 x1], reply_has: [花生]}
  - id: e-menu-10
    turns:
      - {say: 木须肉配料, reply_has: [木耳]}
      - {say: 来一份, cart: [木须肉 x1]}
  - id: e-menu-12
    turns:
      - {say: 炒鸡辣吗, reply_has: [辣]}
      - {say: 微辣一份, cart: [临沂炒鸡 x1 +微辣]}
  - id: e-menu-17
    turns:
      - {say: 鸡蛋过敏, pending: null}
      - {say: 里脊1, cart: [糖醋里脊 x1], reply_has: [蛋]}
  - id: e-faq-06
    turns:
      - {say: 无线密码, reply_has: [jiaozi666]}
      - {say: 油旋2, cart: [油旋 x2]}
  - id: e-faq-08
    turns:
      - {say: 酥锅, cart: [博山酥锅 x1]}
      - {say: 车位, reply_has: [后院]}
      - {say: 结账, pending: place_order, total: 32}
  - id: e-chat-01
    turns:
      - {say: 在吗, intent: chitchat}
      - {say: 菜单, intent: ordering}
  - id: e-chat-03
    turns:
      - {say: 天气预报, intent: [off_topic, chitchat]}
      - {say: 羊汤, cart: [单县羊汤 x1]}
  - id: e-chat-06
    turns:
      - {say: 馒头2, cart: [戗面馒头 x2]}
      - {say: 谢谢, intent: chitchat}
