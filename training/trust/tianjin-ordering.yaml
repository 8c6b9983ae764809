# Model-written and model-labelled.
restaurant: ../../fufan/evals/restaurants/tianjin
now: 2027-04-14T12:00:00+08:00
cases:
- id: e-one-jianbing
  turns:
  - say: 来套煎饼果子
    cart:
    - 煎饼果子 x1
- id: e-gabacai-large
  turns:
  - say: 嘎巴菜大碗的一个
    cart:
    - 锅巴菜 x1 +大碗
- id: e-baozi-porridge
  turns:
  - say: 六个猪肉包子一碗小米粥
    cart:
    - 猪肉包子 x6
    - 小米粥 x1
  - say: 就这些吧
    pending: place_order
- id: e-noodle-sauce
  turns:
  - say: 我要捞面
  - say: 炸酱的
    cart:
    - 天津捞面 x1 +炸酱
- id: e-no-scallion
  turns:
  - say: 大饼鸡蛋不放葱花 谢谢
    cart:
    - 大饼鸡蛋 x1 -葱花
- id: e-dish-rice
  turns:
  - say: 老爆三，两碗米饭
    cart:
    - 老爆三 x1
    - 米饭 x2
  - say: 再添个独面筋
    cart:
    - 老爆三 x1
    - 米饭 x2
    - 独面筋 x1
- id: e-soda
  turns:
  - say: 冰镇山海关汽水拿三瓶
    cart:
    - 山海关汽水 x3 +冰镇
- id: e-remove-cold
  turns:
  - say: 点一下麻酱拉皮和木须肉
    cart:
    - 麻酱拉皮 x1
    - 木须肉 x1
  - say: 拉皮删了
    cart:
    - 木须肉 x1
- id: e-more-zhagao
  turns:
  - say: 炸糕2个
    cart:
    - 豆馅炸糕 x2
  - say: 改5个吧
    cart:
    - 豆馅炸糕 x5
- id: e-set-place
  turns:
  - say: 上班族套餐一份
    cart:
    - 上班族套餐 x1
  - say: 帮我下单
    pending: place_order
  - say: 嗯好
    pending: null
    changes:
    - order: placed
- id: e-purple
  turns:
  - say: 紫米面煎饼加根火腿肠
    cart:
    - 煎饼果子 x1 +紫米面 +火腿肠
- id: e-sweet-soy
  turns:
  - say: 想喝碗豆浆，加糖
    cart:
    - 豆浆 x1 +加糖
- id: e-upsize
  turns:
  - say: 给上个八珍豆腐
    cart:
    - 八珍豆腐 x1
  - say: 换大份
    cart:
    - 八珍豆腐 x1 +大份
- id: e-which-shaobing
  turns:
  - say: 烧饼来仨
  - say: 麻酱的
    cart:
    - 麻酱烧饼 x3
- id: e-sold-out
  turns:
  - say: 罾蹦鲤鱼要一条
    reply_has:
    - 罾蹦鲤鱼
  - say: 那就贴饽饽熬小鱼
    cart:
    - 贴饽饽熬小鱼 x1
- id: e-clear
  turns:
  - say: 羊汤*1 牛肉回头*3
    cart:
    - 羊杂汤 x1
    - 牛肉回头 x3
  - say: 清空购物车
    cart: []
- id: e-typo
  turns:
  - say: 肉丝抄饼微辣一份
    cart:
    - 肉丝炒饼 x1 +微辣
- id: e-two-person
  turns:
  - say: 我们吃老味双人餐
    cart:
    - 老味双人餐 x1
  - say: 还要盘老醋花生
    cart:
    - 老味双人餐 x1
    - 老醋果仁 x1
- id: e-price
  turns:
  - say: 黑蒜子牛肉粒多少钱
    reply_has:
    - '62'
- id: e-contents
  turns:
  - say: 炒合菜里都有嘛
    reply_has:
    - 韭菜
- id: e-spicy-question
  turns:
  - say: 辣子鸡丁很辣吗
- id: e-vegetarian
  turns:
  - say: 有什么素菜推荐
    dishes:
      tag: 素
