"""The whole product behind its HTTP API, in this process."""

from contextlib import ExitStack

from fastapi.testclient import TestClient

from fufan.server import create_app

API_KEY = "test-key"


class Shop:
    def __init__(self, settings):
        self.settings = settings
        self._running = ExitStack()

    def start(self, **changes):
        """Stops the server if it runs, and starts a new one on the same data."""
        self.stop()
        self.settings = type(self.settings)(**{**dict(self.settings), **changes}, _env_file=None)
        app = create_app(self.settings)
        self.http = self._running.enter_context(TestClient(app))
        self.agent = app.state.agent
        return self

    def stop(self):
        self._running.close()

    def wait(self, how_long):
        """Moves the business clock."""
        self.agent.settings.now += how_long

    def edit_dish(self, name, **changes):
        def edit(catalogue):
            return catalogue.but(dishes=tuple(d.but(**changes) if d.name == name else d for d in catalogue.dishes))

        self.agent.catalogues.edit(edit)

    def guest(self, customer_id=None, store_id="lakeside", **more):
        body = {"store_id": store_id, "customer_id": customer_id, **more}
        key = {"Authorization": f"Bearer {API_KEY}"} if customer_id else {}
        return Chat(self, **self.http.post("/agent/sessions", json=body, headers=key).raise_for_status().json())


class Chat:
    def __init__(self, shop, session_id, token):
        self.shop = shop
        self.id = session_id
        self.headers = {"Authorization": f"Bearer {token}"}

    def post(self, accept="application/json", **body):
        headers = {**self.headers, "Accept": accept}
        return self.shop.http.post("/agent/chat", json={"session_id": self.id, **body}, headers=headers)

    def say(self, *messages, **more):
        """The answer to the last message."""
        return [self.post(message=message, **more).raise_for_status().json() for message in messages][-1]

    def call(self, tool, /, **arguments):
        return self.post(call={"tool": tool, "arguments": arguments}).raise_for_status().json()

    def tap(self, answer, approve=True):
        return self.post(decision={"id": answer["pending"]["id"], "approve": approve}).raise_for_status().json()

    def get(self, what):
        return self.shop.http.get(f"/agent/sessions/{self.id}/{what}", headers=self.headers).raise_for_status().json()

    def records(self, kind):
        return self.get("records")[kind]


def cart(answer):
    return {line["item"]: line["quantity"] for line in answer["cart"]["lines"]}


def pending(answer):
    return answer["pending"] and answer["pending"]["kind"]
