"""Imported once by the process that workers are forked from, so that a restart does not take seconds."""

import asyncio
import gc
import os
from tempfile import TemporaryDirectory

import psycopg  # noqa: F401
import uvicorn
from langgraph.checkpoint import postgres  # noqa: F401

from benchmarks.soak import sabotage
from fufan import shared  # noqa: F401
from fufan.agent import Agent
from fufan.dialogue import Utterance
from fufan.server import create_app
from fufan.settings import Settings
from fufan.storage import sessions
from fufan.storage.ledger import Guest


def serve(listener, environment, trap, without):
    os.chdir(environment["FUFAN_DATA"])
    os.environ.update(environment)
    vars(SETTINGS).update(Settings(_env_file=None))
    os.dup2(os.open("workers.log", os.O_WRONLY | os.O_CREAT | os.O_APPEND, 0o600), 2)
    sabotage.set_trap(trap)
    if without:
        sabotage.SAFEGUARDS[without]()
    uvicorn.Server(uvicorn.Config(APP, log_level="warning", timeout_graceful_shutdown=15)).run([listener])


async def _warm_up(folder):
    async with Agent.open(Settings(data=folder, _env_file=None)) as agent:
        guest = Guest(session_id="warm", store_id="lakeside")
        await agent.database.writing(lambda connection: sessions.create(connection, guest))
        for message in ("两碗米饭，下单", "好", "我要投诉", "订位，明晚七点，两个人，电话13912345678"):
            await agent.take_turn(guest, Utterance(message=message))


# The soak must never reach a real installation's database, webhooks or models.
for name in [name for name in os.environ if name.upper().startswith("FUFAN_")]:
    del os.environ[name]
with TemporaryDirectory() as scratch:
    asyncio.run(_warm_up(scratch))
# Building the app is most of a start, so it is built here, on settings that each worker then fills in.
SETTINGS = Settings(_env_file=None)
APP = create_app(SETTINGS)
gc.freeze()
