"""The terms of a party (a head count, the speaker, each person or group that is named) and the lists they form."""

from dataclasses import dataclass
from typing import Literal

from fufan.language.contact import GIVEN_NAMES
from fufan.language.dates import EN_MONTH, EN_NAMED_DAY, EN_WEEKDAY
from fufan.language.numbers import EN_COUNT, UNIT, ZH_COUNT, count_of
from fufan.language.rules import Grammar, Match, compiled, preceded_by
from fufan.language.text import Found, any_of, words

_ZH, _EN = words("party")["chinese"], words("party")["english"]
_KINDS = ("adults", "children", "companions", "pairs", "several")
KIND_OF = {name: kind for names in (_ZH, _EN) for kind in _KINDS for name in names[kind]}
ZH_PERSON = any_of(name for kind in _KINDS for name in _ZH[kind])
EN_PERSON = rf"{any_of(name for kind in _KINDS for name in _EN[kind])}\b"
EN_HEADS = rf"{any_of(_EN['heads'])}\b"
# A range gives its top, so that everyone has a seat.
_ZH_N = rf"(?:{ZH_COUNT}个?[-~到至或、]|[两三四五六七八](?=[三四五六七八九]))?(?P<n>{ZH_COUNT})[来多]?\s?"
_EN_N = rf"(?:(?<!from\s){EN_COUNT}(?:\s?-\s?|\s(?:to|or)\s))?(?P<n>{EN_COUNT})"
ZH_CLAUSE_END = r"(?=$|[\s,.。!?;~吧啊呀哈哦啦了嘛呢])"


@dataclass(frozen=True)
class Term:
    """`total` counts everyone, `speaker` is "me", and `alone` is "just me". A `count` of 0 is an unknown number."""

    role: Literal["total", "speaker", "alone", "adults", "children", "companions", "named"]
    count: int = 1


_terms: Grammar[[], Term] = Grammar()


