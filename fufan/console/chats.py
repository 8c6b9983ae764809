"""Conversations: finding one, reading it, and taking it over."""

from typing import Annotated

from fastapi import Form, Response

from fufan.api.notices import NoticeView
from fufan.api.till.fields import Moment
from fufan.console.desk import Staff
from fufan.console.fields import PAGE_SIZE, PLAIN, SearchText
from fufan.console.routing import console_router
from fufan.dialogue import LONGEST_MESSAGE
from fufan.staff import chats as takeover
from fufan.storage import bookings, chats, members, notices, orders, ratings, tickets, turns

router = console_router("/chats")


@router.get("")
def list_chats(desk: Staff, q: SearchText = "", until: Moment | None = None) -> Response:
    with desk.database.read() as connection:
        found = chats.search(connection, desk.store.id, q.strip(), until, PAGE_SIZE)
        taken = [] if q or until else chats.with_staff(connection, desk.store.id)
    others = [chat for chat in found.chats if chat not in taken]
    return desk.render("chats/list.html", q=q, chats=[*taken, *others], older=found.older)


@router.get("/{session_id}")
def show_chat(desk: Staff, session_id: str) -> Response:
    guest, chat = takeover.find(desk.actor, session_id)
    with desk.database.read() as connection:
        exchanges = turns.of_session(connection, session_id)
        news = [each for each in notices.of_chat(connection, guest) if each.session_id or not guest.customer_id]
        said = [(turn.stored_at, turn, None) for turn in exchanges]
        told = [(notice.at, None, NoticeView.of(notice, desk.say)) for notice in news]
        return desk.render(
            "chats/chat.html",
            chat=chat,
            transcript=sorted([*said, *told], key=lambda entry: entry[0]),
            latest=exchanges[-1].answer if exchanges else None,
            topics=list(dict.fromkeys(intent for turn in exchanges for intent in turn.answer["intents"])),
            member=next(iter(members.with_id(connection, guest.id)), None),
            orders=[each for each in orders.of_guest(connection, guest.id) if each.store_id in desk.stores],
            bookings=[each for each in bookings.of_guest(connection, guest.id) if each.store_id in desk.stores],
            tickets=[each for each in tickets.of_guest(connection, guest.id) if each.session_id == session_id],
            stars=ratings.of_session(connection, session_id),
            longest=LONGEST_MESSAGE,
        )


@router.post("/{session_id}/take-over")
def take_over(desk: Staff, session_id: str) -> Response:
    takeover.take_over(desk.actor, session_id, desk.account.name, desk.chain.catalogue.zone)
    return desk.redirect(f"/admin/chats/{session_id}")


@router.post("/{session_id}/reply")
def reply(
    desk: Staff, session_id: str, text: Annotated[str, Form(max_length=LONGEST_MESSAGE, pattern=PLAIN)]
) -> Response:
    if text.strip():
        takeover.reply(desk.actor, session_id, desk.account.name, text.strip())
    return desk.redirect(f"/admin/chats/{session_id}")


@router.post("/{session_id}/hand-back")
def hand_back(desk: Staff, session_id: str) -> Response:
    takeover.hand_back(desk.actor, session_id)
    return desk.redirect(f"/admin/chats/{session_id}")
