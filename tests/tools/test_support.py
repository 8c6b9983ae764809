from fufan.storage import tickets
from tests.diner import Diner


def test_follow_ups_join_the_ticket_and_food_safety_makes_it_urgent(diner):
    diner.call("open_ticket", message="汤是冷的", matter="complaint")
    diner.call("open_ticket", message="请店长来", matter="person")
    assert not diner.ledger.tickets()[0].urgent
    assert "就医" in diner.call("open_ticket", message="汤里有玻璃", matter="safety").text
    [ticket] = diner.ledger.tickets()
    assert (ticket.urgent, ticket.notes) == (True, ("汤是冷的", "请店长来", "汤里有玻璃"))


def test_a_closed_ticket_or_another_conversations_is_left_alone(diner, database):
    diner.call("open_ticket", message="汤是冷的", matter="complaint")
    Diner(database, session_id="s_other").call("open_ticket", message="太吵", matter="complaint")
    with database.write() as connection:
        for ticket in diner.ledger.tickets():
            tickets.save(connection, ticket.but(status="closed"))
    diner.call("open_ticket", message="还是冷的", matter="complaint")
    assert [len(ticket.notes) for ticket in diner.ledger.tickets()] == [1, 1, 1]


def test_a_question_gets_the_stores_own_answer_or_the_offer_of_a_person(diner):
    assert "guihua2016" in diner.call("answer_question", question="无线网怎么连").text
    result = diner.call("answer_question", question="你们招暑假工吗")
    assert (result.code, result.actions[0].message) == ("unanswered", "转人工")
    assert diner.ledger.tickets() == []


def test_store_facts_are_those_of_the_branch_that_is_named(diner):
    assert "10:30-22:00" in diner.call("store_facts", topic="hours").text
    assert "07:00-23:30" in diner.call("store_facts", message="车站店几点开", topic="hours").text


def test_a_no_drops_the_proposal_before_any_question(diner):
    diner.call("request_refund")
    diner.call("book_table", date="明天", time="18:00", party_size="2")
    result = diner.call("drop_task")
    assert result.drops_proposal
    assert [task.call.tool for task in result.focus.unfinished] == ["request_refund"]


def test_the_second_miss_offers_a_person(diner):
    first = diner.call("ask_to_clarify", guesses=["refund", "aside", "book"])
    assert first.question == "您是想申请退款还是订位？"
    assert "转人工" not in [action.message for action in first.actions]
    assert diner.call("ask_to_clarify").actions[-1].message == "转人工"
