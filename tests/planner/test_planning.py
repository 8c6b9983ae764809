from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from fufan.planner import plan
from fufan.tools.registry import all_tools
from tests.sample_menu import MENU

DEFAULTS = {group.default for group in MENU.groups.values()}


@pytest.fixture
def start(diner):
    return replace(diner.turn, menu=MENU)


def cart_after(turn, messages):
    for message in messages:
        turn = replace(turn, message=message)
        for call in plan(turn).calls:
            turn = turn.after(call, all_tools()[call.tool](turn, **call.arguments))
    return sorted(
        " ".join([f"{line.quantity} {line.item}", *(f"+{o}" for o in line.options if o not in DEFAULTS)])
        + "".join(f" -{each}" for each in line.without)
        for line in turn.cart.lines
    )


@pytest.mark.parametrize(
    ("conversation", "cart"),
    [
        ("牛柳两份毛豆三份", "2 黑椒牛柳; 3 五香毛豆"),
        ("两份牛柳三份毛豆", "2 黑椒牛柳; 3 五香毛豆"),
        ("排骨、毛豆各来两份", "2 五香毛豆; 2 糖醋排骨"),
        ("我们三个人，米饭每人一碗", "3 米饭"),
        ("糖醋排骨两份，一份大份不要葱", "1 糖醋排骨; 1 糖醋排骨 +大份 -葱"),
        ("来个牛柳，不对，是糖醋排骨", "1 糖醋排骨"),
        ("要三份豆腐 / 蟹黄的", "3 蟹黄豆腐"),
        ("肉丝面两碗 / 一碗细的一碗宽的", "1 雪菜肉丝面 +宽面; 1 雪菜肉丝面 +细面"),
        ("毛豆四份 / 少一份 / 再来一份锅巴", "3 五香毛豆"),
        ("番茄豆腐和蟹黄豆腐 / 豆腐不要了 / 蟹黄的", "1 番茄豆腐"),
        ("a pizza and a brownie", "1 Brownie; 1 Margherita"),
        ("pizza and brownie", "1 Brownie; 1 Margherita"),
        ("a margherita plus a couple of brownies", "1 Margherita; 2 Brownie"),
        ("a brownie / 2 please", "2 Brownie"),
        ("a brownie / yes one brownie", "1 Brownie"),
        ("a brownie / me too", "2 Brownie"),
        ("my bus is in 20 so be quick: brownie please", "1 Brownie"),
        ("i was gonna get the pizza but ill do the tikka", "1 Chicken Tikka"),
        ("毛豆五份 / 六份吧，一人一份", "6 五香毛豆"),
        ("一份牛柳 / 多给两包番茄酱", "1 黑椒牛柳"),
        ("a tikka and a brownie / remove the brownie / keep the brownie", "1 Brownie; 1 Chicken Tikka"),
        ("a tikka and a brownie / don't take the tikka off", "1 Brownie; 1 Chicken Tikka"),
        ("来份豆腐 / 第二个", "1 蟹黄豆腐"),
        ("一碗肉丝面 / 随便", "1 雪菜肉丝面 +细面"),
        ("两大一小牛柳", "1 黑椒牛柳; 2 黑椒牛柳 +大份"),
        ("两份牛柳 / 另一份换成糖醋排骨", "1 糖醋排骨; 1 黑椒牛柳"),
        ("牛柳两份 / 换成糖醋排骨", "2 糖醋排骨"),
        ("牛柳一份 / 牛柳换成北京烤鸭", "1 黑椒牛柳"),
        ("two flat whites, one with oat and the other large", "1 Flat White +Large; 1 Flat White +Oat Milk"),
        ("a margherita with olives / swap the olives for mushrooms", "1 Margherita +Mushrooms"),
        ("a tikka without onions / another one please", "2 Chicken Tikka -red onion"),
        ("three brownies and a margherita / make the brownies two / drop the pizza", "2 Brownie"),
        ("which desserts do you have / I'll take the cheaper one", "1 Brownie"),
        ("how much is the creme brulee / ok, two please", "2 Crème Brûlée"),
        ("a lamb tikka and a brownie", "1 Brownie"),
        ("豆腐两份 / 不是蟹黄的那个", "2 番茄豆腐"),
        ("豆腐两份 / 便宜的", "2 番茄豆腐"),
        ("豆腐两份 / 一份番茄的一份蟹黄的", "1 番茄豆腐; 1 蟹黄豆腐"),
        ("豆腐要番茄的", "1 番茄豆腐"),
        ("番茄豆腐两份 / 换成蟹黄的", "2 蟹黄豆腐"),
        ("肉丝面一碗 / 不要细面", "1 雪菜肉丝面 +宽面"),
        ("肉丝面一碗 / 第二种", "1 雪菜肉丝面 +宽面"),
        ("毛豆和牛柳各一份 / 凉的那个不要了", "1 黑椒牛柳"),
        ("毛豆和牛柳各一份 / 绿色的那个不要了", "1 五香毛豆; 1 黑椒牛柳"),
        ("毛豆和牛柳各一份 / 每样再来一份", "2 五香毛豆; 2 黑椒牛柳"),
        ("毛豆两份，牛柳一份 / 毛豆留着，其他的都删掉", "2 五香毛豆"),
        ("毛豆三份 / 毛豆不要了 / 还是加回来吧", "3 五香毛豆"),
        ("牛柳四份 / 一半改成大份", "2 黑椒牛柳; 2 黑椒牛柳 +大份"),
        ("牛柳要大份 / 换成排骨，其他不变", "1 糖醋排骨 +大份"),
        ("排骨一份，葱芝麻都不要", "1 糖醋排骨 -葱 -芝麻"),
        ("毛豆和牛柳多少钱 / 两个都要", "1 五香毛豆; 1 黑椒牛柳"),
        ("1、毛豆 2、牛柳", "1 五香毛豆; 1 黑椒牛柳"),
        ("毛豆一份，再来个烤鸭 / 那换成牛柳", "1 五香毛豆; 1 黑椒牛柳"),
        ("毛豆一份 / 牛柳多少钱 / 太贵，那不要了", "1 五香毛豆"),
        ("毛豆一份 / 给她们三个每人一碗米饭", "1 五香毛豆; 3 米饭"),
        ("毛豆三份 / 还差一份", "4 五香毛豆"),
        ("a brownie / two, no wait, three, flat whites", "1 Brownie; 3 Flat White"),
        ("肉丝面两碗，一碗细一碗宽", "1 雪菜肉丝面 +宽面; 1 雪菜肉丝面 +细面"),
        ("牛柳三份，一份大份 / 大份的不要了", "2 黑椒牛柳"),
        ("牛柳一份 / 来碗米饭配牛柳", "1 米饭; 1 黑椒牛柳"),
        ("番茄豆腐一份 / 今天闻不得香菜，挑出去", "1 番茄豆腐 -香菜"),
        ("米饭两碗 / 少一份就少一份吧", "2 米饭"),
        ("排骨一份 / 不是不要葱，是芝麻别放", "1 糖醋排骨 -芝麻"),
        ("排骨两份 / 其中一份不要葱 / 另一份要大份", "1 糖醋排骨 +大份; 1 糖醋排骨 -葱"),
        ("a marg and a brownie / ok but scratch the dessert", "1 Margherita"),
        ("a lamb tikka / fine, chicken tikka will do", "1 Chicken Tikka"),
        ("肉丝面两碗 / 我要细面，我朋友要宽面", "1 雪菜肉丝面 +宽面; 1 雪菜肉丝面 +细面"),
        ("来一份牛柳，没有的话就来排骨", "1 黑椒牛柳"),
        ("毛豆一份 / 毛豆要三份", "3 五香毛豆"),
        ("米饭一碗 / 牛柳多少钱 / 那不要了 毛豆吧", "1 米饭; 1 五香毛豆"),
        ("a brownie, no, a margherita", "1 Margherita"),
        ("a brownie and to flat whites", "1 Brownie; 2 Flat White"),
        ("a brownie and a tikka / drop the sweet one", "1 Chicken Tikka"),
        ("a brownie / my friend will have the same", "2 Brownie"),
        ("two flat whites, one large / oat milk in the large one", "1 Flat White; 1 Flat White +Oat Milk +Large"),
    ],
)
def test_conversations_leave_the_cart_as_asked(start, conversation, cart):
    assert cart_after(start, conversation.split(" / ")) == sorted(cart.split("; "))


