"""Needs, questions about dishes, coupons and the FAQ. A message may give its acts, as in `test_edits`."""

import re
from dataclasses import replace
from types import SimpleNamespace

import pytest

from fufan.planner import plan, planning
from fufan.planner.parsing.reader import read
from fufan.restaurant.catalogue import Catalogue, Coupon, Dish, Faq
from fufan.restaurant.menu import Menu
from fufan.restaurant.records import HeldCoupon
from fufan.tools.registry import all_tools
from tests.planner.test_edits import clause_of


def dish(name, price, category, ingredients, **more):
    return Dish(name=name, price=100 * price, category=category, ingredients=ingredients.split(), **more)


COUPONS = (
    Coupon(id="student", name="Student Saver", kind="amount", value=200),
    Coupon(id="winter", name="Winter Warmer Voucher", kind="percent", value=10),
    Coupon(id="member", name="会员日券", kind="amount", value=800, min_spend=6000),
    Coupon(id="opening", name="开业券", kind="percent", value=12),
)
MENU = Menu(
    Catalogue.model_construct(
        dishes=(
            dish("Lamb Tagine", 18, "Mains", "lamb almonds", allergens=["nuts"], calories=700),
            dish("Prawn Linguine", 16, "Mains", "prawns pasta", allergens=["shellfish", "gluten"], calories=600),
            dish("Chicken Madras", 14, "Mains", "chicken onion", spice=3),
            dish("Bean Stew", 10, "Mains", "beans onion", tags=["vegetarian"]),
            dish("Cheese Omelette", 9, "Mains", "egg cheese", tags=["vegetarian"]),
            dish("Pecan Tart", 7, "Desserts", "pecans butter", allergens=["nuts"], tags=["vegetarian"]),
            dish("Lemon Ice", 4, "Desserts", "lemon sugar", tags=["vegetarian"]),
            dish("宫保鸡丁", 32, "热菜", "鸡肉 花生", spice=2, allergens=["花生"]),
            dish("白灼虾", 58, "热菜", "虾 姜"),
            dish("葱爆羊肉", 48, "热菜", "羊肉 葱"),
            dish("清炒芥蓝", 18, "热菜", "芥蓝 蒜", tags=["素"]),
            dish("口水鸡", 26, "凉菜", "鸡肉 芝麻", spice=2),
            dish("凉拌木耳", 12, "凉菜", "木耳 香菜", tags=["素"]),
        ),
        option_groups=(),
        coupons=COUPONS,
    )
)
FAQ = {
    "wifi": Faq(ask=("What's the wifi password?", "无线网密码是多少"), answer="It is olive77."),
    "parking": Faq(ask=("Is there parking?",), answer="Two hours are free in the yard."),
    "车": Faq(ask=("有停车场吗",), answer="凭小票免费停两小时，之后每小时 5 元。"),
    "票": Faq(ask=("能开发票吗",), answer="前台可开。"),
    "地铁": Faq(ask=("坐地铁怎么走",), answer="二号线东门站。"),
    "虾": Faq(ask=("白灼虾几点到货",), answer="每天下午三点到。"),
    "bread": Faq(ask=("Who makes your bread?",), answer="The sourdough is from Mill Lane."),
    "dogs": Faq(ask=("Are dogs welcome?",), answer="Yes, on the terrace."),
}


@pytest.fixture
def talk(diner, monkeypatch):
    """Plays messages parted by " / ". Gives the turn afterwards, and the last message's calls and reply."""

    def play(conversation, menu=MENU):
        held = [HeldCoupon.model_construct(id=each.id, coupon=each.id, expires=None, used=False) for each in COUPONS]
        monkeypatch.setattr(type(diner.turn.ledger), "coupons", lambda _: held)
        catalogue, store = diner.turn.catalogue.but(faq=tuple(FAQ.values())), diner.turn.store.but(faq=())
        turn = replace(diner.turn, menu=menu, catalogue=catalogue, store=store)
        monkeypatch.setattr("fufan.tools.needs.saved_preferences", lambda _: [])
        for message in conversation.split(" / "):
            turn = replace(turn, message=re.sub(r"<\w+>", "", message))
            given = tuple(clause_of(turn, act, text) for act, text in re.findall(r"<(\w+)>([^<]*)", message))
            monkeypatch.setattr(planning, "read", lambda now, given=given: given or read(now))
            calls, results = [call for call in plan(turn).calls if call.tool != "remember"], []
            for call in calls:
                results.append(all_tools()[call.tool](turn, **call.arguments))
                turn = turn.after(call, results[-1])
        shown = {each.item for result in results for each in result.dishes}
        return SimpleNamespace(turn=turn, calls=calls, shown=shown, reply=" ".join(each.text for each in results))

    return play


