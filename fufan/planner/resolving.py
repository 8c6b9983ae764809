"""Puts a name in the place of words that only describe a dish or option, so that later steps need not guess."""

from collections.abc import Sequence
from dataclasses import replace

from fufan.dialogue import WaitingLine
from fufan.language.lexicon import stems
from fufan.language.names import names
from fufan.planner.acts import DISH_QUESTIONS, EDITS, QUIET
from fufan.planner.cues import after, before, cue, says
from fufan.planner.describing import described, option_by_degree
from fufan.planner.reading import Clause, Kind, Mention, blanked, taken_as
from fufan.planner.references import SHOWING, fits_of, picked, position_in
from fufan.tools.turn import Turn

_FOODS = ("dish", "ingredient", "category")
_NOT_DESCRIBING = ("option", "number", "party", "money", "date", "clock")
_MAY_TAKE_OUT = frozenset({"modify", "clear", "no", "order_cancel"})
_MAY_ANSWER = (
    QUIET
    | {"add", "modify", "replace", "remove", "keep_only", "set_quantity", "pick", "detail", "yes", "no", "not_wanted"}
    | {"diet", "diet_lift", "recommend", "browse", "ask_ingredients", "ask_taste", "ask_options"}
)


def resolved(clauses: Sequence[Clause], turn: Turn) -> list[Clause]:
    if turn.cart.waiting:
        clauses = _with_answer(clauses, turn.cart.waiting[0], turn)
    done: list[Clause] = []
    for clause in clauses:
        if done and (narrowed := _narrowed_by(done[-1], clause, turn)):
            done[-1], clause = narrowed, _without_description(clause)
        done.append(
            _narrowed_by(clause, clause, turn)
            or _sibling(clause, turn)
            or _food_as_dish(clause, turn)
            or _pointing(clause, turn)
        )
    return done


def _naming(clause: Clause, kind: Kind, name: str, start: int, end: int) -> Clause:
    """The clause with this stretch read as the name. Its counts and options stay."""
    kept = _without_foods(clause, start, end).mentions
    for each in kept:
        start, end = (each.end, end) if each.start <= start < each.end else (start, end)
        end = each.start if start < each.start < end else end
    mentions = sorted([*kept, Mention(kind, start, max(start, end), name, (name,))], key=lambda each: each.start)
    return replace(clause, mentions=tuple(mentions))


def _with_answer(clauses: Sequence[Clause], line: WaitingLine, turn: Turn) -> Sequence[Clause]:
    """While we ask "which one?", the first clause that singles out a choice is the answer, whatever it looks like."""
    for index, clause in enumerate(clauses):
        if clause.act not in _MAY_ANSWER or says("asking", clause.text):
            continue
        answer = _option_answer(clause, line, turn) if line.group else _dish_answer(clause, line, turn)
        if answer:
            rest = [_as_a_reason(each, line) for each in clauses[index + 1 :]]
            return [*(_as_a_reason(each, line) for each in clauses[:index]), answer, *rest]
    return clauses


def _as_a_reason(clause: Clause, line: WaitingLine) -> Clause:
    """Beside an answer, "they won't touch lamb" takes nothing out of the cart."""
    dishes = [name for mention in clause.find("dish") for name in mention.value]
    rejects = dishes and {*dishes} <= {*line.choices} and says("description_denied", clause.text)
    return taken_as(clause, "aside") if rejects and clause.act in EDITS else clause


def _option_answer(clause: Clause, line: WaitingLine, turn: Turn) -> Clause | None:
    group = turn.menu.groups.get(line.group)
    if not group or clause.find("dish") or (clause.act in ("remove", "no") and says("withdraws", clause.text)):
        return None
    if offered := [each for each in clause.find("option") if {*each.value} & {*line.choices}]:
        if not any(before("denied", clause.text, each.start) for each in offered):
            return taken_as(clause, "modify") if len(offered) == 1 and clause.act not in EDITS else None
        left = [name for name in line.choices if not any(name in each.value for each in offered)]
        all_denied = all(before("denied", clause.text, each.start) for each in offered)
        return _saying("modify", "option", left[0]) if len(left) == 1 and all_denied and len(offered) == 1 else None
    place = position_in(clause.text) if clause.act != "remove" else None
    by_place = next(iter(line.choices[place:]), None) if place is not None else None
    name = option_by_degree(clause.text, group) or by_place
    return _saying("modify", "option", name) if name else None


