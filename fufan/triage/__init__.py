"""Sorts a chat message or a review, in Chinese or English, with no language model."""

from fufan.language.contact import mask_phones
from fufan.language.text import language_of
from fufan.restaurant.value import Language
from fufan.triage.remarks import remarks_in
from fufan.triage.verdict import Verdict, verdict_of
from fufan.triage.writing import draft_of, summary_of

LONGEST_TEXT = 10_000
_PLAINLY_HARM = 0.95
_NOT_A_REPORT = ("allergy", "condition", "likeness")


class Triage(Verdict):
    summary: str
    """One line, with phone numbers masked."""
    draft: str
    """A reply for a person to edit and send."""
    language: Language


def triage(text: str, fallback: Language = "zh") -> Triage:
    """`fallback` is the language of the draft when the text shows none, as a row of emoji does not."""
    language, text = language_of(text) or fallback, mask_phones(text)
    remarks = remarks_in(text)
    verdict = verdict_of(remarks)
    summary = summary_of(text, remarks, verdict, language)
    return Triage(**dict(verdict), summary=summary, draft=draft_of(verdict, language), language=language)


def plainly_reports_harm(text: str) -> bool:
    """Stricter than `Triage.urgent`, for overruling a reader that saw no harm in the text.

    Guests who state an allergy often describe its symptoms too, so such a text is left to that reader.
    """
    remarks = remarks_in(text)
    if any(mark in _NOT_A_REPORT for remark in remarks for mark in remark.marks):
        return False
    return any(remark.harm >= _PLAINLY_HARM and remark.names_a_hazard for remark in remarks)
