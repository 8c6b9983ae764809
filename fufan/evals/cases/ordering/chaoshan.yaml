# Model-written and model-labelled.
restaurant: chaoshan
now: 2027-04-14T18:00:00+08:00
cases:
  - id: e-01
    turns:
      - {say: 一碗牛肉粿条汤, cart: [牛肉粿条汤 x1]}
  - id: e-02
    turns:
      - {say: 猪杂粿条汤大碗加卤蛋, cart: [猪杂粿条汤 x1 +大碗 +卤蛋]}
  - id: e-03
    turns:
      - {say: 我要蚝烙和两碗白粥, cart: [蚝烙 x1, 白粥 x2]}
      - {say: 就这些, pending: place_order}
      - {say: 好, pending: null, changes: [{order: placed}]}
  - id: e-04
    turns:
      - {say: 来杯油柑汁}
      - {say: 冰的, cart: [油柑汁 x1 +冰]}
  - id: e-05
    turns:
      - {say: 鲜虾肠粉2份 不要菜脯, cart: [鲜虾肠粉 x2 -菜脯]}
  - id: e-06
    turns:
      - {say: 猪脚饭一份谢谢, cart: [隆江猪脚饭 x1]}
      - {say: 再加瓶可乐, cart: [隆江猪脚饭 x1, 可乐 x1]}
  - id: e-07
    turns:
      - {say: 虾粥要中锅的, cart: [鲜虾砂锅粥 x1 +中锅]}
  - id: e-08
    turns:
      - {say: 红桃粿三个，韭菜粿四个, cart: [红桃粿 x3, 韭菜粿 x4]}
      - {say: 韭菜粿不要了, cart: [红桃粿 x3]}
  - id: e-09
    turns:
      - {say: 帮我点个卤鹅, cart: [卤水狮头鹅 x1]}
      - {say: 改大份, cart: [卤水狮头鹅 x1 +大份]}
  - id: e-10
    turns:
      - {say: 微辣的菜脯炒粿来一盘, cart: [菜脯炒粿 x1 +微辣]}
  - id: e-11
    turns:
      - {say: 珠江啤酒x4, cart: [珠江啤酒 x4]}
      - {say: 啤酒改成6瓶, cart: [珠江啤酒 x6]}
  - id: e-12
    turns:
      - {say: 要一份肠粉}
      - {say: 牛肉的, cart: [牛肉肠粉 x1]}
  - id: e-13
    turns:
      - {say: 你好，想点双人打冷套餐, cart: [双人打冷套餐 x1]}
  - id: e-14
    turns:
      - {say: 海鲜粿条汤，粿条换米粉, cart: [海鲜粿条汤 x1 +米粉]}
  - id: e-15
    turns:
      - {say: 豆酱鸡 麻叶 米饭两碗, cart: [普宁豆酱鸡 x1, 豆酱麻叶 x1, 米饭 x2]}
  - id: e-16
    turns:
      - {say: 给我上份卤鹅肝}
      - {say: 那就鹅掌吧, cart: [卤鹅掌 x1]}
  - id: e-17
    turns:
      - {say: 老香黄柠檬茶热的少糖, cart: [老香黄柠檬茶 x1 +热 +少糖]}
  - id: e-18
    turns:
      - {say: 点反砂芋头, cart: [反沙芋头 x1]}
      - {say: 换成福果芋泥, cart: [福果芋泥 x1]}
  - id: d-01
    turns:
      - {say: 刚下班饿到不行，猪杂的汤粿条整个大碗的，猪肝就别放了, cart: [猪杂粿条汤 x1 +大碗 -猪肝]}
  - id: d-02
    turns:
      - {say: 牛肉粿条三碗，其中一碗小孩吃的不放葱, cart: [牛肉粿条汤 x2, 牛肉粿条汤 x1 -葱]}
  - id: d-03
    turns:
      - {say: 来两份蚝烙，啊不对一份就够，做大份的, cart: [蚝烙 x1 +大份]}
  - id: d-04
    turns:
      - {say: 头家，粿汁来碗，加多粒卤蛋, cart: [洪阳粿汁 x1 +卤蛋]}
  - id: d-05
    turns:
      - {say: 我吃干捞，我老婆吃鱼饺汤粉，她那碗要尖米丸, cart: [沙茶干捞粿 x1, 鱼饺汤粉 x1 +尖米丸]}
  - id: d-06
    turns:
      - {say: 生腌虾跟血蛤各来一份，都要中辣, cart: [生腌虾 x1 +中辣, 生腌血蛤 x1 +中辣]}
      - {say: 虾那个还是微辣吧，怕顶不住, cart: [生腌虾 x1 +微辣, 生腌血蛤 x1 +中辣]}
  - id: d-07
    turns:
      - {say: 我们五个人，一人一碗白糜，再切盘卤水拼盘, cart: [白粥 x5, 卤水拼盘 x1]}
      - {say: 有个人不来了，粥少一碗, cart: [白粥 x4, 卤水拼盘 x1]}
  - id: d-08
    turns:
      - {say: 薄壳怎么卖, reply_has: ["36"]}
      - {say: 行，炒一盘，稍微带点辣，微辣那种, cart: [金不换炒薄壳 x1 +微辣]}
  - id: d-09
    known_failure: turn 2, wrong cart
    turns:
      - {say: 先写上蟹粥、菜脯蛋、炸豆腐, cart: [膏蟹砂锅粥 x1, 菜脯煎蛋 x1, 普宁炸豆干 x1]}
      - {say: 螃蟹的有点贵，粥改虾的好了, cart: [鲜虾砂锅粥 x1, 菜脯煎蛋 x1, 普宁炸豆干 x1]}
  - id: d-10
    turns:
      - {say: 上回吃的猪脚饭太腻了，今天试下芥蓝牛肉炒粿, cart: [芥蓝牛肉炒粿 x1]}
  - id: d-11
    turns:
      - {say: 油柑汁两杯，一杯冰的一杯常温, cart: [油柑汁 x1 +冰, 油柑汁 x1 +常温]}
      - {say: 常温那杯是我妈的，给她做无糖, cart: [油柑汁 x1 +冰, 油柑汁 x1 +常温 +无糖]}
  - id: d-12
    turns:
      - {say: 嗯那个就是牛筋丸的粿条汤然后要咸面然后加个腐竹就行, cart: [牛筋丸粿条汤 x1 +咸面 +腐竹]}
  - id: d-13
    turns:
      - {say: 半打珠江，下酒就配两只鹅掌, cart: [珠江啤酒 x6, 卤鹅掌 x2]}
  - id: d-14
    turns:
      - {say: 肠粉要两条}
      - {say: 都要鲜虾的，淋花生酱, cart: [鲜虾肠粉 x2 +花生酱]}
  - id: d-15
    turns:
      - {say: 午鱼蒸一条，四季豆炒一个，饭三碗, cart: [酸梅蒸午鱼 x1, 橄榄菜四季豆 x1, 米饭 x3]}
      - {say: 鱼留着，其他都撤了, cart: [酸梅蒸午鱼 x1]}
  - id: d-16
    known_failure: turn 1, cart unchanged
    turns:
      - {say: 海鲜粿条汤里的香菜芹菜我都不吃，去掉给我煮一碗, cart: [海鲜粿条汤 x1 -香菜 -芹菜]}
  - id: d-17
    turns:
      - {say: 鹅肝和咸水粿都想要，各一份, cart: [咸水粿 x1]}
  - id: d-18
    turns:
      - {say: 麻烦下个加猪油渣的干捞, cart: [沙茶干捞粿 x1 +猪油渣]}
      - {say: 同事看了也想吃，照这样再来一碗, cart: [沙茶干捞粿 x2 +猪油渣]}
  - id: d-19
    turns:
      - {say: 猪杂粿条汤，卤蛋腐竹都加上, cart: [猪杂粿条汤 x1 +卤蛋 +腐竹]}
      - {say: 蛋就算了，早上吃过, cart: [猪杂粿条汤 x1 +腐竹]}
  - id: d-20
    turns:
      - {say: 这两天上火，苦瓜排骨汤给我安排上, cart: [苦瓜排骨汤 x1]}
  - id: d-21
    turns:
      - {say: 俩红桃粿仨韭菜粿, cart: [红桃粿 x2, 韭菜粿 x3]}
      - {say: 韭菜的多拿两个, cart: [红桃粿 x2, 韭菜粿 x5]}
  - id: d-22
    turns:
      - {say: 唔该，一碟卤鹅，一杯冻柠檬茶少糖, cart: [卤水狮头鹅 x1, 老香黄柠檬茶 x1 +冰 +少糖]}
  - id: d-23
    turns:
      - {say: 砂锅粥煲个大锅的，另外要盘炸粿肉, cart: [炸粿肉 x1]}
      - {say: 膏蟹那种, cart: [炸粿肉 x1, 膏蟹砂锅粥 x1 +大锅]}
  - id: d-24
    turns:
      - {say: 咸菜炒大肠配一碗白饭, cart: [咸菜炒大肠 x1, 米饭 x1]}
      - {say: 没别的了，结账, pending: place_order}
      - {say: 可以，不过饭要两碗, cart: [咸菜炒大肠 x1, 米饭 x2], pending: place_order}
  - id: d-25
    turns:
      - {say: 甜的不要芋泥，要鸭母捻，两碗, cart: [鸭母捻 x2]}
  - id: d-26
    turns:
      - {say: 牛肉丸汤来一碗，哦对了你们那停车怎么收费, cart: [手打牛肉丸汤 x1], reply_has: ["8"]}
  - id: d-27
    turns:
      - {say: 我对虾过敏}
      - {say: 红桃粿还是给我拿一个，朋友吃, cart: [红桃粿 x1], reply_has: [虾]}
  - id: d-28
    turns:
      - {say: 干炒牛河一份，还有一罐可乐, cart: any}
      - {say: 刚才说的全部清掉，只要一份咸水粿, cart: [咸水粿 x1]}
  - id: d-29
    turns:
      - {say: 可乐3 猪脚饭3, cart: [可乐 x3, 隆江猪脚饭 x3]}
      - {say: 饭里头有一份别搁酸菜, cart: [可乐 x3, 隆江猪脚饭 x2, 隆江猪脚饭 x1 -酸菜]}
  - id: d-30
    turns:
      - {say: 能不能帮忙泡一壶单丛，我们边喝边等人, cart: [凤凰单丛 x1]}
      - {say: 人齐了，上鱼饭和大份豆酱鸡, cart: [凤凰单丛 x1, 巴浪鱼饭 x1, 普宁豆酱鸡 x1 +大份]}
  - id: d-31
    turns:
      - {say: 小朋友闹着要吃海石花，那就给他来一碗，糖少一点, cart: [海石花 x1 +少糖]}
  - id: d-32
    turns:
      - {say: 牛肉粿条不要葱，小碗就好, cart: [牛肉粿条汤 x1 -葱]}
      - {say: 想了想小碗怕吃不饱，升成大的, cart: [牛肉粿条汤 x1 +大碗 -葱]}
  - id: d-33
    turns:
      - {say: 香菇肉末肠粉浇卤汁，牛肉肠粉浇花生酱，一样一条, cart: [香菇肉末肠粉 x1 +卤汁, 牛肉肠粉 x1 +花生酱]}
  - id: d-34
    turns:
      - {say: 拿五瓶啤酒过来, cart: [珠江啤酒 x5]}
      - {say: 有两个要开车，把两瓶换成可乐, cart: [珠江啤酒 x3, 可乐 x2]}
  - id: d-35
    turns:
      - {say: 来潮汕馆子哪能不吃蚝烙，必须整一份, cart: [蚝烙 x1]}
      - {say: 忘了说，上面别撒香菜, cart: [蚝烙 x1 -香菜]}
  - id: d-36
    turns:
      - {say: 午市简餐来一个}
      - {say: 过点了啊，那单点猪脚饭，配个卤蛋, cart: [隆江猪脚饭 x1 +卤蛋]}
  - id: d-37
    turns:
      - {say: 记一下：1.卤鹅大份 2.麻叶 3.虾粥中锅 4.反沙芋头, cart: [卤水狮头鹅 x1 +大份, 豆酱麻叶 x1, 鲜虾砂锅粥 x1 +中锅, 反沙芋头 x1]}
      - {say: 点多了，甜品划掉, cart: [卤水狮头鹅 x1 +大份, 豆酱麻叶 x1, 鲜虾砂锅粥 x1 +中锅]}
  - id: d-38
    turns:
      - {say: 鸭母念和咸水果各要一份哈, cart: [鸭母捻 x1, 咸水粿 x1]}
  - id: d-39
    turns:
      - {say: 菜脯炒粿两盘, cart: [菜脯炒粿 x2]}
      - {say: 手滑了，其实只要一盘，豆芽免了, cart: [菜脯炒粿 x1 -豆芽]}
  - id: d-40
    known_failure: turn 1, wrong cart
    turns:
      - {say: 本来想吃生腌虾的，肚子不太舒服，还是一碗白粥一个菜脯蛋算了, cart: [白粥 x1, 菜脯煎蛋 x1]}
  - id: d-41
    turns:
      - {say: 鱼饺汤粉用米粉煮，蒜头朥加一份, cart: [鱼饺汤粉 x1 +米粉 +炸蒜]}
  - id: d-42
    turns:
      - {say: 喝的要柠檬茶，三杯}
      - {say: 两杯冰一杯热, cart: [老香黄柠檬茶 x2 +冰, 老香黄柠檬茶 x1 +热]}
  - id: d-43
    turns:
      - {say: 就我们两口子，直接上那个打冷的套餐吧, cart: [双人打冷套餐 x1]}
      - {say: 套餐之外白粥另添一碗, cart: [双人打冷套餐 x1, 白粥 x1]}
  - id: d-44
    turns:
      - {say: 炸粿肉、炸豆干，这两样先做着, cart: [炸粿肉 x1, 普宁炸豆干 x1]}
      - {say: 全是炸的太热气，豆干别做了，改炒麻叶, cart: [炸粿肉 x1, 豆酱麻叶 x1]}
  - id: d-45
    known_failure: turn 2, wrong cart
    turns:
      - {say: 粿汁一碗走大肠, cart: [洪阳粿汁 x1 -大肠]}
      - {say: 另外再来碗正常的，大肠照放, cart: [洪阳粿汁 x1 -大肠, 洪阳粿汁 x1]}
  - id: d-46
    turns:
      - {say: 福果芋泥是用猪油做的吗}
      - {say: 没关系，那就尝一份, cart: [福果芋泥 x1]}
  - id: d-47
    turns:
      - {say: 牛筋丸粿条打包两碗带回公司，都用大碗装, cart: [牛筋丸粿条汤 x2 +大碗]}
      - {say: 可以下单了, pending: place_order}
      - {say: 嗯嗯, changes: [{order: placed}]}
  - id: d-48
    turns:
      - {say: 血蚶来一碟，蒜不用，等下还要见客户, cart: [生腌血蛤 x1 -蒜]}
  - id: d-49
    turns:
      - {say: 鹅掌四只，韭菜粿两个, cart: [卤鹅掌 x4, 韭菜粿 x2]}
      - {say: 数量说反了，鹅掌两只，韭菜粿四个, cart: [卤鹅掌 x2, 韭菜粿 x4]}
  - id: d-50
    turns:
      - {say: 好久没吃到薄壳了，快给我炒个中辣的, cart: [金不换炒薄壳 x1 +中辣]}
      - {say: 我爸说他吃不了，做成不辣的, cart: [金不换炒薄壳 x1]}
  - id: d-53
    turns:
      - {say: 一份普宁豆酱鸡, cart: [普宁豆酱鸡 x1]}
      - {say: 我同事就是普宁人，天天念叨他们那的炸豆干}
  - id: d-55
    turns:
      - {say: 中锅蟹粥走起, cart: [膏蟹砂锅粥 x1 +中锅]}
      - {say: 这个够三个人吃吗，换大锅的话要贵多少}
  - id: d-58
    turns:
      - {say: 鲜虾肠粉跟海石花，一样来一个, cart: [鲜虾肠粉 x1, 海石花 x1]}
      - {say: 肠粉别给我删啊，我只是还在看别的}
  - id: d-65
    turns:
      - {say: 主食就定芥蓝牛肉炒粿吧，得两盘才够分, cart: [芥蓝牛肉炒粿 x2]}
      - {say: 光吃炒的太干，搭个牛肉丸汤，用大碗, cart: [芥蓝牛肉炒粿 x2, 手打牛肉丸汤 x1 +大碗]}
