import re

from fufan.dialogue import Call, Utterance
from fufan.storage import schema
from fufan.storage.ledger import Guest
from tests.chat import cart
from tests.office import catalogue, form_on, guest, send

PAGE = "/admin/misses"


def call(server, tool, message):
    """A turn whose call is given, so that the test does not rest on what the planner fails to read."""

    async def take_turn():
        await server.app.state.agent.take_turn(who, Utterance(message=message, call=Call(tool=tool)))

    who = Guest(session_id=guest(server).id, store_id="lakeside")
    server.portal.call(take_turn)


def listed(staffer, **query):
    page = staffer.get(PAGE, params=query).text
    return list(zip(re.findall(r"<h2>(.*?)</h2>", page), map(int, re.findall(r">(\d+)×<", page)), strict=True))


def test_misses_are_counted_by_store_with_the_most_frequent_first_and_phones_masked(manager, server):
    for name in ("Zebra cake!", "zebra  cake"):
        guest(server).call("describe_dishes", dishes=[name])
    call(server, "ask_to_clarify", "hmm 13812342468")
    guest(server).call("describe_dishes", dishes=["pavlova"])
    guest(server).call("show_cart")
    guest(server, store_id="station").call("describe_dishes", dishes=["llama pie"])
    assert listed(manager) == [("zebra cake", 2), ("pavlova", 1), ("hmm 138****2468", 1)]


def test_an_unknown_name_becomes_an_alias(owner, server):
    wanted = next(each.name for each in catalogue(owner).dishes if not each.option_groups and not each.hours)
    chat = guest(server)
    assert cart(chat.say("来一份金玉满堂")) == {}
    form = form_on(owner.get(PAGE), "/alias")
    assert "is not on the menu" in send(owner, form, dish="nothing").text
    assert listed(owner) == [("金玉满堂", 1)]
    send(owner, form, dish=wanted)
    assert cart(chat.say("来一份金玉满堂")) == {wanted: 1}
    assert listed(owner) == []


def test_an_unanswered_question_becomes_an_answer(manager, server):
    chat = guest(server)
    chat.say("店里可以借雨伞吗")
    send(manager, form_on(manager.get(PAGE), "/answer"), answer="前台有伞。")
    assert "前台有伞" in chat.say("店里可以借雨伞吗")["reply_text"]
    assert listed(manager) == []


def test_an_unclear_message_becomes_an_answer(manager, server):
    call(server, "ask_to_clarify", "那个啥")
    send(manager, form_on(manager.get(PAGE), "/answer"), answer="暗号正确。")
    assert "暗号正确" in guest(server).say("那个啥？")["reply_text"]


def test_a_dish_that_is_not_sold_can_be_given_an_answer(manager, server):
    guest(server).call("add_dishes", dishes=[{"dish": "pavlova"}])
    send(manager, form_on(manager.get(PAGE), "/answer"), answer="It is back in June.")
    assert "It is back in June." in guest(server).call("add_dishes", dishes=[{"dish": "Pavlova"}])["reply_text"]
    assert listed(manager) == []


def test_dismissing_clears_one_store_and_a_miss_goes_with_its_session(owner, server, database):
    for store in ("lakeside", "station"):
        guest(server, store_id=store).call("describe_dishes", dishes=["zebra cake"])
    send(owner, form_on(owner.get(PAGE), "/dismiss"))
    assert (listed(owner), listed(owner, store="station")) == ([], [("zebra cake", 1)])
    with database.write() as connection:
        connection.execute(schema.sessions.delete())
    assert listed(owner, store="station") == []
