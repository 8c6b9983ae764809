# Model-written and model-labelled.
restaurant: ../../fufan/evals/restaurants/mongolian
now: 2027-03-12T11:00:00+08:00
cases:
- id: e-mongolian-01
  turns:
  - say: 二两羊肉烧麦
    cart: [羊肉烧麦（一两） x2]
- id: e-mongolian-02
  turns:
  - say: 手把肉来一份大份的
    cart: [手把肉 x1 +大份]
- id: e-mongolian-03
  turns:
  - say: 羊杂碎一碗，配个白焙子
    cart: [羊杂碎 x1, 白焙子 x1]
- id: e-mongolian-04
  turns:
  - say: 烤十串羊肉串 微辣
    cart: [羊肉串 x10 +微辣]
- id: e-mongolian-05
  turns:
  - {say: 奶茶要一壶}
  - say: 咸的
    cart: [蒙古奶茶 x1 +咸口]
- id: e-mongolian-06
  turns:
  - say: 你好，点个烤羊排
    cart: [烤羊排 x1]
  - say: 再要一盘凉拌沙葱
    cart: [烤羊排 x1, 凉拌沙葱 x1]
- id: e-mongolian-07
  turns:
  - say: 牛肉馅饼三张
    cart: [牛肉馅饼 x3]
  - say: 两张就够了
    cart: [牛肉馅饼 x2]
- id: e-mongolian-08
  turns:
  - say: 羊肉面别放香菜
    cart: [羊肉面 x1 -香菜]
- id: e-mongolian-09
  turns:
  - say: 莜面窝窝，蘸羊肉汤
    cart: [莜面窝窝 x1 +羊肉汤]
- id: e-mongolian-10
  turns:
  - say: 想要一份铁锅焖面加排骨
    cart: [铁锅焖面 x1 +排骨]
- id: e-mongolian-11
  turns:
  - say: 沙棘汁两瓶冰的
    cart: [沙棘汁 x2 +冰镇]
- id: e-mongolian-12
  turns:
  - say: 烩酸菜和两碗米饭
    cart: [巴盟烩酸菜 x1, 米饭 x2]
  - {say: 可以下单了, pending: place_order}
  - say: 嗯嗯
    pending: null
    changes:
    - {order: placed}
- id: e-mongolian-13
  turns:
  - say: 加个拔丝奶豆腐
    cart: [拔丝奶豆腐 x1]
  - say: 删掉吧
    cart: []
- id: e-mongolian-14
  turns:
  - say: 牛肉烧麦一两，油煎
    cart: [牛肉烧麦（一两） x1 +油煎]
- id: e-mongolian-15
  turns:
  - say: 草原双人餐来一个吧
    cart: [草原双人餐 x1]
- id: e-mongolian-16
  turns:
  - say: 我点过油肉
    cart: [过油肉 x1]
  - say: 过油肉改成葱爆羊肉
    cart: [葱爆羊肉 x1]
- id: e-mongolian-17
  turns:
  - say: 老酸奶4碗
    cart: [草原老酸奶 x4]
- id: e-mongolian-18
  turns:
  - say: 冰煮羊小锅的，加份粉条
    cart: [冰煮羊 x1 +小锅 +粉条]
- id: e-mongolian-19
  turns:
  - say: 麻烦上黄米油糕、拍黄瓜
    cart: [黄米油糕 x1, 拍黄瓜 x1]
  - {say: 没别的了 结账, pending: place_order}
- id: e-mongolian-20
  turns:
  - say: 一两烧麦有几个
    reply_has: ['8']
- id: e-mongolian-21
  turns:
  - say: 烤羊腿什么价
    reply_has: ['168']
- id: e-mongolian-22
  turns:
  - {say: 有啥素菜推荐}
- id: e-mongolian-23
  turns:
  - {say: 奶嚼口是什么东西}
- id: e-mongolian-24
  turns:
  - say: 门口好停车吗
    reply_has: [后院]
- id: e-mongolian-25
  turns:
  - {say: 订位，后天晚上六点半，三个人, pending: book_table}
  - say: 对
    pending: null
    changes:
    - {booking: booked, date: '2027-03-14', time: '18:30', party_size: 3}
- id: d-mongolian-01
  turns:
  - say: 刚下火车饿得不行，先给哥们来三两羊肉稍麦，一壶砖茶
    cart: [羊肉烧麦（一两） x3, 砖茶 x1]
- id: d-mongolian-02
  turns:
  - {say: 烧麦来上二两}
  - say: 沙葱的哇
    cart: [沙葱烧麦（一两） x2]
