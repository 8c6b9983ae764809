"""Things that break while guests are ordering."""

import asyncio
import json
import resource
import signal
import socket
import sqlite3
from contextlib import asynccontextmanager, closing
from random import Random

from benchmarks.soak.guests import numbers_in
from fufan.storage.database import BUSY_SECONDS
from tests.chat import cart

LARGEST_CROWD = 25


@asynccontextmanager
async def diners(room):
    """Yields a function that lets more guests in. All of them have finished when the block ends."""

    async def visit(random):
        room.dining += 1
        await (await room.guest()).dine(random)
        room.dining -= 1

    async with asyncio.TaskGroup() as visits:
        yield lambda many: [visits.create_task(visit(Random(room.random.random()))) for _ in range(many)]


async def kills(room, _stores, size):
    """Three in four fall at a random moment of a request, and the rest just after a record is written."""
    room.may_cut_off = True
    async with diners(room) as let_in:
        for number in range(size.kills):
            # Otherwise a slow machine is killed faster than it serves, and the crowd only grows.
            while room.dining > LARGEST_CROWD:  # noqa: ASYNC110
                await asyncio.sleep(0.05)
            worker = room.random.choice(room.workers)
            let_in(2)
            if number % 4 == 0:
                worker.trap.value = signal.SIGKILL
                while not await worker.has_exited(within=0.5):
                    let_in(1)
            else:
                await asyncio.sleep(room.random.uniform(0, 0.15))
                while not worker.in_flight:
                    let_in(1)
                    await asyncio.sleep(room.random.uniform(0.005, 0.03))
            await worker.replace()
            room.count("kills")


async def terminations(room, _stores, size):
    for _ in range(size.outages):
        guest, worker = await room.guest(), room.random.choice(room.workers)
        await guest.propose("两碗米饭，下单", "place_order")
        worker.trap.value = signal.SIGTERM
        room.expect(numbers_in(await guest.send(worker, message="好")), "the turn did not finish")
        room.expect(await worker.has_exited(within=20), "the worker did not stop")
        await worker.replace()
        room.count("SIGTERMs in mid-turn")


async def database_restarts(room, stores, size):
    """SQLite has no server to restart, so another program holds its write lock for longer than a worker waits."""
    for _ in range(size.outages):
        async with _in_mid_service(room):
            if stores.postgres:
                stores.postgres.crash()
                await asyncio.sleep(0.5)
                await asyncio.to_thread(stores.postgres.start)
            else:
                with closing(sqlite3.connect(stores.file, timeout=60, check_same_thread=False)) as other:
                    await asyncio.to_thread(other.execute, "BEGIN IMMEDIATE")
                    await asyncio.sleep(BUSY_SECONDS + 0.5)
        room.count("database outages")


async def full_disks(room, stores, size):
    """Whoever writes the database's files may write none. As on a full disk, PostgreSQL then shuts down."""
    for _ in range(size.outages):
        async with _in_mid_service(room):
            if stores.postgres:
                stores.postgres.forbid_writing()
                await asyncio.sleep(1.5)
                stores.postgres.crash()
                await asyncio.to_thread(stores.postgres.start)
            else:
                writers = [worker.process.pid for worker in room.workers]
                _limit_files(writers, 0)
                await asyncio.sleep(1.5)
                _limit_files(writers, resource.RLIM_INFINITY)
        room.count("full disks")


async def redis_outage(room, stores, _size):
    if stores.redis:
        stores.redis.crash()
        async with diners(room) as let_in:
            let_in(4)
            opened = await room.request("POST", "/agent/sessions", headers={}, store_id="lakeside")
            room.expect(opened.is_success, "a limited call failed without Redis")
        await asyncio.to_thread(stores.redis.start)
        room.count("Redis outages")


async def bad_clients(room, _stores, size):
    """One hangs up, one never reads its answers, and one never finishes its request. None may hold the session up."""
    for _ in range(size.rounds):
        guest, worker = await room.guest(), room.random.choice(room.workers)
        bodies = [guest.prepare(message="再加一碗米饭") for _ in range(3)]
        dropped, unread, unfinished = (_raw_turn(guest, body) for body in bodies)
        with _connect(worker, dropped):
            await asyncio.sleep(room.random.uniform(0, 0.02))
        long_answers = b"GET /agent/stores/lakeside HTTP/1.1\r\nHost: soak\r\n\r\n" * 20
        with _connect(worker, unread + long_answers), _connect(worker, unfinished[:-5]):
            for body in bodies:
                await guest.send(worker, **body)
            held = cart(await guest.say("看看购物车"))
        room.expect(held == {"米饭": 3}, f"3 additions made {held}")
        room.count("clients that dropped or stalled", 3)


@asynccontextmanager
async def _in_mid_service(room):
    room.may_refuse, refusals = True, room.report.counts["requests refused with a 503 and sent again"]
    async with diners(room) as let_in:
        for _ in range(10):
            let_in(1)
            await asyncio.sleep(room.random.uniform(0, 0.06))
        let_in(2)
        yield
    room.expect(room.report.counts["requests refused with a 503 and sent again"] > refusals, "the outage was not felt")
    room.may_refuse = False
    async with diners(room) as let_in:
        let_in(2)


def _limit_files(pids, size):
    for pid in pids:
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))


def _raw_turn(guest, body):
    content = json.dumps(body)
    headers = {"Host": "soak", "Accept": "text/event-stream", "Content-Type": "application/json", **guest.headers}
    lines = (f"{name}: {value}" for name, value in {**headers, "Content-Length": len(content)}.items())
    return "\r\n".join(["POST /agent/chat HTTP/1.1", *lines, "", content]).encode()


def _connect(worker, request):
    client = socket.socket()
    client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
    client.connect(worker.address)
    client.sendall(request)
    return client


OUTAGES = kills, terminations, database_restarts, full_disks, redis_outage, bad_clients
