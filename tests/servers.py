"""A real PostgreSQL and a real Redis, each on a loopback port and in a folder of its own."""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from pathlib import Path

import psycopg
import redis


class NotInstalled(Exception):
    pass


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Server:
    def __enter__(self):
        self.port, self.password = free_port(), secrets.token_hex(8)
        self.folder = Path(tempfile.mkdtemp(prefix="fufan-server-"))
        self.process = None
        try:
            self.prepare()
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        if self.process:
            self.crash()
        shutil.rmtree(self.folder)

    def start(self):
        self.process = self.launch()
        deadline = time.monotonic() + 60
        while not self.answers():
            assert self.process.poll() is None and time.monotonic() < deadline, "The server did not start."
            time.sleep(0.02)

    def crash(self):
        self.process.send_signal(self.CRASH)
        self.process.wait()


class Postgres(Server):
    CRASH = signal.SIGQUIT
    """PostgreSQL's immediate shutdown: the next start has to recover from the log."""

    def prepare(self):
        found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
        if not found:
            raise NotInstalled("PostgreSQL is not installed.")
        self._programs = Path(found).parent
        # It refuses to run as root.
        self._as_user = {"user": "nobody" if os.geteuid() == 0 else None, "cwd": self.folder}
        if self._as_user["user"]:
            shutil.chown(self.folder, "nobody")
        (self.folder / "password").write_text(self.password)
        options = ["-D", "data", "-U", "fufan", "-A", "password", "--pwfile=password", "-E", "UTF8", "--no-locale"]
        subprocess.run([found, *options, "--no-sync"], check=True, capture_output=True, **self._as_user)

    def launch(self):
        # Without fsync a crash of the server still loses nothing. Only a crash of the machine would.
        options = ["-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", "", "-c", "fsync=off"]
        return subprocess.Popen([self._programs / "postgres", *options], stderr=subprocess.DEVNULL, **self._as_user)

    def answers(self):
        try:
            self.run("SELECT 1")
        except psycopg.OperationalError:
            return False
        return True

    def forbid_writing(self):
        """Until its next start, no file of its may grow past 0 bytes."""
        pid = self.process.pid
        for each in (pid, *Path(f"/proc/{pid}/task/{pid}/children").read_text().split()):
            subprocess.run(["prlimit", f"--pid={each}", "--fsize=0:"], capture_output=True, **self._as_user)

    def url(self, name):
        return f"postgres://fufan:{self.password}@127.0.0.1:{self.port}/{name}"

    def run(self, statement):
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    def create(self, name, template="template1"):
        self.run(f"CREATE DATABASE {name} TEMPLATE {template}")
        return self.url(name)

    def drop(self, name):
        self.run(f"DROP DATABASE {name} WITH (FORCE)")


class Redis(Server):
    CRASH = signal.SIGKILL

    def prepare(self):
        if not shutil.which("redis-server"):
            raise NotInstalled("Redis is not installed.")
        self.url = f"redis://:{self.password}@127.0.0.1:{self.port}/0"

    def launch(self):
        options = ["--bind", "127.0.0.1", "--port", str(self.port), "--requirepass", self.password, "--save", ""]
        return subprocess.Popen(["redis-server", *options], cwd=self.folder, stdout=subprocess.DEVNULL)

    def answers(self):
        try:
            with redis.Redis.from_url(self.url) as client:
                return client.ping()
        except redis.ConnectionError:
            return False
