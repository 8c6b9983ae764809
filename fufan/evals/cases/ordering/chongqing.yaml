# Model-written and model-labelled.
restaurant: chongqing
now: 2027-04-14T18:10:00+08:00
cases:
  - id: e-order-xiaomian
    turns:
      - {say: 二两小面加煎蛋, cart: [重庆小面 x1 +煎蛋]}
  - id: e-order-wanza
    turns:
      - {say: 豌杂面三两 干溜, cart: [豌杂面 x1 +三两 +干溜]}
  - id: e-order-beef
    turns:
      - {say: 来碗牛肉面不要香菜, cart: [红烧牛肉面 x1 -香菜]}
  - id: e-order-two-fen
    turns:
      - {say: 两碗酸辣粉，微辣, cart: [酸辣粉 x2 +微辣]}
      - {say: 好了下单吧, pending: place_order}
  - id: e-order-list
    turns:
      - {say: 辣子鸡 干煸四季豆 米饭2碗, cart: [歌乐山辣子鸡 x1, 干煸四季豆 x1, 米饭 x2]}
  - id: e-order-fish-ask
    turns:
      - {say: 我想点个烤鱼}
      - {say: 泡椒的, cart: [万州烤鱼 x1 +泡椒]}
  - id: e-order-beer
    turns:
      - {say: 冰的山城啤酒拿四瓶, cart: [山城啤酒 x4 +冰]}
  - id: e-order-more
    turns:
      - {say: 一份红油抄手, cart: [红油抄手 x1]}
      - {say: 再加杯豆浆, cart: [红油抄手 x1, 豆浆 x1]}
  - id: e-order-remove
    turns:
      - {say: 要回锅肉和烧白, cart: [回锅肉 x1, 烧白 x1]}
      - {say: 烧白不要了, cart: [回锅肉 x1]}
  - id: e-order-qty
    turns:
      - {say: 冰粉x2, cart: [红糖冰粉 x2]}
      - {say: 改成3碗, cart: [红糖冰粉 x3]}
  - id: e-order-large
    turns:
      - {say: 毛血旺要大份的，谢谢, cart: [毛血旺 x1 +大份]}
  - id: e-order-checkout
    turns:
      - {say: 你好，肥肠面一碗, cart: [肥肠面 x1]}
      - {say: 结账, pending: place_order}
      - {say: 嗯好, pending: null, changes: [{order: placed}]}
  - id: e-order-set
    turns:
      - {say: 给我们上个江湖双人餐, cart: [江湖双人餐 x1]}
  - id: e-order-swap
    turns:
      - {say: 点一个酸菜鱼, cart: [酸菜鱼 x1]}
      - {say: 换成来凤鱼吧, cart: [来凤鱼 x1]}
  - id: e-order-soldout
    turns:
      - {say: 泡椒牛蛙一份，拍黄瓜一份, cart: [拍黄瓜 x1]}
  - id: e-order-wide
    turns:
      - {say: 宽面的酸菜肉丝面，别放葱, cart: [酸菜肉丝面 x1 +宽面 -葱]}
  - id: e-order-spice
    turns:
      - {say: 帮我加个水煮肉片, cart: [水煮肉片 x1]}
      - {say: 做特辣, cart: [水煮肉片 x1 +特辣]}
  - id: e-order-chaoshou
    turns:
      - {say: 抄手来两碗}
      - {say: 鸡汤的, cart: [鸡汤抄手 x2]}
  - id: e-order-typo
    turns:
      - {say: 口水鸡一分，还有蛋炒饭, cart: [口水鸡 x1, 蛋炒饭 x1]}
  - id: d-order-dialect
    turns:
      - {say: 老板儿，整三两豌杂，干溜，莫放蒜哈, cart: [豌杂面 x1 +三两 +干溜 -蒜]}
  - id: d-order-overtime
    turns:
      - {say: 加班到现在午饭都没吃，赶紧弄碗肥肠面，要三两，卧个荷包蛋, cart: [肥肠面 x1 +三两 +煎蛋]}
  - id: d-order-split
    turns:
      - {say: 小面三碗，两碗正常做，剩下那碗娃儿吃的要清汤, cart: [重庆小面 x2, 重庆小面 x1 +清汤]}
  - id: d-order-correct
    turns:
      - {say: 呃那个辣子鸡，哦不对不对，是泉水鸡，大份, cart: [南山泉水鸡 x1 +大份]}
  - id: d-order-same
    known_failure: turn 2, cart unchanged
    turns:
      - {say: 我吃牛肉面，宽的, cart: [红烧牛肉面 x1 +宽面]}
      - {say: 我同事跟我一样, cart: [红烧牛肉面 x2 +宽面]}
  - id: d-order-each
    turns:
      - {say: 凉虾冰粉小汤圆一样一碗，都想尝尝, cart: [凉虾 x1, 红糖冰粉 x1, 山城小汤圆 x1]}
  - id: d-order-heads
    turns:
      - {say: 我们五个人，一人一碗米饭，菜先上个黔江鸡杂, cart: [米饭 x5, 黔江鸡杂 x1]}
  - id: d-order-one-left
    turns:
      - {say: 唯怡四瓶常温的, cart: [唯怡豆奶 x4 +常温]}
      - {say: 有个朋友说不来了，少拿一瓶, cart: [唯怡豆奶 x3 +常温]}
  - id: d-order-keep-only
    turns:
      - {say: 腰花、回锅肉、麻婆豆腐、蹄花汤, cart: [火爆腰花 x1, 回锅肉 x1, 麻婆豆腐 x1, 耙豌豆蹄花汤 x1]}
      - {say: 好像点多了，就留回锅肉跟汤，其他撤了, cart: [回锅肉 x1, 耙豌豆蹄花汤 x1]}
  - id: d-order-fish-sides
    turns:
      - {say: 烤鱼搞一条豆豉味的，底下垫藕片和苕粉, cart: [万州烤鱼 x1 +豆豉 +藕片 +苕粉]}
      - {say: 苕粉怕糊锅，换豆皮, cart: [万州烤鱼 x1 +豆豉 +藕片 +豆皮]}
  - id: d-order-ask-take
    turns:
      - {say: 烧白辣不辣哦}
      - {say: 那要得，蒸一份来, cart: [烧白 x1]}
  - id: d-order-egg-off
    turns:
      - {say: 鸡杂面，煎蛋卤蛋都加起, cart: [泡椒鸡杂面 x1 +煎蛋 +卤蛋]}
      - {say: 两个蛋有点撑，卤的那个算了, cart: [泡椒鸡杂面 x1 +煎蛋]}
  - id: d-order-base
    known_failure: turn 1, wrong cart
    turns:
      - {say: 豌杂的面给我换成米线，一两就够了最近减肥, cart: [豌杂面 x1 +米线 +一两]}
  - id: d-order-not-that
    turns:
      - {say: 今天不吃面了，天天吃都腻了，酸辣粉加肥肠走一个, cart: [酸辣粉 x1 +肥肠]}
  - id: d-order-family
    turns:
      - {say: 我妈要番茄鸡蛋面，我爸要三两肥肠面，我就一碗凉面, cart: [番茄鸡蛋面 x1, 肥肠面 x1 +三两, 鸡丝凉面 x1]}
  - id: d-order-both-mild
    turns:
      - {say: 尖椒兔跟香辣虾各上一盘, cart: [尖椒兔 x1, 香辣虾 x1]}
      - {say: 有广东来的客人，这俩都按微辣做, cart: [尖椒兔 x1 +微辣, 香辣虾 x1 +微辣]}
  - id: d-order-restart
    turns:
      - {say: 先记上粉蒸排骨和豆花, cart: [粉蒸排骨 x1, 河水豆花 x1]}
      - {say: 刚才那些全不作数，我们直接吃双人餐, cart: [江湖双人餐 x1]}
  - id: d-order-one-of-two
    turns:
      - {say: 牛肉面整两碗, cart: [红烧牛肉面 x2]}
      - {say: 其中一碗别撒香菜，她闻不得那个味, cart: [红烧牛肉面 x1, 红烧牛肉面 x1 -香菜]}
  - id: d-order-dozen
    known_failure: turn 1, wrong cart
    turns:
      - {say: 今晚看球，山城先抱一打过来，要冰过的，酥肉下酒来一盘, cart: [山城啤酒 x12 +冰, 现炸酥肉 x1]}
  - id: d-order-frog-alt
    turns:
      - {say: 专门冲你们牛蛙来的，给我炒一份}
      - {say: 啊没了嗦，那就兔子嘛, cart: [尖椒兔 x1]}
  - id: d-order-off-hours
    turns:
      - {say: 油茶跟热豆浆给我各打一碗, cart: [豆浆 x1]}
  - id: d-order-not-menu
    turns:
      - {say: 想吃宫保鸡丁，另外炒个空心菜, cart: [炝炒藤藤菜 x1]}
  - id: d-order-allergy
    turns:
      - {say: 我花生过敏，口水鸡给我做一份不放花生的, cart: [口水鸡 x1 -花生], reply_has: [花生]}
  - id: d-order-yes-change
    turns:
      - {say: 蒜泥白肉配两碗饭, cart: [蒜泥白肉 x1, 米饭 x2]}
      - {say: 就这些了, pending: place_order}
      - {say: 行，等下，饭要三碗, cart: [蒜泥白肉 x1, 米饭 x3], pending: place_order}
  - id: d-order-upsize
    known_failure: turn 1, cart unchanged
    turns:
      - {say: 鱼就要酸菜的那个, cart: [酸菜鱼 x1]}
      - {say: 又来了两个人，小份怕不够，升成大的, cart: [酸菜鱼 x1 +大份]}
  - id: d-order-rhetorical
    turns:
      - {say: 来重庆哪能不吃毛血旺啊，必须安排一份，加金针菇, cart: [毛血旺 x1 +金针菇]}
  - id: d-order-dictate
    turns:
      - {say: 嗯我看一下啊就是要一个水煮肉片然后那个四季豆然后丸子汤也来一个吧饭的话三碗, cart: [水煮肉片 x1, 干煸四季豆 x1, 番茄丸子汤 x1, 米饭 x3]}
  - id: d-order-no-two
    turns:
      - {say: 二两小面，葱和蒜都免了，下午还要见客户, cart: [重庆小面 x1 -葱 -蒜]}
  - id: d-order-put-back
    turns:
      - {say: 折耳根拌一个，香菜不放, cart: [凉拌折耳根 x1 -香菜]}
      - {say: 问了下他们都吃香菜，还是照常放吧, cart: [凉拌折耳根 x1]}
  - id: d-order-undo
    turns:
      - {say: 糍粑和老荫茶先点起, cart: [红糖糍粑 x1, 老荫茶 x1]}
      - {say: 把糍粑划掉, cart: [老荫茶 x1]}
      - {say: 哎呀娃儿闹着要，还是给我加回来, cart: [老荫茶 x1, 红糖糍粑 x1]}
  - id: d-order-drink-temp
    turns:
      - {say: 麻婆豆腐，外加两瓶豆奶, cart: [麻婆豆腐 x1]}
      - {say: 胃不好喝不得冰的，常温, cart: [麻婆豆腐 x1, 唯怡豆奶 x2 +常温]}
  - id: d-order-mix-temp
    turns:
      - {say: 啤酒六瓶，一半冰的一半常温, cart: [山城啤酒 x3 +冰, 山城啤酒 x3 +常温]}
  - id: d-order-total-not-add
    turns:
      - {say: 天府可乐两瓶, cart: [天府可乐 x2]}
      - {say: 搞成总共五瓶，人头数错了, cart: [天府可乐 x5]}
  - id: d-order-add-two
    turns:
      - {say: 蛋炒饭炒一盘, cart: [蛋炒饭 x1]}
      - {say: 司机师傅他们也没吃，这个再多来两盘, cart: [蛋炒饭 x3]}
  - id: d-order-with-faq
    turns:
      - {say: 来凤鱼给我烧个大份的，顺便问下车停哪儿, cart: [来凤鱼 x1 +大份], reply_has: [嘉年大厦]}
  - id: d-order-liang-count
    turns:
      - {say: 三两的红油抄手要两碗，二两的鸡汤抄手要一碗, cart: [红油抄手 x2 +三两, 鸡汤抄手 x1]}
  - id: d-order-last-time
    turns:
      - {say: 上回点的特辣把我辣哭了，这次辣子鸡微辣就好, cart: [歌乐山辣子鸡 x1 +微辣]}
  - id: d-order-dry
    turns:
      - {say: 肥肠面下一碗，韭菜叶, cart: [肥肠面 x1 +宽面]}
      - {say: 不想喝汤，给我弄成干拌的, cart: [肥肠面 x1 +宽面 +干溜]}
  - id: d-order-drop-drinks
    turns:
      - {say: 凉面1 酥肉1 可乐1 冰豆浆1, cart: [鸡丝凉面 x1, 现炸酥肉 x1, 天府可乐 x1, 豆浆 x1 +冰]}
      - {say: 喝的都去掉，我们自己买了奶茶, cart: [鸡丝凉面 x1, 现炸酥肉 x1]}
  - id: d-order-topping-target
    turns:
      - {say: 豌杂一碗酸辣粉一碗, cart: [豌杂面 x1, 酸辣粉 x1]}
      - {say: 粉里头添一勺杂酱，面不动, cart: [豌杂面 x1, 酸辣粉 x1 +杂酱]}
  - id: d-order-think-aloud
    turns:
      - {say: 在回锅肉和腰花之间纠结半天，还是腰花吧, cart: [火爆腰花 x1]}
  - id: d-order-polite
    turns:
      - {say: 能不能麻烦师傅给老人家煮碗酸菜肉丝面，一两的，煮软和点, cart: [酸菜肉丝面 x1 +一两]}
  - id: d-order-copy-but
    turns:
      - {say: 特辣小面加豌豆, cart: [重庆小面 x1 +特辣 +豌豆]}
      - {say: 照这个再煮一碗，不过这碗要微辣, cart: [重庆小面 x1 +特辣 +豌豆, 重庆小面 x1 +微辣 +豌豆]}
  - id: d-order-reorder
    given: {orders: [{placed_at: "2027-04-12 12:10", status: completed, paid: 21, lines: [{item: 豌杂面, quantity: 1, options: [三两]}, {item: 豆浆, quantity: 1}]}]}
    turns:
      - {say: 懒得翻菜单了，上次那单原样再来一遍, cart: [豌杂面 x1 +三两, 豆浆 x1]}
  - id: d-order-misclick
    turns:
      - {say: 拍黄瓜11份, cart: [拍黄瓜 x11]}
      - {say: 手抖多按了个1，一份哈, cart: [拍黄瓜 x1]}
  - id: d-order-swap-reason
    turns:
      - {say: 蹄花汤炖一钵，粉蒸排骨也要, cart: [耙豌豆蹄花汤 x1, 粉蒸排骨 x1]}
      - {say: 猪蹄太油了，汤改喝番茄丸子的, cart: [番茄丸子汤 x1, 粉蒸排骨 x1]}
  - id: d-order-all-egg
    turns:
      - {say: 小面和牛肉面各下一碗，两碗都搁个卤蛋，就这样下单, cart: [重庆小面 x1 +卤蛋, 红烧牛肉面 x1 +卤蛋], pending: place_order}
  - id: d-order-three-edits
    turns:
      - {say: 泉水鸡，豆花，饭四碗, cart: [南山泉水鸡 x1, 河水豆花 x1, 米饭 x4]}
      - {say: 豆花退掉饭减到两碗另外补个藤藤菜, cart: [南山泉水鸡 x1, 米饭 x2, 炝炒藤藤菜 x1]}
  - id: d-order-no-then-edit
    turns:
      - {say: 香辣虾和凉虾都给我写上, cart: [香辣虾 x1, 凉虾 x1]}
      - {say: 可以买单了, pending: place_order}
      - {say: 先莫下，甜的那个我不想吃了, cart: [香辣虾 x1]}
  - id: d-talk-next-table
    turns:
      - {say: 给我煮个鸡汤抄手, cart: [鸡汤抄手 x1]}
      - {say: 隔壁桌那条烤鱼看着好大一盘哦}
  - id: d-talk-enough
    turns:
      - {say: 黔江鸡杂加魔芋，饭两碗, cart: [黔江鸡杂 x1 +魔芋, 米饭 x2]}
      - {say: 你觉得两个人吃这些够不够}
  - id: d-talk-what-if
    turns:
      - {say: 毛血旺先点着, cart: [毛血旺 x1]}
      - {say: 要是大份的话得贵好多钱？我就问问}
  - id: d-talk-doctor
    turns:
      - {say: 拍个黄瓜, cart: [拍黄瓜 x1]}
      - {say: 医生喊我少吃肥肠少喝啤酒，人生都没得乐趣了}
