# Model-written and model-labelled.
restaurant: shanghai
now: 2027-04-14T17:10:00+08:00
cases:
  - id: d-diet-crab-companion
    turns:
      - {say: 我婆婆一碰蟹就浑身起疹子，有啥她能放心吃的帮我挑几个, dishes: {avoid: [蟹]}}
      - {say: 点心里头呢，也给推荐两样, dishes: {avoid: [蟹]}}
  - id: d-diet-vegetarian-grandma
    turns:
      - {say: 奶奶念佛的，荤的一点不沾，你看看有啥好给她点的, dishes: {tag: 素}}
      - {say: 有没有汤汤水水的推荐给她，牙口不大好, dishes: {tag: 素}}
  - id: d-diet-budget-three
    turns:
      - {say: 我们两大一小，这个月手头紧，一共两百块封顶，你看着配一桌, slots: {party_size: 3, budget: 200}, dishes: {max_total: 200}}
      - {say: 搭得蛮好，就照你配的这些点, cart: any}
  - id: d-diet-budget-revised
    known_failure: turn 1, slot
    turns:
      - {say: 四个老同学聚聚，总共四百以内帮忙排个菜单, slots: {party_size: 4, budget: 400}, dishes: {max_total: 400}}
      - {say: 班长说超标了，压到三百重新排, slots: {party_size: 4, budget: 300}, dishes: {max_total: 300}}
  - id: d-diet-no-spice
    turns:
      - {say: 刚做完胃镜医生讲辣的一丁点都不许碰，吃点什么好, dishes: {spicy: none}}
  - id: d-diet-wants-spice
    turns:
      - {say: 带了个湖南同事，他嫌上海菜甜，你们就没有带点辣的菜吗, dishes: {spicy: some}}
      - {say: 牛柳那个听着行，给他来一份, cart: [杭椒牛柳 x1]}
  - id: d-diet-seafood
    turns:
      - {say: 我对象海鲜过敏，上回吃完嘴都肿了，两个人吃啥比较稳, dishes: {avoid: [虾, 蟹], exclude: [雪菜大黄鱼, 雪菜黄鱼面, 葱油海蜇头]}}
      - {say: 油爆虾我自己馋，来一份我一个人吃, cart: [油爆虾 x1], reply_has: [过敏]}
  - id: d-diet-no-pork
    turns:
      - {say: 今天请的客人是不吃猪肉的，热菜你给推荐几道别踩雷, dishes: {avoid: [猪肉], exclude: [草头圈子]}}
  - id: d-diet-nut-question
    turns:
      - {say: 松鼠鳜鱼上面撒的一粒粒的是不是坚果啊，我闺蜜对这个过敏, reply_has: [[坚果, 松子]]}
      - {say: 那这个不能要，有别的鱼推荐吗, dishes: {avoid: [坚果], exclude: [松鼠鳜鱼]}}
  - id: d-diet-cheap-cold
    turns:
      - {say: 等人等得无聊，有没有三十块以下的冷菜，先给我看看, dishes: {max_price: 30}}
      - {say: 就毛豆吧，剥剥消磨时间, cart: [糟毛豆 x1]}
