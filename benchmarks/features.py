"""Times the guest's features through each interface, at the usual size and ten times it.

`python -m benchmarks.features` prints Markdown: the median wait in milliseconds, with the mean CPU time in brackets.
"""

import asyncio
import os
import random
import subprocess
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import closing
from datetime import datetime
from functools import partial
from itertools import count
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from benchmarks.side_by_side.servers import PROGRAMS, ROOT, Server, environment, running
from benchmarks.sizes import enlarged, plain_dishes
from fufan.restaurant.catalogue import Catalogue, Coupon
from fufan.restaurant.records import HeldCoupon
from fufan.settings import Settings
from fufan.storage import schema
from fufan.storage.catalogues import Catalogues
from fufan.storage.rows import upsert
from fufan.storage.setup import open_database

NOW = "2027-03-10T12:00:00+08:00"
REPEATS = 5
STORE, MEMBER = "lakeside", "demo"
MESSAGES = {
    "Add a dish": "来一份东坡肉",
    "Add a misspelt dish": "来一份东坡柔",
    "Browse": "有哪些不辣的菜",
    "Plan a meal": "八个人预算六百，不吃花生，帮我配一桌",
    "Choose coupons": "怎么用券最划算",
    "List coupons": "我有哪些优惠券",
    "Show the cart": "看看购物车",
    "Answer a question": "有停车场吗",
    "Find orders": "我的订单到哪了",
    "Propose a booking": "明晚七点订四个人的位子",
    "Check out": "下单",
}
STUDIO_FEATURES = ("Add a dish", "Plan a meal", "Choose coupons")

Table = defaultdict[tuple[str, str], list[str]]


class Size(NamedTuple):
    dishes: int
    stores: int
    lines: int
    coupons: int

    def __str__(self) -> str:
        return f"{self.dishes:,} dishes, {self.stores} stores, {self.lines} lines, {self.coupons} coupons"


SIZES = Size(100, 20, 5, 4), Size(1000, 200, 50, 40)


def grown(catalogue: Catalogue, size: Size) -> Catalogue:
    """Every added store has a price of its own, and the added coupons stack with each other at random."""
    chance, first = random.Random(0), catalogue.stores[0]
    stores = (first.but(id=f"s{n}", name=f"{n}号店", prices={"米饭": 200 + n}) for n in range(size.stores - 2))
    ids = [f"c{n}" for n in range(size.coupons)]
    coupons = (
        Coupon(id=name, name=f"{n}号券", kind="amount", value=100 + 7 * n, stacks_with=tuple(chance.sample(ids, n)))
        for n, name in enumerate(ids)
    )
    return enlarged(catalogue, size.dishes).but(
        stores=(*catalogue.stores, *stores), coupons=(*catalogue.coupons, *coupons)
    )


def prepare(folder: Path, size: Size) -> dict[str, Any]:
    """Grows the demo's data, which every interface can serve. Returns the call that fills a cart."""
    with closing(open_database(Settings.model_construct(data=folder, now=datetime.fromisoformat(NOW)))) as database:
        catalogues = Catalogues(database)
        catalogues.edit(partial(grown, size=size))
        with database.write() as connection:
            connection.execute(schema.held_coupons.delete())
            held = (HeldCoupon(id=f"h{n}", guest_id=MEMBER, coupon=f"c{n}") for n in range(size.coupons))
            upsert(connection, schema.held_coupons, held)
        names = ["东坡肉", *(dish.name for dish in plain_dishes(catalogues.current().catalogue)[1 - size.lines :])]
    return {"tool": "add_dishes", "arguments": {"dishes": [{"dish": name} for name in names]}}


async def timed(server: Server, work: Callable[[], Awaitable[object]]) -> str:
    await work()
    waits, cpu_before = [], server.cpu_seconds()
    for _ in range(REPEATS):
        started = time.perf_counter()
        await work()
        waits.append(time.perf_counter() - started)
    return f"{median(waits) * 1000:,.0f} ({(server.cpu_seconds() - cpu_before) / REPEATS * 1000:,.0f})"


