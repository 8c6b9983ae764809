import re
from typing import get_args

from fufan.planner.parsing.models import act_model
from fufan.planner.situation import Stage
from training.messages import Message, messages


def test_every_message_has_a_known_stage_and_opens_with_a_known_act():
    tag = f"<(?:{'|'.join(act_model().labels)}|add_unlisted)>"
    written = list(messages())
    assert {message.stage for message in written} == set(get_args(Stage))
    assert [each.template for each in written if not re.fullmatch(f"(?:{tag}[^<]+)+", each.template)] == []


def test_each_clause_keeps_its_own_words_and_the_pause_after_it():
    clauses = Message("en", "cart", "<aside>Long day, <add>two {dish} <checkout>and done").clauses
    assert [(each.act, [unit.symbol for unit in each.units], each.units[-1].pause) for each in clauses] == [
        ("aside", ["long", "day"], ","),
        ("add", ["<number>", "<dish>"], ""),
        ("checkout", ["and", "done"], ""),
    ]
