import pytest


def ticket_after(diner, *messages):
    for message in messages:
        diner.call("open_ticket", message=message, matter="complaint")
    return diner.ledger.tickets()[0]


def test_a_ticket_is_described_by_all_of_its_notes(diner):
    ticket = ticket_after(diner, "服务员态度太差了", "还多收了钱，电话13912345678")
    assert ticket.categories == ("service", "price")
    assert ticket.summary == "服务员态度太差了 还多收了钱，电话139****5678"


def test_plain_harm_makes_a_complaint_urgent(diner):
    ticket = ticket_after(diner, "上菜太慢", "汤里还吃出一只蟑螂")
    assert (ticket.urgent, ticket.matter) == (True, "safety")


@pytest.mark.parametrize(
    "message",
    ["孩子花生过敏，去年吃完进过医院，我要找经理", "饼硬得跟石头一样", "这态度真让人恶心", "I'm sick of cold chips"],
)
def test_an_allergy_or_an_ordinary_complaint_stays_ordinary(diner, message):
    ticket = ticket_after(diner, message)
    assert not ticket.urgent
    assert "safety" not in ticket.categories
