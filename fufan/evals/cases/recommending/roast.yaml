# Model-written and model-labelled.
restaurant: roast
now: 2027-05-13T12:10:00+08:00
cases:
  - id: e-diet-03
    turns:
      - {say: 花生过敏可以吃什么, dishes: {avoid: [花生]}}
  - id: e-diet-04
    turns:
      - {say: "3个人预算150推荐一下", dishes: {max_total: 150}}
  - id: d-diet-01
    turns:
      - {say: 我阿嫲食斋嘅，有咩啱佢食, dishes: {tag: 素}}
      - {say: 就那个斋炒面来一份, cart: [罗汉斋炒面 x1], total: 26}
  - id: d-diet-02
    turns:
      - {say: 月底了穷，一个人三十块封顶，能吃饱就行, dishes: {max_total: 30}}
  - id: d-diet-03
    turns:
      - {say: 我儿子对花生过敏，他吵着要西多士，这个能给他吃吗, reply_has: [花生]}
      - {say: 那你挑几样他能吃的, dishes: {avoid: [花生]}}
  - id: d-diet-04
    turns:
      - {say: 最近热气长痘，带辣的一律不要，介绍几样, dishes: {spicy: none}}
      - {say: 还有冇其他, dishes: {spicy: none}}
  - id: d-diet-06
    turns:
      - {say: 两公婆加两个细路，两百蚊以内帮我配一餐, dishes: {max_total: 200}}
  - id: d-diet-07
    turns:
      - {say: 同行的朋友不吃牛肉，有啥粉面可以推荐的, dishes: {avoid: [牛肉]}}
