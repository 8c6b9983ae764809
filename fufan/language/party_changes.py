"""People who join a party or drop out of it."""

from fufan.language.numbers import EN_COUNT, ZH_COUNT, count_of
from fufan.language.people import EN_HEADS, EN_PERSON, ZH_CLAUSE_END, ZH_PERSON, People, find_lists, heads_in
from fufan.language.rules import Grammar, Match, compiled, preceded_by
from fufan.language.text import Found, any_of, words

_ZH, _EN = words("party")["chinese"], words("party")["english"]
_ZH_GUESTS = rf"(?P<n>{ZH_COUNT}|(?=个))\s?(?P<who>[个位名]?(?:人(?!份|餐)|{ZH_PERSON})|位|个(?:座位?|位[子置]))"
_EN_GUESTS = rf"(?:{EN_HEADS}|{EN_PERSON}|seat\b)"
_ZH_MEANWHILE = f"{any_of(_ZH['meanwhile'])}{{0,4}}"
_ZH_COMES = "(?:跟着|一起)?(?:过?来|去|参加|加入)(?![一两份个碗杯点瓶过不])"
_ZH_NEWS = rf"""{_ZH_MEANWHILE}
    (?:(?P<fewer>{any_of(_ZH["leaving"])}|放.{{0,2}}鸽子)|也[说要想会得]{{0,2}}{_ZH_COMES}|要加入|也?算[上进])"""
_EN_NEWS = rf"""(?:'s|'ll)?(?:\s{any_of(_EN["meanwhile"])}){{0,3}}
    \s(?:(?P<fewer>{any_of(_EN["leaving"])})|{any_of(_EN["joining"])})\b"""
_BROUGHT = r"(?:'s|\bis|they're)\s(?:also\s)?bringing\s"
_COUNTED = ((r"\bcount\s", r"\sin\b", 1), (r"\b(?:cross|take|leave)\s", r"\soff\b", -1))
_BEFORE_THE_NEWS = r"本来|原[来本定]|不过|但|\b(?:was|were|originally|but)\b"

_changes: Grammar[[], int] = Grammar()


@_changes.rule(
    zh=rf"""(?:(?P<fewer>(?<![至最多不])少[来去算订留]?|减[少掉去]?|去掉)|(?<![最不顶至])多(?:出来|[来加带出叫喊算订留])?|再[加来添带叫喊拉约算]|又[来加叫喊]|[增追]加|(?<!参)加|添)
        了?上?{_ZH_GUESTS}""",
    en=rf"""\b(?:add|adding|plus|(?P<fewer>minus|remove|drop|lose|lost|take\soff|(?<=re\s)down))
        \s(?P<n>{EN_COUNT}|an?(?:other)?)\s(?:more\s|extra\s)?{_EN_GUESTS}""",
)
@_changes.rule(
    zh=rf"(?:多(?:出来?|[来去])|(?P<fewer>少[来去]))了?(?P<n>{ZH_COUNT})个?{ZH_CLAUSE_END}",
    en=rf"""(?P<n>{EN_COUNT}|\ban(?=\s(?:extra|add))|\b(?=another))
        (?:\s(?:more|extra|additional|(?P<fewer>fewer|less))|another)
        (?:\s{_EN_GUESTS}|(?=\s(?:\w+\s){{0,2}}(?:joining|coming|join|come)\b))""",
)
@_changes.rule(
    zh=rf"""(?:[还又]?有)?(?P<n>{ZH_COUNT}|(?<=有)(?=[个人]))[个位]?(?:人|{ZH_PERSON})?{_ZH_NEWS}""",
    en=rf"""(?P<n>{EN_COUNT}|\ba|\b(?=someone))(?:someone)?
        (?:\s(?:more|of\s(?:them|(?:my|our|the)\s\w+)|{_EN_GUESTS}))?{_EN_NEWS}""",
)
@_changes.rule(
    zh=rf"""(?:[又还]有|又?[冒多]出来?)(?P<n>{ZH_COUNT}|(?=个))[个位]?(?:人|{ZH_PERSON})?
        {_ZH_MEANWHILE}[要想]{_ZH_COMES}(?P<fewer>)"""
)
@_changes.rule(
    zh=rf"(?:人数|[那这]桌|预[订定约])[要得再]{{0,2}}(?:增?加|多|(?P<fewer>减少?|少))了?(?P<n>{ZH_COUNT})个?{ZH_CLAUSE_END}",
    en=rf"""\b(?:add|(?P<fewer>take|remove))\s(?P<n>{EN_COUNT})\s(?:more\s)?(?:{_EN_GUESTS}\s)?
        (?:to|off|from)\s(?:the|my|our)\s(?:booking|reservation|party|table)""",
)
def _signed(match: Match) -> int:
    return (2 if match[0].endswith("couple") else count_of(match["n"] or "1")) * (-1 if match["fewer"] else 1)


def _news_of(listed: People, text: str) -> Found[int] | None:
    """Of "my sister and her husband are coming too". Its value is zero if they cannot be counted."""
    start, end = listed[0].start, listed[-1].end
    if any(term.value.role in ("speaker", "alone", "total") for term in listed):
        return None
    if news := compiled(_EN_NEWS).match(text, end) or compiled(_ZH_NEWS).match(text, end):
        return Found(start, news.end(), heads_in(listed) * (-1 if news["fewer"] else 1))
    for lead, trail, sign in _COUNTED:
        if (verb := preceded_by(lead, text, start)) and (particle := compiled(trail).match(text, end)):
            return Found(verb.start(), particle.end(), sign * heads_in(listed))
    brought = preceded_by(_BROUGHT, text, start)
    return Found(brought.start(), end, heads_in(listed)) if brought else None


def changes_in(text: str, lists: list[People]) -> list[Found[int]]:
    """People who are named are counted once: a count of them, or of the whole party, stands for them."""
    named = [news for listed in lists if (news := _news_of(listed, text))]
    counted = [
        each
        for each in _changes.find(text)
        if not any(news.start < each.start < news.end and news.value for news in named)
    ]
    has_total = any(term.value.role == "total" for listed in lists for term in listed)
    if counted or (has_total and not compiled(_BEFORE_THE_NEWS).search(text)):
        return counted
    return [news for news in named if news.value]


_ADDING = r"""(?:再?加上?|外加|还有|还[要得会]?带|忘了?[记算说加]*|[没漏]算|漏了)[上了]?
    | \b(?:plus|add|also|forgot(?:\sto\s(?:count|include|add)|\sabout)?|didn't\s(?:count|include))\s
    | (?:^|[,□]\s?|\boh\s)and\s"""
_NOTHING_MORE = r"[了呢啊呀哦吧]*(?:\s(?:too|as\swell|please|now))?\s?(?:$|[,.!。])"


def find_others(text: str, *, with_news: bool) -> list[Found[int]]:
    """People beyond a party that is already known: "plus the baby", 忘了算我. Zero for an unknown number."""
    others = []
    for listed in find_lists(text):
        start, end = listed[0].start, listed[-1].end
        if news := _news_of(listed, text):
            others += [news] * with_news
        elif preceded_by(_ADDING, text, start) and compiled(f"{_NOTHING_MORE}|要来|要去").match(text, end):
            others.append(Found(start, end, heads_in(listed)))
    return others