def _saying(act: str, kind: Kind, name: str) -> Clause:
    return Clause(act, 1, name, (Mention(kind, 0, len(name), name, (name,)),), ((act, 1),))


def _dish_answer(clause: Clause, line: WaitingLine, turn: Turn) -> Clause | None:
    named = clause.find("dish")
    others = [each for each in named if {*each.value}.isdisjoint(line.choices)]
    if any(not after("selects_after", clause.text, each.end) for each in others) or says("another", clause.text):
        return None
    denies = says("description_denied", blanked(clause, "option"))
    text = _wording(clause)
    if len(spans := [found.span() for found in cue("description").finditer(text)]) > 1 and not denies:
        return _each_named(clause, spans, line.choices, turn)
    if named and not others and not denies and clause.act in EDITS:
        return None
    chosen = described(text, line.choices, turn.menu) or ([] if named else picked(text, line.choices, turn.menu))
    if len(chosen) != 1 or (clause.act == "remove" and says("withdraws", text)):
        # 带汤的 describes one of the choices, however badly, and orders no soup.
        return taken_as(clause, "aside") if others and all(len(each.text) == 1 for each in others) else None
    name = chosen[0]
    if denies and all(each.text == "one" for each in clause.find("number")):
        return _saying("add", "dish", name)
    start, end = _description(clause) or _span_of_foods(clause)
    return taken_as(_naming(clause, "dish", name, start, end), "add")


def _each_named(clause: Clause, spans: Sequence[tuple[int, int]], pool: Sequence[str], turn: Turn) -> Clause | None:
    """As in 一个虾的一个牛肉的."""
    for start, end in spans:
        if len(chosen := described(clause.text[start:end], pool, turn.menu)) == 1:
            clause = taken_as(_naming(clause, "dish", chosen[0], start, end), "add")
    return clause if clause.act == "add" else None


def _span_of_foods(clause: Clause) -> tuple[int, int]:
    return next(((each.start, each.end) for each in clause.mentions if each.kind in _FOODS), (0, 0))


def _wording(clause: Clause) -> str:
    """The words that may describe a dish."""
    values = tuple(each for each in clause.mentions if each.text != "one")
    return blanked(replace(clause, mentions=values), *_NOT_DESCRIBING)


def _description(clause: Clause, start: int = 0) -> tuple[int, int] | None:
    found = cue("description").search(_wording(clause), start)
    return found.span() if found else None


def _narrowed_by(clause: Clause, describing: Clause, turn: Turn) -> Clause | None:
    """A name that fits several dishes, settled by the words after it: 锅底要番茄的, "a korma, the lamb one"."""
    vague = next((each for each in reversed(clause.mentions) if _is_vague(each, turn)), None)
    if not vague or clause.act not in EDITS | {"mention"} or says("asking", describing.text):
        return None
    same = describing is clause
    span = _description(describing, vague.end if same else 0)
    if not span or (not same and (clause.act == "mention" or describing.act not in _MAY_ANSWER)):
        return None
    between = [each for each in clause.find("dish") if each.start >= vague.end and not (same and each.end > span[0])]
    between += [] if same else [each for each in describing.find("dish") if not span[0] < each.end <= span[1]]
    chosen = described(describing.text[slice(*span)], fits_of(vague, turn.menu), turn.menu)
    swaps = says("exchange", clause.text[vague.end :] if same else describing.text)
    if between or swaps or len(chosen) != 1:
        return None
    narrowed = _naming(clause, "dish", chosen[0], vague.start, vague.end)
    return _without_foods(narrowed, *span) if same else narrowed


def _is_vague(mention: Mention, turn: Turn) -> bool:
    return mention.kind in ("dish", "category") and len(fits_of(mention, turn.menu)) > 1


