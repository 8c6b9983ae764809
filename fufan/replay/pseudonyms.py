"""Stand-ins for a guest's names, phones and addresses, of a form that the agent reads as it read the real ones."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cache
from itertools import chain, count, cycle, islice, repeat

from fufan.language.contact import SHORTEST_PHONE, SPOKEN_DIGITS
from fufan.language.text import Found, any_of, normalise, without_overlaps, words

_STAND_INS = words("pseudonyms")
_TITLE = any_of(words("names")["titles"])
_HAN = "[\u4e00-\u9fff]"
_WORD = rf"(?:(?!{_HAN})[^\W\d_])+"
_LONG_SURNAME = any_of(words("names")["long_surnames"])
_ADDRESS_FORM = rf"[{_STAND_INS['address_characters']}]|\b(?:{any_of(_STAND_INS['address_words'])})\b"
_ADDRESS_PIECE = rf"(?P<kept>{_ADDRESS_FORM})|(?P<word>{_WORD})|\w"
_BETWEEN_DIGITS = r"([ .()-]{0,3})"

Rewrite = Callable[[re.Match[str], str], str]
"""From a match in folded text, and the same stretch as it was written."""


@cache
def _fold(character: str) -> str:
    return (normalise(character) or " ")[0]


def folded(text: str) -> str:
    """Normalised one character at a time, so that a place in it is the same place in the text."""
    return "".join(map(_fold, text))


class Pseudonyms:
    """`draw` picks another set of stand-ins. Text inside a `public` phrase, such as a dish's name, is left alone."""

    def __init__(self, public: Collection[str], draw: int = 0) -> None:
        self._public = {folded(phrase) for phrase in public if phrase}
        self._draw = draw
        self._numbers = count(draw * 10 + 1)
        self._rules: dict[str, Rewrite] = {}

    def replace(self, text: str) -> str:
        plain = folded(text)
        found = [
            Found(*match.span(), rewrite(match, text[match.start() : match.end()]))
            for pattern, rewrite in self._rules.items()
            for match in re.finditer(pattern, plain)
            if not self._is_public(plain, *match.span())
        ]
        for each in reversed(without_overlaps(found)):
            text = text[: each.start] + each.value + text[each.end :]
        return text

    def add_phone(self, national: str) -> None:
        """The first digits stay, because they decide whether a number can be dialled. So does its punctuation."""
        kept = min(3, len(national) - SHORTEST_PHONE)
        stand_in = f"{national[:kept]}555{next(self._numbers):0{len(national) - kept - 3}}"
        # With and without its area code. The whole number wins over a shorter try at it, which starts alike.
        for start in 0, kept:
            pattern = _BETWEEN_DIGITS.join(map(_however_spelled, national[start:]))
            self._rules.setdefault(pattern, _punctuated(stand_in[start:]))
        self._rules.setdefault(rf"\*{{4}}{national[-4:]}", lambda *_: f"****{stand_in[-4:]}")

    def add_address(self, address: str) -> None:
        """Words such as "road" and "floor" stay, and so does its length. What tells one place from another goes."""
        number = next(self._numbers) + self._draw
        characters, digits = cycle(_STAND_INS["places"][self._draw % len(_STAND_INS["places"])]), cycle(str(number))

        def swap(match: re.Match[str]) -> str:
            if match["word"]:
                return _cased(_STAND_INS["english_place"] if match[0][1:] else "a", match[0])
            return match["kept"] or next(digits if match[0].isdigit() else characters)

        stand_in = re.sub(_ADDRESS_PIECE, swap, address, flags=re.IGNORECASE)
        self._rules.setdefault(re.escape(folded(address)), lambda *_: stand_in)

    def add_names(self, names: Iterable[str]) -> None:
        """A part that two names share gets one stand-in, so that 王小明 and 王先生 remain one person."""
        real = sorted({folded(name).strip() for name in names})

        @cache
        def pool(kind: str) -> Iterator[str]:
            unused = [each for each in _STAND_INS[kind] if each not in " ".join(real)]
            return islice(cycle(unused or _STAND_INS[kind]), self._draw, None)

        @cache
        def stand_in(kind: str, _part: str) -> str:
            return next(pool(kind))

        for name in real:
            for surname, given in re.findall(rf"({_LONG_SURNAME}|{_HAN})({_HAN}*)", re.sub(_TITLE, " ", name)):
                new_surname = stand_in("long_surnames" if surname[1:] else "surnames", surname)
                new_given = "".join(stand_in("given_characters", each) for each in given)
                self._add_chinese(surname, given, new_surname, new_given)
            parts = [part for part in re.findall(_WORD, name) if part not in _STAND_INS["english_titles"]]
            kinds = chain(["english_given"], repeat("english_family"))
            self._add_english(parts, list(map(stand_in, kinds, parts)))

    def _add_chinese(self, surname: str, given: str, new_surname: str, new_given: str) -> None:
        name = surname + given
        # One character is a name only where it stands alone or is marked as one.
        self._rules.setdefault(
            name if name[1:] else rf"(?<!{_HAN}){name}(?!{_HAN})", lambda *_: new_surname + new_given
        )
        self._rules.setdefault(rf"(?<=姓){surname}|(?<=姓 ){surname}|{surname}(?={_TITLE})", lambda *_: new_surname)

    def _add_english(self, parts: Sequence[str], stand_ins: Sequence[str]) -> None:
        if not parts:
            return

        def whole(match: re.Match[str], written: str) -> str:
            cased = (_cased(new, written[slice(*_span_in(match, 2 * at + 1))]) for at, new in enumerate(stand_ins))
            return "".join(map("".join, zip(cased, (*match.groups()[1::2], ""), strict=True)))

        self._rules.setdefault(_as_word(r"(\W{1,2})".join(f"({re.escape(part)})" for part in parts)), whole)
        for part, new in zip(parts, stand_ins, strict=True):
            # On its own and in lower case, a part such as "will" or "long" is more likely a word.
            self._rules.setdefault(_as_word(re.escape(part)), _if_capitalised(new))

    def _is_public(self, text: str, start: int, end: int) -> bool:
        found = text[start:end]
        return any(
            phrase != found and phrase in text[max(end - len(phrase), 0) : start + len(phrase)]
            for phrase in self._public
            if found in phrase
        )


def _however_spelled(digit: str) -> str:
    return f"(?:{any_of([digit, *(name for name, value in SPOKEN_DIGITS.items() if value == int(digit))])})"


def _punctuated(digits: str) -> Rewrite:
    return lambda match, _: "".join(map("".join, zip(digits, (*match.groups(), ""), strict=True)))


def _span_in(match: re.Match[str], group: int) -> tuple[int, int]:
    return match.start(group) - match.start(), match.end(group) - match.start()


def _as_word(pattern: str) -> str:
    return rf"(?<![a-z_]){pattern}(?![a-z_])"


def _if_capitalised(stand_in: str) -> Rewrite:
    return lambda _, written: written if written.islower() else _cased(stand_in, written)


def _cased(word: str, like: str) -> str:
    return word if like.islower() else word.upper() if like.isupper() and len(like) > 1 else word.title()
