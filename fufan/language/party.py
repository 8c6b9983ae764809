"""How many are coming: a plain head count, or people named one by one and added up."""

from dataclasses import dataclass
from typing import Literal

from fufan.language.dates import EN_MONTH, EN_NAMED_DAY, EN_WEEKDAY
from fufan.language.numbers import EN_COUNT, UNIT, WEEKDAY_NUMERAL, ZH_COUNT, count_of, read_count
from fufan.language.rules import Grammar, Match, blank, compiled, preceded_by
from fufan.language.text import Found, any_of, normalise, without_overlaps, words

_ZH, _EN = words("party")["chinese"], words("party")["english"]
_KINDS = ("adults", "children", "companions", "pairs", "several")
_KIND_OF = {name: kind for names in (_ZH, _EN) for kind in _KINDS for name in names[kind]}
_ZH_PERSON = any_of(name for kind in _KINDS for name in _ZH[kind])
_EN_PERSON = rf"{any_of(name for kind in _KINDS for name in _EN[kind])}\b"
_EN_HEADS = rf"{any_of(_EN['heads'])}\b"
# A range gives its top, so that everyone has a seat.
_ZH_N = rf"(?:{ZH_COUNT}个?[-~到至或、]|[两三四五六七八](?=[三四五六七八九]))?(?P<n>{ZH_COUNT})[来多]?\s?"
_EN_N = rf"(?:(?<!from\s){EN_COUNT}(?:\s?-\s?|\s(?:to|or)\s))?(?P<n>{EN_COUNT})"
_ZH_CLAUSE_END = r"(?=$|[\s,.。!?;~吧啊呀哈哦啦了嘛呢])"


@dataclass(frozen=True)
class _Term:
    """`total` counts everyone, `speaker` is "me", and `alone` is "just me". A `count` of 0 is an unknown number."""

    role: Literal["total", "speaker", "alone", "adults", "children", "companions"]
    count: int = 1


_terms: Grammar[[], _Term] = Grammar()


