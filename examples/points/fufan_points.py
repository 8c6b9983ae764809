"""Loyalty points: one tool that reads, and one that writes after the guest's yes."""

from fufan.dialogue import Card
from fufan.tools.result import Offer, Result
from fufan.tools.tool import tool
from fufan.tools.turn import Turn

MUG_POINTS = 300
WORDING = {
    "zh": {
        "balance": "您有 {points} 积分。",
        "short": "换杯子要 {cost} 积分，您有 {points}。",
        "ask": "用 {cost} 积分换一个杯子，确认吗？",
        "title": "积分兑换",
        "done": "换好了，请到前台领取。",
    },
    "en": {
        "balance": "You have {points} points.",
        "short": "A mug takes {cost} points, and you have {points}.",
        "ask": "Spend {cost} points on a mug?",
        "title": "Redeem points",
        "done": "Done. Collect it at the counter.",
    },
}

# These two stand for the chain's own system.
EARNED = {"demo": 500}
SPENT: dict[str, tuple[str, int]] = {}


@tool("read", "support", asks=("我有多少积分", "查一下积分", "How many points do I have"))
def show_points(turn: Turn) -> Result:
    """The guest's loyalty points. Not for coupons."""
    return Result(text=_say(turn, "balance"))


@tool("propose", "support", asks=("用积分换杯子", "Redeem my points for a mug"))
def redeem_mug(turn: Turn) -> Result:
    """Spend points on a mug, only when the guest asks to."""
    if _points(turn) < MUG_POINTS:
        return Result("refused", _say(turn, "short"), code="too_few_points")

    def carry_out() -> Result:
        # The key stays the same if a crash makes this run again.
        SPENT[turn.write_key] = (turn.ledger.guest.id, MUG_POINTS)
        return Result(text=_say(turn, "done"))

    card = Card(title=_say(turn, "title"))
    return Result(offer=Offer({}, {"points": MUG_POINTS}, _say(turn, "ask"), card, carry_out))


def _points(turn: Turn) -> int:
    guest = turn.ledger.guest.id

    def look_up() -> int:
        return EARNED.get(guest, 0) - sum(points for spender, points in SPENT.values() if spender == guest)

    # Read through the tape, so that a replay sees the balance as it was.
    return turn.ledger.tape.take("points", int, look_up)


def _say(turn: Turn, key: str) -> str:
    return WORDING[turn.say.language][key].format(points=_points(turn), cost=MUG_POINTS)
