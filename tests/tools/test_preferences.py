import pytest

from fufan.storage import members


def saved(shop):
    with shop.agent.database.read() as connection:
        (member,) = members.with_id(connection, "demo")
    return [(each.kind, each.subject) for each in member.preferences]


@pytest.mark.parametrize(
    ("message", "preferences"),
    [
        ("我对虾过敏", [("allergy", "虾")]),
        ("I'm vegetarian", [("vegetarian", "")]),
        ("我不吃香菜，我女儿鸡蛋过敏", [("avoid", "香菜")]),
        ("我最爱吃东坡肉", [("like", "东坡肉")]),
        ("我朋友对虾过敏", []),
        ("my wife is allergic to shrimp", []),
        ("嗓子疼，我今天不吃辣", []),
    ],
)
def test_only_a_member_s_own_lasting_words_are_saved(shop, message, preferences):
    shop.guest("demo").say(message)
    assert saved(shop) == preferences


def test_they_shape_a_later_visit_until_the_member_erases_them(shop):
    shop.guest("demo").say("我对虾过敏")
    later = shop.guest("demo")
    assert "过敏" in later.say("一份龙井虾仁")["reply_text"]
    shown = later.say("你记得我什么忌口")
    assert "虾过敏（2027-03-05）" in shown["reply_text"]
    later.say(shown["suggested_actions"][0]["message"])
    assert saved(shop) == []
    assert "过敏" not in shop.guest("demo").say("一份龙井虾仁")["reply_text"]


def test_liking_a_food_ends_a_dislike_but_not_an_allergy(diner):
    diner.call("remember", allergies=["虾"], avoid=["香菜"])
    diner.call("remember", likes=["虾", "香菜"])
    kinds = [(each.kind, each.subject) for each in diner.ledger.member().preferences]
    assert kinds == [("allergy", "虾"), ("like", "虾"), ("like", "香菜")]
