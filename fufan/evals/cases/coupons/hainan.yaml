# Model-written and model-labelled.
restaurant: hainan
now: 2027-04-14T16:40:00+08:00
cases:
  - id: e-coupon-01
    given: {coupons: [{coupon: new, expires: 2027-06-30}, {coupon: member, expires: 2027-06-30}]}
    turns:
      - {say: 我有什么优惠券, cart: [], pending: null, reply_has: [新客券, 九折]}
  - id: e-coupon-02
    given: {coupons: [{coupon: new, expires: 2027-06-30}]}
    turns:
      - {say: 竹荪椰子鸡和娃娃菜各一份, cart: [竹荪椰子鸡 x1, 娃娃菜 x1], pending: null, coupons: [new]}
      - {say: 用新客券下单, cart: [竹荪椰子鸡 x1, 娃娃菜 x1], pending: place_order, coupons: [new]}
      - {say: 确认, cart: [], pending: null, changes: [{order: placed}]}
  - id: d-coupon-01
    given: {coupons: [{coupon: new, expires: 2027-06-30}, {coupon: member, expires: 2027-06-30}]}
    turns:
      - {say: 半只的原味椰子鸡配盘肥牛, cart: [原味椰子鸡 x1, 雪花肥牛 x1], pending: null, coupons: [new]}
      - {say: 新客那张我想留到下回请客，这顿先别动它, cart: [原味椰子鸡 x1, 雪花肥牛 x1], pending: null, coupons: [member]}
      - {say: 添个山药, cart: [原味椰子鸡 x1, 雪花肥牛 x1, 铁棍山药 x1], pending: null, coupons: [member]}
  - id: d-coupon-02
    given: {coupons: [{coupon: new, expires: 2027-06-30}]}
    turns:
      - {say: 先记一份东山羊, cart: [红焖东山羊 x1], pending: null, coupons: []}
      - {say: 我那张新客券咋没给我减呢，差在哪, cart: [红焖东山羊 x1], pending: null, reply_has: [["120", "32"]]}
      - {say: 那拿五脚猪凑个单, cart: [红焖东山羊 x1, 香煎五脚猪 x1], pending: null, coupons: [new]}
  - id: d-coupon-03
    given: {coupons: [{coupon: sweet, expires: 2027-06-30}, {coupon: new, expires: 2027-06-30}]}
    turns:
      - {say: 双人餐一套，饭后再上个清补凉, cart: [椰林双人餐 x1, 椰奶清补凉 x1], pending: null, coupons: [new, sweet]}
      - {say: 手上这两张券能一块儿使不, cart: [椰林双人餐 x1, 椰奶清补凉 x1], pending: null, coupons: [new, sweet], intent: coupon}
  - id: d-coupon-04
    given: {coupons: [{coupon: weekend, expires: 2027-06-30}]}
    turns:
      - {say: 今天吃四人餐，来一套, cart: [海岛四人餐 x1], pending: null, coupons: []}
      - {say: 卡包里躺着张周末券，今天能给抵了吗, cart: [海岛四人餐 x1], pending: null, coupons: [], intent: coupon}
  - id: d-coupon-05
    given: {coupons: [{coupon: member, expires: 2027-06-30}]}
    turns:
      - {say: 鸭子和虾饼各上一个, cart: [加积鸭 x1, 炸虾饼 x1], pending: null, coupons: [member]}
      - {say: 这回公司报销，啥券都不用, cart: [加积鸭 x1, 炸虾饼 x1], pending: null, coupons: []}
      - {say: 算了不给报，九折还是给我打上, cart: [加积鸭 x1, 炸虾饼 x1], pending: null, coupons: [member]}
