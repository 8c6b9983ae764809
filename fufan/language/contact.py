"""A guest's phone number and name."""

import re
import unicodedata

from fufan.language.dates import EN_NAMED_DAY, EN_WEEKDAY
from fufan.language.numbers import EN_SMALL
from fufan.language.rules import Grammar, Match, compiled, preceded_by
from fufan.language.text import Found, any_of, normalise, words

SPOKEN_DIGITS: dict[str, int] = {
    **{name: digit for name, digit in words("numbers")["chinese_digits"].items() if name not in "两俩仨"},
    **{name: digit for name, digit in words("numbers")["english"].items() if digit < 10},
    "oh": 0,
}
_SPOKEN_DIGIT = any_of(SPOKEN_DIGITS)
_PHONE_CUE = r"(?:电话|手机|号码|联系方式|phone|mobile|cell|tel|call\sme|(?<!order\s)(?<!booking\s)number)\D{0,6}"
_RECORD_CUE = r"(?:单号|订单|编号|卡号|\border|\#)\D{0,11}"
_ORDER_NUMBER_DIGITS = 12
SHORTEST_PHONE = 7
_FULL_WIDTH = str.maketrans("０１２３４５６７８９＋－（）\u3000\xa0", "0123456789+-()  ")
# A count or an hour after the number is not its last group.
_GROUP_ENDS = r"(?![\d:]|\s?(?:[个位人点号月]|[ap]\.?m\b|people))"

_phones: Grammar[[], str] = Grammar(clue=rf"\d|(?:{_SPOKEN_DIGIT}[ -]?){{2}}")


@_phones.rule(
    both=rf"""(?<![\da-zA-Z_])(?<!\d[:.-])(?:
        (?:\+\d{{1,3}}[ -]?|(?:00)?86[ -])?\d{{10,15}}(?!\d)
      | \d{{3}}\.\d{{3}}\.\d{{4}}(?!\d)
      | (?:\+\d{{1,3}}|0\d)(?:[ -]?\(?\d{{1,8}}+\)?{_GROUP_ENDS}){{1,6}}
      | (?:1[ -]?)?\(?\d{{3,9}}+\)?(?:[ -]{{0,3}}(?:\d{{3,8}}+{_GROUP_ENDS})){{0,3}}(?!\d|\.\d)
      | \d(?:[ -]\d(?!\d)){{6,14}})"""
)
def _written(match: Match) -> str | None:
    said, text = match[0], match.string
    digits = compiled(r"[^\d+]").sub("", said)
    if compiled(r"20\d\d[01]\d[0-3]\d|0\d-\d\d(?:-20\d\d)?").fullmatch(said):
        return None
    if said.startswith("+") or preceded_by(_PHONE_CUE, text, match.start()):
        return digits if len(digits) >= (4 if said.startswith("+") else 3) else None
    is_record = (said.isdigit() and len(said) >= _ORDER_NUMBER_DIGITS) or (
        len(digits) not in (10, 11) and preceded_by(_RECORD_CUE, text, match.start())
    )
    is_range = compiled(r"\d+00-\d+00").fullmatch(said)
    return digits if len(digits) >= SHORTEST_PHONE and not is_record and not is_range else None


@_phones.rule(
    both=rf"""(?<![a-z])(?=\d{{0,10}}{_SPOKEN_DIGIT})
        (?!{_SPOKEN_DIGIT}[ -]?\d{{11}})                  # the end of a name such as 张三
        (?:(?:{_SPOKEN_DIGIT}|\d)[ -]?){{6,14}}(?:{_SPOKEN_DIGIT}|\d)(?![个位人点a-z])"""
)
def _spoken(match: Match) -> str:
    return "".join(str(SPOKEN_DIGITS.get(each, each)) for each in compiled(rf"{_SPOKEN_DIGIT}|\d").findall(match[0]))


def find_phones(text: str) -> list[Found[str]]:
    """Every attempt at a phone number, as digits with any leading plus. See `valid_phone` for whether it is one."""
    return _phones.find(text)


def valid_phone(text: str, country: str) -> str | None:
    """The number in E.164, if it can be dialled from anywhere in the country or carries its own country code."""
    import phonenumbers  # Slow to import, and most conversations never need it.

    text = normalise(text)
    found = find_phones(text)
    try:
        number = phonenumbers.parse(found[-1].value if found else text, country.upper())
    except phonenumbers.NumberParseException:
        return None
    # Some service numbers are short, so a mobile number with digits missing would pass as merely "possible".
    length = phonenumbers.is_possible_number_for_type_with_reason(number, phonenumbers.PhoneNumberType.MOBILE)
    if length != phonenumbers.ValidationResult.IS_POSSIBLE and not phonenumbers.is_valid_number(number):
        return None
    return phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164)


def mask_phones(text: str) -> str:
    """Raw text with the middle of each phone number hidden: 138****2468."""
    pieces, position = [], 0
    for found in find_phones(text.translate(_FULL_WIDTH)):
        digits = found.value
        if len(digits) >= SHORTEST_PHONE:
            pieces += [text[position : found.start], digits[:3], "****", digits[-4:] if len(digits) >= 10 else ""]
            position = found.end
    return "".join([*pieces, text[position:]])


