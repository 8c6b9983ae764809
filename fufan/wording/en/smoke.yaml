order: I'd like {quantity} {dish}, please
price: How much is the {dish}?
keep: Don't use the {coupon} coupon this time
use: Please use the {coupon} coupon after all
