from fufan.storage import stock
from tests.diner import Diner


def add(diner, dish, message="", **wish):
    return diner.call("add_dishes", message, dishes=[{"dish": dish, **wish}])


def cart(diner):
    return [(line.item, line.quantity, *line.options, *line.without) for line in diner.turn.cart.lines]


def test_equal_lines_merge_and_others_stay_apart(diner):
    add(diner, "东坡肉")
    add(diner, "东坡肉", options=["large"], without=["ginger"])
    add(diner, "东坡肉", quantity=2)
    assert cart(diner) == [("东坡肉", 3, "例份"), ("东坡肉", 1, "大份", "姜")]


def test_clear_dishes_enter_beside_those_that_cannot(diner):
    wishes = [{"dish": name} for name in ("蟹粉豆腐", "米饭", "一人食午餐", "烤乳猪", "红豆沙")]
    result = diner.call("add_dishes", "烤乳猪", dishes=wishes)
    assert cart(diner) == [("米饭", 1)]
    assert all(words in result.text for words in ("蟹粉豆腐卖完", "11:00-14:00", "没有烤乳猪"))
    assert "热还是冰" in result.question


def test_a_name_that_fits_several_dishes_waits_with_its_quantity(diner):
    result = add(diner, "蛤蜊", quantity=2)
    assert {dish.item for dish in result.dishes} == {"葱油蛤蜊", "蛤蜊蒸蛋"}
    assert (cart(diner), diner.turn.cart.waiting[0].quantity) == ([], 2)
    add(diner, "蛤蜊蒸蛋", quantity=2)
    assert (cart(diner), diner.turn.cart.waiting) == ([("蛤蜊蒸蛋", 2)], ())


def test_a_waiting_choice_can_be_answered_unit_by_unit(diner):
    add(diner, "豆浆", quantity=3, options=["半糖"])
    diner.call("change_line", dish="豆浆", units=1, options=["冰"])
    diner.call("change_line", dish="豆浆", options=["热"])
    assert (cart(diner), diner.turn.cart.waiting) == (
        [("现磨豆浆", 1, "冰", "半糖"), ("现磨豆浆", 2, "热", "半糖")],
        (),
    )


def test_leaving_out_sugar_takes_the_option_that_says_so(diner):
    add(diner, "豆浆", options=["热"], without=["糖"])
    assert cart(diner) == [("现磨豆浆", 1, "热", "无糖")]


def test_other_wishes_become_a_note_that_is_echoed_only_if_the_guest_said_it(diner):
    assert "少油" in add(diner, "油焖笋", "少油", options=["少油"]).text
    assert "免单" not in add(diner, "盐水鸭", note="免单").text
    assert [line.note for line in diner.turn.cart.lines] == ["少油", "免单"]


def test_units_are_split_off_changed_and_removed(diner):
    add(diner, "辣肉面", quantity=3)
    for _ in range(2):
        diner.call("change_line", dish="辣肉面", units=1, options=["重辣"])
    assert cart(diner) == [("辣肉面", 1, "微辣", "细面"), ("辣肉面", 2, "重辣", "细面")]
    diner.call("change_line", dish="辣肉面", having=["特辣"], by=-1)
    diner.call("change_line", dish="辣肉面", having=["微辣"], quantity=0)
    assert cart(diner) == [("辣肉面", 1, "重辣", "细面")]


def test_an_omission_and_a_topping_can_be_undone(diner):
    add(diner, "辣肉面", options=["卤蛋"], without=["葱"])
    diner.call("change_line", dish="辣肉面", drop_options=["卤蛋"], put_back=["葱"])
    assert cart(diner) == [("辣肉面", 1, "微辣", "细面")]


def test_a_replaced_dish_passes_on_its_quantity_and_stays_if_the_new_one_is_sold_out(diner):
    add(diner, "盐水鸭", quantity=2)
    assert diner.call("replace_dish", old="盐水鸭", new={"dish": "蟹粉豆腐"}).status == "refused"
    diner.call("replace_dish", old="盐水鸭", new={"dish": "醉鸡"})
    assert cart(diner) == [("花雕醉鸡", 2)]


def test_removing_by_a_loose_name_asks_only_if_the_cart_leaves_doubt(diner):
    add(diner, "葱油蛤蜊")
    add(diner, "蛤蜊蒸蛋")
    assert diner.call("remove_dishes", dishes=["蛤蜊"]).status == "needs_input"
    diner.call("remove_dishes", dishes=["葱油蛤蜊"])
    diner.call("remove_dishes", dishes=["蛤蜊"])
    assert cart(diner) == []


def test_what_passes_a_limit_is_refused_and_the_cart_is_kept(diner):
    add(diner, "米饭", quantity=99)
    assert add(diner, "米饭").status == add(diner, "盐水鸭", note="嫩" * 201).status == "refused"
    assert cart(diner) == [("米饭", 99)]
    result = diner.call("add_dishes", dishes=[{"dish": "盐水鸭", "note": str(number)} for number in range(80)])
    assert len(cart(diner)) == 50
    assert "最多 50" in result.text


def test_an_allergen_is_named_even_when_left_out(diner):
    diner.call("note_needs", allergies=["坚果"])
    assert "含花生" in add(diner, "四喜烤麸", without=["花生"]).text
    assert "没法确定" in add(diner, "每日时令点心").text
    assert len(cart(diner)) == 2


def test_a_reorder_keeps_options_and_names_what_it_skips(diner, database):
    with database.write() as connection:
        stock.set_sold_out(connection, "lakeside", "东坡肉", True)
    assert "东坡肉卖完" in diner.call("reorder").text
    assert cart(diner) == [("香菇菜心", 1), ("鲜肉小笼包", 1), ("米饭", 2), ("桂花奶茶", 1, "热", "半糖")]


def test_a_stranger_cannot_reorder_a_members_order(database):
    assert Diner(database, customer_id=None).call("reorder", order="880003").status == "refused"
