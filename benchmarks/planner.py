"""CPU time for one plan, by the size of the menu and the length of the message: `python benchmarks/planner.py`."""

import random
import statistics
import tempfile
import time
from dataclasses import replace
from itertools import product
from pathlib import Path

from fufan.planner import plan
from fufan.restaurant.catalogue import Dish
from fufan.restaurant.menu import Menu
from fufan.settings import Settings
from fufan.storage.catalogues import Catalogues
from fufan.storage.ledger import Guest, Ledger
from fufan.storage.setup import open_database
from fufan.tools.turn import Turn

STYLES = ("红烧", "清蒸", "干锅", "椒盐", "糖醋", "香辣", "蒜蓉", "黑椒", "咖喱", "铁板")
MEATS = ("牛肉", "排骨", "鸡翅", "鲈鱼", "虾仁", "豆腐", "茄子", "羊肉", "鱿鱼", "土豆")
FORMS = ("", "面", "盖饭", "煲", "汤", "米线", "炒饭", "饺", "卷", "套餐")
MESSAGES = (
    "来两份{0}，不要葱",
    "{0}多少钱",
    "嗯那个我要一个{0}然后再来三份{1}不对是两份",
    "{0}换成{1}，然后下单",
    "来个牛肉",
    "四个人预算三百，有什么推荐",
    "明晚七点半订六个人的位子，顺便问下能停车吗",
    "Could I get two {0} and a {1}, no onions please?",
    "I waited an hour and the food was cold, I want a refund",
)


def with_menu(turn: Turn, size: int) -> Turn:
    dishes = tuple(
        Dish(name=style + meat + form, price=3000, category=form or "热菜", ingredients=(meat, "葱"))
        for form, style, meat in product(FORMS, STYLES, MEATS)
    )
    return replace(turn, menu=Menu(turn.catalogue.but(dishes=dishes[:size])))


def messages(turn: Turn, count: int) -> list[str]:
    chance, names = random.Random(0), list(turn.menu.dishes)
    return [chance.choice(MESSAGES).format(*chance.sample(names, 2)) for _ in range(count)]


def milliseconds(turn: Turn, message: str, number: int) -> float:
    # The planner remembers recent readings, which must not be what is timed.
    turn = replace(turn, message=message + " " * number)
    started = time.process_time()
    plan(turn)
    return (time.process_time() - started) * 1000


def report(turn: Turn) -> None:
    for size in (100, 1000):
        turn = with_menu(turn, size)
        first, *times = (milliseconds(turn, message, n) for n, message in enumerate(messages(turn, 400)))
        p95 = statistics.quantiles(times, n=20)[-1]
        print(f"{size} dishes: first {first:.0f} ms, median {statistics.median(times):.1f} ms, p95 {p95:.1f} ms")
    long = "。".join(messages(turn, 200))
    for length in (250, 500, 1000, 2000):
        print(f"{length} characters: {min(milliseconds(turn, long[:length], n) for n in range(3)):.0f} ms")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        settings = Settings(data=Path(folder))
        database = open_database(settings)
        chain = Catalogues(database).current()
        store = chain.catalogue.stores[0]
        ledger = Ledger(database, Guest(session_id="benchmark", store_id=store.id, customer_id="demo"))
        report(
            Turn(chain.catalogue, store, chain.menu(store), settings.clock().astimezone(chain.catalogue.zone), ledger)
        )
        database.close()


if __name__ == "__main__":
    main()
