"""Numbers and sums of money, in digits, Chinese numerals and English words."""

from fufan.language.rules import Grammar, Match, blank, compiled, preceded_by
from fufan.language.text import Found, any_of, normalise, words

_WORDS = words("numbers")
_ENGLISH: dict[str, int] = _WORDS["english"] | _WORDS["ordinals"]

MEASURE = f"(?:[{_WORDS['chinese_measures']}]|小时|公里|毫升|大卡|千卡|%)"
UNIT = rf"\s?(?:{MEASURE}|{any_of(_WORDS['english_units'])}\b)"
CURRENCY_SIGN = any_of(_WORDS["currency_signs"])
CURRENCY = rf"{any_of(_WORDS['currencies'])}(?![a-z])"
# 周三十个人 is ten people on Wednesday: blank this before reading the numerals after it.
WEEKDAY_NUMERAL = "(?:周|星期|礼拜)[一二三四五六](?!个)"

_ONES = "[一二三四五六七八九]"
_LEADING = "[一二两三四五六七八九]"
ZH_SMALL = f"(?:{_ONES}?十{_ONES}?|[廿卅]{_ONES}?|{_LEADING})"
# 一百五 is 150, but 两百四个人 is 200 and four people.
_REST = f"(?:零{ZH_SMALL}|{_ONES}?十{_ONES}?|{_ONES}(?![个位人份]))?"
_HUNDREDS = f"{_LEADING}百{_REST}"
_THOUSANDS = f"{_LEADING}千(?:{_HUNDREDS}|{_REST})"
_ZH = f"(?:{ZH_SMALL}万(?:{_THOUSANDS}|{_REST})|{_THOUSANDS}|{_HUNDREDS}|{ZH_SMALL}|[俩仨零])"


def _english(kind: str, low: int, high: int) -> str:
    return any_of(word for word, value in _WORDS[kind].items() if low <= value <= high)


EN_SMALL = (
    rf"(?:\b(?:{_english('english', 20, 90)}(?:[ -]?{_english('english', 1, 9)})?|{_english('english', 0, 19)})\b)"
)
EN_HOUR = rf"\b{_english('english', 1, 12)}"
EN_ORDINAL = rf"\b(?:(?:twenty|thirty)[ -]?)?{_english('ordinals', 1, 30)}\b"
_EN = rf"(?:(?:\ba|{EN_SMALL})\s(?:hundred|thousand)\b(?:\s(?:and\s)?{EN_SMALL})?|{EN_SMALL})"
_DIGITS = r"(?<!\d)(?<!\d\.)(?:\d{1,3}(?:,000){1,2}|\d{1,9})(?:\.\d{1,4})?+(?!\d)"
NUMBER = f"(?>{_DIGITS}|(?=[一二两三四五六七八九十廿卅俩仨零]){_ZH}|(?=[a-z]){_EN})"
# Whole numbers below a hundred, which is all that dates, times and parties need.
ZH_COUNT = rf"(?>(?<![\d.])(?<!\d:)\d{{1,3}}(?!\d)|{ZH_SMALL}|[俩仨])"
EN_COUNT = rf"(?>(?<![\d$£€])(?<!\d[.:])\d{{1,3}}(?!\d|[:./]\d)|{EN_SMALL}|\b(?:a\s)?couple(?:\sof)?\b|\ba\sdozen\b)"


def value_of(number: str) -> float:
    """The value of text that one of this module's number patterns matched."""
    if number[0].isdigit():
        return float(compiled(r"[\d.]+").findall(number.replace(",", ""))[0])
    return _english_value(number) if number.isascii() else _chinese_value(number)


def count_of(number: str) -> int:
    return int(value_of(number))


def _english_value(number: str) -> int:
    total = 0
    for word in compiled(f"{any_of(_ENGLISH)}|hundred|thousand|dozen|couple|pair").findall(number):
        factor = {"hundred": 100, "thousand": 1000, "dozen": 12, "couple": 2, "pair": 2}.get(word)
        total = (total or 1) * factor if factor else total + _ENGLISH[word]
    return total if total or number == "zero" else 1


def _chinese_value(number: str) -> int:
    total, digit, place = 0, 0, 1
    for character in number.replace("廿", "二十").replace("卅", "三十"):
        if unit := _WORDS["chinese_units"].get(character):
            total = (total + digit) * unit if unit > total else total + (digit or 1) * unit
            total, digit, place = total or unit, 0, unit // 10
        else:
            digit = _WORDS["chinese_digits"][character]
            place = place if digit else 1
    return total + digit * place


_numbers: Grammar[[], float] = Grammar()
_NOT_A_NUMBER = f"(?<!十){any_of(_WORDS['not_numbers'])}|{WEEKDAY_NUMERAL}|十分(?![钟熟糖甜])"


@_numbers.rule(
    zh=rf"(?:半|(?P<n>{ZH_COUNT}))打(?![包折开车印扰算])",
    en=rf"(?:\bhalf[ -](?:a\s)?|\ba\s|(?P<n>{EN_COUNT})\s|\b)dozen\b",
)
def _dozens(match: Match) -> float:
    return 6.0 if match[0].startswith(("半", "half")) else 12 * value_of(match["n"] or "1")


