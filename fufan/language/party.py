"""How many are coming: a plain head count, or people named one by one and added up."""

from fufan.language.numbers import EN_COUNT, WEEKDAY_NUMERAL, ZH_COUNT, count_of, read_count
from fufan.language.people import EN_HEADS, EN_PERSON, KIND_OF, ZH_CLAUSE_END, ZH_PERSON, Term, find_terms, is_plural
from fufan.language.rules import Grammar, Match, blank, compiled, preceded_by
from fufan.language.text import Found, normalise, without_overlaps, words

_AND = r"还有|以及|外加|再?加上?|再?带[着上了]?|还带|[和跟与同及陪+&]|\b(?:and|plus|with|along\swith|as\swell\sas)\b"
_GAP = rf"[\s,、]{{0,2}}(?P<and>{_AND})?\s?(?:另外|其他|also\s)?"
_WITH_SPEAKER = r"(?:[带和跟陪请约][着上了]?|\b(?:with|bring|bringing|taking)\s)"
_PART_OF_PARTY = r"(?:其中|包括|含|里面)有?|\b(?:including|includes|incl|of\s(?:which|whom))\s"


def _lists(terms: list[Found[Term]], text: str) -> list[list[Found[Term]]]:
    lists: list[list[Found[Term]]] = []
    for term in terms:
        if lists and _continues(lists[-1], term, text):
            lists[-1].append(term)
        else:
            lists.append([term])
    return lists


def _continues(listed: list[Found[Term]], term: Found[Term], text: str) -> bool:
    """A comma is enough between people. A head count needs an "and", and so does "I", which may start a new clause."""
    gap = compiled(_GAP).fullmatch(text, listed[-1].end, term.start)
    if not gap:
        return False
    last, said = listed[-1].value.role, text[term.start : term.end]
    if said == "i" and any(each.value.role == "adults" for each in listed):
        return False
    if last == "companions" and said in ("me", "myself"):
        return True
    return bool(gap["and"]) or (last != "total" and term.value.role not in ("total", "speaker"))


def _size(listed: list[Found[Term]], text: str) -> int | None:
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
    if terms[0].role == "total" and not preceded_by(r"\b(?:with|bringing)\s|[带陪]", text, start):
        return others
    if compiled("说|商量|讲|确认|问").match(text, end) or preceded_by(
        r"(?:check|talk|speak|confirm)\swith\s", text, start
    ):
        return None
    if speakers:
        return others + 1 if "alone" in roles or len(terms) > 2 or compiled(_AND).search(text, start, end) else None
    if "adults" in roles:
        return others
    counted = compiled(f"{ZH_COUNT}|{EN_COUNT}|个").search(text, start, end)
    may_be_many = roles == {"children"} or text[start:end] in words("party")["chinese"]["of_any_number"]
    if preceded_by(_WITH_SPEAKER, text, start) and (counted or not may_be_many):
        return others + 1
    return others if counted and others > 1 and preceded_by(r"\b(?:for|are|be)\s|我们是?", text, start) else None


def _named_parties(text: str) -> list[Found[int]]:
    parties: list[Found[int]] = []
    after_total = None
    for listed in _lists(find_terms(text), text):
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

_changes: Grammar[[], int] = Grammar()
_named_changes: Grammar[[], int] = Grammar()
_ZH_GUESTS = rf"(?P<n>{ZH_COUNT}|(?=个))\s?(?P<who>[个位名]?(?:人(?!份|餐)|{ZH_PERSON})|位|个(?:座位?|位[子置]))"
_EN_GUESTS = rf"(?:{EN_HEADS}|{EN_PERSON}|seat\b)"