- id: e-parking
  turns:
  - say: 你们那儿好停车不
    intent: faq
    reply_has:
    - 后院
- id: e-booking
  turns:
  - say: 订明天晚上六点，四个人
    pending: book_table
    slots:
      date: '2027-04-15'
      time: '18:00'
      party_size: 4
  - say: 可以
    pending: null
    changes:
    - booking: booked
      party_size: 4
- id: e-thanks
  turns:
  - say: 谢谢您嘞
    intent: chitchat
- id: d-dialect-bier
  turns:
  - say: 姐姐受累给摊一套，煎饼要果篦儿的，少搁点辣子
    cart:
    - 煎饼果子 x1 +馃篦儿 +微辣
- id: d-night-shift
  turns:
  - say: 刚下夜班前心贴后心了，大饼卷酱牛肉赶紧安排，再盛碗羊汤溜溜缝
    cart:
    - 大饼卷酱牛肉 x1
    - 羊杂汤 x1
- id: d-three-split
  turns:
  - say: 三套煎饼，俩正常做，剩下那套孩子吃别撒葱花
    cart:
    - 煎饼果子 x2
    - 煎饼果子 x1 -葱花
- id: d-correct-dish
  turns:
  - say: 老豆腐一碗，哎不对，今儿想吃嘎巴菜，老豆腐甭要了
    cart:
    - 锅巴菜 x1
- id: d-each-baozi
  turns:
  - say: 猪肉包子跟三鲜包子一样四个
    cart:
    - 猪肉包子 x4
    - 三鲜包子 x4
  - say: 三鲜的匀两个换成素包子
    cart:
    - 猪肉包子 x4
    - 三鲜包子 x2
    - 津味素包 x2
- id: d-grandpa-teeth
  turns:
  - say: 先写上酱货拼盘、老醋果仁、锅塌里脊
    cart:
    - 酱货拼盘 x1
    - 老醋果仁 x1
    - 锅塌里脊 x1
  - say: 我爷牙口不行，果仁嚼不动，撤了吧
    cart:
    - 酱货拼盘 x1
    - 锅塌里脊 x1
- id: d-per-head
  turns:
  - say: 我们哥儿四个，一人一瓶泰达，都要冰的
    cart:
    - 泰达啤酒 x4 +冰镇
  - say: 有一个开车来的，他那瓶改常温红果汁
    cart:
    - 泰达啤酒 x3 +冰镇
    - 红果汁 x1 +常温
- id: d-ask-then-take
  turns:
  - say: 独面筋是嘛价儿
    reply_has:
    - '26'
  - say: 不贵，那来一个尝尝
    cart:
    - 独面筋 x1
- id: d-same-again
  turns:
  - say: 玉米面的煎饼，夹薄脆，加里脊
    cart:
    - 煎饼果子 x1 +玉米面 +馃篦儿 +里脊
  - say: 同事看见也馋了，照这样再摊一套
    cart:
    - 煎饼果子 x2 +玉米面 +馃篦儿 +里脊
- id: d-voice-run
  turns:
  - say: 嗯那个我看看啊就是烧茄子然后木须肉然后米饭的话三碗吧
    cart:
    - 烧茄子 x1
    - 木须肉 x1
    - 米饭 x3
- id: d-late-breakfast
  turns:
  - say: 惦记一上午了，面茶一碗卷圈两个
    cart:
    - 炸卷圈 x2
    reply_has:
    - 面茶
- id: d-not-a-but-b
  turns:
  - say: 今天不吃米饭了，主食就要大碗三鲜卤捞面
    cart:
    - 天津捞面 x1 +三鲜卤 +大碗
- id: d-drop-addon
  turns:
  - say: 来个大饼鸡蛋，里头夹上火腿肠和生菜
    cart:
    - 大饼鸡蛋 x1 +火腿肠 +生菜
  - say: 减肥呢，肠就免了，生菜留着
    cart:
    - 大饼鸡蛋 x1 +生菜
- id: d-minus-two
  turns:
  - say: 给工地带饭，牛肉回头装十二个
    cart:
    - 牛肉回头 x12
  - say: 有个师傅回家了，少装三个
    cart:
    - 牛肉回头 x9
