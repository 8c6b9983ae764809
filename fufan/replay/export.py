"""A recording that may leave the restaurant: it names nobody, and still replays."""

import re
from collections.abc import Callable, Collection, Iterator
from typing import Any

import phonenumbers

from fufan.dialogue import Call
from fufan.language.contact import SHORTEST_PHONE, find_names, find_phones, valid_phone
from fufan.language.text import words
from fufan.replay.pseudonyms import Pseudonyms, folded
from fufan.replay.reading import calls_of
from fufan.replay.recording import Recording
from fufan.replay.runs import replay
from fufan.replay.scratch import own_numbers
from fufan.storage.turns import StoredTurn
from fufan.tools.once import call_key, turn_key

DRAWS = 5
MEMBER = "member"
_PUBLIC = {"chains", "prefixes"}
_FREE_TEXT = ("message", "notes", "note", "reason", "progress")


async def exported(recording: Recording) -> tuple[Recording, bool]:
    """Also whether it replays as the original does. The planner reads some stand-ins differently, so it retries."""
    expected = await _outcome(recording)
    for draw in range(DRAWS):
        if await _outcome(disguised := pseudonymised(recording, draw)) == expected:
            return disguised, True
    return disguised, False


async def _outcome(recording: Recording) -> tuple[int, int | None]:
    *_, last = await replay(recording)
    return last.recorded.number, last.difference.step if last.difference else None


def pseudonymised(recording: Recording, draw: int = 0) -> Recording:
    private = _without_identifiers(recording)
    replace = _pseudonyms_for(recording, private, draw).replace
    rewritten = _rewritten(private, lambda key, text: text if key in ("session_id", "store_id") else replace(text))
    disguised = Recording(**rewritten, chains=recording.chains, prefixes=recording.prefixes)
    return disguised.but(turns=tuple(map(_with_new_receipt_keys, recording.turns, disguised.turns)))


def _without_identifiers(recording: Recording) -> dict[str, Any]:
    """As JSON, less the member's id, the client's address, other guests' booking numbers and tickets' summaries."""
    private, own = recording.model_dump(mode="json", exclude=_PUBLIC), own_numbers(recording)
    member = recording.guest.customer_id
    facts = [recording.backdrop, *(turn.facts for turn in recording.turns)]
    others = {text for key, text in _texts(facts) if key == "booking"} - own
    # A held coupon's id may be made from the member's, and turns up in proposals.
    held = {text for key, text in _texts(private) if key == "id" and text.startswith(f"{member}-")}

    def anonymous(key: str, text: str) -> str:
        if key in ("summary", "request_id", "client"):
            return key
        if member and (text in held or (text == member and key in ("id", "guest_id", "customer_id"))):
            return MEMBER + text.removeprefix(member)
        return "" if key == "booking" and text in others else text

    anonymised: dict[str, Any] = _rewritten(private, anonymous)
    return anonymised


def _pseudonyms_for(recording: Recording, private: dict[str, Any], draw: int) -> Pseudonyms:
    public = {text for each in recording.chains.values() for _, text in _texts(each.catalogue.model_dump(mode="json"))}
    public |= own_numbers(recording)
    # A tool's result is left out: a `name`, `phone` or `address` there may be the store's own.
    fields = list(_texts(private, skipping={"result", "answer", "model_calls"}))
    said = list(dict.fromkeys(text for key, text in fields if key in _FREE_TEXT))
    stated = {kind: [text for key, text in fields if key == kind and text] for kind in ("name", "phone", "address")}
    pseudonyms = Pseudonyms(public, draw)
    country = recording.catalogue.country
    phones = [*stated["phone"], *(found.value for text in said for found in find_phones(folded(text)))]
    for national in dict.fromkeys(_national(phone, country) for phone in phones if phone not in public):
        if len(national) >= SHORTEST_PHONE:
            pseudonyms.add_phone(national)
    mentioned = (found[1].strip() for text in said for found in re.finditer(words("cues/needs")["address_after"], text))
    for address in dict.fromkeys([*stated["address"], *(each for each in mentioned if re.search(r"\d", each))]):
        for part in _parts_as_said(address, said):
            pseudonyms.add_address(part)
    pseudonyms.add_names([*stated["name"], *(found.value for text in said for found in find_names(folded(text)))])
    return pseudonyms


def _national(phone: str, country: str) -> str:
    if valid := valid_phone(phone, country):
        return phonenumbers.national_significant_number(phonenumbers.parse(valid))
    return re.sub(r"[^0-9]", "", folded(phone))


def _parts_as_said(address: str, said: list[str]) -> list[str]:
    """An address is pieced together when a phone number stood in the middle of it."""
    parts = [part.strip() for part in re.split(r"[,，]|\s{2,}", address) if part.strip()]
    is_pieced = all(address not in text for text in said) and any(all(part in text for part in parts) for text in said)
    return parts if is_pieced else [address]


def _with_new_receipt_keys(real: StoredTurn, disguised: StoredTurn) -> StoredTurn:
    """A receipt's key is a digest of the message, so it would both betray the message and no longer be found."""
    keys = dict(zip(_call_keys(real), _call_keys(disguised), strict=True))
    renamed = {
        re.sub(r"\w{64}", lambda key: keys.get(key[0], ""), name): fact for name, fact in disguised.facts.items()
    }
    return disguised.but(facts=renamed)


def _call_keys(turn: StoredTurn) -> Iterator[str]:
    key = turn_key(turn.session_id, turn.number, turn.utterance)
    return (call_key(key, Call(tool=call["tool"], arguments=call["arguments"])) for call in calls_of(turn))


def _texts(value: Any, skipping: Collection[str] = (), key: str = "") -> Iterator[tuple[str, str]]:
    """Each text in a JSON value, with the key that it stands under."""
    if isinstance(value, str):
        yield key, value
    elif isinstance(value, list):
        for each in value:
            yield from _texts(each, skipping, key)
    elif isinstance(value, dict):
        for name in value:
            if name not in skipping:
                yield from _texts(value[name], skipping, name)


def _rewritten(value: Any, rewrite: Callable[[str, str], str], key: str = "") -> Any:
    if isinstance(value, dict):
        return {name: _rewritten(each, rewrite, name) for name, each in value.items()}
    if isinstance(value, list):
        return [_rewritten(each, rewrite, key) for each in value]
    return rewrite(key, value) if isinstance(value, str) else value
