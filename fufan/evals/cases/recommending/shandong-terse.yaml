# Model-written and model-labelled.
restaurant: shandong
now: 2027-03-05T17:30:00+08:00
cases:
  - id: e-menu-01
    turns:
      - {say: 菜单, intent: ordering}
      - {say: 凉菜, dishes: {include: [老醋花生]}}
  - id: e-menu-02
    turns:
      - {say: 饮料, dishes: {include: [酸梅汤]}}
      - {say: 酸梅汤1, cart: [酸梅汤 x1]}
  - id: e-menu-04
    turns:
      - {say: 招牌, dishes: {tag: 招牌}}
      - {say: 大肠1, cart: [九转大肠 x1]}
  - id: e-menu-05
    turns:
      - {say: 素菜, dishes: {tag: 素}}
      - {say: 土豆丝, cart: [醋溜土豆丝 x1]}
  - id: e-menu-06
    turns:
      - {say: 推荐, dishes: {max_price: 300}}
      - {say: 不辣的, dishes: {spicy: none}}
  - id: e-menu-07
    turns:
      - {say: 海鲜过敏, pending: null}
      - {say: 推荐, dishes: {avoid: [虾, 贝类]}}
  - id: e-menu-13
    turns:
      - {say: "2人100推荐", dishes: {max_total: 100}}
      - {say: 不吃辣, pending: null}
  - id: e-menu-14
    turns:
      - {say: 主食, dishes: {include: [油旋]}}
      - {say: 油旋5, cart: [油旋 x5]}
  - id: e-menu-15
    turns:
      - {say: 甜品, dishes: {include: [拔丝地瓜]}, cart: any}
      - {say: wifi密码, reply_has: [jiaozi666], cart: any}
