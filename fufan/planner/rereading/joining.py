"""Joins a clause that only names a line or a count to the clause that it leads up to."""

from collections.abc import Sequence

from fufan.planner.acts import EDITS, QUIET
from fufan.planner.cart.counting import announces
from fufan.planner.cart.describing import led_by
from fufan.planner.cart.phrases import phrases_of
from fufan.planner.cues import cue, says
from fufan.planner.reading import Clause, blanked, part_of, taken_as
from fufan.tools.turn import Turn


def with_topics_joined(clauses: Sequence[Clause], turn: Turn) -> list[Clause]:
    """In 去冰的，再来一杯 the option says which line is meant, and changes none."""
    held = {option for line in turn.cart.lines for option in line.options}
    done: list[Clause] = []
    for clause in clauses:
        topic = done and says("line_as_topic", blanked(done[-1], "option")) and done[-1].find("option")
        points = topic and (held.intersection(topic[0].value) or says("another", clause.text))
        if points and clause.act in (*QUIET, "no") and says("going_off_it", clause.text):
            clause = taken_as(clause, "remove")
        is_whose = done and clause.act == "modify" and cue("one_unit").fullmatch(done[-1].text)
        if (points or is_whose) and clause.act in EDITS and not clause.find("dish"):
            clause = _joined(done.pop(), clause)
        elif done and _announces(done[-1], clause):
            done.pop()
        elif done and all(map(is_a_bare_count, done)) and _is_the_first_wish(clause, turn):
            # "Two, no, three naans": counts with no dish before them wait for the next one.
            counts = [each for each in done if each.mentions and phrases_of(each)[-1].counted]
            if counts and not clause.find("number"):
                number = counts[-1].mentions[-1]
                clause, done = _joined(part_of(counts[-1], number.start, number.end), clause), []
            elif counts and (done[-1] is not counts[-1] or cue("recounting").match(clause.text)):
                done = []
        done.append(clause)
    return done


def _is_the_first_wish(clause: Clause, turn: Turn) -> bool:
    """Not so in 改成两份，再加个汤, where the count is of a dish in the cart."""
    goes_on = bool(turn.cart.lines) and says("in_addition", clause.text)
    return clause.act == "add" and bool(clause.find("dish")) and not goes_on


def _announces(lead: Clause, clause: Clause) -> bool:
    only_a_count = lead.act == clause.act == "add" and [each.kind for each in lead.mentions] == ["number"]
    return only_a_count and announces(phrases_of(lead)[0], phrases_of(clause))


def is_a_bare_count(clause: Clause) -> bool:
    only_numbers = all(each.kind == "number" for each in clause.mentions)
    return only_numbers and says("only_a_count", blanked(clause, "number").removeprefix("and "))


def _joined(lead: Clause, clause: Clause) -> Clause:
    return led_by(lead.text, clause, *lead.mentions)