- id: d-only-keep
  turns:
  - say: 清炒虾仁 醋溜木须 炒合菜 疙瘩汤
    cart:
    - 清炒虾仁 x1
    - 醋溜木须 x1
    - 炒合菜 x1
    - 疙瘩汤 x1
  - say: 被人放鸽子了，光留疙瘩汤，别的全不要
    cart:
    - 疙瘩汤 x1
- id: d-yes-but
  turns:
  - say: 馄饨跟芝麻烧饼各一，结账
    cart:
    - 鸡汤云吞 x1
    - 芝麻烧饼 x1
    pending: place_order
  - say: 行，不过馄饨给我盛大碗
    cart:
    - 鸡汤云吞 x1 +大碗
    - 芝麻烧饼 x1
    pending: place_order
  - say: 对
    pending: null
    changes:
    - order: placed
- id: d-meeting-garlic
  turns:
  - say: 下午得见客户，豆腐脑来一碗但蒜千万别搁
    cart:
    - 老豆腐 x1 -蒜
- id: d-two-sauces
  turns:
  - say: 捞面我们两口子一人一碗，她西红柿卤我炸酱
    cart:
    - 天津捞面 x1 +西红柿卤
    - 天津捞面 x1 +炸酱
  - say: 我那碗得大的，小的不够吃
    cart:
    - 天津捞面 x1 +西红柿卤
    - 天津捞面 x1 +炸酱 +大碗
- id: d-short-names
  turns:
  - say: 八珍来个大份的，爆三小份就得
    cart:
    - 八珍豆腐 x1 +大份
    - 老爆三 x1
- id: d-rhetorical
  turns:
  - say: 来天津一趟哪能不吃锅巴菜啊，给我们整两碗
    cart:
    - 锅巴菜 x2
- id: d-allergy-order
  turns:
  - say: 我花生过敏，你先记着
  - say: 辣子鸡丁还是想点一个，花生别放
    cart:
    - 辣子鸡丁 x1 -花生
    reply_has:
    - 花生
- id: d-lookalike
  turns:
  - say: 糖醋里脊做一盘，外加醋溜白菜
    cart:
    - 醋溜白菜 x1
- id: d-both-no-coriander
  turns:
  - say: 羊汤一碗云吞一碗
    cart:
    - 羊杂汤 x1
    - 鸡汤云吞 x1
  - say: 忘说了，这两碗都别飘香菜
    cart:
    - 羊杂汤 x1 -香菜
    - 鸡汤云吞 x1 -香菜
- id: d-slip-number
  turns:
  - say: 茶叶蛋来20个
    cart:
    - 茶叶蛋 x20
  - say: 妈呀手滑多打个零，是2个
    cart:
    - 茶叶蛋 x2
- id: d-regret-removal
  turns:
  - say: 烧茄子和黑蒜子牛肉粒给记上
    cart:
    - 烧茄子 x1
    - 黑蒜子牛肉粒 x1
  - say: 牛肉粒有点小贵，划掉
    cart:
    - 烧茄子 x1
  - say: 算了发工资了，还给我加回来
    cart:
    - 烧茄子 x1
    - 黑蒜子牛肉粒 x1
- id: d-wife-message
  turns:
  - say: 媳妇儿发话了，她要紫米的煎饼不抹腐乳，浆子要甜的
    cart:
    - 煎饼果子 x1 +紫米面 -腐乳
    - 豆浆 x1 +加糖
- id: d-order-and-faq
  turns:
  - say: 炒饼多辣的给炒一份，对了我车搁哪儿停
    cart:
    - 肉丝炒饼 x1 +重辣
    reply_has:
    - 后院
- id: d-round-up
  turns:
  - say: 素包子先捡七个
    cart:
    - 津味素包 x7
  - say: 干脆凑十个整
    cart:
    - 津味素包 x10
- id: d-which-culiu
  turns:
  - say: 要那个醋溜的菜，再配一碗米饭
    cart:
    - 米饭 x1
  - say: 白菜那个，不是木须
    cart:
    - 米饭 x1
    - 醋溜白菜 x1
