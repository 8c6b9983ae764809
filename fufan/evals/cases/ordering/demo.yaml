# Model-written and model-labelled.
restaurant: demo
now: 2027-04-14T17:45:00+08:00  # a Wednesday
cases:
  - id: order-and-confirm
    turns:
      - say: 一份东坡肉，再来两碗米饭
        calls: [add_dishes: {dishes: [{dish: 东坡肉}, {dish: 米饭, quantity: 2}]}]
        cart: [东坡肉 x1, 米饭 x2]
      - {say: 可以下单了, calls: [place_order], pending: place_order, total: 58}
      - {say: 确认, calls: [place_order], pending: null, changes: [{order: placed, total: 58}]}
  - id: order-and-check-out-at-once
    turns:
      - say: 要一份盐水鸭和一份生煎包，然后直接下单
        calls: [add_dishes: {dishes: [{dish: 盐水鸭}, {dish: 生煎包}]}, place_order]
        cart: [盐水鸭 x1, 生煎包 x1]
        pending: place_order
      - {approve: true, changes: [{order: placed, total: 54}]}
  - id: options-and-a-left-out-ingredient
    turns:
      - say: 辣肉面一碗，宽面，加个卤蛋，别放香菜
        calls: [add_dishes: {dishes: [{dish: 辣肉面, options: [宽面, 卤蛋], without: [香菜]}]}]
        cart: [辣肉面 x1 +宽面 +卤蛋 -香菜]
        total: 27
  - id: a-choice-with-no-default-is-asked
    turns:
      - {say: 给我两杯现磨豆浆, calls: [add_dishes], reply_has: [热, 冰]}
      - {say: 热的, cart: [现磨豆浆 x2 +热], total: 16}
  - id: change-then-remove
    turns:
      - {say: 来一份素春卷和一份油焖笋, cart: [素春卷 x1, 油焖笋 x1]}
      - {say: 春卷改成三份, calls: [change_line: {dish: 素春卷, quantity: 3}], cart: [素春卷 x3, 油焖笋 x1]}
      - {say: 油焖笋去掉, cart: [素春卷 x3], total: 48}
  - id: swap-a-dish
    turns:
      - {say: 点一个清蒸鲈鱼, cart: [清蒸鲈鱼 x1]}
      - {say: 把鲈鱼换成松鼠鳜鱼, cart: [松鼠鳜鱼 x1]}
  - id: sold-out-stays-out
    given: {sold_out: [响油鳝糊]}
    turns:
      - {say: 我要响油鳝糊和荷塘小炒, calls: [add_dishes], cart: [荷塘小炒 x1], reply_has: [响油鳝糊]}
  - id: a-question-adds-nothing
    turns:
      - {say: 腌笃鲜怎么卖, calls: [describe_dishes: {dishes: [腌笃鲜], about: price}], reply_has: ["58"]}
  - id: a-yes-with-a-change-is-a-change
    turns:
      - {say: 两份荠菜馄饨, cart: [荠菜馄饨 x2]}
      - {say: 结账吧, pending: place_order}
      - {say: 行，不过再加一份桂花糕, cart: [荠菜馄饨 x2, 桂花糕 x1], pending: place_order, total: 56}
      - {say: 好, changes: [{order: placed, total: 56}]}
  - id: a-late-yes-is-asked-again
    turns:
      - {say: 来份扬州炒饭, cart: [扬州炒饭 x1]}
      - {say: 下单, pending: place_order}
      - {say: 好的, after_minutes: 15, pending: place_order}
  - id: a-stores-own-price-in-english
    store: station
    given: {guest: true}
    turns:
      - say: Could I get two orders of soup dumplings?
        calls: [add_dishes: {dishes: [{dish: 鲜肉小笼包, quantity: 2}]}]
        cart: [鲜肉小笼包 x2]
        total: 40
      - {say: "That's everything, thanks", calls: [place_order], pending: place_order}
      - {say: "No, not yet", calls: [drop_task], pending: null}