_WORDS = words("names")
GIVEN_NAMES = frozenset(_WORDS["given_names"].split())
_NOT_NAMES = frozenset(_WORDS["english_not_names"].split())
_SURNAME = f"(?:{any_of(_WORDS['long_surnames'])}|[{_WORDS['surnames']}])"
_TITLE = any_of(_WORDS["titles"])
_HAN = "(?:(?![的了吧啊呀吗呢哦是不我你个])[\u4e00-\u9fff])"
_ZH_NAME_ENDS = (
    r"(?![\u4e00-\u9fff])|(?=[的吧啊呀哦]|电话|手机|号码|联系|就[行好可]|[想要]?[订定]|[今明后][天晚]|.[个位]人?)"
)
_ZH_NOT_A_NAME = f"{any_of(_WORDS['chinese_not_names'])}(?:{_ZH_NAME_ENDS}|[了你啦])|周[一二三四五六日天]"
_ZH_FULL_NAME = f"(?!{_ZH_NOT_A_NAME})(?:{_SURNAME}{_HAN}{{0,2}}?|[小老阿]{_HAN})(?:{_ZH_NAME_ENDS})"
_EN_WORD = r"[a-zà-öø-ɏ][a-zà-öø-ɏ'-]{0,24}+"
_EN_NAME = rf"(?P<name>(?:(?:mr|mrs|ms|dr)\.\s?)?{_EN_WORD}(?:\s{_EN_WORD}){{0,3}})"

_names: Grammar[[bool], str] = Grammar()


@_names.rule(zh=rf"(?:免贵姓?|(?<![贵百])姓(?![名啥什氏]))\s?(?P<name>{_SURNAME}|{_HAN})")
@_names.rule(zh=rf"(?<!谢)(?P<name>{_SURNAME}{_TITLE})")
@_names.rule(
    zh=rf"""(?:(?<![帮给替为])我叫|名叫|叫我|(?:名字|姓名|联系人|预[订定]人)[是叫写填留:\s]{{0,2}})(?!什么|啥|外卖|服务员|[一两几])
        (?P<name>{_HAN}{{2,4}}?(?:{_ZH_NAME_ENDS})|[a-z]{{2,20}})"""
)
def _chinese_introduction(match: Match, asked: bool) -> str:
    return match["name"]


@_names.rule(zh=rf"(?:(?<![\u4e00-\u9fff])|我是|就?[写留叫填])(?P<name>{_ZH_FULL_NAME})")
def _chinese_answer(match: Match, asked: bool) -> str | None:
    return match["name"] if asked or (len(match["name"]) > 1 and _beside_phone(match.string, *match.span())) else None


def _beside_phone(text: str, start: int, end: int) -> bool:
    number = r"\+?\(?\d[\d ()-]{6}"
    after = compiled(rf"[\s,.:]{{0,2}}(?:and\s)?(?:my\s)?(?:{_PHONE_CUE})?{number}").match(text, end)
    return bool(after or preceded_by(rf"{number}[\s,.]{{1,2}}", text, start))


_EN_CUE = r"""\b(?:
    (?P<strong>(?<!your\s)(?:sur)?name(?:'s|\sis|\swill\sbe|\sof|\s?:)?
        |under(?:\sthe\sname(?:\sof)?)?|call\sme|i'm\scalled|(?=(?:mr|mrs|ms|dr)\b))
  | (?P<weak>for|this\sis|it'?s|it\sis|i'm|i\sam|im|put|use))\s?\b
  | (?:^|(?<=[,.;:!\d]\s)|(?<=[,;]))"""


def _english_names(text: str, asked: bool) -> list[Found[str]]:
    names: list[Found[str]] = []
    for cue in compiled(rf"(?=(?:{_EN_CUE}){_EN_NAME})").finditer(text):
        start, name = cue.start("name"), _leading_name(cue["name"])
        end = start + len(name)
        if not name or (names and start < names[-1].end):
            continue
        stands_alone = name == cue["name"] or compiled(r"\s(?:and|please|here|phone|number|at|my|thanks)\b").match(
            text, end
        )
        expected = stands_alone and (asked or _beside_phone(text, start, end))
        if cue["strong"] is not None or expected or (cue["weak"] and name.split()[0] in GIVEN_NAMES):
            names.append(Found(start, end, name))
    return names


def _leading_name(phrase: str) -> str:
    name = []
    for word in phrase.split():
        if word in _NOT_NAMES or compiled(f"{EN_SMALL}|{EN_WEEKDAY}(?<=day)|{EN_NAMED_DAY}").fullmatch(word):
            break
        name.append(word)
    return " ".join(name)


def find_names(text: str, *, asked: bool = False) -> list[Found[str]]:
    """Names that the guest gives. A bare name counts when it was `asked` for, or stands beside a phone number."""
    return _names.find(text, asked) or _english_names(text, asked)


def read_name(raw: str, *, asked: bool = False) -> str | None:
    """The name in raw text, with the guest's own capitals."""
    found = find_names(normalise(raw), asked=asked)
    if not found:
        return None
    written = re.search(rf"(?<![a-z]){re.escape(found[-1].value)}", unicodedata.normalize("NFKC", raw), re.IGNORECASE)
    return written[0] if written else found[-1].value