async def over_http(server: Server, fill_cart: dict[str, Any], table: Table) -> str:
    """Returns a session for the commands to work on."""
    other_stores = (f"s{n}" for n in count())

    async def open_session(store_id: str = STORE) -> Any:
        return await server.post("/agent/sessions", {"store_id": store_id, "customer_id": MEMBER})

    async def send(session: Any, method: str, path: str, body: Any = None, accept: str = "*/*") -> None:
        headers = {"Authorization": f"Bearer {session['token']}", "Accept": accept}
        async with server.http.request(method, path, json=body, headers=headers) as response:
            assert "event: error" not in await response.text()

    async def say(session: Any, message: str, accept: str = "*/*") -> None:
        await send(session, "POST", "/agent/chat", {"session_id": session["session_id"], "message": message}, accept)

    async def first_turn_elsewhere() -> None:
        await say(await open_session(next(other_stores)), MESSAGES["Add a dish"])

    for feature, message in MESSAGES.items():
        session = await open_session()
        body = {"session_id": session["session_id"], "call": fill_cart}
        filled = await server.post("/agent/chat", body, session["token"])
        assert len(filled["cart"]["lines"]) == len(fill_cart["arguments"]["dishes"]) and filled["cart"]["coupons"]
        for interface, accept in ("HTTP", "*/*"), ("SSE", "text/event-stream"):
            table[feature, interface].append(await timed(server, partial(say, session, message, accept)))
    own = f"/agent/sessions/{session['session_id']}"
    for feature, work in {
        "Open a session": open_session,
        "First turn at a store with its own prices": first_turn_elsewhere,
        "Fetch the menu": partial(send, session, "GET", f"/agent/stores/{STORE}"),
        "Fetch the transcript": partial(send, session, "GET", f"{own}/turns"),
        "Fetch the records": partial(send, session, "GET", f"{own}/records"),
    }.items():
        table[feature, "HTTP"].append(await timed(server, work))
    return str(session["session_id"])


async def in_studio(server: Server, fill_cart: dict[str, Any], table: Table) -> None:
    async def say(thread: str, message: str, **extras: Any) -> Any:
        given = {"messages": [{"type": "human", "content": message, "additional_kwargs": extras}]}
        state = await server.post(f"/threads/{thread}/runs/wait", {"assistant_id": "fufan", "input": given})
        return state["answer"]

    thread = (await server.post("/threads", {}))["thread_id"]
    # Studio has no warm-up, and a tool's time limit is too short for one.
    await say(thread, MESSAGES["Browse"])
    filled = await say(thread, "", call=fill_cart)
    assert len(filled["cart"]["lines"]) == len(fill_cart["arguments"]["dishes"]), filled["reply_text"]
    for feature in STUDIO_FEATURES:
        table[feature, "Studio"].append(await timed(server, partial(say, thread, MESSAGES[feature])))
    history = partial(server.post, f"/threads/{thread}/history", {"limit": 20})
    table["List 20 steps", "Studio"].append(await timed(server, history))


def on_the_command_line(folder: Path, session_id: str, table: Table) -> None:
    for command in "--help", "sessions list", "sessions show {}", "replay {}":
        arguments, before = [PROGRAMS / "fufan", *command.format(session_id).split()], os.times()
        ran = subprocess.run(arguments, cwd=folder, env=environment(folder, now=NOW), capture_output=True, text=True)
        assert not ran.returncode, ran.stdout + ran.stderr
        *_, user, system, wall = (after - earlier for after, earlier in zip(os.times(), before, strict=True))
        cell = f"{wall * 1000:,.0f} ({(user + system) * 1000:,.0f})"
        table[f"`fufan {command.format('ID')}`", "Command line"].append(cell)


async def measure(folder: Path, size: Size, table: Table) -> None:
    fill_cart, variables = prepare(folder, size), environment(folder, now=NOW)
    async with running(["fufan", "serve"], folder, variables, "/healthz") as server:
        session_id = await over_http(server, fill_cart, table)
    on_the_command_line(folder, session_id, table)
    # Studio writes beside its configuration.
    for name in "fufan", "langgraph.json":
        (folder / name).symlink_to(ROOT / name)
    offline = {"LANGGRAPH_CLI_NO_ANALYTICS": "1", "LANGGRAPH_NO_VERSION_CHECK": "true", "LANGSMITH_TRACING": "false"}
    async with running(
        ["langgraph", "dev", "--no-browser", "--no-reload"], folder, variables | offline, "/ok"
    ) as server:
        await in_studio(server, fill_cart, table)


if __name__ == "__main__":
    cells: Table = defaultdict(list)
    for each in SIZES:
        with TemporaryDirectory(prefix="fufan-bench-") as scratch:
            asyncio.run(measure(Path(scratch), each, cells))
    print(f"| Feature | Interface | {' | '.join(map(str, SIZES))} |\n| --- | --- | ---: | ---: |")
    for (feature, interface), row in cells.items():
        print(f"| {feature} | {interface} | {' | '.join(row)} |")
