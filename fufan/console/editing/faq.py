"""Questions and answers, the chain's and each store's."""

from collections.abc import Sequence

from fufan.console.desk import Desk
from fufan.console.editing import forms
from fufan.console.editing.editors import ListEditor, store_in, with_store
from fufan.console.editing.forms import Field, Several
from fufan.console.editing.saving import fingerprint
from fufan.restaurant.catalogue import Catalogue, Faq

ASK = Several("ask", "several", required=True, longest=200)
ANSWER = forms.prose("answer", required=True)


class ChainFaq(ListEditor[Faq]):
    path, topic = "/settings/faq", "faq"
    blank = Faq(ask=(), answer="")
    columns = ("ask", "answer")

    def key(self, value: Faq) -> str:
        return fingerprint(value)

    def members(self, desk: Desk, catalogue: Catalogue) -> tuple[Faq, ...]:
        return catalogue.faq

    def with_members(self, desk: Desk, catalogue: Catalogue, members: tuple[Faq, ...]) -> Catalogue:
        return catalogue.but(faq=members)

    def cells(self, desk: Desk, value: Faq) -> Sequence[object]:
        return [value.ask[0], value.answer]

    def fields(self, desk: Desk, value: Faq) -> Sequence[Field]:
        return [ASK, ANSWER]


class StoreFaq(ChainFaq):
    path, per_store = "/settings/store-faq", True

    def members(self, desk: Desk, catalogue: Catalogue) -> tuple[Faq, ...]:
        return store_in(catalogue, desk).faq

    def with_members(self, desk: Desk, catalogue: Catalogue, members: tuple[Faq, ...]) -> Catalogue:
        return with_store(catalogue, store_in(catalogue, desk).but(faq=members))
