from fufan.tools.billing import bill_of
from tests.diner import Diner
from tests.tools.test_checkout import fill


def test_a_choice_of_coupon_holds_through_edits_until_it_is_changed(diner):
    fill(diner, "龙井虾仁", "米饭").call("choose_coupons", use=["会员九折券"])
    assert bill_of(fill(diner, "米饭").turn).coupons == ("member",)
    diner.call("choose_coupons", keep_all=True)
    assert bill_of(fill(diner, "桂花糕").turn).coupons == ()
    diner.call("choose_coupons", cheapest=True)
    assert set(bill_of(diner.turn).coupons) == {"welcome", "sweet"}


def test_a_coupon_that_does_not_apply_is_explained(diner):
    fill(diner, "龙井虾仁")
    assert "还差 ¥2" in diner.call("explain_coupon", coupon="见面礼券").text
    assert "还没点" in diner.call("explain_coupon", coupon="甜品赠券").text
    assert "11:00-14:00" in diner.call("choose_coupons", use=["午间面点券"]).text
    assert "不能和见面礼券" in fill(diner, "米饭").call("explain_coupon", coupon="会员九折券").text
    assert diner.turn.focus.coupon == "member"


def test_a_coupon_is_checked_against_a_stated_time(diner):
    assert "用不了" in diner.call("explain_coupon", coupon="noodles", date="明天", time="12:00").text
    assert "时间午间面点券可以用" in diner.call("explain_coupon", coupon="noodles", date="下周一", time="一点").text


def test_only_a_member_has_coupons_to_list(diner, database):
    assert len(diner.call("list_coupons").cards[0].rows) == 5
    assert "没有登录" in Diner(database, customer_id=None).call("list_coupons").text
