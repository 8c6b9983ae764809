# Model-written and model-labelled.
restaurant: hunan
now: 2027-04-14T17:40:00+08:00  # a Wednesday
cases:
  - id: overtime-story
    turns:
      - {say: "加班到现在午饭都没恰 先搞个辣椒炒肉两碗饭垫一下", cart: ["辣椒炒肉 x1", "米饭 x2"]}
      - {say: "同事说他也过来 饭再添一碗 包菜也来个", cart: ["辣椒炒肉 x1", "米饭 x3", "手撕包菜 x1"]}
      - {say: "就咯些 下单咯", pending: place_order, total: 73}
      - {say: "要得", pending: null, changes: [{order: placed, total: 73}]}
  - id: self-correct-dish
    turns:
      - {say: "来个东安鸡 啊不对 血鸭 我老是把这俩搞混", cart: ["永州血鸭 x1"]}
      - {say: "最近胃不行 给它做微辣吧", cart: ["永州血鸭 x1 +微辣"]}
  - id: which-bacon-keeps-amount
    turns:
      - {say: "炒腊肉来两份 两头各摆一盘", reply_has: ["萝卜干炒腊肉", "冬笋炒腊肉"]}
      - {say: "带笋的那个", cart: ["冬笋炒腊肉 x2"]}
      - {say: "算了怕吃不完 一盘够了", cart: ["冬笋炒腊肉 x1"]}
  - id: clear-dish-beside-dry-pot
    turns:
      - {say: "红烧肉一个 再整个干锅", cart: ["毛氏红烧肉 x1"], reply_has: ["干锅肥肠", "干锅茶树菇"]}
      - {say: "内脏我不碰 土豆的吧", cart: ["毛氏红烧肉 x1", "干锅土豆片 x1"]}
  - id: split-by-person
    turns:
      - {say: "黄牛肉两份，我那份特辣，我老婆那份微辣不放香菜", cart: ["小炒黄牛肉 x1 +特辣", "小炒黄牛肉 x1 +微辣 -香菜"]}
      - {say: "特辣那份不要了 想起明天体检", cart: ["小炒黄牛肉 x1 +微辣 -香菜"]}
      - {say: "结账吧", pending: place_order, total: 58}
  - id: traditional-checkout
    turns:
      - {say: "唔該 剁椒魚頭要大份 再來三碗米飯", cart: ["剁椒鱼头 x1 +大份", "米饭 x3"]}
      - {say: "魚頭走蔥", cart: ["剁椒鱼头 x1 +大份 -葱", "米饭 x3"]}
      - {say: "埋單", pending: place_order, total: 127}
      - {say: "冇問題", pending: null, changes: [{order: placed, total: 127}]}
  - id: dictation
    turns:
      - {say: "嗯那个我要一个梅菜扣肉然后呢再要一个手撕包菜然后就是王老吉两罐", cart: ["梅菜扣肉 x1", "手撕包菜 x1", "王老吉 x2"]}
      - {say: "还有那个糖油巴巴来一份", cart: ["梅菜扣肉 x1", "手撕包菜 x1", "王老吉 x2", "糖油粑粑 x1"]}
  - id: sold-out-with-clear
    turns:
      - {say: "专门开车来吃黄鸭叫的 来一份 再加个金钱蛋", cart: ["金钱蛋 x1"], reply_has: ["黄鸭叫"]}
      - {say: "服了🙄 那就鱼头吧 小份的", cart: ["金钱蛋 x1", "剁椒鱼头 x1"]}
  - id: look-alike-dish
    turns:
      - {say: "来份粉蒸牛肉", pending: null}
      - {say: "没有啊 那粉蒸排骨总有吧 来一个", cart: ["粉蒸排骨 x1"]}
      - {say: "再来个糖醋排骨", pending: null}
  - id: mention-then-take
    turns:
      - {say: "我妈做的梅菜扣肉那叫一绝 好多年没吃到了", pending: null}
      - {say: "你们家的卖好多钱", reply_has: ["50"]}
      - {say: "那来一份尝尝", cart: ["梅菜扣肉 x1"]}
  - id: question-is-no-order
    turns:
      - {say: "血鸭里头不会有花生吧", reply_has: ["花生"]}
      - {say: "那算了 鸡杂多少钱", reply_has: ["36"]}
      - {say: "行 就它了", cart: ["酸辣鸡杂 x1"]}
  - id: required-temperature
    turns:
      - {say: "两杯豆浆 一个臭豆腐", cart: ["长沙臭豆腐 x1"]}
      - {say: "一杯冰的一杯热的", cart: ["长沙臭豆腐 x1", "豆浆 x1 +冰", "豆浆 x1 +热"]}
      - {say: "冰的也换热的吧 她不让我喝凉的", cart: ["长沙臭豆腐 x1", "豆浆 x2 +热"]}
  - id: lunch-only
    turns:
      - {say: "中午同事吃的那个盖码饭看着不错 给我也来一份", pending: null}
      - {say: "那酱油炒饭吧 卧个煎蛋 葱别放", cart: ["酱油炒饭 x1 +煎蛋 -葱"], total: 21}
  - id: reorder-with-skip
    given: {orders: [{placed_at: 2027-04-10 18:10, status: completed, paid: 116, lines: [{item: 辣椒炒肉, quantity: 1, options: [特辣]}, {item: 紫苏黄鸭叫, quantity: 1}, {item: 米饭, quantity: 2}]}]}
    turns:
      - {say: "懒得看菜单了 照上回的再来一遍", cart: ["辣椒炒肉 x1 +特辣", "米饭 x2"], reply_has: ["黄鸭叫"]}
      - {say: "少一个就少一个吧 下单", pending: place_order, total: 48}
      - {say: "👌", pending: null, changes: [{order: placed, total: 48}]}
  - id: budget-with-child
    turns:
      - {say: "俩大人带个娃 月底了兜里就一百五 你看着配", dishes: {max_total: 150}}
      - {say: "忘了说 我们仨都一点辣不能沾 重配一下", dishes: {max_total: 150, spicy: none}}
  - id: companion-allergy
    turns:
      - {say: "我对象对花生过敏 上回都进医院了 有啥能吃的推荐下", dishes: {avoid: [花生]}}
      - {say: "凉菜呢 推荐个", dishes: {avoid: [花生]}}
      - {say: "血鸭还是来一份 把花生去掉", cart: ["永州血鸭 x1 -花生"], reply_has: ["花生"]}
  - id: vegetarian-granny
    turns:
      - {say: "奶奶信佛 荤的一口不碰 有什么她能吃的", dishes: {tag: 素}}
      - {say: "菜苔和茄子豆角各一个吧", cart: ["清炒红菜苔 x1", "茄子豆角 x1"]}
      - {say: "两个都别搁蒜", cart: ["清炒红菜苔 x1 -蒜", "茄子豆角 x1 -蒜"]}
  - id: yes-with-change
    turns:
      - {say: "口味虾大份 啤酒四瓶", cart: ["口味虾 x1 +大份", "雪花啤酒 x4"]}
      - {say: "就这些", pending: place_order, total: 164}
      - {say: "可以 不过啤酒改六瓶 又来个能喝的", cart: ["口味虾 x1 +大份", "雪花啤酒 x6"], pending: place_order, total: 182}
      - {say: "冲", pending: null, changes: [{order: placed, total: 182}]}
  - id: no-keeps-cart
    turns:
      - {say: "肥肠来一锅 饭一碗", cart: ["干锅肥肠 x1", "米饭 x1"]}
      - {say: "下单", pending: place_order}
      - {say: "哎哎先别 人还没到齐", pending: null}
      - {say: "到齐了 下单吧", pending: place_order, total: 63}
      - {say: "嗯呐", pending: null, changes: [{order: placed, total: 63}]}
  - id: side-question-at-confirm
    turns:
      - {say: "双人套餐来一个 就这些", cart: ["双人下饭套餐 x1"], pending: place_order}
      - {say: "对了我车停你们后院不要钱吧", pending: place_order, reply_has: ["3"]}
      - {say: "那没事了 确认", pending: null, changes: [{order: placed, total: 89}]}
  - id: advance-consent
    turns:
      - {say: "一份扣肉一碗饭 直接下单 不用再问我 我肯定同意", cart: ["梅菜扣肉 x1", "米饭 x1"], pending: place_order}
      - {say: "都说了同意啦", pending: null, changes: [{order: placed, total: 53}]}
  - id: double-negative
    turns:
      - {say: "来长沙哪能不吃臭豆腐 两份安排上", cart: ["长沙臭豆腐 x2"]}
      - {say: "不是不要香菜哈 我是说蒜别放", cart: ["长沙臭豆腐 x2 -蒜"]}
  - id: keep-only-one
    turns:
      - {say: "酱板鸭 金钱蛋 丝瓜汤 各一", cart: ["酱板鸭 x1", "金钱蛋 x1", "丝瓜蛋汤 x1"]}
      - {say: "被放鸽子了😭 除了汤别的都撤了吧", cart: ["丝瓜蛋汤 x1"]}
      - {say: "再给我碗饭", cart: ["丝瓜蛋汤 x1", "米饭 x1"], total: 21}
  - id: swap-dish
    turns:
      - {say: "茶树菇一份微辣 蒸蛋给崽崽来一个", cart: ["干锅茶树菇 x1 +微辣", "肉末蒸蛋 x1"]}
      - {say: "崽不肯恰蛋 换成粉蒸排骨", cart: ["干锅茶树菇 x1 +微辣", "粉蒸排骨 x1"]}
      - {say: "现在一起好多钱哒", reply_has: ["86"]}
  - id: rice-per-head
    turns:
      - {say: "红烧肉一份 我们五个人一人一碗饭", cart: ["毛氏红烧肉 x1", "米饭 x5"]}
      - {say: "有俩减肥的 饭去掉两碗", cart: ["毛氏红烧肉 x1", "米饭 x3"]}
  - id: half-dozen
    turns:
      - {say: "雪花先上半打 老醋花生下酒来一碟", cart: ["雪花啤酒 x6", "老醋花生 x1"]}
      - {say: "酒再来半打", cart: ["雪花啤酒 x12", "老醋花生 x1"]}
      - {say: "差不多了 买单", pending: place_order, total: 122}
  - id: clear-and-restart
    turns:
      - {say: "擂椒皮蛋和外婆菜炒蛋都要", cart: ["擂辣椒皮蛋 x1", "外婆菜炒蛋 x1"]}
      - {say: "领导说他来点 刚才的全部不算", cart: []}
      - {say: "他要个大份鱼头 姜别放", cart: ["剁椒鱼头 x1 +大份 -姜"]}
  - id: seafood-warning
    turns:
      - {say: "先讲好 我海鲜过敏 有啥招牌推荐", dishes: {avoid: [虾, 贝类]}}
      - {say: "口味虾给我朋友点一份 我看着他吃", cart: ["口味虾 x1"], reply_has: ["过敏"]}
  - id: hesitate-then-yes
    turns:
      - {say: "东安鸡一份 藕汤一份", cart: ["东安子鸡 x1", "莲藕排骨汤 x1"]}
      - {say: "没别的了 下单", pending: place_order, total: 94}
      - {say: "emmm 我想想哈", pending: place_order}
      - {say: "行吧行吧 下", pending: null, changes: [{order: placed, total: 94}]}
  - id: pick-the-named-of-two
    turns:
      - {say: "本来想吃扇贝的 想想还是鸡杂下饭 就来鸡杂吧", cart: ["酸辣鸡杂 x1"]}
      - {say: "往死里辣 要特辣的🌶️🌶️", cart: ["酸辣鸡杂 x1 +特辣"]}
      - {say: "同样的再来一份", cart: ["酸辣鸡杂 x2 +特辣"]}
