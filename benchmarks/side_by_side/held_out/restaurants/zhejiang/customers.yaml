- id: z2001
  name: 沈先生
  phone: "13800002001"
  coupons:
    - {coupon: welcome, expires: 2027-12-31}
  orders:
    - number: "270530000201"
      store: canal
      placed_at: 2027-05-30 12:10
      status: completed
      paid: 44
      lines:
        - {item: 片儿川, quantity: 1}
        - {item: 东坡肉, quantity: 1}
