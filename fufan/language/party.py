"""How many are coming: a plain head count, or people named one by one and added up."""

from functools import lru_cache

from fufan.language.numbers import EN_COUNT, WEEKDAY_NUMERAL, ZH_COUNT, count_of, read_count
from fufan.language.party_changes import changes_in
from fufan.language.people import AND, HOSTING, ZH_CLAUSE_END, People, find_lists
from fufan.language.rules import blank, compiled, preceded_by
from fufan.language.text import Found, normalise, without_overlaps, words

_WITH_SPEAKER = r"(?:[带和跟陪请约][着上了]?|\b(?:with|bring|bringing|taking)\s)"
_CHILDREN_OF_THE_FAMILY = r"(?:(?<=family\sof\s\d)|(?<=family\sof\sf\w{3})),?\swith\s\w+\s(?:kids|children)"
_PART_OF_PARTY = r"(?:其中|包括|含|里面)有?|\b(?:including|includes|incl|of\s(?:which|whom))\s"


def _size(listed: People, text: str) -> int | None:
    """The sum of a list, if it names the whole party."""
    start, end = listed[0].start, listed[-1].end
    terms = [each.value for each in listed]
    roles = {term.role for term in terms}
    if roles == {"alone"} and compiled(r"\s(?:and|plus)\s(?:my|the|an?)\s").match(text, end):
        return None
    if roles == {"speaker"} or not all(term.count for term in terms) or preceded_by(_PART_OF_PARTY, text, start):
        return None
    speakers = sum(term.role in ("speaker", "alone") for term in terms)
    others = sum(term.count for term in terms) - speakers
    if "total" in roles and len(terms) > 1 and (not speakers or text.endswith(("me", "myself", "加我"), start, end)):
        return others + speakers
    if terms[0].role == "total" and not preceded_by(r"\b(?:with|bringing)\s|[带陪]", text, start):
        return others
    if compiled("说|商量|讲|确认|问").match(text, end) or preceded_by(
        r"(?:check|talk|speak|confirm)\swith\s", text, start
    ):
        return None
    if speakers:
        is_joined = compiled(f"{AND}|{HOSTING}").search(text, start, end)
        return others + 1 if "alone" in roles or len(terms) > 2 or is_joined else None
    if roles == {"named"}:
        return None
    if "adults" in roles:
        return others
    counted = compiled(f"{ZH_COUNT}|{EN_COUNT}|个").search(text, start, end)
    may_be_many = roles == {"children"} or text[start:end] in words("party")["chinese"]["of_any_number"]
    if preceded_by(_WITH_SPEAKER, text, start) and (counted or not may_be_many):
        return others + 1
    is_everyone = preceded_by(r"\b(?:for|are|be|just|only)\s|我们是?|就", text, start)
    return others if counted and others > 1 and is_everyone else None


def _named_parties(text: str, lists: list[People]) -> list[Found[int]]:
    parties: list[Found[int]] = []
    after_total = None
    for listed in lists:
        is_total = listed[0].value.role == "total"
        size = _size(listed, text)
        if not size:
            continue
        # In "5 people, 3 adults" the list only describes the head count, and in 我和老婆两个人 the count sums it up.
        beside = parties and compiled(r"[\s,(:-]{0,3}(?:一共|总共|共)?").fullmatch(
            text, parties[-1].end, listed[0].start
        )
        if beside and after_total != is_total:
            earlier = parties.pop()
            parties.append(Found(earlier.start, listed[-1].end, size if is_total else max(size, earlier.value)))
        else:
            parties.append(Found(listed[0].start, listed[-1].end, size))
        after_total = is_total
    return parties


_CORRECTION = rf"""[^\d]{{0,8}}?(?:不对|不是|错了|改成|变成|加上|算上|一共|应该是|[哦啊]不)
        [^\d点号]{{0,6}}?(?P<zh>{ZH_COUNT})个{ZH_CLAUSE_END}
    | \W{{1,4}}(?:(?:no|sorry|actually|wait|oops|i\smean|make\s(?:it|that))\W{{1,3}}){{1,4}}
        (?P<en>{EN_COUNT})(?=$|[,.!?]|\s(?:at|on|please)\b)"""


@lru_cache(maxsize=8)
def _parties_and_changes(text: str) -> tuple[list[Found[int]], list[Found[int]]]:
    """Of a party and a change that overlap, the earlier stays: 四个人加一个小孩 is five, 再加两个人 is a change."""
    text = blank(f"{WEEKDAY_NUMERAL}|点三十(?=[一二两三四五六七八九])|点[二四五]?十(?=两)", text)
    text = blank(_CHILDREN_OF_THE_FAMILY, text)
    lists = find_lists(text)
    changes, parties = changes_in(text, lists), _named_parties(text, lists)
    for party in list(parties):
        if match := compiled(_CORRECTION).match(text, party.end):
            parties.append(Found(*match.span(match.lastgroup or 0), count_of(match["zh"] or match["en"])))
    kept, is_change = without_overlaps(changes + parties), {id(change) for change in changes}
    return [each for each in kept if id(each) not in is_change], [each for each in kept if id(each) in is_change]


def find_parties(text: str) -> list[Found[int]]:
    """Sizes of the whole party. After a correction, the last is the one meant."""
    return _parties_and_changes(text)[0]


def find_party_changes(text: str) -> list[Found[int]]:
    """How many more are coming; negative for fewer."""
    return _parties_and_changes(text)[1]


def read_party(loose: str) -> int | None:
    """The party size that a tool argument holds. A bare number will do."""
    text = normalise(loose)
    parties, changes = _parties_and_changes(text)
    if parties:
        return parties[-1].value
    return None if changes else read_count(text) or None
