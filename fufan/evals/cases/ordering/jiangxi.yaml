# Model-written and model-labelled.
restaurant: jiangxi
now: 2027-04-14T18:10:00+08:00
cases:
  - id: e-order-01
    turns:
      - {say: 藜蒿炒腊肉一份 米饭两碗, cart: [藜蒿炒腊肉 x1, 米饭 x2]}
  - id: e-order-02
    turns:
      - {say: 来个拌粉加煎蛋, cart: [南昌拌粉 x1 +煎蛋]}
      - {say: 再要个鸡蛋肉饼汤, cart: [南昌拌粉 x1 +煎蛋, 鸡蛋肉饼汤 x1]}
  - id: e-order-03
    turns:
      - {say: 莲花血鸭微辣的, cart: [莲花血鸭 x1 +微辣]}
      - {say: 结账吧, pending: place_order}
      - {say: 嗯好, changes: [{order: placed}]}
  - id: e-order-04
    turns:
      - {say: 我要大份三杯鸡, cart: [宁都三杯鸡 x1 +大份]}
  - id: e-order-05
    turns:
      - {say: 小炒黄牛肉别放香菜谢谢, cart: [小炒黄牛肉 x1 -香菜]}
  - id: e-order-06
    turns:
      - {say: 拿三瓶南昌啤酒}
      - {say: 冰的, cart: [南昌啤酒 x3 +冰]}
  - id: e-order-07
    turns:
      - {say: 点个啤酒鸭和手撕包菜, cart: [啤酒鸭 x1, 手撕包菜 x1]}
      - {say: 包菜不要了, cart: [啤酒鸭 x1]}
  - id: e-order-08
    turns:
      - {say: 南昌炒粉x2, cart: [南昌炒粉 x2]}
      - {say: 改成3份, cart: [南昌炒粉 x3]}
  - id: e-order-09
    turns:
      - {say: 给我们上一个老表双人餐, cart: [老表双人餐 x1]}
  - id: e-order-10
    turns:
      - {say: 泰和乌鸡汤要大罐的，再加份白糖糕, cart: [泰和乌鸡汤 x1 +大罐, 白糖糕 x1]}
  - id: e-order-11
    turns:
      - {say: 想吃爆炒肥肠，来一盘, cart: [爆炒肥肠 x1]}
      - {say: 做特辣, cart: [爆炒肥肠 x1 +特辣]}
  - id: e-order-12
    turns:
      - {say: 两罐排骨汤}
      - {say: 山药的, cart: [山药排骨汤 x2]}
  - id: e-order-13
    turns:
      - {say: 粉蒸肉、家常豆腐各一份, cart: [家常豆腐 x1]}
  - id: e-order-14
    turns:
      - {say: 抚州泡粉一碗，粗粉，不要葱, cart: [抚州泡粉 x1 +粗粉 -葱]}
  - id: e-order-15
    turns:
      - {say: 帮忙点下酸辣鸡杂, cart: [酸辣鸡杂 x1]}
      - {say: 换成井冈烟笋吧, cart: [井冈烟笋 x1]}
  - id: e-order-16
    turns:
      - {say: 辣椒炒肉+空心菜+1碗饭, cart: [余干辣椒炒肉 x1, 蒜蓉空心菜 x1, 米饭 x1]}
  - id: e-order-17
    turns:
      - {say: 常温橙汁两杯哈, cart: [赣南脐橙汁 x2 +常温]}
  - id: e-order-18
    turns:
      - {say: 先来盘酒糟鱼, cart: [酒糟鱼 x1]}
      - {say: 清空购物车, cart: []}
  - id: d-order-19
    turns:
      - {say: 刚下高铁饿得前胸贴后背，炒粉赶紧给我炒一盘，粗的，上面卧个荷包蛋, cart: [南昌炒粉 x1 +粗粉 +煎蛋]}
  - id: d-order-20
    turns:
      - {say: 拌粉搞三碗，里头有一碗是给细伢子恰的，那碗微辣莫放花生, cart: [南昌拌粉 x2, 南昌拌粉 x1 +微辣 -花生]}
  - id: d-order-21
    turns:
      - {say: 血鸭来一个，哎等下，我爸咬不动鸭子，还是狮子头吧, cart: [永新狮子头 x1]}
  - id: d-order-22
    turns:
      - {say: 我们四个人，黄牛肉、烟笋、藕片，饭一人一碗, cart: [小炒黄牛肉 x1, 井冈烟笋 x1, 清炒藕片 x1, 米饭 x4]}
  - id: d-order-23
    known_failure: turn 2, wrong cart
    turns:
      - {say: 老板，肥肠跟田螺都安排上, cart: [爆炒肥肠 x1, 紫苏炒田螺 x1]}
      - {say: 前面那个做大份，后面那个不用动, cart: [爆炒肥肠 x1 +大份, 紫苏炒田螺 x1]}
  - id: d-order-24
    turns:
      - {say: 肉饼汤来俩}
      - {say: 一个皮蛋的一个雪梨的, cart: [皮蛋肉饼汤 x1, 雪梨肉饼汤 x1]}
  - id: d-order-25
    turns:
      - {say: 鸡脚、鸡杂、擂椒茄子，三样统统微辣，广东来的扛不住, cart: [老表鸡脚 x1 +微辣, 酸辣鸡杂 x1 +微辣, 擂椒茄子 x1 +微辣]}
  - id: d-order-26
    turns:
      - {say: 鱼头多少钱一个, reply_has: ["78"]}
      - {say: 不算贵，那就它了, cart: [鄱阳湖鱼头 x1]}
  - id: d-order-27
    turns:
      - {say: 要一份藜蒿腊肉一份三杯鸡一份包菜, cart: [藜蒿炒腊肉 x1, 宁都三杯鸡 x1, 手撕包菜 x1]}
      - {say: 朋友放鸽子了，吃不完，只留腊肉那个, cart: [藜蒿炒腊肉 x1]}
  - id: d-order-28
    turns:
      - {say: 嗯那个我要一个萍乡小炒肉然后芹菜不要然后再来两个饭, cart: [萍乡小炒肉 x1 -芹菜, 米饭 x2]}
  - id: d-order-29
    turns:
      - {say: 墨鱼汤先给我们煨上四罐, cart: [墨鱼排骨汤 x4]}
      - {say: 有个同事痛风喝不了，减掉一罐, cart: [墨鱼排骨汤 x3]}
  - id: d-order-30
    turns:
      - {say: 上回点的啤酒鸭太咸，今天不点它了，试试赣南小炒鱼，来一份, cart: [赣南小炒鱼 x1]}
  - id: d-order-31
    turns:
      - {say: 冷粉一碗，豆干酸豆角都加上, cart: [景德镇冷粉 x1 +豆干 +酸豆角]}
      - {say: 豆角还是免了，最近牙酸, cart: [景德镇冷粉 x1 +豆干]}
  - id: d-order-32
    turns:
      - {say: 啤酒开半打，四瓶冰的，剩下的常温, cart: [南昌啤酒 x4 +冰, 南昌啤酒 x2 +常温]}
  - id: d-order-33
    known_failure: turn 1, cart unchanged
    turns:
      - {say: 余干炒肉就照你们本地人吃的江西辣来，盘子要大份的, cart: [余干辣椒炒肉 x1 +特辣 +大份]}
  - id: d-order-34
    known_failure: turn 1, wrong cart
    turns:
      - {say: 我喝老鸭汤，我老婆喝乌鸡的，她那罐不搁枸杞, cart: [茶树菇老鸭汤 x1, 泰和乌鸡汤 x1 -枸杞]}
  - id: d-order-35
    turns:
      - {say: 整个蛋炒饭，加肉沫, cart: [蛋炒饭 x1 +肉沫]}
      - {say: 我哥看馋了，照这样给他也整一个, cart: [蛋炒饭 x2 +肉沫]}
  - id: d-order-36
    turns:
      - {say: 粉蒸肉还有就上一份，卖完了的话就上四星望月, cart: [四星望月 x1]}
  - id: d-order-37
    turns:
      - {say: 有没有剁椒蒸排骨啊，有就来一份，另外河虾要一盘, cart: [韭菜炒河虾 x1]}
  - id: d-order-38
    turns:
      - {say: 麻烦记一下：1.莲花血鸭（大份） 2.家常豆腐（去葱） 3.米饭5碗, cart: [莲花血鸭 x1 +大份, 家常豆腐 x1 -葱, 米饭 x5]}
  - id: d-order-39
    turns:
      - {say: 空心菜炒一个, cart: [蒜蓉空心菜 x1]}
      - {say: 晚点还得见客户，蒜就别给我放了, cart: [蒜蓉空心菜 x1 -蒜]}
  - id: d-order-40
    turns:
      - {say: 来两碗冰绿豆汤解解辣, cart: [绿豆汤 x2 +冰]}
      - {say: 有一碗弄成常温的吧，老人家肠胃弱, cart: [绿豆汤 x1 +冰, 绿豆汤 x1 +常温]}
  - id: d-order-41
    turns:
      - {say: 藜篙炒腊肉来一分，米反三碗, cart: [藜蒿炒腊肉 x1, 米饭 x3]}
  - id: d-order-42
    turns:
      - {say: 猪肚汤一罐，碱水粑一份, cart: [莲子猪肚汤 x1, 碱水粑 x1]}
      - {say: 好了可以下单了, pending: place_order}
      - {say: 行，不过汤给我升成大罐, cart: [莲子猪肚汤 x1 +大罐, 碱水粑 x1], pending: place_order}
  - id: d-order-43
    turns:
      - {say: 娃儿一点辣都沾不得，单独给他炒个番茄鸡蛋，大人吃黄牛肉, cart: [西红柿炒蛋 x1, 小炒黄牛肉 x1]}
  - id: d-order-44
    turns:
      - {say: 王老吉拿5罐, cart: [王老吉 x5]}
      - {say: 手滑了，是2不是5, cart: [王老吉 x2]}
  - id: d-order-45
    known_failure: turn 2, cart unchanged
    turns:
      - {say: 两个人懒得挑，直接双人的那个套餐, cart: [老表双人餐 x1]}
      - {say: 又来了俩，换四个人的那种, cart: [赣味四人餐 x1]}
  - id: d-order-46
    turns:
      - {say: 下酒的给我弄个海带丝弄个田螺，酒就喝你们那个米酒，一壶, cart: [凉拌海带丝 x1, 紫苏炒田螺 x1, 客家米酒 x1]}
  - id: d-order-47
    turns:
      - {say: 泡粉里香菜和葱一样都别撒，多加份肉沫，要两碗, cart: [抚州泡粉 x2 -香菜 -葱 +肉沫]}
  - id: d-order-48
    turns:
      - {say: 特辣鸡脚走一个, cart: [老表鸡脚 x1 +特辣]}
      - {say: 看隔壁桌辣哭了，我怂了，给我调到最低那档, cart: [老表鸡脚 x1 +微辣]}
  - id: d-order-49
    turns:
      - {say: 这会儿还想吃口油条麻糍，给我夹一个，再配罐雪梨汤, cart: [雪梨肉饼汤 x1]}
  - id: d-order-50
    known_failure: turn 2, cart unchanged
    turns:
      - {say: 鸭子来一份}
      - {say: 啤酒烧的那种, cart: [啤酒鸭 x1]}
  - id: d-order-51
    turns:
      - {say: 茄子豆腐藕片各来一盘, cart: [擂椒茄子 x1, 家常豆腐 x1, 清炒藕片 x1]}
      - {say: 全是素的也不行，藕片撤了，上个肥肠, cart: [擂椒茄子 x1, 家常豆腐 x1, 爆炒肥肠 x1]}
  - id: d-order-52
    turns:
      - {say: 我花生过敏的啊，拌粉给我下一碗，花生米别放, cart: [南昌拌粉 x1 -花生], reply_has: [花生]}
  - id: d-order-53
    turns:
      - {say: 白糖糕小时候天天吃，好多年没见了，必须来两份回忆一下, cart: [白糖糕 x2]}
  - id: d-order-54
    turns:
      - {say: 米饭先打三碗, cart: [米饭 x3]}
      - {say: 怕是不够，添两碗, cart: [米饭 x5]}
      - {say: 还有烟笋忘记说了, cart: [米饭 x5, 井冈烟笋 x1]}
  - id: d-order-55
    turns:
      - {say: 炒粉两盘都要粗粉，一盘特辣加豆干，另一盘正常就行, cart: [南昌炒粉 x1 +粗粉 +特辣 +豆干, 南昌炒粉 x1 +粗粉]}
  - id: d-order-56
    turns:
      - {say: 三杯鸡辣不辣，不辣的话给我妈点一份, cart: [宁都三杯鸡 x1]}
  - id: d-order-57
    turns:
      - {say: 黄牛肉要大的，香菜挑掉, cart: [小炒黄牛肉 x1 +大份 -香菜]}
      - {say: 她又说能吃香菜了，照常放吧, cart: [小炒黄牛肉 x1 +大份]}
  - id: d-order-58
    given: {orders: [{placed_at: "2027-04-10 12:20", status: completed, paid: 19, lines: [{item: 南昌拌粉, quantity: 1, options: [特辣, 细粉, 煎蛋]}, {item: 皮蛋肉饼汤, quantity: 1}]}]}
    turns:
      - {say: 老样子，跟我上一单一样的来一套, cart: [南昌拌粉 x1 +特辣 +煎蛋, 皮蛋肉饼汤 x1]}
  - id: d-order-59
    turns:
      - {say: 血鸭、鱼头、狮子头、包菜，这四个写上, cart: [莲花血鸭 x1, 鄱阳湖鱼头 x1, 永新狮子头 x1, 手撕包菜 x1]}
      - {say: 超预算了，最贵的那道划掉, cart: [莲花血鸭 x1, 永新狮子头 x1, 手撕包菜 x1]}
  - id: d-order-60
    turns:
      - {say: 汤就不喝了，饭也不用，光要一盘微辣的碱水粑, cart: [碱水粑 x1 +微辣]}
  - id: d-order-61
    turns:
      - {say: 橙汁给孩子榨一杯，再炒个鸡杂, cart: [酸辣鸡杂 x1]}
      - {say: 他咳嗽，别给冰的，常温, cart: [酸辣鸡杂 x1, 赣南脐橙汁 x1 +常温]}
  - id: d-order-62
    turns:
      - {say: 师傅恰饭咯，小炒鱼搞一只，辣椒炒肉搞一只，饭搞两碗, cart: [赣南小炒鱼 x1, 余干辣椒炒肉 x1, 米饭 x2]}
  - id: d-order-63
    turns:
      - {say: 给我下个河虾和蛋炒饭, cart: [韭菜炒河虾 x1, 蛋炒饭 x1]}
      - {say: 刚才的全部作废，重新来，就一碗冷粉, cart: [景德镇冷粉 x1]}
  - id: d-order-64
    known_failure: turn 1, wrong cart
    turns:
      - {say: 山药汤与其点三个小罐不如点一个大罐，就按大罐给我上一个, cart: [山药排骨汤 x1 +大罐]}
  - id: d-order-65
    turns:
      - {say: 你们这儿能停车吧？能的话我马上到，啤酒鸭先帮我加一份大的, cart: [啤酒鸭 x1 +大份]}
  - id: d-order-66
    turns:
      - {say: 拌粉加蛋，皮蛋汤, cart: [南昌拌粉 x1 +煎蛋, 皮蛋肉饼汤 x1]}
      - {say: 汤我说错了，是鸡蛋的那种，粉不变, cart: [南昌拌粉 x1 +煎蛋, 鸡蛋肉饼汤 x1]}
  - id: d-order-67
    turns:
      - {say: 萍乡小炒肉配一碗白饭, cart: [萍乡小炒肉 x1, 米饭 x1]}
      - {say: 同事也要带，两样都翻倍, cart: [萍乡小炒肉 x2, 米饭 x2]}
  - id: d-order-68
    turns:
      - {say: 烟笋和鸡脚我都要, cart: [井冈烟笋 x1, 老表鸡脚 x1]}
      - {say: 鸡脚不是不要，是不要葱，烟笋给我少点辣做微辣, cart: [井冈烟笋 x1 +微辣, 老表鸡脚 x1 -葱]}
  - id: d-mention-06
    turns:
      - {say: 来份辣椒炒肉, cart: [余干辣椒炒肉 x1]}
      - {say: 这个跟萍乡小炒肉到底差在哪，我一直分不清}
  - id: d-mention-08
    turns:
      - {say: 鸡蛋肉饼汤要一罐, cart: [鸡蛋肉饼汤 x1]}
      - {say: 昨天在景德镇一口气吃了两碗冷粉，到现在嘴还是辣的}
  - id: d-mention-10
    turns:
      - {say: 肥肠给我炒上, cart: [爆炒肥肠 x1]}
      - {say: 要是做成大份得多加几块钱？我先问问}
  - id: d-mention-12
    turns:
      - {say: 家常豆腐一个就好, cart: [家常豆腐 x1]}
      - {say: 鱼头先别急着加，等我们领导到了让他定}
