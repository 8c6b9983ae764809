# Model-written and model-labelled.
restaurant: shanxi
now: 2027-04-14T12:10:00+08:00
cases:
  - id: e-pork-bowl
    turns:
      - {say: 一碗猪肉刀削面，大碗, cart: [猪肉刀削面 x1 +大碗], pending: null, changes: []}
      - {say: 下单, cart: [猪肉刀削面 x1 +大碗], pending: place_order, changes: []}
      - {say: 好的, cart: [], pending: null, changes: [{order: placed}]}
  - id: e-beef-egg
    turns:
      - {say: 牛肉刀削面加个卤蛋, cart: [牛肉刀削面 x1 +卤蛋], pending: null, changes: []}
      - {say: 再来瓶可乐, cart: [牛肉刀削面 x1 +卤蛋, 可乐 x1], pending: null, changes: []}
  - id: e-which-noodle
    turns:
      - {say: 要两碗刀削面, cart: [], pending: null, changes: [], reply_has: [猪肉, 牛肉]}
      - {say: 牛肉的, cart: [牛肉刀削面 x2], pending: null, changes: []}
  - id: e-drink-temp
    turns:
      - {say: 沙棘汁来三瓶, cart: [], pending: null, changes: [], reply_has: [常温]}
      - {say: 常温就行, cart: [沙棘汁 x3 +常温], pending: null, changes: []}
  - id: e-remove
    turns:
      - {say: 过油肉 拍黄瓜 两碗米饭, cart: [过油肉 x1, 拍黄瓜 x1, 米饭 x2], pending: null, changes: []}
      - {say: 黄瓜不要了, cart: [过油肉 x1, 米饭 x2], pending: null, changes: []}
  - id: e-no-coriander
    turns:
      - {say: 羊杂汤不放香菜, cart: [羊杂汤 x1 -香菜], pending: null, changes: []}
      - {say: 改成两碗吧, cart: [羊杂汤 x2 -香菜], pending: null, changes: []}
  - id: e-sold-out
    turns:
      - {say: 想吃羊蝎子, cart: [], pending: null, changes: []}
      - {say: 那就台蘑炖鸡, cart: [台蘑炖鸡 x1], pending: null, changes: []}
  - id: e-set-no
    turns:
      - {say: 帮我点个晋味双人餐, cart: [晋味双人餐 x1], pending: null, changes: []}
      - {say: 结账, cart: [晋味双人餐 x1], pending: place_order, changes: []}
      - {say: 先不要, cart: [晋味双人餐 x1], pending: null, changes: []}
  - id: e-mild
    turns:
      - {say: 油泼面微辣 谢谢, cart: [油泼面 x1 +微辣], pending: null, changes: []}
      - {say: 就这些, cart: [油泼面 x1 +微辣], pending: place_order, changes: []}
      - {say: 嗯嗯, cart: [], pending: null, changes: [{order: placed}]}
  - id: e-swap
    turns:
      - {say: 给我上份小酥肉, cart: [小酥肉 x1], pending: null, changes: []}
      - {say: 换成大烩菜, cart: [大烩菜 x1], pending: null, changes: []}
  - id: e-topping
    turns:
      - {say: 我要剔尖, cart: [], pending: null, changes: [], reply_has: [肉炸酱]}
      - {say: 茄子卤, cart: [剔尖 x1 +茄子卤], pending: null, changes: []}
  - id: e-clear
    turns:
      - {say: "4个肉夹馍2碗小米粥", cart: [肉夹馍 x4, 沁州黄小米粥 x2], pending: null, changes: []}
      - {say: 清空购物车, cart: [], pending: null, changes: []}
  - id: e-price
    turns:
      - {say: 平遥牛肉多少钱, cart: [], pending: null, changes: [], reply_has: ["42"]}
      - {say: 来一盘, cart: [平遥牛肉 x1], pending: null, changes: []}
  - id: e-again
    given: {orders: [{placed_at: "2027-04-11 12:00", status: completed, paid: 27, lines: [{item: 猪肉刀削面, quantity: 1, options: [大碗]}, {item: 拍黄瓜, quantity: 1}]}]}
    turns:
      - {say: 照上次的再来一单, cart: [猪肉刀削面 x1 +大碗, 拍黄瓜 x1], pending: null, changes: []}
  - id: d-off-shift
    turns:
      - {say: 刚下工饿得前胸贴后背，猪肉削面整个大碗的，卤蛋豆干都搁上, cart: [猪肉刀削面 x1 +大碗 +卤蛋 +豆腐干], pending: null, changes: []}
      - {say: 够了，给我下了吧, cart: [猪肉刀削面 x1 +大碗 +卤蛋 +豆腐干], pending: place_order, changes: []}
      - {say: 👌, cart: [], pending: null, changes: [{order: placed}]}
  - id: d-couple-split
    known_failure: turn 1, wrong cart
    turns:
      - {say: 我俩都吃牛肉刀削面，我的大碗，我媳妇小碗她不吃香菜, cart: [牛肉刀削面 x1 +大碗, 牛肉刀削面 x1 -香菜], pending: null, changes: []}
      - {say: 她那碗再添个丸子, cart: [牛肉刀削面 x1 +大碗, 牛肉刀削面 x1 +丸子 -香菜], pending: null, changes: []}
  - id: d-self-correct
    turns:
      - {say: 烧麦三笼，呃不对两笼就够了，外加一个拌汤, cart: [羊肉烧麦 x2, 疙瘩汤 x1], pending: null, changes: []}
  - id: d-tourist
    turns:
      - {say: 头一回来山西，朋友说栲栳栳和过油肉必须尝，那就各一份呗, cart: [莜面栲栳栳 x1, 过油肉 x1], pending: null, changes: []}
      - {say: 肉里头洋葱别给我放, cart: [莜面栲栳栳 x1, 过油肉 x1 -洋葱], pending: null, changes: []}
  - id: d-driver
    turns:
      - {say: 仨啤酒，一盘老醋花生, cart: [雪花啤酒 x3, 老醋花生 x1], pending: null, changes: []}
      - {say: 忘了老张要开车，酒减一瓶，给他拿个杏仁露, cart: [雪花啤酒 x2, 老醋花生 x1, 杏仁露 x1], pending: null, changes: []}
  - id: d-late-colleague
    turns:
      - {say: 焖面一个大份的, cart: [豆角焖面 x1 +大碗], pending: null, changes: []}
      - {say: 同事马上到，他跟我吃一样的, cart: [豆角焖面 x2 +大碗], pending: null, changes: []}
  - id: d-evening-only
    turns:
      - {say: 好久没喝和子饭了给盛一碗，不烂子也炒一盘, cart: [炒不烂子 x1], pending: null, changes: []}
      - {say: 没有的话小米粥顶上吧, cart: [炒不烂子 x1, 沁州黄小米粥 x1], pending: null, changes: []}
  - id: d-not-on-menu
    turns:
      - {say: 老板，下一碗兰州拉面, cart: [], pending: null, changes: []}
      - {say: 哦你家不卖这个啊，那饸饹总有吧，来一碗, cart: [荞面饸饹 x1], pending: null, changes: []}
  - id: d-yes-but-add
    turns:
      - {say: 娃点名要猫耳朵，给他弄个小碗, cart: [炒猫耳朵 x1], pending: null, changes: []}
      - {say: 可以结了, cart: [炒猫耳朵 x1], pending: place_order, changes: []}
      - {say: 行，哎等下，油糕也捎一份, cart: [炒猫耳朵 x1, 黄米油糕 x1], pending: place_order, changes: []}
      - {say: 没问题, cart: [], pending: null, changes: [{order: placed}]}
  - id: d-side-question
    turns:
      - {say: 中午赶时间，就那个单人午餐，直接下单, cart: [单人午餐 x1], pending: place_order, changes: []}
      - {say: 对了你们面汤另算钱不, cart: [单人午餐 x1], pending: place_order, changes: [], reply_has: [免费]}
      - {say: 好嘞, cart: [], pending: null, changes: [{order: placed}]}
  - id: d-stomach
    turns:
      - {say: 碗托两个 特辣, cart: [碗托 x2 +特辣], pending: null, changes: []}
      - {say: 想想还是算了胃受不了，都做微辣的哇, cart: [碗托 x2 +微辣], pending: null, changes: []}
  - id: d-keep-only
    turns:
      - {say: 辣子鸡、糖醋鱼、醋溜白菜，先记上, cart: [辣子鸡 x1, 糖醋鲤鱼 x1, 醋溜白菜 x1], pending: null, changes: []}
      - {say: 他们俩不来了，就留个白菜别的全撤, cart: [醋溜白菜 x1], pending: null, changes: []}
  - id: d-mention
    turns:
      - {say: 隔壁桌那个蒸肉看着挺香，啥价, cart: [], pending: null, changes: [], reply_has: ["34"]}
      - {say: 今天先不吃它了，我还是老老实实一碗抿尖, cart: [酸菜抿尖 x1], pending: null, changes: []}
  - id: d-voice
    turns:
      - {say: 嗯那个就是我要一个油泼面然后不要蒜然后再要一个沙棘汁要冰的, cart: [油泼面 x1 -蒜, 沙棘汁 x1 +冰镇], pending: null, changes: []}
  - id: d-two-toppings
    turns:
      - {say: 剔尖咱要两碗，一碗浇肉炸酱一碗浇番茄卤, cart: [剔尖 x1 +肉炸酱, 剔尖 x1 +番茄卤], pending: null, changes: []}
      - {say: 炸酱那碗怕不够吃，升成大的, cart: [剔尖 x1 +肉炸酱 +大碗, 剔尖 x1 +番茄卤], pending: null, changes: []}
  - id: d-drop-extra
    turns:
      - {say: 羊肉臊子面里给我放上烧肉条和卤蛋, cart: [羊肉臊子面 x1 +烧肉条 +卤蛋], pending: null, changes: []}
      - {say: 早上吃过蛋了，蛋去掉，肉条留着, cart: [羊肉臊子面 x1 +烧肉条], pending: null, changes: []}
  - id: d-hesitate
    turns:
      - {say: 陪老爷子喝两口，汾酒拿一瓶，猪耳朵拌一个, cart: [小瓶汾酒 x1, 凉拌猪耳 x1], pending: null, changes: []}
      - {say: 差不多了买单吧, cart: [小瓶汾酒 x1, 凉拌猪耳 x1], pending: place_order, changes: []}
      - {say: 稍等啊我问问他, cart: [小瓶汾酒 x1, 凉拌猪耳 x1], pending: place_order, changes: []}
      - {say: 好，下吧, cart: [], pending: null, changes: [{order: placed}]}
  - id: d-typo
    turns:
      - {say: 西红市鸡蛋面一碗，肉加馍两个, cart: [西红柿鸡蛋刀削面 x1, 肉夹馍 x2], pending: null, changes: []}
      - {say: 馍吃不了那么多，一个得了, cart: [西红柿鸡蛋刀削面 x1, 肉夹馍 x1], pending: null, changes: []}
  - id: d-per-head
    turns:
      - {say: 我们五个人，一人一碗猪肉刀削面, cart: [猪肉刀削面 x5], pending: null, changes: []}
      - {say: 里头有两碗得是大碗, cart: [猪肉刀削面 x3, 猪肉刀削面 x2 +大碗], pending: null, changes: []}
  - id: d-order-and-park
    turns:
      - {say: 先把大烩菜和俩米饭给我点上，顺便问下车停哪不花钱, cart: [大烩菜 x1, 米饭 x2], pending: null, changes: [], reply_has: [铜锣湾]}
  - id: d-not-that
    turns:
      - {say: 不是要凉粉啊，我要的是碗托，一份, cart: [碗托 x1], pending: null, changes: []}
      - {say: 孟封饼带四个回去给我妈, cart: [碗托 x1, 孟封饼 x4], pending: null, changes: []}
  - id: d-no-then-edit
    turns:
      - {say: 土豆丝跟虾酱豆腐都给炒上, cart: [尖椒土豆丝 x1, 虾酱豆腐 x1], pending: null, changes: []}
      - {say: 没别的了，提交吧, cart: [尖椒土豆丝 x1, 虾酱豆腐 x1], pending: place_order, changes: []}
      - {say: 别别别，先别提交, cart: [尖椒土豆丝 x1, 虾酱豆腐 x1], pending: null, changes: []}
      - {say: 豆腐那个不想吃了，改小酥肉, cart: [尖椒土豆丝 x1, 小酥肉 x1], pending: null, changes: []}
  - id: d-egg-warning
    turns:
      - {say: 先说一声，我鸡蛋过敏, cart: [], pending: null, changes: []}
      - {say: 过油肉还是想点一份, cart: [过油肉 x1], pending: null, changes: [], reply_has: [蛋]}
  - id: d-set-content
    turns:
      - {say: 双人餐里头都包了些甚, cart: [], pending: null, changes: [], reply_has: [过油肉, 栲栳栳]}
      - {say: 听着不赖，就它了, cart: [晋味双人餐 x1], pending: null, changes: []}
  - id: d-usual
    known_failure: turn 2, cart unchanged
    given: {orders: [{placed_at: "2027-04-09 18:30", status: completed, paid: 112, lines: [{item: 羊蝎子, quantity: 1}, {item: 油泼面, quantity: 2, options: [微辣]}, {item: 可乐, quantity: 1}]}]}
    turns:
      - {say: 懒得翻菜单了，上回吃的啥这回还吃啥, cart: [油泼面 x2 +微辣, 可乐 x1], pending: null, changes: [], reply_has: [羊蝎子]}
      - {say: 可乐今天就免了, cart: [油泼面 x2 +微辣], pending: null, changes: []}
  - id: d-add-and-drop
    turns:
      - {say: 蒸肉跟凉粉先给安排上, cart: [定襄蒸肉 x1, 浑源凉粉 x1], pending: null, changes: []}
      - {say: 天有点凉，凉粉退掉，上个热乎的疙瘩汤，米饭也来两碗, cart: [定襄蒸肉 x1, 疙瘩汤 x1, 米饭 x2], pending: null, changes: []}