def _without_foods(clause: Clause, start: int, end: int) -> Clause:
    kept = (
        each
        for each in clause.mentions
        if not (start < each.end <= end and (each.kind in _FOODS or each.text == "one"))
    )
    return replace(clause, mentions=tuple(kept))


def _without_description(clause: Clause) -> Clause:
    rest = _without_foods(clause, *_description(clause) or (0, 0))
    return rest if rest.mentions else taken_as(rest, "aside")


def _new_choice(clause: Clause) -> tuple[int, int] | None:
    """The words that describe what is wanted instead."""
    turning = cue("turning").search(clause.text) if clause.act in ("modify", "replace") else None
    if turning and says("exchange", clause.text):
        return _description(clause, turning.end())
    meant = cue("meant").search(clause.text) if clause.act in EDITS | QUIET else None
    if not meant or says("description_denied", clause.text) or clause.find("option"):
        return None
    one_word = len(stems(clause.text[meant.end() :])) == 1
    return (meant.end(), len(clause.text)) if one_word else _description(clause, meant.end())


def _sibling(clause: Clause, turn: Turn) -> Clause | None:
    """In 换成牛肉的 the new dish is the one most like the old that the words are true of."""
    span = _new_choice(clause)
    if not span or any(each.end > span[0] and len(each.value) == 1 for each in clause.find("dish")):
        return None
    named = [name for each in clause.find("dish") if each.end <= span[0] for name in each.value]
    held = {line.item for line in turn.cart.lines}.intersection(named or turn.focus.dishes[-1:])
    old = turn.menu.dishes.get(held.pop()) if len(held) == 1 else None
    if not old:
        return None
    kin = {*stems(old.name)}
    pool = [name for name, dish in turn.menu.dishes.items() if dish.category == old.category and kin & {*stems(name)}]
    chosen = [name for name in described(_wording(clause)[slice(*span)], pool, turn.menu) if name != old.name]
    if len(chosen) != 1:
        return None
    named = _naming(clause, "dish", chosen[0], *span)
    return taken_as(named, "replace") if says("exchange", clause.text) else _saying("replace", "dish", chosen[0])


def _food_as_dish(clause: Clause, turn: Turn) -> Clause | None:
    """换成排骨 asks for another dish, where 葱换成香菜 only changes a garnish."""
    foods = [each for each in clause.mentions if each.kind in ("ingredient", "option")]
    if clause.act != "replace" or len(foods) != 1 or not before("turning_before", clause.text, foods[0].start):
        return None
    fits = names(turn.menu).dishes(foods[0].text) if foods[0].kind == "ingredient" else ()
    mentions = (replace(each, kind="dish", value=fits) if each is foods[0] else each for each in clause.mentions)
    return replace(clause, mentions=tuple(mentions)) if fits else None


def _pointing(clause: Clause, turn: Turn) -> Clause:
    """A description with no name beside it means a dish in the cart, or one that was just talked about."""
    span = _description(clause) if clause.act in EDITS | DISH_QUESTIONS | _MAY_TAKE_OUT else None
    if not span or any(each.end <= span[0] or each.start >= span[1] for each in clause.find("dish")):
        return clause
    text = clause.text[slice(*span)]
    points = says("pointing", text) or (span[0] <= 1 and len(clause.text) > span[1] + 1)
    ordered = list(dict.fromkeys(line.item for line in turn.cart.lines))
    focus = turn.focus
    discussed = focus.shown if focus.last_tool in SHOWING else ()
    if clause.act == "add" or clause.act in DISH_QUESTIONS:
        pool = discussed or (ordered if points else ())
    else:
        pool = ordered if points and not says("description_denied", text) else ()
    meant = [name for each in clause.find("dish") if len(each.text) > 1 for name in each.value]
    chosen = described(text, pool, turn.menu)
    if len(chosen) != 1 or (meant and chosen[0] not in meant):
        return clause
    named = _naming(clause, "dish", chosen[0], *span)
    takes_out = len(named.mentions) == 1 and says("taking_out", blanked(named, "dish"))
    return taken_as(named, "remove") if clause.act in _MAY_TAKE_OUT and takes_out else named
