"""Messages that the agent did not understand, and turning one into a dish's other name or an answer."""

from typing import Annotated

from fastapi import Form, Response
from rapidfuzz import fuzz, process

from fufan.console.desk import Desk, Manager
from fufan.console.editing.faq import ANSWER, ASK, ChainFaq, StoreFaq
from fufan.console.editing.saving import ChainManager, save
from fufan.console.fields import PLAIN, PageNumber, paged, window
from fufan.console.routing import console_router
from fufan.language.text import normalise
from fufan.restaurant.catalogue import Catalogue, Faq
from fufan.staff.changes import Refused
from fufan.storage import misses

_LEAST_LIKENESS = 40

Text = Annotated[str, Form(max_length=2000, pattern=PLAIN)]

router = console_router("/misses")


@router.get("")
def list_misses(desk: Manager, page: PageNumber = 1) -> Response:
    with desk.database.read() as connection:
        found = misses.most_frequent(connection, desk.store.id, *window(page))
    dishes = [dish.name for dish in desk.chain.catalogue.dishes]
    return desk.render(
        "misses.html",
        dishes=dishes,
        likeliest={miss.key: _likeliest(miss.text, dishes) for miss in found if miss.kind == "dish"},
        **paged("misses", found, page),
    )


@router.post("/alias")
def make_alias(desk: ChainManager, key: Text, text: Text, dish: Text) -> Response:
    alias = ASK.read_text(text)

    def change(catalogue: Catalogue) -> Catalogue:
        if not any(each.name == dish for each in catalogue.dishes):
            raise Refused("folder.unknown_dish", name=dish)
        for other in catalogue.dishes:
            if other.name != dish and normalise(alias) in map(normalise, (other.name, *other.aliases)):
                raise Refused("misses.alias_taken", alias=alias, dish=other.name)
        _forget(desk, list(desk.stores), key)
        return catalogue.but(
            dishes=tuple(
                each.but(aliases=tuple(dict.fromkeys((*each.aliases, alias)))) if each.name == dish else each
                for each in catalogue.dishes
            )
        )

    save(desk, change, "misses.made_alias", dish)
    return desk.back(desk.say("misses.now_means", alias=alias, dish=dish))


@router.post("/answer")
def make_answer(
    desk: Manager, key: Text, text: Text, answer: Text, everywhere: Annotated[bool, Form()] = False
) -> Response:
    entry = Faq(ask=(ASK.read_text(text),), answer=ANSWER.read_text(answer))
    editor = ChainFaq() if everywhere else StoreFaq()

    def change(catalogue: Catalogue) -> Catalogue:
        _forget(desk, list(desk.stores) if everywhere else [desk.store.id], key)
        return editor.put(desk, catalogue, "", entry)

    save(desk, change, "editing.saved_faq", entry.ask[0], editor.store_id(desk))
    return desk.back(desk.say("editing.saved"))


@router.post("/dismiss")
def dismiss(desk: Manager, key: Text) -> Response:
    with desk.database.write() as connection:
        misses.forget(connection, [desk.store.id], key)
        desk.audit(connection, "misses.dismissed", store_id=desk.store.id)
    return desk.back()


def _forget(desk: Desk, store_ids: list[str], key: str) -> None:
    misses.forget(desk.database.open_transaction(), store_ids, key)


def _likeliest(text: str, dishes: list[str]) -> str:
    best = process.extractOne(text, dishes, scorer=fuzz.ratio, processor=str.casefold, score_cutoff=_LEAST_LIKENESS)
    return best[0] if best else ""
