"""Each sentence marks its dishes as `[words=dish]`, with `/` between several that fit and `?` for none."""

import re

import pytest

from fufan.language.names import names
from fufan.language.spotting import Scene, spot
from fufan.restaurant.catalogue import Catalogue, Dish, Option, OptionGroup
from fufan.restaurant.menu import Menu

DISHES = {
    "热菜": "香辣猪蹄,蒜香排骨,韩式炒年糕,炭烤鸭胗,卤水鸭翅,剁椒鱼头,黑椒鸡块,咖喱鸡块,爆炒猪肝,白灼菜心",
    "烤物": "鸡肉串,板筋串,明炉烧鸭",
    "汤羹": "莼菜羹,老鸭煲",
    "主食": "桂林米粉,腊肉炒饭,烧鸭饭",
    "饮品": "冰镇绿豆汤,珠江啤酒",
    "Mains": "Beef and Ale Pie,Cod and Chips,Lamb Hotpot,Wild Boar Ragu,Prawn Noodles,Soup of the Day",
    "Desserts": "Mango Sticky Rice",
    "Sides": "Skinny Chips,Duck Spring Rolls,Pork Gyoza,Sticky Rice,Teriyaki Salmon,Buffalo Wings,Yorkshire Pudding",
    "Soups": "Wonton Broth,Tom Yum",
    "Drinks": "Harbour Lager,Dark Mild,Black Sheep Bitter",
}
GROUPS = {"Size": "Pint,Half", "Vessel": "Cup,Bowl", "温度": "冰,常温"}
OPTIONS = {
    "Harbour Lager": "Size",
    "Dark Mild": "Size",
    "Black Sheep Bitter": "Size",
    "Wonton Broth": "Vessel",
    "珠江啤酒": "温度",
}
SETS = {"Anniversary Dinner": "Lamb Hotpot", "一人畅吃套餐": "鸡肉串"}
NAMES = names(
    Menu(
        Catalogue.model_construct(
            dishes=(
                *(
                    Dish(name=name, price=100, category=category, option_groups=OPTIONS.get(name, "").split())
                    for category, listed in DISHES.items()
                    for name in listed.split(",")
                ),
                *(Dish(name=name, price=100, includes=[{"item": part}]) for name, part in SETS.items()),
            ),
            option_groups=tuple(
                OptionGroup(name=name, pick="one", options=[Option(name=each) for each in listed.split(",")])
                for name, listed in GROUPS.items()
            ),
            coupons=(),
        )
    )
)


def check(marked, ordered=()):
    text = re.sub(r"\[(.*?)=.*?\]", r"\1", marked)
    read, position = "", 0
    for found in spot(text, NAMES, Scene(ordered)):
        kind, fits = found.value
        if kind == "dish":
            said = text[found.start : found.end]
            read += f"{text[position : found.start]}[{said}={'/'.join(fits) or '?'}]"
            position = found.end
            # A tool is given the words, and has to find the same dishes by them.
            assert len(fits) < 2 or NAMES.dishes(said) == fits
    assert read + text[position:] == marked


@pytest.mark.parametrize(
    "marked",
    [
        "给我来个[鸭翅=卤水鸭翅]嗦着玩",
        "[猪肝=爆炒猪肝]补血,来一份",
        "[鸭胗=炭烤鸭胗]同埋[菜心=白灼菜心]",
        "老范[鸭胗=炭烤鸭胗]两份",
        "[猪蹄子=香辣猪蹄]要一份",
        "[鱼头=剁椒鱼头]来一份",
        "[桂林米粉=桂林米粉]汤多一点",
        "两份[大鸡块=黑椒鸡块/咖喱鸡块]",
        "is the [hotpot=Lamb Hotpot] dairy free",
        "is the [boar=Wild Boar Ragu] spicy",
        "[gyoza=Pork Gyoza] please matey",
    ],
)
def test_talk_beside_a_short_name_is_no_part_of_it(marked):
    check(marked)


@pytest.mark.parametrize(
    "text",
    [
        "再烤六串",
        "刚才那条发错了",
        "聊过头了不好意思",
        "前头说的不算",
        "一人两瓶",
        "tom is running late",
        "can you plan our dinner",
        "the day after would suit us",
    ],
)
def test_a_word_of_a_name_in_another_sense_names_nothing(text):
    check(text)


@pytest.mark.parametrize(
    "marked",
    [
        "[排骨=蒜香排骨][年糕=韩式炒年糕]各一份",
        "[猪蹄=香辣猪蹄][排骨=蒜香排骨][菜心=白灼菜心]都要",
        "[猪蹄=香辣猪蹄][卤水鸭翅=卤水鸭翅]各来两份",
        "[spring rolls=Duck Spring Rolls] [gyoza=Pork Gyoza] and [wings=Buffalo Wings]",
    ],
)
def test_names_said_without_a_pause_are_parted(marked):
    check(marked)


@pytest.mark.parametrize(
    "marked",
    [
        "来一份[排骨年糕=?]",
        "[冰粉=?]来两碗",
        "要个[沙姜猪蹄=?]",
        "来碗[螺蛳米粉=?]",
        "一份[鸭胗炒饭=?]",
        "some [teriyaki wings=?] please",
        "i'll have the [beef and onion pie=?]",
        "can i get the [lancashire hotpot=?]",
        "two [vegetable gyoza=?]",
    ],
)
def test_a_dish_that_the_menu_lacks_is_one_unknown_name(marked):
    check(marked)


@pytest.mark.parametrize(
    "marked",
    [
        "two pints of [bitter=Black Sheep Bitter]",
        "a half of the [mild=Dark Mild]",
        "a basket of [wings=Buffalo Wings] and a slice of [pie=Beef and Ale Pie]",
        "a cup of [wonton=Wonton Broth]",
        "a [lager=Harbour Lager] and some [chips=Skinny Chips]",
        "[烧鸭=明炉烧鸭]来半只",
        "a couple of [yorkies=Yorkshire Pudding]",
        "来个[汤=莼菜羹/老鸭煲]",
        "[咖喱的那个鸡块=咖喱鸡块]来一份",
        "[黑椒味的鸡块=黑椒鸡块]多少钱",
        "[sticky rice with mango=Mango Sticky Rice]",
        "[sticky rice=Sticky Rice] with the [salmon=Teriyaki Salmon]",
        "what is in the [ragu=Wild Boar Ragu]",
        "[鸭胗=炭烤鸭胗]有嚼劲吗",
    ],
)
def test_part_of_a_name_finds_the_dish_that_it_means(marked):
    check(marked)


def test_a_measure_word_can_still_name_its_dishes():
    check("[串=鸡肉串/板筋串]都不要了", ordered=("鸡肉串", "板筋串"))


def test_a_short_name_still_means_the_dish_that_was_ordered():
    check("[烧鸭=明炉烧鸭/烧鸭饭]不要了", ordered=("烧鸭饭",))
