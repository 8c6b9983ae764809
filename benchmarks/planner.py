"""CPU time for one plan, by the size of the menu and the length of the message: `python benchmarks/planner.py`.

The held-out conversations are played, and each message is planned where it arises, on a menu grown to the size.
"""

import gc
import statistics
import time
from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle, islice, product
from pathlib import Path
from unittest.mock import patch

from threadpoolctl import threadpool_limits

from fufan.evals import runner
from fufan.evals.reading import Reader, Script
from fufan.planner import Plan, plan
from fufan.restaurant.catalogue import Dish
from fufan.restaurant.menu import Menu
from fufan.settings import Settings
from fufan.tools.turn import Turn

HELD_OUT = Path(__file__).parent / "side_by_side" / "held_out" / "cases"
NAMES = {
    "zh": (
        "| 面 盖饭 煲 汤 米线 炒饭 饺 卷 套餐",
        "红烧 清蒸 干锅 椒盐 糖醋 香辣 蒜蓉 黑椒 咖喱 铁板",
        "牛肉 排骨 鸡翅 鲈鱼 虾仁 豆腐 茄子 羊肉 鱿鱼 土豆",
    ),
    "en": (
        "| Wrap Bowl Salad Soup Pie Platter Sandwich Skewer Melt",
        "Grilled Smoked Crispy Braised Cajun Garlic Honey Pepper Teriyaki Lemon",
        "Beef Pork Chicken Cod Prawn Tofu Aubergine Lamb Squid Turkey",
    ),
}


def made_up_dishes(language: str) -> list[Dish]:
    space = " " * (language == "en")
    return [
        Dish(name=space.join((style, meat, form)).strip("| "), price=3000, ingredients=(meat,))
        for form, style, meat in product(*map(str.split, NAMES[language]))
    ]


def grown(turn: Turn, size: int) -> Menu:
    catalogue = turn.catalogue
    others = (dish for dish in made_up_dishes(catalogue.language) if dish.name not in turn.menu.dishes)
    dishes = (*catalogue.dishes, *islice(others, size - len(catalogue.dishes)))
    menu = Menu(catalogue.but(dishes=dishes))
    # A server builds a menu's indexes before its first guest comes.
    plan(replace(turn, menu=menu, message=dishes[0].name))
    return menu


def milliseconds(scripts: Sequence[Script], size: int, instead: str = "") -> list[float]:
    """For each message of the conversations, or for `instead` in its place."""
    times: list[float] = []
    menus: dict[str, Menu] = {}

    def timed(turn: Turn) -> Plan:
        is_a_warm_up = not turn.ledger.guest.session_id
        if not is_a_warm_up:
            menu = menus[turn.catalogue.name] = menus.get(turn.catalogue.name) or grown(turn, size)
            started = time.thread_time()
            plan(replace(turn, menu=menu, message=instead or turn.message))
            times.append((time.thread_time() - started) * 1000)
        return plan(turn)

    with patch("fufan.planner.plan", timed):
        runner.run(runner.trials_of(scripts), Settings(_env_file=None))
    return times


def main() -> None:
    scripts, _ = Reader().read_all([HELD_OUT])
    # The first round compiles the patterns. The planner remembers too few messages to gain anything else by it.
    milliseconds(scripts, 100)
    for size in (100, 1000):
        times = milliseconds(scripts, size)
        median, p95 = statistics.median(times), statistics.quantiles(times, n=20)[-1]
        print(f"{size} dishes, {len(times)} messages: median {median:.1f} ms, p95 {p95:.1f} ms")
    said = [step.say for script in scripts if script.restaurant is scripts[0].restaurant for step in script.case.turns]
    for length in (250, 500, 1000, 2000):
        texts = ("".join(islice(cycle(" ".join(some) + " "), length)) for some in (said, said[:1]))
        varied, repeated = (milliseconds(scripts[:1], 100, text)[0] for text in texts)
        print(f"{length} characters: {varied:.0f} ms, or {repeated:.0f} ms of one message repeated")


if __name__ == "__main__":
    # As in `fufan serve`.
    gc.set_threshold(10_000)
    with threadpool_limits(1):
        main()
