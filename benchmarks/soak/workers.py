"""Server processes that can be killed and replaced. Each has a port of its own, so that races cross processes."""

import asyncio
import multiprocessing
import socket

import httpx

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["benchmarks.soak.preloaded"])


class Worker:
    def __init__(self, environment, without):
        self._listener = socket.create_server(("127.0.0.1", 0), backlog=1024)
        self.address = self._listener.getsockname()
        self.trap = _FORKS.RawValue("i", 0)
        self._arguments = self._listener, environment, self.trap, without
        # No connection is reused, so a broken one always means a request that was cut off.
        unpooled = httpx.Limits(max_connections=None, max_keepalive_connections=0)
        base_url = f"http://127.0.0.1:{self.address[1]}"
        self.http = httpx.AsyncClient(base_url=base_url, timeout=60, limits=unpooled, trust_env=False)
        self.in_flight = 0

    async def start(self):
        self.trap.value = 0
        self.process = _FORKS.Process(target=_serve, args=self._arguments, daemon=True)
        self.process.start()
        (await self.http.get("/healthz")).raise_for_status()

    async def has_exited(self, within):
        for _ in range(int(within / 0.01)):
            if not self.process.is_alive():
                return True
            await asyncio.sleep(0.01)
        return False

    async def replace(self):
        self._kill()
        await self.start()

    async def aclose(self):
        self._kill()
        self._listener.close()
        await self.http.aclose()

    def _kill(self):
        self.process.kill()
        self.process.join()


def _serve(*arguments):
    from benchmarks.soak.preloaded import serve

    serve(*arguments)
