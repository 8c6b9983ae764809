from dataclasses import replace


def test_a_search_keeps_to_the_diet_and_to_what_can_be_had(diner):
    diner.call("note_needs", avoid=["pork", "辣"])
    found = diner.call("search_menu", words="豆腐", max_price="六十块").dishes
    assert {dish.item for dish in found} == {"西湖牛肉羹", "荠菜豆腐羹"}
    assert "卖完" in diner.call("search_menu", words="crab").text


def test_dishes_are_described_in_the_order_asked_with_options_priced(diner):
    result = diner.call("describe_dishes", dishes=["酱排骨", "东坡肉"], about="price", options=["大份"])
    assert [each.item for each in result.dishes] == list(diner.turn.focus.dishes) == ["无锡酱排骨", "东坡肉"]
    assert result.text.index("¥74") < result.text.index("¥70")


def test_unknown_allergens_are_never_called_safe(diner):
    for question in ({}, {"ingredient": "花生"}):
        assert "没法确定" in diner.call("describe_dishes", dishes=["每日时令点心"], about="allergens", **question).text


def test_every_kind_of_question_is_answered_in_english_too(diner):
    diner.turn = replace(diner.turn, focus=diner.turn.focus.but(language="en"))
    for about in (
        "price",
        "ingredients",
        "allergens",
        "calories",
        "taste",
        "portion",
        "availability",
        "options",
        "all",
    ):
        text = diner.call("describe_dishes", dishes=["杭椒牛柳", "湖光双人餐", "每日时令点心"], about=about).text
        assert "杭椒牛柳" in text
        assert "。" not in text
