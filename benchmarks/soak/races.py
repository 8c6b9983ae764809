"""Requests that arrive together, on different workers."""

import asyncio
import time

from benchmarks.soak.guests import numbers_in, tap
from tests.chat import cart

RIVALS = 6


async def thirty_yeses(room, _round):
    guest = await room.guest()
    proposed = await guest.propose("两碗米饭，下单", "place_order")
    yeses = [{"message": "好"}, tap(proposed), {"message": "确认", "request_id": "same"}] * 10
    room.random.shuffle(yeses)
    orders = numbers_in(*await room.at_once((guest, yes) for yes in yeses))
    room.expect(len(orders) == 1, f"30 yeses were told of {len(orders)} orders")


async def yes_against_no(room, _round):
    """Either may win. The checker fails an order that the guest never heard of."""
    guest = await room.guest()
    proposed = await guest.propose("两碗米饭，下单", "place_order")
    await room.at_once([(guest, tap(proposed)), (guest, {"message": "先不要了"})])


async def many_additions(room, _round):
    guest = await room.guest()
    await room.at_once([(guest, {"message": "再加一碗米饭"})] * 8)
    held = cart(await guest.say("看看购物车"))
    room.expect(held == {"米饭": 8}, f"8 additions made {held}")


async def last_table(room, round_number):
    """Only one of the store's rooms seats twelve."""
    guests = [await room.guest() for _ in range(RIVALS)]
    for guest in guests:
        await guest.propose(f"订位，3月{7 + round_number}日晚上七点，12个人，我姓高，电话13912345678", "book_table")
    _expect_one_winner(room, await room.at_once((guest, {"message": "好"}) for guest in guests), "订满")


async def single_use_coupon(room, round_number):
    """One member at both stores, so that no store's lock can settle it."""
    member = f"member-{round_number}"
    await room.request("PUT", f"/till/members/{member}", name="高")
    await room.request("PUT", f"/till/members/{member}/coupons/{member}-welcome", coupon="welcome")
    guests = [await room.guest(member, store) for store in ("lakeside", "station") * (RIVALS // 2)]
    for guest in guests:
        await guest.propose("三份盐水鸭，下单", "place_order")
    _expect_one_winner(room, await room.at_once((guest, {"message": "好"}) for guest in guests), "见面礼券")


async def cancel_against_accept(room, _round):
    guest = await room.guest()
    await guest.propose("两碗米饭，下单", "place_order")
    (number,) = numbers_in(await guest.say("好"))
    started = time.monotonic()
    await guest.propose("取消订单", "cancel_order")
    one_turn = time.monotonic() - started

    async def accept():
        # A till's call is quicker than a turn, and would otherwise always win.
        await asyncio.sleep(room.random.uniform(0, one_turn / 2))
        return await room.request("PUT", f"/till/orders/{number}/status", room.workers[1], status="preparing")

    answer, accepted = await asyncio.gather(guest.send(room.workers[0], message="好"), accept())
    status = (await room.request("GET", f"/till/orders/{number}")).json()["status"]
    reply = answer["reply_text"]
    outcome = status, accepted.status_code, "已取消" in reply, "正在制作" in reply
    room.expect(outcome in {("cancelled", 409, True, False), ("preparing", 200, False, True)}, f"{outcome}: {reply}")
    room.count(f"cancels against an accept that ended {status}")


def _expect_one_winner(room, answers, reason):
    losers = [answer["reply_text"] for answer in answers if not numbers_in(answer)]
    room.expect(len(losers) == len(answers) - 1, f"{len(answers) - len(losers)} winners")
    room.expect(all(reason in reply for reply in losers), f"a loser was not told why: {losers}")


RACES = thirty_yeses, yes_against_no, many_additions, last_table, single_use_coupon, cancel_against_accept
