"""A guest who calls tools directly, against a real database."""

from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

from fufan.dialogue import Call, Proposal
from fufan.storage.catalogues import Catalogues
from fufan.storage.ledger import Guest, Ledger
from fufan.tools.registry import all_tools
from fufan.tools.turn import Turn

NOW = datetime(2027, 3, 5, 17, 30, tzinfo=ZoneInfo("Asia/Shanghai"))
"""A Friday."""


class Diner:
    def __init__(self, database, customer_id="demo", store_id="lakeside", now=NOW, session_id="s_test"):
        self.database = database
        self.guest = Guest(session_id=session_id, store_id=store_id, customer_id=customer_id)
        self.turn = Turn(**self._surroundings(now))

    def call(self, tool_name, /, message="", **arguments):
        """Runs a tool on freshly read facts, and keeps what it changed."""
        tool = all_tools()[tool_name]
        turn = replace(self.turn, message=message, **self._surroundings(self.turn.now))
        if tool.effect == "record":
            with turn.ledger.transaction():
                result = tool(turn, **arguments)
        else:
            result = tool(turn, **arguments)
        self.turn = turn.after(Call(tool=tool_name, arguments=arguments), result)
        if offer := result.offer:
            call = Call(tool=offer.tool or tool_name, arguments=offer.arguments)
            shown = {"terms": offer.terms, "question": offer.question, "card": offer.card}
            self.turn = replace(self.turn, proposal=Proposal(id="p_test", call=call, made_at=turn.now, **shown))
        return result

    def confirm(self):
        """Carries out the last proposal."""
        proposal = self.turn.proposal
        turn = replace(self.turn, proposal=None, **self._surroundings(self.turn.now))
        with turn.ledger.transaction():
            offer = all_tools()[proposal.kind](turn, **proposal.call.arguments).offer
            assert offer.terms == proposal.terms
            result = offer.carry_out()
        self.turn = turn.after(proposal.call, result)
        return result

    @property
    def ledger(self):
        return Ledger(self.database, self.guest)

    def _surroundings(self, now):
        chain = Catalogues(self.database).current()
        store = chain.stores[self.guest.store_id]
        now = now.astimezone(chain.catalogue.zone)
        return dict(catalogue=chain.catalogue, store=store, menu=chain.menu(store), now=now, ledger=self.ledger)  # noqa: C408
