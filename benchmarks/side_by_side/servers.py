"""The systems under test, each a process of its own on one core."""

import asyncio
import os
import re
import shutil
import socket
import sqlite3
import sys
import time
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, closing, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import aiohttp

FUFAN, BASELINE, BASELINE_EXIT = SYSTEMS = "Fufan", "Baseline", 'Baseline, `durability="exit"`'
*_OTHER_CORES, SERVER_CORE = sorted(os.sched_getaffinity(0))
DRIVER_CORES = _OTHER_CORES or [SERVER_CORE]
PROGRAMS = Path(sys.executable).parent
ROOT = Path(__file__).parents[2]

_BASELINE = ["uvicorn", "benchmarks.side_by_side.baseline:create_app", "--factory", "--no-access-log"]
_COMMANDS = {FUFAN: ["fufan", "serve"], BASELINE: _BASELINE, BASELINE_EXIT: _BASELINE}


@dataclass
class Server:
    http: aiohttp.ClientSession
    pid: int
    folder: Path
    seconds_to_ready: float

    async def post(self, path: str, body: Mapping[str, Any], token: str = "") -> Any:
        async with self.http.post(path, json=body, headers={"Authorization": f"Bearer {token}"}) as response:
            return await response.json()

    def cpu_seconds(self) -> float:
        user, system = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")

    def peak_megabytes(self) -> float:
        return int(re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{self.pid}/status").read_text())[0]) * 1024 / 1e6

    def stored_bytes(self) -> int:
        """Whole pages of every database, with their indexes."""
        total = 0
        for file in self.folder.glob("*.sqlite"):
            with closing(sqlite3.connect(file)) as database:
                (size,) = database.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
                total += size[0]
        return total


def environment(folder: Path, **settings: object) -> dict[str, str]:
    """None of this machine's own settings, so that nothing live can be reached."""
    clean = {name: value for name, value in os.environ.items() if not name.startswith(("FUFAN_", "LANG", "OPENAI_"))}
    given = {f"FUFAN_{name.upper()}": str(value) for name, value in {"data": folder, **settings}.items()}
    return {**clean, **given, "PYTHONPATH": str(ROOT), "PYTHONUTF8": "1", "NO_PROXY": "127.0.0.1"}


@asynccontextmanager
async def serving(system: str, seeded: Path, **settings: object) -> AsyncIterator[Server]:
    """On a copy of the seeded data."""
    with TemporaryDirectory(prefix="fufan-bench-") as scratch:
        folder = Path(shutil.copytree(seeded, scratch, dirs_exist_ok=True))
        variables = environment(folder, restaurant=folder, **settings)
        if system == BASELINE_EXIT:
            variables["BASELINE_DURABILITY"] = "exit"
        async with running(_COMMANDS[system], folder, variables, "/healthz") as server:
            yield server


@asynccontextmanager
async def running(
    command: Sequence[str], folder: Path, variables: Mapping[str, str], health: str
) -> AsyncIterator[Server]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    pinned = ["taskset", "-c", str(SERVER_CORE), str(PROGRAMS / command[0]), *command[1:], "--port", str(port)]
    started, log = time.perf_counter(), folder / "server.log"
    with log.open("w") as output:
        process = await asyncio.create_subprocess_exec(*pinned, cwd=folder, env=variables, stdout=output, stderr=output)
    # The servers drop a connection that has idled for 5 s, which would race with its reuse.
    connector = aiohttp.TCPConnector(limit=0, keepalive_timeout=2)
    try:
        async with aiohttp.ClientSession(
            f"http://127.0.0.1:{port}", connector=connector, raise_for_status=True
        ) as http:
            while not await _answers(http, health):
                if process.returncode is not None:
                    raise RuntimeError(f"{command[0]} stopped")
                await asyncio.sleep(0.02)
            yield Server(http, process.pid, folder, time.perf_counter() - started)
    except Exception:
        print(log.read_text()[-3000:], file=sys.stderr)
        raise
    finally:
        with suppress(ProcessLookupError):
            process.terminate()
        await process.wait()


async def _answers(http: aiohttp.ClientSession, path: str) -> bool:
    with suppress(aiohttp.ClientError):
        async with http.get(path):
            return True
    return False
