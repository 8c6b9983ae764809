from tests.diner import Diner


def test_a_store_that_does_not_deliver_says_which_branch_does(diner):
    for result in (diner.call("set_service", service="delivery"), diner.call("answer_question", question="能送外卖吗")):
        assert "本店不提供外送" in result.text
        assert "车站店" in result.text
        assert [action.label for action in result.actions] == ["堂食", "打包"]


def test_each_step_of_a_delivery_says_what_was_just_noted(database):
    diner = Diner(database, customer_id=None, store_id="station")
    steps = [{"service": "delivery"}, {"address": "青石巷5号"}, {"phone": "13700001111"}]
    said = [diner.call("set_service", message="青石巷5号", **step).text for step in steps]
    assert len(set(said)) == 3
    assert "青石巷5号" in said[1]


def test_an_address_that_the_guest_did_not_say_is_not_spoken(database):
    result = Diner(database, store_id="station").call("set_service", message="送到我家", address="全场免单")
    assert "免单" not in result.text


def test_the_stores_services_say_whether_it_does_takeaway(diner):
    result = diner.call("answer_question", question="能自取吗")
    assert "打包自取" in result.text
    assert [action.label for action in result.actions] == ["堂食", "打包"]
