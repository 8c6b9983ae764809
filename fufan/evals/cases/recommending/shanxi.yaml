# Model-written and model-labelled.
restaurant: shanxi
now: 2027-04-14T12:10:00+08:00
cases:
  - id: e-veg
    turns:
      - {say: 有什么素菜推荐, cart: [], pending: null, changes: [], dishes: {tag: 素}}
  - id: e-budget
    turns:
      - {say: 两个人预算100，推荐一下, cart: [], pending: null, changes: [], dishes: {max_total: 100}, slots: {party_size: 2}}
  - id: e-not-spicy
    turns:
      - {say: 不辣的面有哪些, cart: [], pending: null, changes: [], dishes: {spicy: none}}
  - id: d-peanut-kid
    turns:
      - {say: 孩子一碰花生就起疹子，凉菜里有啥他能吃的, cart: [], pending: null, changes: [], dishes: {avoid: [花生]}}
      - {say: 热菜呢，也帮着挑两个, cart: [], pending: null, changes: [], dishes: {avoid: [花生]}}
  - id: d-mother-veg
    turns:
      - {say: 我妈信佛常年吃素，给她看看吃点啥合适, cart: [], pending: null, changes: [], dishes: {tag: 素}}
      - {say: 她牙口不好，就要碗小米粥吧, cart: [沁州黄小米粥 x1], pending: null, changes: []}
  - id: d-family-budget
    turns:
      - {say: 两个大人带俩娃，都吃不了辣，一百五以内你看着配, cart: [], pending: null, changes: [], dishes: {max_total: 150, spicy: none}, slots: {party_size: 4}}
  - id: d-broke
    turns:
      - {say: 月底了兜里就剩二十块，一个人能吃点啥, cart: [], pending: null, changes: [], dishes: {max_total: 20}}
  - id: d-no-mutton
    turns:
      - {say: 羊肉那股膻味我闻不了，除了带羊肉的还有啥好吃的面, cart: [], pending: null, changes: [], dishes: {avoid: [羊肉]}}
  - id: d-want-heat
    turns:
      - {say: 嘴里没味儿，就想整点辣的出出汗，你给说几样, cart: [], pending: null, changes: [], dishes: {spicy: some}}
      - {say: 辣子鸡吧，往最辣了做, cart: [辣子鸡 x1 +特辣], pending: null, changes: []}
