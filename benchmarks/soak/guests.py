"""Guests who retry as the API asks, and remember all that they were told."""

import asyncio
import re
import time
from collections import Counter
from dataclasses import dataclass, field
from random import Random

import httpx

from tests.chat import cart, pending
from tests.systems import KEY

PATIENCE_SECONDS = 90
DISHES = ("米饭", "盐水鸭", "桂花糖藕", "四喜烤麸")
_NUMBER = re.compile(r"[BRT]?\d{12}")


class Stuck(Exception):
    pass


@dataclass
class Report:
    faults: list[str] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)


@dataclass
class Room:
    workers: list
    random: Random
    report: Report = field(default_factory=Report)
    guests: list["Guest"] = field(default_factory=list)
    scene: str = ""
    dining: int = 0
    may_cut_off: bool = False
    may_refuse: bool = False
    """The database is failing, so a 503 or an apology is a right answer."""

    def expect(self, holds, otherwise):
        if not holds:
            self.report.faults.append(f"{self.scene}: {otherwise}")

    def count(self, what, times=1):
        self.report.counts[what] += times

    async def request(self, method, path, via=None, headers=KEY, **body):
        """Repeats it, on any worker, until there is an answer."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            if response := await self._try(via or self.random.choice(self.workers), method, path, headers, body):
                return response
            via = None
            await asyncio.sleep(0.1)
        raise Stuck(f"no answer to {path} {body}")

    async def guest(self, member=None, store="lakeside"):
        opened = await self.request("POST", "/agent/sessions", store_id=store, customer_id=member)
        self.guests.append(Guest(self, self.scene, member, **opened.raise_for_status().json()))
        return self.guests[-1]

    async def at_once(self, sayings):
        """Each is a guest and a request's fields. Neighbours go to different workers."""
        sending = (guest.send(via=self.workers[n % 2], **body) for n, (guest, body) in enumerate(sayings))
        return await asyncio.gather(*sending)

    async def _try(self, worker, method, path, headers, body):
        worker.in_flight += 1
        try:
            response = await worker.http.request(method, path, json=body, headers=headers)
        except httpx.TransportError as error:
            self.count("requests cut off and sent again")
            self.expect(self.may_cut_off, f"{path} was cut off: {error!r}")
            return None
        finally:
            worker.in_flight -= 1
        if response.status_code < 500:
            return response
        self.count("requests refused with a 503 and sent again")
        is_clear = response.status_code == 503 and "Retry-After" in response.headers and response.json()["detail"]
        self.expect(is_clear and self.may_refuse, f"{path} answered {response.status_code} {response.text}")
        return None


@dataclass
class Guest:
    room: Room
    scene: str
    member: str | None
    session_id: str
    token: str
    sent: dict[str, dict] = field(default_factory=dict)
    told: dict[str, dict] = field(default_factory=dict)
    """Like `sent`, by request id."""

    @property
    def id(self):
        return self.member or f"guest:{self.session_id}"

    @property
    def headers(self):
        return {"Authorization": f"Bearer {self.token}"}

    def prepare(self, **body):
        request_id = body.setdefault("request_id", f"r{len(self.sent)}")
        self.sent[request_id] = {"session_id": self.session_id, **body}
        return self.sent[request_id]

    async def send(self, via=None, **body):
        body = self.prepare(**body)
        answer = (await self.room.request("POST", "/agent/chat", via, self.headers, **body)).raise_for_status().json()
        first = self.told.setdefault(body["request_id"], answer)
        self.room.expect(answer == first, f"a repeated request_id got another answer: {answer['reply_text']}")
        return answer

    async def say(self, message):
        return await self.send(message=message)

    async def propose(self, message, kind):
        answer = await self.say(message)
        self.room.expect(pending(answer) == kind, f"{message} proposed no {kind}: {answer['reply_text']}")
        return answer

    async def dine(self, random):
        """Orders two dishes, and perhaps complains."""
        room, wanted = self.room, {}
        for dish in random.sample(DISHES, 2):
            before, quantity = wanted, random.randint(1, 4)
            wanted = cart(await self.say(f"来{quantity}份{dish}"))
            is_right = wanted == {**before, dish: quantity} or (room.may_refuse and wanted == before)
            room.expect(is_right, f"{before} and {quantity} {dish} made {wanted}")
        answer = await self.say("下单")
        for _ in range(3):
            if pending(answer):
                answer = await self.send(**random.choice([{"message": "好"}, tap(answer)]))
        room.expect(numbers_in(answer) or room.may_refuse, f"a yes placed no order: {answer['reply_text']}")
        if random.random() < 0.3:
            await self.say("我要投诉")


def tap(answer):
    return {"decision": {"id": answer["pending"]["id"], "approve": True}}


def numbers_in(*answers):
    return {number for answer in answers for number in _NUMBER.findall(answer["reply_text"])}
