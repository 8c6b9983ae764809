# Model-written and model-labelled.
restaurant: qinghai
now: 2027-09-08T17:40:00+08:00      # a Wednesday; Mid-Autumn is 15 September
cases:
  - id: e-menu-01
    turns:
      - {say: 第一次来西宁，你们家有什么特色菜, intent: ordering, dishes: {exclude: [麻辣羊蹄]}}
  - id: e-menu-02
    turns:
      - {say: 三个人吃，200以内帮忙配一下, slots: {party_size: 3}, dishes: {max_total: 200}}
  - id: e-menu-03
    turns:
      - {say: 老人吃不了辣，推荐几个菜, dishes: {spicy: none}}
  - id: e-menu-04
    turns:
      - {say: 我吃素，有啥能吃的, dishes: {tag: 素}}
      - {say: 主食推荐哪个, dishes: {tag: 素}}
  - id: e-menu-05
    turns:
      - {say: 酸辣里脊是什么肉做的呀, reply_has: [牛肉], cart: []}
  - id: e-menu-06
    turns:
      - {say: 牛奶过敏，甜品有哪些可以吃, dishes: {avoid: [奶], exclude: [老酸奶, 牦牛酸奶, 酥油糌粑]}}
  - id: e-menu-07
    turns:
      - {say: 不吃羊肉，有别的热菜推荐吗, dishes: {avoid: [羊肉]}}
  - id: e-menu-08
    turns:
      - {say: 双人餐里都有啥, reply_has: [手抓羊肉, 酿皮, 老酸奶], cart: []}
      - {say: 行，就要这个, cart: [河湟双人餐 x1], total: 148}
  - id: e-menu-09
    turns:
      - {say: "What would you recommend that isn't spicy?", dishes: {spicy: none}}
  - id: d-menu-01
    turns:
      - say: 刚从塔尔寺回来累瘫了，我跟老公带俩娃，娃一点辣都不能沾，这趟花超了，这顿最多两百五，你看着搭一桌
        slots: {party_size: 4}
        dishes: {max_total: 250, spicy: none}
  - id: d-menu-02
    turns:
      - {say: 同行的阿姨信佛，荤的一概不动，给她寻几样能吃的呗, dishes: {tag: 素}}
      - {say: 哦她还麸质过敏，刚忘说了，重新推, dishes: {tag: 素, avoid: [麸质]}}
  - id: d-menu-03
    turns:
      - {say: 那个叫狗浇尿的名字也太吓人了哈哈哈，到底拿啥做的、几块钱？我就问问先别给我加, cart: [], reply_has: ["12", [面粉, 菜籽油, 香豆]]}
      - {say: 听着还行，整俩, cart: [狗浇尿饼 x2], total: 24}
  - id: d-menu-04
    turns:
      - {say: 嘴里淡得很，有没有辣辣的下饭菜阿，海鲜不要我过民, dishes: {spicy: some, avoid: [虾]}}