- id: d-mongolian-03
  turns:
  - say: 羊肉烧麦四两，二两蒸二两煎
    cart: [羊肉烧麦（一两） x2, 羊肉烧麦（一两） x2 +油煎]
- id: d-mongolian-04
  turns:
  - say: 杂碎闹上一大碗，辣子多放要特辣，芫荽不要
    cart: [羊杂碎 x1 +大碗 +特辣 -香菜]
- id: d-mongolian-05
  turns:
  - say: 羊肉串二十个，哦孩子也吃，那里头五个做不辣的，剩下中辣
    cart: [羊肉串 x5 +不辣, 羊肉串 x15 +中辣]
- id: d-mongolian-06
  turns:
  - say: 来内蒙不吃手扒肉等于白来，小份的尝尝
    cart: [手把肉 x1]
  - say: 韭菜花也跟一碟
    cart: [手把肉 x1, 韭菜花酱 x1]
- id: d-mongolian-07
  turns:
  - say: 锅茶一锅，炒米奶皮子都额外加
    cart: [蒙古锅茶 x1 +炒米 +奶皮子]
  - say: 炒米不用另加了
    cart: [蒙古锅茶 x1 +奶皮子]
- id: d-mongolian-08
  turns:
  - say: 咱四个人，每人一碗羊肉面，有一位不吃葱
    cart: [羊肉面 x3, 羊肉面 x1 -葱]
- id: d-mongolian-09
  turns:
  - say: 要烤羊腿，不不不太大了，羊排吧
    cart: [烤羊排 x1]
- id: d-mongolian-10
  turns:
  - say: 焙子白的一个糖的两个
    cart: [白焙子 x1, 糖焙子 x2]
  - say: 甜的减一个
    cart: [白焙子 x1, 糖焙子 x1]
- id: d-mongolian-11
  turns:
  - say: 血肠还有的话切一盘，没有就算了
    cart: [羊血肠 x1]
- id: d-mongolian-12
  given:
    sold_out: [烤羊腿]
  turns:
  - say: 烤羊腿和大拌菜都给我写上
    cart: [大拌菜 x1]
  - say: 腿没了就换羊排呗
    cart: [大拌菜 x1, 烤羊排 x1]
- id: d-mongolian-13
  turns:
  - say: 鱼鱼一份，窝窝一份，窝窝要酸汤的
    cart: [炒莜面鱼鱼 x1, 莜面窝窝 x1 +酸汤]
- id: d-mongolian-14
  turns:
  - say: 我爸念叨一路烩酸菜了，赶紧给他来个大份
    cart: [巴盟烩酸菜 x1 +大份]
  - say: 米饭忘了，仨
    cart: [巴盟烩酸菜 x1 +大份, 米饭 x3]
- id: d-mongolian-15
  turns:
  - say: 咸奶茶一壶
    cart: [蒙古奶茶 x1 +咸口]
  - say: 南方朋友喝不惯咸的，给改甜的吧
    cart: [蒙古奶茶 x1 +甜口]
- id: d-mongolian-16
  turns:
  - say: 对夹咋卖的
    reply_has: ['9']
  - say: 行，装五个
    cart: [赤峰对夹 x5]
- id: d-mongolian-17
  turns:
  - say: 羊肉线饼两张 小米周两碗
    cart: [羊肉馅饼 x2, 小米粥 x2]
- id: d-mongolian-18
  turns:
  - say: 呃我看看啊那个风干牛肉来一个然后扒肉条也来一个哦还有油糕
    cart: [风干牛肉 x1, 扒肉条 x1, 黄米油糕 x1]
- id: d-mongolian-19
  turns:
  - say: 沙棘汁整三瓶，两瓶冰镇一瓶常温
    cart: [沙棘汁 x2 +冰镇, 沙棘汁 x1 +常温]
  - say: 常温那瓶也拿冰的吧
    cart: [沙棘汁 x3 +冰镇]
- id: d-mongolian-20
  turns:
  - say: 涮羊肉不要，我们吃冰煮羊，大锅，冻豆腐白菜都下点
    cart: [冰煮羊 x1 +大锅 +冻豆腐 +白菜]
- id: d-mongolian-21
  turns:
  - say: 羊蝎子来一锅，再来个拍黄瓜
    cart: [拍黄瓜 x1]
  - say: 中锅差不多
    cart: [拍黄瓜 x1, 红焖羊蝎子 x1 +中锅]
- id: d-mongolian-22
  turns:
  - say: 馅饼牛肉羊肉各来三张
    cart: [牛肉馅饼 x3, 羊肉馅饼 x3]
  - say: 羊的全不要了，都算成牛的，一共六张
    cart: [牛肉馅饼 x6]
