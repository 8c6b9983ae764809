"""`fufan serve` as a process of its own, which can be killed."""

import os
import signal
import subprocess
import sys
from contextlib import suppress

import httpx

from tests.chat import API_KEY, Shop
from tests.diner import NOW
from tests.servers import free_port
from tests.systems import eventually


class Served(Shop):
    def __init__(self, data, **settings):
        settings = {"data": data, "api_key": API_KEY, "now": NOW.isoformat(), **settings}
        others = {name: value for name, value in os.environ.items() if not name.startswith("FUFAN_")}
        self._environment = others | {f"FUFAN_{name.upper()}": str(value) for name, value in settings.items()}
        self._data = data

    def start(self, workers=1):
        port = free_port()
        command = [sys.executable, "-c", "from fufan.cli import app; app()", "serve"]
        options = [f"--port={port}", f"--workers={workers}"]
        self._process = subprocess.Popen(command + options, env=self._environment, cwd=self._data, process_group=0)
        self.http = httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=60, trust_env=False)
        eventually(self._is_up, 120)
        return self

    def stop(self):
        """Kills it and its workers, with no chance to finish anything."""
        with suppress(ProcessLookupError):
            os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()
        self.http.close()

    def _is_up(self):
        assert self._process.poll() is None, "The server has exited."
        with suppress(httpx.TransportError):
            return self.http.get("/healthz").is_success