@pytest.mark.parametrize(
    "message",
    [
        "黑椒牛柳，多少钱",
        "上个月吃过你们的糖醋排骨",
        "要是一会儿还饿，再加一份炒饭",
        "my sister says the brownie is lovely",
        "the margherita, is it vegetarian?",
    ],
)
def test_a_question_or_remark_orders_nothing(start, message):
    assert cart_after(start, [message]) == []


def test_checking_out_comes_after_the_edits_beside_it(start):
    calls = plan(replace(start, message="帮我下单，哦再加一碗米饭")).calls
    assert [call.tool for call in calls] == ["add_dishes", "place_order"]


def test_an_allergy_finds_its_food_in_the_next_clause(start):
    calls = plan(replace(start, message="排骨不要芝麻，孩子过敏")).calls
    assert calls[0].arguments == {"allergies": ["芝麻"]}


def test_other_suggestions_keep_to_what_was_asked_for(diner):
    diner.call("recommend", category="甜品", count=1)
    others = diner.call("recommend", different=True).dishes
    assert {diner.turn.menu.dishes[each.item].category for each in others} == {"甜品"}


def test_latecomers_join_the_party_of_a_recommended_meal(diner):
    diner.call("note_needs", party_size="3")
    diner.call("recommend")
    calls = plan(replace(diner.turn, message="还有两个人要来")).calls
    assert [(call.tool, call.arguments) for call in calls] == [("note_needs", {"party_size": "5"}), ("recommend", {})]


def test_a_reference_to_nothing_is_asked_about(start):
    made = plan(replace(start, message="I'll take the second one"))
    assert not made.sure
    assert [call.tool for call in made.calls] == ["ask_to_clarify"]


WORDS = (
    "牛柳 豆腐 肉丝面 大份 宽 葱 不要 换成 各 两 0 半 份 另一份 第九个 ， ？ 不对 "
    "brownie flat\u00a0white oat no one a the other to each"
)


@settings(max_examples=150, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.lists(st.sampled_from(WORDS.split(" ")) | st.text(max_size=2), max_size=9), st.sampled_from(["", " "]))
def test_any_message_gets_calls_that_the_tools_accept(start, pieces, between):
    turn = start
    for call in plan(replace(turn, message="两份牛柳，一份豆腐")).calls:
        turn = turn.after(call, all_tools()[call.tool](turn, **call.arguments))
    calls = plan(replace(turn, message=between.join(pieces))).calls
    assert calls
    for call in calls:
        all_tools()[call.tool].schema.model_validate(call.arguments)