- id: d-mongolian-23
  turns:
  - say: 媳妇儿不吃肉，给她一两素烧麦，我来二两牛肉的
    cart: [素三鲜烧麦（一两） x1, 牛肉烧麦（一两） x2]
- id: d-mongolian-24
  turns:
  - say: 焖面里头排骨跟鸡蛋都搁上，蒜别搁
    cart: [铁锅焖面 x1 +排骨 +鸡蛋 -蒜]
- id: d-mongolian-25
  turns:
  - say: 牛肉的烤两串，羊肉的烤十串
    cart: [牛肉串 x2, 羊肉串 x10]
  - say: 羊的砍一半，牛的翻倍
    cart: [牛肉串 x4, 羊肉串 x5]
- id: d-mongolian-26
  turns:
  - say: 今儿高兴，马奶酒烫一壶，下酒弄个风干牛肉
    cart: [马奶酒 x1, 风干牛肉 x1]
  - say: 媳妇嫌那酒劲儿大，酒换成两瓶雪鹿
    cart: [雪鹿啤酒 x2, 风干牛肉 x1]
- id: d-mongolian-27
  turns:
  - say: 给我们来只烤全羊，再来份凉拌沙葱
    cart: [凉拌沙葱 x1]
- id: d-mongolian-28
  turns:
  - say: 可以帮忙加一碗酸奶吗，上面撒葡萄干和蜂蜜
    cart: [草原老酸奶 x1 +葡萄干 +蜂蜜]
- id: d-mongolian-29
  turns:
  - say: 扒肉条 大烩菜 油糕 就这仨
    cart: [扒肉条 x1, 农家大烩菜 x1, 黄米油糕 x1]
  - say: 中间那个菜要大份
    cart: [扒肉条 x1, 农家大烩菜 x1 +大份, 黄米油糕 x1]
- id: d-mongolian-30
  turns:
  - say: 羊杂小碗加粉条
    cart: [羊杂碎 x1 +粉条]
  - say: 我哥说跟我吃一样的，照着给他也来一碗
    cart: [羊杂碎 x2 +粉条]
- id: d-mongolian-31
  turns:
  - say: 一两怕不够三两怕剩下，羊肉烧卖就二两哇
    cart: [羊肉烧麦（一两） x2]
  - say: 真香，再续一两
    cart: [羊肉烧麦（一两） x3]
- id: d-mongolian-32
  turns:
  - say: 点孜然羊肉、沙葱炒蛋、地皮菜炒鸡蛋
    cart: [孜然羊肉 x1, 沙葱炒鸡蛋 x1, 地皮菜炒鸡蛋 x1]
  - say: 俩鸡蛋重了，留沙葱那个
    cart: [孜然羊肉 x1, 沙葱炒鸡蛋 x1]
- id: d-mongolian-33
  turns:
  - say: 早点套餐弄两份，另外问一嘴你们无线网密码多少
    cart: [烧麦早点套餐 x2]
    reply_has: [caoyuan]
- id: d-mongolian-34
  turns:
  - say: 攻略上都说肚包肉必点，那就试俩
    cart: [肚包肉 x2]
- id: d-mongolian-35
  turns:
  - say: 牛肉串先烤八个
    cart: [牛肉串 x8]
  - {say: 买单吧, pending: place_order}
  - say: 慢着，凑个整十个
    cart: [牛肉串 x10]
- id: d-mongolian-36
  turns:
  - say: 奶豆腐要拔丝的那种，给娃娃当甜点
    cart: [拔丝奶豆腐 x1]
  - say: 娃睡着了，这个先不做了，来壶砖茶
    cart: [砖茶 x1]
- id: d-mongolian-37
  turns:
  - say: 炖牛骨头一份再搭一张牛肉馅饼，饼切不切都行
    cart: [炖牛骨 x1, 牛肉馅饼 x1]
- id: d-mongolian-38
  turns:
  - say: 饸饹大碗的卧个鸡蛋
    cart: [荞面饸饹 x1 +大碗 +鸡蛋]
  - say: 碗改小，蛋还要
    cart: [荞面饸饹 x1 +鸡蛋]
- id: d-mongolian-39
  turns:
  - say: 上次点的过油肉太咸，这回换换口味吃土豆炖牛肉
    cart: [土豆炖牛肉 x1]
    ticket_ok: true
- id: d-mongolian-40
  turns:
  - say: 对夹6个过油肉1份
    cart: [赤峰对夹 x6, 过油肉 x1]
  - say: 前面的都不算，重来，只要一个草原双人餐
    cart: [草原双人餐 x1]
- id: d-mongolian-41
  turns:
  - say: 羊排我们要了，做成中辣的，洋葱一点别放
    cart: [烤羊排 x1 +中辣 -洋葱]
