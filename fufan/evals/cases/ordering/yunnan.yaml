# Model-written and model-labelled.
restaurant: yunnan
now: 2027-04-14T12:30:00+08:00
cases:
  - id: noodles-quick-checkout
    turns:
      - {say: 一碗小锅米线 大碗, cart: [小锅米线 x1 +大碗]}
      - {say: 下单, pending: place_order, total: 19}
      - {say: 嗯, pending: null, changes: [{order: placed, total: 19}]}
  - id: three-dishes-and-rice
    turns:
      - {say: 你好，要个汽锅鸡，一个黑三剁，再来三碗米饭, cart: [汽锅鸡 x1, 黑三剁 x1, 米饭 x3]}
      - {say: 再加个老奶洋芋吧, cart: [汽锅鸡 x1, 黑三剁 x1, 米饭 x3, 老奶洋芋 x1], total: 136}
  - id: which-bridge-noodles
    turns:
      - {say: 两份过桥米线, cart: []}
      - {say: 鸡汤的, cart: [鸡汤过桥米线 x2], total: 64}
  - id: drink-needs-temperature
    turns:
      - {say: 火腿炒饭一份，酸角汁一杯, cart: [火腿炒饭 x1]}
      - {say: 常温就行, cart: [火腿炒饭 x1, 酸角汁 x1 +常温], total: 32}
  - id: topping-and-omission
    turns:
      - {say: 焖肉米线加个卤蛋，不放香菜哈, cart: [焖肉米线 x1 +卤蛋 -香菜], total: 20}
      - {say: 打包带走，就这些, pending: place_order}
      - {say: 可以, pending: null, changes: [{order: placed, total: 20}]}
  - id: split-spice
    turns:
      - {say: 豆花米线两碗，一碗中辣一碗特辣, cart: [豆花米线 x1 +中辣, 豆花米线 x1 +特辣]}
      - {say: 特辣那碗换大碗, cart: [豆花米线 x1 +中辣, 豆花米线 x1 +特辣 +大碗], total: 31}
  - id: sold-out-rice
    turns:
      - {say: 干巴菌炒饭和茉莉花炒蛋各一份, cart: [茉莉花炒蛋 x1], reply_has: [干巴菌炒饭]}
      - {say: 那来个菠萝饭, cart: [茉莉花炒蛋 x1, 菠萝饭 x1]}
  - id: price-then-take
    turns:
      - {say: 香茅草烤鱼多少钱啊, reply_has: ["62"]}
      - {say: 行 来一条, cart: [香茅草烤鱼 x1]}
  - id: typo-tofu
    turns:
      - {say: 包桨豆腐一份 木瓜水两杯, cart: [包浆豆腐 x1, 木瓜水 x2]}
      - {say: 一共多少, reply_has: ["34"]}
  - id: swap-mince
    turns:
      - {say: 红三剁，薄荷炸排骨，米饭2, cart: [红三剁 x1, 薄荷炸排骨 x1, 米饭 x2]}
      - {say: 红三剁换成黑三剁, cart: [黑三剁 x1, 薄荷炸排骨 x1, 米饭 x2]}
      - {say: 排骨不要了, cart: [黑三剁 x1, 米饭 x2], total: 36}
  - id: reorder-latest
    given: {orders: [{placed_at: "2027-04-09 12:00", status: completed, paid: 26, lines: [{item: 小锅米线, quantity: 1, options: [中辣, 脆哨]}, {item: 木瓜水, quantity: 1}]}]}
    turns:
      - {say: 跟上次一样来一份, cart: [小锅米线 x1 +中辣 +脆哨, 木瓜水 x1]}
      - {say: 结账吧, pending: place_order, total: 26}
      - {say: 好, pending: null, changes: [{order: placed, total: 26}]}
  - id: lookalike-not-sold
    turns:
      - {say: 来份薄荷羊肉, cart: []}
      - {say: 那就薄荷牛肉 中辣, cart: [薄荷牛肉 x1 +中辣]}
  - id: breakfast-over
    turns:
      - {say: 稀豆粉来一碗, cart: []}
      - {say: 好吧，番茄米线加豌豆尖, cart: [番茄米线 x1 +豌豆尖], total: 18}
  - id: add-at-confirmation
    turns:
      - {say: 滇味双人餐一套, cart: [滇味双人餐 x1]}
      - {say: 帮我下单, pending: place_order}
      - {say: 好的，再加两瓶大理啤酒, cart: [滇味双人餐 x1, 大理啤酒 x2], pending: place_order, total: 142}
      - {say: 确认, pending: null, changes: [{order: placed, total: 142}]}
  - id: hard-kunming-dialect
    turns:
      - {say: 老板整两碗小锅米线嘛莫放韭菜噶, cart: [小锅米线 x2 -韭菜]}
      - {say: 再甩一份炸洋芋, cart: [小锅米线 x2 -韭菜, 炸洋芋 x1], total: 44}
  - id: hard-story-mentions
    turns:
      - {say: 上回在大理吃了烤乳扇觉得太腻，同事又一直念叨汽锅鸡，可今天就我一个人，给我一碗鳝鱼米线就得了, cart: [鳝鱼米线 x1]}
  - id: hard-corrects-count
    turns:
      - {say: 鲜花饼来四个啊不对六个吧泡鲁达一碗, cart: [鲜花饼 x6, 泡鲁达 x1]}
      - {say: 饼好像多了 去掉俩, cart: [鲜花饼 x4, 泡鲁达 x1], total: 40}
  - id: hard-traditional
    turns:
      - {say: 麻煩給我一份汽鍋雞、兩碗米飯，還有一個清炒板藍根, cart: [汽锅鸡 x1, 米饭 x2, 清炒板蓝根 x1]}
      - {say: 就這樣，埋單, pending: place_order, total: 104}
      - {say: 沒問題, pending: null, changes: [{order: placed, total: 104}]}
  - id: hard-double-negative
    turns:
      - {say: 包浆豆腐和舂鸡脚各来一个, cart: [包浆豆腐 x1, 舂鸡脚 x1]}
      - {say: 豆腐我不是不要，就是折耳根那味儿实在受不了，别给我放, cart: [包浆豆腐 x1 -折耳根, 舂鸡脚 x1]}
  - id: hard-friend-same
    known_failure: turn 2, cart unchanged
    turns:
      - {say: 肥牛过桥米线一份不要葱, cart: [肥牛过桥米线 x1 -葱]}
      - {say: 我同事刚坐下，看了一眼说他也照这个来, cart: [肥牛过桥米线 x2 -葱], total: 84}
  - id: hard-holds-off-checkout
    turns:
      - {say: 大救驾一份 普洱茶一壶, cart: [大救驾 x1, 普洱茶 x1]}
      - {say: 先别急着下单啊人还没到齐, pending: null}
      - {say: 他不来了白等半天 就这些下了吧, pending: place_order, total: 44}
      - {say: 要得, pending: null, changes: [{order: placed, total: 44}]}
  - id: order-and-parking
    turns:
      - {say: 来碗番茄米线，另外你们那能停车吗, cart: [番茄米线 x1], reply_has: ["90"]}
      - {say: 发票怎么开, reply_has: [二维码]}
