"""The two kinds of editing page: a form for one part of the catalogue, and a list with a form for each member."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, Generic

from fastapi import APIRouter, HTTPException, Response, status
from starlette.datastructures import FormData

from fufan.console.desk import Desk, Manager
from fufan.console.editing import forms
from fufan.console.editing.forms import Field, Mistyped, Sent, Typed, V
from fufan.console.editing.saving import fingerprint, require_every_store, save
from fufan.console.fields import PAGE_SIZE, PageNumber
from fufan.console.routing import console_router
from fufan.restaurant.catalogue import Catalogue, Store
from fufan.staff.changes import NotFound, Refused
from fufan.storage.accounts import Role
from fufan.wording import phrases


def store_in(catalogue: Catalogue, desk: Desk) -> Store:
    """The store in view, as that catalogue has it."""
    for store in catalogue.stores:
        if store.id == desk.store.id:
            return store
    raise NotFound(desk.store.id)


def with_store(catalogue: Catalogue, store: Store) -> Catalogue:
    return catalogue.but(stores=tuple(store if each.id == store.id else each for each in catalogue.stores))


def paged(things: Sequence[Any], page: int) -> dict[str, Any]:
    end = page * PAGE_SIZE
    return {"rows": things[end - PAGE_SIZE : end], "page": page, "has_more": len(things) > end}


class Editor(ABC, Generic[V]):
    path: ClassVar[str]
    topic: ClassVar[str]
    """Its labels are `fields.<topic>_<field>`."""
    per_store: ClassVar[bool] = False
    role: ClassVar[Role] = "manager"
    form_template: ClassVar[str] = "editing/form.html"

    @property
    def url(self) -> str:
        return f"/admin{self.path}"

    @abstractmethod
    def fields(self, desk: Desk, value: V) -> Sequence[Field]: ...

    @abstractmethod
    def find(self, desk: Desk, catalogue: Catalogue, key: str) -> V: ...

    @abstractmethod
    def put(self, desk: Desk, catalogue: Catalogue, key: str, value: V) -> Catalogue:
        """Runs in the transaction."""

    def subject(self, desk: Desk, value: V) -> str:
        """What the audit log calls it."""
        return desk.store.name if self.per_store else desk.chain.catalogue.name

    def hint(self, desk: Desk, label: str) -> str:
        return phrases(desk.say.language, "fields").get(f"{label.removeprefix('fields.')}_hint", "")

    def edited(self, desk: Desk, value: V, form: FormData) -> V:
        return forms.edited(value, self.fields(desk, value), forms.texts(form), desk.say.language)

    def router(self) -> APIRouter:
        router = console_router(self.path)
        router.get("")(self.show_form)
        router.post("")(self.take_form)
        return router

    def show_form(self, desk: Manager, key: str = "") -> Response:
        self.admit(desk)
        value = self.find(desk, desk.chain.catalogue, key)
        typed = forms.shown(self.fields(desk, value), value)
        return self._form_page(desk, key, value, {**typed, "seen": [self._fingerprint(desk, value)]})

    def take_form(self, desk: Manager, form: Sent, key: str = "") -> Response:
        self.admit(desk)
        old = self.find(desk, desk.chain.catalogue, key)

        def change(catalogue: Catalogue) -> Catalogue:
            if self.find(desk, catalogue, key) != old or form.get("seen") != self._fingerprint(desk, old):
                raise Refused("editing.stale")
            return self.put(desk, catalogue, key, new)

        try:
            new = self.edited(desk, old, form)
            save(desk, change, f"editing.saved_{self.topic}", self.subject(desk, new), self.store_id(desk))
        except Mistyped as mistyped:
            return self._form_page(desk, key, old, forms.texts(form), desk.say("editing.mistyped"), mistyped.errors)
        except Refused as refusal:
            return self._form_page(desk, key, old, forms.texts(form), refusal.say(desk.say.language))
        return desk.redirect(self.url, desk.say("editing.saved"))

    def admit(self, desk: Desk) -> None:
        if not desk.account.is_at_least(self.role):
            raise HTTPException(status.HTTP_403_FORBIDDEN)
        if not self.per_store:
            require_every_store(desk)

    def store_id(self, desk: Desk) -> str:
        return desk.store.id if self.per_store else ""

    def _fingerprint(self, desk: Desk, value: V) -> str:
        return fingerprint(forms.shown(self.fields(desk, value), value))

    def _form_page(
        self, desk: Desk, key: str, value: V, typed: Typed, error: str = "", errors: dict[str, str] | None = None
    ) -> Response:
        return desk.render(
            self.form_template,
            status.HTTP_422_UNPROCESSABLE_CONTENT if error else status.HTTP_200_OK,
            editor=self,
            is_member=isinstance(self, ListEditor),
            key=key,
            value=value,
            fields=self.fields(desk, value),
            typed=typed,
            error=error,
            errors=errors or {},
        )


class ListEditor(Editor[V]):
    """An empty key stands for a new member."""

    blank: V
    columns: ClassVar[tuple[str, ...]] = ()
    """The fields that its list shows. Without any, the list is a page of its own."""
    template: ClassVar[str] = "editing/list.html"

    @abstractmethod
    def members(self, desk: Desk, catalogue: Catalogue) -> tuple[V, ...]: ...

    @abstractmethod
    def with_members(self, desk: Desk, catalogue: Catalogue, members: tuple[V, ...]) -> Catalogue: ...

    @abstractmethod
    def cells(self, desk: Desk, value: V) -> Sequence[object]:
        """Its row in the list, its name first."""

    def key(self, value: V) -> str:
        return str(dict(value)["name"])

    def follow(self, desk: Desk, catalogue: Catalogue, old: V, new: V | None) -> Catalogue:
        """Brings along whatever refers to a member that has been changed or removed, or refuses."""
        return catalogue

    def subject(self, desk: Desk, value: V) -> str:
        return str(self.cells(desk, value)[0])

    def find(self, desk: Desk, catalogue: Catalogue, key: str) -> V:
        if not key:
            return self.blank
        for member in self.members(desk, catalogue):
            if self.key(member) == key:
                return member
        raise NotFound(key)

    def put(self, desk: Desk, catalogue: Catalogue, key: str, value: V | None) -> Catalogue:
        members, new = self.members(desk, catalogue), (value,) if value else ()
        if not key:
            return self.with_members(desk, catalogue, (*members, *new))
        old = self.find(desk, catalogue, key)
        at = members.index(old)
        changed = self.with_members(desk, catalogue, (*members[:at], *new, *members[at + 1 :]))
        return self.follow(desk, changed, old, value)

    def router(self) -> APIRouter:
        router = console_router(self.path)
        if self.columns:
            router.get("")(self.show_list)
        router.get("/edit")(self.show_form)
        router.post("/edit")(self.take_form)
        router.post("/remove")(self.remove)
        return router

    def show_list(self, desk: Manager, page: PageNumber = 1) -> Response:
        self.admit(desk)
        return desk.render(self.template, editor=self, **paged(self.members(desk, desk.chain.catalogue), page))

    def remove(self, desk: Manager, key: str) -> Response:
        self.admit(desk)
        if not key:
            raise NotFound(key)
        name = self.subject(desk, self.find(desk, desk.chain.catalogue, key))
        action = f"editing.removed_{self.topic}"
        save(desk, lambda catalogue: self.put(desk, catalogue, key, None), action, name, self.store_id(desk))
        return desk.redirect(self.url, desk.say("editing.removed", name=name))