@_changes.rule(
    zh=rf"""(?:(?P<fewer>(?<![至最多不])少[来去]?|减[少掉去]?|去掉)|(?<![最不顶至])多[来加带出叫喊]?|再[加来添带叫喊拉约]|又[来加叫喊]|[增追]加|(?<!参)加|添)
        了?上?{_ZH_GUESTS}""",
    en=rf"""\b(?:add|adding|plus|(?P<fewer>minus|remove|drop|lose|lost|take\soff))
        \s(?P<n>{EN_COUNT}|an?(?:other)?)\s(?:more\s|extra\s)?{_EN_GUESTS}""",
)
@_changes.rule(
    zh=rf"(?:多[来去]|(?P<fewer>少[来去]))了?(?P<n>{ZH_COUNT})个?{ZH_CLAUSE_END}",
    en=rf"""(?P<n>{EN_COUNT}|\ban(?=\s(?:extra|add))|\b(?=another))
        (?:\s(?:more|extra|additional|(?P<fewer>fewer|less))|another)
        (?:\s{_EN_GUESTS}|(?=\s(?:\w+\s){{0,2}}(?:joining|coming|join|come)\b))""",
)
@_changes.rule(
    zh=rf"""(?:还?有)?(?P<n>{ZH_COUNT}|(?<=有)(?=[个人]))[个位]?(?:人|{ZH_PERSON})?(?:临时|有事|突然|说){{0,3}}
        (?:(?P<fewer>不来|来不了|不去了|去不了|不能来|到不了|来不成|请假|放.{{0,2}}鸽子|爽约)|也[要想]?来|要加入)""",
    en=rf"""(?P<n>{EN_COUNT}|\ba|\b(?=someone))(?:someone)?(?:\s(?:of\s(?:them|(?:my|our|the)\s\w+)|{_EN_GUESTS}))?
        \s(?:has\s|have\s|just\s|is\s|are\s|will\sbe\s)?
        (?:(?P<fewer>dropped\sout|pulled\sout|bailed|cancell?ed
          |(?:can't|cannot|won't|can\sno\slonger)\s(?:make\sit|come|be\scoming)
          |(?:not|isn't|aren't|no\slonger)\scoming)|joining\sus)""",
)
@_changes.rule(
    zh=rf"(?:人数|[那这]桌|预[订定约])[要得再]{{0,2}}(?:增?加|多|(?P<fewer>减少?|少))了?(?P<n>{ZH_COUNT})个?{ZH_CLAUSE_END}",
    en=rf"""\b(?:add|(?P<fewer>take|remove))\s(?P<n>{EN_COUNT})\s(?:more\s)?
        (?:to|off|from)\s(?:the|my|our)\s(?:booking|reservation|party|table)""",
)
def _signed(match: Match) -> int:
    return (2 if match[0].endswith("couple") else count_of(match["n"] or "1")) * (-1 if match["fewer"] else 1)


@_named_changes.rule(
    zh=rf"""(?<![个位俩])(?P<who>{ZH_PERSON})(?:临时|有事|突然|说|加班){{0,3}}
        (?:(?P<fewer>不来了|来不了|去不了)|也[要想]?[来去](?![一份个碗杯点瓶过]))""",
    en=rf"""\b(?P<who>{EN_PERSON})(?:'s|\sis|\sare|\swill\sbe|\swants?\sto)?
        \s(?:(?:com(?:e|ing)|tagging)\s(?:too|along|as\swell)|join(?:ing)?\b|bringing\s(?:an?|his|her)\s{EN_PERSON}
           |(?P<fewer>(?:not|isn't|aren't)\scoming|can't\s(?:come|make\sit)|(?:has\s)?dropped\sout))""",
)
def _someone_named(match: Match) -> int | None:
    who = match["who"]
    count = 2 if KIND_OF[who] == "pairs" else 0 if KIND_OF[who] == "several" or is_plural(who) else 1
    return count * (-1 if match["fewer"] else 1) or None


def _any_changes(text: str) -> list[Found[int]]:
    """In "my parents are coming too, add two people", the count restates the names."""
    if counted := _changes.find(text):
        return counted
    named = _named_changes.find(text)
    # So does the size of the whole party: "five of us, my sister is coming too".
    return [] if named and any(term.value.role == "total" for term in find_terms(text)) else named


def _parties_and_changes(text: str) -> tuple[list[Found[int]], list[Found[int]]]:
    """Of a party and a change that overlap, the earlier stays: 四个人加一个小孩 is five, 再加两个人 is a change."""
    text = blank(f"{WEEKDAY_NUMERAL}|点三十(?=[一二两三四五六七八九])", text)
    changes, parties = _any_changes(text), _named_parties(text)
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
    return _parties_and_changes(text)[1] if _any_changes(text) else []


def read_party(loose: str) -> int | None:
    """The party size that a tool argument holds. A bare number will do."""
    text = normalise(loose)
    parties, changes = _parties_and_changes(text)
    if parties:
        return parties[-1].value
    return None if changes else read_count(text) or None
