"""A scripted chat-completions server on loopback, which speaks the providers' wire formats. It is no model."""

import json
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Raw:
    """An HTTP answer. `stall` sends keep-alive blank lines first; `cut` promises more bytes than it sends."""

    body: object = ""
    status: int = 200
    stall: float = 0
    cut: bool = False


def completion(text="", *calls, finish=None, usage=None):
    """Each call is (tool, arguments), the arguments a dict or raw text."""
    tool_calls = [
        {
            "id": f"call_{index}",
            "type": "function",
            "function": {"name": name, "arguments": given if isinstance(given, str) else json.dumps(given)},
        }
        for index, (name, given) in enumerate(calls)
    ]
    message = {"role": "assistant", "content": text, **({"tool_calls": tool_calls} if calls else {})}
    choice = {"index": 0, "message": message, "finish_reason": finish or ("tool_calls" if calls else "stop")}
    usage = usage or {"prompt_tokens": 1000, "completion_tokens": 50, "total_tokens": 1050}
    return Raw({"id": "c1", "object": "chat.completion", "model": "scripted", "choices": [choice], "usage": usage})


def calling(tool, /, **arguments):
    return completion("", (tool, arguments))


def error(status, code, message):
    return Raw({"error": {"code": code, "message": message}}, status)


@dataclass
class Provider:
    """Answers from `script` in order, and repeats the last answer. An entry may be a function of the request."""

    script: list = field(default_factory=list)
    requests: list = field(default_factory=list)

    def __enter__(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.provider = self
        self.url = f"http://127.0.0.1:{self._server.server_port}/v1"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    @property
    def settings(self):
        return {"base_url": self.url, "model": "scripted", "api_key": "secret-key"}

    def answer(self, request):
        self.requests.append(request)
        entry = self.script.pop(0) if len(self.script) > 1 else self.script[0]
        return entry(request) if callable(entry) else entry


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        raw = self.server.provider.answer(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        body = (raw.body if isinstance(raw.body, str) else json.dumps(raw.body)).encode()
        with suppress(ConnectionError):
            self.send_response(raw.status)
            self.send_header("Content-Type", "application/json")
            if raw.cut:
                self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            for _ in range(int(raw.stall / 0.05)):
                self.wfile.write(b"\n")
                time.sleep(0.05)
            self.wfile.write(body[: len(body) // 2] if raw.cut else body)

    def log_message(self, *_):
        pass
