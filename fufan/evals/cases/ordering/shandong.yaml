# Model-written and model-labelled.
restaurant: shandong
now: 2027-03-05T18:10:00+08:00
cases:
  - id: e-order-01
    turns:
      - {say: 来一份鲅鱼水饺, cart: [鲅鱼水饺 x1]}
  - id: e-order-02
    turns:
      - {say: 猪肉白菜饺子两份大的, cart: [猪肉白菜水饺 x2 +大份]}
  - id: e-order-03
    turns:
      - {say: 九转大肠，木须肉，两碗米饭, cart: [九转大肠 x1, 木须肉 x1, 米饭 x2]}
  - id: e-order-04
    turns:
      - {say: 临沂炒鸡微辣, cart: [临沂炒鸡 x1 +微辣]}
      - {say: 再加四个馒头, cart: [临沂炒鸡 x1 +微辣, 戗面馒头 x4]}
  - id: e-order-05
    turns:
      - {say: 我要单县羊汤不放香菜, cart: [单县羊汤 x1 -香菜]}
  - id: e-order-06
    turns:
      - {say: 打卤面一碗}
      - {say: 宽面, cart: [打卤面 x1 +宽面]}
  - id: e-order-07
    turns:
      - {say: 三瓶青岛纯生 冰的, cart: [青岛纯生 x3 +冰]}
  - id: e-order-08
    turns:
      - {say: 把子肉饭加个卤蛋, cart: [把子肉饭 x1 +卤蛋]}
      - {say: 下单吧, pending: place_order}
      - {say: 嗯, cart: [], changes: [{order: placed}]}
  - id: e-order-09
    turns:
      - {say: 点个胶东双人套餐, cart: [胶东双人套餐 x1]}
  - id: e-order-10
    turns:
      - {say: 老醋花生和麻汁豆角各一份, cart: [老醋花生 x1, 麻汁豆角 x1]}
      - {say: 花生不要了, cart: [麻汁豆角 x1]}
  - id: e-order-11
    turns:
      - {say: 油旋2个, cart: [油旋 x2]}
      - {say: 改成5个, cart: [油旋 x5]}
  - id: e-order-12
    turns:
      - {say: 想吃糖醋鲤鱼, cart: [糖醋鲤鱼 x1]}
      - {say: 换成干炸带鱼吧, cart: [干炸带鱼 x1]}
  - id: e-order-13
    turns:
      - {say: 牛肉大葱水饺要煎的, cart: [牛肉大葱水饺 x1 +油煎]}
  - id: e-order-14
    turns:
      - {say: 帮我加一个拔丝地瓜谢谢, cart: [拔丝地瓜 x1]}
  - id: e-order-15
    turns:
      - {say: 两杯扎啤}
      - {say: 大杯的, cart: [原浆扎啤 x2 +大杯]}
  - id: e-order-16
    turns:
      - {say: 海肠捞饭来一个}
      - {say: 那就蓬莱小面, cart: [蓬莱小面 x1]}
  - id: e-order-17
    turns:
      - {say: 黄焖鸡大份特辣，配一碗米饭, cart: [黄焖鸡 x1 +大份 +特辣, 米饭 x1]}
  - id: e-order-18
    turns:
      - {say: 韭菜鸡蛋水饺x2 酸梅汤x1, cart: [韭菜鸡蛋水饺 x2, 酸梅汤 x1]}
      - {say: 清空购物车, cart: []}
  - id: e-order-19
    turns:
      - {say: 要个海鲜疙瘩汤, cart: [海鲜疙瘩汤 x1]}
      - {say: 改大份, cart: [海鲜疙瘩汤 x1 +大份]}
  - id: d-order-01
    turns:
      - {say: 老师儿，给俺下两盘鲅鱼的，再拍个黄瓜, cart: [鲅鱼水饺 x2, 蒜泥拍黄瓜 x1]}
  - id: d-order-02
    turns:
      - {say: 刚下高铁饿得前胸贴后背，赶紧整碗大份羊汤，油旋给拿仨, cart: [单县羊汤 x1 +大份, 油旋 x3]}
  - id: d-order-03
    turns:
      - {say: 茴香馅的来三份，哦不对两份就够，都要大份, cart: [猪肉茴香水饺 x2 +大份]}
  - id: d-order-04
    turns:
      - {say: 墨鱼饺子两份，一份煮一份煎, cart: [墨鱼水饺 x1, 墨鱼水饺 x1 +油煎]}
  - id: d-order-05
    turns:
      - {say: 猪肉馅的饺子给上两盘}
      - {say: 白菜那种, cart: [猪肉白菜水饺 x2]}
  - id: d-order-06
    turns:
      - {say: 孩子闹着要吃糖醋里脊，给他点一个，我自己来碗蓬莱小面, cart: [糖醋里脊 x1, 蓬莱小面 x1]}
  - id: d-order-07
    turns:
      - {say: 炒鸡要大盘的，贴上饼子，辣椒别太狠微辣就行, cart: [临沂炒鸡 x1 +大份 +饼子 +微辣]}
      - {say: 里头再下点宽粉, cart: [临沂炒鸡 x1 +大份 +饼子 +微辣 +宽粉]}
  - id: d-order-08
    turns:
      - {say: 先上腰花、大肠、土豆丝, cart: [爆炒腰花 x1, 九转大肠 x1, 醋溜土豆丝 x1]}
      - {say: 媳妇说不吃下水，前两个都撤了吧, cart: [醋溜土豆丝 x1]}
  - id: d-order-09
    turns:
      - {say: 哥几个哈点酒，纯生六瓶要冰镇的，蛤蜊炒一盘, cart: [青岛纯生 x6 +冰, 辣炒蛤蜊 x1]}
      - {say: 有俩开车的，酒少拿两瓶, cart: [青岛纯生 x4 +冰, 辣炒蛤蜊 x1]}
  - id: d-order-10
    turns:
      - {say: 德州扒鸡怎么卖的, reply_has: ["48"]}
      - {say: 不贵，撕一只吧, cart: [德州扒鸡 x1]}
  - id: d-order-11
    turns:
      - {say: 我们五个人一人一个煎饼卷大葱, cart: [煎饼卷大葱 x5]}
  - id: d-order-12
    turns:
      - {say: 嗯那个就是三鲜的饺子吧要个大份然后再要个锅塌豆腐, cart: [虾仁三鲜水饺 x1 +大份, 锅塌豆腐 x1]}
  - id: d-order-13
    turns:
      - {say: 把子肉饭三份, cart: [把子肉饭 x3]}
      - {say: 其中一份多搁豆皮和海带，那两份不动, cart: [把子肉饭 x2, 把子肉饭 x1 +豆皮 +海带]}
  - id: d-order-14
    turns:
      - {say: 本来想吃海参的，一看价算了，还是油焖大虾吧, cart: [油焖大虾 x1]}
  - id: d-order-15
    turns:
      - {say: 海蜇拌一个，蒜跟香菜都别搁，一会儿还得见客户, cart: [白菜拌海蜇 x1 -蒜 -香菜]}
  - id: d-order-16
    turns:
      - {say: 羊肉胡萝卜水饺跟西葫芦素水饺一样一份, cart: [羊肉胡萝卜水饺 x1, 西葫芦素水饺 x1]}
      - {say: 羊肉那份给做成酸汤的呗, cart: [羊肉胡萝卜水饺 x1 +酸汤, 西葫芦素水饺 x1]}
  - id: d-order-17
    turns:
      - {say: 糖醋的那个菜给我上一道}
      - {say: 鱼，不是里脊, cart: [糖醋鲤鱼 x1]}
  - id: d-order-18
    turns:
      - {say: 酱牛肉切一盘，甜沫盛两碗, cart: [五香酱牛肉 x1]}
  - id: d-order-19
    turns:
      - {say: 木须肉一个米饭四碗, cart: [木须肉 x1, 米饭 x4]}
      - {say: 两碗米饭换成俩馒头，老人吃不惯米, cart: [木须肉 x1, 米饭 x2, 戗面馒头 x2]}
  - id: d-order-20
    turns:
      - {say: 风味茄子，特辣, cart: [风味茄子 x1 +特辣]}
      - {say: 想了想胃受不了，降到最轻的那档辣, cart: [风味茄子 x1 +微辣]}
  - id: d-order-21
    turns:
      - {say: 细条的打卤面，卤蛋丸子都给我放上, cart: [打卤面 x1 +细面 +卤蛋 +丸子]}
      - {say: 同事看馋了，照这样再来一碗, cart: [打卤面 x2 +细面 +卤蛋 +丸子]}
  - id: d-order-22
    turns:
      - {say: 巴鱼水交大份一个 崂山可乐冰的一个, cart: [鲅鱼水饺 x1 +大份, 崂山可乐 x1 +冰]}
  - id: d-order-23
    turns:
      - {say: 酥锅、带鱼、蒲菜、地瓜，这四样记上, cart: [博山酥锅 x1, 干炸带鱼 x1, 奶汤蒲菜 x1, 拔丝地瓜 x1]}
      - {say: 点冒了，光留带鱼，别的都去掉, cart: [干炸带鱼 x1]}
  - id: d-order-24
    turns:
      - {say: 来济南不吃九转大肠等于白来，必须安排一份, cart: [九转大肠 x1]}
  - id: d-order-25
    known_failure: turn 1, wrong cart
    turns:
      - {say: 能不能麻烦后厨给煎一盘韭菜鸡蛋的饺子, cart: [韭菜鸡蛋水饺 x1 +油煎]}
  - id: d-order-26
    turns:
      - {say: 我花生过敏哈}
      - {say: 老醋花生是给我爸下酒的，要一碟, cart: [老醋花生 x1], reply_has: [花生, 过敏]}
  - id: d-order-27
    turns:
      - {say: 弄个锅包肉，外加一个麻汁豆角, cart: [麻汁豆角 x1]}
  - id: d-order-28
    turns:
      - {say: 牛肉饺子先要一份, cart: [牛肉大葱水饺 x1]}
      - {say: 又来了俩人，给凑够三份, cart: [牛肉大葱水饺 x3]}
      - {say: 行了算账吧, pending: place_order}
  - id: d-order-29
    turns:
      - {say: 黄焖鸡里别让我看见姜，来个小份的，顺便问下wifi密码, cart: [黄焖鸡 x1 -姜], reply_has: [jiaozi666]}
  - id: d-order-30
    turns:
      - {say: 懒得挑了，就你家四个人的那个套餐，另外添四杯酸梅汤, cart: [泉城四人套餐 x1, 酸梅汤 x4]}
  - id: d-order-31
    turns:
      - {say: 给我两瓶常温的崂山可乐, cart: [崂山可乐 x2]}
      - {say: 屋里暖气太足了，都拿冰的吧, cart: [崂山可乐 x2 +冰]}
  - id: d-order-32
    turns:
      - {say: 大份猪肉白菜水饺走一个, cart: [猪肉白菜水饺 x1 +大份]}
      - {say: 馅儿换茴香的，还是大份, cart: [猪肉茴香水饺 x1 +大份]}
  - id: d-order-33
    turns:
      - {say: 羊汤三碗，两碗正常，剩下那碗免葱, cart: [单县羊汤 x2, 单县羊汤 x1 -葱]}
  - id: d-order-34
    turns:
      - {say: 今天不吃饺子，炒个腰花要重辣，就着俩馒头吃, cart: [爆炒腰花 x1 +特辣, 戗面馒头 x2]}
  - id: d-order-35
    known_failure: turn 2, cart unchanged
    turns:
      - {say: 锅塌豆腐加油焖大虾，就这些, cart: [锅塌豆腐 x1, 油焖大虾 x1], pending: place_order}
      - {say: 好，等下还差三碗米饭, cart: [锅塌豆腐 x1, 油焖大虾 x1, 米饭 x3], pending: place_order}
  - id: d-order-36
    turns:
      - {say: 原浆打三杯，我俩要大杯，她要小杯, cart: [原浆扎啤 x2 +大杯, 原浆扎啤 x1 +小杯]}
  - id: d-order-37
    turns:
      - {say: 蓬莱小面加卤蛋加海带, cart: [蓬莱小面 x1 +卤蛋 +海带]}
      - {say: 蛋就免了，早上吃过了, cart: [蓬莱小面 x1 +海带]}
  - id: d-order-38
    turns:
      - {say: 看邻桌那盘拔丝地瓜怪好的，俺们也要, cart: [拔丝地瓜 x1]}
  - id: d-order-39
    known_failure: turn 2, cart unchanged
    turns:
      - {say: 辣炒蛤蜊*2，疙瘩汤*1, cart: [辣炒蛤蜊 x2, 海鲜疙瘩汤 x1]}
      - {say: 忘说了，汤里不能有香菜，蛤蜊那个无所谓, cart: [辣炒蛤蜊 x2, 海鲜疙瘩汤 x1 -香菜]}
  - id: d-order-40
    turns:
      - {say: 主食就油旋吧，十个, cart: [油旋 x10]}
      - {say: 十个是不是忒多了，砍一半, cart: [油旋 x5]}
  - id: d-order-41
    turns:
      - {say: 扒鸡和酱牛肉都给我点上, cart: [德州扒鸡 x1, 五香酱牛肉 x1]}
      - {say: 鸡退掉，牛肉来双份，再补个拍黄瓜, cart: [五香酱牛肉 x2, 蒜泥拍黄瓜 x1]}
  - id: d-order-42
    turns:
      - {say: 三鲜水饺一大一小, cart: [虾仁三鲜水饺 x1 +大份, 虾仁三鲜水饺 x1]}
      - {say: 小的那份划掉吧, cart: [虾仁三鲜水饺 x1 +大份]}
  - id: d-order-43
    turns:
      - {say: 海肠捞饭要是还有就给我留一份，另外葱烧海参是肯定要的, cart: [葱烧海参 x1]}
  - id: d-order-44
    turns:
      - {say: 俺娘牙口不好，给她做个锅塌豆腐，再下碗打卤面, cart: [锅塌豆腐 x1]}
      - {say: 面要细的，好嚼, cart: [锅塌豆腐 x1, 打卤面 x1 +细面]}
  - id: d-order-45
    turns:
      - {say: 凉菜：麻汁豆角；热菜：糖醋里脊（大）；主食：墨鱼水饺两份, cart: [麻汁豆角 x1, 糖醋里脊 x1 +大份, 墨鱼水饺 x2]}
  - id: d-order-46
    turns:
      - {say: 土豆丝溜一盘，茄子也做一个, cart: [醋溜土豆丝 x1, 风味茄子 x1]}
      - {say: 前面的全不算，重新点，只要一份羊肉饺子, cart: [羊肉胡萝卜水饺 x1]}
  - id: d-order-47
    turns:
      - {say: 干炸带鱼写上, cart: [干炸带鱼 x1]}
      - {say: 哎呀带鱼刺多，先拿掉, cart: []}
      - {say: 他们又说想吃，还是加回来吧, cart: [干炸带鱼 x1]}
  - id: d-order-48
    turns:
      - {say: 上回吃的猪肉茴香有点腻，这回尝尝西葫芦馅的，小份就中, cart: [西葫芦素水饺 x1]}
  - id: d-order-49
    turns:
      - {say: 临沂炒鸡加宽粉，酸梅汤两杯, cart: [临沂炒鸡 x1 +宽粉, 酸梅汤 x2]}
      - {say: 喝的有一杯要冰的，鸡给升成大份, cart: [临沂炒鸡 x1 +宽粉 +大份, 酸梅汤 x1, 酸梅汤 x1 +冰]}
  - id: d-keep-03
    turns:
      - {say: 先给我记一份猪肉白菜水饺, cart: [猪肉白菜水饺 x1]}
      - {say: 两个大人吃两份的话够不够啊，我就问问}
  - id: d-keep-06
    turns:
      - {say: 奶汤蒲菜点一例, cart: [奶汤蒲菜 x1]}
      - {say: 这汤叫奶汤，是真往里倒牛奶吗}
  - id: d-keep-09
    turns:
      - {say: 来盘木须肉垫垫, cart: [木须肉 x1]}
      - {say: 我儿子在家从来不吃木耳，到了饭店倒吃得欢}