@_numbers.rule(zh="半(?=[份只斤碗杯盘])")
def _half(match: Match) -> float:
    return 0.5


@_numbers.rule(both=NUMBER, en=r"\b(?:a\scouple(?:\sof)?|(?:couple|a\spair)\sof|(?<!the\s)couple(?=\s(?:□|\w+s\b)))\b")
def _plain(match: Match) -> float:
    return float(value_of(match[0]))


def find_numbers(text: str) -> list[Found[float]]:
    return _numbers.find(blank(_NOT_A_NUMBER, text))


def read_count(loose: str) -> int | None:
    """The one whole number that a tool argument holds."""
    text = normalise(loose)
    if text in ("a", "an"):
        return 1
    match find_numbers(text):
        case [only] if only.value.is_integer() and not preceded_by("-", text, only.start):
            return int(only.value)
    return None


_SUM = rf"""
    (?P<between>(?<=between\s))?(?P<sign>{CURRENCY_SIGN}\s?)?
    (?:{NUMBER}(?:{CURRENCY})?\s?(?:到|至|-|~|to|(?(between)and|(?!)))\s?{CURRENCY_SIGN}?
      | {_LEADING}(?={_LEADING}[十百千]))?                # the bottom of a range
    (?P<n>{NUMBER}|百(?=[来把多]?[块元]))(?P<scale>[百千]|k\b)?[多来把几]?
    (?:\s?(?P<currency>{CURRENCY})(?:(?<=[块元])(?P<tenths>[1-9]|{_ONES})(?:[毛角]|(?![\d十百]|{MEASURE})))?)?
"""
_FILLER = r"""(?:[\s:是在为就有只也的了]|大概|大约|差不多|改[成到为]|最多
    | \b(?:is|of|to|at|about|around|only|now|just)\b){0,6}"""
_SMALLEST_UNMARKED_SUM = 13

_money: Grammar[[], int] = Grammar()


@_money.rule(both=_SUM)
def _sum(match: Match) -> int | None:
    return _cents(match) if _is_money(match) else None


@_money.rule(en=r"\b(?:a\s)?(fiver|tenner)\b")
def _banknote(match: Match) -> int:
    return 5_00 if match[0].endswith("fiver") else 10_00


def _cents(match: Match) -> int:
    scale = {"百": 100, "千": 1000, "k": 1000}.get(match["scale"], 1)
    return round(value_of(match["n"]) * scale * 100) + 10 * count_of(match["tenths"] or "0")


def _is_money(match: Match) -> bool:
    text, start, end = match.string, match.start(), match.end()
    large = _cents(match) >= _SMALLEST_UNMARKED_SUM * 100
    # 块 also counts pieces: 来两块.
    if match["sign"] or match["tenths"] or (match["currency"] and (large or match["currency"] not in "块刀")):
        return True
    if preceded_by(r"[点:\d]|\d-", text, start) or _cents(match) > 100_000_00:
        return False
    if compiled(rf"\s?{any_of(_WORDS['budget_after'])}(?![a-z])").match(text, end):
        return large or bool(match["currency"]) or bool(compiled(r"\s?(?:以[内下]|or\s)").match(text, end))
    if not match["currency"] and compiled(rf"(?!\s?两个|\s?两位){UNIT}|:\d|\s?[ap]\.?m\b").match(text, end):
        return False
    if preceded_by(any_of(_WORDS["budget_before"]) + _FILLER, text, start):
        return large or not compiled("[\u4e00-\u9fff]").match(text, end)
    return large and bool(
        match[0].endswith(("百", "千"))
        or compiled(f"{_LEADING}百").match(match["n"])
        or preceded_by(rf"(?:(?<![a-z]){any_of(_WORDS['maybe_before'])}|个人,?){_FILLER}", text, start)
        or compiled(rf"\s?{any_of(_WORDS['maybe_after'])}(?![a-z])").match(text, end)
    )


def find_money(text: str) -> list[Found[int]]:
    """Sums in cents. A range gives its top."""
    return _money.find(blank(_NOT_A_NUMBER, text))


def per_head(text: str) -> bool:
    """Whether a sum in this text is for each guest."""
    pattern = rf"""(?<![a-z]){any_of(_WORDS["per_head"])}(?![a-z])
        | (?<![我就])一个?人(?:大概|平均)?(?:\d\d|.?[十百]).{{0,4}}(?:标准|算) | [\d十百块元](?:一个?人|一位)"""
    return bool(compiled(pattern).search(text))


def read_money(loose: str) -> int | None:
    """The sum, in cents, that a tool argument holds. It needs no currency."""
    text = normalise(loose)
    if text.startswith("-"):
        return None
    if found := find_money(text):
        return found[-1].value
    match = compiled(_SUM).search(blank(_NOT_A_NUMBER, text))
    return _cents(match) if match else None
