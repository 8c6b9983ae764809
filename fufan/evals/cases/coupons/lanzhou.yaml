# Model-written and model-labelled.
restaurant: lanzhou
now: 2027-09-09T12:15:00+08:00  # a Thursday
cases:
  - id: coupon-exact-threshold
    given: {coupons: [{coupon: street, expires: 2027-12-31}]}
    turns:
      - {say: "羊肉串九串", cart: ["羊肉串 x9"], coupons: []}
      - {say: "街坊券还差多少能使", intent: "coupon", reply_has: ["5"]}
      - {say: "那再添一串", cart: ["羊肉串 x10"], coupons: ["street"], total: 42}
  - id: coupon-grill-and-drink
    given: {coupons: [{coupon: grill, expires: 2027-12-31}, {coupon: drink, expires: 2027-12-31}, {coupon: street, expires: 2027-12-31}]}
    turns:
      - {say: "羊排一份 三炮台一个", cart: ["烤羊排 x1", "三炮台 x1"]}
      - {say: "能叠的券都给我叠上", coupons: ["grill", "drink"], total: 70.4}
      - {say: "结账", pending: place_order}
      - {say: "阔以", pending: null, changes: [{order: placed, total: 70.4}]}
  - id: coupon-cap
    given: {coupons: [{coupon: grill, expires: 2027-12-31}]}
    turns:
      - {say: "羊肉串三十串", cart: ["羊肉串 x30"], total: 125}
      - {say: "不是八折吗 咋才给我少这么点", intent: "coupon", reply_has: ["25"], ticket_ok: true}
  - id: coupon-keep-one
    given: {coupons: [{coupon: lamb, expires: 2027-12-31}, {coupon: street, expires: 2027-12-31}]}
    turns:
      - {say: "半斤手抓", cart: ["手抓羊肉 x1"], coupons: ["lamb"], total: 60}
      - {say: "手抓券给我留着 等我爸来了再用 今天用街坊券", coupons: ["street"], total: 70}
      - {say: "再来个馕", cart: ["手抓羊肉 x1", "烤馕 x1"], coupons: ["street"], total: 76}
  - id: coupon-wrong-hour
    given: {coupons: [{coupon: night, expires: 2027-12-31}]}
    turns:
      - {say: "大盘鸡一个", cart: ["大盘鸡 x1"]}
      - {say: "我上夜班的 现在就算我的夜宵 夜宵券能用不😂", coupons: [], total: 68, intent: "coupon"}
  - id: coupon-expired
    given: {coupons: [{coupon: street, expires: 2027-09-08}]}
    turns:
      - {say: "黄焖羊肉一份", cart: ["黄焖羊肉 x1"], coupons: []}
      - {say: "我记得有张减八块的啊 咋没抵", intent: "coupon", total: 72, reply_has: [["过期", "到期", "失效", "有效期"]]}
  - id: coupon-last-day
    given: {coupons: [{coupon: street, expires: 2027-09-09}]}
    turns:
      - {say: "我的券是不是快到期了 帮我瞅瞅", intent: "coupon", reply_has: ["街坊券"]}
      - {say: "赶紧用掉 来个孜然羊肉", cart: ["孜然羊肉 x1"], coupons: ["street"], total: 48}
  - id: coupon-off-at-confirm
    given: {coupons: [{coupon: street, expires: 2027-12-31}]}
    turns:
      - {say: "大盘鸡一份 下单", cart: ["大盘鸡 x1"], pending: place_order, total: 60}
      - {say: "行 但是别用券 这顿公司报销", pending: place_order, coupons: [], total: 68}
      - {say: "确认", pending: null, changes: [{order: placed, total: 68}]}
