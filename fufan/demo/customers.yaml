# Times count from the moment that the folder is read, so the history is recent on any day.
- id: demo
  name: 沈小满
  phone: "13800138000"
  coupons:
    - {coupon: welcome}
    - {coupon: feast}
    - {coupon: member}
    - {coupon: noodles}
    - {coupon: sweet}
  orders:
    - number: "880001"
      store: lakeside
      placed_at: -9d 18:40
      status: completed
      paid: 158
      lines:
        - {item: 湖光双人餐}
    - number: "880002"
      store: station
      placed_at: -2d 12:15
      status: completed
      service: takeaway
      paid: 47
      lines:
        - {item: 辣肉面, options: [中辣, 宽面, 卤蛋], without: [香菜]}
        - {item: 鲜肉小笼包}
    - number: "880003"
      store: lakeside
      placed_at: -2h
      status: completed
      paid: 118
      lines:
        - {item: 东坡肉}
        - {item: 香菇菜心}
        - {item: 鲜肉小笼包}
        - {item: 米饭, quantity: 2}
        - {item: 桂花奶茶, options: [热, 半糖]}
  bookings:
    - {number: B880001, store: lakeside, at: +3d 18:30, party_size: 4}
