# Model-written and model-labelled.
restaurant: lanzhou
now: 2027-09-09T12:15:00+08:00  # a Thursday
cases:
  - id: local-shorthand
    turns:
      - {say: "师傅 牛大一个 二细 加肉加卤蛋", cart: ["清汤牛肉面 x1 +二细 +牛肉片 +卤蛋"]}
      - {say: "下成大碗的 饿瓜了", cart: ["清汤牛肉面 x1 +二细 +牛肉片 +卤蛋 +大碗"]}
      - {say: "就这些", pending: place_order, total: 30}
      - {say: "对着呢", pending: null, changes: [{order: placed, total: 30}]}
  - id: dish-then-shape
    turns:
      - {say: "刚下火车 就惦记这口 牛肉面来两碗", reply_has: ["清汤牛肉面", "红烧牛肉面"]}
      - {say: "清汤的", pending: null}
      - {say: "都下韭叶", cart: ["清汤牛肉面 x2 +韭叶"]}
  - id: three-bowls-split
    turns:
      - {say: "三碗清汤牛肉面 两碗毛细 剩下那碗大宽不要蒜苗", cart: ["清汤牛肉面 x2 +毛细", "清汤牛肉面 x1 +大宽 -蒜苗"]}
      - {say: "大宽那碗给加个卤蛋", cart: ["清汤牛肉面 x2 +毛细", "清汤牛肉面 x1 +大宽 +卤蛋 -蒜苗"], total: 50}
  - id: shape-self-correction
    turns:
      - {say: "红烧牛肉面 要二细 不不 三细吧 二细我咬不动", cart: ["红烧牛肉面 x1 +三细"]}
      - {say: "香菜那玩意儿我闻着就想吐 别给我放", cart: ["红烧牛肉面 x1 +三细 -香菜"]}
  - id: skewer-amounts
    turns:
      - {say: "羊肉串二十个牛肉串十个鸡翅来俩", cart: ["羊肉串 x20", "牛肉串 x10", "烤鸡翅 x2"]}
      - {say: "羊的减五串 牛的加五串", cart: ["羊肉串 x15", "牛肉串 x15", "烤鸡翅 x2"]}
      - {say: "妥了 结账", pending: place_order, total: 151}
      - {say: "成", pending: null, changes: [{order: placed, total: 151}]}
  - id: which-skewer
    turns:
      - {say: "肉串先烤上十五串", reply_has: ["羊肉串", "牛肉串"]}
      - {say: "来西北当然吃羊的啊", cart: ["羊肉串 x15"]}
      - {say: "凑个整 二十吧", cart: ["羊肉串 x20"]}
  - id: lamb-by-weight
    turns:
      - {say: "手抓来一斤 三炮台泡上两个", cart: ["手抓羊肉 x1 +一斤", "三炮台 x2"], total: 178}
      - {say: "媳妇说太多了 肉改半斤", cart: ["手抓羊肉 x1 +半斤", "三炮台 x2"], total: 108}
  - id: clear-dish-while-asking
    known_failure: turn 2, cart unchanged
    turns:
      - {say: "浆水面一碗 酿皮子一份", cart: ["酿皮 x1"]}
      - {say: "荞麦棱是啥样我还没吃过 就要这个", cart: ["酿皮 x1", "浆水面 x1 +荞麦棱"]}
  - id: dinner-only-kidney
    turns:
      - {say: "烤羊腰两串 馕一个", cart: ["烤馕 x1"], reply_has: ["羊腰"]}
      - {say: "中午没有啊 那改羊排 一份", cart: ["烤馕 x1", "烤羊排 x1"]}
  - id: sold-out-dessert
    turns:
      - {say: "小红书上都说甜醅子必点 来两碗", pending: null, reply_has: ["甜醅子"]}
      - {say: "唉 那灰豆子吧 也是两碗", cart: ["灰豆子 x2"]}
  - id: look-alike-chicken
    turns:
      - {say: "来份黄焖鸡", pending: null}
      - {say: "那牛肉泡馍来一碗", pending: null}
      - {say: "行吧 羊肉泡馍总行了吧 来一碗", cart: ["羊肉泡馍 x1"]}
  - id: homophone-typos
    turns:
      - {say: "哨子面一碗大碗的", cart: ["臊子面 x1 +大碗"]}
      - {say: "再来杯杏皮水要冰得", cart: ["臊子面 x1 +大碗", "杏皮水 x1 +冰"]}
      - {say: "下但吧", pending: place_order, total: 28}
  - id: traditional-tourist
    known_failure: turn 1, wrong cart
    turns:
      - {say: "我從台北來的 想試試羊肉抓飯 還有老酸奶各一份", cart: ["羊肉抓饭 x1", "老酸奶 x1"]}
      - {say: "葡萄乾不要放喔 謝謝", cart: ["羊肉抓饭 x1 -葡萄干", "老酸奶 x1"]}
      - {say: "這樣就好 幫我結帳", pending: place_order, total: 44}
      - {say: "好的唷", pending: null, changes: [{order: placed, total: 44}]}
  - id: neighbour-table
    turns:
      - {say: "隔壁桌那个大盘鸡闻着真香", pending: null}
      - {say: "那个得多少钱", reply_has: ["68"]}
      - {say: "给我们也整一个 洋葱不要", cart: ["大盘鸡 x1 -洋葱"]}
  - id: compare-then-cheaper
    turns:
      - {say: "黄焖羊肉跟孜然羊肉分别啥价", reply_has: ["72", "56"]}
      - {say: "要便宜的那个", cart: ["孜然羊肉 x1"]}
  - id: remove-topping
    turns:
      - {say: "油泼面 卤蛋泡菜都加上", cart: ["油泼面 x1 +卤蛋 +泡菜"]}
      - {say: "早上吃过蛋了 蛋去掉", cart: ["油泼面 x1 +泡菜"], total: 20}
  - id: reorder-the-usual
    given: {orders: [{placed_at: 2027-09-01 12:10, status: completed, paid: 32, lines: [{item: 羊肉泡馍, quantity: 1}]}, {placed_at: 2027-09-07 12:10, status: completed, paid: 27, lines: [{item: 酸菜牛肉面, quantity: 1, options: [二细, 卤蛋]}, {item: 冰峰汽水, quantity: 1}]}]}
    turns:
      - {say: "老样子 跟上次一样", cart: ["酸菜牛肉面 x1 +二细 +卤蛋", "冰峰汽水 x1"]}
      - {say: "汽水今天免了 控糖", cart: ["酸菜牛肉面 x1 +二细 +卤蛋"]}
      - {say: "下单", pending: place_order, total: 22}
      - {say: "嗯 下吧", pending: null, changes: [{order: placed, total: 22}]}
  - id: student-budget
    turns:
      - {say: "我们仨穷学生 加起来就八十块 咋吃能吃饱", dishes: {max_total: 80}}
      - {say: "有个同学羊肉一口都吃不了 再给配一下", dishes: {max_total: 80, avoid: [羊肉]}}
  - id: sesame-allergy
    turns:
      - {say: "娃娃芝麻过敏 一沾就起疹子 给推荐几个稳当的", dishes: {avoid: [芝麻]}}
      - {say: "烤馕来一个 我自己吃", cart: ["烤馕 x1"], reply_has: ["芝麻"]}
  - id: ulcer-no-spice
    turns:
      - {say: "嘴里长溃疡 辣的碰不得 你说我吃点啥好", dishes: {spicy: none}}
      - {say: "番茄鸡蛋那个拌面吧 小碗就行", cart: ["番茄鸡蛋拌面 x1"]}
  - id: vegetarian-dragged-in
    turns:
      - {say: "被同事拽来的 可我吃素啊 不会没我能吃的吧", dishes: {tag: 素}}
      - {say: "百合那个来一盘 再拍个黄瓜", cart: ["西芹百合 x1", "拍黄瓜 x1"]}
  - id: yes-but-bigger
    turns:
      - {say: "过油肉拌面一个 下单", cart: ["过油肉拌面 x1"], pending: place_order}
      - {say: "行 哦对换成大碗", cart: ["过油肉拌面 x1 +大碗"], pending: place_order, total: 31}
      - {say: "嗯", pending: null, changes: [{order: placed, total: 31}]}
  - id: no-then-swap
    turns:
      - {say: "丁丁炒面 冰峰 各一 就这些", cart: ["丁丁炒面 x1", "冰峰汽水 x1"], pending: place_order}
      - {say: "不对不对 先别下", pending: null}
      - {say: "炒面换成面片 想喝点汤", cart: ["羊肉面片 x1", "冰峰汽水 x1"]}
      - {say: "这下可以下单了", pending: place_order, total: 29}
      - {say: "走起", pending: null, changes: [{order: placed, total: 29}]}
  - id: not-checking-out-yet
    turns:
      - {say: "羊杂一碗 夹馍一个", cart: ["羊杂汤 x1", "牛肉夹馍 x1"]}
      - {say: "先别急着下单啊 我哥还在看", pending: null}
      - {say: "他说跟我一样 都再来一份", cart: ["羊杂汤 x2", "牛肉夹馍 x2"]}
  - id: one-of-two-changes
    turns:
      - {say: "油泼面来两碗", cart: ["油泼面 x2"]}
      - {say: "其中一碗别放蒜 下午见客户", cart: ["油泼面 x1", "油泼面 x1 -蒜"]}
      - {say: "另一碗要大的", cart: ["油泼面 x1 +大碗", "油泼面 x1 -蒜"], total: 37}
  - id: drinks-by-temperature
    turns:
      - {say: "杏皮水三杯 俩冰的 老人那杯要热的", cart: ["杏皮水 x2 +冰", "杏皮水 x1 +热"]}
      - {say: "冰的少一杯", cart: ["杏皮水 x1 +冰", "杏皮水 x1 +热"]}
  - id: undo-the-last
    turns:
      - {say: "酱牛肉切一盘", cart: ["酱牛肉 x1"]}
      - {say: "醪糟也来上一碗", cart: ["酱牛肉 x1", "牛奶鸡蛋醪糟 x1"]}
      - {say: "刚加的那个当我没说", cart: ["酱牛肉 x1"]}
  - id: set-question
    turns:
      - {say: "那个双人套餐里头都有些撒", reply_has: ["黄焖羊肉", "烤馕"]}
      - {say: "攒劲 来上一套", cart: ["双人羊肉套餐 x1"]}
      - {say: "里面有黄瓜我就不单点了 直接结账", pending: place_order, total: 108}
      - {say: "👍", pending: null, changes: [{order: placed, total: 108}]}
  - id: office-run
    turns:
      - {say: "帮办公室带的 小王要大碗臊子面 老李要泡馍不要香菜 我自己一个夹馍", cart: ["臊子面 x1 +大碗", "羊肉泡馍 x1 -香菜", "牛肉夹馍 x1"]}
      - {say: "泡馍那位说不吃了", cart: ["臊子面 x1 +大碗", "牛肉夹馍 x1"]}
      - {say: "打包带走 下单", pending: place_order, total: 34}
  - id: sarcastic-amount
    turns:
      - {say: "土豆片来十份", cart: ["东乡土豆片 x10"]}
      - {say: "哈哈哈打错了 我又不是猪 一份", cart: ["东乡土豆片 x1"]}
      - {say: "沙葱也不是不能来一盘 加上吧", cart: ["东乡土豆片 x1", "凉拌沙葱 x1"]}
