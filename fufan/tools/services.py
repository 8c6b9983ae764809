"""Telling a guest whether a store serves a given way, and what they can do if it does not."""

from fufan.restaurant.catalogue import Service
from fufan.tools.phrasing import button
from fufan.tools.result import Action
from fufan.tools.turn import Turn

_MOST_BRANCHES = 3


def service_in_words(turn: Turn, service: Service) -> str:
    say, name = turn.say, turn.say(f"checkout.{service}")
    if service in turn.store.services:
        return say("checkout.offered", service=name)
    offered = say.all_of(say(f"checkout.{each}") for each in turn.store.services)
    branches = [store.name for store in turn.catalogue.stores if service in store.services][:_MOST_BRANCHES]
    elsewhere = say("checkout.offered_at", service=name, stores=say.all_of(branches)) if branches else ""
    return say.sentences([say("checkout.not_offered", service=name, offered=offered), elsewhere])


def service_buttons(turn: Turn) -> tuple[Action, ...]:
    return tuple(button(turn, f"checkout.{service}") for service in turn.store.services)
