"""A conversation from the inside: each turn's path, calls and cost, with forks and regression cases."""

from typing import Annotated, Any

from fastapi import Form, Response, status
from starlette.concurrency import run_in_threadpool

from fufan.console.desk import Desk, Manager
from fufan.console.diagram import graph_diagram, lit_by
from fufan.console.fields import PLAIN
from fufan.console.routing import console_router
from fufan.dialogue import LONGEST_MESSAGE
from fufan.evals import saved
from fufan.language.contact import find_phones, mask_phones
from fufan.replay import reading, runs
from fufan.replay.recording import Recording, ReplayError, read_transcript, with_snapshots
from fufan.staff import chats
from fufan.staff.changes import NotFound, Refused

router = console_router("/chats/{session_id}/turns/{number}")


@router.get("")
def inspect(desk: Manager, session_id: str, number: int) -> Response:
    return _page(desk, _transcript(desk, session_id, number), number, "turn")


@router.get("/replay")
async def replay(desk: Manager, session_id: str, number: int) -> Response:
    return await _run_again(desk, session_id, number, None)


@router.get("/fork")
def draft_fork(desk: Manager, session_id: str, number: int) -> Response:
    recording = _transcript(desk, session_id, number)
    message = mask_phones(recording.turns[number - 1].utterance.message)
    return _page(desk, recording, number, "fork", message=message, reruns=[])


@router.post("/fork")
async def fork(
    desk: Manager,
    session_id: str,
    number: int,
    message: Annotated[str, Form(max_length=LONGEST_MESSAGE, pattern=PLAIN)],
) -> Response:
    return await _run_again(desk, session_id, number, message)


@router.get("/case")
def draft_case(desk: Manager, session_id: str, number: int) -> Response:
    recording = _transcript(desk, session_id, number)
    return _page(desk, recording, number, "case", case=saved.draft(desk.agent, session_id, number), fault="")


@router.post("/case")
def save_case(desk: Manager, session_id: str, number: int, case: Annotated[str, Form(pattern=PLAIN)]) -> Response:
    recording = _transcript(desk, session_id, number)
    try:
        path = saved.save(desk.agent, case, recording.guest.id)
    except saved.CaseError as fault:
        return _page(
            desk, recording, number, "case", status.HTTP_422_UNPROCESSABLE_CONTENT, case=case, fault=str(fault)
        )
    with desk.database.write() as connection:
        desk.audit(connection, "inspector.case_audited", path.name, recording.guest.store_id)
    return desk.redirect(f"/admin/chats/{session_id}/turns/{number}", desk.say("inspector.case_saved", name=path.name))


async def _run_again(desk: Desk, session_id: str, number: int, message: str | None) -> Response:
    recording = await run_in_threadpool(lambda: with_snapshots(_transcript(desk, session_id, number), desk.database))
    try:
        if message is None:
            reruns = await runs.replay(recording, number)
        else:
            original = recording.turns[number - 1].utterance.message
            reruns = await runs.fork(recording, number, _unmasked(message.strip(), original))
    except ReplayError as error:
        raise Refused("inspector.cannot_run") from error
    return _page(desk, recording, number, "replay" if message is None else "fork", message=message, reruns=reruns)


def _unmasked(edited: str, original: str) -> str:
    """A masked number that was left in the message stands for the real one."""
    for found in find_phones(original):
        phone = original[found.start : found.end]
        edited = edited.replace(mask_phones(phone), phone)
    return edited


def _transcript(desk: Desk, session_id: str, number: int) -> Recording:
    _, chat = chats.find(desk.actor, session_id)
    if not 1 <= number <= chat.turns:
        raise NotFound(str(number))
    recording = read_transcript(desk.database, desk.agent.catalogues, session_id)
    # A fork must not fetch a member's records from stores that this account may not see.
    backdrop = {
        name: [each for each in fact if "store_id" not in each or each["store_id"] in desk.stores]
        for name, fact in recording.backdrop.items()
        if name != "sold_out"
    }
    return recording.but(backdrop=recording.backdrop | backdrop)


def _page(
    desk: Desk, recording: Recording, number: int, view: str, status_code: int = status.HTTP_200_OK, **values: Any
) -> Response:
    return desk.render(
        f"inspector/{view}.html",
        status_code,
        view=view,
        recording=recording,
        turn=recording.turns[number - 1],
        diagram=graph_diagram(),
        lit_by=lit_by,
        reading=reading,
        longest=LONGEST_MESSAGE,
        **values,
    )
