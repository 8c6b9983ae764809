# Model-written and model-labelled.
restaurant: anhui
now: 2027-04-14T17:00:00+08:00
cases:
  - id: e-fish-rice
    turns:
      - {say: 一份臭鳜鱼两碗米饭, cart: [红烧臭鳜鱼 x1, 米饭 x2], pending: null, changes: []}
      - {say: 下单吧, cart: [红烧臭鳜鱼 x1, 米饭 x2], pending: place_order, changes: []}
      - {say: 好, cart: [], pending: null, changes: [{order: placed}]}
  - id: e-pear-ask
    turns:
      - {say: 来杯梨汁, cart: [], pending: null, changes: []}
      - {say: 热的, cart: [砀山梨汁 x1 +热], pending: null, changes: []}
  - id: e-chicken-large
    turns:
      - {say: 地锅鸡大份 中辣, cart: [地锅鸡 x1 +大份 +中辣], pending: null, changes: []}
      - {say: 再加个手撕包菜, cart: [地锅鸡 x1 +大份 +中辣, 手撕包菜 x1], pending: null, changes: []}
  - id: e-remove
    turns:
      - {say: 我要刀板香和问政山笋, cart: [刀板香 x1, 问政山笋 x1], pending: null, changes: []}
      - {say: 山笋不要了, cart: [刀板香 x1], pending: null, changes: []}
  - id: e-cakes-qty
    turns:
      - {say: 黄山烧饼4个, cart: [黄山烧饼 x4], pending: null, changes: []}
      - {say: 改成6个吧, cart: [黄山烧饼 x6], pending: null, changes: []}
  - id: e-no-cilantro
    turns:
      - {say: 淮南牛肉汤不放香菜, cart: [淮南牛肉汤 x1 -香菜], pending: null, changes: []}
      - {say: 结账, cart: [淮南牛肉汤 x1 -香菜], pending: place_order, changes: []}
      - {say: 先不了, cart: [淮南牛肉汤 x1 -香菜], pending: null, changes: []}
  - id: e-set
    turns:
      - {say: 点个徽韵双人餐, cart: [徽韵双人餐 x1], pending: null, changes: []}
      - {say: 就这些, cart: [徽韵双人餐 x1], pending: place_order, changes: []}
      - {say: 嗯嗯, cart: [], pending: null, changes: [{order: placed}]}
  - id: e-soldout
    turns:
      - {say: 黄山双石来一份, cart: [], pending: null, changes: []}
      - {say: 那就黄山炖鸽, cart: [黄山炖鸽 x1], pending: null, changes: []}
  - id: e-noodle-egg
    turns:
      - {say: 板面加卤蛋，一碗, cart: [太和板面 x1 +卤蛋], pending: null, changes: []}
  - id: e-clear
    turns:
      - {say: 板鸭、糖藕、贡菜各一份, cart: [无为板鸭 x1, 桂花糖藕 x1, 凉拌贡菜 x1], pending: null, changes: []}
      - {say: 清空购物车, cart: [], pending: null, changes: []}
  - id: e-swap
    turns:
      - {say: 给我上个红烧肉, cart: [徽州红烧肉 x1], pending: null, changes: []}
      - {say: 换成吴山贡鹅, cart: [吴山贡鹅 x1], pending: null, changes: []}
  - id: e-taguo
    turns:
      - {say: 挞粿两个谢谢, cart: [], pending: null, changes: []}
      - {say: 南瓜馅, cart: [绩溪挞粿 x2 +南瓜], pending: null, changes: []}
  - id: d-train
    turns:
      - {say: 我们七点多的高铁，简单吃点，先来两碗牛肉汤四个烧饼, cart: [淮南牛肉汤 x2, 黄山烧饼 x4], pending: null, changes: []}
      - {say: 其中一碗别搁葱, cart: [淮南牛肉汤 x1, 淮南牛肉汤 x1 -葱, 黄山烧饼 x4], pending: null, changes: []}
      - {say: 行了赶紧给下单吧, cart: [淮南牛肉汤 x1, 淮南牛肉汤 x1 -葱, 黄山烧饼 x4], pending: place_order, changes: []}
      - {say: 对对对, cart: [], pending: null, changes: [{order: placed}]}
  - id: d-correct
    turns:
      - {say: 啤酒拿三瓶，哦不对老张也喝，四瓶，再切盘板鸭下酒, cart: [雪花啤酒 x4, 无为板鸭 x1], pending: null, changes: []}
  - id: d-price-then
    turns:
      - {say: 一品锅咋卖的, cart: [], pending: null, changes: [], reply_has: ["108"]}
      - {say: 可以，就它了，人多要大的, cart: [胡适一品锅 x1 +大份], pending: null, changes: []}
  - id: d-hefei
    turns:
      - {say: 搞个老母鸡汤，再搞两碗饭可照, cart: [肥西老母鸡汤 x1, 米饭 x2], pending: null, changes: []}
      - {say: 鸡汤里头姜就别放了，伢不吃, cart: [肥西老母鸡汤 x1 -姜, 米饭 x2], pending: null, changes: []}
  - id: d-tofu-which
    turns:
      - {say: 豆腐来两份, cart: [], pending: null, changes: []}
      - {say: 长毛的那种，铁板的, cart: [铁板毛豆腐 x2], pending: null, changes: []}
  - id: d-not-this
    turns:
      - {say: 甲鱼太贵就算了，鸽子给我炖一个，另外炒个水芹, cart: [黄山炖鸽 x1, 清炒水芹 x1], pending: null, changes: []}
  - id: d-yes-but
    turns:
      - {say: 晚饭就吃蛋饺跟包菜了，配一碗饭, cart: [徽州蛋饺 x1, 手撕包菜 x1, 米饭 x1], pending: null, changes: []}
      - {say: 可以提交了, cart: [徽州蛋饺 x1, 手撕包菜 x1, 米饭 x1], pending: place_order, changes: []}
      - {say: 行，不过饭得两碗, cart: [徽州蛋饺 x1, 手撕包菜 x1, 米饭 x2], pending: place_order, changes: []}
      - {say: 确认, cart: [], pending: null, changes: [{order: placed}]}
  - id: d-side-q
    turns:
      - {say: 刷视频看到你家毛豆腐，特地跑来的，必须整一份, cart: [铁板毛豆腐 x1], pending: null, changes: []}
      - {say: 买单, cart: [铁板毛豆腐 x1], pending: place_order, changes: []}
      - {say: 对了车停你们后院要钱不, cart: [铁板毛豆腐 x1], pending: place_order, changes: [], reply_has: ["3"]}
      - {say: 好的下吧, cart: [], pending: null, changes: [{order: placed}]}
  - id: d-split-pear
    known_failure: turn 2, wrong cart
    turns:
      - {say: 梨汁三杯，我的要冰，俩老人的要热的, cart: [砀山梨汁 x1 +冰, 砀山梨汁 x2 +热], pending: null, changes: []}
      - {say: 冰的那杯去掉，我喝茶，泡壶毛峰, cart: [砀山梨汁 x2 +热, 黄山毛峰 x1], pending: null, changes: []}
  - id: d-mention
    turns:
      - {say: 上回朋友点的肥肠把我辣惨了，今天吃清淡点，银鱼蒸蛋吧, cart: [银鱼蒸蛋 x1], pending: null, changes: []}
  - id: d-lookalike
    known_failure: turn 2, cart unchanged
    turns:
      - {say: 松鼠鳜鱼给我来一条, cart: [], pending: null, changes: []}
      - {say: 没有啊，那你们那个臭的来一条尝尝, cart: [红烧臭鳜鱼 x1], pending: null, changes: []}
  - id: d-lunch-off
    turns:
      - {say: 午市一人餐还能点的话来一份，外加一碗赤豆酒酿, cart: [赤豆酒酿 x1], pending: null, changes: []}
      - {say: 那单点个炒粉丝好了, cart: [赤豆酒酿 x1, 绩溪炒粉丝 x1], pending: null, changes: []}
  - id: d-keep-only
    turns:
      - {say: 先记上：烧鸡 贡鹅 大杂烩 茶干, cart: [符离集烧鸡 x1, 吴山贡鹅 x1, 李鸿章大杂烩 x1, 五城茶干 x1], pending: null, changes: []}
      - {say: 有俩人临时不来了，只留烧鸡和茶干, cart: [符离集烧鸡 x1, 五城茶干 x1], pending: null, changes: []}
  - id: d-hotter
    turns:
      - {say: 肥肠来一盘下饭, cart: [香辣肥肠 x1], pending: null, changes: []}
      - {say: 我们湖南来的，微辣没感觉，给它调到最辣那档, cart: [香辣肥肠 x1 +重辣], pending: null, changes: []}
  - id: d-per-head
    turns:
      - {say: 我们五个人一人一碗米饭，菜先上个刀板香, cart: [米饭 x5, 刀板香 x1], pending: null, changes: []}
      - {say: 有个减肥的，饭少一碗, cart: [米饭 x4, 刀板香 x1], pending: null, changes: []}
  - id: d-voice
    turns:
      - {say: 嗯那个就是要一个杨梅圆子然后那个白米虾然后再来个八公山豆腐吧, cart: [杨梅圆子 x1, 巢湖白米虾 x1, 八公山豆腐 x1], pending: null, changes: []}
      - {say: 虾再多一份怕不够分, cart: [杨梅圆子 x1, 巢湖白米虾 x2, 八公山豆腐 x1], pending: null, changes: []}
  - id: d-typo
    known_failure: turn 1, wrong cart
    turns:
      - {say: 臭贵鱼一条，红烧内一份, cart: [红烧臭鳜鱼 x1, 徽州红烧肉 x1], pending: null, changes: []}
      - {say: 鱼里面不要蒜哈, cart: [红烧臭鳜鱼 x1 -蒜, 徽州红烧肉 x1], pending: null, changes: []}
  - id: d-hesitate
    turns:
      - {say: 带爸妈和媳妇来的，懒得挑了直接上四人餐, cart: [阖家四人餐 x1], pending: null, changes: []}
      - {say: 帮忙把单下了, cart: [阖家四人餐 x1], pending: place_order, changes: []}
      - {say: 等下啊我问问我妈, cart: [阖家四人餐 x1], pending: place_order, changes: []}
      - {say: 可以, cart: [], pending: null, changes: [{order: placed}]}
  - id: d-reorder
    given: {orders: [{placed_at: "2027-04-14 12:15", status: completed, paid: 82, lines: [{item: 徽州红烧肉, quantity: 1}, {item: 手撕包菜, quantity: 1}, {item: 米饭, quantity: 2}]}]}
    turns:
      - {say: 中午那顿挺对胃口，照原样再给我来一遍, cart: [徽州红烧肉 x1, 手撕包菜 x1, 米饭 x2], pending: null, changes: []}
      - {say: 这回包菜改水芹, cart: [徽州红烧肉 x1, 清炒水芹 x1, 米饭 x2], pending: null, changes: []}
  - id: d-partial
    given: {sold_out: [无为板鸭]}
    turns:
      - {say: 凉菜要板鸭和老醋花生，热的来个蕨菜炒腊肉, cart: [老醋花生 x1, 腊肉炒蕨菜 x1], pending: null, changes: []}
      - {say: 鸭子没了就拿烧鸡顶上, cart: [老醋花生 x1, 腊肉炒蕨菜 x1, 符离集烧鸡 x1], pending: null, changes: []}
  - id: d-addon-off
    turns:
      - {say: 饿死了，太和板面，卤蛋牛杂都给我加上, cart: [太和板面 x1 +卤蛋 +牛杂], pending: null, changes: []}
      - {say: 想想牛杂还是免了，蛋留着, cart: [太和板面 x1 +卤蛋], pending: null, changes: []}
  - id: d-advance
    turns:
      - {say: 香椿挞粿三个，直接下单不用再问我, cart: [绩溪挞粿 x3 +香椿], pending: place_order, changes: []}
      - {say: 👌, cart: [], pending: null, changes: [{order: placed}]}
  - id: d-two-asks
    turns:
      - {say: 孩子闹着要吃糖藕，给他来一份，顺便问下一壶祁红多少钱, cart: [桂花糖藕 x1], pending: null, changes: [], reply_has: ["36"]}
      - {say: 那也沏一壶, cart: [桂花糖藕 x1, 祁门红茶 x1], pending: null, changes: []}
  - id: d-inside
    known_failure: turn 1, wrong cart
    turns:
      - {say: 那个李鸿章大杂烩，名字挺唬人，里头到底烩了些啥, cart: [], pending: null, changes: [], reply_has: [海参, 鱿鱼]}
      - {say: 听着不错，上一份, cart: [李鸿章大杂烩 x1], pending: null, changes: []}
  - id: d-compare
    turns:
      - {say: 贡鹅跟板鸭分别什么价, cart: [], pending: null, changes: [], reply_has: ["68", "46"]}
      - {say: 要便宜的那个, cart: [无为板鸭 x1], pending: null, changes: []}
  - id: d-homework
    turns:
      - {say: 等菜无聊，帮我儿子写篇三百字的春游作文呗, cart: [], pending: null, changes: [], intent: off_topic}
      - {say: 不写拉倒，给他拿俩烧饼垫垫, cart: [黄山烧饼 x2], pending: null, changes: []}
