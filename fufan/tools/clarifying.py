"""Questions for a message that was not understood, or that did not say enough."""

from collections.abc import Sequence
from dataclasses import replace

from pydantic.json_schema import SkipJsonSchema

from fufan.dialogue import Call
from fufan.restaurant.catalogue import Dish
from fufan.tools.dish_wording import focused_on, lines_in_words, shown
from fufan.tools.phrasing import button, person_button
from fufan.tools.result import Action, BadArgument, Result
from fufan.tools.tentative import CART_EDITS, Change, read_back
from fufan.tools.tool import tool
from fufan.tools.turn import Turn
from fufan.wording import phrases

MISSES_BEFORE_A_PERSON = 2
_MOST_CHOICES = 6
_USUAL_WISHES = ("recommend", "browse", "book")


@tool("draft", "unclear")
def ask_to_clarify(
    turn: Turn,
    guesses: Sequence[str] = (),
    dishes: Sequence[str] = (),
    request: SkipJsonSchema[str] = "",
    tentative: SkipJsonSchema[tuple[Call, ...]] = (),
) -> Result:
    """Ask what an unclear message means. guesses: e.g. book, refund, browse. dishes: any that it names."""
    if tentative:
        return _check(turn, tentative)
    choices = [turn.menu.dishes[name] for name in dishes[:_MOST_CHOICES] if name in turn.menu.dishes]
    if request and len(choices) > 1:
        return _which_dish(turn, choices, request)
    ordered = dict.fromkeys(line.item for line in turn.cart.lines if not dishes or line.item in dishes)
    if "change" in guesses and ordered:
        return _what_to_change(turn, list(ordered), is_named=bool(dishes))
    misses = turn.focus.misses + 1
    lost = misses >= MISSES_BEFORE_A_PERSON
    focus = turn.focus.but(request="", tentative=(), misses=misses)
    if dish := next((name for name in dishes if name in turn.menu.dishes), None):
        question = turn.say("talk.ask_dish", dish=dish)
        actions: tuple[Action, ...] = tuple(button(turn, f"talk.{key}_dish", dish=dish) for key in ("order", "about"))
    elif request and not lost:
        question, actions = turn.say("talk.which_dish"), wish_buttons(turn, ["browse"])
        return Result("needs_input", question=question, actions=actions, focus=focus.but(request=request, shown=()))
    else:
        known = phrases(turn.say.language, "guesses")
        likely = [act for act in dict.fromkeys(guesses) if act in known and not (lost and act == "human")]
        acts = likely[:2] or _USUAL_WISHES
        question = turn.say("talk.ask_guess", guesses=turn.say.one_of(_guess(turn, act)[0] for act in acts))
        actions = wish_buttons(turn, acts)
    return Result(
        status="needs_input",
        text=turn.say("talk.unclear_again" if lost else "talk.unclear"),
        question=question,
        actions=(*actions[:2], person_button(turn)) if lost else actions,
        offers_a_choice=not lost,
        focus=focus.but(dishes=(dish,)) if dish else focus,
    )


def _check(turn: Turn, edits: tuple[Call, ...]) -> Result:
    if any(edit.tool not in CART_EDITS for edit in edits) or not (change := Change.by(edits, turn)).dishes:
        raise BadArgument("Leave out `tentative`.")
    is_asked_again = edits == turn.focus.tentative and turn.focus.misses > 0
    misses = turn.focus.misses + (not is_asked_again)
    person = [person_button(turn)] if misses >= MISSES_BEFORE_A_PERSON else []
    focus = focused_on(turn.focus.but(dishes=()), (line.item for line in (*change.old, *change.new)))
    return Result(
        status="needs_input",
        code="asked_again" if is_asked_again else "",
        question=read_back(turn, change),
        actions=(button(turn, "talk.as_read"), button(turn, "talk.misread"), *person),
        focus=focus.but(request="", tentative=edits, misses=misses),
    )


def _which_dish(turn: Turn, choices: Sequence[Dish], request: str) -> Result:
    return Result(
        status="needs_input",
        question=turn.say("cart.which_dish", choices=turn.say.one_of(dish.name for dish in choices)),
        dishes=shown(choices),
        actions=tuple(Action(label=dish.name, message=dish.name) for dish in choices),
        focus=turn.focus.but(request=request, tentative=()),
    )


def _what_to_change(turn: Turn, meant: Sequence[str], *, is_named: bool) -> Result:
    """First which dish, unless that is clear, and then how. Only a dish that the guest named may be swapped."""
    say = turn.say
    focus = turn.focus.but(shown=(), wished=(), tentative=(), request=say("talk.change_dish_message", dish="{dish}"))
    asking = Result("needs_input", code="what_to_change", drops_proposal=True)
    if meant[1:]:
        question = say("talk.what_to_change", lines=lines_in_words(turn, turn.cart.lines))
        actions = tuple(button(turn, "talk.change_dish", dish=name) for name in meant[:_MOST_CHOICES])
        return replace(asking, question=question, actions=actions, offers_a_choice=True, focus=focus)
    dish = meant[0]
    request = say("talk.swap", old=dish, dish="{dish}") if is_named else focus.request
    question, remove = say("talk.how_to_change", dish=dish), button(turn, "checkout.remove", dish=dish)
    return replace(asking, question=question, actions=(remove,), focus=focus.but(request=request, dishes=(dish,)))


def _guess(turn: Turn, act: str) -> tuple[str, str]:
    name, message = turn.say(f"guesses.{act}").split("|")
    return name, message


def wish_buttons(turn: Turn, acts: Sequence[str] = _USUAL_WISHES) -> tuple[Action, ...]:
    guesses = (_guess(turn, act) for act in acts if act != "book" or turn.store.tables)
    return tuple(Action(label=name[0].upper() + name[1:], message=message) for name, message in guesses)
