"""A small menu in both languages, for the tests of names and of the planner."""

from fufan.restaurant.catalogue import Catalogue, Coupon, Dish, Option, OptionGroup
from fufan.restaurant.menu import Menu


def group(name, pick, options, default=None):
    return OptionGroup(
        name=name, pick=pick, options=[Option(name=each) for each in options.split(",")], default=default
    )


def _dish(name, price, category, groups="", ingredients=""):
    lists = {"option_groups": groups, "ingredients": ingredients}
    return Dish(name=name, price=price * 100, category=category, **{k: v.split(",") for k, v in lists.items() if v})


MENU = Menu(
    Catalogue.model_construct(
        dishes=(
            _dish("黑椒牛柳", 48, "热菜", "份量", "牛肉,洋葱"),
            _dish("糖醋排骨", 42, "热菜", "份量", "排骨,芝麻,葱"),
            _dish("番茄豆腐", 18, "热菜", "", "豆腐,香菜"),
            _dish("蟹黄豆腐", 38, "热菜"),
            _dish("五香毛豆", 9, "凉菜"),
            _dish("米饭", 2, "主食"),
            _dish("腊味炒饭", 22, "主食"),
            _dish("雪菜肉丝面", 19, "主食", "面型"),
            _dish("Chicken Tikka", 12, "Curries", "", "chicken,coriander,red onion"),
            _dish("Margherita", 9, "Pizzas", "Extras"),
            _dish("Fish & Chips", 14, "Mains"),
            _dish("Flat White", 4, "Coffee", "Milk,Size"),
            _dish("Crème Brûlée", 6, "Desserts"),
            _dish("Brownie", 5, "Desserts"),
        ),
        option_groups=(
            group("份量", "one", "小份,大份", "小份"),
            group("面型", "one", "细面,宽面"),
            group("Milk", "one", "Whole Milk,Oat Milk,2% Milk,2% Lactose Free Milk", "Whole Milk"),
            group("Size", "one", "Small,Large", "Small"),
            group("Extras", "any", "Olives,Mushrooms"),
        ),
        coupons=(Coupon(id="student", name="Student Saver", kind="amount", value=200),),
    ),
)
