order: 来{quantity}份{dish}
price: "{dish}多少钱"
keep: "{coupon}这次先不用"
use: 还是用上{coupon}吧