def needs_of(slots):
    switches = [name for name in ("vegetarian", "no_spice") if getattr(slots, name)]
    return " ".join([*(f"!{food}" for food in slots.allergies), *slots.avoid, *switches])


@pytest.mark.parametrize(
    ("conversation", "needs"),
    [
        ("<aside>one bite of prawn and he's in an ambulance, <recommend>what do you suggest", "!prawn"),
        ("<aside>我闺女一碰芝麻就长疹子，<browse>有什么凉菜", "!芝麻"),
        ("<safety>上次吃虾脸都肿了，<recommend>推荐两个菜", "!虾"),
        ("<recommend>what suits someone with a nut allergy", "!nut"),
        ("<ask_ingredients>花生过敏能吃口水鸡吗", "!花生"),
        ("<diet>we can't have gluten, <diet>allergic", "!gluten"),
        ("<ask_ingredients>any nuts in the tagine? / <aside>ah I'm allergic", "!nuts"),
        ("<diet>I'm allergic to egg but I love lamb", "!egg"),
        ("<diet>我喜欢吃羊肉不吃香菜", "香菜"),
        ("<mention>鸡肉吃腻了，<recommend>来点别的", "鸡肉"),
        ("<browse>what is there other than lamb", "lamb"),
        ("<browse>有没有不放蒜的菜", "蒜"),
        ("<diet>不吃羊肉不吃香菜", "羊肉 香菜"),
        ("<aside>my brother has turned vegetarian, <recommend>ideas?", "vegetarian"),
        ("<aside>she's a vegan these days, <browse>what mains are there", "vegan vegetarian"),
        ("<aside>奶奶常年吃斋，<recommend>给配几个菜", "vegetarian"),
        ("<aside>we keep halal, <recommend>what's good", "pork"),
        ("<recommend>suggest something, the kids can't handle spice", "no_spice"),
        ("<diet>I like spicy food but my wife can't stand it", "no_spice"),
        ("<modify>no onion please", "onion"),
        ("<add>a bean stew, <modify>no onion, <diet>serious allergy", "!onion"),
        ("<diet>I stay off prawns, <aside>they bring me out in a rash", "!prawns"),
        ("<diet_lift>I'm not allergic to egg, <diet>I just don't like it", "egg"),
        ("<recommend>别给我推荐羊肉", "羊肉"),
        ("<browse>有没有没有花生的菜", "花生"),
        ("<aside>I was in hospital on monday, <recommend>something with chicken please", ""),
        ("<recommend>suggest something without spice or onion", "onion"),
        ("<diet>nobody here can take chilli", "no_spice"),
        ("<diet>我开车不能喝酒", "酒精"),
        ("<diet>腐乳我不吃", "腐乳"),
        ("<aside>不辣没味，<recommend>推荐一下", ""),
        ("<add>I'm tired of lamb, <recommend>what else is nice", "lamb"),
        ("<diet>no one in our group likes spice", "no_spice"),
        ("<aside>neither of us eats lamb, <recommend>what's good", "lamb"),
        ("<diet>我们没人能吃辣", "no_spice"),
        ("<diet>凉拌木耳里的香菜我不吃", "香菜"),
        ("<diet>I can't eat the onion in the bean stew", "onion"),
        ("<mention>花生千万不能有，<diet>孩子会过敏，<recommend>推荐几个", "!花生"),
        ("<diet>nuts could kill my daughter", "!nuts"),
        ("<diet>我儿子沾点牛奶就拉肚子", "!牛奶"),
        ("<diet>吃虾身上会起小疙瘩", "!虾"),
        ("<diet>if I eat prawns my throat closes up", "!prawns"),
        ("<diet>egg upsets my stomach", "!egg"),
        ("<diet>我对花生过敏，<aside>辣也吃不了", "!花生 no_spice"),
        ("<aside>孩子怕辣，<add>来份白灼虾", "no_spice"),
        ("<diet>我对花生过敏，<aside>我老公不怕辣", "!花生"),
        ("<ask_ingredients>coeliac here, is the tagine ok", "!gluten"),
        ("<keep_only>除了羊肉别的都行，<recommend>推荐下", "羊肉"),
        ("<mention>not a chicken person, <recommend>what do you suggest", "chicken"),
        ("<aside>nobody minds spice, <recommend>what's good", ""),
        ("<aside>no one does lamb like you, <recommend>what else is good", ""),
        ("<diet>I'm allergic to nuts / <add>oh and prawns too", "!nuts !prawns"),
        ("<diet>I'm allergic to nuts, <modify>and egg as well", "!nuts !egg"),
        ("<diet>我对花生过敏 / <add>虾也是", "!花生 !虾"),
        ("<diet>我不吃香菜 / <add>还有蒜", "香菜 蒜"),
        ("<diet>I'm allergic to nuts / <add>and a bean stew", "!nuts"),
        ("<diet>我对花生过敏 / <add>还有白灼虾", "!花生"),
        ("<diet>we're all fine with spice except my gran", "no_spice"),
        ("<diet>我们都能吃辣，<aside>就我妈不行，<recommend>配一桌", "no_spice"),
        ("<diet>I'm allergic to nuts / <add>a bean stew <add>and prawns", "!nuts"),
        ("<diet>孩子过敏 / <add>虾", "!虾"),
        ("<diet>我有过敏 / <diet>花生和芝麻", "!花生 !芝麻"),
        ("<diet>I have an allergy / <add>prawns, <recommend>what's good", "!prawns"),
        ("<diet>my son has allergies / <aside>kiwi", "!kiwi"),
        ("<diet>我们有忌口 / <modify>香菜", "香菜"),
        ("<diet>I have an allergy / <add>two bean stews", ""),
        ("<diet>I have an allergy / <diet>nuts / <add>prawns", "!nuts"),
        ("<diet>we do eat egg", ""),
        ("<recommend>配一桌，要有个素菜", ""),
        ("<diet>我不怕辣", ""),
        ("<diet>我对虾不过敏", ""),
        ("<aside>I'm not a vegetarian, <recommend>what's good", ""),
        ("<aside>I hear the vegetarian options are nice, <recommend>what's good", ""),
        ("<aside>I adore prawns, <recommend>what's good", ""),
        ("<browse>which dishes have nuts", ""),
        ("<browse>你们没有虾吗", ""),
        ("<ask_ingredients>is the stew gluten free", ""),
        ("<recommend>推荐个不辣的", ""),
    ],
)
def test_a_need_is_noted_wherever_it_is_said(talk, conversation, needs):
    assert needs_of(talk(conversation).turn.slots) == needs


