"""Times the replay of a 100-turn session, whose target is 5 s: `python benchmarks/replay.py`."""

import asyncio
import subprocess
import sys
import time
from datetime import datetime
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from fufan.agent import Agent
from fufan.dialogue import Utterance
from fufan.replay.recording import read_transcript, with_snapshots
from fufan.replay.runs import replay
from fufan.settings import Settings
from fufan.storage import sessions
from fufan.storage.ledger import Guest

TURNS = 100
NOW = datetime.fromisoformat("2027-03-05T12:00+08:00")
GUEST = Guest(session_id="benchmark", store_id="lakeside", customer_id="demo")
VISIT = ("三个人，推荐一下", "两份盐水鸭，三碗米饭", "有什么优惠券", "下单", "好", "我的订单到哪了")
VISIT += ("订明天晚上七点四个人", "好", "取消预订", "好")


async def record_and_replay(data: Path) -> float:
    async with Agent.open(Settings(data=data, now=NOW, _env_file=None)) as agent:
        await agent.database.writing(lambda connection: sessions.create(connection, GUEST))
        with patch("fufan.agent.check_turn_rate"):
            for message in islice(cycle(VISIT), TURNS):
                await agent.take_turn(GUEST, Utterance(message=message))
        started = time.perf_counter()
        transcript = read_transcript(agent.database, agent.catalogues, GUEST.session_id)
        reruns = await replay(with_snapshots(transcript, agent.database))
        assert len(reruns) == TURNS and not reruns[-1].difference
        return time.perf_counter() - started


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        print(f"{TURNS} turns in a running process: {asyncio.run(record_and_replay(Path(folder))):.2f} s")
        started = time.perf_counter()
        subprocess.run(
            [Path(sys.executable).with_name("fufan"), "replay", GUEST.session_id, "--data", folder], check=True
        )
        print(f"{TURNS} turns with `fufan replay`, start-up included: {time.perf_counter() - started:.2f} s")
