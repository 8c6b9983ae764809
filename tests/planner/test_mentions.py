"""Each sentence marks its mentions as `[kind:words]`, and may follow the cart's dish and a `>`. Numbers go unmarked."""

import re
from datetime import date

import pytest

from fufan.language.names import names
from fufan.language.spotting import Scene
from fufan.planner.parsing.mentions import find_mentions
from fufan.planner.parsing.reader import _without_list_markers
from fufan.restaurant.catalogue import Catalogue, Dish, Option, OptionGroup
from fufan.restaurant.menu import Menu

GROUPS = {
    "Bread": "Granary,Sourdough",
    "Texture": "Soft,Chewy",
    "Base": "Brown Rice,Ramen",
    "Extras": "Gouda,Bacon",
    "Vessel": "Cup,Bowl",
    "Juice": "Apple,Orange",
    "盅型": "小盅,大盅",
    "杯型": "中杯,大杯",
    "饼底": "薄脆,全麦",
    "加料": "芝士,火腿,培根",
    "甜度": "三分糖,七分糖,全糖",
}
DISHES = {
    "Mains": "Full English:Bread Extras,Dan Dan:Texture,Tofu Donburi:Base,Nashville Chicken,Cinnamon Toast,Boiled Crab",
    "Others": "Clam Chowder:Vessel,Earl Grey,Fresh Juice:Juice,Pork Banh Mi",
    "热菜": "无锡排骨,德州扒鸡,上汤娃娃菜,蒜蓉菜心,香菇烧鸡,珍珠圆子",
    "其他": "凉拌木耳,乌鸡汤:盅型,豆浆:杯型 甜度,榴莲披萨:饼底 加料,卤肉饭,米饭,蛋酒,焦糖玛奇朵,干炒牛河",
    "点心": "白菜锅贴,三鲜锅贴,韭菜锅贴,香酥藕丁,酱焖鸭翅,红糖糍,卤猪耳,灌汤包(六只)",
    "Bakes": "Cherry Scone,Date Scone,Pickle Platter",
}
HELD = {"Dan Dan": ("noodles",), "榴莲披萨": ("榴莲", "洋葱"), "Pork Banh Mi": ("pickles", "chilli")}
NAMES = names(
    Menu(
        Catalogue.model_construct(
            dishes=tuple(
                Dish(name=name, price=100, category=kind, option_groups=groups.split(), ingredients=HELD.get(name, ()))
                for kind, listed in DISHES.items()
                for name, _, groups in (each.partition(":") for each in listed.split(","))
            ),
            option_groups=tuple(
                OptionGroup(name=name, pick="one", options=[Option(name=each) for each in listed.split(",")])
                for name, listed in GROUPS.items()
            ),
            coupons=(),
        )
    )
)
MARK = re.compile(r"\[(\w+):(.*?)]")


def mentions(text, *ordered):
    return find_mentions(text, NAMES, Scene(ordered), date(2027, 4, 1))


def check(case):
    *ordered, marked = case.split(">")
    found = mentions(MARK.sub(r"\2", marked), *ordered)
    assert [(each.kind, each.text) for each in found if each.kind != "number"] == MARK.findall(marked)


@pytest.mark.parametrize(
    "case",
    [
        "我们刚从无锡开车过来",
        "他是德州人",
        "打算去无锡和德州转转",
        "德州冷得很",
        "we used to live in nashville",
        "[dish:无锡]来一份",
        "[dish:德州]多少钱",
        "德州扒鸡>[dish:德州]不要了",
        "i'll have the [dish:nashville]",
    ],
)
def test_a_place_names_its_dish_only_where_it_is_ordered_or_asked_about(case):
    check(case)


@pytest.mark.parametrize(
    "case",
    [
        "[dish:full english], [option:granary] [group:toast]",
        "[dish:full english] with [option:gouda] [group:cheese]",
        "[dish:dan dan], [option:chewy] [group:noodles]",
        "Dan Dan>i like my [group:noodles] [option:soft]",
        "[dish:榴莲披萨]加[option:芝士][group:丝]",
        "榴莲披萨>[group:饼]换成[option:薄脆]",
        "[dish:full english] and a [dish:cinnamon toast]",
        "two [dish:juices]",
    ],
)
def test_an_options_own_noun_is_no_dish(case):
    check(case)