- id: d-usual
  given:
    orders:
    - placed_at: 2027-04-12 07:40
      status: completed
      paid: 13
      lines:
      - item: 煎饼果子
        quantity: 1
        options:
        - 紫米面
      - item: 豆浆
        quantity: 1
  turns:
  - say: 老规矩，上回点的嘛这回还点嘛
    cart:
    - 煎饼果子 x1 +紫米面
    - 豆浆 x1
- id: d-cough
  turns:
  - say: 老豆腐重辣
    cart:
    - 老豆腐 x1 +重辣
  - say: 嗓子有点发炎，还是弄成不辣的吧
    cart:
    - 老豆腐 x1
- id: d-numbered-list
  turns:
  - say: 办公室接龙：1.小刘 大饼鸡蛋 2.王姐 小米粥加糖 3.老赵 大饼鸡蛋
    cart:
    - 大饼鸡蛋 x2
    - 小米粥 x1 +加糖
- id: d-kid-soldout
  turns:
  - say: 孩子闹着吃熟梨糕，给拿一份，我自己来个炸糕
    cart:
    - 豆馅炸糕 x1
    reply_has:
    - 熟梨糕
  - say: 哄好了，他也吃炸糕，再拿一个
    cart:
    - 豆馅炸糕 x2
- id: d-too-many-eggs
  turns:
  - say: 木须肉加锅塌里脊，就俩菜
    cart:
    - 木须肉 x1
    - 锅塌里脊 x1
  - say: 怎么俩都是鸡蛋，后头那个给我调成烧茄子
    cart:
    - 木须肉 x1
    - 烧茄子 x1
- id: d-polite-could
  turns:
  - say: 劳驾，能不能给我做个不搁韭菜的炒合菜
    cart:
    - 炒合菜 x1 -韭菜
- id: d-hesitate-no
  turns:
  - say: 双人餐一套，直接下单
    cart:
    - 老味双人餐 x1
    pending: place_order
  - say: 等会儿啊我问问我对象
    pending: place_order
  - say: 先不下了
    pending: null
- id: d-one-of-two-sugar
  turns:
  - say: 浆子打两碗
    cart:
    - 豆浆 x2
  - say: 其中一碗搁糖，另一碗我爸喝别动
    cart:
    - 豆浆 x1 +加糖
    - 豆浆 x1
- id: d-double
  turns:
  - say: 麻酱烧饼俩，茶叶蛋一个
    cart:
    - 麻酱烧饼 x2
    - 茶叶蛋 x1
  - say: 又来一位，每样都翻一倍
    cart:
    - 麻酱烧饼 x4
    - 茶叶蛋 x2
- id: d-praise-order
  turns:
  - say: 上礼拜吃你们家熬小鱼倍儿香，今儿必须再来一锅
    cart:
    - 贴饽饽熬小鱼 x1
- id: d-no-drinks
  turns:
  - say: 拉皮一盘，常温汽水一瓶，冰红果汁一杯
    cart:
    - 麻酱拉皮 x1
    - 山海关汽水 x1 +常温
    - 红果汁 x1 +冰镇
  - say: 自己带水了，喝的都去掉
    cart:
    - 麻酱拉皮 x1
- id: d-start-over
  turns:
  - say: 来五个三鲜包子配碗小米粥
    cart:
    - 三鲜包子 x5
    - 小米粥 x1
  - say: 刚才的不算啊重新来，就要一份上班族套餐
    cart:
    - 上班族套餐 x1
- id: d-gym
  turns:
  - say: 练完腿得补蛋白质，煎饼多磕一个鸡蛋，面酱不刷
    cart:
    - 煎饼果子 x1 +加蛋 -面酱
- id: d-temperature-later
  turns:
  - say: 红果汁给闺女来两杯
  - say: 她不能喝凉的，常温就行
    cart:
    - 红果汁 x2 +常温
- id: d-correct-count
  turns:
  - say: 卷圈三个…四个吧还是，另外一碗不要香菜的嘎巴菜
    cart:
    - 炸卷圈 x4
    - 锅巴菜 x1 -香菜
