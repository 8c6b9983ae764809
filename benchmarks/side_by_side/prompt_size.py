"""The largest prompt that Fufan sends with 1,000 dishes and a full cart, at the 100th turn."""

from itertools import cycle, islice

from benchmarks.side_by_side.model import Meter, ScriptedModel
from benchmarks.side_by_side.rehearsal import settings_with
from benchmarks.side_by_side.strain import meal_and_riddles
from benchmarks.sizes import enlarged, plain_dishes
from fufan.dialogue import Call, Utterance
from fufan.evals.stage import Stage
from fufan.llm.schemas import LOOK_FIRST
from fufan.restaurant.cart import MOST_LINES

DISHES, TURNS = 1000, 100
CHATTER = ("有什么推荐", "有停车场吗", "看看购物车", "有哪些冷菜", "东坡肉多少钱")
MESSAGE = "把东坡肉、盐水鸭和辣肉面都看一下，再帮我查查订的位子和上一单"
LOOK_UPS = [Call(tool=name) for name in ("search_menu", "show_cart", "find_bookings", "find_orders", LOOK_FIRST)]


async def measure(model: ScriptedModel) -> int:
    """That turn visits every desk, and each is shown the results of a first round."""
    meal, *_ = meal_and_riddles()
    catalogue = enlarged(meal.restaurant.catalogue, DISHES)
    dishes = [{"dish": dish.name} for dish in plain_dishes(catalogue)[-MOST_LINES:]]
    async with Stage.set_up(catalogue, "both", settings_with(model)) as stage:
        stage.begin(meal.scene)
        await stage.hear(Utterance(call=Call(tool="add_dishes", arguments={"dishes": dishes})))
        for message in islice(cycle(CHATTER), TURNS - 2):
            await stage.hear(Utterance(message=message))
        model.teach(MESSAGE, LOOK_UPS)
        stage.trusts_planner, model.meter = False, Meter()
        seen = await stage.hear(Utterance(message=MESSAGE))
    assert len(seen.answer.cart.lines) == MOST_LINES and len(seen.calls) == len(LOOK_UPS) - 1
    return model.meter.largest_prompt
