# Model-written and model-labelled.
restaurant: skewers
now: 2027-09-09T18:10:00+08:00
cases:
  - id: d-diet-peanut
    turns:
      - {say: 我对象沾点花生就起疹子，你看有啥她能放心吃的, dishes: {avoid: [花生]}}
      - {say: 猪蹄来一个，我自己啃, cart: [烤猪蹄 x1], reply_has: [花生]}
  - id: d-diet-seafood
    turns:
      - {say: 同行的大哥海鲜一口都碰不得，过敏，这个你先记着}
      - {say: 我们仨人，两百块以内你看着给配一桌, dishes: {avoid: [虾, 贝类, 鱿鱼], max_total: 200}}
  - id: d-diet-vegetarian
    known_failure: turn 2, dishes
    turns:
      - {say: 被同事硬拽来的，可我吃素啊，烧烤店还有我能吃的不, dishes: {tag: 素}}
      - {say: 再推荐几个呗，最好是一点不辣的, dishes: {tag: 素, spicy: none}}
  - id: d-diet-child
    turns:
      - {say: 带了个五岁的娃，丁点辣都沾不了，给他推荐几样, dishes: {spicy: none}}
      - {say: 蜜汁那个翅给他来俩吧, cart: [蜜汁鸡翅 x2]}
  - id: d-diet-broke
    turns:
      - {say: 月底了兜里就剩六十块，一个人，咋点能吃饱还不超, dishes: {max_total: 60}, slots: {party_size: 1}}
  - id: d-diet-family
    turns:
      - {say: 我跟我媳妇外加俩孩子，总共别过三百，帮忙搭配一下, dishes: {max_total: 300}, slots: {party_size: 4}}
      - {say: 媳妇发话了，最多二百五，重新配, dishes: {max_total: 250}}
  - id: d-diet-per-head
    turns:
      - {say: 宿舍四个人AA，每人最多掏五十，给安排一桌看看, dishes: {max_total: 200}, slots: {party_size: 4}}
  - id: d-diet-sesame-left-out
    turns:
      - {say: 我芝麻过敏，羊肉串来五串，上头芝麻别给我撒, cart: [羊肉串 x5 -芝麻], reply_has: [芝麻, 过敏]}
      - {say: 那还有啥别的适合我的，推荐下, dishes: {avoid: [芝麻]}}
  - id: d-diet-spicy
    turns:
      - {say: 今天心里堵得慌就想吃点辣的出出汗，你给推荐推荐, dishes: {spicy: some}}
  - id: d-diet-no-mutton
    turns:
      - {say: 外地朋友头回来，他闻不了羊肉味，除了羊肉你家还有啥拿得出手的, dishes: {avoid: [羊肉]}}