@pytest.mark.parametrize(
    ("conversation", "shown"),
    [
        ("<browse>which desserts are nut free", "Lemon Ice"),
        ("<aside>I'm down to $12, <browse>what mains are there", "Bean Stew, Cheese Omelette"),
        ("<browse>what mains are there / <detail>under $10?", "Bean Stew, Cheese Omelette"),
        ("<browse>what mains are there / <ask_ingredients>any of them vegetarian?", "Bean Stew, Cheese Omelette"),
        ("<browse>what desserts are there / <diet>I have a nut allergy", "Lemon Ice"),
        ("<browse>any nut free desserts", "Lemon Ice"),
        ("<browse>any non spicy prawn dishes", "Prawn Linguine, 白灼虾"),
        ("<browse>有没有不带芝麻的凉菜", "凉拌木耳"),
        ("<faq>你们有纯素的吗", "清炒芥蓝, 凉拌木耳, Bean Stew, Lemon Ice"),
        ("<diet>我只吃纯素，<faq>你们这有我能吃的吗", "清炒芥蓝, 凉拌木耳, Bean Stew, Lemon Ice"),
        ("<add>想吃虾，<recommend>给推荐一下", "白灼虾, Prawn Linguine"),
        ("<modify>越辣越好，<browse>有什么凉菜", "口水鸡"),
        ("<browse>有什么凉菜 / <ask_options>有不辣的吗", "凉拌木耳"),
        ("<recommend>推荐个凉菜 / <modify>不要辣的", "凉拌木耳"),
        ("<diet>I'm allergic to nuts, <ask_options>which desserts can I have", "Lemon Ice"),
        ("<ask_price>how much is the stew / <ask_ingredients>which desserts contain nuts", "Pecan Tart"),
        ("<aside>我特别爱吃羊肉，<recommend>有什么推荐", "葱爆羊肉, Lamb Tagine"),
    ],
)
def test_what_is_shown_heeds_the_whole_conversation(talk, conversation, shown):
    assert talk(conversation).shown == set(shown.split(", "))


