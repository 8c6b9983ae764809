"""The chain's other systems: a till that calls in, and a receiver on loopback that is called."""

import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from standardwebhooks.webhooks import Webhook

from tests.chat import API_KEY

KEY = {"Authorization": f"Bearer {API_KEY}"}
SECRET = "whsec_" + "dGVzdCBzZWNyZXQg" * 2


def put(shop, path, /, **body):
    return shop.http.put(f"/till/{path}", json=body, headers=KEY)


def get(shop, path, /, **query):
    return shop.http.get(f"/till/{path}", params=query, headers=KEY).raise_for_status().json()


def propose_order(chat):
    chat.call("add_dishes", dishes=[{"dish": "米饭", "quantity": 2}])
    return chat.call("place_order")


def place_order(chat):
    """The new order, as `/records` shows it."""
    known = {order["number"] for order in chat.records("orders")}
    chat.tap(propose_order(chat))
    return next(order for order in chat.records("orders") if order["number"] not in known)


def eventually(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.05)
    return result


class Receiver(ThreadingHTTPServer):
    """It holds its port from the start, but refuses connections until `come_up`."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler, bind_and_activate=False)
        self.server_bind()
        self.url = f"http://127.0.0.1:{self.server_port}/hook?key=hidden"
        self.answer = lambda body: (200, {"errcode": 0})
        self.accepted = []
        self._is_up = False

    def come_up(self):
        self.server_activate()
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        self._is_up = True
        return self

    def events(self):
        """Those it has accepted, each checked against its signature."""
        return [Webhook(SECRET).verify(body, headers) for headers, body in self.accepted]

    def __exit__(self, *_):
        if self._is_up:
            self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        status, answer = self.server.answer(json.loads(body))
        if status == 200 and not answer.get("errcode"):
            self.server.accepted.append((dict(self.headers), body))
        self.send_response(status)
        self.end_headers()
        self.wfile.write(json.dumps(answer).encode())

    def log_message(self, *_):
        pass
