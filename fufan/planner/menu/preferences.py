"""Picks out what a member says of themselves, and not just for today."""

from collections.abc import Sequence

from fufan.dialogue import Call
from fufan.language.text import normalise
from fufan.planner.cues import says
from fufan.planner.menu.needs import needs_in
from fufan.planner.reading import Clause
from fufan.tools.turn import Turn


def lasting_preferences(clauses: Sequence[Clause], turn: Turn) -> list[Call]:
    if not turn.ledger.guest.customer_id or says("just_for_now", normalise(turn.message)):
        return []
    own = (clause for clause in clauses if says("of_oneself", clause.text) and not says("of_another", clause.text))
    return [Call(tool="remember", arguments=stated) for clause in own if (stated := _stated(clause, clauses, turn))]


def _stated(clause: Clause, message: Sequence[Clause], turn: Turn) -> dict[str, object]:
    if clause.act == "diet" and (needs := needs_in([clause], turn)).arguments:
        # The next clause may say why a food is avoided.
        needs.allergies += [name for name in needs.avoid if name in needs_in(message, turn).allergies]
        return needs.arguments
    foods = [mention.text for mention in clause.mentions if mention.kind in ("dish", "ingredient")]
    return {"likes": foods} if foods and says("fond", clause.text) else {}
