restaurant: demo
now: 2027-03-10T12:00:00+08:00
cases:
  # Repeated to make a long session.
  - id: meal
    turns:
      - {say: 你好}
      - {say: 有什么推荐}
      - {say: 来一份东坡肉, cart: [东坡肉 x1]}
      - {say: 两碗米饭, cart: [东坡肉 x1, 米饭 x2]}
      - {say: 有停车场吗}
      - {say: 盐水鸭多少钱}
      - {say: 米饭改成三碗, cart: [东坡肉 x1, 米饭 x3]}
      - {say: 几点关门}
      - {say: 下单, pending: place_order}
      - {say: 好的, changes: [{order: placed}]}
    given: {guest: true}
  # The crowd says the first of these that the embedded planner is unsure of.
  - {id: riddle-1, given: {guest: true}, turns: [{say: 那个再那个一下, cart: any, ticket_ok: true}]}
  - {id: riddle-2, given: {guest: true}, turns: [{say: 换成另外那种, cart: any, ticket_ok: true}]}
  - {id: riddle-3, given: {guest: true}, turns: [{say: 把它去掉, cart: any, ticket_ok: true}]}
  - {id: riddle-4, given: {guest: true}, turns: [{say: 盐水鸭那边呢就东坡肉那样, cart: any, ticket_ok: true}]}
