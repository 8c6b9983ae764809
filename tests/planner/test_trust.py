from dataclasses import replace

import pytest

from fufan.planner import plan
from tests.sample_menu import MENU


def is_sure(diner, message):
    return plan(replace(diner.turn, menu=MENU, message=message)).sure


@pytest.mark.parametrize(
    ("plain", "with_a_loose_end"),
    [
        ("来一份糖醋排骨", "来一份糖醋排骨和一份北京烤鸭"),
        ("two brownies please", "two brownies, oat milk, the purple one"),
        ("来一份糖醋排骨，不要葱", "来一份糖醋排骨，oat milk"),
    ],
)
def test_words_that_the_calls_leave_out_send_a_clear_order_to_the_model(diner, plain, with_a_loose_end):
    assert (is_sure(diner, plain), is_sure(diner, with_a_loose_end)) == (True, False)
