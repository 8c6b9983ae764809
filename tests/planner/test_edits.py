"""Changes to the cart, corrections and references: the conversations in `edits/`, one a line.

Messages are parted by " / ", and the cart that they leave follows " => ". A message may give each clause's act, as
`<remove>`, so that it tests what is done with a right reading whatever the learned models make of it.
"""

import re
import shutil
from contextlib import closing
from dataclasses import replace
from datetime import time
from pathlib import Path

import pytest

from fufan.language.text import normalise
from fufan.planner import planning
from fufan.planner.parsing.reader import read
from fufan.planner.reading import Clause
from fufan.planner.rereading import reread
from fufan.restaurant.catalogue import Catalogue, Dish, Span
from fufan.restaurant.menu import Menu
from fufan.storage.database import Database
from fufan.tools.registry import all_tools
from tests.diner import Diner
from tests.sample_menu import MENU as SAMPLE
from tests.sample_menu import group

BREAKFAST = (Span(start=time(6), end=time(9)),)


def dish(name, price, category, groups="", ingredients="", **more):
    lists = {"option_groups": groups.split(), "ingredients": ingredients.split()}
    return Dish(name=name, price=100 * price, category=category, **lists, **more)


MORE_GROUPS = (
    group("冰量", "one", "正常冰,少冰,去冰", "正常冰"),
    group("甜度", "one", "全糖,半糖,无糖", "全糖"),
    group("Heat", "one", "Mild,Medium,Hot", "Mild"),
)
MORE_DISHES = (
    dish("猪肉水饺", 20, "主食", "份量", "猪肉 葱"),
    dish("虾仁水饺", 28, "主食", "份量", "虾仁 葱"),
    dish("蟹黄水饺", 36, "主食", "份量", hours=BREAKFAST),
    dish("辣子鸡", 46, "热菜", "份量", "鸡肉 花生", spice=3),
    dish("清蒸鲈鱼", 68, "热菜", hours=BREAKFAST),
    dish("蒜蓉西兰花", 16, "热菜", "", "西兰花 蒜"),
    dish("腌笃鲜", 39, "汤羹"),
    dish("雪碧", 5, "饮品"),
    dish("酸梅汤", 8, "饮品"),
    dish("青岛", 9, "酒类"),
    dish("Lamb Wrap", 11, "Wraps", "Extras", "lamb onion pickles", description="Smoked overnight", calories=700),
    dish("Falafel Wrap", 8, "Wraps", "Extras", "chickpeas onion", tags=["vegan"], calories=450),
    dish("Halloumi Wrap", 9, "Wraps", "Extras", hours=BREAKFAST),
    dish("Vindaloo", 13, "Curries", "", "pork", spice=3),
    dish("Lobster Roll", 24, "Mains", hours=BREAKFAST),
    dish("Patatas Bravas", 5, "Sides", "", "potato garlic"),
    dish("Plain Naan", 2, "Sides"),
    dish("Garlic Naan", 3, "Sides", "", "garlic"),
    dish("Veggie Burger", 9, "Mains"),
    dish("Pepsi", 3, "Drinks"),
    dish("Diet Pepsi", 3, "Drinks"),
    dish("Peroni", 6, "Drinks"),
    dish("Merlot", 7, "Drinks"),
    dish("杨枝甘露", 16, "饮品", "冰量 甜度"),
    dish("Jalfrezi", 13, "Curries", "Heat", "chicken onion"),
)
MENU = Menu(
    Catalogue.model_construct(
        dishes=(*SAMPLE.dishes.values(), *MORE_DISHES),
        option_groups=(*SAMPLE.groups.values(), *MORE_GROUPS),
        coupons=tuple(SAMPLE.coupons.values()),
    )
)
DEFAULTS = {group.default for group in MENU.groups.values()}
CONVERSATIONS = [
    line
    for path in sorted(Path(__file__).with_name("edits").glob("*.txt"))
    for line in path.read_text(encoding="utf-8").splitlines()
    if line and not line.startswith("#")
]


def clause_of(turn, act, words):
    text, mentions, start = normalise(words).strip(), [], 0
    for part in read(replace(turn, message=words.strip())):
        start = text.index(part.text, start)
        mentions += [replace(each, start=each.start + start, end=each.end + start) for each in part.mentions]
        start += len(part.text)
    return Clause(act, 1, text.rstrip(" ,"), tuple(mentions), ((act, 1),))


def after(turn, message, monkeypatch):
    turn = replace(turn, message=re.sub(r"<\w+>", "", message))
    given = tuple(clause_of(turn, act, words) for act, words in re.findall(r"<(\w+)>([^<]*)", message))
    monkeypatch.setattr(planning, "read", lambda now: given if given and now.message == turn.message else read(now))
    for call in planning.attempt_at(turn).calls:
        if (tool := all_tools()[call.tool]).effect != "record":
            turn = turn.after(call, tool(turn, **call.arguments))
    return turn


def in_words(line):
    made = [*(f"+{each}" for each in line.options if each not in DEFAULTS), *(f"-{each}" for each in line.without)]
    return " ".join([str(line.quantity), line.item, *sorted(made)])


@pytest.fixture(scope="module")
def start(demo_file, tmp_path_factory):
    """One database serves them all, since nothing here writes to it."""
    with closing(Database(f"sqlite:///{shutil.copy(demo_file, tmp_path_factory.mktemp('edits'))}")) as database:
        yield replace(Diner(database).turn, menu=MENU)


@pytest.mark.parametrize("line", CONVERSATIONS)
def test_a_conversation_leaves_the_cart_as_asked(start, monkeypatch, line):
    conversation, _, cart = line.partition(" =>")
    turn = start
    for message in conversation.split(" / "):
        turn = after(turn, message, monkeypatch)
    assert sorted(map(in_words, turn.cart.lines)) == sorted(filter(None, cart.strip().split("; ")))


@pytest.mark.parametrize(("rest", "is_taken"), [("<checkout>别的就这样", True), ("<hesitate>我再想想", False)])
def test_the_rest_of_a_recommended_meal_is_taken_only_when_accepted(start, monkeypatch, rest, is_taken):
    turn = after(start, "<recommend>给三个人配一桌", monkeypatch)
    unwanted, *others = (line.item for line in turn.focus.suggestion)
    turn = after(turn, f"<remove>{unwanted}不要，{rest}", monkeypatch)
    assert others
    assert [line.item for line in turn.cart.lines] == (others if is_taken else [])


@pytest.mark.parametrize(
    ("words", "beside", "is_ordered"),
    [
        ("the vindaloo last night", "complaint", False),
        ("about the brownie", "ask_calories", False),
        ("那个牛柳啊", "safety", False),
        ("two brownies", "complaint", True),
        ("i'll have the vindaloo", "faq", True),
        ("来牛柳", "ask_taste", True),
        ("brownie", "add", True),
    ],
)
def test_a_weak_order_beside_a_complaint_or_question_needs_a_count_or_a_wish(start, words, beside, is_ordered):
    weak = replace(clause_of(start, "add", words), confidence=0.55, rivals=(("add", 0.55),))
    assert (reread([weak, Clause(beside, 1, "", ())], start)[0].act == "add") == is_ordered
