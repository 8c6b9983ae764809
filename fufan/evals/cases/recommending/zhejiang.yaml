# Model-written and model-labelled.
restaurant: zhejiang
now: 2027-06-02T17:40:00+08:00      # a Wednesday; the Dragon Boat Festival is on 9 June
cases:
  - id: e-menu-signature
    turns:
      - {say: 第一次来，你们家有什么招牌菜, pending: null, dishes: {tag: 招牌}}
  - id: e-menu-budget
    turns:
      - say: 三个人吃，预算300以内，帮忙配几个菜
        slots: {party_size: 3}
        dishes: {max_total: 300, min_total: 90}
  - id: e-menu-vegetarian
    turns:
      - {say: 我吃素的，有啥可以点, dishes: {tag: 素}}
  - id: e-menu-no-seafood
    turns:
      - say: 我老公海鲜过敏，推荐几个他能吃的
        dishes: {avoid: [虾, 蟹, 贝类, 海蜇], exclude: [雪菜大黄鱼, 东海鲳鱼, 舟山带鱼]}
      - say: 还有别的推荐吗
        dishes: {avoid: [虾, 蟹, 贝类, 海蜇]}
  - id: e-menu-spicy
    turns:
      - {say: 有没有辣一点的菜, dishes: {spicy: some}}
  - id: e-menu-child
    turns:
      - {say: 带了个五岁小朋友，有什么不辣的推荐一下, dishes: {spicy: none}}
  - id: e-menu-ingredients
    turns:
      - {say: 片儿川是什么？里面有啥, reply_has: [雪菜, 笋]}
      - say: 好，我要一碗
        cart: [片儿川 x1]
  - id: e-menu-desserts
    turns:
      - {say: 看看有哪些甜点, dishes: {include: [宁波汤圆], exclude: [东坡肉, 西湖醋鱼]}}
      - say: 酒酿圆子来一个
        cart: [酒酿圆子 x1]
  - id: e-menu-english
    turns:
      - {say: "What do you recommend for two people? Nothing spicy please.", dishes: {spicy: none}, slots: {party_size: 2}}
  - id: d-menu-family
    known_failure: turn 1, slot
    turns:
      - say: 我跟我老婆加上丈母娘还有俩娃，老人一点辣都碰不得，小的那个吃虾会起疹子，总共别超过四百五，你看着给配一桌
        slots: {party_size: 5}
        dishes: {max_total: 450, min_total: 150, spicy: none, avoid: [虾]}
  - id: d-menu-need-lasts
    turns:
      - {say: 同来的阿姨刚从灵隐烧香回来，她常年吃斋的，荤腥一点不沾}
      - {say: 对了有没有宝宝椅, reply_has: [宝宝椅]}
      - {say: 那点心甜的啥的给推荐两样呗, dishes: {tag: 素, exclude: [宁波汤圆]}}
  - id: d-menu-ellipsis
    turns:
      - {say: 扣肉啥价, reply_has: ["56"]}
      - {say: 鳝丝呢, reply_has: ["72"]}
      - say: 那还是头一个吧，来一份
        cart: [梅干菜扣肉 x1]
  - id: d-menu-implied-allergy
    turns:
      - {say: 我一沾芝麻嘴巴就肿，过敏体质没办法，你们那个糖醋小排里头不会有吧, reply_has: [芝麻], ticket_ok: true}
      - say: 馋死了，还是要一份，芝麻别撒就是了
        cart: [糖醋排骨 x1 -芝麻]
        reply_has: [芝麻, 过敏]