@_terms.rule(
    zh=rf"""(?<![第每这那哪])(?<!每[家桌]){_ZH_N}(?:[个位名口号]?(?:客人|顾客|人)(?!份|套?餐(?![桌位厅])|均|民|气)|位(?![数置])
        | 名{ZH_CLAUSE_END}|(?<![一两])口{ZH_CLAUSE_END}|个(?:座位|位[子置]))""",
    en=rf"""{_EN_N}[ -]?(?:more\s|other\s|hungry\s|total\s)?
        (?:{EN_HEADS}|top\b|in\s(?:total|all|(?:my|our|the)\s(?:party|group))\b|including\s(?:me|myself)\b)""",
)
def _head_count(match: Match) -> Term | None:
    text, count = match.string, count_of(match["n"])
    # 一人一碗 shares out, 一个人不吃辣 picks out, and 50一位 is a price.
    shares = rf"""[来各要点]?(?:{ZH_COUNT}|半)[碗份杯瓶个只串盘张根块]
        | 不[吃能要]|吃素|过敏|多少钱|\s(?:is|has|can't|doesn't)\b"""
    is_no_party = compiled(shares).match(text, match.end()) or preceded_by(
        r"[\d百块元有没]|\bno\s", text, match.start()
    )
    if count == 1 and is_no_party:
        return None
    return Term("total", count // 2 if "dozen" in match[0] and preceded_by(r"half\s", text, match.start()) else count)


@_terms.rule(
    zh=rf"""(?:(?:(?:我们|咱们?|俺们|我哋)(?:这边|宿舍|单位|部门|班|家|夫妻|[老小](?=两口)|兄弟|姐妹|母女|父子)?|[我哥姐娘爷](?=[俩仨])|[哥姐娘爷]儿
             |(?:连|算上|包括)我(?:在内)?)(?:一共|总共|一行|大概|[有是就共]){{0,2}}
          | 一家|一行|(?:本来|原本|原来|原定)[是有]?|(?<=人)(?:一共|总共)|人数[是为:\s]?改?[成为到]?)
        {_ZH_N}(?!家)(?:(?:口子|[个口位])人?(?!{ZH_PERSON}|小时|半|菜)|人|(?<=[俩仨])(?!{ZH_PERSON})|{ZH_CLAUSE_END})""",
    en=rf"""\b(?:(?:(?:my|our|a)\s)?(?:party|group|family|total|table)\sof
          | (?:party\ssize|head\s?count|number\sof\s(?:people|guests))(?:\sis|\sof|\sto|:)?
          | (?:party|group)\s(?:is|will\sbe)|seat|seats|fit|accommodate
          | (?:we|there)(?:'re|\sare|'ll\sbe|\swill\sbe|\swould\sbe|'s|\sis))
        \s(?:now\s|only\s|just\s|about\s|around\s|going\sto\sbe\s)?{_EN_N}
        (?:\s{EN_HEADS}|(?!{UNIT}|\s?[ap]\.?m\b|\s(?:\w+\s)?{EN_PERSON})
           (?=$|\W(?:\W|$|\d|(?:at|on|for|in|including|altogether|with|but|if|and|plus|now|to\w+|please|this|next)\b)))""",
)
@_terms.rule(
    en=rf"""\b(?:so(?:\sthat's|\sit's|\swe're)?|that\smakes(?:\s(?:it|us))?|making\s(?:it|us))
        \s{_EN_N}(?=$|[,.!?]|\s(?:now|then|please)\b)"""
)
def _stated_size(match: Match) -> Term | None:
    # 我们有两个不吃辣 picks some out.
    if "有" in match[0] and compiled("[不吃喝是]|要开车|[对有].{0,4}过敏").match(match.string, match.end()):
        return None
    return Term("total", count_of(match["n"]))


@_terms.rule(
    en=rf"""\bfor\s(?:just\s|about\s|around\s|only\s|like\s|maybe\s)?{_EN_N}
        (?=$|\s?[^a-z\s%'-]|\s(?:{EN_NAMED_DAY}|{EN_WEEKDAY}|{EN_MONTH}\s\d|{any_of(_EN["after_a_size"])}\b))"""
)
def _for_so_many(match: Match) -> Term | None:
    text = match.string
    if compiled(r"\s(?:00|15|30|45)\b(?!\s(?:days|min))").match(text, match.end()):
        return None
    is_hour = preceded_by(rf"(?:people|\bfor\s{EN_COUNT})\s", text, match.start()) or compiled(
        r"\s(?:in\sthe\s(?:morning|afternoon|evening)|at\snight|for\s\w+\s(?:people|of\sus))"
    ).match(text, match.end())
    if is_hour and not preceded_by(r"table\s", text, match.start()):
        return None
    return Term("total", count_of(match["n"]))


@_terms.rule(
    zh=rf"(?P<who>{any_of(_ZH['adults'] + _ZH['children'])}):?(?P<n>{ZH_COUNT})(?:[个位名人]|(?<=[俩仨]))(?![月人])"
)
def _counted_after(match: Match) -> Term:
    """大人四个, 小孩两个."""
    return Term("children" if KIND_OF[match["who"]] == "children" else "adults", count_of(match["n"]))


@_terms.rule(
    zh=rf"(?:不算|不含|不包括|除了)我(?:自己)?,?(?:还有|是)?(?P<n>{ZH_COUNT})[个位]人?",
    en=rf"(?P<n>{EN_COUNT})\s(?:people\s|others\s)?(?:besides|apart\sfrom|not\sincluding)\s(?:me|myself)\b",
)
def _besides_the_speaker(match: Match) -> Term:
    return Term("total", count_of(match["n"]) + 1)


@_terms.rule(zh="双人[桌位座]", en=r"\b(?:both\sof\sus|us\stwo|us\sboth)\b")
def _the_two(match: Match) -> Term:
    return Term("total", 2)


@_terms.rule(
    zh=rf"(?:就|只有|只|光)我(?:自己|本人)?(?:一个人?|(?<=己)|{ZH_CLAUSE_END})|我?自己一个人?|我一个{ZH_CLAUSE_END}|单人[桌位座]|独自",
    en=r"""\b(?:(?:just|only)\s(?:for\s|(?:gonna\s|going\sto\s)?be\s)?(?:me|myself)|by\smyself|on\smy\sown|for\smyself(?=$|[.!?]|\s(?:at|on|only)\b)
        | (?:dining|eating|coming|be|i'm|am)\s(?:alone|solo))\b""",
)
def _alone(match: Match) -> Term:
    return Term("alone")


@_terms.rule(zh="(?:我(?:自己|本人)?|本人|俺)(?![们哋])", en=r"\b(?:me|myself|i)\b")
def _speaker(match: Match) -> Term:
    return Term("speaker")


@_terms.rule(
    zh=rf"(?P<n>{ZH_COUNT})个?(?P<who>[大男](?=\s?[带加+和,]?{ZH_COUNT}个?[小女])|老(?={ZH_COUNT}[大小])|[小女](?![时份碗杯瓶盘笼锅]))"
)
def _by_age(match: Match) -> Term | None:
    """三大一小, 两男两女."""
    if match["who"] in "小女" and not preceded_by(r"[大男老]人?\s?[带加+和,]?", match.string, match.start()):
        return None
    return Term("children" if match["who"] == "小" else "adults", count_of(match["n"]))


@_terms.rule(
    zh=rf"""(?:[我他她俺](?:们?[的家])?)?(?:(?P<n>{ZH_COUNT})\s?[个位名对边]?|(?P<vague>几[个位]|一[些群帮])|个)?
        (?:{ZH_COUNT}(?:岁半?|个月)大?的?|抱着的)?[小大好老穷]??(?P<who>{ZH_PERSON})(?P<plural>们|一家)?(?![椅餐票]|不[占算])""",
    en=rf"""(?:\b(?:my|our|his|her|their|the)\s(?:\w+'s\s)?)?
        (?:(?P<n>{EN_COUNT}|\bboth)\s?(?:(?<=both\s)(?:my|our|his|her|the)\s)?(?:of\s(?:my|our|his|her)\s)?|\b(?P<vague>some|a\sfew|several)\s|\ban?(?:other)?\s|\b)
        (?:(?:other|more|little|small|young|best|good|close|old|older|younger|new|work|hungry|\w+[ -]years?[ -]old)\s)?
        (?P<who>{EN_PERSON})(?:[ -]in[ -]laws?)?
        (?!'s?(?!s?\s(?:\w+ing|not|dropped|pulled|bailed)\b)|\s(?:menu|meal|seat|chair))(?P<plural>)""",
)
def _people(match: Match) -> Term:
    who, kind = match["who"], KIND_OF[match["who"]]
    if match["n"] == "both":
        return Term("companions", 2)
    if kind == "several":
        return Term("companions", 0)
    if kind == "pairs":
        pairs = count_of(match["n"]) if match["n"] and (who == "couples" or "对" in match[0] or "边" in match[0]) else 1
        # A bare 两口子 is the guest and their spouse.
        return Term("adults" if match["n"] or match[0] == "两口子" else "companions", 2 * pairs)
    plural = match["vague"] or match["plural"] or is_plural(who)
    count = count_of(match["n"]) if match["n"] else 0 if plural else 1
    return Term(
        "children" if kind == "children" else "adults" if kind == "adults" and match["n"] else "companions", count
    )


def is_plural(who: str) -> bool:
    return who.endswith(("s", "children")) and who not in ("boss", "missus", "mrs", "sis")


@_terms.rule(
    en=rf"(?:(?<=\bme\s)|(?<=myself\s))(?:plus|and|\+)\s?(?P<n>{EN_COUNT})(?:\smore)?(?=$|[,.!?]|\s(?:at|on|for|to\w+)\b)"
)
def _plus_some(match: Match) -> Term:
    return Term("companions", count_of(match["n"]))


@_terms.rule(
    zh=rf"""(?:[我他她]?(?:{ZH_PERSON})(?:一家|家|他们)|对方|[他她]们(?:那边|家)?|客户那边|[男女]方)[有是来]?
        (?P<n>{ZH_COUNT})(?:[个口位]人?|人|(?<=[俩仨]))(?!{ZH_PERSON})""",
    en=rf"(?:\bthe\s|(?<=us\sand\s)|(?<=plus\s))(?P<n>{EN_COUNT})\s(?:of\s(?:them|theirs)|from\s(?:work|their\sside))\b",
)
def _another_side(match: Match) -> Term:
    return Term("companions", count_of(match["n"]))


@_terms.rule(zh=rf"[我他她]?(?P<who>{ZH_PERSON}|[两双]方|[他她]们)(?:两口子|夫妻俩|二老|(?<=方)父母)")
def _couples(match: Match) -> Term:
    return Term("companions", 4 if "方" in match["who"] else 2)


@_terms.rule(
    zh=rf"(?:(?P<n>{ZH_COUNT})个?|个)(?:{ZH_COUNT}(?:岁[半多]?|个月)大?|[上读念][一-鿿]{{2,3}}?|抱着|吃奶|怀里抱)的{ZH_CLAUSE_END}",
    en=rf"""(?:\b(?:an?|my|our|his|her|their|the)|(?P<n>{EN_COUNT}))
        \s{EN_COUNT}[ -]?(?:(?:year|yr|month)s?[ -]olds?|yo)\b""",
)
def _described_child(match: Match) -> Term:
    return Term("children", count_of(match["n"] or "1"))


_SURNAME = f"[{words('party')['chinese']['surnames']}]"


@_terms.rule(zh="[他她](?=[、和跟]我)", en=rf"\b(?:him|her)(?=(?:,|\sand)\s(?:(?:my|our)\s)?(?:me\b|{EN_PERSON}))")
@_terms.rule(
    zh=rf"[小老]{_SURNAME}|{_SURNAME}(?:[哥姐总叔姨工]|老师|经理)|阿(?![姨拉])[一-鿿]",
    en=rf"\b{any_of(GIVEN_NAMES)}\b(?!'s\s(?:{EN_PERSON}))",
)
def _by_name(match: Match) -> Term:
    return Term("named")


AND = r"还有|以及|外加|再?加上?|再?带[着上了]?|还带|[和跟与同及陪+&]|\b(?:and|plus|with|along\swith|as\swell\sas)\b"
HOSTING = r"(?:are|am|'m)\s(?:taking|bringing|meeting|treating)|请"
_GAP = rf"[\s,、]{{0,2}}(?:oh,?\s|[哦噢]?对了,?|另外)?(?P<and>{AND}|{HOSTING})?\s?(?:另外|其他|also\s)?"
_PREDICATE = rf"""□*(?!\s?(?:{AND}|[订定约留的共总吧啊呀哈]|一共|{ZH_COUNT}[个位大小]
    | (?:at|on|for|in|to\w+|this|next|please)\b))['\s]?[a-z一-鿿]"""

People = list[Found[Term]]


def find_lists(text: str) -> list[People]:
    """The people that are named in one breath. A list may have a single term."""
    lists: list[People] = []
    for term in _terms.find(text):
        if lists and _continues(lists[-1], term, text):
            lists[-1].append(term)
        else:
            lists.append([term])
    return lists


def _continues(listed: People, term: Found[Term], text: str) -> bool:
    """A comma is enough between people. A head count needs an "and", and so does "I", which may start a new clause."""
    gap = compiled(_GAP).fullmatch(text, listed[-1].end, term.start)
    if not gap:
        return False
    last, said = listed[-1].value.role, text[term.start : term.end]
    if said == "i" and any(each.value.role == "adults" for each in listed):
        return False
    if not gap["and"] and _is_spoken_of_again(listed, term, text):
        return False
    if last in ("companions", "named") and said in ("me", "myself"):
        return True
    if last == "total" and said.startswith(("对方", "客户那边", "他们那边")):
        return True
    return bool(gap["and"]) or (last != "total" and term.value.role not in ("total", "speaker"))


def _is_spoken_of_again(listed: People, term: Found[Term], text: str) -> bool:
    """As the subject of the next statement: "me and my dad, my dad walks with a stick"."""
    who = text[term.start : term.end].removeprefix("the ").removeprefix("我")
    is_a_group = term.value.role in ("adults", "children") and any(
        each.value.role == term.value.role for each in listed
    )
    is_repeated = is_a_group or (bool(who) and who in text[listed[0].start : term.start])
    return is_repeated and bool(compiled(_PREDICATE).match(text, term.end))


def heads_in(listed: People) -> int:
    """Zero if some of them cannot be counted."""
    counts = [term.value.count for term in listed]
    return sum(counts) if all(counts) else 0