@pytest.mark.parametrize(
    ("conversation", "about", "food", "asked_of"),
    [
        ("<ask_calories>calories in the tagine? / <add>and the linguine", "calories", "", "Prawn Linguine"),
        (
            "<ask_ingredients>any egg in the stew / <ask_taste>how about the madras",
            "ingredients",
            "egg",
            "Chicken Madras",
        ),
        ("<ask_ingredients>口水鸡里有花生吗 / <ask_price>那白灼虾呢", "ingredients", "花生", "白灼虾"),
        ("<ask_ingredients>口水鸡里有花生吗 / <browse>香菜呢", "ingredients", "香菜", "口水鸡"),
        ("<ask_taste>口水鸡辣吗，<ask_price>宫保鸡丁呢", "taste", "", "宫保鸡丁"),
        ("<diet>女儿芝麻过敏，<add>她想要口水鸡，<faq>能给她吃吗", "ingredients", "芝麻", "口水鸡"),
        ("<diet>我不吃蒜，<ask_ingredients>白灼虾能吃吗", "ingredients", "蒜", "白灼虾"),
    ],
)
def test_a_question_left_unsaid_is_the_one_before(talk, conversation, about, food, asked_of):
    asked = talk(conversation).calls[-1].arguments
    assert (asked["about"], asked.get("ingredient", ""), asked["dishes"]) == (about, food, [asked_of])


@pytest.mark.parametrize("order", ["<add>and a bean stew", "<add>the bean stew please", "<add>那来个白灼虾"])
def test_an_order_after_a_question_is_an_order(talk, order):
    assert len(talk(f"<ask_price>how much is the tagine / {order}").turn.cart.lines) == 1


def test_an_allergen_that_is_asked_about_is_warned_of_once(talk):
    assert talk("<diet>我花生过敏，<ask_ingredients>宫保鸡丁有花生吗").reply.count("宫保鸡丁") == 1


def cost_of(lines):
    return sum(MENU.dishes[line.item].price * line.quantity for line in lines)


MEAL = "<recommend>suggest a meal for two under $200"


def test_a_plain_yes_takes_a_meal_but_not_a_few_ideas(talk):
    assert cost_of(talk(f"{MEAL} / <yes>okay").turn.cart.lines) == cost_of(talk(MEAL).turn.focus.suggestion)
    assert not talk(f"{MEAL} / <yes>okay, <hesitate>let me think").turn.cart.lines
    assert not talk("<recommend>what's good / <yes>okay").turn.cart.lines


def test_a_meal_is_taken_by_checking_out_or_with_a_change(talk):
    meal = [line.item for line in talk(MEAL).turn.focus.suggestion]
    assert [line.item for line in talk(f"{MEAL} / <checkout>place the order").turn.cart.lines] == meal
    assert [line.item for line in talk(f"{MEAL} / <yes>fine, <remove>drop the {meal[0]}").turn.cart.lines] == meal[1:]


def test_a_meal_is_amended_before_it_is_taken(talk):
    first = talk(MEAL).turn.focus.suggestion
    assert 0 < cost_of(talk(f"{MEAL} / <aside>that's too expensive").turn.focus.suggestion) < cost_of(first)
    assert talk(f"{MEAL} / <set_quantity>make it 60").turn.slots.budget == 6000
    again = talk(f"{MEAL} / <remove>drop the {first[0].item}").shown
    assert again
    assert first[0].item not in again


@pytest.mark.parametrize(
    ("conversation", "use", "keep"),
    [
        ("<aside>my student saver runs out tonight, <coupon_use>so use it", "student", ""),
        ("<aside>开业券明天就没了，<coupon_use>用掉它吧", "opening", ""),
        ("<coupon_use>I have a 10% voucher, <coupon_keep>but don't use that", "", "winter"),
        ("<not_wanted>leave the winter one alone", "", "winter"),
        ("<coupon_use>use the student saver rather than the winter one", "student", "winter"),
        ("<coupon_keep>开业券留着，<aside>用会员日的", "member", "opening"),
        ("<coupon_use>除了开业券都用上", "", "opening"),
        ("<coupon_keep>save the winter voucher, <coupon_best>use the best of the rest", "", "winter"),
        ("<coupon_use>用满60的那张", "member", ""),
        ("<coupon_use>只用开业券", "opening", "student winter member"),
        ("<aside>the winter weather is awful", "", ""),
    ],
)
def test_a_choice_of_coupons(talk, conversation, use, keep):
    cart = talk(f"<add>两份白灼虾 / {conversation}").turn.cart
    assert (" ".join(cart.use_coupons), " ".join(cart.keep_coupons)) == (use, keep)


