"""Requests that do not say which dish they are about. The planner asks, and the answer completes the request."""

from collections.abc import Sequence
from dataclasses import replace

from fufan.dialogue import Call
from fufan.planner.acts import QUIET
from fufan.planner.cart.draft import call
from fufan.planner.cart.references import is_only_a_dish, picked
from fufan.planner.cues import cue, says
from fufan.planner.parsing.reader import open_request, read
from fufan.planner.reading import Clause
from fufan.planner.service.desk import DROP, Desk
from fufan.tools.turn import Turn

_ANSWERS = ("add", "pick", "mention", "modify", "correct")


def with_a_gap(clause: Clause) -> str:
    """The clause with "{dish}" in place of what it left open."""
    named = clause.find("dish") + clause.find("category")
    vague = next((each for each in named if len(each.value) != 1 or each.kind == "category"), None)
    if clause.act in ("remove", "no", "correct") and not clause.find("dish") and not clause.find("category"):
        # Whatever failed to describe the dish could only be misread beside its name.
        return "remove the {dish}"
    if vague:
        return f"{clause.text[: vague.start]}{{dish}}{clause.text[vague.end :]}"
    is_english_order = clause.act == "add" and clause.text.isascii()
    return f"{clause.text} {{dish}}" if is_english_order else f"{{dish}} {clause.text}"


def with_the_request_completed(turn: Turn) -> Turn:
    """An answer to "which dish?" stands for the request that raised the question, said again with that dish."""
    request, offered = open_request(turn), turn.focus.shown
    clauses = read(turn) if request else ()
    if len(clauses) != 1 or clauses[0].act not in _ANSWERS or says("another", clauses[0].text):
        return turn
    answer = clauses[0]
    named = [name for mention in answer.find("dish") for name in mention.value]
    if offered:
        chosen = named or picked(answer.text, offered, turn.menu)
        dish = chosen[0] if len(chosen) == 1 and chosen[0] in offered else ""
    else:
        dish = answer.find("dish")[0].text if is_only_a_dish(answer) else ""
    return replace(turn, message=request.replace("{dish}", dish), focus=turn.focus.but(request="")) if dish else turn


def question_on_a_change(clauses: Sequence[Clause], turn: Turn) -> Call | None:
    """For a message that only says that something is to change: "can I edit my order?", 点错了."""
    acts = {clause.act for clause in clauses}
    if "correct" not in acts or not acts <= QUIET - {"hesitate", "thanks", "bye"}:
        return None
    if all(says("bare_no", cue("going_on").sub("", clause.text)) for clause in clauses):
        # "Oh wait" and "oh, and" announce nothing yet.
        return None
    desk = Desk(turn)
    named = [name for clause in clauses for dish in clause.find("dish") for name in dish.value]
    is_sent = bool(named) and desk.has_live_order and all(line.item not in named for line in turn.cart.lines)
    if turn.cart.lines and desk.in_hand in ("", "place_order") and not is_sent:
        return call("ask_to_clarify", guesses=["change"], dishes=named)
    if turn.proposal:
        return DROP
    return call("find_orders", to_change=True) if desk.has_live_order and not desk.in_hand else None
