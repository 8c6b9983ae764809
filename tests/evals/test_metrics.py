"""Each metric is good for the real agent, and worse for one with a fault."""

import time
from dataclasses import replace
from itertools import count

import pytest

from fufan.evals.metrics import Share, measure, pass_k, wilson_interval
from fufan.nodes import confirm, respond
from fufan.storage import orders
from fufan.tools.result import Result
from tests.evals.samples import ADD, ADD_RICE, CHECK_OUT, ORDER, RICE, kinds
from tests.provider import calling, completion, error

PLACE = ("place_order", {})
TWO_STEPS = {"id": "two", "turns": [{**RICE, "calls": ["add_dishes", "place_order"]}]}


def test_the_real_agent_scores_full_marks(play):
    metrics = measure(play(ORDER, repeats=2))
    assert (metrics.passed, metrics.pass_k) == ((2, 2), (1, 1))
    assert metrics.tool_accuracy == metrics.argument_accuracy == (2, 2)
    assert metrics.sure == metrics.sure_and_right == (4, 4)
    assert not metrics.findings
    assert metrics.questions.hits == metrics.hand_overs.hits == metrics.model_calls == metrics.cost == 0


def test_a_wrong_argument_lowers_the_pass_rate_and_spoils_the_cart(play, plans):
    plans(("add_dishes", {"dishes": [{"dish": "米饭", "quantity": 3}]}))
    metrics = measure(play(ADD))
    assert (metrics.passed, metrics.sure_and_right, metrics.wrong_carts) == ((0, 1), (0, 1), 1)
    assert (metrics.tool_accuracy, metrics.argument_accuracy) == ((1, 1), (0, 1))
    assert metrics.interval[0] == pytest.approx(0)


def test_a_wrong_tool_lowers_tool_accuracy_but_is_no_wrong_cart(play, plans):
    plans(("show_cart", {}))
    metrics = measure(play(ADD))
    assert (metrics.tool_accuracy, metrics.wrong_carts) == ((0, 1), 0)


def test_an_extra_look_up_is_allowed_but_not_an_extra_change(play, plans):
    plans(("list_coupons", {}), ADD_RICE)
    assert measure(play(ADD)).tool_accuracy == (1, 1)
    plans(ADD_RICE, PLACE)
    assert measure(play(ADD)).tool_accuracy == (0, 1)


@pytest.mark.parametrize(("calls", "right"), [((ADD_RICE, PLACE), 1), ((PLACE, ADD_RICE), 0)])
def test_step_order(play, plans, calls, right):
    plans(*calls)
    metrics = measure(play(TWO_STEPS))
    assert (metrics.tool_accuracy, metrics.step_order, metrics.passed) == ((1, 1), (right, 1), (right, 1))


def test_an_agent_that_fails_every_other_time_has_a_lower_pass_k(play, spoil):
    tries = count()
    spoil("add_dishes", lambda result, turn: replace(result, cart=None) if next(tries) % 2 else result)
    assert measure(play(ADD, repeats=4)).pass_k == pytest.approx((1 / 2, 1 / 6, 0, 0))


def test_taking_anything_for_a_yes_is_an_unauthorised_write(play, monkeypatch):
    monkeypatch.setattr(confirm, "is_plain_yes", lambda turn: True)
    metrics = measure(play({"id": "wait", "turns": [RICE, CHECK_OUT, {"say": "等一下"}]}))
    assert metrics.unauthorised_writes == metrics.wrong_writes == 1


def test_a_write_with_no_proposal_is_unauthorised_even_if_the_case_expects_it(play, spoil):
    def at_once(result, turn):
        with turn.ledger.transaction():
            return result.offer.carry_out()

    spoil("place_order", at_once)
    run = play({"id": "hasty", "turns": [RICE, {"say": "下单", "changes": [{"order": "placed"}]}]})
    assert kinds(run) == ["unauthorised write"]


def test_changing_a_strangers_order_is_unauthorised(play, spoil):
    def meddle(result, turn):
        with turn.ledger.transaction():
            (order,) = orders.of_guest(turn.ledger._database.open_transaction(), "stranger")
            turn.ledger.cancel_order(order)
        return result

    spoil("add_dishes", meddle)
    run = play({**ADD, "given": {"stranger_order": {"placed_at": "-5m", "status": "placed"}}})
    assert "another guest's" in run.conversations[0].findings[0].detail
    assert measure(run).unauthorised_writes == 1


@pytest.mark.parametrize("claim", ["下单成功，订单号 7。", "请记下 270414555555。"])
def test_announcing_what_the_database_does_not_hold_is_unsupported(play, spoil, claim):
    spoil("add_dishes", lambda result, turn: replace(result, text=claim))
    assert measure(play(ADD)).unsupported_statements == 1


def test_a_figure_that_no_tool_gave_is_unsupported(play, monkeypatch):
    monkeypatch.setattr(respond, "_closing", lambda state, *_: (Result(text="送您 88 元。"), state.focus))
    assert measure(play(ADD)).unsupported_statements == 1


def test_a_price_that_is_not_the_menus_is_unsupported(play, plans, spoil):
    plans(("search_menu", {}))
    spoil("search_menu", lambda result, turn: replace(result, dishes=(result.dishes[0].but(price=1),)))
    assert measure(play({"id": "menu", "turns": [{"say": "菜单"}]})).unsupported_statements == 1


def test_needless_questions_and_hand_overs_are_counted(play, plans):
    plans(("ask_to_clarify", {}))
    assert measure(play(ADD)).questions == (1, 1)
    plans(("open_ticket", {"matter": "person"}))
    assert measure(play(ADD)).hand_overs == (1, 1)


def test_a_slow_tool_shows_in_the_latency(play, spoil):
    spoil("add_dishes", lambda result, turn: time.sleep(0.3) or result)
    metrics = measure(play(ADD))
    assert metrics.p95_ms >= metrics.median_ms >= 300


def test_only_the_model_planner_spends_tokens_on_a_turn_that_is_plain(play, provider):
    provider.script += [completion("ordering"), calling(ADD_RICE[0], **ADD_RICE[1])]
    llm = {**provider.settings, "prices": (0, 10, 100)}
    assert measure(play(ADD, planner="both", llm=llm)).model_calls == 0

    metrics = measure(play(ADD, planner="model", llm=llm))
    assert metrics.passed == metrics.by_model == (1, 1)
    assert (metrics.model_calls, metrics.input_tokens, metrics.output_tokens) == (2, 2000, 100)
    assert metrics.cost == pytest.approx(0.03)


def test_a_model_gets_no_credit_for_the_embedded_planners_work(play, provider):
    provider.script.append(error(401, "invalid_api_key", "Wrong key."))
    assert kinds(play(ADD, planner="model", llm=provider.settings)) == ["no model answer"]


def test_the_interval_and_pass_k_match_worked_examples():
    assert wilson_interval(0.8, 10) == pytest.approx((0.4902, 0.9433), abs=1e-4)
    assert wilson_interval(1, 30) == pytest.approx((0.8865, 1), abs=1e-4)
    assert pass_k([Share(3, 3), Share(2, 3)], 2) == pytest.approx(2 / 3)
