"""The summary, which quotes the guest, and the drafted reply, which is made of fixed sentences that promise nothing."""

from collections.abc import Sequence

from fufan.restaurant.value import Language
from fufan.triage.remarks import Remark
from fufan.triage.verdict import URGENT, Category, Verdict, feeling
from fufan.wording import Voice

_LONGEST_SUMMARY: dict[Language, int] = {"zh": 60, "en": 140}
_WORTH_QUOTING = 0.6


def one_line(text: str, language: Language) -> str:
    printable = "".join(character if character.isprintable() else " " for character in text)
    line, most = " ".join(printable.split()), _LONGEST_SUMMARY[language]
    return line if len(line) <= most else line[: most - 1] + "…"


def summary_of(text: str, remarks: Sequence[Remark], verdict: Verdict, language: Language) -> str:
    """A short text whole. Of a long one, the clauses that best bear the verdict out, in their own order."""
    room = _LONGEST_SUMMARY[language]
    if len(text) <= room or not remarks:
        return one_line(text, language)
    separator = _voice(language)("triage.between_quotes")
    worth = {remark.text: _telling(remark, verdict) for remark in remarks}
    best, *others = sorted(worth, key=worth.__getitem__, reverse=True)
    chosen = {best}
    for quote in others:
        if worth[quote] >= _WORTH_QUOTING and len(separator.join([*chosen, quote])) <= room:
            chosen.add(quote)
    return one_line(separator.join(quote for quote in worth if quote in chosen), language)


def _telling(remark: Remark, verdict: Verdict) -> float:
    if verdict.urgent and remark.harm >= URGENT:
        return 10 + remark.harm
    direction = {"positive": 1, "neutral": 0, "negative": -1}[verdict.sentiment]
    # What went well or badly tells staff more than "never again" does.
    return min(feeling(remark, is_review=True) * direction, 1) + 0.25 * bool(remark.named) + 0.25 * bool(remark.topics)


def draft_of(verdict: Verdict, language: Language) -> str:
    say = _voice(language)
    if verdict.urgent:
        return say("triage.draft_urgent")

    def about(key: str, categories: Sequence[Category]) -> str:
        topics = [say(f"triage.about_{name}") for name in categories if name != "other"]
        return say(f"triage.{key}", topics=say.all_of(topics)) if topics else ""

    glad, sorry = about("glad", verdict.praised), about("sorry", verdict.faulted)
    middle = [sorry or say("triage.sorry_overall")] if verdict.sentiment == "negative" else [glad, sorry]
    return say.sentences([say(f"triage.open_{verdict.sentiment}"), *middle, say(f"triage.close_{verdict.sentiment}")])


def _voice(language: Language) -> Voice:
    return Voice(language, currency="")