- id: d-downsize-add
  turns:
  - say: 下酒的切个大份酱货拼盘
    cart:
    - 酱货拼盘 x1 +大份
  - say: 怕剩下，小份得了，省下的钱添盘果仁
    cart:
    - 酱货拼盘 x1
    - 老醋果仁 x1
- id: d-pick-compared
  turns:
  - say: 清炒虾仁跟八珍豆腐哪个便宜
  - say: 要便宜的那个豆腐，虾仁下回再说
    cart:
    - 八珍豆腐 x1
- id: d-did-you-note
  turns:
  - say: 大饼卷牛肉给我卷一个
    cart:
    - 大饼卷酱牛肉 x1
  - say: 刚才那个卷牛肉记上了吧？别记重了
  - say: 妥了，埋单
    pending: place_order
- id: d-filling-swap
  turns:
  - say: 两套煎饼都夹果子
    cart:
    - 煎饼果子 x2
  - say: 还是脆的好吃，全给换果篦儿
    cart:
    - 煎饼果子 x2 +馃篦儿
- id: d-restore-onion
  turns:
  - say: 老醋果仁免洋葱
    cart:
    - 老醋果仁 x1 -洋葱
  - say: 洋葱还是照常放吧，他们都吃
    cart:
    - 老醋果仁 x1
- id: d-childhood
  turns:
  - say: 小时候我姥姥天天领我上西北角喝老豆腐，一晃三十年了
- id: d-shandong
  turns:
  - say: 山东煎饼跟你们天津的煎饼果子有嘛不一样
- id: d-next-table
  turns:
  - say: 疙瘩汤先做上一盆
    cart:
    - 疙瘩汤 x1
  - say: 旁边那桌点了两份老爆三，好家伙真能吃
- id: d-home-cooking
  turns:
  - say: 我在家烧茄子老是发黑，你们师傅有窍门吗
- id: d-shrimp-need
  turns:
  - say: 我儿子一吃虾就起疹子，云吞他能碰吗
    reply_has:
    - 虾
- id: d-enough
  turns:
  - say: 醋溜木须带两碗饭
    cart:
    - 醋溜木须 x1
    - 米饭 x2
  - say: 您看这点儿够俩大小伙子吃的吗
- id: d-next-time
  turns:
  - say: 等下个月我妈从塘沽过来，再带她尝你们的八珍豆腐，今天先不点
- id: d-nickname
  turns:
  - say: 我们家猫就叫炸糕，黄不溜秋圆滚滚的
- id: d-friend-dislike
  turns:
  - say: 锅巴菜我自己吃一碗
    cart:
    - 锅巴菜 x1
  - say: 我那南方室友死活吃不惯锅巴菜，你说哏儿不哏儿
- id: d-budget-advice
  turns:
  - say: 仨人预算一百二，都吃不了辣，你给参谋参谋
    dishes:
      max_total: 120
      spicy: none
- id: d-hair
  turns:
  - say: 刚喝的羊汤里捞出一根头发，这算怎么回事
    changes:
    - ticket: open
      urgent: true
- id: d-cancel
  given:
    orders:
    - placed_at: 2027-04-14 11:55
      status: placed
      paid: 16
      lines:
      - item: 肉丝炒饼
        quantity: 1
  turns:
  - say: 单位临时叫开会，刚下的那单给我取消了吧
    pending: cancel_order
  - say: 是的
    pending: null
    changes:
    - order: cancelled
- id: d-room
  turns:
  - say: 这周六中午十二点给老爷子过寿，九口人，留个包间
    pending: book_table
    slots:
      date: '2027-04-17'
      time: '12:00'
      party_size: 9
- id: d-coupon
  given:
    coupons:
    - coupon: jiefang
      expires: 2027-12-31
  turns:
  - say: 我记得号里还趴着张券呢，给瞅瞅
    intent: coupon
    reply_has:
    - 街坊券
- id: d-own-eggs
  turns:
  - say: 按老例儿我从家揣俩鸡蛋过去，你们让自带吗
    intent: faq
- id: d-off-topic
  turns:
  - say: 顺便问一嘴，今儿天津限号限几啊
    intent: off_topic