@_terms.rule(
    zh=rf"""(?<![第每这那哪]){_ZH_N}(?:[个位名口号]?(?:客人|顾客|人)(?!份|套?餐(?![桌位厅])|均|民|气)|位(?![数置])
        | 名{_ZH_CLAUSE_END}|个(?:座位|位[子置]))""",
    en=rf"""{_EN_N}[ -]?(?:more\s|other\s|hungry\s|total\s)?
        (?:{_EN_HEADS}|top\b|in\s(?:total|all|(?:my|our|the)\s(?:party|group))\b|including\s(?:me|myself)\b)""",
)
def _head_count(match: Match) -> _Term | None:
    text, count = match.string, count_of(match["n"])
    # 一人一碗 shares out, 一个人不吃辣 picks out, and 50一位 is a price.
    shares = rf"""[来各要点]?(?:{ZH_COUNT}|半)[碗份杯瓶个只串盘张根块]
        | 不[吃能要]|吃素|过敏|多少钱|\s(?:is|has|can't|doesn't)\b"""
    if count == 1 and (compiled(shares).match(text, match.end()) or preceded_by(r"[\d百块元有]", text, match.start())):
        return None
    return _Term("total", count // 2 if "dozen" in match[0] and preceded_by(r"half\s", text, match.start()) else count)


@_terms.rule(
    zh=rf"""(?:(?:(?:我们|咱们?|俺们|我哋)(?:这边|宿舍|单位|部门|班)?|[我哥姐娘爷](?=[俩仨])|[哥姐娘爷]儿
             |(?:连|算上|包括)我(?:在内)?)(?:一共|总共|一行|大概|[有是就共]){{0,2}}
          | 一家|一行|(?:本来|原本|原来|原定)[是有]?|(?<=人)(?:一共|总共)|人数[是为:\s]?改?[成为到]?)
        {_ZH_N}(?!家)(?:(?:口子|[个口位])人?(?!{_ZH_PERSON}|小时|半|菜)|人|(?<=[俩仨])(?!{_ZH_PERSON})|{_ZH_CLAUSE_END})""",
    en=rf"""\b(?:(?:(?:my|our)\s)?(?:party|group|family|total|table)\sof
          | (?:party\ssize|head\s?count|number\sof\s(?:people|guests))(?:\sis|\sof|\sto|:)?
          | (?:party|group)\s(?:is|will\sbe)|seat|seats|fit|accommodate
          | (?:we|there)(?:'re|\sare|'ll\sbe|\swill\sbe|\swould\sbe|'s|\sis))
        \s(?:now\s|only\s|just\s|about\s|around\s|going\sto\sbe\s)?{_EN_N}
        (?:\s{_EN_HEADS}|(?!{UNIT}|\s?[ap]\.?m\b|\s(?:\w+\s)?{_EN_PERSON})
           (?=$|\W(?:\W|$|\d|(?:at|on|for|in|including|altogether|with|but|if|and|plus|now|to\w+|please|this|next)\b)))""",
)
@_terms.rule(
    en=rf"""\b(?:so(?:\sthat's|\sit's|\swe're)?|that\smakes(?:\s(?:it|us))?|making\s(?:it|us))
        \s{_EN_N}(?=$|[,.!?]|\s(?:now|then|please)\b)"""
)
def _stated_size(match: Match) -> _Term | None:
    # 我们有两个不吃辣 picks some out.
    if "有" in match[0] and compiled("[不吃喝是]|要开车|[对有].{0,4}过敏").match(match.string, match.end()):
        return None
    return _Term("total", count_of(match["n"]))


@_terms.rule(
    en=rf"""\bfor\s(?:just\s|about\s|around\s|only\s)?{_EN_N}
        (?=$|\s?[^a-z\s%'-]|\s(?:{EN_NAMED_DAY}|{EN_WEEKDAY}|{EN_MONTH}\s\d|{any_of(_EN["after_a_size"])}\b))"""
)
def _for_so_many(match: Match) -> _Term | None:
    text = match.string
    if compiled(r"\s(?:00|15|30|45)\b(?!\s(?:days|min))").match(text, match.end()):
        return None
    is_hour = preceded_by(rf"(?:people|\bfor\s{EN_COUNT})\s", text, match.start()) or compiled(
        r"\s(?:in\sthe\s(?:morning|afternoon|evening)|at\snight|for\s\w+\s(?:people|of\sus))"
    ).match(text, match.end())
    if is_hour and not preceded_by(r"table\s", text, match.start()):
        return None
    return _Term("total", count_of(match["n"]))


@_terms.rule(zh=rf"(?P<who>{any_of(_ZH['adults'] + _ZH['children'])}):?(?P<n>{ZH_COUNT})[个位名人](?![月人])")
def _counted_after(match: Match) -> _Term:
    """大人四个, 小孩两个."""
    return _Term("children" if _KIND_OF[match["who"]] == "children" else "adults", count_of(match["n"]))


@_terms.rule(
    zh=rf"(?:不算|不含|不包括|除了)我(?:自己)?,?(?:还有|是)?(?P<n>{ZH_COUNT})[个位]人?",
    en=rf"(?P<n>{EN_COUNT})\s(?:people\s|others\s)?(?:besides|apart\sfrom|not\sincluding)\s(?:me|myself)\b",
)
def _besides_the_speaker(match: Match) -> _Term:
    return _Term("total", count_of(match["n"]) + 1)


@_terms.rule(zh="双人[桌位座]", en=r"\b(?:both\sof\sus|us\stwo|us\sboth)\b")
def _the_two(match: Match) -> _Term:
    return _Term("total", 2)


@_terms.rule(
    zh=rf"(?:就|只有|只|光)我(?:自己|本人)?(?:一个人?|(?<=己)|{_ZH_CLAUSE_END})|我?自己一个人?|我一个{_ZH_CLAUSE_END}|单人[桌位座]|独自",
    en=r"""\b(?:(?:just|only)\s(?:for\s)?(?:me|myself)|by\smyself|on\smy\sown|for\smyself(?=$|[.!?]|\s(?:at|on|only)\b)
        | (?:dining|eating|coming|be|i'm|am)\s(?:alone|solo))\b""",
)
def _alone(match: Match) -> _Term:
    return _Term("alone")


@_terms.rule(zh="(?:我(?:自己|本人)?|本人|俺)(?![们哋])", en=r"\b(?:me|myself|i)\b")
def _speaker(match: Match) -> _Term:
    return _Term("speaker")


@_terms.rule(
    zh=rf"(?P<n>{ZH_COUNT})个?(?P<who>[大男](?=\s?[带加+和,]?{ZH_COUNT}个?[小女])|老(?={ZH_COUNT}[大小])|[小女](?![时份碗杯瓶盘笼锅]))"
)
def _by_age(match: Match) -> _Term | None:
    """三大一小, 两男两女."""
    if match["who"] in "小女" and not preceded_by(r"[大男老]人?\s?[带加+和,]?", match.string, match.start()):
        return None
    return _Term("children" if match["who"] == "小" else "adults", count_of(match["n"]))


@_terms.rule(
    zh=rf"""(?:[我他她俺](?:们?[的家])?)?(?:(?P<n>{ZH_COUNT})\s?[个位名对]?|(?P<vague>几[个位]|一[些群帮])|个)?
        (?:{ZH_COUNT}(?:岁半?|个月)大?的?|抱着的)?[小大好老]??(?P<who>{_ZH_PERSON})(?P<plural>们)?(?![椅餐票])""",
    en=rf"""(?:\b(?:my|our|his|her|their|the)\s(?:\w+'s\s)?)?
        (?:(?P<n>{EN_COUNT})\s?(?:of\s(?:my|our|his|her)\s)?|\b(?P<vague>some|a\sfew|several)\s|\ban?(?:other)?\s|\b)
        (?:(?:other|more|little|small|young|best|good|close|old|older|younger|work|\w+[ -]years?[ -]old)\s)?
        (?P<who>{_EN_PERSON})(?:[ -]in[ -]laws?)?(?!'s?|\s(?:menu|meal|seat|chair))(?P<plural>)""",
)
def _people(match: Match) -> _Term:
    who, kind = match["who"], _KIND_OF[match["who"]]
    if kind == "several":
        return _Term("companions", 0)
    if kind == "pairs":
        pairs = count_of(match["n"]) if match["n"] and (who == "couples" or "对" in match[0]) else 1
        return _Term("adults" if match["n"] else "companions", 2 * pairs)
    plural = match["vague"] or match["plural"] or _is_plural(who)
    count = count_of(match["n"]) if match["n"] else 0 if plural else 1
    return _Term(
        "children" if kind == "children" else "adults" if kind == "adults" and match["n"] else "companions", count
    )


def _is_plural(who: str) -> bool:
    return who.endswith(("s", "children")) and who not in ("boss", "missus", "mrs", "sis")


@_terms.rule(
    en=rf"(?:(?<=\bme\s)|(?<=myself\s))(?:plus|and|\+)\s?(?P<n>{EN_COUNT})(?:\smore)?(?=$|[,.!?]|\s(?:at|on|for|to\w+)\b)"
)
def _plus_some(match: Match) -> _Term:
    return _Term("companions", count_of(match["n"]))


_AND = r"还有|以及|外加|再?加上?|再?带[着上了]?|还带|[和跟与同及陪+&]|\b(?:and|plus|with|along\swith|as\swell\sas)\b"
_GAP = rf"[\s,、]{{0,2}}(?P<and>{_AND})?\s?(?:另外|其他|also\s)?"
_WITH_SPEAKER = r"(?:[带和跟陪请约][着上了]?|\b(?:with|bring|bringing|taking)\s)"
_PART_OF_PARTY = r"(?:其中|包括|含|里面)有?|\b(?:including|includes|incl|of\s(?:which|whom))\s"


def _lists(terms: list[Found[_Term]], text: str) -> list[list[Found[_Term]]]:
    lists: list[list[Found[_Term]]] = []
    for term in terms:
        if lists and _continues(lists[-1], term, text):
            lists[-1].append(term)
        else:
            lists.append([term])
    return lists


def _continues(listed: list[Found[_Term]], term: Found[_Term], text: str) -> bool:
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


def _size(listed: list[Found[_Term]], text: str) -> int | None:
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
    if preceded_by(_WITH_SPEAKER, text, start) and (counted or roles != {"children"}):
        return others + 1
    return others if counted and others > 1 and preceded_by(r"\b(?:for|are|be)\s|我们是?", text, start) else None


def _named_parties(text: str) -> list[Found[int]]:
    parties: list[Found[int]] = []
    after_total = None
    for listed in _lists(_terms.find(text), text):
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
        [^\d点号]{{0,6}}?(?P<zh>{ZH_COUNT})个{_ZH_CLAUSE_END}
    | \W{{1,4}}(?:(?:no|sorry|actually|wait|oops|i\smean|make\s(?:it|that))\W{{1,3}}){{1,4}}
        (?P<en>{EN_COUNT})(?=$|[,.!?]|\s(?:at|on|please)\b)"""

_changes: Grammar[[], int] = Grammar()
_named_changes: Grammar[[], int] = Grammar()
_ZH_GUESTS = rf"(?P<n>{ZH_COUNT}|(?=个))\s?(?P<who>[个位名]?(?:人(?!份|餐)|{_ZH_PERSON})|位|个(?:座位?|位[子置]))"
_EN_GUESTS = rf"(?:{_EN_HEADS}|{_EN_PERSON}|seat\b)"


@_changes.rule(
    zh=rf"""(?:(?P<fewer>(?<![至最多不])少[来去]?|减[少掉去]?|去掉)|(?<![最不顶至])多[来加带出叫喊]?|再[加来添带叫喊拉约]|又[来加叫喊]|[增追]加|(?<!参)加|添)
        了?上?{_ZH_GUESTS}""",
    en=rf"""\b(?:add|adding|plus|(?P<fewer>minus|remove|drop|lose|lost|take\soff))
        \s(?P<n>{EN_COUNT}|an?(?:other)?)\s(?:more\s|extra\s)?{_EN_GUESTS}""",
)
@_changes.rule(
    zh=rf"(?:多[来去]|(?P<fewer>少[来去]))了?(?P<n>{ZH_COUNT})个?{_ZH_CLAUSE_END}",
    en=rf"""(?P<n>{EN_COUNT}|\ban(?=\s(?:extra|add))|\b(?=another))
        (?:\s(?:more|extra|additional|(?P<fewer>fewer|less))|another)
        (?:\s{_EN_GUESTS}|(?=\s(?:\w+\s){{0,2}}(?:joining|coming|join|come)\b))""",
)
@_changes.rule(
    zh=rf"""(?:还?有)?(?P<n>{ZH_COUNT}|(?<=有)(?=[个人]))[个位]?(?:人|{_ZH_PERSON})?(?:临时|有事|突然|说){{0,3}}
        (?:(?P<fewer>不来|来不了|不去了|去不了|不能来|到不了|来不成|请假|放.{{0,2}}鸽子|爽约)|也[要想]?来|要加入)""",
    en=rf"""(?P<n>{EN_COUNT}|\ba|\b(?=someone))(?:someone)?(?:\s(?:of\s(?:them|(?:my|our|the)\s\w+)|{_EN_GUESTS}))?
        \s(?:has\s|have\s|just\s|is\s|are\s|will\sbe\s)?
        (?:(?P<fewer>dropped\sout|pulled\sout|bailed|cancell?ed
          |(?:can't|cannot|won't|can\sno\slonger)\s(?:make\sit|come|be\scoming)
          |(?:not|isn't|aren't|no\slonger)\scoming)|joining\sus)""",
)
@_changes.rule(
    zh=rf"(?:人数|[那这]桌|预[订定约])[要得再]{{0,2}}(?:增?加|多|(?P<fewer>减少?|少))了?(?P<n>{ZH_COUNT})个?{_ZH_CLAUSE_END}",
    en=rf"""\b(?:add|(?P<fewer>take|remove))\s(?P<n>{EN_COUNT})\s(?:more\s)?
        (?:to|off|from)\s(?:the|my|our)\s(?:booking|reservation|party|table)""",
)
def _signed(match: Match) -> int:
    return (2 if match[0].endswith("couple") else count_of(match["n"] or "1")) * (-1 if match["fewer"] else 1)


@_named_changes.rule(
    zh=rf"""(?<![个位俩])(?P<who>{_ZH_PERSON})(?:临时|有事|突然|说|加班){{0,3}}
        (?:(?P<fewer>不来了|来不了|去不了)|也[要想]?[来去](?![一份个碗杯点瓶过]))""",
    en=rf"""\b(?P<who>{_EN_PERSON})(?:'s|\sis|\sare|\swill\sbe|\swants?\sto)?
        \s(?:(?:com(?:e|ing)|tagging)\s(?:too|along|as\swell)|join(?:ing)?\b|bringing\s(?:an?|his|her)\s{_EN_PERSON}
           |(?P<fewer>(?:not|isn't|aren't)\scoming|can't\s(?:come|make\sit)|(?:has\s)?dropped\sout))""",
)
def _someone_named(match: Match) -> int | None:
    who = match["who"]
    count = 2 if _KIND_OF[who] == "pairs" else 0 if _KIND_OF[who] == "several" or _is_plural(who) else 1
    return count * (-1 if match["fewer"] else 1) or None


def _any_changes(text: str) -> list[Found[int]]:
    """In "my parents are coming too, add two people", the count restates the names."""
    return _changes.find(text) or _named_changes.find(text)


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
