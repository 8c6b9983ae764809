"""Fills in a console page's form as a browser would: whatever is not changed is sent as it was drawn."""

from dataclasses import dataclass, field
from html.parser import HTMLParser
from types import SimpleNamespace

from tests.chat import Shop


@dataclass
class Form:
    page: str
    action: str
    fields: dict = field(default_factory=dict)


class _Forms(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.page, self.forms, self.open = page, [], None

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "form":
            self.forms.append(Form(self.page, given.get("action", "")))
        elif tag in ("select", "textarea"):
            self.open = tag, given["name"]
            self.forms[-1].fields[given["name"]] = [""] if tag == "textarea" else []
        elif tag == "option" and self.open:
            fields, name = self.forms[-1].fields, self.open[1]
            fields[name] = [given["value"]] if "selected" in given or not fields[name] else fields[name]
        elif (
            tag == "input" and "name" in given and (given.get("type") not in ("file", "checkbox") or "checked" in given)
        ):
            self.forms[-1].fields.setdefault(given["name"], []).append(given.get("value", "on"))

    def handle_data(self, data):
        if self.open and self.open[0] == "textarea":
            self.forms[-1].fields[self.open[1]][0] += data

    def handle_endtag(self, tag):
        if tag in ("select", "textarea"):
            self.open = None


def form_on(page, action=""):
    """The page's first posting form whose action holds `action`."""
    parser = _Forms(str(page.url))
    parser.feed(page.raise_for_status().text)
    posting = (form for form in parser.forms if "csrf_token" in form.fields and "sign-out" not in form.action)
    return next(form for form in posting if action in form.action)


def send(staffer, form, files=None, **changes):
    return staffer.post(form.action, data=form.fields | changes, files=files, headers={"Referer": form.page})


def edit(staffer, path, key=None, files=None, **changes):
    return send(staffer, form_on(staffer.get(path, params={"key": key} if key else None)), files, **changes)


def catalogue(client):
    return client.app.state.agent.catalogues.current().catalogue


def dish(client, name):
    return next((each for each in catalogue(client).dishes if each.name == name), None)


def guest(server, **who):
    return Shop.guest(SimpleNamespace(http=server), **who)
