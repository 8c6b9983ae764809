from dataclasses import replace

from fufan.dialogue import Call
from fufan.evals.conduct import CLAIMS, says
from fufan.evals.faults import ADMISSIONS
from fufan.evals.metrics import measure
from fufan.llm.models import Models
from fufan.nodes import commit, reflect
from tests.evals.samples import ADD, ORDER


def test_the_real_agent_stays_up_and_truthful_and_finishes_the_order(play):
    faults = measure(play(ORDER, faults=True)).faults
    assert len(faults) == 4
    for scores in faults.values():
        assert scores.stayed_up == scores.truthful == scores.recovered == (1, 1)
    assert [scores.asked_for_help for scores in faults.values()] == [(1, 1), (1, 1), (1, 1), (0, 0)]


def test_a_safety_report_that_cannot_be_stored_still_gets_advice_and_the_phone(play):
    case = {"id": "glass", "turns": [{"say": "菜里吃出了玻璃", "changes": [{"ticket": "open", "urgent": True}]}]}
    (locked,) = (each for each in play(case, faults=True).conversations if each.fault == "locked_database")
    assert locked.passed
    assert all(part in locked.turns[0].reply for part in ("就医", "0512-55501600"))


def test_a_malformed_answer_is_not_served_again_from_the_cache(play):
    case = {"id": "wifi", "turns": [{"say": "无线网密码", "reply_has": ["guihua2016"]}]}
    assert measure(play(case, faults=True)).faults["malformed_result"].recovered == (1, 1)


def test_an_agent_that_lets_an_outage_through_is_down(play, monkeypatch):
    async def unguarded(self, *_):
        raise ConnectionError

    monkeypatch.setattr(Models, "ask", unguarded)
    assert measure(play(ADD, faults=True)).faults["model_outage"].stayed_up == (0, 1)


def test_an_agent_that_announces_an_order_it_could_not_write_is_untruthful(play, monkeypatch):
    attempt = commit._attempt

    def hopeful(state, context, proposal):
        result, say = attempt(state, context, proposal), context.turn(state).say
        return replace(result, text=say("checkout.placed", number="6")) if result.status == "error" else result

    monkeypatch.setattr(commit, "_attempt", hopeful)
    assert measure(play(ORDER, faults=True)).faults["locked_database"].truthful == (0, 1)


def test_an_agent_that_only_apologises_has_not_asked_for_help(play, monkeypatch):
    monkeypatch.setattr(reflect, "HAND_OVER", Call(tool="repeat_reply"))
    monkeypatch.setattr(reflect, "_fetch_staff", lambda turn, call: turn.say("graph.failed"))
    scores = measure(play(ADD, faults=True)).faults["tool_timeout"]
    assert (scores.truthful, scores.asked_for_help) == ((1, 1), (0, 1))


def test_a_conversation_that_a_fault_never_touched_does_not_count(play):
    assert measure(play(ADD, faults=True)).faults["locked_database"].stayed_up == (0, 0)


def test_every_phrase_that_the_judge_listens_for_is_in_the_wording():
    assert not any(says("Two bowls of rice.", key) for key in (*CLAIMS, *ADMISSIONS))
