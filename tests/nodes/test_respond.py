def test_ordering_and_checking_out_at_once_says_each_thing_once(chat):
    reply = chat.say("我对虾过敏", "一份龙井虾仁，下单")["reply_text"]
    assert [reply.count(words) for words in ("龙井虾仁×1", "¥78", "过敏")] == [1, 1, 1]


def test_only_the_last_total_of_a_turn_is_given(chat):
    reply = chat.say("两碗米饭，一份盐水鸭", "米饭改成三碗，再来一份东坡肉")["reply_text"]
    assert ("¥45" in reply, "¥97" in reply) == (False, True)


def test_a_meal_does_not_repeat_the_party(chat):
    assert chat.say("两个人，预算一百五，推荐一下")["reply_text"].count("2 位") == 1


def test_a_new_address_is_proposed_afresh(shop):
    chat = shop.guest("demo", "station")
    chat.call("add_dishes", dishes=[{"dish": "米饭"}])
    chat.call("set_service", address="青石巷5号")
    chat.call("place_order")
    answer = chat.call("set_service", address="青石巷15号")
    assert "青石巷15号" in answer["pending"]["card"]["note"]
    assert chat.tap(answer)["pending"] is None


def test_keeping_coupons_at_the_checkout_gives_the_total_once(shop):
    chat = shop.guest("demo")
    chat.call("add_dishes", dishes=[{"dish": "盐水鸭"}])
    chat.call("place_order")
    assert chat.say("这次不用优惠券")["reply_text"].count("¥36") == 1


def test_a_question_is_not_asked_again_in_the_turn_that_answers_it(chat):
    reply = chat.say("两碗米饭，来个豆腐", "荠菜豆腐羹，米饭改成三碗")["reply_text"]
    assert ("荠菜豆腐羹×1" in reply, "还是" in reply) == (True, False)