@pytest.mark.parametrize(
    ("conversation", "answered"),
    [
        ("<aside>we came by car, <faq>is there wifi", "wifi"),
        ("<aside>I've brought my spaniel, <faq>does she have to stay in the car", "dogs"),
        ("<aside>the dog is with us, <faq>is there a terrace", "dogs"),
        ("<faq>is there parking / <faq>what if we stay longer", "parking"),
        ("<faq>能停车吗 / <aside>超过两小时怎么收", "车"),
        ("<faq>能停车吗 / <faq>发票在哪开", "票"),
        ("<faq>车能停吗，<faq>要钱不", "车"),
        ("<ask_available>白灼虾一般什么时候到货啊", "虾"),
        ("<praise>lovely bread, <faq>whose sourdough is that", "bread"),
        ("<ask_price>白灼虾多少钱", ""),
        ("<faq>wifi password and where to park?", "wifi parking"),
        ("<aside>we're driving over, <faq>do you have high chairs", ""),
        ("<faq>is there parking / <faq>is it ok to bring a kite", ""),
        ("<faq>能停车吗 / <faq>打台球要钱吗", ""),
        ("<off_topic>从机场坐地铁怎么走", ""),
    ],
)
def test_a_question_gets_its_own_answer_or_none(talk, conversation, answered):
    reply = talk(conversation).reply
    assert " ".join(name for name, entry in FAQ.items() if entry.answer in reply) == answered


def test_a_question_on_opening_is_answered_from_the_store(talk):
    assert talk("<faq>你们晚上几点收工").calls[0].arguments == {"topic": "hours"}


@pytest.mark.parametrize(
    "question", ["how much are the tagine and the cheese one", "白灼虾和羊肉的分别多少钱", "口水鸡跟木耳的各什么价"]
)
def test_a_dish_called_by_its_ingredient_is_priced_beside_another(talk, question):
    assert len(talk(f"<ask_price>{question}").calls[0].arguments["dishes"]) == 2


@pytest.mark.parametrize(
    ("conversation", "name", "sought"),
    [
        ("<browse>what is this place famous for", "words", "signature"),
        ("<browse>有啥拿手菜", "words", "signature"),
        ("<browse>最有名的凉菜是哪个", "words", None),
        ("<recommend>来点吃了冒汗的", "spicy", True),
        ("<recommend>something that blows my head off", "spicy", True),
        ("<recommend>nothing that makes me sweat", "spicy", None),
        ("<ask_options>有没有素食能挑", "vegetarian", True),
        ("<ask_options>what are the vegetarian choices", "vegetarian", True),
        ("<ask_ingredients>what cheese is in the omelette", "ingredient", None),
    ],
)
def test_what_is_sought_may_be_said_in_a_roundabout_way(talk, conversation, name, sought):
    assert talk(conversation).calls[-1].arguments.get(name) == sought


@pytest.mark.parametrize(
    ("conversation", "sets"),
    [
        ("<browse>what comes with the 20 quid deal", ["Supper Club"]),
        ("<browse>66那个套餐里面有啥", ["合家欢"]),
        ("<add>那个合家欢，<aside>没吃过，<browse>都有些啥", ["合家欢"]),
        ("<browse>what do you get in the set menus", ["Supper Club", "合家欢"]),
        ("<browse>你们都有啥套餐", None),
    ],
)
def test_a_set_meal_is_opened_up_however_it_is_pointed_at(talk, conversation, sets):
    added = (
        dish("Supper Club", 20, "Sets", "", includes=[{"item": "Bean Stew"}]),
        dish("合家欢", 66, "套餐", "", includes=[{"item": "白灼虾"}]),
    )
    menu = Menu(Catalogue.model_construct(dishes=(*MENU.dishes.values(), *added), option_groups=(), coupons=COUPONS))
    assert [call.arguments.get("dishes") for call in talk(conversation, menu).calls] == [sets]