- id: d-mongolian-42
  turns:
  - say: 有没有马奶酒，来一壶暖暖身子
    cart: [马奶酒 x1]
  - say: 一壶哪够啊再添两壶
    cart: [马奶酒 x3]
- id: d-mongolian-43
  turns:
  - say: 五个人里头三个喝小米粥，另外两个喝杂碎
    cart: [小米粥 x3, 羊杂碎 x2]
- id: d-mongolian-44
  turns:
  - say: 我乳糖不耐受但就是馋，奶嚼口拌炒米照样来一碗
    cart: [奶嚼口拌炒米 x1]
- id: d-mongolian-45
  turns:
  - say: 沙葱烧麦、牛肉烧麦一样一两
    cart: [沙葱烧麦（一两） x1, 牛肉烧麦（一两） x1]
  - say: 两样都给煎一下
    cart: [沙葱烧麦（一两） x1 +油煎, 牛肉烧麦（一两） x1 +油煎]
- id: d-mongolian-46
  turns:
  - say: 凉菜就黄瓜吧不放蒜，下午还见客户，热菜葱爆羊肉
    cart: [拍黄瓜 x1 -蒜, 葱爆羊肉 x1]
- id: d-mongolian-47
  turns:
  - say: 炖羊肉一份，米饭两碗
    cart: [清炖羊肉 x1, 米饭 x2]
  - say: 不吃米了，主食改三个白焙子泡汤
    cart: [清炖羊肉 x1, 白焙子 x3]
- id: d-mongolian-48
  turns:
  - {say: 串儿先来十五个}
  - say: 羊的羊的
    cart: [羊肉串 x15]
- id: d-mongolian-49
  turns:
  - say: 血肠肉肠都想尝，各切一份得了
    cart: [羊血肠 x1, 羊肉肠 x1]
  - say: 带血的那个我对象不敢吃，划掉
    cart: [羊肉肠 x1]
- id: d-mongolian-50
  turns:
  - {say: 我在锡林郭勒当兵那几年，天天手把肉就奶茶}
- id: d-mongolian-51
  turns:
  - {say: 你们这儿的烧麦跟上海那种包糯米的是一回事不}
- id: d-mongolian-52
  turns:
  - say: 羊杂碎先给我记一碗
    cart: [羊杂碎 x1]
  - {say: 我二舅以前就在旧城卖杂碎和焙子，卖了二十年}
- id: d-mongolian-53
  turns:
  - {say: 同行有个朋友闻不了羊肉味，一口都不沾}
- id: d-mongolian-54
  turns:
  - {say: 两个大人一个小孩，烤羊排会不会吃不完啊，还没想好}
- id: d-mongolian-55
  turns:
  - say: 给上份莜面窝窝，汤要土豆汤
    cart: [莜面窝窝 x1 +土豆汤]
  - {say: 听说莜面吃多了不好消化，真的假的}
- id: d-mongolian-56
  turns:
  - {say: 冰煮羊真是拿冰块煮的？头一回听说}
- id: d-mongolian-57
  turns:
  - say: 大拌菜点上
    cart: [大拌菜 x1]
  - {say: 别给我加啤酒啊，我待会儿还得开车去包头}
- id: d-mongolian-58
  turns:
  - {say: 导游昨天带我们吃了烤羊腿和血肠，到现在还撑着呢}
- id: d-mongolian-59
  turns:
  - say: 孩子对牛奶过敏，拔丝奶豆腐他是不是不能碰
    reply_has: [奶]
- id: d-mongolian-60
  turns:
  - say: 等了五十分钟烧麦还没影儿，服务员还甩脸子，我要投诉
    changes:
    - {ticket: open}
- id: d-mongolian-61
  turns:
  - say: 自己从老家背了两瓶酒，带进去喝收钱不
    reply_has: [开瓶费]
- id: d-mongolian-62
  turns:
  - {say: 下周三战友聚会八个人，晚上六点，给留个包间, pending: book_table}
  - say: 没毛病，就这么定
    pending: null
    changes:
    - {booking: booked, date: '2027-03-17', time: '18:00', party_size: 8}
- id: d-mongolian-63
  turns:
  - say: 中午在你家吃完羊杂就上吐下泻，现在人在医院
    changes:
    - {ticket: open, urgent: true}
- id: d-mongolian-64
  turns:
  - {say: 赛白努！辛苦啦小助手, intent: chitchat}
- id: d-mongolian-65
  turns:
  - say: 打包回去给值班的弟兄们垫垫，对夹八个，糖焙子也拿上四个
    cart: [赤峰对夹 x8, 糖焙子 x4]