@pytest.mark.parametrize(
    "case",
    [
        "a [option:bowl] of [dish:chowder]",
        "a cup of [dish:earl grey]",
        "[dish:donburi] on [option:brown]",
        "两杯[option:大][dish:豆浆]",
        "[dish:乌鸡汤]([option:小])",
        "[dish:乌鸡汤]一[option:大]两[option:小]",
        "想吃[dish:扒鸡],[party:两大一小]",
        "three pounds of [dish:boiled crab]",
        "[dish:full english] sub [option:bacon]",
        "the [dish:donburi] over there",
        "[dish:榴莲披萨]的[ingredient:榴莲]别放",
        "蛋就不用了",
    ],
)
def test_small_words_beside_a_name_keep_their_own_sense(case):
    check(case)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("锅贴白菜三鲜各两份", ["白菜锅贴", "三鲜锅贴"]),
        ("锅贴韭菜的一份三鲜的两份", ["韭菜锅贴", "三鲜锅贴"]),
        ("锅贴要韭菜的", ["韭菜锅贴"]),
        ("scones: two cherry, one date", ["Cherry Scone", "Date Scone"]),
        ("scones for two", ["Cherry Scone/Date Scone"]),
        ("锅贴要热的", ["白菜锅贴/三鲜锅贴/韭菜锅贴"]),
    ],
)
def test_a_head_said_once_serves_each_counted_kind(text, meant):
    assert ["/".join(each.value) for each in mentions(text) if each.kind == "dish"] == meant


@pytest.mark.parametrize(
    "case",
    [
        "skip the [ingredient:pickles] on a [dish:banh mi]",
        "a [dish:banh mi], and take the [ingredient:pickles] out",
        "[dish:banh mi] with no red [ingredient:chilli]",
        "a [dish:banh mi] and the [dish:pickle platter]",
        "[dish:榴莲披萨]不要[ingredient:洋聪]",
        "[dish:榴莲披萨],[option:火腿][option:培根]都加",
        "[dish:豆浆]要[option:七分]",
        "豆浆>吃个七分饱",
        "豆浆>服务我打三分",
        "老大要[dish:豆浆]",
    ],
)
def test_what_goes_in_a_dish_is_told_from_dishes_and_from_talk(case):
    check(case)


def test_a_size_goes_by_its_usual_words_in_any_vessel():
    assert NAMES.option(NAMES.menu.dishes["乌鸡汤"], "大的") == "大盅"


@pytest.mark.parametrize(
    ("case", "meant"),
    [
        ("来个炒菜心", ("蒜蓉菜心",)),
        ("来个炒木耳", ()),
        ("来个炒娃娃菜", ()),
        ("来份湿炒牛河", ()),
        ("来份珍珠丸子", ("珍珠圆子",)),
        ("一份德州趴鸡", ("德州扒鸡",)),
        ("来个乌鸣汤", ()),
        ("来份焖鸭掌", ()),
        ("来个猪耳朵", ("卤猪耳",)),
        ("糍来两份", ("红糖糍",)),
        ("香酥藕丁>藕再来一份", ("香酥藕丁",)),
        ("来个乌难汤", ("乌鸡汤",)),
        ("两份菜心", ("蒜蓉菜心",)),
        ("来杯焦玛", ("焦糖玛奇朵",)),
        ("two pork banh mis", ("Pork Banh Mi",)),
        ("卤肉饭>饭不要了", ("卤肉饭",)),
        ("卤肉饭>再来碗饭", ("米饭",)),
    ],
)
def test_a_varied_name_means_its_dish_and_no_look_alike(case, meant):
    *ordered, text = case.split(">")
    assert [each.value for each in mentions(text, *ordered) if each.kind == "dish"] == [meant]


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("1. soup 2. rice", "soup , rice"),
        ("for us: 1) soup 2) rice", "for us:, soup , rice"),
        ("我们要 1.豆浆 2.米饭", "我们要,豆浆 ,米饭"),
        ("豆浆1、米饭2、蛋酒3", "豆浆1、米饭2、蛋酒3"),
        ("soup 1. rice 2.", "soup 1. rice 2."),
    ],
)
def test_the_numbers_of_a_list_count_nothing(text, read):
    assert _without_list_markers(text) == read
